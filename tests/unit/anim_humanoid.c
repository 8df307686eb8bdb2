// Finding a humanoid: by a VRM table, by names and by shape, and saying what is missing.
#include "people.h"

#include "anim/humanoid/words.h"
#include "base/maths.h"

static const char *plain_name(int part) {
    static const char *const middle[] = {"pelvis", "spine1", "chest", "neck", "head"};
    static const char *const limbs[] = {"thigh",    "shin",      "foot",    "toe",
                                        "clavicle", "upper_arm", "forearm", "hand"};
    static const char *const fingers[] = {"thumb", "index", "middle", "ring", "little"};
    if (part < MRW_THIGH)
        return middle[part];
    const int kind = mrw_unsided(part), finger = kind - MRW_THUMB;
    const char side = kind == part ? 'L' : 'R';
    return finger < 0 ? format_text("%s.%c", limbs[kind - MRW_THIGH], side)
                      : format_text("%s%d.%c", fingers[finger / 3], finger % 3 + 1, side);
}

// Fails the test unless each part that the person has is found, and no other.
static marrow_humanoid find_all_parts(person_style style) {
    marrow_scene *scene = make_person(style);
    marrow_humanoid humanoid;
    marrow_error error;
    if (marrow_find_humanoid(scene, &humanoid, NULL, &error) != MARROW_OK)
        fail_msg("%s", error.message);
    for (int part = 0; part < MARROW_BODY_PART_COUNT; part++) {
        const marrow_index node = humanoid.nodes[part];
        if (node != person_node(scene, plain_name(part)))
            fail_msg("%s is %s with names %d", plain_name(part),
                     node == MARROW_NONE ? "missing" : scene->nodes[node].source_id, style.names);
    }
    marrow_free(scene);
    return humanoid;
}

TEST(names_are_read_word_by_word) {
    static const struct {
        const char *name;
        mrw_name_meaning meaning;
    } cases[] = {{"mixamorig:LeftUpLeg", {MRW_WORD_THIGH, MRW_LEFT, false}},
                 {"Bip01 R Forearm", {MRW_WORD_FOREARM, MRW_RIGHT, false}},
                 {"DEF-upper_arm.L.001", {MRW_WORD_UPPER_ARM, MRW_LEFT, false}},
                 {"rShldrBend", {MRW_WORD_UPPER_ARM, MRW_RIGHT, false}},
                 {"Lthigh", {MRW_WORD_THIGH, MRW_LEFT, false}},
                 {"righthand", {MRW_WORD_HAND, MRW_RIGHT, false}},
                 {"LEG_LOWER_R", {MRW_WORD_SHIN, MRW_RIGHT, false}},
                 {"LeftHandRing1", {MRW_WORD_RING, MRW_LEFT, false}},
                 {"toes.l", {MRW_WORD_TOES, MRW_LEFT, false}},
                 {"lowerarm_twist_01_r", {MRW_WORD_FOREARM, MRW_RIGHT, true}},
                 {"kneeIK.l", {MRW_WORD_SHIN, MRW_LEFT, true}},
                 {"Left_Hand_Rig|Hips", {MRW_WORD_PELVIS, MRW_NO_SIDE, false}},
                 {"Armature", {MRW_WORD_NONE, MRW_NO_SIDE, false}},
                 {"Handle", {MRW_WORD_NONE, MRW_NO_SIDE, false}},
                 {"", {MRW_WORD_NONE, MRW_NO_SIDE, false}}};
    for (size_t i = 0; i < MRW_COUNT_OF(cases); i++) {
        const mrw_name_meaning read = mrw_read_name(cases[i].name), *meant = &cases[i].meaning;
        if (read.word != meant->word || read.side != meant->side ||
            read.is_auxiliary != meant->is_auxiliary)
            fail_msg("%s is misread", cases[i].name);
    }
    assert_int_equal(mrw_read_name(repeat_text("headS", 100)).word, MRW_WORD_HEAD);
}

