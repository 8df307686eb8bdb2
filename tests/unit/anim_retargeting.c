// Retargeting between people of our own making, and between other creatures by pairs.
#include "people.h"

#include "base/maths.h"

#include <stdlib.h>

enum {
    STEPS = 24 // times at which a clip is looked at, most of them between its keys
};

#define DEGREES (MRW_PI / 180)

static const person_style bodies[] = {
    {.arm_drop = 45, .names = NAMES_JOINED, .has_long_sword = true, .has_random_axes = true},
    {.arm_drop = 85, .palm_roll = 60, .extra_spine_joints = 3, .has_twist_joints = true},
    {.leg_growth = -0.4F,
     .extra_hip_width = 0.08F,
     .extra_foot_length = 0.03F,
     .names = NAMES_NUMBERS},
    {.leg_growth = 0.4F,
     .extra_foot_length = 0.04F,
     .size = 100,
     .heading = 180,
     .has_thighs_on_spine = true},
    {.has_loose_feet = true, .has_mirrored_side = true, .has_random_axes = true, .heading = 90},
    {.is_at_first_frame = true, .arm_drop = 30, .has_random_axes = true, .has_loose_feet = true}};

typedef struct trial {
    person_style style; // the target's
    marrow_scene *source, *target;
    marrow_retargeter *retargeter;
    marrow_clip *clip;
    marrow_pose *theirs, *ours;
} trial;

static trial start_trial(person_style from, person_style to) {
    trial run = {.style = to, .source = make_person(from), .target = make_person(to)};
    marrow_error error;
    run.retargeter = marrow_create_retargeter(run.source, run.target, NULL, NULL, &error);
    run.clip = run.retargeter
                   ? marrow_retarget_clip(run.retargeter, run.source->clips, NULL, &error)
                   : NULL;
    if (!run.clip) {
        fail_msg("%s", error.message);
        abort();
    }
    return run;
}

static void show_step(trial *run, int step) {
    const double time = 2.0 * step / (STEPS - 1);
    marrow_free_pose(run->theirs);
    marrow_free_pose(run->ours);
    run->theirs = pose_at(run->source, run->source->clips, time);
    run->ours = pose_at(run->target, run->clip, time);
}

static void end_trial(trial *run) {
    marrow_free_pose(run->theirs);
    marrow_free_pose(run->ours);
    marrow_free_clip(run->clip);
    marrow_free_retargeter(run->retargeter);
    marrow_free(run->source);
    marrow_free(run->target);
}

static marrow_vec3 position_in(const marrow_scene *scene, const marrow_pose *pose,
                               const char *name) {
    const marrow_index node = person_node(scene, name);
    assert_int_not_equal(node, MARROW_NONE);
    return mrw_mat4_column(&pose->worlds[node], 3);
}

// As if the target faced +Z and had a size of 1.
static marrow_vec3 our_position(const trial *run, const char *name) {
    const marrow_vec3 position = mrw_quat_rotate(turn_about(0, 1, 0, -run->style.heading),
                                                 position_in(run->target, run->ours, name));
    return mrw_vec3_scale(position, run->style.size > 0 ? 1 / run->style.size : 1);
}

static void assert_same_direction(const trial *run, const char *from, const char *to,
                                  double degrees) {
    for (const char *side = "LR"; *side; side++) {
        const char *start = format_text("%s.%c", from, *side),
                   *end = format_text("%s.%c", to, *side);
        const marrow_vec3 theirs = mrw_vec3_sub(position_in(run->source, run->theirs, end),
                                                position_in(run->source, run->theirs, start));
        const marrow_vec3 ours = mrw_vec3_sub(our_position(run, end), our_position(run, start));
        const double angle =
            mrw_quat_angle(mrw_quat_between(theirs, ours), mrw_quat_identity()) / DEGREES;
        if (!(angle <= degrees))
            fail_msg("%s to %s is off by %.2f degrees", start, end, angle);
    }
}

