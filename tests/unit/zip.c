// Zip archives, through a front-end that makes a node of each entry: its path and its content.
#include "io/zip/zip.h"
#include "support.h"
#include "zip_writer.h"

#include <stdlib.h>

static marrow_verdict probe(void *user, const char *path, const uint8_t *head, size_t size) {
    (void)user, (void)path;
    return mrw_zip_probe(head, size) ? MARROW_VERDICT_YES : MARROW_VERDICT_NO;
}

static bool add_entry(marrow_builder *builder, const char *path) {
    marrow_input *input = NULL;
    char content[64] = "";
    MRW_CHECK(marrow_open_linked(builder, path, MARROW_NEED_REQUIRED, &input) == MARROW_OK);
    marrow_read_input(input, content, 2);
    marrow_read_input(input, content + 2, sizeof content - 3);
    marrow_close_input(input);
    marrow_node node = marrow_default_node();
    node.name = path;
    node.source_id = content;
    return marrow_add_node(builder, &node) != MARROW_NONE;
}

// `user` names the one entry to open; NULL: all.
static bool read_entries(void *user, marrow_builder *builder, marrow_input *input) {
    const char *const *names = NULL;
    size_t count = 0;
    MRW_CHECK(mrw_zip_mount(input, &names, &count));
    marrow_set_place(builder, "a.zip/root", 0, NULL);
    if (user)
        return add_entry(builder, user);
    for (size_t i = 0; i < count; i++)
        MRW_CHECK(add_entry(builder, names[i]));
    return true;
}

static marrow_scene *try_zip(zip_archive zip, const char *entry, marrow_error *error) {
    const marrow_format format = {"zip", probe, read_entries, (void *)entry};
    const marrow_options options = {
        .formats = &format, .format_count = 1, .limits.max_unzipped_bytes = 10000};
    const marrow_memory_file file = {"a.zip", zip.bytes, zip.size};
    marrow_scene *scene = try_load_files(&file, 1, &options, error);
    free(zip.bytes);
    return scene;
}

static void assert_zip_fails(zip_archive zip, const char *entry, marrow_status code,
                             const char *words) {
    marrow_error error;
    assert_null(try_zip(zip, entry, &error));
    assert_error(&error, code, words);
}

static zip_archive sample(bool deflate) {
    const marrow_memory_file files[] = {
        text_file("one.txt", "The first entry, caf\xC3\xA9."), text_file("Maps/", ""),
        text_file("Maps\\Deep\\Two.txt", "second"), text_file("./x/../empty", "")};
    return write_zip(files, 4, deflate);
}

// The sample, with bytes of its first central record replaced.
static zip_archive patched(size_t offset, const char *bytes) {
    const zip_archive zip = sample(false);
    for (size_t i = 0; bytes[i]; i++)
        zip.bytes[zip.directory + offset + i] = (uint8_t)bytes[i];
    return zip;
}

TEST(stored_and_deflated_entries_are_read_in_zip64_too) {
    for (int kind = 0; kind < 4; kind++) {
        const zip_archive zip = sample(kind % 2);
        marrow_scene *scene = try_zip(kind < 2 ? zip : widen_zip(zip), NULL, NULL);
        assert_non_null(scene);
        assert_int_equal(scene->node_count, 3);
        assert_string_equal(scene->nodes[0].source_id, "The first entry, caf\xC3\xA9.");
        assert_string_equal(scene->nodes[1].name, "Maps/Deep/Two.txt");
        assert_string_equal(scene->nodes[1].source_id, "second");
        assert_string_equal(scene->nodes[2].name, "empty");
        assert_no_warnings(scene);
        marrow_free(scene);
    }
}

TEST(listings_find_another_letter_case) {
    marrow_scene *scene = try_zip(sample(true), "maps/deep/TWO.TXT", NULL);
    assert_non_null(scene);
    assert_string_equal(scene->nodes[0].source_id, "second");
    marrow_free(scene);
    assert_zip_fails(sample(true), "Maps", MARROW_ERROR_NOT_FOUND, "Maps");
    assert_zip_fails(sample(true), "none/three.txt", MARROW_ERROR_NOT_FOUND, "three.txt");
}

TEST(escaping_and_repeated_names_are_ignored) {
    const marrow_memory_file files[] = {text_file("a/../../up", "1"), text_file("/top", "2"),
                                        text_file("same", "3"), text_file("./same", "4")};
    marrow_scene *scene = try_zip(write_zip(files, 4, false), NULL, NULL);
    assert_non_null(scene);
    assert_int_equal(scene->node_count, 1);
    assert_string_equal(scene->nodes[0].source_id, "3");
    assert_warning(scene, MARROW_WARNING_INVALID, "a/../../up");
    assert_warning(scene, MARROW_WARNING_INVALID, "/top");
    assert_warning(scene, MARROW_WARNING_DUPLICATE, "same");
    marrow_free(scene);
}

