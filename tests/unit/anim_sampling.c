// Sampling channels and clips, and world matrices.
#include "rigs.h"

#include "base/maths.h"

static float number_at(const marrow_channel *channel, float time) {
    float value = NAN;
    assert_ok(marrow_sample_channel(channel, time, &value, 1));
    return value;
}

static marrow_quat rotation_at(const marrow_channel *channel, float time) {
    float value[4];
    assert_ok(marrow_sample_channel(channel, time, value, 4));
    return mrw_quat_load(value);
}

TEST(linear_keys_hold_at_the_ends_and_jump_at_a_repeated_time) {
    const marrow_channel channel =
        KEYS(0, POINTER, LINEAR, FLOATS(1, 2, 2, 4), FLOATS(10, 20, 0, 8));
    const float cases[][2] = {{-5, 10}, {1, 10}, {1.5F, 15}, {2, 0},
                              {3, 4},   {4, 8},  {9, 8},     {NAN, 10}};
    for (size_t i = 0; i < MRW_COUNT_OF(cases); i++)
        assert_near(number_at(&channel, cases[i][0]), cases[i][1], 0);
}

TEST(step_keys_hold) {
    const marrow_channel channel = KEYS(0, POINTER, STEP, FLOATS(0, 1, 2), FLOATS(5, 6, 7));
    assert_near(number_at(&channel, 0.99F), 5, 0);
    assert_near(number_at(&channel, 1), 6, 0);
}

TEST(cubic_keys_follow_their_tangents) {
    // t^3, whose slope is 3 at 1 and 27 at 3.
    const marrow_channel cube = KEYS(0, POINTER, CUBIC, FLOATS(1, 3), FLOATS(99, 1, 3, 27, 27, 99));
    assert_near(number_at(&cube, 0), 1, 0);
    assert_near(number_at(&cube, 1.5F), 3.375, 1e-6);
    assert_near(number_at(&cube, 4), 27, 0);

    const marrow_channel turn = KEYS(0, ROTATION, CUBIC, FLOATS(0, 1),
                                     FLOATS(0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, //
                                            0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0));
    assert_same_rotation(rotation_at(&turn, 0.5F), turn_about(0, 1, 0, 90), 1e-6);
}

TEST(extreme_keys_give_finite_values) {
    const marrow_channel wide =
        KEYS(0, POINTER, LINEAR, FLOATS(-3e38F, 3e38F), FLOATS(-3e38F, 3e38F));
    assert_near(number_at(&wide, 0), 0, 0);
    const marrow_channel steep =
        KEYS(0, POINTER, CUBIC, FLOATS(0, 3e38F), FLOATS(0, 0, 3e38F, 0, 0, 0));
    assert_true(number_at(&steep, 1e38F) == FLT_MAX);
}

TEST(rotations_go_the_short_way_whatever_their_signs) {
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        const double degrees = random_between(&seed, 0, 179);
        const float t = random_between(&seed, 0, 1);
        const marrow_quat from = random_rotation(&seed);
        const marrow_quat to = mrw_quat_mul(from, turn_about(1, 2, 3, degrees));
        const marrow_quat keys[] = {mrw_quat_scale(from, i & 1 ? -1 : 1),
                                    mrw_quat_scale(to, i & 2 ? -1 : 1)};
        marrow_channel channel =
            make_channel(0, MARROW_PROPERTY_ROTATION, MARROW_INTERPOLATION_LINEAR, FLOATS(0, 1), 2,
                         (const float *)keys, 8);
        assert_same_rotation(rotation_at(&channel, t),
                             mrw_quat_mul(from, turn_about(1, 2, 3, degrees * t)), 2e-6);
        channel.interpolation = MARROW_INTERPOLATION_NLERP;
        assert_same_rotation(rotation_at(&channel, t), mrw_quat_nlerp(from, to, t), 2e-6);
    }
}

TEST(time_is_clamped_or_looped) {
    const marrow_clip clip = {.start = 1, .duration = 2};
    const double cases[][3] = {{2, 2, 2},        {0.5, 1, 2.5},         {3, 3, 1},
                               {7.5, 3, 1.5},    {1e9 + 0.25, 3, 2.25}, {NAN, 1, 1},
                               {INFINITY, 3, 1}, {-INFINITY, 1, 1}};
    for (size_t i = 0; i < MRW_COUNT_OF(cases); i++) {
        assert_near(marrow_wrap_time(&clip, cases[i][0], MARROW_PLAY_CLAMPED), cases[i][1], 1e-6);
        assert_near(marrow_wrap_time(&clip, cases[i][0], MARROW_PLAY_LOOPED), cases[i][2], 1e-6);
    }
    assert_near(marrow_wrap_time(&(marrow_clip){.start = 4}, 9, MARROW_PLAY_LOOPED), 4, 0);
    assert_near(marrow_wrap_time(NULL, 9, MARROW_PLAY_LOOPED), 0, 0);
}

