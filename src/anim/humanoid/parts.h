// How the parts of a humanoid are numbered and joined.
#ifndef MRW_ANIM_HUMANOID_PARTS_H
#define MRW_ANIM_HUMANOID_PARTS_H

#include "base/context.h"

typedef enum mrw_side {
    MRW_LEFT,
    MRW_RIGHT,
    MRW_NO_SIDE
} mrw_side;

// A part of either side, numbered as the left one is. A finger's three joints follow each other.
enum {
    MRW_THIGH = MARROW_BODY_LEFT_UPPER_LEG,
    MRW_SHIN,
    MRW_FOOT,
    MRW_TOES,
    MRW_SHOULDER,
    MRW_UPPER_ARM,
    MRW_FOREARM,
    MRW_HAND,
    MRW_THUMB,
    MRW_FINGERS = 5, // with the thumb
    MRW_FINGER_JOINTS = 3,
    MRW_SIDE_PARTS = MARROW_BODY_RIGHT_UPPER_LEG - MARROW_BODY_LEFT_UPPER_LEG
};

MRW_INLINE int mrw_sided(int part, int side) {
    return part + side * MRW_SIDE_PARTS;
}

// The left twin of a right part; any other part itself.
MRW_INLINE int mrw_unsided(int part) {
    return part >= MARROW_BODY_RIGHT_UPPER_LEG ? part - MRW_SIDE_PARTS : part;
}

// The first joint of a finger; finger 0 is the thumb.
MRW_INLINE int mrw_finger_part(int finger, int side) {
    return mrw_sided(MRW_THUMB + MRW_FINGER_JOINTS * finger, side);
}

// The nearest part that the humanoid has on the way from `part` to the hips.
MRW_API int mrw_parent_part(const marrow_humanoid *humanoid, int part);

MRW_API void mrw_clear_humanoid(marrow_humanoid *humanoid);

// Gives a part its node, unless that is MARROW_NONE or another part has it.
MRW_API void mrw_assign_part(marrow_humanoid *humanoid, int part, marrow_index node);

// Fails unless the required parts are there, and all parts are different nodes of the scene. `who`
// begins the message: "the source".
MRW_API bool mrw_check_humanoid(mrw_context *context, const marrow_scene *scene,
                                const marrow_humanoid *humanoid, const char *who);

// Appends to its `doubts`.
MRW_API void mrw_add_doubt(marrow_humanoid *humanoid, const char *doubt);

// Whether `inner` is `outer` or one of its descendants. False if either is MARROW_NONE.
MRW_INLINE bool mrw_is_within(const marrow_scene *scene, marrow_index inner, marrow_index outer) {
    return outer != MARROW_NONE && inner != MARROW_NONE && inner >= outer &&
           inner - outer <= scene->nodes[outer].descendant_count;
}

// The lowest node that both are within, or MARROW_NONE.
MRW_INLINE marrow_index mrw_common_ancestor(const marrow_scene *scene, marrow_index a,
                                            marrow_index b) {
    while (a != MARROW_NONE && !mrw_is_within(scene, b, a))
        a = scene->nodes[a].parent;
    return a;
}

// The child of `ancestor` (or the root, for MARROW_NONE) that `node`, a descendant, is within.
MRW_INLINE marrow_index mrw_child_towards(const marrow_scene *scene, marrow_index ancestor,
                                          marrow_index node) {
    while (scene->nodes[node].parent != ancestor)
        node = scene->nodes[node].parent;
    return node;
}

#endif // MRW_ANIM_HUMANOID_PARTS_H
