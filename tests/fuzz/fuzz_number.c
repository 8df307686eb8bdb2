// Fuzzes numbers: single ones against strtof, and lists against their single numbers.
#include "base/number/list.h"
#include "base/number/number.h"
#include "fuzz.h"

#include <stdlib.h>

static bool have_same_bits(float a, float b) {
    uint32_t bits[2];
    memcpy(&bits[0], &a, sizeof a);
    memcpy(&bits[1], &b, sizeof b);
    return bits[0] == bits[1];
}

static void compare_with_strtof(mrw_str text) {
    float value = 0;
    const size_t size = marrow_parse_float(text.data, text.size, &value);
    char *copy = calloc(size + 1, 1), *end = NULL;
    const float expected = strtof(memcpy(copy, text.data, size), &end);
    require(size == 0 || (end == copy + size && have_same_bits(value, expected)), "as strtof");
    free(copy);
}

static void compare_list(mrw_context *context, mrw_str text, mrw_number_kind kind) {
    mrw_number_list *list = MRW_ALLOC_ZEROED(context, mrw_number_list, 1);
    const size_t cut = text.size * 5 / 8;
    if (!mrw_begin_numbers(context, list, kind, "a list") ||
        !mrw_feed_numbers(list, mrw_str_head(text, cut)) ||
        !mrw_feed_numbers(list, mrw_str_skip(text, cut)) || !mrw_end_numbers(list))
        return;
    // A list may be divided by more than white space; only plain ones have a single reading.
    if (mrw_str_find(text, ',') < text.size)
        return;
    size_t count = 0;
    for (mrw_str word; (word = mrw_str_next_word(&text)).size; count++) {
        float number = 0;
        uint32_t index = 0;
        if (kind == MRW_NUMBERS_FLOATS) {
            require(count < list->floats.count &&
                        mrw_read_float(context, word, "a word", &number) &&
                        have_same_bits(number, list->floats.items[count]),
                    "a list of floats is as its words");
        } else if (mrw_read_index(context, word, "a word", &index)) {
            require(count < list->indices.count && index == list->indices.items[count],
                    "a list of indices is as its words");
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const mrw_str text = mrw_str_make((const char *)data, size);
    for (mrw_str rest = text, word; (word = mrw_str_next_word(&rest)).size;)
        compare_with_strtof(word);
    // Lists come from XML text, which has no control characters but white space.
    for (size_t i = 0; i < size; i++) {
        if (data[i] < ' ' && data[i] != '\t' && data[i] != '\n' && data[i] != '\r')
            return 0;
    }
    for (int kind = MRW_NUMBERS_FLOATS; kind <= MRW_NUMBERS_INDICES; kind++) {
        mrw_context context;
        mrw_context_init(&context, NULL);
        compare_list(&context, text, (mrw_number_kind)kind);
        mrw_context_finish(&context, NULL, NULL);
    }
    return 0;
}
