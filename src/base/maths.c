// The maths that is too long to inline.
#include "base/maths.h"

#include "base/lanes.h"

// Directions that differ by less than this many radians are parallel, but for rounding.
#define MRW_PARALLEL_ANGLE 1e-5F

marrow_vec3 mrw_vec3_direction(marrow_vec3 v) {
    const double length = sqrt((double)v.x * v.x + (double)v.y * v.y + (double)v.z * v.z);
    return length > 0
               ? mrw_vec3((float)(v.x / length), (float)(v.y / length), (float)(v.z / length))
               : v;
}

marrow_vec3 mrw_vec3_across(marrow_vec3 axis, marrow_vec3 v) {
    marrow_vec3 across = mrw_vec3_reject(mrw_vec3_direction(v), axis);
    if (mrw_vec3_length(across) < MRW_PARALLEL_ANGLE)
        across = fabsf(axis.y) < 0.5F ? mrw_vec3(0, 1, 0) : mrw_vec3(1, 0, 0);
    // A short remainder is mostly rounding, and needs a second pass to be perpendicular.
    return mrw_vec3_normalize(mrw_vec3_reject(across, axis));
}

marrow_quat mrw_quat_slerp(marrow_quat a, marrow_quat b, float t) {
    const marrow_quat to = mrw_quat_align(b, a);
    const float cosine = mrw_quat_dot(a, to);
    // This close, a straight blend is off by less than 1e-7 radians.
    if (cosine > 0.99995F)
        return mrw_quat_nlerp(a, to, t);
    const float angle = acosf(cosine);
    return mrw_quat_normalize(mrw_quat_add(mrw_quat_scale(a, sinf((1 - t) * angle)),
                                           mrw_quat_scale(to, sinf(t * angle))));
}

marrow_quat mrw_quat_from_axis_angle(marrow_vec3 axis, double radians) {
    const double length =
        sqrt((double)axis.x * axis.x + (double)axis.y * axis.y + (double)axis.z * axis.z);
    if (length == 0)
        return mrw_quat_identity();
    const double factor = sin(radians / 2) / length;
    return mrw_quat((float)(axis.x * factor), (float)(axis.y * factor), (float)(axis.z * factor),
                    (float)cos(radians / 2));
}

marrow_quat mrw_quat_between(marrow_vec3 from, marrow_vec3 to) {
    const marrow_vec3 a = mrw_vec3_direction(from), b = mrw_vec3_direction(to);
    if (mrw_vec3_is_zero(a) || mrw_vec3_is_zero(b))
        return mrw_quat_identity();
    const marrow_vec3 normal = mrw_vec3_cross(a, b);
    // Up to a right angle, the half-angle form is accurate and needs no trigonometry.
    if (mrw_vec3_dot(a, b) >= 0)
        return mrw_quat_normalize(mrw_quat(normal.x, normal.y, normal.z, 1 + mrw_vec3_dot(a, b)));
    return mrw_quat_from_axis_angle(mrw_vec3_across(a, normal),
                                    atan2f(mrw_vec3_length(normal), mrw_vec3_dot(a, b)));
}

float mrw_quat_angle(marrow_quat a, marrow_quat b) {
    const marrow_quat turn = mrw_quat_mul(mrw_quat_conjugate(a), b);
    return 2 * atan2f(mrw_vec3_length(mrw_vec3(turn.x, turn.y, turn.z)), fabsf(turn.w));
}

marrow_mat4 mrw_mat4_from_transform(const marrow_transform *transform) {
    const marrow_vec3 t = transform->translation, s = transform->scale;
    const marrow_quat q = transform->rotation;
    const float xx = 2 * q.x * q.x, yy = 2 * q.y * q.y, zz = 2 * q.z * q.z;
    const float xy = 2 * q.x * q.y, xz = 2 * q.x * q.z, yz = 2 * q.y * q.z;
    const float wx = 2 * q.w * q.x, wy = 2 * q.w * q.y, wz = 2 * q.w * q.z;
    // clang-format off
    const marrow_mat4 matrix = {{
        (1 - yy - zz) * s.x, (xy + wz) * s.x,     (xz - wy) * s.x,     0,
        (xy - wz) * s.y,     (1 - xx - zz) * s.y, (yz + wx) * s.y,     0,
        (xz + wy) * s.z,     (yz - wx) * s.z,     (1 - xx - yy) * s.z, 0,
        t.x,                 t.y,                 t.z,                 1}};
    // clang-format on
    return matrix;
}

