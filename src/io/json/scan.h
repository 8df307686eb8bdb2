// Finds where JSON tokens and values end, and outlines a piece. Grammar is cJSON's business.
#ifndef MRW_IO_JSON_SCAN_H
#define MRW_IO_JSON_SCAN_H

#include "io/json/json.h"

#ifndef MARROW_NO_GLTF
enum {
    MRW_JSON_OUTLINE_DEPTH = 32
};

// Sets the reader's outline and values from the value at `*at`, and passes it. A value's `string`
// is left at a withheld string's source, and `next` is 1 if the next item was left out as a repeat.
// `keeps_lines` leaves all strings, items and line breaks in, so that an error can be placed.
MRW_API bool mrw_json_outline(mrw_json_reader *reader, const char **at, bool keeps_lines);

// These take a place inside the reader's text and return the place after the token or value, or
// NULL if the text ends first.

// `at` is inside a string, and not inside an escape.
MRW_API const char *mrw_json_skip_string(const mrw_json_reader *reader, const char *at);

// `at` is on a bracket. Also NULL, having failed, when `depth` more levels pass the limit.
MRW_API const char *mrw_json_skip_container(mrw_json_reader *reader, const char *at, size_t depth);

MRW_INLINE bool mrw_json_is_in_word(char c) {
    return mrw_is_digit(c) || c == '.' || c == '-' || mrw_is_letter(c) || c == '+' || c == '#';
}

MRW_INLINE const char *mrw_json_skip_digits(const char *at, const char *end) {
    while (at < end && mrw_is_digit(*at))
        at++;
    return at;
}

// Finds the word that starts at `at`, which is before `end`. False if it is no number or literal.
MRW_API bool mrw_json_read_word(const char *at, const char *end, mrw_str *word,
                                mrw_json_kind *kind);

// Reports a syntax error at a place in the text, or some lines after it. Returns false.
MRW_API MRW_RARE bool mrw_json_fail(mrw_json_reader *reader, const char *at, size_t further_lines,
                                    const char *what);

MRW_INLINE const char *mrw_json_skip_space(const char *at, const char *end) {
    while (at < end && mrw_is_space(*at))
        at++;
    return at;
}

#endif

#endif // MRW_IO_JSON_SCAN_H
