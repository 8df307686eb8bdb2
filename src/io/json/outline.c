// Makes the outline of a piece: its text with `null` in place of what cJSON would read badly. That
// is numbers (its strtod follows the locale and rounds twice), base64 URIs (it would copy them) and
// deep nesting (it recurses).
#include "io/json/outline.h"

#include "base/diagnostics.h"
#include "base/lanes.h"
#include "io/files/base64.h"
#include "io/json/scan.h"

#ifndef MARROW_NO_GLTF

enum {
    MRW_JSON_TOKEN_ROOM = 32 // of the outline, for any token but a long string
};

// The reader's arrays are written through pointers of its own, which can stay in registers.
typedef struct mrw_json_outliner {
    mrw_json_reader *reader;
    const char *at, *end;
    char *out, *out_end;
    mrw_json *value, *values_end;
    size_t depth;
    size_t *open;    // the containers around `at`, as places in the values
    const char *key; // of the member that `at` is in, or NULL
} mrw_json_outliner;

MRW_INLINE void mrw_json_save_counts(const mrw_json_outliner *outliner) {
    mrw_json_reader *reader = outliner->reader;
    reader->outline.count = (size_t)(outliner->out - reader->outline.items);
    reader->values.count = (size_t)(outliner->value - reader->values.items);
}

// Makes room for one more value and `size` characters, after what the reader has counted.
MRW_INLINE bool mrw_json_make_room(mrw_json_outliner *outliner, size_t size) {
    mrw_json_reader *reader = outliner->reader;
    MRW_CHECK(MRW_RESERVE(reader->context, &reader->outline, size) &&
              MRW_RESERVE(reader->context, &reader->values, 1));
    outliner->out = reader->outline.items + reader->outline.count;
    outliner->out_end = reader->outline.items + reader->outline.capacity;
    outliner->value = reader->values.items + reader->values.count;
    outliner->values_end = reader->values.items + reader->values.capacity;
    return true;
}

// Notes the value that reaches up to `after`, and passes it.
MRW_INLINE void mrw_json_note_value(mrw_json_outliner *outliner, mrw_json_kind kind,
                                    const char *after) {
    mrw_json *value = outliner->value++;
    value->kind = kind;
    value->source = mrw_str_make(outliner->at, (size_t)(after - outliner->at));
    value->count = value->next = value->key_bits = 0;
    outliner->at = after;
}

MRW_INLINE void mrw_json_withhold_value(mrw_json_outliner *outliner, mrw_json_kind kind,
                                        const char *after) {
    memcpy(outliner->out, "null", 5);
    outliner->out += 4;
    mrw_json_note_value(outliner, kind, after);
}

MRW_INLINE void mrw_json_copy_character(mrw_json_outliner *outliner) {
    *outliner->out++ = *outliner->at++;
}

// ---- Strings ----

static bool mrw_json_is_surrogate(mrw_str text, const char *second_digits) {
    return text.size >= 6 && mrw_str_starts_nocase(text, "\\ud") && text.data[3] != '\0' &&
           strchr(second_digits, mrw_lower(text.data[3]));
}

// cJSON refuses half a surrogate pair, which is what JavaScript writes for a name cut short.
static void mrw_json_mend_surrogates(char *string, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (string[i] != '\\')
            continue;
        const mrw_str rest = mrw_str_make(string + i, size - i);
        if (mrw_json_is_surrogate(rest, "89ab") &&
            mrw_json_is_surrogate(mrw_str_skip(rest, 6), "cdef"))
            i += 6;
        else if (mrw_json_is_surrogate(rest, "89abcdef"))
            memcpy(string + i + 2, "fffd", 4); // NOLINT(bugprone-not-null-terminated-result)
        i++;
    }
}

static bool mrw_json_is_base64_uri(const char *key, mrw_str source) {
    const mrw_str head = mrw_str_head(mrw_str_skip(source, 1), 128);
    return key && strncmp(key, "\"uri\"", 5) == 0 && mrw_is_data_uri(head) &&
           mrw_str_contains(head, ";base64,");
}

MRW_INLINE bool mrw_json_outline_long_string(mrw_json_outliner *outliner) {
    const char *after = mrw_json_skip_string(outliner->reader, outliner->at + 1);
    if (!after)
        return mrw_json_fail(outliner->reader, outliner->at, 0, "the text ends inside a string");
    const mrw_str source = mrw_str_make(outliner->at, (size_t)(after - outliner->at));
    if (source.size > 5 && mrw_json_is_base64_uri(outliner->key, source)) {
        mrw_json_withhold_value(outliner, MRW_JSON_STRING, after);
        return true;
    }
    mrw_json_save_counts(outliner);
    MRW_CHECK(mrw_json_make_room(outliner, source.size));
    memcpy(outliner->out, source.data, source.size);
    mrw_json_mend_surrogates(outliner->out, source.size);
    outliner->out += source.size;
    mrw_json_note_value(outliner, MRW_JSON_STRING, after);
    return true;
}

// With its quotes, if it is short and has no escape; otherwise 0.
MRW_INLINE size_t mrw_json_short_string_size(const char *at, const char *end) {
    if (end - at < MRW_JSON_TOKEN_ROOM)
        return 0;
    const mrw_b16 block = mrw_b16_load(at + 1);
    const uint32_t stops =
        mrw_b16_mask(mrw_b16_or(mrw_b16_equal(block, '"'), mrw_b16_equal(block, '\\')));
    const size_t size = stops ? mrw_lowest_bit(stops) + 2 : 0;
    return stops && at[size - 1] == '"' ? size : 0;
}

