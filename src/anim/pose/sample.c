// Sampling channels and clips.
#include "anim/pose/sample.h"

#include "anim/pose/pose.h"
#include "base/lanes.h"
#include "base/maths.h"

// A place among a channel's keys: `fraction` of the way from `key` to `next`, which is the same
// key where a value is held.
typedef struct mrw_key_span {
    size_t key, next;
    float fraction;
} mrw_key_span;

// The last key at or before `time`, which lies within the keys and before the last of them.
static size_t mrw_search_keys(const float *times, size_t count, float time) {
    size_t key = 0;
    while (count > 1) {
        const size_t half = count / 2;
        key += times[key + half] <= time ? half : 0;
        count -= half;
    }
    return key;
}

// Where the hint and the key after it are wrong, `guess` is tried before a search.
MRW_INLINE mrw_key_span mrw_find_span(const marrow_channel *channel, float time, uint32_t *hint,
                                      size_t guess) {
    const float *times = channel->times;
    const size_t last = channel->key_count - 1;
    size_t key = *hint;
    if (key >= last || time < times[key] || time >= times[key + 1]) {
        if (time < times[0] || time >= times[last]) {
            const size_t held = time < times[0] ? 0 : last;
            const mrw_key_span end = {held, held, 0};
            return end;
        }
        if (key < last - 1 && times[key + 1] <= time && time < times[key + 2])
            key++;
        else if (guess < last && times[guess] <= time && time < times[guess + 1])
            key = guess;
        else
            key = mrw_search_keys(times, last, time);
        *hint = (uint32_t)key;
    }
    // In double, the distance between any two floats is finite.
    const double fraction = ((double)time - times[key]) / ((double)times[key + 1] - times[key]);
    const mrw_key_span span = {key, key + 1, (float)fraction};
    return span;
}

// sin(t a) / sin(a) as a power series in `gap` = cos(a) - 1, exact to a float for |gap| < 0.05.
MRW_INLINE float mrw_slerp_weight(float t, float gap) {
    const float square = t * t;
    float sum = 1 + (square - 16) * (1.0F / 36) * gap;
    sum = 1 + (square - 9) * (1.0F / 21) * gap * sum;
    sum = 1 + (square - 4) * (1.0F / 10) * gap * sum;
    return t * (1 + (square - 1) * (1.0F / 3) * gap * sum);
}

MRW_INLINE void mrw_mix_rotations(const float *from, const float *to, float t, bool is_slerp,
                                  float *result) {
    const float dot = mrw_quat_dot(mrw_quat_load(from), mrw_quat_load(to));
    const float cosine = fabsf(dot);
    float from_weight = 1 - t, to_weight = t;
    if (!is_slerp) {
        // The keys are of length 1, so the length of their mix follows from the angle.
        const float factor = 1 / sqrtf(1 - 2 * from_weight * to_weight * (1 - cosine));
        from_weight *= factor;
        to_weight *= factor;
    } else if (cosine > 0.95F) {
        from_weight = mrw_slerp_weight(from_weight, cosine - 1);
        to_weight = mrw_slerp_weight(to_weight, cosine - 1);
    } else {
        mrw_quat_store(mrw_quat_slerp(mrw_quat_load(from), mrw_quat_load(to), t), result);
        return;
    }
    const mrw_f4 start = mrw_f4_mul(mrw_f4_load(from), mrw_f4_splat(from_weight));
    const mrw_f4 toward = mrw_f4_splat(dot < 0 ? -to_weight : to_weight);
    mrw_f4_store(mrw_f4_mul_add(mrw_f4_load(to), toward, start), result);
}

static void mrw_mix_cubic(const marrow_channel *channel, mrw_key_span span, float *result) {
    const size_t width = channel->components;
    const float *from = channel->values + (3 * span.key + 1) * width;
    const float *to = channel->values + (3 * span.next + 1) * width;
    const float *leaving = from + width, *arriving = to - width;
    const double seconds = (double)channel->times[span.next] - channel->times[span.key];
    const double t = span.fraction, rest = 1 - t;
    const double to_weight = t * t * (3 - 2 * t);
    const double leaving_weight = seconds * t * rest * rest;
    const double arriving_weight = -seconds * t * t * rest;
    for (size_t i = 0; i < width; i++) {
        const double value = from[i] + to_weight * ((double)to[i] - from[i]) +
                             leaving_weight * leaving[i] + arriving_weight * arriving[i];
        result[i] = (float)MRW_MAX(MRW_MIN(value, FLT_MAX), -FLT_MAX);
    }
    if (channel->property == MARROW_PROPERTY_ROTATION)
        mrw_quat_store(mrw_quat_normalize(mrw_quat_load(result)), result);
}

