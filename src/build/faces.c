// The builder's call for polygons with separately indexed attributes.
#include "build/builder.h"
#include "geometry/weld/weld.h"

#define MRW_FACES_MAX_COMPONENTS 16

// The columns of a weld are the positions' and then each stream's.
#define MRW_FACES_COLUMN(stream) ((stream) + 1)

static bool mrw_faces_check_sizes(mrw_context *context, const marrow_faces *faces) {
    if ((faces->corner_count > 0 && !faces->corners) || faces->corner_count >= MARROW_NONE)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "the corners are NULL or too many");
    uint64_t total = faces->face_sizes ? 0 : faces->corner_count / 3 * 3;
    for (size_t i = 0; faces->face_sizes && i < faces->face_count; i++)
        total += faces->face_sizes[i];
    return total == faces->corner_count ||
           MRW_FAIL(context, MARROW_ERROR_INVALID, "the faces do not add up to %zu corners",
                    faces->corner_count);
}

static bool mrw_faces_check_stream(mrw_context *context, const marrow_faces *faces,
                                   const marrow_face_stream *source) {
    const marrow_stream *stream = &source->stream;
    const uint32_t fixed = mrw_attribute_components(stream->attribute);
    if (source->column >= faces->column_count || (source->item_count > 0 && !stream->values) ||
        stream->components == 0 || stream->components > MRW_FACES_MAX_COMPONENTS ||
        (fixed != 0 && stream->components != fixed))
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT,
                        "a stream of the faces has a wrong column, components or values");
    const bool is_optional = stream->attribute != MARROW_ATTRIBUTE_POSITION;
    for (size_t i = 0; i < faces->corner_count; i++) {
        const uint32_t index = faces->corners[i * faces->column_count + source->column];
        if (index == MARROW_NONE ? !is_optional : index >= source->item_count)
            return MRW_FAIL(context, MARROW_ERROR_INVALID,
                            "index %u of corner %zu is outside its stream (%zu items)",
                            (unsigned)index, i, source->item_count);
    }
    return true;
}

// Checks the faces, and stores which stream has the positions.
static bool mrw_faces_check(mrw_context *context, const marrow_faces *faces, size_t *position) {
    MRW_CHECK(mrw_faces_check_sizes(context, faces));
    *position = faces->stream_count;
    for (size_t i = 0; faces->streams && i < faces->stream_count; i++) {
        MRW_CHECK(mrw_faces_check_stream(context, faces, &faces->streams[i]));
        if (faces->streams[i].stream.attribute == MARROW_ATTRIBUTE_POSITION)
            *position = i;
    }
    return *position < faces->stream_count ||
           MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "the faces have no positions");
}

static bool mrw_faces_weld(mrw_context *context, const marrow_faces *faces, size_t position,
                           mrw_welder *welder, uint32_t *corner_vertices) {
    uint32_t *columns = MRW_PUSH(context, MARROW_LIFETIME_LOAD, uint32_t, faces->stream_count + 1);
    MRW_CHECK(columns);
    columns[0] = faces->streams[position].column;
    for (size_t i = 0; i < faces->stream_count; i++)
        columns[MRW_FACES_COLUMN(i)] = faces->streams[i].column;
    const mrw_corners corners = {faces->corners,          faces->corner_count,
                                 faces->column_count,     columns,
                                 faces->stream_count + 1, faces->streams[position].item_count};
    size_t welded = 0;
    return mrw_weld(context, welder, &corners, corner_vertices, &welded);
}

