// Writes the lines of a dump, with no help from the C library's formatting, which varies.
#include "scene/dump_text.h"

#include "base/utf8.h"
#include "io/files/path.h"

#include <math.h>

enum {
    MRW_DUMP_MOST_LISTED = 16, // numbers; a longer array is summed up
    MRW_DUMP_SCALE = 10000     // four decimals
};

static void mrw_dump_put(mrw_dump *dump, mrw_str text) {
    for (size_t i = 0; i < text.size; i++, dump->size++) {
        if (dump->size + 1 < dump->capacity)
            dump->text[dump->size] = text.data[i];
    }
}

static void mrw_dump_word(mrw_dump *dump, const char *text) {
    mrw_dump_put(dump, mrw_str_of(text));
}

static void mrw_dump_begin_line(mrw_dump *dump, const char *name) {
    for (size_t i = 0; i < dump->depth; i++)
        mrw_dump_word(dump, "  ");
    mrw_dump_word(dump, name);
}

// Writes `prefix`, then at least `width` digits.
static void mrw_dump_digits(mrw_dump *dump, const char *prefix, uint64_t value, unsigned base,
                            size_t width) {
    char digits[20];
    size_t count = 0;
    for (; value > 0 || count < width; value /= base)
        digits[sizeof digits - ++count] = "0123456789abcdef"[value % base];
    mrw_dump_word(dump, prefix);
    mrw_dump_put(dump, mrw_str_make(digits + sizeof digits - count, count));
}

static void mrw_dump_integer(mrw_dump *dump, uint64_t value, bool is_index) {
    if (is_index && value == MARROW_NONE)
        mrw_dump_word(dump, " none");
    else
        mrw_dump_digits(dump, " ", value, 10, 1);
}

// In units of the last decimal. For a float the product is exact, so all platforms agree.
static double mrw_dump_round(double value) {
    return round(value * MRW_DUMP_SCALE);
}

static void mrw_dump_float(mrw_dump *dump, double value) {
    const char *sign = mrw_dump_round(value) < 0 ? " -" : " ";
    double size = fabs(value);
    if (!(size < HUGE_VAL)) { // only in a scene that was filled in by hand
        mrw_dump_word(dump, " infinite");
    } else if (size >= 1e12) {
        unsigned exponent = 0;
        for (; size >= 1e7; exponent++)
            size /= 10;
        mrw_dump_digits(dump, sign, (uint64_t)round(size), 10, 1);
        mrw_dump_digits(dump, "e", exponent, 10, 1);
    } else {
        const uint64_t units = (uint64_t)mrw_dump_round(size);
        mrw_dump_digits(dump, sign, units / MRW_DUMP_SCALE, 10, 1);
        uint64_t decimals = units % MRW_DUMP_SCALE;
        size_t width = 4;
        for (; width > 0 && decimals % 10 == 0; width--)
            decimals /= 10;
        if (width > 0)
            mrw_dump_digits(dump, ".", decimals, 10, width);
    }
}

static void mrw_dump_quoted(mrw_dump *dump, mrw_str rest) {
    mrw_dump_word(dump, " \"");
    while (rest.size > 0) {
        const uint32_t code = mrw_utf8_next(&rest);
        char bytes[4];
        if (code == '"' || code == '\\')
            mrw_dump_word(dump, "\\");
        if (mrw_is_control(code))
            mrw_dump_digits(dump, "\\u", code, 16, 4);
        else
            mrw_dump_put(dump, mrw_str_make(bytes, mrw_utf8_encode(code, bytes)));
    }
    mrw_dump_word(dump, "\"");
}

void mrw_dump_open(mrw_dump *dump, const char *kind, size_t index, const char *name) {
    mrw_dump_begin_line(dump, kind);
    if (index != SIZE_MAX)
        mrw_dump_integer(dump, index, false);
    if (name && name[0])
        mrw_dump_quoted(dump, mrw_str_of(name));
    mrw_dump_word(dump, "\n");
    dump->depth++;
}

void mrw_dump_close(mrw_dump *dump) {
    dump->depth--;
}

// ---- Arrays

// These three read item i of an array, and take NULL for an array of zeros.
static double mrw_dump_float_at(const void *values, size_t i) {
    float value = 0;
    if (values)
        memcpy(&value, (const char *)values + i * sizeof value, sizeof value);
    return value;
}

static uint64_t mrw_dump_integer_at(const void *values, size_t i, size_t size) {
    union {
        uint64_t u64;
        uint32_t u32;
        uint16_t u16;
        uint8_t u8;
    } value = MRW_ZERO;
    if (values)
        memcpy(&value, (const char *)values + i * size, size);
    if (size < sizeof(uint32_t))
        return size == 1 ? value.u8 : value.u16;
    return size == sizeof(uint32_t) ? value.u32 : value.u64;
}

static mrw_str mrw_dump_text_at(const void *values) {
    const char *text = NULL;
    if (values)
        memcpy((void *)&text, values, sizeof text);
    return mrw_str_of(text);
}

// A hash would change with the last bit of any number, which differs between platforms. This sum,
// with a fixed random weight for each place, moves only as far as the numbers or their order do.
static double mrw_dump_mix(const void *values, size_t count) {
    uint64_t state = 0;
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
        const double weight = 1 + (double)(state >> 47 & 0xFFFF) / 0x10000;
        sum += (state >> 63 ? -weight : weight) * mrw_dump_float_at(values, i);
    }
    return sum / sqrt((double)count);
}

