// Collada's meshes: primitives, welding, inputs, accessors, and their repairs and errors.
#include "collada_text.h"

#define MESH(content) GEOMETRY("g", content)
#define SQUARE POSITIONS("0 0 0  1 0 0  0 1 0  1 1 0")
#define PARAM(name) "<param name='" name "' type='float'/>"
#define UNNAMED "<param type='float'/>"
#define XYZ PARAM("X") PARAM("Y") PARAM("Z")

// A cloud of points whose source has these numbers and this accessor.
#define CLOUD(numbers, attributes, params)                                                         \
    MESH(WITH_ID(source, "p", TAG(float_array, numbers) ACCESSOR(attributes, params))              \
             TAG(vertices, INPUT(POSITION, "p")))

static const marrow_primitive *first_primitive(const marrow_scene *scene) {
    assert_int_not_equal(scene->mesh_count, 0);
    return scene->meshes[0].primitives;
}

// Of triangles in the XY plane. Fails the test if one faces away.
static float front_area(const marrow_scene *scene) {
    const marrow_primitive *primitive = first_primitive(scene);
    const marrow_vec3 *points = (const marrow_vec3 *)scene->vertex_sets[0].positions;
    float total = 0;
    for (size_t i = 0; i < primitive->index_count; i += 3) {
        const marrow_vec3 a = points[primitive->indices[i]];
        const marrow_vec3 b = points[primitive->indices[i + 1]];
        const marrow_vec3 c = points[primitive->indices[i + 2]];
        const float area = ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
        assert_true(area >= 0);
        total += area;
    }
    return total;
}

static void assert_area(const char *content, size_t triangles, float area) {
    marrow_scene *scene = load_sound_collada(content);
    assert_int_equal(first_primitive(scene)->index_count, 3 * triangles);
    assert_near(front_area(scene), area, 1e-5);
    marrow_free(scene);
}

// That the cloud is (1, 2, 3) and (4, 5, 6). Frees it.
static void assert_two_points(marrow_scene *scene) {
    assert_int_equal(first_primitive(scene)->topology, MARROW_TOPOLOGY_POINTS);
    assert_int_equal(scene->vertex_sets[0].vertex_count, 2);
    assert_floats(scene->vertex_sets[0].positions, 1, 2, 3, 4, 5, 6);
    marrow_free(scene);
}

TEST(every_kind_of_face_becomes_triangles) {
    assert_area(MESH(SQUARE "<triangles count='2'>" VERTEX TAG(p, "0 1 2 2 1 3") "</triangles>"), 2,
                1);
    assert_area(MESH(SQUARE TAG(triangles, VERTEX TAG(p, "0 1 2") "<p/>" TAG(p, "2 1 3"))), 2, 1);
    assert_area(MESH(SQUARE TAG(polylist, VERTEX TAG(vcount, "4 0 3") TAG(p, "0 1 3 2  0 1 2"))), 3,
                1.5F);
    assert_area(MESH(SQUARE TAG(polygons, VERTEX TAG(p, "0 1 3 2") TAG(p, "0 1 2"))), 3, 1.5F);
    assert_area(MESH(SQUARE TAG(tristrips, VERTEX TAG(p, "0 1 2 3") TAG(p, "0 0 0 1 2"))), 3, 1.5F);
    assert_area(MESH(SQUARE TAG(trifans, VERTEX TAG(p, "0 1 3 2"))), 2, 1);
}

TEST(concave_polygons_and_holes_are_respected) {
    assert_area(
        MESH(POSITIONS("4 0 0  1 1 0  0 4 0  0 0 0") TAG(polygons, VERTEX TAG(p, "0 1 2 3"))), 2,
        4);
    assert_area(
        MESH(POSITIONS("0 0 0  9 0 0  9 4 0  0 4 0  1 1 0  1 2 0  2 1 0  5 1 0  7 1 0  5 3 "
                       "0") "<polygons count='2'>" VERTEX TAG(ph, TAG(p, "0 1 2 3") TAG(h, "4 5 6")
                                                                      TAG(h, "7 8 9"))
                 TAG(p, "7 8 9") "</polygons>"),
        13, 35.5F);
}

