// A scene as text.
#include "made_scenes.h"
#include "samples.h"

#include <math.h>
#include <string.h>

// Frees the scene.
static const char *dump_of(marrow_scene *scene) {
    static char text[1 << 16];
    const size_t size = marrow_dump_scene(scene, text, sizeof text);
    assert_int_equal(size, strlen(text));
    marrow_free(scene);
    return format_text("%s", text);
}

static void assert_holds(const char *dump, const char *lines) {
    if (!strstr(dump, lines))
        fail_msg("no\n%s\nin\n%s", lines, dump);
}

static const char *dump_gltf(const char *members, const marrow_options *options) {
    const char *text = format_text("{\"asset\":{\"version\":\"2.0\"},%s}", members);
    return dump_of(load_text("art/a.gltf", text, options));
}

static const char *dump_node(const marrow_node *node) {
    marrow_builder *builder = marrow_create_builder(NULL);
    marrow_add_node(builder, node);
    return dump_of(finish_scene(builder));
}

TEST(a_triangle_is_written_in_full) {
    static const float positions[] = {0, 0, 0, 1.5F, 0, 0, 0, -0.25F, 0};
    marrow_builder *builder = marrow_create_builder(NULL);
    const marrow_stream stream = made_stream(MARROW_ATTRIBUTE_POSITION, positions);
    const marrow_index set = add_made_set(builder, 3, &stream, 1);
    const marrow_index mesh = add_made_mesh(builder, made_triangles(builder, set, NULL, 3));
    add_made_node(builder, "leaf", add_made_node(builder, "root", MARROW_NONE, MARROW_NONE), mesh);
    const char *conventions = "  conventions\n    right +x\n    up +y\n    front +z\n"
                              "    meters_per_unit 1\n    winding counter_clockwise\n";
    assert_string_equal(dump_of(finish_scene(builder)),
                        format_text("scene\n  default_subscene 0\n  bounds 0 -0.25 0 1.5 0 0\n%s"
                                    "asset\n%s"
                                    "subscene 0\n  roots 0\n"
                                    "node 0 \"root\"\n"
                                    "node 1 \"leaf\"\n  parent 0\n"
                                    "instance 0\n  node 1\n  mesh 0\n  materials none\n"
                                    "mesh 0\n  primitive 0\n    vertex_set 0\n    index_count 3\n"
                                    "    indices 0 1 2\n"
                                    "vertex_set 0\n  vertex_count 3\n  stream 0\n"
                                    "    attribute position\n"
                                    "    values 0 0 0, 1.5 0 0, 0 -0.25 0\n",
                                    conventions, conventions));
}

TEST(a_short_buffer_is_filled_as_snprintf_fills_it) {
    marrow_scene *scene = finish_scene(marrow_create_builder(NULL));
    char whole[1024], part[1024];
    const size_t size = marrow_dump_scene(scene, whole, sizeof whole);
    assert_int_equal(marrow_dump_scene(scene, NULL, 0), size);
    assert_int_equal(marrow_dump_scene(scene, NULL, 100), size);
    for (size_t capacity = 0; capacity <= size + 1; capacity++) {
        memset(part, '#', sizeof part);
        assert_int_equal(marrow_dump_scene(scene, part, capacity), size);
        assert_int_equal(part[capacity], '#');
        if (capacity > 0)
            assert_string_equal(part, format_text("%.*s", (int)capacity - 1, whole));
    }
    assert_int_equal(marrow_dump_scene(NULL, part, sizeof part), 0);
    assert_string_equal(part, "");
    marrow_free(scene);
}

