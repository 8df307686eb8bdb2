// Blending, masks and additive layers.
#include "rigs.h"

#include "base/maths.h"

// Legs, and a torso with one morph and an arm below it.
static marrow_scene *scene;
static marrow_pose *poses[3], *result, *other_result;

static int set_up(void **state __attribute__((unused))) {
    marrow_builder *builder = marrow_create_builder(NULL);
    add_node_at(builder, "legs", MARROW_NONE, 0, 1, 0);
    add_morphs(builder, add_node_at(builder, "torso", 0, 0, 0, 0), (const char *[]){"breath"}, 1);
    add_node_at(builder, "arm", 1, 0, 0, 0);
    scene = finish_scene(builder);
    for (size_t i = 0; i < 3; i++)
        poses[i] = pose_at(scene, NULL, 0);
    result = pose_at(scene, NULL, 0);
    other_result = pose_at(scene, NULL, 0);
    return 0;
}

static int tear_down(void **state __attribute__((unused))) {
    for (size_t i = 0; i < 3; i++)
        marrow_free_pose(poses[i]);
    marrow_free_pose(result);
    marrow_free_pose(other_result);
    marrow_free(scene);
    return 0;
}

static void randomize(marrow_pose *pose, uint64_t *seed) {
    for (size_t i = 0; i < pose->node_count; i++) {
        for (size_t k = 0; k < 10; k++)
            ((float *)&pose->locals[i])[k] = random_between(seed, 0.5F, 2);
        pose->locals[i].rotation = random_rotation(seed);
    }
    pose->weights[0] = random_between(seed, 0, 1);
}

static void assert_same_pose(const marrow_pose *actual, const marrow_pose *expected,
                             double tolerance) {
    for (size_t i = 0; i < actual->node_count; i++) {
        marrow_transform local = actual->locals[i];
        local.rotation = mrw_quat_align(local.rotation, expected->locals[i].rotation);
        assert_floats_near(&local, &expected->locals[i], 10, tolerance);
    }
    assert_near(actual->weights[0], expected->weights[0], tolerance);
}

static marrow_layer layer_of(size_t pose, float weight) {
    return (marrow_layer){.pose = poses[pose], .weight = weight};
}

TEST(a_blend_is_the_weighted_mean) {
    poses[0]->locals[0] = (marrow_transform){{4, 0, 0}, turn_about(0, 1, 0, 20), {1, 1, 1}};
    poses[1]->locals[0] = (marrow_transform){{0, 8, 0}, turn_about(0, 1, 0, 80), {3, 3, 3}};
    poses[1]->weights[0] = 1;
    const marrow_layer layers[] = {layer_of(0, 3e38F), layer_of(1, 3e38F)};
    assert_ok(marrow_blend_poses(scene, layers, 2, NULL, poses[0]));
    assert_floats(&poses[0]->locals[0].translation, 2, 4, 0);
    assert_same_rotation(poses[0]->locals[0].rotation, turn_about(0, 1, 0, 50), 1e-6);
    assert_floats(&poses[0]->locals[0].scale, 2, 2, 2);
    assert_floats(poses[0]->weights, 0.5F);
}

TEST(a_blend_at_weight_0_or_1_is_its_input) {
    uint64_t seed = 1;
    for (size_t i = 0; i < 200; i++) {
        randomize(poses[0], &seed);
        randomize(poses[1], &seed);
        const marrow_layer layers[] = {layer_of(0, (float)(1 - i % 2)),
                                       layer_of(1, (float)(i % 2))};
        assert_ok(marrow_blend_poses(scene, layers, 2, NULL, result));
        assert_same_pose(result, poses[i % 2], 0);
    }
}

TEST(neither_signs_nor_order_matter) {
    uint64_t seed = 2;
    for (size_t round = 0; round < 500; round++) {
        marrow_layer layers[3];
        for (size_t i = 0; i < 3; i++) {
            randomize(poses[i], &seed);
            layers[i] = layer_of(i, random_between(&seed, 0.1F, 1));
        }
        poses[0]->locals[2].rotation = mrw_quat(0, 1, 0, 0); // exactly half a turn from rest
        assert_ok(marrow_blend_poses(scene, layers, 3, NULL, result));
        for (size_t i = 0; i < 9; i++) {
            marrow_quat *rotation = &poses[i / 3]->locals[i % 3].rotation;
            *rotation = mrw_quat_scale(*rotation, random_next(&seed) % 2 ? -1 : 1);
        }
        const marrow_layer shuffled[] = {layers[2], layers[round % 2], layers[1 - round % 2]};
        assert_ok(marrow_blend_poses(scene, shuffled, 3, NULL, other_result));
        assert_same_pose(other_result, result, 1e-5);
    }
}

