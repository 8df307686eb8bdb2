// Transforms and affine matrices in vector registers.
#ifndef MRW_ANIM_POSE_COLUMNS_H
#define MRW_ANIM_POSE_COLUMNS_H

#include "base/lanes.h"

// Where to load a part of a transform from, so that its four floats stay within the transform.
enum {
    MRW_TRANSLATION_FLOATS = 0,
    MRW_ROTATION_FLOATS = 3,
    MRW_SCALE_FLOATS = 6
};

// The nodes from `first` on. Past the end the last one repeats, so it is just computed again.
MRW_KERNEL void mrw_next_four(size_t first, size_t count, size_t nodes[4]) {
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++)
        nodes[i] = MRW_MIN(first + i, count - 1);
}

typedef struct mrw_columns {
    mrw_f4 x, y, z, origin;
} mrw_columns;

MRW_INLINE mrw_columns mrw_columns_load(const marrow_mat4 *matrix) {
    const mrw_columns columns = {mrw_f4_load(matrix->m), mrw_f4_load(matrix->m + 4),
                                 mrw_f4_load(matrix->m + 8), mrw_f4_load(matrix->m + 12)};
    return columns;
}

MRW_INLINE void mrw_columns_store(const mrw_columns *columns, marrow_mat4 *matrix) {
    mrw_f4_store(columns->x, matrix->m);
    mrw_f4_store(columns->y, matrix->m + 4);
    mrw_f4_store(columns->z, matrix->m + 8);
    mrw_f4_store(columns->origin, matrix->m + 12);
}

MRW_INLINE mrw_f4 mrw_columns_direction(const mrw_columns *columns, const float *v) {
    const mrw_f4 along_x = mrw_f4_mul(columns->x, mrw_f4_splat(v[0]));
    const mrw_f4 in_plane = mrw_f4_mul_add(columns->y, mrw_f4_splat(v[1]), along_x);
    return mrw_f4_mul_add(columns->z, mrw_f4_splat(v[2]), in_plane);
}

MRW_INLINE mrw_f4 mrw_columns_point(const mrw_columns *columns, const float *v) {
    return mrw_f4_add(mrw_columns_direction(columns, v), columns->origin);
}

MRW_INLINE mrw_columns mrw_columns_mul(const marrow_mat4 *a, const marrow_mat4 *b) {
    const mrw_columns left = mrw_columns_load(a);
    const mrw_columns product = {
        mrw_columns_direction(&left, b->m), mrw_columns_direction(&left, b->m + 4),
        mrw_columns_direction(&left, b->m + 8), mrw_columns_point(&left, b->m + 12)};
    return product;
}

MRW_INLINE void mrw_store_three(mrw_f4 v, float *out) {
    float lanes[4], third[4];
    mrw_f4_store(v, lanes);
    mrw_f4_store(MRW_F4_SHUFFLE(v, 2, 2, 2, 2), third);
    memcpy(out, lanes, 2 * sizeof *out);
    out[2] = third[0];
}

#endif // MRW_ANIM_POSE_COLUMNS_H
