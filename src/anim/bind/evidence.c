// Binding: chooses the nodes to link, and gathers what each file tells about them.
#include "anim/bind/binding.h"
#include "anim/clip/clips.h"

// A joint rests at its bind pose if their rotations differ by less than this, in radians.
#define MRW_BIND_POSE_ANGLE 0.01F
// An offset outside this range of lengths has no direction that a float can be trusted with.
#define MRW_BIND_MIN_OFFSET 1e-5F
#define MRW_BIND_MAX_OFFSET 1e15F

static bool mrw_measure_deviations(mrw_binder *binder) {
    const marrow_scene *scene = binder->source;
    for (size_t c = 0; c < scene->clip_count; c++) {
        for (size_t i = 0; i < scene->clips[c].channel_count; i++) {
            const marrow_channel *channel = &scene->clips[c].channels[i];
            if (channel->property > MARROW_PROPERTY_SCALE)
                continue;
            float *farthest = &binder->source_evidence[channel->node].deviations[channel->property];
            if (*farthest > MRW_BIND_STEADY)
                continue;
            MRW_CHECK(mrw_work(binder->context, channel->key_count));
            const marrow_transform rest = scene->nodes[channel->node].transform;
            *farthest = fmaxf(*farthest, mrw_channel_deviation(channel, rest));
        }
    }
    return true;
}

static bool mrw_ever_moves(const mrw_evidence *node) {
    return node->deviations[0] > MRW_STILL || node->deviations[1] > MRW_STILL ||
           node->deviations[2] > MRW_STILL;
}

// Every matched node is linked, except unanimated ones above the rig, such as "Armature". Each
// exporter puts its own unit and up axis there, and the placement replaces them all.
static void mrw_choose_links(mrw_binder *binder) {
    const marrow_node *nodes = binder->source->nodes;
    mrw_evidence *evidence = binder->source_evidence;
    const marrow_index *matches = binder->binding->api.target_nodes;
    for (marrow_index i = 0; i < binder->source->node_count; i++) {
        const marrow_index above = nodes[i].parent;
        evidence[i].parent =
            above == MARROW_NONE || evidence[above].is_linked ? above : evidence[above].parent;
        if (matches[i] == MARROW_NONE)
            continue;
        const bool is_joint = nodes[i].is_joint || binder->target->nodes[matches[i]].is_joint;
        evidence[i].is_linked = is_joint || evidence[i].parent != MARROW_NONE ||
                                nodes[i].child_count == 0 || mrw_ever_moves(&evidence[i]);
        binder->target_evidence[matches[i]].is_linked = evidence[i].is_linked;
        binder->pairs[matches[i]].is_joint = is_joint;
    }
}

static void mrw_read_rest_pose(const marrow_scene *scene, mrw_evidence *evidence) {
    for (size_t i = 0; i < scene->node_count; i++) {
        const marrow_index above = scene->nodes[i].parent;
        mrw_evidence *node = &evidence[i];
        node->parent = above;
        node->between = mrw_mat4_identity();
        node->reference = scene->nodes[i].transform;
        if (above == MARROW_NONE || evidence[above].is_linked)
            continue;
        node->parent = evidence[above].parent;
        node->between = marrow_compose(&evidence[above].between, &scene->nodes[above].transform);
        const marrow_mat4 whole = marrow_compose(&node->between, &scene->nodes[i].transform);
        mrw_decompose(&whole, &node->reference);
        // An animated node in between may change any property of this one, by any amount.
        if (mrw_ever_moves(&evidence[above]))
            node->deviations[0] = node->deviations[1] = node->deviations[2] = 1;
    }
}

