// Reading a channel's keys at a time.
#ifndef MRW_ANIM_POSE_SAMPLE_H
#define MRW_ANIM_POSE_SAMPLE_H

#include "base/common.h"

// Writes `components` floats. `hint` is the key that was found last time; any value will do.
MRW_API void mrw_sample_keys(const marrow_channel *channel, float time, uint32_t *hint,
                             float *values);

// Where a translation, rotation or scale is in a transform.
MRW_INLINE float *mrw_transform_part(marrow_transform *transform, marrow_property property) {
    static const size_t offsets[] = {offsetof(marrow_transform, translation),
                                     offsetof(marrow_transform, rotation),
                                     offsetof(marrow_transform, scale)};
    return (float *)((char *)transform + offsets[property]);
}

#endif // MRW_ANIM_POSE_SAMPLE_H
