// Numbers and words are read from their text when they are asked for.
#include "formats/collada/document/values.h"

#include "base/maths.h"
#include "base/number/number.h"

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

// As the file spells it, also inside an <extra>.
static const char *mrw_dae_name_of(const mrw_dae_element *element) {
    const char *foreign = mrw_dae_attribute(element, MRW_DAE_FOREIGN).data;
    return foreign ? foreign : mrw_dae_spelling(element->name);
}

static bool mrw_dae_warn_of_value(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                  mrw_dae_name attribute, const char *expected) {
    return mrw_warn(mrw_dae_at(tree, element), MARROW_WARNING_INVALID,
                    "<%s> has the %s \"%.*s\", which is not %s and is ignored",
                    mrw_dae_spelling(element->name), mrw_dae_spelling((int)attribute),
                    MRW_SHOW(mrw_dae_attribute(element, attribute)), expected);
}

bool mrw_dae_read_index(const mrw_dae_tree *tree, const mrw_dae_element *element,
                        mrw_dae_name attribute, uint32_t *value) {
    const mrw_str text = mrw_dae_attribute(element, attribute);
    uint32_t index = 0;
    if (text.size == 0)
        return true;
    if (!mrw_parse_index(mrw_str_trim(text), &index))
        return mrw_dae_warn_of_value(tree, element, attribute, "a whole number from 0");
    *value = index;
    return true;
}

bool mrw_dae_read_float(const mrw_dae_tree *tree, const mrw_dae_element *element,
                        mrw_dae_name attribute, float *value) {
    const mrw_str text = mrw_str_trim(mrw_dae_attribute(element, attribute));
    if (text.size == 0)
        return true;
    float number = 0;
    const char *end = mrw_scan_float(text.data, text.data + text.size, &number);
    if (!end || !mrw_is_finite(number) || (end < text.data + text.size && *end != ','))
        return mrw_dae_warn_of_value(tree, element, attribute, "a number");
    return mrw_read_float(mrw_dae_at(tree, element), text, mrw_dae_spelling((int)attribute), value);
}

bool mrw_dae_read_offset(const mrw_dae_tree *tree, const mrw_dae_element *input, uint32_t *offset) {
    const mrw_str text = mrw_dae_attribute(input, MRW_DAE_OFFSET);
    if (text.size > 0)
        return mrw_read_index(mrw_dae_at(tree, input), text, "offset", offset);
    *offset = input->parent - 1;
    return mrw_warn(mrw_dae_at(tree, input), MARROW_WARNING_INVALID,
                    "<input> has no offset, and takes %u from its place", (unsigned)*offset);
}

bool mrw_dae_read_word(const mrw_dae_tree *tree, const mrw_dae_element *element,
                       mrw_dae_name attribute, const char *const *keywords, size_t count,
                       size_t *choice) {
    const bool is_content = attribute == MRW_DAE_CONTENT;
    const mrw_str word =
        mrw_str_trim(is_content ? mrw_dae_text(element) : mrw_dae_attribute(element, attribute));
    if (word.size == 0)
        return true;
    const size_t place = mrw_dae_keyword(word, keywords, count);
    if (place < count) {
        *choice = place;
        return true;
    }
    return mrw_warn(mrw_dae_at(tree, element), MARROW_WARNING_INVALID,
                    "<%s>%s%s \"%.*s\" is unknown, and is ignored", mrw_dae_name_of(element),
                    is_content ? "" : " ", is_content ? "" : mrw_dae_spelling((int)attribute),
                    MRW_SHOW(word));
}

bool mrw_dae_read_floats(const mrw_dae_tree *tree, const mrw_dae_element *element, float *values,
                         size_t count) {
    mrw_str rest = mrw_dae_text(element);
    for (size_t i = 0; i < count && rest.size > 0; i++) {
        const mrw_str word = mrw_str_next_word(&rest);
        MRW_CHECK(mrw_work(mrw_dae_at(tree, element), word.size));
        MRW_CHECK(mrw_read_float(tree->context, word, mrw_dae_name_of(element), &values[i]));
    }
    return true;
}

bool mrw_dae_check_count(const mrw_dae_tree *tree, const mrw_dae_element *element, size_t count) {
    const mrw_str text = mrw_str_trim(mrw_dae_attribute(element, MRW_DAE_COUNT));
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
