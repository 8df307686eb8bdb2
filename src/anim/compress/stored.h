// The bytes of a compressed clip, which are sampled as they are stored. docs/compression.md
// specifies them.
//
// A track is one translation, rotation, scale or morph weight. Those that move form groups of four
// that keep their keys at the same frames, so that each takes one lane of a vector register.
#ifndef MRW_ANIM_COMPRESS_STORED_H
#define MRW_ANIM_COMPRESS_STORED_H

#include "anim/pose/blend_lanes.h"

#define MRW_CLIP_MAGIC "MRWCLIP"

// The most that a moving track may reach. Far below FLT_MAX, so that mixing keys and squaring their
// errors cannot overflow.
#define MRW_LARGEST_KEY 1e24F

enum {
    MRW_CLIP_VERSION = 1,
    MRW_CLIP_IS_ADDITIVE = 1,
    MRW_CLIP_IS_CUMULATIVE = 2
};

// Byte offsets in the header. The sections follow it in the order of their sizes.
enum {
    MRW_CLIP_AT_VERSION = 8,
    MRW_CLIP_AT_CHECKSUM = 12, // of all that follows it
    MRW_CLIP_AT_RIG = 16,
    MRW_CLIP_AT_START = 24,
    MRW_CLIP_AT_DURATION = 28,
    MRW_CLIP_AT_FLAGS = 32,
    MRW_CLIP_AT_AXES = 33, // right, up and front
    MRW_CLIP_AT_UNIT = 36,
    MRW_CLIP_AT_SECTION_SIZES = 40,
    MRW_CLIP_HEADER_SIZE = 64
};

typedef enum mrw_clip_section {
    MRW_SECTION_NAME,
    MRW_SECTION_TIMES,
    MRW_SECTION_CONSTANTS,
    MRW_SECTION_GROUPS,
    MRW_SECTION_BLOCKS,
    MRW_SECTION_KEYS,
    MRW_SECTION_COUNT
} mrw_clip_section;

// A run of constants: up to 64 tracks of one property, and then their values.
enum {
    MRW_RUN_AT_PROPERTY = 0,
    MRW_RUN_AT_IS_SHARED = 1, // one value stands for all
    MRW_RUN_AT_FIRST = 4,     // the target that bit 0 stands for
    MRW_RUN_AT_MASK = 8,
    MRW_RUN_AT_VALUES = 16
};

// A group. Its keys hold a signed number for each component, which mrw_dequantize reads.
enum {
    MRW_GROUP_AT_PROPERTY = 0,
    MRW_GROUP_AT_KEY_BITS = 1, // the sum of the bits
    MRW_GROUP_AT_BITS = 4,
    MRW_GROUP_AT_TARGETS = 8,
    MRW_GROUP_AT_STEPS = 24,
    MRW_GROUP_AT_ORIGINS = 40, // a row of floats for each component; for rotations, 16-bit pairs
    MRW_GROUP_AT_W_STEP = 72,  // these two only for rotations
    MRW_GROUP_AT_W_ORIGIN = 76,
    MRW_ROTATION_GROUP_SIZE = 80,
    MRW_LARGEST_GROUP_SIZE = 88,
    MRW_MOST_KEY_BITS = 24, // of a quantised component: a float holds no more
    MRW_FLOAT_BITS = 32     // in every component: the keys are floats
};

// For each 64 frames and each group, a block tells which frames have keys and where those are.
enum {
    MRW_BLOCK_FRAMES = 64,
    MRW_BLOCK_AT_MASK = 0,
    MRW_BLOCK_AT_POSITION = 8,
    MRW_BLOCK_SIZE = 12
};

// The keys are four streams of bits, one for each lane. A row holds 32 bits of each.
enum {
    MRW_ROW_SIZE = 16,
    MRW_SPARE_ROWS = 2 // from the row of the last position on, so that any read can take two rows
};

// What a marrow_compressed_clip points at. It is one plain block, lighter than an object.
typedef struct mrw_stored_clip {
    marrow_compressed_clip clip;
    marrow_clip info;
    marrow_allocator allocator;
    const uint8_t *sections[MRW_SECTION_COUNT + 1]; // the last is the end
    size_t frame_count, group_count;
    size_t node_count, weight_count; // of the scene that the targets were checked against
} mrw_stored_clip;

// Checks the bytes, and makes a clip from them, or with `copy` from a copy inside it. The clip
// outlives the context.
MRW_API marrow_compressed_clip *mrw_open_stored_clip(mrw_context *context,
                                                     const marrow_scene *scene,
                                                     const uint8_t *bytes, size_t size, bool copy);

