// IK on random chains, under root matrices that turn, mirror and scale unevenly.
#include "rigs.h"

#include "base/maths.h"

// A twist joint lies within each bone.
enum {
    HIP,
    THIGH_TWIST,
    KNEE,
    SHIN_TWIST,
    ANKLE,
    TOE,
    NODES
};
enum {
    ROUNDS = 400
};

typedef struct posed {
    marrow_scene *scene;
    marrow_pose *pose;
    marrow_mat4 root, from_root;
} posed;

// A straight leg that hangs from y = 2, with two bones of length 1.
static posed make_leg(const marrow_options *options) {
    marrow_builder *builder = marrow_create_builder(options);
    marrow_index node = add_node_at(builder, "hip", MARROW_NONE, 0, 2, 0);
    for (size_t i = THIGH_TWIST; i < TOE; i++)
        node = add_node_at(builder, "bone", node, 0, -0.5F, 0);
    add_node_at(builder, "toe", node, 0, 0, 0.2F);
    posed leg = {finish_scene(builder), NULL, mrw_mat4_identity(), mrw_mat4_identity()};
    leg.pose = pose_at(leg.scene, NULL, 0);
    return leg;
}

static void free_leg(posed *leg) {
    marrow_free_pose(leg->pose);
    marrow_free(leg->scene);
}

static marrow_vec3 random_vector(uint64_t *seed, float low, float high) {
    marrow_vec3 v;
    v.x = random_between(seed, low, high);
    v.y = random_between(seed, low, high);
    v.z = random_between(seed, low, high);
    return v;
}

static void shuffle(posed *leg, uint64_t *seed, bool scales_unevenly) {
    marrow_transform root = {.translation = random_vector(seed, -9, 9)};
    root.rotation = random_rotation(seed);
    root.scale = scales_unevenly ? random_vector(seed, 0.5F, 3) : mrw_vec3(2, 2, 2);
    root.scale.y *= random_next(seed) % 2 ? 1.0F : -1.0F;
    leg->root = marrow_compose(NULL, &root);
    assert_ok(marrow_invert_matrix(&leg->root, &leg->from_root));
    for (size_t i = 0; i < NODES; i++) {
        leg->pose->locals[i].rotation = random_rotation(seed);
        leg->pose->locals[i].scale.z = random_next(seed) % 4 ? 1.0F : -1.0F;
    }
    assert_ok(marrow_compute_world(leg->scene, &leg->root, leg->pose));
}

// Without the root matrix.
static marrow_vec3 position(const posed *leg, marrow_index node) {
    return marrow_transform_point(&leg->from_root, mrw_mat4_column(&leg->pose->worlds[node], 3));
}

static float distance(marrow_vec3 a, marrow_vec3 b) {
    return mrw_vec3_length(mrw_vec3_sub(a, b));
}

static float angle_between(marrow_vec3 a, marrow_vec3 b) {
    return atan2f(mrw_vec3_length(mrw_vec3_cross(a, b)), mrw_vec3_dot(a, b));
}

static void assert_at(const posed *leg, marrow_index node, float x, float y, float z) {
    assert_near(distance(position(leg, node), mrw_vec3(x, y, z)), 0, 1e-3);
}

static void assert_worlds_are_current(const posed *leg) {
    marrow_mat4 worlds[NODES];
    memcpy(worlds, leg->pose->worlds, sizeof worlds);
    assert_ok(marrow_compute_world(leg->scene, &leg->root, leg->pose));
    assert_floats_near(worlds, leg->pose->worlds, (size_t)NODES * 16, 2e-4);
}

static void reach(const posed *leg, marrow_two_bone_ik ik) {
    ik.upper = HIP;
    ik.middle = KNEE;
    ik.end = ANKLE;
    ik.target = marrow_transform_point(&leg->root, ik.target);
    ik.pole = mrw_mat4_direction(&leg->root, ik.pole);
    assert_ok(marrow_apply_two_bone_ik(leg->scene, &ik, leg->pose));
    assert_worlds_are_current(leg);
}

