// Baking a clip into tracks that all have the same frames.
#include "anim/clip/clips.h"
#include "anim/pose/sample.h"
#include "base/diagnostics.h"
#include "base/maths.h"
#include "base/memory/arena.h"

enum {
    MRW_DEFAULT_BAKE_RATE = 30
};

typedef struct mrw_frames {
    const float *times;
    size_t count;
} mrw_frames;

static bool mrw_make_frames(mrw_clip_maker *maker, double rate, size_t track_count,
                            mrw_frames *frames) {
    const marrow_clip *clip = maker->clip;
    // A duration that was rounded up to a float does not earn another frame.
    const double exact = MRW_MIN(clip->duration * rate, 1e9);
    const double steps = clip->duration > 0 ? MRW_MAX(ceil(exact * (1 - 1e-6) - 1e-3), 1) : 0;
    const size_t count = (size_t)steps + 1;
    MRW_CHECK(mrw_within_limit(&maker->context, MRW_LIMIT_KEYS,
                               (uint64_t)count * MRW_MAX(track_count, 1)));
    float *times = MRW_PUSH(&maker->context, MARROW_LIFETIME_SCENE, float, count);
    MRW_CHECK(times);
    for (size_t i = 0; i < count; i++) {
        const double time =
            i + 1 < count ? clip->start + (double)clip->duration * (double)i / steps : DBL_MAX;
        times[i] = marrow_wrap_time(clip, time, MARROW_PLAY_CLAMPED);
    }
    frames->times = times;
    frames->count = count;
    return true;
}

// Each frame's value goes `step` floats after the last one's.
static void mrw_sample_frames(const marrow_channel *channel, mrw_frames frames, size_t step,
                              float *values) {
    uint32_t hint = 0;
    for (size_t i = 0; i < frames.count; i++)
        mrw_sample_keys(channel, frames.times[i], &hint, values + i * step);
}

static void mrw_repeat_value(const float *value, size_t width, size_t count, float *values) {
    for (size_t i = 0; i < count; i++)
        memcpy(values + i * width, value, width * sizeof *values);
}

static bool mrw_bake_track(mrw_clip_maker *maker, marrow_index node, marrow_property property,
                           mrw_frames frames) {
    const marrow_channel shape = mrw_linear_channel(node, property, frames.times, frames.count);
    float *values = mrw_clip_add(maker, &shape);
    MRW_CHECK(values);
    marrow_transform rest = maker->scene->nodes[node].transform;
    const marrow_channel *source = mrw_node_tracks(maker, node)[property];
    if (source)
        mrw_sample_frames(source, frames, shape.components, values);
    else
        mrw_repeat_value(mrw_transform_part(&rest, property), shape.components, frames.count,
                         values);
    if (property == MARROW_PROPERTY_ROTATION)
        mrw_align_rotations(rest.rotation, values, frames.count);
    return true;
}

// `baked` has the values of each node's channel, once there is one.
static bool mrw_bake_weights(mrw_clip_maker *maker, const marrow_channel *source, mrw_frames frames,
                             float **baked) {
    const marrow_node *node = &maker->scene->nodes[source->node];
    const size_t width = node->weight_count;
    if (!baked[source->node]) {
        marrow_channel shape =
            mrw_linear_channel(source->node, MARROW_PROPERTY_WEIGHTS, frames.times, frames.count);
        shape.components = (uint32_t)width;
        MRW_CHECK(mrw_spend(&maker->context, MRW_LIMIT_KEYS, (uint64_t)frames.count * (width / 4)));
        baked[source->node] = mrw_clip_add(maker, &shape);
        MRW_CHECK(baked[source->node]);
        mrw_repeat_value(maker->scene->weights + node->first_weight, width, frames.count,
                         baked[source->node]);
    }
    mrw_sample_frames(source, frames, width, baked[source->node] + source->first_weight);
    return true;
}

static bool mrw_bake(mrw_clip_maker *maker, const marrow_bake_options *options) {
    mrw_context *context = &maker->context;
    const marrow_scene *scene = maker->scene;
    const marrow_skeleton *skeleton = options->skeleton;
    if (!mrw_is_finite(options->rate) || options->rate < 0)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "the rate is negative or not finite");
    if (skeleton && skeleton->rig != scene->rig)
        return MRW_FAIL(context, MARROW_ERROR_WRONG_RIG, "the skeleton belongs to another rig");
    context->options.limits.max_keys = options->max_keys;
    context->options.limits.max_memory = UINT64_MAX; // the keys bound it

    const size_t joint_count = skeleton ? skeleton->joint_count : scene->node_count;
    const double rate = options->rate > 0 ? (double)options->rate : (double)MRW_DEFAULT_BAKE_RATE;
    mrw_frames frames = MRW_ZERO;
    MRW_CHECK(mrw_make_frames(maker, rate, 3 * joint_count, &frames));
    for (marrow_index joint = 0; joint < joint_count; joint++)
        for (int property = 0; property < 3; property++)
            MRW_CHECK(mrw_bake_track(maker, skeleton ? skeleton->nodes[joint] : joint,
                                     (marrow_property)property, frames));

    float **baked = MRW_ALLOC_ZEROED(context, float *, scene->node_count);
    MRW_CHECK(baked);
    for (size_t i = 0; i < maker->clip->channel_count; i++)
        if (maker->clip->channels[i].property == MARROW_PROPERTY_WEIGHTS)
            MRW_CHECK(mrw_bake_weights(maker, &maker->clip->channels[i], frames, baked));
    return true;
}

marrow_clip *marrow_bake_clip(const marrow_scene *scene, const marrow_clip *clip,
                              const marrow_bake_options *options, const marrow_allocator *allocator,
                              marrow_error *error) {
    const marrow_bake_options defaults = MRW_ZERO;
    mrw_clip_maker maker;
    if (mrw_clip_begin(&maker, scene, clip, allocator))
        mrw_bake(&maker, options ? options : &defaults);
    return mrw_clip_finish(&maker, scene, error);
}
