// Base64 and data URIs.
#include "io/files/base64.h"
#include "gltf_writer.h"

#include <stdlib.h>

// The URI's bytes as text, or NULL if it is malformed.
static const char *decode(const char *uri) {
    mrw_context context;
    mrw_context_init(&context, NULL);
    const uint8_t *bytes = NULL;
    size_t size = 0;
    assert_true(mrw_decode_data_uri(&context, mrw_str_of(uri), &bytes, &size));
    const char *text = bytes ? format_text("%.*s", (int)size, (const char *)bytes) : NULL;
    mrw_context_finish(&context, NULL, NULL);
    return text;
}

TEST(every_length_round_trips) {
    uint64_t seed = 1;
    uint8_t bytes[300];
    for (size_t size = 0; size <= sizeof bytes; size++) {
        for (size_t i = 0; i < size; i++)
            bytes[i] = (uint8_t)(1 + random_next(&seed) % 255);
        const char *text = decode(format_text("data:;base64,%s", to_base64(bytes, size)));
        assert_int_equal(strlen(text), size);
        assert_memory_equal(text, bytes, size);
    }
}

TEST(vector_and_plain_code_agree_on_every_byte_in_every_place) {
    enum {
        SIZE = 160
    };
    uint64_t seed = 2;
    uint8_t source[SIZE / 4 * 3], plain[sizeof source];
    for (size_t i = 0; i < sizeof source; i++)
        source[i] = (uint8_t)random_next(&seed);
    const char *clean = to_base64(source, sizeof source);
    uint8_t *fast = malloc(sizeof source); // of the exact size, for the address sanitiser
    for (size_t place = 0; place < SIZE; place++) {
        for (int byte = 0; byte < 256; byte++) {
            char text[SIZE];
            memcpy(text, clean, SIZE);
            text[place] = (char)byte;
            const bool is_valid = mrw_is_letter(text[place]) || mrw_is_digit(text[place]) ||
                                  byte == '+' || byte == '/';
            const size_t done = mrw_base64_decode_groups_plainly(text, SIZE, plain);
            assert_int_equal(done, is_valid ? SIZE : place / 4 * 4);
            assert_int_equal(mrw_base64_decode_groups(text, SIZE, fast), done);
            assert_memory_equal(fast, plain, done / 4 * 3);
        }
    }
    free(fast);
}

TEST(spellings_that_writers_use_decode_alike) {
    static const char *const spellings[] = {
        "Pz8/fn5+YQ==",         "Pz8/fn5+YQ",           "Pz8_fn5-YQ",
        "Pz8\\/fn5\\u002BYQ==", "Pz8%2Ffn5%2bYQ%3D%3D", "Pz8/\\r\\nfn 5+\nYQ==\\n"};
    for (size_t i = 0; i < MRW_COUNT_OF(spellings); i++)
        assert_string_equal(decode(format_text("DATA:a/b;BASE64,%s", spellings[i])), "?\?\?~~~a");
    assert_string_equal(decode("data:text/plain,a%20b%"), "a b%");
}

TEST(malformed_uris_give_no_bytes) {
    static const char *const faults[] = {"Y",     "YQ==YQ==", "YW*j", "YW\xC3\xA9",
                                         "YWJ%2", "YW\\x",    "YWJ\\"};
    for (size_t i = 0; i < MRW_COUNT_OF(faults); i++)
        assert_null(decode(format_text("data:;base64,%s", faults[i])));
    assert_null(decode("data:;base64"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_length_round_trips),
        cmocka_unit_test(vector_and_plain_code_agree_on_every_byte_in_every_place),
        cmocka_unit_test(spellings_that_writers_use_decode_alike),
        cmocka_unit_test(malformed_uris_give_no_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
