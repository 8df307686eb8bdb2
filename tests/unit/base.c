// Memory, maps, text and diagnostics.
#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "base/memory/array.h"
#include "base/memory/map.h"
#include "base/utf8.h"
#include "support.h"

TEST(an_object_keeps_its_arenas_and_nothing_else) {
    counting_heap heap = {0};
    marrow_options options = {.allocator = counting_allocator(&heap)};
    options.allocator.reallocate = NULL;
    mrw_context context;
    mrw_context_init(&context, &options);
    mrw_indices numbers = {0};
    uint32_t *pieces[5000];
    for (uint32_t i = 0; i < 20000; i++)
        assert_true(MRW_APPEND(&context, &numbers, i));
    for (size_t i = 0; i < MRW_COUNT_OF(pieces); i++)
        pieces[i] = mrw_push_copy(&context, MARROW_LIFETIME_SCENE, numbers.items + i, 1 + i % 9, 4);
    const uint32_t *adopted = mrw_adopt(&context, MARROW_LIFETIME_BULK, numbers.items, 20000, 4);
    assert_non_null(mrw_push(&context, MARROW_LIFETIME_LOAD, 1000000, 1));
    assert_true(mrw_arena_owns(&context.arenas[MARROW_LIFETIME_BULK], adopted + 19999));
    assert_false(mrw_arena_owns(&context.arenas[MARROW_LIFETIME_BULK], pieces[0]));

    void *object = mrw_context_finish(&context, mrw_object_create(&context, 8), NULL);
    assert_in_range(heap.held, 180000, 900000);
    for (size_t i = 0; i < MRW_COUNT_OF(pieces); i++)
        assert_int_equal(pieces[i][i % 9], adopted[i + i % 9]);
    mrw_object_free(object);
    assert_int_equal(heap.held, 0);
}

TEST(an_array_stays_in_place_for_as_many_items_as_were_reserved) {
    counting_heap heap = {0};
    mrw_context context;
    mrw_context_init(&context, &(marrow_options){.allocator = counting_allocator(&heap)});
    mrw_indices numbers = {0};
    assert_true(MRW_APPEND(&context, &numbers, 0) && MRW_RESERVE(&context, &numbers, 499999));
    const uint32_t *place = numbers.items;
    const size_t held = heap.held;
    for (uint32_t i = 1; i < 500000; i++)
        assert_true(MRW_APPEND(&context, &numbers, i));
    assert_ptr_equal(numbers.items, place);
    assert_int_equal(heap.held, held);
    assert_int_equal(numbers.capacity, 500000);
    assert_true(MRW_APPEND(&context, &numbers, 500000));
    for (uint32_t i = 0; i <= 500000; i++)
        assert_int_equal(numbers.items[i], i);
    mrw_context_finish(&context, NULL, NULL);
}

TEST(sizes_that_overflow_are_refused) {
    mrw_context context;
    mrw_context_init(&context, NULL);
    assert_null(mrw_push(&context, MARROW_LIFETIME_LOAD, SIZE_MAX / 2 + 2, 2));
    assert_error(&context.error, MARROW_ERROR_LIMIT, "limits.max_memory");
    mrw_context_init(&context, &(marrow_options){.limits.max_memory = UINT64_MAX});
    assert_null(mrw_alloc(&context, SIZE_MAX / 2, 16));
    assert_int_equal(context.error.code, MARROW_ERROR_OUT_OF_MEMORY);
}

TEST(unpacked_bytes_raise_the_default_limits_but_a_bomb_gains_no_more) {
    mrw_context plain, packed;
    mrw_context_init(&plain, NULL);
    mrw_context_init(&packed, NULL);
    plain.input_size = 5000;
    packed.input_size = 1000;
    const uint64_t unzipped = mrw_limit_value(&packed, MRW_LIMIT_UNZIPPED_BYTES);
    mrw_count_unpacked(&packed, 4000);
    assert_int_equal(mrw_limit_value(&packed, MRW_LIMIT_MEMORY),
                     mrw_limit_value(&plain, MRW_LIMIT_MEMORY));
    mrw_count_unpacked(&packed, 1000000000);
    plain.input_size = 100000;
    assert_true(mrw_limit_value(&packed, MRW_LIMIT_MEMORY) <
                mrw_limit_value(&plain, MRW_LIMIT_MEMORY));
    assert_int_equal(mrw_limit_value(&packed, MRW_LIMIT_UNZIPPED_BYTES), unzipped);
}

