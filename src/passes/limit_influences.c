// Applies marrow_options.max_influences.
#include "build/scan.h"
#include "passes/passes.h"

// Puts an influence into a list that falls, and returns the weight that drops off its end.
static float mrw_insert_influence(uint16_t joint, float weight, size_t limit, uint16_t *joints,
                                  float *weights) {
    const float lightest = weights[limit - 1];
    if (weight <= lightest)
        return weight;
    size_t place = limit - 1;
    for (; place > 0 && weights[place - 1] < weight; place--) {
        joints[place] = joints[place - 1];
        weights[place] = weights[place - 1];
    }
    joints[place] = joint;
    weights[place] = weight;
    return lightest;
}

// Writes `limit` joints and weights for each vertex, heaviest first and with a sum of 1. Of equal
// weights the earlier stays. Returns the largest weight that was left out.
static float mrw_keep_heaviest(const marrow_vertex_set *vertices, size_t limit, uint16_t *joints,
                               float *weights) {
    const size_t count = vertices->influence_count;
    float largest_lost = 0;
    memset(joints, 0, vertices->vertex_count * limit * sizeof *joints);
    memset(weights, 0, vertices->vertex_count * limit * sizeof *weights);
    for (size_t v = 0; v < vertices->vertex_count; v++, joints += limit, weights += limit) {
        for (size_t i = v * count; i < (v + 1) * count; i++) {
            const float lost = mrw_insert_influence(vertices->joints[i], vertices->weights[i],
                                                    limit, joints, weights);
            largest_lost = MRW_MAX(largest_lost, lost);
        }
        float sum = 0;
        for (size_t i = 0; i < limit; i++)
            sum += weights[i];
        for (size_t i = 0; i < limit; i++)
            weights[i] /= sum;
    }
    return largest_lost;
}

static bool mrw_limit_vertex_set(mrw_context *context, marrow_vertex_set *vertices,
                                 uint32_t limit) {
    const size_t count = vertices->vertex_count * limit;
    MRW_CHECK(mrw_work(context, (uint64_t)count * vertices->influence_count));
    uint16_t *joints = MRW_PUSH(context, MARROW_LIFETIME_BULK, uint16_t, count);
    float *weights = MRW_PUSH(context, MARROW_LIFETIME_BULK, float, count);
    MRW_CHECK(joints && weights);
    vertices->lost_weight = mrw_keep_heaviest(vertices, limit, joints, weights);
    vertices->influence_count = limit;
    vertices->joints = joints;
    vertices->weights = weights;
    vertices->palette_size = mrw_palette_size(joints, count);
    return true;
}

bool mrw_limit_influences(marrow_builder *builder) {
    const uint32_t limit = builder->context.options.max_influences;
    for (size_t i = 0; limit > 0 && i < builder->vertex_sets.count; i++) {
        if (builder->vertex_sets.items[i].influence_count > limit)
            MRW_CHECK(
                mrw_limit_vertex_set(&builder->context, &builder->vertex_sets.items[i], limit));
    }
    return true;
}