static void assert_same_worlds(const marrow_pose *a, const marrow_pose *b, double tolerance) {
    assert_floats_near(a->worlds, b->worlds, 16 * a->node_count, tolerance);
}

TEST(a_body_takes_its_own_clip_unchanged) {
    trial run = start_trial((person_style){.extra_spine_joints = 2},
                            (person_style){.extra_spine_joints = 2});
    assert_near(run.clip->duration, 2, 0);
    for (int step = 0; step < STEPS; step++) {
        show_step(&run, step);
        assert_same_worlds(run.theirs, run.ours, 2e-3);
    }
    end_trial(&run);
}

TEST(limbs_hands_and_fingers_point_as_the_sources_do) {
    for (size_t i = 0; i < MRW_COUNT_OF(bodies); i++) {
        trial run = start_trial((person_style){.arm_drop = i % 2 ? 0 : 20}, bodies[i]);
        for (int step = 0; step < STEPS; step++) {
            show_step(&run, step);
            assert_same_direction(&run, "upper_arm", "forearm", 0.1);
            assert_same_direction(&run, "forearm", "hand", 0.1);
            assert_same_direction(&run, "thigh", "shin", 15);
            assert_same_direction(&run, "shin", "foot", 15);
            assert_same_direction(&run, "hand", "middle1", 0.1);
            assert_same_direction(&run, "index1", "little1", 0.1); // the roll of the palm
            assert_same_direction(&run, "thumb1", "thumb2", 0.1);
            assert_same_direction(&run, "ring2", "ring3", 0.1);
        }
        end_trial(&run);
    }
}

TEST(the_body_keeps_its_bone_lengths_and_scales) {
    static const char *const bones[][2] = {{"pelvis", "thigh.L"}, {"thigh.R", "shin.R"},
                                           {"shin.L", "foot.L"},  {"shin.R", "foot.R"},
                                           {"pelvis", "spine1"},  {"forearm.R", "hand.R"}};
    for (size_t i = 0; i < MRW_COUNT_OF(bodies); i++) {
        trial run = start_trial((person_style){.leg_growth = 0.1F}, bodies[i]);
        marrow_pose *rest = pose_at(run.target, NULL, 0);
        for (size_t c = 0; c < run.clip->channel_count; c++)
            assert_int_not_equal(run.clip->channels[c].property, MARROW_PROPERTY_SCALE);
        for (int step = 0; step < STEPS; step++) {
            show_step(&run, step);
            for (size_t k = 0; k < MRW_COUNT_OF(bones); k++) {
                const marrow_vec3 posed =
                    mrw_vec3_sub(position_in(run.target, run.ours, bones[k][0]),
                                 position_in(run.target, run.ours, bones[k][1]));
                const marrow_vec3 own = mrw_vec3_sub(position_in(run.target, rest, bones[k][0]),
                                                     position_in(run.target, rest, bones[k][1]));
                if (!(fabsf(mrw_vec3_length(posed) / mrw_vec3_length(own) - 1) < 1e-3F))
                    fail_msg("body %zu changes its length from %s to %s", i, bones[k][0],
                             bones[k][1]);
            }
        }
        marrow_free_pose(rest);
        end_trial(&run);
    }
}

// The exercise has the left toe joint on the ground, under hips that turn and a foot that rolls.
TEST(a_planted_foot_neither_slides_nor_leaves_the_ground) {
    for (size_t i = 0; i < MRW_COUNT_OF(bodies); i++) {
        trial run = start_trial((person_style){0}, bodies[i]);
        show_step(&run, 0);
        const marrow_vec3 start = our_position(&run, "toe.L"), hips = our_position(&run, "pelvis");
        assert_near(start.y, 0, 1e-3);
        for (int step = 1; step < STEPS; step++) {
            show_step(&run, step);
            const marrow_vec3 toe = our_position(&run, "toe.L");
            assert_floats_near(&toe, &start, 3, 1e-3);
        }
        assert_true(our_position(&run, "pelvis").z - hips.z > 0.3F);
        end_trial(&run);
    }
}

