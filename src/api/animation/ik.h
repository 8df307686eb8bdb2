#ifndef MARROW_API_IK_H
#define MARROW_API_IK_H

// ---- Inverse kinematics -------------------------------------------------------------------------
//
// These calls come after marrow_compute_world, and work in the world space that it left, whatever
// its root matrix. They change locals, and bring the world matrices below them up to date.
// A number that is not finite gives MARROW_ERROR_ARGUMENT. Under a scale of 0 nothing moves.

#include "pose.h"

// A leg or an arm. Each of the three joints lies below the one before; others may lie between.
typedef struct marrow_two_bone_ik {
    marrow_index upper, middle, end; // hip, knee and ankle
    marrow_vec3 target;              // where `end` is to be
    marrow_vec3 pole; // the direction in which the middle joint points; zero: as the pose bends it
    float weight;     // from 0, the pose as it is, to 1
    float softness;   // the last share of full reach, 0 to 1, in which the limb eases towards
                      // straight instead of snapping to it, and falls a little short of the target
} marrow_two_bone_ik;

// Rotates `upper` and `middle`. A target that is too far or too near gets the nearest point that
// the limb can reach. A straight limb without a pole bends towards the model's front, as a knee.
MARROW_API marrow_status marrow_apply_two_bone_ik(const marrow_scene *scene,
                                                  const marrow_two_bone_ik *ik, marrow_pose *pose);

// A chain that turns to point at something.
typedef struct marrow_aim_ik {
    const marrow_index *joints; // each below the one before: spine, neck, head
    size_t joint_count;
    marrow_vec3 forward; // what to aim, in the last joint's axes; zero: what faces front at rest
    marrow_vec3 target;
    float weight;    // from 0, the pose as it is, to 1
    float max_angle; // radians that `forward` may turn in all; 0: no limit
} marrow_aim_ik;

// Shares the shortest rotation evenly among the joints. A target at the last joint moves nothing.
MARROW_API marrow_status marrow_apply_aim_ik(const marrow_scene *scene, const marrow_aim_ik *ik,
                                             marrow_pose *pose);

// Both set what marrow_decompose reads from the node's world matrix, and keep the rest of its local
// transform. Where a parent's uneven scale shears the node, the rotation is only approximate.
MARROW_API marrow_status marrow_set_world_rotation(const marrow_scene *scene, marrow_index node,
                                                   marrow_quat rotation, marrow_pose *pose);
MARROW_API marrow_status marrow_set_world_position(const marrow_scene *scene, marrow_index node,
                                                   marrow_vec3 position, marrow_pose *pose);

#endif // MARROW_API_IK_H
