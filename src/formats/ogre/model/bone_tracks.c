// Tracks of bones, whose keys are offsets from the binding pose, as channels of absolute values.
#include "formats/ogre/model/bone_tracks.h"

#include "formats/ogre/model/skeleton.h"
#include "formats/ogre/model/tracks.h"

#include <stddef.h>

// One skeleton's animations on their way into the model's clips.
typedef struct mrw_ogre_retarget {
    mrw_ogre_model *model;
    const mrw_ogre_document *source;
    float scale;
    mrw_map track_by_bone;             // by mrw_ogre_track_tag
    MRW_ARRAY(marrow_transform) poses; // of one track, absolute
} mrw_ogre_retarget;

static uint64_t mrw_ogre_track_tag(size_t animation, marrow_index bone) {
    return (uint64_t)animation << 32 | bone;
}

static const mrw_ogre_track *mrw_ogre_find_track(const mrw_ogre_retarget *retarget,
                                                 const mrw_ogre_animation *animation,
                                                 marrow_index bone) {
    const uint64_t tag =
        mrw_ogre_track_tag((size_t)(animation - retarget->source->animations.items), bone);
    const marrow_index index = mrw_map_get(&retarget->track_by_bone, tag, mrw_str_of(NULL));
    return index == MARROW_NONE ? NULL : &animation->tracks.items[index];
}

static marrow_transform mrw_ogre_sample_track(const mrw_ogre_track *track, float time) {
    const mrw_ogre_bone_key *keys = track->bone_keys.items;
    const mrw_ogre_interval at =
        mrw_ogre_find_interval(keys, track->bone_keys.count, sizeof *keys, time);
    const marrow_transform *from = &keys[at.from].offset, *to = &keys[at.to].offset;
    const marrow_transform offset = {mrw_vec3_lerp(from->translation, to->translation, at.fraction),
                                     mrw_quat_nlerp(from->rotation, to->rotation, at.fraction),
                                     mrw_vec3_lerp(from->scale, to->scale, at.fraction)};
    return offset;
}

static float mrw_ogre_ratio(float scale, float base) {
    return base != 0 ? scale / base : 1;
}

static marrow_transform mrw_ogre_subtract_base(marrow_transform offset,
                                               const marrow_transform *base) {
    offset.translation = mrw_vec3_sub(offset.translation, base->translation);
    offset.rotation = mrw_quat_mul(mrw_quat_conjugate(base->rotation), offset.rotation);
    offset.scale = mrw_vec3(mrw_ogre_ratio(offset.scale.x, base->scale.x),
                            mrw_ogre_ratio(offset.scale.y, base->scale.y),
                            mrw_ogre_ratio(offset.scale.z, base->scale.z));
    return offset;
}

// The translation is in the parent's axes. A link's `scale` weighs translation and scale only.
static marrow_transform mrw_ogre_apply_offset(marrow_transform bind, const marrow_transform *offset,
                                              float scale) {
    bind.translation = mrw_vec3_add(bind.translation, mrw_vec3_scale(offset->translation, scale));
    bind.rotation = mrw_quat_normalize(mrw_quat_mul(bind.rotation, offset->rotation));
    bind.scale = mrw_vec3_mul(bind.scale, mrw_vec3_lerp(mrw_vec3(1, 1, 1), offset->scale, scale));
    return bind;
}

// Fills a channel from one member of each pose. A value that never changes needs only one key.
static bool mrw_ogre_fill_channel(mrw_ogre_retarget *retarget, size_t member,
                                  marrow_channel *channel) {
    const char *first = (const char *)retarget->poses.items + member;
    const size_t size = channel->components * sizeof(float), count = retarget->poses.count;
    size_t equal = 1;
    while (equal < count && memcmp(first, first + equal * sizeof(marrow_transform), size) == 0)
        equal++;
    channel->key_count = equal == count ? 1 : count;
    float *values = (float *)mrw_push(retarget->model->context, MARROW_LIFETIME_SCENE,
                                      channel->key_count, size);
    MRW_CHECK(values);
    for (size_t i = 0; i < channel->key_count; i++)
        memcpy(values + i * channel->components, first + i * sizeof(marrow_transform), size);
    channel->values = values;
    return true;
}

static bool mrw_ogre_add_channels(mrw_ogre_retarget *retarget, marrow_index bone,
                                  const float *times, mrw_ogre_clip *clip) {
    static const struct {
        marrow_property property;
        marrow_interpolation interpolation;
        uint32_t components;
        size_t member;
    } parts[] = {
        {MARROW_PROPERTY_TRANSLATION, MARROW_INTERPOLATION_LINEAR, 3,
         offsetof(marrow_transform, translation)},
        {MARROW_PROPERTY_ROTATION, MARROW_INTERPOLATION_NLERP, 4,
         offsetof(marrow_transform, rotation)},
        {MARROW_PROPERTY_SCALE, MARROW_INTERPOLATION_LINEAR, 3, offsetof(marrow_transform, scale)},
    };
    for (size_t i = 0; i < MRW_COUNT_OF(parts); i++) {
        marrow_channel channel = MRW_ZERO;
        channel.node = bone;
        channel.property = parts[i].property;
        channel.interpolation = parts[i].interpolation;
        channel.components = parts[i].components;
        channel.times = times;
        MRW_CHECK(mrw_ogre_fill_channel(retarget, parts[i].member, &channel));
        MRW_CHECK(MRW_APPEND(retarget->model->context, &clip->channels, channel));
    }
    return true;
}

