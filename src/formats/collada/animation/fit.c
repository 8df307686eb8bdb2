// Each interval gets a line, or else the cubic through four samples, and is halved until that fits.
#include "formats/collada/animation/fit.h"

enum {
    MRW_DAE_SAMPLES = 6,       // taken at each sixth of an interval, after the key that starts it
    MRW_DAE_MAX_HALVINGS = 12, // of an interval, before the tolerance is given up
    MRW_DAE_IN_TANGENT = 0,    // the three rows of a key
    MRW_DAE_VALUE = 1,
    MRW_DAE_OUT_TANGENT = 2
};

// Values that differ by less than this share are taken for the same.
#define MRW_DAE_ROUNDING 1e-6F

// The tolerance of a scale or weight is a share of its size, which counts as at least this.
#define MRW_DAE_SMALLEST_SIZE 0.1F

typedef struct mrw_dae_interval {
    float samples[MRW_DAE_SAMPLES + 1][MRW_DAE_MAX_WIDTH];
    float slopes[2][MRW_DAE_MAX_WIDTH]; // at its ends, over its whole length
} mrw_dae_interval;

static float *mrw_dae_key(const mrw_dae_fit *fit, size_t key, size_t row) {
    return fit->keys.items + (3 * key + row) * fit->signal->width;
}

static bool mrw_dae_add_key(mrw_context *context, mrw_dae_fit *fit, float time,
                            const float *value) {
    const size_t width = fit->signal->width;
    MRW_CHECK(mrw_spend(context, MRW_LIMIT_KEYS, 1) && MRW_APPEND(context, &fit->times, time));
    MRW_CHECK(MRW_RESERVE(context, &fit->keys, 3 * width));
    memset(fit->keys.items + fit->keys.count, 0, 3 * width * sizeof(float));
    memcpy(fit->keys.items + fit->keys.count + width, value, width * sizeof(float));
    fit->keys.count += 3 * width;
    return true;
}

static float mrw_dae_largest(const float *values, size_t count) {
    float largest = 0;
    for (size_t i = 0; i < count; i++)
        largest = MRW_MAX(largest, fabsf(values[i]));
    return largest;
}

static float mrw_dae_distance(const float *a, const float *b, size_t count) {
    float distance = 0;
    for (size_t i = 0; i < count; i++)
        distance = MRW_MAX(distance, fabsf(a[i] - b[i]));
    return distance;
}

static marrow_mat4 mrw_dae_split_axes(const float *value) {
    mrw_dae_pose pose;
    memcpy(&pose, value, sizeof pose);
    marrow_transform inner = mrw_transform_identity();
    inner.rotation = mrw_quat_normalize(pose.inner);
    pose.outer.rotation = mrw_quat_normalize(pose.outer.rotation);
    const marrow_mat4 factors[2] = {mrw_mat4_from_transform(&pose.outer),
                                    mrw_mat4_from_transform(&inner)};
    return mrw_mat4_mul(&factors[0], &factors[1]);
}

static bool mrw_dae_is_too_far(const mrw_dae_signal *signal, const mrw_dae_part *part,
                               const float *fitted, const float *exact) {
    if (part->property == MARROW_PROPERTY_ROTATION) {
        float unit[4];
        mrw_quat_store(
            mrw_quat_align(mrw_quat_normalize(mrw_quat_load(fitted)), mrw_quat_load(exact)), unit);
        const marrow_quat error =
            mrw_quat_add(mrw_quat_load(unit), mrw_quat_scale(mrw_quat_load(exact), -1));
        return 4 * mrw_quat_dot(error, error) > signal->tolerance * signal->tolerance;
    }
    const float size = mrw_dae_largest(exact, part->components);
    const float allowed = part->property == MARROW_PROPERTY_TRANSLATION
                              ? MRW_MAX(signal->translation_tolerance, 4 * MRW_DAE_ROUNDING * size)
                              : signal->tolerance * MRW_MAX(size, MRW_DAE_SMALLEST_SIZE);
    return mrw_dae_distance(fitted, exact, part->components) > allowed;
}

