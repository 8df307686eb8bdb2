// Collada's documents: versions, assets, references into other files, archives and broken text.
#include "collada_text.h"
#include "zip_writer.h"

#include <stdlib.h>

#define MOVED NODE("n", TAG(translate, "1 2 3"))
#define SHOWN GEOMETRY("g", TRIANGLE) SCENE(NODE("n", USE(geometry, "g")))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static marrow_scene *try_load_archive(const marrow_memory_file *entries, size_t count,
                                      marrow_error *error) {
    const zip_archive archive = write_zip(entries, count, true);
    const marrow_memory_file file = {"m.zae", archive.bytes, archive.size};
    marrow_scene *scene = try_load_files(&file, 1, NULL, error);
    free(archive.bytes);
    return scene;
}

TEST(every_version_and_namespace_loads) {
    static const char *const roots[][2] = {
        {"1.4.0", "2005/11"}, {"1.4.1", "2005/11"}, {"1.5.0", "2008/03"}};
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        marrow_scene *scene =
            load_text("m.dae",
                      format_text("<COLLADA version='%s' "
                                  "xmlns='http://www.collada.org/%s/COLLADASchema'>%s</COLLADA>",
                                  roots[i][0], roots[i][1], SHOWN),
                      NULL);
        assert_string_equal(scene->asset.format, "collada");
        assert_string_equal(scene->asset.version, roots[i][0]);
        assert_int_equal(scene->instance_count, 1);
        assert_no_warnings(scene);
        marrow_free(scene);
    }
}

TEST(an_empty_document_is_an_empty_scene) {
    marrow_scene *scene = load_sound_collada("");
    assert_int_equal(scene->node_count + scene->mesh_count + scene->clip_count, 0);
    marrow_free(scene);
}

TEST(the_asset_names_its_maker) {
    marrow_scene *scene = load_sound_collada(TAG(
        asset,
        TAG(contributor, TAG(author, "A"))
            TAG(contributor, TAG(authoring_tool, " Tool 2 ") TAG(copyright, "<![CDATA[A & B]]>"))));
    assert_string_equal(scene->asset.generator, "Tool 2");
    assert_string_equal(scene->asset.copyright, "A & B");
    marrow_free(scene);
}

TEST(axes_and_unit_become_y_up_and_metres) {
    marrow_scene *scene =
        load_sound_collada(TAG(asset, "<unit meter='0.5'/>" TAG(up_axis, "Z_UP")) SCENE(MOVED));
    assert_origin(scene, "n", AT_REST, 0.5F, 1.5F, -1);
    assert_int_equal(scene->asset.conventions.up, MARROW_AXIS_POSITIVE_Z);
    assert_int_equal(scene->node_count, 1);
    marrow_free(scene);
    scene =
        load_sound_collada(TAG(asset, "<unit name='meter'/>" TAG(up_axis, " x_up\n")) SCENE(MOVED));
    assert_origin(scene, "n", AT_REST, -2, 1, 3);
    marrow_free(scene);
}

// Streams are converted where they lie, so none may be shared.
TEST(a_source_that_is_used_twice_is_converted_once) {
    marrow_scene *scene =
        load_sound_collada(TAG(asset, "<unit meter='0.5'/>" TAG(up_axis, "Z_UP"))
                               GEOMETRY("g", TRIANGLE TAG(triangles, VERTEX TAG(p, "0 1 2")))
                                   SCENE(NODE("n", "<instance_geometry url='#g'/>")));
    assert_int_equal(scene->vertex_set_count, 2);
    for (size_t i = 0; i < 2; i++)
        assert_floats(scene->vertex_sets[i].positions + 6, 0, 0, -0.5F);
    marrow_free(scene);
}

TEST(a_senseless_unit_or_axis_is_ignored) {
    marrow_scene *scene =
        load_warned_collada(TAG(asset, "<unit meter='0'/>" TAG(up_axis, "UP")) SCENE(MOVED),
                            MARROW_WARNING_INVALID, "<unit> is not above 0");
    assert_warning(scene, MARROW_WARNING_INVALID, "<up_axis> \"UP\" is unknown");
    assert_origin(scene, "n", AT_REST, 1, 2, 3);
    marrow_free(scene);
}

TEST(a_nested_asset_rules_its_subtree) {
    marrow_scene *scene = load_sound_collada(
        SCENE(NODE("outer", TAG(asset, "<unit meter='2'/>")
                                NODE("inner", TAG(asset, TAG(up_axis, "Z_UP")) MOVED))));
    assert_origin(scene, "n", AT_REST, 2, 6, -4);
    marrow_free(scene);
    scene = load_sound_collada(TAG(library_geometries, TAG(asset, "<unit meter='3'/>") WITH_ID(
                                                           geometry, "g", TAG(mesh, TRIANGLE)))
                                   SCENE(NODE("n", USE(geometry, "g"))));
    assert_vertex(scene, 0, AT_REST, 1, 3, 0, 0);
    marrow_free(scene);
}