TEST(numbers_have_four_decimals_and_no_negative_zero) {
    static const struct {
        marrow_vec3 numbers;
        const char *text;
    } cases[] = {{{-0.00004F, 0.00006F, -1.05F}, "0 0.0001 -1.05"},
                 {{0.99996F, 16777216, 0.0123F}, "1 16777216 0.0123"},
                 {{1e12F + 65536, -3e30F, -0.0F}, "1000000e6 -3000000e24 0"}};
    marrow_node node = marrow_default_node();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        node.transform.translation = cases[i].numbers;
        assert_holds(dump_node(&node), format_text("  transform.translation %s\n", cases[i].text));
    }
    node.transform.translation = (marrow_vec3){0.00004F, 0, 0};
    assert_null(strstr(dump_node(&node), "translation"));
}

TEST(empty_bounds_are_left_out_and_endless_ones_named) {
    assert_null(strstr(dump_of(finish_scene(marrow_create_builder(NULL))), "bounds"));
    char dump[256];
    marrow_dump_scene(&(marrow_scene){.bounds.max.y = INFINITY}, dump, sizeof dump);
    assert_holds(dump, "  bounds 0 0 0 0 infinite 0\n");
}

TEST(a_name_stays_on_its_line) {
    marrow_node node = marrow_default_node();
    node.name = "a\"b\\c\n\xC3\xA9";
    assert_holds(dump_node(&node), "\nnode 0 \"a\\\"b\\\\c\\u000a\xC3\xA9\"\n");
}

enum {
    POINTS = 300
};

static const char *dump_points(const float *positions, const uint32_t *indices) {
    marrow_builder *builder = marrow_create_builder(NULL);
    const marrow_stream stream = made_stream(MARROW_ATTRIBUTE_POSITION, positions);
    const marrow_index set = add_made_set(builder, POINTS, &stream, 1);
    add_made_mesh(builder, made_triangles(builder, set, indices, POINTS));
    return dump_of(finish_scene(builder));
}

TEST(a_summary_shows_a_changed_or_moved_item_but_not_a_last_bit) {
    float positions[3 * POINTS];
    uint32_t indices[POINTS];
    for (uint32_t i = 0; i < 3 * POINTS; i++) {
        positions[i] = (float)(i % 30);
        indices[i / 3] = i / 3;
    }
    const char *dump = dump_points(positions, indices);
    assert_holds(dump, "values count 300, min 0 1 2, max 27 28 29, mix ");
    assert_holds(dump, "indices count 300, hash ");

    positions[34] = 4.0000005F;
    assert_string_equal(dump_points(positions, indices), dump);
    positions[34] = 4.01F;
    assert_string_not_equal(dump_points(positions, indices), dump);
    positions[34] = 7, positions[37] = 4;
    assert_string_not_equal(dump_points(positions, indices), dump);
    positions[34] = 4, positions[37] = 7;
    indices[100] = 101, indices[101] = 100;
    assert_string_not_equal(dump_points(positions, indices), dump);
}

TEST(where_the_files_lie_makes_no_difference) {
    const marrow_options options = sample_options();
    for (size_t i = 0; i < SAMPLE_MODEL_COUNT; i++) {
        const char *name = sample_files()[i].path;
        const char *dump = dump_of(marrow_load_file(name, &options, NULL));
        assert_holds(dump, "\"hand_r\"");
        assert_string_equal(dump_of(load_sample(name, NULL)), dump);
    }
}

TEST(pixels_are_written_and_released_data_is_not) {
    marrow_scene *scene = load_sample("character.glb", &(marrow_options){.decode_images = true});
    const marrow_pixels pixels = scene->images[0].pixels;
    marrow_release_bulk_data(scene);
    const char *released = dump_of(scene);
    assert_holds(released, "  vertex_count 279\n");
    assert_null(strstr(released, "hash"));
    assert_holds(dump_of(load_sample("character.glb", &(marrow_options){.decode_images = true})),
                 format_text("  pixels.rgba count %u, hash ", 4 * pixels.width * pixels.height));
}

