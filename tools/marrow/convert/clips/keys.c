// A track is read at each of its knots (the times of its keys, and the ends of the clip) as it
// arrives there and as it leaves. Between knots every channel is a polynomial of at most the third
// degree, so those two readings say all; only rotations can need more.
#include "keys.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define ROTATION_TOLERANCE 1e-4 // radians
#define MOST_PIECES 256         // between two knots

typedef struct reading {
    float *values, *slopes; // slopes are per second
} reading;

typedef struct key_maker {
    const track *source;
    key_list keys;
    bool is_rotation;
    reading arriving, leaving;
    float *zeros;
} key_maker;

// ---- Reading

// How many keys lie before the time, or with `counts_equal` not after it.
static size_t count_keys(const marrow_channel *channel, float time, bool counts_equal) {
    size_t low = 0, high = channel->key_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (channel->times[middle] < time || (counts_equal && channel->times[middle] == time))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static float finite_float(double number) {
    return (float)fmax(fmin(number, FLT_MAX), -FLT_MAX);
}

// `span` is a channel of two keys, with `time` from the first to the second.
static void read_slopes(const marrow_channel *span, float time, float *slopes) {
    const size_t width = span->components;
    const double seconds = (double)span->times[1] - span->times[0];
    const double t = ((double)time - span->times[0]) / seconds;
    const float *v = span->values;
    for (size_t i = 0; i < width; i++, v++) {
        if (span->interpolation == MARROW_INTERPOLATION_CUBIC)
            slopes[i] =
                finite_float(6 * t * (1 - t) * ((double)v[4 * width] - v[width]) / seconds +
                             (1 - t) * (1 - 3 * t) * v[2 * width] + t * (3 * t - 2) * v[3 * width]);
        else
            slopes[i] = finite_float(((double)v[width] - v[0]) / seconds);
    }
}

static void read_channel(const marrow_channel *channel, float time, bool is_leaving, float *values,
                         float *slopes) {
    const bool is_cubic = channel->interpolation == MARROW_INTERPOLATION_CUBIC;
    const size_t width = channel->components, stride = is_cubic ? 3 * width : width;
    const size_t passed = count_keys(channel, time, is_leaving);
    const size_t key = passed > 0 ? passed - 1 : 0;
    if (passed == 0 || passed == channel->key_count ||
        channel->interpolation == MARROW_INTERPOLATION_STEP) {
        memcpy(values, channel->values + key * stride + (is_cubic ? width : 0),
               width * sizeof *values);
        memset(slopes, 0, width * sizeof *slopes);
        return;
    }
    marrow_channel span = *channel;
    span.key_count = 2;
    span.times += key;
    span.values += key * stride;
    if (is_cubic)
        span.property = MARROW_PROPERTY_POINTER; // keeps a rotation from being normalised
    marrow_sample_channel(&span, time, values, width);
    read_slopes(&span, time, slopes);
}

static double dot_of(const float *a, const float *b) {
    return (double)a[0] * b[0] + (double)a[1] * b[1] + (double)a[2] * b[2] + (double)a[3] * b[3];
}

// A cubic rotation is of length 1 only once it is normalised, but glTF's keys have to be.
static void normalize_reading(const reading *rotation) {
    const double length = sqrt(dot_of(rotation->values, rotation->values));
    if (fabs(length - 1) < 1e-5)
        return;
    if (length == 0) {
        rotation->values[3] = 1;
        return;
    }
    const double outward = dot_of(rotation->values, rotation->slopes) / length;
    for (size_t i = 0; i < 4; i++) {
        const double unit = rotation->values[i] / length;
        rotation->values[i] = (float)unit;
        rotation->slopes[i] = finite_float((rotation->slopes[i] - unit * outward) / length);
    }
}

static void read_track(const key_maker *maker, float time, bool is_leaving, const reading *result) {
    const track *source = maker->source;
    if (source->rest)
        memcpy(result->values, source->rest, source->width * sizeof(float));
    for (size_t i = 0; i < source->channel_count; i++) {
        const size_t first = source->channels[i]->first_weight;
        read_channel(source->channels[i], time, is_leaving, result->values + first,
                     result->slopes + first);
    }
    if (maker->is_rotation)
        normalize_reading(result);
}

// ---- Writing

static float last_time(const key_list *keys) {
    return keys->count ? ((const float *)(void *)keys->times.data)[keys->count - 1] : -1;
}

static void add_key(key_maker *maker, float time, const float *in, const float *values,
                    const float *out) {
    key_list *keys = &maker->keys;
    const size_t size = maker->source->width * sizeof(float);
    const bool is_cubic = keys->interpolation == MARROW_INTERPOLATION_CUBIC;
    time = fmaxf(time, nextafterf(last_time(keys), FLT_MAX));
    append(&keys->times, &time, sizeof time);
    append(&keys->values, in, is_cubic ? size : 0);
    append(&keys->values, values, size);
    append(&keys->values, out, is_cubic ? size : 0);
    keys->count++;
}

static void add_knot(key_maker *maker, float time) {
    const reading *arriving = &maker->arriving, *leaving = &maker->leaving;
    const float shown = time + maker->source->delay, just_before = nextafterf(shown, 0);
    read_track(maker, time, false, arriving);
    read_track(maker, time, true, leaving);
    size_t same = 0;
    while (same < maker->source->width && arriving->values[same] == leaving->values[same])
        same++;
    const bool is_jump = same < maker->source->width;
    // A step is a jump as it stands, unless it is the first key, which also holds before its time.
    const bool needs_key =
        maker->keys.interpolation != MARROW_INTERPOLATION_STEP || maker->keys.count == 0;
    if (is_jump && needs_key && time > maker->source->start &&
        just_before > last_time(&maker->keys))
        add_key(maker, just_before, arriving->slopes, arriving->values, maker->zeros);
    add_key(maker, shown, is_jump ? maker->zeros : arriving->slopes, leaving->values,
            leaving->slopes);
}

// ---- Rotations

// Whether two keys that are made at `from` and `to` turn as the track does between them.
static bool follows_rotation(const key_maker *maker, float from, float to) {
    const bool is_cubic = maker->keys.interpolation == MARROW_INTERPOLATION_CUBIC;
    float values[6][4] = {{0}}, unused[4] = {0};
    read_track(maker, from, true, &(reading){values[is_cubic ? 1 : 0], values[2]});
    read_track(maker, to, false, &(reading){values[is_cubic ? 4 : 1], values[3]});
    const marrow_channel made = {.property = MARROW_PROPERTY_ROTATION,
                                 .interpolation = maker->keys.interpolation,
                                 .components = 4,
                                 .key_count = 2,
                                 .times = (const float[]){from, to},
                                 .values = (const float *)values};
    for (int fifth = 1; fifth < 5; fifth++) {
        const float time = (float)(from + ((double)to - from) * fifth / 5);
        float got[4], wanted[4] = {0};
        marrow_sample_channel(&made, time, got, 4);
        read_track(maker, time, time < to, &(reading){wanted, unused});
        const float sign = dot_of(got, wanted) < 0 ? -1.0F : 1.0F;
        for (size_t i = 0; i < 4; i++)
            got[i] -= sign * wanted[i];
        // Part of the tolerance is kept for what lies between these samples.
        if (2 * sqrt(dot_of(got, got)) > 0.8 * ROTATION_TOLERANCE)
            return false;
    }
    return true;
}

static float time_of_piece(float from, float to, size_t piece, size_t count) {
    return piece == count ? to
                          : (float)(from + ((double)to - from) * (double)piece / (double)count);
}

static void add_keys_between(key_maker *maker, float from, float to) {
    size_t count = 1;
    for (size_t good = 0; good < count && count < MOST_PIECES;) {
        const float start = time_of_piece(from, to, good, count);
        const float end = time_of_piece(from, to, good + 1, count);
        if (start == end || follows_rotation(maker, start, end)) {
            good++;
        } else {
            count += (count + 2) / 3;
            good = 0;
        }
    }
    for (size_t i = 1; i < count; i++) {
        const float time = time_of_piece(from, to, i, count);
        if (time > time_of_piece(from, to, i - 1, count) && time < to)
            add_knot(maker, time);
    }
}

// Not every program takes the short way between two keys of opposite sign.
static void align_rotations(const key_list *keys) {
    float *key = (float *)(void *)keys->values.data;
    for (size_t i = 1; i < keys->count; i++, key += 4) {
        const float sign = dot_of(key, key + 4) < 0 ? -1.0F : 1.0F;
        for (size_t k = 4; k < 8; k++)
            key[k] *= sign;
    }
}

// ---- The track

static int compare_times(const void *first, const void *second) {
    const float a = *(const float *)first, b = *(const float *)second;
    return (a > b) - (a < b);
}

// Never falling. Keys outside the clip are a knot at its start or end.
static bytes list_knots(const track *source) {
    bytes knots = {0};
    for (size_t i = 0; i < source->channel_count; i++) {
        const marrow_channel *channel = source->channels[i];
        const size_t first = count_keys(channel, source->start, false);
        const size_t end = count_keys(channel, source->end, true);
        append(&knots, &source->start, first > 0 ? sizeof(float) : 0);
        append(&knots, channel->times + first, (end - first) * sizeof(float));
        append(&knots, &source->end, end < channel->key_count || source->lasts ? sizeof(float) : 0);
    }
    if (source->channel_count > 1 && knots.data)
        qsort(knots.data, knots.size / sizeof(float), sizeof(float), compare_times);
    return knots;
}

// The simplest that can express all the channels.
static marrow_interpolation choose_interpolation(const track *source) {
    marrow_interpolation chosen = MARROW_INTERPOLATION_STEP;
    for (size_t i = 0; i < source->channel_count; i++) {
        if (source->channels[i]->interpolation == MARROW_INTERPOLATION_CUBIC)
            return MARROW_INTERPOLATION_CUBIC;
        if (source->channels[i]->interpolation != MARROW_INTERPOLATION_STEP)
            chosen = MARROW_INTERPOLATION_LINEAR;
    }
    return chosen;
}

key_list make_keys(const track *source) {
    const size_t width = source->width;
    const marrow_channel *first = source->channels[0];
    float *scratch = allocate(width, 5 * sizeof *scratch);
    key_maker maker = {.source = source,
                       .keys.interpolation = choose_interpolation(source),
                       .is_rotation = first->property == MARROW_PROPERTY_ROTATION,
                       .arriving = {scratch, scratch + width},
                       .leaving = {scratch + 2 * width, scratch + 3 * width},
                       .zeros = scratch + 4 * width};
    const bool may_stray = maker.is_rotation && first->interpolation >= MARROW_INTERPOLATION_CUBIC;
    const bytes knots = list_knots(source);
    const float *times = (const float *)(void *)knots.data;
    for (size_t i = 0; i < knots.size / sizeof *times; i++) {
        if (i > 0 && times[i] == times[i - 1])
            continue;
        if (i > 0 && may_stray)
            add_keys_between(&maker, times[i - 1], times[i]);
        add_knot(&maker, times[i]);
    }

    key_list *keys = &maker.keys;
    if (keys->interpolation == MARROW_INTERPOLATION_CUBIC && keys->count == 1) {
        keys->interpolation = MARROW_INTERPOLATION_LINEAR; // a spline must have two keys
        keys->values.size = 0;
        append(&keys->values, maker.leaving.values, width * sizeof(float));
    }
    if (maker.is_rotation && keys->interpolation == MARROW_INTERPOLATION_LINEAR)
        align_rotations(keys);
    free(knots.data);
    free(scratch);
    return *keys;
}
