// The list of a retargeter's driven joints, and how their motions become local transforms.
#include "anim/clip/clips.h"
#include "anim/retarget/retargeter.h"
#include "base/memory/arena.h"

static marrow_quat mrw_neutral_rotation(const mrw_figure *figure, marrow_index node) {
    return mrw_quat_mul(figure->to_neutral[node], figure->rest[node]);
}

mrw_motion_source mrw_plan_source(const mrw_planner *planner, marrow_index node) {
    mrw_motion_source source = {node, mrw_quat_identity()};
    if (node != MARROW_NONE)
        source.neutral =
            mrw_quat_mul(planner->result->rotation, mrw_neutral_rotation(&planner->source, node));
    return source;
}

marrow_index mrw_find_carrier(const mrw_planner *planner, marrow_index node) {
    const marrow_node *nodes = planner->target.scene->nodes;
    for (node = nodes[node].parent; node != MARROW_NONE; node = nodes[node].parent)
        if (planner->joint_of[node] != MARROW_NONE)
            return planner->joint_of[node];
    return MARROW_NONE;
}

mrw_driven_joint *mrw_drive_node(mrw_planner *planner, marrow_index node, marrow_index source,
                                 marrow_index holder) {
    // The walks to a holder or a carrier pass no more nodes than come before this one.
    if (!mrw_work(planner->context, 10 * (uint64_t)node))
        return NULL;
    if (planner->joint_of[node] == MARROW_NONE) {
        mrw_driven_joint added = MRW_ZERO;
        added.node = node;
        added.holder = holder;
        added.offset = holder == MARROW_NONE
                           ? mrw_rest_position(planner->target.scene, node)
                           : mrw_neutral_offset(&planner->target,
                                                planner->joints.items[holder].node, node, false);
        planner->joint_of[node] = (marrow_index)planner->joints.count;
        if (!MRW_APPEND(planner->context, &planner->joints, added))
            return NULL;
    }
    mrw_driven_joint *joint = &planner->joints.items[planner->joint_of[node]];
    joint->sources[0] = joint->sources[1] = mrw_plan_source(planner, source);
    joint->blend = 0;
    joint->alignment = mrw_quat_identity();
    joint->aim = joint->twist_of = MARROW_NONE;
    return joint;
}

// The neutral world rotation of a node, with the half turn that its negative scales stand for.
static marrow_quat mrw_neutral_with_mirror(const mrw_figure *figure, marrow_index node) {
    const marrow_transform *rest = &figure->scene->nodes[node].transform;
    return mrw_quat_mul(
        mrw_quat_delta(mrw_neutral_rotation(figure, node), mrw_unmirrored_rotation(rest)),
        rest->rotation);
}

// Nodes below a driven joint are in the neutral pose, and all others at rest.
static void mrw_plan_local_transform(const mrw_planner *planner, mrw_driven_joint *joint) {
    const mrw_figure *target = &planner->target;
    const marrow_index parent = target->scene->nodes[joint->node].parent;
    joint->carrier = mrw_find_carrier(planner, joint->node);
    joint->after = mrw_neutral_with_mirror(target, joint->node);
    joint->before = mrw_quat_identity();
    marrow_mat4 space =
        parent == MARROW_NONE ? mrw_mat4_identity() : target->scene->nodes[parent].world;
    if (joint->carrier != MARROW_NONE) {
        const marrow_index carrier = planner->joints.items[joint->carrier].node;
        const marrow_transform neutral = {mrw_neutral_offset(target, carrier, parent, false),
                                          target->to_neutral[parent],
                                          {1, 1, 1}};
        const marrow_mat4 placement = mrw_mat4_from_transform(&neutral);
        mrw_vec3_store(mrw_vec3(0, 0, 0), space.m + 12);
        space = mrw_mat4_mul(&placement, &space);
        joint->before = mrw_quat_conjugate(mrw_neutral_rotation(target, parent));
    } else if (parent != MARROW_NONE) {
        joint->before = mrw_quat_conjugate(target->rest[parent]);
    }
    mrw_mat4_invert(&space, &joint->to_parent);
}

static bool mrw_list_held_nodes(mrw_planner *planner) {
    const mrw_figure *target = &planner->target;
    const marrow_node *nodes = target->scene->nodes;
    MRW_ARRAY(mrw_held_node) held = MRW_ZERO;
    size_t driven_end = 0; // of the subtrees of the driven joints so far
    for (marrow_index node = 0; node < target->scene->node_count; node++) {
        if (planner->joint_of[node] != MARROW_NONE) {
            driven_end = MRW_MAX(driven_end, node + nodes[node].descendant_count + 1);
        } else if (node < driven_end) {
            const marrow_quat above = mrw_neutral_rotation(target, nodes[node].parent);
            const mrw_held_node entry = {
                node, mrw_quat_normalize(mrw_quat_mul(mrw_quat_conjugate(above),
                                                      mrw_neutral_with_mirror(target, node)))};
            if (mrw_quat_angle(entry.rotation, nodes[node].transform.rotation) > MRW_STILL)
                MRW_CHECK(MRW_APPEND(planner->context, &held, entry));
        }
    }
    planner->result->held_count = held.count;
    planner->result->held_nodes = (mrw_held_node *)mrw_adopt(
        planner->context, MARROW_LIFETIME_SCENE, held.items, held.count, sizeof *held.items);
    return planner->result->held_nodes != NULL;
}

bool mrw_finish_joints(mrw_planner *planner) {
    for (size_t i = 0; i < planner->joints.count; i++)
        mrw_plan_local_transform(planner, &planner->joints.items[i]);
    mrw_retargeter *result = planner->result;
    result->api.root = planner->joints.items[0].node;
    result->joint_count = planner->joints.count;
    result->joints = (mrw_driven_joint *)mrw_adopt(planner->context, MARROW_LIFETIME_SCENE,
                                                   planner->joints.items, planner->joints.count,
                                                   sizeof *result->joints);
    return result->joints && mrw_list_held_nodes(planner);
}
