// Additive layers.
#include "anim/pose/blend_lanes.h"

// A polynomial in x squared, with the coefficient of the highest power first.
MRW_KERNEL mrw_f4 mrw_even_series(mrw_f4 x, const float *coefficients, size_t count) {
    const mrw_f4 square = mrw_f4_mul(x, x);
    mrw_f4 sum = mrw_f4_splat(coefficients[0]);
    for (size_t i = 1; i < count; i++)
        sum = mrw_f4_mul_add(sum, square, mrw_f4_splat(coefficients[i]));
    return sum;
}

// The angle of the point (x, y), for x and y that are not negative. Two half-angle steps bring the
// tangent below 0.42, where seven terms of the Taylor series reach the precision of a float.
MRW_KERNEL mrw_f4 mrw_first_quadrant_angle(mrw_f4 x, mrw_f4 y) {
    static const float series[] = {4.0F / 13, -4.0F / 11, 4.0F / 9, -4.0F / 7,
                                   4.0F / 5,  -4.0F / 3,  4.0F};
    for (int step = 0; step < 2; step++)
        x = mrw_f4_add(x, mrw_f4_sqrt(mrw_f4_mul_add(x, x, mrw_f4_mul(y, y))));
    const mrw_f4 tangent = mrw_f4_div(y, mrw_f4_max(x, mrw_f4_splat(FLT_MIN)));
    return mrw_f4_mul(tangent, mrw_even_series(tangent, series, MRW_COUNT_OF(series)));
}

// Takes multiples of pi off the half angles of rotations, which changes only a quaternion's sign.
MRW_RARE static mrw_f4 mrw_reduce_half_angles(mrw_f4 angle, mrw_f4 factor) {
    float angles[4], factors[4];
    mrw_f4_store(angle, angles);
    mrw_f4_store(factor, factors);
    for (size_t i = 0; i < 4; i++)
        angles[i] = (float)remainder((double)angles[i] * factors[i], MRW_PI);
    return mrw_f4_load(angles);
}

// Multiplies the angles of four rotations, each taken the short way, and keeps their axes.
MRW_KERNEL void mrw_scale_rotations(mrw_f4 factor, mrw_f4 q[4]) {
    // Taylor series, which reach the precision of a float up to pi / 2.
    static const float sine_series[] = {-1.0F / 39916800.0F, 1.0F / 362880, -1.0F / 5040,
                                        1.0F / 120,          -1.0F / 6,     1.0F};
    static const float cosine_series[] = {-1.0F / 3628800, 1.0F / 40320, -1.0F / 720,
                                          1.0F / 24,       -1.0F / 2,    1.0F};
    const mrw_f4 side = mrw_pick_sides(q[3], q), length = mrw_f4_sqrt(mrw_f4_dot(q, q));
    const mrw_f4 half_angle = mrw_first_quadrant_angle(mrw_f4_abs(q[3]), length);
    mrw_f4 scaled = mrw_f4_mul(half_angle, factor);
    if (mrw_f4_less_bits(mrw_f4_splat((float)(MRW_PI / 2)), mrw_f4_abs(scaled)))
        scaled = mrw_reduce_half_angles(half_angle, factor);
    const mrw_f4 sine =
        mrw_f4_mul(scaled, mrw_even_series(scaled, sine_series, MRW_COUNT_OF(sine_series)));
    const mrw_f4 axis_factor =
        mrw_f4_flip(mrw_f4_div(sine, mrw_f4_max(length, mrw_f4_splat(FLT_MIN))), side);
    MRW_UNROLL
    for (size_t i = 0; i < 3; i++)
        q[i] = mrw_f4_mul(q[i], axis_factor);
    q[3] = mrw_even_series(scaled, cosine_series, MRW_COUNT_OF(cosine_series));
}

