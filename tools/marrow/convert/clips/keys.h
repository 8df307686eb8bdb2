// Channels as glTF's samplers have them: one kind of interpolation, times that rise, and nothing
// outside the clip.
#ifndef CONVERT_KEYS_H
#define CONVERT_KEYS_H

#include "base/containers.h"

// What drives one property. Only morph weights have several channels, each for a run of them.
typedef struct track {
    const marrow_channel *const *channels; // where they overlap, the last counts
    size_t channel_count;
    size_t width;      // floats in a value
    const float *rest; // for those that no channel has; may be NULL if there are none

    float start, end; // of the clip
    float delay;      // added to every time
    bool lasts;       // has a key at `end`, even if it holds still by then
} track;

// Free `times.data` and `values.data`.
typedef struct key_list {
    marrow_interpolation interpolation; // never NLERP
    size_t count;
    bytes times, values; // floats, laid out as in a marrow_channel
} key_list;

// Keys that glTF can express are copied exactly. The two keys of a jump go one float step apart,
// the first earlier. Rotations get keys in between until they are within 0.0001 radians.
key_list make_keys(const track *source);

#endif
