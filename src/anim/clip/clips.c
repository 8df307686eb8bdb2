// Making one clip out of another.
#include "anim/clip/clips.h"

#include "anim/pose/pose.h"
#include "anim/pose/sample.h"
#include "base/diagnostics.h"
#include "base/maths.h"
#include "base/memory/arena.h"
#include "base/sort.h"

enum {
    MRW_DENSE_RATE = 60,
    MRW_BYTES_PER_KEY = 16,
    MRW_MEMORY_PER_KEY = 40, // its value, a scratch copy and its time
    MRW_WORK_PER_KEY = 256   // enough to resample it through a few nodes
};

// Keys that channels share count once, so that sharing cannot raise the limits.
static bool mrw_clip_measure_input(mrw_clip_maker *maker) {
    mrw_context *context = &maker->context;
    mrw_map seen = MRW_ZERO;
    for (size_t i = 0; i < maker->clip->channel_count; i++) {
        const marrow_channel *channel = &maker->clip->channels[i];
        marrow_index *slot =
            mrw_map_slot(context, &seen, (uintptr_t)channel->values, mrw_str_of(""));
        MRW_CHECK(slot);
        if (*slot == MARROW_NONE)
            context->input_size += (uint64_t)channel->key_count * MRW_BYTES_PER_KEY;
        *slot = 0;
    }
    mrw_map_release(context, &seen);
    return true;
}

static bool mrw_clip_add_track(mrw_clip_maker *maker, const marrow_channel *channel) {
    marrow_index *place =
        mrw_map_slot(&maker->context, &maker->animated_places, channel->node, mrw_str_of(""));
    MRW_CHECK(place);
    if (*place == MARROW_NONE) {
        const mrw_animated_node added = {channel->node, {NULL, NULL, NULL}};
        *place = (marrow_index)maker->animated.count;
        MRW_CHECK(MRW_APPEND(&maker->context, &maker->animated, added));
    }
    maker->animated.items[*place].tracks[channel->property] = channel;
    return true;
}

const marrow_channel *const *mrw_node_tracks(const mrw_clip_maker *maker, marrow_index node) {
    static const marrow_channel *const none[3] = {NULL, NULL, NULL};
    const marrow_index place = mrw_map_get(&maker->animated_places, node, mrw_str_of(""));
    return place == MARROW_NONE ? none : maker->animated.items[place].tracks;
}

bool mrw_clip_begin(mrw_clip_maker *maker, const marrow_scene *scene, const marrow_clip *clip,
                    const marrow_allocator *allocator) {
    memset(maker, 0, sizeof *maker);
    mrw_context *context = &maker->context;
    mrw_anim_begin(context, allocator, scene);
    if (!scene || !clip)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "the clip or what it belongs to is NULL");
    if (clip->rig != scene->rig)
        return MRW_FAIL(context, MARROW_ERROR_WRONG_RIG, "the clip belongs to another rig");
    maker->scene = scene;
    maker->clip = clip;
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        if (channel->property != MARROW_PROPERTY_POINTER && channel->node >= scene->node_count)
            return MRW_FAIL(context, MARROW_ERROR_WRONG_RIG,
                            "the clip moves a node of another rig");
        MRW_CHECK(channel->property > MARROW_PROPERTY_SCALE || mrw_clip_add_track(maker, channel));
    }
    return mrw_clip_measure_input(maker);
}

void mrw_clip_limit_keys(mrw_clip_maker *maker, uint64_t max_keys) {
    mrw_context *context = &maker->context;
    marrow_limits *limits = &context->options.limits;
    limits->max_keys = max_keys;
    limits->max_memory = MRW_MAX(mrw_limit_value(context, MRW_LIMIT_MEMORY),
                                 mrw_product(max_keys, MRW_MEMORY_PER_KEY));
    limits->max_work =
        MRW_MAX(mrw_limit_value(context, MRW_LIMIT_WORK), mrw_product(max_keys, MRW_WORK_PER_KEY));
}

static bool mrw_clip_keep_text(mrw_context *context, const char **text) {
    *text = *text && **text ? mrw_push_str(context, MARROW_LIFETIME_SCENE, mrw_str_of(*text)) : "";
    return *text != NULL;
}

static bool mrw_clip_keep_extras(mrw_context *context, marrow_extras *extras) {
    MRW_CHECK(mrw_clip_keep_text(context, &extras->json));
    if (extras->extension_count == 0)
        return true;
    marrow_extension *extensions =
        (marrow_extension *)mrw_push_copy(context, MARROW_LIFETIME_SCENE, extras->extensions,
                                          extras->extension_count, sizeof *extensions);
    MRW_CHECK(extensions);
    for (size_t i = 0; i < extras->extension_count; i++)
        MRW_CHECK(mrw_clip_keep_text(context, &extensions[i].name) &&
                  mrw_clip_keep_text(context, &extensions[i].json));
    extras->extensions = extensions;
    return true;
}

static uint64_t mrw_node_key(const void *node) {
    return *(const marrow_index *)node;
}

