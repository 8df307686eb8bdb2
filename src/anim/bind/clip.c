// Carrying a clip across a binding: key by key where that is exact, else by resampling.
#include "anim/bind/binding.h"
#include "anim/clip/clips.h"
#include "anim/pose/sample.h"
#include "base/decompose.h"
#include "base/diagnostics.h"

typedef struct mrw_carrier {
    mrw_clip_maker *maker;
    const mrw_binding *binding;
    bool *is_swayed; // for each source node: the clip moves an unlinked node just above it
    mrw_floats times;
} mrw_carrier;

static const mrw_link *mrw_link_from(const mrw_binding *binding, marrow_index source) {
    const marrow_index target = binding->shown.target_nodes[source];
    const bool is_linked = target != MARROW_NONE && binding->links[target].source != MARROW_NONE;
    return is_linked ? &binding->links[target] : NULL;
}

static bool mrw_find_swayed(mrw_carrier *carrier) {
    const marrow_scene *scene = carrier->maker->scene;
    bool *is_swayed = MRW_ALLOC_ZEROED(&carrier->maker->context, bool, scene->node_count);
    MRW_CHECK(is_swayed);
    for (marrow_index i = 0; i < scene->node_count; i++) {
        const marrow_node *node = &scene->nodes[i];
        if (node->child_count == 0 || mrw_link_from(carrier->binding, i))
            continue;
        for (size_t k = 0; k < 3; k++) {
            const marrow_channel *track = carrier->maker->tracks[3 * (size_t)i + k];
            MRW_CHECK(mrw_work(&carrier->maker->context, track ? track->key_count : 0));
        }
        if (is_swayed[i] || mrw_node_stray(carrier->maker, i, node->transform) > MRW_STILL)
            for (size_t k = 0; k < node->child_count; k++)
                is_swayed[node->children[k]] = true;
    }
    carrier->is_swayed = is_swayed;
    return true;
}

// Everything between the two local spaces as one transform, cleared of rounding so that files that
// do not differ give exact copies. False unless it keeps shapes.
static bool mrw_fold_link(const mrw_link *link, marrow_transform *before) {
    const marrow_mat4 matrix = mrw_mat4_mul(&link->outer, &link->inner);
    const float shear = mrw_decompose(&matrix, before);
    const marrow_vec3 scale = before->scale;
    if (shear > MRW_SHEAR_TOLERANCE || scale.x <= 0 ||
        fabsf(scale.y - scale.x) + fabsf(scale.z - scale.x) > MRW_STILL * scale.x)
        return false;
    if (fabsf(scale.x - 1) < 1e-5F)
        before->scale = mrw_vec3(1, 1, 1);
    if (mrw_quat_angle(before->rotation, mrw_quat_identity()) < 1e-5F)
        before->rotation = mrw_quat_identity();
    if (mrw_vec3_length(before->translation) <
        1e-5F * mrw_vec3_length(mrw_mat4_column(&link->outer, 3)))
        before->translation = mrw_vec3(0, 0, 0);
    return true;
}

// Each axis takes the scale of those that it turns into: exact unless that would need a shear.
static marrow_vec3 mrw_carry_scale(const mrw_link *link, marrow_vec3 scale, float size) {
    const marrow_mat4 turn = mrw_bind_matrix(link->turn, 1);
    float carried[3];
    for (size_t i = 0; i < 3; i++) {
        const marrow_vec3 axis = mrw_mat4_column(&turn, i);
        carried[i] = mrw_vec3_dot(mrw_vec3_mul(axis, axis), scale) * size * link->size;
    }
    return mrw_vec3_load(carried);
}

// before * key * C is linear in each property, so it holds for tangents and between keys too.
static bool mrw_carry_keys(mrw_clip_maker *maker, const marrow_channel *source, marrow_index node,
                           const mrw_link *link, const marrow_transform *before) {
    marrow_channel shape = *source;
    shape.node = node;
    float *value = mrw_clip_copy(maker, &shape);
    MRW_CHECK(value);
    const marrow_mat4 matrix = mrw_mat4_from_transform(before);
    for (size_t i = 0; i < mrw_item_count(source); i++, value += source->components) {
        if (source->property == MARROW_PROPERTY_ROTATION) {
            const marrow_quat turned = mrw_quat_mul(before->rotation, mrw_quat_load(value));
            mrw_quat_store(mrw_quat_mul(turned, link->turn), value);
        } else if (source->property == MARROW_PROPERTY_SCALE) {
            mrw_vec3_store(mrw_carry_scale(link, mrw_vec3_load(value), before->scale.x), value);
        } else if (mrw_is_tangent(source, i)) {
            mrw_vec3_store(mrw_mat4_direction(&matrix, mrw_vec3_load(value)), value);
        } else {
            mrw_vec3_store(mrw_mat4_point(&matrix, mrw_vec3_load(value)), value);
        }
    }
    return true;
}