MRW_API uint32_t mrw_clip_checksum(const uint8_t *bytes, size_t size);

MRW_INLINE void mrw_store_le32(uint32_t value, uint8_t *at) {
    for (size_t i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

MRW_INLINE void mrw_store_le_float(float value, uint8_t *at) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    mrw_store_le32(bits, at);
}

// The rig's hash leaves out axes and unit, though keys mean nothing in others.
MRW_INLINE bool mrw_clip_has_conventions(const uint8_t *bytes, const marrow_conventions *wanted) {
    const uint8_t *axes = bytes + MRW_CLIP_AT_AXES;
    return axes[0] == wanted->right && axes[1] == wanted->up && axes[2] == wanted->front &&
           mrw_load_le_float(bytes + MRW_CLIP_AT_UNIT) == wanted->meters_per_unit;
}

MRW_INLINE size_t mrw_track_width(marrow_property property) {
    if (property == MARROW_PROPERTY_WEIGHTS)
        return 1;
    return property == MARROW_PROPERTY_ROTATION ? 4 : 3;
}

MRW_INLINE size_t mrw_group_size(size_t width) {
    return width == 4 ? (size_t)MRW_ROTATION_GROUP_SIZE
                      : MRW_GROUP_AT_ORIGINS + width * MRW_ROW_SIZE;
}

// Blocks cover the intervals between frames, so the last frame begins none.
MRW_INLINE size_t mrw_block_count(size_t frame_count) {
    return (frame_count + MRW_BLOCK_FRAMES - 2) / MRW_BLOCK_FRAMES;
}

// The numbers of the key at a bit position.
MRW_KERNEL void mrw_read_key(const uint8_t *group, const uint8_t *keys, uint32_t position,
                             size_t width, mrw_f4 key[4]) {
    const uint8_t *bits = group + MRW_GROUP_AT_BITS;
    if (bits[0] == MRW_FLOAT_BITS) {
        MRW_UNROLL
        for (size_t i = 0; i < width; i++)
            key[i] = mrw_f4_load_le(keys + (position / 32 + i) * MRW_ROW_SIZE);
        return;
    }
    MRW_UNROLL
    for (size_t i = 0; i < width; i++) {
        key[i] =
            mrw_f4_unpack(keys + (size_t)(position / 32) * MRW_ROW_SIZE, position % 32, bits[i]);
        position += bits[i];
    }
}

// Turns a key's numbers into its value. That is linear, so keys may be mixed beforehand. A rotation
// is stored relative to its origin, where w hardly changes, and still has to be normalised.
MRW_KERNEL void mrw_dequantize(const uint8_t *group, size_t width, mrw_f4 key[4]) {
    const mrw_f4 steps = mrw_f4_load_le(group + MRW_GROUP_AT_STEPS);
    const uint8_t *rows = group + MRW_GROUP_AT_ORIGINS;
    if (width < 4) {
        MRW_UNROLL
        for (size_t i = 0; i < width; i++)
            key[i] = mrw_f4_mul_add(key[i], steps, mrw_f4_load_le(rows + i * MRW_ROW_SIZE));
        return;
    }
    const mrw_f4 relative[4] = {
        mrw_f4_mul(key[0], steps), mrw_f4_mul(key[1], steps), mrw_f4_mul(key[2], steps),
        mrw_f4_mul_add(key[3], mrw_f4_splat(mrw_load_le_float(group + MRW_GROUP_AT_W_STEP)),
                       mrw_f4_splat(mrw_load_le_float(group + MRW_GROUP_AT_W_ORIGIN)))};
    mrw_f4 origin[4];
    mrw_f4_load_pairs(rows, &origin[0]);
    mrw_f4_load_pairs(rows + MRW_ROW_SIZE, &origin[2]);
    mrw_quat_mul4(origin, relative, key);
}

MRW_KERNEL void mrw_lerp_keys(const mrw_f4 from[4], const mrw_f4 to[4], mrw_f4 fraction,
                              size_t width, mrw_f4 value[4]) {
    const mrw_f4 rest = mrw_f4_sub(mrw_f4_splat(1), fraction);
    MRW_UNROLL
    for (size_t i = 0; i < width; i++)
        value[i] = mrw_f4_mul_add(to[i], fraction, mrw_f4_mul(from[i], rest));
}

#endif // MRW_ANIM_COMPRESS_STORED_H
