// Nodes, scenes, skins, cameras, lights and the extensions of nodes.
#include "gltf_writer.h"

#define MESH PRIMITIVE("'attributes':{" TRIANGLE "}") ","
#define COPIES(attributes)                                                                         \
    MESH "'nodes':[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{" attributes   \
         "}}}}]"

static const marrow_node *node_named(const marrow_scene *scene, const char *name) {
    assert_int_not_equal(marrow_find_node(scene, name), MARROW_NONE);
    return &scene->nodes[marrow_find_node(scene, name)];
}

TEST(nodes_are_ordered_depth_first_as_their_parents_list_them) {
    marrow_scene *scene =
        load_gltf("'nodes':[{'name':'c'},{'name':'e'},{'name':'d'},"
                  "{'name':'a','children':[4,2]},{'name':'b','children':[0]}],"
                  "'scenes':[{'name':'one','nodes':[1]},{'nodes':[3,1]}],'scene':1",
                  NULL);
    static const marrow_index sources[] = {1, 3, 4, 0, 2};
    static const marrow_index parents[] = {MARROW_NONE, MARROW_NONE, 1, 2, 1};
    for (size_t i = 0; i < 5; i++) {
        assert_int_equal(scene->nodes[i].source_index, sources[i]);
        assert_int_equal(scene->nodes[i].parent, parents[i]);
    }
    assert_int_equal(scene->default_subscene, 1);
    assert_string_equal(scene->subscenes[0].name, "one");
    assert_indices(scene->subscenes[1].roots, 1, 0);
    marrow_free(scene);
}

TEST(transforms_come_as_parts_or_as_a_matrix) {
    marrow_scene *scene =
        load_repaired_gltf("'nodes':[{'translation':[1,2,3],'rotation':[0,1,0,0],'scale':[4,5,6]},"
                           "{'matrix':[0,2,0,0, -2,0,0,0, 0,0,2,0, 7,8,9,1]},"
                           "{'matrix':[1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1],'translation':[5,0,0]},"
                           "{'name':'sheared','matrix':[1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,0,1]}]",
                           MARROW_WARNING_INVALID, "both a matrix");
    assert_floats(&scene->nodes[0].transform, 1, 2, 3, 0, 1, 0, 0, 4, 5, 6);
    assert_floats(&scene->nodes[1].transform, 7, 8, 9, 0, 0, 0.707107F, 0.707107F, 2, 2, 2);
    assert_floats(&scene->nodes[2].transform.translation, 5, 0, 0);
    assert_floats(&node_named(scene, "sheared")->world, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0);
    marrow_free(scene);
}

TEST(a_rotation_too_short_to_normalise_is_the_identity) {
    marrow_scene *scene =
        load_repaired_gltf("'nodes':[{'rotation':[1e-18,0,0,0]},{'rotation':[5e-23,0,0,0]}]",
                           MARROW_WARNING_INVALID, "length is not 1");
    assert_floats(&scene->nodes[0].transform.rotation, 1, 0, 0, 0);
    assert_floats(&scene->nodes[1].transform.rotation, 0, 0, 0, 1);
    marrow_free(scene);
}

TEST(nodes_must_form_trees) {
    const marrow_status invalid = MARROW_ERROR_INVALID;
    assert_gltf_fails("'nodes':[{},{'children':[0,1]}]", NULL, invalid, "nodes[1].children",
                      "cycle");
    assert_gltf_fails("'nodes':[{'children':[1]},{'children':[0]}]", NULL, invalid,
                      "nodes[0].children", "cycle");
    assert_gltf_fails("'nodes':[{'children':[2]},{'children':[2]},{}]", NULL, invalid,
                      "nodes[1].children[0]", "already has");
    assert_gltf_fails("'nodes':[{'mesh':0}]", NULL, invalid, "nodes[0].mesh", "out of range");
    assert_gltf_fails("'scenes':[{'nodes':[0]}]", NULL, invalid, "scenes[0].nodes[0]", "range");
}

