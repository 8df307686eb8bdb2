// Transforms and quaternions four at a time, for blending, layers and compressed clips.
#ifndef MRW_ANIM_POSE_BLEND_LANES_H
#define MRW_ANIM_POSE_BLEND_LANES_H

#include "anim/pose/columns.h"
#include "anim/pose/pose.h"
#include "base/maths.h"

enum {
    MRW_ALL_LANES = 15
};

// Rotations have a node in each lane, as their maths mixes components. Translations and scales
// have a register for each node, whose spare lane holds the float next to them in the transform.
typedef struct mrw_transforms4 {
    mrw_f4 translations[4]; // x, y, z, spare
    mrw_f4 rotation[4];     // the four x, y, z and w
    mrw_f4 scales[4];       // spare, x, y, z
} mrw_transforms4;

// A transform for each node, `stride` bytes apart.
typedef struct mrw_transform_source {
    const void *first;
    size_t stride;
} mrw_transform_source;

// The locals of a pose, or for NULL the scene's rest pose.
MRW_INLINE mrw_transform_source mrw_pose_or_rest(const marrow_scene *scene,
                                                 const marrow_pose *pose) {
    mrw_transform_source source = {pose ? pose->locals : NULL, sizeof(marrow_transform)};
    if (!pose && scene->node_count > 0) {
        source.first = &scene->nodes->transform;
        source.stride = sizeof(marrow_node);
    }
    return source;
}

MRW_INLINE marrow_status mrw_check_layer(const marrow_scene *scene, const marrow_layer *layer) {
    MRW_TRY(layer ? mrw_check_pose(scene, layer->pose) : MARROW_ERROR_ARGUMENT);
    return layer->mask && layer->mask_count < scene->node_count ? MARROW_ERROR_TOO_SMALL
                                                                : MARROW_OK;
}

MRW_KERNEL mrw_f4 mrw_gather_mask(const float *mask, const size_t nodes[4]) {
    return mrw_f4_make(mask[nodes[0]], mask[nodes[1]], mask[nodes[2]], mask[nodes[3]]);
}

MRW_KERNEL mrw_transforms4 mrw_load_transforms4(const void *first, size_t stride,
                                                const size_t nodes[4]) {
    mrw_transforms4 result;
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++) {
        const float *floats = (const float *)((const char *)first + nodes[i] * stride);
        result.translations[i] = mrw_f4_load(floats + MRW_TRANSLATION_FLOATS);
        result.rotation[i] = mrw_f4_load(floats + MRW_ROTATION_FLOATS);
        result.scales[i] = mrw_f4_load(floats + MRW_SCALE_FLOATS);
    }
    mrw_f4_transpose(result.rotation);
    return result;
}

// Stores the nodes whose bits are set in `lanes`.
MRW_KERNEL void mrw_store_transforms4(mrw_transforms4 *transforms, const size_t nodes[4],
                                      unsigned lanes, marrow_transform *locals) {
    mrw_f4_transpose(transforms->rotation);
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++) {
        if (!(lanes >> i & 1))
            continue;
        float *floats = (float *)&locals[nodes[i]];
        mrw_f4_store(transforms->translations[i], floats + MRW_TRANSLATION_FLOATS);
        mrw_f4_store(transforms->scales[i], floats + MRW_SCALE_FLOATS);
        mrw_f4_store(transforms->rotation[i], floats + MRW_ROTATION_FLOATS); // over the spares
    }
}

// At exactly half a turn from the reference, the first component that is not 0 decides the side.
MRW_RARE static MRW_MAYBE_UNUSED mrw_f4 mrw_break_ties(mrw_f4 dot, mrw_f4 x, mrw_f4 y, mrw_f4 z,
                                                       mrw_f4 w) {
    const mrw_f4 components[] = {x, y, z, w};
    for (size_t i = 0; i < 4; i++)
        dot =
            mrw_f4_add(dot, mrw_f4_if_less(mrw_f4_abs(dot), mrw_f4_splat(FLT_MIN), components[i]));
    return dot;
}

// Negative in the lanes where -q is nearer than q to a reference, given their dot product. The
// choice is the same for q and -q.
MRW_KERNEL mrw_f4 mrw_pick_sides(mrw_f4 dot, const mrw_f4 q[4]) {
    const bool has_tie = mrw_f4_less_bits(mrw_f4_abs(dot), mrw_f4_splat(FLT_MIN)) != 0;
    return has_tie ? mrw_break_ties(dot, q[0], q[1], q[2], q[3]) : dot;
}

// Four products of quaternions, as mrw_quat_mul. `product` may be neither of the others.
MRW_KERNEL void mrw_quat_mul4(const mrw_f4 a[4], const mrw_f4 b[4], mrw_f4 product[4]) {
    MRW_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3, k = (i + 2) % 3;
        const mrw_f4 cross = mrw_f4_sub(mrw_f4_mul(a[j], b[k]), mrw_f4_mul(a[k], b[j]));
        product[i] = mrw_f4_mul_add(a[3], b[i], mrw_f4_mul_add(a[i], b[3], cross));
    }
    product[3] = mrw_f4_sub(mrw_f4_mul(a[3], b[3]), mrw_f4_dot(a, b));
}

// Scales four quaternions to length 1, given their squared lengths. One that is too short for that
// becomes the identity.
MRW_KERNEL void mrw_normalize4(mrw_f4 square, mrw_f4 q[4]) {
    const mrw_f4 one = mrw_f4_splat(1), least = mrw_f4_splat(FLT_MIN);
    const mrw_f4 factor = mrw_f4_div(one, mrw_f4_sqrt(mrw_f4_max(square, least)));
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++)
        q[i] = mrw_f4_mul(q[i], factor);
    if (mrw_f4_less_bits(least, square) == MRW_ALL_LANES)
        return;
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++)
        q[i] = mrw_f4_select_less(least, square, q[i], mrw_f4_splat(i == 3 ? 1.0F : 0.0F));
}

#endif // MRW_ANIM_POSE_BLEND_LANES_H
