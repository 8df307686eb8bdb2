// Poses and vertex animations.
#include "formats/ogre/binary/poses.h"

#include "formats/ogre/binary/animation.h"
#include "formats/ogre/binary/elements.h"

enum {
    MRW_OGRE_POSE_CHUNK = 0xC100,
    MRW_OGRE_POSE_VERTEX_CHUNK = 0xC111,
    MRW_OGRE_VERTEX_ANIMATION_CHUNK = 0xD100,
    MRW_OGRE_VERTEX_BASE_CHUNK = 0xD105,
    MRW_OGRE_VERTEX_TRACK_CHUNK = 0xD110,
    MRW_OGRE_MORPH_KEY_CHUNK = 0xD111,
    MRW_OGRE_POSE_KEY_CHUNK = 0xD112,
    MRW_OGRE_POSE_REF_CHUNK = 0xD113
};

enum {
    MRW_OGRE_MORPH_TRACK = 1,
    MRW_OGRE_POSE_TRACK = 2
};

// The file counts submeshes from 1, after the shared geometry.
static uint32_t mrw_ogre_read_target(mrw_ogre_cursor *cursor) {
    const uint32_t target = mrw_ogre_u16(cursor);
    return target == 0 ? MRW_OGRE_SHARED : target - 1;
}

static bool mrw_ogre_read_normals_flag(mrw_ogre_cursor *cursor) {
    return cursor->version >= MRW_OGRE_V1_8 && mrw_ogre_u8(cursor) != 0;
}

bool mrw_ogre_read_pose_chunks(mrw_ogre_cursor *cursor) {
    const uint64_t end = cursor->chunk_end;
    while (mrw_ogre_enter(cursor, MRW_OGRE_POSE_CHUNK)) {
        mrw_ogre_pose pose = MRW_ZERO;
        pose.line = cursor->context->line;
        pose.name = mrw_ogre_string(cursor).data;
        pose.submesh = mrw_ogre_read_target(cursor);
        const bool has_normals = mrw_ogre_read_normals_flag(cursor);
        while (mrw_ogre_enter(cursor, MRW_OGRE_POSE_VERTEX_CHUNK)) {
            float values[6] = MRW_ZERO;
            const uint32_t vertex = mrw_ogre_u32(cursor);
            mrw_ogre_take_floats(cursor, has_normals ? 6 : 3, values);
            const mrw_ogre_offset offset = {vertex, mrw_vec3_load(values),
                                            mrw_vec3_load(values + 3)};
            mrw_ogre_extend_reach(&pose.vertices, vertex, cursor->context->line);
            MRW_CHECK(MRW_APPEND(cursor->context, &pose.offsets, offset));
        }
        MRW_CHECK(MRW_APPEND(cursor->context, &cursor->document->poses, pose));
    }
    return mrw_ogre_check_end(cursor, end);
}

// The key does not say how many vertices it has, so nothing after it can be read without its
// target.
static bool mrw_ogre_read_morph_key(mrw_ogre_cursor *cursor, uint32_t target,
                                    mrw_ogre_vertex_key *key) {
    const mrw_ogre_document *mesh = cursor->document;
    const mrw_ogre_submesh *submesh =
        target < mesh->submeshes.count ? &mesh->submeshes.items[target] : NULL;
    const mrw_ogre_geometry *geometry = submesh ? submesh->geometry : NULL;
    if (target == MRW_OGRE_SHARED || (submesh && submesh->shares_vertices))
        geometry = mesh->shared_geometry;
    if (!geometry)
        return MRW_FAIL(cursor->context, MARROW_ERROR_INVALID,
                        "a morph key is for geometry that the mesh does not have");

    const size_t count = geometry->vertex_count, vector_size = 3 * sizeof(float);
    const bool has_normals = mrw_ogre_read_normals_flag(cursor);
    mrw_ogre_element element = MRW_ZERO;
    element.type = MRW_OGRE_FLOAT3;
    element.stride = has_normals ? 2 * vector_size : vector_size;
    element.vertices = mrw_ogre_take(cursor, count, element.stride);
    MRW_CHECK(element.vertices && mrw_ogre_decode(cursor, &element, count, 3, 0, &key->positions));
    element.offset = (uint32_t)vector_size;
    return !has_normals || mrw_ogre_decode(cursor, &element, count, 3, 0, &key->normals);
}

static bool mrw_ogre_read_pose_key(mrw_ogre_cursor *cursor, mrw_ogre_vertex_key *key) {
    while (mrw_ogre_enter(cursor, MRW_OGRE_POSE_REF_CHUNK)) {
        mrw_ogre_pose_ref ref = MRW_ZERO;
        ref.pose = mrw_ogre_u16(cursor);
        ref.influence = mrw_ogre_f32(cursor);
        MRW_CHECK(MRW_APPEND(cursor->context, &key->refs, ref));
    }
    return true;
}

static bool mrw_ogre_read_vertex_track(mrw_ogre_cursor *cursor, mrw_ogre_track *track) {
    const uint32_t kind = mrw_ogre_u16(cursor);
    track->submesh = mrw_ogre_read_target(cursor);
    track->is_morph = kind == MRW_OGRE_MORPH_TRACK;
    for (;;) {
        const bool is_morph = mrw_ogre_enter(cursor, MRW_OGRE_MORPH_KEY_CHUNK);
        if (!is_morph && !mrw_ogre_enter(cursor, MRW_OGRE_POSE_KEY_CHUNK))
            return true;
        mrw_ogre_vertex_key key = MRW_ZERO;
        key.line = cursor->context->line;
        key.time = mrw_ogre_f32(cursor);
        MRW_CHECK(is_morph ? mrw_ogre_read_morph_key(cursor, track->submesh, &key)
                           : mrw_ogre_read_pose_key(cursor, &key));
        if (kind == (is_morph ? MRW_OGRE_MORPH_TRACK : MRW_OGRE_POSE_TRACK))
            MRW_CHECK(MRW_APPEND(cursor->context, &track->vertex_keys, key));
        else
            MRW_CHECK(mrw_warn(cursor->context, MARROW_WARNING_INVALID,
                               "a %s key in a track of type %u is ignored",
                               is_morph ? "morph" : "pose", (unsigned)kind));
    }
}

bool mrw_ogre_read_vertex_animations(mrw_ogre_cursor *cursor) {
    while (mrw_ogre_enter(cursor, MRW_OGRE_VERTEX_ANIMATION_CHUNK))
        MRW_CHECK(mrw_ogre_read_animation_chunk(cursor, MRW_OGRE_VERTEX_BASE_CHUNK,
                                                MRW_OGRE_VERTEX_TRACK_CHUNK,
                                                mrw_ogre_read_vertex_track));
    return true;
}