MRW_INLINE bool mrw_json_outline_string(mrw_json_outliner *outliner) {
    const char *at = outliner->at;
    const size_t size = mrw_json_short_string_size(at, outliner->end);
    if (size == 0)
        return mrw_json_outline_long_string(outliner);
    memcpy(outliner->out, at, MRW_JSON_TOKEN_ROOM);
    if (at[size] == ':' && outliner->depth > 0) { // as most keys are
        outliner->key = at;
        outliner->out += size + 1;
        outliner->at += size + 1;
        return true;
    }
    outliner->out += size;
    mrw_json_note_value(outliner, MRW_JSON_STRING, at + size);
    return true;
}

// ---- Other tokens ----

MRW_INLINE bool mrw_json_outline_word(mrw_json_outliner *outliner) {
    const char *at = outliner->at, *end = outliner->end;
    const char *after = mrw_json_skip_number(at, end);
    if (after && (after == end || !mrw_json_is_in_word(*after))) {
        mrw_json_withhold_value(outliner, MRW_JSON_NUMBER, after);
        return true;
    }
    after = mrw_json_skip_word(at, end);
    mrw_json_kind kind = MRW_JSON_NULL;
    if (!mrw_json_classify_literal(mrw_str_make(at, (size_t)(after - at)), &kind))
        return mrw_json_fail(outliner->reader, at, 0,
                             after == end ? "the text ends too early" : "expected a value");
    mrw_json_withhold_value(outliner, kind, after);
    return true;
}

MRW_INLINE bool mrw_json_outline_opening(mrw_json_outliner *outliner) {
    mrw_json_reader *reader = outliner->reader;
    const char *at = outliner->at;
    const mrw_json_kind kind = *at == '{' ? MRW_JSON_OBJECT : MRW_JSON_ARRAY;
    if (outliner->depth < MRW_JSON_OUTLINE_DEPTH) {
        outliner->open[outliner->depth++] = (size_t)(outliner->value - reader->values.items);
        mrw_json_note_value(outliner, kind, at);
        mrw_json_copy_character(outliner);
        return true;
    }
    const char *after = mrw_json_skip_container(reader, at, outliner->depth);
    if (!after)
        return mrw_json_fail(reader, outliner->end, 0, "the text ends too early");
    const mrw_str source = mrw_str_make(at, (size_t)(after - at));
    mrw_json_withhold_value(outliner, kind, after);
    // Each such level is searched again for every one above it.
    return mrw_work(reader->context, (uint64_t)source.size * 8) &&
           MRW_APPEND(reader->context, &reader->deep_values, source);
}

MRW_INLINE void mrw_json_outline_closing(mrw_json_outliner *outliner) {
    mrw_json_copy_character(outliner);
    if (outliner->depth > 0) {
        mrw_str *source = &outliner->reader->values.items[outliner->open[--outliner->depth]].source;
        source->size = (size_t)(outliner->at - source->data);
    }
}

// What came before a colon was a key, and no value.
MRW_INLINE void mrw_json_outline_colon(mrw_json_outliner *outliner) {
    const size_t count = (size_t)(outliner->value - outliner->reader->values.items);
    if (outliner->depth > 0 && count > outliner->open[outliner->depth - 1] + 1)
        outliner->key = (--outliner->value)->source.data;
    mrw_json_copy_character(outliner);
}

MRW_INLINE bool mrw_json_outline_token(mrw_json_outliner *outliner) {
    switch (*outliner->at) {
    case '"': return mrw_json_outline_string(outliner);
    case '{':
    case '[': return mrw_json_outline_opening(outliner);
    case '}':
    case ']': mrw_json_outline_closing(outliner); return true;
    case ':': mrw_json_outline_colon(outliner); return true;
    case ',':
        outliner->key = NULL;
        mrw_json_copy_character(outliner);
        return true;
    case '\n': mrw_json_copy_character(outliner); return true; // kept, for an error's line
    case ' ':
    case '\t':
    case '\r':
        do
            outliner->at++;
        while (outliner->at < outliner->end && *outliner->at == ' ');
        return true;
    default: return mrw_json_outline_word(outliner);
    }
}

bool mrw_json_outline(mrw_json_reader *reader, const char **at) {
    size_t open[MRW_JSON_OUTLINE_DEPTH];
    mrw_json_outliner outliner = MRW_ZERO;
    outliner.reader = reader;
    outliner.at = *at;
    outliner.end = mrw_json_end(reader);
    outliner.open = open;
    reader->outline.count = reader->values.count = 0;
    MRW_CHECK(mrw_json_make_room(&outliner, MRW_JSON_TOKEN_ROOM));
    do {
        if (outliner.out_end - outliner.out < MRW_JSON_TOKEN_ROOM ||
            outliner.value == outliner.values_end) {
            mrw_json_save_counts(&outliner);
            MRW_CHECK(mrw_json_make_room(&outliner, MRW_JSON_TOKEN_ROOM));
        }
        MRW_CHECK(mrw_json_outline_token(&outliner));
    } while (outliner.depth > 0 && outliner.at < outliner.end);
    mrw_json_save_counts(&outliner);
    *at = outliner.at;
    return true;
}

#endif