TEST(extras_optics_and_warnings_are_written) {
    const char *dump = dump_gltf(
        "\"extensionsUsed\":[\"X_a\",\"KHR_lights_punctual\"],"
        "\"extensionsRequired\":[\"KHR_lights_punctual\"],"
        "\"extensions\":{\"KHR_lights_punctual\":{\"lights\":[{\"type\":\"point\",\"range\":9}]}},"
        "\"cameras\":[{\"name\":\"eye\",\"type\":\"perspective\","
        "\"perspective\":{\"yfov\":0.5,\"znear\":0.1}}],"
        "\"images\":[{\"uri\":\"gone.png\"}],"
        "\"nodes\":[{\"camera\":0,\"extras\":{\"hp\":3},\"extensions\":{\"X_a\":{}}}]",
        NULL);
    assert_holds(dump, "  extension_used \"X_a\"\n");
    assert_holds(dump, "  extension_required \"KHR_lights_punctual\"\n");
    assert_holds(dump, "  camera 0\n  extras \"{\\\"hp\\\":3}\"\n  extension \"X_a\" \"{}\"\n");
    assert_holds(dump, "camera 0 \"eye\"\n  projection perspective\n  y_fov 0.5\n  z_near 0.1\n");
    assert_holds(dump, "light 0\n  type point\n  range 9\n");
    assert_holds(dump, "\"missing_file\"\n  file \"a.gltf\"\n");
    assert_null(strstr(dump, "art/"));
}

TEST(kept_buffers_are_written) {
    const char *dump = dump_gltf(
        "\"buffers\":[{\"byteLength\":3,\"uri\":\"data:application/octet-stream;base64,AQID\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":3}],"
        "\"accessors\":[{\"componentType\":5121,\"type\":\"VEC2\",\"count\":2,\"min\":[0,1],"
        "\"max\":[2,3],\"sparse\":{\"count\":1,\"values\":{\"bufferView\":0,\"byteOffset\":1},"
        "\"indices\":{\"bufferView\":0,\"componentType\":5121}}}]",
        &(marrow_options){.gltf.keep_buffers = true});
    assert_holds(dump, "buffer 0\n  size 3\nbuffer_view 0\n  buffer 0\n  size 3\n  data 1 2 3\n"
                       "accessor 0\n  view none\n  component 5121\n  type vec2\n  count 2\n"
                       "  min 0 1\n  max 2 3\n");
    assert_holds(dump, "  accessor_sparse\n    count 1\n    index_view 0\n"
                       "    index_component 5121\n    value_view 0\n    value_offset 1\n");
}

static marrow_index add_morphing_mesh(marrow_builder *builder) {
    static const float positions[] = {0, 0, 0, 1, 0, 0, 0, 1, 0}, delta[] = {0, 0, 2};
    const marrow_stream stream = made_stream(MARROW_ATTRIBUTE_POSITION, positions);
    const marrow_stream deltas = made_stream(MARROW_ATTRIBUTE_POSITION, delta);
    const marrow_morph_target target = {0, (const uint32_t[]){2}, 1, &deltas, 1};
    const marrow_vertex_set set = {.vertex_count = 3,
                                   .streams = &stream,
                                   .stream_count = 1,
                                   .targets = &target,
                                   .target_count = 1};
    marrow_primitive primitive =
        made_triangles(builder, marrow_add_vertex_set(builder, &set), NULL, 3);
    const marrow_material material = marrow_default_material();
    const marrow_variant_material choice = {
        marrow_add_variant(builder, &(marrow_variant){.name = "red"}),
        marrow_add_material(builder, &material)};
    primitive.variant_materials = &choice;
    primitive.variant_material_count = 1;
    const marrow_morph morph = {"smile", 0.5F};
    const marrow_mesh mesh = {
        .primitives = &primitive, .primitive_count = 1, .morphs = &morph, .morph_count = 1};
    return marrow_add_mesh(builder, &mesh);
}