TEST(lines_and_their_strips_are_lists) {
    marrow_scene *scene = load_sound_collada(MESH(SQUARE TAG(lines, VERTEX TAG(p, "0 1 2 3")) TAG(
        linestrips, VERTEX TAG(p, "0 1 2") TAG(p, "3 0"))));
    const marrow_primitive *primitives = first_primitive(scene);
    assert_true(primitives[0].topology == MARROW_TOPOLOGY_LINES &&
                primitives[1].topology == MARROW_TOPOLOGY_LINES);
    assert_indices(primitives[0].indices, 0, 1, 2, 3);
    assert_indices(primitives[1].indices, 0, 1, 1, 2, 3, 0);
    marrow_free(scene);
}

TEST(corners_are_one_vertex_when_all_their_indices_agree) {
    marrow_scene *scene = load_sound_collada(
        MESH(SQUARE FLOATS("n", 3, "0 0 1  0 1 0") FLOATS("t", 3, "0 0 9  0.5 0.25 9") TAG(
            triangles, INPUT_AT(0, NORMAL, "n") INPUT_AT(2, VERTEX, "v") INPUT_AT(0, TEXCOORD, "t")
                           TAG(p, "0 7 0  0 7 1  0 7 2  0 8 2  1 8 1  1 8 3"))));
    assert_int_equal(scene->vertex_sets[0].vertex_count, 5);
    assert_indices(first_primitive(scene)->indices, 0, 1, 2, 2, 3, 4);
    assert_floats(scene->vertex_sets[0].positions + 9, 1, 0, 0, 1, 1, 0);
    assert_floats(scene->vertex_sets[0].normals + 6, 0, 0, 1, 0, 1, 0);
    assert_floats(scene->vertex_sets[0].texcoords + 4, 0, 1, 0.5F, 0.75F);
    marrow_free(scene);
}

TEST(equal_items_are_welded_whatever_their_indices) {
    marrow_scene *scene =
        load_sound_collada(MESH(SQUARE FLOATS("t", 2, "0 0  1 0  0 1  -0 1  1 0.5  1 1") TAG(
            triangles, VERTEX INPUT_AT(1, TEXCOORD, "t") TAG(p, "0 0  1 1  2 2  2 3  1 4  3 5"))));
    assert_indices(first_primitive(scene)->indices, 0, 1, 2, 2, 3, 4);
    marrow_free(scene);
}

TEST(a_position_with_many_normals_is_welded_too) {
    const char *corners = "";
    const char *normals = "";
    for (int i = 0; i < 80; i++) {
        corners = format_text("%s 0 %d 1 0 2 0", corners, i);
        normals = format_text("%s %d %s 1", normals, i % 40, i < 40 ? "0" : "-0");
    }
    marrow_scene *scene = load_collada(format_text(
        MESH(CORNERS FLOATS("n", 3, "%s")
                 TAG(triangles, VERTEX INPUT_AT(1, NORMAL, "n") TAG(p, "%s  0 99 0 99 0 98"))),
        normals, corners));
    assert_int_equal(scene->vertex_sets[0].vertex_count, 44);
    assert_memory_equal(first_primitive(scene)->indices, first_primitive(scene)->indices + 120,
                        120 * sizeof(uint32_t));
    marrow_free(scene);
}

TEST(vertex_stands_for_all_inputs_of_vertices) {
    marrow_scene *scene = load_sound_collada(
        MESH(FLOATS("p", 3, "0 0 0  1 0 0  0 1 0") FLOATS("c", 3, "1 0 0  0 1 0  0 0 1")
                 WITH_ID(vertices, "v", INPUT(COLOR, "c") INPUT(POSITION, "p") INPUT(NORMAL, "c"))
                     TAG(triangles, VERTEX INPUT_AT(0, NORMAL, "c") TAG(p, "2 0 1"))));
    assert_floats(scene->vertex_sets[0].colors, 0, 0, 1, 1, 1, 0, 0, 1);
    assert_floats(scene->vertex_sets[0].normals, 0, 0, 1);
    marrow_free(scene);
}

