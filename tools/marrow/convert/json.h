// Writing JSON. A NULL `key` makes an item of an array, or a value on its own.
#ifndef CONVERT_JSON_H
#define CONVERT_JSON_H

#include "base/containers.h"

// Zeroed: empty. Free `text.data`.
typedef struct json {
    bytes text;
    struct {
        size_t start; // of its key
        char closer;
        bool has_key;
    } open[12];
    size_t depth;
} json;

void json_object(json *out, const char *key);
void json_array(json *out, const char *key);

// Ends the innermost object or array. One that has a key and no content is taken back, as glTF
// forbids most of those. Returns whether it stays.
bool json_end(json *out);

// Writes text that is JSON already.
void json_raw(json *out, const char *key, const void *text, size_t size);
void json_word(json *out, const char *key, const char *text);

// An array of all that `items` holds.
void json_items(json *out, const char *key, const json *items);

void json_string(json *out, const char *key, const char *text);
void json_size(json *out, const char *key, size_t number);

// Floats read back as the same floats. One that is not finite becomes the nearest that is.
void json_float(json *out, const char *key, float number);
void json_floats(json *out, const char *key, const void *floats, size_t count);

// These write nothing for "" and for MARROW_NONE.
void json_name(json *out, const char *name);
void json_index(json *out, const char *key, marrow_index index);

#endif
