// Collada's cameras and lights, with what the exporters add to them.
#include "collada_text.h"

#define DEGREES 0.017453293F
#define PLANES TAG(znear, "10") TAG(zfar, "100")
#define WHITE TAG(color, "1 1 1")
// NOLINTBEGIN(bugprone-macro-parentheses)
#define CAMERA(kind, values, rest)                                                                 \
    TAG(library_cameras,                                                                           \
        WITH_ID(camera, "c", TAG(optics, TAG(technique_common, TAG(kind, values))) rest))
#define LIGHT(kind, values, rest)                                                                  \
    TAG(library_lights, WITH_ID(light, "l", TAG(technique_common, TAG(kind, values)) rest))
// NOLINTEND(bugprone-macro-parentheses)
#define MAX_LIGHT(values) EXTRA("OpenCOLLADA3dsMax", TAG(max_light, values))

TEST(two_values_of_a_perspective_give_the_third) {
    static const char *const cameras[] = {
        CAMERA(perspective, TAG(xfov, "90") TAG(aspect_ratio, "2") PLANES, ""),
        CAMERA(perspective, TAG(yfov, "53.130102") TAG(aspect_ratio, "2") PLANES, ""),
        CAMERA(perspective, TAG(xfov, "90") TAG(yfov, "53.130102") PLANES, ""),
        CAMERA(perspective, TAG(xfov, "90") PLANES,
               EXTRA("MAYA", TAG(horizontal_aperture, "3") TAG(vertical_aperture, "1.5")))};
    for (size_t i = 0; i < sizeof cameras / sizeof *cameras; i++) {
        marrow_scene *scene = load_sound_collada(cameras[i]);
        assert_floats(&scene->cameras[0].x_fov, 90 * DEGREES, 53.130102F * DEGREES, 0, 0, 2, 10,
                      100);
        marrow_free(scene);
    }
    marrow_scene *scene = load_sound_collada(
        CAMERA(perspective, TAG(xfov, "60") TAG(znear, "1") TAG(zfar, "3.4e38"), ""));
    assert_floats(&scene->cameras[0].x_fov, 60 * DEGREES, 0, 0, 0, 0, 1, 0);
    marrow_free(scene);
}

TEST(a_camera_follows_the_unit_and_axes) {
    marrow_scene *scene = load_sound_collada(
        TAG(asset, "<unit meter='0.1'/>" TAG(up_axis, "Z_UP"))
            CAMERA(orthographic, TAG(xmag, "40") TAG(aspect_ratio, "2") PLANES, "")
                SCENE(NODE("n", USE(camera, "c"))));
    assert_int_equal(scene->cameras[0].projection, MARROW_PROJECTION_ORTHOGRAPHIC);
    assert_floats(&scene->cameras[0].x_mag, 4, 2, 2, 1, 10, 0, -1, 0, 0, 0, -1);
    marrow_free(scene);
}

TEST(a_camera_may_have_a_unit_of_its_own) {
    marrow_scene *scene = load_sound_collada(TAG(
        library_cameras, TAG(camera, TAG(asset, "<unit meter='0.5'/>")
                                         TAG(optics, TAG(perspective, TAG(yfov, "40") PLANES)))));
    assert_floats(&scene->cameras[0].z_near, 5, 50);
    marrow_free(scene);
}

TEST(lights_have_their_kind_colour_and_attenuation) {
    marrow_scene *scene = load_sound_collada(LIGHT(ambient, TAG(color, "0.1 0.2 0.3"), ""));
    assert_int_equal(scene->lights[0].type, MARROW_LIGHT_AMBIENT);
    assert_floats(&scene->lights[0].color, 0.1F, 0.2F, 0.3F, 1);
    marrow_free(scene);
    scene = load_sound_collada(TAG(asset, "<unit meter='0.5'/>") LIGHT(
        point, WHITE TAG(linear_attenuation, "1") TAG(quadratic_attenuation, "2"), ""));
    assert_int_equal(scene->lights[0].type, MARROW_LIGHT_POINT);
    assert_floats(&scene->lights[0].constant_attenuation, 1, 2, 8);
    marrow_free(scene);
}

TEST(an_intensity_counts_once) {
    static const struct {
        const char *color, *extra;
        float brightness;
    } cases[] = {{"1 1 1", EXTRA("FCOLLADA", TAG(intensity, "2,5")), 2.5F},
                 {"1 1 1", MAX_LIGHT(TAG(multiplier, "2")), 2},
                 {"2 2 2", MAX_LIGHT(TAG(multiplier, "2")), 2},
                 {"1 1 1", MAX_LIGHT(TAG(multiplier, "0.5")), 0.5F},
                 {"0.5 0.5 0.5", MAX_LIGHT(TAG(multiplier, "0.5")), 0.5F},
                 {"3 3 3", EXTRA("blender", TAG(energy, "3")), 3}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_sound_collada(format_text(
            LIGHT(directional, TAG(color, "%s"), "%s"), cases[i].color, cases[i].extra));
        assert_int_equal(scene->lights[0].type, MARROW_LIGHT_DIRECTIONAL);
        assert_near(scene->lights[0].color.x * scene->lights[0].intensity, cases[i].brightness,
                    1e-6);
        marrow_free(scene);
    }
}

