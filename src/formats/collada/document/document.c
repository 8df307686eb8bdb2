// Reading values out of the tree.
#include "formats/collada/document/document.h"

#include "base/number/number.h"
#include "base/number/short.h"

#ifndef MARROW_NO_COLLADA

void mrw_dae_release_raw_data(mrw_dae_tree *tree) {
    for (size_t i = 0; i < tree->elements.count; i++) {
        mrw_dae_element *element = &tree->elements.items[i];
        if (!mrw_dae_is_raw_data(element->name))
            continue;
        element->attributes = element->content.text = NULL;
        element->count = 0;
    }
    mrw_dae_release_store(tree->context, &tree->raw_data);
}

void mrw_dae_release_tree(mrw_dae_tree *tree) {
    mrw_context *context = tree->context;
    mrw_dae_release_store(context, &tree->raw_data);
    mrw_dae_release_store(context, &tree->lasting);
    MRW_RELEASE(context, &tree->elements);
    mrw_map_release(context, &tree->element_by_id);
}

size_t mrw_dae_count_named(const mrw_dae_tree *tree, bool (*is_of_kind)(int name)) {
    size_t count = 0;
    for (int name = 0; name < MRW_DAE_FOREIGN; name++)
        count += is_of_kind(name) ? tree->census[name] : 0;
    return count;
}

bool mrw_dae_set_count(mrw_context *context, mrw_dae_element *element, size_t count) {
    element->count = (uint32_t)count;
    return count < MARROW_NONE || MRW_FAIL(context, MARROW_ERROR_LIMIT, "<%s> is too long",
                                           mrw_dae_spelling(element->name));
}

mrw_str mrw_dae_text(const mrw_dae_element *element) {
    return element ? mrw_str_make(element->content.text, element->count) : mrw_str_make(NULL, 0);
}

const char *mrw_dae_label(const mrw_dae_element *element) {
    static const mrw_dae_name choices[] = {MRW_DAE_NAME_ATTRIBUTE, MRW_DAE_ID, MRW_DAE_SID};
    for (size_t i = 0; i < MRW_COUNT_OF(choices); i++) {
        const mrw_str label = mrw_dae_attribute(element, choices[i]);
        if (label.size > 0)
            return label.data;
    }
    return "";
}

const mrw_dae_element *mrw_dae_input(const mrw_dae_element *parent, const char *semantic) {
    MRW_DAE_EACH_NAMED (input, parent, MRW_DAE_INPUT) {
        if (mrw_str_is(mrw_dae_attribute(input, MRW_DAE_SEMANTIC), semantic))
            return input;
    }
    return NULL;
}

bool mrw_dae_read_index(const mrw_dae_tree *tree, const mrw_dae_element *element,
                        mrw_dae_name attribute, uint32_t *value) {
    const mrw_str text = mrw_dae_attribute(element, attribute);
    return text.size == 0 || mrw_short_index(text, value) ||
           mrw_read_index(mrw_dae_at(tree, element), text, mrw_dae_spelling((int)attribute), value);
}

bool mrw_dae_read_float(const mrw_dae_tree *tree, const mrw_dae_element *element,
                        mrw_dae_name attribute, float *value) {
    const mrw_str text = mrw_dae_attribute(element, attribute);
    return text.size == 0 ||
           mrw_read_float(mrw_dae_at(tree, element), text, mrw_dae_spelling((int)attribute), value);
}

bool mrw_dae_read_floats(const mrw_dae_tree *tree, const mrw_dae_element *element, float *values,
                         size_t count) {
    mrw_str rest = mrw_dae_text(element);
    for (size_t i = 0; i < count && rest.size > 0; i++) {
        const mrw_str word = mrw_str_next_word(&rest);
        const char *foreign = mrw_dae_attribute(element, MRW_DAE_FOREIGN).data;
        MRW_CHECK(mrw_work(mrw_dae_at(tree, element), word.size));
        MRW_CHECK(mrw_read_float(tree->context, word,
                                 foreign ? foreign : mrw_dae_spelling(element->name), &values[i]));
    }
    return true;
}

bool mrw_dae_check_count(const mrw_dae_tree *tree, const mrw_dae_element *element, size_t count) {
    const mrw_str given = mrw_dae_attribute(element, MRW_DAE_COUNT);
    uint32_t plain = 0;
    if (given.size == 0 || (mrw_short_index(given, &plain) && plain == count))
        return true;
    const mrw_str text = mrw_str_trim(given);
    int64_t stated = 0;
    if (text.size == 0 ||
        (mrw_scan_integer(text.data, text.data + text.size, &stated) == text.data + text.size &&
         stated == (int64_t)count))
        return true;
    return mrw_warn(mrw_dae_at(tree, element), MARROW_WARNING_COUNT,
                    "<%s> has count \"%.*s\" but holds %zu", mrw_dae_spelling(element->name),
                    MRW_SHOW(text), count);
}

size_t mrw_dae_keyword(mrw_str word, const char *const *keywords, size_t count) {
    size_t place = 0;
    while (place < count &&
           !(word.size > 0 && mrw_lower(*word.data) == mrw_lower(*keywords[place]) &&
             mrw_str_equal_nocase(word, mrw_str_of(keywords[place]))))
        place++;
    return place;
}

#endif // MARROW_NO_COLLADA
