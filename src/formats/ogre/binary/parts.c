// Indices, topologies, and the chunks that every version of a mesh has.
#include "formats/ogre/binary/parts.h"

enum {
    MRW_OGRE_SKELETON_LINK_CHUNK = 0x6000,
    MRW_OGRE_BOUNDS_CHUNK = 0x9000,
    MRW_OGRE_NAMES_CHUNK = 0xA000,
    MRW_OGRE_NAME_CHUNK = 0xA100,
    MRW_OGRE_OLD_NAMES_CHUNK = 0x2201 // ends a file of v1.20; Ogre never read it
};

// Ogre numbers points, lines and triangles from 1, then patches by their control points.
enum {
    MRW_OGRE_LAST_PLAIN_TOPOLOGY = 6,
    MRW_OGRE_MOST_CONTROL_POINTS = 32,
    MRW_OGRE_ADJACENCY_BIT = 64
};

mrw_ogre_index_list mrw_ogre_take_indices(mrw_ogre_cursor *cursor, uint32_t count) {
    mrw_ogre_index_list list = {NULL, 0, mrw_ogre_u8(cursor) != 0};
    list.bytes = mrw_ogre_take(cursor, count, list.is_wide ? 4 : 2);
    list.count = list.bytes ? count : 0;
    return list;
}

bool mrw_ogre_decode_indices(const mrw_ogre_cursor *cursor, mrw_ogre_index_list list,
                             uint32_t first, uint32_t count, mrw_ogre_faces *faces) {
    MRW_CHECK(mrw_ok(cursor->context));
    if ((uint64_t)first + count > list.count)
        return MRW_FAIL(cursor->context, MARROW_ERROR_INVALID,
                        "%u indices from %u on do not lie in a list of %u", (unsigned)count,
                        (unsigned)first, (unsigned)list.count);
    MRW_CHECK(mrw_work(cursor->context, count) &&
              MRW_RESERVE(cursor->context, &faces->indices, count));
    const bool is_big_endian = cursor->is_big_endian;
    const size_t size = list.is_wide ? 4 : 2;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *at = list.bytes + (first + i) * size;
        const uint32_t index = list.is_wide ? mrw_ogre_load_u32(at, is_big_endian)
                                            : mrw_ogre_load_u16(at, is_big_endian);
        faces->indices.items[i] = index;
        mrw_ogre_extend_reach(&faces->vertices, index,
                              mrw_byte_place((size_t)(at - cursor->bytes)));
    }
    faces->indices.count = count;
    return true;
}

bool mrw_ogre_read_topology(mrw_ogre_cursor *cursor, mrw_ogre_faces *faces) {
    static const marrow_index_mode modes[MRW_OGRE_LAST_PLAIN_TOPOLOGY] = {
        MARROW_INDICES_POINTS,    MARROW_INDICES_LINES,          MARROW_INDICES_LINE_STRIP,
        MARROW_INDICES_TRIANGLES, MARROW_INDICES_TRIANGLE_STRIP, MARROW_INDICES_TRIANGLE_FAN};
    const uint32_t topology = mrw_ogre_u16(cursor);
    const uint32_t plain = topology & ~(uint32_t)MRW_OGRE_ADJACENCY_BIT;
    const uint32_t control_points = topology - MRW_OGRE_LAST_PLAIN_TOPOLOGY;
    if (plain >= 1 && plain <= MRW_OGRE_LAST_PLAIN_TOPOLOGY) {
        faces->mode = modes[plain - 1];
        faces->has_adjacency = plain != topology;
        return true;
    }
    if (control_points > MRW_OGRE_MOST_CONTROL_POINTS)
        return MRW_FAIL(cursor->context, MARROW_ERROR_INVALID, "unknown operation type %u",
                        (unsigned)topology);
    faces->mode = control_points == 3 ? MARROW_INDICES_TRIANGLES : MARROW_INDICES_POINTS;
    return mrw_warn(cursor->context, MARROW_WARNING_APPROXIMATED,
                    "patches of %u control points are read as %s", (unsigned)control_points,
                    control_points == 3 ? "triangles" : "points");
}