TEST(a_spot_has_half_its_angles) {
    static const struct {
        const char *values, *extra;
        float inner, outer;
    } cases[] = {{"", "", 30, 30},
                 {TAG(falloff_exponent, "2"), "", 0, 30},
                 {"", EXTRA("blender", TAG(spotblend, "0.25")), 22.5F, 30},
                 {"", EXTRA("FCOLLADA", TAG(outer_cone, "80")), 30, 40},
                 {TAG(falloff_exponent, "1"), EXTRA("MAYA", TAG(penumbra_angle, "5")), 30, 35},
                 {"", EXTRA("MAYA", TAG(penumbra_angle, "-5")), 25, 30},
                 {"", MAX_LIGHT(TAG(hotspot_beam, "40") TAG(decay_falloff, "50")), 20, 25}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene =
            load_sound_collada(format_text(LIGHT(spot, WHITE TAG(falloff_angle, "60") "%s", "%s"),
                                           cases[i].values, cases[i].extra));
        assert_floats(&scene->lights[0].inner_cone_angle, cases[i].inner * DEGREES,
                      cases[i].outer * DEGREES);
        marrow_free(scene);
    }
}

TEST(a_light_has_a_range_if_its_exporter_turns_that_on) {
    static const char *const extras[] = {
        EXTRA("MAX3D", TAG(use_far_attenuation, "0") TAG(far_attenuation_end, "8")),
        EXTRA("blender", TAG(mode, "8193") TAG(dist, "8")),
        EXTRA("MAX3D", TAG(use_far_attenuation, "1") TAG(far_attenuation_end, "8")),
        MAX_LIGHT(TAG(use_far_attenuation, "true") TAG(attenuation_far_end, "8")),
        EXTRA("blender", TAG(mode, "8257") TAG(dist, "8"))};
    for (size_t i = 0; i < sizeof extras / sizeof *extras; i++) {
        marrow_scene *scene = load_sound_collada(
            format_text(TAG(asset, "<unit meter='0.5'/>") LIGHT(point, WHITE, "%s"), extras[i]));
        assert_near(scene->lights[0].range, i < 2 ? 0 : 4, 0);
        marrow_free(scene);
    }
}

TEST(a_wrong_value_costs_only_a_warning) {
    static const struct {
        const char *content;
        marrow_warning_code code;
        const char *words;
    } cases[] = {
        {LIGHT(point, WHITE TAG(linear_attenuation, "-1"), ""), MARROW_WARNING_INVALID,
         "<linear_attenuation> is negative"},
        {LIGHT(point, TAG(color, "white"), ""), MARROW_WARNING_NUMBER,
         "\"white\" is no usable colour"},
        {LIGHT(point, WHITE, EXTRA("X", TAG(intensity, "high"))), MARROW_WARNING_NUMBER,
         "<intensity>"},
        {CAMERA(perspective, "\n" TAG(yfov, "wide") PLANES, ""), MARROW_WARNING_NUMBER,
         "m.dae:2: <yfov>"},
        {CAMERA(perspective, PLANES, ""), MARROW_WARNING_INVALID, "gets 45"},
        {CAMERA(perspective, TAG(xfov, "200") PLANES, ""), MARROW_WARNING_INVALID, "gets 179.9"},
        {CAMERA(orthographic, PLANES, ""), MARROW_WARNING_INVALID, "no <xmag> or <ymag>"},
        {CAMERA(orthographic, TAG(xmag, "1e18") TAG(ymag, "1e-30") PLANES, ""),
         MARROW_WARNING_NUMBER, "out of range"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene =
            load_warned_collada(format_text(GEOMETRY("g", TRIANGLE) "%s", cases[i].content),
                                cases[i].code, cases[i].words);
        assert_int_equal(scene->mesh_count, 1);
        marrow_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_values_of_a_perspective_give_the_third),
        cmocka_unit_test(a_camera_follows_the_unit_and_axes),
        cmocka_unit_test(a_camera_may_have_a_unit_of_its_own),
        cmocka_unit_test(lights_have_their_kind_colour_and_attenuation),
        cmocka_unit_test(an_intensity_counts_once),
        cmocka_unit_test(a_spot_has_half_its_angles),
        cmocka_unit_test(a_light_has_a_range_if_its_exporter_turns_that_on),
        cmocka_unit_test(a_wrong_value_costs_only_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
