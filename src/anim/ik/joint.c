// Moving one joint in world space.
#include "anim/ik/joint.h"

bool mrw_find_parent_space(const marrow_scene *scene, const marrow_pose *pose, marrow_index node,
                           mrw_parent_space *space) {
    const marrow_index parent = scene->nodes[node].parent;
    if (parent != MARROW_NONE) {
        space->to_world = pose->worlds[parent];
    } else {
        // A pose does not keep its root matrix, but world = root * local.
        marrow_mat4 undo_local = mrw_mat4_from_transform(&pose->locals[node]);
        MRW_CHECK(mrw_mat4_invert(&undo_local, &undo_local));
        space->to_world = mrw_mat4_mul(&pose->worlds[node], &undo_local);
    }
    return mrw_mat4_invert(&space->to_world, &space->from_world);
}

marrow_vec3 mrw_position_in(const mrw_parent_space *space, const marrow_pose *pose,
                            marrow_index node) {
    return mrw_point_in(space, mrw_mat4_column(&pose->worlds[node], 3));
}

void mrw_rotate_joint(const marrow_scene *scene, marrow_index node, const mrw_parent_space *space,
                      marrow_quat rotation, marrow_pose *pose) {
    marrow_quat *local = &pose->locals[node].rotation;
    *local = mrw_quat_normalize(mrw_quat_mul(rotation, *local));
    marrow_compute_subtree(scene, node, &space->to_world, pose);
}

bool mrw_is_chain(const marrow_scene *scene, const marrow_index *nodes, size_t count) {
    MRW_CHECK(nodes && count > 0 && nodes[0] < scene->node_count);
    for (size_t i = 1; i < count; i++) {
        const marrow_index above = nodes[i - 1];
        MRW_CHECK(nodes[i] > above && nodes[i] <= above + scene->nodes[above].descendant_count);
    }
    return true;
}

marrow_vec3 mrw_local_direction(const marrow_scene *scene, marrow_index node, marrow_axis axis) {
    marrow_mat4 from_rest;
    mrw_mat4_invert(&scene->nodes[node].world, &from_rest);
    return mrw_mat4_direction(&from_rest, mrw_axis_direction(axis));
}

static float mrw_sign_of(float value) {
    return value < 0 ? -1.0F : 1.0F;
}

marrow_status marrow_set_world_rotation(const marrow_scene *scene, marrow_index node,
                                        marrow_quat rotation, marrow_pose *pose) {
    MRW_TRY(mrw_check_pose(scene, pose));
    if (node >= scene->node_count || !mrw_can_normalize(mrw_quat_dot(rotation, rotation)))
        return MARROW_ERROR_ARGUMENT;
    mrw_parent_space space;
    if (!mrw_find_parent_space(scene, pose, node, &space))
        return MARROW_OK;

    // world = parent * local rotation * local scale. Of the scales only the signs matter: the
    // node's own are undone, and a mirror goes to X, where marrow_decompose puts it.
    const marrow_vec3 scale = pose->locals[node].scale;
    const float parent_sign = mrw_mat4_determinant(&space.to_world) < 0 ? -1.0F : 1.0F;
    const float y_sign = mrw_sign_of(scale.y), z_sign = mrw_sign_of(scale.z);
    const marrow_transform wanted = {
        {0, 0, 0}, mrw_quat_normalize(rotation), {parent_sign * y_sign * z_sign, y_sign, z_sign}};
    const marrow_mat4 local = marrow_compose(&space.from_world, &wanted);
    pose->locals[node].rotation = marrow_decompose(&local).rotation;
    return marrow_compute_subtree(scene, node, &space.to_world, pose);
}

marrow_status marrow_set_world_position(const marrow_scene *scene, marrow_index node,
                                        marrow_vec3 position, marrow_pose *pose) {
    MRW_TRY(mrw_check_pose(scene, pose));
    if (node >= scene->node_count || !mrw_vec3_is_finite(position))
        return MARROW_ERROR_ARGUMENT;
    mrw_parent_space space;
    if (!mrw_find_parent_space(scene, pose, node, &space))
        return MARROW_OK;
    pose->locals[node].translation = mrw_point_in(&space, position);
    return marrow_compute_subtree(scene, node, &space.to_world, pose);
}
