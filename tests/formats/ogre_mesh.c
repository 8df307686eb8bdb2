// Ogre meshes: submeshes, vertex buffers, operation types, and their errors.
#include "ogre_text.h"

#define THRICE(children) VERTEX(children) VERTEX(children) VERTEX(children)
#define WITH_BUFFER(flags, vertices)                                                               \
    MESH(SUBMESH("", FACES(FACE(0, 1, 2)) GEOMETRY(BUFFER(flags, vertices) CORNERS)), "")

TEST(a_triangle_is_one_mesh_on_one_node) {
    marrow_scene *scene = load_text("Old Door.MESH.xml", MESH(SUBMESH("", TRIANGLE), ""), NULL);
    assert_string_equal(scene->asset.format, "ogre");
    assert_int_equal(scene->node_count, 1);
    assert_string_equal(scene->nodes[0].name, "Old Door");
    assert_int_equal(scene->instances[0].skin, MARROW_NONE);
    assert_int_equal(scene->meshes[0].primitives[0].material, MARROW_NONE);
    assert_indices(scene->meshes[0].primitives[0].indices, 0, 1, 2);
    assert_floats(scene->vertex_sets[0].positions, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(attributes_may_come_in_any_order_and_spelling) {
    marrow_scene *scene = load_ogre(
        MESH(SUBMESH("", FACES("<face v3='2' v2='0' v1='1'/><face v1='3' v3='2' v2='1'/>") GEOMETRY(
                             BUFFER("positions='true'",
                                    VERTEX("<position y='2' x='1' z='3'/>")
                                        VERTEX("<position x='4' z='6' y='5'/>")
                                            VERTEX("<position x='7' y='8' w='5'/>")
                                                VERTEX("<position x=' 1' y='2e1' z='+3'/>")))),
             ""),
        NULL);
    assert_indices(scene->meshes[0].primitives[0].indices, 1, 0, 2, 3, 1, 2);
    assert_floats(scene->vertex_sets[0].positions, 1, 2, 3, 4, 5, 6, 7, 8, 0, 1, 20, 3);
    marrow_free(scene);
}

TEST(stated_counts_reserve_no_more_than_the_file_could_hold) {
    const char *submeshes = repeat_text(
        SUBMESH("", "<faces count='2000'>" FACE(0, 1, 2) "</faces>"
                                                         "<geometry vertexcount='2000'>" CORNERS
                                                         "</geometry>"),
        200);
    const marrow_options options = {.limits.max_memory = 2 << 20};
    marrow_scene *scene = load_text("m.mesh.xml", format_text(MESH("%s", ""), submeshes), &options);
    assert_int_equal(scene->vertex_set_count, 200);
    assert_warning(scene, MARROW_WARNING_COUNT, "the count of faces is 1, not 2000");
    marrow_free(scene);
}

TEST(shared_geometry_is_one_vertex_set) {
    marrow_scene *scene = load_ogre(
        MESH(SUBMESH("usesharedvertices='True'", FACES(FACE(0, 1, 2))) SUBMESH("", TRIANGLE)
                 SUBMESH("", FACES(FACE(2, 1, 0))),
             SHARED(CORNERS) "<submeshnames><submeshname name='front' index='0'/>"
                             "<submesh name='back' index='2'><faces/></submesh></submeshnames>"),
        NULL);
    const marrow_primitive *primitives = scene->meshes[0].primitives;
    assert_int_equal(scene->vertex_set_count, 2);
    assert_int_equal(primitives[0].vertex_set, primitives[2].vertex_set);
    assert_int_not_equal(primitives[0].vertex_set, primitives[1].vertex_set);
    assert_string_equal(primitives[0].name, "front");
    assert_string_equal(primitives[1].name, "");
    assert_string_equal(primitives[2].name, "back");
    assert_indices(primitives[2].indices, 2, 1, 0);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(colours_have_an_optional_alpha) {
    marrow_scene *scene = load_ogre(
        WITH_BUFFER(
            "colours_diffuse='yes' colours_specular='1'",
            THRICE("<colour_specular value=' 1 0 1 .25'/><colour_diffuse value='.5 0 1'/>")),
        NULL);
    assert_floats(scene->vertex_sets[0].colors + 8, 0.5F, 0, 1, 1);
    assert_floats(marrow_find_custom_stream(scene->vertex_sets, "_SPECULAR_COLOR")->values, 1, 0, 1,
                  0.25F);
    marrow_free(scene);
}

TEST(texture_coordinates_count_on_across_buffers) {
    marrow_scene *scene = load_ogre(
        MESH(SUBMESH(
                 "",
                 GEOMETRY(
                     BUFFER("texture_coords='2' texture_coord_dimensions_0='1' "
                            "texture_coord_dimensions_1='half3'",
                            THRICE("<texcoord u='1'/><texcoord u='2' v='3' w='4'/>"))
                         CORNERS BUFFER("texture_coords=''", THRICE("")) BUFFER(
                             "texture_coords='2' texture_coord_dimensions_0='float4' "
                             "texture_coord_dimensions_1='colour_argb'",
                             THRICE("<texcoord u='5' v='6' w='7' x='8'/><texcoord u='.5 1 0'/>")))),
             ""),
        NULL);
    const marrow_vertex_set *set = scene->vertex_sets;
    assert_floats(set->texcoords, 1, 0, 1, 0, 1, 0);
    assert_floats(marrow_find_stream(set, MARROW_ATTRIBUTE_TEXCOORD, 1)->values, 2, 3, 2, 3, 2, 3);
    assert_floats(marrow_find_custom_stream(set, "_TEXCOORD_1_W")->values, 4, 4, 4);
    assert_floats(marrow_find_stream(set, MARROW_ATTRIBUTE_TEXCOORD, 2)->values + 4, 5, 6);
    assert_floats(marrow_find_custom_stream(set, "_TEXCOORD_2_W")->values + 4, 7, 8);
    assert_floats(marrow_find_stream(set, MARROW_ATTRIBUTE_TEXCOORD, 3)->values, 0.5F, 1);
    assert_floats(marrow_find_custom_stream(set, "_TEXCOORD_3_W")->values, 0, 1);
    assert_no_warnings(scene);
    marrow_free(scene);
}

#define FRAME(w, y) VERTEX(NORMAL(0, 0, 1) "<tangent x='1' " w "/><binormal" XYZ(0, y, 0) "/>")

TEST(a_tangent_takes_its_sign_from_w_or_the_binormal) {
    marrow_scene *scene = load_ogre(WITH_BUFFER("normals='on' tangents='true' binormals='true'",
                                                FRAME("", 1) FRAME("", -1) FRAME("w='-1'", 1)),
                                    NULL);
    assert_floats(scene->vertex_sets[0].tangents, 1, 0, 0, 1, 1, 0, 0, -1, 1, 0, 0, -1);
    assert_floats(marrow_find_custom_stream(scene->vertex_sets, "_BINORMAL")->values + 3, 0, -1, 0);
    marrow_free(scene);
}

TEST(every_operation_type_becomes_a_list) {
    static const struct {
        const char *operation, *faces;
        marrow_topology topology;
        size_t count;
        uint32_t indices[10];
    } cases[] = {
        {"triangle_list", "", MARROW_TOPOLOGY_TRIANGLES, 6, {0, 1, 2, 3, 4, 5}},
        {"triangle_fan",
         FACE(5, 1, 2) "<face v1='3'/>",
         MARROW_TOPOLOGY_TRIANGLES,
         6,
         {5, 1, 2, 5, 2, 3}},
        {"triangle_strip",
         FACE(0, 1, 2) FACE(4, 0, 0),
         MARROW_TOPOLOGY_TRIANGLES,
         6,
         {0, 1, 2, 1, 4, 2}},
        {"line_list", "<face v1='4' v2='2'/>", MARROW_TOPOLOGY_LINES, 2, {4, 2}},
        {"line_strip", "", MARROW_TOPOLOGY_LINES, 10, {0, 1, 1, 2, 2, 3, 3, 4, 4, 5}},
        {"point_list", FACE(1, 1, 1), MARROW_TOPOLOGY_POINTS, 6, {0, 1, 2, 3, 4, 5}},
        {"triangle_list_adj", FACE(5, 4, 3) FACE(2, 1, 0), MARROW_TOPOLOGY_TRIANGLES, 3, {5, 3, 1}},
        {"triangle_strip_adj", "", MARROW_TOPOLOGY_TRIANGLES, 3, {0, 2, 4}},
        {"line_list_adj", FACE(5, 4, 0) FACE(3, 2, 0), MARROW_TOPOLOGY_LINES, 2, {4, 3}},
        {"line_strip_adj", "", MARROW_TOPOLOGY_LINES, 6, {1, 2, 2, 3, 3, 4}},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_ogre(
            format_text(MESH(SUBMESH("operationtype='%s'",
                                     FACES("%s") GEOMETRY(BUFFER("positions='true'",
                                                                 THRICE(POSITION(0, 0, 0))
                                                                     THRICE(POSITION(1, 0, 0))))),
                             ""),
                        cases[i].operation, cases[i].faces),
            NULL);
        const marrow_primitive *primitive = scene->meshes[0].primitives;
        assert_int_equal(primitive->topology, cases[i].topology);
        assert_int_equal(primitive->index_count, cases[i].count);
        assert_memory_equal(primitive->indices, cases[i].indices, cases[i].count * 4);
        marrow_free(scene);
    }
}

TEST(the_elements_count_and_not_the_stated_numbers) {
    const char *text = MESH(
        SUBMESH("", "<faces count='4000000000'>" FACE(0, 1, 2) "</faces>\n"
                                                               "<geometry vertexcount='2'>" CORNERS
                                                               "</geometry>"),
        "");
    marrow_scene *scene = load_ogre(text, NULL);
    assert_int_equal(scene->vertex_sets[0].vertex_count, 3);
    assert_warning(scene, MARROW_WARNING_COUNT, "faces is 1, not 4000000000");
    assert_int_equal(assert_warning(scene, MARROW_WARNING_COUNT, "vertices is 3, not 2")->line, 2);
    marrow_free(scene);
    assert_text_fails("m.mesh.xml", text, &(marrow_options){.strict = true}, MARROW_ERROR_STRICT,
                      "faces");
}

TEST(attributes_that_vertices_lack_are_filled_or_dropped) {
    marrow_scene *scene =
        load_ogre(WITH_BUFFER("normals='true' colours_diffuse='true'",
                              VERTEX("") VERTEX("<colour_diffuse value='0 0 0 0'/>")),
                  NULL);
    assert_null(scene->vertex_sets[0].normals);
    assert_floats(scene->vertex_sets[0].colors, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1);
    assert_warning(scene, MARROW_WARNING_COUNT, "0 <normal> for 3 vertices");
    assert_warning(scene, MARROW_WARNING_COUNT, "1 <colour_diffuse> for 3 vertices");
    marrow_free(scene);
}

TEST(odd_numbers_are_repaired) {
    marrow_scene *scene = load_ogre(
        MESH(SUBMESH("", FACES("<face v1=' 2 ' v2='1'/>")
                             GEOMETRY(BUFFER("positions='true'",
                                             THRICE("<position x='1,5' y='1.#QNAN' z=' 2e0 '/>")))),
             ""),
        NULL);
    assert_floats(scene->vertex_sets[0].positions, 1.5F, 0, 2);
    assert_indices(scene->meshes[0].primitives[0].indices, 2, 1, 0);
    assert_warning(scene, MARROW_WARNING_NUMBER, "<position> y");
    marrow_free(scene);
}

TEST(what_is_left_out_gets_a_warning) {
    static const struct {
        const char *mesh;
        marrow_warning_code code;
        const char *words;
    } cases[] = {
        {MESH("", "<extremes><a><mesh/></a></extremes>"), MARROW_WARNING_SKIPPED,
         "<extremes> in <mesh>"},
        {MESH(SUBMESH("", ""), ""), MARROW_WARNING_SKIPPED, "without vertices"},
        {MESH("", SHARED(CORNERS)), MARROW_WARNING_SKIPPED, "no submesh draws"},
        {MESH("", WEIGHTS(WEIGHT(0, 0, 1))), MARROW_WARNING_SKIPPED, "no shared geometry"},
        {MESH(SUBMESH("usesharedvertices='true'", TRIANGLE), SHARED(CORNERS)),
         MARROW_WARNING_SKIPPED, "own geometry"},
        {MESH(SUBMESH("", TRIANGLE WEIGHTS(WEIGHT(0, 0, 1))), ""), MARROW_WARNING_SKIPPED,
         "no skeleton link"},
        {WITH_BUFFER("", VERTEX(NORMAL(0, 0, 1))), MARROW_WARNING_SKIPPED, "does not announce"},
        {WITH_BUFFER("texture_coords='4000000000'", ""), MARROW_WARNING_SKIPPED, "eighth set"},
        {WITH_BUFFER("normals='true'", THRICE(NORMAL(0, 0, 1) NORMAL(0, 1, 0))),
         MARROW_WARNING_DUPLICATE, "second <normal>"},
        {MESH(SUBMESH("", GEOMETRY(CORNERS CORNERS)), ""), MARROW_WARNING_DUPLICATE,
         "second buffer of positions"},
        {MESH(SUBMESH("", TRIANGLE GEOMETRY("")), ""), MARROW_WARNING_DUPLICATE,
         "second <geometry>"},
        {MESH(SUBMESH("", TRIANGLE FACES("")), ""), MARROW_WARNING_DUPLICATE, "second <faces>"},
        {MESH("", LINK LINK), MARROW_WARNING_DUPLICATE, "second <skeletonlink>"},
        {MESH("", "<submeshnames><submeshname name='x' index='1'/></submeshnames>"),
         MARROW_WARNING_REFERENCE, "submesh 1"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_ogre_warns(cases[i].mesh, NULL, cases[i].code, cases[i].words);
}

TEST(errors_name_their_line) {
    static const struct {
        const char *mesh;
        marrow_status code;
        const char *words;
    } cases[] = {
        {WITH_BUFFER("normals='true'", VERTEX("\n" NORMAL(0, 1.2.3, 0))), MARROW_ERROR_SYNTAX,
         "m.mesh.xml:2: <normal> y"},
        {WITH_BUFFER("colours_diffuse='true'", VERTEX("\n<colour_diffuse value='1 1'/>")),
         MARROW_ERROR_SYNTAX, ":2: <colour_diffuse> value \"1 1\""},
        {MESH(SUBMESH("", FACES("\n" FACE(0, one, 2))), ""), MARROW_ERROR_SYNTAX, ":2: <face> v2"},
        {MESH("\n" SUBMESH("operationtype='quads'", ""), ""), MARROW_ERROR_INVALID,
         ":2: unknown operationtype \"quads\""},
        {MESH(SUBMESH("", FACES("\n" FACE(0, 3, 2) "\n" FACE(0, 1, 2)) GEOMETRY(CORNERS)), ""),
         MARROW_ERROR_INVALID, ":2: vertex index 3 is out of range"},
        {MESH(SUBMESH("usesharedvertices='true'", FACES("\n" FACE(0, 1, 2))), ""),
         MARROW_ERROR_INVALID, ":2: vertex index 2"},
        {MESH("", SHARED(BUFFER("positions='true'", "\n" VERTEX("")))), MARROW_ERROR_INVALID,
         ":2: <vertex> has no <position>"},
        {MESH("", "\n" SHARED(BUFFER("normals='true'", VERTEX(NORMAL(0, 0, 1))))),
         MARROW_ERROR_INVALID, ":2: the geometry has no"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_ogre_fails(cases[i].mesh, NULL, cases[i].code, cases[i].words);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_triangle_is_one_mesh_on_one_node),
        cmocka_unit_test(attributes_may_come_in_any_order_and_spelling),
        cmocka_unit_test(stated_counts_reserve_no_more_than_the_file_could_hold),
        cmocka_unit_test(shared_geometry_is_one_vertex_set),
        cmocka_unit_test(colours_have_an_optional_alpha),
        cmocka_unit_test(texture_coordinates_count_on_across_buffers),
        cmocka_unit_test(a_tangent_takes_its_sign_from_w_or_the_binormal),
        cmocka_unit_test(every_operation_type_becomes_a_list),
        cmocka_unit_test(the_elements_count_and_not_the_stated_numbers),
        cmocka_unit_test(attributes_that_vertices_lack_are_filled_or_dropped),
        cmocka_unit_test(odd_numbers_are_repaired),
        cmocka_unit_test(what_is_left_out_gets_a_warning),
        cmocka_unit_test(errors_name_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
