// Collada's skins and morphs.
#include "collada_text.h"

#define IDENTITY "1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1 "
#define SHIFT(x, y, z) "1 0 0 " #x "  0 1 0 " #y "  0 0 1 " #z "  0 0 0 1 "
#define JOINT(attributes, offset, children)                                                        \
    "<node " attributes ">" TAG(translate, offset) children "</node>"
#define TABLE(counts, pairs)                                                                       \
    TAG(vertex_weights,                                                                            \
        INPUT_AT(0, JOINT, "j") INPUT_AT(1, WEIGHT, "w") TAG(vcount, counts) TAG(v, pairs))
#define ALL_ON_FIRST TABLE("1 1 1", "0 0  0 0  0 0")

// `sources` holds the joints as "j". The weights are 1, 0.5, 0.25 and 0.
#define SKIN(base, sources, binds, table)                                                          \
    "<skin source='#" base "'>" sources FLOATS("b", 16, binds) FLOATS("w", 1, "1 0.5 0.25 0")      \
        TAG(joints, INPUT(JOINT, "j") INPUT(INV_BIND_MATRIX, "b")) table "</skin>"
#define SKINNED(sources, binds, table)                                                             \
    GEOMETRY("g", TRIANGLE) CONTROLLER("c", SKIN("g", sources, binds, table))
#define WEARER(skeletons)                                                                          \
    TAG(node, "<instance_controller url='#c'>" skeletons "</instance_controller>")
#define ROOT(id) TAG(skeleton, "#" id)
#define ON_A SKINNED(NAMES("j", "a"), IDENTITY, ALL_ON_FIRST)
#define TWO_JOINTS SCENE(JOINT("sid='a'", "0 0 4", "") JOINT("sid='b'", "0 0 8", "") WEARER(""))

#define SHAPES                                                                                     \
    GEOMETRY("g", TRIANGLE)                                                                        \
    GEOMETRY("up", POSITIONS("0 0 4  1 0 0  0 1 0"))                                               \
    GEOMETRY("wide", POSITIONS("0 0 0  3 0 0  0 1 0"))
#define MORPHED(method, targets, weights)                                                          \
    SHAPES CONTROLLER("c", MORPH("g", method, targets, weights)) SCENE(WEARER(""))

// How far along Z the first vertex of the first instance is.
static float lift(const char *content) {
    marrow_scene *scene = load_sound_collada(content);
    const float z = posed_vertex(scene, 0, AT_REST, 0).z;
    marrow_free(scene);
    return z;
}

TEST(a_vertex_goes_through_bind_shape_inverse_bind_and_joint) {
    marrow_scene *scene = load_sound_collada(
        SKINNED(TAG(bind_shape_matrix, "2 0 0 1  0 1 0 0  0 0 1 0  0 0 0 1") NAMES("j", "a"),
                SHIFT(0, -1, 0), ALL_ON_FIRST)
            SCENE("<node id='root' sid='a'>" TAG(rotate, "0 0 1 90") "</node>" NODE(
                "ignored", TAG(translate, "9 9 9") WEARER(ROOT("root")))));
    assert_vertex(scene, 0, AT_REST, 1, 1, 3, 0);
    assert_string_equal(scene->skins[0].name, "c");
    assert_int_equal(scene->skins[0].root, 0);
    assert_int_equal(scene->mesh_count, 1);
    marrow_free(scene);
}

TEST(a_mirroring_bind_shape_turns_faces_normals_and_tangents) {
    marrow_scene *scene = load_sound_collada(
        GEOMETRY("g", CORNERS FLOATS("n", 3, "0.6 0 0.8") FLOATS("t", 3, "1 0 0")
                          TAG(triangles, VERTEX INPUT_AT(1, NORMAL, "n")
                                             INPUT_AT(1, TEXTANGENT, "t") TAG(p, "0 0 1 0 2 0")))
            CONTROLLER("c", SKIN("g",
                                 TAG(bind_shape_matrix, "-2 0 0 0  0 2 0 0  0 0 2 0  0 0 0 1")
                                     NAMES("j", "a"),
                                 IDENTITY, ALL_ON_FIRST)) TWO_JOINTS);
    assert_indices(scene->meshes[0].primitives[0].indices, 0, 2, 1);
    assert_floats(scene->vertex_sets[0].normals, -0.6F, 0, 0.8F);
    assert_floats(scene->vertex_sets[0].tangents, -1, 0, 0, -1);
    marrow_free(scene);
}

