// Which files a load reaches, through a front-end whose model is a list of references.
#define _XOPEN_SOURCE 700

#include "base/context.h"
#include "io/files/path.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>

static marrow_verdict probe(void *user, const char *path, const uint8_t *head, size_t size) {
    (void)user, (void)path;
    return size > 5 && memcmp(head, "link ", 5) == 0 ? MARROW_VERDICT_YES : MARROW_VERDICT_NO;
}

// The linked file's content becomes a node's name. "link *" lists the folder instead.
static bool read_link(void *user, marrow_builder *builder, marrow_input *input) {
    char reference[256] = "", content[16] = "";
    marrow_read_input(input, reference, sizeof reference - 1);
    marrow_node node = marrow_default_node();
    if (strcmp(reference, "link *") == 0) {
        size_t count = 0;
        const char *const *names = marrow_list_folder(builder, &count);
        for (size_t i = 0; i < count; i++) {
            node.name = names[i];
            marrow_add_node(builder, &node);
        }
        return true;
    }
    marrow_input *linked = NULL;
    marrow_open_linked(builder, reference + 5, *(const marrow_need *)user, &linked);
    marrow_read_input(linked, content, sizeof content - 1);
    node.name = content;
    return marrow_add_node(builder, &node) != MARROW_NONE;
}

static marrow_need need = MARROW_NEED_REQUIRED;
static const marrow_format format = {"link", probe, read_link, &need};

static marrow_scene *follow_in_table(const char *reference, const char *root, marrow_error *error) {
    const marrow_memory_file files[] = {
        text_file("game/hero/model", format_text("link %s", reference)),
        text_file("game/hero/a b.bin", "spaced"),
        text_file("game/hero/50%25.bin", "literal"),
        text_file("./game/hero/Maps/Skin.PNG", "skin"),
        text_file("game/hero/Maps/eye.png", "eye"),
        text_file("game/common/x.bin", "common"),
        text_file("game/hero2/x.bin", "sibling"),
        text_file("secret", "secret")};
    const marrow_options options = {.formats = &format, .format_count = 1, .asset_root = root};
    return try_load_files(files, MRW_COUNT_OF(files), &options, error);
}

static void assert_content(marrow_scene *scene, const marrow_error *error, const char *content) {
    assert_string_equal(error->message, "");
    assert_string_equal(scene->nodes[0].name, content);
    marrow_free(scene);
}

TEST(paths_are_joined_by_their_text) {
    static const char *const cases[][3] = {{"a/b/", "./c//d/../e", "a/b/c/e"},
                                           {"a", "..\\..\\..\\b", "../../b"},
                                           {"/a", "../../b", "/b"},
                                           {"a", "C:\\x\\..\\y", "C:/y"},
                                           {"pak://a", "../../b", "pak://b"},
                                           {"a", "..", ""},
                                           {"", "\\\\host\\share\\x", "//host/share/x"}};
    mrw_context context;
    mrw_context_init(&context, NULL);
    mrw_chars joined = {0};
    for (size_t i = 0; i < MRW_COUNT_OF(cases); i++) {
        assert_true(
            mrw_path_join(&context, mrw_str_of(cases[i][0]), mrw_str_of(cases[i][1]), &joined));
        assert_string_equal(joined.items, cases[i][2]);
    }
    mrw_context_finish(&context, NULL, NULL);
}

TEST(a_path_is_inside_a_folder_only_when_its_text_shows_it) {
    static const char *const inside[][2] = {{"a/b", "a"},   {"a", ""},          {"/a", "/"},
                                            {"a", "../.."}, {"../a/b", "../a"}, {"../a", "../.."}};
    static const char *const outside[][2] = {
        {"ab/c", "a"},   {"../a", ""},      {"/a", ""},           {"C:/a", ".."},
        {"a/b", "../a"}, {"../../a", ".."}, {"../a/b", "../../a"}};
    for (size_t i = 0; i < MRW_COUNT_OF(inside); i++)
        assert_true(mrw_path_is_inside(mrw_str_of(inside[i][0]), mrw_str_of(inside[i][1])));
    for (size_t i = 0; i < MRW_COUNT_OF(outside); i++)
        assert_false(mrw_path_is_inside(mrw_str_of(outside[i][0]), mrw_str_of(outside[i][1])));
}

TEST(references_are_found_as_exporters_write_them) {
    static const char *const cases[][2] = {
        {"a b.bin", "spaced"},          {" ./a%20b.bin\n", "spaced"},
        {"50%25.bin", "literal"},       {"Maps\\Skin.PNG", "skin"},
        {"maps/skin.png", "skin"},      {"file://Maps/eye.png", "eye"},
        {"../hero/Maps/eye.png", "eye"}};
    for (size_t i = 0; i < MRW_COUNT_OF(cases); i++) {
        marrow_error error;
        assert_content(follow_in_table(cases[i][0], NULL, &error), &error, cases[i][1]);
    }
}

TEST(references_stay_in_the_folder_or_the_root) {
    static const char *const refused[] = {
        "../common/x.bin",          "../hero2/x.bin",  "%2e%2e%2fcommon/x.bin",
        "Maps\\..\\..\\..\\secret", "/secret",         "file:///C:/secret",
        "file://localhost/secret",  "\\\\host\\secret"};
    marrow_error error;
    for (size_t i = 0; i < MRW_COUNT_OF(refused); i++) {
        assert_null(follow_in_table(refused[i], NULL, &error));
        assert_error(&error, MARROW_ERROR_REFUSED, "asset_root (--root)");
    }
    assert_null(follow_in_table("https://models.example/a.bin", NULL, &error));
    assert_error(&error, MARROW_ERROR_REFUSED, "never fetched");
    assert_content(follow_in_table("../COMMON/x.bin", "game/", &error), &error, "common");
    assert_null(follow_in_table("../../secret", "game", &error));
    assert_int_equal(error.code, MARROW_ERROR_REFUSED);
}

