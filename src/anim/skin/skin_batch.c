// Skins two vertices at a time, and normalises eight. The arithmetic is that of the plain loops,
// in the same order, and so gives the same bits.
#include "anim/skin/skin_batch.h"

#ifdef MRW_AVX2

// The matrices of two vertices: each register has a column of the first, then that of the second.
typedef struct mrw_column_pairs {
    __m256 x, y, z, origin;
} mrw_column_pairs;

// One matrix.
typedef struct mrw_halves {
    __m256 front, back;
} mrw_halves;

MRW_AVX2_INLINE mrw_halves mrw_weigh_joint(const mrw_skin_job *job, size_t influence) {
    const float *matrix = job->palette[job->joints[influence]].m;
    const __m256 weight = _mm256_set1_ps(job->weights[influence]);
    const mrw_halves share = {_mm256_mul_ps(_mm256_loadu_ps(matrix), weight),
                              _mm256_mul_ps(_mm256_loadu_ps(matrix + 8), weight)};
    return share;
}

MRW_AVX2_INLINE void mrw_add_joint(const mrw_skin_job *job, size_t influence, mrw_halves *sum) {
    const mrw_halves share = mrw_weigh_joint(job, influence);
    sum->front = _mm256_add_ps(share.front, sum->front);
    sum->back = _mm256_add_ps(share.back, sum->back);
}

// `width` is the job's influence_count, or 5 for any more. As a constant, it removes the tests.
MRW_AVX2_INLINE mrw_halves mrw_blend_joints(const mrw_skin_job *job, size_t vertex, size_t width) {
    const size_t first = vertex * job->influence_step;
    mrw_halves sum = mrw_weigh_joint(job, first);
    for (size_t i = 1; i < MRW_MIN(width, 4); i++)
        mrw_add_joint(job, first + i, &sum);
    const size_t used = width > 4 ? mrw_count_used(job->weights + first, job->influence_count) : 0;
    for (size_t i = 4; i < used; i++)
        mrw_add_joint(job, first + i, &sum);
    return sum;
}

MRW_AVX2_INLINE mrw_column_pairs mrw_blend_pair(const mrw_skin_job *job, size_t vertex,
                                                size_t width) {
    const mrw_halves a = mrw_blend_joints(job, vertex, width);
    const mrw_halves b = mrw_blend_joints(job, vertex + 1, width);
    const mrw_column_pairs pairs = {_mm256_permute2f128_ps(a.front, b.front, 0x20),
                                    _mm256_permute2f128_ps(a.front, b.front, 0x31),
                                    _mm256_permute2f128_ps(a.back, b.back, 0x20),
                                    _mm256_permute2f128_ps(a.back, b.back, 0x31)};
    return pairs;
}

MRW_AVX2_INLINE __m256 mrw_turn_pair(const mrw_column_pairs *matrix, __m256 v) {
    const __m256 x = _mm256_mul_ps(matrix->x, _mm256_shuffle_ps(v, v, 0x00));
    const __m256 y = _mm256_mul_ps(matrix->y, _mm256_shuffle_ps(v, v, 0x55));
    const __m256 z = _mm256_mul_ps(matrix->z, _mm256_shuffle_ps(v, v, 0xAA));
    return _mm256_add_ps(z, _mm256_add_ps(y, x));
}

// These two touch exactly six floats.
MRW_AVX2_INLINE __m256 mrw_load_pair(const float *from) {
    const __m128 second = _mm_loadu_ps(from + 2);
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps(from)),
                                _mm_shuffle_ps(second, second, 0x39), 1);
}

MRW_AVX2_INLINE void mrw_store_pair(__m256 v, float *to) {
    const __m256 packed = _mm256_permutevar8x32_ps(v, _mm256_setr_epi32(0, 1, 2, 4, 2, 4, 5, 6));
    _mm_storeu_ps(to, _mm256_castps256_ps128(packed));
    _mm_storeu_ps(to + 2, _mm256_extractf128_ps(packed, 1));
}