TEST(a_limb_comes_as_near_as_its_bones_allow_and_faces_the_pole) {
    posed leg = make_leg(NULL);
    uint64_t seed = 1;
    for (size_t round = 0; round < ROUNDS; round++) {
        shuffle(&leg, &seed, true);
        const marrow_vec3 hip = position(&leg, HIP), offset = random_vector(&seed, -1.2F, 1.2F);
        const marrow_vec3 pole = random_vector(&seed, -1, 1), chord = mrw_vec3_normalize(offset);
        const float thigh = distance(hip, position(&leg, KNEE));
        const float shin = distance(position(&leg, KNEE), position(&leg, ANKLE));
        reach(&leg,
              (marrow_two_bone_ik){.target = mrw_vec3_add(hip, offset), .pole = pole, .weight = 1});

        const float nearest = mrw_clamp(mrw_vec3_length(offset), fabsf(thigh - shin), thigh + shin);
        const marrow_vec3 goal = mrw_vec3_add(hip, mrw_vec3_scale(chord, nearest));
        assert_at(&leg, ANKLE, goal.x, goal.y, goal.z);
        assert_at(&leg, HIP, 0, 2, 0);
        const marrow_vec3 bend = mrw_vec3_reject(mrw_vec3_sub(position(&leg, KNEE), hip), chord);
        if (mrw_vec3_length(bend) > 0.05F)
            assert_near(angle_between(bend, mrw_vec3_reject(pole, chord)), 0, 5e-3);
    }
    free_leg(&leg);
}

TEST(a_limb_that_is_at_its_target_stays_as_it_is) {
    posed leg = make_leg(NULL);
    uint64_t seed = 2;
    for (size_t round = 0; round < ROUNDS; round++) {
        shuffle(&leg, &seed, true);
        const marrow_vec3 toe = position(&leg, TOE);
        reach(&leg, (marrow_two_bone_ik){.target = position(&leg, ANKLE), .weight = 1});
        assert_near(distance(position(&leg, TOE), toe), 0, 5e-3);
    }
    free_leg(&leg);
}

TEST(the_knee_stays_a_hinge_when_the_pole_turns_the_leg) {
    posed leg = make_leg(NULL);
    leg.pose->locals[KNEE].rotation = turn_about(1, 0, 0, 30);
    assert_ok(marrow_compute_world(leg.scene, NULL, leg.pose));
    reach(&leg, (marrow_two_bone_ik){.target = {0, 1, 0}, .pole = {1, 0, 0}, .weight = 1});
    assert_at(&leg, KNEE, sqrtf(0.75F), 1.5F, 0);
    assert_same_rotation(leg.pose->locals[KNEE].rotation, turn_about(1, 0, 0, 120), 1e-4);
    free_leg(&leg);
}

TEST(a_straight_limb_bends_to_the_front_in_any_conventions) {
    for (int preset = MARROW_PRESET_GLTF; preset <= MARROW_PRESET_BLENDER; preset++) {
        const marrow_options options = {.conventions =
                                            marrow_preset_conventions((marrow_preset)preset)};
        posed leg = make_leg(&options);
        const marrow_two_bone_ik ik = {HIP, KNEE, ANKLE, .target = position(&leg, KNEE),
                                       .weight = 1};
        assert_ok(marrow_apply_two_bone_ik(leg.scene, &ik, leg.pose));
        const marrow_conventions *axes = &leg.scene->conventions;
        const marrow_vec3 knee = mrw_vec3_scale(position(&leg, KNEE), axes->meters_per_unit);
        assert_near(mrw_vec3_dot(knee, mrw_axis_direction(axes->front)), sqrt(0.75), 1e-4);
        assert_near(mrw_vec3_dot(knee, mrw_axis_direction(axes->up)), 1.5, 1e-4);
        free_leg(&leg);
    }
}