TEST(references_may_point_forwards_be_escaped_or_lack_their_mark) {
    marrow_scene *scene = load_sound_collada(
        SCENE(NODE("n", USE(geometry, "a%20b") "<instance_geometry url='c'/>" USE(geometry, "5%")))
            GEOMETRY("a b", TRIANGLE) GEOMETRY("c", TRIANGLE) GEOMETRY("5%", TRIANGLE));
    assert_int_equal(scene->instance_count, 3);
    assert_string_equal(scene->meshes[scene->instances[0].mesh].name, "a b");
    marrow_free(scene);
}

TEST(a_repeated_id_means_the_first_of_its_kind) {
    marrow_scene *scene =
        load_warned_collada(GEOMETRY("g", TRIANGLE) GEOMETRY("g", POSITIONS("9 9 9"))
                                SCENE(NODE("g", USE(geometry, "g"))),
                            MARROW_WARNING_DUPLICATE, "another <geometry> has the id \"g\"");
    assert_vertex(scene, 0, AT_REST, 1, 1, 0, 0);
    assert_int_equal(scene->warning_count, 1);
    marrow_free(scene);
}

TEST(a_source_is_found_far_from_what_names_it) {
    marrow_scene *scene = load_sound_collada(format_text(
        GEOMETRY("a", FLOATS("far", 3, "7 0 0  0 7 0  0 0 7") TAG(vertices, INPUT(POSITION, "far")))
            GEOMETRY("b", "%s" WITH_ID(vertices, "v", INPUT(POSITION, "far"))
                              TAG(triangles, VERTEX TAG(p, "0 1 2"))),
        repeat_text("<source/>", 40)));
    assert_floats(scene->vertex_sets[0].positions, 7, 0, 0);
    marrow_free(scene);
}

TEST(other_files_are_read_once_in_their_own_units) {
    const marrow_memory_file files[] = {
        text_file("m.dae", COLLADA(GEOMETRY("g", TRIANGLE) SCENE(NODE(
                               "n", "<instance_node url='parts/a%20b.dae#part'/><instance_geometry "
                                    "url='./parts/a b.dae#g'/>")))),
        text_file(
            "parts/a b.dae",
            COLLADA(TAG(asset, "<unit meter='2'/>") GEOMETRY("g", TRIANGLE) TAG(
                library_nodes,
                NODE("part", SID(translate, "t", "0 0 1") "<instance_geometry url='../m.dae#g'/>")
                    NODE("unused", SID(translate, "t", "0 0 0")))
                        ANIMATIONS(LINEAR("part/t.Z", "0 1", 1, "1 2")
                                       LINEAR("unused/t.Z", "0 1", 1, "1 2"))))};
    marrow_scene *scene = load_files(files, 2, NULL);
    assert_no_warnings(scene);
    assert_int_equal(scene->mesh_count, 2);
    assert_origin(scene, "part", 1, 0, 0, 4);
    const marrow_vec3 corners[2] = {posed_vertex(scene, 0, AT_REST, 1),
                                    posed_vertex(scene, 1, AT_REST, 1)};
    const size_t own = corners[0].z > 1 ? 0 : 1;
    assert_vector(corners[own], 1, 0, 2);
    assert_vector(corners[1 - own], 2, 0, 0);
    marrow_free(scene);
}

TEST(the_scene_and_a_material_may_lie_in_other_files) {
    const marrow_memory_file files[] = {
        text_file("m.dae", COLLADA(TAG(scene, "<instance_visual_scene url='s.dae#scene'/>"))),
        text_file("s.dae",
                  COLLADA(GEOMETRY("g", TRIANGLE) SCENE(NODE(
                      "n", "<instance_geometry url='#g'>" TAG(
                               bind_material, "<instance_material symbol='x' "
                                              "target='p.dae#paint'/>") "</instance_geometry>")))),
        text_file("p.dae", COLLADA(TAG(library_materials, "<material id='paint'/>")))};
    marrow_scene *scene = load_files(files, 3, NULL);
    assert_string_equal(scene->materials[scene->instances[0].materials[0]].name, "paint");
    marrow_free(scene);
}

TEST(a_missing_or_refused_file_is_a_warning) {
    marrow_scene *scene = load_warned_collada(
        SCENE(NODE("n", "<instance_node url='gone.dae#a'/><instance_node url='../out.dae#a'/>")),
        MARROW_WARNING_MISSING_FILE, "gone.dae");
    assert_warning(scene, MARROW_WARNING_REFUSED_FILE, "../out.dae");
    assert_int_equal(scene->node_count, 1);
    marrow_free(scene);
}

