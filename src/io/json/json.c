// Parses one piece of a JSON document with cJSON.
//
// cJSON gets an outline of the piece (see outline.c). Its nodes are then paired, in order,
// with the source text that the outline was made of.
#include "base/diagnostics.h"
#include "base/number/number.h"
#include "io/json/scan.h"

#ifndef MARROW_NO_GLTF

// Define MARROW_CJSON_HEADER to say where cJSON.h is, or include it before marrow.h.
#if defined(cJSON__h)
#elif defined(MARROW_CJSON_HEADER)
#include MARROW_CJSON_HEADER
#elif defined(__has_include)
#if __has_include("cJSON.h")
#include "cJSON.h"
#else
#include <cjson/cJSON.h>
#endif
#else
#include "cJSON.h"
#endif

enum {
    MRW_JSON_STEPS_PER_VALUE = 24,
    MRW_JSON_NODE_COST = 112 // bytes that cJSON takes from malloc for a node and a short key
};

// Gives the values what cJSON found: their keys, their structure and their unescaped strings. The
// other strings are copied to `plain`.
static void mrw_json_pair(const cJSON *node, mrw_json *value, char *plain) {
    const cJSON *parent_nodes[MRW_JSON_OUTLINE_DEPTH];
    mrw_json *parents[MRW_JSON_OUTLINE_DEPTH];
    for (size_t depth = 0;; value++) {
        const char *key = node->string ? node->string : "", *withheld = value->string;
        value->key = key;
        value->key_bit = mrw_json_key_bit(key);
        value->string = withheld ? plain : node->valuestring;
        if (withheld) {
            memcpy(plain, withheld, value->source.size - 2);
            plain += value->source.size - 2;
            *plain++ = '\0';
        }
        if (depth > 0) {
            parents[depth - 1]->count++;
            parents[depth - 1]->key_bits |= value->key_bit;
        }
        if (node->child) {
            parent_nodes[depth] = node;
            parents[depth++] = value;
            node = node->child;
            continue;
        }
        mrw_json *finished = value;
        while (!finished->next && !node->next) {
            if (depth == 0)
                return;
            node = parent_nodes[--depth];
            finished = parents[depth];
        }
        node = finished->next ? node : node->next; // a repeat shares its node
        finished->next = (uint32_t)(value + 1 - finished);
    }
}

// The recent shape that has this outline, or else the oldest one, emptied for it.
static mrw_json_shape *mrw_json_find_shape(mrw_json_reader *reader, mrw_str outline) {
    for (size_t i = 0; i < MRW_COUNT_OF(reader->recent); i++)
        if (mrw_str_equal(outline, mrw_str_make(reader->recent[i].outline, reader->recent[i].size)))
            return &reader->recent[i];
    const bool fits = outline.size <= sizeof reader->recent[0].outline;
    mrw_json_shape *oldest = &reader->recent[reader->shape_count % MRW_COUNT_OF(reader->recent)];
    reader->shape_count += fits; // a long outline is not kept, so its tree is the next to go
    cJSON_Delete((cJSON *)oldest->tree);
    oldest->tree = NULL;
    oldest->size = fits ? outline.size : 0;
    memcpy(oldest->outline, outline.data, oldest->size);
    return oldest;
}

// cJSON allocates behind the context's back, so the limit has to be asked beforehand. Leaves `stop`
// at the fault if it gives NULL.
static cJSON *mrw_json_parse_outline(mrw_json_reader *reader, const char **stop) {
    mrw_context *context = reader->context;
    const mrw_str outline = mrw_chars_str(&reader->outline);
    const uint64_t cost =
        (uint64_t)MRW_MIN(reader->values.count, outline.size) * MRW_JSON_NODE_COST + outline.size;
    *stop = outline.data;
    return mrw_within_limit(context, MRW_LIMIT_MEMORY, context->used[MRW_LIMIT_MEMORY] + cost) &&
                   mrw_work(context, cost / 2)
               ? cJSON_ParseWithLengthOpts(outline.data, outline.size, stop, 0)
               : NULL;
}

// Parses a piece that cJSON refused once more, with its lines, to say where it is broken.
static MRW_RARE bool mrw_json_fail_piece(mrw_json_reader *reader, const char *start) {
    const char *at = start, *stop = NULL;
    MRW_CHECK(mrw_ok(reader->context) && mrw_json_outline(reader, &at, true));
    cJSON_Delete(mrw_json_parse_outline(reader, &stop));
    const mrw_str parsed =
        mrw_str_make(reader->outline.items, (size_t)(stop - reader->outline.items));
    const bool is_cut = at == reader->end && parsed.size + 1 >= reader->outline.count;
    return mrw_json_fail(reader, start, mrw_str_count(parsed, '\n'),
                         is_cut ? "the text ends too early"
                                : "a comma, colon, bracket or escape is missing or misplaced");
}

