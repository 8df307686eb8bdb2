// Four floats or sixteen bytes at a time: SSE2, NEON, or plain C with the same results.
#ifndef MRW_BASE_LANES_H
#define MRW_BASE_LANES_H

#include "base/bytes.h"

#include <math.h>

#if defined(MARROW_NO_SIMD)
#elif defined(__SSE2__) || defined(_M_X64)
#define MRW_SSE2
#include <emmintrin.h>
#elif defined(__aarch64__) || defined(_M_ARM64)
#define MRW_NEON
#include <arm_neon.h>
#endif

// A batch is a whole loop in AVX2, in a `_batch.c` file beside the code that it speeds up. It takes
// what it can from the start of its input and returns how much that was; its caller does the rest.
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
#endif

// For the parts of a vector loop, whose arrays of lanes stay in registers only if every call is
// inlined and every short loop unrolled. Compilers do not do that by themselves at -O2. Forcing it
// on plain C lanes would make huge functions that take minutes to compile.
#if (defined(MRW_SSE2) || defined(MRW_NEON)) &&                                                    \
    (defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 8))
#define MRW_KERNEL __attribute__((always_inline)) MRW_INLINE
#define MRW_UNROLL _Pragma("GCC unroll 4")
#else
#define MRW_KERNEL MRW_INLINE
#define MRW_UNROLL
#endif

// A little-endian float at any alignment.
MRW_INLINE float mrw_load_le_float(const uint8_t *at) {
    const uint32_t bits = mrw_load_le32(at);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

MRW_INLINE unsigned mrw_count_bits(uint64_t bits) {
    bits -= bits >> 1 & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (unsigned)(bits * UINT64_C(0x0101010101010101) >> 56);
}

// The place of the lowest set bit. `bits` is not 0.
MRW_INLINE unsigned mrw_lowest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return (unsigned)__builtin_ctzll(bits);
#else
    return mrw_count_bits(~bits & (bits - 1));
#endif
}

// The place of the highest set bit. `bits` is not 0.
MRW_INLINE unsigned mrw_highest_bit(uint64_t bits) {
#if defined(__GNUC__)
    return 63 - (unsigned)__builtin_clzll(bits);
#else
    for (unsigned shift = 1; shift < 64; shift *= 2)
        bits |= bits >> shift;
    return mrw_count_bits(bits) - 1;
#endif
}