// Each input swings from rest to 130 degrees from it, the first two in opposite directions.
static void assert_fade_is_continuous(size_t count, uint64_t *seed) {
    const marrow_quat axis = random_rotation(seed);
    const double swings[] = {130, -130, random_between(seed, -130, 130)};
    assert_ok(marrow_reset_pose(scene, result));
    for (int step = 0; step <= 1000; step++) {
        const float t = (float)step / 1000;
        const marrow_layer layers[] = {layer_of(0, 1.2F - t), layer_of(1, t), layer_of(2, 0.5F)};
        for (size_t i = 0; i < 3; i++)
            poses[i]->locals[0].rotation = turn_about(axis.x, axis.y, axis.z, swings[i] * t);
        const marrow_quat before = result->locals[0].rotation;
        assert_ok(marrow_blend_poses(scene, layers, count, NULL, result));
        assert_same_rotation(result->locals[0].rotation, before, 0.03);
    }
}

TEST(fades_do_not_snap_when_clips_pass_180_degrees_apart) {
    uint64_t seed = 3;
    for (size_t round = 0; round < 40; round++)
        assert_fade_is_continuous(2 + round % 2, &seed);
}

TEST(a_spinning_joint_follows_the_previous_result) {
    assert_ok(marrow_reset_pose(scene, result));
    for (int degrees = 0; degrees < 1000; degrees += 2) {
        const double apart = MRW_MIN(degrees, 120);
        poses[0]->locals[0].rotation = turn_about(1, 2, 0, degrees + apart);
        poses[1]->locals[0].rotation = turn_about(1, 2, 0, degrees - apart);
        const marrow_layer layers[] = {layer_of(0, 1), layer_of(1, 1)};
        assert_ok(marrow_blend_poses(scene, layers, 2, result, result));
        assert_same_rotation(result->locals[0].rotation, turn_about(1, 2, 0, degrees), 1e-5);
    }
}

TEST(masks_put_an_upper_body_over_legs) {
    uint64_t seed = 4;
    randomize(poses[0], &seed);
    randomize(poses[1], &seed);
    float lower[3], upper[3] = {0};
    assert_ok(marrow_fill_mask(scene, MARROW_NONE, 1, lower, 3));
    assert_ok(marrow_fill_mask(scene, 1, 0, lower, 3));
    assert_ok(marrow_fill_mask(scene, 1, 1, upper, 3));
    const marrow_layer layers[] = {{poses[0], 1, lower, 3}, {poses[1], 1, upper, 3}};
    assert_ok(marrow_blend_poses(scene, layers, 2, NULL, result));
    poses[1]->locals[0] = poses[0]->locals[0];
    assert_same_pose(result, poses[1], 0);
}

TEST(without_weight_a_blend_is_the_rest_pose) {
    uint64_t seed = 5;
    for (size_t i = 0; i < 3; i++)
        randomize(poses[i], &seed);
    const marrow_layer layers[] = {layer_of(0, 0), layer_of(1, -1), layer_of(2, NAN)};
    for (size_t count = 0; count <= 3; count++) {
        randomize(result, &seed);
        assert_ok(marrow_blend_poses(scene, layers, count, result, result));
        assert_same_pose(result, other_result, 0);
    }
}

TEST(an_additive_layer_adds_its_difference_from_rest) {
    poses[0]->locals[0] = (marrow_transform){{2, 1, 0}, turn_about(1, 0, 0, 300), {3, 1, 1}};
    poses[0]->locals[2].translation.x = 9;
    poses[0]->weights[0] = 1;
    result->locals[0] = (marrow_transform){{0, 0, 5}, turn_about(0, 1, 0, 90), {2, 2, 2}};
    const marrow_layer layer = {poses[0], 0.5F, FLOATS(1, 0.5F, NAN), 3};
    assert_ok(marrow_apply_additive(scene, &layer, NULL, result));
    assert_floats(&result->locals[0].translation, 1, 0, 5);
    assert_same_rotation(result->locals[0].rotation,
                         mrw_quat_mul(turn_about(0, 1, 0, 90), turn_about(1, 0, 0, -30)), 1e-6);
    assert_floats(&result->locals[0].scale, 4, 2, 2);
    assert_floats(&result->locals[2].translation, 0, 0, 0);
    assert_floats(result->weights, 0.25F);
}

