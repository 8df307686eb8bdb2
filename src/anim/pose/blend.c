// Blending poses, and additive layers.
#include "anim/pose/pose.h"
#include "base/maths.h"

static marrow_status mrw_check_layer(const marrow_scene *scene, const marrow_layer *layer) {
    MRW_TRY(layer ? mrw_check_pose(scene, layer->pose) : MARROW_ERROR_ARGUMENT);
    return layer->mask && layer->mask_count < scene->node_count ? MARROW_ERROR_TOO_SMALL
                                                                : MARROW_OK;
}

// Never negative; in double, no product or sum of these overflows.
static double mrw_blend_weight(const marrow_layer *layer, size_t node) {
    const double weight = mrw_clamp(layer->weight, 0, FLT_MAX);
    return layer->mask ? weight * mrw_clamp(layer->mask[node], 0, FLT_MAX) : weight;
}

// As mrw_quat_align, but q and -q give the same at exactly half a turn from the reference too.
static marrow_quat mrw_take_side(marrow_quat q, marrow_quat reference) {
    const float deciders[] = {mrw_quat_dot(q, reference), q.x, q.y, q.z, q.w};
    for (size_t i = 0; i < MRW_COUNT_OF(deciders); i++)
        if (deciders[i] != 0)
            return deciders[i] < 0 ? mrw_quat_scale(q, -1) : q;
    return q;
}

static marrow_transform mrw_blend_local(const marrow_layer *layers, size_t layer_count, size_t node,
                                        double total, marrow_quat reference) {
    marrow_transform sum = MRW_ZERO;
    size_t counted = 0;
    for (size_t i = 0; i < layer_count; i++) {
        const float share = (float)(mrw_blend_weight(&layers[i], node) / total);
        if (share == 0)
            continue;
        const marrow_transform *local = &layers[i].pose->locals[node];
        sum.translation = mrw_vec3_add(sum.translation, mrw_vec3_scale(local->translation, share));
        sum.rotation = mrw_quat_add(
            sum.rotation, mrw_quat_scale(mrw_take_side(local->rotation, reference), share));
        sum.scale = mrw_vec3_add(sum.scale, mrw_vec3_scale(local->scale, share));
        counted++;
    }
    if (counted > 1)
        sum.rotation = mrw_quat_normalize(sum.rotation);
    return sum;
}

static float mrw_blend_morph(const marrow_layer *layers, size_t layer_count, size_t node,
                             double total, size_t morph) {
    double sum = 0;
    for (size_t i = 0; i < layer_count; i++)
        sum += mrw_blend_weight(&layers[i], node) / total * layers[i].pose->weights[morph];
    return (float)sum;
}

marrow_status marrow_blend_poses(const marrow_scene *scene, const marrow_layer *layers,
                                 size_t layer_count, const marrow_pose *reference,
                                 marrow_pose *result) {
    MRW_TRY(mrw_check_pose(scene, result));
    MRW_TRY(mrw_check_pose(scene, reference ? reference : result));
    for (size_t i = 0; i < layer_count; i++)
        MRW_TRY(layers ? mrw_check_layer(scene, &layers[i]) : MARROW_ERROR_ARGUMENT);

    for (size_t n = 0; n < scene->node_count; n++) {
        const marrow_node *node = &scene->nodes[n];
        double total = 0;
        for (size_t i = 0; i < layer_count; i++)
            total += mrw_blend_weight(&layers[i], n);
        const marrow_quat side =
            reference ? reference->locals[n].rotation : node->transform.rotation;
        result->locals[n] =
            total > 0 ? mrw_blend_local(layers, layer_count, n, total, side) : node->transform;
        for (size_t i = 0; i < node->weight_count; i++) {
            const size_t morph = node->first_weight + i;
            result->weights[morph] = total > 0
                                         ? mrw_blend_morph(layers, layer_count, n, total, morph)
                                         : scene->weights[morph];
        }
    }
    return MARROW_OK;
}

// The same axis, and `factor` times the angle.
static marrow_quat mrw_scale_turn(marrow_quat turn, float factor) {
    if (factor == 1)
        return turn;
    turn = mrw_take_side(turn, mrw_quat_identity());
    const marrow_vec3 axis = mrw_vec3(turn.x, turn.y, turn.z);
    return mrw_quat_from_axis_angle(axis, 2.0 * atan2f(mrw_vec3_length(axis), turn.w) * factor);
}

static float mrw_scale_ratio(float scale, float base, float weight) {
    return base != 0 ? 1 + (scale / base - 1) * weight : 1;
}

static void mrw_add_difference(marrow_transform layer, marrow_transform base, float weight,
                               marrow_transform *local) {
    const marrow_vec3 shift = mrw_vec3_sub(layer.translation, base.translation);
    const marrow_quat turn = mrw_quat_mul(mrw_quat_conjugate(base.rotation), layer.rotation);
    local->translation = mrw_vec3_add(local->translation, mrw_vec3_scale(shift, weight));
    local->rotation =
        mrw_quat_normalize(mrw_quat_mul(local->rotation, mrw_scale_turn(turn, weight)));
    local->scale.x *= mrw_scale_ratio(layer.scale.x, base.scale.x, weight);
    local->scale.y *= mrw_scale_ratio(layer.scale.y, base.scale.y, weight);
    local->scale.z *= mrw_scale_ratio(layer.scale.z, base.scale.z, weight);
}

marrow_status marrow_apply_additive(const marrow_scene *scene, const marrow_layer *layer,
                                    const marrow_pose *base, marrow_pose *pose) {
    MRW_TRY(mrw_check_pose(scene, pose));
    MRW_TRY(mrw_check_pose(scene, base ? base : pose));
    MRW_TRY(mrw_check_layer(scene, layer));

    const float *base_weights = base ? base->weights : scene->weights;
    for (size_t n = 0; n < scene->node_count; n++) {
        const marrow_node *node = &scene->nodes[n];
        const float weight = layer->mask ? layer->weight * layer->mask[n] : layer->weight;
        if (!mrw_is_finite(weight) || weight == 0)
            continue;
        mrw_add_difference(layer->pose->locals[n], base ? base->locals[n] : node->transform, weight,
                           &pose->locals[n]);
        for (size_t i = 0; i < node->weight_count; i++) {
            const size_t morph = node->first_weight + i;
            pose->weights[morph] += (layer->pose->weights[morph] - base_weights[morph]) * weight;
        }
    }
    return MARROW_OK;
}

marrow_status marrow_fill_mask(const marrow_scene *scene, marrow_index node, float value,
                               float *mask, size_t capacity) {
    if (!scene || !mask || (node != MARROW_NONE && node >= scene->node_count))
        return MARROW_ERROR_ARGUMENT;
    if (capacity < scene->node_count)
        return MARROW_ERROR_TOO_SMALL;
    const bool is_all = node == MARROW_NONE;
    const size_t end = is_all ? scene->node_count : node + scene->nodes[node].descendant_count + 1;
    for (size_t i = is_all ? 0 : node; i < end; i++)
        mask[i] = value;
    return MARROW_OK;
}
