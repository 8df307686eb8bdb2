// Binding: names, morphs, hierarchies that differ, and refusals.
#include "people.h"

#include "base/maths.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

// Each node is one unit above the one before it.
static marrow_builder *start_chain(const char *const *names) {
    marrow_builder *builder = marrow_create_builder(NULL);
    for (marrow_index parent = MARROW_NONE; *names; names++)
        parent = add_node_at(builder, *names, parent, 0, 1, 0);
    return builder;
}

static void assert_matches(const char *const *from, const char *const *to,
                           const marrow_index *expected) {
    marrow_scene *source = finish_scene(start_chain(from)), *target = finish_scene(start_chain(to));
    marrow_binding *binding = marrow_create_binding(source, target, NULL, NULL);
    assert_non_null(binding);
    size_t count = 0;
    for (size_t i = 0; from[i]; i++) {
        assert_int_equal(binding->target_nodes[i], expected[i]);
        if (expected[i] != MARROW_NONE)
            assert_int_equal(binding->source_nodes[expected[i]], i);
        count += expected[i] != MARROW_NONE;
    }
    assert_int_equal(binding->match_count, count);
    marrow_free_binding(binding);
    marrow_free(source);
    marrow_free(target);
}

#define MATCHES(...) ((const marrow_index[]){__VA_ARGS__})

TEST(exact_names_come_first) {
    assert_matches(NAMES("a:Hips", "Hips", "Tail"), NAMES("Hips", "b:Hips"),
                   MATCHES(1, 0, MARROW_NONE));
    assert_matches(NAMES("bone", "x", "bone"), NAMES("bone", "bone"), MATCHES(0, MARROW_NONE, 1));
}

TEST(prefixes_case_and_punctuation_are_overlooked) {
    assert_matches(
        NAMES("mixamorig:Hips", "mixamorig_Spine", "mixamorig1_Neck", "Rig|Head", "Bip01 L Hand"),
        NAMES("mixamorig_Hips", "Spine", "mixamorig7:Neck", "head", "bip01_L_Hand"),
        MATCHES(0, 1, 2, 3, 4));
    assert_matches(NAMES("Armature_Hips", "Armature_Left_Arm"), NAMES("Hips", "Left.Arm"),
                   MATCHES(0, 1));
}

TEST(a_side_is_not_a_prefix) {
    assert_matches(NAMES("root", "left_arm", "left_hand", "left_thumb"),
                   NAMES("root", "right_arm", "right_hand", "right_thumb"),
                   MATCHES(0, MARROW_NONE, MARROW_NONE, MARROW_NONE));
}

TEST(nodes_without_names_match_only_within_one_rig) {
    assert_matches(NAMES("", "a", ""), NAMES("", "a", ""), MATCHES(0, 1, 2));
    assert_matches(NAMES("", "a", ""), NAMES("", "a"), MATCHES(MARROW_NONE, 1, MARROW_NONE));
}

typedef struct trial {
    marrow_scene *source, *target;
    marrow_binding *binding;
    marrow_clip *bound;
    marrow_error error;
} trial;

static trial try_binding(marrow_builder *source, marrow_builder *target) {
    trial made = {.source = finish_scene(source), .target = finish_scene(target)};
    made.binding = marrow_create_binding(made.source, made.target, NULL, &made.error);
    if (made.binding)
        made.bound = marrow_bind_clip(made.binding, made.source->clips, NULL, &made.error);
    return made;
}

static void end_trial(const trial *done) {
    marrow_free_clip(done->bound);
    marrow_free_binding(done->binding);
    marrow_free(done->source);
    marrow_free(done->target);
}

static bool bind_again(const void *input, const marrow_allocator *allocator, marrow_error *error) {
    const trial *scenes = input;
    marrow_binding *binding =
        marrow_create_binding(scenes->source, scenes->target, allocator, error);
    marrow_clip *bound =
        binding ? marrow_bind_clip(binding, scenes->source->clips, allocator, error) : NULL;
    marrow_free_clip(bound);
    marrow_free_binding(binding);
    return bound != NULL;
}

// Ends the trial, once the named node has gone the same way in both worlds.
static void assert_same_path(trial done, const char *name) {
    assert_non_null(done.bound);
    for (int step = 0; step <= 43; step++) {
        marrow_pose *expected = pose_at(done.source, done.source->clips, step / 43.0);
        marrow_pose *actual = pose_at(done.target, done.bound, step / 43.0);
        assert_floats_near(&actual->worlds[marrow_find_node(done.target, name)],
                           &expected->worlds[marrow_find_node(done.source, name)], 16, 1e-3);
        marrow_free_pose(expected);
        marrow_free_pose(actual);
    }
    assert_survives_failing_allocations(bind_again, &done);
    end_trial(&done);
}

