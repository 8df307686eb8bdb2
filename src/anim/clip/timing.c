// A clip's phase, its laps, and the events that playback passes.
#include "anim/clip/timing.h"

#include "base/maths.h"

double marrow_phase_to_time(const marrow_clip *clip, double phase) {
    return clip ? clip->start + phase * clip->duration : 0;
}

double marrow_time_to_phase(const marrow_clip *clip, double time) {
    return clip && clip->duration > 0 ? (time - clip->start) / clip->duration : 0;
}

double mrw_count_laps(const marrow_clip *clip, double time, float within) {
    const bool has_laps = clip->duration > 0 && fabs(time) <= FLT_MAX;
    return has_laps ? round((time - within) / clip->duration) : 0;
}

// How far playback has come through the events. It never falls as the time rises, which is why
// frames that join up can neither miss an event nor repeat one.
typedef struct mrw_event_cursor {
    double laps;
    size_t next; // the first event of this lap that has not been passed
} mrw_event_cursor;

static mrw_event_cursor mrw_find_next_event(const marrow_clip *clip, const float *times,
                                            size_t time_count, double time,
                                            marrow_playback playback) {
    const float within = marrow_wrap_time(clip, time, playback);
    mrw_event_cursor cursor = {0, 0};
    if (playback == MARROW_PLAY_LOOPED)
        cursor.laps = mrw_count_laps(clip, time, within);
    else if (time > clip->start && time >= marrow_phase_to_time(clip, 1))
        cursor.next = time_count;
    while (cursor.next < time_count && times[cursor.next] < within)
        cursor.next++;
    return cursor;
}

marrow_status marrow_list_events(const marrow_clip *clip, const float *times, size_t time_count,
                                 double from, double to, marrow_playback playback, size_t *passed,
                                 size_t capacity, size_t *count) {
    if (!clip || !count || (!times && time_count > 0))
        return MARROW_ERROR_ARGUMENT;
    for (size_t i = 0; i < time_count; i++) {
        if (!mrw_is_finite(times[i]) || (i > 0 && times[i] < times[i - 1]))
            return MARROW_ERROR_ARGUMENT;
    }
    const mrw_event_cursor first = mrw_find_next_event(clip, times, time_count, from, playback);
    const mrw_event_cursor last = mrw_find_next_event(clip, times, time_count, to, playback);
    const double steps =
        (last.laps - first.laps) * (double)time_count + (double)last.next - (double)first.next;
    *count = fabs(steps) < (double)SIZE_MAX ? (size_t)fabs(steps) : SIZE_MAX;
    if (!passed || time_count == 0)
        return MARROW_OK;
    if (*count > capacity)
        return MARROW_ERROR_TOO_SMALL;
    for (size_t i = 0; i < *count; i++) {
        const size_t offset = i % time_count;
        passed[i] = (first.next + (steps > 0 ? offset : time_count - 1 - offset)) % time_count;
    }
    return MARROW_OK;
}
