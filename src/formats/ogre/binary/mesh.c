// Submeshes, their geometry and their bone assignments.
#include "formats/ogre/binary/mesh.h"

#include "formats/ogre/binary/elements.h"
#include "formats/ogre/binary/levels.h"
#include "formats/ogre/binary/parts.h"
#include "formats/ogre/binary/poses.h"

enum {
    MRW_OGRE_TOPOLOGY_CHUNK = 0x4010,
    MRW_OGRE_OWN_WEIGHT_CHUNK = 0x4100,
    MRW_OGRE_ALIAS_CHUNK = 0x4200,
    MRW_OGRE_GEOMETRY_CHUNK = 0x5000,
    MRW_OGRE_DECLARATION_CHUNK = 0x5100,
    MRW_OGRE_ELEMENT_CHUNK = 0x5110,
    MRW_OGRE_BUFFER_CHUNK = 0x5200,
    MRW_OGRE_BUFFER_DATA_CHUNK = 0x5210,
    MRW_OGRE_OLD_NORMALS_CHUNK = 0x5100, // these three before v1.30
    MRW_OGRE_OLD_COLOURS_CHUNK = 0x5200,
    MRW_OGRE_OLD_TEXCOORDS_CHUNK = 0x5300,
    MRW_OGRE_SHARED_WEIGHT_CHUNK = 0x7000,
    MRW_OGRE_EXTREMES_CHUNK = 0xE000,

    MRW_OGRE_WEIGHT_CHUNK_SIZE = MRW_OGRE_CHUNK_HEADER + 10 // bytes, with a vertex, bone and weight
};

// Takes an array that holds one attribute, as a buffer of one element.
static bool mrw_ogre_take_array(mrw_ogre_cursor *cursor, mrw_ogre_declaration *declaration,
                                size_t vertex_count, mrw_ogre_usage usage, uint32_t type,
                                uint32_t set) {
    const mrw_ogre_element element = {
        (uint32_t)declaration->count, type, (uint32_t)usage, 0, set, NULL, 0};
    return mrw_ogre_declare(cursor, declaration, element) &&
           mrw_ogre_take_buffer(cursor, declaration, element.buffer, vertex_count,
                                mrw_ogre_type_size(cursor, type));
}

// Before v1.30 there is an array for each attribute.
static bool mrw_ogre_read_arrays(mrw_ogre_cursor *cursor, mrw_ogre_declaration *declaration,
                                 size_t count) {
    MRW_CHECK(
        mrw_ogre_take_array(cursor, declaration, count, MRW_OGRE_FOR_POSITION, MRW_OGRE_FLOAT3, 0));
    for (uint32_t set = 0;;) {
        if (mrw_ogre_enter(cursor, MRW_OGRE_OLD_NORMALS_CHUNK)) {
            MRW_CHECK(mrw_ogre_take_array(cursor, declaration, count, MRW_OGRE_FOR_NORMAL,
                                          MRW_OGRE_FLOAT3, 0));
        } else if (mrw_ogre_enter(cursor, MRW_OGRE_OLD_COLOURS_CHUNK)) {
            MRW_CHECK(mrw_ogre_take_array(cursor, declaration, count, MRW_OGRE_FOR_DIFFUSE,
                                          MRW_OGRE_PACKED_COLOUR, 0));
        } else if (mrw_ogre_enter(cursor, MRW_OGRE_OLD_TEXCOORDS_CHUNK)) {
            const uint32_t dimensions = mrw_ogre_u16(cursor);
            if (dimensions < 1 || dimensions > 4)
                return MRW_FAIL(cursor->context, MARROW_ERROR_INVALID,
                                "texture coordinates cannot have %u dimensions",
                                (unsigned)dimensions);
            MRW_CHECK(mrw_ogre_take_array(cursor, declaration, count, MRW_OGRE_FOR_TEXCOORDS,
                                          MRW_OGRE_FLOAT1 + dimensions - 1, set++));
        } else {
            return true;
        }
    }
}

static bool mrw_ogre_read_declaration(mrw_ogre_cursor *cursor, mrw_ogre_declaration *declaration) {
    while (mrw_ogre_enter(cursor, MRW_OGRE_ELEMENT_CHUNK)) {
        mrw_ogre_element element = MRW_ZERO;
        element.buffer = mrw_ogre_u16(cursor);
        element.type = mrw_ogre_u16(cursor);
        element.usage = mrw_ogre_u16(cursor);
        element.offset = mrw_ogre_u16(cursor);
        element.set = mrw_ogre_u16(cursor);
        MRW_CHECK(mrw_ogre_declare(cursor, declaration, element));
    }
    return true;
}

