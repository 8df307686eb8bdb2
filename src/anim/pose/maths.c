// The public face of the maths in base/.
#include "base/decompose.h"

marrow_transform marrow_identity_transform(void) {
    return mrw_transform_identity();
}

marrow_quat marrow_axis_angle(marrow_vec3 axis, float radians) {
    return mrw_quat_from_axis_angle(axis, radians);
}

marrow_quat marrow_multiply_quats(marrow_quat a, marrow_quat b) {
    return mrw_quat_mul(a, b);
}

marrow_quat marrow_slerp(marrow_quat a, marrow_quat b, float fraction) {
    return mrw_quat_slerp(a, b, fraction);
}

marrow_vec3 marrow_transform_point(const marrow_mat4 *matrix, marrow_vec3 point) {
    return matrix ? mrw_mat4_point(matrix, point) : point;
}

marrow_status marrow_invert_matrix(const marrow_mat4 *matrix, marrow_mat4 *inverse) {
    marrow_mat4 result = mrw_mat4_identity();
    if (!inverse || (matrix && !mrw_mat4_invert(matrix, &result)))
        return MARROW_ERROR_ARGUMENT;
    *inverse = result;
    return MARROW_OK;
}

// mrw_decompose mirrors whichever axis leaves the least rotation. Always mirroring X instead keeps
// the rotation of a moving joint continuous.
marrow_transform marrow_decompose(const marrow_mat4 *matrix) {
    marrow_mat4 unmirrored = matrix ? *matrix : mrw_mat4_identity();
    const float sign = mrw_mat4_determinant(&unmirrored) < 0 ? -1.0F : 1.0F;
    mrw_vec3_store(mrw_vec3_scale(mrw_mat4_column(&unmirrored, 0), sign), unmirrored.m);
    marrow_transform transform;
    mrw_decompose(&unmirrored, &transform);
    transform.scale.x *= sign;
    return transform;
}