// A bit for each part that is too far off. The parts of a split node's axes are judged by their
// product, because many combinations of them give the same.
static unsigned mrw_dae_failing_parts(const mrw_dae_signal *signal, const float *fitted,
                                      const float *exact) {
    const bool is_split = signal->part_count == MRW_DAE_MAX_PARTS;
    unsigned failing = 0;
    for (size_t i = 0; i < (is_split ? 1 : signal->part_count); i++) {
        const mrw_dae_part *part = &signal->parts[i];
        failing |=
            (unsigned)mrw_dae_is_too_far(signal, part, fitted + part->first, exact + part->first)
            << i;
    }
    if (is_split) {
        const marrow_mat4 a = mrw_dae_split_axes(fitted);
        const marrow_mat4 b = mrw_dae_split_axes(exact);
        if (mrw_dae_distance(a.m, b.m, 12) >
            signal->tolerance * MRW_MAX(mrw_dae_largest(b.m, 12), MRW_DAE_SMALLEST_SIZE))
            failing |= MRW_DAE_AXES_BITS;
    }
    return failing;
}

static unsigned mrw_dae_check_line(const mrw_dae_signal *signal, const mrw_dae_interval *interval) {
    const float *from = interval->samples[0];
    const float *to = interval->samples[MRW_DAE_SAMPLES];
    unsigned failing = 0;
    for (size_t k = 1; k < MRW_DAE_SAMPLES; k += 2) {
        const float share = (float)k / MRW_DAE_SAMPLES;
        float fitted[MRW_DAE_MAX_WIDTH] = MRW_ZERO;
        for (size_t i = 0; i < signal->width; i++)
            fitted[i] = from[i] + (to[i] - from[i]) * share;
        for (size_t i = 0; i < signal->part_count; i++) {
            const size_t first = signal->parts[i].first;
            if (signal->parts[i].property == MARROW_PROPERTY_ROTATION)
                mrw_quat_store(
                    mrw_quat_slerp(mrw_quat_load(from + first), mrw_quat_load(to + first), share),
                    fitted + first);
        }
        failing |= mrw_dae_failing_parts(signal, fitted, interval->samples[k]);
    }
    return failing;
}

// Sets the slopes of the cubic through the even samples, and judges it at the odd ones.
static unsigned mrw_dae_check_cubic(const mrw_dae_signal *signal, mrw_dae_interval *interval) {
    const float *from = interval->samples[0];
    for (size_t i = 0; i < signal->width; i++) {
        const float a = interval->samples[2][i] - from[i];
        const float b = interval->samples[4][i] - from[i];
        const float c = interval->samples[6][i] - from[i];
        interval->slopes[0][i] = 9 * a - 4.5F * b + c;
        interval->slopes[1][i] = 4.5F * a - 9 * b + 5.5F * c;
    }
    unsigned failing = 0;
    for (size_t k = 1; k < MRW_DAE_SAMPLES; k += 2) {
        const float s = (float)k / MRW_DAE_SAMPLES;
        const float r = 1 - s;
        float fitted[MRW_DAE_MAX_WIDTH] = MRW_ZERO;
        for (size_t i = 0; i < signal->width; i++)
            fitted[i] = from[i] + s * s * (3 - 2 * s) * (interval->samples[6][i] - from[i]) +
                        s * r * (r * interval->slopes[0][i] - s * interval->slopes[1][i]);
        failing |= mrw_dae_failing_parts(signal, fitted, interval->samples[k]);
    }
    return failing;
}

