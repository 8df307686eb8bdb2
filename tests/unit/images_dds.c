// Decoding DDS: each kind of block and pixel by its numbers, and files that lie.
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum {
    HAS_ALPHA = 0x1,
    IS_ALPHA = 0x2,
    HAS_FOURCC = 0x4,
    IS_RGB = 0x40,
    IS_LUMINANCE = 0x20000
};

typedef struct dds_file {
    uint32_t width, height;
    const char *fourcc;
    uint32_t dxgi;
    uint32_t flags, bits, masks[4];
    size_t size; // of the data
    uint8_t data[32];
} dds_file;

static void put_word(uint8_t *at, uint32_t word) {
    for (size_t i = 0; i < 4; i++)
        at[i] = (uint8_t)(word >> 8 * i);
}

// Leaves off the file's last `cut` bytes.
static marrow_pixels *decode(const dds_file *file, size_t cut, const marrow_options *options,
                             marrow_error *error) {
    uint8_t whole[148 + sizeof file->data] = "DDS |";
    const size_t start = file->dxgi ? 148 : 128, size = start + file->size - cut;
    put_word(whole + 12, file->height);
    put_word(whole + 16, file->width);
    put_word(whole + 80, file->fourcc ? HAS_FOURCC : file->flags);
    if (file->fourcc)
        memcpy(whole + 84, file->fourcc, 4);
    put_word(whole + 88, file->bits);
    for (size_t i = 0; i < 4; i++)
        put_word(whole + 92 + 4 * i, file->masks[i]);
    put_word(whole + 128, file->dxgi);
    memcpy(whole + start, file->data, file->size);
    uint8_t *exact = malloc(size); // so that a sanitizer sees a read past the end
    assert_non_null(exact);
    memcpy(exact, whole, size);
    marrow_pixels *pixels =
        marrow_decode_image(&(marrow_image){.data = exact, .data_size = size}, options, error);
    free(exact);
    return pixels;
}

// Red, then blue, and a first row that takes each of the four choices.
#define RED_BLUE 0x00, 0xF8, 0x1F, 0x00, 0xE4, 0, 0, 0
#define BLUE_RED 0x1F, 0x00, 0x00, 0xF8, 0xE4, 0, 0, 0
// Two values, and a first row with choices 0, 1, 2 and 7.
#define RAMP(first, second) first, second, 0x88, 0x0E, 0, 0, 0, 0

static const struct {
    dds_file file;
    uint8_t rgba[20];
} cases[] = {{{4, 1, "DXT1", .size = 8, .data = {RED_BLUE}},
              {255, 0, 0, 255, 0, 0, 255, 255, 170, 0, 85, 255, 85, 0, 170, 255}},
             {{4, 1, "DX10", 72, .size = 8, .data = {BLUE_RED}},
              {0, 0, 255, 255, 255, 0, 0, 255, 127, 0, 127, 255, 0, 0, 0, 0}},
             {{4, 1, "DXT3", .size = 16, .data = {0x10, 0xF8, 0, 0, 0, 0, 0, 0, BLUE_RED}},
              {0, 0, 255, 0, 255, 0, 0, 17, 85, 0, 170, 136, 170, 0, 85, 255}},
             {{4, 1, "DXT5", .size = 16, .data = {RAMP(140, 70), RED_BLUE}},
              {255, 0, 0, 140, 0, 0, 255, 70, 170, 0, 85, 130, 85, 0, 170, 80}},
             {{4, 1, "ATI1", .size = 8, .data = {RAMP(50, 100)}},
              {50, 50, 50, 255, 100, 100, 100, 255, 60, 60, 60, 255, 255, 255, 255, 255}},
             {{2, 1, "BC5U", .size = 16, .data = {RAMP(128, 255), RAMP(128, 128)}},
              {128, 128, 255, 255, 255, 128, 127, 255}},
             // A second block across, and a second block down.
             {{5, 1, "DXT1", .size = 16, .data = {[8] = RED_BLUE}},
              {0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 0, 0, 255}},
             {{1, 5, "DXT1", .size = 16, .data = {[8] = BLUE_RED}},
              {0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 255, 255}},
             {{1, 2, NULL, 0, IS_RGB, 24, {0xFF0000, 0xFF00, 0xFF}, 6, {1, 2, 3, 4, 5, 6}},
              {3, 2, 1, 255, 6, 5, 4, 255}},
             {{1, 1, NULL, 0, IS_RGB | HAS_ALPHA, 16, {0xF00, 0xF0, 0xF, 0xF000}, 2, {0x21, 0x8F}},
              {255, 34, 17, 136}},
             {{1, 1, NULL, 0, IS_LUMINANCE, 8, {0xFF}, 1, {9}}, {9, 9, 9, 255}},
             {{1, 1, NULL, 0, IS_ALPHA, 8, {0, 0, 0, 0xFF}, 1, {9}}, {0, 0, 0, 9}},
             {{1, 1, "DX10", 28, .size = 4, .data = {1, 2, 3, 4}}, {1, 2, 3, 4}},
             {{1, 1, "DX10", 87, .size = 4, .data = {1, 2, 3, 4}}, {3, 2, 1, 4}},
             {{1, 1, "DX10", 88, .size = 4, .data = {1, 2, 3, 4}}, {3, 2, 1, 255}}};