static bool mrw_ogre_read_buffers(mrw_ogre_cursor *cursor, mrw_ogre_declaration *declaration,
                                  size_t count) {
    for (;;) {
        if (mrw_ogre_enter(cursor, MRW_OGRE_DECLARATION_CHUNK)) {
            MRW_CHECK(mrw_ogre_read_declaration(cursor, declaration));
        } else if (mrw_ogre_enter(cursor, MRW_OGRE_BUFFER_CHUNK)) {
            const uint32_t buffer = mrw_ogre_u16(cursor), stride = mrw_ogre_u16(cursor);
            MRW_CHECK(mrw_ogre_require_chunk(cursor, MRW_OGRE_BUFFER_DATA_CHUNK, "vertex data") &&
                      mrw_ogre_take_buffer(cursor, declaration, buffer, count, stride));
        } else {
            return true;
        }
    }
}

// Only an owner's first geometry is kept: a second is the copy for shadow maps. Elements of weights
// are left over from a renderer; the assignments have chunks of their own.
static bool mrw_ogre_read_geometry_chunk(mrw_ogre_cursor *cursor, mrw_ogre_geometry **owner) {
    const uint32_t line = cursor->context->line, count = mrw_ogre_u32(cursor);
    mrw_ogre_declaration declaration;
    declaration.count = 0;
    MRW_CHECK(cursor->version < MRW_OGRE_V1_30
                  ? mrw_ogre_read_arrays(cursor, &declaration, count)
                  : mrw_ogre_read_buffers(cursor, &declaration, count));
    cursor->context->line = line;
    if (*owner)
        return cursor->passes > 1 ||
               mrw_warn(cursor->context, MARROW_WARNING_DUPLICATE, "a second geometry is ignored");
    *owner = mrw_ogre_new_geometry(cursor->context);
    MRW_CHECK(*owner);
    (*owner)->vertex_count = count;
    return mrw_ogre_fill_streams(cursor, &declaration, *owner);
}

// Each assignment is a chunk. This reads the one that was entered, and all that follow it.
static bool mrw_ogre_read_weight_chunks(mrw_ogre_cursor *cursor, uint32_t id,
                                        mrw_ogre_assignments *all) {
    const bool is_big_endian = cursor->is_big_endian;
    const size_t start = cursor->at -= MRW_OGRE_CHUNK_HEADER;
    size_t count = 1;
    while (start + (count + 1) * MRW_OGRE_WEIGHT_CHUNK_SIZE <= cursor->size &&
           mrw_ogre_load_u16(cursor->bytes + start + count * MRW_OGRE_WEIGHT_CHUNK_SIZE,
                             is_big_endian) == id)
        count++;
    MRW_CHECK(mrw_ogre_take(cursor, count, MRW_OGRE_WEIGHT_CHUNK_SIZE));
    MRW_CHECK(MRW_RESERVE(cursor->context, &all->influences, count));
    for (size_t at = start; at < cursor->at; at += MRW_OGRE_WEIGHT_CHUNK_SIZE) {
        const uint8_t *fields = cursor->bytes + at + MRW_OGRE_CHUNK_HEADER;
        const marrow_influence one = {mrw_ogre_load_u32(fields, is_big_endian),
                                      mrw_ogre_load_u16(fields + 4, is_big_endian),
                                      mrw_ogre_load_float(fields + 6, is_big_endian)};
        mrw_ogre_extend_reach(&all->vertices, one.vertex, mrw_byte_place(at));
        mrw_ogre_extend_reach(&all->bones, one.joint, mrw_byte_place(at));
        all->influences.items[all->influences.count++] = one;
    }
    return true;
}

