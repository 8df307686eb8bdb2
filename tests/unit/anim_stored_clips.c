// Saving and opening compressed clips.
#include "rigs.h"

#include "anim/compress/stored.h"

#include <stdio.h>
#include <stdlib.h>

// What version 1 of the format made of the clip of make_scene. It must open for ever.
#define VERSION_1_FILE SAMPLE_MODELS "/../../tests/released/version_1.clip"

enum {
    KEY_COUNT = 70 // two blocks
};

static const marrow_compress_options tolerances = {0.002F, 0.1F, 0.002F};
static marrow_scene *scene;
static uint8_t file[4096];
static size_t file_size;

// Its clip has moving and constant tracks of every property, and one that needs floats.
static marrow_scene *make_scene(const char *root_name, const marrow_options *options) {
    float times[KEY_COUNT], turns[4 * KEY_COUNT], weights[2 * KEY_COUNT];
    for (size_t i = 0; i < KEY_COUNT; i++) {
        times[i] = 1 + (float)i / 32;
        mrw_quat_store(turn_about(1, 2, (float)i / 20, 60 * sin((double)i / 9)), turns + 4 * i);
        weights[2 * i] = (float)(i % 20) / 20;
        weights[2 * i + 1] = 0.25F;
    }
    const marrow_channel channels[] = {
        KEYS(0, TRANSLATION, STEP, FLOATS(1, 2, 3), FLOATS(0, 1, 0, 0, -1e6F, 0, 0.5F, 1, 0)),
        KEYS(0, ROTATION, LINEAR, FLOATS(1), FLOATS(0, 0.6F, 0, 0.8F)),
        KEYS(0, SCALE, LINEAR, FLOATS(1), FLOATS(1, 1, 1)),
        KEYS(1, TRANSLATION, LINEAR, FLOATS(1), FLOATS(0, 0.5F, 0)),
        KEYS(1, ROTATION, LINEAR, times, turns),
        KEYS(1, SCALE, LINEAR, FLOATS(1), FLOATS(1, 1, 1)),
        KEYS(3, SCALE, LINEAR, FLOATS(1, 3), FLOATS(1, 1, 1, 2, 1, 0.5F)),
        KEYS(3, WEIGHTS, LINEAR, times, weights)};
    marrow_builder *builder = marrow_create_builder(options);
    add_node_at(builder, root_name, MARROW_NONE, 0, 1, 0);
    add_node_at(builder, "spine", 0, 0, 0.5F, 0);
    add_node_at(builder, "neck", 1, 0, 0.5F, 0);
    add_morphs(builder, add_node_at(builder, "face", 2, 0, 0.1F, 0),
               (const char *[]){"smile", "blink"}, 2);
    const marrow_clip clip = {.name = "salut \xC3\xA0 tous",
                              .start = 1,
                              .duration = 2.25F,
                              .channels = channels,
                              .channel_count = MRW_COUNT_OF(channels),
                              .is_additive = true};
    marrow_add_clip(builder, &clip);
    return finish_scene(builder);
}

static int set_up(void **state __attribute__((unused))) {
    scene = make_scene("hips", NULL);
    FILE *stream = fopen(VERSION_1_FILE, "rb");
    assert_non_null(stream);
    file_size = fread(file, 1, sizeof file, stream);
    return fclose(stream);
}

static int tear_down(void **state __attribute__((unused))) {
    marrow_free(scene);
    return 0;
}

