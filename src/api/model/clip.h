#ifndef MARROW_API_CLIP_H
#define MARROW_API_CLIP_H

// ---- The model: animation -----------------------------------------------------------------------

#include "../types.h"

typedef enum marrow_property {
    MARROW_PROPERTY_TRANSLATION, // 3 components
    MARROW_PROPERTY_ROTATION,    // 4
    MARROW_PROPERTY_SCALE,       // 3
    MARROW_PROPERTY_WEIGHTS,     // a run of the node's morph weights
    MARROW_PROPERTY_POINTER      // anything else; poses ignore it, marrow_sample_channel reads it
} marrow_property;

typedef enum marrow_interpolation {
    MARROW_INTERPOLATION_LINEAR, // rotations by slerp, the short way
    MARROW_INTERPOLATION_STEP,
    MARROW_INTERPOLATION_CUBIC, // Hermite: a key is in-tangent, value, out-tangent, per second
    MARROW_INTERPOLATION_NLERP  // rotations only: a normalised linear blend, the short way
} marrow_interpolation;

// Keys with absolute values. The first holds before it and the last after it.
// Two keys at one time are a jump; at that very time the later one counts.
typedef struct marrow_channel {
    marrow_index node; // MARROW_NONE for a pointer, and only then
    marrow_property property;
    marrow_interpolation interpolation;
    uint32_t components;   // floats in one value
    uint32_t first_weight; // for weights: where the run starts among the node's
    size_t key_count;      // at least 1
    const float *times;    // seconds, never falling
    const float *values;   // `components` a key, or three times that when cubic
    const char *pointer;   // "/materials/0/emissiveFactor", with the file's own indices and units
    marrow_extras extras;
} marrow_channel;

// A clip plays from `start` to `start + duration`, on the timeline of its keys.
typedef struct marrow_clip {
    const char *name;
    float start;    // seconds; usually 0
    float duration; // its keys may end earlier
    const marrow_channel *channels;
    size_t channel_count;
    const marrow_index *nodes; // those that it moves, rising
    size_t node_count;
    bool is_additive;   // made to be layered: its difference from the rest pose is what counts
    bool is_cumulative; // meant to be summed with other clips, not averaged (Ogre's blendmode)
    uint64_t rig;       // marrow_scene.rig of the nodes that it is for
    marrow_extras extras;
} marrow_clip;

#endif // MARROW_API_CLIP_H