bool mrw_sort_unique_nodes(mrw_context *context, mrw_indices *nodes) {
    MRW_CHECK(mrw_sort(context, nodes->items, nodes->count, sizeof *nodes->items, mrw_node_key));
    size_t count = 0;
    for (size_t i = 0; i < nodes->count; i++)
        if (count == 0 || nodes->items[i] != nodes->items[count - 1])
            nodes->items[count++] = nodes->items[i];
    nodes->count = count;
    return true;
}

static bool mrw_clip_list_nodes(mrw_clip_maker *maker, marrow_clip *result) {
    mrw_context *context = &maker->context;
    mrw_indices nodes = MRW_ZERO;
    for (size_t i = 0; i < maker->channels.count; i++)
        if (maker->channels.items[i].node != MARROW_NONE)
            MRW_CHECK(MRW_APPEND(context, &nodes, maker->channels.items[i].node));
    MRW_CHECK(mrw_sort_unique_nodes(context, &nodes));
    result->node_count = nodes.count;
    result->nodes = (marrow_index *)mrw_adopt(context, MARROW_LIFETIME_SCENE, nodes.items,
                                              nodes.count, sizeof *nodes.items);
    return result->nodes != NULL;
}

static bool mrw_clip_keep_channel(mrw_context *context, marrow_channel *channel) {
    for (size_t i = 0; i < mrw_item_count(channel) * channel->components; i++)
        if (!mrw_is_finite(channel->values[i]))
            return MRW_FAIL(context, MARROW_ERROR_OVERFLOW, "a key is too large for a float");
    return mrw_clip_keep_text(context, &channel->pointer) &&
           mrw_clip_keep_extras(context, &channel->extras);
}

bool mrw_clip_end(mrw_clip_maker *maker, const marrow_scene *scene, marrow_clip *result) {
    mrw_context *context = &maker->context;
    *result = *maker->clip;
    result->rig = scene->rig;
    MRW_CHECK(mrw_clip_keep_text(context, &result->name));
    MRW_CHECK(mrw_clip_keep_extras(context, &result->extras));
    for (size_t i = 0; i < maker->channels.count; i++)
        MRW_CHECK(mrw_clip_keep_channel(context, &maker->channels.items[i]));
    MRW_CHECK(mrw_clip_list_nodes(maker, result));
    result->channel_count = maker->channels.count;
    result->channels =
        (marrow_channel *)mrw_adopt(context, MARROW_LIFETIME_SCENE, maker->channels.items,
                                    maker->channels.count, sizeof(marrow_channel));
    return result->channels != NULL;
}

marrow_clip *mrw_clip_finish(mrw_clip_maker *maker, const marrow_scene *scene,
                             marrow_error *error) {
    mrw_context *context = &maker->context;
    marrow_clip *result =
        mrw_ok(context) ? (marrow_clip *)mrw_object_create(context, sizeof *result) : NULL;
    if (result)
        mrw_clip_end(maker, scene, result);
    return (marrow_clip *)mrw_context_finish(context, result, error);
}

void marrow_free_clip(marrow_clip *clip) {
    mrw_object_free(clip);
}

marrow_channel mrw_linear_channel(marrow_index node, marrow_property property, const float *times,
                                  size_t key_count) {
    marrow_channel channel;
    memset(&channel, 0, sizeof channel);
    channel.node = node;
    channel.property = property;
    channel.components = property == MARROW_PROPERTY_ROTATION ? 4 : 3;
    channel.key_count = key_count;
    channel.times = times;
    channel.pointer = channel.extras.json = "";
    return channel;
}

static float *mrw_clip_append(mrw_clip_maker *maker, marrow_channel channel) {
    float *values = (float *)mrw_push(&maker->context, MARROW_LIFETIME_SCENE,
                                      mrw_item_count(&channel), channel.components * sizeof(float));
    channel.values = values;
    return values && MRW_APPEND(&maker->context, &maker->channels, channel) ? values : NULL;
}

float *mrw_clip_add(mrw_clip_maker *maker, const marrow_channel *shape) {
    const bool is_allowed = mrw_spend(&maker->context, MRW_LIMIT_KEYS, shape->key_count);
    return is_allowed ? mrw_clip_append(maker, *shape) : NULL;
}

float *mrw_clip_add_like(mrw_clip_maker *maker, const marrow_channel *shape) {
    marrow_channel channel = *shape;
    marrow_index *twin = mrw_map_slot(&maker->context, &maker->copied_times,
                                      (uintptr_t)shape->times, mrw_str_of(""));
    if (!twin)
        return NULL;
    if (*twin != MARROW_NONE && maker->channels.items[*twin].key_count >= shape->key_count) {
        channel.times = maker->channels.items[*twin].times;
    } else {
        *twin = (marrow_index)maker->channels.count;
        channel.times = (float *)mrw_push_copy(&maker->context, MARROW_LIFETIME_SCENE, shape->times,
                                               shape->key_count, sizeof(float));
    }
    return channel.times ? mrw_clip_append(maker, channel) : NULL;
}

