// Faces whose corners index each attribute separately: welded, gathered and triangulated.
#include "build/faces.h"

#include "base/maths.h"
#include "build/builder.h"
#include "geometry/triangulate/triangulate.h"

// Gives one stream its values, in the order of the welded vertices.
static bool mrw_gather_stream(marrow_builder *builder, const mrw_faces *faces, size_t which) {
    marrow_stream *stream = &faces->streams[which];
    const mrw_corner_attribute attribute = faces->corners.attributes[which];
    const size_t count = builder->welder.first_corners.count, components = stream->components;
    float defaults[MRW_MAX_COMPONENTS] = MRW_ZERO;
    if (stream->attribute == MARROW_ATTRIBUTE_COLOR)
        defaults[0] = defaults[1] = defaults[2] = defaults[3] = 1;
    if (stream->attribute == MARROW_ATTRIBUTE_TANGENT)
        defaults[3] = 1;
    float *out = (float *)mrw_push(&builder->context, MARROW_LIFETIME_BULK, count,
                                   components * sizeof(float));
    MRW_CHECK(out);
    stream->values = out;
    uint32_t missing = 0;
    for (size_t vertex = 0; vertex < count; vertex++, out += components) {
        const uint32_t index =
            mrw_welded_index(&builder->welder, &faces->corners, vertex, attribute.column);
        const size_t given = index < attribute.items.count ? attribute.items.width : 0;
        missing += index >= attribute.items.count;
        for (size_t i = 0; i < components; i++)
            out[i] = i < given ? attribute.items.values[index * attribute.items.stride + i]
                               : defaults[i];
    }
    faces->missing_counts[which] = missing;
    return true;
}

// Appends the lines of a strip, or the triangles of a strip or fan but those that only join strips.
static bool mrw_unroll_strip(mrw_context *context, marrow_index_mode mode, const uint32_t *strip,
                             size_t size, mrw_indices *list) {
    const bool has_lines = mode == MARROW_INDICES_LINE_STRIP;
    for (size_t i = 1; has_lines && i < size; i++)
        MRW_CHECK(MRW_APPEND(context, list, strip[i - 1]) && MRW_APPEND(context, list, strip[i]));
    for (size_t i = 2; !has_lines && i < size; i++) {
        const bool is_fan = mode == MARROW_INDICES_TRIANGLE_FAN;
        const uint32_t a = is_fan ? strip[0] : strip[i - 2 + i % 2];
        const uint32_t b = is_fan ? strip[i - 1] : strip[i - 1 - i % 2];
        if (a != b && a != strip[i] && b != strip[i])
            MRW_CHECK(MRW_APPEND(context, list, a) && MRW_APPEND(context, list, b) &&
                      MRW_APPEND(context, list, strip[i]));
    }
    return true;
}

// Appends the triangles or lines of all faces, given the vertex of each corner.
static bool mrw_list_faces(mrw_context *context, const mrw_faces *faces, const uint32_t *vertices,
                           mrw_indices *list) {
    for (size_t next = 0; next < faces->face_count;) {
        mrw_polygon polygon = {faces->streams[faces->corners.position].values, vertices,
                               faces->face_sizes + next, 0};
        do {
            vertices += faces->face_sizes[next++];
            polygon.ring_count++;
        } while (faces->is_hole && next < faces->face_count && faces->is_hole[next]);
        MRW_CHECK(faces->mode == MARROW_INDICES_TRIANGLES
                      ? mrw_triangulate(context, &polygon, list)
                      : mrw_unroll_strip(context, faces->mode, polygon.corners,
                                         polygon.ring_sizes[0], list));
    }
    return true;
}

// Gives each vertex whose normal is out of range, and so still zero, the normal of its triangles.
static void mrw_fill_missing_normals(const mrw_welder *welder, const mrw_faces *faces, size_t which,
                                     const marrow_primitive *primitive) {
    const mrw_corners *corners = &faces->corners;
    const mrw_corner_attribute *given = &corners->attributes[which];
    const float *positions = faces->streams[corners->position].values;
    float *normals = MRW_EDIT(float, faces->streams[which].values);
    for (size_t i = 0; i < primitive->index_count; i++) {
        const size_t vertex = primitive->indices[i];
        if (mrw_welded_index(welder, corners, vertex, given->column) < given->items.count)
            continue;
        marrow_vec3 points[3];
        for (size_t k = 0; k < 3; k++)
            points[k] = mrw_vec3_load(positions + 3 * (size_t)primitive->indices[i - i % 3 + k]);
        const marrow_vec3 area =
            mrw_vec3_cross(mrw_vec3_sub(points[1], points[0]), mrw_vec3_sub(points[2], points[0]));
        float *normal = normals + 3 * vertex;
        mrw_vec3_store(mrw_vec3_add(mrw_vec3_load(normal), area), normal);
    }
    for (size_t vertex = 0; vertex < welder->first_corners.count; vertex++) {
        float *normal = normals + 3 * vertex;
        if (mrw_welded_index(welder, corners, vertex, given->column) >= given->items.count)
            mrw_vec3_store(mrw_vec3_normalize(mrw_vec3_load(normal)), normal);
    }
}