TEST(the_last_key_is_reached_however_the_duration_was_rounded) {
    uint64_t seed = 2;
    for (int i = 0; i < 1000; i++) {
        const float start = random_between(&seed, -1, 1), last = random_between(&seed, 1, 9);
        const marrow_clip clip = {.start = start, .duration = last - start};
        assert_true(marrow_wrap_time(&clip, 99, MARROW_PLAY_CLAMPED) >= last);
    }
}

TEST(a_clip_sets_only_what_it_has_channels_for) {
    marrow_builder *builder = marrow_create_builder(NULL);
    add_morphs(builder, add_node_at(builder, "a", MARROW_NONE, 1, 2, 3), (const char *[]){"x"}, 1);
    add_morphs(builder, add_node_at(builder, "b", 0, 0, 0, 0), (const char *[]){"x", "y", "z"}, 3);
    marrow_channel channels[] = {KEYS(0, SCALE, LINEAR, FLOATS(0, 1), FLOATS(1, 1, 1, 3, 5, 7)),
                                 KEYS(1, WEIGHTS, LINEAR, FLOATS(0, 1), FLOATS(0, 0, 1, 0.5F)),
                                 KEYS(MARROW_NONE, POINTER, STEP, FLOATS(0), FLOATS(1))};
    channels[1].first_weight = 1;
    add_clip_of(builder, channels, 3);
    marrow_scene *scene = finish_scene(builder);

    marrow_pose *pose = pose_at(scene, NULL, 0);
    pose->locals[0].translation.x = pose->weights[1] = 9;
    assert_ok(marrow_sample_clip(scene, scene->clips, 2.5, MARROW_PLAY_LOOPED, pose));
    assert_floats(&pose->locals[0], 9, 2, 3, 0, 0, 0, 1, 2, 3, 4);
    assert_floats(pose->weights, 0, 9, 0.5F, 0.25F);
    assert_ok(marrow_reset_pose(scene, pose));
    assert_floats(&pose->locals[0], 1, 2, 3, 0, 0, 0, 1, 1, 1, 1);
    assert_floats(pose->weights, 0, 0, 0, 0);
    marrow_free_pose(pose);
    marrow_free(scene);
}

TEST(hints_never_change_the_result) {
    marrow_scene *scene = make_figure((figure_style){0});
    marrow_pose *played = pose_at(scene, NULL, 0);
    uint64_t seed = 3;
    for (int i = 0; i < 300; i++) {
        const double time = i < 100 ? i / 90.0 : random_between(&seed, -0.1F, 1.1F);
        for (size_t k = 0; k < 3 * played->node_count && i >= 200; k++)
            played->key_hints[k] = random_next(&seed) >> (i % 32);
        assert_ok(marrow_sample_clip(scene, scene->clips, time, MARROW_PLAY_CLAMPED, played));
        marrow_pose *fresh = pose_at(scene, scene->clips, time);
        assert_floats_near(played->locals, fresh->locals, 10 * fresh->node_count, 0);
        marrow_free_pose(fresh);
    }
    marrow_free_pose(played);
    marrow_free(scene);
}

// A channel tries the key that the one before it found.
TEST(channels_with_other_times_do_not_mislead_each_other) {
    marrow_builder *builder = marrow_create_builder(NULL);
    for (int i = 0; i < 4; i++)
        add_node_at(builder, "", MARROW_NONE, 0, 0, 0);
    static const float times[4][6] = {
        {0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4, 5}, {0, 0.5F, 1, 3, 3, 5}, {0, 3.5F, 4, 5}};
    static const float values[18] = {0, 0, 0, 1, 0, 0, 4, 0, 0, 9, 0, 0, 16, 0, 0, 25, 0, 0};
    marrow_channel channels[4];
    for (marrow_index i = 0; i < 4; i++) {
        const size_t count = i < 3 ? 6 : 4;
        channels[i] = make_channel(i, MARROW_PROPERTY_TRANSLATION, MARROW_INTERPOLATION_LINEAR,
                                   times[i], count, values, 3 * count);
    }
    add_clip_of(builder, channels, 4);
    marrow_scene *scene = finish_scene(builder);
    static const float expected[3][5] = {{2.5F, 6.5F, 6.5F, 7.75F, 2.5F / 3.5F},
                                         {3, 9, 9, 16, 3 / 3.5F},
                                         {4.5F, 20.5F, 20.5F, 22.75F, 6.5F}};
    for (size_t row = 0; row < 3; row++) {
        marrow_pose *pose = pose_at(scene, scene->clips, expected[row][0]);
        for (size_t i = 0; i < 4; i++)
            assert_near(pose->locals[i].translation.x, expected[row][i + 1], 1e-5);
        marrow_free_pose(pose);
    }
    marrow_free(scene);
}

