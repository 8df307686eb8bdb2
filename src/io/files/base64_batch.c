// Decodes base64, 32 or 64 characters at a time.
#include "io/files/base64_batch.h"

#if defined(MRW_AVX2)

#define MRW_BASE64_TABLE(...) _mm256_broadcastsi128_si256(_mm_setr_epi8(__VA_ARGS__))

// After Mula and Lemire: a character's two nibbles look up whether it is valid, and what to add.
MRW_AVX2_FUNCTION static size_t mrw_base64_decode_avx2(const char *text, size_t size,
                                                       uint8_t *bytes) {
    // A high nibble selects a class, one bit; a low nibble lists the classes in which it is
    // invalid.
    const __m256i classes = MRW_BASE64_TABLE(1, 1, 2, 4, 8, 16, 8, 16, 1, 1, 1, 1, 1, 1, 1, 1);
    const __m256i invalid = MRW_BASE64_TABLE(11, 3, 3, 3, 3, 3, 3, 3, 3, 3, 7, 21, 23, 23, 23, 21);
    // By high nibble, except that '/' is moved to place 1 to part it from '+'.
    const __m256i addends = MRW_BASE64_TABLE(0, 63 - '/', 62 - '+', 52 - '0', -'A', -'A', 26 - 'a',
                                             26 - 'a', 0, 0, 0, 0, 0, 0, 0, 0);
    const __m256i order = MRW_BASE64_TABLE(2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0);
    const __m256i close_gap = _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 0, 0);
    const __m256i nibble = _mm256_set1_epi8(15);

    size_t done = 0;
    // A step stores 32 bytes to keep 24, so it needs the room of 44 characters.
    for (; size - done >= 44; done += 32, bytes += 24) {
        const __m256i in = _mm256_loadu_si256((const __m256i *)(const void *)(text + done));
        const __m256i high = _mm256_and_si256(_mm256_srli_epi16(in, 4), nibble);
        if (!_mm256_testz_si256(_mm256_shuffle_epi8(classes, high),
                                _mm256_shuffle_epi8(invalid, _mm256_and_si256(in, nibble))))
            break;
        const __m256i place = _mm256_add_epi8(high, _mm256_cmpeq_epi8(in, _mm256_set1_epi8('/')));
        const __m256i sixes = _mm256_add_epi8(in, _mm256_shuffle_epi8(addends, place));
        const __m256i twelves = _mm256_maddubs_epi16(sixes, _mm256_set1_epi16(1 << 8 | 1 << 6));
        const __m256i groups = _mm256_madd_epi16(twelves, _mm256_set1_epi32(1 << 16 | 1 << 12));
        _mm256_storeu_si256(
            (__m256i *)(void *)bytes,
            _mm256_permutevar8x32_epi32(_mm256_shuffle_epi8(groups, order), close_gap));
    }
    return done;
}

size_t mrw_batch_decode_base64(const char *text, size_t size, const uint8_t values[128],
                               uint8_t *bytes) {
    (void)values;
    return MRW_TRY_BATCH(mrw_base64_decode_avx2(text, size, bytes));
}

#elif defined(MRW_NEON)

size_t mrw_batch_decode_base64(const char *text, size_t size, const uint8_t values[128],
                               uint8_t *bytes) {
    uint8x16x4_t lower, upper;
    for (size_t i = 0; i < 4; i++) {
        lower.val[i] = vld1q_u8(values + 16 * i);
        upper.val[i] = vld1q_u8(values + 64 + 16 * i);
    }
    size_t done = 0;
    for (; size - done >= 64; done += 64, bytes += 48) {
        uint8x16x4_t in = vld4q_u8((const uint8_t *)text + done);
        uint8x16_t faults = vdupq_n_u8(0);
        for (size_t i = 0; i < 4; i++) {
            const uint8x16_t c = in.val[i];
            in.val[i] = vqtbx4q_u8(vqtbl4q_u8(lower, c), upper, vsubq_u8(c, vdupq_n_u8(64)));
            faults = vorrq_u8(faults, vorrq_u8(c, in.val[i]));
        }
        if (vmaxvq_u8(faults) & 128)
            break;
        uint8x16x3_t out;
        out.val[0] = vorrq_u8(vshlq_n_u8(in.val[0], 2), vshrq_n_u8(in.val[1], 4));
        out.val[1] = vorrq_u8(vshlq_n_u8(in.val[1], 4), vshrq_n_u8(in.val[2], 2));
        out.val[2] = vorrq_u8(vshlq_n_u8(in.val[2], 6), in.val[3]);
        vst3q_u8(bytes, out);
    }
    return done;
}

#else

size_t mrw_batch_decode_base64(const char *text, size_t size, const uint8_t values[128],
                               uint8_t *bytes) {
    (void)text, (void)size, (void)values, (void)bytes;
    return 0;
}

#endif
