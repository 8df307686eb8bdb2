// The lines of an OBJ file, written several times as fast as fprintf would.
#ifndef CLI_OBJ_TEXT_H
#define CLI_OBJ_TEXT_H

#include "cli.h"

// How many `v`, `vt` and `vn` lines there are so far.
typedef struct obj_counts {
    uint64_t positions, texcoords, normals;
} obj_counts;

// An `o` line. What OBJ would read as a break, a comment or a continuation becomes `_`.
void write_obj_name(FILE *stream, const char *name);

// Up to three numbers, which read back as the same floats. False if one is not finite.
bool write_obj_numbers(FILE *stream, const char *keyword, const float *values, size_t count);

// A `p`, `l` or `f` line of one, two or three corners, which count from 0 after `before`.
void write_obj_element(FILE *stream, const uint32_t *corners, size_t count,
                       const obj_counts *before, bool has_texcoords, bool has_normals);

#endif