static bool mrw_ogre_read_submesh_children(mrw_ogre_cursor *cursor, mrw_ogre_submesh *submesh) {
    // A geometry after a submesh that shares vertices is the mesh's.
    for (uint32_t pass = 0; pass < cursor->passes && !submesh->shares_vertices; pass++)
        MRW_CHECK(
            mrw_ogre_require_chunk(cursor, MRW_OGRE_GEOMETRY_CHUNK, "the submesh's geometry") &&
            mrw_ogre_read_geometry_chunk(cursor, &submesh->geometry));
    for (;;) {
        if (mrw_ogre_enter(cursor, MRW_OGRE_TOPOLOGY_CHUNK)) {
            MRW_CHECK(mrw_ogre_read_topology(cursor, &submesh->faces));
        } else if (mrw_ogre_enter(cursor, MRW_OGRE_OWN_WEIGHT_CHUNK)) {
            MRW_CHECK(mrw_ogre_read_weight_chunks(cursor, MRW_OGRE_OWN_WEIGHT_CHUNK,
                                                  &submesh->assignments));
        } else if (mrw_ogre_enter(cursor, MRW_OGRE_ALIAS_CHUNK)) {
            mrw_ogre_alias alias = MRW_ZERO;
            alias.alias = mrw_ogre_string(cursor);
            alias.texture = mrw_ogre_string(cursor);
            MRW_CHECK(MRW_APPEND(cursor->context, &submesh->aliases, alias));
        } else {
            return true;
        }
    }
}

static bool mrw_ogre_read_submesh_chunk(mrw_ogre_cursor *cursor) {
    mrw_ogre_submesh *submesh = mrw_ogre_add_submesh(cursor->context, cursor->document);
    MRW_CHECK(submesh);
    submesh->material = mrw_ogre_string(cursor);
    submesh->shares_vertices = mrw_ogre_u8(cursor) != 0;
    for (uint32_t pass = 0; pass < cursor->passes; pass++) {
        const mrw_ogre_index_list list = mrw_ogre_take_indices(cursor, mrw_ogre_u32(cursor));
        MRW_CHECK(pass > 0 ||
                  mrw_ogre_decode_indices(cursor, list, 0, list.count, &submesh->faces));
    }
    return mrw_ogre_read_submesh_children(cursor, submesh);
}

static bool mrw_ogre_read_mesh_child(mrw_ogre_cursor *cursor) {
    mrw_ogre_document *mesh = cursor->document;
    if (mrw_ogre_enter(cursor, MRW_OGRE_GEOMETRY_CHUNK))
        return mrw_ogre_read_geometry_chunk(cursor, &mesh->shared_geometry);
    if (mrw_ogre_enter(cursor, MRW_OGRE_SUBMESH_CHUNK))
        return mrw_ogre_read_submesh_chunk(cursor);
    if (mrw_ogre_enter(cursor, MRW_OGRE_SHARED_WEIGHT_CHUNK))
        return mrw_ogre_read_weight_chunks(cursor, MRW_OGRE_SHARED_WEIGHT_CHUNK,
                                           &mesh->shared_assignments);
    if (mrw_ogre_enter(cursor, MRW_OGRE_LEVELS_CHUNK))
        return mrw_ogre_read_level_chunks(cursor);
    if (mrw_ogre_enter(cursor, MRW_OGRE_EDGE_LISTS_CHUNK))
        return mrw_ogre_skip_edge_lists(cursor);
    if (mrw_ogre_enter(cursor, MRW_OGRE_POSES_CHUNK))
        return mrw_ogre_read_pose_chunks(cursor);
    if (mrw_ogre_enter(cursor, MRW_OGRE_VERTEX_ANIMATIONS_CHUNK))
        return mrw_ogre_read_vertex_animations(cursor);
    if (mrw_ogre_enter(cursor, MRW_OGRE_EXTREMES_CHUNK))
        return mrw_ogre_skip_chunk(cursor) && mrw_warn(cursor->context, MARROW_WARNING_SKIPPED,
                                                       "a submesh's extremes are ignored");
    return true;
}

bool mrw_ogre_read_binary_mesh(mrw_ogre_cursor *cursor) {
    MRW_CHECK(mrw_ogre_require_chunk(cursor, MRW_OGRE_MESH_CHUNK, "the mesh"));
    // In Ogre's own files this byte says whether the mesh is skinned, as its link does too.
    const uint32_t passes = mrw_ogre_u8(cursor);
    cursor->passes = cursor->version == MRW_OGRE_NEXT_LEGACY ? MRW_MAX(passes, 1) : 1;
    return mrw_ogre_read_mesh_chunks(cursor, cursor->chunk_end, mrw_ogre_read_mesh_child);
}
