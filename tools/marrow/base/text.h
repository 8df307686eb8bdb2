// Making strings, and printing those that come from a file or its name so that they stay text.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "flags/flags.h"

#ifdef __GNUC__
#define PRINTF_LIKE(format_place) __attribute__((format(printf, format_place, (format_place) + 1)))
#else
#define PRINTF_LIKE(format_place)
#endif

// These three return a new string. Free it.
char *format_text(const char *format, ...) PRINTF_LIKE(1);
char *join_path(const char *folder, const char *name);
char *make_utf8(const char *text); // reads stray bytes as Windows-1252, as the library does

// Frees a list and each of its words.
void free_strings(word_list strings);

// What follows the last separator.
const char *file_name_of(const char *path);

// Whether the text ends with `ending`, which is in lower case, in any letter case.
bool has_ending(const char *text, const char *ending);

// Escapes control characters and bytes that are not UTF-8, so that a name stays on its line.
void print_text(FILE *stream, const char *text);

// Writes a quoted JSON string, made valid UTF-8.
void print_json_string(FILE *stream, const char *text);

#endif
