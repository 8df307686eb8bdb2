// What the steps of a binding share.
//
// Two files of one rig agree, in every pose, on  target world = G * source world * C.  G is one
// change of unit and placement for the whole rig; C is a turn and a size for each node, and is all
// that exporters' choices of axes amount to. So  target local = inverse(parent's C) * source local
// * C,  with the unmatched nodes between folded in. The steps here find each C, and G.
#ifndef MRW_ANIM_BIND_BINDING_H
#define MRW_ANIM_BIND_BINDING_H

#include "base/context.h"

// The rotations that map axes onto axes; the first is the identity.
enum {
    MRW_SQUARE_TURNS = 24
};

// How a node of the target follows the source.
typedef struct mrw_link {
    marrow_index source;        // MARROW_NONE: it is not linked, though its name may match
    marrow_index source_parent; // the source of the nearest linked node above it in the target
    bool is_regular;            // that is also the nearest linked node above its source
    marrow_quat turn;           // C
    float size;
    marrow_mat4 outer; // from the space of source_parent, or the source's world, to its parent's
    marrow_mat4 inner; // when regular: from its source's parent's space to that of source_parent
} mrw_link;

typedef struct mrw_binding {
    marrow_binding shown;
    mrw_link *links;       // for each node of the target
    marrow_index *weights; // for each morph weight of the source: the target's, or MARROW_NONE
} mrw_binding;

// What one file tells about a node.
typedef struct mrw_evidence {
    bool is_linked;
    marrow_index parent;        // the nearest linked node above it, or MARROW_NONE
    marrow_mat4 above;          // the nodes between the two, at rest
    marrow_transform reference; // relative to `parent`: as bound if is_bound, else at rest
    bool is_bound;
    bool is_at_bind_pose; // its rest pose faces the way that its inverse bind says
    float strays[3];      // how far the source's clips take each property from rest
} mrw_evidence;

// A linked node while the binding is worked out.
typedef struct mrw_pair {
    const mrw_evidence *source, *target;
    marrow_index parent; // target->parent if the link is regular, else MARROW_NONE
    bool is_joint;       // in either file
    bool has_offset;     // from `parent`, not 0 and the same in any pose
    bool is_same_length; // and as long in both files, once the unit is allowed for
} mrw_pair;

typedef struct mrw_binder {
    mrw_context *context;
    const marrow_scene *source, *target;
    mrw_binding *binding;
    mrw_evidence *source_evidence, *target_evidence; // for each node
    mrw_pair *pairs;                                 // for each node of the target
    marrow_index *linked;                            // the target's linked nodes, rising
    size_t linked_count;
    marrow_quat square_turns[MRW_SQUARE_TURNS];
    float unit;        // G's scale
    float bone_length; // the longest in the target's world, or 0
    bool is_one_rig;   // most bones are of the same length in both files
} mrw_binder;

// The steps, in order.
MRW_API bool mrw_bind_match_names(mrw_binder *binder);
MRW_API bool mrw_bind_gather_evidence(mrw_binder *binder);
MRW_API bool mrw_bind_find_sizes(mrw_binder *binder);
MRW_API bool mrw_bind_find_turns(mrw_binder *binder);
MRW_API bool mrw_bind_place_links(mrw_binder *binder);

// The rotation of a matrix, and the factor by which it changes lengths on average.
MRW_API marrow_quat mrw_bind_rotation_of(const marrow_mat4 *matrix);
MRW_API float mrw_bind_size_of(const marrow_mat4 *matrix);

// Turns, and scales evenly.
MRW_API marrow_mat4 mrw_bind_matrix(marrow_quat turn, float size);

#endif // MRW_ANIM_BIND_BINDING_H
