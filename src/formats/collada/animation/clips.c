// Clips may share animations, so each selects its tracks in turn.
#include "formats/collada/animation/clips.h"

#include "formats/collada/animation/bake.h"
#include "formats/collada/animation/tracks.h"
#include "formats/collada/scene/extras.h"

// Adds a track to the current selection, once.
static bool mrw_dae_select_track(mrw_dae_reader *reader, marrow_index index) {
    mrw_dae_animation *animation = reader->animation;
    mrw_dae_track *track = &animation->tracks.items[index];
    mrw_dae_group *group = &animation->groups.items[track->group];
    MRW_CHECK(mrw_work(reader->context, 16));
    animation->has_keyless_track = animation->has_keyless_track || track->count == 0;
    if (track->count == 0 || track->selection == animation->selection)
        return true;
    track->selection = animation->selection;
    track->next = MARROW_NONE;
    if (group->selection == animation->selection) {
        animation->tracks.items[group->last].next = index;
        group->last = index;
        return true;
    }
    group->selection = animation->selection;
    group->first = group->last = index;
    return MRW_APPEND(reader->context, &animation->selected_groups, (uint32_t)track->group);
}

// Selects the tracks in an <animation>, nested ones included. Tracks are in document order, so a
// binary search finds the first.
static bool mrw_dae_select_animation(mrw_dae_reader *reader, const mrw_dae_element *element) {
    mrw_dae_animation *animation = reader->animation;
    mrw_dae_track *tracks = animation->tracks.items;
    size_t first = 0;
    for (size_t last = animation->tracks.count; first < last;) {
        const size_t middle = first + (last - first) / 2;
        if (tracks[middle].channel < element)
            first = middle + 1;
        else
            last = middle;
    }
    for (size_t i = first;
         i < animation->tracks.count && tracks[i].channel < element + element->size; i++) {
        tracks[i].is_in_clip = true;
        MRW_CHECK(mrw_dae_select_track(reader, (marrow_index)i));
    }
    return true;
}

// Selects the tracks of a clip, or with NULL those that no clip has.
static bool mrw_dae_select_clip(mrw_dae_reader *reader, const mrw_dae_element *clip,
                                bool should_warn) {
    mrw_dae_animation *animation = reader->animation;
    animation->selection++;
    animation->selected_groups.count = 0;
    animation->has_keyless_track = false;
    for (marrow_index i = 0; !clip && i < animation->tracks.count; i++)
        MRW_CHECK(animation->tracks.items[i].is_in_clip || mrw_dae_select_track(reader, i));
    MRW_DAE_EACH_NAMED (instance, clip, MRW_DAE_INSTANCE_ANIMATION) {
        const mrw_dae_element *element =
            should_warn ? mrw_dae_follow(reader->tree, instance, MRW_DAE_URL, MRW_DAE_ANIMATION)
                        : mrw_dae_find(reader->tree, instance,
                                       mrw_dae_attribute(instance, MRW_DAE_URL), MRW_DAE_ANIMATION);
        MRW_CHECK(!element || mrw_dae_select_animation(reader, element));
    }
    return mrw_ok(reader->context);
}

// From the first key of the selection to its last; 0 to 0 if it is empty.
static mrw_dae_window mrw_dae_selected_time(const mrw_dae_animation *animation) {
    const bool is_empty = animation->selected_groups.count == 0;
    mrw_dae_window window = {NULL, is_empty ? 0 : FLT_MAX, is_empty ? 0 : -FLT_MAX, 0};
    for (size_t i = 0; i < animation->selected_groups.count; i++) {
        const mrw_dae_group *group = &animation->groups.items[animation->selected_groups.items[i]];
        for (marrow_index k = group->first; k != MARROW_NONE; k = animation->tracks.items[k].next) {
            const mrw_dae_curve *curve = &animation->curves.items[animation->tracks.items[k].curve];
            window.start = MRW_MIN(window.start, curve->first_time);
            window.end = MRW_MAX(window.end, curve->last_time);
        }
    }
    return window;
}

