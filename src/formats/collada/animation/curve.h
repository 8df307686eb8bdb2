// A sampler's keys as a curve of straight and Bezier segments.
#ifndef MRW_FORMATS_COLLADA_ANIMATION_CURVE_H
#define MRW_FORMATS_COLLADA_ANIMATION_CURVE_H

#include "formats/collada/reader.h"

// A Bezier control point, as seen from its key.
typedef struct mrw_dae_handle {
    float time_offset;  // towards the segment's other end, as a share of its duration
    float value_offset; // added to the key's value
} mrw_dae_handle;

// Of one component of one segment.
typedef struct mrw_dae_handles {
    mrw_dae_handle start, end;
} mrw_dae_handles;

// What a curve does outside its keys.
typedef enum mrw_dae_behavior {
    MRW_DAE_HOLD,
    MRW_DAE_GO_STRAIGHT,
    MRW_DAE_CYCLE,
    MRW_DAE_CYCLE_RELATIVE,
    MRW_DAE_OSCILLATE
} mrw_dae_behavior;

// Two keys at one time are a jump, which is also how a step is held.
typedef struct mrw_dae_curve {
    const mrw_dae_element *output; // the <source> of its values
    size_t key_count;              // 0 for a sampler that is of no use
    size_t width;
    const float *times;             // never falling
    const float *values;            // `width` a key
    const mrw_dae_handles *handles; // `width` for the segment after each key; NULL: all straight
    mrw_dae_behavior before, after;
    float first_time, last_time; // of the file's own keys
} mrw_dae_curve;

// A curve while it is being made. Zeroed is empty.
typedef struct mrw_dae_draft {
    size_t width;
    bool has_handles;
    mrw_floats times, values;
    MRW_ARRAY(mrw_dae_handles) handles;
} mrw_dae_draft;

// Appends a key, no earlier than the last, and returns its values to fill in; NULL after a failure.
MRW_API float *mrw_dae_draft_key(mrw_context *context, mrw_dae_draft *draft, double time);

// The handles of the segment that ends at the last key. They start out as those of a step.
MRW_INLINE mrw_dae_handles *mrw_dae_draft_handles(const mrw_dae_draft *draft) {
    return draft->handles.items + (draft->times.count - 2) * draft->width;
}

// Moves the keys to the curve.
MRW_API bool mrw_dae_finish_draft(mrw_context *context, mrw_dae_draft *draft, mrw_dae_curve *curve);

// How many keys lie before a time, or with `counts_equal` also at it.
MRW_API size_t mrw_dae_keys_before(const mrw_dae_curve *curve, double time, bool counts_equal);

// Whether it has one value throughout.
MRW_API bool mrw_dae_is_constant(const mrw_dae_curve *curve);

// A time on a curve. Zeroed is a valid start.
typedef struct mrw_dae_playhead {
    double time;
    size_t next_key;
} mrw_dae_playhead;

// At a jump, `is_arriving` picks the earlier value. A short step forwards needs no search.
MRW_API void mrw_dae_move_playhead(const mrw_dae_curve *curve, double time, bool is_arriving,
                                   mrw_dae_playhead *playhead);

// Stores `count` components from `first` on. With `is_matrix`, a straight segment interpolates
// translation, rotation and scale instead of each number.
MRW_API void mrw_dae_evaluate(const mrw_dae_curve *curve, const mrw_dae_playhead *playhead,
                              bool is_matrix, size_t first, size_t count, double *values);

// Adds keys before and after its own, as its behaviours say, until it covers `start` to `end`.
MRW_API bool mrw_dae_extend_curve(mrw_context *context, mrw_dae_curve *curve, float start,
                                  float end);

#endif // MRW_FORMATS_COLLADA_ANIMATION_CURVE_H
