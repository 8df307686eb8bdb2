// Root motion.
#include "rigs.h"

#include "base/maths.h"

static marrow_transform travel(const marrow_root_motion *motion, double from, double to,
                               marrow_playback playback) {
    marrow_transform movement;
    assert_ok(marrow_measure_root_motion(motion, from, to, playback, &movement));
    return movement;
}

static void assert_put_back(const marrow_scene *scene, marrow_index hips,
                            marrow_root_motion_options options, double tolerance) {
    marrow_root_motion *motion =
        marrow_extract_root_motion(scene, scene->clips, hips, &options, NULL, NULL);
    assert_non_null(motion);
    for (int step = 0; step <= 47; step++) {
        const double time = step / 47.0;
        marrow_pose *source = pose_at(scene, scene->clips, time);
        marrow_pose *pose = pose_at(scene, &motion->clip, time);
        const float height = options.with_height ? motion->pivot.y : source->worlds[hips].m[13];
        assert_floats(&pose->worlds[hips].m[12], motion->pivot.x, height, motion->pivot.z);

        const marrow_transform movement = travel(motion, 0, time, MARROW_PLAY_CLAMPED);
        const marrow_mat4 root = marrow_compose(NULL, &movement);
        assert_ok(marrow_compute_world(scene, &root, pose));
        assert_floats_near(pose->worlds + hips, source->worlds + hips,
                           16 * (scene->node_count - hips), tolerance);
        marrow_free_pose(pose);
        marrow_free_pose(source);
    }
    marrow_free_root_motion(motion);
}

TEST(root_motion_put_back_gives_the_source) {
    uint64_t seed = 1;
    for (int round = 0; round < 24; round++) {
        const float size = round % 3 == 2 ? -0.5F : 0.5F;
        const marrow_transform place = {{1, 2, 3}, random_rotation(&seed), {size, 0.5F, 0.5F}};
        marrow_scene *scene = make_figure((figure_style){.axes = AXES_RANDOM, .placement = &place});
        const marrow_root_motion_options options = {round & 1, round & 2, false};
        assert_put_back(scene, 1, options, options.with_turn ? 2e-4 : 1e-5);
        marrow_free(scene);
    }
}

static marrow_scene *make_walker(const marrow_channel *channels, size_t count, bool is_z_up) {
    const marrow_options options = {.keep_conventions = true};
    marrow_builder *builder = marrow_create_builder(&options);
    const marrow_asset z_up = {
        .conventions = {.up = MARROW_AXIS_POSITIVE_Z, .front = MARROW_AXIS_NEGATIVE_Y}};
    if (is_z_up)
        marrow_set_asset(builder, &z_up);
    add_node_at(builder, "foot", add_node_at(builder, "hips", MARROW_NONE, 0, 1, 0), 0, -1, 0);
    add_clip_of(builder, channels, count);
    return finish_scene(builder);
}

TEST(cubic_keys_are_split_exactly) {
    const marrow_channel channel =
        KEYS(0, TRANSLATION, CUBIC, FLOATS(0, 1),
             FLOATS(0, 0, 0, 1, 1, 1, 3, 2, 1, -2, 5, 1, 2, 2, 4, 0, 0, 0));
    marrow_scene *scene = make_walker(&channel, 1, false);
    assert_put_back(scene, 0, (marrow_root_motion_options){.with_turn = true}, 1e-6);
    marrow_free(scene);
}

TEST(movement_runs_on_across_the_seam) {
    const marrow_channel channels[] = {
        KEYS(0, TRANSLATION, LINEAR, FLOATS(0, 1, 2), FLOATS(0, 0, 1, 0, 1, 1.5F, 0, 4, 1)),
        KEYS(MARROW_NONE, POINTER, STEP, FLOATS(0), FLOATS(7))};
    marrow_scene *scene = make_walker(channels, 2, true);
    marrow_root_motion *motion =
        marrow_extract_root_motion(scene, scene->clips, 0, NULL, NULL, NULL);
    marrow_free(scene);
    assert_string_equal(motion->clip.channels[1].pointer, "/extras/glow");
    const double cases[][4] = {{0, 1, 1, 1},         {1.5, 2.5, 2, 1.5}, {0, 2, 4, 4},
                               {2.5, 1.5, -2, -1.5}, {-1, 21, 44, 4},    {NAN, 1, 1, 1},
                               {1e9, 1e9 + 1, 1, 0}};
    for (size_t i = 0; i < MRW_COUNT_OF(cases); i++) {
        const marrow_transform looped =
            travel(motion, cases[i][0], cases[i][1], MARROW_PLAY_LOOPED);
        const marrow_transform clamped =
            travel(motion, cases[i][0], cases[i][1], MARROW_PLAY_CLAMPED);
        assert_floats(&looped, 0, (float)cases[i][2], 0, 0, 0, 0, 1, 1, 1, 1);
        assert_floats(&clamped.translation, 0, (float)cases[i][3], 0);
    }
    marrow_free_root_motion(motion);
}

