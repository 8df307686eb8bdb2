// A primitive's lists of corners, welded and made into a list of triangles, lines or points.
#include "formats/collada/document/lists.h"
#include "formats/collada/mesh/geometry.h"

#ifndef MARROW_NO_COLLADA

// How many whole corners a <p> or <h> has.
static bool mrw_dae_count_corners(mrw_dae_reader *reader, const mrw_dae_element *list,
                                  size_t stride, size_t *count) {
    *count = list->count / stride;
    return list->count % stride == 0 ||
           mrw_warn(mrw_dae_at(reader->tree, list), MARROW_WARNING_COUNT,
                    "<%s> ends inside a corner of %zu indices", mrw_dae_spelling(list->name),
                    stride);
}

// The primitive's next <p> or <h> after `previous`, which is the primitive itself at first.
static const mrw_dae_element *mrw_dae_next_list(const mrw_dae_element *primitive,
                                                const mrw_dae_element *previous) {
    for (const mrw_dae_element *at = previous + 1; at < primitive + primitive->size; at++) {
        if (at->name == MRW_DAE_P || at->name == MRW_DAE_H)
            return at;
    }
    return NULL;
}

// Each list becomes a ring. A lone one is used where it lies, if it can be.
static bool mrw_dae_join_lists(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    mrw_context *context = reader->context;
    const mrw_dae_element *element = primitive->element;
    mrw_corners *corners = &primitive->corners;
    const mrw_dae_element *list = mrw_dae_next_list(element, element);
    const bool is_lone = list && !mrw_dae_next_list(element, list);
    for (; list; list = mrw_dae_next_list(element, list)) {
        size_t count = 0;
        MRW_CHECK(mrw_dae_count_corners(reader, list, corners->stride, &count));
        MRW_CHECK(MRW_APPEND(context, &primitive->ring_sizes, (uint32_t)count));
        MRW_CHECK(MRW_APPEND(context, &primitive->is_hole, list->name == MRW_DAE_H));
        corners->count += count;
        if (is_lone && !list->has_small_indices) {
            corners->indices = list->content.indices;
        } else if (count > 0) {
            MRW_CHECK(
                mrw_dae_append_list(context, list, count * corners->stride, &primitive->joined));
            corners->indices = primitive->joined.items;
        }
    }
    return corners->count < MARROW_NONE ||
           MRW_FAIL(context, MARROW_ERROR_LIMIT, "a primitive has too many corners");
}

// Replaces the rings by those of <vcount>, as far as there are corners for them.
static bool mrw_dae_read_polylist(mrw_dae_reader *reader, const mrw_dae_element *sizes,
                                  mrw_dae_primitive *primitive) {
    mrw_indices *rings = &primitive->ring_sizes;
    rings->count = primitive->is_hole.count = 0;
    MRW_CHECK(MRW_RESERVE(reader->context, rings, sizes->count));
    size_t left = primitive->corners.count;
    while (rings->count < sizes->count && sizes->content.indices[rings->count] <= left) {
        const uint32_t size = sizes->content.indices[rings->count];
        rings->items[rings->count++] = size;
        left -= size;
    }
    primitive->corners.count -= left;
    return (left == 0 && rings->count == sizes->count) ||
           mrw_warn(mrw_dae_at(reader->tree, sizes), MARROW_WARNING_COUNT,
                    "<vcount> does not add up to the %zu corners of <p>",
                    primitive->corners.count + left);
}

