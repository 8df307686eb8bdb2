// All vector code is behind this header. Lanes exist on every machine. Batches are whole loops in
// AVX2: each takes what it can from the start of its input and returns how much that was, and its
// caller finishes with the rest.
#ifndef MRW_BASE_SIMD_H
#define MRW_BASE_SIMD_H

#include "base/simd/lanes.h"
#include "base/simd/skin_job.h"
#include "base/str.h"

// Takes groups of four characters that have `values`, and writes up to size / 4 * 3 bytes. Alone
// among the batches it has NEON too, and can be called on any machine.
MRW_API size_t mrw_batch_decode_base64(const char *text, size_t size, const uint8_t values[128],
                                       uint8_t *bytes);

enum {
    MRW_BATCH_PADDING = 16, // bytes that must be readable from a token's start
    MRW_BATCH_SIZE = 8 // how far past its count an array of starts, values or places must have room
};

// MRW_TRY_BATCH(call) is the result of a call to a batch, or 0 on a machine without batches.
#if !defined(MRW_SSE2) || !defined(__GNUC__) || defined(_MSC_VER)
#define MRW_TRY_BATCH(call) 0
#else
#define MRW_TRY_BATCH(call) (mrw_has_avx2() ? (call) : 0)

#define MRW_AVX2
#include <immintrin.h>
#define MRW_AVX2_FUNCTION __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define MRW_AVX2_INLINE MRW_AVX2_FUNCTION __attribute__((always_inline)) static inline
#define MRW_BATCH MRW_AVX2_FUNCTION MRW_API

MRW_INLINE bool mrw_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}

// ---- The plainest numbers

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

// ---- Checks

// Takes finite values only.
MRW_BATCH size_t mrw_batch_skip_finite(const float *values, size_t count);

// Takes indices below `end`, and stores the range of their positions. Reads four floats of each.
MRW_BATCH size_t mrw_batch_indexed_range(const float *positions, uint32_t end,
                                         const uint32_t *indices, size_t count, mrw_f4 *lowest,
                                         mrw_f4 *highest);

// Takes ASCII, but not & ! ? or control characters other than white space.
MRW_BATCH size_t mrw_batch_skip_plain_text(const char *text, size_t size);

// ---- Skinning

// Takes vertices from `first` on. Their directions still need normalising.
MRW_BATCH size_t mrw_batch_skin(const mrw_skin_job *job, size_t first, size_t count);

// Gives length 1 to packed vectors of three floats, or 0 if they have no direction.
MRW_BATCH size_t mrw_batch_normalize(float *items, size_t count);

#endif
#endif // MRW_BASE_SIMD_H