TEST(an_error_in_another_file_names_it) {
    const marrow_memory_file files[] = {
        text_file("m.dae", COLLADA(SCENE(NODE("n", "<instance_node url='b.dae#a'/>")))),
        text_file("b.dae", COLLADA("\n" SCENE(NODE("a", TAG(scale, "1 x 1")))))};
    assert_files_fail(files, 2, NULL, MARROW_ERROR_SYNTAX, "b.dae:2:");
}

TEST(an_archive_follows_its_manifest) {
    const marrow_memory_file entries[] = {
        text_file("decoy.dae", COLLADA("")),
        text_file("manifest.xml", TAG(dae_root, " ./in/main%20file.dae#scene\n")),
        text_file("in/main file.dae",
                  COLLADA(TAG(library_images, WITH_ID(image, "i", TAG(init_from, "../a.png")))
                              SCENE(NODE("n", "<instance_geometry url='parts.dae#g'/>")))),
        text_file("in/parts.dae", COLLADA(GEOMETRY("g", TRIANGLE))), text_file("a.png", "pixels")};
    marrow_scene *scene = try_load_archive(entries, COUNT_OF(entries), NULL);
    assert_non_null(scene);
    assert_int_equal(scene->instance_count, 1);
    assert_int_equal(scene->images[0].data_size, 6);
    assert_memory_equal(scene->images[0].data, "pixels", 6);
    marrow_free(scene);
}

TEST(a_manifest_may_name_the_scene) {
    static const char *const ids[] = {"third", "other", "gone"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const marrow_memory_file entries[] = {
            text_file("manifest.xml", format_text(TAG(dae_root, "m.dae#%s"), ids[i])),
            text_file("m.dae",
                      COLLADA(TAG(library_visual_scenes, "<visual_scene id='first'/><visual_scene "
                                                         "id='second'/><visual_scene id='third'/>")
                                  TAG(library_nodes, NODE("other", ""))
                                      TAG(scene, USE(visual_scene, "second"))))};
        marrow_scene *scene = try_load_archive(entries, COUNT_OF(entries), NULL);
        assert_non_null(scene);
        assert_int_equal(scene->default_subscene, i == 0 ? 2 : 1);
        if (i < 2)
            assert_no_warnings(scene);
        else
            assert_warning(scene, MARROW_WARNING_REFERENCE, "\"gone\", which is no element's id");
        marrow_free(scene);
    }
}

TEST(an_archive_without_a_usable_manifest_gives_its_topmost_document) {
    const marrow_memory_file entries[] = {
        text_file("deep/a.dae", COLLADA("")), text_file("._b.dae", "attributes"),
        text_file("b.DAE", COLLADA(SHOWN)), text_file("manifest.xml", TAG(dae_root, "gone.dae"))};
    for (size_t count = 3; count <= 4; count++) {
        marrow_scene *scene = try_load_archive(entries, count, NULL);
        assert_non_null(scene);
        assert_int_equal(scene->instance_count, 1);
        if (count == 4)
            assert_warning(scene, MARROW_WARNING_REFERENCE, "\"gone.dae\" is not in the archive");
        marrow_free(scene);
    }
    marrow_error error;
    assert_null(try_load_archive(entries + 1, 1, &error));
    assert_error(&error, MARROW_ERROR_UNKNOWN_FORMAT, "holds no Collada document");
}

TEST(what_the_model_has_no_place_for_is_reported) {
    marrow_scene *scene = load_warned_collada(
        TAG(library_geometries, WITH_ID(geometry, "g", TAG(spline, "<source/>")))
            TAG(library_physics_models,
                "<physics_model/>") "<library_of_mine><node/></library_of_mine>",
        MARROW_WARNING_SKIPPED, "<spline> is not read");
    assert_warning(scene, MARROW_WARNING_SKIPPED, "<physics_model> is not read");
    assert_int_equal(scene->node_count + scene->mesh_count, 0);
    marrow_free(scene);
}

TEST(odd_numbers_are_repaired_in_their_places) {
    marrow_scene *scene = load_warned_collada(
        GEOMETRY("g", POSITIONS("1,5 -1.#IND00 2\n1.#INF00 NaN 3\n-INF 1.#QNAN +4e0")),
        MARROW_WARNING_NUMBER, "decimal comma");
    assert_warning(scene, MARROW_WARNING_NUMBER, "m.dae:2: <float_array>: \"NaN\" is not finite");
    assert_floats(scene->vertex_sets[0].positions, 1.5F, 0, 2, 0, 0, 3, 0, 0, 4);
    marrow_free(scene);
}

