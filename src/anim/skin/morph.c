// Morphing on the CPU.
#include "anim/pose/pose.h"
#include "anim/skin/deform.h"
#include "base/lanes.h"
#include "base/maths.h"

marrow_status mrw_check_deformed(const marrow_vertex_set *vertices, const marrow_deformed *arrays) {
    if (!vertices || !arrays || (!vertices->positions && vertices->vertex_count > 0))
        return MARROW_ERROR_ARGUMENT;
    return arrays->capacity < vertices->vertex_count ? MARROW_ERROR_TOO_SMALL : MARROW_OK;
}

const float *mrw_find_deltas(const marrow_morph_target *target, marrow_attribute attribute) {
    for (size_t i = 0; i < target->stream_count; i++)
        if (target->streams[i].attribute == attribute)
            return target->streams[i].values;
    return NULL;
}

static void mrw_add_scaled(const float *deltas, size_t count, float weight, float *values) {
    const mrw_f4 factor = mrw_f4_splat(weight);
    size_t i = 0;
    for (; i + 4 <= count; i += 4)
        mrw_f4_store(mrw_f4_mul_add(mrw_f4_load(deltas + i), factor, mrw_f4_load(values + i)),
                     values + i);
    for (; i < count; i++)
        values[i] += deltas[i] * weight;
}

static void mrw_add_target(const marrow_morph_target *target, const float *deltas, float weight,
                           size_t width, float *values) {
    if (!target->vertices && width == 3) {
        mrw_add_scaled(deltas, 3 * target->delta_count, weight, values);
        return;
    }
    for (size_t i = 0; i < target->delta_count; i++) {
        const size_t vertex = target->vertices ? target->vertices[i] : i;
        mrw_add_scaled(deltas + 3 * i, 3, weight, values + vertex * width);
    }
}

static void mrw_morph_attribute(const marrow_vertex_set *vertices, const float *weights,
                                marrow_attribute attribute, const float *base, float *values) {
    if (!base || !values)
        return;
    const size_t width = attribute == MARROW_ATTRIBUTE_TANGENT ? 4 : 3;
    memcpy(values, base, vertices->vertex_count * width * sizeof *values);
    for (size_t i = 0; i < vertices->target_count; i++) {
        const marrow_morph_target *target = &vertices->targets[i];
        const float weight = weights[target->morph];
        const float *deltas = weight != 0 ? mrw_find_deltas(target, attribute) : NULL;
        if (deltas)
            mrw_add_target(target, deltas, weight, width, values);
    }
    if (attribute != MARROW_ATTRIBUTE_POSITION)
        mrw_normalize_directions(values, vertices->vertex_count, width);
}

marrow_status marrow_morph_vertices(const marrow_vertex_set *vertices, const float *weights,
                                    size_t weight_count, const marrow_deformed *output) {
    MRW_TRY(mrw_check_deformed(vertices, output));
    if (vertices->target_count > 0 && !weights)
        return MARROW_ERROR_ARGUMENT;
    for (size_t i = 0; i < vertices->target_count; i++)
        if (vertices->targets[i].morph >= weight_count)
            return MARROW_ERROR_TOO_SMALL;

    mrw_morph_attribute(vertices, weights, MARROW_ATTRIBUTE_POSITION, vertices->positions,
                        output->positions);
    mrw_morph_attribute(vertices, weights, MARROW_ATTRIBUTE_NORMAL, vertices->normals,
                        output->normals);
    mrw_morph_attribute(vertices, weights, MARROW_ATTRIBUTE_TANGENT, vertices->tangents,
                        output->tangents);
    return MARROW_OK;
}
