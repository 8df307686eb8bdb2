// The marrow command: what its parts share.
#ifndef CLI_H
#define CLI_H

#include "marrow.h"

#include <stdio.h>

typedef enum exit_status {
    STATUS_DONE,
    STATUS_FAILED, // a file could not be loaded or written
    STATUS_USAGE
} exit_status;

// The command line, already checked against what the command takes.
typedef struct arguments {
    const char **files;
    size_t file_count;
    const char **with_files; // --with
    size_t with_count;
    const char *output; // -o
    const char *clip;   // --clip, or NULL
    float time;         // --time
    const char *root;   // --root, or NULL
    bool strict;        // --strict
    bool json;          // --json
    bool all_passes;    // --all-passes
} arguments;

exit_status run_info(const arguments *given);
exit_status run_check(const arguments *given);
exit_status run_pose(const arguments *given);
exit_status run_convert(const arguments *given);

// ---- loading.c

// Options with the asset root, `strict`, and the decoders that this build has.
marrow_options load_options(const arguments *given);

// Loads a file, with progress on a terminal. Prints its warnings, or the error and returns NULL.
marrow_scene *load_reporting(const char *path, const marrow_options *options);

// The same for files[0]. An Ogre mesh that finds no skeleton takes one from the --with files.
marrow_scene *load_model(const arguments *given, const marrow_options *options);

// ---- text.c

// Prints "marrow: ...", with control characters escaped, and a newline on stderr.
void complain(const char *format, ...)
#ifdef __GNUC__
    __attribute__((format(printf, 1, 2)))
#endif
    ;

// Writes a name with its control characters escaped, so that it stays on its line.
void print_text(FILE *stream, const char *text);

// Writes a quoted JSON string.
void print_json_string(FILE *stream, const char *text);

// ---- output.c

// fopen for reading bytes, with a path in UTF-8.
FILE *open_input(const char *path);

// Whether two paths lead to one file.
bool is_same_file(const char *a, const char *b);

// A file that replaces `path` only once it is complete. Both calls complain when they fail.
typedef struct output_file {
    FILE *stream;
    const char *path;
    char *linked_path; // where `path` leads, if it is a link
    char *temporary_path;
} output_file;

bool open_output(const char *path, output_file *output);

// Puts the file in place if `is_complete` and all writes succeeded; else removes it. True if
// placed.
bool close_output(output_file *output, bool is_complete);

#endif