TEST(each_way_of_naming_gives_the_same_parts) {
    static const person_names ways[] = {NAMES_PLAIN, NAMES_JOINED, NAMES_JOINTS, NAMES_NUMBERS};
    static const person_style styles[] = {
        {.arm_drop = 0},
        {.arm_drop = 45, .has_twist_joints = true, .extra_spine_joints = 3},
        {.arm_drop = 85, .lacks_fingers = true, .lacks_toes = true, .has_random_axes = true},
        {.leg_growth = -0.5F, .extra_hip_width = 0.1F, .size = 100},
        {.has_loose_feet = true, .has_mirrored_side = true},
        {.is_at_first_frame = true}};
    for (size_t i = 0; i < MRW_COUNT_OF(styles) * MRW_COUNT_OF(ways); i++) {
        person_style style = styles[i / MRW_COUNT_OF(ways)];
        style.names = ways[i % MRW_COUNT_OF(ways)];
        const marrow_humanoid humanoid = find_all_parts(style);
        assert_string_equal(humanoid.doubts, "");
        assert_floats(&humanoid.facing, 0, 0, 1);
    }
    find_all_parts((person_style){.has_thighs_on_spine = true, .has_knee_helpers = true});
    find_all_parts((person_style){.names = NAMES_CONTROLS});
}

TEST(extra_joints_without_names_are_passed_over) {
    static const person_style styles[] = {
        {.has_end_markers = true},
        {.has_end_markers = true, .has_arms_on_neck = true, .has_thighs_on_spine = true},
        {.has_heel_joints = true},
        {.has_bow = true},
        {.has_bow = true, .lacks_fingers = true},
        {.has_thumb_on_metacarpal = true}};
    for (size_t i = 0; i < 2 * MRW_COUNT_OF(styles); i++) {
        person_style style = styles[i / 2];
        style.names = NAMES_NUMBERS;
        style.is_at_first_frame = i % 2;
        assert_string_equal(find_all_parts(style).doubts, "");
    }
}

static marrow_humanoid find_nameless(person_style style, const char *doubt) {
    style.names = NAMES_NUMBERS;
    marrow_scene *scene = make_person(style);
    marrow_humanoid humanoid;
    assert_ok(marrow_find_humanoid(scene, &humanoid, NULL, NULL));
    if (!strstr(humanoid.doubts, doubt))
        fail_msg("\"%s\" lacks \"%s\"", humanoid.doubts, doubt);
    marrow_free(scene);
    return humanoid;
}

TEST(what_the_shape_leaves_open_is_reported) {
    const person_style ponytail = {.names = NAMES_NUMBERS, .has_ponytail = true};
    assert_non_null(strstr(find_all_parts(ponytail).doubts, "the head"));
    find_nameless((person_style){.extra_foot_length = -0.28F}, "left from right");
    find_nameless((person_style){.lacks_ring_fingers = true}, "which finger");
    const marrow_humanoid thumbless =
        find_nameless((person_style){.lacks_thumbs = true}, "which finger");
    for (int finger = 0; finger < MRW_FINGERS; finger++)
        assert_int_equal(thumbless.nodes[mrw_finger_part(finger, MRW_LEFT)], MARROW_NONE);
    assert_string_equal(find_all_parts((person_style){.lacks_ring_fingers = true}).doubts, "");
    find_nameless((person_style){.has_double_knees = true}, "legs could also bend");
}

TEST(sides_and_facing_follow_the_body_in_any_axes) {
    for (int quarter = 0; quarter < 4; quarter++) {
        const marrow_humanoid humanoid =
            find_all_parts((person_style){.names = NAMES_NUMBERS, .heading = 90 * (float)quarter});
        assert_floats(&humanoid.facing, (float)sin(quarter * MRW_PI / 2), 0,
                      (float)cos(quarter * MRW_PI / 2));
    }
    person_style style = {.names = NAMES_NUMBERS,
                          .conventions = marrow_preset_conventions(MARROW_PRESET_UNREAL)};
    marrow_humanoid humanoid = find_all_parts(style);
    assert_floats(&humanoid.facing, 1, 0, 0);
    style.conventions = marrow_preset_conventions(MARROW_PRESET_DIRECT3D);
    humanoid = find_all_parts(style);
    assert_floats(&humanoid.facing, 0, 0, -1);
}