// Loads and stores need no alignment. min and max give `b` when `a` is NaN or equal to it.
// mrw_f4_if_less gives `value` in the lanes where a < b, and 0 in the others;
// mrw_f4_select_less gives `other` in those.
// mrw_f4_less_bits has bit i set where a < b in lane i.
// mrw_f4_flip negates the lanes of `a` in which `sign` has its sign bit set.
// MRW_F4_SHUFFLE picks a lane of `a` for each of its own, by constants.
// mrw_f4_load_le reads little-endian floats, and mrw_f4_load_pairs two signed 16-bit numbers a
// lane. mrw_f4_unpack reads two rows of four little-endian 32-bit words as one 64-bit number a
// lane, and converts the signed number that is in `count` of its bits from `shift` on. `shift` is
// below 32, and `count` 0 to 24. A comparison of bytes gives 255 or 0 in each lane; mrw_b16_mask
// has a bit for each top bit.
// clang-format off
#if defined(MRW_SSE2)
typedef __m128 mrw_f4;
MRW_INLINE mrw_f4 mrw_f4_load(const float *p) { return _mm_loadu_ps(p); }
MRW_INLINE void mrw_f4_store(mrw_f4 a, float *p) { _mm_storeu_ps(p, a); }
MRW_INLINE mrw_f4 mrw_f4_make(float x, float y, float z, float w) { return _mm_setr_ps(x, y, z, w); }
MRW_INLINE mrw_f4 mrw_f4_splat(float x) { return _mm_set1_ps(x); }
MRW_INLINE mrw_f4 mrw_f4_add(mrw_f4 a, mrw_f4 b) { return _mm_add_ps(a, b); }
MRW_INLINE mrw_f4 mrw_f4_sub(mrw_f4 a, mrw_f4 b) { return _mm_sub_ps(a, b); }
MRW_INLINE mrw_f4 mrw_f4_mul(mrw_f4 a, mrw_f4 b) { return _mm_mul_ps(a, b); }
MRW_INLINE mrw_f4 mrw_f4_div(mrw_f4 a, mrw_f4 b) { return _mm_div_ps(a, b); }
MRW_INLINE mrw_f4 mrw_f4_min(mrw_f4 a, mrw_f4 b) { return _mm_min_ps(a, b); }
MRW_INLINE mrw_f4 mrw_f4_max(mrw_f4 a, mrw_f4 b) { return _mm_max_ps(a, b); }
MRW_INLINE mrw_f4 mrw_f4_sqrt(mrw_f4 a) { return _mm_sqrt_ps(a); }
MRW_INLINE mrw_f4 mrw_f4_abs(mrw_f4 a) { return _mm_and_ps(a, _mm_castsi128_ps(_mm_set1_epi32(INT32_MAX))); }
MRW_INLINE mrw_f4 mrw_f4_if_less(mrw_f4 a, mrw_f4 b, mrw_f4 value) { return _mm_and_ps(_mm_cmplt_ps(a, b), value); }
MRW_INLINE mrw_f4 mrw_f4_select_less(mrw_f4 a, mrw_f4 b, mrw_f4 value, mrw_f4 other) { return _mm_or_ps(mrw_f4_if_less(a, b, value), _mm_andnot_ps(_mm_cmplt_ps(a, b), other)); }
MRW_INLINE unsigned mrw_f4_less_bits(mrw_f4 a, mrw_f4 b) { return (unsigned)_mm_movemask_ps(_mm_cmplt_ps(a, b)); }
MRW_INLINE mrw_f4 mrw_f4_flip(mrw_f4 a, mrw_f4 sign) { return _mm_xor_ps(a, _mm_and_ps(sign, _mm_castsi128_ps(_mm_set1_epi32(INT32_MIN)))); }
#define MRW_F4_SHUFFLE(a, x, y, z, w) _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(a), _MM_SHUFFLE(w, z, y, x)))
MRW_INLINE mrw_f4 mrw_f4_load_le(const void *p) { return _mm_castsi128_ps(_mm_loadu_si128((const __m128i *)p)); }
MRW_INLINE void mrw_f4_load_pairs(const void *p, mrw_f4 pair[2]) {
    const __m128i words = _mm_loadu_si128((const __m128i *)p);
    pair[0] = _mm_cvtepi32_ps(_mm_srai_epi32(_mm_slli_epi32(words, 16), 16));
    pair[1] = _mm_cvtepi32_ps(_mm_srai_epi32(words, 16));
}
MRW_INLINE mrw_f4 mrw_f4_unpack(const void *p, uint32_t shift, uint32_t count) {
    const __m128i spare = _mm_cvtsi32_si128(32 - (int)count);
    const __m128i low = _mm_srl_epi32(_mm_loadu_si128((const __m128i *)p), _mm_cvtsi32_si128((int)shift));
    const __m128i high = _mm_sll_epi32(_mm_loadu_si128((const __m128i *)p + 1), _mm_cvtsi32_si128(32 - (int)shift));
    return _mm_cvtepi32_ps(_mm_sra_epi32(_mm_sll_epi32(_mm_or_si128(low, high), spare), spare));
}
MRW_INLINE void mrw_f4_transpose(mrw_f4 rows[4]) {
    _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
}

