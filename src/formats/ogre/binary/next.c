// ogre-next's submeshes hold their levels of detail, and its vertices their bone assignments.
#include "formats/ogre/binary/next.h"

#include "formats/ogre/binary/elements.h"
#include "formats/ogre/binary/parts.h"

enum {
    MRW_OGRE_NEXT_HASH_CHUNK = 0x3200,
    MRW_OGRE_NEXT_LEVEL_CHUNK = 0x4300,
    MRW_OGRE_NEXT_TOPOLOGY_CHUNK = 0x4310,
    MRW_OGRE_NEXT_GEOMETRY_CHUNK = 0x4330,
    MRW_OGRE_NEXT_DECLARATION_CHUNK = 0x4331,
    MRW_OGRE_NEXT_BUFFER_CHUNK = 0x4332,
    MRW_OGRE_NEXT_BORROWED_CHUNK = 0x4340,

    MRW_OGRE_NEXT_HASH_SIZE = 16 // bytes
};

// A submesh while its levels are read. The file counts bones and levels in bytes.
typedef struct mrw_ogre_next_submesh {
    uint32_t bones[UINT8_MAX + 1]; // the id of each bone index that a vertex may hold
    size_t bone_count;
    mrw_ogre_geometry *geometries[UINT8_MAX]; // by level
} mrw_ogre_next_submesh;

// Elements are packed in the order listed, and a repeated usage is its next set.
static bool mrw_ogre_read_next_declaration(mrw_ogre_cursor *cursor, uint32_t buffer_count,
                                           mrw_ogre_declaration *declaration) {
    for (uint32_t buffer = 0; buffer < buffer_count; buffer++) {
        mrw_ogre_element element = MRW_ZERO;
        element.buffer = buffer;
        for (uint32_t count = mrw_ogre_u8(cursor); count > 0; count--) {
            element.type = mrw_ogre_u8(cursor);
            element.usage = mrw_ogre_u8(cursor);
            element.set = 0;
            for (size_t i = 0; i < declaration->count; i++)
                element.set += declaration->elements[i].usage == element.usage;
            MRW_CHECK(mrw_ogre_declare(cursor, declaration, element));
            element.offset += mrw_ogre_type_size(cursor, element.type);
        }
    }
    return mrw_ok(cursor->context);
}

static const mrw_ogre_element *mrw_ogre_find_element(const mrw_ogre_declaration *declaration,
                                                     mrw_ogre_usage usage) {
    for (size_t i = 0; i < declaration->count; i++) {
        if (declaration->elements[i].usage == (uint32_t)usage && declaration->elements[i].vertices)
            return &declaration->elements[i];
    }
    return NULL;
}

// Each weight goes with the bone index at its place. Either element may be NULL.
static bool mrw_ogre_gather_assignments(mrw_ogre_cursor *cursor,
                                        const mrw_ogre_next_submesh *submesh,
                                        const mrw_ogre_element *weight_element,
                                        const mrw_ogre_element *bone_element,
                                        mrw_ogre_geometry *geometry) {
    mrw_context *context = cursor->context;
    if (!weight_element || !bone_element)
        return weight_element == bone_element ||
               mrw_warn(context, MARROW_WARNING_INVALID,
                        "vertices have only one of weights and bone indices, which is ignored");
    mrw_ogre_assignments *all = geometry->assignments;
    const uint32_t width = mrw_ogre_type_components(cursor, weight_element->type);
    mrw_floats weights = MRW_ZERO, bones = MRW_ZERO;
    MRW_CHECK(mrw_ogre_decode(cursor, weight_element, geometry->vertex_count, width, 0, &weights) &&
              mrw_ogre_decode(cursor, bone_element, geometry->vertex_count, width, 0, &bones) &&
              MRW_RESERVE(context, &all->influences, weights.count));
    for (size_t i = 0; i < weights.count; i++) {
        if (weights.items[i] == 0)
            continue;
        if (!(bones.items[i] >= 0 && bones.items[i] < (float)submesh->bone_count))
            return MRW_FAIL(context, MARROW_ERROR_INVALID,
                            "vertex %zu has a bone index outside its submesh's table of %zu",
                            i / width, submesh->bone_count);
        const marrow_influence one = {(uint32_t)(i / width), submesh->bones[(size_t)bones.items[i]],
                                      weights.items[i]};
        mrw_ogre_extend_reach(&all->vertices, one.vertex, geometry->line);
        mrw_ogre_extend_reach(&all->bones, one.joint, geometry->line);
        all->influences.items[all->influences.count++] = one;
    }
    MRW_RELEASE(context, &weights);
    MRW_RELEASE(context, &bones);
    return true;
}

