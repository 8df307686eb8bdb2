// Morph targets. Those that are sparse in the file are never spread over all vertices.
#include "formats/gltf/mesh/morphs.h"

#include "formats/gltf/document/fields.h"

// The attributes of one target.
typedef struct mrw_gltf_target {
    const mrw_gltf_attribute *attributes;
    size_t count;
} mrw_gltf_target;

static bool mrw_gltf_is_only_sparse(const mrw_gltf *gltf, mrw_gltf_target source,
                                    size_t vertex_count) {
    for (size_t i = 0; i < source.count; i++) {
        const marrow_accessor *accessor = &gltf->accessors.items[source.attributes[i].accessor];
        MRW_CHECK(accessor->view == MARROW_NONE && accessor->count == vertex_count);
        MRW_CHECK(!accessor->sparse || mrw_gltf_sparse_rises(gltf, accessor->sparse));
    }
    return true;
}

// Adds an accessor's sparse indices to the target's rising list of vertices.
static bool mrw_gltf_merge_vertices(mrw_gltf *gltf, const marrow_accessor_sparse *sparse,
                                    marrow_morph_target *target) {
    const size_t room = target->delta_count + sparse->count;
    uint32_t *merged = MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD, uint32_t, room);
    MRW_CHECK(merged && mrw_work(gltf->context, (uint64_t)room * 16));
    size_t count = 0, old = 0;
    for (size_t i = 0; i < sparse->count; i++) {
        const uint32_t vertex = mrw_sparse_index(sparse, gltf->views.items, i);
        for (; old < target->delta_count && target->vertices[old] <= vertex; old++)
            if (target->vertices[old] < vertex)
                merged[count++] = target->vertices[old];
        merged[count++] = vertex;
    }
    while (old < target->delta_count)
        merged[count++] = target->vertices[old++];
    target->vertices = merged;
    target->delta_count = count;
    return true;
}

// The deltas of a sparse accessor, with zeros for the target's other vertices.
static const float *mrw_gltf_gather_deltas(mrw_gltf *gltf, const marrow_accessor *accessor,
                                           mrw_gltf_form form, const marrow_morph_target *target) {
    const size_t size = form.width * sizeof(float);
    float *deltas =
        (float *)mrw_push_zeroed(gltf->context, form.lifetime, target->delta_count, size);
    const marrow_accessor_sparse *sparse = accessor->sparse;
    if (!deltas || !sparse)
        return deltas;

    marrow_buffer_view view = gltf->views.items[sparse->value_view];
    view.stride = 0;
    marrow_accessor values = *accessor;
    values.view = 0;
    values.offset = sparse->value_offset;
    values.count = sparse->count;
    values.sparse = NULL;
    values.is_normalized = accessor->is_normalized || form.is_normalized;
    mrw_unpack_floats(&values, &view, form.width, 0, deltas);

    // Each moves up to its place, the last one first.
    size_t place = target->delta_count;
    for (size_t i = sparse->count; i-- > 0;) {
        const uint32_t vertex = mrw_sparse_index(sparse, gltf->views.items, i);
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): these were merged into the list
        while (target->vertices[--place] != vertex)
            continue;
        if (place == i)
            break;
        memcpy(deltas + place * form.width, deltas + i * form.width, size);
        memset(deltas + i * form.width, 0, size);
    }
    return deltas;
}

static bool mrw_gltf_has_stream_for(const marrow_vertex_set *vertices,
                                    const mrw_gltf_attribute *attribute, uint32_t *components) {
    const marrow_stream *stream =
        attribute->kind == MARROW_ATTRIBUTE_CUSTOM
            ? marrow_find_custom_stream(vertices, attribute->key)
            : marrow_find_stream(vertices, attribute->kind, attribute->set);
    if (stream && attribute->kind == MARROW_ATTRIBUTE_CUSTOM)
        *components = stream->components;
    return stream != NULL;
}

static bool mrw_gltf_read_deltas(mrw_gltf *gltf, const mrw_gltf_attribute *attribute,
                                 const marrow_vertex_set *vertices, bool is_sparse,
                                 marrow_morph_target *target) {
    marrow_stream *stream = MRW_EDIT(marrow_stream, &target->streams[target->stream_count]);
    mrw_gltf_form form;
    MRW_CHECK(mrw_work(gltf->context, vertices->stream_count * 16) &&
              mrw_gltf_plan_stream(gltf, attribute, vertices->vertex_count, stream, &form));
    if (!mrw_gltf_has_stream_for(vertices, attribute, &stream->components)) {
        mrw_enter(gltf->context, "targets", attribute->target);
        return mrw_gltf_leave(gltf, MRW_GLTF_WARN(gltf, attribute->key, MARROW_WARNING_INVALID,
                                                  "skipped: the primitive has no such attribute"));
    }
    form.width = stream->components;
    stream->values = is_sparse
                         ? mrw_gltf_gather_deltas(gltf, &gltf->accessors.items[attribute->accessor],
                                                  form, target)
                         : mrw_gltf_floats(gltf, attribute->accessor, form);
    target->stream_count++;
    return stream->values != NULL;
}

static bool mrw_gltf_read_target(mrw_gltf *gltf, mrw_gltf_target source,
                                 const marrow_vertex_set *vertices, marrow_morph_target *target) {
    target->morph = source.attributes[0].target;
    target->streams = MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD, marrow_stream, source.count);
    MRW_CHECK(target->streams);
    for (size_t i = 0; i < source.count; i++) {
        const marrow_accessor *accessor = &gltf->accessors.items[source.attributes[i].accessor];
        MRW_CHECK(!accessor->sparse ||
                  mrw_work(gltf->context, (uint64_t)accessor->sparse->count * 16));
    }

    const bool is_sparse = mrw_gltf_is_only_sparse(gltf, source, vertices->vertex_count);
    target->delta_count = is_sparse ? 0 : vertices->vertex_count;
    for (size_t i = 0; is_sparse && i < source.count; i++) {
        const marrow_accessor *accessor = &gltf->accessors.items[source.attributes[i].accessor];
        MRW_CHECK(!accessor->sparse || mrw_gltf_merge_vertices(gltf, accessor->sparse, target));
    }
    for (size_t i = 0; i < source.count; i++)
        MRW_CHECK(mrw_gltf_read_deltas(gltf, &source.attributes[i], vertices, is_sparse, target));
    return true;
}

bool mrw_gltf_read_targets(mrw_gltf *gltf, const mrw_gltf_geometry *geometry,
                           marrow_vertex_set *vertices) {
    const mrw_gltf_attribute *end = geometry->attributes + geometry->attribute_count;
    mrw_gltf_target source = {geometry->attributes + geometry->own_count, 0};
    if (source.attributes == end)
        return true;
    marrow_morph_target *targets = MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD,
                                            marrow_morph_target, (size_t)end[-1].target + 1);
    MRW_CHECK(targets);
    vertices->targets = targets;
    for (; source.attributes < end; source.attributes += source.count) {
        for (source.count = 1; source.attributes + source.count < end; source.count++)
            if (source.attributes[source.count].target != source.attributes[0].target)
                break;
        marrow_morph_target target = MRW_ZERO;
        if (!mrw_gltf_read_target(gltf, source, vertices, &target))
            MRW_CHECK(mrw_gltf_forgive(gltf, "the morph target moves nothing"));
        else if (target.delta_count > 0 && target.stream_count > 0)
            targets[vertices->target_count++] = target;
    }
    return true;
}