TEST(travel_is_scaled_to_the_legs) {
    trial run = start_trial((person_style){0}, (person_style){.leg_growth = 0.4F});
    const float ratio = (0.43F * 1.4F + 0.42F * 1.2F) / 0.85F;
    for (int step = 0; step < STEPS; step++) {
        show_step(&run, step);
        assert_near(our_position(&run, "pelvis").z,
                    ratio * position_in(run.source, run.theirs, "pelvis").z, 1e-3);
    }
    end_trial(&run);
}

// In degrees, about X, which is the length of the left arm in the T pose.
static double roll_on_forearm(const trial *run, const char *name) {
    const marrow_quat rotation = run->ours->locals[person_node(run->target, name)].rotation;
    assert_near(fabsf(rotation.y) + fabsf(rotation.z), 0, 1e-3);
    return 2 * atan(rotation.x / (double)rotation.w) / DEGREES;
}

TEST(a_twist_joint_takes_its_share_of_the_hands_roll) {
    trial run =
        start_trial((person_style){.arm_drop = 40}, (person_style){.has_twist_joints = true});
    for (int step = 0; step < STEPS; step++) {
        show_step(&run, step);
        const double roll = -20 + 100.0 * step / (STEPS - 1);
        assert_near(roll_on_forearm(&run, "hand.L"), roll, 0.1);
        assert_near(roll_on_forearm(&run, "twist.L"), roll / 2, 0.1);
    }
    end_trial(&run);
}

TEST(hands_without_fingers_follow_too) {
    trial run =
        start_trial((person_style){.lacks_fingers = true, .arm_drop = 60}, (person_style){0});
    show_step(&run, STEPS - 1);
    assert_near(roll_on_forearm(&run, "hand.L"), 80, 0.1);
    assert_same_rotation(run.ours->locals[person_node(run.target, "index2.L")].rotation,
                         mrw_quat_identity(), 0);
    end_trial(&run);
}

TEST(fingers_that_the_source_lacks_follow_their_neighbour) {
    trial run = start_trial((person_style){0}, (person_style){0});
    marrow_humanoid mitten = run.retargeter->source_humanoid;
    for (int part = MARROW_BODY_LEFT_MIDDLE_PROXIMAL; part <= MARROW_BODY_LEFT_LITTLE_DISTAL;
         part++)
        mitten.nodes[part] = MARROW_NONE;
    const marrow_retarget_options options = {.source_humanoid = &mitten};
    marrow_retargeter *corrected =
        marrow_create_retargeter(run.source, run.target, &options, NULL, NULL);
    marrow_free_clip(run.clip);
    run.clip = marrow_retarget_clip(corrected, run.source->clips, NULL, NULL);
    show_step(&run, STEPS - 1);
    assert_same_rotation(run.ours->locals[person_node(run.target, "little2.L")].rotation,
                         turn_about(0, 0, 1, -20), 1e-3);
    marrow_free_retargeter(corrected);
    end_trial(&run);
}

// Its head looks aside all through the clip, and it never stands straight.
TEST(a_clip_file_without_a_neutral_pose_works) {
    trial run = start_trial((person_style){.is_clip_only = true, .is_at_first_frame = true},
                            (person_style){0});
    for (int step = 0; step < STEPS; step++) {
        show_step(&run, step);
        assert_same_worlds(run.theirs, run.ours, 0.03);
    }
    end_trial(&run);
}

TEST(bodies_without_feet_reach_the_ground) {
    trial run = start_trial((person_style){0}, (person_style){.lacks_feet = true});
    for (int step = 0; step < STEPS; step++) {
        show_step(&run, step);
        const marrow_mat4 *shin = &run.ours->worlds[person_node(run.target, "shin.L")];
        assert_near(mrw_mat4_point(shin, mrw_vec3(0, -0.5F, 0)).y, 0, 1e-3);
    }
    end_trial(&run);
}

