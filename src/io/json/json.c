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

static void mrw_json_free_tree(void **tree) {
    cJSON_Delete((cJSON *)*tree);
    *tree = NULL;
}

// Gives the values what cJSON found: their keys, their structure and their unescaped strings. The
// other strings are copied to `plain`.
static void mrw_json_pair(const cJSON *node, mrw_json *value, char *plain) {
    const cJSON *parent_nodes[MRW_JSON_OUTLINE_DEPTH];
    mrw_json *parents[MRW_JSON_OUTLINE_DEPTH];
    for (size_t depth = 0;; value++) {
        const char *key = node->string ? node->string : "", *withheld = value->string;
        value->key = key;
        value->string = withheld ? plain : node->valuestring;
        if (withheld) {
            memcpy(plain, withheld, value->source.size - 2);
            plain += value->source.size - 2;
            *plain++ = '\0';
        }
        if (depth > 0) {
            parents[depth - 1]->count++;
            parents[depth - 1]->key_bits |= mrw_json_key_bit(key);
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

// Where the tree of this outline is, or is to be put: with a recent one, if the outline is short.
static void **mrw_json_find_tree(mrw_json_reader *reader, mrw_str outline) {
    if (outline.size > sizeof reader->recent[0].outline)
        return &reader->tree;
    for (size_t i = 0; i < MRW_COUNT_OF(reader->recent); i++) {
        mrw_json_shape *shape = &reader->recent[i];
        if (mrw_str_equal(outline, mrw_str_make(shape->outline, shape->size)))
            return &shape->tree;
    }
    mrw_json_shape *oldest = &reader->recent[reader->shape_count++ % MRW_COUNT_OF(reader->recent)];
    mrw_json_free_tree(&oldest->tree);
    memcpy(oldest->outline, outline.data, outline.size);
    oldest->size = outline.size;
    return &oldest->tree;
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
    const bool is_cut = at == mrw_json_end(reader) && parsed.size + 1 >= reader->outline.count;
    return mrw_json_fail(reader, start, mrw_str_count(parsed, '\n'),
                         is_cut ? "the text ends too early"
                                : "a comma, colon, bracket or escape is missing or misplaced");
}

static bool mrw_json_parse_piece(mrw_json_reader *reader, const char **at) {
    const char *start = *at, *stop = NULL;
    if (reader->tree)
        mrw_json_free_tree(&reader->tree);
    MRW_CHECK(mrw_json_outline(reader, at, false) &&
              MRW_RESERVE(reader->context, &reader->plain, reader->plain_size) &&
              mrw_work(reader->context, (uint64_t)reader->values.count * MRW_JSON_STEPS_PER_VALUE));
    void **tree = mrw_json_find_tree(reader, mrw_chars_str(&reader->outline));
    if (!*tree)
        *tree = mrw_json_parse_outline(reader, &stop);
    if (!*tree)
        return mrw_json_fail_piece(reader, start);
    mrw_json_pair((const cJSON *)*tree, reader->values.items, reader->plain.items);
    return true;
}

// Checks the syntax of what was nested too deeply for the outline, and of what is nested in that.
static MRW_RARE bool mrw_json_check_deep_values(mrw_json_reader *reader) {
    while (reader->deep_values.count > 0) {
        const char *at = reader->deep_values.items[--reader->deep_values.count].data;
        MRW_CHECK(mrw_json_parse_piece(reader, &at));
    }
    return true;
}

const mrw_json *mrw_json_parse(mrw_json_reader *reader, mrw_str *rest) {
    const char *start = mrw_json_skip_space(rest->data, rest->data + rest->size);
    const char *at = start;
    if (!mrw_json_parse_piece(reader, &at))
        return NULL;
    if (reader->deep_values.count > 0) {
        // That check takes over the reader's arrays, so the piece is parsed once more.
        if (!mrw_json_check_deep_values(reader) || !mrw_json_parse_piece(reader, &start))
            return NULL;
        reader->deep_values.count = 0;
    }
    *rest = mrw_str_skip(*rest, (size_t)(at - rest->data));
    return reader->values.items;
}

void mrw_json_close(mrw_json_reader *reader) {
    mrw_json_free_tree(&reader->tree);
    for (size_t i = 0; i < MRW_COUNT_OF(reader->recent); i++)
        mrw_json_free_tree(&reader->recent[i].tree);
    if (!reader->context)
        return;
    MRW_RELEASE(reader->context, &reader->members);
    MRW_RELEASE(reader->context, &reader->outline);
    MRW_RELEASE(reader->context, &reader->plain);
    MRW_RELEASE(reader->context, &reader->values);
    MRW_RELEASE(reader->context, &reader->deep_values);
}

// ---- Values ----

const mrw_json *mrw_json_get(const mrw_json *object, const char *key) {
    if (!object || !(object->key_bits & mrw_json_key_bit(key)))
        return NULL;
    const mrw_json *found = NULL;
    for (const mrw_json *member = mrw_json_first(object); member; member = mrw_json_next(member))
        if (member->key[0] == key[0] && strcmp(member->key, key) == 0)
            found = member;
    return found && found->kind != MRW_JSON_NULL ? found : NULL;
}

mrw_str mrw_json_uri(const mrw_json *value) {
    return value->string ? mrw_str_of(value->string)
                         : mrw_str_make(value->source.data + 1, value->source.size - 2);
}

// For any spelling: "-3", "1.0", "25e2".
static MRW_APART bool mrw_json_number_to_integer(const mrw_json *value, int64_t *integer) {
    const int64_t full = 100000000000000000; // one more digit is the last
    const char *end = value->source.data + value->source.size;
    const bool is_negative = value->source.data[0] == '-';
    const char *at = value->source.data + is_negative;
    int64_t digits = 0, exponent = 0;
    bool in_fraction = false;
    for (; at < end && (mrw_is_digit(*at) || *at == '.'); at++) {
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
    int64_t stated_exponent = 0;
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
    MRW_CHECK(value->kind == MRW_JSON_NUMBER);
    const mrw_str text = value->source;
    int64_t digits = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (!mrw_is_digit(text.data[i]) || i == 18)
            return mrw_json_number_to_integer(value, integer);
        digits = digits * 10 + (text.data[i] - '0');
    }
    *integer = digits;
    return true;
}

#endif
