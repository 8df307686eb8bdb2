// Evaluating curves, and continuing them outside their keys.
#include "formats/collada/animation/curve.h"

#include "formats/collada/scene/transform.h"

// Solving a Bezier segment for a time stops at this share of its duration, or after so many steps.
#define MRW_DAE_TIME_PRECISION 1e-9
#define MRW_DAE_MAX_NEWTON_STEPS 32

float *mrw_dae_draft_key(mrw_context *context, mrw_dae_draft *draft, double time) {
    const size_t width = draft->width;
    const double earliest =
        draft->times.count > 0 ? draft->times.items[draft->times.count - 1] : -FLT_MAX;
    if (!mrw_work(context, 16 * (uint64_t)width) ||
        !MRW_APPEND(context, &draft->times, (float)MRW_MIN(MRW_MAX(time, earliest), FLT_MAX)) ||
        !MRW_RESERVE(context, &draft->values, width) ||
        (draft->has_handles && !MRW_RESERVE(context, &draft->handles, width)))
        return NULL;
    const mrw_dae_handles flat = {{1.0F / 3, 0}, {1.0F / 3, 0}};
    for (size_t i = 0; draft->has_handles && i < width; i++)
        draft->handles.items[draft->handles.count++] = flat;
    draft->values.count += width;
    return draft->values.items + draft->values.count - width;
}

bool mrw_dae_finish_draft(mrw_context *context, mrw_dae_draft *draft, mrw_dae_curve *curve) {
    curve->key_count = draft->times.count;
    curve->times = (const float *)mrw_adopt(context, MARROW_LIFETIME_LOAD, draft->times.items,
                                            draft->times.count, sizeof(float));
    curve->values = (const float *)mrw_adopt(context, MARROW_LIFETIME_LOAD, draft->values.items,
                                             draft->values.count, sizeof(float));
    if (draft->has_handles)
        curve->handles =
            (const mrw_dae_handles *)mrw_adopt(context, MARROW_LIFETIME_LOAD, draft->handles.items,
                                               draft->handles.count, sizeof(mrw_dae_handles));
    return mrw_ok(context);
}

static bool mrw_dae_is_before(const mrw_dae_curve *curve, size_t key, double time,
                              bool counts_equal) {
    return key < curve->key_count &&
           (counts_equal ? curve->times[key] <= time : curve->times[key] < time);
}

size_t mrw_dae_keys_before(const mrw_dae_curve *curve, double time, bool counts_equal) {
    size_t first = 0;
    for (size_t last = curve->key_count; first < last;) {
        const size_t middle = first + (last - first) / 2;
        if (mrw_dae_is_before(curve, middle, time, counts_equal))
            first = middle + 1;
        else
            last = middle;
    }
    return first;
}

bool mrw_dae_is_constant(const mrw_dae_curve *curve) {
    for (size_t i = 0; i + curve->width < curve->key_count * curve->width; i++) {
        MRW_CHECK(curve->values[i] == curve->values[i + curve->width]);
        MRW_CHECK(!curve->handles || (curve->handles[i].start.value_offset == 0 &&
                                      curve->handles[i].end.value_offset == 0));
    }
    return true;
}

void mrw_dae_move_playhead(const mrw_dae_curve *curve, double time, bool is_arriving,
                           mrw_dae_playhead *playhead) {
    const bool counts_equal = !is_arriving;
    size_t next = playhead->next_key;
    next += mrw_dae_is_before(curve, next, time, counts_equal);
    const bool is_found = !mrw_dae_is_before(curve, next, time, counts_equal) &&
                          (next == 0 || mrw_dae_is_before(curve, next - 1, time, counts_equal));
    playhead->time = time;
    playhead->next_key = is_found ? next : mrw_dae_keys_before(curve, time, counts_equal);
}

static double mrw_dae_bezier(double p0, double p1, double p2, double p3, double s) {
    const double r = 1 - s;
    return r * r * (r * p0 + 3 * s * p1) + s * s * (3 * r * p2 + s * p3);
}