MRW_KERNEL void mrw_add_difference(const mrw_transforms4 *layer, const mrw_transforms4 *base,
                                   mrw_f4 weight, mrw_transforms4 *pose) {
    const mrw_f4 zero = mrw_f4_splat(0), one = mrw_f4_splat(1);
    mrw_f4 weights[4], inverse_base[4], rotation[4], difference[4];
    mrw_f4_spread(weight, weights);
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const mrw_f4 shift = mrw_f4_sub(layer->translations[i], base->translations[i]);
        pose->translations[i] = mrw_f4_mul_add(shift, weights[i], pose->translations[i]);
        // A base scale of 0 has no ratio to the layer's, and changes nothing.
        const mrw_f4 size = mrw_f4_abs(base->scales[i]);
        const mrw_f4 ratio =
            mrw_f4_div(layer->scales[i], mrw_f4_select_less(zero, size, base->scales[i], one));
        const mrw_f4 growth = mrw_f4_if_less(zero, size, mrw_f4_sub(ratio, one));
        pose->scales[i] = mrw_f4_mul(pose->scales[i], mrw_f4_mul_add(growth, weights[i], one));
        inverse_base[i] = i < 3 ? mrw_f4_sub(zero, base->rotation[i]) : base->rotation[i];
        rotation[i] = pose->rotation[i];
    }
    mrw_quat_mul4(inverse_base, layer->rotation, difference);
    if (mrw_f4_less_bits(zero, mrw_f4_abs(mrw_f4_sub(weight, one))))
        mrw_scale_rotations(weight, difference);
    mrw_quat_mul4(rotation, difference, pose->rotation);
    mrw_normalize4(mrw_f4_dot4(pose->rotation, pose->rotation), pose->rotation);
}

static float mrw_additive_weight(const marrow_layer *layer, size_t node) {
    const float weight = layer->mask ? layer->weight * layer->mask[node] : layer->weight;
    return mrw_is_finite(weight) ? weight : 0;
}

marrow_status marrow_apply_additive(const marrow_scene *scene, const marrow_layer *layer,
                                    const marrow_pose *base, marrow_pose *pose) {
    MRW_TRY(mrw_check_pose(scene, pose));
    MRW_TRY(mrw_check_pose(scene, base ? base : pose));
    MRW_TRY(mrw_check_layer(scene, layer));

    const mrw_transform_source source = mrw_pose_or_rest(scene, base);
    for (size_t first = 0; first < scene->node_count; first += 4) {
        size_t nodes[4];
        mrw_next_four(first, scene->node_count, nodes);
        const mrw_f4 weight =
            mrw_f4_make(mrw_additive_weight(layer, nodes[0]), mrw_additive_weight(layer, nodes[1]),
                        mrw_additive_weight(layer, nodes[2]), mrw_additive_weight(layer, nodes[3]));
        const unsigned moved = mrw_f4_less_bits(mrw_f4_splat(0), mrw_f4_abs(weight));
        if (moved == 0)
            continue;
        const size_t stride = sizeof(marrow_transform);
        const mrw_transforms4 from = mrw_load_transforms4(source.first, source.stride, nodes);
        const mrw_transforms4 to = mrw_load_transforms4(layer->pose->locals, stride, nodes);
        mrw_transforms4 result = mrw_load_transforms4(pose->locals, stride, nodes);
        mrw_add_difference(&to, &from, weight, &result);
        mrw_store_transforms4(&result, nodes, moved, pose->locals);
    }
    const float *base_weights = base ? base->weights : scene->weights;
    for (size_t n = 0; scene->weight_count > 0 && n < scene->node_count; n++) {
        const marrow_node *node = &scene->nodes[n];
        const float weight = mrw_additive_weight(layer, n);
        for (size_t i = 0; weight != 0 && i < node->weight_count; i++) {
            const size_t morph = node->first_weight + i;
            pose->weights[morph] += (layer->pose->weights[morph] - base_weights[morph]) * weight;
        }
    }
    return MARROW_OK;
}