typedef __m128i mrw_b16;
MRW_INLINE mrw_b16 mrw_b16_load(const void *p) { return _mm_loadu_si128((const __m128i *)p); }
MRW_INLINE mrw_b16 mrw_b16_or(mrw_b16 a, mrw_b16 b) { return _mm_or_si128(a, b); }
MRW_INLINE mrw_b16 mrw_b16_and_not(mrw_b16 a, mrw_b16 b) { return _mm_andnot_si128(b, a); }
MRW_INLINE mrw_b16 mrw_b16_equal(mrw_b16 a, int8_t c) { return _mm_cmpeq_epi8(a, _mm_set1_epi8(c)); }
MRW_INLINE mrw_b16 mrw_b16_less(mrw_b16 a, int8_t c) { return _mm_cmplt_epi8(a, _mm_set1_epi8(c)); }
MRW_INLINE uint32_t mrw_b16_mask(mrw_b16 a) { return (uint32_t)_mm_movemask_epi8(a); }
#elif defined(MRW_NEON)
typedef float32x4_t mrw_f4;
MRW_INLINE mrw_f4 mrw_f4_load(const float *p) { return vld1q_f32(p); }
MRW_INLINE void mrw_f4_store(mrw_f4 a, float *p) { vst1q_f32(p, a); }
MRW_INLINE mrw_f4 mrw_f4_make(float x, float y, float z, float w) { const float all[4] = {x, y, z, w}; return vld1q_f32(all); }
MRW_INLINE mrw_f4 mrw_f4_splat(float x) { return vdupq_n_f32(x); }
MRW_INLINE mrw_f4 mrw_f4_add(mrw_f4 a, mrw_f4 b) { return vaddq_f32(a, b); }
MRW_INLINE mrw_f4 mrw_f4_sub(mrw_f4 a, mrw_f4 b) { return vsubq_f32(a, b); }
MRW_INLINE mrw_f4 mrw_f4_mul(mrw_f4 a, mrw_f4 b) { return vmulq_f32(a, b); }
MRW_INLINE mrw_f4 mrw_f4_div(mrw_f4 a, mrw_f4 b) { return vdivq_f32(a, b); }
MRW_INLINE mrw_f4 mrw_f4_min(mrw_f4 a, mrw_f4 b) { return vbslq_f32(vcltq_f32(a, b), a, b); }
MRW_INLINE mrw_f4 mrw_f4_max(mrw_f4 a, mrw_f4 b) { return vbslq_f32(vcgtq_f32(a, b), a, b); }
MRW_INLINE mrw_f4 mrw_f4_sqrt(mrw_f4 a) { return vsqrtq_f32(a); }
MRW_INLINE mrw_f4 mrw_f4_abs(mrw_f4 a) { return vabsq_f32(a); }
MRW_INLINE mrw_f4 mrw_f4_if_less(mrw_f4 a, mrw_f4 b, mrw_f4 value) { return vbslq_f32(vcltq_f32(a, b), value, vdupq_n_f32(0)); }
MRW_INLINE mrw_f4 mrw_f4_select_less(mrw_f4 a, mrw_f4 b, mrw_f4 value, mrw_f4 other) { return vbslq_f32(vcltq_f32(a, b), value, other); }
MRW_INLINE unsigned mrw_f4_less_bits(mrw_f4 a, mrw_f4 b) { const uint32_t places[4] = {1, 2, 4, 8}; return vaddvq_u32(vandq_u32(vcltq_f32(a, b), vld1q_u32(places))); }
MRW_INLINE mrw_f4 mrw_f4_flip(mrw_f4 a, mrw_f4 sign) { return vreinterpretq_f32_u32(veorq_u32(vreinterpretq_u32_f32(a), vandq_u32(vreinterpretq_u32_f32(sign), vdupq_n_u32(0x80000000U)))); }
#define MRW_F4_SHUFFLE(a, x, y, z, w) vcopyq_laneq_f32(vcopyq_laneq_f32(vcopyq_laneq_f32(vdupq_laneq_f32(a, x), 1, a, y), 2, a, z), 3, a, w)
MRW_INLINE mrw_f4 mrw_f4_load_le(const void *p) { return vreinterpretq_f32_u8(vld1q_u8((const uint8_t *)p)); }
MRW_INLINE void mrw_f4_load_pairs(const void *p, mrw_f4 pair[2]) {
    const int32x4_t words = vreinterpretq_s32_u8(vld1q_u8((const uint8_t *)p));
    pair[0] = vcvtq_f32_s32(vshrq_n_s32(vshlq_n_s32(words, 16), 16));
    pair[1] = vcvtq_f32_s32(vshrq_n_s32(words, 16));
}
MRW_INLINE mrw_f4 mrw_f4_unpack(const void *p, uint32_t shift, uint32_t count) {
    const uint32x4_t low = vshlq_u32(vreinterpretq_u32_u8(vld1q_u8((const uint8_t *)p)), vdupq_n_s32(-(int)shift));
    const uint32x4_t high = vshlq_u32(vreinterpretq_u32_u8(vld1q_u8((const uint8_t *)p + 16)), vdupq_n_s32(32 - (int)shift));
    const int32x4_t top = vshlq_s32(vreinterpretq_s32_u32(vorrq_u32(low, high)), vdupq_n_s32(32 - (int)count));
    return vcvtq_f32_s32(vshlq_s32(top, vdupq_n_s32((int)count - 32)));
}
MRW_INLINE void mrw_f4_transpose(mrw_f4 rows[4]) {
    const float32x4x2_t even = vzipq_f32(rows[0], rows[2]), odd = vzipq_f32(rows[1], rows[3]);
    const float32x4x2_t low = vzipq_f32(even.val[0], odd.val[0]);
    const float32x4x2_t high = vzipq_f32(even.val[1], odd.val[1]);
    rows[0] = low.val[0]; rows[1] = low.val[1]; rows[2] = high.val[0]; rows[3] = high.val[1];
}

