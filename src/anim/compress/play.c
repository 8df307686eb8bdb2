// Sampling compressed clips.
#include "anim/compress/stored.h"
#include "anim/pose/blend_lanes.h"
#include "anim/pose/columns.h"
#include "anim/pose/sample.h"

// The time to sample, as a place among the frames of one block.
typedef struct mrw_playhead {
    float time;
    const uint8_t *times; // from the block's first frame on
    uint64_t passed;      // a bit for each frame of the block up to the time
    unsigned last_frame;  // where the block ends, and the next begins
} mrw_playhead;

MRW_KERNEL void mrw_store_track(mrw_f4 value, marrow_property property, size_t target,
                                const marrow_pose *pose) {
    if (property == MARROW_PROPERTY_WEIGHTS) {
        float lanes[4];
        mrw_f4_store(value, lanes);
        pose->weights[target] = lanes[0];
    } else if (property == MARROW_PROPERTY_ROTATION) {
        mrw_f4_store(value, mrw_transform_part(&pose->locals[target], property));
    } else {
        mrw_store_three(value, mrw_transform_part(&pose->locals[target], property));
    }
}

// Returns what follows the run. Values are read 16 bytes at a time, which the keys leave room for.
MRW_KERNEL const uint8_t *mrw_play_run(const uint8_t *run, marrow_property property,
                                       const marrow_pose *pose) {
    const size_t size = mrw_track_width(property) * sizeof(float);
    const size_t first = mrw_load_le32(run + MRW_RUN_AT_FIRST);
    const size_t step = run[MRW_RUN_AT_IS_SHARED] ? 0 : size;
    const uint8_t *value = run + MRW_RUN_AT_VALUES;
    for (uint64_t mask = mrw_load_le64(run + MRW_RUN_AT_MASK); mask; mask &= mask - 1) {
        mrw_store_track(mrw_f4_load_le(value), property, first + mrw_lowest_bit(mask), pose);
        value += step;
    }
    return value + (size - step);
}

// Returns what follows the group.
MRW_KERNEL const uint8_t *mrw_play_group(const uint8_t *group, marrow_property property,
                                         const uint8_t *block, const uint8_t *keys,
                                         const mrw_playhead *head, const marrow_pose *pose) {
    const size_t width = mrw_track_width(property);
    const uint64_t mask = mrw_load_le64(block + MRW_BLOCK_AT_MASK);
    const uint64_t before = mask & head->passed, after = mask ^ before;
    const float from_time = mrw_load_le_float(head->times + 4 * (size_t)mrw_highest_bit(before));
    const float to_time = mrw_load_le_float(
        head->times + 4 * (size_t)(after ? mrw_lowest_bit(after) : head->last_frame));
    const uint32_t key_bits = group[MRW_GROUP_AT_KEY_BITS];
    const uint32_t to_position =
        mrw_load_le32(block + MRW_BLOCK_AT_POSITION) + mrw_count_bits(before) * key_bits;

    const mrw_f4 zero = mrw_f4_splat(0);
    mrw_f4 from[4], to[4], value[4] = {zero, zero, zero, zero};
    mrw_read_key(group, keys, to_position - key_bits, width, from);
    mrw_read_key(group, keys, to_position, width, to);
    mrw_lerp_keys(from, to, mrw_f4_splat((head->time - from_time) / (to_time - from_time)), width,
                  value);
    mrw_dequantize(group, width, value);
    if (property == MARROW_PROPERTY_ROTATION)
        mrw_normalize4(mrw_f4_dot4(value, value), value);
    mrw_f4_transpose(value);
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++)
        mrw_store_track(value[i], property, mrw_load_le32(group + MRW_GROUP_AT_TARGETS + 4 * i),
                        pose);
    return group + mrw_group_size(width);
}

