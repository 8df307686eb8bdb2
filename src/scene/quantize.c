// Floats into the types that a GPU reads.
#include "scene/quantize.h"

#include "base/maths.h"

enum {
    MRW_HALF_INFINITY = 0x7C00,
    MRW_HALF_STEPS = 2048 // a half holds every multiple of its inverse from 0 to 1
};

const mrw_pack_format *mrw_pack_format_of(marrow_pack_type type) {
    static const mrw_pack_format formats[] = {{"float", 4, 0, 0, 0},
                                              {"half", 2, 0, 0, 0},
                                              {"unorm8", 1, UINT8_MAX, 0, UINT8_MAX},
                                              {"snorm8", 1, INT8_MAX, -INT8_MAX, INT8_MAX},
                                              {"unorm16", 2, UINT16_MAX, 0, UINT16_MAX},
                                              {"snorm16", 2, INT16_MAX, -INT16_MAX, INT16_MAX},
                                              {"uint8", 1, 1, 0, UINT8_MAX},
                                              {"uint16", 2, 1, 0, UINT16_MAX},
                                              {"uint32", 4, 1, 0, UINT32_MAX}};
    return (size_t)type < MRW_COUNT_OF(formats) ? &formats[type] : NULL;
}

// Ties go to the even neighbour.
static uint32_t mrw_shift_rounding(uint32_t bits, uint32_t shift) {
    return (bits + (1U << (shift - 1)) - 1 + (bits >> shift & 1)) >> shift;
}

static bool mrw_float_to_half(float value, uint32_t *half) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    const uint32_t magnitude = bits & 0x7FFFFFFFU, exponent = magnitude >> 23;
    uint32_t rounded = 0;
    if (exponent > 112) // normal: the bias falls from 127 to 15, and 13 bits go
        rounded = mrw_shift_rounding(magnitude - (112U << 23), 13);
    else if (exponent > 101) // subnormal: the hidden bit comes into view
        rounded = mrw_shift_rounding((magnitude & 0x7FFFFFU) | 0x800000U, 126 - exponent);
    *half = (bits >> 16 & 0x8000U) | rounded;
    return rounded < MRW_HALF_INFINITY;
}

static bool mrw_float_to_integer(const mrw_pack_format *format, float value, uint32_t *bits) {
    const double scaled = value * format->one;
    MRW_CHECK(mrw_is_finite(value) && scaled > format->lowest - 0.5 &&
              scaled < format->highest + 0.5);
    const int64_t rounded = (int64_t)(scaled + copysign(0.5, scaled));
    *bits = (uint32_t)rounded;
    return format->one > 1 || (double)rounded == scaled;
}

size_t mrw_quantize(marrow_pack_type type, const float *values, size_t count, uint8_t *out) {
    const mrw_pack_format *format = mrw_pack_format_of(type);
    for (size_t i = 0; i < count; i++, out += format->size) {
        uint32_t bits = 0;
        if (type == MARROW_PACK_FLOAT)
            memcpy(&bits, &values[i], sizeof bits);
        else if (type == MARROW_PACK_HALF ? !mrw_float_to_half(values[i], &bits)
                                          : !mrw_float_to_integer(format, values[i], &bits))
            return i;
        const uint16_t narrow = (uint16_t)bits;
        if (format->size == sizeof bits)
            memcpy(out, &bits, sizeof bits);
        else if (format->size == sizeof narrow)
            memcpy(out, &narrow, sizeof narrow);
        else
            *out = (uint8_t)bits;
    }
    return count;
}

// Rounding the running sum, not each weight, leaves no remainder and no weight off by a whole step.
void mrw_snap_weights(marrow_pack_type type, float *weights, size_t count) {
    const double steps =
        type == MARROW_PACK_HALF ? (double)MRW_HALF_STEPS : mrw_pack_format_of(type)->one;
    double total = 0, sum = 0, given = 0;
    for (size_t i = 0; i < count; i++)
        total += weights[i];
    for (size_t i = 0; i < count && steps > 0; i++) {
        sum += weights[i];
        const double due = floor(sum / total * steps + 0.5);
        weights[i] = (float)((due - given) / steps);
        given = due;
    }
}