// The parameter at which a segment has gone this share of its time, by Newton's method inside a
// shrinking bracket. Time never runs backwards, since no handle passes the other key.
static double mrw_dae_bezier_parameter(const mrw_dae_handles *handles, double share) {
    const double p1 = handles->start.time_offset;
    const double p2 = 1 - (double)handles->end.time_offset;
    double low = 0;
    double high = 1;
    double s = share;
    for (int step = 0; step < MRW_DAE_MAX_NEWTON_STEPS; step++) {
        const double error = mrw_dae_bezier(0, p1, p2, 1, s) - share;
        if (fabs(error) < MRW_DAE_TIME_PRECISION)
            break;
        *(error < 0 ? &low : &high) = s;
        const double r = 1 - s;
        const double slope = 3 * (r * r * p1 + 2 * r * s * (p2 - p1) + s * s * (1 - p2));
        const double next = slope > 0 ? s - error / slope : low;
        s = next > low && next < high ? next : (low + high) / 2;
    }
    return s;
}

void mrw_dae_evaluate(const mrw_dae_curve *curve, const mrw_dae_playhead *playhead, bool is_matrix,
                      size_t first, size_t count, double *values) {
    const double time = playhead->time;
    const size_t next = playhead->next_key;
    const bool is_at_next = next == 0 || (next < curve->key_count && curve->times[next] == time);
    const size_t key = is_at_next ? next : next - 1;
    const float *from = curve->values + key * curve->width + first;
    if (is_at_next || next == curve->key_count || curve->times[key] == time) {
        for (size_t i = 0; i < count; i++)
            values[i] = from[i];
        return;
    }
    const float *to = from + curve->width;
    const double share =
        (time - curve->times[key]) / ((double)curve->times[next] - curve->times[key]);
    if (is_matrix && !curve->handles) {
        mrw_dae_blend_matrices(from, to, (float)share, values);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const mrw_dae_handles *handles =
            curve->handles ? &curve->handles[key * curve->width + first + i] : NULL;
        const double change = (double)to[i] - from[i];
        values[i] = from[i] + (handles ? mrw_dae_bezier(0, handles->start.value_offset,
                                                        change + handles->end.value_offset, change,
                                                        mrw_dae_bezier_parameter(handles, share))
                                       : change * share);
    }
}

// Appends the keys once more, `cycle` periods from where they are.
static bool mrw_dae_draft_cycle(mrw_context *context, const mrw_dae_curve *curve,
                                mrw_dae_behavior behavior, int64_t cycle, mrw_dae_draft *draft) {
    const size_t width = curve->width;
    const size_t last = curve->key_count - 1;
    const double period = (double)curve->times[last] - curve->times[0];
    const bool is_backwards = behavior == MRW_DAE_OSCILLATE && cycle % 2 != 0;
    const float offsets = behavior == MRW_DAE_CYCLE_RELATIVE ? (float)cycle : 0;
    for (size_t i = 0; i <= last; i++) {
        const size_t key = is_backwards ? last - i : i;
        const double elapsed =
            fabs((double)curve->times[key] - curve->times[is_backwards ? last : 0]);
        float *values = mrw_dae_draft_key(
            context, draft, curve->times[0] + period * ((double)cycle + elapsed / period));
        MRW_CHECK(values);
        for (size_t k = 0; k < width; k++) {
            values[k] = curve->values[key * width + k] +
                        offsets * (curve->values[last * width + k] - curve->values[k]);
            if (!curve->handles || i == 0)
                continue;
            const mrw_dae_handles *own =
                &curve->handles[(is_backwards ? key : key - 1) * width + k];
            const mrw_dae_handles reversed = {own->end, own->start};
            mrw_dae_draft_handles(draft)[k] = is_backwards ? reversed : *own;
        }
    }
    return true;
}