static marrow_builder *start_swinging(const char *const *names, marrow_index node) {
    marrow_builder *builder = start_chain(names);
    const marrow_channel channels[] = {
        KEYS(node, ROTATION, LINEAR, FLOATS(0, 1), FLOATS(0, 0, 0, 1, 0.6F, 0, 0, 0.8F)),
        KEYS(node, TRANSLATION, STEP, FLOATS(0, 0.51F), FLOATS(0, 1, 0, 2, 1, 0))};
    add_clip_of(builder, channels, 2);
    return builder;
}

TEST(a_moving_node_that_the_target_lacks_moves_those_below_it) {
    assert_same_path(try_binding(start_swinging(NAMES("a", "pivot", "b"), 1),
                                 start_chain(NAMES("a", "other", "b"))),
                     "b");
    assert_same_path(try_binding(start_swinging(NAMES("mover", "pivot", "b"), 0),
                                 start_chain(NAMES("x", "y", "b"))),
                     "b");
}

TEST(a_node_with_another_parent_goes_the_same_way) {
    marrow_builder *flat = start_chain(NAMES("a"));
    add_node_at(flat, "b", MARROW_NONE, 0, 2, 0);
    assert_same_path(try_binding(start_swinging(NAMES("a", "b"), 0), flat), "b");

    flat = start_swinging(NAMES("a"), 0);
    add_node_at(flat, "b", MARROW_NONE, 0, 2, 0);
    add_node_at(flat, "still", MARROW_NONE, 0, 3, 0);
    assert_same_path(try_binding(flat, start_chain(NAMES("a", "b", "still"))), "b");
}

static marrow_builder *start_mirrored(marrow_vec3 scale, marrow_quat rotation) {
    marrow_builder *builder = marrow_create_builder(NULL);
    marrow_node node = marrow_default_node();
    node.name = "door";
    node.transform.scale = scale;
    node.transform.rotation = rotation;
    marrow_add_node(builder, &node);
    const marrow_channel channel =
        KEYS(0, ROTATION, LINEAR, FLOATS(0, 1), FLOATS(0, 0, 0, 1, 0, 1, 0, 0));
    add_clip_of(builder, &channel, 1);
    return builder;
}

TEST(a_mirror_may_be_spelled_with_other_scales) {
    assert_same_path(try_binding(start_mirrored(mrw_vec3(-1, 1, 1), mrw_quat_identity()),
                                 start_mirrored(mrw_vec3(-1, -1, -1), turn_about(1, 0, 0, 180))),
                     "door");
}

TEST(a_first_frame_at_a_right_angle_is_not_a_change_of_axes) {
    assert_same_path(try_binding(start_mirrored(mrw_vec3(1, 1, 1), turn_about(0, 1, 0, 90)),
                                 start_mirrored(mrw_vec3(1, 1, 1), mrw_quat_identity())),
                     "door");
}

static marrow_builder *start_sheared(const char *extra) {
    marrow_builder *builder = start_chain(NAMES("top", "sheared", extra));
    marrow_mat4 matrix = mrw_mat4_identity();
    matrix.m[4] = 0.5F;
    marrow_set_node_matrix(builder, 1, &matrix);
    const marrow_channel channel =
        KEYS(0, SCALE, CUBIC, FLOATS(0, 1),
             FLOATS(0, 0, 0, 1, 1, 1, 1, 2, 3, 3, 2, 1, 2, 3, 4, 0, 0, 0));
    add_clip_of(builder, &channel, 1);
    return builder;
}

TEST(helpers_match_by_the_node_below_them) {
    const trial done = try_binding(start_sheared("this"), start_sheared("that"));
    assert_true(done.source->nodes[1].is_helper);
    assert_indices(done.binding->target_nodes, 0, 1, 2, MARROW_NONE);
    assert_same_path(done, "sheared");
}