TEST(world_matrices_chain_from_the_root_matrix) {
    marrow_scene *scene = make_figure((figure_style){0});
    marrow_pose *pose = pose_at(scene, scene->clips, 0.4);
    pose->locals[1].scale = mrw_vec3(1, -2, 3);
    const marrow_transform place = {{5, 6, 7}, turn_about(1, 1, 0, 30), {2, 2, 2}};
    const marrow_mat4 root = marrow_compose(NULL, &place);
    assert_ok(marrow_compute_world(scene, &root, pose));
    for (size_t i = 0; i < scene->node_count; i++) {
        const marrow_index parent = scene->nodes[i].parent;
        const marrow_mat4 expected =
            marrow_compose(parent == MARROW_NONE ? &root : &pose->worlds[parent], &pose->locals[i]);
        assert_floats_near(&pose->worlds[i], &expected, 16, 1e-5);
    }
    marrow_free_pose(pose);
    marrow_free(scene);
}

TEST(a_subtree_is_updated_alone) {
    marrow_scene *scene = make_figure((figure_style){0});
    marrow_pose *pose = pose_at(scene, NULL, 0), *whole = pose_at(scene, NULL, 0);
    const marrow_index arm = marrow_find_node(scene, "L Arm");
    pose->locals[arm].translation.x = whole->locals[arm].translation.x = 3;
    pose->locals[marrow_find_node(scene, "R Arm")].translation.x = 4;
    assert_ok(marrow_compute_world(scene, NULL, whole));
    assert_ok(marrow_compute_subtree(scene, arm, NULL, pose));
    assert_floats_near(pose->worlds, whole->worlds, 16 * scene->node_count, 0);
    assert_int_equal(marrow_compute_subtree(scene, FIGURE_JOINTS, NULL, pose),
                     MARROW_ERROR_ARGUMENT);
    marrow_free_pose(pose);
    marrow_free_pose(whole);
    marrow_free(scene);
}

TEST(a_pose_fits_its_rig_and_no_other) {
    marrow_scene *scene = make_figure((figure_style){0});
    marrow_pose *pose = pose_at(scene, NULL, 0);
    marrow_free(scene);
    scene = make_figure((figure_style){0});
    marrow_scene *other = make_figure((figure_style){.prefix = "other:"});
    const marrow_playback mode = MARROW_PLAY_CLAMPED;
    assert_ok(marrow_sample_clip(scene, scene->clips, 0, mode, pose));
    assert_int_equal(marrow_sample_clip(scene, other->clips, 0, mode, pose),
                     MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_sample_clip(other, other->clips, 0, mode, pose),
                     MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_compute_world(other, NULL, pose), MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_reset_pose(other, pose), MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_sample_clip(scene, NULL, 0, mode, pose), MARROW_ERROR_ARGUMENT);
    assert_int_equal(marrow_compute_world(NULL, NULL, pose), MARROW_ERROR_ARGUMENT);

    float values[3];
    assert_int_equal(marrow_sample_channel(scene->clips->channels, 0, values, 2),
                     MARROW_ERROR_TOO_SMALL);
    assert_int_equal(marrow_sample_channel(NULL, 0, values, 3), MARROW_ERROR_ARGUMENT);
    marrow_free_pose(pose);
    marrow_free(other);
    marrow_free(scene);
}

static bool create_pose(const void *scene, const marrow_allocator *allocator, marrow_error *error) {
    marrow_pose *pose = marrow_create_pose(scene, allocator, error);
    marrow_free_pose(pose);
    return pose != NULL;
}

TEST(creating_a_pose_fails_cleanly) {
    marrow_scene *scene = make_figure((figure_style){0});
    assert_survives_failing_allocations(create_pose, scene);
    marrow_error error;
    assert_null(marrow_create_pose(NULL, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "NULL");
    marrow_free(scene);
}

TEST(half_a_turn_goes_the_way_of_the_keys_whatever_the_sign_of_zero) {
    const marrow_channel channel =
        KEYS(0, ROTATION, NLERP, FLOATS(0, 1), FLOATS(-0.0F, -0.0F, -0.0F, -1, 0, 1, 0, 0));
    float value[4];
    assert_ok(marrow_sample_channel(&channel, 0.5F, value, 4));
    assert_floats(value, 0, 0.7071068F, 0, -0.7071068F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_a_turn_goes_the_way_of_the_keys_whatever_the_sign_of_zero),
        cmocka_unit_test(linear_keys_hold_at_the_ends_and_jump_at_a_repeated_time),
        cmocka_unit_test(step_keys_hold),
        cmocka_unit_test(cubic_keys_follow_their_tangents),
        cmocka_unit_test(extreme_keys_give_finite_values),
        cmocka_unit_test(rotations_go_the_short_way_whatever_their_signs),
        cmocka_unit_test(time_is_clamped_or_looped),
        cmocka_unit_test(the_last_key_is_reached_however_the_duration_was_rounded),
        cmocka_unit_test(a_clip_sets_only_what_it_has_channels_for),
        cmocka_unit_test(hints_never_change_the_result),
        cmocka_unit_test(channels_with_other_times_do_not_mislead_each_other),
        cmocka_unit_test(world_matrices_chain_from_the_root_matrix),
        cmocka_unit_test(a_subtree_is_updated_alone),
        cmocka_unit_test(a_pose_fits_its_rig_and_no_other),
        cmocka_unit_test(creating_a_pose_fails_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