TEST(the_neutral_pose_is_the_one_that_stands) {
    assert_int_equal(find_all_parts((person_style){0}).neutral, MARROW_NEUTRAL_REST);
    assert_int_equal(find_all_parts((person_style){.is_clip_only = true}).neutral,
                     MARROW_NEUTRAL_REST);
    assert_int_equal(find_all_parts((person_style){.is_at_first_frame = true}).neutral,
                     MARROW_NEUTRAL_BIND);
    const marrow_humanoid derived =
        find_all_parts((person_style){.is_at_first_frame = true, .is_clip_only = true});
    assert_int_equal(derived.neutral, MARROW_NEUTRAL_DERIVED);
    assert_non_null(strstr(derived.doubts, "derived"));
}

TEST(guesses_are_reported) {
    assert_non_null(strstr(find_all_parts((person_style){.names = NAMES_SWAPPED}).doubts,
                           "left and right swapped"));
    assert_non_null(strstr(find_all_parts((person_style){.lacks_feet = true}).doubts, "no foot"));

    // Without its clip, nothing about this one bends.
    marrow_scene *scene = make_person((person_style){.names = NAMES_NUMBERS, .lacks_toes = true});
    marrow_scene stiff = *scene;
    stiff.clip_count = 0;
    marrow_humanoid humanoid;
    assert_ok(marrow_find_humanoid(&stiff, &humanoid, NULL, NULL));
    assert_non_null(strstr(humanoid.doubts, "front from its back"));
    assert_floats(&humanoid.facing, 0, 0, 1);
    marrow_free(scene);
}

TEST(what_is_no_humanoid_says_what_it_lacks) {
    marrow_humanoid humanoid;
    marrow_error error;
    marrow_scene *scene = make_person((person_style){.lacks_arms = true});
    assert_int_equal(marrow_find_humanoid(scene, &humanoid, NULL, &error), MARROW_ERROR_WRONG_RIG);
    assert_error(&error, MARROW_ERROR_WRONG_RIG,
                 "for left_upper_arm, left_lower_arm, right_upper_arm");
    assert_int_equal(humanoid.nodes[MARROW_BODY_RIGHT_FOOT], person_node(scene, "foot.R"));
    marrow_free(scene);

    scene = make_person((person_style){.is_on_all_fours = true});
    marrow_find_humanoid(scene, &humanoid, NULL, &error);
    assert_error(&error, MARROW_ERROR_WRONG_RIG, "upright");
    marrow_free(scene);

    scene = finish_scene(marrow_create_builder(NULL));
    marrow_find_humanoid(scene, &humanoid, NULL, &error);
    assert_error(&error, MARROW_ERROR_WRONG_RIG, "for hips, head");
    assert_int_equal(marrow_find_humanoid(scene, NULL, NULL, NULL), MARROW_ERROR_ARGUMENT);
    assert_int_equal(marrow_find_humanoid(NULL, &humanoid, NULL, NULL), MARROW_ERROR_ARGUMENT);
    marrow_free(scene);
}

static bool find_again(const void *scene, const marrow_allocator *allocator, marrow_error *error) {
    marrow_humanoid humanoid;
    return marrow_find_humanoid(scene, &humanoid, allocator, error) == MARROW_OK;
}

