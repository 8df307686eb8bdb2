// The lines of an OBJ file.
#include "obj_text.h"

#include <math.h>
#include <string.h>

enum {
    LINE_SIZE = 256,
    NUMBER_SIZE = 24
};

void write_obj_name(FILE *stream, const char *name) {
    fputs(*name ? "o " : "o unnamed", stream);
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        // In UTF-8: the second run of control characters, and the line and paragraph separators.
        const bool is_control = at[0] == 0xC2 && at[1] < 0xA0;
        const bool is_separator = at[0] == 0xE2 && at[1] == 0x80 && (at[2] | 1) == 0xA9;
        const bool is_unsafe = *at <= ' ' || *at == 0x7F || *at == '#' || *at == '\\';
        fputc(is_control || is_separator || is_unsafe ? '_' : *at, stream);
        at += (is_control ? 1 : 0) + (is_separator ? 2 : 0);
    }
    fputc('\n', stream);
}

// Writes digits / 10^decimals, and returns where it ends.
static char *put_decimal(char *at, uint64_t digits, int decimals) {
    char reversed[NUMBER_SIZE];
    int count = 0;
    for (; digits > 0 || count <= decimals; digits /= 10)
        reversed[count++] = (char)('0' + digits % 10);
    while (count > 0) {
        if (count == decimals)
            *at++ = '.';
        *at++ = reversed[--count];
    }
    return at;
}

// Nine significant digits tell any two floats apart.
static char *put_float(char *at, float value) {
    double scaled = fabs((double)value);
    if (scaled == 0)
        return put_decimal(at, 0, 0);
    if (scaled < 1e-6 || scaled >= 1e9)
        return at + snprintf(at, NUMBER_SIZE, "%.9g", (double)value);
    if (value < 0)
        *at++ = '-';
    int decimals = 0;
    for (; scaled < 1e8; decimals++)
        scaled *= 10;
    uint64_t digits = (uint64_t)llround(scaled);
    for (; decimals > 0 && digits % 10 == 0; decimals--)
        digits /= 10;
    return put_decimal(at, digits, decimals);
}

bool write_obj_numbers(FILE *stream, const char *keyword, const float *values, size_t count) {
    char line[LINE_SIZE];
    char *at = line;
    while (*keyword)
        *at++ = *keyword++;
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(values[i]))
            return false;
        *at++ = ' ';
        at = put_float(at, values[i]);
    }
    *at++ = '\n';
    fwrite(line, 1, (size_t)(at - line), stream);
    return true;
}

void write_obj_element(FILE *stream, const uint32_t *corners, size_t count,
                       const obj_counts *before, bool has_texcoords, bool has_normals) {
    // OBJ gives lines no normals, and points no UVs either.
    has_texcoords = has_texcoords && count >= 2;
    has_normals = has_normals && count == 3;
    char line[LINE_SIZE];
    char *at = line;
    *at++ = "plf"[count - 1];
    for (size_t i = 0; i < count; i++) {
        *at++ = ' ';
        at = put_decimal(at, before->positions + corners[i] + 1, 0);
        if (has_texcoords || has_normals)
            *at++ = '/';
        if (has_texcoords)
            at = put_decimal(at, before->texcoords + corners[i] + 1, 0);
        if (has_normals) {
            *at++ = '/';
            at = put_decimal(at, before->normals + corners[i] + 1, 0);
        }
    }
    *at++ = '\n';
    fwrite(line, 1, (size_t)(at - line), stream);
}
