// Collada that lacks what it needs, or says what the format does not know: never read in silence.
#include "collada_text.h"

#define MESH(content) GEOMETRY("g", content)
#define SQUARE POSITIONS("0 0 0  1 0 0  1 1 0  0 1 0")
#define SLIDER SCENE(NODE("n", SID(translate, "t", "0 0 0")))
#define IDENTITY "1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1 "
#define WORN(deformer)                                                                             \
    MESH(TRIANGLE) CONTROLLER("c", deformer) SCENE(NODE("a", "") NODE("n", USE(controller, "c")))
#define WEIGHTS(counts, pairs)                                                                     \
    TAG(vertex_weights,                                                                            \
        INPUT_AT(0, JOINT, "j") INPUT_AT(1, WEIGHT, "w") TAG(vcount, counts) TAG(v, pairs))
#define JOINTS TAG(joints, INPUT(JOINT, "j") INPUT(INV_BIND_MATRIX, "b"))
// NOLINTBEGIN(bugprone-macro-parentheses): string literals are joined
#define SKIN(names, lists)                                                                         \
    "<skin source='#g'>" names FLOATS("b", 16, IDENTITY IDENTITY IDENTITY) FLOATS("w", 1, "1")     \
        lists "</skin>"
#define SAMPLED(attributes, inputs)                                                                \
    SLIDER ANIMATIONS(TAG(animation,                                                               \
                          KEYS("0 1", 1, "0 1") "<sampler id='s' " attributes ">" inputs           \
                                                "</sampler>" CHANNEL("n/t.X")))
// NOLINTEND(bugprone-macro-parentheses)

static void assert_all_warn(const char *const (*cases)[2], size_t count, marrow_warning_code code) {
    for (size_t i = 0; i < count; i++)
        marrow_free(load_warned_collada(cases[i][0], code, cases[i][1]));
}

TEST(what_is_required_and_absent_has_a_warning) {
    static const char *const cases[][2] = {
        {TAG(library_geometries, "<geometry/>"), "<geometry> has no <mesh>"},
        {MESH(""), "<mesh> has no <vertices>"},
        {MESH("<vertices/>"), "<vertices> has no <input> of semantic \"POSITION\""},
        {MESH(CORNERS TAG(lines, "<input source='#p' offset='0'/>")),
         "<input> has no attribute \"semantic\""},
        {MESH(CORNERS TAG(polylist, VERTEX TAG(p, "0 1 2"))), "<polylist> has no <vcount>"},
        {MESH("<source id='p'/>" TAG(vertices, INPUT(POSITION, "p"))),
         "\"p\" has no array of numbers"},
        {CONTROLLER("c", ""), "<controller> has no <skin> or <morph>"},
        {WORN(SKIN(NAMES("j", "a"), JOINTS)), "<skin> has no <vertex_weights>"},
        {WORN(SKIN(NAMES("j", "a"), WEIGHTS("1 1 1", "0 0 0 0 0 0"))), "<skin> has no <joints>"},
        {WORN(SKIN(FLOATS("j", 1, "1"), JOINTS)), "\"j\" has no array of names"},
        {WORN("<morph source='#g'/>"), "<morph> has no <targets>"},
        {WORN("<morph source='#g'><targets/></morph>"), "semantic \"MORPH_TARGET\""},
        {SAMPLED("", INPUT(INPUT, "in")), "semantic \"OUTPUT\""},
        {TAG(library_animation_clips, "<animation_clip/>"), "has no <instance_animation>"},
        {TAG(library_materials, "<material/>"), "<material> has no <instance_effect>"},
        {SCENE(NODE("n", TAG(instance_geometry, TAG(bind_material, "<instance_material/>")))),
         "has no attribute \"symbol\""},
        {TAG(library_cameras, "<camera/>"), "<camera> has no <optics>"},
        {TAG(library_cameras, TAG(camera, TAG(optics, "<perspective/>"))), "has no <znear>"},
        {TAG(library_lights, "<light/>"), "<light> has no <point>"},
    };
    assert_all_warn(cases, sizeof cases / sizeof *cases, MARROW_WARNING_INVALID);
    marrow_free(load_warned_collada(SCENE(NODE("n", "<instance_node/>")), MARROW_WARNING_REFERENCE,
                                    "<instance_node> has no attribute \"url\""));
}

