// Tokens of up to eight characters and a sign, converted without a loop.
#ifndef MRW_BASE_NUMBER_SHORT_H
#define MRW_BASE_NUMBER_SHORT_H

#include "base/number/digits.h"
#include "base/number/list_batch.h"
#include "base/str.h"

enum {
    MRW_SHORT_PADDING = 8 // bytes that must be readable past a token
};

// Both are false for any token but the plainest, and then leave the value alone.

MRW_INLINE bool mrw_short_index(mrw_str token, uint32_t *value) {
    MRW_CHECK(token.size - 1 < 8);
    const uint64_t digits = mrw_load_digits(token.data) << (64 - 8 * token.size);
    MRW_CHECK(!mrw_non_digits(digits));
    *value = (uint32_t)mrw_join_digits(digits);
    return true;
}

// Takes [-]digits[.digits]. Beside a point there is room for seven digits, so both sides of the
// division are exact floats, and it rounds correctly.
MRW_INLINE bool mrw_short_float(mrw_str token, float *value) {
    static const float divisors[2][8] = {{1e7F, 1e6F, 1e5F, 1e4F, 1e3F, 1e2F, 1e1F, 1},
                                         {-1e7F, -1e6F, -1e5F, -1e4F, -1e3F, -1e2F, -1e1F, -1}};
    MRW_CHECK(token.size > 0);
    const size_t sign = token.data[0] == '-';
    // A leading 0 may be left out to make room.
    const size_t start = sign + ((token.size - sign == 9) & (token.data[sign] == '0'));
    const size_t size = token.size - start;
    MRW_CHECK(size - 1 < 8);
    const uint64_t text = mrw_load_digits(token.data + start) << (64 - 8 * size);
    const uint64_t others = mrw_non_digits(text), point = others >> 7; // 1 in the point's byte
    const uint64_t digits = text ^ point * ('.' ^ '0');
    MRW_CHECK(!((digits & point * 0xFF) | (point & (point - 1))) && size > (point != 0));
    // The whole part moves up over the point.
    const uint64_t whole = digits & (point - (point != 0));
    *value = (float)(int32_t)mrw_join_digits(digits - whole + (whole << 8)) /
             divisors[sign][mrw_lowest_bit(others | UINT64_C(1) << 63) / 8];
    return true;
}

#endif // MRW_BASE_NUMBER_SHORT_H
