// Following groups of tracks with straight lines: which frames there are, and which keys stay.
#include "anim/compress/compressor.h"
#include "anim/pose/sample.h"
#include "base/diagnostics.h"
#include "base/sort.h"

// Sampling has about this much rounding error, relative to a value. No frames can remove it.
#define MRW_SAMPLING_NOISE (8 * FLT_EPSILON)

// Frames times groups: far above an hour of motion capture, and about a minute's work.
#define MRW_MOST_GROUP_FRAMES (UINT64_C(1) << 25)

// A straight line between two keys.
typedef struct mrw_key_line {
    mrw_f4 from[4], to[4];
    float from_time, to_time;
} mrw_key_line;

static float mrw_sample_time(const float interval[2], size_t sample) {
    const double seconds = (double)interval[1] - interval[0];
    return sample == MRW_SAMPLES_PER_FRAME
               ? interval[1]
               : (float)(interval[0] + seconds * (double)sample / MRW_SAMPLES_PER_FRAME);
}

// Fills the samples of an interval from `first` on. Each rotation is on the side of the one before
// it, so unless `first` is 0 the one before must be filled already.
static void mrw_sample_interval(const mrw_track_group *group, const float interval[2], size_t first,
                                mrw_group_value *samples) {
    for (size_t i = first; i <= MRW_SAMPLES_PER_FRAME; i++) {
        for (size_t lane = 0; lane < 4; lane++) {
            mrw_track *track = group->tracks[lane];
            float value[4] = {0, 0, 0, 0}, dot = 0;
            mrw_sample_keys(&track->channel, mrw_sample_time(interval, i), &track->key_hint, value);
            for (size_t c = 0; c < 4 && i > 0 && group->property == MARROW_PROPERTY_ROTATION; c++)
                dot += value[c] * samples[i - 1].lanes[c][lane];
            for (size_t c = 0; c < 4; c++)
                samples[i].lanes[c][lane] = dot < 0 ? -value[c] : value[c];
        }
    }
}

MRW_KERNEL void mrw_load_group_value(const mrw_group_value *value, mrw_f4 components[4]) {
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++)
        components[i] = mrw_f4_load(value->lanes[i]);
}

// The line's value at a time, less the source's.
static void mrw_line_error(const mrw_track_group *group, const mrw_key_line *line, float time,
                           const mrw_group_value *source, mrw_f4 error[4]) {
    const float fraction = (time - line->from_time) / (line->to_time - line->from_time);
    mrw_lerp_keys(line->from, line->to, mrw_f4_splat(fraction), 4, error);
    mrw_f4 wanted[4];
    mrw_load_group_value(source, wanted);
    if (group->property == MARROW_PROPERTY_ROTATION) {
        mrw_normalize4(mrw_f4_dot4(error, error), error);
        mrw_normalize4(mrw_f4_dot4(wanted, wanted), wanted);
    }
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++)
        error[i] = mrw_f4_sub(error[i], wanted[i]);
}

// Whether a line stays within `tolerance` of the source over all of one interval. Both are smooth
// there, so between two samples the error exceeds the larger of theirs by at most an eighth of its
// second difference. For a cubic, that is at most twice the largest second difference seen.
static bool mrw_line_fits_interval(const mrw_track_group *group, const mrw_key_line *line,
                                   const float interval[2], const mrw_group_value *samples,
                                   mrw_f4 tolerance) {
    mrw_f4 errors[MRW_SAMPLES_PER_FRAME + 1][4];
    mrw_f4 worst = mrw_f4_splat(0), bend = worst;
    for (size_t i = 0; i <= MRW_SAMPLES_PER_FRAME; i++) {
        mrw_line_error(group, line, mrw_sample_time(interval, i), &samples[i], errors[i]);
        worst = mrw_f4_max(mrw_f4_dot4(errors[i], errors[i]), worst);
        if (i < 2)
            continue;
        mrw_f4 second[4];
        for (size_t c = 0; c < 4; c++)
            second[c] = mrw_f4_sub(mrw_f4_add(errors[i][c], errors[i - 2][c]),
                                   mrw_f4_add(errors[i - 1][c], errors[i - 1][c]));
        bend = mrw_f4_max(mrw_f4_dot4(second, second), bend);
    }
    const mrw_f4 bound = mrw_f4_mul_add(mrw_f4_sqrt(bend), mrw_f4_splat(0.25F), mrw_f4_sqrt(worst));
    return mrw_f4_less_bits(tolerance, bound) == 0;
}

// `share` of each track's tolerance, but at least `noise` times its magnitude.
static mrw_f4 mrw_group_tolerance(const mrw_track_group *group, float share, float noise) {
    float lanes[4];
    for (size_t i = 0; i < 4; i++)
        lanes[i] = MRW_MAX(share * group->tracks[i]->tolerance, noise * group->tracks[i]->largest);
    return mrw_f4_load(lanes);
}

static bool mrw_interval_is_straight(const mrw_compressor *compressor, const float interval[2]) {
    for (size_t i = 0; i < compressor->groups.count; i++) {
        const mrw_track_group *group = &compressor->groups.items[i];
        mrw_group_value samples[MRW_SAMPLES_PER_FRAME + 1];
        mrw_sample_interval(group, interval, 0, samples);
        mrw_key_line line;
        mrw_load_group_value(&samples[0], line.from);
        mrw_load_group_value(&samples[MRW_SAMPLES_PER_FRAME], line.to);
        line.from_time = interval[0];
        line.to_time = interval[1];
        MRW_CHECK(mrw_line_fits_interval(group, &line, interval, samples,
                                         mrw_group_tolerance(group, 0.5F, MRW_SAMPLING_NOISE)));
    }
    return true;
}

