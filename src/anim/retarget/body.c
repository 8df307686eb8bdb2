// Which joints of a source humanoid drive which of a target.
#include "anim/retarget/retargeter.h"

// A twist joint lies this near to the forearm's axis, as a fraction of its length. One that carries
// the hand must lie on it, or its roll would move the wrist.
#define MRW_TWIST_RADIUS 0.15F
#define MRW_TWIST_CARRIER_RADIUS 0.015F

enum {
    MRW_SECTION_CAPACITY = 32 // of a longer back or neck, the lowest joints stay rigid
};

// The joints from the hips to the chest, or from there to the head, both ends included.
typedef struct mrw_section {
    marrow_index nodes[MRW_SECTION_CAPACITY];
    float places[MRW_SECTION_CAPACITY]; // of the middle of each bone, rising from 0 to 1
    int count;
} mrw_section;

static bool mrw_both_have(const mrw_planner *planner, int part) {
    return mrw_has_part(&planner->source, part) && mrw_has_part(&planner->target, part);
}

// The joint on which a part keeps its place: its nearest driven ancestor, if that lies within the
// part that it belongs to. Otherwise it hangs from elsewhere, and that part holds it.
static marrow_index mrw_choose_holder(const mrw_planner *planner, int part, marrow_index node) {
    const marrow_humanoid *humanoid = planner->target.humanoid;
    int parent = mrw_parent_part(humanoid, part);
    while (planner->joint_of[humanoid->nodes[parent]] == MARROW_NONE)
        parent = mrw_parent_part(humanoid, parent);
    const marrow_index owner = parent == MARROW_BODY_HIPS
                                   ? planner->result->body
                                   : planner->joint_of[humanoid->nodes[parent]];
    const marrow_index carrier = mrw_find_carrier(planner, node);
    const mrw_driven_joint *joints = planner->joints.items;
    const bool is_within =
        carrier != MARROW_NONE &&
        mrw_is_within(planner->target.scene, joints[carrier].node, joints[owner].node);
    return is_within ? carrier : owner;
}

// ---- The trunk

// The body is the node that holds both the hips and the back, and moves as the hips do. Where feet
// or hands hang from a node above it, that node takes the travel, so that it moves all of them.
static bool mrw_plan_hips(mrw_planner *planner) {
    const marrow_scene *scene = planner->target.scene;
    const marrow_index *nodes = planner->target.humanoid->nodes;
    const marrow_index hips = nodes[MARROW_BODY_HIPS];
    const marrow_index source = planner->source.humanoid->nodes[MARROW_BODY_HIPS];
    marrow_index body = mrw_common_ancestor(scene, hips, nodes[MARROW_BODY_HEAD]);
    body = body == MARROW_NONE ? hips : body;
    marrow_index root = body;
    for (int part = 0; part < MARROW_BODY_PART_COUNT; part++)
        root = nodes[part] == MARROW_NONE ? root : mrw_common_ancestor(scene, root, nodes[part]);
    if (root != body && root != MARROW_NONE) {
        mrw_driven_joint *joint = mrw_drive_node(planner, root, MARROW_NONE, MARROW_NONE);
        MRW_CHECK(joint);
        joint->alignment = mrw_quat_conjugate(planner->target.to_neutral[root]);
    }
    MRW_CHECK(mrw_drive_node(planner, body, source, MARROW_NONE));
    planner->result->body = planner->joint_of[body];
    return mrw_drive_node(planner, hips, source, planner->result->body) != NULL;
}

static mrw_section mrw_measure_section(const mrw_figure *figure, int first_part, int last_part) {
    const marrow_scene *scene = figure->scene;
    const marrow_index first = figure->humanoid->nodes[first_part];
    marrow_index downwards[MRW_SECTION_CAPACITY];
    int count = 0;
    marrow_index node = figure->humanoid->nodes[last_part];
    do {
        downwards[count++] = node;
        node = scene->nodes[node].parent;
    } while (node != MARROW_NONE && !mrw_is_within(scene, first, node) &&
             count < MRW_SECTION_CAPACITY - 1);

    mrw_section section = {{first}, {0}, 1};
    float length = 0;
    while (count > 0) {
        const int i = section.count++;
        section.nodes[i] = downwards[--count];
        const float bone = mrw_rest_distance(scene, section.nodes[i - 1], section.nodes[i]);
        section.places[i - 1] = i > 1 ? length + bone / 2 : 0;
        length += bone;
    }
    for (int i = 0; i < section.count; i++)
        section.places[i] =
            i + 1 < section.count ? section.places[i] / MRW_MAX(length, FLT_MIN) : 1;
    return section;
}

