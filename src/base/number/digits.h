// Eight decimal digits at a time, as the bytes of one integer. The first is its lowest byte.
#ifndef MRW_BASE_NUMBER_DIGITS_H
#define MRW_BASE_NUMBER_DIGITS_H

#include "base/common.h"

#define MRW_EACH_OF_EIGHT(byte) (UINT64_C(0x0101010101010101) * (byte))

// Compilers make one load of this.
MRW_INLINE uint64_t mrw_load_eight(const void *bytes) {
    const uint8_t *b = (const uint8_t *)bytes;
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

// Digits become 0 to 9, and all other characters more.
MRW_INLINE uint64_t mrw_load_digits(const char *text) {
    return mrw_load_eight(text) ^ MRW_EACH_OF_EIGHT('0');
}

// The top bit of the first byte that is above 9, and perhaps of later ones; 0 if none is.
MRW_INLINE uint64_t mrw_non_digits(uint64_t digits) {
    return ((digits + MRW_EACH_OF_EIGHT(0x76)) | digits) & MRW_EACH_OF_EIGHT(0x80);
}

// The number that they spell, by joining pairs, then fours, then halves.
MRW_INLINE uint64_t mrw_join_digits(uint64_t digits) {
    const uint64_t pairs = (digits * (1 + (10 << 8)) >> 8) & UINT64_C(0x00FF00FF00FF00FF);
    const uint64_t fours = (pairs * (1 + (100 << 16)) >> 16) & UINT64_C(0x0000FFFF0000FFFF);
    return fours * (1 + (UINT64_C(10000) << 32)) >> 32;
}

#endif // MRW_BASE_NUMBER_DIGITS_H