TEST(four_laps_of_a_quarter_turn_come_home) {
    const float half = sqrtf(0.5F);
    const marrow_channel channels[] = {
        KEYS(0, TRANSLATION, LINEAR, FLOATS(0, 1), FLOATS(3, 1, 0, 4, 1, 1)),
        KEYS(0, ROTATION, LINEAR, FLOATS(0, 1), FLOATS(0, 0, 0, 1, 0, half, 0, half))};
    marrow_scene *scene = make_walker(channels, 2, false);
    const marrow_root_motion_options options = {.with_turn = true};
    marrow_root_motion *motion =
        marrow_extract_root_motion(scene, scene->clips, 0, &options, NULL, NULL);
    marrow_pose *pose = pose_at(scene, &motion->clip, 0.6);
    assert_same_rotation(pose->locals[0].rotation, mrw_quat_identity(), 1e-6);

    marrow_mat4 root = mrw_mat4_identity();
    for (int step = 0; step < 10; step++) {
        const marrow_transform movement =
            travel(motion, 0.4 * step, 0.4 * (step + 1), MARROW_PLAY_LOOPED);
        root = marrow_compose(&root, &movement);
        const marrow_vec3 hips = mrw_mat4_point(&root, motion->pivot);
        if (step == 4)
            assert_floats(&hips, 5, 1, 0);
    }
    assert_floats(&root, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
    marrow_free_pose(pose);
    marrow_free_root_motion(motion);
    marrow_free(scene);
}

static bool extract(const void *input, const marrow_allocator *allocator, marrow_error *error) {
    const marrow_scene *scene = input;
    const marrow_root_motion_options options = {.with_turn = true};
    marrow_root_motion *made =
        marrow_extract_root_motion(scene, scene->clips, 0, &options, allocator, error);
    marrow_free_root_motion(made);
    return made != NULL;
}

TEST(what_cannot_be_split_is_refused) {
    marrow_scene *scene = make_figure((figure_style){0});
    const marrow_channel flatten = KEYS(0, SCALE, STEP, FLOATS(0), FLOATS(1, 0, 1));
    marrow_scene *flat = make_walker(&flatten, 1, false);
    marrow_error error;
    assert_null(marrow_extract_root_motion(scene, scene->clips, 1, NULL, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "also moves \"Hips\"");
    assert_null(marrow_extract_root_motion(scene, scene->clips, MARROW_NONE, NULL, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "no such node");
    assert_null(marrow_extract_root_motion(scene, flat->clips, 0, NULL, NULL, &error));
    assert_error(&error, MARROW_ERROR_WRONG_RIG, "another rig");
    assert_null(marrow_extract_root_motion(flat, flat->clips, 1, NULL, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "scale of 0");
    assert_int_equal(marrow_measure_root_motion(NULL, 0, 1, MARROW_PLAY_LOOPED, NULL),
                     MARROW_ERROR_ARGUMENT);
    assert_survives_failing_allocations(extract, scene);
    marrow_free(flat);
    marrow_free(scene);
}

TEST(straight_travel_leaves_the_sway_in_the_clip) {
    const marrow_root_motion_options straight = {.is_straight = true};
    for (int stride = 0; stride <= 4; stride += 4) {
        marrow_builder *builder = marrow_create_builder(NULL);
        const marrow_index hips = add_node_at(builder, "hips", MARROW_NONE, 0, 1, 0);
        const marrow_channel sway = KEYS(hips, TRANSLATION, LINEAR, FLOATS(5, 5.5F, 7),
                                         FLOATS(0, 1, 0, 0.1F, 2, 0.5F, 0, 3, (float)stride));
        marrow_add_clip(
            builder,
            &(marrow_clip){.start = 5, .duration = 2, .channels = &sway, .channel_count = 1});
        marrow_scene *scene = finish_scene(builder);
        marrow_root_motion *motion =
            marrow_extract_root_motion(scene, scene->clips, hips, &straight, NULL, NULL);
        marrow_transform step;
        assert_ok(marrow_measure_root_motion(motion, 5, 7.5, MARROW_PLAY_LOOPED, &step));
        assert_floats(&step.translation, 0, 0, 1.25F * (float)stride);
        marrow_pose *pose = pose_at(scene, &motion->clip, 5.5);
        assert_floats(&pose->locals[hips].translation, 0.1F, 2, 0.5F - 0.25F * (float)stride);
        marrow_free_pose(pose);
        marrow_free_root_motion(motion);
        marrow_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(root_motion_put_back_gives_the_source),
        cmocka_unit_test(cubic_keys_are_split_exactly),
        cmocka_unit_test(movement_runs_on_across_the_seam),
        cmocka_unit_test(four_laps_of_a_quarter_turn_come_home),
        cmocka_unit_test(what_cannot_be_split_is_refused),
        cmocka_unit_test(straight_travel_leaves_the_sway_in_the_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