MRW_AVX2_INLINE void mrw_skin_pairs_of(mrw_skin_job job, size_t first, size_t end, size_t width) {
    for (size_t i = first; i + 2 <= end; i += 2) {
        const mrw_column_pairs matrix = mrw_blend_pair(&job, i, width);
        if (job.positions.to) {
            const __m256 turned = mrw_turn_pair(&matrix, mrw_load_pair(job.positions.from + 3 * i));
            mrw_store_pair(_mm256_add_ps(turned, matrix.origin), job.positions.to + 3 * i);
        }
        if (job.normals.to) {
            const __m256 turned = mrw_turn_pair(&matrix, mrw_load_pair(job.normals.from + 3 * i));
            mrw_store_pair(turned, job.normals.to + 3 * i);
        }
        if (job.tangents.to) {
            const __m256 tangents = _mm256_loadu_ps(job.tangents.from + 4 * i);
            const __m256 turned = mrw_turn_pair(&matrix, tangents);
            _mm256_storeu_ps(job.tangents.to + 4 * i, _mm256_blend_ps(turned, tangents, 0x88));
        }
    }
}

MRW_AVX2_FUNCTION size_t mrw_batch_skin(const mrw_skin_job *job, size_t first, size_t count) {
    const size_t end = first + count;
    switch (job->influence_count) {
    case 1: mrw_skin_pairs_of(*job, first, end, 1); break;
    case 2: mrw_skin_pairs_of(*job, first, end, 2); break;
    case 3: mrw_skin_pairs_of(*job, first, end, 3); break;
    case 4: mrw_skin_pairs_of(*job, first, end, 4); break;
    default: mrw_skin_pairs_of(*job, first, end, 5); break;
    }
    return count & ~(size_t)1;
}

MRW_AVX2_FUNCTION size_t mrw_batch_normalize(float *items, size_t count) {
    size_t done = 0;
    for (; done + 8 <= count; done += 8, items += 24) {
        __m256 runs[3], squares[3];
        for (size_t i = 0; i < 3; i++) {
            runs[i] = _mm256_loadu_ps(items + 8 * i);
            squares[i] = _mm256_mul_ps(runs[i], runs[i]);
        }
        // Each component is in other lanes of each run, so blends gather it, out of order.
        const __m256 x =
            _mm256_blend_ps(_mm256_blend_ps(squares[0], squares[1], 0x92), squares[2], 0x24);
        const __m256 y =
            _mm256_blend_ps(_mm256_blend_ps(squares[0], squares[1], 0x24), squares[2], 0x49);
        const __m256 z =
            _mm256_blend_ps(_mm256_blend_ps(squares[0], squares[1], 0x49), squares[2], 0x92);
        const __m256 y_by_x =
            _mm256_permutevar8x32_ps(y, _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 0));
        const __m256 z_by_x =
            _mm256_permutevar8x32_ps(z, _mm256_setr_epi32(2, 3, 4, 5, 6, 7, 0, 1));
        // Vector i is now in lane 3 i modulo 8.
        const __m256 square = _mm256_add_ps(z_by_x, _mm256_add_ps(y_by_x, x));
        const __m256 factors =
            _mm256_and_ps(_mm256_cmp_ps(_mm256_setzero_ps(), square, _CMP_LT_OQ),
                          _mm256_div_ps(_mm256_set1_ps(1), _mm256_sqrt_ps(square)));
        const __m256i owners[] = {_mm256_setr_epi32(0, 0, 0, 3, 3, 3, 6, 6),
                                  _mm256_setr_epi32(6, 1, 1, 1, 4, 4, 4, 7),
                                  _mm256_setr_epi32(7, 7, 2, 2, 2, 5, 5, 5)};
        for (size_t i = 0; i < 3; i++)
            _mm256_storeu_ps(items + 8 * i,
                             _mm256_mul_ps(runs[i], _mm256_permutevar8x32_ps(factors, owners[i])));
    }
    return done;
}

#endif // MRW_AVX2
