// Writing the bytes of a compressed clip.
#include "anim/compress/compressor.h"
#include "base/diagnostics.h"
#include "base/maths.h"

static void mrw_store_le64(uint64_t value, uint8_t *at) {
    mrw_store_le32((uint32_t)value, at);
    mrw_store_le32((uint32_t)(value >> 32), at + 4);
}

static void mrw_store_floats(const float *values, size_t count, uint8_t *at) {
    for (size_t i = 0; i < count; i++)
        mrw_store_le_float(values[i], at + 4 * i);
}

// Appends zeros to a section, and returns them; or NULL after a failure. `size` is not 0.
static uint8_t *mrw_extend_section(mrw_compressor *compressor, mrw_clip_section section,
                                   size_t size) {
    mrw_section_bytes *bytes = &compressor->sections[section];
    if (!MRW_RESERVE(&compressor->maker.context, bytes, size))
        return NULL;
    bytes->count += size;
    return (uint8_t *)memset(bytes->items + bytes->count - size, 0, size);
}

static bool mrw_is_unit_scale(const mrw_track *track) {
    const float *value = track->first_value;
    return track->property == MARROW_PROPERTY_SCALE && value[0] == 1 && value[1] == 1 &&
           value[2] == 1;
}

// Writes the constants of one property. Scales of 1 are so common that they share their value.
static bool mrw_write_runs(mrw_compressor *compressor, marrow_property property, bool is_shared) {
    const mrw_section_bytes *section = &compressor->sections[MRW_SECTION_CONSTANTS];
    const size_t width = mrw_track_width(property);
    size_t run_offset = 0;
    uint32_t first = 0;
    uint64_t mask = 0;
    for (size_t i = 0; i < compressor->tracks.count; i++) {
        const mrw_track *track = &compressor->tracks.items[i];
        if (track->property != property || !mrw_track_is_constant(track) ||
            mrw_is_unit_scale(track) != is_shared)
            continue;
        if (mask == 0 || track->target - first >= 64) {
            run_offset = section->count;
            first = track->target;
            mask = 0;
            MRW_CHECK(mrw_extend_section(compressor, MRW_SECTION_CONSTANTS, MRW_RUN_AT_VALUES));
        }
        if (mask == 0 || !is_shared) {
            uint8_t *value = mrw_extend_section(compressor, MRW_SECTION_CONSTANTS, 4 * width);
            MRW_CHECK(value);
            mrw_store_floats(track->first_value, width, value);
        }
        mask |= UINT64_C(1) << (track->target - first);
        uint8_t *run = section->items + run_offset;
        run[MRW_RUN_AT_PROPERTY] = (uint8_t)property;
        run[MRW_RUN_AT_IS_SHARED] = is_shared;
        mrw_store_le32(first, run + MRW_RUN_AT_FIRST);
        mrw_store_le64(mask, run + MRW_RUN_AT_MASK);
    }
    return true;
}

// Makes the keys' section reach its spare rows again.
static bool mrw_cover_key_position(mrw_compressor *compressor) {
    if (compressor->key_position > UINT32_MAX / 2)
        return MRW_FAIL(&compressor->maker.context, MARROW_ERROR_LIMIT,
                        "the clip's keys take over a gigabyte: split it, or raise the tolerance");
    const size_t size = ((size_t)(compressor->key_position / 32) + MRW_SPARE_ROWS) * MRW_ROW_SIZE;
    const size_t missing = size - compressor->sections[MRW_SECTION_KEYS].count;
    return missing == 0 || mrw_extend_section(compressor, MRW_SECTION_KEYS, missing);
}

static bool mrw_write_key(mrw_compressor *compressor, const mrw_group_fit *fit, size_t width,
                          size_t frame) {
    for (size_t c = 0; c < width; c++) {
        const uint64_t position = compressor->key_position;
        const uint8_t count = fit->record[MRW_GROUP_AT_BITS + c];
        for (size_t lane = 0; lane < 4; lane++) {
            const float number = fit->numbers[frame].lanes[c][lane];
            uint32_t bits = 0;
            if (count == MRW_FLOAT_BITS)
                memcpy(&bits, &number, sizeof bits);
            else
                bits = (uint32_t)(int32_t)number & ((1U << count) - 1);
            uint8_t *word = compressor->sections[MRW_SECTION_KEYS].items +
                            (size_t)(position / 32) * MRW_ROW_SIZE + 4 * lane;
            const uint64_t placed = (uint64_t)bits << position % 32;
            mrw_store_le32(mrw_load_le32(word) | (uint32_t)placed, word);
            mrw_store_le32((uint32_t)(placed >> 32), word + MRW_ROW_SIZE);
        }
        compressor->key_position += count;
        MRW_CHECK(mrw_cover_key_position(compressor));
    }
    return true;
}