TEST(a_singular_bind_shape_is_ignored) {
    marrow_scene *scene = load_warned_collada(
        SKINNED(TAG(bind_shape_matrix, "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1") NAMES("j", "a"), IDENTITY,
                ALL_ON_FIRST) TWO_JOINTS,
        MARROW_WARNING_INVALID, "singular");
    assert_vertex(scene, 0, AT_REST, 1, 1, 0, 4);
    marrow_free(scene);
}

TEST(joints_are_found_by_sid_then_id_then_name) {
    const char *by_name = JOINT("name='a'", "0 0 1", "") WEARER("");
    const char *by_id = JOINT("id='a'", "0 0 2", "");
    const char *by_sid = JOINT("sid='a'", "0 0 3", "");
    assert_near(lift(format_text(ON_A SCENE("%s"), by_name)), 1, 0);
    assert_near(lift(format_text(ON_A SCENE("%s%s"), by_name, by_id)), 2, 0);
    assert_near(lift(format_text(ON_A SCENE("%s%s%s"), by_name, by_id, by_sid)), 3, 0);
    assert_near(lift(format_text(SKINNED(WITH_ID(source, "j", TAG(IDREF_array, "a")), IDENTITY,
                                         ALL_ON_FIRST) SCENE("%s%s%s"),
                                 by_name, by_sid, by_id)),
                2, 0);
}

TEST(one_controller_serves_several_skeletons) {
    marrow_scene *scene = load_sound_collada(ON_A SCENE(
        JOINT("id='one' sid='a'", "0 0 1", "") NODE("none", "")
            NODE("two", JOINT("sid='a'", "0 0 2", JOINT("sid='a'", "0 0 9", "")))
                WEARER(ROOT("one")) WEARER(ROOT("none") ROOT("two")) WEARER(ROOT("scene"))));
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 1);
    assert_vertex(scene, 1, AT_REST, 0, 0, 0, 2);
    assert_int_equal(scene->instances[2].skin, scene->instances[0].skin);
    assert_int_equal(scene->skin_count, 2);
    assert_int_equal(scene->mesh_count, 1);
    marrow_free(scene);
}

TEST(each_copy_of_a_character_follows_its_own_joints) {
    marrow_scene *scene = load_sound_collada(
        ON_A TAG(library_nodes,
                 NODE("body", WEARER(ROOT("hips")))
                     NODE("hero", JOINT("id='hips' sid='a'", "0 0 1", "") USE(node, "body")))
            SCENE(JOINT("", "1 0 0", USE(node, "hero")) JOINT("", "2 0 0", USE(node, "hero"))));
    assert_vertex(scene, 0, AT_REST, 0, 1, 0, 1);
    assert_vertex(scene, 1, AT_REST, 0, 2, 0, 1);
    marrow_free(scene);
}

TEST(a_skeleton_may_stay_in_a_library) {
    assert_near(
        lift(ON_A TAG(library_nodes, JOINT("", "0 0 1", JOINT("id='hips' sid='a'", "0 0 2", "")))
                 SCENE(WEARER(TAG(skeleton, "hips")))),
        3, 0);
}

TEST(a_wrong_skeleton_does_not_hide_the_joints) {
    marrow_scene *scene =
        load_warned_collada(ON_A SCENE(JOINT("sid='a'", "0 0 4", "") WEARER(ROOT("gone"))),
                            MARROW_WARNING_REFERENCE, "<skeleton> refers to \"#gone\"");
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 4);
    marrow_free(scene);
}

