// Lists of numbers against the C library's conversions, cut into pieces at random.
#include "base/number/list.h"
#include "support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORD_COUNT = 60000,
    WORD_ROOM = 48
};

static char text[WORD_COUNT * WORD_ROOM];
static mrw_number_list list;

// Fills `text` with words from `write`, and all kinds of white space between them.
static void write_words(uint64_t *seed, int (*write)(uint64_t *seed, char *word)) {
    static const char *const gaps[] = {" ", " ", " ", "\n", "\t", "\r\n    "};
    char *end = text;
    for (size_t i = 0; i < WORD_COUNT; i++) {
        end += write(seed, end);
        end += snprintf(end, 8, "%s", gaps[random_next(seed) % MRW_COUNT_OF(gaps)]);
    }
}

static bool read_list(mrw_context *context, mrw_number_kind kind, mrw_str rest, uint64_t *seed) {
    mrw_context_init(context, NULL);
    memset(&list, 0, sizeof list);
    context->line = 1;
    bool is_sound = mrw_begin_numbers(context, &list, kind, "<list>");
    while (is_sound && rest.size > 0) {
        const size_t wanted = random_next(seed) % 20000;
        const mrw_str piece = mrw_str_head(rest, MRW_MIN(wanted, rest.size));
        is_sound = mrw_feed_numbers(&list, piece);
        rest = mrw_str_skip(rest, piece.size);
    }
    return is_sound && mrw_end_numbers(&list);
}

// Mostly what exporters write, so that whole batches take the quickest path.
static int write_float(uint64_t *seed, char *word) {
    const uint32_t kind = random_next(seed) % 40;
    const int decimals = (int)(random_next(seed) % (kind == 0 ? 18 : 9));
    const float value = random_between(seed, -1, 1) * powf(10, (float)(random_next(seed) % 9));
    if (kind == 1) // on or beside the point midway between two floats
        return snprintf(word, WORD_ROOM, "%.*f", decimals,
                        ((double)value + nextafterf(value, INFINITY)) / 2);
    if (kind == 3 || kind == 4) // from zero, through subnormal, to nearly the largest
        return snprintf(word, WORD_ROOM, kind == 3 ? "%.*fe%d" : "%.*fE%+03d", decimals, value,
                        (int)(random_next(seed) % 100) - 70);
    return snprintf(word, WORD_ROOM, kind == 2 ? "%+.*e" : "%.*f", decimals, value);
}

static int write_index(uint64_t *seed, char *word) {
    const uint32_t shift = random_next(seed) % 50 ? 9 + random_next(seed) % 23 : 1;
    return snprintf(word, WORD_ROOM, "%u", (unsigned)(random_next(seed) >> shift));
}

TEST(floats_are_as_strtof) {
    uint64_t seed = 1;
    mrw_context context;
    write_words(&seed, write_float);
    assert_true(read_list(&context, MRW_NUMBERS_FLOATS, mrw_str_of(text), &seed));
    assert_int_equal(list.floats.count, WORD_COUNT);
    char *word = text;
    for (size_t i = 0; i < WORD_COUNT; i++) {
        const float expected = strtof(word, &word), actual = list.floats.items[i];
        if (actual != expected || !signbit(actual) != !signbit(expected))
            fail_msg("word %zu gives %.9g, not %.9g", i, actual, expected);
    }
    mrw_context_finish(&context, NULL, NULL);
}

TEST(indices_are_as_strtoul) {
    uint64_t seed = 2;
    mrw_context context;
    write_words(&seed, write_index);
    assert_true(read_list(&context, MRW_NUMBERS_INDICES, mrw_str_of(text), &seed));
    assert_int_equal(list.indices.count, WORD_COUNT);
    char *word = text;
    for (size_t i = 0; i < WORD_COUNT; i++)
        assert_int_equal(list.indices.items[i], strtoul(word, &word, 10));
    mrw_context_finish(&context, NULL, NULL);
}

TEST(a_word_that_is_no_number_is_refused_at_any_place_in_a_batch) {
    static const char *const wrong[] = {"-",           ".",  "1.2.3", "1-2", "--1",  "12x",
                                        "0.12345678x", "1:", "1e",    "1e-", "1e2x", "1e+-2"};
    uint64_t seed = 3;
    for (size_t i = 0; i < 2 * MRW_COUNT_OF(wrong); i++)
        for (size_t before = 0; before < 20; before++) {
            const char *words = format_text("%s%s%s", repeat_text("12\n", before), wrong[i / 2],
                                            repeat_text(" 345", 20));
            mrw_context context;
            marrow_error error;
            assert_false(read_list(&context, i % 2 ? MRW_NUMBERS_FLOATS : MRW_NUMBERS_INDICES,
                                   mrw_str_of(words), &seed));
            mrw_context_finish(&context, NULL, &error);
            assert_error(&error, MARROW_ERROR_SYNTAX, wrong[i / 2]);
            assert_int_equal(error.line, before + 1);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floats_are_as_strtof),
        cmocka_unit_test(indices_are_as_strtoul),
        cmocka_unit_test(a_word_that_is_no_number_is_refused_at_any_place_in_a_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
