// Batches that pass over what is in order: floats and indices.
#include "build/scan_batch.h"

#include <float.h>

#ifdef MRW_AVX2

MRW_AVX2_FUNCTION size_t mrw_batch_skip_finite(const float *values, size_t count) {
    const size_t most = count & ~(size_t)31;
    const __m256i exponent = _mm256_set1_epi32(0x7F800000);
    __m256i highest[4] = {{0}, {0}, {0}, {0}};
    for (size_t at = 0; at < most; at += 32) {
        for (size_t i = 0; i < 4; i++) {
            const __m256i bits = _mm256_castps_si256(_mm256_loadu_ps(values + at + 8 * i));
            highest[i] = _mm256_max_epi32(highest[i], _mm256_and_si256(bits, exponent));
        }
    }
    const __m256i all = _mm256_max_epi32(_mm256_max_epi32(highest[0], highest[1]),
                                         _mm256_max_epi32(highest[2], highest[3]));
    return _mm256_movemask_epi8(_mm256_cmpeq_epi32(all, exponent)) == 0 ? most : 0;
}

MRW_AVX2_FUNCTION size_t mrw_batch_indexed_range(const float *positions, uint32_t end,
                                                 const uint32_t *indices, size_t count,
                                                 mrw_f4 *lowest, mrw_f4 *highest) {
    __m256 low[2] = {_mm256_set1_ps(FLT_MAX), _mm256_set1_ps(FLT_MAX)};
    __m256 high[2] = {_mm256_set1_ps(-FLT_MAX), _mm256_set1_ps(-FLT_MAX)};
    size_t at = 0;
    for (; at + 8 <= count; at += 8) {
        const __m256i eight = _mm256_loadu_si256((const __m256i *)(indices + at));
        if (_mm256_movemask_epi8(
                _mm256_cmpeq_epi32(_mm256_max_epu32(eight, _mm256_set1_epi32((int)end)), eight)))
            break;
        for (size_t i = 0; i < 4; i++) {
            const __m128 first = _mm_loadu_ps(positions + 3 * (size_t)indices[at + 2 * i]);
            const __m128 second = _mm_loadu_ps(positions + 3 * (size_t)indices[at + 2 * i + 1]);
            const __m256 both = _mm256_insertf128_ps(_mm256_castps128_ps256(first), second, 1);
            low[i % 2] = _mm256_min_ps(low[i % 2], both);
            high[i % 2] = _mm256_max_ps(high[i % 2], both);
        }
    }
    const __m256 lows = _mm256_min_ps(low[0], low[1]), highs = _mm256_max_ps(high[0], high[1]);
    *lowest = _mm_min_ps(_mm256_castps256_ps128(lows), _mm256_extractf128_ps(lows, 1));
    *highest = _mm_max_ps(_mm256_castps256_ps128(highs), _mm256_extractf128_ps(highs, 1));
    return at;
}

#endif // MRW_AVX2
