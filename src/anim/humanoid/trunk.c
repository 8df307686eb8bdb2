// Finding the hips, the back, the neck and the head, between limbs that are known.
#include "anim/humanoid/finder.h"

// A last bone that is this many times as long as the one before it spans the skull, so its end is
// only a marker on top of the head.
#define MRW_SKULL_RATIO 1.3F
// A bone that rises by less than this fraction of its length is hair or a snout, and not a neck.
#define MRW_NECK_RISE 0.5F
// A joint that a clip rotates by more than this (5 degrees) is animated, and so no marker.
#define MRW_ANIMATED_ANGLE 0.087
// The joint above the legs' fork is the pelvis if it is nearer to the point between the thighs, by
// this fraction of their distance.
#define MRW_PELVIS_LEAD 0.25F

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
    const marrow_vec3 middle =
        mrw_vec3_lerp(mrw_rest_position(scene, left), mrw_rest_position(scene, right), 0.5F);
    if (above != MARROW_NONE && finder->bones[above].is_joint && mrw_is_nameless(finder, fork) &&
        mrw_vec3_distance(mrw_rest_position(scene, above), middle) <
            mrw_vec3_distance(mrw_rest_position(scene, fork), middle) -
                MRW_PELVIS_LEAD * mrw_rest_distance(scene, left, right))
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

static bool mrw_is_rotated_by_clips(const marrow_scene *scene, marrow_index node) {
    for (size_t clip = 0; clip < scene->clip_count; clip++) {
        for (size_t i = 0; i < scene->clips[clip].channel_count; i++) {
            const marrow_channel *channel = &scene->clips[clip].channels[i];
            if (channel->node != node || channel->property != MARROW_PROPERTY_ROTATION)
                continue;
            const bool is_cubic = channel->interpolation == MARROW_INTERPOLATION_CUBIC;
            const marrow_quat *keys = (const marrow_quat *)channel->values + is_cubic;
            for (size_t key = 1; key < channel->key_count; key++)
                if (mrw_quat_angle(keys[0], keys[is_cubic ? 3 * key : key]) > MRW_ANIMATED_ANGLE)
                    return true;
        }
    }
    return false;
}

// Whether the last joint above the chest only marks the top of the head. A long last bone suggests
// that, and so does a joint at the tip of the toes, unless a clip rotates it. Where these signs
// disagree, `is_clear` becomes false.
static bool mrw_is_crown_marker(const mrw_finder *finder, marrow_index crown, bool *is_clear) {
    const marrow_scene *scene = finder->scene;
    if (finder->bones[crown].branches > 0)
        return false;
    const marrow_index below = scene->nodes[crown].parent, toes = finder->humanoid->nodes[MRW_TOES];
    const bool is_long =
        mrw_rest_distance(scene, below, crown) >
        MRW_SKULL_RATIO * mrw_rest_distance(scene, scene->nodes[below].parent, below);
    const marrow_index tip = toes == MARROW_NONE ? toes : finder->bones[toes].next;
    const bool has_tips = tip != MARROW_NONE && finder->bones[tip].is_joint;
    const bool is_marker = (is_long || has_tips) && !mrw_is_rotated_by_clips(scene, crown);
    *is_clear = *is_clear && (is_marker ? is_long && has_tips : !has_tips);
    return is_marker;
}

// On the way up from the chest, the head is where a face or hair branches off, or else the end.
static marrow_index mrw_find_head_by_shape(const mrw_finder *finder, marrow_index fork) {
    const marrow_scene *scene = finder->scene;
    const marrow_index crown = mrw_find_crown(finder, fork);
    if (crown == MARROW_NONE)
        return MARROW_NONE;
    const marrow_index first = mrw_child_towards(scene, fork, crown);
    const mrw_chain chain = mrw_follow_chain(finder, first, crown);
    const marrow_index *head = chain.nodes;
    // What branches off the first joint may be a collar on the neck, or the face of a neckless
    // head.
    bool is_clear = finder->bones[first].branches < 2;
    for (; *head != crown && finder->bones[*head].branches < (*head == first ? 3U : 2U); head++) {
        const float rise = mrw_rest_height(finder, head[1]) - mrw_rest_height(finder, *head);
        if (*head != first && !mrw_is_at_next(finder, *head) &&
            rise < MRW_NECK_RISE * mrw_rest_distance(scene, *head, head[1])) {
            is_clear = false;
            break;
        }
    }
    // A chain that goes on from its highest joint may be a ponytail on the head, or the head's jaw.
    const marrow_index beyond = finder->bones[crown].next;
    if (*head == crown && head - chain.nodes > 1 && beyond != MARROW_NONE &&
        finder->bones[beyond].is_joint)
        is_clear = false;
    const bool is_marker =
        *head == crown && crown != first && mrw_is_crown_marker(finder, crown, &is_clear);
    if (!is_clear)
        mrw_add_doubt(finder->humanoid, "another joint could also be the head");
    return is_marker ? scene->nodes[crown].parent : *head;
}

// A Biped hangs its arms from the neck, which then lies above the clavicles and holds the head.
static bool mrw_is_neck(const mrw_finder *finder, marrow_index fork, marrow_index head) {
    const marrow_index clavicle = finder->humanoid->nodes[MRW_SHOULDER];
    if (!mrw_is_nameless(finder, fork))
        return mrw_is_named(finder, fork, MRW_WORD_NECK);
    return head != MARROW_NONE && finder->scene->nodes[head].parent == fork &&
           clavicle != MARROW_NONE &&
           mrw_rest_height(finder, clavicle) < mrw_rest_height(finder, fork);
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

    // Arms that fork at or above the hips show no chest.
    marrow_index chest = fork;
    if (fork != MARROW_NONE && mrw_is_neck(finder, fork, head))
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
