// Finding the fingers of a hand.
#include "anim/humanoid/finder.h"

// The joints of the finger that starts at `first`, without a metacarpal and without end markers.
static mrw_chain mrw_follow_finger(const mrw_finder *finder, marrow_index hand, marrow_index first,
                                   bool is_thumb) {
    const mrw_chain path = mrw_follow_chain(finder, first, first);
    mrw_chain finger = MRW_ZERO;
    // A first joint that is nearer to the wrist than to the next joint lies in the palm.
    const bool has_metacarpal = !is_thumb && path.count > MRW_FINGER_JOINTS &&
                                mrw_rest_distance(finder->scene, hand, first) <
                                    mrw_rest_distance(finder->scene, first, path.nodes[1]);
    for (int i = has_metacarpal; i < path.count; i++)
        if (finder->bones[path.nodes[i]].is_joint &&
            !finder->bones[path.nodes[i]].name.is_auxiliary)
            finger.nodes[finger.count++] = path.nodes[i];
    return finger;
}

// Stores each finger's first joint that is named as that finger. Returns whether there was any.
static bool mrw_find_named_fingers(const mrw_finder *finder, marrow_index hand,
                                   marrow_index firsts[MRW_FINGERS]) {
    static const mrw_body_word words[MRW_FINGERS] = {
        MRW_WORD_THUMB, MRW_WORD_INDEX, MRW_WORD_MIDDLE, MRW_WORD_RING, MRW_WORD_LITTLE};
    bool has_any = false;
    for (marrow_index node = hand + 1; mrw_is_within(finder->scene, node, hand); node++) {
        for (int finger = 0; finger < MRW_FINGERS; finger++) {
            if (firsts[finger] == MARROW_NONE && finder->bones[node].is_joint &&
                mrw_is_named(finder, node, words[finger])) {
                firsts[finger] = node;
                has_any = has_any || finger > 0;
            }
        }
    }
    return has_any;
}

// Takes the branches of the palm that have two joints or are called fingers. The thumb is nearest
// to the wrist, and the others follow by their distance from it. A lone branch is no thumb.
static void mrw_find_fingers_by_shape(const mrw_finder *finder, marrow_index hand,
                                      marrow_index firsts[MRW_FINGERS]) {
    const marrow_scene *scene = finder->scene;
    marrow_index palm = hand;
    while (finder->bones[palm].branches == 1 &&
           finder->bones[finder->bones[palm].next].branches > 1)
        palm = finder->bones[palm].next;
    const bool has_thumb = firsts[0] != MARROW_NONE || finder->bones[palm].branches > 1;
    for (int finger = firsts[0] == MARROW_NONE && has_thumb ? 0 : 1; finger < MRW_FINGERS;
         finger++) {
        marrow_index origin = finger == 0 || !has_thumb ? hand : firsts[0];
        if (origin != hand && origin != MARROW_NONE && finder->bones[origin].next != MARROW_NONE)
            origin = finder->bones[origin].next;
        float nearest = FLT_MAX;
        for (size_t i = 0; i < scene->nodes[palm].child_count && origin != MARROW_NONE; i++) {
            const marrow_index child = scene->nodes[palm].children[i];
            const mrw_chain joints = mrw_follow_finger(finder, hand, child, false);
            const mrw_body_word word = finder->bones[child].name.word;
            bool is_free = word == MRW_WORD_FINGER ? joints.count > 0
                                                   : joints.count > 1 && word != MRW_WORD_HAND;
            for (int taken = 0; taken < finger; taken++)
                is_free = is_free && !mrw_is_within(scene, firsts[taken], child);
            if (is_free && mrw_rest_distance(scene, origin, joints.nodes[0]) < nearest) {
                nearest = mrw_rest_distance(scene, origin, joints.nodes[0]);
                firsts[finger] = child;
            }
        }
    }
}

void mrw_assign_fingers(mrw_finder *finder, int side) {
    const marrow_index hand = finder->humanoid->nodes[mrw_sided(MRW_HAND, side)];
    if (hand == MARROW_NONE)
        return;
    marrow_index firsts[MRW_FINGERS];
    memset(firsts, 0xFF, sizeof firsts);
    if (!mrw_find_named_fingers(finder, hand, firsts))
        mrw_find_fingers_by_shape(finder, hand, firsts);
    for (int finger = 0; finger < MRW_FINGERS; finger++) {
        if (firsts[finger] == MARROW_NONE)
            continue;
        const mrw_chain joints = mrw_follow_finger(finder, hand, firsts[finger], finger == 0);
        for (int i = 0; i < joints.count && i < MRW_FINGER_JOINTS; i++)
            mrw_assign_part(finder->humanoid, mrw_finger_part(finger, side) + i, joints.nodes[i]);
    }
}