// `width` is the channel's `components`: as a constant, it unrolls the loop.
MRW_INLINE void mrw_mix_keys(const marrow_channel *channel, mrw_key_span span, size_t width,
                             bool is_rotation, float *result) {
    const marrow_interpolation interpolation = channel->interpolation;
    const float *from = channel->values + span.key * width;
    const float *to = channel->values + span.next * width;
    const float t = span.fraction;
    if (interpolation == MARROW_INTERPOLATION_CUBIC) {
        mrw_mix_cubic(channel, span, result);
    } else if (interpolation == MARROW_INTERPOLATION_STEP || t == 0) {
        memcpy(result, from, width * sizeof *result);
    } else if (is_rotation) {
        mrw_mix_rotations(from, to, t, interpolation == MARROW_INTERPOLATION_LINEAR, result);
    } else {
        for (size_t i = 0; i < width; i++)
            result[i] = from[i] * (1 - t) + to[i] * t;
    }
}

void mrw_sample_keys(const marrow_channel *channel, float time, uint32_t *hint, float *values) {
    mrw_mix_keys(channel, mrw_find_span(channel, time, hint, 0), channel->components,
                 channel->property == MARROW_PROPERTY_ROTATION, values);
}

// By the bits, so that it holds in a host that is built with -ffast-math.
static bool mrw_time_is_nan(double time) {
    uint64_t bits = 0;
    memcpy(&bits, &time, sizeof bits);
    return (bits << 1) > (UINT64_C(0x7FF) << 53);
}

marrow_status marrow_sample_channel(const marrow_channel *channel, float time, float *values,
                                    size_t capacity) {
    if (!channel || !values || channel->key_count == 0)
        return MARROW_ERROR_ARGUMENT;
    if (capacity < channel->components)
        return MARROW_ERROR_TOO_SMALL;
    uint32_t hint = 0;
    mrw_sample_keys(channel, mrw_time_is_nan(time) ? channel->times[0] : time, &hint, values);
    return MARROW_OK;
}

float marrow_wrap_time(const marrow_clip *clip, double time, marrow_playback playback) {
    if (!clip)
        return 0;
    const double start = clip->start, duration = clip->duration;
    if (mrw_time_is_nan(time))
        return clip->start;
    if (playback == MARROW_PLAY_LOOPED && (time < start || time >= start + duration)) {
        if (duration <= 0 || fabs(time) > DBL_MAX / 2)
            return clip->start;
        const double offset = fmod(time - start, duration);
        time = start + (offset < 0 ? offset + duration : offset);
    }
    // A duration that was rounded down must not keep the last key out of reach.
    const double slack = start != 0 ? duration * FLT_EPSILON / 2 : 0;
    const double end = MRW_MIN(start + duration + slack, FLT_MAX);
    return (float)MRW_MAX(MRW_MIN(time, end), start);
}

static void mrw_sample_weights(const marrow_scene *scene, const marrow_channel *channel, float time,
                               marrow_pose *pose) {
    const size_t first = (size_t)scene->nodes[channel->node].first_weight + channel->first_weight;
    if (first < pose->weight_count && channel->components <= pose->weight_count - first)
        mrw_sample_keys(channel, time, &pose->key_hints[3 * pose->node_count + first],
                        pose->weights + first);
}

marrow_status marrow_sample_clip(const marrow_scene *scene, const marrow_clip *clip, double time,
                                 marrow_playback playback, marrow_pose *pose) {
    MRW_TRY(clip ? mrw_check_pose(scene, pose) : MARROW_ERROR_ARGUMENT);
    if (clip->rig != scene->rig)
        return MARROW_ERROR_WRONG_RIG;

    const float now = marrow_wrap_time(clip, time, playback);
    const float *span_times = &now; // channels in a row often share their times, and so the span
    size_t span_key_count = 0;
    mrw_key_span span = MRW_ZERO;
    size_t guess = 0; // an earlier channel's key: times that are not shared are often equal
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        const size_t node = channel->node;
        const marrow_property property = channel->property;
        if (node >= pose->node_count)
            continue;
        if (property > MARROW_PROPERTY_SCALE) {
            mrw_sample_weights(scene, channel, now, pose);
            continue;
        }
        if (channel->key_count != span_key_count || channel->times != span_times) {
            span =
                mrw_find_span(channel, now, &pose->key_hints[3 * node + (size_t)property], guess);
            guess = span.key > 0 ? span.key : guess;
            span_times = channel->times;
            span_key_count = channel->key_count;
        }
        float *part = mrw_transform_part(&pose->locals[node], property);
        if (property == MARROW_PROPERTY_ROTATION)
            mrw_mix_keys(channel, span, 4, true, part);
        else
            mrw_mix_keys(channel, span, 3, false, part);
    }
    return MARROW_OK;
}