TEST(what_the_format_does_not_know_has_a_warning) {
    static const char *const cases[][2] = {
        {WORN(MORPH("g", RELATIV, "g", "1")), "<morph> method \"RELATIV\" is unknown"},
        {SCENE("<node type='BONE'/>"), "<node> type \"BONE\" is unknown"},
        {SAMPLED("post_behavior='LOOP'", KEY_INPUTS), "post_behavior \"LOOP\" is unknown"},
        {SAMPLED("", KEY_INPUTS INPUT(INTERPOLATON, "in")), "unknown semantic \"INTERPOLATON\""},
        {SCENE(NODE("n", TAG(translation, "1 2 3"))), "<translation> does not belong in <node>"},
        {SCENE(TAG(scale, "2 2 2")), "<scale> does not belong in <visual_scene>"},
        {SCENE(USE(geometry, "g")), "<instance_geometry> does not belong"},
        {MESH(CORNERS "<quads/>"), "<quads> does not belong in <mesh>"},
        {TAG(asset, TAG(upaxis, "Z_UP")), "<upaxis> does not belong in <asset>"},
        {SCENE(NODE("n", "<node/>" TAG(asset, "<unit meter='2'/>"))), "not the first child"},
        {MESH(CORNERS TAG(triangles, VERTEX INPUT_SET(0, COLOR, "p", -1) TAG(p, "0 1 2"))),
         "the set \"-1\""},
        {TAG(library_animation_clips, "<animation_clip start='soon'/>"), "the start \"soon\""},
    };
    assert_all_warn(cases, sizeof cases / sizeof *cases, MARROW_WARNING_INVALID);
    marrow_free(
        load_sound_collada(TAG(asset, "<created/><title/>") "<library_physics_scenes/>" SCENE(
            "<evaluate_scene/>" EXTRA("any", "<anything/>"))));
}

TEST(data_that_falls_short_has_a_warning) {
    static const char *const cases[][2] = {
        {MESH(CORNERS "<triangles count='2'/>"), "count \"2\" but holds 0"},
        {WORN(SKIN(NAMES("j", "a"), JOINTS WEIGHTS("1 1", "0 0 0 0"))),
         "weights for 2 of 3 positions"},
        {GEOMETRY("t", POSITIONS("")) WORN(MORPH("g", NORMALIZED, "t", "1")),
         "0 items of POSITION"},
        {SLIDER ANIMATIONS(LINEAR("n/t", "0 1", 2, "0 0 1 1")),
         "2 numbers in a key where its target has 3"},
    };
    assert_all_warn(cases, sizeof cases / sizeof *cases, MARROW_WARNING_COUNT);
}

TEST(a_source_without_a_stride_is_read_as_its_input_needs) {
    marrow_scene *scene = load_warned_collada(
        MESH(WITH_ID(source, "p", TAG(float_array, "1 2 3 4 5 6")) FLOATS("t", 1, "0 1 0.5 1")
                 TAG(vertices, INPUT(POSITION, "p") INPUT(TEXCOORD, "t"))),
        MARROW_WARNING_INVALID, "\"p\" has no <accessor>");
    assert_int_equal(scene->vertex_sets[0].vertex_count, 2);
    assert_floats(scene->vertex_sets[0].positions, 1, 2, 3, 4, 5, 6);
    assert_floats(scene->vertex_sets[0].texcoords, 0, 0, 0.5F, 0);
    marrow_free(scene);
}

