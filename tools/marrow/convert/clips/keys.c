// A sampler gets a key at each knot: the times of its channels' keys, and the ends of the clip.
// Between knots every channel is a polynomial of at most the third degree, so reading it as it
// arrives at a knot and as it leaves says all; only rotations can need more.
#include "keys.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define ROTATION_TOLERANCE 1e-4 // radians
#define MOST_PIECES 256         // between two knots

typedef struct reading {
    float *values, *slopes; // slopes are per second
} reading;

typedef struct knot {
    float time;
    bool is_jump;
} knot;

// ---- Reading

size_t count_keys(const marrow_channel *channel, float time, bool counts_equal) {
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

static void read_at(const marrow_channel *channel, float time, bool is_leaving,
                    const reading *result) {
    read_channel(channel, time, is_leaving, result->values, result->slopes);
    if (channel->property == MARROW_PROPERTY_ROTATION)
        normalize_reading(result);
}

void read_key(const key_plan *plan, size_t key, const marrow_channel *channel, float *values) {
    const planned_key planned = ITEMS(plan->keys, planned_key)[key];
    const size_t width = channel->components;
    float *const in = values, *const value = in + width, *const out = value + width;
    if (plan->parts == 1) {
        read_at(channel, planned.time, planned.kind != KEY_BEFORE_JUMP, &(reading){values, out});
        return;
    }
    memset(values, 0, 3 * width * sizeof *values); // a jump has no slope
    if (planned.kind != KEY_AFTER_JUMP)
        read_at(channel, planned.time, false, &(reading){value, in});
    if (planned.kind != KEY_BEFORE_JUMP)
        read_at(channel, planned.time, true, &(reading){value, out});
}

// Not every program takes the short way between two keys of opposite sign.
static void align_rotations(float *key, size_t count) {
    for (size_t i = 1; i < count; i++, key += 4) {
        const float sign = dot_of(key, key + 4) < 0 ? -1.0F : 1.0F;
        for (size_t k = 4; k < 8; k++)
            key[k] *= sign;
    }
}

float *read_keys(const key_plan *plan, const marrow_channel *channel) {
    const size_t width = channel->components;
    // Each key's scratch is the room of the next ones, and the last one's is at the end.
    float *values = allocate(plan->count * plan->parts + 2, width * sizeof *values);
    for (size_t i = 0; i < plan->count; i++)
        read_key(plan, i, channel, values + i * plan->parts * width);
    if (channel->property == MARROW_PROPERTY_ROTATION &&
        plan->interpolation == MARROW_INTERPOLATION_LINEAR)
        align_rotations(values, plan->count);
    return values;
}

// ---- Planning

static float last_time(const key_plan *plan) {
    return plan->count ? ITEMS(plan->times, float)[plan->count - 1] : -1;
}

static void add_key_at(key_plan *plan, float shown, planned_key key) {
    shown = fmaxf(shown, nextafterf(last_time(plan), FLT_MAX));
    append(&plan->times, &shown, sizeof shown);
    append(&plan->keys, &key, sizeof key);
    plan->count++;
}

static void add_knot(key_plan *plan, const clip_window *window, knot at) {
    const float shown = at.time + window->delay, just_before = nextafterf(shown, 0);
    // A step is a jump as it stands, unless it is the first key, which also holds before its time.
    const bool needs_key = plan->interpolation != MARROW_INTERPOLATION_STEP || plan->count == 0;
    if (at.is_jump && needs_key && at.time > window->start && just_before > last_time(plan))
        add_key_at(plan, just_before, (planned_key){at.time, KEY_BEFORE_JUMP});
    add_key_at(plan, shown, (planned_key){at.time, at.is_jump ? KEY_AFTER_JUMP : KEY_SMOOTH});
}

// Whether two keys that are made at `from` and `to` turn as the channel does between them.
static bool follows_rotation(const key_plan *plan, const marrow_channel *channel, float from,
                             float to) {
    const bool is_cubic = plan->interpolation == MARROW_INTERPOLATION_CUBIC;
    float values[6][4] = {{0}}, unused[4] = {0};
    read_at(channel, from, true, &(reading){values[is_cubic ? 1 : 0], values[2]});
    read_at(channel, to, false, &(reading){values[is_cubic ? 4 : 1], values[3]});
    const marrow_channel made = {.property = MARROW_PROPERTY_ROTATION,
                                 .interpolation = plan->interpolation,
                                 .components = 4,
                                 .key_count = 2,
                                 .times = (const float[]){from, to},
                                 .values = (const float *)values};
    for (int fifth = 1; fifth < 5; fifth++) {
        const float time = (float)(from + ((double)to - from) * fifth / 5);
        float got[4], wanted[4] = {0};
        marrow_sample_channel(&made, time, got, 4);
        read_at(channel, time, time < to, &(reading){wanted, unused});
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

static void add_keys_between(key_plan *plan, const clip_window *window,
                             const marrow_channel *channel, float from, float to) {
    size_t count = 1;
    for (size_t good = 0; good < count && count < MOST_PIECES;) {
        const float start = time_of_piece(from, to, good, count);
        const float end = time_of_piece(from, to, good + 1, count);
        if (start == end || follows_rotation(plan, channel, start, end)) {
            good++;
        } else {
            count += (count + 2) / 3;
            good = 0;
        }
    }
    for (size_t i = 1; i < count; i++) {
        const float time = time_of_piece(from, to, i, count);
        if (time > time_of_piece(from, to, i - 1, count) && time < to)
            add_knot(plan, window, (knot){time, false});
    }
}

// Whether the channel's value changes at once at the time of this key.
static bool jumps_at(const marrow_channel *channel, size_t key) {
    const float time = channel->times[key];
    const bool is_repeated = key > 0 && channel->times[key - 1] == time;
    if (channel->interpolation != MARROW_INTERPOLATION_STEP && !is_repeated)
        return false;
    const size_t width = channel->components;
    float *arriving = allocate(width, 3 * sizeof(float)), *leaving = arriving + width;
    read_at(channel, time, false, &(reading){arriving, leaving + width});
    read_at(channel, time, true, &(reading){leaving, leaving + width});
    size_t same = 0;
    while (same < width && arriving[same] == leaving[same])
        same++;
    free(arriving);
    return same < width;
}

// Keys outside the clip are a knot at its start or end.
static void list_knots(const marrow_channel *channel, const clip_window *window, bytes *knots) {
    const size_t first = count_keys(channel, window->start, false);
    const size_t end = count_keys(channel, window->end, true);
    if (first > 0)
        append(knots, &(knot){window->start, false}, sizeof(knot));
    for (size_t i = first; i < end; i++)
        append(knots, &(knot){channel->times[i], jumps_at(channel, i)}, sizeof(knot));
    if (end < channel->key_count || window->lasts)
        append(knots, &(knot){window->end, false}, sizeof(knot));
}

static int compare_knots(const void *first, const void *second) {
    const knot *a = first, *b = second;
    return (a->time > b->time) - (a->time < b->time);
}

// The simplest that can express all the channels.
static marrow_interpolation choose_interpolation(const marrow_channel *const *channels,
                                                 size_t count) {
    marrow_interpolation chosen = MARROW_INTERPOLATION_STEP;
    for (size_t i = 0; i < count; i++) {
        if (channels[i]->interpolation == MARROW_INTERPOLATION_CUBIC)
            return MARROW_INTERPOLATION_CUBIC;
        if (channels[i]->interpolation != MARROW_INTERPOLATION_STEP)
            chosen = MARROW_INTERPOLATION_LINEAR;
    }
    return chosen;
}

key_plan plan_keys(const marrow_channel *const *channels, size_t count, const clip_window *window) {
    key_plan plan = {.interpolation = choose_interpolation(channels, count)};
    const bool needs_keys_between = channels[0]->property == MARROW_PROPERTY_ROTATION &&
                                    channels[0]->interpolation >= MARROW_INTERPOLATION_CUBIC;
    bytes list = {0};
    for (size_t i = 0; i < count; i++)
        list_knots(channels[i], window, &list);
    knot *knots = ITEMS(list, knot);
    const size_t knot_count = ITEM_COUNT(list, knot);
    if (count > 1 && knots)
        qsort(knots, knot_count, sizeof *knots, compare_knots);
    for (size_t i = 0; i < knot_count;) {
        knot merged = knots[i];
        if (i > 0 && needs_keys_between)
            add_keys_between(&plan, window, channels[0], knots[i - 1].time, merged.time);
        for (; i < knot_count && knots[i].time == merged.time; i++)
            merged.is_jump = merged.is_jump || knots[i].is_jump;
        add_knot(&plan, window, merged);
    }
    free(list.data);
    if (plan.interpolation == MARROW_INTERPOLATION_CUBIC && plan.count == 1)
        plan.interpolation = MARROW_INTERPOLATION_LINEAR; // a spline must have two keys
    plan.parts = plan.interpolation == MARROW_INTERPOLATION_CUBIC ? 3 : 1;
    return plan;
}

void free_key_plan(const key_plan *plan) {
    free(plan->keys.data);
    free(plan->times.data);
}