static bool mrw_write_group(mrw_compressor *compressor, size_t index, const mrw_group_fit *fit) {
    const mrw_track_group *group = &compressor->groups.items[index];
    uint8_t *record =
        mrw_extend_section(compressor, MRW_SECTION_GROUPS, mrw_group_size(group->width));
    MRW_CHECK(record);
    memcpy(record, fit->record, mrw_group_size(group->width));
    if (record[MRW_GROUP_AT_BITS] == MRW_FLOAT_BITS)
        compressor->key_position = (compressor->key_position + 31) / 32 * 32;
    MRW_CHECK(mrw_cover_key_position(compressor));
    for (size_t b = 0; b < mrw_block_count(compressor->frames.count); b++) {
        uint8_t *block = compressor->sections[MRW_SECTION_BLOCKS].items +
                         (b * compressor->groups.count + index) * MRW_BLOCK_SIZE;
        mrw_store_le64(fit->masks[b], block + MRW_BLOCK_AT_MASK);
        mrw_store_le32((uint32_t)compressor->key_position, block + MRW_BLOCK_AT_POSITION);
        for (uint64_t mask = fit->masks[b]; mask; mask &= mask - 1)
            MRW_CHECK(mrw_write_key(compressor, fit, group->width,
                                    b * MRW_BLOCK_FRAMES + mrw_lowest_bit(mask)));
    }
    return mrw_write_key(compressor, fit, group->width, compressor->frames.count - 1);
}

static bool mrw_write_sections(mrw_compressor *compressor) {
    const char *name = compressor->maker.clip->name ? compressor->maker.clip->name : "";
    uint8_t *text = mrw_extend_section(compressor, MRW_SECTION_NAME, strlen(name) + 1);
    MRW_CHECK(text && mrw_cover_key_position(compressor));
    memcpy(text, name, strlen(name) + 1);
    for (int property = 0; property <= MARROW_PROPERTY_WEIGHTS; property++)
        MRW_CHECK(mrw_write_runs(compressor, (marrow_property)property, false));
    MRW_CHECK(mrw_write_runs(compressor, MARROW_PROPERTY_SCALE, true));

    const size_t frame_count = compressor->frames.count, group_count = compressor->groups.count;
    if (group_count == 0)
        return true;
    uint8_t *times = mrw_extend_section(compressor, MRW_SECTION_TIMES, 4 * frame_count);
    MRW_CHECK(times &&
              mrw_extend_section(compressor, MRW_SECTION_BLOCKS,
                                 mrw_block_count(frame_count) * group_count * MRW_BLOCK_SIZE));
    mrw_store_floats(compressor->frames.items, frame_count, times);
    for (size_t i = 0; i < group_count; i++) {
        mrw_group_fit fit;
        MRW_CHECK(mrw_fit_group(compressor, &compressor->groups.items[i], &fit) &&
                  mrw_write_group(compressor, i, &fit));
        mrw_free(&compressor->maker.context, fit.masks);
        mrw_free(&compressor->maker.context, fit.numbers);
    }
    return true;
}

uint8_t *mrw_write_stored_clip(mrw_compressor *compressor, size_t *size) {
    const marrow_clip *clip = compressor->maker.clip;
    const marrow_conventions *conventions = &compressor->maker.scene->conventions;
    if (!mrw_write_sections(compressor))
        return NULL;
    *size = MRW_CLIP_HEADER_SIZE;
    for (size_t i = 0; i < MRW_SECTION_COUNT; i++)
        *size += compressor->sections[i].count;
    uint8_t *bytes = MRW_ALLOC(&compressor->maker.context, uint8_t, *size);
    if (!bytes)
        return NULL;
    memcpy(bytes, MRW_CLIP_MAGIC, sizeof MRW_CLIP_MAGIC);
    mrw_store_le32(MRW_CLIP_VERSION, bytes + MRW_CLIP_AT_VERSION);
    mrw_store_le64(clip->rig, bytes + MRW_CLIP_AT_RIG);
    mrw_store_le_float(clip->start, bytes + MRW_CLIP_AT_START);
    mrw_store_le_float(clip->duration, bytes + MRW_CLIP_AT_DURATION);
    bytes[MRW_CLIP_AT_FLAGS] = (uint8_t)(clip->is_additive * MRW_CLIP_IS_ADDITIVE |
                                         clip->is_cumulative * MRW_CLIP_IS_CUMULATIVE);
    bytes[MRW_CLIP_AT_AXES] = (uint8_t)conventions->right;
    bytes[MRW_CLIP_AT_AXES + 1] = (uint8_t)conventions->up;
    bytes[MRW_CLIP_AT_AXES + 2] = (uint8_t)conventions->front;
    mrw_store_le_float(conventions->meters_per_unit, bytes + MRW_CLIP_AT_UNIT);
    uint8_t *next = bytes + MRW_CLIP_HEADER_SIZE;
    for (size_t i = 0; i < MRW_SECTION_COUNT; i++) {
        const mrw_section_bytes *section = &compressor->sections[i];
        mrw_store_le32((uint32_t)section->count, bytes + MRW_CLIP_AT_SECTION_SIZES + 4 * i);
        if (section->count > 0)
            memcpy(next, section->items, section->count);
        next += section->count;
    }
    mrw_store_le32(mrw_clip_checksum(bytes, *size), bytes + MRW_CLIP_AT_CHECKSUM);
    return bytes;
}
