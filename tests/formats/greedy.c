// The default limits refuse small files that ask for a lot, within the default memory, and let
// large models load.
#include "gltf_writer.h"

#include <string.h>

static void assert_refused(const char *text, marrow_status code, const char *words) {
    counting_heap heap = {0};
    const marrow_options options = {.allocator = counting_allocator(&heap)};
    marrow_error error;
    marrow_free(marrow_load_memory(text, strlen(text), "model", &options, &error));
    assert_error(&error, code, words);
    assert_in_range(heap.peak, 0, (1U << 30) + 64 * strlen(text)); // the documented max_memory
    assert_int_equal(heap.held, 0);
}

static const char *gltf(const char *members) {
    return format_text("{\"asset\":{\"version\":\"2.0\"},%s}", members);
}

static const char *zero_positions(const char *count, const char *primitives) {
    return gltf(
        format_text("\"accessors\":[{\"componentType\":5126,\"type\":\"VEC3\",\"count\":%s}],"
                    "\"meshes\":[{\"primitives\":[%s{\"attributes\":{\"POSITION\":0}}]}]",
                    count, primitives));
}

TEST(a_huge_count) {
    assert_refused(zero_positions("2000000000", ""), MARROW_ERROR_LIMIT, "limits.max_memory");
}

TEST(a_large_count_used_many_times) {
    const char *primitives = repeat_text("{\"attributes\":{\"POSITION\":0},\"mode\":5},", 1000);
    assert_refused(zero_positions("1000000", primitives), MARROW_ERROR_LIMIT, "limits.max_memory");
}

TEST(repairs_count_as_work) {
    const char *clip = "{'samplers':[{'input':0,'output':1}],'channels':[{'sampler':0,'target':{'"
                       "node':0,'path':'rotation'}}]}";
    assert_refused(
        write_gltf(format_text(
            "'accessors':[{'componentType':5126,'type':'SCALAR','count':1e6},"
            "{'componentType':5126,'type':'VEC4','count':1e6}],'nodes':[{}],'animations':[%s%s]",
            repeat_text(format_text("%s,", clip), 100), clip)),
        MARROW_ERROR_LIMIT, "limits.max_work");
}

TEST(a_million_nested_values_or_elements) {
    assert_refused(
        gltf(format_text("\"extras\":%s%s", repeat_text("[", 1000000), repeat_text("]", 1000000))),
        MARROW_ERROR_LIMIT, "limits.max_depth");
    assert_refused(format_text("<COLLADA><library_nodes>%s", repeat_text("<node>", 1000000)),
                   MARROW_ERROR_LIMIT, "limits.max_depth");
    assert_refused(format_text("<mesh>%s", repeat_text("<a>", 1000000)), MARROW_ERROR_LIMIT,
                   "limits.max_depth");
}

TEST(entities_that_multiply) {
    const char *entities = "<!ENTITY e0 'ha'>";
    for (int i = 1; i < 12; i++) {
        entities = format_text("%s<!ENTITY e%d '%s'>", entities, i,
                               repeat_text(format_text("&e%d;", i - 1), 10));
    }
    assert_refused(format_text("<!DOCTYPE COLLADA [%s]><COLLADA>&e11;</COLLADA>", entities),
                   MARROW_ERROR_REFUSED, "never expanded");
}

TEST(nodes_that_double) {
    const char *nodes = "<node id='n0'/>";
    for (int i = 1; i <= 40; i++) {
        nodes = format_text("%s<node id='n%d'>%s</node>", nodes, i,
                            repeat_text(format_text("<instance_node url='#n%d'/>", i - 1), 2));
    }
    assert_refused(
        format_text("<COLLADA><library_nodes>%s</library_nodes><library_visual_scenes>"
                    "<visual_scene><node><instance_node url='#n40'/></node></visual_scene>"
                    "</library_visual_scenes></COLLADA>",
                    nodes),
        MARROW_ERROR_LIMIT, "limits.max_nodes");
}