TEST(a_map_tells_tags_and_texts_apart_and_the_first_wins) {
    mrw_context context;
    mrw_context_init(&context, NULL);
    mrw_map map = {0};
    assert_int_equal(mrw_map_get(&map, 0, mrw_str_of("")), MARROW_NONE);
    for (uint32_t i = 0; i < 6000; i++) {
        const char *name =
            mrw_push_format(&context, MARROW_LIFETIME_LOAD, "a long name %u", i / 2 % 1500);
        assert_true(mrw_map_add(&context, &map, i % 2, mrw_str_of(name), i));
    }
    assert_int_equal(map.count, 3000);
    assert_true(mrw_map_reserve(&context, &map, 10000));
    const uint64_t reserved = context.used[MRW_LIMIT_MEMORY];
    for (uint32_t i = 0; i < 10000; i++)
        assert_true(mrw_map_add(&context, &map, 3 + i, mrw_str_of(""), i));
    assert_int_equal(context.used[MRW_LIMIT_MEMORY], reserved);
    assert_int_equal(mrw_map_get(&map, 0, mrw_str_of("a long name 1499")), 2998);
    assert_int_equal(mrw_map_get(&map, 1, mrw_str_of("a long name 7")), 15);
    assert_int_equal(mrw_map_get(&map, 2, mrw_str_of("a long name 7")), MARROW_NONE);
    mrw_context_finish(&context, NULL, NULL);
}

TEST(every_character_survives_utf8_and_malformed_ones_do_not) {
    static const char *const malformed[] = {
        "\x80",     "\xC0\x80", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
        "\xE2\x82", "\xC3(",    "\xFF"};
    for (uint32_t code = 0; code <= 0x10FFFF; code += code == 0xD7FF ? 0x801 : 1) {
        char bytes[4];
        uint32_t back = 0;
        const size_t size = mrw_utf8_encode(code, bytes);
        if (mrw_utf8_decode(mrw_str_make(bytes, size), &back) != size || back != code)
            fail_msg("U+%X", (unsigned)code);
    }
    for (size_t i = 0; i < MRW_COUNT_OF(malformed); i++)
        assert_false(mrw_utf8_is_valid(mrw_str_of(malformed[i])));
}

TEST(utf16_pairs_join_and_lone_halves_are_replaced) {
    const uint8_t units[] = {0xD8, 0x3D, 0xDE, 0x00, 0, 'a', 0xDC, 0x00, 0xD8, 0x00};
    char text[16] = "";
    mrw_utf16_to_utf8(units, sizeof units, MRW_ENCODING_UTF16_BE, text);
    assert_string_equal(text, "\xF0\x9F\x98\x80"
                              "a\xEF\xBF\xBD\xEF\xBF\xBD");
}

TEST(json_strings_are_escaped) {
    mrw_context context;
    mrw_context_init(&context, NULL);
    mrw_chars json = {0};
    assert_true(mrw_append_json_string(&context, &json, mrw_str_of("a\"\\\n\xE9")));
    assert_string_equal(json.items, "\"a\\\"\\\\\\u000a\xC3\xA9\"");
    mrw_context_finish(&context, NULL, NULL);
}

TEST(an_error_has_its_place_and_no_control_characters) {
    mrw_context context;
    mrw_context_init(&context, NULL);
    context.file = "a\nb.gltf";
    context.line = 12;
    mrw_enter(&context, "accessors", 3);
    mrw_enter(&context, "min", MRW_NO_INDEX);
    mrw_enter(&context, NULL, 0);
    mrw_set_error(&context, MARROW_ERROR_INVALID, "bad \033[2J%s", "\xC2\x9B");
    mrw_set_error(&context, MARROW_ERROR_IO, "later");
    assert_string_equal(context.error.message,
                        "a\\x0ab.gltf:12: accessors[3].min[0]: bad \\x1b[2J\\x9b");
    assert_string_equal(context.error.path, "accessors[3].min[0]");
    assert_int_equal(context.error.line, 12);
}