TEST(axes_units_and_handedness_make_no_difference) {
    trial plain = start_trial((person_style){0}, bodies[2]);
    for (int preset = MARROW_PRESET_DIRECT3D; preset <= MARROW_PRESET_BLENDER; preset++) {
        trial run = start_trial(
            (person_style){.conventions = marrow_preset_conventions((marrow_preset)preset),
                           .heading = 90},
            bodies[2]);
        show_step(&plain, 17);
        show_step(&run, 17);
        assert_same_worlds(plain.ours, run.ours, 1e-3);
        end_trial(&run);
    }
    end_trial(&plain);
}

TEST(the_result_can_be_baked_compressed_and_lose_its_root_motion) {
    trial run = start_trial((person_style){0}, (person_style){.has_loose_feet = true});
    marrow_clip *baked = marrow_bake_clip(run.target, run.clip, NULL, NULL, NULL);
    marrow_root_motion *motion =
        marrow_extract_root_motion(run.target, baked, run.retargeter->root, NULL, NULL, NULL);
    assert_non_null(motion);
    marrow_transform travel;
    assert_ok(marrow_measure_root_motion(motion, 0, 2, MARROW_PLAY_CLAMPED, &travel));
    assert_true(travel.translation.z > 0.3F);

    // The feet, which do not hang from the hips, stay on the spot with them.
    marrow_pose *pose = pose_at(run.target, &motion->clip, 2);
    const marrow_vec3 foot =
        mrw_vec3_add(position_in(run.target, pose, "foot.L"), travel.translation);
    show_step(&run, STEPS - 1);
    const marrow_vec3 expected = our_position(&run, "foot.L");
    assert_floats_near(&foot, &expected, 3, 1e-4);

    marrow_compressed_clip *compressed =
        marrow_compress_clip(run.target, run.clip, NULL, NULL, NULL);
    assert_ok(marrow_sample_compressed_clip(run.target, compressed, 2, MARROW_PLAY_CLAMPED, pose));
    assert_ok(marrow_compute_world(run.target, NULL, pose));
    assert_same_worlds(pose, run.ours, 0.02);
    marrow_free_compressed_clip(compressed);
    marrow_free_pose(pose);
    marrow_free_root_motion(motion);
    marrow_free_clip(baked);
    end_trial(&run);
}

// A body, a tail and its tip, each `bone` from the last. The body walks 1 along +Z and the tail
// wags.
static marrow_scene *make_lizard(marrow_vec3 bone, marrow_quat tail_axes) {
    marrow_builder *builder = marrow_create_builder(NULL);
    marrow_node tail = marrow_default_node();
    tail.parent = add_node_at(builder, "body", MARROW_NONE, 0, 1, 0);
    tail.transform.translation = bone;
    tail.transform.rotation = tail_axes;
    const marrow_vec3 tip = mrw_quat_rotate(mrw_quat_conjugate(tail_axes), bone);
    add_node_at(builder, "tip", marrow_add_node(builder, &tail), tip.x, tip.y, tip.z);
    const float half = sqrtf(0.5F);
    const marrow_channel channels[] = {
        KEYS(0, TRANSLATION, LINEAR, FLOATS(0, 1), FLOATS(0, 1, 0, 0, 1, 1)),
        KEYS(1, ROTATION, STEP, FLOATS(0, 0.51F), FLOATS(0, 0, 0, 1, half, 0, 0, half))};
    add_clip_of(builder, channels, 2);
    return finish_scene(builder);
}

