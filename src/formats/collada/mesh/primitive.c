// Checks a primitive's lists of indices against each other, and hands them to the builder as faces.
#include "formats/collada/mesh/primitive.h"

#include "formats/collada/mesh/stride.h"

// The primitive's next <p> or <h> after `previous`, which is the primitive itself at first.
static const mrw_dae_element *mrw_dae_next_list(const mrw_dae_element *primitive,
                                                const mrw_dae_element *previous) {
    for (const mrw_dae_element *at = previous + 1; at < primitive + primitive->size; at++) {
        if (at->name == MRW_DAE_P || at->name == MRW_DAE_H)
            return at;
    }
    return NULL;
}

// Puts the whole corners of all lists into one table. A lone list is used where it lies.
static bool mrw_dae_join_lists(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    mrw_context *context = reader->context;
    const mrw_dae_element *element = primitive->element;
    mrw_corners *corners = &primitive->faces.corners;
    const mrw_dae_element *list = mrw_dae_next_list(element, element);
    const bool is_lone = list && !mrw_dae_next_list(element, list);
    for (; list; list = mrw_dae_next_list(element, list)) {
        const size_t count = list->count / corners->stride;
        MRW_CHECK(list->count % corners->stride == 0 ||
                  mrw_warn(mrw_dae_at(reader->tree, list), MARROW_WARNING_COUNT,
                           "<%s> ends inside a corner of %zu indices", mrw_dae_spelling(list->name),
                           corners->stride));
        MRW_CHECK(MRW_APPEND(context, &primitive->list_sizes, (uint32_t)count));
        MRW_CHECK(MRW_APPEND(context, &primitive->is_hole, list->name == MRW_DAE_H));
        for (size_t i = 0; !is_lone && i < count * corners->stride; i++)
            MRW_CHECK(MRW_APPEND(context, &primitive->joined, list->content.indices[i]));
        corners->indices = is_lone ? list->content.indices : primitive->joined.items;
        corners->count += count;
    }
    return corners->count < MARROW_NONE ||
           MRW_FAIL(context, MARROW_ERROR_LIMIT, "a primitive has too many corners");
}

// Takes the polygons of <vcount>, as far as there are corners for them.
static bool mrw_dae_read_polylist(mrw_dae_reader *reader, const mrw_dae_element *sizes,
                                  mrw_faces *faces) {
    faces->face_sizes = sizes->content.indices;
    size_t left = faces->corners.count;
    while (faces->face_count < sizes->count && faces->face_sizes[faces->face_count] <= left)
        left -= faces->face_sizes[faces->face_count++];
    faces->corners.count -= left;
    return (left == 0 && faces->face_count == sizes->count) ||
           mrw_warn(mrw_dae_at(reader->tree, sizes), MARROW_WARNING_COUNT,
                    "<vcount> does not add up to the %zu corners of <p>",
                    faces->corners.count + left);
}

// Groups the corners into faces: by <vcount>, by their lists, or by twos or threes.
static bool mrw_dae_group_corners(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    const mrw_dae_element *element = primitive->element;
    const mrw_dae_element *sizes = mrw_dae_child(element, MRW_DAE_VCOUNT);
    mrw_faces *faces = &primitive->faces;
    const bool is_polylist = element->name == MRW_DAE_POLYLIST;
    if (is_polylist && sizes && sizes->count > 0)
        return mrw_dae_read_polylist(reader, sizes, faces) &&
               mrw_dae_check_count(reader->tree, element, sizes->count);
    if (!is_polylist && element->name != MRW_DAE_TRIANGLES && element->name != MRW_DAE_LINES) {
        faces->face_sizes = primitive->list_sizes.items;
        faces->face_count = primitive->list_sizes.count;
        faces->is_hole = element->name == MRW_DAE_POLYGONS ? primitive->is_hole.items : NULL;
        size_t count = 0;
        for (size_t i = 0; i < primitive->is_hole.count; i++)
            count += !primitive->is_hole.items[i];
        return mrw_dae_check_count(reader->tree, element, count);
    }
    MRW_CHECK(!is_polylist || faces->corners.count == 0 ||
              mrw_warn(mrw_dae_at(reader->tree, element), MARROW_WARNING_INVALID,
                       "<polylist> has no <vcount>, and is read as triangles"));
    const size_t size = element->name == MRW_DAE_LINES ? 2 : 3;
    const size_t excess = faces->corners.count % size;
    faces->corners.count -= excess;
    if (excess > 0)
        return mrw_warn(mrw_dae_at(reader->tree, element), MARROW_WARNING_COUNT,
                        "<%s> has %zu corners too many", mrw_dae_spelling(element->name), excess);
    return mrw_dae_check_count(reader->tree, element, faces->corners.count / size);
}

// Makes a corner of each position.
static bool mrw_dae_list_points(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    mrw_corners *corners = &primitive->faces.corners;
    for (; corners->count < corners->attributes[0].items.count; corners->count++)
        MRW_CHECK(MRW_APPEND(reader->context, &primitive->joined, (uint32_t)corners->count));
    corners->indices = primitive->joined.items;
    return true;
}

