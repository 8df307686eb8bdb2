// Two-bone IK on a pose.
#include "anim/ik/joint.h"
#include "anim/ik/limb.h"

// One round is exact unless a joint of the limb scales unevenly. The lower bone's length then
// depends on its direction, and further rounds correct for that.
enum {
    MRW_TWO_BONE_ROUNDS = 8
};

// An end that misses its goal by less than this share of the goal's distance has arrived.
#define MRW_TWO_BONE_TOLERANCE 1e-4F

// `space` is the upper joint's parent's. Returns whether another round may help.
static bool mrw_bend_limb(const marrow_scene *scene, const marrow_two_bone_ik *ik,
                          const mrw_parent_space *space, marrow_pose *pose) {
    const marrow_vec3 front = mrw_mat4_direction(
        &pose->worlds[ik->upper], mrw_local_direction(scene, ik->upper, scene->conventions.front));
    const mrw_limb limb = {
        mrw_position_in(space, pose, ik->upper), mrw_position_in(space, pose, ik->middle),
        mrw_position_in(space, pose, ik->end), mrw_mat4_direction(&space->from_world, front)};
    const mrw_limb_solution solution = mrw_solve_limb(
        &limb, mrw_point_in(space, ik->target), mrw_mat4_direction(&space->from_world, ik->pole),
        mrw_clamp(ik->softness, 0, 1));
    mrw_rotate_joint(scene, ik->upper, space, solution.upper_rotation, pose);

    mrw_parent_space inner;
    MRW_CHECK(mrw_find_parent_space(scene, pose, ik->middle, &inner));
    const marrow_vec3 middle = pose->locals[ik->middle].translation;
    const marrow_vec3 goal = mrw_point_in(&inner, mrw_mat4_point(&space->to_world, solution.end));
    const marrow_quat rotation = mrw_quat_between(
        mrw_vec3_sub(mrw_position_in(&inner, pose, ik->end), middle), mrw_vec3_sub(goal, middle));
    mrw_rotate_joint(scene, ik->middle, &inner, rotation, pose);

    const marrow_vec3 miss = mrw_vec3_sub(mrw_position_in(space, pose, ik->end), solution.end);
    return mrw_vec3_length(miss) >
           MRW_TWO_BONE_TOLERANCE * mrw_vec3_length(mrw_vec3_sub(solution.end, limb.upper));
}

marrow_status marrow_apply_two_bone_ik(const marrow_scene *scene, const marrow_two_bone_ik *ik,
                                       marrow_pose *pose) {
    MRW_TRY(ik ? mrw_check_pose(scene, pose) : MARROW_ERROR_ARGUMENT);
    const marrow_index joints[] = {ik->upper, ik->middle, ik->end};
    if (!mrw_is_chain(scene, joints, MRW_COUNT_OF(joints)) || !mrw_vec3_is_finite(ik->target) ||
        !mrw_vec3_is_finite(ik->pole) || !mrw_is_finite(ik->weight) || !mrw_is_finite(ik->softness))
        return MARROW_ERROR_ARGUMENT;
    mrw_parent_space space;
    if (ik->weight <= 0 || !mrw_find_parent_space(scene, pose, ik->upper, &space))
        return MARROW_OK;

    marrow_quat *upper = &pose->locals[ik->upper].rotation;
    marrow_quat *middle = &pose->locals[ik->middle].rotation;
    const marrow_quat old_upper = *upper, old_middle = *middle;
    for (int round = 0; round < MRW_TWO_BONE_ROUNDS; round++) {
        if (!mrw_bend_limb(scene, ik, &space, pose))
            break;
    }
    if (ik->weight >= 1)
        return MARROW_OK;
    *upper = mrw_quat_slerp(old_upper, *upper, ik->weight);
    *middle = mrw_quat_slerp(old_middle, *middle, ik->weight);
    return marrow_compute_subtree(scene, ik->upper, &space.to_world, pose);
}
