// The arrays that skinning works on, as its batch and its plain loop share them.
#ifndef MRW_BASE_SIMD_SKIN_JOB_H
#define MRW_BASE_SIMD_SKIN_JOB_H

#include "base/common.h"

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

#endif // MRW_BASE_SIMD_SKIN_JOB_H
