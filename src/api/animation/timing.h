#ifndef MARROW_API_TIMING_H
#define MARROW_API_TIMING_H

// ---- Phase and events ---------------------------------------------------------------------------

#include "pose.h"

// A phase counts laps of a clip: 0 is its start, and 1 its end. Clips of different lengths that are
// sampled at one phase stay in step. Neither call wraps. A NULL clip gives 0, and so does the phase
// in one without a duration.
MARROW_API double marrow_phase_to_time(const marrow_clip *clip, double phase);
MARROW_API double marrow_time_to_phase(const marrow_clip *clip, double time);

// Lists the events that playback passes between two times, as places in `times`, in the order in
// which they are passed, and sets `count`. With NULL `passed` it only counts;
// MARROW_ERROR_TOO_SMALL sets `count` too. `times` lie within the clip, and never fall.
//
// An event at the earlier time counts and one at the later does not, so that frames which join up
// report it once. One at the clip's very end counts on arrival there. When looped, an event is
// listed for each lap, so let the times run on past the clip's end. `to` may be the earlier.
MARROW_API marrow_status marrow_list_events(const marrow_clip *clip, const float *times,
                                            size_t time_count, double from, double to,
                                            marrow_playback playback, size_t *passed,
                                            size_t capacity, size_t *count);

#endif // MARROW_API_TIMING_H
