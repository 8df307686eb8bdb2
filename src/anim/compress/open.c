// Opening the bytes of a compressed clip. Sampling trusts them, so every one is checked here.
#include "anim/clip/clips.h"
#include "anim/compress/stored.h"
#include "anim/pose/pose.h"
#include "base/diagnostics.h"
#include "base/maths.h"
#include "base/memory/map.h"
#include "base/memory/memory.h"
#include "base/utf8.h"

typedef struct mrw_clip_checker {
    mrw_context *context;
    const marrow_scene *scene;
    const uint8_t *bytes;
    mrw_stored_clip stored;
    bool *is_moved; // for each node, and then for each morph weight
} mrw_clip_checker;

// Fails, naming the place, unless `holds`.
static bool mrw_clip_requires(const mrw_clip_checker *checker, bool holds, const uint8_t *at,
                              const char *fault) {
    return holds || MRW_FAIL(checker->context, MARROW_ERROR_INVALID,
                             "the compressed clip has %s at byte %lu", fault,
                             (unsigned long)(at - checker->bytes));
}

static size_t mrw_section_size(const mrw_stored_clip *stored, mrw_clip_section section) {
    return (size_t)(stored->sections[section + 1] - stored->sections[section]);
}

uint32_t mrw_clip_checksum(const uint8_t *bytes, size_t size) {
    return (uint32_t)mrw_hash(0, bytes + MRW_CLIP_AT_RIG, size - MRW_CLIP_AT_RIG);
}

static bool mrw_check_clip_envelope(mrw_context *context, const marrow_scene *scene,
                                    const uint8_t *bytes, size_t size) {
    if (size < sizeof MRW_CLIP_MAGIC || memcmp(bytes, MRW_CLIP_MAGIC, sizeof MRW_CLIP_MAGIC) != 0)
        return MRW_FAIL(context, MARROW_ERROR_UNKNOWN_FORMAT, "this is not a compressed clip");
    if (size < MRW_CLIP_HEADER_SIZE)
        return MRW_FAIL(context, MARROW_ERROR_SYNTAX, "the compressed clip ends in its header");
    const uint32_t version = mrw_load_le32(bytes + MRW_CLIP_AT_VERSION);
    if (version != MRW_CLIP_VERSION)
        return MRW_FAIL(context, MARROW_ERROR_UNSUPPORTED,
                        "the compressed clip is of version %lu, but this marrow reads version %d",
                        (unsigned long)version, MRW_CLIP_VERSION);
    uint64_t stated = MRW_CLIP_HEADER_SIZE;
    for (size_t i = 0; i < MRW_SECTION_COUNT; i++)
        stated += mrw_load_le32(bytes + MRW_CLIP_AT_SECTION_SIZES + 4 * i);
    if (stated != size)
        return MRW_FAIL(context, MARROW_ERROR_SYNTAX,
                        "the compressed clip has %llu bytes, but its header says %llu",
                        (unsigned long long)size, (unsigned long long)stated);
    if (mrw_load_le32(bytes + MRW_CLIP_AT_CHECKSUM) != mrw_clip_checksum(bytes, size))
        return MRW_FAIL(context, MARROW_ERROR_SYNTAX,
                        "the compressed clip is damaged: its checksum is wrong");
    if (mrw_load_le64(bytes + MRW_CLIP_AT_RIG) != scene->rig)
        return MRW_FAIL(context, MARROW_ERROR_WRONG_RIG,
                        "the compressed clip belongs to another rig");
    return mrw_clip_has_conventions(bytes, &scene->conventions) ||
           MRW_FAIL(context, MARROW_ERROR_WRONG_RIG,
                    "the compressed clip was made from a scene with other axes or another unit");
}

static void mrw_find_sections(const uint8_t *bytes, mrw_stored_clip *stored) {
    stored->sections[0] = bytes + MRW_CLIP_HEADER_SIZE;
    for (size_t i = 0; i < MRW_SECTION_COUNT; i++)
        stored->sections[i + 1] =
            stored->sections[i] + mrw_load_le32(bytes + MRW_CLIP_AT_SECTION_SIZES + 4 * i);
}

