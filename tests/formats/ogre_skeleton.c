// Ogre skeletons: bones, skin weights, and how a mesh finds its skeleton.
#include "ogre_text.h"

#define TWO_BONES SKELETON(PLAIN_BONE(0, "a") PLAIN_BONE(1, "b"), "")
#define SKINNED(link) MESH(SUBMESH("", TRIANGLE WEIGHTS(WEIGHT(0, 0, 1))), link)
#define NAMED(name) SKELETON(PLAIN_BONE(0, name), "")

TEST(bones_in_any_order_make_a_skin_in_id_order) {
    marrow_scene *scene = load_ogre(
        NULL,
        SKELETON(BONE(2, "root",
                      POSITION(1, 0, 0) TURN("rotation", 1.5707963, 0, 0, 1) "<scale factor='2'/>")
                     BONE(0, "tip", POSITION(1, 0, 0) UNTURNED) PLAIN_BONE(1, "loose"),
                 PARENT("tip", "root")));
    const marrow_skin *skin = scene->skins;
    const marrow_node *tip = &scene->nodes[skin->joints[0]];
    assert_int_equal(scene->mesh_count, 0);
    assert_int_equal(skin->joint_count, 3);
    assert_string_equal(tip->name, "tip");
    assert_int_equal(tip->parent, skin->joints[2]);
    assert_int_equal(scene->nodes[tip->parent].source_index, 2);
    assert_floats(tip->world.m + 12, 1, 2, 0);
    assert_floats(&skin->inverse_binds[0], 0, -0.5F, 0, 0, 0.5F, 0, 0, 0, 0, 0, 0.5F, 0, -1, 0.5F,
                  0, 1);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(the_axis_is_not_normalised_and_ids_may_be_absent) {
    marrow_scene *scene =
        load_ogre(NULL, SKELETON("<bone name='short'>" TURN(
                                     "rotation", 1.5707963, 0.75, 0,
                                     0) "</bone>"
                                        "<bone name='zero'>" TURN("rotation", 1, 0, 0, 0) "</bone>",
                                 ""));
    assert_floats(&scene->nodes[0].transform.rotation, 0.6F, 0, 0, 0.8F);
    assert_floats(&scene->nodes[1].transform.rotation, 0, 0, 0, 1);
    assert_int_equal(scene->nodes[1].source_index, 1);
    marrow_free(scene);
}

TEST(weights_add_up_and_bare_vertices_follow_the_lowest_bone_in_use) {
    marrow_scene *scene =
        load_ogre(MESH(SUBMESH("usesharedvertices='true'", "") SUBMESH("", TRIANGLE),
                       SHARED(CORNERS) LINK WEIGHTS(WEIGHT(1, 2, 1) WEIGHT(0, 2, 1) WEIGHT(0, 1, 1)
                                                        WEIGHT(0, 2, 2))),
                  SKELETON(PLAIN_BONE(0, "m") PLAIN_BONE(1, "m.1") PLAIN_BONE(2, "c"), ""));
    const marrow_vertex_set *set = scene->vertex_sets;
    assert_int_equal(set->influence_count, 2);
    assert_floats(set->weights, 0.75F, 0.25F, 1, 0, 1, 0);
    assert_int_equal(set->joints[0], 2);
    assert_int_equal(set->joints[4], 1);
    assert_int_equal(scene->vertex_sets[1].influence_count, 0);
    assert_int_equal(scene->instances[0].skin, 0);
    assert_string_equal(scene->nodes[scene->instances[0].node].name, "m.2");
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(a_link_is_tried_as_written_then_bare_then_by_the_mesh) {
    const marrow_memory_file files[] = {
        text_file("art/m.mesh.xml", SKINNED("<skeletonlink name='rigs\\hero.skeleton'/>")),
        text_file("art/m.skeleton.xml", NAMED("own")),
        text_file("art/hero.skeleton.xml", NAMED("bare")),
        text_file("art/rigs/hero.skeleton.xml", NAMED("written"))};
    const char *const winners[] = {"own", "bare", "written"};
    for (size_t i = 0; i < 3; i++) {
        marrow_scene *scene = load_files(files, i + 2, NULL);
        assert_string_equal(scene->nodes[0].name, winners[i]);
        assert_no_warnings(scene);
        marrow_free(scene);
    }
    marrow_scene *scene = load_files(files, 1, NULL);
    assert_int_equal(scene->skin_count, 0);
    assert_int_equal(scene->vertex_sets[0].influence_count, 0);
    assert_warning(scene, MARROW_WARNING_MISSING_FILE, "rigs\\hero.skeleton.xml");
    assert_int_equal(scene->warning_count, 1);
    marrow_free(scene);
}

TEST(only_the_option_leaves_the_root) {
    const marrow_memory_file files[] = {
        text_file("art/m.mesh.xml", SKINNED("<skeletonlink name='../hero.skeleton.xml'/>")),
        text_file("hero.skeleton.xml", NAMED("outside")),
        text_file("art/m.skeleton.xml", NAMED("own"))};
    marrow_scene *scene = load_files(files, 2, NULL);
    assert_int_equal(scene->skin_count, 0);
    assert_warning(scene, MARROW_WARNING_REFUSED_FILE, "../hero.skeleton.xml");
    marrow_free(scene);

    scene = load_files(files, 3, NULL);
    assert_string_equal(scene->nodes[0].name, "own");
    assert_no_warnings(scene);
    marrow_free(scene);

    marrow_options options = {.ogre.skeleton_path = "hero.skeleton.xml"};
    scene = load_files(files, 3, &options);
    assert_string_equal(scene->nodes[0].name, "outside");
    marrow_free(scene);
    options.ogre.skeleton_path = "gone.xml";
    assert_files_fail(files, 3, &options, MARROW_ERROR_NOT_FOUND, "gone.xml");
}

TEST(doubtful_bones_get_warnings) {
    assert_ogre_warns(NULL, SKELETON(BONE(0, "a", "<scale y='2'/>"), ""),
                      MARROW_WARNING_APPROXIMATED, "non-uniform");
    assert_ogre_warns(NULL, SKELETON(BONE(0, "a", "<scale factor='0'/>"), ""),
                      MARROW_WARNING_INVALID, "cannot be inverted");
    assert_ogre_warns(NULL, SKELETON(PLAIN_BONE(0, "a") PLAIN_BONE(1, "a"), ""),
                      MARROW_WARNING_DUPLICATE, "two bones");
    assert_ogre_warns(
        NULL, SKELETON(PLAIN_BONE(0, "a") PLAIN_BONE(1, "b"), PARENT("b", "a") PARENT("b", "b")),
        MARROW_WARNING_DUPLICATE, "two parents");
}

TEST(errors_name_their_file_and_line) {
    assert_ogre_fails(SKINNED(LINK),
                      SKELETON(PLAIN_BONE(0, "a") PLAIN_BONE(1, "b"),
                               "\n" PARENT("a", "b") "\n" PARENT("b", "a")),
                      MARROW_ERROR_INVALID, "m.skeleton.xml:2: the bone hierarchy has a cycle");
    assert_ogre_fails(NULL, SKELETON(PLAIN_BONE(0, "a"), "\n" PARENT("a", "x")),
                      MARROW_ERROR_INVALID, ":2: <boneparent> names the unknown bone \"x\"");
    assert_ogre_fails(NULL, SKELETON(PLAIN_BONE(0, "a") "\n" PLAIN_BONE(0, "b"), ""),
                      MARROW_ERROR_INVALID, ":2: bone \"b\" has id 0");
    assert_ogre_fails(NULL, SKELETON(PLAIN_BONE(4000000000, "a"), ""), MARROW_ERROR_INVALID,
                      "must be 0 to 0");
    assert_ogre_fails(MESH(SUBMESH("", TRIANGLE WEIGHTS("\n" WEIGHT(0, 2, 1))), LINK), TWO_BONES,
                      MARROW_ERROR_INVALID, "m.mesh.xml:2: bone index 2 is out of range");
    assert_ogre_fails(MESH(SUBMESH("", TRIANGLE WEIGHTS("\n" WEIGHT(3, 0, 1))), LINK), TWO_BONES,
                      MARROW_ERROR_INVALID, "m.mesh.xml:2: vertex index 3");
    assert_ogre_fails(SKINNED(LINK), MESH("", ""), MARROW_ERROR_INVALID,
                      "m.skeleton.xml:1: the root is <mesh>, not <skeleton>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bones_in_any_order_make_a_skin_in_id_order),
        cmocka_unit_test(the_axis_is_not_normalised_and_ids_may_be_absent),
        cmocka_unit_test(weights_add_up_and_bare_vertices_follow_the_lowest_bone_in_use),
        cmocka_unit_test(a_link_is_tried_as_written_then_bare_then_by_the_mesh),
        cmocka_unit_test(only_the_option_leaves_the_root),
        cmocka_unit_test(doubtful_bones_get_warnings),
        cmocka_unit_test(errors_name_their_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
