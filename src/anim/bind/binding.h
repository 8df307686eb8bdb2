// What the steps of a binding share.
//
// Two files of one rig agree, in every pose, on
//     target world = placement * source world * correction.
// The placement is one change of unit and position for the whole rig. The correction is a rotation
// and a uniform scale for each node, which covers the exporters' different choices of joint axes.
// So  target local = inverse(parent's correction) * source local * correction,  with any unmatched
// nodes in between multiplied in. The steps below find each correction, and the placement.
#ifndef MRW_ANIM_BIND_BINDING_H
#define MRW_ANIM_BIND_BINDING_H

#include "anim/bind/align.h"
#include "base/decompose.h"
#include "base/memory/arena.h"
#include "base/memory/memory.h"

// Directions and rotations within this many radians (about a degree) count as equal.
#define MRW_BIND_SAME_ANGLE 0.02F
// An offset that clips change by less than this fraction counts as the same in any pose.
#define MRW_BIND_STEADY 0.01F

// How a node of the target follows the source.
typedef struct mrw_link {
    marrow_index source;        // MARROW_NONE: it is not linked, though its name may match
    marrow_index source_parent; // the source of its nearest linked ancestor in the target
    bool has_same_parent;       // source_parent is also the nearest linked ancestor of `source`
    marrow_quat rotation;       // of the correction
    float scale;                // of the correction
    marrow_mat4 to_target;      // from source_parent's space (or the world) to its own parent's
    marrow_mat4 from_source;    // if has_same_parent: from `source`'s parent to source_parent
} mrw_link;

typedef struct mrw_binding {
    marrow_binding api;
    mrw_link *links;          // for each node of the target
    marrow_index *weights;    // for each morph weight of the source: the target's, or MARROW_NONE
    marrow_index *reparented; // the linked nodes without has_same_parent
    size_t reparented_count;
} mrw_binding;

// What one file tells about a node.
typedef struct mrw_evidence {
    bool is_linked;
    marrow_index parent;        // the nearest linked ancestor, or MARROW_NONE
    marrow_mat4 between;        // the product of the nodes between the two, at rest
    marrow_transform reference; // relative to `parent`: the bind pose if known, else the rest pose
    bool has_bind_pose;         // `reference` comes from inverse binds
    bool is_at_bind_pose;       // its world rotation at rest is that of its bind pose
    float deviations[3];        // by property: how far any clip takes it from rest (source only)
} mrw_evidence;

// A linked node while the binding is worked out.
typedef struct mrw_pair {
    const mrw_evidence *source, *target;
    marrow_index parent; // target->parent if the link has_same_parent, else MARROW_NONE
    bool is_joint;       // in either file
    bool has_offset;     // its offset from `parent` is not zero, and is the same in any pose
    bool is_same_length; // that offset is as long in both files, allowing for the unit
    float space_ratio;   // the world scale of its space in the target, over that in the source
    float child_ratio;   // the same for the local length of one child's offset; 0 without any
} mrw_pair;

typedef struct mrw_binder {
    mrw_context *context;
    const marrow_scene *source, *target;
    mrw_binding *binding;
    mrw_evidence *source_evidence, *target_evidence; // for each node
    mrw_pair *pairs;                                 // for each node of the target
    marrow_index *linked;                            // the target's linked nodes, parents first
    size_t linked_count;
    float unit;         // the placement's scale
    float longest_bone; // in the target's world space, or 0
    bool is_one_rig;    // most bones are of the same length in both files
} mrw_binder;

// The steps, in order.
MRW_API bool mrw_bind_match_names(mrw_binder *binder);
MRW_API bool mrw_bind_gather_evidence(mrw_binder *binder);
MRW_API bool mrw_bind_find_scales(mrw_binder *binder);
MRW_API bool mrw_bind_find_rotations(mrw_binder *binder);
MRW_API bool mrw_bind_place_links(mrw_binder *binder);

// An array of MARROW_NONE, or NULL after a failure.
MRW_API marrow_index *mrw_push_none(mrw_context *context, marrow_lifetime lifetime, size_t count);

MRW_INLINE marrow_quat mrw_bind_rotation_of(const marrow_mat4 *matrix) {
    marrow_transform transform;
    mrw_decompose(matrix, &transform);
    return transform.rotation;
}

// The factor by which a matrix changes lengths, on average.
MRW_INLINE float mrw_bind_scale_of(const marrow_mat4 *matrix) {
    return (float)cbrt(fabs(mrw_mat4_determinant(matrix)));
}

// A rotation with a uniform scale.
MRW_INLINE marrow_mat4 mrw_bind_matrix(marrow_quat rotation, float scale) {
    const marrow_transform transform = {{0, 0, 0}, rotation, {scale, scale, scale}};
    return mrw_mat4_from_transform(&transform);
}

#endif // MRW_ANIM_BIND_BINDING_H
