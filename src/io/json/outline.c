// Makes the outline of a piece: its text with `null` in place of numbers (cJSON's strtod follows
// the locale and rounds twice), strings without escapes and data URIs (it would copy them) and deep
// nesting (it recurses). An array item with the same outline as the one before it is left out.
#include "base/diagnostics.h"
#include "base/lanes.h"
#include "io/files/base64.h"
#include "io/json/scan.h"

#ifndef MARROW_NO_GLTF

enum {
    MRW_JSON_MOST_DIGITS = 18, // that always fit an int64_t
    MRW_JSON_TOKEN_ROOM = 32   // of the outline, for any token but a long string
};

// A container that is open. The numbers are places in the reader's values and outline.
typedef struct mrw_json_level {
    bool drops_repeats;
    size_t value;
    size_t item_value, item_start; // of an array's current item
    size_t last_value, last_size;  // of the item before that
} mrw_json_level;

// The reader's arrays are written through pointers of its own, which can stay in registers.
typedef struct mrw_json_outliner {
    mrw_json_reader *reader;
    const char *at, *end;
    char *out, *out_end;
    mrw_json *value, *values_end;
    size_t depth;
    mrw_json_level *levels;
    const char *key; // the last string that cJSON gets, or NULL
    bool keeps_lines;
} mrw_json_outliner;

// Counts what was written, and makes room for one more value and `size` characters.
MRW_INLINE bool mrw_json_make_room(mrw_json_outliner *outliner, size_t size) {
    mrw_json_reader *reader = outliner->reader;
    reader->outline.count = (size_t)(outliner->out - reader->outline.items);
    reader->values.count = (size_t)(outliner->value - reader->values.items);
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
    value->string = NULL;
    value->integer = -1;
    value->count = value->next = value->key_bits = 0;
    outliner->at = after;
}

MRW_INLINE void mrw_json_withhold_value(mrw_json_outliner *outliner, mrw_json_kind kind,
                                        const char *after) {
    memcpy(outliner->out, "null", 5);
    outliner->out += 4;
    mrw_json_note_value(outliner, kind, after);
}

// ---- Strings ----

static bool mrw_json_is_surrogate(mrw_str text, const char *second_digits) {
    return text.size >= 6 && mrw_str_starts_nocase(text, "\\ud") && text.data[3] != '\0' &&
           strchr(second_digits, mrw_lower(text.data[3]));
}

// cJSON refuses half a surrogate pair, which is what JavaScript writes for a name cut short.
static MRW_RARE void mrw_json_mend_surrogates(char *string, size_t size) {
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
    const char *at = outliner->at, *end = outliner->end;
    const size_t short_size = mrw_json_short_string_size(at, end);
    if (short_size && at[short_size] == ':' && outliner->depth > 0) { // as most keys are
        memcpy(outliner->out, at, MRW_JSON_TOKEN_ROOM);
        outliner->key = at;
        outliner->out += short_size + 1;
        outliner->at += short_size + 1;
        return true;
    }
    const char *after =
        short_size ? at + short_size : mrw_json_skip_string(outliner->reader, at + 1);
    if (!after)
        return mrw_json_fail(outliner->reader, at, 0, "the text ends inside a string");
    const size_t size = (size_t)(after - at);
    const char *next = mrw_json_skip_space(after, end);
    const bool is_key = next < end && *next == ':' && outliner->depth > 0;
    const bool is_data =
        !short_size && mrw_json_is_base64_uri(outliner->key, mrw_str_make(at, size));
    const bool is_plain = short_size || (!is_data && !memchr(at, '\\', size));
    if (!is_key && (is_data || (is_plain && !outliner->keeps_lines))) {
        mrw_json_withhold_value(outliner, MRW_JSON_STRING, after);
        outliner->value[-1].string = is_plain ? at + 1 : NULL;
        outliner->reader->plain_size += is_plain ? size : 0;
        return true;
    }
    MRW_CHECK(mrw_json_make_room(outliner, size));
    memcpy(outliner->out, at, size);
    if (!is_plain)
        mrw_json_mend_surrogates(outliner->out, size);
    outliner->out += size;
    mrw_json_note_value(outliner, MRW_JSON_STRING, after);
    outliner->value -= is_key; // a key is no value
    outliner->key = at;
    return true;
}

// ---- Other tokens ----

