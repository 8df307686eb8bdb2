// Transfers a clip across a binding: key by key where that is exact, else by resampling.
#include "anim/bind/binding.h"
#include "anim/clip/clips.h"
#include "anim/pose/sample.h"
#include "base/diagnostics.h"

// A link within this of the identity (as a fraction, or in radians) differs only by rounding.
#define MRW_BIND_IDENTITY 1e-5F

// What the clip does to a node that has no link, and so to the links just below it.
typedef enum mrw_influence {
    MRW_HOLDS_AT_REST,
    MRW_MOVES
} mrw_influence;

typedef struct mrw_transfer {
    mrw_clip_maker *maker;
    const mrw_binding *binding;
    mrw_indices nodes;  // of the target, that may get channels
    mrw_map influences; // from a source node to the mrw_influence of its unlinked ancestors
    mrw_floats times;   // scratch, for the keys of the link being resampled
} mrw_transfer;

static const mrw_link *mrw_link_from(const mrw_binding *binding, marrow_index source) {
    const marrow_index target = binding->api.target_nodes[source];
    const bool is_linked = target != MARROW_NONE && binding->links[target].source != MARROW_NONE;
    return is_linked ? &binding->links[target] : NULL;
}

// Lists the links just below an unlinked source node, and notes its influence on them.
static bool mrw_list_links_below(mrw_transfer *transfer, marrow_index top,
                                 mrw_influence influence) {
    mrw_context *context = &transfer->maker->context;
    const marrow_node *nodes = transfer->maker->scene->nodes;
    for (marrow_index node = top + 1; node - top <= nodes[top].descendant_count; node++) {
        marrow_index *noted = mrw_map_slot(context, &transfer->influences, node, mrw_str_of(""));
        MRW_CHECK(noted);
        const bool is_known = *noted != MARROW_NONE && *noted >= (marrow_index)influence;
        const bool is_linked = mrw_link_from(transfer->binding, node) != NULL;
        *noted = is_known ? *noted : (marrow_index)influence;
        MRW_CHECK(!is_linked ||
                  MRW_APPEND(context, &transfer->nodes, transfer->binding->api.target_nodes[node]));
        if (is_linked || is_known)
            node += (marrow_index)nodes[node].descendant_count;
    }
    return true;
}

// Lists only the nodes that the clip can affect, so that a small clip of a large scene is cheap.
static bool mrw_list_affected_nodes(mrw_transfer *transfer) {
    mrw_clip_maker *maker = transfer->maker;
    mrw_context *context = &maker->context;
    const mrw_binding *binding = transfer->binding;
    for (size_t i = 0; i < maker->animated.count; i++) {
        const mrw_animated_node *animated = &maker->animated.items[i];
        const marrow_node *node = &maker->scene->nodes[animated->node];
        const marrow_index match = binding->api.target_nodes[animated->node];
        MRW_CHECK(match == MARROW_NONE || MRW_APPEND(context, &transfer->nodes, match));
        if (node->child_count == 0 || mrw_link_from(binding, animated->node))
            continue;
        for (size_t k = 0; k < 3; k++)
            MRW_CHECK(mrw_work(context, animated->tracks[k] ? animated->tracks[k]->key_count : 0));
        const bool moves = mrw_node_deviation(maker, animated->node, node->transform) > MRW_STILL;
        MRW_CHECK(
            mrw_list_links_below(transfer, animated->node, moves ? MRW_MOVES : MRW_HOLDS_AT_REST));
    }
    for (size_t i = 0; i < binding->reparented_count; i++)
        MRW_CHECK(MRW_APPEND(context, &transfer->nodes, binding->reparented[i]));
    return mrw_sort_unique_nodes(context, &transfer->nodes);
}

