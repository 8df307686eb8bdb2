// Choosing how many bits the keys of a group get.
#include "anim/compress/compressor.h"

// The quantisation errors that are tried, relative to the tolerance: from the first, by the factor,
// to the last. Coarser keys are smaller, but finer ones leave more room to remove keys.
#define MRW_COARSEST_ERROR 2.0
#define MRW_FINER_ERROR 0.7
#define MRW_FINEST_ERROR 0.1

// Above this w, a quaternion can be scaled to fit any w nearby without growing much.
#define MRW_LEAST_SCALABLE_W 0.5F

typedef struct mrw_quantizer {
    const mrw_floats *frames;
    const mrw_track_group *group;
    mrw_group_value *samples;
    marrow_quat origins[4];      // of rotations, for each lane
    uint32_t origin_words[2][4]; // the same as they are stored
    mrw_group_fit *fit;
    // The best so far. A share of 0 means floats.
    double share;
    uint8_t w_bits;
    uint64_t size;
} mrw_quantizer;

static marrow_quat mrw_relative_rotation(const mrw_quantizer *quantizer, size_t frame,
                                         size_t lane) {
    const mrw_group_value *value = &quantizer->samples[MRW_SAMPLES_PER_FRAME * frame];
    return mrw_quat_mul(mrw_quat_conjugate(quantizer->origins[lane]),
                        mrw_quat(value->lanes[0][lane], value->lanes[1][lane],
                                 value->lanes[2][lane], value->lanes[3][lane]));
}

// Moves each origin to the middle of its track's rotations, from the first of them.
static void mrw_find_origins(mrw_quantizer *quantizer) {
    const int rounds = 4; // each removes most of what is left
    for (size_t lane = 0; lane < 4; lane++) {
        marrow_quat *origin = &quantizer->origins[lane];
        *origin = mrw_quat_identity();
        *origin = mrw_quat_normalize(mrw_relative_rotation(quantizer, 0, lane));
        for (int round = 0; round < rounds; round++) {
            marrow_bounds box = mrw_bounds_empty();
            for (size_t frame = 0; frame < quantizer->frames->count; frame++) {
                const marrow_quat q = mrw_relative_rotation(quantizer, frame, lane);
                mrw_bounds_add_point(&box, mrw_vec3(q.x, q.y, q.z));
            }
            const marrow_vec3 middle = mrw_vec3_lerp(box.min, box.max, 0.5F);
            *origin = mrw_quat_normalize(
                mrw_quat_mul(*origin, mrw_quat(middle.x, middle.y, middle.z, 1)));
        }
        float parts[4];
        mrw_quat_store(*origin, parts);
        for (size_t c = 0; c < 4; c++) {
            parts[c] = roundf(parts[c] * INT16_MAX);
            quantizer->origin_words[c / 2][lane] |= (uint32_t)(uint16_t)(int16_t)parts[c]
                                                    << 16 * (c % 2);
        }
        *origin = mrw_quat_normalize(mrw_quat_load(parts));
    }
}

// Makes the fit store floats, which the other two steps then quantise.
static void mrw_begin_fit(const mrw_quantizer *quantizer) {
    const mrw_track_group *group = quantizer->group;
    const bool is_rotation = group->property == MARROW_PROPERTY_ROTATION;
    uint8_t *record = quantizer->fit->record;
    memset(record, 0, sizeof quantizer->fit->record);
    memset(record + MRW_GROUP_AT_BITS, MRW_FLOAT_BITS, group->width);
    record[MRW_GROUP_AT_PROPERTY] = (uint8_t)group->property;
    if (is_rotation)
        mrw_store_le_float(1, record + MRW_GROUP_AT_W_STEP);
    for (size_t lane = 0; lane < 4; lane++) {
        mrw_store_le32(group->tracks[lane]->target, record + MRW_GROUP_AT_TARGETS + 4 * lane);
        mrw_store_le_float(1, record + MRW_GROUP_AT_STEPS + 4 * lane);
        for (size_t row = 0; row < 2; row++)
            mrw_store_le32(quantizer->origin_words[row][lane],
                           record + MRW_GROUP_AT_ORIGINS + row * MRW_ROW_SIZE + 4 * lane);
        for (size_t frame = 0; frame < quantizer->frames->count; frame++) {
            const mrw_group_value *value = &quantizer->samples[MRW_SAMPLES_PER_FRAME * frame];
            float parts[4];
            if (is_rotation)
                mrw_quat_store(mrw_relative_rotation(quantizer, frame, lane), parts);
            for (size_t c = 0; c < 4; c++)
                quantizer->fit->numbers[frame].lanes[c][lane] =
                    is_rotation ? parts[c] : value->lanes[c][lane];
        }
    }
}

