// Collada's node graph: scenes, transform stacks, instancing and extras.
#include "collada_text.h"

#define LIBRARY(nodes) TAG(library_nodes, nodes)
#define CAMERA(id, kind, values)                                                                   \
    TAG(library_cameras, WITH_ID(camera, id, TAG(optics, TAG(technique_common, TAG(kind, values)))))
// NOLINTBEGIN(bugprone-macro-parentheses): string literals are joined
#define LIGHT(id, kind, values, rest)                                                              \
    TAG(library_lights, WITH_ID(light, id, TAG(technique_common, TAG(kind, values)) rest))
// NOLINTEND(bugprone-macro-parentheses)

// Where a node with this stack puts the point (1, 2, 3).
static marrow_vec3 moved_by(const char *stack) {
    marrow_scene *scene = load_sound_collada(format_text(SCENE(NODE("n", "%s")), stack));
    const marrow_vec3 point = posed_point(scene, "n", AT_REST, (marrow_vec3){1, 2, 3});
    marrow_free(scene);
    return point;
}

TEST(nodes_keep_their_names_ids_and_order) {
    marrow_scene *scene = load_sound_collada(
        SCENE("<node id='a' name='Arm'><node sid='b' type='JOINT'/></node><node/>"));
    assert_int_equal(scene->node_count, 3);
    assert_string_equal(scene->nodes[0].name, "Arm");
    assert_string_equal(scene->nodes[0].source_id, "a");
    assert_string_equal(scene->nodes[1].name, "b");
    assert_true(scene->nodes[1].is_joint && !scene->nodes[0].is_joint);
    assert_int_equal(scene->nodes[1].parent, 0);
    assert_indices(scene->subscenes[0].roots, 0, 2);
    marrow_free(scene);
}

TEST(names_may_have_any_length) {
    for (size_t size = 253; size < 258; size++) {
        const char *name = repeat_text("n", size);
        marrow_scene *scene =
            load_sound_collada(format_text(SCENE("<node name='%s' id='i'/>"), name));
        assert_string_equal(scene->nodes[0].name, name);
        assert_string_equal(scene->nodes[0].source_id, "i");
        marrow_free(scene);
    }
}

TEST(every_visual_scene_is_kept_and_one_is_the_default) {
    const char *scenes = SCENE(NODE("a", ""))
        TAG(library_visual_scenes, WITH_ID(visual_scene, "other", NODE("b", "")));
    marrow_scene *scene =
        load_sound_collada(format_text("%s" TAG(scene, USE(visual_scene, "other")), scenes));
    assert_int_equal(scene->subscene_count, 2);
    assert_string_equal(scene->subscenes[scene->default_subscene].name, "other");
    marrow_free(scene);
    scene = load_warned_collada(format_text("%s" TAG(scene, USE(visual_scene, "gone")), scenes),
                                MARROW_WARNING_REFERENCE, "\"#gone\", which is no <visual_scene>");
    assert_string_equal(scene->subscenes[scene->default_subscene].name, "scene");
    marrow_free(scene);
}

TEST(without_a_visual_scene_the_library_is_shown) {
    marrow_scene *scene = load_sound_collada(LIBRARY(NODE("a", USE(node, "b")) NODE("b", "")));
    assert_int_equal(scene->node_count, 2);
    assert_int_equal(scene->subscenes[0].root_count, 1);
    marrow_free(scene);
}

TEST(the_last_transform_acts_first) {
    assert_vector(moved_by(TAG(translate, "10 0 0") TAG(rotate, "0 0 5 90") TAG(scale, "2 1 1")), 8,
                  2, 3);
    assert_vector(moved_by(TAG(scale, "2 1 1") TAG(rotate, "0 0 1 90") TAG(translate, "10 0 0")),
                  -4, 11, 3);
    assert_vector(
        moved_by(TAG(translate, "1 0 0") TAG(rotate, "0 0 1 180") TAG(translate, "-1 0 0")), 1, -2,
        3);
    assert_vector(moved_by(TAG(rotate, "0 0 0 45") TAG(rotate, "1 0 0 0")), 1, 2, 3);
}

