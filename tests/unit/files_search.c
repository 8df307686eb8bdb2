// The search for linked files, which gives the same answers from a table, callbacks and the disk.
#define _XOPEN_SOURCE 700

#include "base/str.h"
#include "ogre_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATHS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define MODEL "game/models/hero/m.gltf"

enum {
    MOST_FILES = 512
};

typedef struct project {
    marrow_memory_file files[MOST_FILES];
    size_t count;
    const char *listed[MOST_FILES]; // by the callbacks
    size_t listed_count;
} project;

static void add_file(project *game, const char *path, const char *text) {
    assert_true(game->count < MOST_FILES);
    game->files[game->count++] = text_file(path, text);
}

// A model with one image, and other files that hold their own paths.
static void make_project(project *game, const char *uri, const char *const *paths) {
    game->count = game->listed_count = 0;
    add_file(game, MODEL,
             format_text("{\"asset\":{\"version\":\"2.0\"},\"images\":[{\"uri\":\"%s\"}]}", uri));
    for (; *paths; paths++)
        add_file(game, *paths, *paths);
}

static marrow_status open_file(void *user, const char *path, void **file, uint64_t *size) {
    const project *game = user;
    for (size_t i = 0; i < game->count; i++) {
        if (strcmp(game->files[i].path, path) == 0) {
            const char **next = malloc(sizeof *next);
            assert_non_null(next);
            *next = game->files[i].data;
            *file = next;
            *size = game->files[i].size;
            return MARROW_OK;
        }
    }
    return MARROW_ERROR_NOT_FOUND;
}

static bool read_file(void *user, void *file, void *buffer, size_t size) {
    (void)user;
    memcpy(buffer, *(const char **)file, size);
    *(const char **)file += size;
    return true;
}

static void close_file(void *user, void *file) {
    (void)user;
    free(file);
}

// Gives the names backwards, and fails the test if a folder is listed twice.
static void list_folder(void *user, const char *folder, void (*found)(void *, const char *),
                        void *listing) {
    project *game = user;
    for (size_t i = 0; i < game->listed_count; i++)
        assert_string_not_equal(game->listed[i], folder);
    assert_true(game->listed_count < MOST_FILES);
    game->listed[game->listed_count++] = format_text("%s", folder);
    const char *start = format_text("%s%s", folder, *folder ? "/" : "");
    for (size_t i = game->count; i-- > 0;) {
        if (strncmp(game->files[i].path, start, strlen(start)) == 0) {
            const char *rest = game->files[i].path + strlen(start);
            found(listing, format_text("%.*s", (int)strcspn(rest, "/"), rest));
        }
    }
}

static marrow_scene *load_by_callbacks(project *game, marrow_options options) {
    game->listed_count = 0;
    options.file_system = (marrow_file_system){open_file, read_file, close_file, list_folder, game};
    marrow_scene *scene = marrow_load_file(game->files[0].path, &options, NULL);
    assert_non_null(scene);
    return scene;
}

#ifndef _WIN32
#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

