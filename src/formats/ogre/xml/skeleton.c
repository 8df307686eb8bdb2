// The rules for a skeleton: bones, their hierarchy, and links to other skeletons' animations.
#include "formats/ogre/xml/skeleton.h"

#include "formats/ogre/xml/values.h"

bool mrw_ogre_read_translation(mrw_ogre_parser *parser) {
    return mrw_ogre_vec3(parser, MRW_OGRE_XML_X, &parser->transform->translation);
}

bool mrw_ogre_read_angle(mrw_ogre_parser *parser) {
    parser->angle = 0;
    return mrw_ogre_float(parser, MRW_OGRE_XML_ANGLE, &parser->angle);
}

// Ogre normalises the quaternion but not the axis, so a short axis turns less than its angle.
bool mrw_ogre_read_axis(mrw_ogre_parser *parser) {
    marrow_vec3 axis = {0, 0, 0};
    MRW_CHECK(mrw_ogre_vec3(parser, MRW_OGRE_XML_X, &axis));
    axis = mrw_vec3_scale(axis, sinf(parser->angle / 2));
    parser->transform->rotation =
        mrw_quat_normalize(mrw_quat(axis.x, axis.y, axis.z, cosf(parser->angle / 2)));
    return true;
}

bool mrw_ogre_read_scale(mrw_ogre_parser *parser) {
    float factor = 1;
    MRW_CHECK(mrw_ogre_float(parser, MRW_OGRE_XML_FACTOR, &factor));
    parser->transform->scale = mrw_vec3(factor, factor, factor);
    return mrw_ogre_text(parser, MRW_OGRE_XML_FACTOR).data ||
           mrw_ogre_vec3(parser, MRW_OGRE_XML_X, &parser->transform->scale);
}

static bool mrw_ogre_start_skeleton(mrw_ogre_parser *parser) {
    parser->document->is_cumulative =
        mrw_str_is(mrw_ogre_text(parser, MRW_OGRE_XML_BLENDMODE), "cumulative");
    return true;
}

static bool mrw_ogre_start_bone(mrw_ogre_parser *parser) {
    mrw_ogre_document *skeleton = parser->document;
    mrw_ogre_bone bone = MRW_ZERO;
    bone.line = parser->context->line;
    bone.id = (uint32_t)skeleton->bones.count;
    bone.transform = mrw_transform_identity();
    bone.parent = MARROW_NONE;
    MRW_CHECK(mrw_ogre_index(parser, MRW_OGRE_XML_ID, &bone.id));
    MRW_CHECK(mrw_ogre_keep_text(parser, MRW_OGRE_XML_NAME, &bone.name));
    MRW_CHECK(MRW_APPEND(parser->context, &skeleton->bones, bone));
    parser->transform = &MRW_OGRE_LAST(skeleton->bones)->transform;
    return true;
}

static bool mrw_ogre_read_parenthood(mrw_ogre_parser *parser) {
    mrw_ogre_parenthood pair = MRW_ZERO;
    pair.line = parser->context->line;
    return mrw_ogre_keep_text(parser, MRW_OGRE_XML_BONE, &pair.bone) &&
           mrw_ogre_keep_text(parser, MRW_OGRE_XML_PARENT, &pair.parent) &&
           MRW_APPEND(parser->context, &parser->document->hierarchy, pair);
}

static bool mrw_ogre_read_animation_link(mrw_ogre_parser *parser) {
    mrw_ogre_link link = {parser->context->line, {NULL, 0}, 1};
    return mrw_ogre_keep_text(parser, MRW_OGRE_XML_SKELETONNAME, &link.name) &&
           mrw_ogre_float(parser, MRW_OGRE_XML_SCALE, &link.scale) &&
           MRW_APPEND(parser->context, &parser->document->animation_links, link);
}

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

static bool mrw_ogre_set_parent(mrw_context *context, mrw_ogre_document *skeleton,
                                const mrw_ogre_parenthood *pair) {
    const marrow_index child = mrw_map_get(&skeleton->bone_by_name, 0, pair->bone);
    const marrow_index parent = mrw_map_get(&skeleton->bone_by_name, 0, pair->parent);
    const mrw_str unknown = child == MARROW_NONE ? pair->bone : pair->parent;
    context->line = pair->line;
    if (child == MARROW_NONE || parent == MARROW_NONE)
        return MRW_FAIL(context, MARROW_ERROR_INVALID,
                        "<boneparent> names the unknown bone \"%.*s\"", MRW_SHOW(unknown));
    mrw_ogre_bone *bone = &skeleton->bones.items[child];
    if (bone->parent != MARROW_NONE)
        return mrw_warn(context, MARROW_WARNING_DUPLICATE,
                        "bone \"%.*s\" has two parents; the first is used", MRW_SHOW(pair->bone));
    bone->parent = parent;
    bone->parent_line = pair->line;
    return true;
}

static bool mrw_ogre_end_skeleton(mrw_ogre_parser *parser) {
    mrw_ogre_document *skeleton = parser->document;
    MRW_CHECK(mrw_ogre_index_bones(parser->context, skeleton));
    for (size_t i = 0; i < skeleton->hierarchy.count; i++)
        MRW_CHECK(mrw_ogre_set_parent(parser->context, skeleton, &skeleton->hierarchy.items[i]));
    return true;
}

void mrw_ogre_add_skeleton_rules(mrw_ogre_parser *parser) {
    static const mrw_ogre_rule rules[] = {
        {MRW_OGRE_XML_DOCUMENT, MRW_OGRE_XML_SKELETON, mrw_ogre_start_skeleton,
         mrw_ogre_end_skeleton},
        {MRW_OGRE_XML_SKELETON, MRW_OGRE_XML_BONES, NULL, NULL},
        {MRW_OGRE_XML_BONES, MRW_OGRE_XML_BONE, mrw_ogre_start_bone, NULL},
        {MRW_OGRE_XML_BONE, MRW_OGRE_XML_POSITION, mrw_ogre_read_translation, NULL},
        {MRW_OGRE_XML_BONE, MRW_OGRE_XML_ROTATION, mrw_ogre_read_angle, NULL},
        {MRW_OGRE_XML_ROTATION, MRW_OGRE_XML_AXIS, mrw_ogre_read_axis, NULL},
        {MRW_OGRE_XML_BONE, MRW_OGRE_XML_SCALE, mrw_ogre_read_scale, NULL},
        {MRW_OGRE_XML_SKELETON, MRW_OGRE_XML_BONEHIERARCHY, NULL, NULL},
        {MRW_OGRE_XML_BONEHIERARCHY, MRW_OGRE_XML_BONEPARENT, mrw_ogre_read_parenthood, NULL},
        {MRW_OGRE_XML_SKELETON, MRW_OGRE_XML_ANIMATIONLINKS, NULL, NULL},
        {MRW_OGRE_XML_ANIMATIONLINKS, MRW_OGRE_XML_ANIMATIONLINK, mrw_ogre_read_animation_link,
         NULL},
    };
    mrw_ogre_add_rules(parser, rules, MRW_COUNT_OF(rules));
}