TEST(other_creatures_follow_their_pairs_with_their_own_lengths) {
    marrow_scene *source = make_lizard(mrw_vec3(0, 0, -1), mrw_quat_identity());
    marrow_scene *target = make_lizard(mrw_vec3(-3, 0, 0), turn_about(1, 2, 3, 50)); // faces +X
    const marrow_node_pair pairs[] = {{0, 0}, {1, 1}};
    const marrow_retarget_options options = {.pairs = pairs, .pair_count = 2};
    marrow_retargeter *retargeter = marrow_create_retargeter(source, target, &options, NULL, NULL);
    marrow_clip *clip = marrow_retarget_clip(retargeter, source->clips, NULL, NULL);
    assert_non_null(clip);
    marrow_pose *before = pose_at(target, clip, 0.505), *after = pose_at(target, clip, 1);
    assert_floats(before->worlds[2].m + 12, 3 * 0.505F - 6, 1, 0);
    assert_floats(after->worlds[2].m + 12, 0, 4, 0);
    marrow_free_pose(before);
    marrow_free_pose(after);
    marrow_free_clip(clip);
    marrow_free_retargeter(retargeter);
    marrow_free(source);
    marrow_free(target);
}

TEST(pairs_add_to_a_humanoid) {
    trial run = start_trial((person_style){0}, (person_style){.has_twist_joints = true});
    const marrow_node_pair pair = {person_node(run.source, "hand.L"),
                                   person_node(run.target, "twist.L")};
    const marrow_retarget_options options = {
        .target_humanoid = &run.retargeter->target_humanoid, .pairs = &pair, .pair_count = 1};
    marrow_retargeter *paired =
        marrow_create_retargeter(run.source, run.target, &options, NULL, NULL);
    marrow_free_clip(run.clip);
    run.clip = marrow_retarget_clip(paired, run.source->clips, NULL, NULL);
    show_step(&run, STEPS - 1);
    assert_near(roll_on_forearm(&run, "twist.L"), 80, 0.1);
    assert_same_direction(&run, "forearm", "hand", 0.1);
    marrow_free_retargeter(paired);
    end_trial(&run);
}

static void assert_refused(const trial *run, marrow_retarget_options options, marrow_status code,
                           const char *words) {
    marrow_error error;
    marrow_retargeter *retargeter =
        marrow_create_retargeter(run->source, run->target, &options, NULL, &error);
    assert_null(retargeter ? marrow_retarget_clip(retargeter, run->source->clips, NULL, &error)
                           : NULL);
    assert_error(&error, code, words);
    marrow_free_retargeter(retargeter);
}

