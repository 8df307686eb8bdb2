#ifndef MARROW_API_BLEND_H
#define MARROW_API_BLEND_H

// ---- Blending -----------------------------------------------------------------------------------
//
// These calls work on locals and morph weights. Compute world matrices afterwards.

#include "pose.h"

// A pose, and how much of it counts.
typedef struct marrow_layer {
    const marrow_pose *pose;
    float weight;
    const float *mask; // NULL, or a factor on `weight` for each node, and so for its morph weights
    size_t mask_count;
} marrow_layer;

// Sets `result` to the weighted mean of the layers. Weights need not sum to 1; one that is negative
// or NaN counts as 0, and a node that has no weight at all is put at rest.
//
// Each rotation is taken on the side of the node's rotation in `reference`, so neither its sign nor
// the order of the layers matters, and two layers may pass 180 degrees apart without a snap. NULL
// means the rest pose, which suits every joint that stays within 180 degrees of it; for one that
// spins, pass the previous result. `result` may be the reference or one of the layers' poses.
MARROW_API marrow_status marrow_blend_poses(const marrow_scene *scene, const marrow_layer *layers,
                                            size_t layer_count, const marrow_pose *reference,
                                            marrow_pose *result);

// Moves `pose` towards the layer by its weight times its mask, held to 0 to 1: at 0 a node stays as
// it is, and at 1 the layer replaces it. `reference` is as in marrow_blend_poses.
MARROW_API marrow_status marrow_apply_override(const marrow_scene *scene, const marrow_layer *layer,
                                               const marrow_pose *reference, marrow_pose *pose);

// Adds to `pose` what the layer differs by from `base` (NULL: the rest pose), times its weight.
// The weight may be negative or above 1; one that is not finite counts as 0.
MARROW_API marrow_status marrow_apply_additive(const marrow_scene *scene, const marrow_layer *layer,
                                               const marrow_pose *base, marrow_pose *pose);

// Sets a mask to `value` for a node and its descendants, or with MARROW_NONE for every node.
MARROW_API marrow_status marrow_fill_mask(const marrow_scene *scene, marrow_index node, float value,
                                          float *mask, size_t capacity);

// Sets a mask to `value` for the nodes that a clip moves, and leaves the others. Channels that only
// hold the rest pose do not count, as many exporters write one for every joint. It reads the keys:
// keep the result.
MARROW_API marrow_status marrow_fill_clip_mask(const marrow_scene *scene, const marrow_clip *clip,
                                               float value, float *mask, size_t capacity);

#endif // MARROW_API_BLEND_H