// Fails, at the line of its list, for the first position index that is out of range.
static bool mrw_dae_check_positions(mrw_dae_reader *reader, const mrw_dae_primitive *primitive) {
    const mrw_corners *corners = &primitive->faces.corners;
    const mrw_dae_attribute_input *positions = &primitive->inputs.list.items[0];
    const uint32_t *column = corners->indices + positions->offset;
    size_t corner = 0;
    while (corner < corners->count &&
           column[corner * corners->stride] < positions->source.items.count)
        corner++;
    if (corner == corners->count)
        return true;
    const uint32_t index = column[corner * corners->stride];
    const mrw_dae_element *list = mrw_dae_next_list(primitive->element, primitive->element);
    for (; corner >= list->count / corners->stride;
         list = mrw_dae_next_list(primitive->element, list))
        corner -= list->count / corners->stride;
    const mrw_str id = mrw_dae_attribute(positions->source.element, MRW_DAE_ID);
    mrw_context *context = mrw_dae_at(reader->tree, list);
    if (index == MARROW_NONE)
        return MRW_FAIL(context, MARROW_ERROR_INVALID,
                        "<%s> has a negative index into source \"%.*s\"",
                        mrw_dae_spelling(list->name), MRW_SHOW(id));
    return MRW_FAIL(
        context, MARROW_ERROR_INVALID, "<%s> index %u is outside source \"%.*s\" (%zu items)",
        mrw_dae_spelling(list->name), (unsigned)index, MRW_SHOW(id), positions->source.items.count);
}

static bool mrw_dae_warn_of_short_faces(mrw_context *context, const mrw_dae_primitive *primitive) {
    const mrw_faces *faces = &primitive->faces;
    const uint32_t least = faces->mode == MARROW_INDICES_LINE_STRIP ? 2 : 3;
    size_t count = 0;
    for (size_t i = 0; i < faces->face_count; i++)
        count += faces->face_sizes[i] > 0 && faces->face_sizes[i] < least;
    return mrw_warn_times(context, MARROW_WARNING_INVALID, count,
                          "a part of <%s> has too few corners to be drawn",
                          mrw_dae_spelling(primitive->element->name));
}

static marrow_index_mode mrw_dae_index_mode(const mrw_dae_element *element) {
    switch (element->name) {
    case MRW_DAE_VERTICES: return MARROW_INDICES_POINTS;
    case MRW_DAE_LINES: return MARROW_INDICES_LINES;
    case MRW_DAE_LINESTRIPS: return MARROW_INDICES_LINE_STRIP;
    case MRW_DAE_TRISTRIPS: return MARROW_INDICES_TRIANGLE_STRIP;
    case MRW_DAE_TRIFANS: return MARROW_INDICES_TRIANGLE_FAN;
    default: return MARROW_INDICES_TRIANGLES;
    }
}

// Starts the faces, with no corners yet.
static void mrw_dae_begin_faces(mrw_dae_primitive *primitive) {
    mrw_faces *faces = &primitive->faces;
    memset(faces, 0, sizeof *faces);
    faces->mode = mrw_dae_index_mode(primitive->element);
    faces->streams = primitive->inputs.streams.items;
    faces->missing_counts = primitive->inputs.missing_counts.items;
    faces->corners.stride = primitive->inputs.stride;
    faces->corners.attributes = primitive->inputs.attributes.items;
    faces->corners.attribute_count = primitive->inputs.attributes.count;
    faces->corners.compares_values =
        true; // many exporters write a normal and a UV for every corner
    primitive->joined.count = primitive->list_sizes.count = primitive->is_hole.count = 0;
}

bool mrw_dae_read_primitive(mrw_dae_reader *reader, const mrw_dae_element *element,
                            const mrw_dae_element *vertices, mrw_dae_primitive *primitive) {
    primitive->element = element;
    memset(&primitive->vertices, 0, sizeof primitive->vertices);
    primitive->result = marrow_default_primitive();
    primitive->result.name = mrw_dae_attribute(element, MRW_DAE_MATERIAL).data;
    MRW_CHECK(mrw_dae_read_inputs(reader, element, vertices, &primitive->inputs));
    MRW_CHECK(mrw_dae_settle_stride(reader, element, &primitive->inputs));
    MRW_CHECK(mrw_dae_describe_streams(reader->context, &primitive->inputs));
    mrw_dae_begin_faces(primitive);
    const mrw_corners *corners = &primitive->faces.corners;
    MRW_CHECK(element == vertices || mrw_dae_join_lists(reader, primitive));
    if (element != vertices && (corners->attribute_count > 0 || corners->count == 0))
        MRW_CHECK(mrw_dae_group_corners(reader, primitive));
    else if (corners->attribute_count > 0)
        MRW_CHECK(mrw_dae_list_points(reader, primitive));
    if (corners->count == 0)
        return true;
    mrw_context *context = mrw_dae_at(reader->tree, element);
    if (corners->attribute_count == 0 || corners->attributes[0].items.count == 0)
        return mrw_warn(context, MARROW_WARNING_REFERENCE, "<%s> has no positions, and is left out",
                        mrw_dae_spelling(element->name));
    return mrw_dae_check_positions(reader, primitive) &&
           mrw_set_faces(reader->builder, &primitive->faces, &primitive->vertices,
                         &primitive->result, &primitive->position_indices) &&
           mrw_dae_warn_of_short_faces(context, primitive) &&
           mrw_dae_finish_streams(reader, element, &primitive->inputs, &primitive->vertices);
}