TEST(a_whole_layer_on_its_own_base_gives_the_layer) {
    uint64_t seed = 6;
    randomize(poses[0], &seed);
    randomize(result, &seed);
    const marrow_layer layer = layer_of(0, 1);
    assert_ok(marrow_apply_additive(scene, &layer, result, result));
    assert_same_pose(result, poses[0], 1e-6);
}

TEST(an_additive_rotation_takes_any_weight) {
    static const float weights[] = {0.01F, 0.5F, 1, -0.7F, 2.5F, -40};
    uint64_t seed = 7;
    for (size_t round = 0; round < 600; round++) {
        const float weight = weights[round % MRW_COUNT_OF(weights)];
        const marrow_quat axis = random_rotation(&seed), start = random_rotation(&seed);
        const double degrees = round < 6 ? 0 : random_between(&seed, -179, 179);
        poses[1]->locals[1].rotation = random_rotation(&seed);
        poses[0]->locals[1].rotation =
            mrw_quat_mul(poses[1]->locals[1].rotation,
                         turn_about(axis.x, axis.y, axis.z, degrees + (round % 7 ? 0 : 360)));
        poses[1]->locals[1].scale.x = 0; // has no ratio
        result->locals[1].rotation = start;
        const marrow_layer layer = layer_of(0, weight);
        assert_ok(marrow_apply_additive(scene, &layer, poses[1], result));
        assert_same_rotation(
            result->locals[1].rotation,
            mrw_quat_mul(start, turn_about(axis.x, axis.y, axis.z, degrees * weight)),
            2e-6 * (1 + fabsf(weight)));
        assert_floats(&result->locals[1].scale, 1, 1, 1);
    }
}

TEST(an_override_moves_a_pose_by_weight_times_mask) {
    uint64_t seed = 8;
    randomize(poses[0], &seed);
    randomize(poses[1], &seed);
    poses[1]->locals[0].translation.x = NAN; // masked out
    const marrow_layer below = layer_of(0, 1), above = {poses[1], 0.5F, FLOATS(0, 0.5F, 9), 3};
    assert_ok(marrow_blend_poses(scene, &below, 1, NULL, result));
    assert_ok(marrow_apply_override(scene, &above, NULL, result));
    const marrow_layer expected[] = {{poses[0], 1, FLOATS(1, 0.75F, 0), 3},
                                     {poses[1], 1, FLOATS(0, 0.25F, 1), 3}};
    assert_ok(marrow_blend_poses(scene, expected, 2, NULL, other_result));
    assert_same_pose(result, other_result, 1e-6);
    assert_floats_near(&result->locals[2].translation, &poses[1]->locals[2].translation, 3, 0);

    const marrow_layer unweighted[] = {layer_of(1, -1), layer_of(1, NAN)};
    for (size_t i = 0; i < 2; i++)
        assert_ok(marrow_apply_override(scene, &unweighted[i], NULL, result));
    assert_same_pose(result, other_result, 1e-6);
}

TEST(a_clips_mask_leaves_out_what_only_holds_the_rest_pose) {
    const marrow_channel channels[] = {
        KEYS(0, TRANSLATION, LINEAR, FLOATS(0, 1), FLOATS(0, 1, 0, 0, 1, 0)),
        KEYS(0, ROTATION, LINEAR, FLOATS(0), FLOATS(0, 0, 0, -1)),
        KEYS(1, WEIGHTS, LINEAR, FLOATS(0, 1), FLOATS(0, 0)),
        KEYS(2, SCALE, LINEAR, FLOATS(0), FLOATS(2, 1, 1)),
        KEYS(1, WEIGHTS, LINEAR, FLOATS(0, 1), FLOATS(0, 1))};
    marrow_clip clip = {.channels = channels, .channel_count = 4, .rig = scene->rig};
    float mask[3] = {0.25F, 0, 0};
    assert_ok(marrow_fill_clip_mask(scene, &clip, 1, mask, 3));
    assert_floats(mask, 0.25F, 0, 1);
    clip.channel_count++;
    assert_ok(marrow_fill_clip_mask(scene, &clip, 0.5F, mask, 3));
    assert_floats(mask, 0.25F, 0.5F, 0.5F);
    assert_int_equal(marrow_fill_clip_mask(scene, &clip, 1, mask, 2), MARROW_ERROR_TOO_SMALL);
    clip.rig++;
    assert_int_equal(marrow_fill_clip_mask(scene, &clip, 1, mask, 3), MARROW_ERROR_WRONG_RIG);
}

