// Checks 64 bytes of text at a time.
#include "io/xml/text_batch.h"

#ifdef MRW_AVX2

// A table by the low four bits has the bytes for which the comparison with ' ' is the wrong answer.
MRW_AVX2_INLINE __m256i mrw_batch_not_plain(const char *bytes) {
    const __m256i exceptions = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(1, '!', 0, 0, 0, 0, '&', 0, 0, '\t', '\n', 0, 0, '\r', 0, '?'));
    const __m256i lanes = _mm256_loadu_si256((const __m256i *)bytes);
    return _mm256_xor_si256(_mm256_cmpgt_epi8(_mm256_set1_epi8(' '), lanes),
                            _mm256_cmpeq_epi8(_mm256_shuffle_epi8(exceptions, lanes), lanes));
}

MRW_AVX2_FUNCTION size_t mrw_batch_skip_plain_text(const char *text, size_t size) {
    size_t at = 0;
    while (at + 64 <= size &&
           !_mm256_movemask_epi8(_mm256_or_si256(mrw_batch_not_plain(text + at),
                                                 mrw_batch_not_plain(text + at + 32))))
        at += 64;
    return at;
}

#endif // MRW_AVX2
