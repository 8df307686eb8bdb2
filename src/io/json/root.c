// Divides a document into pieces: the members of its root, and the items of those that are arrays.
#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "io/json/scan.h"

#ifndef MARROW_NO_GLTF

enum {
    MRW_JSON_USUAL_VALUES = 64 // in a piece, so that most files never grow the arrays
};

typedef struct mrw_json_cursor {
    mrw_json_reader *reader;
    const char *at, *end;
    const char *last_container;
} mrw_json_cursor;

// Passes white space, then this character and more white space if it comes next.
static bool mrw_json_accept(mrw_json_cursor *cursor, char c) {
    cursor->at = mrw_json_skip_space(cursor->at, cursor->end);
    MRW_CHECK(cursor->at < cursor->end && *cursor->at == c);
    cursor->at = mrw_json_skip_space(cursor->at + 1, cursor->end);
    return true;
}

static MRW_RARE bool mrw_json_fail_here(mrw_json_cursor *cursor, const char *what) {
    // A lost quote or bracket shows only later. Parsing what came before finds its true line.
    if (cursor->last_container && mrw_ok(cursor->reader->context)) {
        mrw_str rest =
            mrw_str_make(cursor->last_container, (size_t)(cursor->end - cursor->last_container));
        MRW_CHECK(mrw_json_parse(cursor->reader, &rest));
    }
    return mrw_json_fail(cursor->reader, cursor->at, 0,
                         cursor->at == cursor->end ? "the text ends too early" : what);
}

static bool mrw_json_pass_value(mrw_json_cursor *cursor, size_t depth) {
    const char *at = cursor->at, *after = at;
    if (at < cursor->end && (*at == '{' || *at == '[')) {
        cursor->last_container = at;
        after = mrw_json_skip_container(cursor->reader, at, depth);
    } else if (at < cursor->end && *at == '"') {
        after = mrw_json_skip_string(cursor->reader, at + 1);
    } else {
        while (after < cursor->end && mrw_json_is_in_word(*after))
            after++;
    }
    if (!after || after == at)
        return mrw_json_fail_here(cursor, "expected a value");
    cursor->at = after;
    return true;
}

static bool mrw_json_count_items(mrw_json_cursor *cursor, size_t *count) {
    if (mrw_json_accept(cursor, ']'))
        return true;
    do {
        MRW_CHECK(mrw_json_pass_value(cursor, 2));
        if (++*count % 1024 == 0)
            MRW_CHECK(mrw_work(cursor->reader->context, 65536));
    } while (mrw_json_accept(cursor, ','));
    return mrw_json_accept(cursor, ']') || mrw_json_fail_here(cursor, "expected `,` or `]`");
}

static bool mrw_json_list_member(mrw_json_cursor *cursor) {
    mrw_json_reader *reader = cursor->reader;
    if (cursor->at == cursor->end || *cursor->at != '"')
        return mrw_json_fail_here(cursor, "expected a key in double quotes");
    mrw_str rest = mrw_str_make(cursor->at, (size_t)(cursor->end - cursor->at));
    const mrw_json *key = mrw_json_parse(reader, &rest);
    MRW_CHECK(key);
    mrw_json_member member = MRW_ZERO;
    member.key = mrw_push_str(reader->context, MARROW_LIFETIME_LOAD, mrw_str_of(key->string));
    MRW_CHECK(member.key);
    cursor->at = rest.data;
    if (!mrw_json_accept(cursor, ':'))
        return mrw_json_fail_here(cursor, "expected `:`");

    const char *start = cursor->at;
    member.is_array = mrw_json_accept(cursor, '[');
    MRW_CHECK(member.is_array ? mrw_json_count_items(cursor, &member.item_count)
                              : mrw_json_pass_value(cursor, 1));
    member.source = mrw_str_make(start, (size_t)(cursor->at - start));
    return MRW_APPEND(reader->context, &reader->members, member);
}

bool mrw_json_open(mrw_json_reader *reader, mrw_context *context, mrw_str text) {
    reader->context = context;
    reader->text = text;
    reader->end = text.data + text.size;
    MRW_CHECK(
        MRW_RESERVE(context, &reader->outline, MRW_JSON_USUAL_VALUES * sizeof "\"key\":null") &&
        MRW_RESERVE(context, &reader->values, MRW_JSON_USUAL_VALUES));
    mrw_json_cursor cursor = {reader, text.data, reader->end, NULL};
    if (!mrw_json_accept(&cursor, '{'))
        return mrw_json_fail_here(&cursor, "expected `{`");
    if (!mrw_json_accept(&cursor, '}')) {
        do {
            MRW_CHECK(mrw_json_list_member(&cursor));
        } while (mrw_json_accept(&cursor, ','));
        if (!mrw_json_accept(&cursor, '}'))
            return mrw_json_fail_here(&cursor, "expected `,` or `}`");
    }
    // A bracket too many ends the root early, and must not pass for stray text.
    if (mrw_json_accept(&cursor, ','))
        return mrw_json_fail_here(&cursor, "the root object ends before the text does");
    return cursor.at == cursor.end ||
           mrw_warn(context, MARROW_WARNING_TEXT, "ignored the text after the end of the JSON");
}

const mrw_json *mrw_json_parse_item(mrw_json_reader *reader, mrw_str *rest) {
    // mrw_json_open has seen to it that a bracket or a comma comes first.
    *rest = mrw_str_skip(mrw_str_skip_space(*rest), 1);
    return mrw_json_parse(reader, rest);
}

#endif