TEST(text_that_is_no_number_is_an_error_with_its_line) {
    assert_collada_fails(GEOMETRY("g", POSITIONS("0 0 0\n1 1 1\n2 two 2\n")), MARROW_ERROR_SYNTAX,
                         "m.dae:3: <float_array>");
    assert_collada_fails(GEOMETRY("g", CORNERS TAG(triangles, VERTEX "\n" TAG(p, "0 1.5 2"))),
                         MARROW_ERROR_SYNTAX, "m.dae:2: <p>");
    assert_collada_fails("\n" TAG(asset, "<unit meter='one'/>"), MARROW_ERROR_SYNTAX,
                         "m.dae:2: meter");
    assert_collada_fails(GEOMETRY("g", CORNERS "\n" TAG(triangles, INPUT_AT(first, VERTEX, "v"))),
                         MARROW_ERROR_SYNTAX, "m.dae:2: offset");
    assert_collada_fails("\n\n<asset>", MARROW_ERROR_SYNTAX, "m.dae:3: malformed XML");
}

TEST(a_dense_start_does_not_use_up_a_tight_memory_limit) {
    const char *text = format_text(COLLADA("%s%s"), repeat_text("<asset/>", 8000),
                                   repeat_text("                ", 250000));
    const marrow_options options = {.limits.max_memory = 1 << 20};
    marrow_scene *scene = load_text("m.dae", text, &options);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(skipped_parts_are_not_read) {
    const marrow_options options = {
        .skip_meshes = true, .skip_materials = true, .skip_clips = true};
    marrow_scene *scene =
        load_collada_with(GEOMETRY("g", POSITIONS("broken")) TAG(library_materials, "<material/>")
                              SCENE(NODE("n", SID(translate, "t", "1 2 3") USE(geometry, "g")))
                                  ANIMATIONS(LINEAR("n/t.X", "0 1", 1, "0 1")),
                          &options);
    assert_int_equal(scene->mesh_count + scene->material_count + scene->clip_count, 0);
    assert_origin(scene, "n", AT_REST, 1, 2, 3);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(links_are_relative_to_a_base_that_is_not_absolute) {
    static const char *const cases[][2] = {
        {"parts/", "parts/a.dae"}, {"parts/m.dae", "parts/a.dae"}, {"file:///C:/art/", "a.dae"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const marrow_memory_file files[] = {
            text_file("m.dae", format_text("<COLLADA xml:base='%s'>" GEOMETRY("g", TRIANGLE) SCENE(
                                               NODE("n", "<instance_geometry url='a.dae#g'/>" USE(
                                                             geometry, "g"))) "</COLLADA>",
                                           cases[i][0])),
            text_file(cases[i][1], COLLADA(GEOMETRY("g", TRIANGLE)))};
        marrow_scene *scene = load_files(files, 2, NULL);
        assert_no_warnings(scene);
        assert_int_equal(scene->mesh_count, 2);
        marrow_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_version_and_namespace_loads),
        cmocka_unit_test(an_empty_document_is_an_empty_scene),
        cmocka_unit_test(the_asset_names_its_maker),
        cmocka_unit_test(axes_and_unit_become_y_up_and_metres),
        cmocka_unit_test(a_source_that_is_used_twice_is_converted_once),
        cmocka_unit_test(a_senseless_unit_or_axis_is_ignored),
        cmocka_unit_test(a_nested_asset_rules_its_subtree),
        cmocka_unit_test(references_may_point_forwards_be_escaped_or_lack_their_mark),
        cmocka_unit_test(a_repeated_id_means_the_first_of_its_kind),
        cmocka_unit_test(a_source_is_found_far_from_what_names_it),
        cmocka_unit_test(other_files_are_read_once_in_their_own_units),
        cmocka_unit_test(the_scene_and_a_material_may_lie_in_other_files),
        cmocka_unit_test(a_missing_or_refused_file_is_a_warning),
        cmocka_unit_test(an_error_in_another_file_names_it),
        cmocka_unit_test(an_archive_follows_its_manifest),
        cmocka_unit_test(a_manifest_may_name_the_scene),
        cmocka_unit_test(an_archive_without_a_usable_manifest_gives_its_topmost_document),
        cmocka_unit_test(what_the_model_has_no_place_for_is_reported),
        cmocka_unit_test(odd_numbers_are_repaired_in_their_places),
        cmocka_unit_test(text_that_is_no_number_is_an_error_with_its_line),
        cmocka_unit_test(a_dense_start_does_not_use_up_a_tight_memory_limit),
        cmocka_unit_test(skipped_parts_are_not_read),
        cmocka_unit_test(links_are_relative_to_a_base_that_is_not_absolute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
