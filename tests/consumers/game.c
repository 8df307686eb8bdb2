// What each way of using marrow builds, as C or C++. It runs in the folder of the sample character,
// and prints the dump of one model and where its hand is while it waves; or why it did not load.
//
//     game character.glb
#include "marrow.h"
#ifdef WITH_DECODERS
#include "marrow_decoders.h"
#endif

#include <locale.h>
#include <stdio.h>
#include <string.h>

static bool complain(const char *text) {
    printf("%s\n", text);
    return false;
}

#ifdef MARROW_NO_STDIO
static void use_files_in_memory(marrow_options *options) {
    static const char *const names[] = {
        "character.glb",          "character.gltf",     "character.dae", "character.mesh.xml",
        "character.skeleton.xml", "character.material", "character.bin", "character.png"};
    static char contents[sizeof names / sizeof *names][1 << 18];
    static marrow_memory_file files[sizeof names / sizeof *names];
    options->memory_files = files;
    options->memory_file_count = sizeof names / sizeof *names;
    for (size_t i = 0; i < options->memory_file_count; i++) {
        FILE *file = fopen(names[i], "rb");
        files[i].path = names[i];
        files[i].data = contents[i];
        if (file) {
            files[i].size = fread(contents[i], 1, sizeof contents[i], file);
            fclose(file);
        }
    }
}
#endif

static bool check_image(const marrow_scene *scene, const marrow_options *options) {
    marrow_error error;
    marrow_free_pixels(marrow_decode_image(&scene->images[0], options, &error));
#ifdef MARROW_NO_IMAGES
    return error.code == MARROW_ERROR_UNSUPPORTED || complain("an image was not refused");
#else
    return error.code == MARROW_OK || complain(error.message);
#endif
}

static bool print_hand(const marrow_scene *scene) {
    const marrow_clip *wave = &scene->clips[marrow_find_clip(scene, "wave")];
    marrow_pose *pose = marrow_create_pose(scene, NULL, NULL);
    const bool is_posed =
        marrow_sample_clip(scene, wave, 1.0, MARROW_PLAY_LOOPED, pose) == MARROW_OK &&
        marrow_compute_world(scene, NULL, pose) == MARROW_OK;
    if (is_posed) {
        const float *m = pose->worlds[marrow_find_node(scene, "hand_r")].m;
        printf("hand at %.0f %.0f %.0f cm\n", 100 * m[12], 100 * m[13], 100 * m[14]);
    }
    marrow_free_pose(pose);
    return is_posed;
}

static bool play(const char *path) {
    marrow_options options;
    memset(&options, 0, sizeof options);
#ifdef WITH_DECODERS
    marrow_use_decoders(&options);
    if (!options.gltf.meshopt.decode || !options.gltf.draco.open)
        return complain("a decoder is missing");
#endif
#ifdef MARROW_NO_STDIO
    if (marrow_load_file(path, &options, NULL))
        return complain("the disk was read");
    use_files_in_memory(&options);
#endif
    marrow_error error;
    marrow_scene *scene = marrow_load_file(path, &options, &error);
    if (!scene)
        return complain(error.message);
#ifndef MARROW_LOAD_ONLY
    static char dump[1 << 16];
    marrow_dump_scene(scene, dump, sizeof dump);
    fputs(dump, stdout);
#endif
    const bool is_done = check_image(scene, &options) && print_hand(scene);
    marrow_free(scene);
    return is_done;
}

int main(int argc, char **argv) {
    if (argc != 2 || !setlocale(LC_ALL, "") || marrow_abi_version() != MARROW_ABI_VERSION)
        return 2;
    return play(argv[1]) ? 0 : 1;
}
