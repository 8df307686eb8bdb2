// The rules for animations: a skeleton's tracks of bones, and a mesh's tracks of vertices.
#include "formats/ogre/xml/animations.h"

#include "formats/ogre/xml/skeleton.h"
#include "formats/ogre/xml/values.h"

static bool mrw_ogre_start_animations(mrw_ogre_parser *parser) {
    return !parser->context->options.skip_clips || mrw_ogre_skip(parser);
}

// An absent length has its warning when the document is completed.
static bool mrw_ogre_start_animation(mrw_ogre_parser *parser) {
    mrw_ogre_animation animation = MRW_ZERO;
    animation.line = parser->context->line;
    animation.length = -1;
    MRW_CHECK(mrw_ogre_keep_text(parser, MRW_OGRE_XML_NAME, &animation.name));
    MRW_CHECK(mrw_ogre_optional_float(parser, MRW_OGRE_XML_LENGTH, &animation.length));
    MRW_CHECK(MRW_APPEND(parser->context, &parser->document->animations, animation));
    parser->animation = MRW_OGRE_LAST(parser->document->animations);
    return true;
}

static bool mrw_ogre_read_base(mrw_ogre_parser *parser) {
    mrw_ogre_animation *animation = parser->animation;
    animation->is_additive = true;
    return mrw_ogre_keep_text(parser, MRW_OGRE_XML_BASEANIMATIONNAME, &animation->base_name) &&
           mrw_ogre_float(parser, MRW_OGRE_XML_BASEKEYFRAMETIME, &animation->base_time);
}

static bool mrw_ogre_add_track(mrw_ogre_parser *parser) {
    mrw_ogre_track track = MRW_ZERO;
    track.line = parser->context->line;
    MRW_CHECK(MRW_APPEND(parser->context, &parser->animation->tracks, track));
    parser->track = MRW_OGRE_LAST(parser->animation->tracks);
    return true;
}

static bool mrw_ogre_start_bone_track(mrw_ogre_parser *parser) {
    return mrw_ogre_add_track(parser) &&
           mrw_ogre_keep_text(parser, MRW_OGRE_XML_BONE, &parser->track->bone.name);
}

static bool mrw_ogre_start_bone_key(mrw_ogre_parser *parser) {
    mrw_ogre_bone_key key = {0, mrw_transform_identity()};
    MRW_CHECK(mrw_ogre_float(parser, MRW_OGRE_XML_TIME, &key.time));
    MRW_CHECK(MRW_APPEND(parser->context, &parser->track->bone_keys, key));
    parser->transform = &MRW_OGRE_LAST(parser->track->bone_keys)->offset;
    return true;
}

// A track of no known type is left out.
static bool mrw_ogre_start_vertex_track(mrw_ogre_parser *parser) {
    size_t type = SIZE_MAX;
    MRW_CHECK(mrw_ogre_choose_word(parser, MRW_OGRE_XML_TYPE, "morph pose", &type));
    if (type == SIZE_MAX)
        return mrw_ogre_skip(parser);
    MRW_CHECK(mrw_ogre_add_track(parser));
    parser->track->is_morph = type == 0;
    mrw_ogre_open_optional_part(parser, "track");
    return mrw_ogre_target(parser, &parser->track->submesh);
}

static bool mrw_ogre_end_vertex_track(mrw_ogre_parser *parser) {
    parser->animation->tracks.count -= mrw_ogre_close_spoiled_part(parser);
    return true;
}

static bool mrw_ogre_start_vertex_key(mrw_ogre_parser *parser) {
    mrw_ogre_vertex_key key = MRW_ZERO;
    key.line = parser->context->line;
    return mrw_ogre_float(parser, MRW_OGRE_XML_TIME, &key.time) &&
           MRW_APPEND(parser->context, &parser->track->vertex_keys, key);
}

static bool mrw_ogre_warn_of_other_type(mrw_ogre_parser *parser) {
    return mrw_warn(parser->context, MARROW_WARNING_SKIPPED, "<%s> in a %s track is ignored",
                    parser->element->spelling, parser->track->is_morph ? "morph" : "pose");
}

