// Laps of a looped clip.
#ifndef MRW_ANIM_CLIP_TIMING_H
#define MRW_ANIM_CLIP_TIMING_H

#include "base/common.h"

// The whole laps before `time`, which marrow_wrap_time looped to `within`. Negative before the
// start.
MRW_API double mrw_count_laps(const marrow_clip *clip, double time, float within);

#endif // MRW_ANIM_CLIP_TIMING_H
