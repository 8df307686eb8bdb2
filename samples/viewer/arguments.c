// The command line.
#include "arguments.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// Numbers with commas between. Returns how many, or 0 if the text is anything else.
static int parse_numbers(const char *text, float *numbers, int capacity) {
    for (int count = 1; count <= capacity; count++) {
        const size_t size = strcspn(text, ",");
        if (!parse_number(text, size, &numbers[count - 1]))
            return 0;
        if (!text[size])
            return count;
        text += size + 1;
    }
    return 0;
}

static bool is_whole(float number, float low, float high) {
    return number >= low && number <= high && number == floorf(number);
}

static bool parse_whole(const char *text, float low, float high, uint32_t *whole) {
    float number = 0;
    if (!parse_numbers(text, &number, 1) || !is_whole(number, low, high))
        return false;
    *whole = (uint32_t)number;
    return true;
}

static const char *read_level(const char *text, void *field) {
    return parse_whole(text, 0, UINT16_MAX, field) ? NULL : "a whole number from 0 to 65535";
}

static const char *read_crowd(const char *text, void *field) {
    return parse_whole(text, 1, 100000, field) ? NULL : "a whole number from 1 to 100000";
}

static const char *read_view(const char *text, void *field) {
    float view[3] = {0, 0, 1};
    if (parse_numbers(text, view, 3) < 2 || view[2] <= 0)
        return "two angles in degrees, and perhaps a zoom above 0";
    orbit_camera *camera = field;
    *camera = (orbit_camera){.radius = 1, .zoom = 1};
    camera_turn(camera, view[0], view[1]);
    camera_zoom(camera, view[2]);
    return NULL;
}

static const char *read_size(const char *text, void *field) {
    float size[2] = {0, 0};
    if (parse_numbers(text, size, 2) != 2 || !is_whole(size[0], 1, 8192) ||
        !is_whole(size[1], 1, 8192))
        return "two whole numbers from 1 to 8192";
    *(picture_size *)field = (picture_size){(int)size[0], (int)size[1]};
    return NULL;
}

static const char *read_time(const char *text, void *field) {
    float *seconds = field;
    return parse_numbers(text, seconds, 1) && *seconds >= 0 ? NULL : "a number of seconds from 0";
}

// Any of these may be repeated, and the last one counts.
#define VIEWER_FLAG(name, value, read, member, help)                                               \
    { name, value, read, offsetof(arguments, member), EVERY_COMMAND, EVERY_COMMAND, help }

static const flag flags[] = {
    {.help = "Playing"},
    VIEWER_FLAG("--clip", "NAME|INDEX", read_text, clip,
                "play this clip; without it, the rest pose"),
    VIEWER_FLAG("--from", "NAME|INDEX", read_text, from_clip,
                "cross-fade into it from this one, in 0.4 seconds"),
    VIEWER_FLAG("--time", "SECONDS", read_time, time, "start this far into the clip"),
    VIEWER_FLAG("--crowd", "N", read_crowd, crowd_size,
                "show N characters, from compressed clips; without --clip they take them in turn"),
    WITH_FLAG(EVERY_COMMAND, EVERY_COMMAND),
    RETARGET_FLAG(EVERY_COMMAND),
    MAP_FLAG(EVERY_COMMAND),
    {.help = "Showing"},
    VIEWER_FLAG("--level", "N", read_level, level, "level of detail; 0 is the finest"),
    VIEWER_FLAG("--skeleton", NULL, read_switch, shows_skeleton, "draw the joints over the model"),
    VIEWER_FLAG("--view", "YAW,PITCH[,ZOOM]", read_view, camera,
                "degrees from the front; default 25,12,1"),
    VIEWER_FLAG("--size", "WIDTH,HEIGHT", read_size, size, "pixels; default 960,720"),
    VIEWER_FLAG("--screenshot", "OUT.png", read_text, screenshot, "write one picture, and exit"),
    VIEWER_FLAG("--help", NULL, read_switch, wants_help, "print this, and exit"),
    {.help = "Loading"},
    LOADING_FLAGS};

static const flag_table table = {flags, sizeof flags / sizeof *flags, "the viewer", EVERY_COMMAND};

void print_usage(FILE *stream) {
    fputs("usage: marrow-viewer [FILE] [OPTION]...\n"
          "Shows a glTF, Collada or Ogre model. Drop a file on the window to open it.\n",
          stream);
    print_flags(&table, stream);
    fputs("\nIn the window:\n"
          "  drag        orbit              right, left  cross-fade to the next or last clip\n"
          "  right drag  pan                space        pause\n"
          "  wheel       zoom               down, up     coarser or finer level of detail\n"
          "  F           frame the model    S            skeleton\n"
          "  escape      quit\n",
          stream);
}

void complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("marrow-viewer: ", stderr);
    vfprintf(stderr, format, values); // NOLINT(clang-analyzer-valist.Uninitialized): it is started
    fputc('\n', stderr);
    va_end(values);
}

// NULL if the flags go together.
static const char *find_conflict(const arguments *given, size_t file_count) {
    const bool has_clip_files = given->model.with.count > 0;
    if (file_count > 1)
        return "one FILE at a time; give files of clips with --with";
    if (file_count == 0 && (given->screenshot || given->clip || given->from_clip || has_clip_files))
        return "--screenshot, --clip, --from and --with need a FILE";
    return given->model.retarget && !has_clip_files ? "--retarget and --map need --with" : NULL;
}

bool parse_arguments(char **words, arguments *given) {
    *given = (arguments){.camera = {.radius = 1, .yaw = 25, .pitch = 12, .zoom = 1},
                         .size = {960, 720},
                         .crowd_size = 1};
    char text[FLAG_PROBLEM_SIZE];
    word_list files = {0};
    const bool is_read = read_flags(&table, words, given, &files, text);
    given->path = files.count > 0 ? files.items[0] : NULL;
    given->model.retarget = given->model.retarget || given->model.map;
    const char *problem = is_read ? find_conflict(given, files.count) : text;
    free(files.items);
    if (problem)
        complain("%s\nmarrow-viewer --help lists the options.", problem);
    return !problem;
}

void free_arguments(arguments *given) {
    free(given->model.search.items);
    free(given->model.with.items);
}
