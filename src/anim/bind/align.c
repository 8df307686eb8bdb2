// Rotations that take directions onto other directions.
#include "anim/bind/align.h"

// Six directions for the Y axis, each with four rolls about it.
marrow_quat mrw_axis_rotation(size_t index) {
    const float half = sqrtf(0.5F);
    const marrow_quat rolls[] = {
        {0, 0, 0, 1}, {0, half, 0, half}, {0, 1, 0, 0}, {0, -half, 0, half}};
    const marrow_quat tilts[] = {{0, 0, 0, 1}, {half, 0, 0, half}, {-half, 0, 0, half},
                                 {1, 0, 0, 0}, {0, 0, half, half}, {0, 0, -half, half}};
    return mrw_quat_mul(tilts[index / 4], rolls[index % 4]);
}

marrow_quat mrw_nearest_axis_rotation(marrow_quat rotation) {
    marrow_quat best = mrw_quat_identity();
    for (size_t i = 1; i < MRW_AXIS_ROTATIONS; i++)
        if (fabsf(mrw_quat_dot(mrw_axis_rotation(i), rotation)) >
            fabsf(mrw_quat_dot(best, rotation)))
            best = mrw_axis_rotation(i);
    return best;
}

marrow_quat mrw_align_directions(const marrow_vec3 from[2], const marrow_vec3 to[2],
                                 marrow_quat guess) {
    const marrow_vec3 axis = mrw_vec3_normalize(to[0]);
    const marrow_quat swung =
        mrw_quat_mul(mrw_quat_between(mrw_quat_rotate(guess, from[0]), axis), guess);
    const marrow_vec3 have = mrw_vec3_reject(mrw_quat_rotate(swung, from[1]), axis);
    const marrow_vec3 want = mrw_vec3_reject(to[1], axis);
    // Adding 0 turns a dot product of -0 into +0, for which atan2 gives no roll.
    const float roll =
        atan2f(mrw_vec3_dot(mrw_vec3_cross(have, want), axis), mrw_vec3_dot(have, want) + 0.0F);
    return mrw_quat_normalize(mrw_quat_mul(mrw_quat_from_axis_angle(axis, roll), swung));
}
