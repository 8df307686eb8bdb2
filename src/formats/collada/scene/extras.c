// An exporter's elements are kept with their spelling, and are looked for when they are wanted.
#include "formats/collada/scene/extras.h"

#include "formats/loose_text.h"

static mrw_str mrw_dae_foreign_name(const mrw_dae_element *element) {
    return mrw_dae_attribute(element, MRW_DAE_FOREIGN);
}

// The owner's next <technique> of an exporter after `previous`, which is NULL at first.
static const mrw_dae_element *mrw_dae_next_technique(const mrw_dae_reader *reader,
                                                     const mrw_dae_element *owner,
                                                     const mrw_dae_element *previous) {
    if (!owner)
        return NULL;
    const mrw_dae_element *at = previous ? previous + previous->size : owner + 1;
    while (at < owner + owner->size && mrw_work(reader->context, 2)) {
        if (at->name == MRW_DAE_TECHNIQUE && (mrw_dae_attribute(at, MRW_DAE_PROFILE).data ||
                                              mrw_dae_parent(at)->name == MRW_DAE_EXTRA))
            return mrw_work(reader->context, 8 * (uint64_t)at->size) ? at : NULL;
        at += at->name == MRW_DAE_EXTRA ? 1 : at->size;
    }
    return NULL;
}

const mrw_dae_element *mrw_dae_foreign_child(const mrw_dae_element *parent, const char *spelling) {
    MRW_DAE_EACH_NAMED (child, parent, MRW_DAE_FOREIGN) {
        if (mrw_str_is(mrw_dae_foreign_name(child), spelling))
            return child;
    }
    return NULL;
}

const mrw_dae_element *mrw_dae_extra(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                                     const char *spelling) {
    if (owner && owner->name == MRW_DAE_FOREIGN)
        return mrw_work(reader->context, 8 * (uint64_t)owner->size)
                   ? mrw_dae_foreign_child(owner, spelling)
                   : NULL;
    const mrw_dae_element *technique = NULL, *found = NULL;
    while (!found && (technique = mrw_dae_next_technique(reader, owner, technique)) != NULL)
        found = mrw_dae_foreign_child(technique, spelling);
    // Files that were edited by hand may lack the <technique>.
    MRW_DAE_EACH_NAMED (extra, owner, MRW_DAE_EXTRA) {
        if (!found && mrw_work(reader->context, 8 * (uint64_t)extra->size))
            found = mrw_dae_foreign_child(extra, spelling);
    }
    return found;
}

static bool mrw_dae_warn_of_content(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                    const char *wanted) {
    const char *spelling = mrw_dae_foreign_name(element).data;
    return mrw_warn(mrw_dae_at(tree, element), MARROW_WARNING_NUMBER,
                    "<%.120s> \"%.*s\" is no %s, and is ignored",
                    spelling ? spelling : mrw_dae_spelling(element->name),
                    MRW_SHOW(mrw_dae_text(element)), wanted);
}

bool mrw_dae_read_optional_floats(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                  size_t least, size_t most, float *values) {
    if (!element)
        return true;
    mrw_str rest = mrw_dae_text(element);
    MRW_CHECK(mrw_work(tree->context, rest.size));
    float numbers[4];
    size_t count = 0;
    bool is_usable = true;
    for (; is_usable && count < most && rest.size > 0; count++)
        is_usable = mrw_parse_loose_float(mrw_str_next_word(&rest), &numbers[count]) &&
                    fabsf(numbers[count]) <= MRW_DAE_GREATEST_VALUE;
    if (!is_usable || count < least)
        return mrw_dae_warn_of_content(tree, element,
                                       least > 1 ? "usable colour" : "usable number");
    // The format's own elements go through the usual reader, which warns of a decimal comma.
    if (element->name != MRW_DAE_FOREIGN)
        return mrw_dae_read_floats(tree, element, values, count);
    memcpy(values, numbers, count * sizeof *values);
    return true;
}

// The extra, or the <float> or the like that it wraps. NULL if that has no text.
static const mrw_dae_element *mrw_dae_extra_value(const mrw_dae_reader *reader,
                                                  const mrw_dae_element *owner,
                                                  const char *spelling) {
    const mrw_dae_element *extra = mrw_dae_extra(reader, owner, spelling);
    const mrw_dae_element *value = mrw_dae_first(extra) ? mrw_dae_first(extra) : extra;
    return value && value->name == MRW_DAE_FOREIGN && mrw_dae_text(value).size > 0 ? value : NULL;
}