// Adds a key at `end` if one segment from the last key fits, or if `is_forced`.
static bool mrw_dae_try_segment(mrw_context *context, mrw_dae_fit *fit, float end, bool is_forced,
                                bool *is_added) {
    const mrw_dae_signal *signal = fit->signal;
    const size_t last = fit->times.count - 1;
    const double start = fit->times.items[last];
    const double duration = end - start;
    MRW_CHECK(mrw_work(context, MRW_DAE_SAMPLES * signal->cost));
    mrw_dae_interval interval;
    memcpy(interval.samples[0], mrw_dae_key(fit, last, MRW_DAE_VALUE),
           signal->width * sizeof(float));
    for (size_t k = 1; k <= MRW_DAE_SAMPLES; k++)
        signal->sample(signal->user,
                       k < MRW_DAE_SAMPLES ? start + duration * (double)k / MRW_DAE_SAMPLES : end,
                       true, interval.samples[k - 1], interval.samples[k]);
    fit->cubic_parts |= mrw_dae_check_line(signal, &interval);
    const unsigned failing = mrw_dae_check_cubic(signal, &interval);
    const bool fits = (failing & fit->cubic_parts) == 0;
    *is_added = fits || is_forced;
    if (!*is_added)
        return true;

    fit->line_only_parts |= failing & ~fit->cubic_parts;
    fit->exceeds_tolerance = fit->exceeds_tolerance || !fits;
    MRW_CHECK(mrw_dae_add_key(context, fit, end, interval.samples[MRW_DAE_SAMPLES]));
    for (size_t i = 0; i < signal->width; i++) {
        const float line = interval.samples[MRW_DAE_SAMPLES][i] - interval.samples[0][i];
        mrw_dae_key(fit, last, MRW_DAE_OUT_TANGENT)[i] =
            (float)((fits ? interval.slopes[0][i] : line) / duration);
        mrw_dae_key(fit, last + 1, MRW_DAE_IN_TANGENT)[i] =
            (float)((fits ? interval.slopes[1][i] : line) / duration);
    }
    return true;
}

static bool mrw_dae_fit_interval(mrw_context *context, mrw_dae_fit *fit, float end) {
    struct {
        float end;
        size_t halvings;
    } pending[MRW_DAE_MAX_HALVINGS + 1] = {{end, 0}};
    for (size_t count = 1; count > 0;) {
        const float start = fit->times.items[fit->times.count - 1];
        const float stop = pending[count - 1].end;
        const float middle = start / 2 + stop / 2;
        const bool can_halve =
            pending[count - 1].halvings < MRW_DAE_MAX_HALVINGS && start < middle && middle < stop;
        bool is_added = false;
        MRW_CHECK(mrw_dae_try_segment(context, fit, stop, !can_halve, &is_added));
        if (is_added) {
            count--;
        } else {
            pending[count].end = middle;
            pending[count].halvings = ++pending[count - 1].halvings;
            count++;
        }
    }
    return true;
}

static bool mrw_dae_fit_once(mrw_context *context, const mrw_floats *breakpoints,
                             mrw_dae_fit *fit) {
    const mrw_dae_signal *signal = fit->signal;
    fit->times.count = fit->keys.count = 0;
    fit->line_only_parts = 0;
    fit->exceeds_tolerance = false;
    for (size_t i = 0; i < breakpoints->count; i++) {
        const float time = breakpoints->items[i];
        const bool is_jump = i > 0 && time == breakpoints->items[i - 1];
        if (i > 0 && !is_jump && !signal->is_linear) {
            MRW_CHECK(mrw_dae_fit_interval(context, fit, time));
            continue;
        }
        const float *previous =
            i > 0 ? mrw_dae_key(fit, fit->times.count - 1, MRW_DAE_VALUE) : signal->rest;
        float value[MRW_DAE_MAX_WIDTH];
        MRW_CHECK(mrw_work(context, signal->cost));
        signal->sample(signal->user, time, !is_jump, previous, value);
        if (!is_jump || mrw_dae_distance(value, previous, signal->width) > 0)
            MRW_CHECK(mrw_dae_add_key(context, fit, time, value));
    }
    return true;
}

bool mrw_dae_fit_signal(mrw_context *context, const mrw_dae_signal *signal,
                        const mrw_floats *breakpoints, mrw_dae_fit *fit) {
    fit->signal = signal;
    fit->cubic_parts = 0;
    fit->kept_times = NULL;
    // A part that turns out to be cubic may have earlier segments that were good only as lines.
    do {
        MRW_CHECK(mrw_dae_fit_once(context, breakpoints, fit));
    } while (fit->cubic_parts & fit->line_only_parts);
    return true;
}

