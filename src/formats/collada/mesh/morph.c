// A target has the same positions as its base, so vertices find theirs through their position
// index.
#include "formats/collada/mesh/morph.h"

#include "formats/collada/mesh/shape.h"
#include "formats/collada/scene/asset.h"

bool mrw_dae_find_implied_morphs(mrw_dae_reader *reader, mrw_dae_morphs *morphs) {
    mrw_dae_tree *tree = reader->tree;
    if (!mrw_str_starts(mrw_dae_authoring_tool(tree, 0), "Blender"))
        return true;
    MRW_DAE_EACH_NAMED (library, mrw_dae_root(tree, 0), MRW_DAE_LIBRARY_CONTROLLERS) {
        MRW_DAE_EACH_NAMED (controller, library, MRW_DAE_CONTROLLER) {
            const mrw_dae_element *morph = mrw_dae_child(controller, MRW_DAE_MORPH);
            const mrw_dae_element *base = mrw_dae_find(
                tree, morph, mrw_dae_attribute(morph, MRW_DAE_SOURCE), MRW_DAE_GEOMETRY);
            MRW_CHECK(!base ||
                      mrw_map_add(reader->context, &morphs->implied, mrw_dae_number(tree, base),
                                  mrw_str_of(NULL), mrw_dae_number(tree, controller)));
        }
    }
    return mrw_ok(reader->context);
}

// The geometry that a target names, or NULL. Of a controller only its base counts.
static const mrw_dae_element *mrw_dae_target_geometry(mrw_dae_reader *reader,
                                                      const mrw_dae_element *morph, mrw_str id) {
    const mrw_dae_element *shape = mrw_dae_find_shape(reader, morph, id);
    if (shape && shape->name == MRW_DAE_CONTROLLER)
        mrw_warn(mrw_dae_at(reader->tree, morph), MARROW_WARNING_APPROXIMATED,
                 "morph target \"%.*s\" is taken without its own controller", MRW_SHOW(id));
    size_t steps = 0;
    while (shape && shape->name == MRW_DAE_CONTROLLER && steps < MRW_DAE_LONGEST_CHAIN)
        shape = mrw_dae_deformed_shape(reader, shape, &steps);
    if (shape && shape->name == MRW_DAE_CONTROLLER) {
        mrw_warn(mrw_dae_at(reader->tree, morph), MARROW_WARNING_INVALID,
                 "morph target \"%.*s\" is part of a cycle, and is left out", MRW_SHOW(id));
        return NULL;
    }
    if (shape)
        mrw_dae_edit(reader->tree, shape)->is_deformed = true;
    return shape;
}

bool mrw_dae_read_morph(mrw_dae_reader *reader, const mrw_dae_element *element,
                        mrw_dae_morphs *morphs) {
    const mrw_dae_element *lists = mrw_dae_child(element, MRW_DAE_TARGETS);
    const mrw_dae_names *names = &reader->names;
    mrw_dae_source weights;
    MRW_CHECK(mrw_dae_read_names(reader, mrw_dae_input(lists, "MORPH_TARGET"), NULL));
    MRW_CHECK(mrw_dae_read_source(reader, mrw_dae_input(lists, "MORPH_WEIGHT"), &weights));
    const mrw_items values = mrw_dae_reshape(&weights, 1);
    mrw_context *context = mrw_dae_at(reader->tree, element);
    MRW_CHECK(values.count >= names->count ||
              mrw_warn(context, MARROW_WARNING_COUNT, "<morph> has %zu targets but %zu weights",
                       names->count, values.count));
    MRW_CHECK(morphs->base_share == 1 ||
              mrw_warn(context, MARROW_WARNING_APPROXIMATED,
                       "a morph under another is exact only at the other's default weights"));
    const mrw_dae_morph_run run = {weights.element, (uint32_t)morphs->morphs.count,
                                   (uint32_t)names->count};
    MRW_CHECK(!weights.element || MRW_APPEND(context, &morphs->runs, run));

    static const char *const methods[] = {"NORMALIZED", "RELATIVE"};
    size_t method = 0;
    MRW_CHECK(MRW_DAE_READ_WORD(reader->tree, element, MRW_DAE_METHOD, methods, &method));
    const bool is_relative = method == 1;
    float total = 0;
    for (size_t i = 0; i < names->count; i++) {
        const mrw_dae_element *geometry = mrw_dae_target_geometry(reader, element, names->items[i]);
        MRW_CHECK(mrw_work(context, geometry ? 64 + geometry->size : 64));
        const marrow_morph morph = {mrw_dae_label(geometry),
                                    i < values.count ? values.values[i * values.stride] : 0};
        const mrw_dae_morph_target target = {
            mrw_dae_child(mrw_dae_child(geometry, MRW_DAE_MESH), MRW_DAE_VERTICES), is_relative,
            morphs->base_share};
        MRW_CHECK(MRW_APPEND(context, &morphs->morphs, morph));
        MRW_CHECK(MRW_APPEND(context, &morphs->targets, target));
        total += morph.weight;
    }
    morphs->base_share *= is_relative ? 1 : 1 - total;
    return mrw_ok(context);
}

