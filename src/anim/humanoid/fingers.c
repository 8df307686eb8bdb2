// Finding the fingers of a hand.
#include "anim/humanoid/finder.h"

// A branch with a bone this many times as long as the palm is a prop, such as a bow.
#define MRW_PROP_RATIO 1.4F
// A thumb starts within this fraction of any other finger's distance from the wrist.
#define MRW_THUMB_NEARNESS 0.9F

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

// A branch of the palm that may be a finger.
typedef struct mrw_digit {
    marrow_index first, knuckle; // which differ if it has a metacarpal
    float depth;                 // the sum of their distances from the wrist
} mrw_digit;

typedef struct mrw_digits {
    mrw_digit items[2 * MRW_FINGERS];
    size_t count;
} mrw_digits;

// Whether fingers fork from this joint, as from a metacarpal that also holds the thumb.
static bool mrw_is_in_palm(const mrw_finder *finder, marrow_index node) {
    const marrow_node *joint = &finder->scene->nodes[node];
    size_t chains = 0;
    for (size_t i = 0; i < joint->child_count; i++)
        chains += finder->bones[joint->children[i]].reach > 0 ||
                  mrw_is_named(finder, joint->children[i], MRW_WORD_FINGER);
    return chains > 1;
}

// The branches of the palm that have two joints or are called fingers, without props and `thumb`.
static mrw_digits mrw_list_digits(const mrw_finder *finder, marrow_index hand, marrow_index thumb) {
    const marrow_scene *scene = finder->scene;
    mrw_digits all = MRW_ZERO, digits = MRW_ZERO;
    float palm = 0;
    for (marrow_index node = hand + 1;
         mrw_is_within(scene, node, hand) && all.count < MRW_COUNT_OF(all.items); node++) {
        const mrw_bone *bone = &finder->bones[node];
        if (node != thumb && (mrw_is_in_palm(finder, node) ||
                              (bone->branches == 1 && mrw_is_in_palm(finder, bone->next))))
            continue;
        const mrw_chain joints = mrw_follow_finger(finder, hand, node, false);
        const bool is_digit = bone->name.word == MRW_WORD_FINGER
                                  ? joints.count > 0
                                  : joints.count > 1 && bone->name.word != MRW_WORD_HAND;
        if (is_digit && !mrw_is_within(scene, thumb, node)) {
            const mrw_digit digit = {node, joints.nodes[0],
                                     mrw_rest_distance(scene, hand, node) +
                                         mrw_rest_distance(scene, hand, joints.nodes[0])};
            all.items[all.count++] = digit;
            palm = fmaxf(palm, mrw_rest_distance(scene, hand, digit.knuckle));
        }
        node += (marrow_index)scene->nodes[node].descendant_count;
    }
    for (size_t i = 0; i < all.count; i++) {
        const marrow_index knuckle = all.items[i].knuckle, next = finder->bones[knuckle].next;
        if (!mrw_is_nameless(finder, knuckle) || next == MARROW_NONE ||
            mrw_rest_distance(scene, knuckle, next) < MRW_PROP_RATIO * palm)
            digits.items[digits.count++] = all.items[i];
    }
    return digits;
}

// Removes the digit whose knuckle is nearest to `origin`, and returns its first joint.
static marrow_index mrw_take_nearest_digit(const marrow_scene *scene, mrw_digits *digits,
                                           marrow_index origin) {
    mrw_digit *nearest = digits->items;
    for (size_t i = 1; i < digits->count; i++)
        if (mrw_rest_distance(scene, origin, digits->items[i].knuckle) <
            mrw_rest_distance(scene, origin, nearest->knuckle))
            nearest = &digits->items[i];
    const marrow_index first = nearest->first;
    *nearest = digits->items[--digits->count];
    return first;
}

static marrow_index mrw_farthest_knuckle(const marrow_scene *scene, const mrw_digits *digits,
                                         marrow_index origin) {
    marrow_index farthest = origin;
    for (size_t i = 0; i < digits->count; i++)
        if (mrw_rest_distance(scene, origin, digits->items[i].knuckle) >=
            mrw_rest_distance(scene, origin, farthest))
            farthest = digits->items[i].knuckle;
    return farthest;
}

// The digit that starts nearest to the wrist; NULL unless it leads all others by this ratio.
static const mrw_digit *mrw_find_thumb(const mrw_digits *digits, float ratio) {
    const mrw_digit *thumb = digits->items;
    float rival = FLT_MAX;
    for (size_t i = 1; i < digits->count; i++) {
        rival = fminf(rival, fmaxf(digits->items[i].depth, thumb->depth));
        thumb = digits->items[i].depth < thumb->depth ? &digits->items[i] : thumb;
    }
    return thumb->depth <= ratio * rival ? thumb : NULL;
}

// The thumb is nearest to the wrist, and the index finger is the end of the row of knuckles that is
// nearer to the thumb. Returns false unless names or a full hand bear that out.
static bool mrw_find_fingers_by_shape(const mrw_finder *finder, marrow_index hand,
                                      marrow_index firsts[MRW_FINGERS]) {
    const marrow_scene *scene = finder->scene;
    mrw_digits digits = mrw_list_digits(finder, hand, firsts[0]);
    if (digits.count == 0)
        return true;
    const bool is_named = !mrw_is_nameless(finder, digits.items[0].knuckle);
    if (firsts[0] == MARROW_NONE && digits.count == 1) {
        // A lone branch is no thumb. Without a name it may be a mitten or a socket, and is left
        // out.
        firsts[1] = is_named ? digits.items[0].first : MARROW_NONE;
        return true;
    }
    if (firsts[0] == MARROW_NONE) {
        const mrw_digit *thumb = mrw_find_thumb(&digits, is_named ? 1 : MRW_THUMB_NEARNESS);
        if (!thumb)
            return false;
        firsts[0] = mrw_take_nearest_digit(scene, &digits, thumb->knuckle);
    }
    const bool is_clear = is_named || digits.count == MRW_FINGERS - 1;
    const marrow_index end = mrw_farthest_knuckle(scene, &digits, digits.items[0].knuckle);
    const marrow_index other_end = mrw_farthest_knuckle(scene, &digits, end);
    const marrow_index base = mrw_follow_finger(finder, hand, firsts[0], true).nodes[0];
    const marrow_index index =
        mrw_rest_distance(scene, base, end) < mrw_rest_distance(scene, base, other_end) ? end
                                                                                        : other_end;
    for (int finger = 1; finger < MRW_FINGERS && digits.count > 0; finger++)
        firsts[finger] = mrw_take_nearest_digit(scene, &digits, index);
    return is_clear;
}

bool mrw_assign_fingers(mrw_finder *finder, int side) {
    const marrow_index hand = finder->humanoid->nodes[mrw_sided(MRW_HAND, side)];
    if (hand == MARROW_NONE)
        return true;
    marrow_index firsts[MRW_FINGERS];
    memset(firsts, 0xFF, sizeof firsts);
    const bool is_clear = mrw_find_named_fingers(finder, hand, firsts) ||
                          mrw_find_fingers_by_shape(finder, hand, firsts);
    for (int finger = 0; finger < MRW_FINGERS; finger++) {
        if (firsts[finger] == MARROW_NONE)
            continue;
        const mrw_chain joints = mrw_follow_finger(finder, hand, firsts[finger], finger == 0);
        for (int i = 0; i < joints.count && i < MRW_FINGER_JOINTS; i++)
            mrw_assign_part(finder->humanoid, mrw_finger_part(finger, side) + i, joints.nodes[i]);
    }
    return is_clear;
}
