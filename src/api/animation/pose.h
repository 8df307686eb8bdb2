#ifndef MARROW_API_POSE_H
#define MARROW_API_POSE_H

// ---- Posing -------------------------------------------------------------------------------------
//
// From here to "What to draw", a call that returns a marrow_status never allocates and writes only
// to its outputs, so threads may share scenes and clips. When it fails it has written nothing:
// MARROW_ERROR_WRONG_RIG for a clip or pose of another rig, MARROW_ERROR_TOO_SMALL for a buffer
// that is, and MARROW_ERROR_ARGUMENT for NULL or an index out of range.
//
// Clips are given by pointer, not by index, because bound and baked ones belong to no scene.

#include "../model/scene.h"

// The state of one character: plain arrays that are yours to change. It has no pointer into the
// scene, and fits every scene with the same `rig`; reset it to take on another's bone lengths.
typedef struct marrow_pose {
    marrow_transform *locals; // for each node, relative to its parent
    marrow_mat4 *worlds;      // for each node, as marrow_compute_world left them
    size_t node_count;
    float *weights; // morph weights, laid out as marrow_scene.weights
    size_t weight_count;
    uint32_t *key_hints; // 3 a node, then 1 a weight: the keys last sampled. Any values will do.
    uint64_t rig;
} marrow_pose;

// What becomes of a time outside a clip. NaN, and an infinity that is looped, mean its start.
typedef enum marrow_playback {
    MARROW_PLAY_CLAMPED,
    MARROW_PLAY_LOOPED // in both directions; the end is the start of the next lap
} marrow_playback;

// A pose at rest, world matrices included. Returns NULL on failure. `allocator` may be NULL.
MARROW_API marrow_pose *marrow_create_pose(const marrow_scene *scene,
                                           const marrow_allocator *allocator, marrow_error *error);
MARROW_API void marrow_free_pose(marrow_pose *pose);

// Puts the locals, weights and world matrices back at rest.
MARROW_API marrow_status marrow_reset_pose(const marrow_scene *scene, marrow_pose *pose);

// Sets the locals and weights that the clip has channels for, and leaves the rest as they were.
// `time` is in seconds on the timeline of the keys, where the clip begins at `clip->start`.
// The clip must be in the scene's conventions, which `rig` does not tell apart.
// Playing forward finds each key at once; any other move may cost a binary search.
MARROW_API marrow_status marrow_sample_clip(const marrow_scene *scene, const marrow_clip *clip,
                                            double time, marrow_playback playback,
                                            marrow_pose *pose);

// The time within the clip that marrow_sample_clip reads its channels at. 0 for a NULL clip.
MARROW_API float marrow_wrap_time(const marrow_clip *clip, double time, marrow_playback playback);

// Writes the `components` floats of any one channel, a pointer's too.
MARROW_API marrow_status marrow_sample_channel(const marrow_channel *channel, float time,
                                               float *values, size_t capacity);

// Sets `worlds` from `locals`. `root`, an affine matrix or NULL, places the whole scene.
MARROW_API marrow_status marrow_compute_world(const marrow_scene *scene, const marrow_mat4 *root,
                                              marrow_pose *pose);

// The same for one node and its descendants, from its parent's world matrix as it stands.
// `root` counts only if the node has no parent: pass the one that marrow_compute_world was given.
MARROW_API marrow_status marrow_compute_subtree(const marrow_scene *scene, marrow_index node,
                                                const marrow_mat4 *root, marrow_pose *pose);

// The matrix of a transform under `parent`: where an attachment or a GPU instance goes. Either may
// be NULL, for the identity.
MARROW_API marrow_mat4 marrow_compose(const marrow_mat4 *parent, const marrow_transform *local);

#endif // MARROW_API_POSE_H