TEST(long_texts_are_cut_between_characters) {
    char name[2001] = "";
    for (size_t i = 0; i < 2000; i++)
        name[i] = i % 2 ? '\xA9' : '\xC3';
    mrw_context context;
    mrw_context_init(&context, NULL);
    context.file = name;
    mrw_set_error(&context, MARROW_ERROR_INVALID, "%s", name);
    assert_in_range(strlen(context.error.message), 1020, 1023);
    assert_true(mrw_utf8_is_valid(mrw_str_of(context.error.message)));
}

TEST(warnings_of_a_kind_are_listed_then_counted) {
    marrow_builder *builder = marrow_create_builder(NULL);
    for (uint32_t i = 0; i < 100; i++) {
        marrow_set_place(builder, "a.obj", i + 1, NULL);
        assert_true(marrow_warn(builder, MARROW_WARNING_NUMBER, "the same"));
        assert_true(marrow_warn(builder, MARROW_WARNING_SKIPPED, format_text("item %u", i)));
    }
    marrow_scene *scene = finish_scene(builder);
    assert_int_equal(scene->warning_count, 9);
    assert_int_equal(assert_warning(scene, MARROW_WARNING_NUMBER, "a.obj:1: the same")->count, 100);
    assert_int_equal(assert_warning(scene, MARROW_WARNING_SKIPPED, "item 6")->count, 1);
    assert_int_equal(assert_warning(scene, MARROW_WARNING_SKIPPED, "item 7")->count, 93);
    marrow_free(scene);
}

TEST(strict_stops_at_a_repair_but_not_at_a_lack) {
    marrow_builder *builder = marrow_create_builder(&(marrow_options){.strict = true});
    assert_true(marrow_warn(builder, MARROW_WARNING_MISSING_FILE, "no image"));
    assert_false(marrow_warn(builder, MARROW_WARNING_COUNT, "wrong count"));
    marrow_error error;
    assert_null(marrow_finish_builder(builder, &error));
    assert_error(&error, MARROW_ERROR_STRICT, "wrong count");
}

TEST(codes_have_names) {
    assert_string_equal(marrow_status_name(MARROW_OK), "ok");
    assert_string_equal(marrow_status_name(MARROW_ERROR_OVERFLOW), "overflow");
    assert_string_equal(marrow_status_name((marrow_status)99), "unknown");
    assert_string_equal(marrow_warning_name(MARROW_WARNING_INVALID), "invalid");
    assert_string_equal(marrow_warning_name(MARROW_WARNING_APPROXIMATED), "approximated");
    assert_string_equal(marrow_warning_name((marrow_warning_code)50), "unknown");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_keeps_its_arenas_and_nothing_else),
        cmocka_unit_test(an_array_stays_in_place_for_as_many_items_as_were_reserved),
        cmocka_unit_test(sizes_that_overflow_are_refused),
        cmocka_unit_test(unpacked_bytes_raise_the_default_limits_but_a_bomb_gains_no_more),
        cmocka_unit_test(a_map_tells_tags_and_texts_apart_and_the_first_wins),
        cmocka_unit_test(every_character_survives_utf8_and_malformed_ones_do_not),
        cmocka_unit_test(utf16_pairs_join_and_lone_halves_are_replaced),
        cmocka_unit_test(json_strings_are_escaped),
        cmocka_unit_test(an_error_has_its_place_and_no_control_characters),
        cmocka_unit_test(long_texts_are_cut_between_characters),
        cmocka_unit_test(warnings_of_a_kind_are_listed_then_counted),
        cmocka_unit_test(strict_stops_at_a_repair_but_not_at_a_lack),
        cmocka_unit_test(codes_have_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
