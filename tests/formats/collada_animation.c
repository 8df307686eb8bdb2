// Collada's channels and clips: targets, stacks turned into keys, and windows of time.
#include "collada_text.h"

#include <math.h>

#define SLIDER SCENE(NODE("n", SID(translate, "t", "1 2 3")))
#define SPINNER SCENE(NODE("n", SID(rotate, "r", "0 0 1 0")))
#define HOLDER SCENE(NODE("n", SID(matrix, "m", "1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1")))
#define CLIP(attributes, content)                                                                  \
    TAG(library_animation_clips, "<animation_clip " attributes ">" content "</animation_clip>")
#define DEGREES 0.017453293F

TEST(channels_of_one_node_have_their_own_times) {
    marrow_scene *scene = load_sound_collada(SLIDER ANIMATIONS(LINEAR("n/t.X", "1 3", 1, "0 4") TAG(
        animation, TAG(animation, LINEAR("n/t.Y", "2 2.5 5", 1, "0 1 6")))));
    assert_int_equal(scene->clip_count, 1);
    assert_floats(&scene->clips[0].start, 1, 4);
    assert_int_equal(scene->clips[0].channel_count, 1);
    assert_int_equal(scene->clips[0].channels[0].key_count, 5);
    assert_origin(scene, "n", AT_REST, 1, 2, 3);
    assert_origin(scene, "n", 2.25F, 2.5F, 0.5F, 3);
    assert_origin(scene, "n", 4, 4, 4, 3);
    marrow_free(scene);
}

TEST(every_form_of_selector_picks_its_number) {
    static const char *const targets[] = {"a.b/t.Y",     "a.b/t.G",  "a.b/t.T",   "a.b/t.V",
                                          "a.b/t(1)",    "#a.b/t.y", "top/s/t.Y", "scene/t.Y",
                                          "a.b/m(3)(1)", "a.b/m(7)"};
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        marrow_scene *scene = load_sound_collada(format_text(
            SCENE(NODE("top", "<node id='a.b' sid='s'>" SID(translate, "t", "0 0 0")
                                  SID(matrix, "m", "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1")
                                      NODE("deeper", SID(translate, "t", "0 0 0")) "</node>"))
                ANIMATIONS(LINEAR("%s", "0 1", 1, "0 8")),
            targets[i]));
        assert_origin(scene, "a.b", 0.25F, 0, 2, 0);
        marrow_free(scene);
    }
}

TEST(a_target_skips_levels_only_to_a_node_without_an_id) {
    marrow_scene *scene = load_warned_collada(
        SCENE(NODE("a", "<node name='b'>" SID(translate, "t", "0 0 0") "</node>")
                  NODE("c", NODE("d", SID(translate, "t", "0 0 0"))))
            ANIMATIONS(LINEAR("a/t.X", "0 1", 1, "0 1") LINEAR("c/t.X", "0 1", 1, "0 1")),
        MARROW_WARNING_REFERENCE, "\"c/t.X\" has no such target");
    assert_origin(scene, "b", 1, 1, 0, 0);
    assert_origin(scene, "d", 1, 0, 0, 0);
    marrow_free(scene);
}

TEST(a_whole_value_may_lack_its_stride) {
    marrow_scene *scene =
        load_sound_collada(SLIDER ANIMATIONS(LINEAR("n/t", "0 1", 1, "0 0 0  2 4 6")));
    assert_origin(scene, "n", 0.5F, 1, 2, 3);
    marrow_free(scene);
}

TEST(two_full_turns_between_two_keys_survive) {
    static const char *const channels[] = {
        LINEAR("n/r.ANGLE", "0 1", 1, "0 720"), LINEAR("n/r(3)", "0 1", 1, "0 720"),
        LINEAR("n/r", "0 1", 1, "0 720"), LINEAR("n/r", "0 1", 4, "0 0 1 0  0 0 1 720")};
    for (size_t i = 0; i < sizeof channels / sizeof *channels; i++) {
        marrow_scene *scene =
            load_sound_collada(format_text(SPINNER ANIMATIONS("%s"), channels[i]));
        for (int step = 0; step <= 30; step++) {
            const float angle = (float)step * 24 * DEGREES;
            assert_point(scene, "n", (float)step / 30, 1, 0, 0, cosf(angle), sinf(angle), 0);
        }
        marrow_free(scene);
    }
}