// Every key's time is a frame. A jump has a second frame at the float just before it, and as times
// are floats, nothing is ever sampled between the two. Intervals that curve are then halved.
bool mrw_choose_frame_times(mrw_compressor *compressor) {
    mrw_clip_maker *maker = &compressor->maker;
    mrw_context *context = &maker->context;
    mrw_floats *frames = &compressor->frames;
    mrw_floats times = MRW_ZERO, pending = MRW_ZERO;
    if (compressor->groups.count == 0)
        return true;
    for (size_t i = 0; i < 4 * compressor->groups.count; i++)
        MRW_CHECK(mrw_collect_times(maker, &compressor->groups.items[i / 4].tracks[i % 4]->channel,
                                    &times));
    MRW_CHECK(MRW_APPEND(context, &times, compressor->end) &&
              mrw_sort_by_float(context, times.items, times.count, sizeof(float)) &&
              MRW_APPEND(context, frames, maker->clip->start));
    for (size_t i = 0; i < times.count; i++) {
        if (times.items[i] > frames->items[frames->count - 1])
            MRW_CHECK(MRW_APPEND(context, &pending, times.items[i]));
        while (pending.count > 0) {
            const float interval[2] = {frames->items[frames->count - 1],
                                       pending.items[pending.count - 1]};
            const float middle = mrw_sample_time(interval, MRW_SAMPLES_PER_FRAME / 2);
            if (middle > interval[0] && middle < interval[1] &&
                !mrw_interval_is_straight(compressor, interval)) {
                MRW_CHECK(MRW_APPEND(context, &pending, middle));
                continue;
            }
            MRW_CHECK(MRW_APPEND(context, frames, interval[1]));
            pending.count--;
            if ((uint64_t)frames->count * MRW_MAX(compressor->groups.count, 8) >
                MRW_MOST_GROUP_FRAMES)
                return MRW_FAIL(context, MARROW_ERROR_LIMIT,
                                "the clip needs over %lu frames: split it, or raise the tolerance",
                                (unsigned long)frames->count);
        }
    }
    MRW_RELEASE(context, &times);
    return true;
}

void mrw_sample_group(const mrw_floats *frames, const mrw_track_group *group,
                      mrw_group_value *samples) {
    for (size_t frame = 0; frame + 1 < frames->count; frame++)
        mrw_sample_interval(group, &frames->items[frame], frame > 0,
                            &samples[MRW_SAMPLES_PER_FRAME * frame]);
}

// `frames` and `samples` begin at the line's start, and it spans `count` intervals.
static bool mrw_line_fits(const mrw_track_group *group, const mrw_key_line *line,
                          const float *frames, const mrw_group_value *samples, size_t count,
                          mrw_f4 tolerance) {
    // Most lines that are tried fail, which one look at the middle usually shows.
    mrw_f4 error[4];
    mrw_line_error(group, line, frames[count / 2], &samples[count / 2 * MRW_SAMPLES_PER_FRAME],
                   error);
    MRW_CHECK(!mrw_f4_less_bits(mrw_f4_mul(tolerance, tolerance), mrw_f4_dot4(error, error)));
    for (size_t i = 0; i < count; i++)
        MRW_CHECK(mrw_line_fits_interval(group, line, &frames[i],
                                         &samples[MRW_SAMPLES_PER_FRAME * i], tolerance));
    return true;
}

// From each key, takes the longest line in its block that fits. Floats are the finest there is, so
// from one frame to the next they are always taken.
size_t mrw_choose_keys(const mrw_floats *frames, const mrw_track_group *group,
                       const mrw_group_value *samples, mrw_group_fit *fit) {
    const mrw_f4 tolerance = mrw_group_tolerance(group, 1, 0);
    const size_t last = frames->count - 1;
    size_t count = 1;
    memset(fit->masks, 0, mrw_block_count(frames->count) * sizeof *fit->masks);
    for (size_t from = 0; from < last; count++) {
        const size_t block = from / MRW_BLOCK_FRAMES;
        mrw_key_line line;
        mrw_load_group_value(&fit->numbers[from], line.from);
        mrw_dequantize(fit->record, group->width, line.from);
        line.from_time = frames->items[from];
        size_t to = MRW_MIN((block + 1) * MRW_BLOCK_FRAMES, last);
        for (; to > from; to--) {
            mrw_load_group_value(&fit->numbers[to], line.to);
            mrw_dequantize(fit->record, group->width, line.to);
            line.to_time = frames->items[to];
            if (mrw_line_fits(group, &line, &frames->items[from],
                              &samples[MRW_SAMPLES_PER_FRAME * from], to - from, tolerance))
                break;
        }
        if (to == from && fit->record[MRW_GROUP_AT_BITS] != MRW_FLOAT_BITS)
            return 0;
        fit->masks[block] |= UINT64_C(1) << from % MRW_BLOCK_FRAMES;
        from = MRW_MAX(to, from + 1);
    }
    return count;
}