// Joins a link's two matrices into one transform, without rounding noise, so that equal files give
// exact copies. Returns false if that has a shear, a mirror or a non-uniform scale.
static bool mrw_fold_link(const mrw_link *link, marrow_transform *before) {
    const marrow_mat4 matrix = mrw_mat4_mul(&link->to_target, &link->from_source);
    const float shear = mrw_decompose(&matrix, before);
    const marrow_vec3 scale = before->scale;
    if (shear > MRW_SHEAR_TOLERANCE || scale.x <= 0 ||
        fabsf(scale.y - scale.x) + fabsf(scale.z - scale.x) > MRW_STILL * scale.x)
        return false;
    if (fabsf(scale.x - 1) < MRW_BIND_IDENTITY)
        before->scale = mrw_vec3(1, 1, 1);
    if (mrw_quat_angle(before->rotation, mrw_quat_identity()) < MRW_BIND_IDENTITY)
        before->rotation = mrw_quat_identity();
    if (mrw_vec3_length(before->translation) <
        MRW_BIND_IDENTITY * mrw_vec3_length(mrw_mat4_column(&link->to_target, 3)))
        before->translation = mrw_vec3(0, 0, 0);
    return true;
}

// Expresses a scale in the corrected axes. That is exact unless it would need a shear.
static marrow_vec3 mrw_transfer_scale(const mrw_link *link, marrow_vec3 scale, float factor) {
    const marrow_mat4 rotation = mrw_bind_matrix(link->rotation, 1);
    float corrected[3];
    for (size_t i = 0; i < 3; i++) {
        const marrow_vec3 axis = mrw_mat4_column(&rotation, i);
        corrected[i] = mrw_vec3_dot(mrw_vec3_mul(axis, axis), scale) * factor * link->scale;
    }
    return mrw_vec3_load(corrected);
}

// Each key becomes  before * key * correction.  That is linear in each property, so it is also
// right for tangents and between keys.
static bool mrw_transfer_keys(mrw_clip_maker *maker, const marrow_channel *source,
                              marrow_index node, const mrw_link *link,
                              const marrow_transform *before) {
    marrow_channel shape = *source;
    shape.node = node;
    float *value = mrw_clip_copy(maker, &shape);
    MRW_CHECK(value);
    const marrow_mat4 matrix = mrw_mat4_from_transform(before);
    for (size_t i = 0; i < mrw_item_count(source); i++, value += source->components) {
        if (source->property == MARROW_PROPERTY_ROTATION) {
            const marrow_quat rotated = mrw_quat_mul(before->rotation, mrw_quat_load(value));
            mrw_quat_store(mrw_quat_mul(rotated, link->rotation), value);
        } else if (source->property == MARROW_PROPERTY_SCALE) {
            mrw_vec3_store(mrw_transfer_scale(link, mrw_vec3_load(value), before->scale.x), value);
        } else if (mrw_is_tangent(source, i)) {
            mrw_vec3_store(mrw_mat4_direction(&matrix, mrw_vec3_load(value)), value);
        } else {
            mrw_vec3_store(mrw_mat4_point(&matrix, mrw_vec3_load(value)), value);
        }
    }
    return true;
}

// The matrix from the space of a source node to that of its ancestor `end`.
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
static bool mrw_collect_path(mrw_transfer *transfer, marrow_index node, marrow_index end,
                             uint64_t *length, bool *has_keys) {
    mrw_clip_maker *maker = transfer->maker;
    for (; node != end; node = maker->scene->nodes[node].parent, ++*length) {
        MRW_CHECK(mrw_work(&maker->context, 10));
        for (size_t i = 0; i < 3; i++) {
            const marrow_channel *track = mrw_node_tracks(maker, node)[i];
            MRW_CHECK(!track || mrw_collect_times(maker, track, &transfer->times));
            *has_keys = *has_keys || track;
        }
    }
    return true;
}

// The lowest common ancestor of a link's source and source_parent, or MARROW_NONE.
static marrow_index mrw_find_ancestor(const marrow_scene *scene, const mrw_link *link) {
    marrow_index ancestor = link->source_parent;
    while (ancestor != MARROW_NONE &&
           (ancestor > link->source ||
            link->source - ancestor > scene->nodes[ancestor].descendant_count))
        ancestor = scene->nodes[ancestor].parent;
    return ancestor;
}

