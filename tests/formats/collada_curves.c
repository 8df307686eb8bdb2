// Collada's samplers: each interpolation between its keys, and what lies outside them.
#include "collada_text.h"

#define KINDS(words) NAMES("kinds", words)
#define TANGENTS(stride, in, out) FLOATS("arrive", stride, in) FLOATS("leave", stride, out)
#define KIND_INPUT INPUT(INTERPOLATION, "kinds")
#define TANGENT_INPUTS INPUT(IN_TANGENT, "arrive") INPUT(OUT_TANGENT, "leave")

// A node whose `target` follows the curve.
#define DRIVEN(target, sources, attributes, inputs)                                                \
    SCENE(NODE("n", SID(translate, "t", "0 0 0")))                                                 \
    ANIMATIONS(WITH_ID(animation, "a",                                                             \
                       sources "<sampler id='s' " attributes ">" KEY_INPUTS inputs                 \
                               "</sampler>" CHANNEL(target)))
// NOLINTBEGIN(bugprone-macro-parentheses): string literals are joined
#define CURVE(kinds, times, values)                                                                \
    DRIVEN("n/t.X", KEYS(times, 1, values) KINDS(kinds), "", KIND_INPUT)
#define SPLINE(kinds, times, values, tangents)                                                     \
    DRIVEN("n/t.X", KEYS(times, 1, values) KINDS(kinds) tangents, "", KIND_INPUT TANGENT_INPUTS)
// NOLINTEND(bugprone-macro-parentheses)
#define FROM_0_TO_8                                                                                \
    TAG(library_animation_clips, "<animation_clip end='8'>" USE(animation, "a") "</"               \
                                                                                "animation_clip>")

// Pairs of a time and the value there. Frees the scene.
static void check_curve(marrow_scene *scene, const float *pairs, size_t count) {
    for (size_t i = 0; i < count; i += 2) {
        const float sample[2] = {pairs[i],
                                 posed_point(scene, "n", pairs[i], (marrow_vec3){0, 0, 0}).x};
        assert_floats_near(sample, pairs + i, 2, 2e-4);
    }
    marrow_free(scene);
}

#define assert_samples(scene, ...)                                                                 \
    check_curve(scene, (const float[]){__VA_ARGS__},                                               \
                sizeof((const float[]){__VA_ARGS__}) / sizeof(float))
#define assert_curve(content, ...) assert_samples(load_sound_collada(content), __VA_ARGS__)

TEST(a_step_holds_until_the_next_key) {
    marrow_scene *scene = load_sound_collada(CURVE("STEP STEP STEP", "0 1 2", "1 2 3"));
    assert_int_equal(scene->clips[0].channels[0].interpolation, MARROW_INTERPOLATION_STEP);
    assert_int_equal(scene->clips[0].channels[0].key_count, 3);
    assert_samples(scene, 0, 1, 0.999F, 1, 1, 2, 1.999F, 2, 2, 3);
}

TEST(each_key_rules_the_segment_after_it) {
    assert_curve(CURVE("LINEAR STEP LINEAR STEP", "0 1 2 3", "0 1 5 7"), 0.5F, 0.5F, 1.9F, 1, 2, 5,
                 2.5F, 6);
    assert_curve(CURVE("STEP", "0 1 2", "0 1 5"), 1.5F, 1);
}

TEST(two_keys_at_one_time_are_a_jump) {
    assert_curve(CURVE("LINEAR", "0 1 1 1 2", "0 1 9 5 6"), 0.5F, 0.5F, 1, 5, 1.5F, 5.5F);
}

TEST(a_lone_key_holds) {
    assert_curve(CURVE("BEZIER", "1", "4"), 0, 4, 2, 4);
}

// The control points are (0, 0), (0.8, 0), (0.9, 3) and (1, 1), sampled at 1/4, 1/2 and 3/4.
TEST(bezier_control_points_bend_time_too) {
    assert_curve(SPLINE("BEZIER BEZIER", "0 1", "0 1", TANGENTS(2, "0 0  0.9 3", "0.8 0  1 1")),
                 0.4796875F, 0.4375F, 0.7625F, 1.25F, 0.9140625F, 1.6875F);
}

TEST(each_component_has_its_own_control_points) {
    marrow_scene *scene = load_sound_collada(
        DRIVEN("n/t",
               KEYS("0 3", 3, "0 0 0  0 0 3") KINDS("BEZIER")
                   TANGENTS(6, "0 0 0 0 0 0  2 4 2 0 2 2", "1 4 1 8 1 1  0 0 0 0 0 0"),
               "", KIND_INPUT TANGENT_INPUTS));
    assert_origin(scene, "n", 1.5F, 3, 3, 1.5F);
    marrow_free(scene);
}

TEST(a_control_point_past_the_next_key_is_drawn_back) {
    assert_curve(SPLINE("BEZIER", "0 1", "0 0", TANGENTS(2, "0 0  0.5 0", "4 8  0 0")), 0.6875F,
                 0.75F);
}

TEST(bezier_tangents_of_one_number_are_offsets) {
    assert_curve(SPLINE("BEZIER", "0 2", "10 11", TANGENTS(1, "0 -1", "2 0")), 0.5F, 11.140625F, 1,
                 11.625F);
}

TEST(bezier_without_tangents_is_linear) {
    assert_samples(load_warned_collada(CURVE("BEZIER BEZIER", "0 1", "0 4"), MARROW_WARNING_INVALID,
                                       "lacks the tangents"),
                   0.25F, 1);
}

