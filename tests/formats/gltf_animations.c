// Animations and KHR_animation_pointer.
#include "gltf_writer.h"

// Node 1 is the parent of node 0, which has a mesh with two morphs.
#define RIG                                                                                        \
    PRIMITIVE("'attributes':{" TRIANGLE "},'targets':[{'POSITION':0},{'POSITION':0}]")             \
    ",'nodes':[{'mesh':0},{'children':[0]}],"
#define CHANNEL(target, sampler)                                                                   \
    RIG "'animations':[{'name':'walk','channels':[{'sampler':0,'target':{" target "}}],"           \
        "'samplers':[{" sampler "}]}]"
#define POINTER(pointer)                                                                           \
    "'path':'pointer','extensions':{'KHR_animation_pointer':{'pointer':'" pointer "'}}"
#define TWO_KEYS(output) "'input':@f1(1 2.5),'output':" output
#define WEIGHTS "'node':0,'path':'weights'"

TEST(channels_keep_their_keys_and_outlast_the_buffers) {
    marrow_scene *scene =
        load_gltf(RIG "'animations':[{'name':'walk','samplers':[{" TWO_KEYS(
                      "@f3(1 2 3 4 5 6)") "},"
                                          "{'interpolation':'STEP','input':1,'output':@sn4(0 0 0 "
                                          "32767 0 -32767 0 0)},"
                                          "{'interpolation':'CUBICSPLINE','input':1,'output':@f3(0 "
                                          "0 0 1 1 1 2 2 2 3 3 3 4 4 4 "
                                          "5 5 "
                                          "5)}],'channels':[{'sampler':0,'target':{'node':1,'path':"
                                          "'translation'}},"
                                          "{'sampler':1,'target':{'node':0,'path':'rotation'}},"
                                          "{'sampler':2,'target':{'node':0,'path':'scale'}}]}]",
                  NULL);
    assert_no_warnings(scene);
    marrow_release_bulk_data(scene);
    const marrow_clip *clip = scene->clips;
    const marrow_channel *channels = clip->channels;
    assert_string_equal(clip->name, "walk");
    assert_true(clip->start == 0 && clip->duration == 2.5F && clip->channel_count == 3);
    assert_true(channels[0].node == 0 && channels[0].property == MARROW_PROPERTY_TRANSLATION);
    assert_int_equal(channels[0].interpolation, MARROW_INTERPOLATION_LINEAR);
    assert_floats(channels[0].times, 1, 2.5F);
    assert_floats(channels[0].values, 1, 2, 3, 4, 5, 6);
    assert_true(channels[1].node == 1 && channels[1].interpolation == MARROW_INTERPOLATION_STEP);
    assert_floats(channels[1].values, 0, 0, 0, 1, 0, -1, 0, 0);
    assert_ptr_equal(channels[1].times, channels[0].times);
    assert_true(channels[2].interpolation == MARROW_INTERPOLATION_CUBIC &&
                channels[2].key_count == 2);
    assert_floats(channels[2].values + 12, 4, 4, 4);
    marrow_free(scene);
}

TEST(weights_are_fitted_to_the_morphs) {
    const char *body = CHANNEL(WEIGHTS, TWO_KEYS("@Bn1(0 255 51 0)"));
    marrow_scene *scene = load_gltf(body, NULL);
    assert_no_warnings(scene);
    assert_int_equal(scene->clips[0].channels[0].components, 2);
    assert_floats(scene->clips[0].channels[0].values, 0, 1, 0.2F, 0);
    marrow_free(scene);
    scene = load_gltf(body, &(marrow_options){.skip_meshes = true});
    assert_true(scene->warning_count == 0 && scene->clips[0].channel_count == 0);
    marrow_free(scene);

    scene = load_repaired_gltf(CHANNEL(WEIGHTS, TWO_KEYS("@f1(1 2 3 4 5 6)")), MARROW_WARNING_COUNT,
                               "3 weights each");
    assert_int_equal(scene->clips[0].channels[0].components, 2);
    assert_floats(scene->clips[0].channels[0].values, 1, 2, 4, 5);
    marrow_free(scene);
    scene = load_repaired_gltf(CHANNEL(WEIGHTS, TWO_KEYS("@f1(1 2)")), MARROW_WARNING_COUNT,
                               "1 weights each");
    assert_int_equal(scene->clips[0].channels[0].components, 1);
    marrow_free(scene);
    scene = load_repaired_gltf(CHANNEL("'node':1,'path':'weights'", TWO_KEYS("@f1(1 2)")),
                               MARROW_WARNING_REFERENCE, "does not have");
    assert_int_equal(scene->clips[0].channel_count, 0);
    marrow_free(scene);
}