// Appends the deltas of one stream, if the target has that attribute too.
static bool mrw_dae_add_deltas(mrw_dae_reader *reader, mrw_dae_morphs *morphs,
                               const mrw_dae_morph_target *target,
                               const mrw_dae_primitive *primitive, size_t which) {
    const mrw_dae_attribute_input *base = &primitive->inputs.list.items[which];
    marrow_stream stream = primitive->vertices.streams[which];
    const char *semantic = mrw_dae_attribute(base->element, MRW_DAE_SEMANTIC).data;
    MRW_CHECK(mrw_work(reader->context, 200 + 16 * (uint64_t)target->vertices->size));
    mrw_dae_source source;
    MRW_CHECK(mrw_dae_read_vectors(reader, mrw_dae_input(target->vertices, semantic),
                                   base->source.items.width, &source));
    const mrw_items *items = &source.items;
    if (!source.element)
        return true;
    MRW_CHECK(source.count == base->source.count ||
              mrw_warn(mrw_dae_at(reader->tree, target->vertices), MARROW_WARNING_COUNT,
                       "a morph target has %zu items of %s where its base has %zu", source.count,
                       semantic, base->source.count));
    if (items->count == 0)
        return true;

    const size_t count = primitive->vertices.vertex_count;
    const size_t base_components = stream.components;
    stream.components -= stream.attribute == MARROW_ATTRIBUTE_TANGENT;
    MRW_CHECK(mrw_work(reader->context, 2 * (uint64_t)count * stream.components));
    MRW_CHECK(MRW_RESERVE(reader->context, &morphs->deltas, count * stream.components));
    mrw_dae_frame frame = morphs->base_frame;
    MRW_CHECK(mrw_dae_instanced_frame(reader, target->vertices, base->element, &frame));
    if (stream.attribute != MARROW_ATTRIBUTE_POSITION)
        frame.meters = morphs->base_frame.meters;
    const bool changes_frame = stream.attribute <= MARROW_ATTRIBUTE_TANGENT &&
                               !mrw_dae_same_frame(frame, morphs->base_frame);
    const marrow_mat4 change = mrw_dae_frame_change(frame, morphs->base_frame);
    for (size_t i = 0; i < count; i++) {
        const uint32_t item = primitive->position_indices[i];
        const size_t given = item < items->count ? MRW_MIN(items->width, stream.components) : 0;
        float *delta = morphs->deltas.items + morphs->deltas.count;
        morphs->deltas.count += stream.components;
        for (size_t k = 0; k < stream.components; k++)
            delta[k] = k < given ? items->values[item * items->stride + k] : 0;
        if (changes_frame)
            mrw_vec3_store(mrw_mat4_direction(&change, mrw_vec3_load(delta)), delta);
        for (size_t k = 0; k < given; k++) {
            const float origin = target->is_relative ? 0 : stream.values[i * base_components + k];
            delta[k] = (delta[k] - origin) * target->factor;
        }
    }
    return MRW_APPEND(reader->context, &morphs->streams, stream);
}

// Only what <vertices> holds is blended: the rest has indices of its own in each geometry.
static bool mrw_dae_is_blended(const mrw_dae_primitive *primitive, size_t stream) {
    const mrw_dae_element *input = primitive->inputs.list.items[stream].element;
    return primitive->vertices.streams[stream].set == 0 &&
           (stream == 0 || mrw_dae_parent(input)->name == MRW_DAE_VERTICES);
}

bool mrw_dae_morph_primitive(mrw_dae_reader *reader, mrw_dae_morphs *morphs,
                             mrw_dae_primitive *primitive) {
    marrow_vertex_set *vertices = &primitive->vertices;
    morphs->results.count = morphs->streams.count = morphs->deltas.count = 0;
    for (size_t i = 0; i < morphs->targets.count; i++) {
        const mrw_dae_morph_target *target = &morphs->targets.items[i];
        const size_t first = morphs->streams.count;
        MRW_CHECK(mrw_work(reader->context, 4 * (uint64_t)vertices->stream_count));
        for (size_t k = 0; target->vertices && k < vertices->stream_count; k++)
            MRW_CHECK(!mrw_dae_is_blended(primitive, k) ||
                      mrw_dae_add_deltas(reader, morphs, target, primitive, k));
        const marrow_morph_target result = {(marrow_index)i, NULL, vertices->vertex_count, NULL,
                                            morphs->streams.count - first};
        MRW_CHECK(result.stream_count == 0 ||
                  MRW_APPEND(reader->context, &morphs->results, result));
    }

    // The arrays no longer grow, so pointers into them can be taken.
    const float *deltas = morphs->deltas.items;
    for (size_t i = 0; i < morphs->streams.count; i++) {
        morphs->streams.items[i].values = deltas;
        deltas += vertices->vertex_count * morphs->streams.items[i].components;
    }
    const marrow_stream *streams = morphs->streams.items;
    for (size_t i = 0; i < morphs->results.count; i++) {
        morphs->results.items[i].streams = streams;
        streams += morphs->results.items[i].stream_count;
    }
    vertices->targets = morphs->results.items;
    vertices->target_count = morphs->results.count;
    return true;
}
