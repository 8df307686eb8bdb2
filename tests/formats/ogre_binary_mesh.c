// Binary meshes in Ogre's own layout.
#include "ogre_bytes.h"
#include "ogre_text.h"

#include <string.h>

// NOLINTBEGIN(bugprone-macro-parentheses): string literals are joined
#define ELEMENT(fields) " {5110 u16 " fields " } "
#define VERTICES(elements, buffers)                                                                \
    " {5000 u32 3 {5100 " ELEMENT("0 2 1 0 0") elements " } {5200 u16 0 12 {5210" THREE_POSITIONS  \
                                                        "} } " buffers " } "
#define PART(children) " {4000 '' u8 0 u32 3 u8 0 u16 0 1 2 " children " } "
#define PLAIN_PART PART(VERTICES("", ""))
#define WHOLE(before, after) "{3000 u8 0 " before BOUNDS after " }"
// NOLINTEND(bugprone-macro-parentheses)

// A triangle with one more element, whose value is the same for each vertex.
static marrow_scene *load_element(bool is_big_endian, int type, int usage, int size,
                                  const char *value) {
    const marrow_memory_file file = ogre_mesh(
        "v1.100", is_big_endian,
        format_text(
            WHOLE(PART(VERTICES(ELEMENT("1 %d %d 0 0"), "{5200 u16 1 %d {5210 %s %s %s } }")), ""),
            type, usage, size, value, value, value));
    return load_files(&file, 1, NULL);
}

TEST(every_version_gives_the_same_triangle_in_either_byte_order) {
    static const char *const versions[] = {"v1.10", "v1.20", "v1.30", "v1.40",
                                           "v1.41", "v1.8",  "v1.100"};
    static const char arrays[] = WHOLE(
        PART("{5000 u32 3" THREE_POSITIONS "{5100 f32 0 0 1 0 0 1 0 0 1 } {5200 u32 0xFFFF0000 0 0 "
             "} {5300 u16 2 f32 0 0.25 0 0 0 0 } }"),
        "{2201 }");
    static const char buffers[] =
        WHOLE(PART(VERTICES(ELEMENT("3 2 4 0 0") ELEMENT("3 10 5 12 0") ELEMENT("3 1 7 16 0"),
                            "{5200 u16 3 24 {5210 f32 0 0 1 u32 0xFFFF0000 f32 0 0.25 0 0 1 0 0 0 "
                            "0 0 1 0 0 0 } }")),
              "");
    for (size_t i = 0; i < 14; i++) {
        const marrow_memory_file file = ogre_mesh(versions[i / 2], i % 2, i < 4 ? arrays : buffers);
        marrow_scene *scene = load_files(&file, 1, NULL);
        assert_indices(scene->meshes[0].primitives[0].indices, 0, 1, 2);
        assert_floats(scene->vertex_sets[0].positions, 0, 0, 0, 1, 0, 0, 0, 1, 0);
        assert_floats(scene->vertex_sets[0].normals + 6, 0, 0, 1);
        assert_floats(scene->vertex_sets[0].colors, 1, 0, 0, 1);
        assert_floats(scene->vertex_sets[0].texcoords, 0, i < 2 ? 0.75F : 0.25F);
        assert_no_warnings(scene);
        marrow_free(scene);
    }
}

