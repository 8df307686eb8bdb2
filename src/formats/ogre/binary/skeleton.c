// Bones, their hierarchy, their animations, and links to other skeletons.
#include "formats/ogre/binary/skeleton.h"

#include "formats/ogre/binary/animation.h"

enum {
    MRW_OGRE_BLEND_MODE_CHUNK = 0x1010,
    MRW_OGRE_BONE_CHUNK = 0x2000,
    MRW_OGRE_PARENT_CHUNK = 0x3000,
    MRW_OGRE_BONE_ANIMATION_CHUNK = 0x4000,
    MRW_OGRE_BONE_BASE_CHUNK = 0x4010,
    MRW_OGRE_BONE_TRACK_CHUNK = 0x4100,
    MRW_OGRE_BONE_KEY_CHUNK = 0x4110,
    MRW_OGRE_ANIMATION_LINK_CHUNK = 0x5000
};

// Only its chunk's length tells whether a bone or a key has a scale. These are the lengths of the
// fields without one. A bone's length leaves out its name.
enum {
    MRW_OGRE_UNSCALED_BONE_SIZE = 30,
    MRW_OGRE_UNSCALED_KEY_SIZE = 32
};

static bool mrw_ogre_read_bone_chunk(mrw_ogre_cursor *cursor) {
    const bool has_scale = cursor->chunk_end > (uint64_t)cursor->at + MRW_OGRE_UNSCALED_BONE_SIZE;
    float values[10] = {0, 0, 0, 0, 0, 0, 0, 1, 1, 1}; // position, rotation, scale
    mrw_ogre_bone bone = MRW_ZERO;
    bone.line = cursor->context->line;
    bone.name = mrw_ogre_string(cursor);
    bone.id = mrw_ogre_u16(cursor);
    mrw_ogre_take_floats(cursor, has_scale ? 10 : 7, values);
    bone.transform.translation = mrw_vec3_load(values);
    bone.transform.rotation = mrw_quat_normalize(mrw_quat_load(values + 3));
    bone.transform.scale = mrw_vec3_load(values + 7);
    return MRW_APPEND(cursor->context, &cursor->document->bones, bone);
}

static bool mrw_ogre_read_parent_chunk(mrw_ogre_cursor *cursor) {
    mrw_ogre_parenthood pair = MRW_ZERO;
    pair.line = cursor->context->line;
    pair.bone.id = mrw_ogre_u16(cursor);
    pair.parent.id = mrw_ogre_u16(cursor);
    return MRW_APPEND(cursor->context, &cursor->document->hierarchy, pair);
}

static bool mrw_ogre_read_bone_track(mrw_ogre_cursor *cursor, mrw_ogre_track *track) {
    track->bone.id = mrw_ogre_u16(cursor);
    while (mrw_ogre_enter(cursor, MRW_OGRE_BONE_KEY_CHUNK)) {
        const bool has_scale =
            cursor->chunk_end > (uint64_t)cursor->at + MRW_OGRE_UNSCALED_KEY_SIZE;
        float values[11] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1}; // time, rotation, translation, scale
        mrw_ogre_take_floats(cursor, has_scale ? 11 : 8, values);
        const mrw_ogre_bone_key key = {values[0],
                                       {mrw_vec3_load(values + 5),
                                        mrw_quat_normalize(mrw_quat_load(values + 1)),
                                        mrw_vec3_load(values + 8)}};
        MRW_CHECK(MRW_APPEND(cursor->context, &track->bone_keys, key));
    }
    return true;
}

static bool mrw_ogre_read_skeleton_child(mrw_ogre_cursor *cursor) {
    mrw_context *context = cursor->context;
    if (mrw_ogre_enter(cursor, MRW_OGRE_BLEND_MODE_CHUNK)) {
        const uint32_t mode = mrw_ogre_u16(cursor);
        cursor->document->is_cumulative = mode == 1;
        return mode <= 1 ||
               mrw_warn(context, MARROW_WARNING_INVALID,
                        "the unknown blend mode %u is read as average", (unsigned)mode);
    }
    if (mrw_ogre_enter(cursor, MRW_OGRE_BONE_CHUNK))
        return mrw_ogre_read_bone_chunk(cursor);
    if (mrw_ogre_enter(cursor, MRW_OGRE_PARENT_CHUNK))
        return mrw_ogre_read_parent_chunk(cursor);
    if (mrw_ogre_enter(cursor, MRW_OGRE_BONE_ANIMATION_CHUNK)) {
        // Some exporters state a few bytes too many. A cut loses at least a key.
        const uint64_t end =
            cursor->chunk_end - MRW_MIN(cursor->chunk_end, (uint64_t)MRW_OGRE_UNSCALED_KEY_SIZE);
        return mrw_ogre_read_animation_chunk(cursor, MRW_OGRE_BONE_BASE_CHUNK,
                                             MRW_OGRE_BONE_TRACK_CHUNK, mrw_ogre_read_bone_track) &&
               mrw_ogre_check_end(cursor, end);
    }
    if (mrw_ogre_enter(cursor, MRW_OGRE_ANIMATION_LINK_CHUNK)) {
        mrw_ogre_link link = {context->line, {NULL, 0}, 1};
        link.name = mrw_ogre_string(cursor);
        link.scale = mrw_ogre_f32(cursor);
        return MRW_APPEND(context, &cursor->document->animation_links, link);
    }
    return mrw_ogre_skip_unknown(cursor);
}

bool mrw_ogre_read_binary_skeleton(mrw_ogre_cursor *cursor) {
    // A file that ends after its version is cut short.
    do {
        MRW_CHECK(mrw_ogre_read_skeleton_child(cursor) && mrw_ok(cursor->context));
    } while (cursor->at < cursor->size);
    return true;
}
