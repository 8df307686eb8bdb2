// Joints and weights in sets of four. A vertex names a joint once, and its heaviest come first, so
// that an engine that reads only one set loses the least.
#include "convert/vertices.h"

typedef struct influence {
    float weight;
    uint16_t joint;
} influence;

static int compare_weights(const void *first, const void *second) {
    const influence *a = first, *b = second;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return a->joint - b->joint;
}

// Fills the start of a zeroed `row`, and returns how much of it. `places` is scratch for each
// joint.
static size_t gather_vertex(const marrow_vertex_set *vertices, size_t vertex, marrow_index *places,
                            influence *row) {
    const size_t first = vertex * vertices->influence_count;
    size_t count = 0;
    for (size_t i = first; i < first + vertices->influence_count; i++) {
        const uint16_t joint = vertices->joints[i];
        if (vertices->weights[i] <= 0)
            continue;
        if (places[joint] >= count || row[places[joint]].joint != joint)
            places[joint] = (marrow_index)count++;
        row[places[joint]].joint = joint;
        row[places[joint]].weight += vertices->weights[i];
    }
    qsort(row, count, sizeof *row, compare_weights);
    double others = 0;
    for (size_t i = 1; i < count; i++)
        others += row[i].weight;
    row[0].weight = (float)(1 - others);
    return count;
}

// Adds the joints, then the weights, of four places in each row of `width`.
static void add_set(converter *job, const marrow_vertex_set *vertices, const influence *rows,
                    size_t width) {
    const size_t count = vertices->vertex_count;
    const bool is_small = vertices->palette_size <= UINT8_MAX + 1;
    uint16_t *joints = allocate(count, 4 * sizeof *joints);
    float *weights = allocate(count, 4 * sizeof *weights);
    for (size_t i = 0; i < 4 * count; i++) {
        const influence *source = &rows[i / 4 * width + i % 4];
        weights[i] = source->weight;
        if (is_small)
            ((uint8_t *)joints)[i] = (uint8_t)source->joint;
        else
            joints[i] = source->joint;
    }
    add_accessor(&job->glb, &(accessor){.values = joints,
                                        .count = count,
                                        .width = 4,
                                        .component = is_small ? COMPONENT_U8 : COMPONENT_U16,
                                        .target = TARGET_VERTICES});
    add_floats(&job->glb, weights, count, 4, TARGET_VERTICES);
    free(joints);
    free(weights);
}

void add_influences(converter *job, marrow_index set) {
    const marrow_vertex_set *vertices = &job->scene->vertex_sets[set];
    const size_t width = ((size_t)vertices->influence_count + 3) / 4 * 4;
    influence *rows = allocate(vertices->vertex_count, width * sizeof *rows);
    marrow_index *places = allocate_indices(vertices->palette_size);
    size_t most = 1;
    for (size_t i = 0; i < vertices->vertex_count; i++) {
        const size_t count = gather_vertex(vertices, i, places, rows + i * width);
        most = count > most ? count : most;
    }
    job->vertex_sets[set].first_influence = job->glb.counts[LIST_ACCESSORS];
    for (size_t first = 0; first < most; first += 4) {
        add_set(job, vertices, rows + first, width);
        job->vertex_sets[set].influence_sets++;
    }
    free(rows);
    free(places);
}