TEST(tangents_are_carried_and_still_channels_above_the_rig_are_kept) {
    marrow_builder *source = start_chain(NAMES("stage", "offset", "a"));
    const marrow_channel channels[] = {
        KEYS(0, TRANSLATION, STEP, FLOATS(0), FLOATS(0, 1, 0)),
        KEYS(2, TRANSLATION, CUBIC, FLOATS(0, 1),
             FLOATS(0, 0, 0, 0, 1, 0, 1, 2, 3, 3, 2, 1, 2, 3, 4, 0, 0, 0))};
    add_clip_of(source, channels, 2);
    marrow_builder *target = start_chain(NAMES("stage"));
    add_node_at(target, "a", 0, 0, 2, 0);
    const trial done = try_binding(source, target);
    assert_int_equal(done.bound->channel_count, 2);
    assert_int_equal(done.bound->channels[1].interpolation, MARROW_INTERPOLATION_CUBIC);
    assert_same_path(done, "a");
}

static trial bind_faces(const char *const *morphs, size_t count) {
    marrow_builder *source = start_chain(NAMES("face")),
                   *target = start_chain(NAMES("neck", "face"));
    add_morphs(source, 0, NAMES("blink", "frown", "smile", "talk"), 4);
    add_morphs(target, 1, morphs, count);
    const marrow_channel channel =
        KEYS(0, WEIGHTS, LINEAR, FLOATS(0, 1), FLOATS(0, 0, 0, 0, 2, 4, 6, 8));
    add_clip_of(source, &channel, 1);
    return try_binding(source, target);
}

TEST(morphs_match_by_name_or_else_by_order) {
    const trial named = bind_faces(NAMES("smile", "talk", "sneer", "blink"), 4);
    const trial unnamed = bind_faces(NAMES("", "", "", ""), 4);
    marrow_pose *by_name = pose_at(named.target, named.bound, 0.5);
    marrow_pose *by_order = pose_at(unnamed.target, unnamed.bound, 0.5);
    assert_floats(by_name->weights, 3, 4, 0, 1);
    assert_floats(by_order->weights, 1, 2, 3, 4);

    marrow_pose *source = pose_at(named.source, named.source->clips, 1);
    assert_ok(marrow_drive_pose(named.binding, source, by_name));
    assert_floats(by_name->weights, 6, 8, 0, 2);
    assert_survives_failing_allocations(bind_again, &named);
    marrow_free_pose(source);
    marrow_free_pose(by_name);
    marrow_free_pose(by_order);
    end_trial(&named);
    end_trial(&unnamed);
}

static void assert_refused(trial done, marrow_status code, const char *words) {
    assert_null(done.bound);
    assert_error(&done.error, code, words);
    end_trial(&done);
}

TEST(no_match_is_an_error) {
    assert_refused(try_binding(start_swinging(NAMES("a"), 0), start_chain(NAMES("b"))),
                   MARROW_ERROR_WRONG_RIG, "no node has the same name");
    assert_refused(try_binding(start_swinging(NAMES("a", "tail"), 1), start_chain(NAMES("a"))),
                   MARROW_ERROR_WRONG_RIG, "\"tail\"");
}

