// Vectors, quaternions and affine matrices.
#ifndef MRW_BASE_MATHS_H
#define MRW_BASE_MATHS_H

#include "base/common.h"

#include <float.h>
#include <math.h>

#define MRW_PI 3.14159265358979323846

// By the bits, so that it holds in a host that is built with -ffast-math.
MRW_INLINE bool mrw_is_finite(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return (bits & 0x7F800000U) != 0x7F800000U;
}

MRW_INLINE float mrw_clamp(float value, float low, float high) {
    const float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

MRW_INLINE marrow_vec3 mrw_vec3(float x, float y, float z) {
    const marrow_vec3 v = {x, y, z};
    return v;
}

MRW_INLINE marrow_vec4 mrw_vec4(float x, float y, float z, float w) {
    const marrow_vec4 v = {x, y, z, w};
    return v;
}

MRW_INLINE marrow_vec3 mrw_vec3_load(const float *v) {
    return mrw_vec3(v[0], v[1], v[2]);
}

MRW_INLINE void mrw_vec3_store(marrow_vec3 v, float *out) {
    out[0] = v.x;
    out[1] = v.y;
    out[2] = v.z;
}

MRW_INLINE marrow_vec3 mrw_vec3_add(marrow_vec3 a, marrow_vec3 b) {
    return mrw_vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

MRW_INLINE marrow_vec3 mrw_vec3_sub(marrow_vec3 a, marrow_vec3 b) {
    return mrw_vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

MRW_INLINE marrow_vec3 mrw_vec3_mul(marrow_vec3 a, marrow_vec3 b) {
    return mrw_vec3(a.x * b.x, a.y * b.y, a.z * b.z);
}

MRW_INLINE marrow_vec3 mrw_vec3_scale(marrow_vec3 v, float factor) {
    return mrw_vec3(v.x * factor, v.y * factor, v.z * factor);
}

MRW_INLINE marrow_vec3 mrw_vec3_lerp(marrow_vec3 a, marrow_vec3 b, float t) {
    return mrw_vec3_add(mrw_vec3_scale(a, 1 - t), mrw_vec3_scale(b, t));
}

MRW_INLINE marrow_vec3 mrw_vec3_min(marrow_vec3 a, marrow_vec3 b) {
    return mrw_vec3(MRW_MIN(a.x, b.x), MRW_MIN(a.y, b.y), MRW_MIN(a.z, b.z));
}

MRW_INLINE marrow_vec3 mrw_vec3_max(marrow_vec3 a, marrow_vec3 b) {
    return mrw_vec3(MRW_MAX(a.x, b.x), MRW_MAX(a.y, b.y), MRW_MAX(a.z, b.z));
}

MRW_INLINE float mrw_vec3_dot(marrow_vec3 a, marrow_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

MRW_INLINE marrow_vec3 mrw_vec3_cross(marrow_vec3 a, marrow_vec3 b) {
    return mrw_vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

MRW_INLINE float mrw_vec3_length(marrow_vec3 v) {
    return sqrtf(mrw_vec3_dot(v, v));
}

// Whether a squared length is finite, and not so small that a float has lost digits of it.
MRW_INLINE bool mrw_can_normalize(float square) {
    return square >= FLT_MIN && square <= FLT_MAX;
}

// Zero for a vector that cannot be normalised.
MRW_INLINE marrow_vec3 mrw_vec3_normalize(marrow_vec3 v) {
    const float square = mrw_vec3_dot(v, v);
    return mrw_can_normalize(square) ? mrw_vec3_scale(v, 1 / sqrtf(square)) : mrw_vec3(0, 0, 0);
}

MRW_INLINE bool mrw_vec3_is_zero(marrow_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

MRW_INLINE bool mrw_vec3_is_finite(marrow_vec3 v) {
    return mrw_is_finite(v.x) && mrw_is_finite(v.y) && mrw_is_finite(v.z);
}

// As mrw_vec3_normalize, but slower and for any finite length.
MRW_API marrow_vec3 mrw_vec3_direction(marrow_vec3 v);

// The part of `v` that is perpendicular to `axis`, which has length 1.
MRW_INLINE marrow_vec3 mrw_vec3_reject(marrow_vec3 v, marrow_vec3 axis) {
    return mrw_vec3_sub(v, mrw_vec3_scale(axis, mrw_vec3_dot(v, axis)));
}

// That part with length 1; or, where there is next to none, some perpendicular of the axis.
MRW_API marrow_vec3 mrw_vec3_across(marrow_vec3 axis, marrow_vec3 v);

// Zero for MARROW_AXIS_DEFAULT, which the conventions of a finished scene never have.
MRW_INLINE marrow_vec3 mrw_axis_direction(marrow_axis axis) {
    static const marrow_vec3 directions[] = {{0, 0, 0},  {1, 0, 0}, {-1, 0, 0}, {0, 1, 0},
                                             {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    return directions[axis];
}

MRW_INLINE marrow_quat mrw_quat(float x, float y, float z, float w) {
    const marrow_quat q = {x, y, z, w};
    return q;
}

MRW_INLINE marrow_quat mrw_quat_identity(void) {
    return mrw_quat(0, 0, 0, 1);
}

MRW_INLINE marrow_quat mrw_quat_load(const float *q) {
    return mrw_quat(q[0], q[1], q[2], q[3]);
}

MRW_INLINE void mrw_quat_store(marrow_quat q, float *out) {
    memcpy(out, &q, sizeof q);
}

MRW_INLINE float mrw_quat_dot(marrow_quat a, marrow_quat b) {
    return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

MRW_INLINE marrow_quat mrw_quat_add(marrow_quat a, marrow_quat b) {
    return mrw_quat(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
}

MRW_INLINE marrow_quat mrw_quat_scale(marrow_quat q, float factor) {
    return mrw_quat(q.x * factor, q.y * factor, q.z * factor, q.w * factor);
}

MRW_INLINE marrow_quat mrw_quat_conjugate(marrow_quat q) {
    return mrw_quat(-q.x, -q.y, -q.z, q.w);
}

// q or -q, whichever is nearer to `reference`.
MRW_INLINE marrow_quat mrw_quat_align(marrow_quat q, marrow_quat reference) {
    return mrw_quat_dot(q, reference) < 0 ? mrw_quat_scale(q, -1) : q;
}

// The identity for a quaternion that cannot be normalised.
MRW_INLINE marrow_quat mrw_quat_normalize(marrow_quat q) {
    const float square = mrw_quat_dot(q, q);
    return mrw_can_normalize(square) ? mrw_quat_scale(q, 1 / sqrtf(square)) : mrw_quat_identity();
}

// Turns by b, then by a.
MRW_INLINE marrow_quat mrw_quat_mul(marrow_quat a, marrow_quat b) {
    return mrw_quat(a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
                    a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                    a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
                    a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
}

MRW_INLINE marrow_vec3 mrw_quat_rotate(marrow_quat q, marrow_vec3 v) {
    const marrow_vec3 axis = mrw_vec3(q.x, q.y, q.z);
    const marrow_vec3 twice = mrw_vec3_scale(mrw_vec3_cross(axis, v), 2);
    return mrw_vec3_add(mrw_vec3_add(v, mrw_vec3_scale(twice, q.w)), mrw_vec3_cross(axis, twice));
}

// Both go the short way.
MRW_INLINE marrow_quat mrw_quat_nlerp(marrow_quat a, marrow_quat b, float t) {
    return mrw_quat_normalize(
        mrw_quat_add(mrw_quat_scale(a, 1 - t), mrw_quat_scale(mrw_quat_align(b, a), t)));
}
MRW_API marrow_quat mrw_quat_slerp(marrow_quat a, marrow_quat b, float t);

// The axis is normalised first; a zero axis gives the identity.
MRW_API marrow_quat mrw_quat_from_axis_angle(marrow_vec3 axis, double radians);

// The shortest rotation from one direction to another, of any lengths. The identity if one is zero.
MRW_API marrow_quat mrw_quat_between(marrow_vec3 from, marrow_vec3 to);

// The angle of the turn from one to the other, 0 to pi, accurate for small angles too.
MRW_API float mrw_quat_angle(marrow_quat a, marrow_quat b);

MRW_INLINE marrow_transform mrw_transform_identity(void) {
    const marrow_transform identity = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
    return identity;
}

MRW_INLINE marrow_mat4 mrw_mat4_identity(void) {
    const marrow_mat4 identity = {{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
    return identity;
}

MRW_INLINE marrow_vec3 mrw_mat4_column(const marrow_mat4 *matrix, size_t column) {
    return mrw_vec3_load(matrix->m + 4 * column);
}

MRW_INLINE marrow_vec3 mrw_mat4_direction(const marrow_mat4 *matrix, marrow_vec3 v) {
    const float *m = matrix->m;
    return mrw_vec3(m[0] * v.x + m[4] * v.y + m[8] * v.z, m[1] * v.x + m[5] * v.y + m[9] * v.z,
                    m[2] * v.x + m[6] * v.y + m[10] * v.z);
}

MRW_INLINE marrow_vec3 mrw_mat4_point(const marrow_mat4 *matrix, marrow_vec3 v) {
    return mrw_vec3_add(mrw_mat4_direction(matrix, v), mrw_mat4_column(matrix, 3));
}

MRW_API marrow_mat4 mrw_mat4_from_transform(const marrow_transform *transform);
MRW_API marrow_mat4 mrw_mat4_mul(const marrow_mat4 *a, const marrow_mat4 *b);
MRW_API marrow_mat4 mrw_mat4_transpose(const marrow_mat4 *matrix);

// Of the upper left 3 x 3. Negative for a mirror.
MRW_API double mrw_mat4_determinant(const marrow_mat4 *matrix);

// Inverts an affine matrix. For a singular one it stores the identity and returns false.
MRW_API bool mrw_mat4_invert(const marrow_mat4 *matrix, marrow_mat4 *inverse);

// What carries normals: the inverse transpose times a positive factor, defined when singular too.
MRW_API marrow_mat4 mrw_mat4_for_normals(const marrow_mat4 *matrix);

MRW_INLINE marrow_bounds mrw_bounds_empty(void) {
    const marrow_bounds empty = {{FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};
    return empty;
}

MRW_INLINE bool mrw_bounds_is_empty(const marrow_bounds *bounds) {
    return bounds->min.x > bounds->max.x;
}

MRW_INLINE void mrw_bounds_add_point(marrow_bounds *bounds, marrow_vec3 p) {
    bounds->min = mrw_vec3_min(p, bounds->min);
    bounds->max = mrw_vec3_max(p, bounds->max);
}

// Grows `bounds` around `box`, as placed by `matrix` (NULL: as it is).
MRW_API void mrw_bounds_add_box(marrow_bounds *bounds, const marrow_bounds *box,
                                const marrow_mat4 *matrix);

#endif // MRW_BASE_MATHS_H
