// Fades a character from walking to waving, with a sword in its hand.
//
//     crossfade samples/models/character.glb
#include "marrow.h"

#include <stdio.h>

enum {
    FRAMES = 4 // in the one second of the fade
};

// The sword, in the hand's own axes, which are the exporter's choice; and its tip, in the sword's.
static const marrow_transform grip = {{0, 0.05F, 0}, {0.7071068F, 0, 0, 0.7071068F}, {1, 1, 1}};
static const marrow_transform tip = {{0, 0.8F, 0}, {0, 0, 0, 1}, {1, 1, 1}};

// Sampling leaves alone what a clip does not move, so each clip has a pose of its own.
typedef struct character {
    marrow_index walk, wave, hand;
    marrow_pose *walking, *waving, *pose;
} character;

// `fade` runs from 0, all walk, to 1, all wave. Nothing here allocates.
static bool animate(const marrow_scene *scene, const character *hero, double seconds, float fade) {
    const marrow_clip *walk = &scene->clips[hero->walk], *wave = &scene->clips[hero->wave];
    const marrow_layer layers[] = {{.pose = hero->walking, .weight = 1 - fade},
                                   {.pose = hero->waving, .weight = fade}};
    const double walk_time = walk->start + seconds, wave_time = wave->start + seconds;
    return marrow_sample_clip(scene, walk, walk_time, MARROW_PLAY_LOOPED, hero->walking) ==
               MARROW_OK &&
           marrow_sample_clip(scene, wave, wave_time, MARROW_PLAY_LOOPED, hero->waving) ==
               MARROW_OK &&
           marrow_blend_poses(scene, layers, 2, NULL, hero->pose) == MARROW_OK &&
           marrow_compute_world(scene, NULL, hero->pose) == MARROW_OK;
}

static bool play(const marrow_scene *scene, const character *hero) {
    for (int frame = 0; frame <= FRAMES; frame++) {
        const float fade = (float)frame / FRAMES;
        if (!animate(scene, hero, (double)frame / FRAMES, fade))
            return false;
        // An engine would draw the character with marrow_fill_palette, and the sword at `sword`.
        const marrow_mat4 sword = marrow_compose(&hero->pose->worlds[hero->hand], &grip);
        const marrow_mat4 end = marrow_compose(&sword, &tip);
        printf("wave %3.0f%%: hilt %5.2f %5.2f %5.2f, tip %5.2f %5.2f %5.2f\n", 100 * fade,
               sword.m[12], sword.m[13], sword.m[14], end.m[12], end.m[13], end.m[14]);
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: crossfade FILE\n");
        return 2;
    }
    marrow_error error;
    marrow_scene *scene = marrow_load_file(argv[1], NULL, &error);
    if (!scene) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    const character hero = {.walk = marrow_find_clip(scene, "walk"),
                            .wave = marrow_find_clip(scene, "wave"),
                            .hand = marrow_find_node(scene, "hand_r"),
                            .walking = marrow_create_pose(scene, NULL, NULL),
                            .waving = marrow_create_pose(scene, NULL, NULL),
                            .pose = marrow_create_pose(scene, NULL, NULL)};
    const bool is_fit =
        hero.walk != MARROW_NONE && hero.wave != MARROW_NONE && hero.hand != MARROW_NONE;
    if (!is_fit)
        fprintf(stderr, "%s: needs the clips walk and wave, and the node hand_r\n", argv[1]);
    const bool is_done = is_fit && play(scene, &hero);

    marrow_free_pose(hero.walking);
    marrow_free_pose(hero.waving);
    marrow_free_pose(hero.pose);
    marrow_free(scene);
    return is_done ? 0 : 1;
}