TEST(scenes_in_different_axes_are_refused) {
    const marrow_options z_up = {
        .conventions = {.up = MARROW_AXIS_POSITIVE_Z, .front = MARROW_AXIS_NEGATIVE_Y}};
    marrow_builder *target = marrow_create_builder(&z_up);
    add_node_at(target, "a", MARROW_NONE, 0, 0, 0);
    assert_refused(try_binding(start_swinging(NAMES("a"), 0), target), MARROW_ERROR_ARGUMENT,
                   "axes");
    marrow_error error;
    assert_null(marrow_create_binding(NULL, NULL, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "NULL");
    assert_null(marrow_bind_clip(NULL, NULL, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "NULL");
}

TEST(resampling_is_held_to_the_limits) {
    marrow_builder *source = start_chain(NAMES("mover", "a"));
    const marrow_channel endless =
        KEYS(0, TRANSLATION, LINEAR, FLOATS(0, 3e38F), FLOATS(0, 0, 0, 1, 1, 1));
    add_clip_of(source, &endless, 1);
    assert_refused(try_binding(source, start_chain(NAMES("a"))), MARROW_ERROR_LIMIT, "max_keys");
}

// Joints whose parents differ between the files are resampled, which the limit on keys bounds.
TEST(ten_minutes_of_sixty_joints_are_within_a_limit_that_the_caller_sets) {
    marrow_builder *from = start_chain(NAMES("mover")), *to = marrow_create_builder(NULL);
    for (int i = 0; i < 60; i++) {
        add_node_at(from, format_text("joint%d", i), 0, 0, 1, 0);
        add_node_at(to, format_text("joint%d", i), MARROW_NONE, 0, 2, 0);
    }
    const marrow_channel walk =
        KEYS(0, TRANSLATION, LINEAR, FLOATS(0, 600), FLOATS(0, 1, 0, 600, 1, 0));
    add_clip_of(from, &walk, 1);
    marrow_scene *source = finish_scene(from), *target = finish_scene(to);
    marrow_binding *binding = marrow_create_binding(source, target, NULL, NULL);
    marrow_clip *clip = marrow_bind_clip(binding, source->clips, NULL, NULL);
    assert_non_null(clip);
    marrow_pose *pose = pose_at(target, clip, 599);
    assert_floats_near(&pose->locals[59].translation, FLOATS(599, 2, 0), 3, 1e-3);

    marrow_error error;
    binding->max_keys = 1000;
    assert_null(marrow_bind_clip(binding, source->clips, NULL, &error));
    assert_error(&error, MARROW_ERROR_LIMIT, "more than 1000 resampled keys");
    marrow_free_pose(pose);
    marrow_free_clip(clip);
    marrow_free_binding(binding);
    marrow_free(source);
    marrow_free(target);
}

static void assert_fit(person_style style, marrow_fit fit, size_t resized_count) {
    marrow_scene *source =
        make_person((person_style){.is_clip_only = true, .is_at_first_frame = true});
    marrow_scene *target = make_person(style);
    marrow_binding *binding = marrow_create_binding(source, target, NULL, NULL);
    assert_non_null(binding);
    assert_int_equal(binding->fit, fit);
    assert_int_equal(binding->resized_count, resized_count);
    marrow_free_binding(binding);
    marrow_free(source);
    marrow_free(target);
}

TEST(a_binding_tells_how_well_the_rigs_fit) {
    assert_fit((person_style){.size = 2.54F, .arm_drop = 45}, MARROW_FIT_SAME_RIG, 0);
    assert_fit((person_style){.lacks_arms = true}, MARROW_FIT_SAME_RIG, 0);
    assert_fit((person_style){.leg_growth = 0.2F}, MARROW_FIT_OTHER_LENGTHS, 4);
    assert_fit((person_style){.lacks_inverse_binds = true}, MARROW_FIT_SAME_RIG, 0);
    assert_fit((person_style){.lacks_inverse_binds = true, .leg_growth = 0.2F},
               MARROW_FIT_OTHER_LENGTHS, 4);
    assert_fit((person_style){.names = NAMES_JOINED}, MARROW_FIT_FEW_MATCHES, 0);
}

TEST(keys_that_overflow_are_refused) {
    marrow_builder *source = start_chain(NAMES("a", "b", "c"));
    const marrow_channel far_away = KEYS(0, TRANSLATION, STEP, FLOATS(0), FLOATS(3e38F, 0, 0));
    add_clip_of(source, &far_away, 1);
    marrow_builder *target = marrow_create_builder(NULL);
    add_node_at(
        target, "c",
        add_node_at(target, "b", add_node_at(target, "a", MARROW_NONE, 0, 100, 0), 0, 100, 0), 0,
        100, 0);
    assert_refused(try_binding(source, target), MARROW_ERROR_OVERFLOW, "too large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_names_come_first),
        cmocka_unit_test(prefixes_case_and_punctuation_are_overlooked),
        cmocka_unit_test(a_side_is_not_a_prefix),
        cmocka_unit_test(nodes_without_names_match_only_within_one_rig),
        cmocka_unit_test(a_moving_node_that_the_target_lacks_moves_those_below_it),
        cmocka_unit_test(a_node_with_another_parent_goes_the_same_way),
        cmocka_unit_test(a_mirror_may_be_spelled_with_other_scales),
        cmocka_unit_test(a_first_frame_at_a_right_angle_is_not_a_change_of_axes),
        cmocka_unit_test(helpers_match_by_the_node_below_them),
        cmocka_unit_test(tangents_are_carried_and_still_channels_above_the_rig_are_kept),
        cmocka_unit_test(morphs_match_by_name_or_else_by_order),
        cmocka_unit_test(no_match_is_an_error),
        cmocka_unit_test(scenes_in_different_axes_are_refused),
        cmocka_unit_test(resampling_is_held_to_the_limits),
        cmocka_unit_test(ten_minutes_of_sixty_joints_are_within_a_limit_that_the_caller_sets),
        cmocka_unit_test(a_binding_tells_how_well_the_rigs_fit),
        cmocka_unit_test(keys_that_overflow_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