// Each joint of the target takes the source's motion at the same place along the section.
static bool mrw_plan_section(mrw_planner *planner, int first_part, int last_part) {
    const mrw_section from = mrw_measure_section(&planner->source, first_part, last_part);
    const mrw_section to = mrw_measure_section(&planner->target, first_part, last_part);
    const marrow_index arm = planner->target.humanoid->nodes[MRW_UPPER_ARM];
    int below = 0;
    for (int i = 1; i < to.count; i++) {
        const bool is_last = i + 1 == to.count;
        // A neck that carries the arms stays with the chest, or a nod would move the shoulders.
        if (!is_last && first_part == MARROW_BODY_CHEST &&
            mrw_is_within(planner->target.scene, arm, to.nodes[i]))
            continue;
        while (below + 2 < from.count && (is_last || from.places[below + 1] < to.places[i]))
            below++;
        const marrow_index holder = mrw_choose_holder(planner, first_part + 1, to.nodes[i]);
        mrw_driven_joint *joint = mrw_drive_node(planner, to.nodes[i], from.nodes[below], holder);
        MRW_CHECK(joint);
        const float span = from.places[below + 1] - from.places[below];
        joint->sources[1] = mrw_plan_source(planner, from.nodes[below + 1]);
        joint->blend = span > 0 ? mrw_clamp((to.places[i] - from.places[below]) / span, 0, 1) : 1;
    }
    return true;
}

// ---- Limbs

static marrow_vec3 mrw_source_line(const mrw_planner *planner, int from, int to) {
    return mrw_retarget_vector(planner->result, mrw_neutral_line(&planner->source, from, to));
}

// Drives a part of the target by one of the source, with `inherited` as its alignment. If
// `has_bone`, it is aligned further, and aimed, so that it points to the next part as that does.
static bool mrw_plan_part(mrw_planner *planner, int part, int source_part, bool has_bone,
                          marrow_quat *inherited) {
    const marrow_index *sources = planner->source.humanoid->nodes;
    const marrow_index node = planner->target.humanoid->nodes[part];
    mrw_driven_joint *joint =
        mrw_drive_node(planner, node, sources[source_part], mrw_choose_holder(planner, part, node));
    MRW_CHECK(joint);
    if (has_bone) {
        joint->aim = sources[source_part + 1];
        joint->bone = mrw_neutral_line(&planner->target, part, part + 1);
        const marrow_vec3 source_bone = mrw_source_line(planner, source_part, source_part + 1);
        *inherited = mrw_quat_mul(
            mrw_quat_between(mrw_quat_rotate(*inherited, joint->bone), source_bone), *inherited);
    }
    joint->alignment = *inherited;
    return true;
}

static bool mrw_plan_leg(mrw_planner *planner, int side) {
    const mrw_figure *target = &planner->target;
    const int thigh = mrw_sided(MRW_THIGH, side), foot = thigh + 2, toes = thigh + 3;
    const marrow_index hips = target->humanoid->nodes[MARROW_BODY_HIPS];
    const marrow_index node = target->humanoid->nodes[thigh];
    // A thigh that hangs from the back still keeps its place on the hips.
    const bool is_on_back = mrw_find_carrier(planner, node) != planner->joint_of[hips];
    mrw_driven_joint *joint = mrw_drive_node(planner, node, MARROW_NONE, planner->joint_of[hips]);
    MRW_CHECK(joint);
    if (joint->holder == planner->joint_of[hips])
        joint->offset = mrw_neutral_offset(target, hips, node, is_on_back);

    marrow_quat alignment = mrw_quat_identity();
    MRW_CHECK(mrw_plan_part(planner, thigh, thigh, true, &alignment));
    MRW_CHECK(mrw_plan_part(planner, thigh + 1, thigh + 1, true, &alignment));
    alignment = mrw_quat_identity(); // feet are flat in both neutral poses
    if (mrw_has_part(target, foot))
        MRW_CHECK(mrw_plan_part(planner, foot,
                                mrw_has_part(&planner->source, foot) ? foot : foot - 1, false,
                                &alignment));
    return !mrw_both_have(planner, toes) || mrw_plan_part(planner, toes, toes, false, &alignment);
}

// Lays the target's palm onto the source's, by the knuckles that both have.
static marrow_quat mrw_align_palm(const mrw_planner *planner, int side, marrow_quat forearm) {
    const int hand = mrw_sided(MRW_HAND, side);
    marrow_vec3 from[2] = MRW_ZERO, to[2] = MRW_ZERO;
    int first = 0;
    for (int finger = 1; finger < MRW_FINGERS; finger++) {
        const int knuckle = mrw_finger_part(finger, side);
        if (!mrw_both_have(planner, knuckle))
            continue;
        first = first ? first : knuckle;
        from[0] = mrw_vec3_add(from[0], mrw_neutral_line(&planner->target, hand, knuckle));
        to[0] = mrw_vec3_add(to[0], mrw_source_line(planner, hand, knuckle));
        from[1] = mrw_neutral_line(&planner->target, first, knuckle);
        to[1] = mrw_source_line(planner, first, knuckle);
    }
    // A lone finger may stand for a whole mitten, so its knuckle says little.
    return mrw_vec3_is_zero(from[1]) ? forearm : mrw_align_directions(from, to, forearm);
}