TEST(counts_that_the_data_does_not_back_cost_nothing) {
    static const char *const texts[] = {
        "<COLLADA><library_geometries><geometry><mesh><source>"
        "<float_array "
        "count='4000000000'>1</float_array></source></mesh></geometry></library_geometries></"
        "COLLADA>",
        "<mesh><sharedgeometry vertexcount='4000000000'><vertexbuffer positions='true'>"
        "<vertex><position/></vertex></vertexbuffer></sharedgeometry></mesh>"};
    for (size_t i = 0; i < 2; i++) {
        counting_heap heap = {0};
        const marrow_options options = {.allocator = counting_allocator(&heap)};
        marrow_scene *scene = marrow_load_memory(texts[i], strlen(texts[i]), NULL, &options, NULL);
        assert_non_null(scene);
        assert_in_range(heap.peak, 0, 16 << 20);
        marrow_free(scene);
    }
}

static marrow_scene *load_large(const char *text) {
    marrow_error error;
    marrow_scene *scene = marrow_load_memory(text, strlen(text), "model", NULL, &error);
    assert_string_equal(error.message, "");
    return scene;
}

TEST(a_few_kilobytes_of_nested_instances_make_300000_nodes) {
    const char *nodes = "<node id='n0'/>";
    for (int i = 1; i <= 3; i++) {
        nodes = format_text("%s<node id='n%d'>%s</node>", nodes, i,
                            repeat_text(format_text("<instance_node url='#n%d'/>", i - 1), 67));
    }
    marrow_scene *scene = load_large(
        format_text("<COLLADA><library_nodes>%s</library_nodes><library_visual_scenes>"
                    "<visual_scene><node><instance_node url='#n3'/></node></visual_scene>"
                    "</library_visual_scenes></COLLADA>",
                    nodes));
    assert_in_range(scene->node_count, 300000, 310000);
    marrow_free(scene);
}

// Each part is a point at the origin that follows the last joint, and only that joint has moved.
TEST(parts_on_one_skin_cost_no_palette_each) {
    enum {
        COUNT = 8000
    };
    marrow_builder *builder =
        marrow_create_builder(&(marrow_options){.limits.max_work = UINT64_C(1000) * COUNT});
    static marrow_index joints[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        marrow_node node = marrow_default_node();
        node.transform.translation.x = i == COUNT - 1 ? 5 : 0;
        joints[i] = marrow_add_node(builder, &node);
    }
    marrow_skin skin = marrow_default_skin();
    skin.joints = joints;
    skin.joint_count = COUNT;
    const marrow_stream positions = {MARROW_ATTRIBUTE_POSITION, 0, 3, "", (const float[]){0, 0, 0}};
    const marrow_vertex_set vertices = {.vertex_count = 1,
                                        .streams = &positions,
                                        .stream_count = 1,
                                        .influence_count = 1,
                                        .joints = (const uint16_t[]){COUNT - 1},
                                        .weights = (const float[]){1}};
    marrow_primitive primitive = marrow_default_primitive();
    primitive.vertex_set = marrow_add_vertex_set(builder, &vertices);
    marrow_set_indices(builder, MARROW_INDICES_POINTS, NULL, 1, &primitive);
    marrow_instance instance = marrow_default_instance();
    instance.mesh =
        marrow_add_mesh(builder, &(marrow_mesh){.primitives = &primitive, .primitive_count = 1});
    instance.skin = marrow_add_skin(builder, &skin);
    for (instance.node = 0; instance.node < COUNT; instance.node++)
        marrow_add_instance(builder, &instance);
    marrow_scene *scene = finish_scene(builder);
    assert_floats(&scene->bounds, 5, 0, 0, 5, 0, 0);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_huge_count),
        cmocka_unit_test(a_large_count_used_many_times),
        cmocka_unit_test(repairs_count_as_work),
        cmocka_unit_test(a_million_nested_values_or_elements),
        cmocka_unit_test(entities_that_multiply),
        cmocka_unit_test(nodes_that_double),
        cmocka_unit_test(counts_that_the_data_does_not_back_cost_nothing),
        cmocka_unit_test(a_few_kilobytes_of_nested_instances_make_300000_nodes),
        cmocka_unit_test(parts_on_one_skin_cost_no_palette_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
