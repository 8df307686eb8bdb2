// Growing arrays, and text built up in one.
#include "base/memory/array.h"

#include "base/utf8.h"

enum {
    MRW_LEAST_GROWTH = 128 // bytes, so that a path or a short list is allocated once
};

bool mrw_array_grow(mrw_context *context, void *items, size_t *capacity, size_t count, size_t extra,
                    size_t size) {
    void *block = NULL;
    memcpy((void *)&block, items, sizeof block);
    const size_t needed = count + MRW_MIN(extra, SIZE_MAX - count);
    const size_t step = *capacity / 2 + MRW_MAX(MRW_LEAST_GROWTH / size, 8);
    const size_t grown = MRW_MAX(needed, *capacity + step);
    block = mrw_realloc(context, block, grown, size);
    MRW_CHECK(block);
    memcpy(items, (const void *)&block, sizeof block);
    *capacity = grown;
    return true;
}

bool mrw_append_str(mrw_context *context, mrw_chars *chars, mrw_str text) {
    MRW_CHECK(MRW_RESERVE(context, chars, text.size + 1));
    if (text.size)
        memcpy(chars->items + chars->count, text.data, text.size);
    chars->count += text.size;
    chars->items[chars->count] = '\0';
    return true;
}

bool mrw_append_json_string(mrw_context *context, mrw_chars *chars, mrw_str text) {
    static const char hex[] = "0123456789abcdef";
    MRW_CHECK(mrw_append_str(context, chars, mrw_str_of("\"")));
    while (text.size) {
        const uint32_t code = mrw_utf8_next(&text);
        char escape[] = {'\\', 'u', '0', '0', hex[code >> 4 & 15], hex[code & 15]};
        size_t size = sizeof escape;
        if (code == '"' || code == '\\') {
            escape[1] = (char)code;
            size = 2;
        } else if (!mrw_is_control(code)) {
            size = mrw_utf8_encode(code, escape);
        }
        MRW_CHECK(mrw_append_str(context, chars, mrw_str_make(escape, size)));
    }
    return mrw_append_str(context, chars, mrw_str_of("\""));
}