TEST(all_influences_and_unweighted_joints_are_kept) {
    marrow_scene *scene = load_sound_collada(
        format_text(SKINNED(NAMES("j", "a b c d e f idle"), "%s",
                            TABLE("6 1 2", "0 2 1 2 2 2 3 2 4 3 5 3  4 0  4 1 5 1"))
                        SCENE(NODE("a", "") NODE("b", "") NODE("c", "") JOINT("id='d'", "0 0 8", "")
                                  NODE("e", "") NODE("f", "") NODE("idle", "") WEARER("")),
                    repeat_text(IDENTITY, 7)));
    assert_int_equal(scene->skins[0].joint_count, 7);
    assert_true(named_node(scene, "idle")->is_joint);
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 2);
    marrow_free(scene);
    scene = load_collada(
        format_text(SKINNED(NAMES("j", "a b c d e f"), "%s",
                            TABLE("6 1 1", "0 2 1 2 2 2 3 2 4 2 5 2  0 0  0 0"))
                        SCENE(NODE("a", "") NODE("b", "") NODE("c", "") NODE("d", "") NODE("e", "")
                                  JOINT("id='f'", "0 0 6", "") WEARER("")),
                    repeat_text(IDENTITY, 6)));
    assert_int_equal(scene->vertex_sets[0].influence_count, 6);
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 1);
    marrow_free(scene);
}

TEST(joint_minus_one_and_no_joint_mean_the_bind_shape) {
    marrow_scene *scene =
        load_collada(SKINNED(TAG(bind_shape_matrix, SHIFT(5, 0, 0)) NAMES("j", "a"), IDENTITY,
                             TABLE("2 0 1", "-1 1 0 1  0 0")) TWO_JOINTS);
    assert_vertex(scene, 0, AT_REST, 0, 5, 0, 2);
    assert_vertex(scene, 0, AT_REST, 1, 6, 0, 0);
    assert_vertex(scene, 0, AT_REST, 2, 5, 1, 4);
    marrow_free(scene);
}

TEST(weights_follow_their_inputs_offsets) {
    assert_near(
        lift(SKINNED(NAMES("j", "a b"), IDENTITY IDENTITY,
                     TAG(vertex_weights, INPUT_AT(0, WEIGHT, "w") INPUT_AT(2, JOINT, "j")
                                             TAG(vcount, "1 1 1") TAG(v, "0 9 1  0 9 0  0 9 0")))
                 TWO_JOINTS),
        8, 0);
}

TEST(weights_may_list_the_joints_in_their_own_order) {
    assert_near(lift(SKINNED(NAMES("j", "a b") NAMES("own", "b a"), IDENTITY SHIFT(0, 0, 1),
                             TAG(vertex_weights, INPUT_AT(0, JOINT, "own") INPUT_AT(1, WEIGHT, "w")
                                                     TAG(vcount, "1 1 1") TAG(v, "0 0  0 0  1 0")))
                         TWO_JOINTS),
                9, 0);
}

TEST(a_joint_may_be_named_by_a_path) {
    assert_near(lift(SKINNED(WITH_ID(source, "j", TAG(SIDREF_array, "scene/b")), IDENTITY,
                             ALL_ON_FIRST) TWO_JOINTS),
                8, 0);
}

TEST(faults_of_a_skin_are_repaired) {
    static const struct {
        const char *skin;
        marrow_warning_code code;
        const char *words;
        double lift;
    } cases[] = {
        {SKINNED(NAMES("j", "gone"), SHIFT(0, 0, 1), ALL_ON_FIRST), MARROW_WARNING_REFERENCE,
         "joint \"gone\" is no <node>", 0},
        {SKINNED(NAMES("j", "a b"), IDENTITY, TABLE("1 1 1", "1 0 1 0 1 0")), MARROW_WARNING_COUNT,
         "2 joints but 1 inverse bind", 8},
        {SKINNED(NAMES("j", "a"), IDENTITY, TABLE("3 1 1", "7 0 0 7 0 0  0 0  0 0")),
         MARROW_WARNING_REFERENCE, "outside its source", 4},
        {SKINNED(NAMES("j", "a"), IDENTITY, TABLE("1 1 4000000000", "0 0 0 0 0 0")),
         MARROW_WARNING_COUNT, "add up to the 3 influences", 4},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_warned_collada(format_text("%s" TWO_JOINTS, cases[i].skin),
                                                  cases[i].code, cases[i].words);
        assert_vertex(scene, 0, AT_REST, 0, 0, 0, (float)cases[i].lift);
        marrow_free(scene);
    }
}

