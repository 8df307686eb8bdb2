// Morph targets. In glTF each primitive has one for every morph of its mesh, moving or not.
#include "convert/vertices.h"

#include <string.h>

static const marrow_stream *find_deltas(const marrow_morph_target *target,
                                        marrow_attribute attribute) {
    for (size_t i = 0; target && target->delta_count > 0 && i < target->stream_count; i++)
        if (target->streams[i].attribute == attribute)
            return &target->streams[i];
    return NULL;
}

// Sparse with one element, since some loaders refuse an accessor with no data at all.
static marrow_index get_no_motion(converter *job, marrow_index set) {
    marrow_index *written = &job->vertex_sets[set].no_motion;
    const accessor zeros = {.values = (const float[]){0, 0, 0},
                            .count = job->scene->vertex_sets[set].vertex_count,
                            .width = 3,
                            .component = COMPONENT_FLOAT,
                            .has_bounds = true,
                            .sparse_indices = (const uint32_t[]){0},
                            .sparse_count = 1};
    if (*written == MARROW_NONE)
        *written = add_accessor(&job->glb, &zeros);
    return *written;
}

static bool is_zero(const float *values, size_t count) {
    while (count > 0 && values[count - 1] == 0)
        count--;
    return count == 0;
}

// Collada's targets have a delta for every vertex, however few of them move.
static marrow_index add_compactly(glb_file *glb, accessor deltas) {
    const float *dense = deltas.values;
    const size_t width = deltas.width;
    size_t moving = 0;
    for (size_t i = 0; !deltas.sparse_indices && i < deltas.count; i++)
        moving += i == 0 || !is_zero(dense + i * width, width); // glTF wants at least one
    if (deltas.sparse_indices || !is_worth_sparse(deltas.count, moving, width * sizeof *dense))
        return add_accessor(glb, &deltas);
    uint32_t *indices = allocate(moving, sizeof *indices);
    float *values = allocate(moving, width * sizeof *values);
    deltas.sparse_count = 0;
    for (size_t i = 0; i < deltas.count; i++) {
        if (i > 0 && is_zero(dense + i * width, width))
            continue;
        memcpy(values + deltas.sparse_count * width, dense + i * width, width * sizeof *values);
        indices[deltas.sparse_count++] = (uint32_t)i;
    }
    deltas.values = values;
    deltas.sparse_indices = indices;
    const marrow_index added = add_accessor(glb, &deltas);
    free(indices);
    free(values);
    return added;
}

// Where a normal was made of length 1, its deltas shrink or grow with it.
static marrow_index add_deltas(converter *job, marrow_index set, const marrow_morph_target *target,
                               const marrow_stream *stream) {
    float *scaled = NULL;
    if (stream->attribute == MARROW_ATTRIBUTE_NORMAL) {
        const float *scales = job->vertex_sets[set].normal_scales;
        scaled = allocate(target->delta_count, 3 * sizeof *scaled);
        for (size_t i = 0; i < 3 * target->delta_count; i++)
            scaled[i] = clamp(stream->values[i] *
                                  scales[target->vertices ? target->vertices[i / 3] : i / 3],
                              -1e30F, 1e30F);
    }
    const accessor deltas = {.values = scaled ? scaled : stream->values,
                             .count = job->scene->vertex_sets[set].vertex_count,
                             .width = stream->components,
                             .component = COMPONENT_FLOAT,
                             .target = TARGET_VERTICES,
                             .has_bounds = stream->attribute == MARROW_ATTRIBUTE_POSITION,
                             .sparse_indices = target->vertices,
                             .sparse_count = target->delta_count};
    const marrow_index added = add_compactly(&job->glb, deltas);
    free(scaled);
    return added;
}

// `target` is NULL for one that moves nothing. Loaders expect all targets to have the same
// attributes, so each has positions, and normals if any of them does.
static void make_target(converter *job, json *out, marrow_index set,
                        const marrow_morph_target *target, bool has_normals) {
    json_object(out, NULL);
    for (size_t i = 0; target && target->delta_count > 0 && i < target->stream_count; i++)
        if (can_write_stream(job, &target->streams[i]))
            write_attribute(out, &target->streams[i], false,
                            add_deltas(job, set, target, &target->streams[i]));
    if (!find_deltas(target, MARROW_ATTRIBUTE_POSITION))
        json_size(out, "POSITION", get_no_motion(job, set));
    if (has_normals && !find_deltas(target, MARROW_ATTRIBUTE_NORMAL))
        json_size(out, "NORMAL", get_no_motion(job, set));
    json_end(out);
}

void write_targets(converter *job, json *out, marrow_index set, size_t morph_count) {
    const marrow_vertex_set *vertices = &job->scene->vertex_sets[set];
    vertex_accessors *written = &job->vertex_sets[set];
    bool has_normals = false;
    for (size_t i = 0; i < vertices->target_count; i++)
        has_normals = has_normals || find_deltas(&vertices->targets[i], MARROW_ATTRIBUTE_NORMAL);
    if (!written->targets) {
        written->targets = allocate(vertices->target_count, sizeof *written->targets);
        for (size_t i = 0; i < vertices->target_count; i++)
            make_target(job, &written->targets[i], set, &vertices->targets[i], has_normals);
    }

    marrow_index *places = allocate_indices(morph_count);
    for (marrow_index i = 0; i < vertices->target_count; i++)
        places[vertices->targets[i].morph] = i;
    json_array(out, "targets");
    for (size_t i = 0; i < morph_count; i++) {
        json *target =
            places[i] == MARROW_NONE ? &written->still_target : &written->targets[places[i]];
        if (target->text.size == 0)
            make_target(job, target, set, NULL, has_normals);
        json_raw(out, NULL, target->text.data, target->text.size);
    }
    json_end(out);
    free(places);
}
