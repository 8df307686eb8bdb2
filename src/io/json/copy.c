// Copies a value's source for the user. What only a lenient parser takes is respelt on the way, so
// that any parser takes the copy.
#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "io/json/scan.h"

#ifndef MARROW_NO_GLTF

typedef struct mrw_json_copier {
    mrw_context *context;
    mrw_chars *text;
    const char *copied; // the source up to here is in `text`
    const char *end;
} mrw_json_copier;

// Copies the source up to `at`, and `replacement` for its next `size` bytes.
static bool mrw_json_replace(mrw_json_copier *copier, const char *at, size_t size,
                             const char *replacement) {
    const mrw_str unchanged = mrw_str_make(copier->copied, (size_t)(at - copier->copied));
    copier->copied = at + size;
    return mrw_append_str(copier->context, copier->text, unchanged) &&
           mrw_append_str(copier->context, copier->text, mrw_str_of(replacement));
}

// Whether what follows a backslash makes an escape of it.
static bool mrw_json_is_escape(mrw_str rest) {
    if (!mrw_str_starts(rest, "u"))
        return rest.size > 0 && rest.data[0] != '\0' && strchr("\"\\/bfnrt", rest.data[0]);
    for (size_t i = 1; i <= 4; i++)
        MRW_CHECK(i < rest.size && mrw_hex_value(rest.data[i]) >= 0);
    return true;
}

// `at` is on the opening quote. Returns the place after the closing one, or NULL after a failure.
static const char *mrw_json_copy_string(mrw_json_copier *copier, const char *at) {
    static const char hex[] = "0123456789abcdef";
    for (at++; at < copier->end && *at != '"'; at++) {
        const uint8_t byte = (uint8_t)*at;
        if (byte == '\\' &&
            mrw_json_is_escape(mrw_str_make(at + 1, (size_t)(copier->end - at - 1)))) {
            at++;
        } else if (byte == '\\' || byte < ' ') {
            const char escape[] = {'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15], '\0'};
            if (!mrw_json_replace(copier, at, 1, escape) ||
                !mrw_warn(copier->context, MARROW_WARNING_TEXT,
                          "a control character or a lone backslash in a string is escaped"))
                return NULL;
        }
    }
    return at + (at < copier->end);
}

// Leaves out leading zeros, and a point that no digit follows.
static bool mrw_json_copy_number(mrw_json_copier *copier, mrw_str number) {
    const char *end = number.data + number.size;
    const char *digits = number.data + (number.data[0] == '-');
    const char *point = mrw_json_skip_digits(digits, end);
    size_t zeros = 0;
    while (digits + zeros + 1 < point && digits[zeros] == '0')
        zeros++;
    const bool is_bare =
        point < end && *point == '.' && (point + 1 == end || !mrw_is_digit(point[1]));
    MRW_CHECK(zeros == 0 || mrw_json_replace(copier, digits, zeros, ""));
    MRW_CHECK(!is_bare || mrw_json_replace(copier, point, 1, ""));
    return (zeros == 0 && !is_bare) ||
           mrw_warn(copier->context, MARROW_WARNING_NUMBER,
                    "%.*s is no JSON number, and is respelt", MRW_SHOW(number));
}

// Returns the place after the token, or NULL after a failure.
static const char *mrw_json_copy_token(mrw_json_copier *copier, const char *at) {
    if (*at == '"')
        return mrw_json_copy_string(copier, at);
    mrw_str word;
    mrw_json_kind kind;
    if (!mrw_json_read_word(at, copier->end, &word, &kind))
        return at + 1;
    if (kind == MRW_JSON_NUMBER)
        mrw_json_copy_number(copier, word);
    else if (kind == MRW_JSON_NOT_FINITE && mrw_json_replace(copier, at, word.size, "null"))
        mrw_warn(copier->context, MARROW_WARNING_NUMBER, "%.*s is no JSON number, and becomes null",
                 MRW_SHOW(word));
    return mrw_ok(copier->context) ? at + word.size : NULL;
}

const char *mrw_json_copy_source(mrw_json_reader *reader, const mrw_json *value) {
    mrw_chars *text = &reader->outline; // cJSON is done with it
    const char *at = value->source.data;
    mrw_json_copier copier = {reader->context, text, at, at + value->source.size};
    text->count = 0;
    while (at && at < copier.end)
        at = mrw_json_copy_token(&copier, at);
    if (!at || !mrw_json_replace(&copier, at, 0, ""))
        return NULL;
    return mrw_push_str(reader->context, MARROW_LIFETIME_LOAD, mrw_chars_str(text));
}

#endif