typedef uint8x16_t mrw_b16;
MRW_INLINE mrw_b16 mrw_b16_load(const void *p) { return vld1q_u8((const uint8_t *)p); }
MRW_INLINE mrw_b16 mrw_b16_or(mrw_b16 a, mrw_b16 b) { return vorrq_u8(a, b); }
MRW_INLINE mrw_b16 mrw_b16_and_not(mrw_b16 a, mrw_b16 b) { return vbicq_u8(a, b); }
MRW_INLINE mrw_b16 mrw_b16_equal(mrw_b16 a, int8_t c) { return vceqq_s8(vreinterpretq_s8_u8(a), vdupq_n_s8(c)); }
MRW_INLINE mrw_b16 mrw_b16_less(mrw_b16 a, int8_t c) { return vcltq_s8(vreinterpretq_s8_u8(a), vdupq_n_s8(c)); }
MRW_INLINE uint32_t mrw_b16_mask(mrw_b16 a) {
    const uint8_t places[16] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint8x16_t bits = vandq_u8(mrw_b16_less(a, 0), vld1q_u8(places));
    return (uint32_t)vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
}
#else
typedef struct mrw_f4 { float v[4]; } mrw_f4;
#define MRW_EACH_FLOAT(value) mrw_f4 r; for (int i = 0; i < 4; i++) r.v[i] = (value); return r
MRW_INLINE mrw_f4 mrw_f4_load(const float *p) { MRW_EACH_FLOAT(p[i]); }
MRW_INLINE void mrw_f4_store(mrw_f4 a, float *p) { memcpy(p, a.v, sizeof a.v); }
MRW_INLINE mrw_f4 mrw_f4_make(float x, float y, float z, float w) { const mrw_f4 r = {{x, y, z, w}}; return r; }
MRW_INLINE mrw_f4 mrw_f4_splat(float x) { MRW_EACH_FLOAT(x); }
MRW_INLINE mrw_f4 mrw_f4_add(mrw_f4 a, mrw_f4 b) { MRW_EACH_FLOAT(a.v[i] + b.v[i]); }
MRW_INLINE mrw_f4 mrw_f4_sub(mrw_f4 a, mrw_f4 b) { MRW_EACH_FLOAT(a.v[i] - b.v[i]); }
MRW_INLINE mrw_f4 mrw_f4_mul(mrw_f4 a, mrw_f4 b) { MRW_EACH_FLOAT(a.v[i] * b.v[i]); }
MRW_INLINE mrw_f4 mrw_f4_div(mrw_f4 a, mrw_f4 b) { MRW_EACH_FLOAT(a.v[i] / b.v[i]); }
MRW_INLINE mrw_f4 mrw_f4_min(mrw_f4 a, mrw_f4 b) { MRW_EACH_FLOAT(MRW_MIN(a.v[i], b.v[i])); }
MRW_INLINE mrw_f4 mrw_f4_max(mrw_f4 a, mrw_f4 b) { MRW_EACH_FLOAT(MRW_MAX(a.v[i], b.v[i])); }
MRW_INLINE mrw_f4 mrw_f4_sqrt(mrw_f4 a) { MRW_EACH_FLOAT(sqrtf(a.v[i])); }
MRW_INLINE mrw_f4 mrw_f4_abs(mrw_f4 a) { MRW_EACH_FLOAT(fabsf(a.v[i])); }
MRW_INLINE mrw_f4 mrw_f4_if_less(mrw_f4 a, mrw_f4 b, mrw_f4 value) { MRW_EACH_FLOAT(a.v[i] < b.v[i] ? value.v[i] : 0); }
MRW_INLINE mrw_f4 mrw_f4_select_less(mrw_f4 a, mrw_f4 b, mrw_f4 value, mrw_f4 other) { MRW_EACH_FLOAT(a.v[i] < b.v[i] ? value.v[i] : other.v[i]); }
MRW_INLINE unsigned mrw_f4_less_bits(mrw_f4 a, mrw_f4 b) {
    unsigned bits = 0;
    for (int i = 0; i < 4; i++) bits |= (unsigned)(a.v[i] < b.v[i]) << i;
    return bits;
}
MRW_INLINE mrw_f4 mrw_f4_flip(mrw_f4 a, mrw_f4 sign) { MRW_EACH_FLOAT(a.v[i] * copysignf(1, sign.v[i])); }
#define MRW_F4_SHUFFLE(a, x, y, z, w) mrw_f4_make((a).v[x], (a).v[y], (a).v[z], (a).v[w])
MRW_INLINE mrw_f4 mrw_f4_load_le(const void *p) { MRW_EACH_FLOAT(mrw_load_le_float((const uint8_t *)p + 4 * (size_t)i)); }
MRW_INLINE float mrw_unpack_lane(const uint8_t *p, uint32_t shift, uint32_t count) {
    const uint32_t bits = (uint32_t)(((uint64_t)mrw_load_le32(p + 16) << 32 | mrw_load_le32(p)) >> shift), sign = (1U << count) / 2;
    return (float)((int32_t)((bits ^ sign) & ((1U << count) - 1)) - (int32_t)sign);
}
MRW_INLINE mrw_f4 mrw_f4_unpack(const void *p, uint32_t shift, uint32_t count) { MRW_EACH_FLOAT(mrw_unpack_lane((const uint8_t *)p + 4 * (size_t)i, shift, count)); }
MRW_INLINE void mrw_f4_load_pairs(const void *p, mrw_f4 pair[2]) {
    for (size_t i = 0; i < 8; i++) pair[i % 2].v[i / 2] = (float)((((const uint8_t *)p)[2 * i + 1] ^ 128) * 256 + ((const uint8_t *)p)[2 * i] - 32768);
}
MRW_INLINE mrw_f4 mrw_f4_column(const mrw_f4 rows[4], int column) { MRW_EACH_FLOAT(rows[i].v[column]); }
MRW_INLINE void mrw_f4_transpose(mrw_f4 rows[4]) {
    const mrw_f4 old[4] = {rows[0], rows[1], rows[2], rows[3]};
    for (int i = 0; i < 4; i++) rows[i] = mrw_f4_column(old, i);
}

