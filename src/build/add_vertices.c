// Adding vertex sets: streams, influences and morph targets.
#include "build/builder.h"
#include "build/influences.h"
#include "build/scan.h"

uint32_t mrw_attribute_components(marrow_attribute attribute) {
    static const uint32_t components[] = {3, 3, 4, 2, 4};
    return (size_t)attribute < MRW_COUNT_OF(components) ? components[attribute] : 0;
}

static const float *mrw_first_values(const marrow_vertex_set *vertices,
                                     marrow_attribute attribute) {
    const marrow_stream *stream = marrow_find_stream(vertices, attribute, 0);
    return stream ? stream->values : NULL;
}

void mrw_refresh_shortcuts(marrow_vertex_set *vertices) {
    vertices->positions = mrw_first_values(vertices, MARROW_ATTRIBUTE_POSITION);
    vertices->normals = mrw_first_values(vertices, MARROW_ATTRIBUTE_NORMAL);
    vertices->tangents = mrw_first_values(vertices, MARROW_ATTRIBUTE_TANGENT);
    vertices->texcoords = mrw_first_values(vertices, MARROW_ATTRIBUTE_TEXCOORD);
    vertices->colors = mrw_first_values(vertices, MARROW_ATTRIBUTE_COLOR);
}

// The stream among `streams` that holds the same attribute as `stream`, or NULL.
static const marrow_stream *mrw_find_like(const marrow_stream *streams, size_t count,
                                          const marrow_stream *stream) {
    for (size_t i = 0; i < count; i++) {
        if (streams[i].attribute == stream->attribute && streams[i].set == stream->set &&
            strcmp(streams[i].name, stream->name) == 0)
            return &streams[i];
    }
    return NULL;
}

static bool mrw_keep_stream(marrow_builder *builder, marrow_lifetime lifetime, size_t count,
                            bool are_deltas, marrow_stream *stream) {
    static const char *const plurals[] = {"positions", "normals", "tangents",
                                          "UVs",       "colours", "custom values"};
    const marrow_attribute attribute = stream->attribute;
    MRW_CHECK(MRW_REQUIRE_ENUM(builder, attribute, MARROW_ATTRIBUTE_CUSTOM));
    const uint32_t fixed = are_deltas && attribute == MARROW_ATTRIBUTE_TANGENT
                               ? 3
                               : mrw_attribute_components(attribute);
    if (fixed ? stream->components != fixed : stream->components - 1 >= 16) {
        return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID, "%s cannot have %u components",
                        plurals[attribute], (unsigned)stream->components);
    }
    if (attribute != MARROW_ATTRIBUTE_TEXCOORD && attribute != MARROW_ATTRIBUTE_COLOR)
        stream->set = 0;
    if (attribute != MARROW_ATTRIBUTE_CUSTOM)
        stream->name = NULL;
    stream->values = mrw_keep_floats(builder, lifetime, stream->values, count, stream->components,
                                     plurals[attribute]);
    return stream->values && mrw_keep_string(builder, &stream->name);
}

bool mrw_keep_streams(marrow_builder *builder, marrow_lifetime lifetime, size_t count,
                      bool are_deltas, const marrow_stream **streams, size_t stream_count) {
    marrow_stream *kept = MRW_COPY_ARRAY(builder, marrow_stream, *streams, stream_count);
    *streams = kept;
    MRW_CHECK(kept && mrw_work(&builder->context, mrw_product(stream_count, 4 * stream_count)));
    for (size_t i = 0; i < stream_count; i++) {
        MRW_CHECK(mrw_keep_stream(builder, lifetime, count, are_deltas, &kept[i]));
        if (mrw_find_like(kept, i, &kept[i]))
            return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID, "an attribute occurs twice");
    }
    return true;
}

// ---- Influences

static bool mrw_keep_influences(marrow_builder *builder, marrow_vertex_set *vertices) {
    mrw_context *context = &builder->context;
    const marrow_lifetime bulk = MARROW_LIFETIME_BULK;
    const size_t count = vertices->vertex_count, width = count ? vertices->influence_count : 0;
    vertices->influence_count = (uint32_t)width;
    vertices->palette_size = 0;
    vertices->lost_weight = 0;
    if (width == 0) {
        vertices->joints = NULL;
        vertices->weights = NULL;
        return true;
    }
    MRW_CHECK(mrw_within_limit(context, MRW_LIMIT_MEMORY, mrw_product(count, 6 * (uint64_t)width)));
    MRW_CHECK(mrw_work(context, mrw_product(count, 2 * (uint64_t)width)));
    vertices->joints = (const uint16_t *)mrw_keep_array(builder, bulk, vertices->joints, count,
                                                        width * sizeof(uint16_t));
    vertices->weights = (const float *)mrw_keep_array(builder, bulk, vertices->weights, count,
                                                      width * sizeof(float));
    MRW_CHECK(vertices->joints && vertices->weights);
    vertices->palette_size = mrw_palette_size(vertices->joints, count * width);
    if (mrw_weights_are_normal(vertices->weights, count, width))
        return true;
    float *weights =
        (float *)mrw_push_copy(context, bulk, vertices->weights, count, width * sizeof(float));
    vertices->weights = weights;
    return weights &&
           mrw_warn_times(context, MARROW_WARNING_WEIGHTS,
                          mrw_normalize_weights(weights, count, width),
                          "skin weights that are negative or do not sum to 1 are normalised");
}

// ---- Morph targets

static bool mrw_delta_moves(const marrow_morph_target *target, size_t delta) {
    for (size_t i = 0; i < target->stream_count; i++) {
        const size_t components = target->streams[i].components;
        for (size_t k = delta * components; k < (delta + 1) * components; k++) {
            if (target->streams[i].values[k] != 0)
                return true;
        }
    }
    return false;
}

