// Decimal text to floats. A product in double precision decides nearly every number; one that lies
// almost halfway between two floats is left to the C library.
#include "base/number/number.h"

#include "base/diagnostics.h"
#include "base/maths.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MRW_LOWEST_POWER = -64,
    MRW_HIGHEST_POWER = 38,
    MRW_WORD_DIGITS = 19,  // as many as fit 64 bits
    MRW_EXACT_DIGITS = 120 // no halfway point has more than 113
};

static const double mrw_powers_of_ten[MRW_HIGHEST_POWER - MRW_LOWEST_POWER + 1] = {
    1e-64, 1e-63, 1e-62, 1e-61, 1e-60, 1e-59, 1e-58, 1e-57, 1e-56, 1e-55, 1e-54, 1e-53, 1e-52,
    1e-51, 1e-50, 1e-49, 1e-48, 1e-47, 1e-46, 1e-45, 1e-44, 1e-43, 1e-42, 1e-41, 1e-40, 1e-39,
    1e-38, 1e-37, 1e-36, 1e-35, 1e-34, 1e-33, 1e-32, 1e-31, 1e-30, 1e-29, 1e-28, 1e-27, 1e-26,
    1e-25, 1e-24, 1e-23, 1e-22, 1e-21, 1e-20, 1e-19, 1e-18, 1e-17, 1e-16, 1e-15, 1e-14, 1e-13,
    1e-12, 1e-11, 1e-10, 1e-9,  1e-8,  1e-7,  1e-6,  1e-5,  1e-4,  1e-3,  1e-2,  1e-1,  1e0,
    1e1,   1e2,   1e3,   1e4,   1e5,   1e6,   1e7,   1e8,   1e9,   1e10,  1e11,  1e12,  1e13,
    1e14,  1e15,  1e16,  1e17,  1e18,  1e19,  1e20,  1e21,  1e22,  1e23,  1e24,  1e25,  1e26,
    1e27,  1e28,  1e29,  1e30,  1e31,  1e32,  1e33,  1e34,  1e35,  1e36,  1e37,  1e38};

// The float nearest to digits * 10^exponent. False in the rare case that this cannot tell.
static bool mrw_float_from_decimal(uint64_t digits, int exponent, float *value) {
    if (exponent < MRW_LOWEST_POWER || exponent > MRW_HIGHEST_POWER)
        return false;
    const double product = (double)digits * mrw_powers_of_ten[exponent - MRW_LOWEST_POWER];
    uint64_t bits = 0;
    memcpy(&bits, &product, sizeof bits);
    // The product is off by less than 4 in its last place, and a float drops its low 29 bits.
    const bool is_near_halfway = ((bits + 8) & 0x1FFFFFF0) == 0x10000000;
    const bool is_normal = (bits >> 52) - (1023 - 126) < 253;
    if (is_near_halfway || !(is_normal || digits == 0))
        return false;
    *value = (float)product;
    return true;
}

// The digits in `text` times 10^exponent. Without its point, strtof reads it alike in every locale.
static float mrw_float_from_text(mrw_str text, int64_t exponent) {
    char plain[MRW_EXACT_DIGITS + 32] = "0";
    size_t size = 1;
    for (size_t i = 0; i < text.size; i++) {
        if (!mrw_is_digit(text.data[i]) || (text.data[i] == '0' && size == 1))
            continue;
        if (size <= MRW_EXACT_DIGITS) {
            plain[size++] = text.data[i];
            continue;
        }
        // Of the further digits it only matters whether all are 0.
        exponent++;
        if (text.data[i] != '0')
            plain[MRW_EXACT_DIGITS] = '1';
    }
    const int64_t beyond_any_float = 999;
    snprintf(plain + size, sizeof plain - size, "e%d",
             (int)MRW_MAX(-beyond_any_float, MRW_MIN(exponent, beyond_any_float)));
    return strtof(plain, NULL);
}

// ---- Scanning

// `digits` wraps around when there are too many of them.
static inline const char *mrw_scan_digits(const char *at, const char *end, uint64_t *digits) {
    uint64_t sum = *digits;
    for (; at < end && mrw_is_digit(*at); at++)
        sum = sum * 10 + (uint64_t)(*at - '0');
    *digits = sum;
    return at;
}

static inline const char *mrw_scan_sign(const char *at, const char *end, bool *is_negative) {
    *is_negative = at < end && *at == '-';
    return at < end && (*at == '-' || *at == '+') ? at + 1 : at;
}

const char *mrw_scan_integer(const char *at, const char *end, int64_t *value) {
    const int64_t most = INT64_C(1000000000000000000);
    bool is_negative = false;
    const char *start = mrw_scan_sign(at, end, &is_negative);
    int64_t sum = 0;
    for (at = start; at < end && mrw_is_digit(*at); at++)
        sum = sum < most / 10 ? sum * 10 + (*at - '0') : most;
    *value = is_negative ? -sum : sum;
    return at != start ? at : NULL;
}

