// Gathering and normalising skin weights.
#include "build/influences.h"

#include "base/maths.h"
#include "build/builder.h"

// A sum this near to 1, or a negative weight this near to 0, is an exporter's rounding.
#define MRW_WEIGHT_ROUNDING 1e-5F

// A row of `width` places for each vertex: heaviest first, and then weights of 0.
typedef struct mrw_influence_rows {
    uint16_t *joints;
    float *weights;
    size_t width;
    size_t used;   // places, in the fullest row
    size_t faults; // weights that were negative or not finite
} mrw_influence_rows;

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
        faults +=
            fabs(mrw_normalize_row(weights, per_vertex) - 1) > MRW_WEIGHT_ROUNDING || !is_sound;
    }
    return faults;
}

// Adds to the joint's weight in the vertex's row, and keeps the row sorted.
static void mrw_add_influence(mrw_influence_rows *rows, size_t vertex, uint16_t joint,
                              float weight) {
    if (!mrw_is_weight(weight)) {
        rows->faults += !mrw_is_finite(weight) || weight < -MRW_WEIGHT_ROUNDING;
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

// Normalises the rows, and hands them to the vertices. One without any follows `fallback_joint`.
static bool mrw_finish_influences(mrw_context *context, const mrw_influence_rows *rows,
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

// Checks a list, and finds the most joints that one vertex can have.
static bool mrw_survey_influences(mrw_context *context, const marrow_influence *influences,
                                  size_t count, size_t vertex_count, size_t *most) {
    uint32_t *counts = MRW_ALLOC_ZEROED(context, uint32_t, vertex_count);
    MRW_CHECK(counts);
    size_t joint_count = 0;
    for (size_t i = 0; i < count; i++) {
        const marrow_influence influence = influences[i];
        if (influence.vertex >= vertex_count || influence.joint > UINT16_MAX) {
            return MRW_FAIL(context, MARROW_ERROR_INVALID,
                            "an influence of joint %u on vertex %u is out of range",
                            (unsigned)influence.joint, (unsigned)influence.vertex);
        }
        counts[influence.vertex] += mrw_is_weight(influence.weight);
        *most = MRW_MAX(*most, counts[influence.vertex]);
        joint_count = MRW_MAX(joint_count, (size_t)influence.joint + 1);
    }
    *most = MRW_MIN(*most, joint_count);
    mrw_free(context, counts);
    return true;
}

MRW_COMPACT bool marrow_set_influences(marrow_builder *builder, const marrow_influence *influences,
                                       size_t count, uint32_t fallback_joint,
                                       marrow_vertex_set *vertices) {
    MRW_CHECK(mrw_accepts(builder, vertices) && (count == 0 || mrw_accepts(builder, influences)));
    mrw_context *context = &builder->context;
    const size_t vertex_count = vertices->vertex_count;
    size_t most = 0;
    MRW_CHECK(mrw_survey_influences(context, influences, count, vertex_count, &most));
    const size_t width = MRW_MAX(most, 1);
    MRW_CHECK(mrw_work(context, mrw_product((uint64_t)count + vertex_count, width)));
    mrw_influence_rows rows = {
        (uint16_t *)mrw_alloc_zeroed(context, vertex_count, width * sizeof(uint16_t)),
        (float *)mrw_alloc_zeroed(context, vertex_count, width * sizeof(float)), width, 1, 0};
    MRW_CHECK(rows.joints && rows.weights);
    for (size_t i = 0; i < count; i++)
        mrw_add_influence(&rows, influences[i].vertex, (uint16_t)influences[i].joint,
                          influences[i].weight);
    return mrw_finish_influences(context, &rows, fallback_joint, vertices);
}