// Fifteen nodes without names or a hierarchy, in which only the table can show the parts.
static void assert_vrm_is_read(const char *extension, bool is_version_0) {
    const char *bones[][2] = {{"head", "0,1.6,0"},
                              {"hips", "0,1,0"},
                              {"chest", "0,1.2,0"},
                              {"upperChest", "0,1.3,0"},
                              {"leftUpperLeg", "-0.1,0.9,0"},
                              {"leftLowerLeg", "-0.1,0.5,0"},
                              {"rightUpperLeg", "0.1,0.9,0"},
                              {"rightLowerLeg", "0.1,0.5,0"},
                              {"leftUpperArm", "-0.2,1.4,0"},
                              {"leftLowerArm", "-0.5,1.4,0"},
                              {"rightUpperArm", "0.2,1.4,0"},
                              {"rightLowerArm", "0.5,1.4,0"},
                              {"leftThumbProximal", "-0.8,1.4,0"},
                              {"rightThumbDistal", "0.8,1.4,0"},
                              {"jaw", "0,1.5,0"}};
    const char *nodes = "", *table = is_version_0 ? "{\"bone\":\"neck\",\"node\":99},7"
                                                  : "\"neck\":{\"node\":-1}";
    for (size_t i = 0; i < MRW_COUNT_OF(bones); i++) {
        nodes = format_text("%s%s{\"translation\":[%s]}", nodes, i ? "," : "", bones[i][1]);
        table = format_text(is_version_0 ? "%s,{\"bone\":\"%s\",\"node\":%zu}"
                                         : "%s,\"%s\":{\"node\":%zu}",
                            table, bones[i][0], i);
    }
    marrow_scene *scene = load_text(
        "a.gltf",
        format_text("{\"asset\":{\"version\":\"2.0\"},\"nodes\":[%s],\"extensions\":{\"%s\":{"
                    "\"humanoid\":{\"humanBones\":%c%s%c}}}}",
                    nodes, extension, is_version_0 ? '[' : '{', table, is_version_0 ? ']' : '}'),
        NULL);
    marrow_humanoid humanoid;
    assert_ok(marrow_find_humanoid(scene, &humanoid, NULL, NULL));
    assert_indices(humanoid.nodes, 1, MARROW_NONE, 3, MARROW_NONE, 0, 4, 5);
    assert_int_equal(humanoid.nodes[MARROW_BODY_RIGHT_LOWER_ARM], 11);
    assert_int_equal(humanoid.nodes[is_version_0 ? MARROW_BODY_LEFT_THUMB_PROXIMAL
                                                 : MARROW_BODY_LEFT_THUMB_INTERMEDIATE],
                     12);
    assert_int_equal(humanoid.nodes[MARROW_BODY_RIGHT_THUMB_DISTAL], 13);
    assert_floats(&humanoid.facing, 0, 0, -1);
    assert_survives_failing_allocations(find_again, scene);
    marrow_free(scene);
}

TEST(a_vrm_table_is_taken_as_it_stands) {
    assert_vrm_is_read("VRM", true);
    assert_vrm_is_read("VRMC_vrm", false);
    assert_vrm_is_read("VRMC_vrm_animation", false);
}

TEST(the_sample_character_is_a_humanoid_in_each_format) {
    static const char *const files[] = {"character.glb", "character.dae", "character.mesh.xml"};
    for (size_t i = 0; i < MRW_COUNT_OF(files); i++) {
        marrow_scene *scene = load_sample(files[i], NULL);
        marrow_humanoid humanoid;
        assert_ok(marrow_find_humanoid(scene, &humanoid, NULL, NULL));
        assert_int_equal(humanoid.nodes[MARROW_BODY_LEFT_UPPER_ARM],
                         marrow_find_node(scene, "arm_l"));
        assert_int_equal(humanoid.nodes[MARROW_BODY_RIGHT_LOWER_LEG],
                         marrow_find_node(scene, "shin_r"));
        assert_survives_failing_allocations(find_again, scene);
        marrow_free(scene);
    }
}

TEST(parts_have_names) {
    assert_string_equal(marrow_body_part_name(MARROW_BODY_HIPS), "hips");
    assert_string_equal(marrow_body_part_name(MARROW_BODY_LEFT_LOWER_ARM), "left_lower_arm");
    assert_string_equal(marrow_body_part_name(MARROW_BODY_RIGHT_LITTLE_DISTAL),
                        "right_little_distal");
    assert_string_equal(marrow_body_part_name(MARROW_BODY_PART_COUNT), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_read_word_by_word),
        cmocka_unit_test(each_way_of_naming_gives_the_same_parts),
        cmocka_unit_test(extra_joints_without_names_are_passed_over),
        cmocka_unit_test(what_the_shape_leaves_open_is_reported),
        cmocka_unit_test(sides_and_facing_follow_the_body_in_any_axes),
        cmocka_unit_test(the_neutral_pose_is_the_one_that_stands),
        cmocka_unit_test(guesses_are_reported),
        cmocka_unit_test(what_is_no_humanoid_says_what_it_lacks),
        cmocka_unit_test(a_vrm_table_is_taken_as_it_stands),
        cmocka_unit_test(the_sample_character_is_a_humanoid_in_each_format),
        cmocka_unit_test(parts_have_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
