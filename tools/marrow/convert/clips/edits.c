// --keep, --rename, --cut and --trim. They name clips as those are before any edit.
#include "edits.h"

#include "choose_clip.h"
#include "keys.h"

#include <math.h>
#include <string.h>

// Exporters often put the first key on frame 1. A later start than a frame at 20 a second is told.
#define LATE_SECONDS 0.05F

// How far a cut may reach past its clip unremarked, since times are typed with few digits.
#define CUT_SLACK_SECONDS 0.002F

// Files round their key times. An end of a cut that is this near a key is meant to be on it.
#define SNAP_SECONDS 1e-4F

typedef struct editor {
    converter *job;
    const clip_edits *edits;
    const char *path;
    bool is_one_of_many; // the flags are for a whole folder, and need not fit this model
    bool has_failed;
    clip_plan *plan;
    size_t first_new_name; // in plan->names: those from here on come from flags
    const marrow_clip *sources;
    size_t count;
    struct choice {
        bool is_kept, is_cut;
        const char *name; // from --rename, or NULL
    } * choices;          // for each source
    bytes cuts;           // planned_clip
} editor;

// A clip's name may have colons, so the times are read from the end.
bool parse_cut(const char *text, clip_cut *cut) {
    const char *equals = strchr(text, '='), *to = strrchr(text, ':');
    if (!equals || equals == text || !to || to < equals)
        return false;
    const char *from = to;
    while (from > equals + 1 && from[-1] != ':')
        from--;
    *cut = (clip_cut){.name_length = (int)(equals - text)};
    if (from > equals + 1) {
        cut->source = equals + 1;
        cut->source_length = (int)(from - 1 - cut->source);
    }
    return parse_number(from, (size_t)(to - from), &cut->from) &&
           parse_number(to + 1, strlen(to + 1), &cut->to) && cut->from <= cut->to;
}

// An error for one model, and a warning for one of a folder's. Frees the text.
static void object_to(editor *work, char *problem) {
    if (!work->is_one_of_many)
        complain("%s: %s", work->path, problem);
    else if (work->count > 0)
        warn(&work->job->losses, "%s", problem);
    work->has_failed = !work->is_one_of_many;
    free(problem);
}

// The source that the first `length` bytes name, or NULL.
static const marrow_clip *find_source(editor *work, const char *text, size_t length) {
    char *typed = format_text("%.*s", (int)length, text), *wanted = make_utf8(typed);
    const marrow_clip *found = find_clip(work->sources, work->count, wanted);
    if (!found && work->is_one_of_many)
        object_to(work, format_text("there is no clip \"%s\"", wanted));
    else if (!found && !work->has_failed)
        work->has_failed = !choose_clip(work->sources, work->count, wanted, work->path);
    free(typed);
    free(wanted);
    return found;
}

static float snap_to_key(const marrow_clip *clip, float time) {
    float nearest = INFINITY;
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        const size_t next = count_keys(channel, time, false);
        for (size_t key = next > 0 ? next - 1 : 0; key <= next && key < channel->key_count; key++)
            if (fabsf(channel->times[key] - time) < fabsf(nearest - time))
                nearest = channel->times[key];
    }
    return fabsf(nearest - time) <= SNAP_SECONDS ? nearest : time;
}

static void add_cut(editor *work, const char *text) {
    clip_cut cut = {0};
    parse_cut(text, &cut);
    if (!cut.source && work->count != 1) {
        object_to(work, format_text("--cut %s needs NAME=CLIP:FROM:TO unless there is exactly one "
                                    "clip, and there are %zu",
                                    text, work->count));
        return;
    }
    const marrow_clip *source =
        cut.source ? find_source(work, cut.source, (size_t)cut.source_length) : work->sources;
    if (!source)
        return;
    const float rate = work->edits->frame_rate > 0 ? work->edits->frame_rate : 1;
    const float from = snap_to_key(source, cut.from / rate),
                to = snap_to_key(source, cut.to / rate);
    const float end = source->start + source->duration;
    if (from > end + CUT_SLACK_SECONDS || to < source->start - CUT_SLACK_SECONDS ||
        !isfinite(to - from)) {
        object_to(work, format_text("--cut %s lies outside its clip, which runs from %g to %g %s",
                                    text, source->start * rate, end * rate,
                                    work->edits->frame_rate > 0 ? "in frames" : "s"));
        return;
    }
    planned_clip made = {.clip = *source, .starts_at_zero = true};
    made.clip.name = keep_name(work->plan, format_text("%.*s", cut.name_length, text));
    made.clip.start = from;
    made.clip.duration = to - from;
    if (from < fminf(source->start, 0) - CUT_SLACK_SECONDS || to > end + CUT_SLACK_SECONDS)
        warn(&work->job->losses, "the cut \"%s\" holds still outside its clip's %g to %g s",
             made.clip.name, source->start, end);
    append(&work->cuts, &made, sizeof made);
    work->choices[source - work->sources].is_cut = true;
}