static marrow_transform mrw_link_at(const mrw_clip_maker *maker, const mrw_link *link,
                                    marrow_index ancestor, float time) {
    const marrow_mat4 up = mrw_path_at(maker, link->source_parent, ancestor, time);
    const marrow_mat4 down = mrw_path_at(maker, link->source, ancestor, time);
    const marrow_mat4 correction = mrw_bind_matrix(link->rotation, link->scale);
    marrow_mat4 matrix;
    mrw_mat4_invert(&up, &matrix);
    matrix = mrw_mat4_mul(&link->to_target, &matrix);
    matrix = mrw_mat4_mul(&matrix, &down);
    matrix = mrw_mat4_mul(&matrix, &correction);
    marrow_transform local;
    mrw_decompose(&matrix, &local);
    return local;
}

// A mirror can be written as any one negative scale, or three. This gives `local` the signs of
// `like` and makes up for it by a rotation of 180 degrees, so that it blends with other clips.
static void mrw_match_mirror(marrow_vec3 like, marrow_transform *local) {
    const marrow_vec3 signs = mrw_vec3((like.x < 0) != (local->scale.x < 0) ? -1.0F : 1.0F,
                                       (like.y < 0) != (local->scale.y < 0) ? -1.0F : 1.0F,
                                       (like.z < 0) != (local->scale.z < 0) ? -1.0F : 1.0F);
    if (signs.x + signs.y + signs.z != -1)
        return;
    const marrow_quat flip = mrw_quat((signs.x + 1) / 2, (signs.y + 1) / 2, (signs.z + 1) / 2, 0);
    local->scale = mrw_vec3_mul(local->scale, signs);
    local->rotation = mrw_quat_mul(local->rotation, flip);
}

static bool mrw_resample_link(mrw_transfer *transfer, marrow_index node, const mrw_link *link) {
    mrw_clip_maker *maker = transfer->maker;
    const marrow_index ancestor = mrw_find_ancestor(maker->scene, link);
    uint64_t length = 0;
    bool has_keys = false;
    MRW_CHECK(mrw_collect_path(transfer, link->source, ancestor, &length, &has_keys));
    MRW_CHECK(mrw_collect_path(transfer, link->source_parent, ancestor, &length, &has_keys));
    if (!has_keys)
        return true;
    size_t count = 0;
    const float *times = mrw_make_dense_times(maker, &transfer->times, &count);
    MRW_CHECK(times && mrw_work(&maker->context, 50 * (length + 4) * count));

    float *values[3];
    for (int property = 0; property < 3; property++) {
        const marrow_channel shape =
            mrw_linear_channel(node, (marrow_property)property, times, count);
        values[property] = mrw_clip_add(maker, &shape);
        MRW_CHECK(values[property]);
    }
    const marrow_transform *rest = &transfer->binding->api.target->nodes[node].transform;
    for (size_t i = 0; i < count; i++) {
        marrow_transform local = mrw_link_at(maker, link, ancestor, times[i]);
        mrw_match_mirror(rest->scale, &local);
        mrw_vec3_store(local.translation, values[MARROW_PROPERTY_TRANSLATION] + 3 * i);
        mrw_quat_store(local.rotation, values[MARROW_PROPERTY_ROTATION] + 4 * i);
        mrw_vec3_store(local.scale, values[MARROW_PROPERTY_SCALE] + 3 * i);
    }
    mrw_align_rotations(rest->rotation, values[MARROW_PROPERTY_ROTATION], count);
    return true;
}

// Whether the two files write a node's mirror, if it has one, with the same negative scales.
static bool mrw_mirrors_alike(const mrw_binding *binding, marrow_index node) {
    const mrw_link *link = &binding->links[node];
    const marrow_vec3 source = binding->api.source->nodes[link->source].transform.scale;
    const marrow_vec3 product = mrw_vec3_mul(mrw_transfer_scale(link, source, 1),
                                             binding->api.target->nodes[node].transform.scale);
    return product.x >= 0 && product.y >= 0 && product.z >= 0;
}

