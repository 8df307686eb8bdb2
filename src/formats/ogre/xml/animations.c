// The rules for animations: a skeleton's tracks of bones, and a mesh's tracks of vertices.
#include "formats/ogre/xml/animations.h"

#include "formats/ogre/xml/skeleton.h"
#include "formats/ogre/xml/values.h"

static bool mrw_ogre_start_animations(mrw_ogre_parser *parser) {
    return !parser->context->options.skip_clips || mrw_ogre_skip(parser);
}

static bool mrw_ogre_start_animation(mrw_ogre_parser *parser) {
    mrw_context *context = parser->context;
    mrw_ogre_document *document = parser->document;
    mrw_ogre_animation animation = MRW_ZERO;
    animation.line = context->line;
    animation.length = -1;
    MRW_CHECK(mrw_ogre_keep_text(parser, MRW_OGRE_XML_NAME, &animation.name));
    MRW_CHECK(mrw_ogre_float(parser, MRW_OGRE_XML_LENGTH, &animation.length));

    marrow_index *slot = mrw_map_slot(context, &document->animation_by_name, 0, animation.name);
    MRW_CHECK(slot);
    if (*slot != MARROW_NONE)
        return mrw_ogre_skip(parser) &&
               mrw_warn(context, MARROW_WARNING_DUPLICATE, "a second animation \"%.*s\" is ignored",
                        MRW_SHOW(animation.name));
    *slot = (marrow_index)document->animations.count;
    MRW_CHECK(MRW_APPEND(context, &document->animations, animation));
    parser->animation = MRW_OGRE_LAST(document->animations);
    parser->latest_key = 0;
    return true;
}

static bool mrw_ogre_end_animation(mrw_ogre_parser *parser) {
    mrw_ogre_animation *animation = parser->animation;
    if (animation->length >= 0)
        return true;
    animation->length = parser->latest_key;
    parser->context->line = animation->line;
    return mrw_warn(parser->context, MARROW_WARNING_INVALID,
                    "animation \"%.*s\" has no valid length; it ends at its last key",
                    MRW_SHOW(animation->name));
}

static bool mrw_ogre_read_time(mrw_ogre_parser *parser, float *time) {
    MRW_CHECK(mrw_ogre_float(parser, MRW_OGRE_XML_TIME, time));
    parser->latest_key = MRW_MAX(parser->latest_key, *time);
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
           mrw_ogre_keep_text(parser, MRW_OGRE_XML_BONE, &parser->track->bone);
}

static bool mrw_ogre_end_bone_track(mrw_ogre_parser *parser) {
    const mrw_ogre_track *track = parser->track;
    return mrw_sort_by_float(parser->context, track->bone_keys.items, track->bone_keys.count,
                             sizeof(mrw_ogre_bone_key));
}

static bool mrw_ogre_start_bone_key(mrw_ogre_parser *parser) {
    mrw_ogre_bone_key key = {0, mrw_transform_identity()};
    MRW_CHECK(mrw_ogre_read_time(parser, &key.time));
    MRW_CHECK(MRW_APPEND(parser->context, &parser->track->bone_keys, key));
    parser->transform = &MRW_OGRE_LAST(parser->track->bone_keys)->offset;
    return true;
}

static bool mrw_ogre_start_vertex_track(mrw_ogre_parser *parser) {
    const mrw_str type = mrw_ogre_text(parser, MRW_OGRE_XML_TYPE);
    if (!mrw_str_is(type, "morph") && !mrw_str_is(type, "pose"))
        return MRW_FAIL(parser->context, MARROW_ERROR_INVALID,
                        "<track> type \"%.*s\" is neither morph nor pose", MRW_SHOW(type));
    MRW_CHECK(mrw_ogre_add_track(parser));
    parser->track->is_morph = mrw_str_is(type, "morph");
    return mrw_ogre_target(parser, &parser->track->submesh);
}

static bool mrw_ogre_end_vertex_track(mrw_ogre_parser *parser) {
    const mrw_ogre_track *track = parser->track;
    return mrw_sort_by_float(parser->context, track->vertex_keys.items, track->vertex_keys.count,
                             sizeof(mrw_ogre_vertex_key));
}

static bool mrw_ogre_start_vertex_key(mrw_ogre_parser *parser) {
    mrw_ogre_vertex_key key = MRW_ZERO;
    key.line = parser->context->line;
    return mrw_ogre_read_time(parser, &key.time) &&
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
    mrw_ogre_extend_reach(parser, ref.pose, &parser->document->referenced_poses);
    return mrw_ogre_float(parser, MRW_OGRE_XML_INFLUENCE, &ref.influence) &&
           MRW_APPEND(parser->context, &key->refs, ref);
}

void mrw_ogre_add_animation_rules(mrw_ogre_parser *parser) {
    static const mrw_ogre_rule common[] = {
        {MRW_OGRE_XML_ANIMATIONS, MRW_OGRE_XML_ANIMATION, mrw_ogre_start_animation,
         mrw_ogre_end_animation},
        {MRW_OGRE_XML_ANIMATION, MRW_OGRE_XML_BASEINFO, mrw_ogre_read_base, NULL},
        {MRW_OGRE_XML_ANIMATION, MRW_OGRE_XML_TRACKS, NULL, NULL},
        {MRW_OGRE_XML_TRACK, MRW_OGRE_XML_KEYFRAMES, NULL, NULL},
    };
    static const mrw_ogre_rule of_skeleton[] = {
        {MRW_OGRE_XML_SKELETON, MRW_OGRE_XML_ANIMATIONS, mrw_ogre_start_animations, NULL},
        {MRW_OGRE_XML_TRACKS, MRW_OGRE_XML_TRACK, mrw_ogre_start_bone_track,
         mrw_ogre_end_bone_track},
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
