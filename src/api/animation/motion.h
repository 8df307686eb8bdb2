#ifndef MARROW_API_MOTION_H
#define MARROW_API_MOTION_H

// ---- Root motion --------------------------------------------------------------------------------

#include "pose.h"

// What counts as travel. Zeroed: movement over the ground only.
typedef struct marrow_root_motion_options {
    bool with_height; // also movement along the scene's up axis
    bool with_turn;   // also turning about that axis
    bool is_straight; // only an even movement from start to end: the joint's sway stays in the clip
} marrow_root_motion_options;

// A clip split in two. It has no pointer into the scene or into the clip that it came from.
typedef struct marrow_root_motion {
    marrow_clip clip; // plays on the spot

    // The travel since the clip's start, in the scene's space: a turn about `pivot`, then a shift.
    marrow_channel shift, turn;
    marrow_vec3 pivot;
} marrow_root_motion;

// Takes the travel of `node`, usually the hips or a root joint, out of a clip. The clip must hold
// the nodes above it still. `options` may be NULL. Returns NULL on failure.
MARROW_API marrow_root_motion *
marrow_extract_root_motion(const marrow_scene *scene, const marrow_clip *clip, marrow_index node,
                           const marrow_root_motion_options *options,
                           const marrow_allocator *allocator, marrow_error *error);
MARROW_API void marrow_free_root_motion(marrow_root_motion *motion);

// The travel between two times, in the character's own space: its new root matrix is
// marrow_compose(&root, &movement). When looped, each lap goes on from where the last one ended,
// so let the times run on past the clip's end. `to` may be the earlier.
MARROW_API marrow_status marrow_measure_root_motion(const marrow_root_motion *motion, double from,
                                                    double to, marrow_playback playback,
                                                    marrow_transform *movement);

#endif // MARROW_API_MOTION_H