static bool mrw_json_parse_piece(mrw_json_reader *reader, const char **at) {
    const char *start = *at, *stop = NULL;
    MRW_CHECK(mrw_json_outline(reader, at, false) &&
              MRW_RESERVE(reader->context, &reader->plain, reader->plain_size) &&
              mrw_work(reader->context, (uint64_t)reader->values.count * MRW_JSON_STEPS_PER_VALUE));
    mrw_json_shape *shape = mrw_json_find_shape(reader, mrw_chars_str(&reader->outline));
    if (!shape->tree)
        shape->tree = mrw_json_parse_outline(reader, &stop);
    if (!shape->tree)
        return mrw_json_fail_piece(reader, start);
    mrw_json_pair((const cJSON *)shape->tree, reader->values.items, reader->plain.items);
    return true;
}

const mrw_json *mrw_json_parse(mrw_json_reader *reader, mrw_str *rest) {
    const char *start = mrw_json_skip_space(rest->data, reader->end), *at = start;
    if (!mrw_json_parse_piece(reader, &at))
        return NULL;
    if (reader->deep_values.count > 0) {
        // Their syntax is checked on its own. That takes over the reader's arrays, so the piece is
        // then parsed once more.
        while (reader->deep_values.count > 0 && mrw_ok(reader->context)) {
            const char *deep = reader->deep_values.items[--reader->deep_values.count].data;
            mrw_json_parse_piece(reader, &deep);
        }
        if (!mrw_ok(reader->context) || !mrw_json_parse_piece(reader, &start))
            return NULL;
        reader->deep_values.count = 0;
    }
    *rest = mrw_str_skip(*rest, (size_t)(at - rest->data));
    return reader->values.items;
}

void mrw_json_close(mrw_json_reader *reader) {
    for (size_t i = 0; i < MRW_COUNT_OF(reader->recent); i++)
        cJSON_Delete((cJSON *)reader->recent[i].tree);
    MRW_RELEASE(reader->context, &reader->members);
    MRW_RELEASE(reader->context, &reader->outline);
    MRW_RELEASE(reader->context, &reader->plain);
    MRW_RELEASE(reader->context, &reader->values);
    MRW_RELEASE(reader->context, &reader->deep_values);
}

// ---- Values ----

const mrw_json *mrw_json_get(const mrw_json *object, const char *key) {
    const uint32_t bit = mrw_json_key_bit(key);
    if (!object || !(object->key_bits & bit))
        return NULL;
    const mrw_json *found = NULL;
    for (const mrw_json *member = mrw_json_first(object); member; member = mrw_json_next(member))
        if (member->key_bit == bit && strcmp(member->key, key) == 0)
            found = member;
    return found && found->kind != MRW_JSON_NULL ? found : NULL;
}

mrw_str mrw_json_uri(const mrw_json *value) {
    return value->string ? mrw_str_of(value->string)
                         : mrw_str_make(value->source.data + 1, value->source.size - 2);
}

// For any spelling: "-3", "1.0", "25e2".
static MRW_APART bool mrw_json_scan_integer(const mrw_json *value, int64_t *integer) {
    const int64_t full = 100000000000000000; // one more digit is the last
    const char *end = value->source.data + value->source.size;
    const bool is_negative = value->source.data[0] == '-';
    const char *at = value->source.data + is_negative;
    int64_t digits = 0, exponent = 0, stated_exponent = 0;
    for (bool in_fraction = false; at < end && (mrw_is_digit(*at) || *at == '.'); at++) {
        if (*at == '.') {
            in_fraction = true;
        } else if (digits < full) {
            digits = digits * 10 + (*at - '0');
            exponent -= in_fraction;
        } else {
            MRW_CHECK(*at == '0');
            exponent += !in_fraction;
        }
    }
    if (at < end)
        mrw_scan_integer(at + 1, end, &stated_exponent);
    for (exponent += stated_exponent; exponent != 0 && digits != 0;) {
        MRW_CHECK(exponent > 0 ? digits < full : digits % 10 == 0);
        digits = exponent > 0 ? digits * 10 : digits / 10;
        exponent += exponent > 0 ? -1 : 1;
    }
    *integer = is_negative ? -digits : digits;
    return true;
}

bool mrw_json_to_integer(const mrw_json *value, int64_t *integer) {
    *integer = value->integer;
    return *integer >= 0 ||
           (value->kind == MRW_JSON_NUMBER && mrw_json_scan_integer(value, integer));
}

#endif