float *mrw_clip_copy(mrw_clip_maker *maker, const marrow_channel *channel) {
    float *values = mrw_clip_add_like(maker, channel);
    if (values)
        memcpy(values, channel->values,
               mrw_item_count(channel) * channel->components * sizeof *values);
    return values;
}

float mrw_channel_deviation(const marrow_channel *channel, marrow_transform transform) {
    const float *held = mrw_transform_part(&transform, channel->property);
    const bool is_rotation = channel->property == MARROW_PROPERTY_ROTATION;
    const size_t width = channel->components;
    // Near the origin, a micrometre is still rounding.
    const float size = is_rotation ? 1 : MRW_MAX(mrw_vec3_length(mrw_vec3_load(held)), 0.01F);
    float farthest = 0;
    for (size_t item = 0; item < mrw_item_count(channel) && farthest <= size; item++) {
        const float *value = channel->values + item * width;
        float factor = mrw_is_tangent(channel, item) ? 0 : 1;
        if (is_rotation && mrw_quat_dot(mrw_quat_load(value), transform.rotation) < 0)
            factor = -factor;
        for (size_t i = 0; i < width; i++)
            farthest = MRW_MAX(farthest, fabsf(value[i] - factor * held[i]));
    }
    return farthest / size;
}

float mrw_node_deviation(const mrw_clip_maker *maker, marrow_index node,
                         marrow_transform transform) {
    float farthest = 0;
    const marrow_channel *const *tracks = mrw_node_tracks(maker, node);
    for (size_t i = 0; i < 3; i++) {
        const marrow_channel *track = tracks[i];
        const float deviation = track ? mrw_channel_deviation(track, transform) : 0;
        farthest = MRW_MAX(farthest, deviation);
    }
    return farthest;
}

void mrw_align_rotations(marrow_quat previous, float *rotations, size_t count) {
    for (size_t i = 0; i < count; i++) {
        previous = mrw_quat_align(mrw_quat_load(rotations + 4 * i), previous);
        mrw_quat_store(previous, rotations + 4 * i);
    }
}

marrow_transform mrw_local_at(const mrw_clip_maker *maker, marrow_index node, float time) {
    marrow_transform local = maker->scene->nodes[node].transform;
    const marrow_channel *const *tracks = mrw_node_tracks(maker, node);
    for (size_t i = 0; i < 3; i++) {
        const marrow_channel *track = tracks[i];
        uint32_t hint = 0;
        if (track)
            mrw_sample_keys(track, time, &hint, mrw_transform_part(&local, track->property));
    }
    return local;
}

bool mrw_collect_times(mrw_clip_maker *maker, const marrow_channel *channel, mrw_floats *times) {
    const float start = maker->clip->start;
    const float end = marrow_wrap_time(maker->clip, DBL_MAX, MARROW_PLAY_CLAMPED);
    MRW_CHECK(mrw_work(&maker->context, 50 * (uint64_t)channel->key_count));
    for (size_t i = 0; i < channel->key_count; i++) {
        const float time = channel->times[i];
        if (time <= start || time > end)
            continue;
        MRW_CHECK(MRW_APPEND(&maker->context, times, time));
        if (channel->interpolation == MARROW_INTERPOLATION_STEP ||
            (i > 0 && channel->times[i - 1] == time))
            MRW_CHECK(MRW_APPEND(&maker->context, times, nextafterf(time, start)));
    }
    return true;
}

// Appends the times after the last one of `dense`, up to `end`.
static bool mrw_fill_times(mrw_context *context, float end, mrw_floats *dense) {
    const double start = dense->items[dense->count - 1], seconds = end - start;
    if (seconds <= 0)
        return true;
    const double steps = MRW_MAX(ceil(MRW_MIN(seconds * MRW_DENSE_RATE, 1e9) - 0.01), 1);
    MRW_CHECK(mrw_within_limit(context, MRW_LIMIT_KEYS, dense->count + (uint64_t)steps));
    for (size_t i = 1; i < (size_t)steps; i++)
        MRW_CHECK(MRW_APPEND(context, dense, (float)(start + seconds * (double)i / steps)));
    return MRW_APPEND(context, dense, end);
}

const float *mrw_make_dense_times(mrw_clip_maker *maker, mrw_floats *times, size_t *count) {
    mrw_context *context = &maker->context;
    const float end = marrow_wrap_time(maker->clip, DBL_MAX, MARROW_PLAY_CLAMPED);
    mrw_floats dense = MRW_ZERO;
    if (!MRW_APPEND(context, times, end) || !MRW_APPEND(context, &dense, maker->clip->start) ||
        !mrw_sort_by_float(context, times->items, times->count, sizeof(float)))
        return NULL;
    for (size_t i = 0; i < times->count; i++)
        if (!mrw_fill_times(context, times->items[i], &dense))
            return NULL;
    times->count = 0;
    *count = dense.count;
    return (float *)mrw_adopt(context, MARROW_LIFETIME_SCENE, dense.items, dense.count,
                              sizeof(float));
}