// A finger that the source lacks follows the nearest that it has, but never the thumb.
static bool mrw_plan_finger(mrw_planner *planner, int finger, int side, marrow_quat alignment) {
    const int part = mrw_finger_part(finger, side);
    int source = part;
    for (int step = 1; finger > 0 && step < MRW_FINGERS - 1; step++) {
        if (!mrw_has_part(&planner->source, source) && finger - step > 0)
            source = mrw_finger_part(finger - step, side);
        if (!mrw_has_part(&planner->source, source) && finger + step < MRW_FINGERS)
            source = mrw_finger_part(finger + step, side);
    }
    bool has_joint = mrw_has_part(&planner->target, part) && mrw_has_part(&planner->source, source);
    for (int i = 0; has_joint; i++) {
        has_joint = i + 1 < MRW_FINGER_JOINTS && mrw_has_part(&planner->target, part + i + 1) &&
                    mrw_has_part(&planner->source, source + i + 1);
        MRW_CHECK(mrw_plan_part(planner, part + i, source + i, has_joint, &alignment));
    }
    return true;
}

// Joints along the forearm spread the hand's roll over it, each by how far along it lies.
static bool mrw_plan_twist_joints(mrw_planner *planner, int side) {
    const mrw_figure *target = &planner->target;
    const marrow_scene *scene = target->scene;
    const marrow_index forearm = target->humanoid->nodes[mrw_sided(MRW_FOREARM, side)];
    const marrow_index hand = target->humanoid->nodes[mrw_sided(MRW_HAND, side)];
    const marrow_vec3 bone = mrw_neutral_offset(target, forearm, hand, false);
    const marrow_vec3 axis = mrw_vec3_normalize(bone);
    const float length = mrw_vec3_length(bone);
    for (marrow_index node = forearm + 1; mrw_is_within(scene, node, forearm); node++) {
        if (!scene->nodes[node].is_joint || planner->joint_of[node] != MARROW_NONE ||
            mrw_is_within(scene, node, hand))
            continue;
        MRW_CHECK(mrw_work(planner->context, 10 * (uint64_t)(node - forearm)));
        const marrow_vec3 offset = mrw_neutral_offset(target, forearm, node, false);
        const float along = mrw_vec3_dot(offset, axis);
        const float radius =
            mrw_is_within(scene, hand, node) ? MRW_TWIST_CARRIER_RADIUS : MRW_TWIST_RADIUS;
        if (along <= 0 || along > length ||
            mrw_vec3_length(mrw_vec3_reject(offset, axis)) > radius * length)
            continue;
        mrw_driven_joint *joint =
            mrw_drive_node(planner, node, MARROW_NONE, planner->joint_of[forearm]);
        MRW_CHECK(joint);
        joint->twist_of = planner->joint_of[hand];
        joint->twist_share = along / length;
        joint->bone = axis;
    }
    return true;
}

static bool mrw_plan_arm(mrw_planner *planner, int side) {
    const int shoulder = mrw_sided(MRW_SHOULDER, side), hand = mrw_sided(MRW_HAND, side);
    marrow_quat alignment = mrw_quat_identity();
    MRW_CHECK(!mrw_both_have(planner, shoulder) ||
              mrw_plan_part(planner, shoulder, shoulder, false, &alignment));
    for (int part = shoulder + 1; part < hand; part++)
        MRW_CHECK(mrw_plan_part(planner, part, part, true, &alignment));
    if (!mrw_has_part(&planner->target, hand))
        return true;
    alignment = mrw_align_palm(planner, side, alignment);
    MRW_CHECK(mrw_plan_part(planner, hand, mrw_has_part(&planner->source, hand) ? hand : hand - 1,
                            false, &alignment));
    for (int finger = 0; finger < MRW_FINGERS; finger++)
        MRW_CHECK(mrw_plan_finger(planner, finger, side, alignment));
    return mrw_plan_twist_joints(planner, side);
}

bool mrw_plan_humanoid(mrw_planner *planner) {
    MRW_CHECK(mrw_plan_hips(planner));
    const bool has_chest = mrw_both_have(planner, MARROW_BODY_CHEST);
    MRW_CHECK(!has_chest || mrw_plan_section(planner, MARROW_BODY_HIPS, MARROW_BODY_CHEST));
    MRW_CHECK(mrw_plan_section(planner, has_chest ? MARROW_BODY_CHEST : MARROW_BODY_HIPS,
                               MARROW_BODY_HEAD));
    const marrow_index *nodes = planner->target.humanoid->nodes;
    const mrw_trunk trunk = {
        planner->joint_of[nodes[MARROW_BODY_HIPS]], planner->joint_of[nodes[MARROW_BODY_HEAD]],
        planner->source.humanoid->nodes[MARROW_BODY_HEAD],
        mrw_quat_between(mrw_source_line(planner, MARROW_BODY_HIPS, MARROW_BODY_HEAD),
                         mrw_neutral_line(&planner->target, MARROW_BODY_HIPS, MARROW_BODY_HEAD))};
    planner->result->trunk = trunk;
    planner->result->is_humanoid = true;
    for (int side = 0; side < 2; side++)
        MRW_CHECK(mrw_plan_leg(planner, side) && mrw_plan_arm(planner, side));
    return mrw_plan_legs(planner);
}