// Two turns about a pivot, as Maya writes them. Returns the clip's keys, and the largest error.
static size_t bake_pivot(float tolerance, float *error) {
    const marrow_options options = {.collada.tolerance = tolerance};
    marrow_scene *scene =
        load_collada_with(SCENE(NODE("n", TAG(translate, "1 0 0") SID(rotate, "z", "0 0 1 0")
                                              SID(rotate, "y", "0 1 0 0") TAG(translate, "-1 0 0")))
                              ANIMATIONS(LINEAR("n/z.ANGLE", "0 1", 1, "0 200")
                                             LINEAR("n/y.ANGLE", "0 1", 1, "0 -130")),
                          &options);
    *error = 0;
    for (int step = 0; step <= 100; step++) {
        const float z = (float)step * 2 * DEGREES;
        const float y = (float)step * -1.3F * DEGREES;
        const marrow_vec3 at = posed_point(scene, "n", (float)step / 100, (marrow_vec3){0, 0, 0});
        *error = fmaxf(*error, fabsf(at.x - (1 - cosf(y) * cosf(z))));
        *error = fmaxf(*error, fmaxf(fabsf(at.y + cosf(y) * sinf(z)), fabsf(at.z - sinf(y))));
    }
    const size_t key_count = scene->clips[0].channels[0].key_count;
    marrow_free(scene);
    return key_count;
}

TEST(keys_are_added_until_the_tolerance_holds) {
    float error = 0;
    const size_t usual = bake_pivot(0, &error);
    assert_true(error <= 1.2e-4F && usual < 40);
    assert_true(bake_pivot(0.02F, &error) < usual && error <= 0.024F);
    assert_true(bake_pivot(1e-5F, &error) > usual && error <= 1.2e-5F);
}

TEST(whole_matrices_turn_without_shrinking) {
    marrow_scene *scene = load_sound_collada(HOLDER ANIMATIONS(
        LINEAR("n/m", "0 1", 16,
               "1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1  0 -3 0 0  3 0 0 0  0 0 3 4  0 0 0 1")));
    assert_point(scene, "n", 0.5F, 1, 0, 0, 1.414214F, 1.414214F, 2);
    assert_int_equal(scene->clips[0].channel_count, 3);
    assert_int_equal(scene->clips[0].channels[1].key_count, 2);
    marrow_free(scene);
}

TEST(a_mirrored_matrix_keeps_its_axis_from_key_to_key) {
    marrow_scene *scene = load_sound_collada(
        HOLDER ANIMATIONS(LINEAR("n/m", "0 1 2", 16,
                                 "1 0 0 0  0 1 0 0  0 0 -1 0  0 0 0 1  0 -1 0 0  1 0 0 0  0 0 -1 0 "
                                 " 0 0 0 1  -1 0 0 0  0 -1 0 0  0 0 -1 0  0 0 0 1")));
    for (int step = 0; step <= 8; step++) {
        const float angle = (float)step * 22.5F * DEGREES;
        assert_point(scene, "n", (float)step / 4, 1, 0, 1, cosf(angle), sinf(angle), -1);
    }
    marrow_free(scene);
}

TEST(a_scale_may_pass_through_zero) {
    marrow_scene *scene =
        load_sound_collada(SCENE(NODE("n", TAG(rotate, "0 0 1 90") SID(scale, "s", "1 1 1")))
                               ANIMATIONS(LINEAR("n/s.X", "0 1", 1, "1 -3")));
    for (int step = 0; step <= 8; step++)
        assert_point(scene, "n", (float)step / 8, 1, 1, 1, -1, 1 - (float)step / 2, 1);
    marrow_free(scene);
}

TEST(animated_shear_is_held_by_two_nodes) {
    marrow_scene *scene =
        load_sound_collada(SCENE(NODE("n", TAG(scale, "2 1 1") SID(rotate, "r", "0 0 1 0"))
                                     NODE("k", SID(skew, "s", "0  1 0 0  0 1 0")))
                               ANIMATIONS(LINEAR("n/r.ANGLE", "0 1", 1, "0 90")
                                              LINEAR("k/s.ANGLE", "0 1", 1, "0 45")));
    assert_int_equal(scene->node_count, 4);
    for (int step = 0; step <= 10; step++) {
        const float angle = (float)step * 9 * DEGREES;
        assert_point(scene, "n", (float)step / 10, 1, 0, 0, 2 * cosf(angle), sinf(angle), 0);
        assert_point(scene, "k", (float)step / 10, 0, 1, 0, tanf(angle / 2), 1, 0);
    }
    marrow_free(scene);
}