TEST(unsupported_kinds_are_named) {
    assert_zip_fails(patched(8, "\1"), NULL, MARROW_ERROR_UNSUPPORTED, "\"one.txt\" is encrypted");
    assert_zip_fails(patched(10, "\16"), NULL, MARROW_ERROR_UNSUPPORTED, "method 14");

    zip_archive zip = sample(false);
    zip.bytes[zip.size - 18] = 1;
    assert_zip_fails(zip, NULL, MARROW_ERROR_UNSUPPORTED, "several parts");
}

// The zip64 sample, with eight bytes set that start `offset` before its end.
static zip_archive wide_with_huge_number(size_t offset) {
    const zip_archive zip = widen_zip(sample(true));
    memset(zip.bytes + zip.size - offset, 0xFF, 8);
    return zip;
}

TEST(huge_numbers_in_zip64_are_errors) {
    assert_zip_fails(wide_with_huge_number(34), NULL, MARROW_ERROR_SYNTAX, "locator");
    assert_zip_fails(wide_with_huge_number(50), NULL, MARROW_ERROR_SYNTAX, "damaged at entry 0");
    assert_zip_fails(wide_with_huge_number(66), NULL, MARROW_ERROR_SYNTAX, "damaged at entry 4");
    assert_zip_fails(wide_with_huge_number(106), NULL, MARROW_ERROR_SYNTAX, "not where");
    assert_zip_fails(wide_with_huge_number(114), NULL, MARROW_ERROR_SYNTAX, "not where");
    assert_zip_fails(wide_with_huge_number(122), NULL, MARROW_ERROR_LIMIT, "max_unzipped_bytes");
}

TEST(damage_is_an_error) {
    assert_zip_fails(patched(0, "X"), NULL, MARROW_ERROR_SYNTAX, "directory is damaged");
    assert_zip_fails(patched(31, "\1\1\1"), NULL, MARROW_ERROR_SYNTAX, "directory is damaged");
    assert_zip_fails(patched(16, "crc!"), NULL, MARROW_ERROR_SYNTAX, "checksum");
    assert_zip_fails(patched(25, "\20"), NULL, MARROW_ERROR_SYNTAX, "size");
    assert_zip_fails(patched(22, "\1"), NULL, MARROW_ERROR_SYNTAX, "not where");
    assert_zip_fails(patched(42, "\1"), NULL, MARROW_ERROR_SYNTAX, "not where");
    zip_archive zip = sample(true);
    zip.size--;
    assert_zip_fails(zip, NULL, MARROW_ERROR_SYNTAX, "cut short");
}

// Stores how much opening the entries adds to the limit on work.
static bool read_limit(void *user, marrow_builder *builder, marrow_input *input) {
    const uint64_t before = mrw_limit_value(input->files->context, MRW_LIMIT_WORK);
    MRW_CHECK(read_entries(NULL, builder, input));
    *(uint64_t *)user = mrw_limit_value(input->files->context, MRW_LIMIT_WORK) - before;
    return true;
}

TEST(the_default_limits_grow_with_what_is_unpacked) {
    const marrow_memory_file file = text_file("spaces", repeat_text(" ", 1000));
    const zip_archive zip = write_zip(&file, 1, true);
    uint64_t growth = 0;
    const marrow_format format = {"zip", probe, read_limit, &growth};
    marrow_free(marrow_load_memory(zip.bytes, zip.size, "a.zip",
                                   &(marrow_options){.formats = &format, .format_count = 1}, NULL));
    assert_int_equal(growth, 256 * 1000);
    free(zip.bytes);
}

TEST(a_bomb_is_refused) {
    static const char zeros[20000];
    const marrow_memory_file file = {"bomb", zeros, sizeof zeros};
    assert_zip_fails(write_zip(&file, 1, true), NULL, MARROW_ERROR_LIMIT, "max_unzipped_bytes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stored_and_deflated_entries_are_read_in_zip64_too),
        cmocka_unit_test(listings_find_another_letter_case),
        cmocka_unit_test(escaping_and_repeated_names_are_ignored),
        cmocka_unit_test(unsupported_kinds_are_named),
        cmocka_unit_test(huge_numbers_in_zip64_are_errors),
        cmocka_unit_test(damage_is_an_error),
        cmocka_unit_test(the_default_limits_grow_with_what_is_unpacked),
        cmocka_unit_test(a_bomb_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