// Settles how the corners are grouped: by the rings, or if there are none as a plain list.
static bool mrw_dae_group_corners(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    const mrw_dae_element *element = primitive->element;
    const mrw_dae_element *sizes = mrw_dae_child(element, MRW_DAE_VCOUNT);
    const bool is_polylist = element->name == MRW_DAE_POLYLIST;
    if (is_polylist && sizes && sizes->count > 0)
        return mrw_dae_read_polylist(reader, sizes, primitive) &&
               mrw_dae_check_count(reader->tree, element, sizes->count);
    if (!is_polylist && element->name != MRW_DAE_TRIANGLES && element->name != MRW_DAE_LINES) {
        size_t count = 0;
        for (size_t i = 0; i < primitive->is_hole.count; i++)
            count += !primitive->is_hole.items[i];
        return mrw_dae_check_count(reader->tree, element, count);
    }
    const size_t size = element->name == MRW_DAE_LINES ? 2 : 3;
    const size_t excess = primitive->corners.count % size;
    primitive->corners.count -= excess;
    primitive->ring_sizes.count = 0;
    if (excess > 0)
        return mrw_warn(mrw_dae_at(reader->tree, element), MARROW_WARNING_COUNT,
                        "<%s> has %zu corners too many", mrw_dae_spelling(element->name), excess);
    return mrw_dae_check_count(reader->tree, element, primitive->corners.count / size);
}

// A mesh without primitives is a cloud of its vertices.
static bool mrw_dae_list_points(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    mrw_corners *corners = &primitive->corners;
    MRW_CHECK(MRW_RESERVE(reader->context, &primitive->joined, corners->position_count));
    for (; corners->count < corners->position_count; corners->count++)
        primitive->joined.items[corners->count] = (uint32_t)corners->count;
    corners->indices = primitive->joined.items;
    return true;
}

static bool mrw_dae_report_stray(mrw_dae_reader *reader, const mrw_dae_primitive *primitive,
                                 size_t corner) {
    const mrw_corners *corners = &primitive->corners;
    const uint32_t index = corners->indices[corner * corners->stride + corners->columns[0]];
    const mrw_dae_element *list = mrw_dae_next_list(primitive->element, primitive->element);
    for (; corner >= list->count / corners->stride;
         list = mrw_dae_next_list(primitive->element, list))
        corner -= list->count / corners->stride;
    const mrw_str id = mrw_dae_attribute(primitive->inputs.items[0].source.element, MRW_DAE_ID);
    mrw_context *context = mrw_dae_at(reader->tree, list);
    if (index == MARROW_NONE)
        return MRW_FAIL(context, MARROW_ERROR_INVALID,
                        "<%s> has a negative index into source \"%.*s\"",
                        mrw_dae_spelling(list->name), MRW_SHOW(id));
    return MRW_FAIL(
        context, MARROW_ERROR_INVALID, "<%s> index %u is outside source \"%.*s\" (%zu items)",
        mrw_dae_spelling(list->name), (unsigned)index, MRW_SHOW(id), corners->position_count);
}

// Appends the lines of a strip, or the triangles of a strip or fan but those that only join strips.
// NOLINTBEGIN(clang-analyzer-core.NullDereference): it takes 3 * size to wrap to 0
static bool mrw_dae_unroll_ring(mrw_context *context, int kind, const uint32_t *ring, size_t size,
                                mrw_indices *out) {
    MRW_CHECK(MRW_RESERVE(context, out, 3 * size));
    for (size_t i = 1; kind == MRW_DAE_LINESTRIPS && i < size; i++) {
        out->items[out->count++] = ring[i - 1];
        out->items[out->count++] = ring[i];
    }
    for (size_t i = 2; kind != MRW_DAE_LINESTRIPS && i < size; i++) {
        const bool is_fan = kind == MRW_DAE_TRIFANS;
        const uint32_t a = is_fan ? ring[0] : ring[i - 2 + i % 2];
        const uint32_t b = is_fan ? ring[i - 1] : ring[i - 1 - i % 2];
        if (a != b && a != ring[i] && b != ring[i]) {
            out->items[out->count++] = a;
            out->items[out->count++] = b;
            out->items[out->count++] = ring[i];
        }
    }
    return true;
}
// NOLINTEND(clang-analyzer-core.NullDereference)

