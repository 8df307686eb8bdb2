// What the steps of retargeting share.
//
// A joint's motion is its rotation away from the neutral pose, in world space. That does not depend
// on the joint's own axes, so it carries over from one rig to another. A frame finds the motion and
// position of each driven joint of the target, and only then makes local transforms of them.
#ifndef MRW_ANIM_RETARGET_RETARGETER_H
#define MRW_ANIM_RETARGET_RETARGETER_H

#include "anim/humanoid/figure.h"
#include "base/memory/array.h"

// A node of the source whose motion is read.
typedef struct mrw_motion_source {
    marrow_index node;   // MARROW_NONE: it never moves
    marrow_quat neutral; // its world rotation in the neutral pose, turned to the target's space
} mrw_motion_source;

// A node of the target that the clip moves. Vectors and rotations are in the target's world space,
// in its neutral pose.
typedef struct mrw_driven_joint {
    marrow_index node;

    // motion = lerp(sources[0], sources[1], blend) * alignment
    mrw_motion_source sources[2];
    float blend;
    marrow_quat alignment; // from the target's neutral pose to the source's: from a T to an A

    // A limb or finger is then aimed, so that `bone` points from sources[0] to this source node.
    marrow_index aim; // or MARROW_NONE
    marrow_vec3 bone;

    // A twist joint instead follows its holder, and takes a part of this joint's roll about `bone`.
    marrow_index twist_of; // or MARROW_NONE
    float twist_share;

    // The holder is the earlier joint on which this one keeps its place. The carrier is its nearest
    // driven ancestor. Where they differ, as for a foot under the root, it gets translation keys.
    marrow_index holder, carrier; // or MARROW_NONE
    marrow_vec3 offset;           // from the holder, or from the origin

    // local rotation = before * inverse(carrier's motion) * motion * after
    marrow_quat before, after;
    marrow_mat4 to_parent; // from the carrier's neutral space, or the world, to the parent's space
} mrw_driven_joint;

// A node that is not driven, but must leave its rest pose for the neutral one.
typedef struct mrw_held_node {
    marrow_index node;
    marrow_quat rotation;
} mrw_held_node;

// A sole, as the line from a heel straight below the ankle to the ball of the foot.
typedef struct mrw_sole {
    float depth, length;
} mrw_sole;

// All lengths are in the target's space.
typedef struct mrw_leg {
    marrow_index thigh, shin;      // driven joints
    marrow_index source_thigh;     // a node
    mrw_motion_source source_foot; // the shin, in a source without feet
    marrow_vec3 source_ankle;      // from that node, in the neutral pose
    mrw_sole source_sole, sole;
    float extra_width; // how much further to the left the target's hip is than the source's
} mrw_leg;

// The line from the hips to the head, which the joints between those two keep as the source's.
typedef struct mrw_trunk {
    marrow_index hips, head;  // driven joints
    marrow_index source_head; // a node
    marrow_quat lean;         // from the source's line to the target's, in the neutral poses
} mrw_trunk;

typedef struct mrw_retargeter {
    marrow_retargeter api;
    uint64_t max_keys;

    // target point = target_home + scale * rotation * (source point - source_home)
    marrow_vec3 source_home, target_home;
    marrow_quat rotation;
    float scale; // negative between a left-handed and a right-handed scene

    const mrw_driven_joint *joints; // holders first
    size_t joint_count;
    const mrw_held_node *held_nodes;
    size_t held_count;

    // Only for humanoids.
    bool is_humanoid;
    mrw_trunk trunk;
    mrw_leg legs[2];
    marrow_index body;           // the driven joint that holds all others but a root on the ground
    marrow_vec3 left, up, front; // the target's
    float leg_length;
} mrw_retargeter;

// A driven joint in one frame.
typedef struct mrw_joint_state {
    marrow_quat motion;
    marrow_vec3 position;
} mrw_joint_state;

// A retargeter while it is being made.
typedef struct mrw_planner {
    mrw_context *context;
    mrw_retargeter *result;
    mrw_figure source, target;
    MRW_ARRAY(mrw_driven_joint) joints;
    marrow_index *joint_of; // for each node of the target, or MARROW_NONE
} mrw_planner;

// ---- joints.c

// The source's node as a source of motion; `node` may be MARROW_NONE.
MRW_API mrw_motion_source mrw_plan_source(const mrw_planner *planner, marrow_index node);

// The joint of the nearest ancestor of `node` that is driven so far, or MARROW_NONE.
MRW_API marrow_index mrw_find_carrier(const mrw_planner *planner, marrow_index node);

// Drives `node` by `source`, in place of whatever drove it. The result is valid until the next
// call, or NULL after a failure.
MRW_API mrw_driven_joint *mrw_drive_node(mrw_planner *planner, marrow_index node,
                                         marrow_index source, marrow_index holder);

// Works out how to make local transforms, and moves the joints into the result.
MRW_API bool mrw_finish_joints(mrw_planner *planner);

// ---- body.c

MRW_API bool mrw_plan_humanoid(mrw_planner *planner);

// ---- feet.c

// Measures the legs, and finds the height at which the source's clips have their ground.
MRW_API bool mrw_plan_legs(mrw_planner *planner);

// Moves the body to where the source's is, and bends the legs so that planted feet stay planted.
MRW_API void mrw_plant_feet(const mrw_retargeter *retargeter, const mrw_poser *source,
                            mrw_joint_state *states);

// ---- For a frame

MRW_INLINE marrow_vec3 mrw_retarget_vector(const mrw_retargeter *retargeter, marrow_vec3 vector) {
    return mrw_vec3_scale(mrw_quat_rotate(retargeter->rotation, vector), retargeter->scale);
}

MRW_INLINE marrow_vec3 mrw_retarget_point(const mrw_retargeter *retargeter, marrow_vec3 point) {
    return mrw_vec3_add(
        retargeter->target_home,
        mrw_retarget_vector(retargeter, mrw_vec3_sub(point, retargeter->source_home)));
}

MRW_INLINE marrow_quat mrw_source_motion(const mrw_retargeter *retargeter, const mrw_poser *poser,
                                         const mrw_motion_source *source) {
    if (source->node == MARROW_NONE)
        return mrw_quat_identity();
    return mrw_quat_delta(mrw_quat_mul(retargeter->rotation, poser->rotations[source->node]),
                          source->neutral);
}

// Sets the positions of the joints that have a holder.
MRW_INLINE void mrw_place_joints(const mrw_retargeter *retargeter, mrw_joint_state *states) {
    for (size_t i = 0; i < retargeter->joint_count; i++) {
        const mrw_driven_joint *joint = &retargeter->joints[i];
        if (joint->holder != MARROW_NONE)
            states[i].position =
                mrw_vec3_add(states[joint->holder].position,
                             mrw_quat_rotate(states[joint->holder].motion, joint->offset));
    }
}

#endif // MRW_ANIM_RETARGET_RETARGETER_H
