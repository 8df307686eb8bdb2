// Levels of detail, whose layout changed with v1.100, and edge lists.
#include "formats/ogre/binary/levels.h"

#include "formats/ogre/binary/parts.h"

enum {
    MRW_OGRE_OLD_LEVEL_CHUNK = 0x8100,
    MRW_OGRE_MANUAL_LEVEL_CHUNK = 0x8110,
    MRW_OGRE_GENERATED_LEVEL_CHUNK = 0x8120,
    MRW_OGRE_EDGE_LIST_CHUNK = 0xB100,
    MRW_OGRE_EDGE_GROUP_CHUNK = 0xB110,

    MRW_OGRE_EDGE_TRIANGLE_SIZE = 48, // bytes
    MRW_OGRE_EDGE_SIZE = 25
};

// The index lists that a v1.100 file has stored so far: one for each level and submesh.
typedef MRW_ARRAY(mrw_ogre_index_list) mrw_ogre_stored_lists;

// A level draws a submesh in that submesh's topology.
static bool mrw_ogre_add_level_faces(mrw_ogre_cursor *cursor, mrw_ogre_level *level,
                                     mrw_ogre_index_list indices, uint32_t first, uint32_t count) {
    mrw_ogre_face_list list = MRW_ZERO;
    list.line = cursor->context->line;
    list.submesh = (uint32_t)level->face_lists.count;
    list.faces.mode = cursor->document->submeshes.items[list.submesh].faces.mode;
    list.faces.has_adjacency = cursor->document->submeshes.items[list.submesh].faces.has_adjacency;
    return mrw_ogre_decode_indices(cursor, indices, first, count, &list.faces) &&
           MRW_APPEND(cursor->context, &level->face_lists, list);
}

static bool mrw_ogre_read_old_level(mrw_ogre_cursor *cursor, bool is_manual,
                                    mrw_ogre_level *level) {
    MRW_CHECK(mrw_ogre_require_chunk(cursor, MRW_OGRE_OLD_LEVEL_CHUNK, "a level of detail"));
    level->line = cursor->context->line;
    level->threshold = mrw_ogre_f32(cursor);
    if (cursor->version < MRW_OGRE_V1_41)
        level->threshold = sqrtf(MRW_MAX(level->threshold, 0));
    if (is_manual) {
        MRW_CHECK(mrw_ogre_require_chunk(cursor, MRW_OGRE_MANUAL_LEVEL_CHUNK,
                                         "the name of a level's mesh"));
        level->mesh_name = mrw_ogre_string(cursor);
        return true;
    }
    for (size_t i = 0; i < cursor->document->submeshes.count; i++) {
        MRW_CHECK(
            mrw_ogre_require_chunk(cursor, MRW_OGRE_GENERATED_LEVEL_CHUNK, "the faces of a level"));
        const mrw_ogre_index_list list = mrw_ogre_take_indices(cursor, mrw_ogre_u32(cursor));
        MRW_CHECK(mrw_ogre_add_level_faces(cursor, level, list, 0, list.count));
    }
    return true;
}

// A submesh draws a range of a list that is stored either here or at an earlier level.
static bool mrw_ogre_read_level_range(mrw_ogre_cursor *cursor, mrw_ogre_stored_lists *stored,
                                      mrw_ogre_level *level) {
    const size_t submesh_count = cursor->document->submeshes.count;
    const uint32_t count = mrw_ogre_u32(cursor), first = mrw_ogre_u32(cursor),
                   owner = mrw_ogre_u32(cursor);
    mrw_ogre_index_list list = MRW_ZERO;
    if (owner == UINT32_MAX) {
        list.is_wide = mrw_ogre_u8(cursor) != 0;
        list.count = mrw_ogre_u32(cursor);
        list.bytes = mrw_ogre_take(cursor, list.count, list.is_wide ? 4 : 2);
    } else if (owner >= 1 && owner <= stored->count / submesh_count) {
        list = stored->items[(owner - 1) * submesh_count + level->face_lists.count];
    } else {
        return MRW_FAIL(cursor->context, MARROW_ERROR_INVALID,
                        "a level of detail uses the indices of level %u, which is not before it",
                        (unsigned)owner);
    }
    return MRW_APPEND(cursor->context, stored, list) &&
           mrw_ogre_add_level_faces(cursor, level, list, first, count);
}