// Most words are indices and sizes, which are converted while they are passed.
MRW_INLINE bool mrw_json_outline_word(mrw_json_outliner *outliner) {
    const char *at = outliner->at, *end = outliner->end, *after = at;
    uint64_t digits = 0;
    for (; after < end && mrw_is_digit(*after); after++)
        digits = digits * 10 + (uint64_t)(*after - '0');
    const bool is_whole_word = after == end || *after == ',' || !mrw_json_is_in_word(*after);
    if (is_whole_word && after > at && after - at <= MRW_JSON_MOST_DIGITS) {
        mrw_json_withhold_value(outliner, MRW_JSON_NUMBER, after);
        outliner->value[-1].integer = (int64_t)digits;
        return true;
    }
    mrw_str word;
    mrw_json_kind kind;
    if (!mrw_json_read_word(at, end, &word, &kind))
        return mrw_json_fail(outliner->reader, at, 0,
                             at + word.size < end ? "expected a value" : "the text ends too early");
    mrw_json_withhold_value(outliner, kind, at + word.size);
    return true;
}

MRW_INLINE bool mrw_json_outline_opening(mrw_json_outliner *outliner) {
    mrw_json_reader *reader = outliner->reader;
    const char *at = outliner->at;
    const mrw_json_kind kind = *at == '{' ? MRW_JSON_OBJECT : MRW_JSON_ARRAY;
    if (outliner->depth < MRW_JSON_OUTLINE_DEPTH) {
        mrw_json_note_value(outliner, kind, at);
        *outliner->out++ = *outliner->at++;
        const size_t first = (size_t)(outliner->value - reader->values.items);
        const size_t start = (size_t)(outliner->out - reader->outline.items);
        const bool drops_repeats = kind == MRW_JSON_ARRAY && !outliner->keeps_lines;
        const mrw_json_level level = {drops_repeats, first - 1, first, start, 0, 0};
        outliner->levels[outliner->depth++] = level;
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

// For a comma or a closing bracket, which ends an item or a member.
MRW_INLINE void mrw_json_outline_separator(mrw_json_outliner *outliner) {
    mrw_json_level *level = &outliner->levels[outliner->depth - 1];
    mrw_json *values = outliner->reader->values.items;
    if (level->drops_repeats) {
        char *outline = outliner->reader->outline.items;
        char *item = outline + level->item_start;
        const size_t size = (size_t)(outliner->out - item);
        if (size == level->last_size && size > 0 && memcmp(item - size - 1, item, size) == 0) {
            outliner->out = item - 1;
            values[level->last_value].next = 1;
        }
        level->last_size = size;
        level->last_value = level->item_value;
        level->item_value = (size_t)(outliner->value - values);
        level->item_start = (size_t)(outliner->out + 1 - outline);
    }
    if (*outliner->at != ',') {
        mrw_str *source = &values[level->value].source;
        source->size = (size_t)(outliner->at + 1 - source->data);
        outliner->depth--;
    }
    *outliner->out++ = *outliner->at++;
}

MRW_INLINE void mrw_json_outline_space(mrw_json_outliner *outliner) {
    if (*outliner->at++ == '\n' && outliner->keeps_lines)
        *outliner->out++ = '\n';
    if (outliner->end - outliner->at >= 16) // indentation
        outliner->at +=
            mrw_lowest_bit(~mrw_b16_mask(mrw_b16_equal(mrw_b16_load(outliner->at), ' ')));
}

MRW_INLINE bool mrw_json_outline_token(mrw_json_outliner *outliner) {
    const char c = *outliner->at;
    if (c == '"')
        return mrw_json_outline_string(outliner);
    if ((c == ',' || c == '}' || c == ']') && outliner->depth > 0)
        mrw_json_outline_separator(outliner);
    else if ((uint8_t)c <= ' ' && mrw_is_space(c))
        mrw_json_outline_space(outliner);
    else if (c == ':')
        *outliner->out++ = *outliner->at++;
    else
        return c == '{' || c == '[' ? mrw_json_outline_opening(outliner)
                                    : mrw_json_outline_word(outliner);
    return true;
}

bool mrw_json_outline(mrw_json_reader *reader, const char **at, bool keeps_lines) {
    mrw_json_level levels[MRW_JSON_OUTLINE_DEPTH];
    mrw_json_outliner outliner = MRW_ZERO;
    outliner.reader = reader;
    outliner.at = *at;
    outliner.end = reader->end;
    outliner.out = reader->outline.items;
    outliner.value = reader->values.items;
    outliner.levels = levels;
    outliner.keeps_lines = keeps_lines;
    reader->plain_size = 0;
    do {
        MRW_CHECK(mrw_json_make_room(&outliner, MRW_JSON_TOKEN_ROOM));
        do
            MRW_CHECK(mrw_json_outline_token(&outliner));
        while (outliner.depth > 0 && outliner.at < outliner.end &&
               outliner.out_end - outliner.out >= MRW_JSON_TOKEN_ROOM &&
               outliner.value < outliner.values_end);
    } while (outliner.depth > 0 && outliner.at < outliner.end);
    *at = outliner.at;
    return mrw_json_make_room(&outliner, 0);
}

#endif