static bool mrw_check_clip_info(mrw_clip_checker *checker) {
    const uint8_t *bytes = checker->bytes, *name = checker->stored.sections[MRW_SECTION_NAME];
    const size_t name_size = mrw_section_size(&checker->stored, MRW_SECTION_NAME);
    const uint8_t flags = bytes[MRW_CLIP_AT_FLAGS];
    marrow_clip *info = &checker->stored.info;
    info->rig = mrw_load_le64(bytes + MRW_CLIP_AT_RIG);
    info->start = mrw_load_le_float(bytes + MRW_CLIP_AT_START);
    info->duration = mrw_load_le_float(bytes + MRW_CLIP_AT_DURATION);
    info->is_additive = (flags & MRW_CLIP_IS_ADDITIVE) != 0;
    info->is_cumulative = (flags & MRW_CLIP_IS_CUMULATIVE) != 0;
    info->extras.json = "";
    const bool has_range =
        mrw_is_finite(info->start) && mrw_is_finite(info->duration) && info->duration >= 0;
    const bool has_name = name_size > 0 && memchr(name, 0, name_size) == name + name_size - 1 &&
                          mrw_utf8_is_valid(mrw_str_make((const char *)name, name_size - 1));
    return mrw_clip_requires(checker, flags <= (MRW_CLIP_IS_ADDITIVE | MRW_CLIP_IS_CUMULATIVE),
                             bytes + MRW_CLIP_AT_FLAGS, "unknown flags") &&
           mrw_clip_requires(checker, has_range, bytes + MRW_CLIP_AT_START,
                             "a bad start or duration") &&
           mrw_clip_requires(checker, has_name, name, "a name that is not terminated UTF-8");
}

static bool mrw_check_frame_times(mrw_clip_checker *checker) {
    const uint8_t *times = checker->stored.sections[MRW_SECTION_TIMES];
    const size_t size = mrw_section_size(&checker->stored, MRW_SECTION_TIMES);
    MRW_CHECK(mrw_clip_requires(checker, size % 4 == 0, times, "a partial time"));
    checker->stored.frame_count = size / 4;
    for (const uint8_t *at = times; at < times + size; at += 4) {
        const bool rises = at == times || mrw_load_le_float(at) > mrw_load_le_float(at - 4);
        const bool is_finite = mrw_is_finite(mrw_load_le_float(at) - mrw_load_le_float(times));
        MRW_CHECK(mrw_clip_requires(checker, is_finite && rises, at,
                                    "a time that is not finite or does not rise"));
    }
    return true;
}

static bool mrw_check_target(const mrw_clip_checker *checker, marrow_property property,
                             uint64_t target, const uint8_t *at) {
    const marrow_scene *scene = checker->scene;
    const bool is_weight = property == MARROW_PROPERTY_WEIGHTS;
    return mrw_clip_requires(checker,
                             target < (is_weight ? scene->weight_count : scene->node_count), at,
                             "a node or morph weight that the rig lacks");
}

// Notes a track that moves, or whose `constant` value is not that of the rest pose.
static void mrw_note_track(mrw_clip_checker *checker, marrow_property property, size_t target,
                           const float *constant) {
    const marrow_scene *scene = checker->scene;
    if (property == MARROW_PROPERTY_WEIGHTS) {
        if (!constant || fabsf(*constant - scene->weights[target]) > MRW_STILL)
            checker->is_moved[scene->node_count + target] = true;
        return;
    }
    marrow_channel channel = mrw_linear_channel((marrow_index)target, property, NULL, 1);
    channel.values = constant;
    if (!constant || mrw_channel_deviation(&channel, scene->nodes[target].transform) > MRW_STILL)
        checker->is_moved[target] = true;
}

static bool mrw_check_constant(const mrw_clip_checker *checker, const float *value, size_t width,
                               const uint8_t *at) {
    const float rounding = 1e-3F;
    for (size_t i = 0; i < width; i++)
        MRW_CHECK(
            mrw_clip_requires(checker, mrw_is_finite(value[i]), at, "a value that is not finite"));
    const bool is_unit =
        width < 4 || fabsf(mrw_quat_dot(mrw_quat_load(value), mrw_quat_load(value)) - 1) < rounding;
    return mrw_clip_requires(checker, is_unit, at, "a rotation that is not of length 1");
}

