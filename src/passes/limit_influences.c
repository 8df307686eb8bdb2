// Applies marrow_options.max_influences.
#include "passes/heaviest.h"
#include "passes/passes.h"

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
    vertices->palette_size = 0;
    for (size_t i = 0; i < count; i++)
        vertices->palette_size = MRW_MAX(vertices->palette_size, (size_t)joints[i] + 1);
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