// The source's nodes from `node` up to `end`, without that, as one matrix.
static marrow_mat4 mrw_path_at(const mrw_clip_maker *maker, marrow_index node, marrow_index end,
                               float time) {
    marrow_mat4 path = mrw_mat4_identity();
    for (; node != end; node = maker->scene->nodes[node].parent) {
        const marrow_transform local = mrw_local_at(maker, node, time);
        const marrow_mat4 matrix = mrw_mat4_from_transform(&local);
        path = mrw_mat4_mul(&matrix, &path);
    }
    return path;
}

// Collects the key times along such a path, and adds its nodes to `length`.
static bool mrw_collect_path(mrw_carrier *carrier, marrow_index node, marrow_index end,
                             uint64_t *length, bool *has_keys) {
    mrw_clip_maker *maker = carrier->maker;
    for (; node != end; node = maker->scene->nodes[node].parent, ++*length) {
        MRW_CHECK(mrw_work(&maker->context, 10));
        for (size_t i = 0; i < 3; i++) {
            const marrow_channel *track = maker->tracks[3 * (size_t)node + i];
            MRW_CHECK(!track || mrw_collect_times(maker, track, &carrier->times));
            *has_keys = *has_keys || track;
        }
    }
    return true;
}

// The nearest source node at or above both ends of a link, or MARROW_NONE.
static marrow_index mrw_find_fork(const marrow_scene *scene, const mrw_link *link) {
    marrow_index fork = link->source_parent;
    while (fork != MARROW_NONE &&
           (fork > link->source || link->source - fork > scene->nodes[fork].descendant_count))
        fork = scene->nodes[fork].parent;
    return fork;
}

static marrow_transform mrw_link_at(const mrw_clip_maker *maker, const mrw_link *link,
                                    marrow_index fork, float time) {
    const marrow_mat4 up = mrw_path_at(maker, link->source_parent, fork, time);
    const marrow_mat4 down = mrw_path_at(maker, link->source, fork, time);
    const marrow_mat4 change = mrw_bind_matrix(link->turn, link->size);
    marrow_mat4 matrix;
    mrw_mat4_invert(&up, &matrix);
    matrix = mrw_mat4_mul(&link->outer, &matrix);
    matrix = mrw_mat4_mul(&matrix, &down);
    matrix = mrw_mat4_mul(&matrix, &change);
    marrow_transform local;
    mrw_decompose(&matrix, &local);
    return local;
}

// A mirror can be any one negative scale, or three. Gives `local` the signs of `like`, where a half
// turn makes up for it, so that frames blend with each other and with the target's own clips.
static void mrw_match_mirror(marrow_vec3 like, marrow_transform *local) {
    const marrow_vec3 signs = mrw_vec3((like.x < 0) != (local->scale.x < 0) ? -1.0F : 1.0F,
                                       (like.y < 0) != (local->scale.y < 0) ? -1.0F : 1.0F,
                                       (like.z < 0) != (local->scale.z < 0) ? -1.0F : 1.0F);
    if (signs.x + signs.y + signs.z != -1)
        return;
    const marrow_quat half_turn =
        mrw_quat((signs.x + 1) / 2, (signs.y + 1) / 2, (signs.z + 1) / 2, 0);
    local->scale = mrw_vec3_mul(local->scale, signs);
    local->rotation = mrw_quat_mul(local->rotation, half_turn);
}

static bool mrw_resample_link(mrw_carrier *carrier, marrow_index node, const mrw_link *link) {
    mrw_clip_maker *maker = carrier->maker;
    const marrow_index fork = mrw_find_fork(maker->scene, link);
    uint64_t length = 0;
    bool has_keys = false;
    MRW_CHECK(mrw_collect_path(carrier, link->source, fork, &length, &has_keys));
    MRW_CHECK(mrw_collect_path(carrier, link->source_parent, fork, &length, &has_keys));
    if (!has_keys)
        return true;
    size_t count = 0;
    const float *times = mrw_make_dense_times(maker, &carrier->times, &count);
    MRW_CHECK(times && mrw_work(&maker->context, 30 * (length + 4) * count));

    float *values[3];
    for (int property = 0; property < 3; property++) {
        const marrow_channel shape =
            mrw_linear_channel(node, (marrow_property)property, times, count);
        values[property] = mrw_clip_add(maker, &shape);
        MRW_CHECK(values[property]);
    }
    const marrow_transform *rest = &carrier->binding->shown.target->nodes[node].transform;
    for (size_t i = 0; i < count; i++) {
        marrow_transform local = mrw_link_at(maker, link, fork, times[i]);
        mrw_match_mirror(rest->scale, &local);
        mrw_vec3_store(local.translation, values[MARROW_PROPERTY_TRANSLATION] + 3 * i);
        mrw_quat_store(local.rotation, values[MARROW_PROPERTY_ROTATION] + 4 * i);
        mrw_vec3_store(local.scale, values[MARROW_PROPERTY_SCALE] + 3 * i);
    }
    mrw_align_rotations(rest->rotation, values[MARROW_PROPERTY_ROTATION], count);
    return true;
}

