// Finding the hips, the back, the neck and the head, between limbs that are known.
#include "anim/humanoid/finder.h"

// A last bone that is this many times as long as the one before it spans the skull, so its end is
// only a marker on top of the head.
#define MRW_SKULL_RATIO 1.3F

static bool mrw_is_named_hips(const mrw_finder *finder, marrow_index node) {
    return finder->bones[node].name.side == MRW_NO_SIDE &&
           (mrw_is_named(finder, node, MRW_WORD_PELVIS) ||
            mrw_is_named(finder, node, MRW_WORD_HIP));
}

// The hips are where the legs fork, with two exceptions: a 3ds Max Biped hangs its thighs from the
// spine, and a rig made of separate controls hangs them from a root on the ground.
static marrow_index mrw_find_hips(const mrw_finder *finder, marrow_index left, marrow_index right) {
    const marrow_scene *scene = finder->scene;
    const marrow_index fork = mrw_common_ancestor(scene, left, right);
    const marrow_index above = fork == MARROW_NONE ? fork : scene->nodes[fork].parent;
    if (above != MARROW_NONE && mrw_is_named(finder, fork, MRW_WORD_SPINE) &&
        mrw_is_named_hips(finder, above))
        return above;
    const float thigh = mrw_rest_distance(scene, left, finder->humanoid->nodes[MRW_SHIN]);
    const float range = thigh + mrw_rest_distance(scene, left, right);
    if (fork != MARROW_NONE && mrw_rest_distance(scene, fork, left) < range)
        return fork;
    for (marrow_index node = 0; node < scene->node_count; node++)
        if (finder->bones[node].is_joint && mrw_rest_distance(scene, node, left) < range &&
            (mrw_is_named_hips(finder, node) || mrw_is_named(finder, node, MRW_WORD_SPINE)))
            return node;
    return fork;
}

// The first node within `ancestor` that is named as the head, preferring joints; or MARROW_NONE.
static marrow_index mrw_find_named_head(const mrw_finder *finder, marrow_index ancestor) {
    marrow_index head = MARROW_NONE;
    for (marrow_index node = (marrow_index)finder->scene->node_count; node-- > 0;)
        if (mrw_is_named(finder, node, MRW_WORD_HEAD) && finder->bones[node].is_joint &&
            (ancestor == MARROW_NONE || mrw_is_within(finder->scene, node, ancestor)))
            head = node;
    return head;
}

// Of the branches of `fork` that hold no limb, the joint that is highest; or MARROW_NONE.
static marrow_index mrw_find_crown(const mrw_finder *finder, marrow_index fork) {
    const marrow_scene *scene = finder->scene;
    marrow_index crown = MARROW_NONE;
    for (marrow_index node = fork + 1; mrw_is_within(scene, node, fork); node++) {
        bool is_skipped = finder->bones[node].name.word == MRW_WORD_OTHER;
        for (int part = MRW_THIGH; part < MARROW_BODY_PART_COUNT && !is_skipped; part++)
            is_skipped = mrw_is_within(scene, finder->humanoid->nodes[part], node);
        if (is_skipped)
            node += (marrow_index)scene->nodes[node].descendant_count;
        else if (finder->bones[node].is_joint && !finder->bones[node].name.is_auxiliary &&
                 (crown == MARROW_NONE ||
                  mrw_rest_height(finder, node) >= mrw_rest_height(finder, crown)))
            crown = node;
    }
    return crown;
}

// On the way up from the chest, the head is where a face or hair branches off, or else the end.
static marrow_index mrw_find_head_by_shape(const mrw_finder *finder, marrow_index fork) {
    const marrow_scene *scene = finder->scene;
    const marrow_index crown = mrw_find_crown(finder, fork);
    if (crown == MARROW_NONE)
        return MARROW_NONE;
    const mrw_chain chain = mrw_follow_chain(finder, mrw_child_towards(scene, fork, crown), crown);
    int place = 0;
    while (chain.nodes[place] != crown &&
           (place == 0 || finder->bones[chain.nodes[place]].branches < 2))
        place++;
    const marrow_index *head = &chain.nodes[place];
    const bool is_marker = place >= 2 && finder->bones[*head].branches == 0 &&
                           mrw_rest_distance(scene, head[-1], head[0]) >
                               MRW_SKULL_RATIO * mrw_rest_distance(scene, head[-2], head[-1]);
    return is_marker ? head[-1] : head[0];
}

// The first joint on the way down from `ancestor` to `node`, without those two; or MARROW_NONE.
static marrow_index mrw_first_joint_between(const mrw_finder *finder, marrow_index ancestor,
                                            marrow_index node) {
    marrow_index first = MARROW_NONE;
    if (node == ancestor || !mrw_is_within(finder->scene, node, ancestor))
        return first;
    while ((node = finder->scene->nodes[node].parent) != ancestor)
        first = finder->bones[node].is_joint ? node : first;
    return first;
}

void mrw_assign_trunk(mrw_finder *finder) {
    const marrow_scene *scene = finder->scene;
    const marrow_index *nodes = finder->humanoid->nodes;
    const marrow_index fork = mrw_common_ancestor(scene, nodes[MARROW_BODY_LEFT_UPPER_ARM],
                                                  nodes[MARROW_BODY_RIGHT_UPPER_ARM]);
    marrow_index head = mrw_find_named_head(finder, fork);
    head = head != MARROW_NONE ? head : mrw_find_named_head(finder, MARROW_NONE);
    if (head == MARROW_NONE && fork != MARROW_NONE)
        head = mrw_find_head_by_shape(finder, fork);
    mrw_assign_part(finder->humanoid, MARROW_BODY_HEAD, head);
    const marrow_index left = nodes[MARROW_BODY_LEFT_UPPER_LEG];
    const marrow_index right = nodes[MARROW_BODY_RIGHT_UPPER_LEG];
    if (left == MARROW_NONE || right == MARROW_NONE || nodes[MRW_SHIN] == MARROW_NONE)
        return;
    mrw_assign_part(finder->humanoid, MARROW_BODY_HIPS, mrw_find_hips(finder, left, right));

    // A Biped hangs its arms from the neck. Arms that fork at or above the hips show no chest.
    marrow_index chest = fork;
    if (fork != MARROW_NONE && mrw_is_named(finder, fork, MRW_WORD_NECK))
        chest = scene->nodes[fork].parent;
    const marrow_index hips = nodes[MARROW_BODY_HIPS];
    if (mrw_is_within(scene, hips, chest))
        chest = MARROW_NONE;
    mrw_assign_part(finder->humanoid, MARROW_BODY_CHEST, chest);
    const marrow_index top = chest == MARROW_NONE ? head : chest;
    mrw_assign_part(finder->humanoid, MARROW_BODY_SPINE,
                    mrw_first_joint_between(finder, mrw_common_ancestor(scene, hips, top), top));
    mrw_assign_part(finder->humanoid, MARROW_BODY_NECK,
                    mrw_first_joint_between(finder, chest, head));
}
