// Ogre's generated and manual levels of detail.
#include "ogre_text.h"

#include <float.h>

#define LEVELS(strategy, levels) "<levelofdetail " strategy ">" levels "</levelofdetail>"
#define GENERATED(threshold, lists) "<lodgenerated " threshold ">" lists "</lodgenerated>"
#define LIST(submesh, faces) "<lodfacelist submeshindex='" #submesh "'>" faces "</lodfacelist>"
#define MANUAL(value, name) "<lodmanual value='" #value "' meshname='" name "'/>"

TEST(generated_levels_share_the_vertices) {
    marrow_scene *scene =
        load_ogre(MESH(SUBMESH("", TRIANGLE) SUBMESH("", TRIANGLE),
                       LEVELS("", GENERATED("fromdepthsquared='400'", LIST(1, FACE(2, 0, 1)))
                                      GENERATED("value='50'", LIST(0, ""))
                                          GENERATED("value='90'", LIST(0, "") LIST(1, "")))),
                  NULL);
    const marrow_lod_level *levels = scene->lod_groups[0].levels;
    assert_int_equal(scene->lod_groups[0].metric, MARROW_LOD_DISTANCE);
    assert_int_equal(scene->lod_groups[0].level_count, 4);
    assert_int_equal(scene->instance_count, 1);
    assert_int_equal(scene->vertex_set_count, 2);
    assert_int_equal(levels[0].mesh, scene->instances[0].mesh);

    const marrow_mesh *coarse = &scene->meshes[levels[1].mesh];
    assert_string_equal(coarse->name, "m.lod1");
    assert_near(levels[1].threshold, 20, 0);
    assert_indices(coarse->primitives[0].indices, 0, 1, 2);
    assert_indices(coarse->primitives[1].indices, 2, 0, 1);
    assert_int_equal(scene->meshes[levels[2].mesh].primitive_count, 1);
    assert_int_equal(levels[3].node, MARROW_NONE);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(a_manual_level_is_another_file_on_the_same_skin) {
    const marrow_memory_file files[] = {
        text_file("m.mesh.xml",
                  MESH(SUBMESH("material='BaseWhite'", TRIANGLE WEIGHTS(WEIGHT(0, 0, 1))),
                       LINK LEVELS("", MANUAL(10, "far.mesh") MANUAL(20, "gone.mesh")
                                           MANUAL(30, "far.mesh") MANUAL(40, "m.mesh")))),
        text_file("far.mesh.xml",
                  MESH(SUBMESH("material='BaseWhite'", TRIANGLE WEIGHTS(WEIGHT(0, 1, 1))),
                       LEVELS("", MANUAL(10, "m.mesh")))),
        text_file("m.skeleton.xml", SKELETON(PLAIN_BONE(0, "a") PLAIN_BONE(1, "b"), ""))};
    marrow_scene *scene = load_files(files, 3, NULL);
    const marrow_lod_level *levels = scene->lod_groups[0].levels;
    const marrow_mesh *coarse = &scene->meshes[levels[1].mesh];
    assert_int_equal(scene->lod_groups[0].level_count, 4);
    assert_int_equal(scene->mesh_count, 2);
    assert_int_equal(scene->material_count, 1);
    assert_string_equal(coarse->name, "far");
    assert_int_equal(scene->vertex_sets[coarse->primitives[0].vertex_set].joints[0], 1);
    assert_int_equal(levels[2].mesh, levels[1].mesh);
    assert_int_equal(levels[3].mesh, levels[0].mesh);
    assert_warning(scene, MARROW_WARNING_MISSING_FILE, "gone.mesh.xml");
    assert_warning(scene, MARROW_WARNING_SKIPPED, "levels of a level");
    marrow_free(scene);
}

TEST(no_level_found_is_no_group) {
    marrow_scene *scene =
        load_ogre(MESH(SUBMESH("", TRIANGLE), LEVELS("", MANUAL(1, "gone.mesh"))), NULL);
    assert_int_equal(scene->lod_group_count, 0);
    marrow_free(scene);
}

TEST(the_strategy_decides_the_metric) {
    static const struct {
        const char *strategy;
        marrow_lod_metric metric;
        float thresholds[2];
    } cases[] = {
        {"distance_box", MARROW_LOD_DISTANCE, {0, 0.5F}},
        {"PixelCount", MARROW_LOD_PIXEL_COUNT, {FLT_MAX, 0.5F}},
        {"screen_ratio_pixel_count", MARROW_LOD_COVERAGE, {0.5F, 0}},
        {"mine", MARROW_LOD_UNSTATED, {0, 0}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene =
            load_ogre(format_text(MESH(SUBMESH("", TRIANGLE),
                                       LEVELS("strategy='%s'", GENERATED("value='.5'", ""))),
                                  cases[i].strategy),
                      NULL);
        assert_int_equal(scene->lod_groups[0].metric, cases[i].metric);
        assert_near(scene->lod_groups[0].levels[0].threshold, cases[i].thresholds[0], 0);
        assert_near(scene->lod_groups[0].levels[1].threshold, cases[i].thresholds[1], 0);
        marrow_free(scene);
    }
}

TEST(a_faulty_level_is_left_out) {
    static const char *const cases[][2] = {
        {LIST(1, ""), ":2: submesh index 1"},
        {LIST(0, FACE(0, 1, 7)), ":2: vertex index 7"},
        {LIST(0, FACE(0, 1, -1)), ":2: <face> v3 cannot be \"-1\""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene =
            load_ogre(format_text(MESH(SUBMESH("", TRIANGLE),
                                       LEVELS("", GENERATED("value='1'", "\n%s") GENERATED(
                                                      "value='2'", LIST(0, FACE(2, 1, 0))))),
                                  cases[i][0]),
                      NULL);
        assert_int_equal(scene->lod_groups[0].level_count, 2);
        assert_near(scene->lod_groups[0].levels[1].threshold, 2, 0);
        assert_warning(scene, i < 2 ? MARROW_WARNING_REFERENCE : MARROW_WARNING_NUMBER,
                       cases[i][1]);
        marrow_free(scene);
    }
}

TEST(a_manual_level_must_be_a_mesh) {
    assert_ogre_fails(MESH(SUBMESH("", TRIANGLE), LEVELS("", MANUAL(1, "m.skeleton"))),
                      SKELETON("", ""), MARROW_ERROR_INVALID, "<skeleton>, not <mesh>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(generated_levels_share_the_vertices),
        cmocka_unit_test(a_manual_level_is_another_file_on_the_same_skin),
        cmocka_unit_test(no_level_found_is_no_group),
        cmocka_unit_test(the_strategy_decides_the_metric),
        cmocka_unit_test(a_faulty_level_is_left_out),
        cmocka_unit_test(a_manual_level_must_be_a_mesh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
