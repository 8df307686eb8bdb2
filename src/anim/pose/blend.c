// Blending poses, and layers that override.
#include "anim/pose/blend_lanes.h"

// A weighted sum of the transforms of four nodes.
typedef struct mrw_blend_sum {
    mrw_transforms4 transforms;
    mrw_f4 largest_share;
} mrw_blend_sum;

MRW_KERNEL mrw_blend_sum mrw_begin_sum(void) {
    const mrw_f4 zero = mrw_f4_splat(0);
    const mrw_blend_sum sum = {
        {{zero, zero, zero, zero}, {zero, zero, zero, zero}, {zero, zero, zero, zero}}, zero};
    return sum;
}

// Adds a pose's share, which is 0 to 1 for each node, with rotations on the side of `reference`.
// `counted` has a bit for each share above 0; other nodes add nothing, even if they are not finite.
MRW_KERNEL void mrw_add_to_sum(const marrow_transform *locals, const size_t nodes[4], mrw_f4 share,
                               unsigned counted, const mrw_f4 reference[4], mrw_blend_sum *sum) {
    const mrw_f4 zero = mrw_f4_splat(0);
    if (counted == 0)
        return;
    mrw_transforms4 pose = mrw_load_transforms4(locals, sizeof *locals, nodes);
    mrw_f4 shares[4];
    mrw_f4_spread(share, shares);
    if (counted != MRW_ALL_LANES) {
        MRW_UNROLL
        for (size_t i = 0; i < 4; i++) {
            pose.translations[i] = mrw_f4_if_less(zero, shares[i], pose.translations[i]);
            pose.rotation[i] = mrw_f4_if_less(zero, share, pose.rotation[i]);
            pose.scales[i] = mrw_f4_if_less(zero, shares[i], pose.scales[i]);
        }
    }
    const mrw_f4 signed_share =
        mrw_f4_flip(share, mrw_pick_sides(mrw_f4_dot4(pose.rotation, reference), pose.rotation));
    mrw_transforms4 *total = &sum->transforms;
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++) {
        total->translations[i] =
            mrw_f4_mul_add(pose.translations[i], shares[i], total->translations[i]);
        total->rotation[i] = mrw_f4_mul_add(pose.rotation[i], signed_share, total->rotation[i]);
        total->scales[i] = mrw_f4_mul_add(pose.scales[i], shares[i], total->scales[i]);
    }
    sum->largest_share = mrw_f4_max(share, sum->largest_share);
}

// A rotation that had the whole weight is not normalised again, so it keeps its bits.
MRW_KERNEL void mrw_store_sum(mrw_blend_sum *sum, const size_t nodes[4], unsigned lanes,
                              marrow_transform *locals) {
    const mrw_f4 one = mrw_f4_splat(1);
    mrw_f4 *rotation = sum->transforms.rotation;
    mrw_normalize4(
        mrw_f4_select_less(sum->largest_share, one, mrw_f4_dot4(rotation, rotation), one),
        rotation);
    mrw_store_transforms4(&sum->transforms, nodes, lanes, locals);
}

// A layer's weight for four nodes, times `unit`. Negative and NaN factors count as 0.
MRW_KERNEL mrw_f4 mrw_layer_weights(const marrow_layer *layer, const size_t nodes[4], double unit) {
    const mrw_f4 weight = mrw_f4_splat((float)(mrw_clamp(layer->weight, 0, FLT_MAX) * unit));
    if (!layer->mask)
        return weight;
    const mrw_f4 mask = mrw_f4_max(mrw_gather_mask(layer->mask, nodes), mrw_f4_splat(0));
    return mrw_f4_mul(weight, mrw_f4_min(mask, mrw_f4_splat(FLT_MAX)));
}

// The same for one node. In double, no product or sum of these overflows.
static double mrw_layer_weight(const marrow_layer *layer, size_t node) {
    const double weight = mrw_clamp(layer->weight, 0, FLT_MAX);
    return layer->mask ? weight * mrw_clamp(layer->mask[node], 0, FLT_MAX) : weight;
}

static void mrw_blend_locals(const marrow_scene *scene, const marrow_layer *layers,
                             size_t layer_count, mrw_transform_source reference,
                             marrow_transform *result) {
    bool has_masks = false;
    double weight_sum = 0;
    for (size_t i = 0; i < layer_count; i++) {
        has_masks = has_masks || layers[i].mask;
        weight_sum += mrw_clamp(layers[i].weight, 0, FLT_MAX);
    }
    // With the weights scaled to sum to a half, no mask can make their total overflow a float.
    const double unit = weight_sum > 0 ? 0.5 / weight_sum : 0;
    const mrw_f4 zero = mrw_f4_splat(0);
    const size_t node_count = scene->node_count;
    mrw_f4 total = zero;
    for (size_t first = 0; first < node_count; first += 4) {
        size_t nodes[4];
        mrw_next_four(first, node_count, nodes);
        if (has_masks || first == 0) {
            total = zero;
            for (size_t i = 0; i < layer_count; i++)
                total = mrw_f4_add(total, mrw_layer_weights(&layers[i], nodes, unit));
        }
        const unsigned weighted = mrw_f4_less_bits(zero, total);
        const mrw_f4 divisor = mrw_f4_select_less(zero, total, total, mrw_f4_splat(1));
        const mrw_transforms4 sides =
            mrw_load_transforms4(reference.first, reference.stride, nodes);
        mrw_blend_sum sum = mrw_begin_sum();
        for (size_t i = 0; i < layer_count; i++) {
            const mrw_f4 share = mrw_f4_div(mrw_layer_weights(&layers[i], nodes, unit), divisor);
            mrw_add_to_sum(layers[i].pose->locals, nodes, share, mrw_f4_less_bits(zero, share),
                           sides.rotation, &sum);
        }
        mrw_store_sum(&sum, nodes, MRW_ALL_LANES, result);
        for (size_t i = first; weighted != MRW_ALL_LANES && i <= nodes[3]; i++)
            if (!(weighted >> (i - first) & 1))
                result[i] = scene->nodes[i].transform;
    }
}

