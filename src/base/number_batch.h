// The plainest numbers, several at a time with AVX2. Call these where mrw_has_avx2().
#ifndef MRW_BASE_NUMBER_BATCH_H
#define MRW_BASE_NUMBER_BATCH_H

#include "base/simd.h"
#include "base/str.h"

enum {
    MRW_BATCH_PADDING = 16, // bytes that must be readable from a token's start
    MRW_BATCH_SIZE = 8 // how far past its count an array of starts, values or places must have room
};

#ifdef MRW_AVX2

// Lists where the words of a text start, and returns how many there are. White space is any byte up
// to ' '. Here and below, 64 bytes past the text must be readable.
MRW_AVX2_FUNCTION MRW_API size_t mrw_batch_find_words(const char *text, size_t size,
                                                      uint16_t *starts);

// Converts words up to the first batch that has an unusual one, and returns how many that was.
MRW_AVX2_FUNCTION MRW_API size_t mrw_batch_read_indices(const char *text, const uint16_t *starts,
                                                        size_t count, uint32_t *values);

// Converts all but the unusual words, which among floats are common enough not to stop for. Lists
// their places among the words, and returns how many there are.
MRW_AVX2_FUNCTION MRW_API size_t mrw_batch_read_floats(const char *text, const uint16_t *starts,
                                                       size_t count, float *values,
                                                       uint16_t *unusual);

// Converts three separate tokens, and is false if one is unusual. The fourth value means nothing.
MRW_AVX2_FUNCTION MRW_API bool mrw_batch_read_three(const mrw_str *x, const mrw_str *y,
                                                    const mrw_str *z, float values[4]);

#endif // MRW_AVX2
#endif // MRW_BASE_NUMBER_BATCH_H
