// The files that this run has read. It must not write over them, and its outputs depend on them.
#ifndef BASE_INPUTS_H
#define BASE_INPUTS_H

#include "flags/flags.h"
#include "marrow.h"

void note_input(const char *path);
void note_dependencies(const marrow_scene *scene);

// fopen for reading bytes, with a path in UTF-8. Notes the file.
FILE *open_input(const char *path);

// Whether the path leads to a file that was noted, however it is spelt or linked.
bool is_input(const char *path);

// The noted paths that lead to files, each once, in their order.
word_list list_inputs(void);

// Whether two paths lead to one file or folder.
bool is_same_file(const char *a, const char *b);

#endif