typedef struct mrw_b16 { int8_t v[16]; } mrw_b16;
#define MRW_EACH_BYTE(value) mrw_b16 r; for (int i = 0; i < 16; i++) r.v[i] = (int8_t)(value); return r
MRW_INLINE mrw_b16 mrw_b16_load(const void *p) { MRW_EACH_BYTE(((const int8_t *)p)[i]); }
MRW_INLINE mrw_b16 mrw_b16_or(mrw_b16 a, mrw_b16 b) { MRW_EACH_BYTE(a.v[i] | b.v[i]); }
MRW_INLINE mrw_b16 mrw_b16_and_not(mrw_b16 a, mrw_b16 b) { MRW_EACH_BYTE(a.v[i] & ~b.v[i]); }
MRW_INLINE mrw_b16 mrw_b16_equal(mrw_b16 a, int8_t c) { MRW_EACH_BYTE(-(a.v[i] == c)); }
MRW_INLINE mrw_b16 mrw_b16_less(mrw_b16 a, int8_t c) { MRW_EACH_BYTE(-(a.v[i] < c)); }
MRW_INLINE uint32_t mrw_b16_mask(mrw_b16 a) {
    uint32_t mask = 0;
    for (int i = 0; i < 16; i++) mask |= (uint32_t)(a.v[i] < 0) << i;
    return mask;
}
#endif
// clang-format on

// a * b + c, rounded twice on every machine.
MRW_INLINE mrw_f4 mrw_f4_mul_add(mrw_f4 a, mrw_f4 b, mrw_f4 c) {
    return mrw_f4_add(mrw_f4_mul(a, b), c);
}

// Of four pairs of vectors, each given as its x, y and z lanes.
MRW_INLINE mrw_f4 mrw_f4_dot(const mrw_f4 a[3], const mrw_f4 b[3]) {
    return mrw_f4_mul_add(a[2], b[2], mrw_f4_mul_add(a[1], b[1], mrw_f4_mul(a[0], b[0])));
}

// The same for four pairs of quaternions.
MRW_INLINE mrw_f4 mrw_f4_dot4(const mrw_f4 a[4], const mrw_f4 b[4]) {
    return mrw_f4_mul_add(a[3], b[3], mrw_f4_dot(a, b));
}

// One lane in all four. This is one instruction where `lane` is known when compiling.
MRW_KERNEL mrw_f4 mrw_f4_lane(mrw_f4 a, size_t lane) {
    if (lane < 2)
        return lane == 0 ? MRW_F4_SHUFFLE(a, 0, 0, 0, 0) : MRW_F4_SHUFFLE(a, 1, 1, 1, 1);
    return lane == 2 ? MRW_F4_SHUFFLE(a, 2, 2, 2, 2) : MRW_F4_SHUFFLE(a, 3, 3, 3, 3);
}

MRW_KERNEL void mrw_f4_spread(mrw_f4 a, mrw_f4 lanes[4]) {
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++)
        lanes[i] = mrw_f4_lane(a, i);
}

// The sum of the lanes, in all four.
MRW_INLINE mrw_f4 mrw_f4_sum(mrw_f4 a) {
    const mrw_f4 pairs = mrw_f4_add(MRW_F4_SHUFFLE(a, 1, 0, 3, 2), a);
    return mrw_f4_add(MRW_F4_SHUFFLE(pairs, 2, 3, 0, 1), pairs);
}

#endif // MRW_BASE_LANES_H
