// The header after windows.h, and its file callbacks. It runs in a scratch folder that holds the
// sample character.
#define UNICODE
#include <windows.h>

#define MARROW_IMPLEMENTATION
#include "marrow.h"

#include <stdio.h>
#include <stdlib.h>

#define FOLDER "h\xC3\xA9ros \xE6\x97\xA5\xF0\x9F\x90\x89"

#define EXPECT(condition) expect(condition, #condition, __LINE__)

static void expect(bool is_true, const char *text, int line) {
    if (!is_true) {
        printf("windows.c:%d: not so: %s\n", line, text);
        exit(1);
    }
}

// Room for that many characters of either width, which is never given back.
static void *take(size_t size) {
    static wchar_t pool[1 << 16];
    static size_t used;
    used += size;
    EXPECT(used <= sizeof pool / sizeof *pool);
    return pool + used - size;
}

static const char *join(const char *folder, const char *name) {
    char *path = take(strlen(folder) + strlen(name) + 2);
    sprintf(path, "%s\\%s", folder, name);
    return path;
}

static const wchar_t *widen(const char *path) {
    wchar_t *wide = take(strlen(path) + 1);
    EXPECT(MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, (int)strlen(path) + 1));
    return wide;
}

static const char *current_folder(void) {
    static char path[3 * MAX_PATH];
    wchar_t wide[MAX_PATH];
    EXPECT(GetCurrentDirectoryW(MAX_PATH, wide));
    EXPECT(WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, sizeof path, NULL, NULL));
    return path;
}

// The material script gets a name that only a listing of the folder can find.
static void copy_character(const char *folder) {
    static const char *const names[][2] = {{"character.gltf", "\xC3\xBC.gltf"},
                                           {"character.bin", "CHARACTER.BIN"},
                                           {"character.png", "character.png"},
                                           {"character.mesh.xml", "\xC3\xBC.mesh.xml"},
                                           {"character.skeleton.xml", "character.skeleton.xml"},
                                           {"character.material", "\xE6\x9C\xAC.material"}};
    const char *full = join("\\\\?", join(current_folder(), folder));
    EXPECT(CreateDirectoryW(widen(full), NULL));
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        EXPECT(CopyFileW(widen(names[i][0]), widen(join(full, names[i][1])), TRUE));
}

static void expect_character(const char *folder) {
    static const char *const names[] = {"\xC3\xBC.gltf", "\xC3\xBC.mesh.xml"};
    for (size_t i = 0; i < 2; i++) {
        const marrow_options options = {.decode_images = true};
        marrow_error error;
        marrow_scene *scene = marrow_load_file(join(folder, names[i]), &options, &error);
        expect(scene, error.message, __LINE__);
        expect(!scene->warning_count, scene->warning_count ? scene->warnings->message : "",
               __LINE__);
        EXPECT(scene->clip_count > 0 && scene->image_count == 1 && scene->images[0].pixels.rgba);
        marrow_free(scene);
    }
}

static marrow_status load(const char *path) {
    marrow_error error;
    marrow_free(marrow_load_file(path, NULL, &error));
    return error.code;
}

// Loads a model in FOLDER whose buffer is at `uri`.
static marrow_status follow(const char *uri, const char *root) {
    char text[1024];
    snprintf(text, sizeof text,
             "{\"asset\":{\"version\":\"2.0\"},\"buffers\":[{\"byteLength\":4,\"uri\":\"%s\"}]}",
             uri);
    const marrow_options options = {.asset_root = root, .gltf.keep_buffers = true};
    marrow_error error;
    marrow_free(marrow_load_memory(text, strlen(text), FOLDER "\\a.gltf", &options, &error));
    return error.code;
}

int main(void) {
    copy_character(FOLDER);
    expect_character(FOLDER);
    expect_character("./" FOLDER "/../" FOLDER);
    expect_character(join(current_folder(), FOLDER));
    expect_character(join("\\\\?", join(current_folder(), FOLDER)));

    char name[201] = "";
    memset(name, 'n', sizeof name - 1);
    copy_character(name);
    copy_character(join(name, name));
    expect_character(join(name, name)); // past MAX_PATH

    EXPECT(load("nobody.glb") == MARROW_ERROR_NOT_FOUND);
    EXPECT(load("no*body/\xFF.glb") == MARROW_ERROR_NOT_FOUND);
    EXPECT(load(FOLDER) == MARROW_ERROR_IO);
    EXPECT(load("NUL") == MARROW_ERROR_REFUSED);

    EXPECT(follow("character.bin", NULL) == MARROW_OK);
    EXPECT(follow("nul", NULL) == MARROW_ERROR_REFUSED);
    EXPECT(follow("..\\\\character.glb", NULL) == MARROW_ERROR_REFUSED);
    EXPECT(follow("..\\\\character.glb", current_folder()) == MARROW_OK);

    EXPECT(SetCurrentDirectoryW(widen(FOLDER)));
    expect_character(".");
    printf("UTF-8 paths, long paths and devices are handled.\n");
    return 0;
}
