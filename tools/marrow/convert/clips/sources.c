// The clips of the model, and those of further files bound to it.
#include "clip_file.h"
#include "edits.h"

#include <string.h>

typedef struct gatherer {
    converter *job;
    const arguments *given;
    clip_plan *plan;
    table names;   // that are taken
    table numbers; // for a file's stem, the last number that a clip was given after it
} gatherer;

const char *keep_name(clip_plan *plan, char *name) {
    read_word(make_utf8(name), &plan->names);
    free(name);
    return plan->names.items[plan->names.count - 1];
}

static bool claim_name(gatherer *from, const char *name) {
    return *name && add_key(&from->names, name, strlen(name));
}

// Files that hold one clip each tend to give it no name, or all the same. Such a clip is named
// after its file: "run" for "clips/run.dae", then "run.2".
static const char *name_clip(gatherer *from, const char *own, const char *path) {
    if (claim_name(from, own))
        return keep_name(from->plan, format_text("%s", own));
    const char *file = file_name_of(path), *dot = strrchr(file, '.');
    const int stem = (int)(dot && dot > file ? (size_t)(dot - file) : strlen(file));
    marrow_index *number = table_slot(&from->numbers, file, (size_t)stem);
    const char *name = "";
    do {
        *number = *number == MARROW_NONE ? 1 : *number + 1;
        name = keep_name(from->plan, *number == 1
                                         ? format_text("%.*s", stem, file)
                                         : format_text("%.*s.%u", stem, file, (unsigned)*number));
    } while (!claim_name(from, name));
    return name;
}

static bool add_bound_clip(gatherer *from, const clip_file *file, const marrow_clip *clip) {
    loss_report *losses = &from->job->losses;
    if (!moves_model(file, clip)) {
        warn(losses, "%s: clip \"%s\" moves nothing of the model, and is left out", file->path,
             clip->name);
        return true;
    }
    for (size_t i = 0; i < clip->channel_count; i++)
        if (clip->channels[i].property == MARROW_PROPERTY_POINTER)
            warn(losses, "%s: the animation of %s is left out", file->path,
                 clip->channels[i].pointer);
    marrow_clip *bound = bind_from_file(file, clip);
    if (!bound)
        return false;
    append(&from->plan->bound, &bound, sizeof bound);
    marrow_clip named = *bound;
    named.name = name_clip(from, clip->name, file->path);
    append(&from->plan->sources, &named, sizeof named);
    return true;
}

static void tell_what_is_taken(gatherer *from, const char *path, const marrow_scene *scene) {
    loss_report *losses = &from->job->losses;
    if (scene->clip_count == 0 && scene->mesh_count > 0)
        warn(losses,
             "%s has meshes and no clips, and will not be converted: files after the first only "
             "give clips. To convert each model, give their folder: marrow convert DIR -o OUTDIR",
             path);
    else if (scene->clip_count == 0)
        warn(losses, "%s has no clips, so nothing is taken from it", path);
    else if (scene->mesh_count > 0)
        warn(losses, "%s: only its clips are taken, not its meshes", path);
}

// A file that matches nothing may be a model of its own, which the user meant to have converted.
static void explain_mismatch(gatherer *from, const char *path) {
    marrow_options options = load_options(from->given);
    options.skip_materials = true;
    marrow_scene *scene = marrow_load_file(path, &options, NULL);
    if (scene && scene->clip_count == 0)
        tell_what_is_taken(from, path, scene);
    marrow_free(scene);
}

static bool add_clips_of(gatherer *from, const char *path) {
    clip_file file;
    if (!load_clip_file(&from->given->model, path, from->job->scene, &file)) {
        explain_mismatch(from, path);
        return false;
    }
    tell_what_is_taken(from, path, file.scene);
    bool is_done = true;
    for (size_t i = 0; i < file.scene->clip_count && is_done; i++)
        is_done = add_bound_clip(from, &file, &file.scene->clips[i]);
    close_clip_file(&file);
    return is_done;
}

// The model's own file or its skeleton, as a wildcard would name them again.
static bool is_loaded(const gatherer *from, const char *path) {
    const marrow_scene *scene = from->job->scene;
    for (size_t i = 1; i < scene->dependency_count; i++)
        if (scene->dependencies[i].was_found && is_same_file(scene->dependencies[i].path, path))
            return true;
    return is_same_file(from->given->files.items[0], path);
}

bool gather_clips(converter *job, const arguments *given, clip_plan *plan) {
    gatherer from = {.job = job, .given = given, .plan = plan};
    const marrow_scene *scene = job->scene;
    append(&plan->sources, scene->clips, scene->clip_count * sizeof *scene->clips);
    for (size_t i = 0; i < scene->clip_count; i++)
        claim_name(&from, scene->clips[i].name);

    // It goes on after a failure, to tell of every file that is not what the user took it for.
    const word_list *paths = &given->model.with;
    bool is_done = true;
    for (size_t i = 0; i < paths->count; i++)
        is_done =
            (is_loaded(&from, paths->items[i]) || add_clips_of(&from, paths->items[i])) && is_done;
    free_table(&from.names);
    free_table(&from.numbers);
    return is_done;
}

void free_clip_plan(clip_plan *plan) {
    for (size_t i = 0; i < ITEM_COUNT(plan->bound, marrow_clip *); i++)
        marrow_free_clip(ITEMS(plan->bound, marrow_clip *)[i]);
    for (size_t i = 0; i < ITEM_COUNT(plan->motions, marrow_root_motion *); i++)
        marrow_free_root_motion(ITEMS(plan->motions, marrow_root_motion *)[i]);
    free_strings(plan->names);
    free(plan->sources.data);
    free(plan->clips.data);
    free(plan->bound.data);
    free(plan->motions.data);
}