// That the primitive is the two triangles of the square, and has that many streams.
static void assert_square(const char *primitive, marrow_warning_code code, const char *words,
                          size_t streams) {
    marrow_scene *scene = load_warned_collada(
        format_text(MESH(SQUARE FLOATS("n", 3, "0 0 1") "%s"), primitive), code, words);
    assert_int_equal(scene->meshes[0].primitives[0].index_count, 6);
    assert_indices(scene->meshes[0].primitives[0].indices, 0, 1, 2, 0, 2, 3);
    assert_floats(scene->vertex_sets[0].positions, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0);
    assert_int_equal(scene->vertex_sets[0].stream_count, streams);
    marrow_free(scene);
}

#define TWO(inputs, indices) "<triangles count='2'>" inputs TAG(p, indices) "</triangles>"
#define PAIRS "0 0 1 0 2 0  0 0 2 0 3 0"

TEST(corners_have_as_many_indices_as_fit) {
    const marrow_warning_code count = MARROW_WARNING_COUNT;
    assert_square(TWO(VERTEX INPUT_AT(1, NORMAL, "n") INPUT_AT(2, COLOR, "n"), PAIRS), count,
                  "2 indices for each corner where its inputs need 3", 2);
    assert_square(TWO(INPUT_AT(1, VERTEX, "v") INPUT_AT(2, NORMAL, "n"), PAIRS), count,
                  "left out: 0", 2);
    assert_square(TWO(VERTEX INPUT_AT(1, NORMAL, "p") INPUT_AT(2, COLOR, "n"), "0 1 2 0 2 3"),
                  count, "left out: 1", 2);
    assert_square(TWO(VERTEX, PAIRS), count, "where its inputs need 1", 1);
    assert_square(TAG(polylist, VERTEX TAG(vcount, "3 3") TAG(p, PAIRS)), count, "need 1", 1);
    assert_square(TWO(INPUT(VERTEX, "v") INPUT(NORMAL, "n"), PAIRS), MARROW_WARNING_INVALID,
                  "<input> has no offset", 2);
    assert_collada_fails(
        MESH(SQUARE FLOATS("n", 3, "0 0 1")
                 TWO(INPUT_AT(0, NORMAL, "n") INPUT_AT(1, COLOR, "n") INPUT_AT(2, VERTEX, "v"),
                     "0 0 0 0 0 0  0 0 0 0 0 0 ")),
        MARROW_ERROR_INVALID, "none for its position");
}

TEST(a_wrong_count_does_not_change_the_stride) {
    assert_square("<triangles count='1'>" VERTEX TAG(p, "0 1 2 0 2 3") "</triangles>",
                  MARROW_WARNING_COUNT, "count \"1\" but holds 2", 1);
    assert_square("<triangles count='4'>" VERTEX INPUT_AT(1, NORMAL, "n")
                      TAG(p, PAIRS) "</triangles>",
                  MARROW_WARNING_COUNT, "count \"4\" but holds 2", 2);
}

TEST(names_with_spaces_are_matched_against_the_file) {
    marrow_scene *scene = load_warned_collada(
        MESH(TRIANGLE) CONTROLLER(
            "c",
            SKIN(WITH_ID(source, "j", "<Name_array count='3'>Bip Bip L Foot Bip L</Name_array>"),
                 JOINTS WEIGHTS("1 1 1", "0 0 1 0 2 0")))
            SCENE(NODE("Bip",
                       "<node sid='Bip L'>" TAG(translate, "0 0 1") "<node name='Bip L Foot'>" TAG(
                           translate, "0 0 2") "</node></node>") NODE("n", USE(controller, "c"))),
        MARROW_WARNING_INVALID, "names with spaces");
    assert_int_equal(scene->warning_count, 1);
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 0);
    assert_vertex(scene, 0, AT_REST, 1, 1, 0, 3);
    assert_vertex(scene, 0, AT_REST, 2, 0, 1, 1);
    marrow_free(scene);
    scene = load_warned_collada(GEOMETRY("big smile", POSITIONS("0 0 4  1 0 0  0 1 0"))
                                    WORN(MORPH("g", NORMALIZED, "big smile", "1")),
                                MARROW_WARNING_INVALID, "names with spaces");
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 4);
    marrow_free(scene);
}