// Leaves out the vertices that stay, if at most a quarter move.
static bool mrw_make_sparse(mrw_context *context, marrow_morph_target *target) {
    size_t count = 0;
    for (size_t i = 0; i < target->delta_count && count <= target->delta_count / 4; i++)
        count += mrw_delta_moves(target, i);
    if (count > target->delta_count / 4)
        return true;
    uint32_t *moved = MRW_PUSH(context, MARROW_LIFETIME_BULK, uint32_t, count);
    MRW_CHECK(moved);
    for (size_t i = 0, found = 0; found < count; i++) {
        if (mrw_delta_moves(target, i))
            moved[found++] = (uint32_t)i;
    }
    for (size_t i = 0; i < target->stream_count; i++) {
        marrow_stream *stream = MRW_EDIT(marrow_stream, &target->streams[i]);
        const size_t components = stream->components;
        float *values = MRW_PUSH(context, MARROW_LIFETIME_BULK, float, count *components);
        MRW_CHECK(values);
        for (size_t k = 0; k < count; k++) {
            memcpy(values + k * components, stream->values + moved[k] * components,
                   components * sizeof(float));
        }
        stream->values = values;
    }
    target->vertices = moved;
    target->delta_count = count;
    return true;
}

static bool mrw_drop_stray_deltas(marrow_builder *builder, const marrow_vertex_set *vertices,
                                  marrow_morph_target *target) {
    marrow_stream *deltas = MRW_EDIT(marrow_stream, target->streams);
    size_t kept = 0;
    MRW_CHECK(
        mrw_work(&builder->context, mrw_product(target->stream_count, vertices->stream_count)));
    for (size_t i = 0; i < target->stream_count; i++) {
        const marrow_stream *base =
            mrw_find_like(vertices->streams, vertices->stream_count, &deltas[i]);
        if (base && (base->attribute != MARROW_ATTRIBUTE_CUSTOM ||
                     base->components == deltas[i].components))
            deltas[kept++] = deltas[i];
    }
    const size_t dropped = target->stream_count - kept;
    target->stream_count = kept;
    return mrw_warn_times(&builder->context, MARROW_WARNING_INVALID, dropped,
                          "morph deltas for an attribute that the vertices lack are left out");
}

static bool mrw_keep_target(marrow_builder *builder, const marrow_vertex_set *vertices,
                            marrow_morph_target *target) {
    mrw_context *context = &builder->context;
    if (!target->vertices && target->delta_count != 0 &&
        target->delta_count != vertices->vertex_count) {
        return MRW_FAIL(context, MARROW_ERROR_INVALID,
                        "a morph target has %zu deltas for %zu vertices", target->delta_count,
                        vertices->vertex_count);
    }
    // The streams are checked without their values first, so that only sparse ones are copied.
    const marrow_stream *given = target->streams;
    MRW_CHECK(mrw_keep_streams(builder, MARROW_LIFETIME_BULK, 0, true, &target->streams,
                               target->stream_count));
    for (size_t i = 0; i < target->stream_count && target->delta_count > 0; i++) {
        MRW_CHECK(mrw_accepts(builder, given[i].values) &&
                  mrw_work(context, mrw_product(target->delta_count, given[i].components)));
        MRW_EDIT(marrow_stream, target->streams)[i].values = given[i].values;
    }
    MRW_CHECK(mrw_drop_stray_deltas(builder, vertices, target));
    if (target->stream_count == 0)
        target->delta_count = 0;
    MRW_CHECK(target->vertices || mrw_make_sparse(context, target));
    MRW_CHECK(mrw_keep_streams(builder, MARROW_LIFETIME_BULK, target->delta_count, true,
                               &target->streams, target->stream_count));
    if (!target->vertices)
        return true;
    target->vertices = (const uint32_t *)mrw_keep_array(
        builder, MARROW_LIFETIME_BULK, target->vertices, target->delta_count, sizeof(uint32_t));
    MRW_CHECK(target->vertices);
    for (size_t i = 0; i < target->delta_count; i++) {
        MRW_CHECK(
            mrw_require_index(builder, target->vertices[i], vertices->vertex_count, "vertex"));
        if (i > 0 && target->vertices[i] <= target->vertices[i - 1])
            return MRW_FAIL(context, MARROW_ERROR_INVALID, "a morph target's vertices must rise");
    }
    return true;
}

static bool mrw_keep_vertex_set(marrow_builder *builder, marrow_vertex_set *vertices) {
    if (vertices->vertex_count >= MARROW_NONE)
        return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID, "too many vertices to index");
    MRW_CHECK(mrw_keep_streams(builder, MARROW_LIFETIME_BULK, vertices->vertex_count, false,
                               &vertices->streams, vertices->stream_count));
    mrw_refresh_shortcuts(vertices);
    if (!vertices->positions)
        return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID, "vertices need positions");
    vertices->bounds = mrw_position_bounds(vertices->positions, vertices->vertex_count);
    MRW_CHECK(mrw_keep_influences(builder, vertices));
    marrow_morph_target *targets =
        MRW_COPY_ARRAY(builder, marrow_morph_target, vertices->targets, vertices->target_count);
    vertices->targets = targets;
    MRW_CHECK(targets);
    for (size_t i = 0; i < vertices->target_count; i++)
        MRW_CHECK(mrw_keep_target(builder, vertices, &targets[i]));
    return true;
}

marrow_index marrow_add_vertex_set(marrow_builder *builder, const marrow_vertex_set *vertices) {
    MRW_RETURN_ADDED(builder, vertex_sets, marrow_vertex_set, vertices, mrw_keep_vertex_set);
}
