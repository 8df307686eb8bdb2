// Loading a file for a command: options, progress, warnings and errors.
#define _POSIX_C_SOURCE 200809L

#include "cli.h"
#include "marrow_decoders.h"

#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

// A load that is quicker than this shows no progress.
#define QUIET_SECONDS 0.25

typedef struct progress_line {
    double start;
    int percent; // on the terminal now, or -1
} progress_line;

// By the wall clock, so that waiting for a slow disk counts.
static double seconds_now(void) {
#ifdef _WIN32
    return (double)clock() / CLOCKS_PER_SEC;
#else
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
#endif
}

static bool show_progress(void *user, float fraction) {
    progress_line *line = user;
    const int percent = (int)(fraction * 100);
    if (percent != line->percent && seconds_now() - line->start > QUIET_SECONDS) {
        fprintf(stderr, "\rloading %3d%%", percent);
        line->percent = percent;
    }
    return true;
}

marrow_options load_options(const arguments *given) {
    marrow_options options = {.asset_root = given->root, .strict = given->strict};
    marrow_use_decoders(&options);
    return options;
}

static marrow_scene *load_watched(const char *path, const marrow_options *options,
                                  marrow_error *error) {
    progress_line line = {seconds_now(), -1};
    marrow_options watched = *options;
    watched.progress = isatty(fileno(stderr)) ? show_progress : NULL;
    watched.progress_user = &line;
    marrow_scene *scene = marrow_load_file(path, &watched, error);
    if (line.percent >= 0)
        fputs("\r            \r", stderr);
    return scene;
}

static marrow_scene *report(marrow_scene *scene, const marrow_error *error) {
    if (!scene)
        complain("%s", error->message);
    for (size_t i = 0; scene && i < scene->warning_count; i++) {
        const marrow_warning *warning = &scene->warnings[i];
        if (warning->count > 1)
            complain("warning: %s (%zu times)", warning->message, warning->count);
        else
            complain("warning: %s", warning->message);
    }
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
    for (size_t i = 0; i < given->with_count; i++) {
        marrow_scene *scene = load_watched(given->with_files[i], &quick, NULL);
        const bool is_skeleton = is_ogre(scene) && !scene->mesh_count;
        marrow_free(scene);
        if (is_skeleton)
            return given->with_files[i];
    }
    return NULL;
}

marrow_scene *load_model(const arguments *given, const marrow_options *options) {
    marrow_error error;
    marrow_scene *scene = load_watched(given->files[0], options, &error);
    marrow_options chosen = *options;
    if (is_ogre(scene) && scene->mesh_count && !scene->skin_count)
        chosen.ogre.skeleton_path = find_skeleton(given, options);
    if (chosen.ogre.skeleton_path == options->ogre.skeleton_path)
        return report(scene, &error);
    marrow_free(scene);
    return load_reporting(given->files[0], &chosen);
}