// Both loops pass the property on as a constant, which gives each its own straight code.
static void mrw_play_constants(const mrw_stored_clip *clip, marrow_pose pose) {
    const uint8_t *run = clip->sections[MRW_SECTION_CONSTANTS];
    for (const uint8_t *end = clip->sections[MRW_SECTION_CONSTANTS + 1]; run < end;) {
        const uint8_t property = run[MRW_RUN_AT_PROPERTY];
        if (property == MARROW_PROPERTY_TRANSLATION)
            run = mrw_play_run(run, MARROW_PROPERTY_TRANSLATION, &pose);
        else if (property == MARROW_PROPERTY_ROTATION)
            run = mrw_play_run(run, MARROW_PROPERTY_ROTATION, &pose);
        else if (property == MARROW_PROPERTY_SCALE)
            run = mrw_play_run(run, MARROW_PROPERTY_SCALE, &pose);
        else
            run = mrw_play_run(run, MARROW_PROPERTY_WEIGHTS, &pose);
    }
}

static void mrw_play_groups(const mrw_stored_clip *clip, float time, marrow_pose pose) {
    const uint8_t *times = clip->sections[MRW_SECTION_TIMES];
    const size_t last = clip->frame_count - 1;
    time = mrw_clamp(time, mrw_load_le_float(times), mrw_load_le_float(times + 4 * last));
    size_t frame = 0; // the last one at or before the time, but never the very last
    for (size_t count = last; count > 1; count -= count / 2)
        frame += mrw_load_le_float(times + 4 * (frame + count / 2)) <= time ? count / 2 : 0;

    const size_t first = frame - frame % MRW_BLOCK_FRAMES;
    const mrw_playhead head = {time, times + 4 * first, UINT64_MAX >> (63 - (frame - first)),
                               (unsigned)MRW_MIN(last - first, (size_t)MRW_BLOCK_FRAMES)};
    const uint8_t *group = clip->sections[MRW_SECTION_GROUPS];
    const uint8_t *keys = clip->sections[MRW_SECTION_KEYS];
    const uint8_t *block = clip->sections[MRW_SECTION_BLOCKS] +
                           frame / MRW_BLOCK_FRAMES * clip->group_count * MRW_BLOCK_SIZE;
    for (size_t left = clip->group_count; left > 0; left--, block += MRW_BLOCK_SIZE) {
        const uint8_t property = group[MRW_GROUP_AT_PROPERTY];
        if (property == MARROW_PROPERTY_ROTATION)
            group = mrw_play_group(group, MARROW_PROPERTY_ROTATION, block, keys, &head, &pose);
        else if (property == MARROW_PROPERTY_TRANSLATION)
            group = mrw_play_group(group, MARROW_PROPERTY_TRANSLATION, block, keys, &head, &pose);
        else if (property == MARROW_PROPERTY_SCALE)
            group = mrw_play_group(group, MARROW_PROPERTY_SCALE, block, keys, &head, &pose);
        else
            group = mrw_play_group(group, MARROW_PROPERTY_WEIGHTS, block, keys, &head, &pose);
    }
}

marrow_status marrow_sample_compressed_clip(const marrow_scene *scene,
                                            const marrow_compressed_clip *clip, double time,
                                            marrow_playback playback, marrow_pose *pose) {
    MRW_TRY(clip ? mrw_check_pose(scene, pose) : MARROW_ERROR_ARGUMENT);
    // Through `info`, so that a copy of the public struct works as well.
    const mrw_stored_clip *stored =
        (const mrw_stored_clip *)((const char *)clip->info - offsetof(mrw_stored_clip, info));
    if (stored->info.rig != scene->rig || stored->node_count != scene->node_count ||
        stored->weight_count != scene->weight_count ||
        !mrw_clip_has_conventions((const uint8_t *)stored->clip.bytes, &scene->conventions))
        return MARROW_ERROR_WRONG_RIG;
    const float now = marrow_wrap_time(&stored->info, time, playback);
    mrw_play_constants(stored, *pose);
    if (stored->group_count > 0)
        mrw_play_groups(stored, now, *pose);
    return MARROW_OK;
}
