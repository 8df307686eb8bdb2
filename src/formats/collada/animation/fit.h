// Fitting keys to a signal that can be sampled, within a tolerance.
#ifndef MRW_FORMATS_COLLADA_ANIMATION_FIT_H
#define MRW_FORMATS_COLLADA_ANIMATION_FIT_H

#include "formats/collada/scene/transform.h"

enum {
    MRW_DAE_MAX_PARTS = 4,
    MRW_DAE_MAX_WIDTH = sizeof(mrw_dae_pose) / sizeof(float)
};

// The parts of a node's pose, as bits.
enum {
    MRW_DAE_TRANSLATION_BIT = 1,
    MRW_DAE_ROTATION_BIT = 2,
    MRW_DAE_SCALE_BIT = 4,
    MRW_DAE_INNER_ROTATION_BIT = 8,
    MRW_DAE_AXES_BITS = MRW_DAE_ROTATION_BIT | MRW_DAE_SCALE_BIT | MRW_DAE_INNER_ROTATION_BIT
};

// A run of a signal's floats that becomes one channel.
typedef struct mrw_dae_part {
    marrow_property property;
    size_t first, components;
} mrw_dae_part;

typedef struct mrw_dae_signal {
    // Stores the value that follows on from `previous`. At a jump, `is_arriving` picks the earlier.
    void (*sample)(void *user, double time, bool is_arriving, const float *previous, float *value);
    void *user;
    uint64_t cost; // of a sample, for mrw_work
    const mrw_dae_part *parts;
    size_t part_count, width;
    float rest[MRW_DAE_MAX_WIDTH];
    bool is_linear; // between its breakpoints, so that they are all the keys it needs
    float tolerance, translation_tolerance;
} mrw_dae_signal;

// Zeroed is empty, and it serves signal after signal.
typedef struct mrw_dae_fit {
    const mrw_dae_signal *signal;
    mrw_floats times;
    mrw_floats keys;          // for each time the signal's in-tangents, values and out-tangents
    unsigned cubic_parts;     // a bit for each part that needs cubic segments
    unsigned line_only_parts; // and for each with a segment that fits only as a line
    float *kept_times;        // all of `times` in the scene, for channels to share; or NULL
    bool exceeds_tolerance;   // somewhere the tolerance could not be met
} mrw_dae_fit;

// The signal is smooth between the breakpoints, which rise, and are double where it may jump.
MRW_API bool mrw_dae_fit_signal(mrw_context *context, const mrw_dae_signal *signal,
                                const mrw_floats *breakpoints, mrw_dae_fit *fit);

// Whether a part has its rest value throughout.
MRW_API bool mrw_dae_stays_at_rest(const mrw_dae_fit *fit, size_t part);

// Sets all of a channel but its target, with `shift` taken off the times.
MRW_API bool mrw_dae_make_channel(mrw_context *context, mrw_dae_fit *fit, size_t part, float shift,
                                  marrow_channel *channel);

#endif // MRW_FORMATS_COLLADA_ANIMATION_FIT_H