static bool mrw_ogre_read_key_vector(mrw_ogre_parser *parser) {
    if (!parser->track->is_morph)
        return mrw_ogre_warn_of_other_type(parser);
    mrw_ogre_vertex_key *key = MRW_OGRE_LAST(parser->track->vertex_keys);
    mrw_floats *values =
        parser->element->name == MRW_OGRE_XML_POSITION ? &key->positions : &key->normals;
    marrow_vec3 vector = {0, 0, 0};
    MRW_CHECK(mrw_ogre_vec3(parser, MRW_OGRE_XML_X, &vector));
    MRW_CHECK(MRW_RESERVE(parser->context, values, 3));
    mrw_vec3_store(vector, values->items + values->count);
    values->count += 3;
    return true;
}

static bool mrw_ogre_read_pose_ref(mrw_ogre_parser *parser) {
    if (parser->track->is_morph)
        return mrw_ogre_warn_of_other_type(parser);
    mrw_ogre_vertex_key *key = MRW_OGRE_LAST(parser->track->vertex_keys);
    mrw_ogre_pose_ref ref = {0, 1};
    MRW_CHECK(mrw_ogre_index(parser, MRW_OGRE_XML_POSEINDEX, &ref.pose));
    return mrw_ogre_optional_float(parser, MRW_OGRE_XML_INFLUENCE, &ref.influence) &&
           MRW_APPEND(parser->context, &key->refs, ref);
}

void mrw_ogre_add_animation_rules(mrw_ogre_parser *parser) {
    static const mrw_ogre_rule common[] = {
        {MRW_OGRE_XML_ANIMATIONS, MRW_OGRE_XML_ANIMATION, mrw_ogre_start_animation, NULL},
        {MRW_OGRE_XML_ANIMATION, MRW_OGRE_XML_BASEINFO, mrw_ogre_read_base, NULL},
        {MRW_OGRE_XML_ANIMATION, MRW_OGRE_XML_TRACKS, NULL, NULL},
        {MRW_OGRE_XML_TRACK, MRW_OGRE_XML_KEYFRAMES, NULL, NULL},
    };
    static const mrw_ogre_rule of_skeleton[] = {
        {MRW_OGRE_XML_SKELETON, MRW_OGRE_XML_ANIMATIONS, mrw_ogre_start_animations, NULL},
        {MRW_OGRE_XML_TRACKS, MRW_OGRE_XML_TRACK, mrw_ogre_start_bone_track, NULL},
        {MRW_OGRE_XML_KEYFRAMES, MRW_OGRE_XML_KEYFRAME, mrw_ogre_start_bone_key, NULL},
        {MRW_OGRE_XML_KEYFRAME, MRW_OGRE_XML_TRANSLATE, mrw_ogre_read_translation, NULL},
        {MRW_OGRE_XML_KEYFRAME, MRW_OGRE_XML_ROTATE, mrw_ogre_read_angle, NULL},
        {MRW_OGRE_XML_ROTATE, MRW_OGRE_XML_AXIS, mrw_ogre_read_axis, NULL},
        {MRW_OGRE_XML_KEYFRAME, MRW_OGRE_XML_SCALE, mrw_ogre_read_scale, NULL},
    };
    static const mrw_ogre_rule of_mesh[] = {
        {MRW_OGRE_XML_MESH, MRW_OGRE_XML_ANIMATIONS, mrw_ogre_start_animations, NULL},
        {MRW_OGRE_XML_TRACKS, MRW_OGRE_XML_TRACK, mrw_ogre_start_vertex_track,
         mrw_ogre_end_vertex_track},
        {MRW_OGRE_XML_KEYFRAMES, MRW_OGRE_XML_KEYFRAME, mrw_ogre_start_vertex_key, NULL},
        {MRW_OGRE_XML_KEYFRAME, MRW_OGRE_XML_POSITION, mrw_ogre_read_key_vector, NULL},
        {MRW_OGRE_XML_KEYFRAME, MRW_OGRE_XML_NORMAL, mrw_ogre_read_key_vector, NULL},
        {MRW_OGRE_XML_KEYFRAME, MRW_OGRE_XML_POSEREF, mrw_ogre_read_pose_ref, NULL},
    };
    mrw_ogre_add_rules(parser, common, MRW_COUNT_OF(common));
    if (parser->document->kind == MRW_OGRE_SKELETON_KIND)
        mrw_ogre_add_rules(parser, of_skeleton, MRW_COUNT_OF(of_skeleton));
    else
        mrw_ogre_add_rules(parser, of_mesh, MRW_COUNT_OF(of_mesh));
}