// Whether the two files spell a node's mirror, if it has one, with the same negative scales.
static bool mrw_mirrors_alike(const mrw_binding *binding, marrow_index node) {
    const mrw_link *link = &binding->links[node];
    const marrow_vec3 source = binding->shown.source->nodes[link->source].transform.scale;
    const marrow_vec3 product = mrw_vec3_mul(mrw_carry_scale(link, source, 1),
                                             binding->shown.target->nodes[node].transform.scale);
    return product.x >= 0 && product.y >= 0 && product.z >= 0;
}

static bool mrw_carry_node(mrw_carrier *carrier, marrow_index node) {
    const mrw_link *link = &carrier->binding->links[node];
    marrow_transform before;
    if (!link->is_regular || carrier->is_swayed[link->source] || !mrw_fold_link(link, &before) ||
        !mrw_mirrors_alike(carrier->binding, node))
        return mrw_resample_link(carrier, node, link);
    for (size_t i = 0; i < 3; i++) {
        const marrow_channel *track = carrier->maker->tracks[3 * (size_t)link->source + i];
        MRW_CHECK(!track || mrw_carry_keys(carrier->maker, track, node, link, &before));
    }
    return true;
}

// A node above the rig keeps the channels that hold it where both files have it at rest.
static bool mrw_carry_stage(mrw_carrier *carrier, marrow_index node, marrow_index source) {
    mrw_clip_maker *maker = carrier->maker;
    for (size_t i = 0; i < 3; i++) {
        const marrow_channel *track = maker->tracks[3 * (size_t)source + i];
        if (!track || mrw_channel_stray(track, maker->scene->nodes[source].transform) > MRW_STILL ||
            mrw_channel_stray(track, carrier->binding->shown.target->nodes[node].transform) >
                MRW_STILL)
            continue;
        marrow_channel shape = *track;
        shape.node = node;
        MRW_CHECK(mrw_clip_copy(maker, &shape));
    }
    return true;
}

// Makes a channel of each run of weights that is still a run in the target.
static bool mrw_carry_weights(mrw_carrier *carrier, const marrow_channel *source) {
    const mrw_binding *binding = carrier->binding;
    const marrow_index *places = binding->weights +
                                 binding->shown.source->nodes[source->node].first_weight +
                                 source->first_weight;
    for (uint32_t first = 0, end = 1; first < source->components; first = end++) {
        if (places[first] == MARROW_NONE)
            continue;
        while (end < source->components && places[end] == places[end - 1] + 1)
            end++;
        marrow_channel shape = *source;
        shape.node = binding->shown.target_nodes[source->node];
        shape.first_weight = places[first] - binding->shown.target->nodes[shape.node].first_weight;
        shape.components = end - first;
        float *values = mrw_clip_add_like(carrier->maker, &shape);
        MRW_CHECK(values);
        for (size_t i = 0; i < mrw_item_count(source); i++)
            memcpy(values + i * shape.components, source->values + i * source->components + first,
                   shape.components * sizeof *values);
    }
    return true;
}

static bool mrw_carry_clip(mrw_clip_maker *maker, const mrw_binding *binding) {
    const marrow_clip *clip = maker->clip;
    mrw_carrier carrier = MRW_ZERO;
    carrier.maker = maker;
    carrier.binding = binding;
    MRW_CHECK(mrw_find_swayed(&carrier));
    for (marrow_index node = 0; node < binding->shown.target->node_count; node++) {
        const marrow_index source = binding->shown.source_nodes[node];
        if (binding->links[node].source != MARROW_NONE)
            MRW_CHECK(mrw_carry_node(&carrier, node));
        else if (source != MARROW_NONE)
            MRW_CHECK(mrw_carry_stage(&carrier, node, source));
    }
    for (size_t i = 0; i < clip->channel_count; i++)
        if (clip->channels[i].property == MARROW_PROPERTY_WEIGHTS)
            MRW_CHECK(mrw_carry_weights(&carrier, &clip->channels[i]));
    if (maker->channels.count == 0 && clip->node_count > 0)
        return MRW_FAIL(&maker->context, MARROW_ERROR_WRONG_RIG,
                        "nothing that clip \"%.*s\" moves has a match, such as node \"%.*s\"",
                        MRW_SHOW(mrw_str_of(clip->name)),
                        MRW_SHOW(mrw_str_of(maker->scene->nodes[clip->nodes[0]].name)));
    return true;
}

marrow_clip *marrow_bind_clip(const marrow_binding *binding, const marrow_clip *clip,
                              const marrow_allocator *allocator, marrow_error *error) {
    mrw_clip_maker maker;
    if (mrw_clip_begin(&maker, binding ? binding->source : NULL, clip, allocator) && binding)
        mrw_carry_clip(&maker, (const mrw_binding *)binding);
    return mrw_clip_finish(&maker, binding ? binding->target : NULL, error);
}