// Nodes are blended four at a time, so each must get its own weights whatever its place.
TEST(every_node_of_a_longer_rig_gets_its_own_weights) {
    marrow_scene *figure = make_figure((figure_style){0});
    marrow_pose *a = pose_at(figure, NULL, 0), *b = pose_at(figure, NULL, 0);
    float masks[2][FIGURE_JOINTS + 4];
    assert_in_range(figure->node_count, 9, FIGURE_JOINTS + 4);
    for (size_t i = 0; i < figure->node_count; i++) {
        a->locals[i].translation.x = (float)i;
        b->locals[i].translation.x = 100;
        masks[0][i] = (float)(i % 3);
        masks[1][i] = (float)(i % 2);
    }
    const marrow_layer layers[] = {{a, 1, masks[0], figure->node_count},
                                   {b, 3, masks[1], figure->node_count}};
    assert_ok(marrow_blend_poses(figure, layers, 2, NULL, a));
    for (size_t i = 0; i < figure->node_count; i++) {
        const float total = masks[0][i] + 3 * masks[1][i];
        const float rest = figure->nodes[i].transform.translation.x;
        assert_near(a->locals[i].translation.x,
                    total > 0 ? ((float)i * masks[0][i] + 300 * masks[1][i]) / total : rest, 1e-4);
    }
    marrow_free_pose(a);
    marrow_free_pose(b);
    marrow_free(figure);
}

TEST(other_rigs_and_short_masks_are_refused) {
    poses[1]->rig++;
    float mask[3] = {0};
    const marrow_layer good = layer_of(0, 1), alien = layer_of(1, 1),
                       cramped = {poses[0], 1, mask, 2};
    assert_int_equal(marrow_blend_poses(scene, &alien, 1, NULL, result), MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_blend_poses(scene, &good, 1, poses[1], result), MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_blend_poses(scene, &cramped, 1, NULL, result), MARROW_ERROR_TOO_SMALL);
    assert_int_equal(marrow_blend_poses(scene, NULL, 1, NULL, result), MARROW_ERROR_ARGUMENT);
    assert_int_equal(marrow_apply_additive(scene, &alien, NULL, result), MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_apply_override(scene, &alien, NULL, result), MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_apply_override(scene, &cramped, NULL, result), MARROW_ERROR_TOO_SMALL);
    assert_int_equal(marrow_fill_mask(scene, 0, 1, mask, 2), MARROW_ERROR_TOO_SMALL);
    assert_int_equal(marrow_fill_mask(scene, 3, 1, mask, 3), MARROW_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_blend_is_the_weighted_mean, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_blend_at_weight_0_or_1_is_its_input, set_up, tear_down),
        cmocka_unit_test_setup_teardown(neither_signs_nor_order_matter, set_up, tear_down),
        cmocka_unit_test_setup_teardown(fades_do_not_snap_when_clips_pass_180_degrees_apart, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_spinning_joint_follows_the_previous_result, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(masks_put_an_upper_body_over_legs, set_up, tear_down),
        cmocka_unit_test_setup_teardown(without_weight_a_blend_is_the_rest_pose, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_additive_layer_adds_its_difference_from_rest, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_whole_layer_on_its_own_base_gives_the_layer, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(an_additive_rotation_takes_any_weight, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_override_moves_a_pose_by_weight_times_mask, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_clips_mask_leaves_out_what_only_holds_the_rest_pose,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(every_node_of_a_longer_rig_gets_its_own_weights, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(other_rigs_and_short_masks_are_refused, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