TEST(the_need_decides_between_error_warning_and_silence) {
    marrow_error error;
    assert_null(follow_in_table("gone.bin", NULL, &error));
    assert_error(&error, MARROW_ERROR_NOT_FOUND,
                 "game/hero/model: linked file \"gone.bin\" was not found");
    need = MARROW_NEED_WANTED;
    marrow_scene *wanted = follow_in_table("../x", NULL, NULL);
    need = MARROW_NEED_OPTIONAL;
    marrow_scene *optional = follow_in_table("gone.bin", NULL, NULL);
    need = MARROW_NEED_REQUIRED;
    assert_warning(wanted, MARROW_WARNING_REFUSED_FILE, "--root");
    assert_no_warnings(optional);
    assert_int_equal(optional->dependency_count, 2);
    assert_string_equal(optional->dependencies[0].path, "game/hero/model");
    assert_string_equal(optional->dependencies[1].path, "game/hero/gone.bin");
    assert_true(optional->dependencies[0].was_found && !optional->dependencies[1].was_found);
    marrow_free(wanted);
    marrow_free(optional);
}

TEST(a_table_lists_its_folders) {
    marrow_scene *scene = follow_in_table("*", NULL, NULL);
    const char *const names[] = {"50%25.bin", "Maps", "a b.bin", "model"};
    assert_int_equal(scene->node_count, 4);
    for (size_t i = 0; i < 4; i++)
        assert_string_equal(scene->nodes[i].name, names[i]);
    marrow_free(scene);
}

#ifndef _WIN32
#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static int enter_scratch_folder(void **state) {
    char *folder =
        (char *)format_text("%s/marrow-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    *state = folder;
    if (!mkdtemp(folder) || chdir(folder) || mkdir("game", 0700) ||
        mkdir("game/h\xC3\xA9ro 1", 0700) || chdir("game/h\xC3\xA9ro 1"))
        return 1;
    write_file("Own.bin", "own");
    write_file("../common.bin", "common");
    write_file("../../secret", "secret");
    return symlink("Own.bin", "alias") || symlink("../../secret", "escape") ||
           symlink("../..", "door") || mkfifo("pipe", 0600);
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

static int remove_scratch_folder(void **state) {
    return chdir("/") || nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static marrow_scene *follow_on_disk(const char *model, const char *reference, const char *root,
                                    marrow_error *error) {
    const marrow_options options = {.formats = &format, .format_count = 1, .asset_root = root};
    write_file(model, format_text("link %s", reference));
    return marrow_load_file(model, &options, error);
}

static void the_disk_is_reached_only_inside_the_root(void **state) {
    static const char *const refused[] = {"escape", "ESCAPE", "door/secret", "../common.bin"};
    const char *absolute = format_text("%s/game/h\xC3\xA9ro 1/model", (const char *)*state);
    const char *game = format_text("%s/game", (const char *)*state);
    marrow_error error;
    for (size_t i = 0; i < MRW_COUNT_OF(refused); i++) {
        assert_null(follow_on_disk(i % 2 ? "model" : absolute, refused[i], NULL, &error));
        assert_int_equal(error.code, MARROW_ERROR_REFUSED);
    }
    assert_content(follow_on_disk("model", "alias", NULL, &error), &error, "own");
    assert_content(follow_on_disk(absolute, "own.BIN", NULL, &error), &error, "own");
    assert_content(follow_on_disk("model", "../common.bin", game, &error), &error, "common");
    assert_content(follow_on_disk(absolute, "../common.bin", "..", &error), &error, "common");
    assert_content(follow_on_disk("model", "escape", "../..", &error), &error, "secret");
    assert_null(follow_on_disk("model", "escape", game, &error));

#ifndef __EMSCRIPTEN__ // whose mkfifo makes a regular file
    assert_null(follow_on_disk("model", "pipe", NULL, &error));
    assert_int_equal(error.code, MARROW_ERROR_REFUSED);
    assert_null(marrow_load_file("pipe", NULL, &error));
    assert_error(&error, MARROW_ERROR_REFUSED, "pipe: not a regular file");
#endif
    assert_null(marrow_load_file("..", NULL, &error));
    assert_error(&error, MARROW_ERROR_IO, "cannot be opened");

    const marrow_options options = {.formats = &format, .format_count = 1};
    assert_content(marrow_load_memory("link Own.bin", 12, "nowhere", &options, &error), &error,
                   "own");
    assert_null(marrow_load_memory("link Own.bin", 12, NULL, &options, &error));
    assert_int_equal(error.code, MARROW_ERROR_NOT_FOUND);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_joined_by_their_text),
        cmocka_unit_test(a_path_is_inside_a_folder_only_when_its_text_shows_it),
        cmocka_unit_test(references_are_found_as_exporters_write_them),
        cmocka_unit_test(references_stay_in_the_folder_or_the_root),
        cmocka_unit_test(the_need_decides_between_error_warning_and_silence),
        cmocka_unit_test(a_table_lists_its_folders),
#ifndef _WIN32
        cmocka_unit_test_setup_teardown(the_disk_is_reached_only_inside_the_root,
                                        enter_scratch_folder, remove_scratch_folder),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