static bool mrw_ogre_read_level(mrw_ogre_cursor *cursor, mrw_ogre_stored_lists *stored,
                                mrw_ogre_level *level) {
    const mrw_ogre_index_list none = MRW_ZERO;
    const bool is_manual = mrw_ogre_enter(cursor, MRW_OGRE_MANUAL_LEVEL_CHUNK);
    MRW_CHECK(is_manual ||
              mrw_ogre_require_chunk(cursor, MRW_OGRE_GENERATED_LEVEL_CHUNK, "a level of detail"));
    level->line = cursor->context->line;
    level->threshold = mrw_ogre_f32(cursor);
    if (is_manual)
        level->mesh_name = mrw_ogre_string(cursor);
    for (size_t i = 0; i < cursor->document->submeshes.count; i++)
        MRW_CHECK(is_manual ? MRW_APPEND(cursor->context, stored, none)
                            : mrw_ogre_read_level_range(cursor, stored, level));
    return true;
}

bool mrw_ogre_read_level_chunks(mrw_ogre_cursor *cursor) {
    mrw_context *context = cursor->context;
    const bool is_old = cursor->version < MRW_OGRE_V1_100;
    const mrw_str strategy =
        cursor->version >= MRW_OGRE_V1_41 ? mrw_ogre_string(cursor) : mrw_str_of("");
    MRW_CHECK(mrw_ogre_set_strategy(context, cursor->document, strategy));
    const uint32_t count = mrw_ogre_u16(cursor); // with the full detail
    const bool are_manual = is_old && mrw_ogre_u8(cursor) != 0;
    for (uint32_t pass = 0; pass < cursor->passes; pass++) {
        mrw_ogre_stored_lists stored = MRW_ZERO;
        for (uint32_t i = 1; i < count; i++) {
            mrw_ogre_level level = MRW_ZERO;
            MRW_CHECK(is_old ? mrw_ogre_read_old_level(cursor, are_manual, &level)
                             : mrw_ogre_read_level(cursor, &stored, &level));
            MRW_CHECK(pass > 0 || MRW_APPEND(context, &cursor->document->levels, level));
        }
        MRW_RELEASE(context, &stored);
    }
    return true;
}

bool mrw_ogre_skip_edge_lists(mrw_ogre_cursor *cursor) {
    const bool has_more_fields = cursor->version >= MRW_OGRE_V1_40;
    const uint64_t end = cursor->chunk_end;
    while (mrw_ogre_enter(cursor, MRW_OGRE_EDGE_LIST_CHUNK)) {
        mrw_ogre_u16(cursor); // the level
        const bool is_manual = mrw_ogre_u8(cursor) != 0;
        if (is_manual)
            continue;
        mrw_ogre_take(cursor, has_more_fields, 1); // whether the surface is closed
        const uint32_t triangles = mrw_ogre_u32(cursor), groups = mrw_ogre_u32(cursor);
        mrw_ogre_take(cursor, triangles, MRW_OGRE_EDGE_TRIANGLE_SIZE);
        for (uint32_t i = 0; i < groups; i++) {
            MRW_CHECK(
                mrw_ogre_require_chunk(cursor, MRW_OGRE_EDGE_GROUP_CHUNK, "a group of edges"));
            mrw_ogre_take(cursor, has_more_fields ? 3 : 1, 4); // its vertex set and triangles
            mrw_ogre_take(cursor, mrw_ogre_u32(cursor), MRW_OGRE_EDGE_SIZE);
        }
    }
    return mrw_ogre_check_end(cursor, end);
}
