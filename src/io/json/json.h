// A JSON document, read one piece at a time so that cJSON's tree stays small.
#ifndef MRW_IO_JSON_JSON_H
#define MRW_IO_JSON_JSON_H

#include "base/memory/array.h"

#ifndef MARROW_NO_GLTF

typedef enum mrw_json_kind {
    MRW_JSON_NULL,
    MRW_JSON_BOOL,
    MRW_JSON_NUMBER,
    MRW_JSON_NOT_FINITE, // NaN or Infinity, which some writers let through
    MRW_JSON_STRING,
    MRW_JSON_ARRAY,
    MRW_JSON_OBJECT
} mrw_json_kind;

// A value. Those of one piece lie in one array, in the order of the text.
typedef struct mrw_json {
    const char *key;    // in an object; otherwise ""
    const char *string; // a string's content. NULL for a base64 `uri`: see mrw_json_uri
    mrw_str source;     // as the document spells it
    int64_t integer;    // of a number that is only digits, as most are; otherwise -1
    uint32_t count;     // items or members; 0 for those nested deeper than any format needs
    uint32_t next;      // how far on the next item or member is; 0 for the last
    uint32_t key_bit;   // mrw_json_key_bit of `key`
    uint32_t key_bits;  // those of all its members: most absent keys need no search
    mrw_json_kind kind;
} mrw_json;

// A member of the document's root, found but not parsed.
typedef struct mrw_json_member {
    const char *key;
    mrw_str source;
    bool is_array;
    size_t item_count;
} mrw_json_member;

// An outline and cJSON's tree of it. Outlines have no numbers or names, so the thousands of
// accessors or views of a file have only a few, and each of those is parsed once.
typedef struct mrw_json_shape {
    char outline[256];
    size_t size;
    void *tree;
} mrw_json_shape;

// Zero it, then call mrw_json_open. Close it whatever happens.
typedef struct mrw_json_reader {
    mrw_context *context;
    mrw_str text;
    const char *end; // of the text
    MRW_ARRAY(mrw_json_member) members;

    mrw_chars outline; // the piece as cJSON gets it
    mrw_chars plain;   // room for the strings that the outline withholds
    size_t plain_size; // their size
    MRW_ARRAY(mrw_json) values;
    MRW_ARRAY(mrw_str) deep_values; // left out of the outline, to be checked on their own
    mrw_json_shape recent[12];
    size_t shape_count; // that have been in `recent`
} mrw_json_reader;

// Lists the members of a document whose root is an object. The text must outlast the reader.
MRW_API bool mrw_json_open(mrw_json_reader *reader, mrw_context *context, mrw_str text);
MRW_API void mrw_json_close(mrw_json_reader *reader);

// Parses the value at the start of `rest`, a part of the document, and takes it off. NULL after a
// failure. The value and its strings last until the next call.
MRW_API const mrw_json *mrw_json_parse(mrw_json_reader *reader, mrw_str *rest);

// The same for the next item of a root member that is an array; `rest` starts as its source.
MRW_API const mrw_json *mrw_json_parse_item(mrw_json_reader *reader, mrw_str *rest);

// The first item or member, or NULL. `value` may be NULL.
MRW_INLINE const mrw_json *mrw_json_first(const mrw_json *value) {
    return value && value->count > 0 ? value + 1 : NULL;
}

MRW_INLINE const mrw_json *mrw_json_next(const mrw_json *value) {
    return value->next ? value + value->next : NULL;
}

MRW_INLINE uint32_t mrw_json_key_bit(const char *key) {
    return key[0] ? (uint32_t)1 << (((uint8_t)key[0] + 11U * (uint8_t)key[1]) & 31) : 1;
}

// The last member with this key. NULL if there is none, if it is null, or if
// `object` is no object.
MRW_API const mrw_json *mrw_json_get(const mrw_json *object, const char *key);

// A string's content; or that of a base64 `uri`, which stays in the document with its escapes.
MRW_API mrw_str mrw_json_uri(const mrw_json *value);

// False unless the value is a whole number of at most 18 digits, however it is spelled.
MRW_API bool mrw_json_to_integer(const mrw_json *value, int64_t *integer);

// A terminated copy of the value's source that lasts as long as the load. It is strict JSON, with
// null for each number that JSON cannot hold. NULL after a failure.
MRW_API const char *mrw_json_copy_source(mrw_json_reader *reader, const mrw_json *value);

#endif

#endif // MRW_IO_JSON_JSON_H
