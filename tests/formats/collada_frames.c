// Nested <asset>s: what their unit and up axis apply to.
#include "collada_text.h"

#define UNIT(meters) TAG(asset, "<unit meter='" #meters "'/>")
#define Z_UP TAG(asset, TAG(up_axis, "Z_UP"))
#define Z_UP_DOUBLED TAG(asset, "<unit meter='2'/>" TAG(up_axis, "Z_UP"))
#define IDENTITY "1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1 "
#define OWN_GEOMETRY(id, asset, content)                                                           \
    TAG(library_geometries, WITH_ID(geometry, id, asset TAG(mesh, content)))

TEST(geometry_takes_the_frame_of_each_node_that_instances_it) {
    marrow_scene *scene = load_sound_collada(GEOMETRY("g", TRIANGLE) SCENE(
        NODE("a", UNIT(10) TAG(translate, "1 0 0") USE(geometry, "g")) NODE("b", USE(geometry, "g"))
            NODE("c", Z_UP USE(geometry, "g"))));
    assert_int_equal(scene->mesh_count, 1);
    assert_vertex(scene, 0, AT_REST, 1, 20, 0, 0);
    assert_vertex(scene, 1, AT_REST, 1, 1, 0, 0);
    assert_vertex(scene, 2, AT_REST, 2, 0, 0, -1);
    marrow_free(scene);
}

TEST(geometry_keeps_what_its_own_asset_states) {
    marrow_scene *scene = load_sound_collada(OWN_GEOMETRY("g", UNIT(3), TRIANGLE)
                                                 SCENE(Z_UP_DOUBLED NODE("n", USE(geometry, "g"))));
    assert_vertex(scene, 0, AT_REST, 2, 0, 0, -3);
    marrow_free(scene);
}

TEST(an_instanced_node_takes_the_frame_around_it) {
    marrow_scene *scene =
        load_sound_collada(TAG(library_nodes, NODE("n", TAG(translate, "1 2 3")))
                               SCENE(NODE("holder", Z_UP_DOUBLED USE(node, "n"))));
    assert_origin(scene, "n", AT_REST, 2, 6, -4);
    marrow_free(scene);
}

// Where the point (1, 0, 0) of a node is once a channel in Z-up double units has moved it.
static marrow_vec3 moved_by(const char *stack, const char *channel) {
    marrow_scene *scene = load_sound_collada(format_text(
        SCENE(NODE("n", "%s")) ANIMATIONS(TAG(animation, Z_UP_DOUBLED "%s")), stack, channel));
    const marrow_vec3 point = posed_point(scene, "n", 1, (marrow_vec3){1, 0, 0});
    marrow_free(scene);
    return point;
}

TEST(keys_are_in_the_frame_of_their_animation) {
    assert_vector(moved_by(SID(translate, "t", "0 0 5"), LINEAR("n/t.Z", "0 1", 1, "0 1")), 1, 2,
                  5);
    assert_vector(moved_by(SID(translate, "t", "0 0 0"), LINEAR("n/t", "0 1", 3, "0 0 0  1 2 3")),
                  3, 6, -4);
    assert_vector(
        moved_by(SID(rotate, "r", "1 0 0 0"), LINEAR("n/r", "0 1", 4, "0 0 1 0  0 0 1 90")), 0, 0,
        -1);
    assert_vector(moved_by(SID(rotate, "r", "0 0 1 0"), LINEAR("n/r.ANGLE", "0 1", 1, "0 90")), 0,
                  1, 0);
    assert_vector(moved_by(SID(scale, "s", "1 1 1") TAG(translate, "0 1 1"),
                           LINEAR("n/s", "0 1", 3, "1 1 1  2 3 4")),
                  2, 4, 3);
    assert_vector(
        moved_by(SID(matrix, "m", IDENTITY),
                 LINEAR("n/m", "0 1", 16, IDENTITY "0 -1 0 1  1 0 0 2  0 0 1 3  0 0 0 1")),
        2, 6, -5);
}

TEST(keys_without_an_asset_are_in_the_frame_of_their_node) {
    marrow_scene *scene = load_sound_collada(SCENE(NODE("n", UNIT(10) SID(translate, "t", "0 0 0")))
                                                 ANIMATIONS(LINEAR("n/t.X", "0 1", 1, "0 1")));
    assert_origin(scene, "n", 1, 10, 0, 0);
    marrow_free(scene);
}

TEST(a_camera_with_its_own_up_axis_stands_upright_along_it) {
    marrow_scene *scene = load_sound_collada(TAG(
        library_cameras,
        WITH_ID(camera, "c",
                Z_UP TAG(optics, TAG(perspective, TAG(yfov, "40") TAG(znear, "1") TAG(zfar, "9")))))
                                                 SCENE(NODE("n", USE(camera, "c"))));
    assert_int_equal(scene->nodes[0].camera, MARROW_NONE);
    assert_int_equal(scene->nodes[1].camera, 0);
    assert_floats(scene->nodes[1].world.m + 4, 0, 0, 1, 0, 0, -1, 0, 0);
    marrow_free(scene);
}

TEST(a_morph_target_may_have_another_frame_than_its_base) {
    marrow_scene *scene = load_sound_collada(
        GEOMETRY("g", TRIANGLE) OWN_GEOMETRY("t", Z_UP_DOUBLED, POSITIONS("0 0 1  1 0 0  0 1 0"))
            CONTROLLER("c", MORPH("g", NORMALIZED, "t", "1"))
                SCENE(NODE("n", USE(controller, "c"))));
    assert_vertex(scene, 0, AT_REST, 0, 0, 2, 0);
    assert_vertex(scene, 0, AT_REST, 2, 0, 0, -2);
    marrow_free(scene);
}

TEST(a_skin_may_have_another_unit_than_its_joints) {
    marrow_scene *scene = load_sound_collada(GEOMETRY("g", TRIANGLE) CONTROLLER(
        "c",
        "<skin source='#g'>" NAMES("j", "a") FLOATS("b", 16, "1 0 0 -10  0 1 0 0  0 0 1 0  0 0 0 1")
            FLOATS("w", 1, "1") TAG(joints, INPUT(JOINT, "j") INPUT(INV_BIND_MATRIX, "b"))
                TAG(vertex_weights, INPUT_AT(0, JOINT, "j") INPUT_AT(0, WEIGHT, "w")
                                        TAG(vcount, "1 1 1") TAG(v, "0 0 0")) "</skin>")
                                                 SCENE(NODE("a", UNIT(10) TAG(translate, "1 0 0"))
                                                           NODE("n", USE(controller, "c"))));
    assert_vertex(scene, 0, AT_REST, 1, 1, 0, 0);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(geometry_takes_the_frame_of_each_node_that_instances_it),
        cmocka_unit_test(geometry_keeps_what_its_own_asset_states),
        cmocka_unit_test(an_instanced_node_takes_the_frame_around_it),
        cmocka_unit_test(keys_are_in_the_frame_of_their_animation),
        cmocka_unit_test(keys_without_an_asset_are_in_the_frame_of_their_node),
        cmocka_unit_test(a_camera_with_its_own_up_axis_stands_upright_along_it),
        cmocka_unit_test(a_morph_target_may_have_another_frame_than_its_base),
        cmocka_unit_test(a_skin_may_have_another_unit_than_its_joints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
