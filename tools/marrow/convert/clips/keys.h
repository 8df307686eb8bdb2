// Channels as glTF's samplers have them: one kind of interpolation, times that rise, and nothing
// outside the clip.
#ifndef CONVERT_KEYS_H
#define CONVERT_KEYS_H

#include "convert/glb.h"

// What all samplers of a clip have in common.
typedef struct clip_window {
    float start, end;
    float delay; // added to every time
    bool lasts;  // the sampler has a key at `end`, even if it holds still by then
} clip_window;

typedef enum key_kind {
    KEY_SMOOTH,
    KEY_BEFORE_JUMP,
    KEY_AFTER_JUMP
} key_kind;

typedef struct planned_key {
    float time; // at which the channels are read
    key_kind kind;
} planned_key;

// The keys of one sampler, less their values.
typedef struct key_plan {
    marrow_interpolation interpolation; // never NLERP
    size_t count;
    size_t parts; // values in a key: 3 when cubic, else 1
    bytes keys;   // planned_key
    bytes times;  // float: as the output has them
} key_plan;

// How many keys lie before the time, or with `counts_equal` not after it.
size_t count_keys(const marrow_channel *channel, float time, bool counts_equal);

// For the channels that drive one property. Only morph weights have several.
//
// Keys that glTF can express are copied exactly. The two keys of a jump go one float step apart,
// the first earlier. Rotations get keys in between until they are within 0.0001 radians.
key_plan plan_keys(const marrow_channel *const *channels, size_t count, const clip_window *window);
void free_key_plan(const key_plan *plan);

// Reads one of those channels for one key. `values` has room for three times its components, and
// starts with plan->parts values afterwards.
void read_key(const key_plan *plan, size_t key, const marrow_channel *channel, float *values);

// The values of all keys of a plan for one channel. Free them.
float *read_keys(const key_plan *plan, const marrow_channel *channel);

static inline accessor_role role_of_values(const key_plan *plan) {
    return plan->interpolation == MARROW_INTERPOLATION_CUBIC ? ROLE_SPLINE_VALUES : ROLE_KEY_VALUES;
}

// ---- weights.c

// Morph weights of a mesh that come from one channel.
typedef struct weight_run {
    const marrow_channel *channel; // NULL: they stay at rest
    size_t first;                  // among the channel's components
    size_t count;
} weight_run;

// The values of all keys, for runs that follow each other and cover a mesh's weights. `rest` has
// those weights at rest.
marrow_index add_weights(glb_file *glb, const key_plan *plan, const weight_run *runs,
                         size_t run_count, const float *rest);

#endif
