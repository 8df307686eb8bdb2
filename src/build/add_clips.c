// Adding clips: keys are made finite, ordered and, for rotations, of length 1.
#include "base/maths.h"
#include "build/builder.h"

// What the channels of one clip have shown so far. Both maps give a channel's place.
typedef struct mrw_clip_memory {
    marrow_channel *channels;
    size_t count;
    mrw_map by_times;
    mrw_map by_target;
} mrw_clip_memory;

static bool mrw_keep_times(marrow_builder *builder, marrow_channel *channel) {
    const size_t count = channel->key_count;
    const float *times =
        mrw_keep_floats(builder, MARROW_LIFETIME_SCENE, channel->times, count, 1, "key times");
    channel->times = times;
    MRW_CHECK(times);
    size_t at = 1;
    while (at < count && times[at] >= times[at - 1])
        at++;
    if (at == count)
        return true;
    float *ordered = MRW_COPY_ARRAY(builder, float, times, count);
    channel->times = ordered;
    MRW_CHECK(ordered);
    for (; at < count; at++)
        ordered[at] = MRW_MAX(ordered[at], ordered[at - 1]);
    return mrw_warn(&builder->context, MARROW_WARNING_INVALID,
                    "a key that is earlier than the one before it is moved to that time");
}

// Channels that came with the same times keep the same times.
static bool mrw_share_times(marrow_builder *builder, mrw_clip_memory *memory,
                            marrow_channel *channel) {
    marrow_index *earlier = mrw_map_slot(&builder->context, &memory->by_times,
                                         (uintptr_t)channel->times, mrw_str_of(NULL));
    MRW_CHECK(earlier);
    if (*earlier != MARROW_NONE && memory->channels[*earlier].key_count == channel->key_count) {
        channel->times = memory->channels[*earlier].times;
        return true;
    }
    *earlier = (marrow_index)memory->count;
    return mrw_keep_times(builder, channel);
}

static bool mrw_keep_rotations(marrow_builder *builder, marrow_channel *channel) {
    size_t at = 0;
    for (; at < channel->key_count; at++) {
        const marrow_quat key = mrw_quat_load(channel->values + 4 * at);
        if (fabsf(mrw_quat_dot(key, key) - 1) > MRW_ROTATION_TOLERANCE)
            break;
    }
    if (at == channel->key_count)
        return true;
    marrow_quat *keys = MRW_COPY_ARRAY(builder, marrow_quat, channel->values, channel->key_count);
    MRW_CHECK(keys);
    channel->values = (const float *)(const void *)keys;
    for (; at < channel->key_count; at++)
        MRW_CHECK(mrw_keep_rotation(builder, &keys[at]));
    return true;
}

static bool mrw_check_channel_shape(marrow_builder *builder, marrow_channel *channel) {
    static const uint32_t fixed_components[] = {3, 4, 3, 0, 0};
    MRW_CHECK(MRW_REQUIRE_ENUM(builder, channel->property, MARROW_PROPERTY_POINTER));
    MRW_CHECK(MRW_REQUIRE_ENUM(builder, channel->interpolation, MARROW_INTERPOLATION_NLERP));
    const uint32_t fixed = fixed_components[channel->property];
    if (fixed ? channel->components != fixed : channel->components - 1 >= 1U << 24) {
        return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID,
                        "a channel of that property cannot have %u components",
                        (unsigned)channel->components);
    }
    if (channel->interpolation == MARROW_INTERPOLATION_NLERP &&
        channel->property != MARROW_PROPERTY_ROTATION)
        channel->interpolation = MARROW_INTERPOLATION_LINEAR;
    if (channel->property != MARROW_PROPERTY_WEIGHTS)
        channel->first_weight = 0;
    if (channel->property == MARROW_PROPERTY_POINTER)
        channel->node = MARROW_NONE;
    else
        channel->pointer = NULL;
    return true;
}