TEST(a_skin_may_have_another_unit_than_its_geometry) {
    marrow_scene *scene = load_sound_collada(
        TAG(library_geometries,
            WITH_ID(geometry, "g", TAG(asset, "<unit meter='3'/>") TAG(mesh, TRIANGLE)))
            CONTROLLER("c", SKIN("g", NAMES("j", "a"), IDENTITY, ALL_ON_FIRST)) TWO_JOINTS);
    assert_vertex(scene, 0, AT_REST, 1, 3, 0, 4);
    marrow_free(scene);
}

TEST(a_normalized_morph_blends_and_a_relative_one_adds) {
    marrow_scene *scene = load_sound_collada(MORPHED(NORMALIZED, "up wide", "0.5 0.25"));
    assert_int_equal(scene->mesh_count, 1);
    assert_string_equal(scene->meshes[0].morphs[1].name, "wide");
    assert_floats(scene->weights, 0.5F, 0.25F);
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 2);
    assert_vertex(scene, 0, AT_REST, 1, 1.5F, 0, 0);
    marrow_free(scene);
    scene = load_sound_collada(MORPHED(RELATIVE, "wide", "0.5"));
    assert_vertex(scene, 0, AT_REST, 1, 2.5F, 0, 0);
    marrow_free(scene);
    assert_near(lift(MORPHED(NORMALIZED, "", "")), 0, 0);
}

TEST(a_skin_over_a_morph_moves_its_deltas_too) {
#define LIT(positions, normals)                                                                    \
    FLOATS("p", 3, positions)                                                                      \
    FLOATS("n", 3, normals) WITH_ID(vertices, "v", INPUT(POSITION, "p") INPUT(NORMAL, "n"))
    marrow_scene *scene = load_sound_collada(
        GEOMETRY("g", LIT("0 0 0  1 0 0  0 1 0", "0 0 1  0 0 1  0 0 1")
                          TAG(triangles, VERTEX TAG(p, "0 1 2")))
            GEOMETRY("t", LIT("2 0 0  3 0 0  2 1 0", "1 0 0  1 0 0  1 0 0"))
                CONTROLLER("m", MORPH("g", NORMALIZED, "t", "0.5"))
                    CONTROLLER("c", SKIN("m",
                                         TAG(bind_shape_matrix,
                                             "0 -1 0 0  1 0 0 0  0 0 1 0  0 0 0 1") NAMES("j", "a"),
                                         IDENTITY, ALL_ON_FIRST)) TWO_JOINTS);
    assert_vertex(scene, 0, AT_REST, 0, 0, 1, 4);
    const marrow_morph_target *target = scene->vertex_sets[0].targets;
    assert_int_equal(target->streams[1].attribute, MARROW_ATTRIBUTE_NORMAL);
    assert_floats(target->streams[1].values, 0, 1, -1);
    marrow_free(scene);
}

TEST(a_morph_that_nothing_instances_counts_only_in_blenders_files) {
    const char *content = SHAPES CONTROLLER("keys", MORPH("g", NORMALIZED, "up", "0.25"))
        CONTROLLER("c", SKIN("g", NAMES("j", "a"), IDENTITY, ALL_ON_FIRST))
            TWO_JOINTS SCENE(TAG(node, USE(geometry, "g")));
    marrow_scene *scene = load_collada(format_text(TOOL("Blender 3.4.1") "%s", content));
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 5);
    assert_vertex(scene, 1, AT_REST, 0, 0, 0, 1);
    marrow_free(scene);
    scene = load_warned_collada(content, MARROW_WARNING_SKIPPED, "controller \"keys\" is skipped");
    assert_int_equal(scene->weight_count, 0);
    marrow_free(scene);
}