typedef struct mrw_key_range {
    float low, high;
} mrw_key_range;

static void mrw_widen_range(const mrw_quantizer *quantizer, size_t component, size_t lane,
                            mrw_key_range *range) {
    for (size_t frame = 0; frame < quantizer->frames->count; frame++) {
        const float value = quantizer->fit->numbers[frame].lanes[component][lane];
        range->low = MRW_MIN(range->low, value);
        range->high = MRW_MAX(range->high, value);
    }
}

static float mrw_range_step(mrw_key_range range, uint8_t bits) {
    return bits > 0 ? (range.high - range.low) / (float)((1U << bits) - 1) : 0;
}

// The lowest number gives the range's low end exactly, so a weight or scale can reach 0.
static float mrw_range_origin(mrw_key_range range, uint8_t bits, float step) {
    return range.low + (bits > 0 ? (float)(1U << (bits - 1)) * step : (range.high - range.low) / 2);
}

static float mrw_nearest_number(float value, float origin, float step, uint8_t bits) {
    if (bits == 0 || step == 0)
        return 0;
    const double half = 1U << (bits - 1), number = floor(((double)value - origin) / step + 0.5);
    return (float)MRW_MAX(MRW_MIN(number, half - 1), -half);
}

// A quaternion's length means nothing. So w can be coarse, with x, y and z scaled to match: that
// keeps the rotation at a key, and only changes the pace between keys a little.
static void mrw_quantize_w(const mrw_quantizer *quantizer, uint8_t bits) {
    mrw_key_range range = {FLT_MAX, -FLT_MAX};
    for (size_t lane = 0; lane < 4; lane++)
        mrw_widen_range(quantizer, 3, lane, &range);
    const float step = mrw_range_step(range, bits), origin = mrw_range_origin(range, bits, step);
    quantizer->fit->record[MRW_GROUP_AT_BITS + 3] = bits;
    mrw_store_le_float(step, quantizer->fit->record + MRW_GROUP_AT_W_STEP);
    mrw_store_le_float(origin, quantizer->fit->record + MRW_GROUP_AT_W_ORIGIN);
    for (size_t i = 0; i < 4 * quantizer->frames->count; i++) {
        mrw_group_value *key = &quantizer->fit->numbers[i / 4];
        const float w = key->lanes[3][i % 4], number = mrw_nearest_number(w, origin, step, bits);
        key->lanes[3][i % 4] = number;
        for (size_t c = 0; c < 3 && w > MRW_LEAST_SCALABLE_W; c++)
            key->lanes[c][i % 4] *= (number * step + origin) / w;
    }
}

// Quantises all but w with the fewest bits whose error is within `share` of each tolerance. It is
// false if that takes too many.
static bool mrw_quantize_xyz(const mrw_quantizer *quantizer, double share) {
    const bool is_rotation = quantizer->group->property == MARROW_PROPERTY_ROTATION;
    const size_t width = MRW_MIN(quantizer->group->width, 3);
    uint8_t *record = quantizer->fit->record, *bits = record + MRW_GROUP_AT_BITS;
    mrw_key_range ranges[4][3] = {{{0, 0}}};
    memset(bits, 0, width);
    for (size_t i = 0; i < 4 * width; i++) {
        const size_t lane = i % 4, c = i / 4;
        mrw_key_range range = {FLT_MAX, -FLT_MAX};
        mrw_widen_range(quantizer, c, lane, &range);
        if (is_rotation) { // its origin is not chosen by component
            range.high = MRW_MAX(range.high, -range.low);
            range.low = -range.high;
        }
        ranges[lane][c] = range;
        const double size = (double)range.high - range.low;
        const double step =
            2 * share * quantizer->group->tracks[lane]->tolerance / sqrt((double)width);
        while (size > step * (bits[c] > 0 ? (1U << bits[c]) - 1 : 0.5))
            MRW_CHECK(++bits[c] <= MRW_MOST_KEY_BITS);
    }
    for (size_t lane = 0; lane < 4; lane++) {
        // The lanes share their bits, so most get finer steps than they asked for.
        float step = 0;
        for (size_t c = 0; c < width; c++)
            step = MRW_MAX(step, mrw_range_step(ranges[lane][c], bits[c]));
        mrw_store_le_float(step, record + MRW_GROUP_AT_STEPS + 4 * lane);
        for (size_t c = 0; c < width; c++) {
            const float origin = is_rotation ? 0 : mrw_range_origin(ranges[lane][c], bits[c], step);
            if (!is_rotation)
                mrw_store_le_float(origin,
                                   record + MRW_GROUP_AT_ORIGINS + c * MRW_ROW_SIZE + 4 * lane);
            for (size_t frame = 0; frame < quantizer->frames->count; frame++) {
                float *number = &quantizer->fit->numbers[frame].lanes[c][lane];
                *number = mrw_nearest_number(*number, origin, step, bits[c]);
            }
        }
    }
    return true;
}

