// What morphing, skinning and bounds share.
#ifndef MRW_ANIM_SKIN_DEFORM_H
#define MRW_ANIM_SKIN_DEFORM_H

#include "base/common.h"

MRW_API marrow_status mrw_check_deformed(const marrow_vertex_set *vertices,
                                         const marrow_deformed *arrays);

// A target's deltas for one of the first three attributes, 3 floats each; or NULL.
MRW_API const float *mrw_find_deltas(const marrow_morph_target *target, marrow_attribute attribute);

// Gives length 1 to the first three floats of each item, or 0 if they have no direction.
// `width` is 3 or 4.
MRW_API void mrw_normalize_directions(float *items, size_t count, size_t width);

#endif // MRW_ANIM_SKIN_DEFORM_H