TEST(sets_are_numbered_from_zero_in_their_order) {
    marrow_scene *scene = load_sound_collada(MESH(
        CORNERS FLOATS("a", 2, "0.1 1") FLOATS("b", 2, "0.2 1") FLOATS("c", 4, "0.1 0.2 0.3 0.4")
            TAG(triangles, VERTEX INPUT_SET(1, TEXCOORD, "b", 7) INPUT_SET(1, UV, "a", 3)
                               INPUT_SET(1, COLOR, "c", 2) INPUT_SET(1, COLOR, "a", 1)
                                   INPUT_AT(1, HEAT, "b") TAG(p, "0 0 1 0 2 0"))));
    const marrow_vertex_set *vertices = scene->vertex_sets;
    assert_floats(vertices->texcoords, 0.1F, 0);
    assert_floats(marrow_find_stream(vertices, MARROW_ATTRIBUTE_TEXCOORD, 1)->values, 0.2F, 0);
    assert_floats(marrow_find_stream(vertices, MARROW_ATTRIBUTE_COLOR, 1)->values, 0.1F, 0.2F, 0.3F,
                  0.4F);
    assert_floats(marrow_find_custom_stream(vertices, "HEAT")->values, 0.2F, 1, 0.2F, 1);
    marrow_free(scene);
}

TEST(binormals_give_tangents_their_sign) {
    marrow_scene *scene = load_sound_collada(
        MESH(CORNERS FLOATS("n", 3, "0 0 1") FLOATS("t", 3, "1 0 0") FLOATS("b", 3, "0 1 0  0 -1 0")
                 TAG(triangles, VERTEX INPUT_AT(1, NORMAL, "n") INPUT_AT(1, TEXTANGENT, "t")
                                    INPUT_AT(2, TEXBINORMAL, "b") TAG(p, "0 0 0  1 0 1  2 0 0"))));
    assert_floats(scene->vertex_sets[0].tangents, 1, 0, 0, 1, 1, 0, 0, -1);
    marrow_free(scene);
}

TEST(texture_tangents_come_before_geometric_ones) {
    marrow_scene *scene = load_warned_collada(
        MESH(CORNERS FLOATS("g", 3, "0 1 0") FLOATS("t", 3, "1 0 0")
                 TAG(triangles, VERTEX INPUT_AT(1, TANGENT, "g") INPUT_AT(1, TEXTANGENT, "t")
                                    INPUT_AT(1, BINORMAL, "g") TAG(p, "0 0 1 0 2 0"))),
        MARROW_WARNING_SKIPPED, "\"TANGENT\" input is skipped");
    assert_floats(scene->vertex_sets[0].tangents, 1, 0, 0, 1);
    marrow_free(scene);
}

TEST(an_accessor_picks_its_numbers) {
    assert_two_points(
        load_sound_collada(CLOUD("9 9 1 2 3 9 4 5 6", "offset='2' stride='4' count='2'", XYZ)));
    assert_two_points(load_sound_collada(
        CLOUD("1 9 2 3 4 9 5 6", "stride='4'", PARAM("Z") UNNAMED PARAM("X") PARAM("Y"))));
    assert_two_points(
        load_sound_collada(CLOUD("1 2 3 4 5 6", "stride='3'", UNNAMED UNNAMED UNNAMED)));
    assert_two_points(load_sound_collada(CLOUD("1 2 3 4 5 6", "count='2'", XYZ)));
    assert_two_points(
        load_sound_collada(CLOUD("1 2 3 4 5 6", "stride='3'", "<param name='P' type='float3'/>")));
    assert_two_points(load_sound_collada(
        MESH(WITH_ID(source, "q", WITH_ID(int_array, "numbers", "1 2 3 4 5 6"))
                 WITH_ID(source, "p", ACCESSOR("source='#numbers' stride='3'", XYZ))
                     TAG(vertices, INPUT(POSITION, "p")))));
}

#define NAMED_CLOUD(numbers, attributes, params)                                                   \
    MESH(TAG(vertices, INPUT(POSITION, "p")) WITH_ID(                                              \
        source, "p",                                                                               \
        WITH_ID(float_array, "a", numbers) ACCESSOR("source='#a' " attributes, params)))