TEST(morphs_variants_levels_and_cubic_keys_are_written) {
    marrow_builder *builder = marrow_create_builder(NULL);
    const marrow_index node = add_made_node(builder, "", MARROW_NONE, add_morphing_mesh(builder));
    const marrow_lod_level levels[] = {{node, MARROW_NONE, 0}, {MARROW_NONE, MARROW_NONE, 40}};
    marrow_add_lod_group(builder, &(marrow_lod_group){"tree", MARROW_LOD_DISTANCE, levels, 2});
    const marrow_channel channel = {.property = MARROW_PROPERTY_WEIGHTS,
                                    .interpolation = MARROW_INTERPOLATION_CUBIC,
                                    .components = 1,
                                    .key_count = 1,
                                    .times = (const float[]){2},
                                    .values = (const float[]){3, 4, 5}};
    marrow_add_clip(builder,
                    &(marrow_clip){.duration = -1, .channels = &channel, .channel_count = 1});
    const char *dump = dump_of(finish_scene(builder));
    assert_holds(dump, "  materials none\n  weights 0.5\n");
    assert_holds(dump, "    variant_material 0\n      variant 0\n      material 0\n"
                       "  morph 0 \"smile\"\n    weight 0.5\n");
    assert_holds(dump, "  morph_target 0\n    morph 0\n    delta_count 1\n    vertices 2\n"
                       "    stream 0\n      attribute position\n      values 0 0 2\n");
    assert_holds(dump, "    property weights\n    interpolation cubic\n    times 2\n"
                       "    values 3 4 5\nmaterial 0\nvariant 0 \"red\"\n");
    assert_holds(dump, "lod_group 0 \"tree\"\n  metric distance\n"
                       "  lod_level 0\n    node 0\n    mesh none\n"
                       "  lod_level 1\n    node none\n    mesh none\n    threshold 40\n");
}

// The names of an enum's values are a list of their own, which must keep step with it.
TEST(the_last_value_of_each_long_enum_has_its_name) {
    const marrow_map map = {.slot = MARROW_SLOT_LAYER, .channels = MARROW_MAP_CHANNELS_RGB};
    const marrow_material material = {
        .alpha_mode = MARROW_ALPHA_MULTIPLY, .maps = &map, .map_count = 1};
    const marrow_image images[] = {{.type = MARROW_IMAGE_AVIF},
                                   {.type = (marrow_image_type)(MARROW_IMAGE_AVIF + 1)}};
    const marrow_scene scene = {.materials = &material,
                                .material_count = 1,
                                .images = images,
                                .image_count = 2,
                                .conventions.up = MARROW_AXIS_NEGATIVE_Z};
    char dump[4096];
    marrow_dump_scene(&scene, dump, sizeof dump);
    assert_holds(dump, "    up -z\n");
    assert_holds(dump, "  alpha_mode multiply\n");
    assert_holds(dump, "    slot layer\n");
    assert_holds(dump, "    channels rgb\n");
    assert_holds(dump, "image 0\n  type avif\nimage 1\n  type 14\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_triangle_is_written_in_full),
        cmocka_unit_test(a_short_buffer_is_filled_as_snprintf_fills_it),
        cmocka_unit_test(numbers_have_four_decimals_and_no_negative_zero),
        cmocka_unit_test(empty_bounds_are_left_out_and_endless_ones_named),
        cmocka_unit_test(a_name_stays_on_its_line),
        cmocka_unit_test(a_summary_shows_a_changed_or_moved_item_but_not_a_last_bit),
        cmocka_unit_test(where_the_files_lie_makes_no_difference),
        cmocka_unit_test(pixels_are_written_and_released_data_is_not),
        cmocka_unit_test(extras_optics_and_warnings_are_written),
        cmocka_unit_test(kept_buffers_are_written),
        cmocka_unit_test(morphs_variants_levels_and_cubic_keys_are_written),
        cmocka_unit_test(the_last_value_of_each_long_enum_has_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
