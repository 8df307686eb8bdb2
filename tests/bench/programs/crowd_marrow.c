// A crowd's frame and its parts. The arguments are FILE and one of the modes below.
#include "harness.h"
#include "marrow.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHARACTERS = 500
};

enum {
    SAMPLE = 1, // two clips, a sixtieth of a second on
    COMPRESSED = 2,
    SEEK = 4, // far from the time before
    BLEND = 8,
    ADDITIVE = 16,
    WORLD = 32
};

static const struct {
    const char *name;
    unsigned steps;
} modes[] = {
    {"sample", SAMPLE},
    {"compressed-sample", SAMPLE | COMPRESSED},
    {"compressed-seek", SAMPLE | COMPRESSED | SEEK},
    {"blend", BLEND},
    {"additive", ADDITIVE},
    {"frame", SAMPLE | BLEND | WORLD},
    {"compressed-frame", SAMPLE | COMPRESSED | BLEND | WORLD},
};

static const marrow_scene *scene;
static marrow_compressed_clip **compressed;
static marrow_pose *poses[CHARACTERS][2], *result;
static unsigned steps;
static size_t frame;

static bool pose_character(size_t character, unsigned wanted) {
    const double stride = wanted & SEEK ? 0.7391 * (double)(character % 7 + 1) : 1.0 / 60;
    const double time = 0.137 * (double)character + stride * (double)frame;
    for (size_t i = 0; i < 2 && wanted & SAMPLE; i++) {
        const size_t clip = (character + i) % scene->clip_count;
        marrow_pose *pose = poses[character][i];
        if (wanted & COMPRESSED
                ? marrow_sample_compressed_clip(scene, compressed[clip], time, MARROW_PLAY_LOOPED,
                                                pose)
                : marrow_sample_clip(scene, &scene->clips[clip], time, MARROW_PLAY_LOOPED, pose))
            return false;
    }
    const marrow_layer layers[] = {{.pose = poses[character][0], .weight = 0.7F},
                                   {.pose = poses[character][1], .weight = 0.3F}};
    return !(wanted & BLEND && marrow_blend_poses(scene, layers, 2, NULL, result)) &&
           !(wanted & ADDITIVE && marrow_apply_additive(scene, &layers[1], NULL, result)) &&
           !(wanted & WORLD && marrow_compute_world(scene, NULL, result));
}

// The channels and their keys, with times that channels share counted once.
static size_t plain_size(const marrow_clip *clip) {
    size_t size = 0;
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        size_t first = 0;
        while (clip->channels[first].times != channel->times)
            first++;
        const size_t items = channel->interpolation == MARROW_INTERPOLATION_CUBIC ? 3 : 1;
        size += sizeof *channel +
                sizeof(float) * channel->key_count * (items * channel->components + (first == i));
    }
    return size;
}

static bool compress_clips(marrow_error *error) {
    size_t plain = 0, stored = 0;
    for (size_t i = 0; i < scene->clip_count; i++) {
        compressed[i] = marrow_compress_clip(scene, &scene->clips[i], NULL, NULL, error);
        if (!compressed[i])
            return false;
        plain += plain_size(&scene->clips[i]);
        stored += compressed[i]->size;
    }
    printf("{\"plain\": %zu, \"stored\": %zu}\n", plain, stored);
    return true;
}

static bool fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    return false;
}

bool contestant_prepare(char **arguments) {
    for (size_t i = 0; i < sizeof modes / sizeof *modes && arguments[1]; i++)
        steps = strcmp(arguments[1], modes[i].name) == 0 ? modes[i].steps : steps;
    if (!steps)
        return fail("expected FILE MODE");
    marrow_error error;
    scene = marrow_load_file(arguments[0], NULL, &error);
    if (!scene || scene->clip_count == 0)
        return fail(scene ? "the model has no clips" : error.message);
    compressed = calloc(scene->clip_count, sizeof *compressed);
    if (!compressed || (steps & COMPRESSED && !compress_clips(&error)))
        return fail(compressed ? error.message : "out of memory");
    result = marrow_create_pose(scene, NULL, NULL);
    for (size_t i = 0; i < CHARACTERS; i++) {
        poses[i][0] = marrow_create_pose(scene, NULL, NULL);
        poses[i][1] = marrow_create_pose(scene, NULL, NULL);
        if (!pose_character(i, SAMPLE))
            return fail("the model cannot be posed");
    }
    printf("{\"characters\": %d, \"nodes\": %zu}\n", CHARACTERS, scene->node_count);
    return true;
}

bool contestant_run(void) {
    frame++;
    for (size_t i = 0; i < CHARACTERS; i++)
        if (!pose_character(i, steps))
            return fail("the model cannot be posed");
    return true;
}