TEST(a_lookat_follows_its_point_of_interest) {
    marrow_scene *scene =
        load_sound_collada(SCENE(NODE("n", SID(lookat, "l", "0 0 0  0 0 -1  0 1 0")))
                               ANIMATIONS(LINEAR("n/l(3)", "0 1", 1, "0 2")));
    assert_point(scene, "n", 0.5F, 0, 0, -1, 0.707107F, 0, -0.707107F);
    marrow_free(scene);
}

TEST(every_copy_of_a_node_is_animated) {
    marrow_scene *scene = load_sound_collada(
        GEOMETRY("g", TRIANGLE)
            TAG(library_nodes, NODE("n", SID(translate, "t", "0 0 0") USE(geometry, "g")))
                SCENE(NODE("a", USE(node, "n")) NODE("b", TAG(translate, "5 0 0") USE(node, "n")))
                    ANIMATIONS(LINEAR("n/t.Z", "0 1", 1, "0 2")));
    assert_vertex(scene, 0, 0.5F, 0, 0, 0, 1);
    assert_vertex(scene, 1, 0.5F, 0, 5, 0, 1);
    marrow_free(scene);
}

TEST(a_clip_cuts_a_window_and_starts_at_zero) {
    marrow_scene *scene = load_sound_collada(
        SLIDER ANIMATIONS(WITH_ID(animation, "a", LINEAR("n/t.X", "0 2 4", 1, "0 2 10")))
            CLIP("name='middle' start='1' end='3'",
                 USE(animation, "a") USE(animation, "a") EXTRA("Torque", TAG(cyclic, "1")))
                CLIP("id='tail' start='3'", USE(animation, "a"))
                    CLIP("id='after' start='5' end='6'", USE(animation, "a")));
    assert_int_equal(scene->clip_count, 3);
    assert_string_equal(scene->clips[0].name, "middle");
    assert_string_equal(scene->clips[0].extras.json, "{\"cyclic\":\"1\"}");
    assert_floats(&scene->clips[0].start, 0, 2);
    assert_floats(scene->clips[0].channels[0].times, 0, 1, 2);
    assert_floats(scene->clips[0].channels[0].values, 1, 2, 3, 2, 2, 3, 6, 2, 3);
    assert_floats(&scene->clips[1].start, 0, 1);
    assert_floats(scene->clips[2].channels[0].values, 10, 2, 3);
    marrow_free(scene);
}

TEST(channels_that_no_clip_names_are_a_last_clip) {
    marrow_scene *scene = load_sound_collada(SLIDER ANIMATIONS(
        LINEAR("n/t.Y", "0 1", 1, "0 7") WITH_ID(animation, "a", LINEAR("n/t.X", "0 1", 1, "0 5")))
                                                 CLIP("id='named'", USE(animation, "a")));
    assert_int_equal(scene->clip_count, 2);
    assert_floats(scene->clips[0].channels[0].values + 3, 5, 2, 3);
    assert_floats(scene->clips[1].channels[0].values + 3, 1, 7, 3);
    marrow_free(scene);
}

TEST(faults_of_a_clip_are_repaired) {
    marrow_scene *scene = load_warned_collada(
        SLIDER ANIMATIONS(WITH_ID(animation, "a", LINEAR("n/t.X", "0 4", 1, "0 4")))
            CLIP("id='c' start='1' end='0'", USE(animation, "a") USE(animation, "gone")),
        MARROW_WARNING_INVALID, "clip \"c\" ends before it starts");
    assert_warning(scene, MARROW_WARNING_REFERENCE, "\"#gone\", which is no <animation>");
    assert_near(scene->clips[0].duration, 3, 0);
    marrow_free(scene);
}

TEST(dangling_channels_are_left_out) {
    static const char *const targets[] = {"gone/t.X",     "n/gone",    "n/t.W",
                                          "n/t.NONSENSE", "n/t(3)",    "n/t(-1)",
                                          "n/t(1",        "n/t(0)(1)", ""};
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        marrow_scene *scene = load_warned_collada(
            format_text(SLIDER ANIMATIONS(LINEAR("%s", "0 1", 1, "0 1")), targets[i]),
            MARROW_WARNING_REFERENCE, "has no such target");
        assert_int_equal(scene->clip_count, 0);
        marrow_free(scene);
    }
    marrow_free(load_warned_collada(SLIDER ANIMATIONS(TAG(animation, CHANNEL("n/t"))),
                                    MARROW_WARNING_REFERENCE, "which is no <sampler>"));
}

