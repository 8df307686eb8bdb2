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

// Each axis is optional, but a scale that states nothing is a fault.
bool mrw_ogre_read_scale(mrw_ogre_parser *parser) {
    static const mrw_ogre_name axes[] = {MRW_OGRE_XML_X, MRW_OGRE_XML_Y, MRW_OGRE_XML_Z};
    float values[4] = {1, 1, 1, 1};
    if (mrw_ogre_has(parser, MRW_OGRE_XML_FACTOR) ||
        !(mrw_ogre_has(parser, axes[0]) || mrw_ogre_has(parser, axes[1]) ||
          mrw_ogre_has(parser, axes[2]))) {
        MRW_CHECK(mrw_ogre_float(parser, MRW_OGRE_XML_FACTOR, &values[0]));
        values[1] = values[2] = values[0];
    } else {
        MRW_CHECK(mrw_ogre_floats(parser, axes, 3, 0, values));
    }
    parser->transform->scale = mrw_vec3_load(values);
    return true;
}

static bool mrw_ogre_start_skeleton(mrw_ogre_parser *parser) {
    size_t mode = 0;
    MRW_CHECK(mrw_ogre_optional_word(parser, MRW_OGRE_XML_BLENDMODE, "average cumulative", &mode));
    parser->document->is_cumulative = mode == 1;
    return true;
}

static bool mrw_ogre_start_bone(mrw_ogre_parser *parser) {
    mrw_ogre_document *skeleton = parser->document;
    mrw_ogre_bone bone = MRW_ZERO;
    bone.line = parser->context->line;
    bone.id = (uint32_t)skeleton->bones.count;
    bone.transform = mrw_transform_identity();
    MRW_CHECK(mrw_ogre_optional_index(parser, MRW_OGRE_XML_ID, &bone.id));
    MRW_CHECK(mrw_ogre_keep_text(parser, MRW_OGRE_XML_NAME, &bone.name));
    MRW_CHECK(MRW_APPEND(parser->context, &skeleton->bones, bone));
    parser->transform = &MRW_OGRE_LAST(skeleton->bones)->transform;
    return true;
}

static bool mrw_ogre_read_parenthood(mrw_ogre_parser *parser) {
    mrw_ogre_parenthood pair = MRW_ZERO;
    pair.line = parser->context->line;
    return mrw_ogre_keep_text(parser, MRW_OGRE_XML_BONE, &pair.bone.name) &&
           mrw_ogre_keep_text(parser, MRW_OGRE_XML_PARENT, &pair.parent.name) &&
           MRW_APPEND(parser->context, &parser->document->hierarchy, pair);
}

static bool mrw_ogre_read_animation_link(mrw_ogre_parser *parser) {
    mrw_ogre_link link = {parser->context->line, {NULL, 0}, 1};
    return mrw_ogre_keep_text(parser, MRW_OGRE_XML_SKELETONNAME, &link.name) &&
           mrw_ogre_optional_float(parser, MRW_OGRE_XML_SCALE, &link.scale) &&
           MRW_APPEND(parser->context, &parser->document->animation_links, link);
}

void mrw_ogre_add_skeleton_rules(mrw_ogre_parser *parser) {
    static const mrw_ogre_rule rules[] = {
        {MRW_OGRE_XML_DOCUMENT, MRW_OGRE_XML_SKELETON, mrw_ogre_start_skeleton, NULL},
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