static bool mrw_transfer_node(mrw_transfer *transfer, marrow_index node) {
    const mrw_link *link = &transfer->binding->links[node];
    marrow_transform before;
    if (!link->has_same_parent ||
        mrw_map_get(&transfer->influences, link->source, mrw_str_of("")) == MRW_MOVES ||
        !mrw_fold_link(link, &before) || !mrw_mirrors_alike(transfer->binding, node))
        return mrw_resample_link(transfer, node, link);
    for (size_t i = 0; i < 3; i++) {
        const marrow_channel *track = mrw_node_tracks(transfer->maker, link->source)[i];
        MRW_CHECK(!track || mrw_transfer_keys(transfer->maker, track, node, link, &before));
    }
    return true;
}

// For a matched but unlinked node, copies the channels that hold it at the rest pose of both files.
static bool mrw_copy_rest_channels(mrw_transfer *transfer, marrow_index node, marrow_index source) {
    mrw_clip_maker *maker = transfer->maker;
    const marrow_transform from = maker->scene->nodes[source].transform;
    const marrow_transform to = transfer->binding->api.target->nodes[node].transform;
    for (size_t i = 0; i < 3; i++) {
        const marrow_channel *track = mrw_node_tracks(maker, source)[i];
        if (!track || mrw_channel_deviation(track, from) > MRW_STILL ||
            mrw_channel_deviation(track, to) > MRW_STILL)
            continue;
        marrow_channel shape = *track;
        shape.node = node;
        MRW_CHECK(mrw_clip_copy(maker, &shape));
    }
    return true;
}

// Makes one channel for each run of morph weights that is consecutive in both scenes.
static bool mrw_transfer_weights(mrw_transfer *transfer, const marrow_channel *source) {
    const mrw_binding *binding = transfer->binding;
    const marrow_index *targets = binding->weights +
                                  binding->api.source->nodes[source->node].first_weight +
                                  source->first_weight;
    for (uint32_t first = 0, end = 1; first < source->components; first = end++) {
        if (targets[first] == MARROW_NONE)
            continue;
        while (end < source->components && targets[end] == targets[end - 1] + 1)
            end++;
        marrow_channel shape = *source;
        shape.node = binding->api.target_nodes[source->node];
        shape.first_weight = targets[first] - binding->api.target->nodes[shape.node].first_weight;
        shape.components = end - first;
        float *values = mrw_clip_add_like(transfer->maker, &shape);
        MRW_CHECK(values);
        for (size_t i = 0; i < mrw_item_count(source); i++)
            memcpy(values + i * shape.components, source->values + i * source->components + first,
                   shape.components * sizeof *values);
    }
    return true;
}

static bool mrw_transfer_clip(mrw_clip_maker *maker, const mrw_binding *binding) {
    const marrow_clip *clip = maker->clip;
    mrw_transfer transfer = MRW_ZERO;
    transfer.maker = maker;
    transfer.binding = binding;
    MRW_CHECK(mrw_list_affected_nodes(&transfer));
    for (size_t i = 0; i < transfer.nodes.count; i++) {
        const marrow_index node = transfer.nodes.items[i];
        const marrow_index source = binding->api.source_nodes[node];
        if (binding->links[node].source != MARROW_NONE)
            MRW_CHECK(mrw_transfer_node(&transfer, node));
        else
            MRW_CHECK(mrw_copy_rest_channels(&transfer, node, source));
    }
    for (size_t i = 0; i < clip->channel_count; i++)
        if (clip->channels[i].property == MARROW_PROPERTY_WEIGHTS)
            MRW_CHECK(mrw_transfer_weights(&transfer, &clip->channels[i]));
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
    if (mrw_clip_begin(&maker, binding ? binding->source : NULL, clip, allocator) && binding) {
        mrw_clip_limit_keys(&maker, binding->max_keys);
        mrw_transfer_clip(&maker, (const mrw_binding *)binding);
    }
    return mrw_clip_finish(&maker, binding ? binding->target : NULL, error);
}
