// Orders, indexes and resolves a document.
#include "formats/ogre/complete.h"
#include "base/sort.h"

static uint64_t mrw_ogre_bone_id(const void *bone) {
    return ((const mrw_ogre_bone *)bone)->id;
}

// Puts each bone at the place of its id, and indexes the names.
static bool mrw_ogre_index_bones(mrw_context *context, mrw_ogre_document *skeleton) {
    mrw_ogre_bone *bones = skeleton->bones.items;
    const size_t count = skeleton->bones.count;
    MRW_CHECK(mrw_sort(context, bones, count, sizeof *bones, mrw_ogre_bone_id));
    for (uint32_t i = 0; i < count; i++) {
        context->line = bones[i].line;
        bones[i].parent = MARROW_NONE;
        if (bones[i].id != i)
            return MRW_FAIL(context, MARROW_ERROR_INVALID,
                            "bone \"%.*s\" has id %u, but the ids must be 0 to %zu, each once",
                            MRW_SHOW(bones[i].name), (unsigned)bones[i].id, count - 1);
        marrow_index *slot = mrw_map_slot(context, &skeleton->bone_by_name, 0, bones[i].name);
        MRW_CHECK(slot);
        if (*slot == MARROW_NONE)
            *slot = i;
        else if (bones[i].name.size > 0)
            MRW_CHECK(mrw_warn(context, MARROW_WARNING_DUPLICATE,
                               "two bones are named \"%.*s\"; the name means the first",
                               MRW_SHOW(bones[i].name)));
    }
    return true;
}

static void mrw_ogre_resolve_bone(const mrw_ogre_document *skeleton, mrw_ogre_bone_ref *ref) {
    if (ref->name.data)
        ref->id = mrw_map_get(&skeleton->bone_by_name, 0, ref->name);
}

static bool mrw_ogre_require_bone(mrw_context *context, const mrw_ogre_document *skeleton,
                                  mrw_ogre_bone_ref *ref) {
    mrw_ogre_resolve_bone(skeleton, ref);
    if (ref->id < skeleton->bones.count)
        return true;
    if (ref->name.data)
        return MRW_FAIL(context, MARROW_ERROR_INVALID,
                        "<boneparent> names the unknown bone \"%.*s\"", MRW_SHOW(ref->name));
    return MRW_FAIL(context, MARROW_ERROR_INVALID, "the hierarchy has bone %u, of %zu",
                    (unsigned)ref->id, skeleton->bones.count);
}

static bool mrw_ogre_set_parent(mrw_context *context, mrw_ogre_document *skeleton,
                                mrw_ogre_parenthood *pair) {
    context->line = pair->line;
    MRW_CHECK(mrw_ogre_require_bone(context, skeleton, &pair->bone) &&
              mrw_ogre_require_bone(context, skeleton, &pair->parent));
    mrw_ogre_bone *bone = &skeleton->bones.items[pair->bone.id];
    if (bone->parent != MARROW_NONE)
        return mrw_warn(context, MARROW_WARNING_DUPLICATE,
                        "bone \"%.*s\" has two parents; the first is used", MRW_SHOW(bone->name));
    bone->parent = pair->parent.id;
    bone->parent_line = pair->line;
    return true;
}

static uint64_t mrw_ogre_offset_key(const void *offset) {
    return ((const mrw_ogre_offset *)offset)->vertex;
}

// Of two offsets for one vertex the later counts, as in Ogre.
static bool mrw_ogre_complete_pose(mrw_context *context, mrw_ogre_pose *pose) {
    mrw_ogre_offset *offsets = pose->offsets.items;
    const size_t count = pose->offsets.count;
    MRW_CHECK(mrw_sort(context, offsets, count, sizeof *offsets, mrw_ogre_offset_key));
    pose->offsets.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (i + 1 == count || offsets[i].vertex != offsets[i + 1].vertex)
            offsets[pose->offsets.count++] = offsets[i];
    }
    context->line = pose->line;
    return mrw_warn_times(context, MARROW_WARNING_DUPLICATE, count - pose->offsets.count,
                          "pose \"%s\" moves a vertex twice; the last offset is used", pose->name);
}

static bool mrw_ogre_complete_animation(mrw_context *context, const mrw_ogre_document *document,
                                        mrw_ogre_animation *animation) {
    float latest_key = 0;
    for (size_t i = 0; i < animation->tracks.count; i++) {
        mrw_ogre_track *track = &animation->tracks.items[i];
        const size_t bone_keys = track->bone_keys.count, vertex_keys = track->vertex_keys.count;
        mrw_ogre_resolve_bone(document, &track->bone);
        MRW_CHECK(mrw_sort_by_float(context, track->bone_keys.items, bone_keys,
                                    sizeof(mrw_ogre_bone_key)) &&
                  mrw_sort_by_float(context, track->vertex_keys.items, vertex_keys,
                                    sizeof(mrw_ogre_vertex_key)));
        if (bone_keys > 0)
            latest_key = MRW_MAX(latest_key, track->bone_keys.items[bone_keys - 1].time);
        if (vertex_keys > 0)
            latest_key = MRW_MAX(latest_key, track->vertex_keys.items[vertex_keys - 1].time);
    }
    if (animation->length >= 0)
        return true;
    animation->length = latest_key;
    return mrw_warn(context, MARROW_WARNING_INVALID,
                    "animation \"%.*s\" has no valid length; it ends at its last key",
                    MRW_SHOW(animation->name));
}

// Of two animations with one name the first is kept.
static bool mrw_ogre_complete_animations(mrw_context *context, mrw_ogre_document *document) {
    const size_t count = document->animations.count;
    document->animations.count = 0;
    for (size_t i = 0; i < count; i++) {
        mrw_ogre_animation animation = document->animations.items[i];
        marrow_index *slot = mrw_map_slot(context, &document->animation_by_name, 0, animation.name);
        MRW_CHECK(slot);
        context->line = animation.line;
        if (*slot != MARROW_NONE) {
            MRW_CHECK(mrw_warn(context, MARROW_WARNING_DUPLICATE,
                               "a second animation \"%.*s\" is ignored", MRW_SHOW(animation.name)));
            continue;
        }
        *slot = (marrow_index)document->animations.count;
        MRW_CHECK(mrw_ogre_complete_animation(context, document, &animation));
        document->animations.items[document->animations.count++] = animation;
    }
    return true;
}

bool mrw_ogre_complete_document(mrw_context *context, mrw_ogre_document *document) {
    MRW_CHECK(mrw_ogre_index_bones(context, document));
    for (size_t i = 0; i < document->hierarchy.count; i++)
        MRW_CHECK(mrw_ogre_set_parent(context, document, &document->hierarchy.items[i]));
    for (size_t i = 0; i < document->poses.count; i++)
        MRW_CHECK(mrw_ogre_complete_pose(context, &document->poses.items[i]));
    return mrw_ogre_complete_animations(context, document);
}