TEST(faulty_lists_of_nodes_are_repaired) {
    marrow_scene *scene = load_repaired_gltf(
        "'nodes':[{'children':[1,1]},{}],'scenes':[{'nodes':[1,0]},{'nodes':[0,1]}]",
        MARROW_WARNING_INVALID, "has a parent");
    assert_warning(scene, MARROW_WARNING_DUPLICATE, "listed twice");
    assert_int_equal(scene->nodes[0].child_count, 1);
    for (size_t i = 0; i < 2; i++)
        assert_true(scene->subscenes[i].root_count == 1 && scene->subscenes[i].roots[0] == 0);
    marrow_free(scene);
    scene = load_repaired_gltf("'scene':0,'nodes':[{},{}]", MARROW_WARNING_REFERENCE, "no scenes");
    assert_int_equal(scene->subscenes[0].root_count, 2);
    marrow_free(scene);
}

TEST(skins_follow_their_joints) {
#define IDENTITY "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1"
    marrow_scene *scene = load_repaired_gltf(
        MESH
        "'nodes':[{'name':'tip'},{'name':'root','children':[0]},{'mesh':0,'skin':1},"
        "{'mesh':0,'skin':0}],'skins':[{'joints':[]},{'name':'arm','joints':[0,1],'skeleton':1,"
        "'inverseBindMatrices':@f16(1 0 0 0 0 1 0 0 0 0 1 0 0 -2 0 1 " IDENTITY " " IDENTITY
        ")},{'joints':[1]}]",
        MARROW_WARNING_INVALID, "no joints");
    assert_int_equal(scene->skin_count, 2);
    assert_string_equal(scene->skins[0].name, "arm");
    assert_indices(scene->skins[0].joints, 1, 0);
    assert_int_equal(scene->skins[0].root, 0);
    assert_floats(scene->skins[0].inverse_binds[0].m + 12, 0, -2, 0, 1);
    assert_floats(scene->skins[1].inverse_binds[0].m, 1, 0, 0, 0, 0, 1);
    assert_int_equal(scene->instances[0].skin, 0);
    assert_int_equal(scene->instances[1].skin, MARROW_NONE);
    marrow_free(scene);
}

TEST(cameras_are_read) {
    marrow_scene *scene = load_repaired_gltf(
        "'nodes':[{'camera':1}],'cameras':[{'name':'eye','type':'perspective','perspective':"
        "{'yfov':0.5,'znear':0.1,'aspectRatio':1.5}},{'type':'orthographic','orthographic':"
        "{'xmag':2,'ymag':3,'znear':1,'zfar':9}},{'type':'perspective'}]",
        MARROW_WARNING_INVALID, "cameras[2].perspective");
    const marrow_camera *eye = &scene->cameras[0], *plan = &scene->cameras[scene->nodes[0].camera];
    assert_string_equal(eye->name, "eye");
    assert_int_equal(eye->projection, MARROW_PROJECTION_PERSPECTIVE);
    assert_true(eye->y_fov == 0.5F && eye->aspect_ratio == 1.5F);
    assert_true(eye->z_near == 0.1F && eye->z_far == 0);
    assert_floats(&eye->forward, 0, 0, -1);
    assert_int_equal(plan->projection, MARROW_PROJECTION_ORTHOGRAPHIC);
    assert_true(plan->x_mag == 2 && plan->y_mag == 3 && plan->z_near == 1 && plan->z_far == 9);
    marrow_free(scene);
}