// `base` is NULL unless the track is additive.
static bool mrw_ogre_convert_track(mrw_ogre_retarget *retarget, const mrw_ogre_track *track,
                                   const marrow_transform *base, mrw_ogre_clip *clip) {
    mrw_context *context = retarget->model->context;
    const mrw_ogre_document *skeleton = retarget->model->skeleton;
    const mrw_ogre_bone *bone = &skeleton->bones.items[track->bone.id];
    const size_t count = track->bone_keys.count;
    float *times = MRW_PUSH(context, MARROW_LIFETIME_SCENE, float, count);
    bool is_uneven = false;
    retarget->poses.count = 0;
    MRW_CHECK(times && MRW_RESERVE(context, &retarget->poses, count));
    for (size_t i = 0; i < count; i++) {
        const mrw_ogre_bone_key *key = &track->bone_keys.items[i];
        const marrow_transform offset =
            base ? mrw_ogre_subtract_base(key->offset, base) : key->offset;
        is_uneven = is_uneven || mrw_ogre_is_uneven(offset.scale);
        times[i] = key->time;
        retarget->poses.items[retarget->poses.count++] =
            mrw_ogre_apply_offset(bone->transform, &offset, retarget->scale);
    }
    MRW_CHECK(!is_uneven || mrw_ogre_warn_of_uneven_scale(context, bone));
    return mrw_ogre_add_channels(retarget, track->bone.id, times, clip);
}

static bool mrw_ogre_warn_of_unknown_bone(mrw_context *context, mrw_ogre_bone_ref bone) {
    if (bone.name.data)
        return mrw_warn(context, MARROW_WARNING_REFERENCE,
                        "the track of \"%.*s\" is ignored: the skeleton has no such bone",
                        MRW_SHOW(bone.name));
    return mrw_warn(context, MARROW_WARNING_REFERENCE,
                    "the track of bone %u is ignored: the skeleton has no such bone",
                    (unsigned)bone.id);
}

static bool mrw_ogre_convert_bone_animation(mrw_ogre_retarget *retarget,
                                            const mrw_ogre_animation *animation) {
    mrw_context *context = retarget->model->context;
    const mrw_ogre_document *skeleton = retarget->model->skeleton;
    mrw_ogre_clip *clip = mrw_ogre_open_clip(retarget->model, animation);
    const mrw_ogre_animation *base = NULL;
    MRW_CHECK(clip && mrw_ogre_find_base(context, retarget->source, animation, &base));
    MRW_CHECK(MRW_RESERVE(context, &clip->channels, 3 * animation->tracks.count));
    for (size_t i = 0; i < animation->tracks.count; i++) {
        const mrw_ogre_track *track = &animation->tracks.items[i];
        if (track->bone_keys.count == 0)
            continue;
        context->line = track->line;
        MRW_CHECK(mrw_work(context, track->bone_keys.count));
        if (track->bone.id >= skeleton->bones.count) {
            MRW_CHECK(mrw_ogre_warn_of_unknown_bone(context, track->bone));
            continue;
        }
        if (mrw_ogre_find_track(retarget, animation, track->bone.id) != track) {
            MRW_CHECK(mrw_warn(context, MARROW_WARNING_DUPLICATE,
                               "a second track of \"%.*s\" is ignored",
                               MRW_SHOW(skeleton->bones.items[track->bone.id].name)));
            continue;
        }
        const mrw_ogre_track *under =
            base ? mrw_ogre_find_track(retarget, base, track->bone.id) : NULL;
        const marrow_transform origin =
            under ? mrw_ogre_sample_track(under, animation->base_time) : mrw_transform_identity();
        MRW_CHECK(mrw_ogre_convert_track(retarget, track, under ? &origin : NULL, clip));
    }
    return true;
}

// Empty tracks are left out.
static bool mrw_ogre_index_tracks(mrw_ogre_retarget *retarget) {
    for (size_t i = 0; i < retarget->source->animations.count; i++) {
        const mrw_ogre_animation *animation = &retarget->source->animations.items[i];
        for (marrow_index j = 0; j < animation->tracks.count; j++) {
            const mrw_ogre_track *track = &animation->tracks.items[j];
            if (track->bone_keys.count > 0)
                MRW_CHECK(mrw_map_add(retarget->model->context, &retarget->track_by_bone,
                                      mrw_ogre_track_tag(i, track->bone.id), mrw_str_of(NULL), j));
        }
    }
    return true;
}

static void mrw_ogre_release_tracks(mrw_context *context, mrw_ogre_animation *animation) {
    for (size_t i = 0; i < animation->tracks.count; i++)
        MRW_RELEASE(context, &animation->tracks.items[i].bone_keys);
    MRW_RELEASE(context, &animation->tracks);
}

bool mrw_ogre_add_bone_tracks(mrw_ogre_model *model, const mrw_ogre_document *source, float scale) {
    mrw_context *context = model->context;
    mrw_ogre_retarget retarget = MRW_ZERO;
    retarget.model = model;
    retarget.source = source;
    retarget.scale = scale;
    mrw_ogre_go_to(context, source, 0);
    MRW_CHECK(mrw_ogre_index_tracks(&retarget));

    bool needs_bases = false;
    for (size_t i = 0; i < source->animations.count; i++)
        needs_bases = needs_bases || source->animations.items[i].is_additive;
    for (size_t i = 0; i < source->animations.count; i++) {
        mrw_ogre_animation *animation = &source->animations.items[i];
        if (mrw_map_get(&model->clip_by_name, 0, animation->name) == MARROW_NONE)
            MRW_CHECK(mrw_ogre_convert_bone_animation(&retarget, animation));
        if (!needs_bases)
            mrw_ogre_release_tracks(context, animation);
    }
    mrw_map_release(context, &retarget.track_by_bone);
    MRW_RELEASE(context, &retarget.poses);
    return true;
}