TEST(chains_that_the_model_holds_only_nearly_are_reported) {
    marrow_scene *scene = load_warned_collada(
        MORPHED(NORMALIZED, "up", "0.5") CONTROLLER("outer", MORPH("c", NORMALIZED, "wide", "0.5"))
            SCENE(NODE("n", USE(controller, "outer"))),
        MARROW_WARNING_APPROXIMATED, "a morph under another");
    assert_vertex(scene, 1, AT_REST, 0, 0, 0, 1);
    marrow_free(scene);
    marrow_free(load_warned_collada(MORPHED(NORMALIZED, "other", "1")
                                        CONTROLLER("other", MORPH("up", NORMALIZED, "", "")),
                                    MARROW_WARNING_APPROXIMATED, "without its own controller"));
    marrow_free(load_warned_collada(
        GEOMETRY("g", TRIANGLE)
            CONTROLLER("inner", SKIN("g", NAMES("j", "b"), IDENTITY, ALL_ON_FIRST))
                CONTROLLER("c", SKIN("inner", NAMES("j", "a"), IDENTITY, ALL_ON_FIRST)) TWO_JOINTS,
        MARROW_WARNING_SKIPPED, "a skin under another skin"));
}

TEST(faults_of_a_morph_are_repaired) {
    marrow_scene *scene = load_warned_collada(MORPHED(NORMALIZED, "short gone up", "1 1")
                                                  GEOMETRY("short", POSITIONS("0 0 7")),
                                              MARROW_WARNING_COUNT, "3 targets but 2 weights");
    assert_warning(scene, MARROW_WARNING_REFERENCE, "\"gone\", which is no <geometry>");
    assert_warning(scene, MARROW_WARNING_COUNT, "has 1 items of POSITION where its base has 3");
    assert_vertex(scene, 0, AT_REST, 0, 0, 0, 7);
    assert_vertex(scene, 0, AT_REST, 1, 1, 0, 0);
    marrow_free(scene);
}

// A list that is long enough to be freed after its last use.
TEST(a_geometry_is_whole_for_each_of_its_users) {
    static const char *const users[] = {
        CONTROLLER("c", MORPH("g", RELATIVE, "g", "0"))
            SCENE(TAG(node, USE(geometry, "g")) WEARER("")),
        CONTROLLER("c", MORPH("g", RELATIVE, "g", "0"))
            CONTROLLER("d", MORPH("g", RELATIVE, "g", "0"))
                SCENE(WEARER("") TAG(node, USE(controller, "d"))),
        CONTROLLER("c", MORPH("g", RELATIVE, "g", "0"))
            CONTROLLER("d", MORPH("c", RELATIVE, "g", "0"))
                SCENE(WEARER("") TAG(node, USE(controller, "d"))),
        CONTROLLER("c", MORPH("g", RELATIVE, "g", "0"))
            CONTROLLER("d", MORPH("c", RELATIVE, "g", "0"))
                SCENE(TAG(node, USE(geometry, "d")) WEARER("")),
    };
    for (size_t i = 0; i < sizeof users / sizeof *users; i++) {
        marrow_scene *scene = load_sound_collada(
            format_text(GEOMETRY("g", CORNERS TAG(triangles, VERTEX TAG(p, "%s"))) "%s",
                        repeat_text("0 1 2 ", 1000), users[i]));
        assert_int_equal(scene->mesh_count, 2);
        assert_int_equal(scene->meshes[0].primitives[0].index_count, 3000);
        assert_int_equal(scene->meshes[1].primitives[0].index_count, 3000);
        marrow_free(scene);
    }
}

TEST(a_cycle_of_controllers_is_an_error) {
    assert_collada_fails(CONTROLLER("c", MORPH("c", NORMALIZED, "", "")) SCENE(WEARER("")),
                         MARROW_ERROR_INVALID, "controller \"c\" is part of a cycle");
}