// With a NULL `geometry`, it only reads past the chunk.
static bool mrw_ogre_read_next_geometry(mrw_ogre_cursor *cursor,
                                        const mrw_ogre_next_submesh *submesh,
                                        mrw_ogre_geometry *geometry) {
    const uint32_t vertex_count = mrw_ogre_u32(cursor), buffer_count = mrw_ogre_u8(cursor);
    mrw_ogre_declaration all;
    all.count = 0;
    MRW_CHECK(
        mrw_ogre_require_chunk(cursor, MRW_OGRE_NEXT_DECLARATION_CHUNK, "a vertex declaration") &&
        mrw_ogre_read_next_declaration(cursor, buffer_count, &all));
    while (mrw_ogre_enter(cursor, MRW_OGRE_NEXT_BUFFER_CHUNK)) {
        const uint32_t buffer = mrw_ogre_u8(cursor), stride = mrw_ogre_u8(cursor);
        MRW_CHECK(mrw_ogre_take_buffer(cursor, &all, buffer, vertex_count, stride));
    }
    if (!geometry)
        return true;
    geometry->vertex_count = vertex_count;
    geometry->assignments =
        MRW_PUSH_ZEROED(cursor->context, MARROW_LIFETIME_LOAD, mrw_ogre_assignments, 1);
    return geometry->assignments && mrw_ogre_fill_streams(cursor, &all, geometry) &&
           mrw_ogre_gather_assignments(cursor, submesh,
                                       mrw_ogre_find_element(&all, MRW_OGRE_FOR_WEIGHTS),
                                       mrw_ogre_find_element(&all, MRW_OGRE_FOR_BONES), geometry) &&
           mrw_ogre_gather_assignments(
               cursor, submesh, mrw_ogre_find_element(&all, MRW_OGRE_FOR_MORE_WEIGHTS),
               mrw_ogre_find_element(&all, MRW_OGRE_FOR_MORE_BONES), geometry);
}

// Reads one level of a submesh into `list`. Of a pass for shadow maps nothing is decoded.
static bool mrw_ogre_read_next_level(mrw_ogre_cursor *cursor, const mrw_ogre_next_submesh *submesh,
                                     uint32_t level, bool is_kept, mrw_ogre_face_list *list) {
    mrw_context *context = cursor->context;
    MRW_CHECK(mrw_ogre_require_chunk(cursor, MRW_OGRE_NEXT_LEVEL_CHUNK, "a level of the submesh"));
    list->line = context->line;
    list->faces.mode = MARROW_INDICES_TRIANGLES;
    const uint32_t count = mrw_ogre_u32(cursor);
    list->draws_all_vertices = count == 0;
    if (count > 0) {
        const mrw_ogre_index_list indices = mrw_ogre_take_indices(cursor, count);
        MRW_CHECK(!is_kept || mrw_ogre_decode_indices(cursor, indices, 0, count, &list->faces));
    }
    for (;;) {
        if (mrw_ogre_enter(cursor, MRW_OGRE_NEXT_GEOMETRY_CHUNK)) {
            list->geometry = is_kept ? mrw_ogre_new_geometry(context) : NULL;
            MRW_CHECK(mrw_ogre_read_next_geometry(cursor, submesh, list->geometry));
        } else if (mrw_ogre_enter(cursor, MRW_OGRE_NEXT_BORROWED_CHUNK)) {
            const uint32_t owner = mrw_ogre_u8(cursor);
            list->geometry = owner < level ? submesh->geometries[owner] : NULL;
        } else if (mrw_ogre_enter(cursor, MRW_OGRE_NEXT_TOPOLOGY_CHUNK)) {
            MRW_CHECK(mrw_ogre_read_topology(cursor, &list->faces));
        } else {
            return !is_kept || list->geometry ||
                   MRW_FAIL(context, MARROW_ERROR_INVALID,
                            "level %u has no vertices of its own or of an earlier level",
                            (unsigned)level);
        }
    }
}