// Sets the topology and indices. Takes over the block `corner_vertices`.
static bool mrw_index_faces(mrw_context *context, const mrw_faces *faces, uint32_t *corner_vertices,
                            marrow_primitive *primitive) {
    mrw_indices list = {corner_vertices, faces->corners.count, faces->corners.count};
    if (faces->face_sizes) {
        memset(&list, 0, sizeof list);
        MRW_CHECK(mrw_list_faces(context, faces, corner_vertices, &list));
        mrw_free(context, corner_vertices);
    }
    if (faces->mode >= MARROW_INDICES_TRIANGLES)
        primitive->topology = MARROW_TOPOLOGY_TRIANGLES;
    else
        primitive->topology =
            faces->mode == MARROW_INDICES_POINTS ? MARROW_TOPOLOGY_POINTS : MARROW_TOPOLOGY_LINES;
    primitive->index_count = list.count;
    primitive->indices = (const uint32_t *)mrw_adopt(context, MARROW_LIFETIME_BULK, list.items,
                                                     list.count, sizeof(uint32_t));
    return primitive->indices != NULL;
}

bool mrw_set_faces(marrow_builder *builder, const mrw_faces *faces, marrow_vertex_set *vertices,
                   marrow_primitive *primitive, const uint32_t **position_indices) {
    mrw_context *context = &builder->context;
    mrw_welder *welder = &builder->welder;
    const mrw_corners *corners = &faces->corners;
    uint32_t *corner_vertices = MRW_ALLOC(context, uint32_t, corners->count);
    MRW_CHECK(corner_vertices && mrw_weld(context, welder, corners, corner_vertices));
    vertices->vertex_count = welder->first_corners.count;
    vertices->streams = faces->streams;
    vertices->stream_count = corners->attribute_count;
    for (size_t i = 0; i < corners->attribute_count; i++)
        MRW_CHECK(mrw_gather_stream(builder, faces, i));
    MRW_CHECK(mrw_index_faces(context, faces, corner_vertices, primitive));
    for (size_t i = 0; i < corners->attribute_count; i++) {
        const marrow_stream *stream = &faces->streams[i];
        if (stream->attribute == MARROW_ATTRIBUTE_NORMAL && stream->components == 3 &&
            faces->missing_counts[i] > 0 && primitive->topology == MARROW_TOPOLOGY_TRIANGLES)
            mrw_fill_missing_normals(welder, faces, i, primitive);
    }
    if (!position_indices)
        return true;
    uint32_t *indices = MRW_PUSH(context, MARROW_LIFETIME_LOAD, uint32_t, vertices->vertex_count);
    MRW_CHECK(indices);
    for (size_t i = 0; i < vertices->vertex_count; i++)
        indices[i] =
            mrw_welded_index(welder, corners, i, corners->attributes[corners->position].column);
    *position_indices = indices;
    return true;
}

// ---- The public call, which checks what it is given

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
        stream->components == 0 || stream->components > MRW_MAX_COMPONENTS ||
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

MRW_COMPACT bool marrow_set_faces(marrow_builder *builder, const marrow_faces *faces,
                                  marrow_vertex_set *vertices, marrow_primitive *primitive,
                                  const uint32_t **position_indices) {
    MRW_CHECK(mrw_accepts(builder, faces) && mrw_accepts(builder, vertices) &&
              mrw_accepts(builder, primitive));
    mrw_context *context = &builder->context;
    size_t position = 0;
    MRW_CHECK(mrw_faces_check(context, faces, &position));
    const size_t count = faces->stream_count;
    mrw_corner_attribute *attributes =
        MRW_PUSH(context, MARROW_LIFETIME_LOAD, mrw_corner_attribute, count);
    const mrw_faces checked = {{faces->corners, faces->corner_count, faces->column_count,
                                attributes, count, position, false},
                               MARROW_INDICES_TRIANGLES,
                               faces->face_sizes,
                               faces->is_hole,
                               faces->face_count,
                               MRW_PUSH(context, MARROW_LIFETIME_LOAD, marrow_stream, count),
                               MRW_PUSH(context, MARROW_LIFETIME_LOAD, uint32_t, count)};
    MRW_CHECK(attributes && checked.streams && checked.missing_counts);
    for (size_t i = 0; i < count; i++) {
        const marrow_face_stream *given = &faces->streams[i];
        const size_t width = given->stream.components;
        const mrw_corner_attribute attribute = {
            {given->stream.values, given->item_count, width, width}, given->column};
        attributes[i] = attribute;
        checked.streams[i] = given->stream;
    }
    return mrw_set_faces(builder, &checked, vertices, primitive, position_indices);
}