TEST(an_accessor_that_names_its_own_array_picks_likewise) {
    static const char *const clouds[] = {
        NAMED_CLOUD("1 2 3 4 5 6", "stride='3' count='2' offset='0'", XYZ),
        NAMED_CLOUD("1 2 3 4 5 6", "", XYZ),
        NAMED_CLOUD("1 2 3 4 5 6", "stride=' 3'", XYZ),
        NAMED_CLOUD("1 2 3 4 5 6", "stride='3' url='x'", XYZ),
        NAMED_CLOUD("1 2 3 4 5 6", "stride='3'", ""),
        NAMED_CLOUD("9 9 9 1 2 3 4 5 6", "stride='3' offset='3'", XYZ),
        NAMED_CLOUD("1 2 3 9 9 9 4 5 6", "stride='6'", XYZ),
        NAMED_CLOUD("9 1 2 3 9 4 5 6", "stride='4'", UNNAMED XYZ),
    };
    for (size_t i = 0; i < sizeof clouds / sizeof *clouds; i++)
        assert_two_points(load_sound_collada(clouds[i]));
    assert_two_points(load_warned_collada(NAMED_CLOUD("1 2 3 4 5 6", "stride='3' count='3'", XYZ),
                                          MARROW_WARNING_COUNT, "but its array holds 2 items"));
    assert_two_points(load_sound_collada(MESH(
        WITH_ID(source, "q", WITH_ID(float_array, "b", "1 2 3 4 5 6"))
            WITH_ID(source, "p", WITH_ID(float_array, "a", "9 9 9") ACCESSOR("source='#b'", XYZ))
                TAG(vertices, INPUT(POSITION, "p")))));
}

