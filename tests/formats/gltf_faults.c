// A fault in an optional part of a glTF file costs that part and a warning, and none is silent.
#include "gltf_writer.h"

#include <string.h>

#define MESH PRIMITIVE("'attributes':{" TRIANGLE "}")
#define LIGHTS(list) "'extensions':{'KHR_lights_punctual':{'lights':[" list "]}}"
#define LIGHT_PATH "extensions.KHR_lights_punctual.lights[0]"
#define LIT_NODES                                                                                  \
    "'nodes':[{'extensions':{'KHR_lights_punctual':{'light':0}}},{'extensions':{'KHR_lights_"      \
    "punctual':{'light':1}}}]"
#define UP "@f3(0 0 1  0 0 1  0 0 1)"
#define OVERLONG "@{'bufferView':$f(1 2 3),'componentType':5126,'type':'VEC3','count':3}"

typedef struct fault {
    const char *json, *path, *words;
} fault;

#define END_OF(array) ((array) + sizeof(array) / sizeof *(array))

TEST(absent_members_and_unknown_words_are_named) {
    static const fault faults[] = {
        {"'cameras':[{'perspective':{'yfov':1,'znear':1}}]", "cameras[0].type", "is missing"},
        {"'cameras':[{'type':'perspective','perspective':{'yfov':1}}]",
         "cameras[0].perspective.znear", "is missing"},
        {"'cameras':[{'type':'orthographic','orthographic':{'xmag':1,'ymag':1,'znear':0}}]",
         "cameras[0].orthographic.zfar", "is missing"},
        {LIGHTS("{'type':'spot'}"), LIGHT_PATH ".spot", "is missing"},
        {"'extensions':{'KHR_lights_punctual':{}}", "extensions.KHR_lights_punctual.lights",
         "is missing"},
        {"'extensions':{'KHR_materials_variants':{'variants':[{}]}}",
         "extensions.KHR_materials_variants.variants[0].name", "is missing"},
        {"'nodes':[{'extensions':{'KHR_lights_punctual':{}}}]",
         "nodes[0].extensions.KHR_lights_punctual.light", "is missing"},
        {"'nodes':[{'extensions':{'MSFT_lod':{}}}]", "nodes[0].extensions.MSFT_lod.ids",
         "is missing"},
        {"'nodes':[{'extensions':{'EXT_mesh_gpu_instancing':{}}}]",
         "nodes[0].extensions.EXT_mesh_gpu_instancing.attributes", "is missing"},
        {"'textures':[{'extensions':{'EXT_texture_webp':{}}}]",
         "textures[0].extensions.EXT_texture_webp.source", "is missing"},
        {"'images':[{'bufferView':$B(1 2)}]", "images[0].mimeType", "is missing"},
        {"'images':[{'bufferView':$B(1 2),'mimeType':'image/jpg'}]", "images[0].mimeType",
         "unknown"},
        {"'materials':[{'alphaMode':'blend'}]", "materials[0].alphaMode", "\"blend\" is unknown"},
        {"'buffers':[{'byteLength':3,'uri':'data:;base64,AAAA'}],'bufferViews':[{'buffer':0,'"
         "byteLength':3,'target':7}]",
         "bufferViews[0].target", "ignored 7"},
        {PRIMITIVE(""), "meshes[0].primitives[0].attributes", "is missing"},
        {PRIMITIVE("'attributes':{" TRIANGLE ",'Normal':0}"),
         "meshes[0].primitives[0].attributes.Normal", "no such attribute"},
        {"'animations':[{'samplers':[{'input':@f1(0),'output':0}],'channels':[{'sampler':0}]}]",
         "animations[0].channels[0].target", "is missing"},
        {"'animations':[{'samplers':[{'input':@f1(0),'output':0}],'channels':[{'sampler':0,'target'"
         ":{'path':'position'}}]}]",
         "animations[0].channels[0].target.path", "unknown"}};
    for (const fault *each = faults; each < END_OF(faults); each++)
        marrow_free(load_faulty_gltf(each->json, each->path, each->words));
}

