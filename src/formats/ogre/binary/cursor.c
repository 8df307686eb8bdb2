// The fields and chunks of a binary Ogre file.
#include "formats/ogre/binary/cursor.h"

#include "base/utf8.h"

MRW_RARE static void mrw_ogre_fail_short(mrw_ogre_cursor *cursor, uint64_t needed) {
    cursor->context->line = mrw_byte_place(cursor->at);
    mrw_set_error(cursor->context, MARROW_ERROR_SYNTAX,
                  "the file is cut short or states a wrong count: %llu bytes are needed here, and "
                  "%zu are left",
                  (unsigned long long)needed, cursor->size - cursor->at);
}

const uint8_t *mrw_ogre_take(mrw_ogre_cursor *cursor, uint64_t count, size_t size) {
    const uint64_t needed = mrw_product(count, size);
    if (needed > cursor->size - cursor->at)
        mrw_ogre_fail_short(cursor, needed);
    if (!mrw_ok(cursor->context))
        return NULL;
    cursor->at += (size_t)needed;
    return cursor->bytes + cursor->at - needed;
}

uint32_t mrw_ogre_u8(mrw_ogre_cursor *cursor) {
    const uint8_t *at = mrw_ogre_take(cursor, 1, 1);
    return at ? *at : 0;
}

uint32_t mrw_ogre_u16(mrw_ogre_cursor *cursor) {
    const uint8_t *at = mrw_ogre_take(cursor, 1, 2);
    return at ? mrw_ogre_load_u16(at, cursor->is_big_endian) : 0;
}

uint32_t mrw_ogre_u32(mrw_ogre_cursor *cursor) {
    const uint8_t *at = mrw_ogre_take(cursor, 1, 4);
    return at ? mrw_ogre_load_u32(at, cursor->is_big_endian) : 0;
}

void mrw_ogre_take_floats(mrw_ogre_cursor *cursor, size_t count, float *values) {
    const uint8_t *at = mrw_ogre_take(cursor, count, 4);
    for (size_t i = 0; i < count; i++) {
        values[i] = at ? mrw_ogre_load_float(at + 4 * i, cursor->is_big_endian) : 0;
        if (mrw_is_finite(values[i]))
            continue;
        values[i] = 0;
        mrw_warn(cursor->context, MARROW_WARNING_NUMBER,
                 "a number that is not finite is read as 0");
    }
}

float mrw_ogre_f32(mrw_ogre_cursor *cursor) {
    float value = 0;
    mrw_ogre_take_floats(cursor, 1, &value);
    return value;
}

// The format states no encoding. Names are repaired as those of scripts are, so that both agree.
mrw_str mrw_ogre_string(mrw_ogre_cursor *cursor) {
    const mrw_str rest =
        mrw_str_make((const char *)cursor->bytes + cursor->at, cursor->size - cursor->at);
    mrw_str line = mrw_str_head(rest, mrw_str_find(rest, '\n'));
    if (!mrw_ogre_take(cursor, line.size + 1, 1))
        return mrw_str_of("");
    line = mrw_str_head(line, mrw_str_find(line, '\0'));
    line.size -= mrw_str_ends(line, "\r");
    char *text = (char *)mrw_push_zeroed(cursor->context, MARROW_LIFETIME_LOAD, line.size + 1, 3);
    return text ? mrw_str_make(text, mrw_utf8_repair(line, text)) : mrw_str_of("");
}

bool mrw_ogre_enter(mrw_ogre_cursor *cursor, uint32_t id) {
    const size_t start = cursor->at;
    MRW_CHECK(cursor->size - start >= 2 &&
              mrw_ogre_load_u16(cursor->bytes + start, cursor->is_big_endian) == id);
    const uint8_t *header = mrw_ogre_take(cursor, 1, MRW_OGRE_CHUNK_HEADER);
    MRW_CHECK(header);
    cursor->context->line = mrw_byte_place(start);
    cursor->chunk_end = (uint64_t)start + mrw_ogre_load_u32(header + 2, cursor->is_big_endian);
    return true;
}

bool mrw_ogre_require_chunk(mrw_ogre_cursor *cursor, uint32_t id, const char *what) {
    if (mrw_ogre_enter(cursor, id))
        return true;
    cursor->context->line = mrw_byte_place(cursor->at);
    return mrw_ogre_take(cursor, 1, MRW_OGRE_CHUNK_HEADER) &&
           MRW_FAIL(cursor->context, MARROW_ERROR_SYNTAX, "%s (chunk 0x%04X) should come here",
                    what, (unsigned)id);
}

bool mrw_ogre_skip_chunk(mrw_ogre_cursor *cursor) {
    return mrw_ogre_take(cursor, MRW_MAX(cursor->chunk_end, cursor->at) - cursor->at, 1) != NULL;
}

bool mrw_ogre_skip_unknown(mrw_ogre_cursor *cursor) {
    const size_t start = cursor->at;
    size_t zeros_end = start;
    while (zeros_end < cursor->size && cursor->bytes[zeros_end] == 0)
        zeros_end++;
    // A single zero is the first half of an id.
    if (zeros_end == cursor->size && zeros_end - start > 1)
        return mrw_ogre_take(cursor, zeros_end - start, 1) != NULL;

    const uint32_t id = mrw_ogre_u16(cursor), length = mrw_ogre_u32(cursor);
    cursor->context->line = mrw_byte_place(start);
    cursor->chunk_end = (uint64_t)start + length;
    if (length < MRW_OGRE_CHUNK_HEADER || cursor->chunk_end > cursor->size)
        return MRW_FAIL(cursor->context, MARROW_ERROR_SYNTAX,
                        "0x%04X is no chunk that can come here; a count before it may be wrong",
                        (unsigned)id);
    return mrw_ogre_skip_chunk(cursor) &&
           mrw_warn(cursor->context, MARROW_WARNING_INVALID,
                    "chunk 0x%04X is not known here, and is ignored", (unsigned)id);
}

bool mrw_ogre_check_end(mrw_ogre_cursor *cursor, uint64_t end) {
    if (cursor->at < cursor->size || end <= cursor->size)
        return mrw_ok(cursor->context);
    cursor->context->line = mrw_byte_place(cursor->size);
    return mrw_warn(cursor->context, MARROW_WARNING_COUNT,
                    "the file ends inside a chunk, and may be cut short");
}
