// The number parser, against the C library's and on the tokens that exporters write.
#include "base/diagnostics.h"
#include "base/number/list_batch.h"
#include "base/number/number.h"
#include "support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void assert_as_strtof(const char *text) {
    float value = 0;
    char *end = NULL;
    const float expected = strtof(text, &end);
    const size_t size = marrow_parse_float(text, strlen(text), &value);
    if (size != (size_t)(end - text) || value != expected || !signbit(value) != !signbit(expected))
        fail_msg("\"%s\" gives %.9g after %zu bytes, not %.9g", text, value, size, expected);
}

static float random_float(uint64_t *seed) {
    const uint32_t bits = random_next(seed) % 0x7F7FFFFFU;
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

TEST(edges_are_as_strtof) {
    static const char *const texts[] = {"0",
                                        "-0",
                                        "+1",
                                        ".5",
                                        "5.",
                                        "1e",
                                        "1e+",
                                        "1E2x",
                                        "16777217",
                                        "16777219",
                                        "3.4028235e38",
                                        "3.4028236e38",
                                        "1e39",
                                        "1.17549435e-38",
                                        "1.4e-45",
                                        "7e-46",
                                        "7.1e-46",
                                        "1e-46",
                                        "0e999",
                                        "1e99999999999999999999",
                                        "1e-99999999999999999999",
                                        "0.000000000000000000000123",
                                        "123456789012345678901234567890",
                                        "00000000000000000000000000",
                                        "0.1.2",
                                        "1,5"};
    for (size_t i = 0; i < MRW_COUNT_OF(texts); i++)
        assert_as_strtof(texts[i]);
}

TEST(random_numbers_are_as_strtof) {
    uint64_t seed = 1;
    for (int i = 0; i < 100000; i++) {
        char text[128];
        snprintf(text, sizeof text, i % 2 ? "%.*e" : "%.*f", (int)(random_next(&seed) % 24),
                 i % 3 ? random_float(&seed) : random_between(&seed, -100, 100));
        assert_as_strtof(text);
    }
}

TEST(halfway_points_round_to_even_and_their_neighbours_away) {
    uint64_t seed = 2;
    for (int i = 0; i < 3000; i++) {
        const float low = random_float(&seed);
        const double halfway = ((double)low + nextafterf(low, INFINITY)) / 2;
        char text[200];
        snprintf(text, sizeof text, "%.150e", halfway);
        assert_as_strtof(text);
        text[151] = '1';
        assert_as_strtof(text);
        snprintf(text, sizeof text, "%.*e", 12 + i % 10, halfway);
        assert_as_strtof(text);
    }
}

#ifdef MRW_AVX2
// Returns whether the token was taken, at each place among three.
static bool check_token_of_three(const char *token) {
    size_t taken = 0;
    char padded[48];
    snprintf(padded, sizeof padded, "%s1234567890123456", token);
    const mrw_str other = mrw_str_make("-2.5'/> 12345678", 4);
    for (size_t place = 0; place < 3; place++) {
        mrw_str tokens[3] = {other, other, other};
        tokens[place] = mrw_str_make(padded, strlen(token));
        float values[4];
        if (!mrw_batch_read_three(&tokens[0], &tokens[1], &tokens[2], values))
            continue;
        char *end = NULL;
        const float expected = strtof(token, &end), value = values[place];
        if (*end || end == token || value != expected || !signbit(value) != !signbit(expected))
            fail_msg("\"%s\" gives %.9g", token, value);
        assert_near(values[(place + 1) % 3], -2.5, 0);
        taken++;
    }
    return taken == 3;
}

TEST(three_tokens_are_as_strtof_or_left_alone) {
    if (!mrw_has_avx2())
        skip();
    assert_true(check_token_of_three("-0.000634235") && check_token_of_three("1234567.1234567"));
    static const char letters[] = "0123456789012345678901234567890123456789...--e \t\xFF";
    uint64_t seed = 4;
    for (int i = 0; i < 500000; i++) {
        char token[20] = "";
        for (size_t size = random_next(&seed) % sizeof token; size > 0; size--)
            token[size - 1] = letters[random_next(&seed) % (sizeof letters - 1)];
        check_token_of_three(token);
    }
}
#endif

TEST(text_that_is_no_number_takes_no_bytes) {
    static const char *const texts[] = {"", "-", ".", "+.e1", " 1", "e5", "nan"};
    float value = 0;
    for (size_t i = 0; i < MRW_COUNT_OF(texts); i++)
        assert_int_equal(marrow_parse_float(texts[i], strlen(texts[i]), &value), 0);
    assert_int_equal(marrow_parse_float(NULL, 0, &value), 0);
    assert_int_equal(marrow_parse_float("1234", 2, &value), 2);
    assert_near(value, 12, 0);
}

// Reads a token, and returns what `strict` makes of it.
static marrow_status read_token(const char *token, float *value) {
    mrw_context context;
    mrw_context_init(&context, NULL);
    mrw_read_float(&context, mrw_str_of(token), "x", value);
    mrw_context_finish(&context, NULL, NULL);
    mrw_context_init(&context, &(marrow_options){.strict = true});
    marrow_error error;
    mrw_read_float(&context, mrw_str_of(token), "x", &(float){0});
    mrw_context_finish(&context, NULL, &error);
    return error.code;
}

TEST(an_integer_ends_with_its_digits_or_its_size) {
    int64_t value = 0;
    assert_int_equal(marrow_parse_integer("-12/7", 5, &value), 3);
    assert_true(value == -12);
    assert_int_equal(marrow_parse_integer("+345", 3, &value), 3);
    assert_true(value == 34);
    assert_int_equal(marrow_parse_integer("99999999999999999999999", 23, &value), 23);
    assert_true(value == INT64_C(1000000000000000000));
    assert_int_equal(marrow_parse_integer("-x", 2, &value), 0);
    assert_int_equal(marrow_parse_integer(NULL, 0, &value), 0);
}

TEST(tokens_are_read_repaired_or_refused) {
    static const struct {
        const char *token;
        marrow_status strictly;
        float value;
    } cases[] = {{" 2.5\n", MARROW_OK, 2.5F},           {"-3,25e1", MARROW_ERROR_STRICT, -32.5F},
                 {"NaN", MARROW_ERROR_STRICT, 0},       {"-nan(ind)", MARROW_ERROR_STRICT, 0},
                 {"-1.#IND00", MARROW_ERROR_STRICT, 0}, {"+INF", MARROW_ERROR_STRICT, 0},
                 {"1e60", MARROW_ERROR_STRICT, 0},      {"nancy", MARROW_ERROR_SYNTAX, 0},
                 {"1.2.3", MARROW_ERROR_SYNTAX, 0},     {" ", MARROW_ERROR_SYNTAX, 0}};
    for (size_t i = 0; i < MRW_COUNT_OF(cases); i++) {
        float value = 7;
        assert_int_equal(read_token(cases[i].token, &value), cases[i].strictly);
        if (cases[i].strictly != MARROW_ERROR_SYNTAX)
            assert_near(value, cases[i].value, 0);
    }
}

TEST(indices_are_whole_and_in_range) {
    static const char *const wrong[] = {"", "-1", "1.5", "4294967295", "99999999999999999999999"};
    mrw_context context;
    mrw_context_init(&context, NULL);
    uint32_t value = 0;
    assert_true(mrw_read_index(&context, mrw_str_of(" 4294967294 "), "v1", &value));
    assert_int_equal(value, 4294967294U);
    for (size_t i = 0; i < MRW_COUNT_OF(wrong); i++)
        assert_false(mrw_read_index(&context, mrw_str_of(wrong[i]), "v1", &value));
    assert_error(&context.error, MARROW_ERROR_SYNTAX, "v1: \"\" is not a whole number");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_are_as_strtof),
        cmocka_unit_test(random_numbers_are_as_strtof),
        cmocka_unit_test(halfway_points_round_to_even_and_their_neighbours_away),
#ifdef MRW_AVX2
        cmocka_unit_test(three_tokens_are_as_strtof_or_left_alone),
#endif
        cmocka_unit_test(text_that_is_no_number_takes_no_bytes),
        cmocka_unit_test(an_integer_ends_with_its_digits_or_its_size),
        cmocka_unit_test(tokens_are_read_repaired_or_refused),
        cmocka_unit_test(indices_are_whole_and_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