TEST(each_format_gives_its_pixels) {
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const dds_file *file = &cases[i].file;
        marrow_pixels *pixels = decode(file, 0, NULL, NULL);
        assert_non_null(pixels);
        assert_true(pixels->width == file->width && pixels->height == file->height);
        assert_memory_equal(pixels->rgba, cases[i].rgba, (size_t)4 * file->width * file->height);
        marrow_free_pixels(pixels);
    }
}

static void assert_fails(dds_file file, size_t cut, marrow_status code, const char *words) {
    marrow_error error;
    assert_null(decode(&file, cut, &(marrow_options){.limits.max_pixels = 16}, &error));
    assert_error(&error, code, words);
}

TEST(a_file_that_is_cut_or_lies_is_broken) {
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        for (size_t cut = 1; cut < 128 + cases[i].file.size; cut++)
            assert_fails(cases[i].file, cut, MARROW_ERROR_SYNTAX, "broken");
        static const uint32_t sides[] = {0, 1U << 16, 1U << 31, UINT32_MAX};
        for (size_t k = 0; k < sizeof sides / sizeof *sides; k++) {
            dds_file file = cases[i].file;
            file.width = file.height = sides[k];
            assert_fails(file, 0, MARROW_ERROR_SYNTAX, "broken");
        }
    }
}

TEST(other_formats_and_limits_are_named) {
    static const dds_file others[] = {{4, 4, "DX10", 98, .size = 16},
                                      {4, 4, "BC5S", .size = 16},
                                      {1, 1, NULL, 0, IS_RGB, 0, {0xFF}, 4, {0}},
                                      {1, 1, NULL, 0, IS_RGB, 64, {0xFF}, 8, {0}}};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        assert_fails(others[i], 0, MARROW_ERROR_UNSUPPORTED, "other than BC1 to BC5");
    assert_fails((dds_file){8, 4, "DXT1", .size = 16}, 0, MARROW_ERROR_LIMIT, "max_pixels");

    marrow_error error = {.code = MARROW_ERROR_OUT_OF_MEMORY};
    for (size_t fail_at = 1; error.code == MARROW_ERROR_OUT_OF_MEMORY; fail_at++) {
        counting_heap heap = {.fail_at = fail_at};
        marrow_free_pixels(decode(
            &cases[0].file, 0, &(marrow_options){.allocator = counting_allocator(&heap)}, &error));
        assert_int_equal(heap.held, 0);
    }
    assert_int_equal(error.code, MARROW_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_gives_its_pixels),
        cmocka_unit_test(a_file_that_is_cut_or_lies_is_broken),
        cmocka_unit_test(other_formats_and_limits_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