TEST(wrong_counts_give_way_to_the_data) {
    assert_two_points(
        load_warned_collada(CLOUD("1 2 3 4 5 6", "stride='3' count='4000000000'", XYZ),
                            MARROW_WARNING_COUNT, "but its array holds 2 items"));
    assert_two_points(load_warned_collada(
        MESH(WITH_ID(source, "p",
                     "<float_array count='99999999999'>1 2 3 4 5 6</float_array>" ACCESSOR(
                         "stride='3'", "")) TAG(vertices, INPUT(POSITION, "p"))),
        MARROW_WARNING_COUNT, "<float_array> has count \"99999999999\" but holds 6"));
    static const char *const cases[][2] = {
        {"<triangles count='1000'>" VERTEX TAG(p, "0 1 2") "</triangles>",
         "count \"1000\" but holds 1"},
        {TAG(triangles, VERTEX TAG(p, "0 1 2 0 1")), "has 2 corners too many"},
        {TAG(triangles, INPUT_AT(1, VERTEX, "v") TAG(p, "9 0 9 1 9 2 9")), "ends inside a corner"},
        {TAG(polylist, VERTEX TAG(vcount, "3 4") TAG(p, "0 1 2 0")),
         "does not add up to the 4 corners"},
        {TAG(polylist, VERTEX TAG(vcount, "3 -1") TAG(p, "0 1 2")), "does not add up"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_warned_collada(format_text(MESH(CORNERS "%s"), cases[i][0]),
                                                  MARROW_WARNING_COUNT, cases[i][1]);
        assert_int_equal(first_primitive(scene)->index_count, 3);
        marrow_free(scene);
    }
}

TEST(faces_of_too_few_corners_are_left_out) {
    marrow_scene *scene = load_warned_collada(
        MESH(CORNERS TAG(polylist, VERTEX TAG(vcount, "2 3 1") TAG(p, "0 1 0 1 2 0"))),
        MARROW_WARNING_INVALID, "too few corners");
    assert_int_equal(first_primitive(scene)->index_count, 3);
    marrow_free(scene);
}

TEST(empty_primitives_make_no_mesh) {
    marrow_scene *scene = load_sound_collada(MESH(CORNERS "<triangles count='0'/>" TAG(
        polylist, VERTEX "<vcount/><p/>")) SCENE(NODE("n", USE(geometry, "g"))));
    assert_int_equal(scene->mesh_count + scene->instance_count, 0);
    marrow_free(scene);
    scene = load_warned_collada(MESH(POSITIONS("") TAG(triangles, VERTEX TAG(p, "0 1 2"))),
                                MARROW_WARNING_REFERENCE, "has no positions");
    assert_int_equal(scene->mesh_count, 0);
    marrow_free(scene);
}

TEST(a_stray_normal_is_made_from_its_faces) {
    marrow_scene *scene = load_warned_collada(
        MESH(CORNERS FLOATS("n", 3, "1 0 0")
                 TAG(triangles, VERTEX INPUT_AT(1, NORMAL, "n") INPUT_AT(1, COLOR, "n")
                                    TAG(p, "0 0 1 5 2 -1"))),
        MARROW_WARNING_REFERENCE, "a NORMAL index is outside source \"n\" (1 items)");
    assert_floats(scene->vertex_sets[0].normals, 1, 0, 0, 0, 0, 1, 0, 0, 1);
    assert_floats(scene->vertex_sets[0].colors, 1, 0, 0, 1, 1, 1, 1, 1);
    marrow_free(scene);
}

TEST(inputs_without_data_still_take_their_index) {
    marrow_scene *scene = load_warned_collada(
        MESH(CORNERS FLOATS("t", 2, "")
                 TAG(triangles, INPUT_AT(0, VERTEX, "misspelt") INPUT_AT(1, TEXCOORD, "t")
                                    INPUT_AT(2, NORMAL, "gone") TAG(p, "0 9 9 1 9 9 2 9 9"))),
        MARROW_WARNING_REFERENCE, "\"#gone\", which is no <source>");
    assert_warning(scene, MARROW_WARNING_REFERENCE, "the TEXCOORD input is left out");
    assert_int_equal(scene->vertex_sets[0].stream_count, 1);
    assert_near(front_area(scene), 0.5, 0);
    marrow_free(scene);
}

TEST(a_stray_position_is_an_error_with_its_line) {
    assert_collada_fails(
        MESH(CORNERS TAG(polygons, VERTEX TAG(p, "0 1 2") "\n" TAG(p, "0 1 9000"))),
        MARROW_ERROR_INVALID, "m.dae:2: <p> index 9000 is outside source \"p\" (3 items)");
    assert_collada_fails(MESH(CORNERS TAG(lines, VERTEX TAG(p, "0 -1"))), MARROW_ERROR_INVALID,
                         "<p> has a negative index");
}

TEST(long_lists_arrive_whole) {
    const size_t count = 3000;
    marrow_scene *scene = load_sound_collada(
        format_text(MESH(POSITIONS("%s 7 8 9") "<triangles count='3001'>" VERTEX TAG(
                        p, "%s 0 1 3000") "</triangles>"),
                    repeat_text("0.125 -22.5 1e3\n", count), repeat_text("0 1 2 ", count)));
    assert_int_equal(first_primitive(scene)->index_count, 3 * count + 3);
    assert_floats(scene->vertex_sets[0].positions + 6, 0.125F, -22.5F, 1000, 7, 8, 9);
    marrow_free(scene);
    assert_collada_fails(
        format_text(MESH(POSITIONS("%sx")), repeat_text("0.125 -22.5 1e3\n", count)),
        MARROW_ERROR_SYNTAX, "m.dae:3001:");
    assert_collada_fails(format_text(MESH(POSITIONS("%s")), repeat_text("1234567890", 4000)),
                         MARROW_ERROR_SYNTAX, "is not a number");
}

TEST(several_lists_join) {
    marrow_scene *scene = load_sound_collada(format_text(
        MESH(POSITIONS("0 0 0  1 0 0 %s 0 1 0  0 2 0")
                 TAG(polygons, VERTEX TAG(p, "0 1 255") TAG(p, "0 1 256") TAG(p, "255 1 0"))),
        repeat_text("9 9 9 ", 253)));
    assert_indices(first_primitive(scene)->indices, 0, 1, 2, 0, 1, 3, 2, 1, 0);
    assert_floats(scene->vertex_sets[0].positions + 6, 0, 1, 0, 0, 2, 0);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_face_becomes_triangles),
        cmocka_unit_test(concave_polygons_and_holes_are_respected),
        cmocka_unit_test(lines_and_their_strips_are_lists),
        cmocka_unit_test(corners_are_one_vertex_when_all_their_indices_agree),
        cmocka_unit_test(equal_items_are_welded_whatever_their_indices),
        cmocka_unit_test(a_position_with_many_normals_is_welded_too),
        cmocka_unit_test(vertex_stands_for_all_inputs_of_vertices),
        cmocka_unit_test(sets_are_numbered_from_zero_in_their_order),
        cmocka_unit_test(binormals_give_tangents_their_sign),
        cmocka_unit_test(texture_tangents_come_before_geometric_ones),
        cmocka_unit_test(an_accessor_picks_its_numbers),
        cmocka_unit_test(an_accessor_that_names_its_own_array_picks_likewise),
        cmocka_unit_test(wrong_counts_give_way_to_the_data),
        cmocka_unit_test(faces_of_too_few_corners_are_left_out),
        cmocka_unit_test(empty_primitives_make_no_mesh),
        cmocka_unit_test(a_stray_normal_is_made_from_its_faces),
        cmocka_unit_test(inputs_without_data_still_take_their_index),
        cmocka_unit_test(a_stray_position_is_an_error_with_its_line),
        cmocka_unit_test(long_lists_arrive_whole),
        cmocka_unit_test(several_lists_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
