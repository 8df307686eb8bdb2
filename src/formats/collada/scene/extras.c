// An exporter's elements are kept with their spelling, and are looked for when they are wanted.
#include "formats/collada/scene/extras.h"

#include "base/number/number.h"

// The longest text that is read as one number or word.
#define MRW_DAE_EXTRA_VALUE_SIZE 64

static mrw_str mrw_dae_foreign_name(const mrw_dae_element *element) {
    return mrw_dae_attribute(element, MRW_DAE_FOREIGN);
}

// The owner's next <technique> with a profile after `previous`, which is NULL at first.
static const mrw_dae_element *mrw_dae_next_technique(const mrw_dae_reader *reader,
                                                     const mrw_dae_element *owner,
                                                     const mrw_dae_element *previous) {
    if (!owner)
        return NULL;
    const mrw_dae_element *at = previous ? previous + previous->size : owner + 1;
    while (at < owner + owner->size && mrw_work(reader->context, 2)) {
        if (at->name == MRW_DAE_TECHNIQUE && mrw_dae_attribute(at, MRW_DAE_PROFILE).data)
            return mrw_work(reader->context, 8 * (uint64_t)at->size) ? at : NULL;
        at += at->name == MRW_DAE_EXTRA ? 1 : at->size;
    }
    return NULL;
}

const mrw_dae_element *mrw_dae_extra(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                                     const char *spelling) {
    const mrw_dae_element *technique = NULL;
    while ((technique = mrw_dae_next_technique(reader, owner, technique)) != NULL) {
        MRW_DAE_EACH (child, technique) {
            if (mrw_str_is(mrw_dae_foreign_name(child), spelling))
                return child;
        }
    }
    return NULL;
}

// The text of an extra, or of the <float> or the like that it wraps.
static mrw_str mrw_dae_extra_text(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                                  const char *spelling) {
    const mrw_dae_element *extra = mrw_dae_extra(reader, owner, spelling);
    const mrw_dae_element *inner = mrw_dae_first(extra);
    return mrw_str_head(mrw_dae_text(inner ? inner : extra), MRW_DAE_EXTRA_VALUE_SIZE);
}

void mrw_dae_extra_float(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                         const char *spelling, float *value) {
    const mrw_str text = mrw_dae_extra_text(reader, owner, spelling);
    char digits[MRW_DAE_EXTRA_VALUE_SIZE];
    for (size_t i = 0; i < text.size; i++)
        digits[i] = (char)(text.data[i] == ',' ? '.' : text.data[i]);
    float number = 0;
    if (text.size > 0 && mrw_scan_float(digits, digits + text.size, &number) &&
        mrw_is_finite(number))
        *value = number;
}

void mrw_dae_extra_flag(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                        const char *spelling, bool *value) {
    static const char *const keywords[] = {"false", "true"};
    const mrw_str text = mrw_dae_extra_text(reader, owner, spelling);
    float number = (float)MRW_DAE_KEYWORD(text, keywords);
    if (number < 2 || (text.size > 0 && mrw_scan_float(text.data, text.data + text.size, &number)))
        *value = number != 0;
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
