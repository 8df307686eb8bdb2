// Aim IK: each joint of the chain takes its share of the rotation that is still missing.
#include "anim/ik/joint.h"

// A goal within this many radians of straight behind has no one shortest rotation.
#define MRW_AIM_BEHIND 1e-4F

// Directions are in the space of the first joint's parent, where the angle limit is measured.
typedef struct mrw_aim {
    const marrow_aim_ik *ik;
    mrw_parent_space space;
    marrow_index tip;                    // the last joint
    marrow_vec3 local_forward, local_up; // in the tip's axes
    marrow_vec3 old_forward, old_up;     // before any joint turned
} mrw_aim;

// A direction in the tip's axes, as it lies in `space`.
static marrow_vec3 mrw_tip_direction(const mrw_aim *aim, marrow_vec3 local,
                                     const mrw_parent_space *space, const marrow_pose *pose) {
    return mrw_vec3_direction(
        mrw_mat4_direction(&space->from_world, mrw_mat4_direction(&pose->worlds[aim->tip], local)));
}

// The shortest rotation to the goal. For one straight behind it is about `up`, as a head turns.
static marrow_quat mrw_aim_rotation(marrow_vec3 forward, marrow_vec3 up, marrow_vec3 goal) {
    if (mrw_vec3_length(mrw_vec3_add(forward, mrw_vec3_direction(goal))) < MRW_AIM_BEHIND)
        return mrw_quat_from_axis_angle(mrw_vec3_across(forward, up), MRW_PI);
    return mrw_quat_between(forward, goal);
}

// Where the tip is to point from where it is now, after the limit and the weight. In world space.
static marrow_vec3 mrw_aim_goal(const mrw_aim *aim, const marrow_pose *pose) {
    const marrow_vec3 to_target = mrw_vec3_sub(mrw_point_in(&aim->space, aim->ik->target),
                                               mrw_position_in(&aim->space, pose, aim->tip));
    const marrow_quat whole = mrw_aim_rotation(aim->old_forward, aim->old_up, to_target);
    const float angle = mrw_quat_angle(mrw_quat_identity(), whole), limit = aim->ik->max_angle;
    const float allowed = limit > 0 && angle > limit ? limit / angle : 1;
    const marrow_quat part =
        mrw_quat_slerp(mrw_quat_identity(), whole, allowed * MRW_MIN(aim->ik->weight, 1));
    return mrw_mat4_direction(&aim->space.to_world, mrw_quat_rotate(part, aim->old_forward));
}

marrow_status marrow_apply_aim_ik(const marrow_scene *scene, const marrow_aim_ik *ik,
                                  marrow_pose *pose) {
    MRW_TRY(ik ? mrw_check_pose(scene, pose) : MARROW_ERROR_ARGUMENT);
    if (!mrw_is_chain(scene, ik->joints, ik->joint_count) || !mrw_vec3_is_finite(ik->target) ||
        !mrw_vec3_is_finite(ik->forward) || !mrw_is_finite(ik->weight) ||
        !mrw_is_finite(ik->max_angle))
        return MARROW_ERROR_ARGUMENT;
    mrw_aim aim = MRW_ZERO;
    if (ik->weight <= 0 || !mrw_find_parent_space(scene, pose, ik->joints[0], &aim.space))
        return MARROW_OK;
    aim.ik = ik;
    aim.tip = ik->joints[ik->joint_count - 1];
    aim.local_forward = mrw_vec3_is_zero(ik->forward)
                            ? mrw_local_direction(scene, aim.tip, scene->conventions.front)
                            : ik->forward;
    aim.local_up = mrw_local_direction(scene, aim.tip, scene->conventions.up);
    aim.old_forward = mrw_tip_direction(&aim, aim.local_forward, &aim.space, pose);
    aim.old_up = mrw_tip_direction(&aim, aim.local_up, &aim.space, pose);

    // The goal is found anew for each joint, since those before it have moved the tip.
    for (size_t i = 0; i < ik->joint_count; i++) {
        mrw_parent_space space;
        if (!mrw_find_parent_space(scene, pose, ik->joints[i], &space))
            break;
        const marrow_vec3 goal = mrw_mat4_direction(&space.from_world, mrw_aim_goal(&aim, pose));
        const marrow_quat missing =
            mrw_aim_rotation(mrw_tip_direction(&aim, aim.local_forward, &space, pose),
                             mrw_tip_direction(&aim, aim.local_up, &space, pose), goal);
        const float share = 1 / (float)(ik->joint_count - i);
        mrw_rotate_joint(scene, ik->joints[i], &space,
                         mrw_quat_slerp(mrw_quat_identity(), missing, share), pose);
    }
    return MARROW_OK;
}