TEST(awkward_targets_give_a_defined_pose) {
    posed leg = make_leg(NULL);
    reach(&leg, (marrow_two_bone_ik){.target = {0, 9, 0}, .pole = {0, 1, 0}, .weight = 1});
    assert_at(&leg, ANKLE, 0, 4, 0);
    reach(&leg, (marrow_two_bone_ik){.target = {0, 2, 0}, .weight = 1});
    assert_at(&leg, ANKLE, 0, 2, 0);
    reach(&leg, (marrow_two_bone_ik){.target = {1, 2, 0}, .weight = 1}); // from folded flat
    assert_at(&leg, ANKLE, 1, 2, 0);
    reach(&leg, (marrow_two_bone_ik){.target = {0, 2, -3e30F}, .weight = 1});
    assert_at(&leg, ANKLE, 0, 2, -2);
    free_leg(&leg);
}

TEST(a_limb_that_scales_unevenly_still_arrives) {
    posed leg = make_leg(NULL);
    leg.pose->locals[HIP].scale = mrw_vec3(0.9F, 1.2F, 0.8F);
    assert_ok(marrow_compute_world(leg.scene, NULL, leg.pose));
    reach(&leg, (marrow_two_bone_ik){.target = {0.3F, 0.6F, 0.4F}, .weight = 1});
    assert_at(&leg, ANKLE, 0.3F, 0.6F, 0.4F);
    free_leg(&leg);
}

TEST(softness_eases_into_full_reach) {
    posed leg = make_leg(NULL);
    const float wanted[] = {1.5F, 1.8F, 2, 2.2F}, reached[] = {1.5F, 1.8F, 1.92642F, 1.97293F};
    for (size_t i = 0; i < 4; i++) {
        reach(&leg,
              (marrow_two_bone_ik){.target = {0, 2 - wanted[i], 0}, .weight = 1, .softness = 0.1F});
        assert_at(&leg, ANKLE, 0, 2 - reached[i], 0);
    }
    free_leg(&leg);
}

TEST(weight_takes_that_share_of_each_rotation) {
    posed leg = make_leg(NULL);
    reach(&leg, (marrow_two_bone_ik){.target = {0, 1, 0}});
    assert_at(&leg, ANKLE, 0, 0, 0);
    reach(&leg, (marrow_two_bone_ik){.target = {0, 1, 0}, .weight = 0.25F});
    assert_same_rotation(leg.pose->locals[HIP].rotation, turn_about(1, 0, 0, -15), 1e-4);
    assert_same_rotation(leg.pose->locals[KNEE].rotation, turn_about(1, 0, 0, 30), 1e-4);
    free_leg(&leg);
}

static const marrow_index chain[] = {HIP, KNEE, ANKLE};

static marrow_vec3 facing(const posed *leg) {
    return mrw_vec3_sub(position(leg, TOE), position(leg, ANKLE));
}

TEST(a_chain_points_at_the_target_or_turns_as_far_as_it_may) {
    posed leg = make_leg(NULL);
    uint64_t seed = 3;
    for (size_t round = 0; round < ROUNDS; round++) {
        shuffle(&leg, &seed, true);
        const marrow_vec3 target = random_vector(&seed, -9, 9), before = facing(&leg);
        const float limit = round % 2 ? random_between(&seed, 0.1F, 2) : 0;
        const marrow_aim_ik ik = {chain, 3, .target = marrow_transform_point(&leg.root, target),
                                  .weight = 1, .max_angle = limit};
        assert_ok(marrow_apply_aim_ik(leg.scene, &ik, leg.pose));
        assert_worlds_are_current(&leg);

        const marrow_vec3 to_target = mrw_vec3_sub(target, position(&leg, ANKLE));
        const float needed = angle_between(before, to_target);
        const float turned = limit > 0 ? fminf(needed, limit) : needed;
        assert_near(angle_between(before, facing(&leg)), turned, 1e-3);
        assert_near(angle_between(facing(&leg), to_target), needed - turned, 1e-3);
    }
    free_leg(&leg);
}