TEST(hermite_tangents_are_slopes_over_the_segment) {
    assert_curve(SPLINE("HERMITE", "0 2", "0 1", TANGENTS(1, "0 -2", "4 0")), 0.5F, 0.8125F, 1,
                 1.25F);
    assert_curve(SPLINE("HERMITE", "0 2", "0 1", TANGENTS(2, "0 0  2 -2", "2 4  0 0")), 0.5F,
                 0.8125F, 1, 1.25F);
}

TEST(a_cardinal_spline_goes_through_its_keys) {
    assert_curve(CURVE("CARDINAL", "0 1 2 3", "0 1 4 9"), 1, 1, 1.5F, 2.25F, 2, 4, 0.5F, 0.375F);
    assert_curve(SPLINE("CARDINAL", "0 2", "0 1", TANGENTS(1, "0 -2", "4 0")), 1, 1.25F);
}

TEST(a_b_spline_goes_through_its_ends_only) {
    assert_curve(CURVE("BSPLINE", "0 1 2 3 4", "0 0 6 0 0"), 0, 0, 1, 1, 1.5F, 2.875F, 2, 4, 4, 0);
}

TEST(a_curved_morph_weight_is_resampled) {
    marrow_scene *scene = load_sound_collada(
        GEOMETRY("g", TRIANGLE) CONTROLLER("c", MORPH("g", RELATIVE, "g", "0"))
            SCENE(NODE("n", USE(controller, "c"))) ANIMATIONS(
                TAG(animation,
                    KEYS("0 1", 1, "0 1") KINDS("BEZIER") TANGENTS(2, "0 0  0.9 3", "0.8 0  1 1")
                        WITH_ID(sampler, "s", KEY_INPUTS KIND_INPUT TANGENT_INPUTS)
                            CHANNEL("weights(0)"))));
    assert_near(posed_weight(scene, 0, 0.7625F), 1.25, 2e-4);
    marrow_free(scene);
}

TEST(behaviours_continue_a_curve_over_its_clip) {
#define BEHAVING(kind)                                                                             \
    DRIVEN("n/t.X", KEYS("2 4", 1, "1 3"), "pre_behavior='" kind "' post_behavior='" kind "'", "") \
    FROM_0_TO_8
    assert_curve(BEHAVING("CONSTANT"), 0.5F, 1, 6.5F, 3);
    assert_curve(BEHAVING("GRADIENT"), 0.5F, -0.5F, 6.5F, 5.5F);
    assert_curve(BEHAVING("CYCLE"), 0.5F, 1.5F, 4.5F, 1.5F, 7.5F, 2.5F);
    assert_curve(BEHAVING("CYCLE_RELATIVE"), 0.5F, -0.5F, 6.5F, 5.5F);
    assert_curve(BEHAVING("OSCILLATE"), 0.5F, 2.5F, 4.5F, 2.5F, 6.5F, 1.5F);
}

TEST(maya_states_behaviours_in_the_source_of_times) {
    assert_curve(
        DRIVEN("n/t.X",
               WITH_ID(source, "in",
                       TAG(float_array, "2 4") ACCESSOR("", "") "<technique profile='MAYA'>" TAG(
                           pre_infinity, "LINEAR") TAG(post_infinity, "OSCILLATE") "</technique>")
                   FLOATS("out", 1, "0 1") KINDS("HERMITE") TANGENTS(1, "0 -2", "4 0"),
               "", KIND_INPUT TANGENT_INPUTS) FROM_0_TO_8,
        1, -2, 2.5F, 0.8125F, 5.5F, 0.8125F, 6.5F, 0.8125F);
}

TEST(faults_of_a_sampler_are_repaired) {
    assert_samples(load_warned_collada(CURVE("WOBBLY", "0 1", "0 4"), MARROW_WARNING_INVALID,
                                       "an interpolation is unknown"),
                   0.25F, 1);
    assert_samples(load_warned_collada(CURVE("LINEAR", "0 2 1 4", "0 2 6 8"),
                                       MARROW_WARNING_INVALID, "a key is earlier"),
                   1, 1, 2, 6);
    assert_samples(load_warned_collada(CURVE("LINEAR", "0 1 2", "0 4"), MARROW_WARNING_COUNT,
                                       "3 times but 2 values"),
                   0.5F, 2, 2, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_holds_until_the_next_key),
        cmocka_unit_test(each_key_rules_the_segment_after_it),
        cmocka_unit_test(two_keys_at_one_time_are_a_jump),
        cmocka_unit_test(a_lone_key_holds),
        cmocka_unit_test(bezier_control_points_bend_time_too),
        cmocka_unit_test(each_component_has_its_own_control_points),
        cmocka_unit_test(a_control_point_past_the_next_key_is_drawn_back),
        cmocka_unit_test(bezier_tangents_of_one_number_are_offsets),
        cmocka_unit_test(bezier_without_tangents_is_linear),
        cmocka_unit_test(hermite_tangents_are_slopes_over_the_segment),
        cmocka_unit_test(a_cardinal_spline_goes_through_its_keys),
        cmocka_unit_test(a_b_spline_goes_through_its_ends_only),
        cmocka_unit_test(a_curved_morph_weight_is_resampled),
        cmocka_unit_test(behaviours_continue_a_curve_over_its_clip),
        cmocka_unit_test(maya_states_behaviours_in_the_source_of_times),
        cmocka_unit_test(faults_of_a_sampler_are_repaired),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