// Whether a key, or the numbers that it is made from, can be mixed. Rotations are also squared.
static bool mrw_key_is_in_range(const mrw_f4 key[4], size_t width) {
    const mrw_f4 limit = mrw_f4_splat(width == 4 ? sqrtf(MRW_LARGEST_KEY) : 2 * MRW_LARGEST_KEY);
    for (size_t i = 0; i < width; i++)
        MRW_CHECK(mrw_f4_less_bits(mrw_f4_abs(key[i]), limit) == MRW_ALL_LANES);
    return true;
}

// Runs and groups both begin with a property, one more byte, and two zeros.
static bool mrw_check_record_start(const mrw_clip_checker *checker, const uint8_t *at,
                                   const uint8_t *end, size_t least_size) {
    return mrw_clip_requires(checker, (size_t)(end - at) >= least_size, at, "a partial record") &&
           mrw_clip_requires(checker, at[0] <= MARROW_PROPERTY_WEIGHTS && !at[2] && !at[3], at,
                             "an unknown property");
}

static bool mrw_check_constants(mrw_clip_checker *checker) {
    const uint8_t *run = checker->stored.sections[MRW_SECTION_CONSTANTS];
    const uint8_t *end = checker->stored.sections[MRW_SECTION_CONSTANTS + 1];
    while (run < end) {
        MRW_CHECK(mrw_check_record_start(checker, run, end, MRW_RUN_AT_VALUES));
        const marrow_property property = (marrow_property)run[MRW_RUN_AT_PROPERTY];
        const uint64_t first = mrw_load_le32(run + MRW_RUN_AT_FIRST);
        const uint64_t mask = mrw_load_le64(run + MRW_RUN_AT_MASK);
        const size_t width = mrw_track_width(property);
        const size_t count = run[MRW_RUN_AT_IS_SHARED] ? 1 : mrw_count_bits(mask);
        MRW_CHECK(mrw_clip_requires(checker, run[MRW_RUN_AT_IS_SHARED] <= 1, run, "unknown flags"));
        MRW_CHECK(mrw_check_record_start(checker, run, end, MRW_RUN_AT_VALUES + 4 * width * count));
        MRW_CHECK(mrw_clip_requires(checker, mask != 0, run, "an empty run"));
        const uint8_t *at = run + MRW_RUN_AT_VALUES;
        for (uint64_t left = mask; left; left &= left - 1, at += count > 1 ? 4 * width : 0) {
            const uint64_t target = first + mrw_lowest_bit(left);
            float value[4];
            mrw_f4_store(mrw_f4_load_le(at), value);
            MRW_CHECK(mrw_check_target(checker, property, target, run) &&
                      mrw_check_constant(checker, value, width, at));
            mrw_note_track(checker, property, (size_t)target, value);
        }
        run += MRW_RUN_AT_VALUES + 4 * width * count;
    }
    return true;
}

static bool mrw_check_group(mrw_clip_checker *checker, const uint8_t *group, const uint8_t *end) {
    MRW_CHECK(mrw_check_record_start(checker, group, end, MRW_GROUP_AT_ORIGINS));
    const marrow_property property = (marrow_property)group[MRW_GROUP_AT_PROPERTY];
    const size_t width = mrw_track_width(property);
    MRW_CHECK(mrw_check_record_start(checker, group, end, mrw_group_size(width)));
    const uint8_t *bits = group + MRW_GROUP_AT_BITS;
    unsigned sum = 0;
    for (size_t i = 0; i < 4; i++) {
        const bool is_valid =
            bits[0] == MRW_FLOAT_BITS ? bits[i] == MRW_FLOAT_BITS : bits[i] <= MRW_MOST_KEY_BITS;
        MRW_CHECK(mrw_clip_requires(checker, i < width ? is_valid : bits[i] == 0, bits + i,
                                    "a bad number of bits"));
        sum += bits[i];
        const uint8_t *target = group + MRW_GROUP_AT_TARGETS + 4 * i;
        MRW_CHECK(mrw_check_target(checker, property, mrw_load_le32(target), target));
        mrw_note_track(checker, property, mrw_load_le32(target), NULL);
    }
    return mrw_clip_requires(checker, sum == group[MRW_GROUP_AT_KEY_BITS],
                             group + MRW_GROUP_AT_KEY_BITS, "a bad number of bits");
}