TEST(wrong_input_is_refused_with_its_cause) {
    trial run = start_trial((person_style){0}, (person_style){.lacks_fingers = true});
    marrow_humanoid wrong = run.retargeter->target_humanoid;
    const marrow_retarget_options options = {.target_humanoid = &wrong};
    wrong.facing = mrw_vec3(0, 1, 0);
    assert_refused(&run, options, MARROW_ERROR_ARGUMENT, "faces no direction");
    wrong.nodes[MARROW_BODY_HEAD] = MARROW_NONE;
    assert_refused(&run, options, MARROW_ERROR_WRONG_RIG,
                   "the target is no humanoid: no node was found for head");
    wrong.nodes[MARROW_BODY_HEAD] = 1000;
    assert_refused(&run, options, MARROW_ERROR_ARGUMENT, "no node 1000");
    wrong.nodes[MARROW_BODY_HEAD] = wrong.nodes[MARROW_BODY_HIPS];
    assert_refused(&run, options, MARROW_ERROR_ARGUMENT, "\"pelvis\" as both hips and head");

    const marrow_node_pair pairs[] = {{0, 1}, {2, 1}, {1000, 0}};
    assert_refused(&run, (marrow_retarget_options){.pairs = pairs, .pair_count = 2},
                   MARROW_ERROR_ARGUMENT, "two pairs");
    assert_refused(&run, (marrow_retarget_options){.pairs = pairs + 1, .pair_count = 2},
                   MARROW_ERROR_ARGUMENT, "pair 1");
    assert_refused(&run, (marrow_retarget_options){.max_keys = 100}, MARROW_ERROR_LIMIT,
                   "max_keys");

    marrow_error error;
    assert_null(marrow_retarget_clip(run.retargeter, run.target->clips, NULL, &error));
    assert_error(&error, MARROW_ERROR_WRONG_RIG, "another rig");
    assert_null(marrow_retarget_clip(NULL, run.source->clips, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "NULL");
    assert_null(marrow_create_retargeter(run.source, NULL, NULL, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "NULL");
    end_trial(&run);
}

// A user may give any nodes as the parts. The result is then a clip or an error, and never a crash.
TEST(any_assignment_of_parts_is_safe) {
    trial run = start_trial((person_style){.seconds = 0.1F},
                            (person_style){.has_twist_joints = true, .seconds = 0.1F});
    uint64_t seed = 1;
    size_t made = 0;
    for (int attempt = 0; attempt < 300; attempt++) {
        marrow_humanoid both[2] = {run.retargeter->source_humanoid,
                                   run.retargeter->target_humanoid};
        for (int change = 0; change <= attempt % 30; change++) {
            marrow_index *nodes = both[random_next(&seed) % 2].nodes;
            const uint32_t a = random_next(&seed) % MARROW_BODY_PART_COUNT,
                           b = random_next(&seed) % MARROW_BODY_PART_COUNT;
            const marrow_index node = nodes[a];
            nodes[a] = nodes[b];
            nodes[b] = change % 8 == 7 ? MARROW_NONE : node;
        }
        both[0].neutral = both[1].neutral = (marrow_neutral_pose)(attempt % 4);
        const marrow_retarget_options options = {.source_humanoid = both,
                                                 .target_humanoid = both + 1};
        marrow_retargeter *retargeter =
            marrow_create_retargeter(run.source, run.target, &options, NULL, NULL);
        marrow_clip *clip = marrow_retarget_clip(retargeter, run.source->clips, NULL, NULL);
        assert_true(clip || !retargeter);
        made += clip != NULL;
        marrow_free_clip(clip);
        marrow_free_retargeter(retargeter);
    }
    assert_true(made > 100);
    end_trial(&run);
}

static bool retarget_again(const void *input, const marrow_allocator *allocator,
                           marrow_error *error) {
    const trial *run = input;
    marrow_retargeter *retargeter =
        marrow_create_retargeter(run->source, run->target, NULL, allocator, error);
    marrow_clip *clip =
        retargeter ? marrow_retarget_clip(retargeter, run->source->clips, allocator, error) : NULL;
    const bool is_made = clip != NULL;
    marrow_free_clip(clip);
    marrow_free_retargeter(retargeter);
    return is_made;
}

TEST(each_failing_allocation_is_a_clean_error) {
    trial run = start_trial(
        (person_style){.is_clip_only = true, .is_at_first_frame = true, .seconds = 0.1F},
        bodies[5]);
    assert_survives_failing_allocations(retarget_again, &run);
    end_trial(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_takes_its_own_clip_unchanged),
        cmocka_unit_test(limbs_hands_and_fingers_point_as_the_sources_do),
        cmocka_unit_test(the_body_keeps_its_bone_lengths_and_scales),
        cmocka_unit_test(a_planted_foot_neither_slides_nor_leaves_the_ground),
        cmocka_unit_test(travel_is_scaled_to_the_legs),
        cmocka_unit_test(a_twist_joint_takes_its_share_of_the_hands_roll),
        cmocka_unit_test(hands_without_fingers_follow_too),
        cmocka_unit_test(fingers_that_the_source_lacks_follow_their_neighbour),
        cmocka_unit_test(a_clip_file_without_a_neutral_pose_works),
        cmocka_unit_test(bodies_without_feet_reach_the_ground),
        cmocka_unit_test(axes_units_and_handedness_make_no_difference),
        cmocka_unit_test(the_result_can_be_baked_compressed_and_lose_its_root_motion),
        cmocka_unit_test(other_creatures_follow_their_pairs_with_their_own_lengths),
        cmocka_unit_test(pairs_add_to_a_humanoid),
        cmocka_unit_test(wrong_input_is_refused_with_its_cause),
        cmocka_unit_test(any_assignment_of_parts_is_safe),
        cmocka_unit_test(each_failing_allocation_is_a_clean_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