TEST(a_stray_link_costs_only_itself) {
    static const fault faults[] = {
        {"'textures':[{'source':0}]", "textures[0].source", "out of range"},
        {"'textures':[{'sampler':'linear'}]", "textures[0].sampler", "expected an index"},
        {"'textures':[null]", "textures[0]", "read as empty"},
        {"'images':[{'bufferView':9}]", "images[0].bufferView", "out of range"},
        {"'samplers':{'a':{}}", "samplers", "expected an array"},
        {"'materials':[{'pbrMetallicRoughness':1}]", "materials[0].pbrMetallicRoughness",
         "an object"},
        {"'materials':[{'extensions':{'MSFT_lod':{'ids':[1]}}}]",
         "materials[0].extensions.MSFT_lod.ids[0]", "out of range"},
        {"'nodes':[{'camera':0}]", "nodes[0].camera", "out of range"},
        {"'nodes':[{'extensions':7}]", "nodes[0].extensions", "an object"},
        {LIT_NODES, "nodes[0].extensions.KHR_lights_punctual.light", "out of range"},
        {"'nodes':[{}],'skins':[{'joints':[0],'skeleton':1}]", "skins[0].skeleton", "out of range"},
        {"'scenes':[{}],'scene':1", "scene", "out of range"},
        {"'extras':" OVERLONG, "accessors[1].count", "do not fit"}};
    for (const fault *each = faults; each < END_OF(faults); each++) {
        marrow_scene *scene =
            load_faulty_gltf(format_text(MESH ",%s", each->json), each->path, each->words);
        assert_int_equal(scene->meshes[0].primitives[0].index_count, 3);
        marrow_free(scene);
    }
    marrow_scene *scene = load_faulty_gltf(PRIMITIVE("'attributes':{" TRIANGLE "},'material':0"),
                                           "meshes[0].primitives[0].material", "out of range");
    assert_int_equal(scene->meshes[0].primitives[0].material, MARROW_NONE);
    marrow_free(scene);
}

TEST(a_bad_map_leaves_the_rest_of_its_material) {
    marrow_scene *scene = load_faulty_gltf(
        "'textures':[{}],'materials':[{'normalTexture':{'index':1},'occlusionTexture':'a.png',"
        "'emissiveTexture':{'index':0,'texCoord':-2},'emissiveFactor':[1,0,0]}]",
        "materials[0].normalTexture.index", "(1 items); the map is left out");
    assert_int_equal(scene->warning_count, 3);
    assert_string_equal(scene->warnings[2].path, "materials[0].emissiveTexture.texCoord");
    assert_int_equal(scene->materials[0].map_count, 1);
    assert_int_equal(scene->materials[0].maps[0].slot, MARROW_SLOT_EMISSIVE);
    assert_floats(&scene->materials[0].emissive, 1, 0, 0);
    marrow_free(scene);
}

TEST(an_image_in_a_view_past_its_buffer_is_left_empty) {
    marrow_scene *scene = load_faulty_gltf("'buffers':[{'byteLength':3,'uri':'data:;base64,AAAA'}],"
                                           "'bufferViews':[{'buffer':0,'byteLength':4}],"
                                           "'images':[{'bufferView':0,'mimeType':'image/png'}]",
                                           "bufferViews[0].byteLength", "do not fit");
    assert_null(scene->images[0].data);
    marrow_free(scene);
}

TEST(a_bad_morph_target_moves_nothing_and_the_next_keeps_its_place) {
    static const fault faults[] = {
        {"{'POSITION':9}", "meshes[0].primitives[0].targets[0].POSITION", "out of range"},
        {"{'POSITION':@f3(0 0 1)}", "meshes[0].primitives[0].targets[0].POSITION", "3 are needed"},
        {"{'POSITION':" OVERLONG "}", "accessors[1].count", "moves nothing"},
        {"{'name':'smile'}", "meshes[0].primitives[0].targets[0].name", "ignored"},
        {"null", "meshes[0].primitives[0].targets[0]", "read as empty"}};
    for (const fault *each = faults; each < END_OF(faults); each++) {
        marrow_scene *scene = load_faulty_gltf(
            format_text(PRIMITIVE("'attributes':{" TRIANGLE "},'targets':[%s,{'POSITION':" UP "}]"),
                        each->json),
            each->path, each->words);
        assert_int_equal(scene->meshes[0].morph_count, 2);
        assert_int_equal(scene->vertex_sets[0].target_count, 1);
        assert_int_equal(scene->vertex_sets[0].targets[0].morph, 1);
        marrow_free(scene);
    }
}