// Checks the keys of a block, and the one after them that ends it.
static bool mrw_check_block(const mrw_clip_checker *checker, const uint8_t *group,
                            const uint8_t *block, size_t interval_count) {
    const uint8_t *keys = checker->stored.sections[MRW_SECTION_KEYS];
    const uint64_t rows = mrw_section_size(&checker->stored, MRW_SECTION_KEYS) / MRW_ROW_SIZE;
    const uint64_t mask = mrw_load_le64(block + MRW_BLOCK_AT_MASK);
    const uint32_t first = mrw_load_le32(block + MRW_BLOCK_AT_POSITION);
    const uint32_t key_bits = group[MRW_GROUP_AT_KEY_BITS], count = mrw_count_bits(mask) + 1;
    const uint64_t end = first + (uint64_t)count * key_bits;
    const bool is_aligned = group[MRW_GROUP_AT_BITS] != MRW_FLOAT_BITS || first % 32 == 0;
    MRW_CHECK(mrw_clip_requires(checker, (mask & 1) && mrw_highest_bit(mask) < interval_count,
                                block, "a key at a frame that it lacks, or none at a first frame"));
    MRW_CHECK(mrw_clip_requires(
        checker, is_aligned && end <= UINT32_MAX && end / 32 + MRW_SPARE_ROWS <= rows,
        block + MRW_BLOCK_AT_POSITION, "a bad position of keys"));
    const size_t width = mrw_track_width((marrow_property)group[MRW_GROUP_AT_PROPERTY]);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t position = first + i * key_bits;
        const mrw_f4 zero = mrw_f4_splat(0);
        mrw_f4 key[4] = {zero, zero, zero, zero};
        mrw_read_key(group, keys, position, width, key);
        const bool has_numbers = mrw_key_is_in_range(key, width);
        mrw_dequantize(group, width, key);
        MRW_CHECK(mrw_clip_requires(checker, has_numbers && mrw_key_is_in_range(key, width),
                                    keys + (size_t)(position / 32) * MRW_ROW_SIZE,
                                    "a key that is too large or not finite"));
    }
    return true;
}

static bool mrw_check_groups(mrw_clip_checker *checker) {
    mrw_stored_clip *stored = &checker->stored;
    const uint8_t *groups = stored->sections[MRW_SECTION_GROUPS];
    const uint8_t *blocks = stored->sections[MRW_SECTION_BLOCKS], *group = groups;
    for (; group < blocks; group += mrw_group_size(mrw_track_width((marrow_property)*group))) {
        MRW_CHECK(mrw_check_group(checker, group, blocks));
        stored->group_count++;
    }
    MRW_CHECK(mrw_clip_requires(checker, stored->group_count == 0 || stored->frame_count >= 2,
                                groups, "moving tracks without two frames"));
    const uint64_t block_count =
        (uint64_t)mrw_block_count(stored->frame_count) * stored->group_count;
    MRW_CHECK(mrw_clip_requires(
        checker, block_count * MRW_BLOCK_SIZE == mrw_section_size(stored, MRW_SECTION_BLOCKS),
        blocks, "the wrong number of blocks"));
    const uint8_t *block = blocks;
    for (size_t frame = 0; frame + 1 < stored->frame_count; frame += MRW_BLOCK_FRAMES) {
        for (group = groups; group < blocks; block += MRW_BLOCK_SIZE) {
            MRW_CHECK(mrw_check_block(checker, group, block, stored->frame_count - 1 - frame));
            group += mrw_group_size(mrw_track_width((marrow_property)*group));
        }
    }
    return true;
}

