// Phases, and the events that playback passes.
#include "rigs.h"

#include <math.h>

// It plays from 5 to 7 seconds, with events at both ends and two between.
static const marrow_clip late = {.start = 5, .duration = 2};
static const float events[] = {5, 5.5F, 6, 7};
#define EVENT_COUNT (sizeof events / sizeof *events)

// The events' numbers as text.
static const char *passed(double from, double to, marrow_playback playback) {
    static char text[32];
    size_t list[sizeof text - 1], count = 0;
    assert_ok(marrow_list_events(&late, events, EVENT_COUNT, from, to, playback, list,
                                 sizeof text - 1, &count));
    for (size_t i = 0; i < count; i++)
        text[i] = (char)('0' + list[i]);
    text[count] = '\0';
    return text;
}

TEST(a_phase_counts_laps_from_the_start) {
    assert_near(marrow_phase_to_time(&late, 1.25), 7.5, 0);
    assert_near(marrow_time_to_phase(&late, 4), -0.5, 0);
    assert_near(marrow_time_to_phase(&(marrow_clip){.start = 5}, 9), 0, 0);
    assert_near(marrow_phase_to_time(NULL, 1) + marrow_time_to_phase(NULL, 1), 0, 0);
}

TEST(events_come_in_the_order_of_playback) {
    assert_string_equal(passed(5, 6, MARROW_PLAY_LOOPED), "01");
    assert_string_equal(passed(6, 6, MARROW_PLAY_LOOPED), "");
    assert_string_equal(passed(6.5, 7.6, MARROW_PLAY_LOOPED), "301");
    assert_string_equal(passed(7.6, 6.5, MARROW_PLAY_LOOPED), "103");
    assert_string_equal(passed(1.7, 5.7, MARROW_PLAY_LOOPED), "23012301");
    assert_string_equal(passed(1e9 + 0.9, 1e9 + 1.1, MARROW_PLAY_LOOPED), "30");
}

TEST(a_clamped_clip_passes_each_event_once) {
    assert_string_equal(passed(0, 5, MARROW_PLAY_CLAMPED), "");
    assert_string_equal(passed(0, 7, MARROW_PLAY_CLAMPED), "0123");
    assert_string_equal(passed(7, 99, MARROW_PLAY_CLAMPED), "");
    assert_string_equal(passed(INFINITY, NAN, MARROW_PLAY_CLAMPED), "3210");
}

TEST(frames_that_join_up_neither_miss_nor_repeat_an_event) {
    uint64_t seed = 1;
    for (size_t round = 0; round < 200; round++) {
        marrow_clip clip = {.start = round % 2 ? random_between(&seed, 0, 9) : 0};
        clip.duration = random_between(&seed, 0.1F, 3);
        const float times[] = {clip.start, clip.start + clip.duration / 2,
                               clip.start + clip.duration};
        const double frames_a_lap = 1 + random_next(&seed) % 12; // so that frames fall on events
        size_t total = 0;
        for (size_t frame = 0; frame < 20 * (size_t)frames_a_lap; frame++) {
            size_t list[8], count = 0;
            assert_ok(marrow_list_events(
                &clip, times, 3, marrow_phase_to_time(&clip, (double)frame / frames_a_lap),
                marrow_phase_to_time(&clip, (double)(frame + 1) / frames_a_lap), MARROW_PLAY_LOOPED,
                list, 8, &count));
            for (size_t i = 0; i < count; i++)
                assert_int_equal(list[i], total++ % 3);
        }
        assert_in_range(total, 59, 60); // rounding may leave the last frame just short of the end
    }
}

TEST(a_short_buffer_and_wrong_times_are_refused) {
    size_t list[2] = {9, 9}, count = 0;
    assert_int_equal(
        marrow_list_events(&late, events, 4, 5, 9, MARROW_PLAY_LOOPED, list, 2, &count),
        MARROW_ERROR_TOO_SMALL);
    assert_true(count == 8 && list[0] == 9);
    assert_ok(marrow_list_events(&late, events, 4, 5, 1e30, MARROW_PLAY_LOOPED, NULL, 0, &count));
    assert_true(count == SIZE_MAX);
    assert_ok(marrow_list_events(&late, NULL, 0, 5, 9, MARROW_PLAY_LOOPED, list, 2, &count));
    assert_int_equal(count, 0);
    assert_int_equal(
        marrow_list_events(&late, FLOATS(6, 5), 2, 5, 6, MARROW_PLAY_LOOPED, list, 2, &count),
        MARROW_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phase_counts_laps_from_the_start),
        cmocka_unit_test(events_come_in_the_order_of_playback),
        cmocka_unit_test(a_clamped_clip_passes_each_event_once),
        cmocka_unit_test(frames_that_join_up_neither_miss_nor_repeat_an_event),
        cmocka_unit_test(a_short_buffer_and_wrong_times_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