static void assert_plays_the_clip(const marrow_compressed_clip *clip) {
    assert_non_null(clip);
    assert_string_equal(clip->info->name, "salut \xC3\xA0 tous");
    assert_floats(FLOATS(clip->info->start, clip->info->duration), 1, 2.25F);
    assert_true(clip->info->is_additive && !clip->info->is_cumulative);
    assert_int_equal(clip->info->node_count, 3);
    assert_indices(clip->info->nodes, 0, 1, 3);
    for (int step = 0; step < 350; step++) {
        marrow_pose *expected = pose_at(scene, scene->clips, step / 100.0);
        marrow_pose *actual = pose_at(scene, NULL, 0);
        assert_ok(
            marrow_sample_compressed_clip(scene, clip, step / 100.0, MARROW_PLAY_CLAMPED, actual));
        for (size_t i = 0; i < scene->node_count; i++) {
            marrow_transform local = actual->locals[i];
            local.rotation = mrw_quat_align(local.rotation, expected->locals[i].rotation);
            if (fabsf(local.translation.y + 1e6F) < 0.1F) // a float's rounding, that far out
                local.translation.y = expected->locals[i].translation.y;
            assert_floats_near(&local, &expected->locals[i], 10, 0.01);
        }
        assert_floats_near(actual->weights, expected->weights, 2, tolerances.weight_tolerance);
        marrow_free_pose(expected);
        marrow_free_pose(actual);
    }
}

TEST(a_file_of_version_1_opens) {
    marrow_error error;
    marrow_compressed_clip *clip =
        marrow_open_compressed_clip(scene, file, file_size, NULL, &error);
    assert_string_equal(error.message, "");
    assert_plays_the_clip(clip);
    marrow_free_compressed_clip(clip);
}

TEST(saved_bytes_open_in_place_at_any_alignment) {
    marrow_compressed_clip *made =
        marrow_compress_clip(scene, scene->clips, &tolerances, NULL, NULL);
    assert_plays_the_clip(made);
    const size_t size = made->size;
    uint8_t *saved = malloc(size + 1);
    memcpy(saved + 1, made->bytes, size);
    marrow_free_compressed_clip(made);

    counting_heap heap = {0};
    const marrow_allocator allocator = counting_allocator(&heap);
    marrow_compressed_clip *opened =
        marrow_open_compressed_clip(scene, saved + 1, size, &allocator, NULL);
    const size_t calls = heap.calls;
    assert_plays_the_clip(opened);
    assert_int_equal(heap.calls, calls);
    assert_ptr_equal(opened->bytes, saved + 1);
    assert_in_range(heap.held, 1, 400);
    marrow_free_compressed_clip(opened);
    assert_int_equal(heap.held, 0);
    free(saved);
}

static void assert_refused(const marrow_scene *owner, const void *bytes, size_t size,
                           marrow_status code, const char *words) {
    marrow_error error;
    assert_null(marrow_open_compressed_clip(owner, bytes, size, NULL, &error));
    assert_error(&error, code, words);
}

TEST(another_rig_or_other_conventions_are_refused) {
    const marrow_options blender = {.conventions =
                                        marrow_preset_conventions(MARROW_PRESET_BLENDER)};
    const marrow_options centimetres = {.conventions.meters_per_unit = 0.01F};
    marrow_scene *others[] = {make_scene("pelvis", NULL), make_scene("hips", &blender),
                              make_scene("hips", &centimetres)};
    marrow_compressed_clip *clip = marrow_open_compressed_clip(scene, file, file_size, NULL, NULL);
    for (size_t i = 0; i < MRW_COUNT_OF(others); i++) {
        assert_refused(others[i], file, file_size, MARROW_ERROR_WRONG_RIG,
                       i == 0 ? "another rig" : "other axes or another unit");
        marrow_pose *pose = pose_at(others[i], NULL, 0);
        assert_int_equal(
            marrow_sample_compressed_clip(others[i], clip, 0, MARROW_PLAY_LOOPED, pose),
            MARROW_ERROR_WRONG_RIG);
        marrow_free_pose(pose);
        marrow_free(others[i]);
    }
    marrow_free_compressed_clip(clip);
}