// Counts the nodes that the clip moves, and lists them unless `nodes` is NULL.
static size_t mrw_list_stored_nodes(const marrow_scene *scene, const bool *is_moved,
                                    marrow_index *nodes) {
    size_t count = 0;
    for (size_t n = 0; n < scene->node_count; n++) {
        bool moves = is_moved[n];
        for (size_t i = 0; i < scene->nodes[n].weight_count; i++)
            moves = moves || is_moved[scene->node_count + scene->nodes[n].first_weight + i];
        if (moves && nodes)
            nodes[count] = (marrow_index)n;
        count += moves;
    }
    return count;
}

static bool mrw_check_stored_clip(mrw_clip_checker *checker, size_t size) {
    const marrow_scene *scene = checker->scene;
    mrw_stored_clip *stored = &checker->stored;
    MRW_CHECK(mrw_check_clip_envelope(checker->context, scene, checker->bytes, size));
    mrw_find_sections(checker->bytes, stored);
    stored->node_count = scene->node_count;
    stored->weight_count = scene->weight_count;
    checker->is_moved =
        MRW_ALLOC_ZEROED(checker->context, bool, scene->node_count + scene->weight_count);
    const size_t keys_size = mrw_section_size(stored, MRW_SECTION_KEYS);
    return checker->is_moved &&
           mrw_clip_requires(
               checker, keys_size % MRW_ROW_SIZE == 0 && keys_size / MRW_ROW_SIZE >= MRW_SPARE_ROWS,
               stored->sections[MRW_SECTION_KEYS], "a partial or missing row of keys") &&
           mrw_check_clip_info(checker) && mrw_check_frame_times(checker) &&
           mrw_check_constants(checker) && mrw_check_groups(checker);
}

marrow_compressed_clip *mrw_open_stored_clip(mrw_context *context, const marrow_scene *scene,
                                             const uint8_t *bytes, size_t size, bool copy) {
    mrw_clip_checker checker;
    memset(&checker, 0, sizeof checker);
    checker.context = context;
    checker.scene = scene;
    checker.bytes = bytes;
    if (!mrw_check_stored_clip(&checker, size))
        return NULL;
    const size_t node_count = mrw_list_stored_nodes(scene, checker.is_moved, NULL);
    mrw_stored_clip *stored = (mrw_stored_clip *)mrw_alloc(
        context, 1, sizeof *stored + node_count * sizeof(marrow_index) + (copy ? size : 0));
    if (!stored)
        return NULL;
    mrw_detach_block(context, stored);
    *stored = checker.stored;
    stored->allocator = context->options.allocator;
    marrow_index *nodes = (marrow_index *)(stored + 1);
    if (copy)
        bytes = (const uint8_t *)memcpy(nodes + node_count, bytes, size);
    mrw_find_sections(bytes, stored);
    stored->info.name = (const char *)stored->sections[MRW_SECTION_NAME];
    stored->info.nodes = nodes;
    stored->info.node_count = mrw_list_stored_nodes(scene, checker.is_moved, nodes);
    stored->clip.info = &stored->info;
    stored->clip.bytes = bytes;
    stored->clip.size = size;
    return &stored->clip;
}

marrow_compressed_clip *marrow_open_compressed_clip(const marrow_scene *scene, const void *bytes,
                                                    size_t size, const marrow_allocator *allocator,
                                                    marrow_error *error) {
    if (!scene || !bytes) {
        mrw_report(error, MARROW_ERROR_ARGUMENT, "the scene or the bytes are NULL");
        return NULL;
    }
    mrw_context context;
    mrw_anim_begin(&context, allocator, scene);
    marrow_compressed_clip *clip =
        mrw_ok(&context)
            ? mrw_open_stored_clip(&context, scene, (const uint8_t *)bytes, size, false)
            : NULL;
    mrw_context_finish(&context, NULL, error);
    return clip;
}

void marrow_free_compressed_clip(marrow_compressed_clip *clip) {
    if (!clip)
        return;
    const marrow_allocator allocator = ((mrw_stored_clip *)clip)->allocator;
    mrw_free_detached(&allocator, clip);
}
