// Reads the plainest numbers, several at a time.
// Each 64-bit lane holds eight bytes of one word, its first byte lowest. A mask is 255 in a byte.
#include "base/number/list_batch.h"

#ifdef MRW_AVX2

MRW_AVX2_INLINE __m256i mrw_batch_gaps(__m256i bytes) {
    return _mm256_cmpeq_epi8(_mm256_min_epu8(bytes, _mm256_set1_epi8(' ')), bytes);
}

MRW_AVX2_INLINE uint64_t mrw_batch_gap_bits(const char *text) {
    return (uint32_t)_mm256_movemask_epi8(
        mrw_batch_gaps(_mm256_loadu_si256((const __m256i *)text)));
}

// For each byte, the places of its four lowest set bits, 16 bits each.
#define MRW_BITS_0(above) (above), (above) << 16
#define MRW_BITS_1(above) MRW_BITS_0(above), MRW_BITS_0((above) << 16 | 1)
#define MRW_BITS_2(above) MRW_BITS_1(above), MRW_BITS_1((above) << 16 | 2)
#define MRW_BITS_3(above) MRW_BITS_2(above), MRW_BITS_2((above) << 16 | 3)
#define MRW_BITS_4(above) MRW_BITS_3(above), MRW_BITS_3((above) << 16 | 4)
#define MRW_BITS_5(above) MRW_BITS_4(above), MRW_BITS_4((above) << 16 | 5)
#define MRW_BITS_6(above) MRW_BITS_5(above), MRW_BITS_5((above) << 16 | 6)
static const uint64_t mrw_batch_places[256] = {MRW_BITS_6(UINT64_C(0)), MRW_BITS_6(UINT64_C(7))};

MRW_AVX2_FUNCTION size_t mrw_batch_find_words(const char *text, size_t size, uint16_t *starts) {
    size_t count = 0;
    const uint64_t each_of_four = UINT64_C(0x0001000100010001);
    uint64_t follows_gap = 1, base = 0;
    for (size_t at = 0; at < size; at += 64) {
        const uint64_t gaps = mrw_batch_gap_bits(text + at) | mrw_batch_gap_bits(text + at + 32)
                                                                  << 32;
        uint64_t bits =
            _bzhi_u64(~gaps & (gaps << 1 | follows_gap), (unsigned)MRW_MIN(size - at, 64));
        follows_gap = gaps >> 63;
        // Eight bytes start four words at most. Storing too many costs less than a branch.
        for (size_t i = 0; i < 8; i++, bits >>= 8, base += 8 * each_of_four) {
            const uint64_t places = mrw_batch_places[bits & 0xFF] + base;
            memcpy(starts + count, &places, sizeof places);
            count += (size_t)_mm_popcnt_u32((uint32_t)bits & 0xFF);
        }
    }
    // The last batch is filled up with the first word.
    for (size_t i = 0; i < MRW_BATCH_SIZE; i++)
        starts[count + i] = starts[0];
    return count;
}

// The bytes before a lane's first masked one; all, if it has none.
MRW_AVX2_INLINE __m256i mrw_batch_before(__m256i mask) {
    return _mm256_andnot_si256(mask, _mm256_add_epi64(mask, _mm256_set1_epi8(-1)));
}

MRW_AVX2_INLINE __m256i mrw_batch_is_zero(__m256i lanes) {
    return _mm256_cmpeq_epi64(lanes, _mm256_setzero_si256());
}

// Digits become 0 to 9, and all other characters more.
MRW_AVX2_INLINE __m256i mrw_batch_digits(__m256i bytes) {
    return _mm256_xor_si256(bytes, _mm256_set1_epi8('0'));
}

MRW_AVX2_INLINE __m256i mrw_batch_above_nine(__m256i digits) {
    return _mm256_subs_epu8(digits, _mm256_set1_epi8(9));
}

// Each four digits as a 32-bit number.
MRW_AVX2_INLINE __m256i mrw_batch_join_fours(__m256i digits) {
    return _mm256_madd_epi16(_mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10)),
                             _mm256_set1_epi32(1 << 16 | 100));
}

