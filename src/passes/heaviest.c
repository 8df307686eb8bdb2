// Cuts skin influences down to the heaviest few.
#include "passes/heaviest.h"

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

float mrw_keep_heaviest(const marrow_vertex_set *vertices, size_t limit, uint16_t *joints,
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