TEST(every_type_of_element_is_decoded) {
    static const struct {
        int type, size;
        const char *value;
        float expected[4];
    } cases[] = {
        {0, 4, "f32 1.5", {1.5F, 0}},
        {3, 16, "f32 1 2 3 4", {1, 2, 3, 4}},
        {4, 4, "u32 0xFF336699", {0.2F, 0.4F, 0.6F, 1}},
        {6, 4, "u16 -3 300", {-3, 300}},
        {9, 4, "u8 1 2 3 200", {1, 2, 3, 200}},
        {10, 4, "u32 0xFF336699", {0.2F, 0.4F, 0.6F, 1}},
        {11, 4, "u32 0xFF336699", {0.6F, 0.4F, 0.2F, 1}},
        {14, 24, "f64 0.1 -2 3", {0.1F, -2, 3}},
        {17, 4, "u16 65535 7", {65535, 7}},
        {21, 8, "u32 -70000 7", {-70000, 7}},
        {25, 8, "u32 0x80000000 7", {2147483648.0F, 7}},
        {28, 4, "u8 -128 127 0 -1", {-128, 127, 0, -1}},
        {29, 4, "u8 -128 127 0 -127", {-1, 1, 0, -1}},
        {30, 4, "u8 51 102 153 255", {0.2F, 0.4F, 0.6F, 1}},
        {31, 4, "u16 -32768 32767", {-1, 1}},
        {32, 8, "u16 0 32767 -32767 32767", {0, 1, -1, 1}},
        {33, 4, "u16 13107 65535", {0.2F, 1}},
        {34, 8, "u16 0 13107 65535 65535", {0, 0.2F, 1, 1}},
        {35, 4, "u32 0xC00805FF", {1, -1, 0, -1}},
        {37, 4, "u16 0x3E00 0xC000", {1.5F, -2}},
        {39, 8, "u16 0 0x0200 0x7BFF 0x3555", {0, 3.0517578e-5F, 65504, 0.33325195F}},
    };
    for (size_t i = 0; i < 2 * sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene =
            load_element(i % 2, cases[i / 2].type, 7, cases[i / 2].size, cases[i / 2].value);
        const marrow_vertex_set *set = scene->vertex_sets;
        float last[4] = {set->texcoords[4], set->texcoords[5], 0, 0};
        if (set->stream_count == 3) {
            const size_t extra = set->streams[2].components;
            memcpy(last + 2, set->streams[2].values + 2 * extra, extra * sizeof(float));
        }
        assert_floats_near(last, cases[i / 2].expected, 4, 1e-6);
        marrow_free(scene);
    }
}

TEST(elements_are_fitted_to_their_use) {
    marrow_scene *scene = load_element(false, 9, 5, 4, "u8 51 102 153 255");
    assert_floats(scene->vertex_sets[0].colors, 0.2F, 0.4F, 0.6F, 1);
    marrow_free(scene);
    scene = load_element(false, 2, 5, 12, "f32 0.5 0 0");
    assert_floats(scene->vertex_sets[0].colors, 0.5F, 0, 0, 1);
    marrow_free(scene);
    scene = load_element(false, 32, 4, 8, "u16 0 32767 0 0"); // only ogre-next means a quaternion
    assert_floats(scene->vertex_sets[0].normals, 0, 1, 0);
    marrow_free(scene);
    scene = load_element(false, 1, 9, 8, "f32 1 0");
    assert_null(scene->vertex_sets[0].tangents);
    assert_warning(scene, MARROW_WARNING_SKIPPED, "tangents of 2 numbers");
    marrow_free(scene);
    scene = load_element(false, 1, 12, 8, "f32 1 0");
    assert_warning(scene, MARROW_WARNING_INVALID, "unknown semantic 12");
    marrow_free(scene);
    assert_ogre_mesh_warns("v1.8", WHOLE(PART(VERTICES(ELEMENT("5 2 4 0 0"), "")), ""),
                           MARROW_WARNING_REFERENCE, "normals are in buffer 5");
}

TEST(submeshes_have_topologies_names_and_aliases) {
    const marrow_memory_file files[] = {
        ogre_mesh("v1.8", false,
                  WHOLE(VERTICES("", "") "{4000 'caf\xE9\r' u8 1 u32 4 u8 1 u32 0 1 2 0 {4010 u16 "
                                         "6 } {4200 'skin' 'a.png' } }"
                                         "{4000 '' u8 1 u32 0 u8 0 {4010 u16 1 } }"
                                         "{4000 '' u8 1 u32 4 u8 0 u16 0 1 2 0 {4010 u16 66 } }",
                        "{A000 {A100 u16 1 'dots' } }")),
        text_file("m.material",
                  "material caf\xE9 { technique { pass { texture_unit skin { } } } }"),
        text_file("a.png", "")};
    marrow_scene *scene = load_files(files, 3, NULL);
    const marrow_primitive *primitives = scene->meshes[0].primitives;
    assert_int_equal(scene->vertex_set_count, 1);
    assert_indices(primitives[0].indices, 0, 1, 2);
    assert_string_equal(scene->materials[0].name, "caf\xC3\xA9");
    assert_string_equal(scene->images[0].path, "a.png");
    assert_int_equal(primitives[1].topology, MARROW_TOPOLOGY_POINTS);
    assert_string_equal(primitives[1].name, "dots");
    assert_int_equal(primitives[2].index_count, 2);
    assert_indices(primitives[2].indices, 1, 2);
    marrow_free(scene);
    assert_ogre_mesh_warns("v1.100", WHOLE(PART(VERTICES("", "") "{4010 u16 9 }"), ""),
                           MARROW_WARNING_APPROXIMATED, "3 control points are read as triangles");
}