static bool mrw_dae_stays_at(const mrw_dae_fit *fit, size_t which, const float *value) {
    const mrw_dae_part *part = &fit->signal->parts[which];
    const float allowed = MRW_DAE_ROUNDING * mrw_dae_largest(value + part->first, part->components);
    MRW_CHECK(!(fit->cubic_parts >> which & 1));
    for (size_t i = 0; i < fit->times.count; i++)
        MRW_CHECK(mrw_dae_distance(mrw_dae_key(fit, i, MRW_DAE_VALUE) + part->first,
                                   value + part->first, part->components) <= allowed);
    return true;
}

bool mrw_dae_stays_at_rest(const mrw_dae_fit *fit, size_t part) {
    return mrw_dae_stays_at(fit, part, fit->signal->rest);
}

static bool mrw_dae_changes_at(const mrw_dae_fit *fit, const mrw_dae_part *part, size_t key) {
    return key == 0 || mrw_dae_distance(mrw_dae_key(fit, key, MRW_DAE_VALUE) + part->first,
                                        mrw_dae_key(fit, key - 1, MRW_DAE_VALUE) + part->first,
                                        part->components) > 0;
}

static bool mrw_dae_is_jump(const mrw_dae_fit *fit, size_t key) {
    return key > 0 && fit->times.items[key] == fit->times.items[key - 1];
}

static marrow_interpolation mrw_dae_interpolation_of(const mrw_dae_fit *fit, size_t which) {
    if (fit->cubic_parts >> which & 1)
        return MARROW_INTERPOLATION_CUBIC;
    for (size_t i = 1; i < fit->times.count; i++) {
        if (!mrw_dae_is_jump(fit, i) && mrw_dae_changes_at(fit, &fit->signal->parts[which], i))
            return MARROW_INTERPOLATION_LINEAR;
    }
    return MARROW_INTERPOLATION_STEP;
}

// Whether the part's channel needs a key. One that repeats the key before it may only be there for
// another part, or to hold a step.
static bool mrw_dae_keeps_key(const mrw_dae_fit *fit, const mrw_dae_part *part,
                              marrow_interpolation interpolation, size_t key) {
    return interpolation == MARROW_INTERPOLATION_CUBIC ||
           (interpolation == MARROW_INTERPOLATION_LINEAR && !mrw_dae_is_jump(fit, key)) ||
           mrw_dae_changes_at(fit, part, key);
}

bool mrw_dae_make_channel(mrw_context *context, mrw_dae_fit *fit, size_t part, float shift,
                          marrow_channel *channel) {
    const mrw_dae_part *run = &fit->signal->parts[part];
    const bool is_constant = mrw_dae_stays_at(fit, part, mrw_dae_key(fit, 0, MRW_DAE_VALUE));
    const size_t candidates = is_constant ? 1 : fit->times.count;
    memset(channel, 0, sizeof *channel);
    channel->property = run->property;
    channel->components = (uint32_t)run->components;
    channel->interpolation =
        is_constant ? MARROW_INTERPOLATION_LINEAR : mrw_dae_interpolation_of(fit, part);
    for (size_t i = 0; i < candidates; i++)
        channel->key_count += mrw_dae_keeps_key(fit, run, channel->interpolation, i);

    const size_t rows = channel->interpolation == MARROW_INTERPOLATION_CUBIC ? 3 : 1;
    const bool has_all_times = channel->key_count == fit->times.count;
    float *times = has_all_times && fit->kept_times
                       ? fit->kept_times
                       : MRW_PUSH(context, MARROW_LIFETIME_SCENE, float, channel->key_count);
    if (has_all_times)
        fit->kept_times = times;
    float *values = (float *)mrw_push(context, MARROW_LIFETIME_SCENE, channel->key_count,
                                      rows * run->components * sizeof(float));
    MRW_CHECK(times && values);
    channel->times = times;
    channel->values = values;
    for (size_t i = 0; i < candidates; i++) {
        if (!mrw_dae_keeps_key(fit, run, channel->interpolation, i))
            continue;
        *times++ = fit->times.items[i] - shift;
        for (size_t k = 0; k < rows; k++, values += run->components)
            memcpy(values, mrw_dae_key(fit, i, rows == 3 ? k : (size_t)MRW_DAE_VALUE) + run->first,
                   run->components * sizeof(float));
    }
    return true;
}