marrow_mat4 mrw_mat4_mul(const marrow_mat4 *a, const marrow_mat4 *b) {
    marrow_mat4 product;
    for (size_t column = 0; column < 16; column += 4) {
        mrw_f4 sum = mrw_f4_mul(mrw_f4_load(a->m), mrw_f4_splat(b->m[column]));
        for (size_t k = 1; k < 4; k++)
            sum = mrw_f4_mul_add(mrw_f4_load(a->m + 4 * k), mrw_f4_splat(b->m[column + k]), sum);
        mrw_f4_store(sum, product.m + column);
    }
    return product;
}

marrow_mat4 mrw_mat4_transpose(const marrow_mat4 *matrix) {
    marrow_mat4 transposed;
    for (size_t i = 0; i < 16; i++)
        transposed.m[i] = matrix->m[i % 4 * 4 + i / 4];
    return transposed;
}

// Fills the cofactors of the upper left 3 x 3, by column and row, and returns its determinant.
static double mrw_mat4_cofactors(const marrow_mat4 *matrix, double cofactors[3][3]) {
    const float *m = matrix->m;
    for (size_t column = 0; column < 3; column++) {
        const float *a = m + 4 * ((column + 1) % 3), *b = m + 4 * ((column + 2) % 3);
        for (size_t row = 0; row < 3; row++) {
            const size_t i = (row + 1) % 3, j = (row + 2) % 3;
            cofactors[column][row] = (double)a[i] * b[j] - (double)a[j] * b[i];
        }
    }
    return m[0] * cofactors[0][0] + m[1] * cofactors[0][1] + m[2] * cofactors[0][2];
}

double mrw_mat4_determinant(const marrow_mat4 *matrix) {
    double cofactors[3][3];
    return mrw_mat4_cofactors(matrix, cofactors);
}

bool mrw_mat4_invert(const marrow_mat4 *matrix, marrow_mat4 *inverse) {
    double cofactors[3][3];
    const double determinant = mrw_mat4_cofactors(matrix, cofactors);
    marrow_mat4 result = mrw_mat4_identity();
    bool is_regular = determinant != 0;
    for (size_t row = 0; row < 3 && is_regular; row++) {
        const double *c = cofactors[row];
        const double moved = c[0] * matrix->m[12] + c[1] * matrix->m[13] + c[2] * matrix->m[14];
        for (size_t column = 0; column < 4 && is_regular; column++) {
            const double value = (column < 3 ? c[column] : -moved) / determinant;
            is_regular = fabs(value) <= FLT_MAX;
            result.m[4 * column + row] = is_regular ? (float)value : 0;
        }
    }
    *inverse = is_regular ? result : mrw_mat4_identity();
    return is_regular;
}

marrow_mat4 mrw_mat4_for_normals(const marrow_mat4 *matrix) {
    double cofactors[3][3];
    const double sign = mrw_mat4_cofactors(matrix, cofactors) < 0 ? -1 : 1;
    double largest = 0;
    for (size_t i = 0; i < 9; i++)
        largest = fmax(largest, fabs(cofactors[i / 3][i % 3]));
    marrow_mat4 result = mrw_mat4_identity();
    for (size_t i = 0; i < 9 && largest > 0; i++)
        result.m[i / 3 * 4 + i % 3] = (float)(sign * cofactors[i / 3][i % 3] / largest);
    return result;
}

void mrw_bounds_add_box(marrow_bounds *bounds, const marrow_bounds *box,
                        const marrow_mat4 *matrix) {
    if (mrw_bounds_is_empty(box))
        return;
    marrow_vec3 low = box->min, high = box->max;
    if (matrix) {
        low = high = mrw_mat4_column(matrix, 3);
        const float ends[3][2] = {
            {box->min.x, box->max.x}, {box->min.y, box->max.y}, {box->min.z, box->max.z}};
        for (size_t axis = 0; axis < 3; axis++) {
            const marrow_vec3 a = mrw_vec3_scale(mrw_mat4_column(matrix, axis), ends[axis][0]);
            const marrow_vec3 b = mrw_vec3_scale(mrw_mat4_column(matrix, axis), ends[axis][1]);
            low = mrw_vec3_add(low, mrw_vec3_min(a, b));
            high = mrw_vec3_add(high, mrw_vec3_max(a, b));
        }
    }
    mrw_bounds_add_point(bounds, low);
    mrw_bounds_add_point(bounds, high);
}
