// Decodes base64, and data URIs.
#include "io/files/base64.h"
#include "base/memory/arena.h"
#include "io/files/base64_batch.h"
#include "io/files/path.h"

// The value of each ASCII character, or 255.
static const uint8_t *mrw_base64_values(void) {
    // clang-format off
    static const uint8_t values[128] = {
        255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
        255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
        255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,  62, 255, 255, 255,  63,
         52,  53,  54,  55,  56,  57,  58,  59,  60,  61, 255, 255, 255, 255, 255, 255,
        255,   0,   1,   2,   3,   4,   5,   6,   7,   8,   9,  10,  11,  12,  13,  14,
         15,  16,  17,  18,  19,  20,  21,  22,  23,  24,  25, 255, 255, 255, 255, 255,
        255,  26,  27,  28,  29,  30,  31,  32,  33,  34,  35,  36,  37,  38,  39,  40,
         41,  42,  43,  44,  45,  46,  47,  48,  49,  50,  51, 255, 255, 255, 255, 255,
    };
    // clang-format on
    return values;
}

size_t mrw_base64_decode_groups_plainly(const char *text, size_t size, uint8_t *bytes) {
    const uint8_t *values = mrw_base64_values();
    size_t done = 0;
    for (; size - done >= 4; done += 4, bytes += 3) {
        const uint8_t *in = (const uint8_t *)text + done;
        const uint32_t a = values[in[0] & 127], b = values[in[1] & 127];
        const uint32_t c = values[in[2] & 127], d = values[in[3] & 127];
        if ((a | b | c | d | in[0] | in[1] | in[2] | in[3]) & 128)
            break;
        const uint32_t bits = a << 18 | b << 12 | c << 6 | d;
        bytes[0] = (uint8_t)(bits >> 16);
        bytes[1] = (uint8_t)(bits >> 8);
        bytes[2] = (uint8_t)bits;
    }
    return done;
}

size_t mrw_base64_decode_groups(const char *text, size_t size, uint8_t *bytes) {
    const size_t done = mrw_batch_decode_base64(text, size, mrw_base64_values(), bytes);
    return done + mrw_base64_decode_groups_plainly(text + done, size - done, bytes + done / 4 * 3);
}

// Takes one character off the text, which is not empty, and undoes an escape if it starts one.
static char mrw_base64_take(mrw_str *text) {
    char c = text->data[0];
    size_t size = 1;
    if (c == '%' || mrw_str_starts(*text, "\\u00")) {
        size = c == '%' ? 3 : 6;
        const int high = size <= text->size ? mrw_hex_value(text->data[size - 2]) : -1;
        const int low = size <= text->size ? mrw_hex_value(text->data[size - 1]) : -1;
        if (high >= 0 && low >= 0)
            c = (char)(high * 16 + low);
    } else if (c == '\\' && text->size > 1) {
        size = 2;
        const char letter = text->data[1];
        if (letter == '/')
            c = '/';
        else if (letter == 'n' || letter == 'r' || letter == 't')
            c = ' ';
    }
    *text = mrw_str_skip(*text, size);
    return c;
}

// Decodes one group the slow way, or what is left of one at the end. False if it is malformed.
static bool mrw_base64_decode_odd_group(mrw_str *text, uint8_t *bytes, size_t *size) {
    uint32_t bits = 0;
    size_t count = 0;
    bool is_padded = false;
    while (count < 4 && text->size > 0) {
        const uint8_t c = (uint8_t)mrw_base64_take(text);
        is_padded = is_padded || c == '=';
        if (c == '=' || mrw_is_space((char)c))
            continue;
        uint32_t value = c < 128 ? mrw_base64_values()[c] : 255;
        if (c == '-' || c == '_')
            value = c == '-' ? 62 : 63;
        MRW_CHECK(value < 64 && !is_padded);
        bits |= value << (18 - 6 * count++);
    }
    for (size_t i = 1; i < count; i++)
        bytes[(*size)++] = (uint8_t)(bits >> (24 - 8 * i));
    return count != 1;
}

static bool mrw_base64_decode(mrw_context *context, mrw_str text, const uint8_t **bytes,
                              size_t *size) {
    const size_t slice = (size_t)1 << 20; // between two chances to cancel
    uint8_t *out = MRW_PUSH(context, MARROW_LIFETIME_BULK, uint8_t, text.size / 4 * 3 + 2);
    MRW_CHECK(out);
    while (text.size > 0) {
        const size_t done =
            mrw_base64_decode_groups(text.data, MRW_MIN(text.size, slice), out + *size);
        *size += done / 4 * 3;
        text = mrw_str_skip(text, done);
        MRW_CHECK(mrw_work(context, done + 16));
        if (!mrw_base64_decode_odd_group(&text, out, size))
            return true;
    }
    *bytes = out;
    return true;
}

// Unlike a path, data may hold %00.
static MRW_RARE bool mrw_decode_percent_data(mrw_context *context, mrw_str text,
                                             const uint8_t **bytes, size_t *size) {
    uint8_t *out = MRW_PUSH(context, MARROW_LIFETIME_BULK, uint8_t, text.size);
    MRW_CHECK(out);
    while (text.size > 0) {
        mrw_str next = mrw_str_head(text, text.data[0] == '%' ? 3 : 1);
        text = mrw_str_skip(text, next.size);
        out[(*size)++] = (uint8_t)mrw_base64_take(&next);
    }
    *bytes = out;
    return true;
}

bool mrw_is_data_uri(mrw_str uri) {
    return mrw_str_starts_nocase(uri, "data:");
}

bool mrw_decode_data_uri(mrw_context *context, mrw_str uri, const uint8_t **bytes, size_t *size) {
    *bytes = NULL;
    *size = 0;
    const size_t comma = mrw_str_find(uri, ',');
    if (comma == uri.size)
        return true;
    const mrw_str data = mrw_str_skip(uri, comma + 1);
    return mrw_str_ends_nocase(mrw_str_head(uri, comma), ";base64")
               ? mrw_base64_decode(context, data, bytes, size)
               : mrw_decode_percent_data(context, data, bytes, size);
}