static bool mrw_dae_add_window(mrw_dae_reader *reader, const mrw_dae_element *clip) {
    MRW_CHECK(mrw_dae_select_clip(reader, clip, true));
    if (reader->animation->selected_groups.count == 0 && reader->animation->has_keyless_track)
        return true;
    const float last_key = mrw_dae_selected_time(reader->animation).end;
    mrw_dae_window window = {clip, 0, 0, 0};
    MRW_CHECK(mrw_dae_read_float(reader->tree, clip, MRW_DAE_START, &window.start));
    window.shift = window.start;
    window.end = MRW_MAX(window.start, last_key);
    float end = window.end;
    MRW_CHECK(mrw_dae_read_float(reader->tree, clip, MRW_DAE_END, &end));
    if (end >= window.start)
        window.end = end;
    else
        MRW_CHECK(mrw_warn(mrw_dae_at(reader->tree, clip), MARROW_WARNING_INVALID,
                           "clip \"%s\" ends before it starts, and runs to its last key instead",
                           mrw_dae_label(clip)));
    return MRW_APPEND(reader->context, &reader->animation->windows, window);
}

static bool mrw_dae_list_windows(mrw_dae_reader *reader) {
    mrw_dae_animation *animation = reader->animation;
    MRW_DAE_EACH_NAMED (library, mrw_dae_root(reader->tree, 0), MRW_DAE_LIBRARY_ANIMATION_CLIPS) {
        MRW_DAE_EACH_NAMED (clip, library, MRW_DAE_ANIMATION_CLIP)
            MRW_CHECK(mrw_dae_add_window(reader, clip));
    }
    MRW_CHECK(mrw_dae_select_clip(reader, NULL, false));
    return animation->selected_groups.count == 0 ||
           MRW_APPEND(reader->context, &animation->windows, mrw_dae_selected_time(animation));
}

// Continues the curves that do not simply hold, over the time of all clips.
static bool mrw_dae_extend_curves(mrw_dae_reader *reader) {
    mrw_dae_animation *animation = reader->animation;
    float start = FLT_MAX;
    float end = -FLT_MAX;
    for (size_t i = 0; i < animation->windows.count; i++) {
        start = MRW_MIN(start, animation->windows.items[i].start);
        end = MRW_MAX(end, animation->windows.items[i].end);
    }
    for (size_t i = 0; i < animation->curves.count; i++)
        MRW_CHECK(mrw_dae_extend_curve(reader->context, &animation->curves.items[i], start, end));
    return true;
}

// Selects the window's tracks, and visits each of their groups.
static bool mrw_dae_visit_groups(mrw_dae_reader *reader, const mrw_dae_window *window,
                                 bool (*visit)(mrw_dae_reader *, const mrw_dae_group *,
                                               const mrw_dae_window *)) {
    const mrw_dae_animation *animation = reader->animation;
    MRW_CHECK(mrw_dae_select_clip(reader, window->clip, false));
    for (size_t i = 0; i < animation->selected_groups.count; i++)
        MRW_CHECK(
            visit(reader, &animation->groups.items[animation->selected_groups.items[i]], window));
    return true;
}

bool mrw_dae_prepare_clips(mrw_dae_reader *reader) {
    mrw_dae_animation *animation =
        MRW_PUSH_ZEROED(reader->context, MARROW_LIFETIME_LOAD, mrw_dae_animation, 1);
    reader->animation = animation;
    MRW_CHECK(animation && mrw_dae_read_tracks(reader));
    MRW_CHECK(mrw_dae_list_windows(reader) && mrw_dae_extend_curves(reader));
    for (size_t i = 0; i < animation->windows.count; i++)
        MRW_CHECK(
            mrw_dae_visit_groups(reader, &animation->windows.items[i], mrw_dae_mark_animated));
    return true;
}

bool mrw_dae_add_clips(mrw_dae_reader *reader) {
    mrw_dae_animation *animation = reader->animation;
    for (size_t i = 0; i < animation->windows.count; i++) {
        const mrw_dae_window *window = &animation->windows.items[i];
        animation->channels.count = 0;
        MRW_CHECK(mrw_dae_visit_groups(reader, window, mrw_dae_bake_group));
        marrow_clip clip = MRW_ZERO;
        clip.name = mrw_dae_label(window->clip);
        clip.start = window->start - window->shift;
        clip.duration = window->end - window->start;
        clip.channels = animation->channels.items;
        clip.channel_count = animation->channels.count;
        MRW_CHECK(mrw_dae_read_properties(reader, window->clip, &clip.extras));
        mrw_dae_at(reader->tree, window->clip ? window->clip : mrw_dae_root(reader->tree, 0));
        MRW_CHECK(marrow_add_clip(reader->builder, &clip) != MARROW_NONE);
    }
    MRW_RELEASE(reader->context, &animation->fit.keys);
    MRW_RELEASE(reader->context, &animation->channels);
    return true;
}
