// The vector loops that read the plainest numbers.
#ifndef MRW_BASE_NUMBER_LIST_BATCH_H
#define MRW_BASE_NUMBER_LIST_BATCH_H

#include "base/lanes.h"
#include "base/str.h"

enum {
    MRW_BATCH_PADDING = 16, // bytes that must be readable from a token's start
    MRW_BATCH_SIZE = 8 // how far past its count an array of starts, values or places must have room
};

#ifdef MRW_AVX2

// Lists where the words of a text start, and returns how many there are. White space is any byte up
// to ' '. Here and in the next two, 64 bytes past the text must be readable.
MRW_BATCH size_t mrw_batch_find_words(const char *text, size_t size, uint16_t *starts);

// Stops before the first eight words that have an unusual one.
MRW_BATCH size_t mrw_batch_read_indices(const char *text, const uint16_t *starts, size_t count,
                                        uint32_t *values);

// Takes all words, but only lists the places of the unusual ones, which among floats are too common
// to stop for.
MRW_BATCH size_t mrw_batch_read_floats(const char *text, const uint16_t *starts, size_t count,
                                       float *values, uint16_t *unusual, size_t *unusual_count);

// Converts three separate tokens, and is false if one is unusual. The fourth value means nothing.
MRW_BATCH bool mrw_batch_read_three(const mrw_str *x, const mrw_str *y, const mrw_str *z,
                                    float values[4]);

#endif

#endif // MRW_BASE_NUMBER_LIST_BATCH_H