// The slope with which a component leaves the first key, or reaches the last.
static double mrw_dae_end_slope(const mrw_dae_curve *curve, bool is_last, size_t component) {
    const size_t key = is_last ? curve->key_count - 2 : 0;
    const size_t at = key * curve->width + component;
    const double duration = (double)curve->times[key + 1] - curve->times[key];
    if (duration == 0)
        return 0;
    const mrw_dae_handles *handles = curve->handles ? &curve->handles[at] : NULL;
    if (!handles)
        return ((double)curve->values[at + curve->width] - curve->values[at]) / duration;
    const mrw_dae_handle handle = is_last ? handles->end : handles->start;
    return handle.time_offset > 0 ? (is_last ? -handle.value_offset : handle.value_offset) /
                                        (handle.time_offset * duration)
                                  : 0;
}

// Appends a straight segment between the first or last key and another time.
static bool mrw_dae_draft_slope(mrw_context *context, const mrw_dae_curve *curve, bool is_last,
                                float time, mrw_dae_draft *draft) {
    const size_t key = is_last ? curve->key_count - 1 : 0;
    const double times[2] = {is_last ? curve->times[key] : time,
                             is_last ? time : curve->times[key]};
    for (size_t i = 0; i < 2; i++) {
        float *values = mrw_dae_draft_key(context, draft, times[i]);
        MRW_CHECK(values);
        for (size_t k = 0; k < curve->width; k++) {
            const double slope = mrw_dae_end_slope(curve, is_last, k);
            values[k] = (float)(curve->values[key * curve->width + k] +
                                slope * (times[i] - curve->times[key]));
            if (curve->handles && i == 1) {
                mrw_dae_handles *handles = &mrw_dae_draft_handles(draft)[k];
                handles->start.value_offset = (float)(slope * (times[1] - times[0]) / 3);
                handles->end.value_offset = -handles->start.value_offset;
            }
        }
    }
    return true;
}

// Appends what the curve does between its first or last key and `time`, which lies outside them.
static bool mrw_dae_draft_outside(mrw_context *context, const mrw_dae_curve *curve, bool is_last,
                                  float time, mrw_dae_draft *draft) {
    const mrw_dae_behavior behavior = is_last ? curve->after : curve->before;
    if (behavior == MRW_DAE_GO_STRAIGHT)
        return mrw_dae_draft_slope(context, curve, is_last, time, draft);
    const double distance = fabs((double)time - (is_last ? curve->last_time : curve->first_time));
    const double needed = ceil(distance / ((double)curve->last_time - curve->first_time));
    const int64_t cycles = (int64_t)MRW_MIN(needed, INT32_MAX);
    MRW_CHECK(mrw_spend(context, MRW_LIMIT_KEYS, (uint64_t)cycles * curve->key_count));
    for (int64_t i = 0; i < cycles; i++)
        MRW_CHECK(
            mrw_dae_draft_cycle(context, curve, behavior, is_last ? i + 1 : i - cycles, draft));
    return true;
}

bool mrw_dae_extend_curve(mrw_context *context, mrw_dae_curve *curve, float start, float end) {
    const bool extends_before = curve->before != MRW_DAE_HOLD && start < curve->first_time;
    const bool extends_after = curve->after != MRW_DAE_HOLD && end > curve->last_time;
    if (curve->first_time == curve->last_time || (!extends_before && !extends_after))
        return true;
    mrw_dae_draft draft = MRW_ZERO;
    draft.width = curve->width;
    draft.has_handles = curve->handles != NULL;
    MRW_CHECK(!extends_before || mrw_dae_draft_outside(context, curve, false, start, &draft));
    MRW_CHECK(mrw_dae_draft_cycle(context, curve, MRW_DAE_CYCLE, 0, &draft));
    MRW_CHECK(!extends_after || mrw_dae_draft_outside(context, curve, true, end, &draft));
    return mrw_dae_finish_draft(context, &draft, curve);
}
