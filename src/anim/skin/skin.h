// The inner loops of skinning.
#ifndef MRW_ANIM_SKIN_SKIN_H
#define MRW_ANIM_SKIN_SKIN_H

#include "anim/pose/columns.h"
#include "anim/skin/skin_batch.h"

// The weighted sum of a vertex's matrices.
MRW_INLINE mrw_columns mrw_skin_matrix(const mrw_skin_job *job, size_t vertex) {
    const uint16_t *joints = job->joints + vertex * job->influence_step;
    const float *weights = job->weights + vertex * job->influence_step;
    const mrw_columns first = mrw_columns_load(&job->palette[joints[0]]);
    mrw_f4 weight = mrw_f4_splat(weights[0]);
    mrw_columns sum = {mrw_f4_mul(first.x, weight), mrw_f4_mul(first.y, weight),
                       mrw_f4_mul(first.z, weight), mrw_f4_mul(first.origin, weight)};
    const size_t used = mrw_count_used(weights, job->influence_count);
    for (size_t i = 1; i < used; i++) {
        const mrw_columns next = mrw_columns_load(&job->palette[joints[i]]);
        weight = mrw_f4_splat(weights[i]);
        sum.x = mrw_f4_mul_add(next.x, weight, sum.x);
        sum.y = mrw_f4_mul_add(next.y, weight, sum.y);
        sum.z = mrw_f4_mul_add(next.z, weight, sum.z);
        sum.origin = mrw_f4_mul_add(next.origin, weight, sum.origin);
    }
    return sum;
}

// Moves every lane by those sums, and gives directions length 1.
MRW_API void mrw_skin_lanes(const mrw_skin_job *job);

#endif // MRW_ANIM_SKIN_SKIN_H