static void read_choices(editor *work) {
    const clip_edits *edits = work->edits;
    for (size_t i = 0; i < edits->kept.count; i++) {
        const marrow_clip *source =
            find_source(work, edits->kept.items[i], strlen(edits->kept.items[i]));
        if (source)
            work->choices[source - work->sources].is_kept = true;
    }
    for (size_t i = 0; i < edits->renames.count; i++) {
        const char *text = edits->renames.items[i], *equals = strrchr(text, '=');
        const marrow_clip *source = find_source(work, text, (size_t)(equals - text));
        if (source)
            work->choices[source - work->sources].name =
                keep_name(work->plan, format_text("%s", equals + 1));
    }
    for (size_t i = 0; i < edits->cuts.count; i++)
        add_cut(work, edits->cuts.items[i]);
}

// Channels of one key hold it at all times, so they count only if there are no others.
static float first_key_time(const marrow_clip *clip) {
    float of_moving = INFINITY, of_all = INFINITY;
    for (size_t i = 0; i < clip->channel_count; i++) {
        of_all = fminf(of_all, clip->channels[i].times[0]);
        if (clip->channels[i].key_count > 1)
            of_moving = fminf(of_moving, clip->channels[i].times[0]);
    }
    const float first = isfinite(of_moving) ? of_moving : of_all;
    return isfinite(first) ? clamp(first, clip->start, clip->start + clip->duration) : clip->start;
}

static void add_whole(editor *work, const marrow_clip *source, const char *new_name) {
    planned_clip made = {.clip = *source, .starts_at_zero = work->edits->trim};
    made.clip.name = new_name ? new_name : source->name;
    const float first = first_key_time(source);
    if (work->edits->trim && first > source->start) {
        made.clip.duration = source->start + source->duration - first;
        made.clip.start = first;
    } else if (!work->edits->trim && first > LATE_SECONDS) {
        warn(&work->job->losses,
             "clip \"%s\" holds still until its first key at %g s; --trim starts it there",
             made.clip.name, first);
    }
    append(&work->plan->clips, &made, sizeof made);
}

// A file may have two clips of one name, but the flags must not make more.
static void check_new_names(editor *work) {
    const planned_clip *clips = ITEMS(work->plan->clips, planned_clip);
    const size_t count = ITEM_COUNT(work->plan->clips, planned_clip);
    const word_list *made = &work->plan->names;
    table counts = {0};
    for (size_t i = 0; i < count; i++) {
        marrow_index *others = table_slot(&counts, clips[i].clip.name, strlen(clips[i].clip.name));
        *others = *others == MARROW_NONE ? 0 : 1;
    }
    for (size_t i = work->first_new_name; i < made->count && !work->has_failed; i++)
        if (*table_slot(&counts, made->items[i], strlen(made->items[i])) == 1)
            object_to(work, format_text("two clips get the name \"%s\"", made->items[i]));
    free_table(&counts);
}

bool edit_clips(converter *job, const arguments *given, clip_plan *plan) {
    editor work = {.job = job,
                   .edits = &given->edits,
                   .path = given->files.items[0],
                   .is_one_of_many = given->staged != NULL,
                   .plan = plan,
                   .first_new_name = plan->names.count,
                   .sources = ITEMS(plan->sources, marrow_clip),
                   .count = ITEM_COUNT(plan->sources, marrow_clip)};
    work.choices = allocate(work.count, sizeof *work.choices);
    read_choices(&work);
    for (size_t i = 0; i < work.count && !work.has_failed; i++) {
        const struct choice *choice = &work.choices[i];
        if (choice->is_kept || choice->name || (work.edits->kept.count == 0 && !choice->is_cut))
            add_whole(&work, &work.sources[i], choice->name);
    }
    append(&plan->clips, work.cuts.data, work.cuts.size);
    check_new_names(&work);
    free(work.choices);
    free(work.cuts.data);
    return !work.has_failed;
}