static bool mrw_dae_index_rings(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    mrw_context *context = mrw_dae_at(reader->tree, primitive->element);
    const int kind = primitive->element->name;
    const mrw_rings rings = {primitive->streams.items[0].values, primitive->corner_vertices.items,
                             primitive->ring_sizes.items,
                             primitive->is_hole.count > 0 ? primitive->is_hole.items : NULL,
                             primitive->ring_sizes.count};
    const bool are_polygons = kind == MRW_DAE_POLYGONS || kind == MRW_DAE_POLYLIST;
    mrw_indices indices = MRW_ZERO;
    size_t short_rings = 0;
    const uint32_t *ring = rings.vertices;
    for (size_t i = 0; i < rings.count; ring += rings.sizes[i++]) {
        short_rings +=
            rings.sizes[i] > 0 && rings.sizes[i] < (kind == MRW_DAE_LINESTRIPS ? 2U : 3U);
        MRW_CHECK(are_polygons ||
                  mrw_dae_unroll_ring(context, kind, ring, rings.sizes[i], &indices));
    }
    MRW_CHECK(!are_polygons || mrw_triangulate_rings(context, &rings, &indices));
    primitive->result.index_count = indices.count;
    primitive->result.indices = (const uint32_t *)mrw_adopt(
        context, MARROW_LIFETIME_BULK, indices.items, indices.count, sizeof(uint32_t));
    return primitive->result.indices &&
           mrw_warn_times(context, MARROW_WARNING_INVALID, short_rings,
                          "a part of <%s> has too few corners to be drawn", mrw_dae_spelling(kind));
}

// A plain list is welded straight into the scene's indices.
static bool mrw_dae_weld_corners(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    mrw_context *context = mrw_dae_at(reader->tree, primitive->element);
    const size_t count = primitive->corners.count;
    const bool has_rings = primitive->ring_sizes.count > 0;
    MRW_CHECK(!has_rings || MRW_RESERVE(context, &primitive->corner_vertices, count));
    uint32_t *vertices = has_rings ? primitive->corner_vertices.items
                                   : MRW_PUSH(context, MARROW_LIFETIME_BULK, uint32_t, count);
    size_t welded = 0;
    MRW_CHECK(vertices &&
              mrw_weld(context, &primitive->welder, &primitive->corners, vertices, &welded));
    if (welded < count)
        return mrw_dae_report_stray(reader, primitive, welded);
    if (primitive->is_last_use) {
        MRW_DAE_EACH_NAMED (list, primitive->element, MRW_DAE_P)
            mrw_dae_release_list(reader->tree, list);
    }
    primitive->result.indices = vertices;
    primitive->result.index_count = count;
    MRW_CHECK(mrw_dae_gather_positions(reader, primitive));
    return !has_rings || mrw_dae_index_rings(reader, primitive);
}

bool mrw_dae_read_primitive(mrw_dae_reader *reader, const mrw_dae_element *element,
                            const mrw_dae_element *vertices, mrw_dae_primitive *primitive) {
    primitive->element = element;
    primitive->corners.count = primitive->joined.count = 0;
    primitive->ring_sizes.count = primitive->is_hole.count = 0;
    primitive->result = marrow_default_primitive();
    primitive->result.name = mrw_dae_attribute(element, MRW_DAE_MATERIAL).data;
    if (element->name == MRW_DAE_LINES || element->name == MRW_DAE_LINESTRIPS)
        primitive->result.topology = MARROW_TOPOLOGY_LINES;
    MRW_CHECK(mrw_dae_read_inputs(reader, element, vertices, primitive));
    if (element == vertices) {
        primitive->result.topology = MARROW_TOPOLOGY_POINTS;
        MRW_CHECK(primitive->inputs.count == 0 || mrw_dae_list_points(reader, primitive));
    } else {
        MRW_CHECK(mrw_dae_join_lists(reader, primitive));
        MRW_CHECK(primitive->inputs.count == 0 || mrw_dae_group_corners(reader, primitive));
    }
    if (primitive->corners.count == 0)
        return true;
    if (primitive->inputs.count == 0 || primitive->corners.position_count == 0)
        return mrw_warn(mrw_dae_at(reader->tree, element), MARROW_WARNING_REFERENCE,
                        "<%s> has no positions, and is left out", mrw_dae_spelling(element->name));
    return mrw_dae_weld_corners(reader, primitive) && mrw_dae_gather_attributes(reader, primitive);
}

#endif // MARROW_NO_COLLADA