TEST(pointers_to_nodes_become_ordinary_channels) {
    static const struct {
        const char *body;
        marrow_property property;
        uint32_t components, first_weight;
    } cases[] = {{CHANNEL(POINTER("/nodes/0/scale"), TWO_KEYS("@f3(1 1 1 2 2 2)")),
                  MARROW_PROPERTY_SCALE, 3, 0},
                 {CHANNEL(POINTER("/nodes/0/weights"), TWO_KEYS("@f1(0 0 1 1)")),
                  MARROW_PROPERTY_WEIGHTS, 2, 0},
                 {CHANNEL(POINTER("/nodes/0/weights/1"), TWO_KEYS("@f1(0 1)")),
                  MARROW_PROPERTY_WEIGHTS, 1, 1}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_gltf(cases[i].body, NULL);
        const marrow_channel *channel = scene->clips[0].channels;
        assert_no_warnings(scene);
        assert_int_equal(channel->node, 1);
        assert_int_equal(channel->property, cases[i].property);
        assert_int_equal(channel->components, cases[i].components);
        assert_int_equal(channel->first_weight, cases[i].first_weight);
        marrow_free(scene);
    }
}

TEST(other_pointers_keep_their_path) {
#define VISIBLE "/nodes/0/extensions/KHR_node_visibility/visible"
    marrow_scene *scene = load_gltf(
        CHANNEL(POINTER("/materials/0/emissiveFactor"), TWO_KEYS("@f3(0 0 0 1 0.5 0)")), NULL);
    const marrow_channel *channel = scene->clips[0].channels;
    assert_string_equal(channel->pointer, "/materials/0/emissiveFactor");
    assert_true(channel->property == MARROW_PROPERTY_POINTER && channel->node == MARROW_NONE);
    assert_int_equal(channel->components, 3);
    assert_floats(channel->values + 3, 1, 0.5F, 0);
    marrow_free(scene);
    scene =
        load_gltf(CHANNEL(POINTER(VISIBLE), "'interpolation':'STEP'," TWO_KEYS("@B1(1 0)")), NULL);
    assert_string_equal(scene->clips[0].channels[0].pointer, VISIBLE);
    assert_floats(scene->clips[0].channels[0].values, 1, 0);
    marrow_free(scene);
}

TEST(faulty_keys_are_repaired) {
    marrow_scene *scene = load_repaired_gltf(
        CHANNEL("'node':0,'path':'scale'",
                "'interpolation':'CATMULLROMSPLINE',"
                "'input':@f1(0 2 1 nan 9),'output':@B3(1 1 1 2 2 2 3 3 3 4 4 4)"),
        MARROW_WARNING_COUNT, "5 key times do not match 4");
    assert_int_equal(assert_warning(scene, MARROW_WARNING_INVALID, "falls")->count, 2);
    assert_int_equal(scene->clips[0].channels[0].key_count, 4);
    assert_floats(scene->clips[0].channels[0].times, 0, 2, 2, 2);
    marrow_free(scene);
}

TEST(channels_that_move_nothing_are_skipped) {
    marrow_scene *scene = load_repaired_gltf(
        RIG "'animations':[{'samplers':[{" TWO_KEYS(
            "@f3(1 1 1 2 2 2)") "},"
                                "{'input':@f1(),'output':@f3()}],'channels':[{'sampler':0,'target':"
                                "{'path':'scale'}},"
                                "{'sampler':0,'target':{'node':0,'path':'colour'}},"
                                "{'sampler':1,'target':{'node':0,'path':'scale'}},"
                                "{'sampler':0,'target':{'node':0,'path':'scale'}}]},{'name':'empty'"
                                "}]",
        MARROW_WARNING_DUPLICATE, "same target");
    assert_warning(scene, MARROW_WARNING_SKIPPED, "no node");
    assert_warning(scene, MARROW_WARNING_INVALID, "must have a channel");
    assert_int_equal(scene->clips[0].channel_count, 1);
    assert_string_equal(scene->clips[1].name, "empty");
    marrow_free(scene);
}

TEST(a_faulty_channel_is_left_out_and_named) {
    static const char *const faults[][2] = {
        {CHANNEL("'node':2,'path':'scale'", TWO_KEYS("0")), "channels[0].target.node"},
        {CHANNEL("'node':0,'path':'rotation'", TWO_KEYS("0")), "channels[0].sampler"},
        {CHANNEL(WEIGHTS, "'input':0,'output':0"), "samplers[0].input"},
        {CHANNEL(WEIGHTS, "'input':@f1(0)"), "samplers[0].output"},
        {CHANNEL(WEIGHTS, TWO_KEYS("@{'componentType':5126,'type':'SCALAR','count':4e9}")),
         "channels[0].sampler"},
        {CHANNEL(POINTER("/nodes/99999999999/scale"), TWO_KEYS("0")),
         "channels[0].target.extensions.KHR_animation_pointer.pointer"}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        marrow_scene *scene = load_faulty_gltf(
            faults[i][0], format_text("animations[0].%s", faults[i][1]), "left out");
        assert_int_equal(scene->clips[0].channel_count, 0);
        marrow_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(channels_keep_their_keys_and_outlast_the_buffers),
        cmocka_unit_test(weights_are_fitted_to_the_morphs),
        cmocka_unit_test(pointers_to_nodes_become_ordinary_channels),
        cmocka_unit_test(other_pointers_keep_their_path),
        cmocka_unit_test(faulty_keys_are_repaired),
        cmocka_unit_test(channels_that_move_nothing_are_skipped),
        cmocka_unit_test(a_faulty_channel_is_left_out_and_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