// 16 bytes from each of two words.
MRW_AVX2_INLINE __m256i mrw_batch_load(const char *text, uint16_t first, uint16_t second) {
    return _mm256_inserti128_si256(
        _mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)(text + first))),
        _mm_loadu_si128((const __m128i *)(text + second)), 1);
}

// Moves words of up to 7 digits to their lanes' ends, and joins their fours. Others set `faults`.
MRW_AVX2_INLINE __m256i mrw_batch_align_indices(__m256i bytes, __m256i *faults) {
    const __m256i gaps = mrw_batch_gaps(bytes);
    const __m256i eights_after = _mm256_andnot_si256(mrw_batch_before(gaps), _mm256_set1_epi8(8));
    const __m256i digits = _mm256_sllv_epi64(mrw_batch_digits(bytes),
                                             _mm256_sad_epu8(eights_after, _mm256_setzero_si256()));
    *faults = _mm256_or_si256(
        *faults, _mm256_or_si256(mrw_batch_is_zero(gaps), mrw_batch_above_nine(digits)));
    return mrw_batch_join_fours(digits);
}

MRW_AVX2_FUNCTION size_t mrw_batch_read_indices(const char *text, const uint16_t *starts,
                                                size_t count, uint32_t *values) {
    for (size_t done = 0; done < count; done += 8, starts += 8) {
        // The words are loaded in the order that unpacking and packing turn into theirs.
        __m256i faults = _mm256_setzero_si256();
        const __m256i first = mrw_batch_align_indices(
            _mm256_unpacklo_epi64(mrw_batch_load(text, starts[0], starts[4]),
                                  mrw_batch_load(text, starts[1], starts[5])),
            &faults);
        const __m256i second = mrw_batch_align_indices(
            _mm256_unpacklo_epi64(mrw_batch_load(text, starts[2], starts[6]),
                                  mrw_batch_load(text, starts[3], starts[7])),
            &faults);
        if (!_mm256_testz_si256(faults, faults))
            return done;
        _mm256_storeu_si256((__m256i *)(values + done),
                            _mm256_madd_epi16(_mm256_packus_epi32(first, second),
                                              _mm256_set1_epi32(1 << 16 | 10000)));
    }
    return count;
}

// The number that each lane's eight digits spell.
MRW_AVX2_INLINE __m256d mrw_batch_join_eights(__m256i digits) {
    const __m256i fours = mrw_batch_join_fours(digits);
    const __m256i whole = _mm256_add_epi64(_mm256_mul_epu32(fours, _mm256_set1_epi64x(10000)),
                                           _mm256_srli_epi64(fours, 32));
    const __m256d two_to_52 = _mm256_set1_pd(4503599627370496.0);
    return _mm256_sub_pd(_mm256_or_pd(_mm256_castsi256_pd(whole), two_to_52), two_to_52);
}

// Takes [-]digits[.digits] of up to 15 characters, with the point among the first eight. The whole
// part moves up over the point, and a minus sign becomes a leading zero.
MRW_AVX2_INLINE __m256d mrw_batch_convert_floats(__m256i head, __m256i tail, __m256i *faults) {
    const __m256i first_byte = _mm256_set1_epi64x(0xFF);
    const __m256i sign =
        _mm256_and_si256(_mm256_cmpeq_epi8(head, _mm256_set1_epi8('-')), first_byte);
    const __m256i head_gaps = mrw_batch_gaps(head);
    const __m256i in_tail =
        _mm256_and_si256(mrw_batch_before(mrw_batch_gaps(tail)), mrw_batch_is_zero(head_gaps));
    const __m256i whole = mrw_batch_before(
        _mm256_or_si256(head_gaps, _mm256_cmpeq_epi8(head, _mm256_set1_epi8('.'))));
    const __m256i through_point = _mm256_or_si256(_mm256_slli_epi64(whole, 8), first_byte);

    const __m256i digits = _mm256_and_si256(mrw_batch_digits(head),
                                            _mm256_andnot_si256(sign, mrw_batch_before(head_gaps)));
    const __m256i high = _mm256_or_si256(_mm256_slli_epi64(_mm256_and_si256(digits, whole), 8),
                                         _mm256_andnot_si256(through_point, digits));
    const __m256i low = _mm256_and_si256(mrw_batch_digits(tail), in_tail);
    const __m256i too_long = _mm256_srli_epi64(_mm256_or_si256(whole, in_tail), 56);
    const __m256i has_no_digit = mrw_batch_is_zero(_mm256_andnot_si256(sign, whole));
    *faults = _mm256_or_si256(_mm256_or_si256(too_long, has_no_digit),
                              mrw_batch_above_nine(_mm256_max_epu8(high, low)));

    // A 1 in the point's place spells the divisor. Both sides of the division are exact.
    const __m256i one =
        _mm256_and_si256(_mm256_xor_si256(through_point, whole), _mm256_set1_epi8(1));
    const __m256d half = _mm256_set1_pd(1e8);
    const __m256d size = _mm256_div_pd(
        _mm256_add_pd(_mm256_mul_pd(mrw_batch_join_eights(high), half), mrw_batch_join_eights(low)),
        _mm256_mul_pd(mrw_batch_join_eights(one), half));
    return _mm256_or_pd(size, _mm256_castsi256_pd(_mm256_slli_epi64(sign, 63)));
}