TEST(channels_on_other_things_are_skipped) {
    marrow_free(load_warned_collada(
        TAG(library_lights, WITH_ID(light, "l", TAG(point, SID(color, "c", "1 1 1"))))
            ANIMATIONS(LINEAR("l/c.R", "0 1", 1, "0 1")),
        MARROW_WARNING_SKIPPED, "channel \"l/c.R\" is skipped"));
}

TEST(of_two_channels_on_one_target_the_last_counts) {
    marrow_scene *scene = load_warned_collada(
        SLIDER ANIMATIONS(LINEAR("n/t.X", "0 1", 1, "0 1") LINEAR("n/t.X", "0 1", 1, "0 5")),
        MARROW_WARNING_DUPLICATE, "replaces an earlier one");
    assert_origin(scene, "n", 1, 5, 2, 3);
    marrow_free(scene);
}

TEST(endless_turning_meets_the_limit_on_keys) {
    assert_collada_fails(SPINNER ANIMATIONS(LINEAR("n/r.ANGLE", "0 1", 1, "0 1e30")),
                         MARROW_ERROR_LIMIT, "max_keys");
}

// Each quarter of a revolution takes one key, which is counted once.
TEST(a_long_spin_takes_little_work) {
    marrow_options options = {0};
    options.limits.max_keys = 50000;
    options.limits.max_work = 25000000;
    marrow_scene *scene =
        load_collada_with(SCENE(NODE("n", SID(translate, "t", "0 0 0") SID(rotate, "r", "0 0 1 0")
                                              SID(rotate, "x", "1 0 0 0") TAG(translate, "0 0 0")))
                              ANIMATIONS(LINEAR("n/r.ANGLE", "0 600", 1, "0 4320000")
                                             LINEAR("n/t.Z", "0 600", 1, "2 2")),
                          &options);
    assert_int_equal(scene->clips[0].channels[1].key_count, 48001);
    assert_point(scene, "n", 1.0F / 240, 1, 0, 0, cosf(30 * DEGREES), 0.5F, 2);
    assert_point(scene, "n", 600, 1, 0, 0, 1, 0, 2);
    marrow_free(scene);
}

TEST(a_spin_about_a_pivot_keeps_its_arc) {
    marrow_scene *scene =
        load_sound_collada(SCENE(NODE("n", SID(rotate, "r", "0 0 1 0") TAG(translate, "1 0 0")))
                               ANIMATIONS(LINEAR("n/r.ANGLE", "0 1", 1, "0 90")));
    assert_origin(scene, "n", 1.0F / 3, cosf(30 * DEGREES), 0.5F, 0);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(channels_of_one_node_have_their_own_times),
        cmocka_unit_test(every_form_of_selector_picks_its_number),
        cmocka_unit_test(a_target_skips_levels_only_to_a_node_without_an_id),
        cmocka_unit_test(a_whole_value_may_lack_its_stride),
        cmocka_unit_test(two_full_turns_between_two_keys_survive),
        cmocka_unit_test(keys_are_added_until_the_tolerance_holds),
        cmocka_unit_test(whole_matrices_turn_without_shrinking),
        cmocka_unit_test(a_mirrored_matrix_keeps_its_axis_from_key_to_key),
        cmocka_unit_test(a_scale_may_pass_through_zero),
        cmocka_unit_test(animated_shear_is_held_by_two_nodes),
        cmocka_unit_test(a_lookat_follows_its_point_of_interest),
        cmocka_unit_test(every_copy_of_a_node_is_animated),
        cmocka_unit_test(a_clip_cuts_a_window_and_starts_at_zero),
        cmocka_unit_test(channels_that_no_clip_names_are_a_last_clip),
        cmocka_unit_test(faults_of_a_clip_are_repaired),
        cmocka_unit_test(dangling_channels_are_left_out),
        cmocka_unit_test(channels_on_other_things_are_skipped),
        cmocka_unit_test(of_two_channels_on_one_target_the_last_counts),
        cmocka_unit_test(endless_turning_meets_the_limit_on_keys),
        cmocka_unit_test(a_long_spin_takes_little_work),
        cmocka_unit_test(a_spin_about_a_pivot_keeps_its_arc),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