// The usual blend, of two layers without masks. With shares that are the same for all nodes, the
// sums stay in registers. Returns false, having done nothing, for any other blend.
static bool mrw_cross_fade_locals(size_t node_count, const marrow_layer *layers, size_t layer_count,
                                  mrw_transform_source reference, marrow_transform *result) {
    MRW_CHECK(layer_count == 2 && !layers[0].mask && !layers[1].mask);
    const double weights[2] = {mrw_layer_weight(&layers[0], 0), mrw_layer_weight(&layers[1], 0)};
    const double total = weights[0] + weights[1];
    MRW_CHECK(weights[0] > 0 && weights[1] > 0);
    const mrw_f4 from_share = mrw_f4_splat((float)(weights[0] / total));
    const mrw_f4 to_share = mrw_f4_splat((float)(weights[1] / total));
    const marrow_transform *from = layers[0].pose->locals, *to = layers[1].pose->locals;
    for (size_t first = 0; first < node_count; first += 4) {
        size_t nodes[4];
        mrw_next_four(first, node_count, nodes);
        const mrw_transforms4 sides =
            mrw_load_transforms4(reference.first, reference.stride, nodes);
        mrw_blend_sum sum = mrw_begin_sum();
        mrw_add_to_sum(from, nodes, from_share, MRW_ALL_LANES, sides.rotation, &sum);
        mrw_add_to_sum(to, nodes, to_share, MRW_ALL_LANES, sides.rotation, &sum);
        mrw_store_sum(&sum, nodes, MRW_ALL_LANES, result);
    }
    return true;
}

static void mrw_blend_morphs(const marrow_scene *scene, const marrow_layer *layers,
                             size_t layer_count, size_t node, float *result) {
    double total = 0;
    for (size_t i = 0; i < layer_count; i++)
        total += mrw_layer_weight(&layers[i], node);
    const size_t first = scene->nodes[node].first_weight;
    for (size_t morph = first; morph < first + scene->nodes[node].weight_count; morph++) {
        double sum = 0;
        for (size_t i = 0; i < layer_count; i++)
            sum += mrw_layer_weight(&layers[i], node) * layers[i].pose->weights[morph];
        result[morph] = total > 0 ? (float)(sum / total) : scene->weights[morph];
    }
}

marrow_status marrow_blend_poses(const marrow_scene *scene, const marrow_layer *layers,
                                 size_t layer_count, const marrow_pose *reference,
                                 marrow_pose *result) {
    MRW_TRY(mrw_check_pose(scene, result));
    MRW_TRY(mrw_check_pose(scene, reference ? reference : result));
    for (size_t i = 0; i < layer_count; i++)
        MRW_TRY(layers ? mrw_check_layer(scene, &layers[i]) : MARROW_ERROR_ARGUMENT);

    const mrw_transform_source sides = mrw_pose_or_rest(scene, reference);
    if (!mrw_cross_fade_locals(scene->node_count, layers, layer_count, sides, result->locals))
        mrw_blend_locals(scene, layers, layer_count, sides, result->locals);
    for (size_t node = 0; scene->weight_count > 0 && node < scene->node_count; node++)
        if (scene->nodes[node].weight_count > 0)
            mrw_blend_morphs(scene, layers, layer_count, node, result->weights);
    return MARROW_OK;
}

marrow_status marrow_apply_override(const marrow_scene *scene, const marrow_layer *layer,
                                    const marrow_pose *reference, marrow_pose *pose) {
    MRW_TRY(mrw_check_pose(scene, pose));
    MRW_TRY(mrw_check_pose(scene, reference ? reference : pose));
    MRW_TRY(mrw_check_layer(scene, layer));

    const mrw_transform_source source = mrw_pose_or_rest(scene, reference);
    const mrw_f4 one = mrw_f4_splat(1);
    for (size_t first = 0; first < scene->node_count; first += 4) {
        size_t nodes[4];
        mrw_next_four(first, scene->node_count, nodes);
        const mrw_f4 share = mrw_f4_min(mrw_layer_weights(layer, nodes, 1), one);
        const unsigned moved = mrw_f4_less_bits(mrw_f4_splat(0), share);
        if (moved == 0)
            continue;
        const mrw_transforms4 sides = mrw_load_transforms4(source.first, source.stride, nodes);
        mrw_blend_sum sum = mrw_begin_sum();
        mrw_add_to_sum(pose->locals, nodes, mrw_f4_sub(one, share), mrw_f4_less_bits(share, one),
                       sides.rotation, &sum);
        mrw_add_to_sum(layer->pose->locals, nodes, share, moved, sides.rotation, &sum);
        mrw_store_sum(&sum, nodes, moved, pose->locals);
    }
    for (size_t n = 0; scene->weight_count > 0 && n < scene->node_count; n++) {
        const marrow_node *node = &scene->nodes[n];
        const float share = (float)MRW_MIN(mrw_layer_weight(layer, n), 1);
        for (size_t i = 0; share > 0 && i < node->weight_count; i++) {
            const size_t morph = node->first_weight + i;
            pose->weights[morph] =
                pose->weights[morph] * (1 - share) + layer->pose->weights[morph] * share;
        }
    }
    return MARROW_OK;
}
