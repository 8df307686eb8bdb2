// The vector loops of skinning, and the arrays that they share with the plain ones.
#ifndef MRW_ANIM_SKIN_SKIN_BATCH_H
#define MRW_ANIM_SKIN_SKIN_BATCH_H

#include "base/lanes.h"

// One attribute on its way. `to` is NULL when it is left out, and may be `from`.
typedef struct mrw_skin_lane {
    const float *from;
    float *to;
} mrw_skin_lane;

typedef struct mrw_skin_job {
    const marrow_mat4 *palette;
    const uint16_t *joints;
    const float *weights;
    size_t influence_count; // at least 1
    size_t influence_step;  // from one vertex to the next; 0 when all have the same
    size_t vertex_count;
    mrw_skin_lane positions, normals, tangents;
} mrw_skin_job;

// How many of a vertex's influences to visit. Where one vertex has many, most have few, and zeros
// after them; up to four are cheaper to take than to test.
MRW_INLINE size_t mrw_count_used(const float *weights, size_t count) {
    for (uint32_t bits = 0; count > 4; count--) {
        memcpy(&bits, weights + count - 1, sizeof bits);
        if (bits != 0)
            break;
    }
    return count;
}

#ifdef MRW_AVX2

// Takes vertices from `first` on. Their directions still need normalising.
MRW_BATCH size_t mrw_batch_skin(const mrw_skin_job *job, size_t first, size_t count);

// Gives length 1 to packed vectors of three floats, or 0 if they have no direction.
MRW_BATCH size_t mrw_batch_normalize(float *items, size_t count);

#endif
#endif // MRW_ANIM_SKIN_SKIN_BATCH_H