void mrw_dae_extra_float(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                         const char *spelling, float *value) {
    mrw_dae_read_optional_floats(reader->tree, mrw_dae_extra_value(reader, owner, spelling), 1, 1,
                                 value);
}

void mrw_dae_extra_flag(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                        const char *spelling, bool *value) {
    const mrw_dae_element *element = mrw_dae_extra_value(reader, owner, spelling);
    const mrw_str text = mrw_dae_text(element);
    float number = mrw_str_equal_nocase(text, mrw_str_of("true")) ? 1.0F : 0.0F;
    if (number != 0 || mrw_str_equal_nocase(text, mrw_str_of("false")) ||
        mrw_parse_loose_float(text, &number))
        *value = number != 0;
    else if (element)
        mrw_dae_warn_of_content(reader->tree, element, "truth value");
}

static bool mrw_dae_add_property(mrw_dae_reader *reader, mrw_str key, mrw_str value) {
    mrw_context *context = reader->context;
    mrw_chars *json = &reader->json;
    return key.size == 0 ||
           (mrw_append_str(context, json, mrw_str_of(json->count > 0 ? "," : "{")) &&
            mrw_append_json_string(context, json, key) &&
            mrw_append_str(context, json, mrw_str_of(":")) &&
            mrw_append_json_string(context, json, value));
}

// 3ds Max's free text, which by custom has a "key = value" on each line.
static bool mrw_dae_add_property_lines(mrw_dae_reader *reader, mrw_str text) {
    MRW_CHECK(mrw_work(reader->context, 4 * (uint64_t)text.size));
    while (text.size > 0) {
        const mrw_str line = mrw_str_head(text, mrw_str_find(text, '\n'));
        const size_t sign = mrw_str_find(line, '=');
        MRW_CHECK(mrw_dae_add_property(reader, mrw_str_trim(mrw_str_head(line, sign)),
                                       mrw_str_trim(mrw_str_skip(line, sign + 1))));
        text = mrw_str_skip(text, line.size + 1);
    }
    return true;
}

// An element that is named for its key, or a <param> that has it in an attribute.
static bool mrw_dae_add_property_element(mrw_dae_reader *reader, const mrw_dae_element *element) {
    mrw_str key = mrw_dae_foreign_name(element);
    if (mrw_str_is(key, "param"))
        key = mrw_str_of(mrw_dae_label(element));
    return mrw_dae_add_property(reader, key, mrw_dae_text(element));
}

static bool mrw_dae_add_properties(mrw_dae_reader *reader, const mrw_dae_element *technique) {
    const mrw_str profile = mrw_dae_attribute(technique, MRW_DAE_PROFILE);
    MRW_DAE_EACH (child, technique) {
        const mrw_str name = mrw_dae_foreign_name(child);
        if (mrw_str_is(name, "user_properties")) {
            MRW_CHECK(mrw_dae_add_property_lines(reader, mrw_dae_text(child)));
        } else if (mrw_str_is(name, "dynamic_attributes")) {
            MRW_DAE_EACH (attribute, child)
                MRW_CHECK(mrw_dae_add_property_element(reader, attribute));
        } else if (mrw_str_is(profile, "Torque") ||
                   (mrw_str_is(name, "visibility") && !mrw_str_is(mrw_dae_text(child), "1")) ||
                   (mrw_str_is(name, "param") && mrw_str_is(profile, "OpenCOLLADAMaya"))) {
            MRW_CHECK(mrw_dae_add_property_element(reader, child));
        }
    }
    return true;
}

bool mrw_dae_read_properties(mrw_dae_reader *reader, const mrw_dae_element *owner,
                             marrow_extras *extras) {
    reader->json.count = 0;
    const mrw_dae_element *technique = NULL;
    while ((technique = mrw_dae_next_technique(reader, owner, technique)) != NULL)
        MRW_CHECK(mrw_dae_add_properties(reader, technique));
    if (reader->json.count > 0) {
        MRW_CHECK(mrw_append_str(reader->context, &reader->json, mrw_str_of("}")));
        extras->json = reader->json.items;
    }
    return mrw_ok(reader->context);
}