TEST(the_joints_of_a_chain_share_the_weighted_turn) {
    posed leg = make_leg(NULL);
    const marrow_aim_ik ik = {chain, 3, .forward = {2, 0, 0}, .target = {0, 0, -5}, .weight = 0.5F};
    assert_ok(marrow_apply_aim_ik(leg.scene, &ik, leg.pose));
    for (size_t i = 0; i < 3; i++)
        assert_same_rotation(leg.pose->locals[chain[i]].rotation, turn_about(0, 1, 0, 15), 1e-4);
    free_leg(&leg);
}

TEST(a_target_straight_behind_turns_a_chain_about_the_vertical) {
    const marrow_options options = {.conventions =
                                        marrow_preset_conventions(MARROW_PRESET_BLENDER)};
    posed leg = make_leg(&options);
    const marrow_aim_ik ik = {chain, 3, .target = {0, 5, 0}, .weight = 1};
    assert_ok(marrow_apply_aim_ik(leg.scene, &ik, leg.pose));
    assert_at(&leg, TOE, 0, 0.2F, 0);
    free_leg(&leg);
}

TEST(a_joint_takes_the_world_rotation_and_position_that_it_is_given) {
    posed leg = make_leg(NULL);
    uint64_t seed = 4;
    for (size_t round = 0; round < ROUNDS; round++) {
        const bool is_sheared = round % 2;
        shuffle(&leg, &seed, is_sheared);
        const marrow_index node = random_next(&seed) % NODES;
        const marrow_quat rotation = random_rotation(&seed);
        const marrow_vec3 place = random_vector(&seed, -9, 9);
        assert_ok(marrow_set_world_rotation(leg.scene, node, rotation, leg.pose));
        assert_ok(marrow_set_world_position(leg.scene, node, place, leg.pose));
        assert_worlds_are_current(&leg);
        const marrow_transform world = marrow_decompose(&leg.pose->worlds[node]);
        assert_near(distance(world.translation, place), 0, 1e-4);
        if (!is_sheared)
            assert_same_rotation(world.rotation, rotation, 1e-4);
        assert_ok(marrow_reset_pose(leg.scene, leg.pose));
    }
    free_leg(&leg);
}

TEST(wrong_arguments_and_a_scale_of_zero_change_nothing) {
    posed leg = make_leg(NULL);
    const marrow_two_bone_ik limbs[] = {{HIP, ANKLE, KNEE, .weight = 1},
                                        {HIP, KNEE, NODES, .weight = 1},
                                        {MARROW_NONE, KNEE, ANKLE, .weight = 1},
                                        {HIP, KNEE, ANKLE, .target = {NAN, 0, 0}, .weight = 1},
                                        {HIP, KNEE, ANKLE, .weight = INFINITY}};
    for (size_t i = 0; i < MRW_COUNT_OF(limbs); i++)
        assert_int_equal(marrow_apply_two_bone_ik(leg.scene, &limbs[i], leg.pose),
                         MARROW_ERROR_ARGUMENT);
    const marrow_aim_ik aims[] = {
        {NULL, 1, .weight = 1}, {chain, 0, .weight = 1}, {chain, 3, .max_angle = NAN}};
    for (size_t i = 0; i < MRW_COUNT_OF(aims); i++)
        assert_int_equal(marrow_apply_aim_ik(leg.scene, &aims[i], leg.pose), MARROW_ERROR_ARGUMENT);
    assert_int_equal(marrow_set_world_rotation(leg.scene, HIP, (marrow_quat){0}, leg.pose),
                     MARROW_ERROR_ARGUMENT);
    assert_int_equal(marrow_set_world_position(leg.scene, NODES, (marrow_vec3){0}, leg.pose),
                     MARROW_ERROR_ARGUMENT);

    const marrow_mat4 flat = marrow_compose(NULL, &(marrow_transform){.rotation.w = 1});
    assert_ok(marrow_compute_world(leg.scene, &flat, leg.pose));
    assert_ok(marrow_apply_two_bone_ik(
        leg.scene, &(marrow_two_bone_ik){HIP, KNEE, ANKLE, .weight = 1}, leg.pose));
    assert_ok(marrow_apply_aim_ik(leg.scene, &(marrow_aim_ik){chain, 3, .weight = 1}, leg.pose));
    assert_ok(marrow_set_world_rotation(leg.scene, KNEE, turn_about(1, 0, 0, 9), leg.pose));
    assert_ok(marrow_set_world_position(leg.scene, KNEE, mrw_vec3(1, 2, 3), leg.pose));
    for (size_t i = 0; i < NODES; i++)
        assert_memory_equal(&leg.pose->locals[i], &leg.scene->nodes[i].transform,
                            sizeof(marrow_transform));
    free_leg(&leg);
}