// Inverse binds are relative to their mesh, whose space is unknown, so only the transform from one
// joint of a skin to another tells the bind pose. `slots` is scratch, MARROW_NONE for each node.
static void mrw_read_bind_pose(const marrow_scene *scene, const marrow_skin *skin,
                               marrow_index *slots, mrw_evidence *evidence) {
    for (marrow_index i = 0; i < skin->joint_count; i++)
        slots[skin->joints[i]] = i;
    for (size_t i = 0; i < skin->joint_count; i++) {
        mrw_evidence *node = &evidence[skin->joints[i]];
        marrow_mat4 bind;
        if (!node->is_linked || node->has_bind_pose ||
            !mrw_mat4_invert(&skin->inverse_binds[i], &bind))
            continue;
        node->is_at_bind_pose =
            mrw_quat_angle(mrw_bind_rotation_of(&scene->nodes[skin->joints[i]].world),
                           mrw_bind_rotation_of(&bind)) < MRW_BIND_POSE_ANGLE;
        if (node->parent == MARROW_NONE || slots[node->parent] == MARROW_NONE)
            continue;
        const marrow_mat4 step = mrw_mat4_mul(&skin->inverse_binds[slots[node->parent]], &bind);
        mrw_decompose(&step, &node->reference);
        node->has_bind_pose = true;
    }
    for (size_t i = 0; i < skin->joint_count; i++)
        slots[skin->joints[i]] = MARROW_NONE;
}

static bool mrw_read_poses(mrw_context *context, const marrow_scene *scene,
                           mrw_evidence *evidence) {
    marrow_index *slots = mrw_push_none(context, MARROW_LIFETIME_LOAD, scene->node_count);
    MRW_CHECK(slots);
    mrw_read_rest_pose(scene, evidence);
    for (size_t i = 0; i < scene->skin_count; i++)
        mrw_read_bind_pose(scene, &scene->skins[i], slots, evidence);
    return true;
}

static bool mrw_is_offset(marrow_vec3 offset) {
    const float length = mrw_vec3_length(offset);
    return length > MRW_BIND_MIN_OFFSET && length < MRW_BIND_MAX_OFFSET;
}

static void mrw_link_node(mrw_binder *binder, marrow_index node) {
    const marrow_index *sources = binder->binding->api.source_nodes;
    mrw_link *link = &binder->binding->links[node];
    mrw_pair *pair = &binder->pairs[node];
    pair->source = &binder->source_evidence[sources[node]];
    pair->target = &binder->target_evidence[node];
    const marrow_index parent = pair->target->parent;

    link->source = sources[node];
    link->source_parent = parent == MARROW_NONE ? MARROW_NONE : sources[parent];
    link->has_same_parent = link->source_parent == pair->source->parent;
    link->from_source = pair->source->between;
    pair->parent = link->has_same_parent ? parent : MARROW_NONE;
    pair->has_offset = pair->parent != MARROW_NONE &&
                       (pair->source->has_bind_pose ||
                        pair->source->deviations[MARROW_PROPERTY_TRANSLATION] <= MRW_BIND_STEADY) &&
                       mrw_is_offset(pair->source->reference.translation) &&
                       mrw_is_offset(pair->target->reference.translation);
    if (!link->has_same_parent)
        binder->binding->reparented[binder->binding->reparented_count++] = node;
    binder->linked[binder->linked_count++] = node;
}

bool mrw_bind_gather_evidence(mrw_binder *binder) {
    mrw_context *context = binder->context;
    const size_t count = binder->target->node_count;
    binder->source_evidence = MRW_ALLOC_ZEROED(context, mrw_evidence, binder->source->node_count);
    binder->target_evidence = MRW_ALLOC_ZEROED(context, mrw_evidence, count);
    binder->pairs = MRW_ALLOC_ZEROED(context, mrw_pair, count);
    binder->linked = MRW_ALLOC(context, marrow_index, count);
    binder->binding->reparented = MRW_PUSH(context, MARROW_LIFETIME_SCENE, marrow_index, count);
    MRW_CHECK(mrw_ok(context));

    MRW_CHECK(mrw_measure_deviations(binder));
    mrw_choose_links(binder);
    MRW_CHECK(mrw_read_poses(context, binder->source, binder->source_evidence));
    MRW_CHECK(mrw_read_poses(context, binder->target, binder->target_evidence));
    for (marrow_index node = 0; node < count; node++) {
        binder->binding->links[node].source = MARROW_NONE;
        if (binder->target_evidence[node].is_linked)
            mrw_link_node(binder, node);
    }
    return true;
}