TEST(a_matrix_is_written_row_by_row) {
    assert_vector(moved_by(TAG(matrix, "0 -1 0 10  1 0 0 20  0 0 -2 30  0 0 0 1")), 8, 21, 24);
}

TEST(lookat_places_the_node) {
    assert_vector(moved_by(TAG(lookat, "5 0 0  0 0 0  1 1 0")), 8, 2, -1);
    assert_vector(moved_by(TAG(lookat, "0 5 0  0 0 0  0 1 0")), 1, 8, -2);
    assert_vector(moved_by(TAG(lookat, "1 1 1  1 1 1  0 1 0")), 2, 3, 4);
}

TEST(skew_slides_along_its_first_axis) {
    assert_vector(moved_by(TAG(skew, "45  2 0 0  0 0 3")), 4, 2, 3);
    assert_vector(moved_by(TAG(skew, "0  1 0 0  0 1 0")), 1, 2, 3);
}

TEST(a_shear_is_exact_with_a_helper_above_the_node) {
    marrow_scene *scene = load_sound_collada(SCENE(NODE(
        "n", TAG(scale, "2 1 1") TAG(rotate, "0 0 1 45") NODE("child", TAG(translate, "1 0 0")))));
    assert_true(scene->nodes[named_node(scene, "n")->parent].is_helper);
    assert_origin(scene, "child", AT_REST, 1.414214F, 0.707107F, 0);
    marrow_free(scene);
}

TEST(scales_keep_their_signs) {
    marrow_scene *scene = load_sound_collada(SCENE(NODE("n", TAG(scale, "1 -2 0"))));
    assert_floats(&scene->nodes[0].transform, 0, 0, 0, 0, 0, 0, 1, 1, -2, 0);
    marrow_free(scene);
}

TEST(a_short_transform_is_filled_up) {
    marrow_scene *scene =
        load_warned_collada(SCENE(NODE("n", TAG(scale, "2") "<matrix/>")), MARROW_WARNING_COUNT,
                            "<scale> has 1 numbers instead of 3");
    assert_point(scene, "n", AT_REST, 1, 1, 1, 2, 1, 1);
    marrow_free(scene);
}

TEST(instanced_nodes_are_copies_that_share_meshes) {
    marrow_scene *scene = load_sound_collada(GEOMETRY("g", TRIANGLE) LIBRARY(
        NODE("leaf", USE(geometry, "g")) NODE("twig", TAG(translate, "0 0 1") USE(node, "leaf"))
            NODE("unused", "")) SCENE(NODE("a", USE(node, "twig"))
                                          NODE("b", TAG(translate, "5 0 0") USE(node, "twig"))));
    assert_int_equal(scene->node_count, 6);
    assert_int_equal(scene->mesh_count, 1);
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 1);
    assert_vertex(scene, 1, AT_REST, 0, 5, 0, 1);
    marrow_free(scene);
}

TEST(an_instance_of_nothing_is_left_out) {
    marrow_scene *scene = load_warned_collada(
        SCENE(NODE("n", USE(node, "a") USE(geometry, "b") USE(camera, "c") USE(light, "d"))),
        MARROW_WARNING_REFERENCE, "<instance_node> refers to \"#a\"");
    assert_warning(scene, MARROW_WARNING_REFERENCE,
                   "\"#b\", which is no <geometry> or <controller>");
    assert_int_equal(scene->node_count, 1);
    assert_int_equal(scene->nodes[0].camera, MARROW_NONE);
    marrow_free(scene);
}

TEST(a_cycle_of_instances_is_an_error) {
    assert_collada_fails(SCENE(NODE("a", NODE("b", "\n" USE(node, "a")))), MARROW_ERROR_INVALID,
                         "m.dae:2: node \"a\" is instanced inside itself");
}

TEST(doubling_instances_meet_the_limit_on_nodes) {
    const char *nodes = "";
    for (int i = 0; i < 40; i++)
        nodes = format_text("%s" NODE("n%d", USE(node, "n%d") USE(node, "n%d")), nodes, i, i + 1,
                            i + 1);
    assert_collada_fails(format_text(LIBRARY("%s" NODE("n40", "")) SCENE(USE(node, "n0")), nodes),
                         MARROW_ERROR_LIMIT, "max_nodes");
}

