// Sampling channels and clips.
#include "anim/pose/sample.h"

#include "anim/pose/columns.h"
#include "anim/pose/pose.h"

#include "base/maths.h"

// A place among a channel's keys: `fraction` of the way from `key` to the next one.
typedef struct mrw_key_span {
    mrw_f4 shares; // of the two keys: 1 - fraction and fraction, twice over
    size_t key;
    float fraction;
    bool is_between; // the fraction is not 0; otherwise there may be no next key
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

MRW_KERNEL bool mrw_key_spans(const float *times, size_t last, size_t key, float time) {
    return key < last && times[key] <= time && time < times[key + 1];
}

// Tries `guess` first, as it is at hand; then the hint and the key after it; and then searches.
MRW_KERNEL mrw_key_span mrw_find_span(const marrow_channel *channel, float time, uint32_t *hint,
                                      size_t guess) {
    const float *times = channel->times;
    const size_t last = channel->key_count - 1;
    mrw_key_span span = {mrw_f4_splat(0), last == 1 ? 0 : guess, 0, false};
    if (!mrw_key_spans(times, last, span.key, time)) {
        if (time < times[0] || time >= times[last]) {
            span.key = time < times[0] ? 0 : last;
            return span;
        }
        span.key = *hint;
        span.key += span.key < last && time >= times[span.key + 1];
        if (!mrw_key_spans(times, last, span.key, time))
            span.key = mrw_search_keys(times, last, time);
        *hint = (uint32_t)span.key;
    }
    // In double, the distance between any two floats is finite.
    const double from = times[span.key];
    span.fraction = (float)((time - from) / (times[span.key + 1] - from));
    span.is_between = time > times[span.key];
    span.shares = mrw_f4_mul_add(mrw_f4_splat(span.fraction), mrw_f4_make(-1, 1, -1, 1),
                                 mrw_f4_make(1, 0, 1, 0));
    return span;
}

// sin(t a) / sin(a) as a power series in `gap` = cos(a) - 1, exact to a float for |gap| < 0.05.
MRW_KERNEL mrw_f4 mrw_slerp_weights(mrw_f4 t, mrw_f4 gap) {
    const mrw_f4 one = mrw_f4_splat(1), square = mrw_f4_mul(t, t);
    mrw_f4 sum = one;
    MRW_UNROLL
    for (int n = 4; n > 0; n--) {
        const mrw_f4 term = mrw_f4_mul(mrw_f4_sub(square, mrw_f4_splat((float)(n * n))),
                                       mrw_f4_splat(1 / (float)(n * (2 * n + 1))));
        sum = mrw_f4_mul_add(mrw_f4_mul(term, gap), sum, one);
    }
    return mrw_f4_mul(t, sum);
}

// `shares` are those of the two keys: 1 - t and t, twice over.
MRW_KERNEL void mrw_mix_rotations(const float *keys, mrw_f4 shares, bool is_slerp, float *result) {
    const mrw_f4 from = mrw_f4_load(keys), to = mrw_f4_load(keys + 4), one = mrw_f4_splat(1);
    const mrw_f4 dot = mrw_f4_sum(mrw_f4_mul(from, to)), gap = mrw_f4_sub(mrw_f4_abs(dot), one);
    if (!is_slerp) {
        // The keys are of length 1, so the length of their mix follows from the angle.
        const mrw_f4 product = mrw_f4_mul(MRW_F4_SHUFFLE(shares, 1, 0, 1, 0), shares);
        shares =
            mrw_f4_div(shares, mrw_f4_sqrt(mrw_f4_mul_add(mrw_f4_add(product, product), gap, one)));
    } else if (mrw_f4_less_bits(mrw_f4_splat(-0.05F), gap)) {
        shares = mrw_slerp_weights(shares, gap);
    } else {
        float t[4];
        mrw_f4_store(shares, t);
        mrw_quat_store(mrw_quat_slerp(mrw_quat_load(keys), mrw_quat_load(keys + 4), t[1]), result);
        return;
    }
    const mrw_f4 side = mrw_f4_if_less(dot, mrw_f4_splat(0), dot); // -0 must not count as negative
    const mrw_f4 toward = mrw_f4_flip(mrw_f4_lane(shares, 1), side);
    mrw_f4_store(mrw_f4_mul_add(to, toward, mrw_f4_mul(from, mrw_f4_lane(shares, 0))), result);
}

// Two keys of three floats. The second is read from one float early, so as not to pass their end.
MRW_KERNEL void mrw_mix_vectors(const float *keys, mrw_f4 shares, float *result) {
    const mrw_f4 early = mrw_f4_load(keys + 2), to = MRW_F4_SHUFFLE(early, 1, 2, 3, 3);
    const mrw_f4 start = mrw_f4_mul(mrw_f4_load(keys), mrw_f4_lane(shares, 0));
    mrw_store_three(mrw_f4_mul_add(to, mrw_f4_lane(shares, 1), start), result);
}

MRW_APART static void mrw_mix_cubic(const marrow_channel *channel, size_t key, double t,
                                    float *result) {
    const size_t width = channel->components, next = t > 0 ? key + 1 : key;
    const float *from = channel->values + (3 * key + 1) * width;
    const float *to = channel->values + (3 * next + 1) * width;
    const float *leaving = from + width, *arriving = to - width;
    const double seconds = (double)channel->times[next] - channel->times[key];
    const double rest = 1 - t;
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

// `width` is the channel's `components`: as a constant, it leaves straight code.
MRW_KERNEL void mrw_mix_keys(const marrow_channel *channel, const mrw_key_span *span, size_t width,
                             bool is_rotation, float *result) {
    const marrow_interpolation interpolation = channel->interpolation;
    const float *keys = channel->values + span->key * width;
    if (interpolation == MARROW_INTERPOLATION_CUBIC) {
        mrw_mix_cubic(channel, span->key, span->fraction, result);
    } else if (!span->is_between || interpolation == MARROW_INTERPOLATION_STEP) {
        memcpy(result, keys, width * sizeof *result);
    } else if (is_rotation) {
        mrw_mix_rotations(keys, span->shares, interpolation == MARROW_INTERPOLATION_LINEAR, result);
    } else if (width == 3) {
        mrw_mix_vectors(keys, span->shares, result);
    } else {
        for (size_t i = 0; i < width; i++)
            result[i] = keys[i] * (1 - span->fraction) + keys[width + i] * span->fraction;
    }
}

void mrw_sample_keys(const marrow_channel *channel, float time, uint32_t *hint, float *values) {
    const mrw_key_span span = mrw_find_span(channel, time, hint, *hint);
    mrw_mix_keys(channel, &span, channel->components, channel->property == MARROW_PROPERTY_ROTATION,
                 values);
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

// What is left after whole laps, which is below 0 for a time before the start. fmod is slow, and a
// float duration times fewer than 2^29 laps is exact in double.
static double mrw_lap_remainder(double seconds, double duration) {
    const double laps = seconds / duration;
    return fabs(laps) < 1 << 29 ? seconds - (int32_t)laps * duration : fmod(seconds, duration);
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
        const double offset = mrw_lap_remainder(time - start, duration);
        time = start + (offset < 0 ? offset + duration : offset);
    }
    // A duration that was rounded down must not keep the last key out of reach.
    const double slack = start != 0 ? duration * FLT_EPSILON / 2 : 0;
    const double end = MRW_MIN(start + duration + slack, FLT_MAX);
    return (float)MRW_MAX(MRW_MIN(time, end), start);
}

MRW_APART static void mrw_sample_weights(const marrow_scene *scene, const marrow_channel *channel,
                                         float time, marrow_pose *pose) {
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
    const size_t node_count = pose->node_count;
    marrow_transform *locals = pose->locals;
    const float *span_times = &now; // channels in a row often share their times, and so the span
    size_t span_key_count = 0;
    mrw_key_span span = {mrw_f4_splat(0), 0, 0, false};
    size_t guess = 0; // an earlier channel's key: times that are not shared are often equal
    const marrow_channel *channel = clip->channels;
    for (size_t left = clip->channel_count; left > 0; left--, channel++) {
        const size_t node = channel->node;
        const marrow_property property = channel->property;
        if (node >= node_count)
            continue;
        if (property > MARROW_PROPERTY_SCALE) {
            mrw_sample_weights(scene, channel, now, pose);
            continue;
        }
        float *part = mrw_transform_part(&locals[node], property);
        if (channel->key_count == 1 && channel->interpolation != MARROW_INTERPOLATION_CUBIC) {
            if (property == MARROW_PROPERTY_ROTATION)
                memcpy(part, channel->values, sizeof(marrow_quat));
            else
                memcpy(part, channel->values, sizeof(marrow_vec3));
            continue;
        }
        if (channel->times != span_times || channel->key_count != span_key_count) {
            span =
                mrw_find_span(channel, now, &pose->key_hints[3 * node + (size_t)property], guess);
            guess = span.key > 0 ? span.key : guess;
            span_times = channel->times;
            span_key_count = channel->key_count;
        }
        if (property == MARROW_PROPERTY_ROTATION)
            mrw_mix_keys(channel, &span, 4, true, part);
        else
            mrw_mix_keys(channel, &span, 3, false, part);
    }
    return MARROW_OK;
}
