// Loading a file for a command: options, progress, warnings and errors.
#include "cli.h"
#include "system/files.h"
#include "system/process.h"

#include <string.h>

// A load that is quicker than this shows no progress.
#define QUIET_SECONDS 0.25

typedef struct progress_line {
    double start;
    int percent; // on the terminal now, or -1
} progress_line;

static bool is_progress_hidden;

void hide_load_progress(void) {
    is_progress_hidden = true;
}

static bool show_progress(void *user, float fraction) {
    progress_line *line = user;
    const int percent = (int)(fraction * 100);
    if (percent != line->percent && seconds_now() - line->start > QUIET_SECONDS) {
        fprintf(stderr, "\rloading %3d%%", percent);
        fflush(stderr);
        line->percent = percent;
    }
    return true;
}

marrow_options load_options(const arguments *given) {
    return model_options(&given->model);
}

static marrow_scene *load_watched(const char *path, const marrow_options *options,
                                  marrow_error *error) {
    progress_line line = {seconds_now(), -1};
    marrow_options watched = *options;
    watched.progress = !is_progress_hidden && is_terminal(stderr) ? show_progress : NULL;
    watched.progress_user = &line;
    marrow_scene *scene = marrow_load_file(path, &watched, error);
    if (line.percent >= 0) {
        fputs("\r            \r", stderr);
        fflush(stderr);
    }
    return scene;
}

static marrow_scene *report(marrow_scene *scene, const marrow_error *error) {
    if (!scene) {
        report_error(error);
        return NULL;
    }
    note_dependencies(scene);
    for (size_t i = 0; i < scene->warning_count; i++)
        report_warning(&scene->warnings[i]);
    return scene;
}

marrow_scene *load_reporting(const char *path, const marrow_options *options) {
    marrow_error error;
    return report(load_watched(path, options, &error), &error);
}

static bool is_ogre(const marrow_scene *scene) {
    return scene && strcmp(scene->asset.format, "ogre") == 0;
}

// The first --with file that is an Ogre skeleton, or NULL.
static const char *find_skeleton(const arguments *given, const marrow_options *options) {
    marrow_options quick = *options;
    quick.skip_clips = quick.skip_materials = true;
    for (size_t i = 0; i < given->model.with.count; i++) {
        marrow_scene *scene = load_watched(given->model.with.items[i], &quick, NULL);
        const bool is_skeleton = is_ogre(scene) && !scene->mesh_count;
        marrow_free(scene);
        if (is_skeleton)
            return given->model.with.items[i];
    }
    return NULL;
}

marrow_scene *load_model(const arguments *given, const marrow_options *options) {
    marrow_error error;
    marrow_scene *scene = load_watched(given->files.items[0], options, &error);
    marrow_options chosen = *options;
    if (is_ogre(scene) && scene->mesh_count && !scene->skin_count)
        chosen.ogre.skeleton_path = find_skeleton(given, options);
    if (chosen.ogre.skeleton_path == options->ogre.skeleton_path)
        return report(scene, &error);
    marrow_free(scene);
    return load_reporting(given->files.items[0], &chosen);
}
