// Moving one joint of a pose whose world matrices are up to date, and keeping them so.
//
// IK works in the space of a joint's parent. There a change of the joint's rotation is rigid, even
// if the root or an ancestor mirrors or scales unevenly.
#ifndef MRW_ANIM_IK_JOINT_H
#define MRW_ANIM_IK_JOINT_H

#include "anim/pose/pose.h"
#include "base/maths.h"

typedef struct mrw_parent_space {
    marrow_mat4 to_world, from_world;
} mrw_parent_space;

// For a node without a parent, this is the root matrix. False under a scale of 0.
MRW_API bool mrw_find_parent_space(const marrow_scene *scene, const marrow_pose *pose,
                                   marrow_index node, mrw_parent_space *space);

// A point of the world in that space. Subtracting first keeps its digits far from the origin.
MRW_INLINE marrow_vec3 mrw_point_in(const mrw_parent_space *space, marrow_vec3 point) {
    return mrw_mat4_direction(&space->from_world,
                              mrw_vec3_sub(point, mrw_mat4_column(&space->to_world, 3)));
}

// The same for where any node is.
MRW_API marrow_vec3 mrw_position_in(const mrw_parent_space *space, const marrow_pose *pose,
                                    marrow_index node);

// Rotates a node further, by a rotation in its parent's space.
MRW_API void mrw_rotate_joint(const marrow_scene *scene, marrow_index node,
                              const mrw_parent_space *space, marrow_quat rotation,
                              marrow_pose *pose);

// Whether there is a node, all are in the scene, and each lies below the one before.
MRW_API bool mrw_is_chain(const marrow_scene *scene, const marrow_index *nodes, size_t count);

// The direction in a node's own axes that lies along an axis of the scene in the rest pose.
MRW_API marrow_vec3 mrw_local_direction(const marrow_scene *scene, marrow_index node,
                                        marrow_axis axis);

#endif // MRW_ANIM_IK_JOINT_H