// Of the first and third word, and of the second and fourth.
MRW_AVX2_INLINE __m128 mrw_batch_round_floats(__m256i even, __m256i odd, __m256i *faults) {
    const __m256d numbers = mrw_batch_convert_floats(_mm256_unpacklo_epi64(even, odd),
                                                     _mm256_unpackhi_epi64(even, odd), faults);
    // Rounding twice can go wrong only for a double that lies midway between two floats.
    const __m256i is_midway = _mm256_cmpeq_epi64(
        _mm256_slli_epi64(_mm256_castpd_si256(numbers), 35), _mm256_set1_epi64x(INT64_MIN));
    *faults = _mm256_or_si256(*faults, is_midway);
    return _mm256_cvtpd_ps(numbers);
}

// A token as a word: gaps follow it, and one inside it becomes no part of a number.
MRW_AVX2_INLINE __m128i mrw_batch_load_token(const mrw_str *token) {
    static const int8_t masks[32] = {-1, -1, -1, -1, -1, -1, -1, -1,
                                     -1, -1, -1, -1, -1, -1, -1, -1};
    const __m128i bytes = _mm_loadu_si128((const __m128i *)token->data);
    return _mm_and_si128(_mm_max_epu8(bytes, _mm_set1_epi8('!')),
                         _mm_loadu_si128((const __m128i *)(masks + 16 - MRW_MIN(token->size, 16))));
}

MRW_AVX2_FUNCTION bool mrw_batch_read_three(const mrw_str *x, const mrw_str *y, const mrw_str *z,
                                            float values[4]) {
    const __m256i even = _mm256_inserti128_si256(_mm256_castsi128_si256(mrw_batch_load_token(x)),
                                                 mrw_batch_load_token(z), 1);
    __m256i faults;
    _mm_storeu_ps(values, mrw_batch_round_floats(
                              even, _mm256_broadcastsi128_si256(mrw_batch_load_token(y)), &faults));
    return _mm256_testz_si256(faults, faults) != 0;
}

MRW_AVX2_FUNCTION size_t mrw_batch_read_floats(const char *text, const uint16_t *starts,
                                               size_t count, float *values, uint16_t *unusual,
                                               size_t *unusual_count) {
    size_t listed = 0;
    for (size_t done = 0; done < count; done += 4, starts += 4) {
        const __m256i even = mrw_batch_load(text, starts[0], starts[2]);
        const __m256i odd = mrw_batch_load(text, starts[1], starts[3]);
        __m256i faults;
        _mm_storeu_ps(values + done, mrw_batch_round_floats(even, odd, &faults));
        if (_mm256_testz_si256(faults, faults))
            continue;
        const int usual = _mm256_movemask_pd(_mm256_castsi256_pd(mrw_batch_is_zero(faults)));
        for (size_t i = 0; i < 4; i++) {
            unusual[listed] = (uint16_t)(done + i);
            listed += (size_t)(~usual >> i & (done + i < count));
        }
    }
    *unusual_count = listed;
    return count;
}

#endif // MRW_AVX2
