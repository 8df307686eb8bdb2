// Plays a scene's clips, and cross-fades between them: what each character would have of its own.
#ifndef VIEWER_PLAYER_H
#define VIEWER_PLAYER_H

#include "clips.h"

typedef struct clip_track {
    const playable_clip *clip; // NULL: the rest pose
    double time;               // since the clip's start
    marrow_pose *pose;
} clip_track;

typedef struct clip_player {
    const marrow_scene *scene;
    clip_track current, fading;
    marrow_mat4 root;  // where the character stands
    double head_start; // the share of each clip that it begins at
    double fade_left;  // seconds
    marrow_pose *pose; // the result, with its world matrices
} clip_player;

// Starts at rest, at the origin. Complains and returns false on failure.
bool create_player(const marrow_scene *scene, clip_player *player);
void free_player(clip_player *player);

// Both take NULL for the rest pose.
void play_clip(clip_player *player, const playable_clip *clip);
void fade_to_clip(clip_player *player, const playable_clip *clip);

// Moves time on and updates `pose`. It allocates nothing.
void advance_player(clip_player *player, double seconds);

#endif