TEST(lights_and_visibility_are_read) {
    marrow_scene *scene = load_gltf(
        "'nodes':[{'extensions':{'KHR_lights_punctual':{'light':2},'KHR_node_visibility':{}}},"
        "{'extensions':{'KHR_node_visibility':{'visible':false}}}],"
        "'extensions':{'KHR_lights_punctual':{'lights':[{'type':'directional'},"
        "{'type':'point','range':8},{'name':'lamp','type':'spot','color':[1,0.5,0],'intensity':40,"
        "'spot':{'innerConeAngle':0.25,'outerConeAngle':0.5}}]}}",
        NULL);
    assert_no_warnings(scene);
    const marrow_light *lights = scene->lights, *lamp = &lights[scene->nodes[0].light];
    assert_true(lights[0].type == MARROW_LIGHT_DIRECTIONAL && lights[0].intensity == 1);
    assert_true(lights[1].type == MARROW_LIGHT_POINT && lights[1].range == 8);
    assert_string_equal(lamp->name, "lamp");
    assert_true(lamp->type == MARROW_LIGHT_SPOT && lamp->intensity == 40 && lamp->range == 0);
    assert_floats(&lamp->color, 1, 0.5F, 0);
    assert_true(lamp->inner_cone_angle == 0.25F && lamp->outer_cone_angle == 0.5F);
    assert_true(!scene->nodes[0].is_hidden && scene->nodes[1].is_hidden);
    assert_int_equal(scene->nodes[1].light, MARROW_NONE);
    marrow_free(scene);
}

TEST(gpu_instances_become_copies) {
    const char *body = COPIES("'TRANSLATION':@f3(1 2 3 4 5 6),'_ID':@B1(7 8),"
                              "'ROTATION':@sn4(0 0 0 32767 0 32767 0 0)");
    marrow_scene *scene = load_gltf(body, NULL);
    const marrow_instance *instance = scene->instances;
    assert_int_equal(instance->copy_count, 2);
    assert_floats(&instance->copies[1], 4, 5, 6, 0, 1, 0, 0, 1, 1, 1);
    assert_string_equal(instance->copy_streams[0].name, "_ID");
    assert_floats(instance->copy_streams[0].values, 7, 8);
    marrow_free(scene);
    scene = load_gltf(body, &(marrow_options){.skip_meshes = true});
    assert_true(scene->node_count == 1 && scene->instance_count + scene->mesh_count == 0);
    marrow_free(scene);

    const char *path = "nodes[0].extensions.EXT_mesh_gpu_instancing.attributes.SCALE";
    assert_gltf_fails(COPIES("'SCALE':@f2(1 2)"), NULL, MARROW_ERROR_INVALID, path, "wrong type");
    assert_gltf_fails(COPIES("'ROTATION':@f4(0 0 0 1),'SCALE':0"), NULL, MARROW_ERROR_INVALID, path,
                      "another has 1");
}

TEST(levels_of_detail_make_a_group) {
    marrow_scene *scene = load_gltf(
        MESH "'scenes':[{'nodes':[2]}],'nodes':[{'name':'far','mesh':0},{'name':'mid','mesh':0},"
             "{'name':'tree','mesh':0,'extensions':{'MSFT_lod':{'ids':[1,0]}},"
             "'extras':{'MSFT_screencoverage':[0.5,0.2,0.01]}}]",
        NULL);
    const marrow_lod_group *group = scene->lod_groups;
    assert_int_equal(scene->lod_group_count, 1);
    assert_int_equal(group->metric, MARROW_LOD_COVERAGE);
    assert_int_equal(group->level_count, 3);
    assert_int_equal(group->levels[0].node, marrow_find_node(scene, "tree"));
    assert_floats(&group->levels[1].threshold, 0.2F);
    assert_int_equal(node_named(scene, "far")->lod_level, 2);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_are_ordered_depth_first_as_their_parents_list_them),
        cmocka_unit_test(transforms_come_as_parts_or_as_a_matrix),
        cmocka_unit_test(a_rotation_too_short_to_normalise_is_the_identity),
        cmocka_unit_test(nodes_must_form_trees),
        cmocka_unit_test(faulty_lists_of_nodes_are_repaired),
        cmocka_unit_test(skins_follow_their_joints),
        cmocka_unit_test(cameras_are_read),
        cmocka_unit_test(lights_and_visibility_are_read),
        cmocka_unit_test(gpu_instances_become_copies),
        cmocka_unit_test(levels_of_detail_make_a_group),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