static inline const char *mrw_scan_decimal(const char *at, const char *end, char point,
                                           float *value) {
    bool is_negative = false;
    uint64_t digits = 0;
    int64_t exponent = 0;
    const char *start = mrw_scan_sign(at, end, &is_negative);
    at = mrw_scan_digits(start, end, &digits);
    int64_t count = at - start;
    if (at < end && *at == point) {
        const char *fraction = at + 1;
        at = mrw_scan_digits(fraction, end, &digits);
        exponent = fraction - at;
        count -= exponent;
    }
    if (count == 0)
        return NULL;
    const mrw_str text = mrw_str_make(start, (size_t)(at - start));
    if (at < end && mrw_lower(*at) == 'e') {
        int64_t stated = 0;
        const char *after = mrw_scan_integer(at + 1, end, &stated);
        exponent += stated;
        at = after ? after : at;
    }
    // Zeros after the point, as in 0.0001234, do not fill the word.
    for (const char *zero = start; count > MRW_WORD_DIGITS && (*zero == '0' || *zero == point);)
        count -= *zero++ == '0';
    float size = 0;
    if (count > MRW_WORD_DIGITS || exponent < INT16_MIN || exponent > INT16_MAX ||
        !mrw_float_from_decimal(digits, (int)exponent, &size))
        size = mrw_float_from_text(text, exponent);
    *value = is_negative ? -size : size;
    return at;
}

const char *mrw_scan_float(const char *at, const char *end, float *value) {
    return mrw_scan_decimal(at, end, '.', value);
}

size_t marrow_parse_float(const char *text, size_t size, float *value) {
    const char *end = text && value ? mrw_scan_float(text, text + size, value) : NULL;
    return end ? (size_t)(end - text) : 0;
}

size_t marrow_parse_integer(const char *text, size_t size, int64_t *value) {
    const char *end = text && value ? mrw_scan_integer(text, text + size, value) : NULL;
    return end ? (size_t)(end - text) : 0;
}

// ---- Whole tokens

// As C libraries print them: nan, -nan(ind), NaNQ, inf, Infinity, 1.#INF00, -1,#IND.
static bool mrw_names_no_number(mrw_str token) {
    static const char *const words[] = {"nan", "nanq", "nans", "qnan", "snan", "inf", "infinity"};
    const mrw_str unsigned_token =
        mrw_str_skip(token, token.data[0] == '-' || token.data[0] == '+');
    const mrw_str word = mrw_str_head(unsigned_token, mrw_str_find(unsigned_token, '('));
    for (size_t i = 0; i < MRW_COUNT_OF(words); i++) {
        if (mrw_str_equal_nocase(word, mrw_str_of(words[i])))
            return true;
    }
    return mrw_str_starts(word, "1.#") || mrw_str_starts(word, "1,#");
}

bool mrw_is_number(mrw_str token) {
    float value = 0;
    token = mrw_str_trim(token);
    MRW_CHECK(token.size > 0);
    const char *end = token.data + token.size;
    return mrw_scan_float(token.data, end, &value) == end ||
           mrw_scan_decimal(token.data, end, ',', &value) == end || mrw_names_no_number(token);
}

static bool mrw_repair_float(mrw_context *context, mrw_str token, const char *what, float *value) {
    if (token.size == 0)
        return MRW_FAIL(context, MARROW_ERROR_SYNTAX, "%s is empty, and should be a number", what);
    const char *end = token.data + token.size;
    if (!mrw_is_number(token))
        return MRW_FAIL(context, MARROW_ERROR_SYNTAX, "%s: \"%.*s\" is not a number", what,
                        MRW_SHOW(token));
    bool is_scanned = mrw_scan_float(token.data, end, value) == end;
    if (!is_scanned && mrw_scan_decimal(token.data, end, ',', value) == end) {
        is_scanned = true;
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_NUMBER, "a decimal comma is read as a point"));
    }
    if (is_scanned && mrw_is_finite(*value))
        return true;
    *value = 0;
    return mrw_warn(context, MARROW_WARNING_NUMBER, "%s: \"%.*s\" is not finite, and is read as 0",
                    what, MRW_SHOW(token));
}

bool mrw_read_float(mrw_context *context, mrw_str token, const char *what, float *value) {
    if (token.size) {
        const char *end = token.data + token.size;
        if (mrw_scan_decimal(token.data, end, '.', value) == end && mrw_is_finite(*value))
            return true;
    }
    return mrw_repair_float(context, mrw_str_trim(token), what, value);
}

bool mrw_parse_index(mrw_str token, uint32_t *value) {
    int64_t number = 0;
    MRW_CHECK(token.size);
    const char *end = token.data + token.size;
    MRW_CHECK(mrw_scan_integer(token.data, end, &number) == end);
    MRW_CHECK(number >= 0 && number < (int64_t)MARROW_NONE);
    *value = (uint32_t)number;
    return true;
}

bool mrw_read_index(mrw_context *context, mrw_str token, const char *what, uint32_t *value) {
    return mrw_parse_index(token, value) || mrw_parse_index(mrw_str_trim(token), value) ||
           MRW_FAIL(context, MARROW_ERROR_SYNTAX,
                    "%s: \"%.*s\" is not a whole number from 0 to 4294967294", what,
                    MRW_SHOW(token));
}