// Fills the fit, and notes it if it is the smallest so far. It is false if it breaks the tolerance.
static bool mrw_try_precision(mrw_quantizer *quantizer, double share, uint8_t w_bits) {
    uint8_t *record = quantizer->fit->record;
    mrw_begin_fit(quantizer);
    if (share > 0 && quantizer->group->property == MARROW_PROPERTY_ROTATION)
        mrw_quantize_w(quantizer, w_bits);
    MRW_CHECK(share == 0 || mrw_quantize_xyz(quantizer, share));
    const uint8_t *bits = record + MRW_GROUP_AT_BITS;
    record[MRW_GROUP_AT_KEY_BITS] = (uint8_t)(bits[0] + bits[1] + bits[2] + bits[3]);
    const uint64_t count =
        mrw_choose_keys(quantizer->frames, quantizer->group, quantizer->samples, quantizer->fit);
    MRW_CHECK(count > 0);
    if (count * record[MRW_GROUP_AT_KEY_BITS] <= quantizer->size) {
        quantizer->size = count * record[MRW_GROUP_AT_KEY_BITS];
        quantizer->share = share;
        quantizer->w_bits = w_bits;
    }
    return true;
}

// First x, y and z, with a w that is ample; then w, down to where it no longer fits.
static void mrw_search_precision(mrw_quantizer *quantizer) {
    uint8_t w_bits = 0;
    if (quantizer->group->property == MARROW_PROPERTY_ROTATION) {
        mrw_begin_fit(quantizer);
        if (!mrw_quantize_xyz(quantizer, 0.5))
            return;
        const uint8_t *bits = quantizer->fit->record + MRW_GROUP_AT_BITS;
        w_bits = MRW_MAX(MRW_MAX(bits[0], bits[1]), bits[2]);
    }
    double share = MRW_COARSEST_ERROR;
    while (share >= MRW_FINEST_ERROR) {
        mrw_try_precision(quantizer, share, w_bits);
        share *= MRW_FINER_ERROR;
    }
    while (quantizer->share > 0 && w_bits > 0 &&
           mrw_try_precision(quantizer, quantizer->share, w_bits - 1))
        w_bits--;
}

bool mrw_fit_group(mrw_compressor *compressor, const mrw_track_group *group, mrw_group_fit *fit) {
    mrw_context *context = &compressor->maker.context;
    const size_t frame_count = compressor->frames.count;
    mrw_quantizer quantizer;
    memset(&quantizer, 0, sizeof quantizer);
    quantizer.frames = &compressor->frames;
    quantizer.group = group;
    quantizer.fit = fit;
    quantizer.size = UINT64_MAX;
    quantizer.samples = MRW_ALLOC(context, mrw_group_value, MRW_SAMPLES_PER_FRAME * frame_count);
    fit->numbers = MRW_ALLOC(context, mrw_group_value, frame_count);
    fit->masks = MRW_ALLOC(context, uint64_t, mrw_block_count(frame_count));
    MRW_CHECK(quantizer.samples && fit->numbers && fit->masks);

    mrw_sample_group(quantizer.frames, group, quantizer.samples);
    if (group->property == MARROW_PROPERTY_ROTATION)
        mrw_find_origins(&quantizer);
    mrw_search_precision(&quantizer);
    mrw_try_precision(&quantizer, quantizer.share, quantizer.w_bits);
    mrw_free(context, quantizer.samples);
    return true;
}
