// What the steps of finding a humanoid share.
#ifndef MRW_ANIM_HUMANOID_FINDER_H
#define MRW_ANIM_HUMANOID_FINDER_H

#include "anim/humanoid/figure.h"
#include "anim/humanoid/words.h"

// What the finder knows about a node.
typedef struct mrw_bone {
    mrw_name_meaning name;
    bool is_joint;     // marked as one; or any node, in a scene that marks none
    bool is_skeleton;  // a joint, or an ancestor or child of one
    uint32_t branches; // children that are in the skeleton
    marrow_index next; // the child that starts the longest path down, or MARROW_NONE
    float reach;       // the length of that path
} mrw_bone;

typedef struct mrw_finder {
    mrw_context *context;
    const marrow_scene *scene;
    marrow_humanoid *humanoid;
    mrw_bone *bones; // for each node
    marrow_vec3 up;
} mrw_finder;

enum {
    MRW_CHAIN_CAPACITY = 24 // more than any arm has from the chest to a fingertip
};

// Nodes of which each is the parent of the next.
typedef struct mrw_chain {
    marrow_index nodes[MRW_CHAIN_CAPACITY];
    int count;
} mrw_chain;

typedef enum mrw_limb_kind {
    MRW_LEGS,
    MRW_ARMS
} mrw_limb_kind;

// The chain from `first` down to `through`, and on along the longest path from there.
MRW_API mrw_chain mrw_follow_chain(const mrw_finder *finder, marrow_index first,
                                   marrow_index through);

// Fills the parts that a VRM file states.
MRW_API bool mrw_read_vrm_parts(mrw_finder *finder);

// These two find the chains of both legs or both arms, or leave them empty. Arms come after legs.
MRW_API void mrw_find_chains_by_name(mrw_finder *finder, mrw_limb_kind limb, mrw_chain chains[2]);
MRW_API bool mrw_find_chains_by_shape(mrw_finder *finder, mrw_limb_kind limb, mrw_chain chains[2]);

// Chooses the parts of one limb from its chain. Returns false if others would fit about as well.
MRW_API bool mrw_assign_limb(mrw_finder *finder, mrw_limb_kind limb, int side,
                             const mrw_chain chains[2]);

// These need the limbs. The second returns false if it had to guess which finger is which.
MRW_API void mrw_assign_trunk(mrw_finder *finder);
MRW_API bool mrw_assign_fingers(mrw_finder *finder, int side);

// Whether it is the part itself that has this word in its name, and no control or end marker.
MRW_INLINE bool mrw_is_named(const mrw_finder *finder, marrow_index node, mrw_body_word word) {
    return finder->bones[node].name.word == word && !finder->bones[node].name.is_auxiliary;
}

// Whether its name has no word for a body part, so that only its place can tell what it is.
MRW_INLINE bool mrw_is_nameless(const mrw_finder *finder, marrow_index node) {
    return finder->bones[node].name.word == MRW_WORD_NONE;
}

// Whether the next joint is in the same place: within 2% of the length of what follows it.
MRW_INLINE bool mrw_is_at_next(const mrw_finder *finder, marrow_index node) {
    const marrow_index next = finder->bones[node].next;
    return next != MARROW_NONE &&
           mrw_rest_distance(finder->scene, node, next) < 0.02F * finder->bones[next].reach;
}

MRW_INLINE float mrw_rest_height(const mrw_finder *finder, marrow_index node) {
    return mrw_vec3_dot(mrw_rest_position(finder->scene, node), finder->up);
}

#endif // MRW_ANIM_HUMANOID_FINDER_H