TEST(no_node_gets_a_camera_that_cannot_see) {
    static const fault faults[] = {
        {"{'type':'perspective'}", "cameras[0].perspective", "is missing"},
        {"{'type':'perspective','perspective':{'znear':1}}", "cameras[0].perspective.yfov",
         "is missing"},
        {"{'type':'perspective','perspective':{'znear':1,'yfov':45}}",
         "cameras[0].perspective.yfov", "45 is out of range"},
        {"{'type':'orthographic','orthographic':{'znear':0,'zfar':1,'xmag':0,'ymag':1}}",
         "cameras[0].orthographic.xmag", "not be 0"},
        {"3", "cameras[0]", "expected an object"}};
    for (const fault *each = faults; each < END_OF(faults); each++) {
        marrow_scene *scene = load_faulty_gltf(
            format_text("'nodes':[{'camera':0},{'camera':1}],'cameras':[%s,"
                        "{'type':'perspective','perspective':{'yfov':1,'znear':2,'zfar':1}}]",
                        each->json),
            each->path, each->words);
        assert_int_equal(scene->nodes[0].camera, MARROW_NONE);
        const marrow_camera *second = &scene->cameras[scene->nodes[1].camera];
        assert_true(second->y_fov == 1 && second->z_near == 2 && second->z_far == 0);
        marrow_free(scene);
    }
}

TEST(no_node_gets_a_light_of_no_known_type) {
    static const fault faults[] = {{"{}", LIGHT_PATH ".type", "is missing"},
                                   {"{'type':'area'}", LIGHT_PATH ".type", "unknown"},
                                   {"null", LIGHT_PATH, "expected an object"}};
    for (const fault *each = faults; each < END_OF(faults); each++) {
        marrow_scene *scene = load_faulty_gltf(
            format_text(
                LIT_NODES "," LIGHTS(
                    "%s,{'type':'spot','intensity':-1,'range':5,'spot':{'outerConeAngle':45}}"),
                each->json),
            each->path, each->words);
        assert_int_equal(scene->nodes[0].light, MARROW_NONE);
        const marrow_light *second = &scene->lights[scene->nodes[1].light];
        assert_floats(&second->intensity, 1, 5, 0, 0.785398F);
        marrow_free(scene);
    }
}

TEST(joints_without_an_inverse_bind_get_the_identity) {
    marrow_scene *scene =
        load_faulty_gltf("'nodes':[{},{}],'skins':[{'joints':[0,1],'inverseBindMatrices':@f16(1 0 "
                         "0 0 0 1 0 0 0 0 1 0 4 5 6 1)}]",
                         "skins[0].inverseBindMatrices", "1 matrices for 2 joints");
    assert_floats(scene->skins[0].inverse_binds[0].m + 12, 4, 5, 6, 1);
    assert_floats(scene->skins[0].inverse_binds[1].m, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0,
                  1);
    marrow_free(scene);
}

TEST(channels_without_keys_make_no_clip) {
    marrow_scene *scene = load_repaired_gltf(
        "'nodes':[{}],'animations':[{'samplers':[{'input':@f1(),'output':@f3()}],"
        "'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}]",
        MARROW_WARNING_COUNT, "has keys");
    assert_int_equal(scene->clip_count, 0);
    marrow_free(scene);
}