// The first level is the submesh itself.
static bool mrw_ogre_keep_next_level(mrw_ogre_cursor *cursor, uint32_t level,
                                     const mrw_ogre_face_list *list) {
    mrw_ogre_document *mesh = cursor->document;
    if (level == 0) {
        mesh->submeshes.items[list->submesh].faces = list->faces;
        mesh->submeshes.items[list->submesh].geometry = list->geometry;
        return true;
    }
    mrw_ogre_level added = MRW_ZERO;
    added.line = list->line;
    return (level <= mesh->levels.count || MRW_APPEND(cursor->context, &mesh->levels, added)) &&
           MRW_APPEND(cursor->context, &mesh->levels.items[level - 1].face_lists, *list);
}

static bool mrw_ogre_read_next_submesh(mrw_ogre_cursor *cursor) {
    mrw_ogre_submesh *added = mrw_ogre_add_submesh(cursor->context, cursor->document);
    MRW_CHECK(added);
    added->material = mrw_ogre_string(cursor);
    // Before R2 there is no table, and a bone index is the bone's id.
    const bool has_table = cursor->version >= MRW_OGRE_NEXT_R2;
    mrw_ogre_next_submesh submesh = MRW_ZERO;
    submesh.bone_count = has_table ? mrw_ogre_u8(cursor) : MRW_COUNT_OF(submesh.bones);
    for (uint32_t i = 0; i < submesh.bone_count; i++)
        submesh.bones[i] = has_table ? mrw_ogre_u16(cursor) : i;

    const uint32_t level_count = mrw_ogre_u8(cursor);
    for (uint32_t i = 0; i < cursor->passes * level_count; i++) {
        const bool is_kept = i < level_count;
        mrw_ogre_face_list list = MRW_ZERO;
        list.submesh = (uint32_t)cursor->document->submeshes.count - 1;
        MRW_CHECK(mrw_ogre_read_next_level(cursor, &submesh, i % level_count, is_kept, &list));
        if (!is_kept)
            continue;
        submesh.geometries[i] = list.geometry;
        MRW_CHECK(mrw_ogre_keep_next_level(cursor, i, &list));
    }
    return true;
}

// There is a value for the full detail too. Counts of pixels are stored negated.
static bool mrw_ogre_read_next_thresholds(mrw_ogre_cursor *cursor) {
    mrw_ogre_document *mesh = cursor->document;
    MRW_CHECK(mrw_ogre_set_strategy(cursor->context, mesh, mrw_ogre_string(cursor)));
    const uint32_t count = mrw_ogre_u16(cursor);
    for (uint32_t i = 0; i < count; i++) {
        const float threshold = fabsf(mrw_ogre_f32(cursor));
        if (i >= 1 && i <= mesh->levels.count)
            mesh->levels.items[i - 1].threshold = threshold;
    }
    if (count > mesh->levels.count || mesh->levels.count == 0)
        return true;
    mesh->lod_metric = MARROW_LOD_UNSTATED;
    return mrw_warn(cursor->context, MARROW_WARNING_COUNT,
                    "%u thresholds for %zu levels of detail are ignored", (unsigned)count,
                    mesh->levels.count + 1);
}

static bool mrw_ogre_read_next_child(mrw_ogre_cursor *cursor) {
    if (mrw_ogre_enter(cursor, MRW_OGRE_SUBMESH_CHUNK))
        return mrw_ogre_read_next_submesh(cursor);
    if (mrw_ogre_enter(cursor, MRW_OGRE_LEVELS_CHUNK))
        return mrw_ogre_read_next_thresholds(cursor);
    return !mrw_ogre_enter(cursor, MRW_OGRE_NEXT_HASH_CHUNK) ||
           mrw_ogre_take(cursor, 1, MRW_OGRE_NEXT_HASH_SIZE);
}

bool mrw_ogre_read_next_mesh(mrw_ogre_cursor *cursor) {
    const bool is_r0 = cursor->version == MRW_OGRE_NEXT_R0;
    MRW_CHECK(mrw_ogre_require_chunk(cursor, MRW_OGRE_MESH_CHUNK, "the mesh"));
    mrw_ogre_take(cursor, is_r0, 1); // whether it is skinned
    mrw_ogre_string(cursor);         // the strategy, which the thresholds name again
    cursor->passes = is_r0 ? 1 : mrw_ogre_u8(cursor);
    cursor->document->lod_metric = MARROW_LOD_UNSTATED;
    return mrw_ogre_read_mesh_chunks(cursor, cursor->chunk_end, mrw_ogre_read_next_child);
}