static bool mrw_keep_channel(marrow_builder *builder, mrw_clip_memory *memory,
                             marrow_channel *channel) {
    MRW_CHECK(mrw_check_channel_shape(builder, channel));
    MRW_CHECK(mrw_share_times(builder, memory, channel));
    const bool is_cubic = channel->interpolation == MARROW_INTERPOLATION_CUBIC;
    channel->values =
        mrw_keep_floats(builder, MARROW_LIFETIME_SCENE, channel->values, channel->key_count,
                        (size_t)channel->components * (is_cubic ? 3 : 1), "key values");
    MRW_CHECK(channel->values);
    if (channel->property == MARROW_PROPERTY_ROTATION && !is_cubic)
        MRW_CHECK(mrw_keep_rotations(builder, channel));
    return mrw_keep_string(builder, &channel->pointer) &&
           mrw_keep_extras(builder, &channel->extras);
}

// Of two channels with one target the later wins: the earlier is left without keys.
static bool mrw_claim_target(marrow_builder *builder, mrw_clip_memory *memory,
                             const marrow_channel *channel) {
    const uint64_t tag =
        (uint64_t)channel->node << 32 | ((uint64_t)channel->property + channel->first_weight);
    marrow_index *holder =
        mrw_map_slot(&builder->context, &memory->by_target, tag, mrw_str_of(channel->pointer));
    MRW_CHECK(holder);
    const marrow_index earlier = *holder;
    *holder = (marrow_index)memory->count;
    if (earlier == MARROW_NONE)
        return true;
    memory->channels[earlier].key_count = 0;
    return mrw_warn(&builder->context, MARROW_WARNING_DUPLICATE,
                    "of two channels with one target, the first is left out");
}

static bool mrw_keep_channels(marrow_builder *builder, marrow_clip *clip) {
    mrw_clip_memory memory = MRW_ZERO;
    memory.channels = MRW_COPY_ARRAY(builder, marrow_channel, clip->channels, clip->channel_count);
    MRW_CHECK(memory.channels &&
              mrw_map_reserve(&builder->context, &memory.by_times, clip->channel_count) &&
              mrw_map_reserve(&builder->context, &memory.by_target, clip->channel_count));
    for (; memory.count < clip->channel_count; memory.count++) {
        marrow_channel *channel = &memory.channels[memory.count];
        MRW_CHECK(channel->key_count ? mrw_keep_channel(builder, &memory, channel) &&
                                           mrw_claim_target(builder, &memory, channel)
                                     : mrw_warn(&builder->context, MARROW_WARNING_COUNT,
                                                "a channel without keys is left out"));
    }
    clip->channels = memory.channels;
    clip->channel_count = 0;
    for (size_t i = 0; i < memory.count; i++) {
        if (memory.channels[i].key_count)
            memory.channels[clip->channel_count++] = memory.channels[i];
    }
    mrw_map_release(&builder->context, &memory.by_times);
    mrw_map_release(&builder->context, &memory.by_target);
    return true;
}

static bool mrw_keep_clip(marrow_builder *builder, marrow_clip *clip) {
    MRW_CHECK(mrw_keep_channels(builder, clip));
    if (clip->duration < 0) {
        clip->duration = 0;
        for (size_t i = 0; i < clip->channel_count; i++) {
            const marrow_channel *channel = &clip->channels[i];
            const float length = channel->times[channel->key_count - 1] - clip->start;
            clip->duration = MRW_MAX(clip->duration, length);
        }
    }
    const float end = clip->start + clip->duration;
    return mrw_require_finite(builder, &end, sizeof end, "a clip's start or duration") &&
           mrw_keep_string(builder, &clip->name) && mrw_keep_extras(builder, &clip->extras);
}

// A clip with no channels at all is another matter: it still marks a stretch of time.
static bool mrw_lacks_all_keys(const marrow_clip *clip) {
    MRW_CHECK(clip->channels && clip->channel_count > 0);
    for (size_t i = 0; i < clip->channel_count; i++)
        MRW_CHECK(clip->channels[i].key_count == 0);
    return true;
}

marrow_index marrow_add_clip(marrow_builder *builder, const marrow_clip *clip) {
    if (mrw_accepts(builder, clip) && mrw_lacks_all_keys(clip)) {
        return mrw_warn(&builder->context, MARROW_WARNING_COUNT,
                        "clip \"%.*s\" is left out, since none of its channels has keys",
                        MRW_SHOW(mrw_str_of(clip->name)))
                   ? (marrow_index)builder->clips.count
                   : MARROW_NONE;
    }
    MRW_RETURN_ADDED(builder, clips, marrow_clip, clip, mrw_keep_clip);
}
