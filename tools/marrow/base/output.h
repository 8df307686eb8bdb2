// Writing a file beside its target and renaming it, so that a run that fails or is interrupted
// changes nothing. Every call here complains when it fails.
#ifndef BASE_OUTPUT_H
#define BASE_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

// A file on its way to `path`.
typedef struct output_file {
    FILE *stream;
    const char *path;     // "-" is standard output
    char *target;         // what it will replace: `path`, or where that leads
    char *temporary_path; // both are NULL for a device or a pipe, which is written through
} output_file;

// False if the path leads to a file that this run has read.
bool may_write(const char *path);

bool open_output(const char *path, output_file *output);

// Puts the file in place if `is_complete` and all writes succeeded; else removes it. True if
// placed.
bool close_output(output_file *output, bool is_complete);

// ---- The steps of those two, for a folder run. There a worker writes the temporary file, and its
// parent plans it, and places or discards it.

// Chooses the paths, and opens nothing.
bool plan_output(const char *path, output_file *output);

// Sets `stream`. With `makes_folders`, missing folders above the file are made.
bool begin_stream(output_file *output, bool makes_folders);
bool end_stream(output_file *output);

// Both free the paths.
bool place_output(output_file *output);
void discard_output(output_file *output);

#endif