static void assert_one_level(const char *version, const char *levels, marrow_lod_metric metric) {
    marrow_scene *scene = load_ogre_mesh(version, format_text(WHOLE(PLAIN_PART "%s", ""), levels));
    const marrow_lod_level *level = &scene->lod_groups[0].levels[1];
    assert_int_equal(scene->lod_groups[0].metric, metric);
    assert_near(level->threshold, 5, 0);
    assert_indices(scene->meshes[level->mesh].primitives[0].indices, 2, 1, 0);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(levels_of_detail_are_read_in_each_layout) {
    assert_one_level("v1.40", "{8000 u16 2 u8 0 {8100 f32 25 {8120 u32 3 u8 0 u16 2 1 0 } } }",
                     MARROW_LOD_DISTANCE);
    assert_one_level("v1.41",
                     "{8000 'PixelCount' u16 2 u8 0 {8100 f32 5 {8120 u32 3 u8 1 u32 2 1 0 } } }",
                     MARROW_LOD_PIXEL_COUNT);

    const marrow_memory_file files[] = {
        ogre_mesh("v1.100", true,
                  WHOLE(PLAIN_PART "{8000 'distance_box' u16 4 {8110 f32 1 'far.mesh' }"
                                   "{8120 f32 2 u32 3 0 0xFFFFFFFF u8 0 u32 5 u16 0 2 1 0 2 } "
                                   "{8120 f32 3 u32 3 2 2 } }",
                        "")),
        ogre_file("far.mesh", "MeshSerializer_v1.8", false, WHOLE(PLAIN_PART, ""))};
    marrow_scene *scene = load_files(files, 2, NULL);
    const marrow_lod_level *levels = scene->lod_groups[0].levels;
    assert_string_equal(scene->meshes[levels[1].mesh].name, "far");
    assert_indices(scene->meshes[levels[2].mesh].primitives[0].indices, 0, 2, 1);
    assert_indices(scene->meshes[levels[3].mesh].primitives[0].indices, 1, 0, 2);
    marrow_free(scene);
    assert_ogre_mesh_warns(
        "v1.8", WHOLE(PLAIN_PART "{8000 '' u16 2 u8 1 {8100 f32 5 {8110 'gone.mesh' } } }", ""),
        MARROW_WARNING_MISSING_FILE, "gone.mesh");
}

#define POSE_CLIP                                                                                  \
    "{D000 {D100 'talk' f32 1 {D110 u16 2 1 {D112 f32 0 } {D112 f32 1 {D113 u16 0 f32 0.5 } } } "  \
    "} }"

TEST(poses_follow_edge_lists_in_old_and_new_versions) {
    const char *triangle = repeat_text("0 ", 48), *edge = repeat_text("0 ", 25);
    marrow_scene *scenes[] = {
        load_ogre_mesh(
            "v1.30",
            format_text(WHOLE(PLAIN_PART,
                              "{B000 {B100 u16 0 u8 0 u32 1 1 u8 %s {B110 u32 0 1 u8 %s } } }"
                              "{C000 {C100 'smile' u16 1 {C111 u32 2 f32 0 0 3 } } }" POSE_CLIP),
                        triangle, edge)),
        load_ogre_mesh(
            "v1.8",
            format_text(
                WHOLE(PLAIN_PART,
                      "{B000 {B100 u16 0 u8 0 1 u32 1 1 u8 %s {B110 u32 0 0 1 1 u8 %s } } {B100 "
                      "u16 1 u8 1 } }"
                      "{C000 {C100 'smile' u16 1 u8 1 {C111 u32 2 f32 0 0 3 1 0 0 } } }" POSE_CLIP),
                triangle, edge))};
    for (size_t i = 0; i < 2; i++) {
        const marrow_morph_target *target = scenes[i]->vertex_sets[0].targets;
        marrow_pose *pose = ogre_pose_at(scenes[i], "talk", 0.5F);
        assert_string_equal(scenes[i]->meshes[0].morphs[0].name, "smile");
        assert_indices(target->vertices, 2);
        assert_floats(target->streams[0].values, 0, 0, 3);
        assert_floats(pose->weights, 0.25F);
        assert_no_warnings(scenes[i]);
        marrow_free_pose(pose);
        marrow_free(scenes[i]);
    }
}

TEST(morph_keys_may_have_normals_from_v1_8_on) {
    static const char layout[] =
        WHOLE(VERTICES(ELEMENT("0 2 4 0 0"), "") "{4000 '' u8 1 u32 0 u8 0 }",
              "{D000 {D100 'rise' f32 1 {D110 u16 1 0 {D111 f32 0 %s } } } }");
    marrow_scene *scene = load_ogre_mesh("v1.41", format_text(layout, "0 0 2 1 0 2 0 1 2"));
    assert_floats(scene->vertex_sets[0].targets[0].streams[0].values, 0, 0, 2, 0, 0, 2, 0, 0, 2);
    marrow_free(scene);
    const marrow_memory_file file = ogre_mesh(
        "v1.8", true, format_text(layout, "u8 1 f32 0 0 2 0 1 0 1 0 2 0 1 0 0 1 2 0 1 0"));
    scene = load_files(&file, 1, NULL);
    assert_floats(scene->vertex_sets[0].targets[0].streams[0].values, 0, 0, 2, 0, 0, 2, 0, 0, 2);
    assert_floats(scene->vertex_sets[0].targets[0].streams[1].values + 3, -1, 1, 0);
    marrow_free(scene);
    scene = load_files(&file, 1, &(marrow_options){.skip_clips = true});
    assert_int_equal(scene->clip_count + scene->meshes[0].morph_count, 0);
    marrow_free(scene);
}

TEST(wrong_lengths_and_padding_do_not_matter) {
    marrow_scene *scene = load_ogre_mesh(
        "v1.40", "{3000=99999 u8 0 {4000=7 '' u8 0 u32 0 u8 0 {5000=0 u32 3 {5100=500" ELEMENT(
                     "0 2 1 0 0") "} {5200=6 u16 0 12 {5210=9" THREE_POSITIONS
                                  "} } } } {9000 f32 0 0 0 1 1 0 1 0 0 } {A000=1 {A100=1 u16 0 'a' "
                                  "} } } u32 0");
    assert_string_equal(scene->meshes[0].primitives[0].name, "a");
    assert_no_warnings(scene);
    marrow_free(scene);
    assert_ogre_mesh_warns("v1.8", WHOLE(PLAIN_PART, "{F123 u32 7 } {A000 }"),
                           MARROW_WARNING_INVALID, "chunk 0xF123");
    assert_ogre_mesh_warns("v1.8", WHOLE(PLAIN_PART, "{E000 u16 0 f32 1 2 3 }"),
                           MARROW_WARNING_SKIPPED, "extremes");
}

TEST(other_versions_are_refused_by_name) {
    assert_ogre_mesh_fails("v1.00", "", MARROW_ERROR_UNSUPPORTED, "[MeshSerializer_v1.00]");
    assert_ogre_mesh_fails("v2.1 LEGACYV1", "", MARROW_ERROR_UNSUPPORTED, "v2.1 LEGACYV1");
    const marrow_memory_file file = ogre_file("m.skeleton", "Serializer_v1.00", false, "");
    assert_files_fail(&file, 1, NULL, MARROW_ERROR_UNSUPPORTED, "[Serializer_v1.00]");
}

TEST(a_lying_file_gets_an_error_with_its_byte) {
    static const struct {
        const char *layout;
        marrow_status code;
        const char *words;
    } cases[] = {
        {WHOLE("{4000 '' u8 1 u32 0xFFFFFFFF u8 1 }", ""), MARROW_ERROR_SYNTAX,
         "m.mesh: byte 46: the file is cut short or states a wrong count"},
        {WHOLE(VERTICES("", "") "{4000 '' u8 1 u32 3 u8 1 u32 0 0xFFFFFFFF 2 }", ""),
         MARROW_ERROR_INVALID, "byte 134: vertex index 4294967295"},
        {WHOLE(PART(""), ""), MARROW_ERROR_SYNTAX, "byte 52: the submesh's geometry"},
        {WHOLE(PART("{5000 u32 4000000000 }"), ""), MARROW_ERROR_INVALID,
         "byte 52: the geometry has no positions"},
        {WHOLE(PART(VERTICES(ELEMENT("0 2 4 4 0"), "")), ""), MARROW_ERROR_INVALID,
         "12 bytes, but one of its elements needs 16"},
        {WHOLE(PART(VERTICES(ELEMENT("0 40 4 0 0"), "")), ""), MARROW_ERROR_UNSUPPORTED,
         "byte 84: vertex element type 40"},
        {WHOLE(PART(VERTICES("", "") "{4010 u16 0 }"), ""), MARROW_ERROR_INVALID,
         "operation type 0"},
        {WHOLE(PLAIN_PART "u16 1 2 3", ""), MARROW_ERROR_SYNTAX, "byte 136: 0x0001 is no chunk"},
        {WHOLE(PLAIN_PART "{8000 '' u16 2 {8120 f32 1 u32 3 0 1 } }", ""), MARROW_ERROR_INVALID,
         "indices of level 1"},
        {WHOLE(PLAIN_PART "{8000 '' u16 2 {8120 f32 1 u32 3 1 -1 u8 0 u32 3 u16 0 1 2 } }", ""),
         MARROW_ERROR_INVALID, "3 indices from 1 on"},
        {WHOLE(PLAIN_PART, "{D000 {D100 'a' f32 1 {D110 u16 1 2 {D111 f32 0 } } } }"),
         MARROW_ERROR_INVALID, "geometry that the mesh does not have"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_ogre_mesh_fails("v1.100", cases[i].layout, cases[i].code, cases[i].words);
    assert_ogre_mesh_fails(
        "v1.8",
        format_text("{3000 u8 0 {5000 u32 0 {5100 %s } } }", repeat_text(ELEMENT("0 0 7 0 0"), 65)),
        MARROW_ERROR_LIMIT, "more than 64 elements");
}

// A cut between two chunks that follow the bounds leaves a whole mesh, so that only has a warning.
TEST(a_cut_at_any_length_is_reported_with_its_byte) {
    marrow_memory_file file =
        ogre_mesh("v1.100", false,
                  WHOLE(PART(VERTICES("", "") "{4010 u16 4 }"),
                        "{C000 {C100 'smile' u16 1 u8 0 {C111 u32 2 f32 0 0 3 } } }" POSE_CLIP));
    const size_t bounds_end =
        ogre_mesh("v1.100", false, WHOLE(PART(VERTICES("", "") "{4010 u16 4 }"), "")).size;
    while (--file.size > strlen("..[MeshSerializer_v")) {
        marrow_error error;
        marrow_scene *scene = try_load_files(&file, 1, NULL, &error);
        if (scene) {
            assert_true(file.size >= bounds_end);
            assert_warning(scene, MARROW_WARNING_COUNT,
                           format_text("byte %zu: the file ends", file.size));
        } else {
            assert_non_null(strstr(error.message, "m.mesh: byte "));
        }
        marrow_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_version_gives_the_same_triangle_in_either_byte_order),
        cmocka_unit_test(every_type_of_element_is_decoded),
        cmocka_unit_test(elements_are_fitted_to_their_use),
        cmocka_unit_test(submeshes_have_topologies_names_and_aliases),
        cmocka_unit_test(levels_of_detail_are_read_in_each_layout),
        cmocka_unit_test(poses_follow_edge_lists_in_old_and_new_versions),
        cmocka_unit_test(morph_keys_may_have_normals_from_v1_8_on),
        cmocka_unit_test(wrong_lengths_and_padding_do_not_matter),
        cmocka_unit_test(other_versions_are_refused_by_name),
        cmocka_unit_test(a_lying_file_gets_an_error_with_its_byte),
        cmocka_unit_test(a_cut_at_any_length_is_reported_with_its_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
