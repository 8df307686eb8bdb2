// The command line.
#ifndef VIEWER_ARGUMENTS_H
#define VIEWER_ARGUMENTS_H

#include "camera.h"
#include "flags/model_flags.h"

#include <stdio.h>

typedef struct picture_size {
    int width, height;
} picture_size;

typedef struct arguments {
    const char *path;       // these four may be NULL
    const char *clip;       // --clip
    const char *from_clip;  // --from
    const char *screenshot; // --screenshot
    model_flags model;
    float time;
    uint32_t crowd_size;
    uint32_t level;
    bool shows_skeleton;
    bool wants_help;
    orbit_camera camera; // --view
    picture_size size;
} arguments;

// `words` end with NULL. Complains and returns false if the usage is wrong; the arguments must be
// freed all the same.
bool parse_arguments(char **words, arguments *given);
void free_arguments(arguments *given);

void print_usage(FILE *stream);

// Prints "marrow-viewer: ..." and a newline on stderr.
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Complains, and is false: `return FAIL(...)`.
#define FAIL(...) (complain(__VA_ARGS__), false)

#endif