TEST(morph_weights_are_animated_one_by_one_or_together) {
    marrow_scene *scene = load_sound_collada(MORPHED(NORMALIZED, "up wide", "0.25 0")
                                                 ANIMATIONS(LINEAR("weights(1)", "0 2", 1, "0 1")));
    assert_near(posed_weight(scene, 0, 1), 0.25, 0);
    assert_near(posed_weight(scene, 1, 1), 0.5, 1e-6);
    marrow_free(scene);
    scene = load_sound_collada(SHAPES CONTROLLER("c", MORPH("g", NORMALIZED, "up wide", "0 0"))
                                   SCENE(NODE("n", USE(controller, "c") USE(controller, "c")))
                                       ANIMATIONS(LINEAR("weights", "0 2", 2, "0 1  1 0")));
    for (size_t i = 0; i < 4; i++)
        assert_near(posed_weight(scene, i, 0.5F), i % 2 ? 0.75 : 0.25, 1e-6);
    marrow_free(scene);
    marrow_free(load_warned_collada(MORPHED(NORMALIZED, "up", "0")
                                        ANIMATIONS(LINEAR("weights(1)", "0 2", 1, "0 1")),
                                    MARROW_WARNING_SKIPPED, "no such morph"));
}

TEST(many_morphs_keep_only_the_vertices_that_move) {
    const size_t count = 300, positions = 500;
    const char *still = repeat_text("1 2 3 ", positions - 1), *targets = "", *names = "";
    for (size_t i = 0; i < count; i++)
        names = format_text("%s t%zu", names, i % 3);
    for (size_t i = 0; i < 3; i++)
        targets =
            format_text("%s" GEOMETRY("t%zu", POSITIONS("0 0 %zu %s")), targets, i, i + 1, still);
    counting_heap heap = {0};
    const marrow_options options = {.allocator = counting_allocator(&heap)};
    const marrow_memory_file file = text_file(
        "m.dae", format_text(COLLADA(GEOMETRY("g", POSITIONS("0 0 0 %s")) "%s" CONTROLLER(
                                 "c", MORPH("g", NORMALIZED, "%s", "%s")) SCENE(WEARER(""))),
                             still, targets, names, repeat_text("0 ", count)));
    marrow_scene *scene = marrow_load_memory(file.data, file.size, file.path, &options, NULL);
    assert_non_null(scene);
    assert_int_equal(scene->vertex_sets[0].target_count, count);
    assert_int_equal(scene->vertex_sets[0].targets[count - 1].delta_count, 1);
    assert_floats(scene->vertex_sets[0].targets[count - 1].streams[0].values, 0, 0, 3);
    assert_in_range(heap.held, 0, count * positions * 3 * sizeof(float) / 8);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vertex_goes_through_bind_shape_inverse_bind_and_joint),
        cmocka_unit_test(a_mirroring_bind_shape_turns_faces_normals_and_tangents),
        cmocka_unit_test(a_singular_bind_shape_is_ignored),
        cmocka_unit_test(joints_are_found_by_sid_then_id_then_name),
        cmocka_unit_test(one_controller_serves_several_skeletons),
        cmocka_unit_test(each_copy_of_a_character_follows_its_own_joints),
        cmocka_unit_test(a_skeleton_may_stay_in_a_library),
        cmocka_unit_test(a_wrong_skeleton_does_not_hide_the_joints),
        cmocka_unit_test(all_influences_and_unweighted_joints_are_kept),
        cmocka_unit_test(joint_minus_one_and_no_joint_mean_the_bind_shape),
        cmocka_unit_test(weights_follow_their_inputs_offsets),
        cmocka_unit_test(weights_may_list_the_joints_in_their_own_order),
        cmocka_unit_test(a_joint_may_be_named_by_a_path),
        cmocka_unit_test(faults_of_a_skin_are_repaired),
        cmocka_unit_test(a_skin_may_have_another_unit_than_its_geometry),
        cmocka_unit_test(a_normalized_morph_blends_and_a_relative_one_adds),
        cmocka_unit_test(a_skin_over_a_morph_moves_its_deltas_too),
        cmocka_unit_test(a_morph_that_nothing_instances_counts_only_in_blenders_files),
        cmocka_unit_test(chains_that_the_model_holds_only_nearly_are_reported),
        cmocka_unit_test(faults_of_a_morph_are_repaired),
        cmocka_unit_test(a_geometry_is_whole_for_each_of_its_users),
        cmocka_unit_test(a_cycle_of_controllers_is_an_error),
        cmocka_unit_test(morph_weights_are_animated_one_by_one_or_together),
        cmocka_unit_test(many_morphs_keep_only_the_vertices_that_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