TEST(a_cut_or_damaged_file_is_refused) {
    assert_refused(scene, NULL, 0, MARROW_ERROR_ARGUMENT, "NULL");
    assert_refused(scene, "glTF\2\0\0\0", 8, MARROW_ERROR_UNKNOWN_FORMAT, "not a compressed clip");
    assert_refused(scene, file, file_size + 1, MARROW_ERROR_SYNTAX, "its header says");
    uint8_t changed[sizeof file];
    for (size_t i = 0; i < file_size; i++) {
        assert_null(marrow_open_compressed_clip(scene, file, i, NULL, NULL));
        memcpy(changed, file, file_size);
        changed[i] ^= (uint8_t)(1 << i % 8);
        assert_null(marrow_open_compressed_clip(scene, changed, file_size, NULL, NULL));
    }
    assert_refused(scene, changed, file_size, MARROW_ERROR_SYNTAX, "damaged");
    changed[MRW_CLIP_AT_VERSION] = 2;
    assert_refused(scene, changed, file_size, MARROW_ERROR_UNSUPPORTED, "version 2");
}

TEST(wrong_content_is_refused_despite_its_checksum) {
    const uint32_t not_a_number = 0x7FC00000, two = 0x40000000;
    const struct {
        mrw_clip_section section;
        int offset;
        uint32_t value;
        const char *words;
    } faults[] = {
        {MRW_SECTION_NAME, MRW_CLIP_AT_DURATION - MRW_CLIP_HEADER_SIZE, not_a_number, "duration"},
        {MRW_SECTION_NAME, 0, 0xFFFFFFFF, "a name that is not terminated UTF-8 at byte 64"},
        {MRW_SECTION_TIMES, 0, two, "does not rise"},
        {MRW_SECTION_CONSTANTS, MRW_RUN_AT_PROPERTY, 4, "unknown property"},
        {MRW_SECTION_CONSTANTS, MRW_RUN_AT_FIRST, 4, "that the rig lacks"},
        {MRW_SECTION_CONSTANTS, MRW_RUN_AT_MASK, 0xFFFFFFFF, "partial record"},
        {MRW_SECTION_CONSTANTS, MRW_RUN_AT_VALUES, not_a_number, "not finite"},
        {MRW_SECTION_CONSTANTS, 2 * MRW_RUN_AT_VALUES + 12, two, "length 1"},
        {MRW_SECTION_GROUPS, MRW_GROUP_AT_BITS, 25, "number of bits"},
        {MRW_SECTION_GROUPS, MRW_GROUP_AT_TARGETS, 4, "that the rig lacks"},
        {MRW_SECTION_GROUPS, MRW_GROUP_AT_STEPS, not_a_number, "not finite"},
        {MRW_SECTION_BLOCKS, MRW_BLOCK_AT_MASK, 2, "first frame"},
        {MRW_SECTION_BLOCKS, MRW_BLOCK_AT_POSITION, 1 << 20, "position"},
        {MRW_SECTION_KEYS, 0, not_a_number, "not finite"},
    };
    for (size_t i = 0; i < MRW_COUNT_OF(faults); i++) {
        uint8_t changed[sizeof file], *at = changed + MRW_CLIP_HEADER_SIZE;
        memcpy(changed, file, file_size);
        for (size_t section = 0; section < faults[i].section; section++)
            at += mrw_load_le32(file + MRW_CLIP_AT_SECTION_SIZES + 4 * section);
        mrw_store_le32(faults[i].value, at + faults[i].offset);
        mrw_store_le32(mrw_clip_checksum(changed, file_size), changed + MRW_CLIP_AT_CHECKSUM);
        assert_refused(scene, changed, file_size, MARROW_ERROR_INVALID, faults[i].words);
    }
}

static bool open_file(const void *bytes, const marrow_allocator *allocator, marrow_error *error) {
    marrow_compressed_clip *clip =
        marrow_open_compressed_clip(scene, bytes, file_size, allocator, error);
    const bool is_made = clip != NULL;
    marrow_free_compressed_clip(clip);
    return is_made;
}

TEST(opening_survives_failing_allocations) {
    assert_survives_failing_allocations(open_file, file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_version_1_opens),
        cmocka_unit_test(saved_bytes_open_in_place_at_any_alignment),
        cmocka_unit_test(another_rig_or_other_conventions_are_refused),
        cmocka_unit_test(a_cut_or_damaged_file_is_refused),
        cmocka_unit_test(wrong_content_is_refused_despite_its_checksum),
        cmocka_unit_test(opening_survives_failing_allocations),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
