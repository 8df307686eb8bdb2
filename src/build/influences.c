// Gathering and normalising skin weights.
#include "build/influences.h"

#include "base/diagnostics.h"
#include "base/maths.h"
#include "base/memory/arena.h"
#include "base/memory/memory.h"

static bool mrw_is_weight(float weight) {
    return mrw_is_finite(weight) && weight > 0;
}

// For one vertex's weights, none of them negative. Returns what their sum was.
static inline double mrw_normalize_row(float *weights, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += weights[i];
    if (sum == 0) {
        weights[0] = 1;
        return 0;
    }
    const double factor = 1 / sum;
    for (size_t i = 0; i < count; i++)
        weights[i] = (float)(weights[i] * factor);
    return sum;
}

size_t mrw_normalize_weights(float *weights, size_t vertex_count, size_t per_vertex) {
    size_t faults = 0;
    for (size_t vertex = 0; vertex < vertex_count; vertex++, weights += per_vertex) {
        bool is_sound = true;
        for (size_t i = 0; i < per_vertex; i++) {
            is_sound = is_sound && mrw_is_finite(weights[i]) && weights[i] >= 0;
            weights[i] = mrw_is_weight(weights[i]) ? weights[i] : 0;
        }
        faults += fabs(mrw_normalize_row(weights, per_vertex) - 1) > 1e-5 || !is_sound;
    }
    return faults;
}

bool mrw_begin_influences(mrw_context *context, mrw_influence_rows *rows, size_t vertex_count,
                          size_t width) {
    rows->width = MRW_MAX(width, 1);
    rows->used = 1;
    rows->faults = 0;
    MRW_CHECK(mrw_work(context, mrw_product(vertex_count, rows->width)));
    rows->joints =
        (uint16_t *)mrw_alloc_zeroed(context, vertex_count, rows->width * sizeof(uint16_t));
    rows->weights = (float *)mrw_alloc_zeroed(context, vertex_count, rows->width * sizeof(float));
    return rows->joints && rows->weights;
}

void mrw_add_influence(mrw_influence_rows *rows, size_t vertex, uint16_t joint, float weight) {
    if (!mrw_is_weight(weight)) {
        rows->faults += !mrw_is_finite(weight) || weight < -1e-5F;
        return;
    }
    uint16_t *joints = rows->joints + vertex * rows->width;
    float *weights = rows->weights + vertex * rows->width;
    size_t place = 0;
    while (weights[place] > 0 && joints[place] != joint)
        place++;
    rows->used = MRW_MAX(rows->used, place + 1);
    const float total = MRW_MIN(weights[place] + weight, FLT_MAX);
    for (; place > 0 && weights[place - 1] < total; place--) {
        joints[place] = joints[place - 1];
        weights[place] = weights[place - 1];
    }
    joints[place] = joint;
    weights[place] = total;
}

bool mrw_finish_influences(mrw_context *context, const mrw_influence_rows *rows,
                           uint32_t fallback_joint, marrow_vertex_set *vertices) {
    const size_t vertex_count = vertices->vertex_count, width = rows->width, used = rows->used;
    uint16_t *joints = rows->joints;
    float *weights = rows->weights;
    MRW_CHECK(mrw_warn_times(context, MARROW_WARNING_WEIGHTS, rows->faults,
                             "skin weights that are negative or not finite are left out"));
    for (size_t vertex = 0; vertex < vertex_count; vertex++) {
        if (weights[vertex * width] == 0 && fallback_joint > UINT16_MAX)
            return MRW_FAIL(context, MARROW_ERROR_INVALID, "vertex %zu has no influence", vertex);
        if (weights[vertex * width] == 0)
            joints[vertex * width] = (uint16_t)fallback_joint;
        if (used < width) {
            memmove(joints + vertex * used, joints + vertex * width, used * sizeof *joints);
            memmove(weights + vertex * used, weights + vertex * width, used * sizeof *weights);
        }
        mrw_normalize_row(weights + vertex * used, used);
    }
    vertices->influence_count = (uint32_t)used;
    vertices->joints = (const uint16_t *)mrw_adopt(context, MARROW_LIFETIME_BULK, joints,
                                                   vertex_count, used * sizeof *joints);
    vertices->weights = (const float *)mrw_adopt(context, MARROW_LIFETIME_BULK, weights,
                                                 vertex_count, used * sizeof *weights);
    return vertices->joints && vertices->weights;
}

// Checks a list, and finds the most weights that one vertex has.
static bool mrw_survey_influences(mrw_context *context, const marrow_influence *influences,
                                  size_t count, size_t vertex_count, size_t *most) {
    uint32_t *counts = MRW_ALLOC_ZEROED(context, uint32_t, vertex_count);
    MRW_CHECK(counts);
    for (size_t i = 0; i < count; i++) {
        const marrow_influence influence = influences[i];
        if (influence.vertex >= vertex_count || influence.joint > UINT16_MAX) {
            return MRW_FAIL(context, MARROW_ERROR_INVALID,
                            "an influence of joint %u on vertex %u is out of range",
                            (unsigned)influence.joint, (unsigned)influence.vertex);
        }
        counts[influence.vertex] += mrw_is_weight(influence.weight);
        *most = MRW_MAX(*most, counts[influence.vertex]);
    }
    mrw_free(context, counts);
    return true;
}

bool mrw_gather_influences(mrw_context *context, const marrow_influence *influences, size_t count,
                           uint32_t fallback_joint, marrow_vertex_set *vertices) {
    size_t width = 0;
    mrw_influence_rows rows;
    MRW_CHECK(mrw_survey_influences(context, influences, count, vertices->vertex_count, &width));
    MRW_CHECK(mrw_work(context, mrw_product(count, width)));
    MRW_CHECK(mrw_begin_influences(context, &rows, vertices->vertex_count, width));
    for (size_t i = 0; i < count; i++)
        mrw_add_influence(&rows, influences[i].vertex, (uint16_t)influences[i].joint,
                          influences[i].weight);
    return mrw_finish_influences(context, &rows, fallback_joint, vertices);
}