static void mrw_dump_extremes(mrw_dump *dump, const void *values, size_t count, size_t components,
                              bool wants_max) {
    mrw_dump_word(dump, wants_max ? ", max" : ", min");
    for (size_t component = 0; component < components; component++) {
        double extreme = mrw_dump_float_at(values, component);
        for (size_t i = 1; i < count; i++) {
            const double value = mrw_dump_float_at(values, i * components + component);
            extreme = wants_max ? MRW_MAX(extreme, value) : MRW_MIN(extreme, value);
        }
        mrw_dump_float(dump, extreme);
    }
}

void mrw_dump_floats(mrw_dump *dump, const char *name, const void *values, size_t count,
                     size_t components) {
    const size_t total = count * components;
    if (!values || total == 0)
        return;
    mrw_dump_begin_line(dump, name);
    if (total <= MRW_DUMP_MOST_LISTED) {
        for (size_t i = 0; i < total; i++) {
            mrw_dump_word(dump, i > 0 && components > 1 && i % components == 0 ? "," : "");
            mrw_dump_float(dump, mrw_dump_float_at(values, i));
        }
    } else {
        const size_t columns = components <= 4 ? components : 1;
        mrw_dump_digits(dump, " count ", count, 10, 1);
        mrw_dump_extremes(dump, values, total / columns, columns, false);
        mrw_dump_extremes(dump, values, total / columns, columns, true);
        mrw_dump_word(dump, ", mix");
        mrw_dump_float(dump, mrw_dump_mix(values, total));
    }
    mrw_dump_word(dump, "\n");
}

void mrw_dump_integers(mrw_dump *dump, const char *name, const void *values, size_t count,
                       size_t size) {
    if (!values || count == 0)
        return;
    mrw_dump_begin_line(dump, name);
    if (count <= MRW_DUMP_MOST_LISTED) {
        for (size_t i = 0; i < count; i++)
            mrw_dump_integer(dump, mrw_dump_integer_at(values, i, size), true);
    } else {
        uint32_t hash = 2166136261U; // FNV-1a, by items and so in any byte order
        for (size_t i = 0; i < count; i++)
            hash = (hash ^ (uint32_t)mrw_dump_integer_at(values, i, size)) * 16777619U;
        mrw_dump_digits(dump, " count ", count, 10, 1);
        mrw_dump_digits(dump, ", hash ", hash, 16, 8);
    }
    mrw_dump_word(dump, "\n");
}

// ---- Structs

static void mrw_dump_extras(mrw_dump *dump, const char *name, const void *value) {
    marrow_extras extras;
    memcpy(&extras, value, sizeof extras);
    if (extras.json && extras.json[0]) {
        mrw_dump_open(dump, name, SIZE_MAX, extras.json);
        mrw_dump_close(dump);
    }
    for (size_t i = 0; i < extras.extension_count; i++) {
        mrw_dump_begin_line(dump, "extension");
        mrw_dump_quoted(dump, mrw_str_of(extras.extensions[i].name));
        mrw_dump_quoted(dump, mrw_str_of(extras.extensions[i].json));
        mrw_dump_word(dump, "\n");
    }
}

static bool mrw_dump_differs(const mrw_dump_field *field, const void *value, const void *usual) {
    if (field->kind == MRW_DUMP_TEXT || field->kind == MRW_DUMP_FILE)
        return mrw_dump_text_at(value).size > 0;
    if (field->kind != MRW_DUMP_FLOATS) {
        return mrw_dump_integer_at(value, 0, field->size) !=
               mrw_dump_integer_at(usual, 0, field->size);
    }
    for (size_t i = 0; i < field->size / sizeof(float); i++) {
        if (mrw_dump_round(mrw_dump_float_at(value, i)) !=
            mrw_dump_round(mrw_dump_float_at(usual, i)))
            return true;
    }
    return false;
}

static void mrw_dump_choice(mrw_dump *dump, const char *choices, uint64_t value) {
    mrw_str rest = mrw_str_of(choices);
    mrw_str word = mrw_str_next_word(&rest);
    for (uint64_t i = 0; i < value && word.size > 0; i++)
        word = mrw_str_next_word(&rest);
    if (word.size == 0) {
        mrw_dump_integer(dump, value, false);
    } else {
        mrw_dump_word(dump, " ");
        mrw_dump_put(dump, word);
    }
}

static void mrw_dump_field_line(mrw_dump *dump, const mrw_dump_field *field, const void *value) {
    if (field->kind == MRW_DUMP_FLOATS) {
        mrw_dump_floats(dump, field->name, value, 1, field->size / sizeof(float));
        return;
    }
    mrw_dump_begin_line(dump, field->name);
    if (field->kind == MRW_DUMP_TEXT)
        mrw_dump_quoted(dump, mrw_dump_text_at(value));
    else if (field->kind == MRW_DUMP_FILE)
        mrw_dump_quoted(dump, mrw_path_name(mrw_dump_text_at(value)));
    else if (field->kind == MRW_DUMP_CHOICE)
        mrw_dump_choice(dump, field->choices, mrw_dump_integer_at(value, 0, field->size));
    else
        mrw_dump_integer(dump, mrw_dump_integer_at(value, 0, field->size),
                         field->kind == MRW_DUMP_INDEX);
    mrw_dump_word(dump, "\n");
}

void mrw_dump_fields(mrw_dump *dump, const void *object, const void *defaults,
                     const mrw_dump_field *fields, size_t count) {
    for (const mrw_dump_field *field = fields; field < fields + count; field++) {
        const void *value = (const char *)object + field->offset;
        const void *usual = defaults ? (const char *)defaults + field->offset : NULL;
        if (field->kind == MRW_DUMP_EXTRAS)
            mrw_dump_extras(dump, field->name, value);
        else if (field->is_always_written || mrw_dump_differs(field, value, usual))
            mrw_dump_field_line(dump, field, value);
    }
}