// Writes the project to a new folder, which becomes the current one.
static const char *write_project(const project *game) {
    char *folder =
        (char *)format_text("%s/marrow-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    assert_true(mkdtemp(folder) && chdir(folder) == 0);
    for (size_t i = 0; i < game->count; i++) {
        const char *path = game->files[i].path;
        for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
            mkdir(format_text("%.*s", (int)(slash - path), path), 0700);
        FILE *file = fopen(path, "w");
        assert_true(file && fputs(game->files[i].data, file) >= 0 && fclose(file) == 0);
    }
    return folder;
}

static void remove_project(const char *folder) {
    assert_true(chdir("/") == 0 && nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
}
#endif

// `words` are those of the one warning, or NULL for none. Frees the scene.
static void assert_image(marrow_scene *scene, const char *path, marrow_warning_code code,
                         const char *words) {
    assert_non_null(scene);
    assert_string_equal(scene->images[0].path, path);
    assert_int_equal(scene->warning_count, words != NULL);
    if (words)
        assert_warning(scene, code, words);
    marrow_free(scene);
}

static void assert_search(const char *uri, const char *const *paths, marrow_options options,
                          const char *path, marrow_warning_code code, const char *words) {
    static project game;
    make_project(&game, uri, paths);
    options.strict = true;
    assert_image(load_files(game.files, game.count, &options), path, code, words);
    assert_image(load_by_callbacks(&game, options), path, code, words);
#ifndef _WIN32
    const char *folder = write_project(&game);
    assert_image(marrow_load_file(MODEL, &options, NULL), path, code, words);
    remove_project(folder);
#endif
}

static const marrow_options plain = {0}, rooted = {.asset_root = "game"};

// The first path wins, and then the next when that one is gone.
static void assert_order(const char *uri, const char *const *paths, marrow_options options) {
    for (; *paths; paths++)
        assert_search(uri, paths, options, *paths, MARROW_WARNING_TEXT, NULL);
}

TEST(a_bare_name_is_found_nearest_first) {
    assert_order("art/old/skin.png",
                 PATHS("game/models/hero/art/old/skin.png", "game/models/hero/skin.png",
                       "game/models/hero/z/Skin.PNG", "game/models/hero/hero.fbm/deep/skin.png",
                       "game/models/skin.png", "game/models/a/skin.png", "game/models/b/skin.png",
                       "game/skin.png", "game/materials/textures/skin.png"),
                 rooted);
    assert_order("C:/my%20art/a%20b.png", PATHS("game/models/hero/x/y/a b.png"), plain);
}

TEST(the_links_own_folders_choose_among_files_as_near) {
    assert_order("model://robot/maps/skin.png",
                 PATHS("game/z/robot/maps/skin.png", "game/z/car/maps/skin.png", "game/a/skin.png"),
                 rooted);
}

TEST(search_folders_come_first_and_may_lie_outside_the_root) {
    const marrow_options options = {.search_folders = PATHS("mods/", "base"),
                                    .search_folder_count = 2};
    assert_order("maps/skin.png",
                 PATHS("game/models/hero/maps/skin.png", "mods/maps/skin.png", "mods/skin.png",
                       "base/skin.png", "game/models/hero/skin.png", "base/x/y/skin.png"),
                 options);
    assert_text_fails("m.gltf", "{}", &(marrow_options){.search_folder_count = 1},
                      MARROW_ERROR_ARGUMENT, "search_folders[0]");
}

TEST(another_extension_is_the_last_resort_and_a_warning) {
    assert_search("skin.psd", PATHS("game/far/skin.psd", "game/models/hero/skin.png"), rooted,
                  "game/far/skin.psd", MARROW_WARNING_TEXT, NULL);
    static const char *const cases[][3] = {
        {"skin.psd", "game/models/hero/Skin.DDS", "game/models/skin.png"},
        {"skin.tif", "game/a/skin.png", "game/a/skin.bmp"},
        {"maps/skin.psd", "game/models/hero/maps/skin.tga", "game/models/hero/skin.png"},
        {"skin", "game/a/skin.jpg", "game/skin.txt"},
        {"skin.v2", "game/a/skin.v2.jpg", "game/a/skin.png"}};
    for (size_t i = 0; i < MRW_COUNT_OF(cases); i++)
        assert_search(cases[i][0], PATHS(cases[i][1], cases[i][2]), rooted, cases[i][1],
                      MARROW_WARNING_GUESSED_FILE, format_text("so \"%s\" is used", cases[i][1]));
    assert_search("../skin.psd", PATHS("game/models/skin.psd", "game/models/hero/skin.png"), plain,
                  "game/models/hero/skin.png", MARROW_WARNING_GUESSED_FILE,
                  "(--root) may reach the original");
}

TEST(a_failed_search_says_where_it_looked_and_what_may_help) {
    const char *const *outside =
        PATHS("game/skin.png", "game/models/hero/.cache/skin.png", "skin.png");
    assert_search("skin.png", outside, plain, "", MARROW_WARNING_MISSING_FILE,
                  "not found in or below \"game/models/hero\"; a wider asset_root (--root) may");
    assert_search(
        "../../skin.png", outside, (marrow_options){.asset_root = "game/models"}, "",
        MARROW_WARNING_REFUSED_FILE,
        "outside the root, and no file has its name in or below \"game/models\"; a wider");

    static project game;
    static const char *const uris[] = {"gone.png", "C:/art/gone.png",
                                       "https://models.example/a.png"};
    for (size_t i = 0; i < MRW_COUNT_OF(uris); i++) {
        make_project(&game, uris[i], PATHS("other"));
        marrow_scene *scene =
            load_by_callbacks(&game, (marrow_options){.asset_root = i < 2 ? "/" : "game"});
        assert_int_equal(scene->warning_count, 1);
        assert_null(strstr(scene->warnings[0].message, "--root"));
        marrow_free(scene);
    }
}

TEST(a_direct_hit_lists_nothing) {
    static project game;
    make_project(&game, "skin.png", PATHS("game/models/hero/skin.png", "game/a/b.png"));
    marrow_free(load_by_callbacks(&game, rooted));
    assert_int_equal(game.listed_count, 0);
}

TEST(a_large_folder_is_walked_only_when_it_is_named_and_within_the_limits) {
    static project game;
    make_project(&game, "skin.png", PATHS("game/models/hero/work/skin.png"));
    for (int i = 0; i < 200; i++)
        add_file(&game, format_text("game/models/hero/folder%d/notes.txt", i), "notes");
    assert_image(load_by_callbacks(&game, plain), "", MARROW_WARNING_MISSING_FILE,
                 "so large a folder is searched whole only as the asset_root (--root)");
    assert_int_equal(game.listed_count, 1);

    marrow_options options = {.asset_root = "game/models/hero"};
    assert_image(load_by_callbacks(&game, options), "game/models/hero/work/skin.png",
                 MARROW_WARNING_TEXT, NULL);
    options.limits.max_linked_files = 10;
    assert_image(load_by_callbacks(&game, options), "", MARROW_WARNING_MISSING_FILE,
                 "stopped short of the limits");
    assert_in_range(game.listed_count, 2, 11);

    add_file(&game, "game/models/hero/Textures/skin.dds", "DDS ");
    assert_image(load_by_callbacks(&game, plain), "game/models/hero/Textures/skin.dds",
                 MARROW_WARNING_GUESSED_FILE, "skin.dds");
}

TEST(a_folder_whose_name_is_not_utf8_costs_nothing) {
    static project game;
    make_project(&game, "skin.png", PATHS("caf\xE9/skin.png"));
    game.files[0].path = "caf\xE9/m.gltf";
    marrow_scene *scene = load_files(game.files, game.count, &(marrow_options){.strict = true});
    assert_int_equal(scene->images[0].data_size, game.files[1].size);
    assert_string_equal(scene->dependencies[1].path, "caf\xC3\xA9/skin.png");
    marrow_free(scene);
}

TEST(a_buffer_is_found_by_its_name) {
    const marrow_memory_file files[] = {
        text_file(MODEL,
                  "{\"asset\":{\"version\":\"2.0\"},\"buffers\":[{\"uri\":\"D:/export/m.bin\","
                  "\"byteLength\":4}],\"bufferViews\":[{\"buffer\":0,\"byteLength\":4}],"
                  "\"images\":[{\"bufferView\":0,\"mimeType\":\"image/png\"}]}"),
        text_file("game/data/m.bin", "data")};
    marrow_scene *scene = load_files(files, 2, &rooted);
    assert_memory_equal(scene->images[0].data, "data", 4);
    assert_string_equal(scene->dependencies[scene->dependency_count - 1].path, "game/data/m.bin");
    marrow_free(scene);
    assert_files_fail(files, 2, NULL, MARROW_ERROR_REFUSED, "--root");
}

TEST(an_ogre_mesh_finds_its_parts_as_in_a_resource_group) {
    const marrow_memory_file files[] = {
        text_file("game/models/m.mesh.xml",
                  MESH(SUBMESH("material='Stone' usesharedvertices='false'", TRIANGLE),
                       "<skeletonlink name='Rig.skeleton'/>")),
        text_file("game/rigs/rig.skeleton.xml",
                  SKELETON(BONE(0, "hip", POSITION(0, 0, 0) TURN("rotation", 0, 1, 0, 0)), "")),
        text_file("game/packs/b/scripts/world.material",
                  "import * from \"base.material\"\nmaterial Stone : Base {}"),
        text_file("game/packs/b/shared/base.material",
                  "material Base { technique { pass { texture_unit {\ntexture stone.png\n} } } }"),
        text_file("game/packs/a/art/stone.png", "another pack's"),
        text_file("game/packs/b/art/stone.png", "the script's own"),
        text_file("game/packs/z/old/late.material", "material Stone {}")};
    marrow_scene *scene = load_files(files, MRW_COUNT_OF(files), &rooted);
    assert_no_warnings(scene);
    assert_int_not_equal(marrow_find_node(scene, "hip"), MARROW_NONE);
    assert_string_equal(scene->images[0].path, "game/packs/b/art/stone.png");
    marrow_free(scene);
}

#ifndef _WIN32
TEST(links_on_the_disk_lead_neither_out_of_the_root_nor_round_in_circles) {
    static project game;
    make_project(&game, "skin.png", PATHS("private/skin.png", "game/v1.x/old/skin.png"));
    const char *folder = write_project(&game);
    assert_false(symlink("../../../private", "game/models/hero/door") ||
                 symlink("../../private/skin.png", "game/models/skin.png") ||
                 symlink("..", "game/models/loop"));
    assert_image(marrow_load_file(MODEL, &plain, NULL), "", MARROW_WARNING_MISSING_FILE, "--root");
    assert_image(marrow_load_file(MODEL, &(marrow_options){.asset_root = "gmae"}, NULL), "",
                 MARROW_WARNING_MISSING_FILE, "\"gmae\"; that asset_root (--root) is no folder");
    marrow_options options = {.asset_root = format_text("%s/game", folder)};
    assert_int_equal(chdir("game/models/hero"), 0);
    marrow_scene *scene = marrow_load_file("m.gltf", &options, NULL);
    assert_non_null(scene);
    assert_true(mrw_str_ends(mrw_str_of(scene->images[0].path), "v1.x/old/skin.png"));
    marrow_free(scene);
    remove_project(folder);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_name_is_found_nearest_first),
        cmocka_unit_test(the_links_own_folders_choose_among_files_as_near),
        cmocka_unit_test(search_folders_come_first_and_may_lie_outside_the_root),
        cmocka_unit_test(another_extension_is_the_last_resort_and_a_warning),
        cmocka_unit_test(a_failed_search_says_where_it_looked_and_what_may_help),
        cmocka_unit_test(a_direct_hit_lists_nothing),
        cmocka_unit_test(a_large_folder_is_walked_only_when_it_is_named_and_within_the_limits),
        cmocka_unit_test(a_folder_whose_name_is_not_utf8_costs_nothing),
        cmocka_unit_test(a_buffer_is_found_by_its_name),
        cmocka_unit_test(an_ogre_mesh_finds_its_parts_as_in_a_resource_group),
#ifndef _WIN32
        cmocka_unit_test(links_on_the_disk_lead_neither_out_of_the_root_nor_round_in_circles),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