TEST(of_nodes_with_one_id_a_channel_moves_the_one_with_its_sid) {
    marrow_scene *scene = load_warned_collada(
        SCENE("<node id='n' name='rig'>" SID(
            translate, "place",
            "0 0 0") "<node id='n' name='bone'>" SID(translate, "t",
                                                     "0 0 0") "</node></node>"
                                                              "<node id='n' name='other'>" SID(
                                                                  translate, "u",
                                                                  "0 0 0") "</node>")
            ANIMATIONS(LINEAR("n/t.X", "0 1", 1, "0 1") LINEAR("n/place.Y", "0 1", 1, "0 2")
                           LINEAR("n/u.Z", "0 1", 1, "0 3")),
        MARROW_WARNING_DUPLICATE, "another <node>");
    assert_origin(scene, "rig", 1, 0, 2, 0);
    assert_origin(scene, "bone", 1, 1, 2, 0);
    assert_origin(scene, "other", 1, 0, 0, 3);
    marrow_free(scene);
}

TEST(channels_without_keys_make_no_clip) {
    marrow_scene *scene = load_warned_collada(
        SLIDER ANIMATIONS(WITH_ID(animation, "a", LINEAR("n/t.X", "", 1, ""))
                              LINEAR("n/t.Y", "", 1, ""))
            TAG(library_animation_clips,
                "<animation_clip end='2'>" USE(animation, "a") "</animation_clip>"),
        MARROW_WARNING_COUNT, "channel \"n/t.X\" has no keys");
    assert_int_equal(scene->clip_count, 0);
    marrow_free(scene);
}

TEST(a_morph_target_in_a_cycle_costs_only_itself) {
    marrow_scene *scene =
        load_warned_collada(GEOMETRY("up", POSITIONS("0 0 4  1 0 0  0 1 0"))
                                CONTROLLER("loop", MORPH("loop", NORMALIZED, "", ""))
                                    WORN(MORPH("g", NORMALIZED, "loop up", "1 1")),
                            MARROW_WARNING_INVALID, "\"loop\" is part of a cycle");
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 4);
    marrow_free(scene);
}

TEST(the_builder_leaves_out_such_a_clip_for_every_format) {
    marrow_builder *builder = marrow_create_builder(NULL);
    const marrow_channel keyless = {.components = 3};
    marrow_add_clip(builder,
                    &(marrow_clip){.name = "none", .channels = &keyless, .channel_count = 1});
    assert_int_equal(marrow_add_clip(builder, &(marrow_clip){.name = "pause", .duration = 1}), 0);
    marrow_scene *scene = finish_scene(builder);
    assert_int_equal(scene->clip_count, 1);
    assert_string_equal(scene->clips[0].name, "pause");
    assert_warning(scene, MARROW_WARNING_COUNT, "clip \"none\" is left out");
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_required_and_absent_has_a_warning),
        cmocka_unit_test(what_the_format_does_not_know_has_a_warning),
        cmocka_unit_test(data_that_falls_short_has_a_warning),
        cmocka_unit_test(a_source_without_a_stride_is_read_as_its_input_needs),
        cmocka_unit_test(corners_have_as_many_indices_as_fit),
        cmocka_unit_test(a_wrong_count_does_not_change_the_stride),
        cmocka_unit_test(names_with_spaces_are_matched_against_the_file),
        cmocka_unit_test(of_nodes_with_one_id_a_channel_moves_the_one_with_its_sid),
        cmocka_unit_test(channels_without_keys_make_no_clip),
        cmocka_unit_test(a_morph_target_in_a_cycle_costs_only_itself),
        cmocka_unit_test(the_builder_leaves_out_such_a_clip_for_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