TEST(a_long_chain_needs_no_stack) {
    marrow_scene *scene = load_sound_collada(format_text(
        SCENE("%s" NODE("n", "") "%s"), repeat_text("<node>" TAG(translate, "1 0 0"), 20000),
        repeat_text("</node>", 20000)));
    assert_origin(scene, "n", AT_REST, 20000, 0, 0);
    marrow_free(scene);
}

TEST(a_node_may_hold_several_of_everything) {
    marrow_scene *scene = load_sound_collada(
        GEOMETRY("g", TRIANGLE)
            CAMERA("c", perspective, TAG(yfov, "45") TAG(znear, "1") TAG(zfar, "9"))
                LIGHT("l", point, TAG(color, "1 1 1"), "")
                    SCENE(NODE("n", USE(camera, "c") USE(camera, "c") USE(light, "l")
                                        USE(light, "l") USE(geometry, "g") USE(geometry, "g"))));
    assert_int_equal(scene->nodes[0].instance_count, 2);
    assert_int_equal(scene->nodes[0].camera + scene->nodes[0].light, 0);
    assert_int_equal(scene->node_count, 3);
    assert_true(scene->nodes[1].is_helper && scene->nodes[1].camera == 0);
    assert_true(scene->nodes[2].is_helper && scene->nodes[2].light == 0);
    assert_int_equal(scene->camera_count + scene->light_count, 2);
    marrow_free(scene);
}

TEST(user_properties_become_json) {
    marrow_scene *scene = load_sound_collada(SCENE(
        NODE("max", EXTRA("OpenCOLLADA", TAG(user_properties, "mass = 2&#13;\nname=\"a\"\n\nsolid")
                                             TAG(cast_shadows, "1")))
            NODE("maya", EXTRA("MAYA", TAG(dynamic_attributes, TAG(speed, "3")))
                             EXTRA("OpenCOLLADAMaya", "<param sid='team'>red</param>"))
                NODE("hidden", EXTRA("FCOLLADA", TAG(visibility, "0")))
                    NODE("plain", EXTRA("FCOLLADA", TAG(visibility, "1") "<node/>"))));
    assert_int_equal(scene->node_count, 4);
    assert_string_equal(scene->nodes[0].extras.json,
                        "{\"mass\":\"2\",\"name\":\"\\\"a\\\"\",\"solid\":\"\"}");
    assert_string_equal(scene->nodes[1].extras.json, "{\"speed\":\"3\",\"team\":\"red\"}");
    assert_string_equal(scene->nodes[2].extras.json, "{\"visibility\":\"0\"}");
    assert_string_equal(scene->nodes[3].extras.json, "");
    assert_true(scene->nodes[2].is_hidden);
    assert_false(scene->nodes[0].is_hidden || scene->nodes[3].is_hidden);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_keep_their_names_ids_and_order),
        cmocka_unit_test(names_may_have_any_length),
        cmocka_unit_test(every_visual_scene_is_kept_and_one_is_the_default),
        cmocka_unit_test(without_a_visual_scene_the_library_is_shown),
        cmocka_unit_test(the_last_transform_acts_first),
        cmocka_unit_test(a_matrix_is_written_row_by_row),
        cmocka_unit_test(lookat_places_the_node),
        cmocka_unit_test(skew_slides_along_its_first_axis),
        cmocka_unit_test(a_shear_is_exact_with_a_helper_above_the_node),
        cmocka_unit_test(scales_keep_their_signs),
        cmocka_unit_test(a_short_transform_is_filled_up),
        cmocka_unit_test(instanced_nodes_are_copies_that_share_meshes),
        cmocka_unit_test(an_instance_of_nothing_is_left_out),
        cmocka_unit_test(a_cycle_of_instances_is_an_error),
        cmocka_unit_test(doubling_instances_meet_the_limit_on_nodes),
        cmocka_unit_test(a_long_chain_needs_no_stack),
        cmocka_unit_test(a_node_may_hold_several_of_everything),
        cmocka_unit_test(user_properties_become_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