TEST(required_extensions_that_only_add_data_reach_the_user) {
    marrow_scene *scene =
        load_gltf("'extensionsRequired':['KHR_node_selectability','KHR_node_hoverability'],"
                  "'nodes':[{'extensions':{'KHR_node_selectability':{'selectable':false},'KHR_node_"
                  "hoverability':{}}}]",
                  NULL);
    assert_no_warnings(scene);
    assert_string_equal(scene->nodes[0].extras.extensions[0].json, "{\"selectable\":false}");
    assert_string_equal(scene->nodes[0].extras.extensions[1].name, "KHR_node_hoverability");
    marrow_free(scene);
}

TEST(avif_is_passed_on) {
    marrow_scene *scene = load_gltf("'extensionsRequired':['EXT_texture_avif'],'images':[{'"
                                    "bufferView':$B(1 2 3),'mimeType':'image/avif'}],"
                                    "'textures':[{'extensions':{'EXT_texture_avif':{'source':0}}}]",
                                    NULL);
    assert_no_warnings(scene);
    assert_true(scene->textures[0].image == 0 && scene->textures[0].avif_image == 0);
    assert_true(scene->images[0].type == MARROW_IMAGE_AVIF && scene->images[0].data_size == 3);
    marrow_free(scene);
}

static void assert_morph_names(const char *extras, const char *second_accessor, const char *first,
                               const char *second) {
#define NAMED(name) "{'POSITION':@{'componentType':5126,'type':'VEC3','count':3,'name':'" name "'}}"
    marrow_scene *scene =
        load_gltf(format_text(PRIMITIVE("%s'attributes':{" TRIANGLE
                                        "},'targets':[" NAMED("smile") "," NAMED("%s") "]"),
                              extras, second_accessor),
                  NULL);
    assert_string_equal(scene->meshes[0].morphs[0].name, first);
    assert_string_equal(scene->meshes[0].morphs[1].name, second);
    marrow_free(scene);
}

TEST(morphs_without_target_names_take_those_of_their_accessors) {
    assert_morph_names("", "frown", "smile", "frown");
    assert_morph_names("", "smile", "", "");
    assert_morph_names("'extras':{'targetNames':['a','b']},", "frown", "a", "b");
}

TEST(each_workflow_keeps_its_own_colour_texture) {
#define WORKFLOWS(metallic, glossy)                                                                \
    "{'pbrMetallicRoughness':{" metallic                                                           \
    "},'extensions':{'KHR_materials_pbrSpecularGlossiness':{" glossy "}}}"
    marrow_scene *scene = load_gltf(
        "'textures':[{}],'materials':[" WORKFLOWS(
            "'baseColorTexture':{'index':0}",
            "") "," WORKFLOWS("'metallicFactor':0",
                              "'diffuseTexture':{'index':0}") "," WORKFLOWS("'baseColorTexture':{'"
                                                                            "index':0}",
                                                                            "'diffuseTexture':{'"
                                                                            "index':0,'texCoord':"
                                                                            "1}") "]",
        NULL);
    assert_true(scene->materials[0].has_untextured_diffuse);
    assert_null(marrow_find_map(&scene->materials[1], MARROW_SLOT_BASE_COLOR));
    assert_int_equal(marrow_find_map(&scene->materials[2], MARROW_SLOT_LAYER)->texcoord_set, 1);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(absent_members_and_unknown_words_are_named),
        cmocka_unit_test(a_stray_link_costs_only_itself),
        cmocka_unit_test(a_bad_map_leaves_the_rest_of_its_material),
        cmocka_unit_test(an_image_in_a_view_past_its_buffer_is_left_empty),
        cmocka_unit_test(a_bad_morph_target_moves_nothing_and_the_next_keeps_its_place),
        cmocka_unit_test(no_node_gets_a_camera_that_cannot_see),
        cmocka_unit_test(no_node_gets_a_light_of_no_known_type),
        cmocka_unit_test(joints_without_an_inverse_bind_get_the_identity),
        cmocka_unit_test(channels_without_keys_make_no_clip),
        cmocka_unit_test(required_extensions_that_only_add_data_reach_the_user),
        cmocka_unit_test(avif_is_passed_on),
        cmocka_unit_test(morphs_without_target_names_take_those_of_their_accessors),
        cmocka_unit_test(each_workflow_keeps_its_own_colour_texture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
