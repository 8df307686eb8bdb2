// Loads a model, and gets the matrices of its first skin half a second into its first clip.
//
//     load samples/models/character.glb
#include "marrow.h"

#include <stdio.h>
#include <stdlib.h>

static bool print_palette(const marrow_scene *scene) {
    // Once, for each character.
    const marrow_skin *skin = &scene->skins[0];
    marrow_pose *pose = marrow_create_pose(scene, NULL, NULL);
    marrow_mat4 *palette = malloc(skin->joint_count * sizeof *palette);

    // Each frame. These calls never allocate.
    const bool is_posed =
        marrow_sample_clip(scene, &scene->clips[0], scene->clips[0].start + 0.5, MARROW_PLAY_LOOPED,
                           pose) == MARROW_OK &&
        marrow_compute_world(scene, NULL, pose) == MARROW_OK &&
        marrow_fill_palette(scene, 0, pose, palette, skin->joint_count) == MARROW_OK;

    if (is_posed && palette) {
        printf("\"%s\" at 0.5 s: %zu skinning matrices\n", scene->clips[0].name, skin->joint_count);
        for (size_t i = 0; i < skin->joint_count; i++) {
            const float *m = palette[i].m;
            printf("  %-16s translation %7.3f %7.3f %7.3f\n", scene->nodes[skin->joints[i]].name,
                   m[12], m[13], m[14]);
        }
    }
    free(palette);
    marrow_free_pose(pose);
    return is_posed;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: load FILE\n");
        return 2;
    }
    marrow_error error;
    marrow_scene *scene = marrow_load_file(argv[1], NULL, &error); // NULL: default options
    if (!scene) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    printf("%zu meshes, %zu clips\n", scene->mesh_count, scene->clip_count);

    const bool is_done = scene->skin_count == 0 || scene->clip_count == 0 || print_palette(scene);
    marrow_free(scene);
    return is_done ? 0 : 1;
}