TEST(the_public_maths_agrees_with_compose) {
    const marrow_quat about_z = marrow_axis_angle(mrw_vec3(0, 0, 5), (float)MRW_PI / 2);
    marrow_transform transform = marrow_identity_transform();
    assert_floats(&transform, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1);
    transform = (marrow_transform){
        {1, 2, 3}, marrow_multiply_quats(turn_about(1, 0, 0, 90), about_z), {-2, 3, 4}};
    marrow_mat4 matrix = marrow_compose(NULL, &transform);
    const marrow_vec3 moved = marrow_transform_point(&matrix, mrw_vec3(1, 0, 0));
    assert_floats(&moved, 1, 2, 1);

    const marrow_transform parts = marrow_decompose(&matrix);
    assert_floats(&parts.translation, 1, 2, 3);
    assert_floats(&parts.scale, -2, 3, 4);
    assert_same_rotation(parts.rotation, transform.rotation, 1e-5);
    assert_same_rotation(marrow_slerp(about_z, mrw_quat(0, 0, 0, -1), 0.75F),
                         turn_about(0, 0, 1, 22.5), 1e-5);

    assert_ok(marrow_invert_matrix(&matrix, &matrix));
    const marrow_vec3 back = marrow_transform_point(&matrix, moved);
    assert_floats(&back, 1, 0, 0);
    assert_int_equal(marrow_invert_matrix(&(marrow_mat4){{0}}, &matrix), MARROW_ERROR_ARGUMENT);
    assert_near(matrix.m[15], 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limb_comes_as_near_as_its_bones_allow_and_faces_the_pole),
        cmocka_unit_test(a_limb_that_is_at_its_target_stays_as_it_is),
        cmocka_unit_test(the_knee_stays_a_hinge_when_the_pole_turns_the_leg),
        cmocka_unit_test(a_straight_limb_bends_to_the_front_in_any_conventions),
        cmocka_unit_test(awkward_targets_give_a_defined_pose),
        cmocka_unit_test(a_limb_that_scales_unevenly_still_arrives),
        cmocka_unit_test(softness_eases_into_full_reach),
        cmocka_unit_test(weight_takes_that_share_of_each_rotation),
        cmocka_unit_test(a_chain_points_at_the_target_or_turns_as_far_as_it_may),
        cmocka_unit_test(the_joints_of_a_chain_share_the_weighted_turn),
        cmocka_unit_test(a_target_straight_behind_turns_a_chain_about_the_vertical),
        cmocka_unit_test(a_joint_takes_the_world_rotation_and_position_that_it_is_given),
        cmocka_unit_test(wrong_arguments_and_a_scale_of_zero_change_nothing),
        cmocka_unit_test(the_public_maths_agrees_with_compose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
