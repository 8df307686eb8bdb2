// Sampling, blending and world matrices. No call on a pose can fail here, as all have one scene.
#include "player.h"

#include "arguments.h"

#define FADE_SECONDS 0.4

bool create_player(const marrow_scene *scene, clip_player *player) {
    *player = (clip_player){.scene = scene, .root = marrow_compose(NULL, NULL)};
    marrow_pose **poses[] = {&player->current.pose, &player->fading.pose, &player->pose};
    for (size_t i = 0; i < sizeof poses / sizeof *poses; i++) {
        marrow_error error;
        *poses[i] = marrow_create_pose(scene, NULL, &error);
        if (!*poses[i]) {
            free_player(player);
            return FAIL("%s", error.message);
        }
    }
    return true;
}

void free_player(clip_player *player) {
    marrow_free_pose(player->current.pose);
    marrow_free_pose(player->fading.pose);
    marrow_free_pose(player->pose);
    *player = (clip_player){0};
}

void play_clip(clip_player *player, const playable_clip *clip) {
    player->current.clip = clip;
    player->current.time = clip ? player->head_start * clip->plain->duration : 0;
    player->fade_left = 0;
    // Sampling leaves alone the nodes that a clip does not move.
    marrow_reset_pose(player->scene, player->current.pose);
}

void fade_to_clip(clip_player *player, const playable_clip *clip) {
    clip_track spare = player->fading;
    player->fading = player->current;
    player->current = spare;
    play_clip(player, clip);
    player->fade_left = FADE_SECONDS;
}

static void advance_track(const marrow_scene *scene, clip_track *track, double seconds) {
    track->time += seconds;
    const playable_clip *clip = track->clip;
    if (!clip)
        return;
    const double time = clip->plain->start + track->time;
    if (clip->compressed)
        marrow_sample_compressed_clip(scene, clip->compressed, time, MARROW_PLAY_LOOPED,
                                      track->pose);
    else
        marrow_sample_clip(scene, clip->plain, time, MARROW_PLAY_LOOPED, track->pose);
}

void advance_player(clip_player *player, double seconds) {
    player->fade_left = player->fade_left > seconds ? player->fade_left - seconds : 0;
    float share = (float)(player->fade_left / FADE_SECONDS);
    advance_track(player->scene, &player->current, seconds);
    if (share > 0)
        advance_track(player->scene, &player->fading, seconds);

    const marrow_layer layers[] = {
        {.pose = player->current.pose, .weight = 1 - share},
        {.pose = player->fading.pose, .weight = share},
    };
    marrow_blend_poses(player->scene, layers, 2, player->current.pose, player->pose);
    marrow_compute_world(player->scene, &player->root, player->pose);
}
