// Binary meshes of ogre-next.
#include "ogre_bytes.h"

// NOLINTBEGIN(bugprone-macro-parentheses): string literals are joined
#define PLAIN_VERTICES " {4330 u32 3 u8 1 {4331 u8 1 2 1 } {4332 u8 0 12" THREE_POSITIONS "} } "
#define LEVEL(indices, vertices) " {4300 u32 3 u8 0 u16 " indices vertices " {4310 u16 4 } } "
#define WHOLE(passes, submesh, rest)                                                               \
    "{3000 'distance_sphere' u8 " passes " {4000 '' " submesh " } " rest BOUNDS "}"
// NOLINTEND(bugprone-macro-parentheses)

TEST(each_revision_gives_the_same_triangle) {
    static const char *const cases[][2] = {
        {"v2.1", "{3000 u8 0 'distance_sphere' {4000 '' u8 1" LEVEL("0 1 2",
                                                                    PLAIN_VERTICES) "}" BOUNDS "}"},
        {"v2.1 R1", WHOLE("1", "u8 1" LEVEL("0 1 2", PLAIN_VERTICES), "")},
        {"v2.1 R2",
         WHOLE("2", "u8 0 1 {4300 u32 0" PLAIN_VERTICES "}" LEVEL("2 1 0", PLAIN_VERTICES),
               "{3200 u32 1 2 3 4 }")},
        {"v2.1 R0 LEGACYV1", "{3000 u8 2 {4000 '' u8 0 u32 3 u8 0 u16 0 1 2 u32 1 u8 0 u16 0"
                             "{5000 u32 3 {5100 {5110 u16 0 36 1 0 0 } } {5200 u16 0 8 {5210 u16 0 "
                             "0 0 9 0x3C00 0 0 9 0 0x3C00 0 9 } } }"
                             "{5000 u32 0 } } {8000 '' u16 2 {8120 f32 1 u32 0 0 -1 u8 0 u32 0 } "
                             "{8120 f32 1 u32 0 0 -1 u8 0 u32 0 } }" BOUNDS "}"},
    };
    for (size_t i = 0; i < 2 * sizeof cases / sizeof *cases; i++) {
        const marrow_memory_file file = ogre_mesh(cases[i / 2][0], i % 2, cases[i / 2][1]);
        marrow_scene *scene = load_files(&file, 1, NULL);
        assert_int_equal(scene->vertex_set_count, 1);
        assert_indices(scene->meshes[0].primitives[0].indices, 0, 1, 2);
        assert_floats(scene->vertex_sets[0].positions, 0, 0, 0, 1, 0, 0, 0, 1, 0);
        assert_no_warnings(scene);
        marrow_free(scene);
    }
}

TEST(a_normal_of_four_shorts_is_a_tangent_frame) {
    marrow_scene *scene = load_ogre_mesh(
        "v2.1 R1",
        WHOLE(
            "1",
            "u8 1" LEVEL(
                "0 1 2",
                " {4330 u32 3 u8 2 {4331 u8 1 2 1 3 32 4 35 7 35 7 } {4332 u8 0 12" THREE_POSITIONS
                "} {4332 u8 1 16 u16"
                " 0 0 0 32767 0x3C00 0 0 0x4000  0 0 23170 23170 0 0 0 0  0 0 0 -32767 0 0 0 0 } "
                "}"),
            ""));
    const marrow_vertex_set *set = scene->vertex_sets;
    assert_floats(set->normals, 1, 0, 0, 0, 1, 0, 1, 0, 0);
    assert_floats(set->tangents, 0, 1, 0, 1, -1, 0, 0, 1, 0, 1, 0, -1);
    assert_floats(set->texcoords, 1, 0);
    assert_floats(marrow_find_stream(set, MARROW_ATTRIBUTE_TEXCOORD, 1)->values, 0, 2);
    marrow_free(scene);
}

TEST(levels_have_their_own_vertices_or_borrow_them) {
    marrow_scene *scene = load_ogre_mesh(
        "v2.1 R1",
        WHOLE("1",
              "u8 4" LEVEL("0 1 2", PLAIN_VERTICES) LEVEL("1 2 0", " {4340 u8 0 }")
                  LEVEL("2 0 1", PLAIN_VERTICES) "{4300 u32 0 {4340 u8 2 } {4310 u16 1 } }",
              "{8000 'pixel_count' u16 4 f32 0 -300 -200 -100 }"));
    const marrow_lod_group *group = scene->lod_groups;
    assert_int_equal(group->level_count, 4);
    for (size_t i = 1; i < 4; i++) {
        const marrow_primitive *primitive = scene->meshes[group->levels[i].mesh].primitives;
        assert_near(group->levels[i].threshold, 400 - 100 * i, 0);
        assert_int_equal(primitive->vertex_set, i / 2);
        assert_int_equal(primitive->indices[0], i % 3);
        assert_int_equal(primitive->topology,
                         i == 3 ? MARROW_TOPOLOGY_POINTS : MARROW_TOPOLOGY_TRIANGLES);
    }
    marrow_free(scene);
    assert_ogre_mesh_fails("v2.1 R1", WHOLE("1", "u8 1" LEVEL("0 1 2", " {4340 u8 0 }"), ""),
                           MARROW_ERROR_INVALID, "level 0 has no vertices");
}

TEST(weights_in_the_vertices_go_through_the_bone_table) {
    static const char layout[] = WHOLE(
        "1",
        "u8 2 u16 2 0 u8 1" LEVEL(
            "0 1 2", " {4330 u32 3 u8 2 {4331 u8 1 2 1 2 9 3 1 2 } {4332 u8 0 12" THREE_POSITIONS
                     "} {4332 u8 1 12"
                     " u8 0 1 9 9 f32 0.75 0.25 u8 1 9 9 9 f32 1 0 u8 %d 9 9 9 f32 1 0 } }"),
        "{6000 'm.skeleton' }");
    marrow_memory_file files[] = {ogre_mesh("v2.1 R2", false, format_text(layout, 0)),
                                  ogre_skeleton(false, BONE_CHUNK(0, "a", "0 0 0")
                                                           BONE_CHUNK(1, "b", "0 0 0")
                                                               BONE_CHUNK(2, "c", "0 0 0"))};
    marrow_scene *scene = load_files(files, 2, NULL);
    assert_floats(scene->vertex_sets[0].weights, 0.75F, 0.25F, 1, 0, 1, 0);
    assert_memory_equal(scene->vertex_sets[0].joints, ((const uint16_t[]){2, 0, 0, 0, 2}), 10);
    assert_no_warnings(scene);
    marrow_free(scene);
    files[0] = ogre_mesh("v2.1 R2", false, format_text(layout, 2));
    assert_files_fail(files, 2, NULL, MARROW_ERROR_INVALID, "vertex 2 has a bone index outside");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_revision_gives_the_same_triangle),
        cmocka_unit_test(a_normal_of_four_shorts_is_a_tangent_frame),
        cmocka_unit_test(levels_have_their_own_vertices_or_borrow_them),
        cmocka_unit_test(weights_in_the_vertices_go_through_the_bone_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