static bool mrw_faces_gather(mrw_context *context, const marrow_faces *faces,
                             const mrw_welder *welder, marrow_vertex_set *vertices) {
    static const float zeros[MRW_FACES_MAX_COMPONENTS] = MRW_ZERO;
    static const float white[4] = {1, 1, 1, 1};
    static const float tangent[4] = {0, 0, 0, 1};
    marrow_stream *streams =
        MRW_PUSH(context, MARROW_LIFETIME_LOAD, marrow_stream, faces->stream_count);
    MRW_CHECK(streams);
    for (size_t i = 0; i < faces->stream_count; i++) {
        streams[i] = faces->streams[i].stream;
        const size_t width = streams[i].components;
        const mrw_items items = {streams[i].values, faces->streams[i].item_count, width, width};
        const float *fallback = streams[i].attribute == MARROW_ATTRIBUTE_COLOR ? white : zeros;
        if (streams[i].attribute == MARROW_ATTRIBUTE_TANGENT)
            fallback = tangent;
        float *values = (float *)mrw_push(context, MARROW_LIFETIME_BULK, welder->vertex_count,
                                          width * sizeof(float));
        MRW_CHECK(values);
        mrw_gather(welder, MRW_FACES_COLUMN(i), &items, fallback, width, values);
        streams[i].values = values;
    }
    vertices->streams = streams;
    vertices->stream_count = faces->stream_count;
    vertices->vertex_count = welder->vertex_count;
    return true;
}

// Takes over the block `corner_vertices`.
static bool mrw_faces_triangulate(mrw_context *context, const marrow_faces *faces,
                                  const float *positions, uint32_t *corner_vertices,
                                  marrow_primitive *primitive) {
    mrw_indices triangles = {corner_vertices, faces->corner_count, faces->corner_count};
    if (faces->face_sizes) {
        const mrw_rings rings = {positions, corner_vertices, faces->face_sizes, faces->is_hole,
                                 faces->face_count};
        memset(&triangles, 0, sizeof triangles);
        MRW_CHECK(mrw_triangulate_rings(context, &rings, &triangles));
        mrw_free(context, corner_vertices);
    }
    primitive->topology = MARROW_TOPOLOGY_TRIANGLES;
    primitive->index_count = triangles.count;
    primitive->indices = (const uint32_t *)mrw_adopt(context, MARROW_LIFETIME_BULK, triangles.items,
                                                     triangles.count, sizeof(uint32_t));
    return primitive->indices != NULL;
}

static bool mrw_faces_keep_sources(mrw_context *context, const mrw_welder *welder,
                                   const uint32_t **position_indices) {
    uint32_t *indices = MRW_PUSH(context, MARROW_LIFETIME_LOAD, uint32_t, welder->vertex_count);
    MRW_CHECK(indices);
    for (size_t i = 0; i < welder->vertex_count; i++)
        indices[i] = mrw_welded_source(welder, i, 0);
    *position_indices = indices;
    return true;
}

bool marrow_set_faces(marrow_builder *builder, const marrow_faces *faces,
                      marrow_vertex_set *vertices, marrow_primitive *primitive,
                      const uint32_t **position_indices) {
    MRW_CHECK(builder && mrw_ok(&builder->context));
    mrw_context *context = &builder->context;
    if (!faces || !vertices || !primitive)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "marrow_set_faces was given NULL");
    size_t position = 0;
    MRW_CHECK(mrw_faces_check(context, faces, &position));

    mrw_welder *welder = &builder->welder;
    uint32_t *corner_vertices = MRW_ALLOC(context, uint32_t, faces->corner_count);
    MRW_CHECK(corner_vertices && mrw_faces_weld(context, faces, position, welder, corner_vertices));
    MRW_CHECK(mrw_faces_gather(context, faces, welder, vertices));
    const float *positions = vertices->streams[position].values;
    MRW_CHECK(mrw_faces_triangulate(context, faces, positions, corner_vertices, primitive));
    for (size_t i = 0; i < faces->stream_count; i++) {
        if (vertices->streams[i].attribute == MARROW_ATTRIBUTE_NORMAL)
            mrw_fill_missing_normals(welder, MRW_FACES_COLUMN(i), faces->streams[i].item_count,
                                     primitive, positions,
                                     MRW_EDIT(float, vertices->streams[i].values));
    }
    return !position_indices || mrw_faces_keep_sources(context, welder, position_indices);
}
