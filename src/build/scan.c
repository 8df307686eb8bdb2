// The checks that every vertex and index of every load goes through.
#include "build/scan.h"

#include "base/lanes.h"

// The top bit is set when the exponent is all ones.
static uint32_t mrw_infinity_bit(const float *value) {
    uint32_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    return (bits & 0x7F800000U) + 0x00800000U;
}

// Written in lanes, here and below, so that compilers vectorise it.
bool mrw_all_finite(const float *values, size_t count) {
    uint32_t lanes[16] = MRW_ZERO;
    size_t at = 0;
    for (; at + 16 <= count; at += 16) {
        for (size_t i = 0; i < 16; i++)
            lanes[i] |= mrw_infinity_bit(values + at + i);
    }
    uint32_t bits = 0;
    for (size_t i = 0; at && i < 16; i++)
        bits |= lanes[i];
    for (; at < count; at++)
        bits |= mrw_infinity_bit(values + at);
    return bits >> 31 == 0;
}

// ---- Ranges

typedef struct mrw_wide_range {
    mrw_f4 low, high;
} mrw_wide_range;

static mrw_wide_range mrw_wide_range_empty(void) {
    const mrw_wide_range empty = {mrw_f4_splat(FLT_MAX), mrw_f4_splat(-FLT_MAX)};
    return empty;
}

static inline void mrw_wide_range_extend(mrw_wide_range *range, mrw_f4 item) {
    range->low = mrw_f4_min(range->low, item);
    range->high = mrw_f4_max(range->high, item);
}

// Reads four floats.
static inline void mrw_wide_range_add(mrw_wide_range *range, const float *values) {
    mrw_wide_range_extend(range, mrw_f4_load(values));
}

// The same for an item that has nothing after it to read.
static void mrw_wide_range_add_last(mrw_wide_range *range, const float *values, size_t width) {
    mrw_wide_range_extend(range, mrw_f4_make(values[0], width > 1 ? values[1] : 0,
                                             width > 2 ? values[2] : 0, width > 3 ? values[3] : 0));
}

// Several ranges grow side by side, so that no step waits for the one before.
static mrw_range mrw_join_ranges(const mrw_wide_range parts[3]) {
    mrw_range range;
    mrw_f4_store(mrw_f4_min(mrw_f4_min(parts[0].low, parts[1].low), parts[2].low), range.low);
    mrw_f4_store(mrw_f4_max(mrw_f4_max(parts[0].high, parts[1].high), parts[2].high), range.high);
    return range;
}

static marrow_bounds mrw_range_to_bounds(mrw_range range) {
    const marrow_bounds bounds = {mrw_vec3_load(range.low), mrw_vec3_load(range.high)};
    return bounds;
}

mrw_range mrw_find_range(const float *values, size_t count, size_t width) {
    const mrw_wide_range empty = mrw_wide_range_empty();
    mrw_wide_range parts[3] = {empty, empty, empty};
    const size_t end = count * width;
    size_t at = 0;
    for (; at + 2 * width + 4 <= end; at += 3 * width) {
        mrw_wide_range_add(&parts[0], values + at);
        mrw_wide_range_add(&parts[1], values + at + width);
        mrw_wide_range_add(&parts[2], values + at + 2 * width);
    }
    for (; at < end; at += width)
        mrw_wide_range_add_last(&parts[0], values + at, width);
    return mrw_join_ranges(parts);
}

marrow_bounds mrw_position_bounds(const float *positions, size_t count) {
    return mrw_range_to_bounds(mrw_find_range(positions, count, 3));
}

size_t mrw_indexed_bounds(const float *positions, size_t vertex_count, const uint32_t *indices,
                          size_t index_count, marrow_bounds *bounds) {
    const size_t last = vertex_count - (vertex_count > 0);
    const mrw_wide_range empty = mrw_wide_range_empty();
    mrw_wide_range parts[3] = {empty, empty, empty};
    size_t at = 0;
    while (at < index_count) {
        for (; at + 3 <= index_count; at += 3) {
            const size_t a = indices[at], b = indices[at + 1], c = indices[at + 2];
            if (a >= last || b >= last || c >= last)
                break;
            mrw_wide_range_add(&parts[0], positions + 3 * a);
            mrw_wide_range_add(&parts[1], positions + 3 * b);
            mrw_wide_range_add(&parts[2], positions + 3 * c);
        }
        if (at == index_count || indices[at] >= vertex_count)
            break;
        mrw_wide_range_add_last(&parts[0], positions + 3 * (size_t)indices[at++], 3);
    }
    *bounds = mrw_range_to_bounds(mrw_join_ranges(parts));
    return at;
}

// ---- Influences

size_t mrw_palette_size(const uint16_t *joints, size_t count) {
    uint16_t lanes[16] = MRW_ZERO;
    size_t at = 0;
    for (; at + 16 <= count; at += 16) {
        for (size_t i = 0; i < 16; i++)
            lanes[i] = MRW_MAX(lanes[i], joints[at + i]);
    }
    size_t highest = 0;
    for (size_t i = 0; i < 16; i++)
        highest = MRW_MAX(highest, lanes[i]);
    for (; at < count; at++)
        highest = MRW_MAX(highest, joints[at]);
    return count ? highest + 1 : 0;
}

// Takes four vertices of four weights at a time, and returns how many passed: all but the last few,
// or none.
static size_t mrw_check_four_weights(const float *weights, size_t vertex_count) {
    mrw_f4 lowest = mrw_f4_splat(0), lowest_sum = mrw_f4_splat(1), highest_sum = lowest_sum;
    size_t at = 0;
    for (; at + 4 <= vertex_count; at += 4, weights += 16) {
        mrw_f4 rows[4] = {mrw_f4_load(weights), mrw_f4_load(weights + 4), mrw_f4_load(weights + 8),
                          mrw_f4_load(weights + 12)};
        mrw_f4_transpose(rows);
        const mrw_f4 sums = mrw_f4_add(mrw_f4_add(mrw_f4_add(rows[0], rows[1]), rows[2]), rows[3]);
        lowest = mrw_f4_min(mrw_f4_min(mrw_f4_min(rows[0], rows[1]), mrw_f4_min(rows[2], rows[3])),
                            lowest);
        lowest_sum = mrw_f4_min(sums, lowest_sum);
        highest_sum = mrw_f4_max(sums, highest_sum);
    }
    float ends[3][4];
    mrw_f4_store(lowest, ends[0]);
    mrw_f4_store(lowest_sum, ends[1]);
    mrw_f4_store(highest_sum, ends[2]);
    for (size_t i = 0; i < 4; i++) {
        if (ends[0][i] < 0 || 1 - ends[1][i] > MRW_WEIGHT_TOLERANCE ||
            ends[2][i] - 1 > MRW_WEIGHT_TOLERANCE)
            return 0;
    }
    return at;
}

bool mrw_weights_are_normal(const float *weights, size_t vertex_count, size_t per_vertex) {
    MRW_CHECK(mrw_all_finite(weights, vertex_count * per_vertex));
    size_t vertex = per_vertex == 4 ? mrw_check_four_weights(weights, vertex_count) : 0;
    for (; vertex < vertex_count; vertex++) {
        float sum = 0;
        for (size_t i = vertex * per_vertex; i < (vertex + 1) * per_vertex; i++) {
            MRW_CHECK(weights[i] >= 0);
            sum += weights[i];
        }
        MRW_CHECK(fabsf(sum - 1) <= MRW_WEIGHT_TOLERANCE);
    }
    return true;
}