static bool mrw_ogre_read_link_chunk(mrw_ogre_cursor *cursor) {
    const mrw_ogre_link link = {cursor->context->line, mrw_ogre_string(cursor), 1};
    if (cursor->document->skeleton_link.name.size > 0)
        return mrw_warn(cursor->context, MARROW_WARNING_DUPLICATE,
                        "a second skeleton link is ignored");
    cursor->document->skeleton_link = link;
    return true;
}

static bool mrw_ogre_read_names(mrw_ogre_cursor *cursor) {
    while (mrw_ogre_enter(cursor, MRW_OGRE_NAME_CHUNK)) {
        mrw_ogre_submesh_name name = {cursor->context->line, 0, NULL};
        name.submesh = mrw_ogre_u16(cursor);
        name.name = mrw_ogre_string(cursor).data;
        MRW_CHECK(MRW_APPEND(cursor->context, &cursor->document->submesh_names, name));
    }
    return true;
}

static bool mrw_ogre_skip_old_names(mrw_ogre_cursor *cursor) {
    const bool has_names = cursor->at < cursor->size;
    cursor->at = cursor->size;
    return mrw_warn_times(cursor->context, MARROW_WARNING_SKIPPED, has_names,
                          "the submesh names of this version are ignored, as in Ogre");
}

// The scene works out its own bounds. Some exporters pad the chunk with zeros.
static bool mrw_ogre_skip_bounds(mrw_ogre_cursor *cursor) {
    MRW_CHECK(mrw_ogre_take(cursor, 7, sizeof(float)));
    size_t end = cursor->at;
    while (end < MRW_MIN(cursor->chunk_end, cursor->size) && cursor->bytes[end] == 0)
        end++;
    // One zero may be the first half of the next id.
    return end != cursor->chunk_end || end - cursor->at < 2 || mrw_ogre_skip_chunk(cursor);
}

bool mrw_ogre_read_mesh_chunks(mrw_ogre_cursor *cursor, uint64_t mesh_end,
                               bool (*read_own)(mrw_ogre_cursor *cursor)) {
    bool has_bounds = false;
    while (cursor->at < cursor->size) {
        const size_t start = cursor->at;
        MRW_CHECK(read_own(cursor) && mrw_ok(cursor->context));
        if (cursor->at > start)
            continue;
        if (mrw_ogre_enter(cursor, MRW_OGRE_SKELETON_LINK_CHUNK)) {
            MRW_CHECK(mrw_ogre_read_link_chunk(cursor));
        } else if (mrw_ogre_enter(cursor, MRW_OGRE_NAMES_CHUNK)) {
            MRW_CHECK(mrw_ogre_read_names(cursor));
        } else if (mrw_ogre_enter(cursor, MRW_OGRE_OLD_NAMES_CHUNK)) {
            MRW_CHECK(mrw_ogre_skip_old_names(cursor));
        } else if (mrw_ogre_enter(cursor, MRW_OGRE_BOUNDS_CHUNK)) {
            has_bounds = true;
            MRW_CHECK(mrw_ogre_skip_bounds(cursor));
        } else {
            MRW_CHECK(mrw_ogre_skip_unknown(cursor));
        }
    }
    // Every version writes the bounds after the geometry and its weights, so a file that was cut
    // between two of those chunks lacks them.
    cursor->context->line = mrw_byte_place(cursor->size);
    if (!has_bounds && mesh_end > cursor->size)
        return MRW_FAIL(cursor->context, MARROW_ERROR_SYNTAX,
                        "the file is cut short: it ends before the mesh's bounds");
    if (!has_bounds && mesh_end < cursor->size)
        return mrw_warn(cursor->context, MARROW_WARNING_INVALID,
                        "the mesh has no bounds, and may be cut short");
    return cursor->version != MRW_OGRE_V1_100 || mrw_ogre_check_end(cursor, mesh_end);
}
