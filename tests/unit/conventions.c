// Converting axes, unit, UV origin and winding: each kind of value, by its numbers.
#include "made_scenes.h"

#include <math.h>
#include <string.h>

static void add_geometry(marrow_builder *builder) {
    static const float positions[] = {1, 2, 3, 4, 2, 3, 1, 5, 3},
                       normals[] = {0, 0, 1, 0, 0, 1, 0, 0, 1};
    static const float tangents[] = {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, -1};
    static const float uvs[] = {0, 0.25F, 1, 0.5F, 0.5F, 2}, colors[12] = {0.1F, 0.2F, 0.3F, 0.4F};
    const marrow_stream streams[] = {made_stream(MARROW_ATTRIBUTE_POSITION, positions),
                                     made_stream(MARROW_ATTRIBUTE_NORMAL, normals),
                                     made_stream(MARROW_ATTRIBUTE_TANGENT, tangents),
                                     made_stream(MARROW_ATTRIBUTE_TEXCOORD, uvs),
                                     made_stream(MARROW_ATTRIBUTE_COLOR, colors)};
    const marrow_stream deltas[] = {made_stream(MARROW_ATTRIBUTE_POSITION, positions),
                                    {MARROW_ATTRIBUTE_TANGENT, 0, 3, "", positions},
                                    made_stream(MARROW_ATTRIBUTE_TEXCOORD, uvs)};
    const marrow_morph_target target = {0, NULL, 3, deltas, 3};
    marrow_add_vertex_set(builder, &(marrow_vertex_set){.vertex_count = 3,
                                                        .streams = streams,
                                                        .stream_count = 5,
                                                        .targets = &target,
                                                        .target_count = 1});
    marrow_primitive primitives[] = {made_triangles(builder, 0, NULL, 3),
                                     made_triangles(builder, 0, NULL, 3),
                                     made_triangles(builder, 0, NULL, 0)};
    primitives[1].topology = MARROW_TOPOLOGY_POINTS;
    marrow_add_mesh(builder, &(marrow_mesh){.primitives = primitives,
                                            .primitive_count = 3,
                                            .morphs = &(marrow_morph){"m", 0},
                                            .morph_count = 1});
}

static void add_appearance(marrow_builder *builder) {
    marrow_camera camera = marrow_default_camera();
    camera.projection = MARROW_PROJECTION_ORTHOGRAPHIC;
    camera.x_mag = 1, camera.y_mag = 2, camera.z_near = 3, camera.z_far = 4;
    marrow_add_camera(builder, &camera);
    marrow_light light = marrow_default_light();
    light.range = 5, light.linear_attenuation = 100, light.quadratic_attenuation = 20000;
    marrow_add_light(builder, &light);
    const marrow_texture texture = marrow_default_texture();
    marrow_map maps[2] = {marrow_default_map(), marrow_default_map()};
    maps[0].texture = maps[1].texture = marrow_add_texture(builder, &texture);
    maps[1].slot = MARROW_SLOT_NORMAL;
    maps[1].offset = (marrow_vec2){0.1F, 0.2F}, maps[1].scale = (marrow_vec2){2, 3},
    maps[1].rotation = 0.4F;
    marrow_material material = marrow_default_material();
    material.maps = maps, material.map_count = 2;
    material.thickness = 0.5F, material.attenuation_distance = 2;
    marrow_add_material(builder, &material);
}

// `data` is the file's conventions, or NULL.
static void make_everything(marrow_builder *builder, const void *data) {
    static const marrow_transform transform = {{1, 2, 3}, {0.1F, 0.5F, 0.7F, 0.5F}, {4, 5, 6}};
    static const float times[] = {0}, keys[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    static const marrow_mat4 bind = {{1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 10, 0, 11, 12, 13, 1}};
    if (data)
        marrow_set_asset(builder,
                         &(marrow_asset){.conventions = *(const marrow_conventions *)data});
    add_geometry(builder);
    add_appearance(builder);
    marrow_node node = marrow_default_node();
    node.transform = transform;
    marrow_instance instance = marrow_default_instance();
    instance.node = marrow_add_node(builder, &node);
    instance.mesh = 0, instance.copies = &transform, instance.copy_count = 1;
    marrow_add_instance(builder, &instance);
    marrow_skin skin = marrow_default_skin();
    skin.joints = &instance.node, skin.inverse_binds = &bind, skin.joint_count = 1;
    marrow_add_skin(builder, &skin);
    const marrow_channel channels[] = {{.property = MARROW_PROPERTY_TRANSLATION,
                                        .interpolation = MARROW_INTERPOLATION_CUBIC,
                                        .components = 3,
                                        .key_count = 1,
                                        .times = times,
                                        .values = keys},
                                       {.property = MARROW_PROPERTY_ROTATION,
                                        .components = 4,
                                        .key_count = 1,
                                        .times = times,
                                        .values = &transform.rotation.x},
                                       {.property = MARROW_PROPERTY_SCALE,
                                        .components = 3,
                                        .key_count = 1,
                                        .times = times,
                                        .values = keys},
                                       {.property = MARROW_PROPERTY_WEIGHTS,
                                        .components = 1,
                                        .key_count = 1,
                                        .times = times,
                                        .values = keys}};
    marrow_add_clip(builder, &(marrow_clip){.channels = channels, .channel_count = 4});
    const marrow_lod_level levels[] = {{0, 0, 0}, {0, 0, 7}};
    marrow_add_lod_group(builder, &(marrow_lod_group){"far", MARROW_LOD_DISTANCE, levels, 2});
    marrow_add_lod_group(builder, &(marrow_lod_group){"small", MARROW_LOD_PIXEL_COUNT, levels, 2});
}

static marrow_scene *make_for(marrow_preset preset) {
    return make_scene(make_everything, NULL,
                      &(marrow_options){.conventions = marrow_preset_conventions(preset)});
}

// In Unreal (x, y, z) is 100 * (z, -x, y): a mirror that keeps the order of corners.
TEST(unreal_changes_every_length_and_direction) {
    marrow_scene *scene = make_for(MARROW_PRESET_UNREAL);
    const marrow_vertex_set *set = scene->vertex_sets;
    assert_floats(set->positions, 300, -100, 200, 300, -400, 200);
    assert_floats(set->normals, 1, 0, 0);
    assert_floats(set->tangents + 4, 0, -1, 0, -1, 0, -1, 0, 1);
    assert_floats(set->texcoords, 0, 0.25F);
    assert_floats(set->colors, 0.1F, 0.2F, 0.3F, 0.4F);
    assert_floats(set->targets->streams[0].values, 300, -100, 200);
    assert_floats(set->targets->streams[1].values, 3, -1, 2, 3, -4, 2);
    assert_floats(&set->bounds, 300, -400, 200, 300, -100, 500);
    assert_floats(&scene->meshes->bounds, 300, -400, 200, 300, -100, 500);
    assert_floats(&scene->meshes->primitives->bounds, 300, -400, 200, 300, -100, 500);
    assert_true(scene->meshes->primitives[2].bounds.min.x >
                scene->meshes->primitives[2].bounds.max.x);
    assert_indices(scene->meshes->primitives->indices, 0, 1, 2);
    assert_floats(&scene->nodes->transform, 300, -100, 200, -0.7F, 0.1F, -0.5F, 0.5F, 6, 4, 5);
    assert_floats(scene->instances->copies, 300, -100, 200, -0.7F, 0.1F, -0.5F, 0.5F, 6, 4, 5);
    assert_floats(scene->skins->inverse_binds, 10, -7, 8, 0, -3, 1, -2, 0, 6, -4, 5, 0, 1300, -1100,
                  1200, 1);
    assert_floats(scene->clips->channels[0].values, 300, -100, 200, 600, -400, 500, 900, -700, 800);
    assert_floats(scene->clips->channels[1].values, -0.7F, 0.1F, -0.5F, 0.5F);
    assert_floats(scene->clips->channels[2].values, 3, 1, 2);
    assert_floats(scene->clips->channels[3].values, 1);
    assert_floats(&scene->cameras->x_mag, 100, 200, 0, 300, 400, -1, 0, 0, 0, 0, 1);
    assert_floats(&scene->lights->linear_attenuation, 1, 2, -1, 0, 0, 0, 0, 1);
    assert_floats(&scene->lights->range, 500);
    assert_floats(&scene->materials->thickness, 50, 200);
    assert_floats(&scene->lod_groups[0].levels[1].threshold, 700);
    assert_floats(&scene->lod_groups[1].levels[1].threshold, 7);
    marrow_free(scene);
}

TEST(direct3d_and_unity_mirror_and_reverse_triangles) {
    marrow_scene *scene = make_for(MARROW_PRESET_DIRECT3D);
    assert_floats(scene->vertex_sets->positions, 1, 2, -3);
    assert_floats(scene->vertex_sets->tangents, 1, 0, 0, -1);
    assert_floats(&scene->cameras->forward, 0, 0, 1);
    assert_indices(scene->meshes->primitives[0].indices, 0, 2, 1);
    assert_indices(scene->meshes->primitives[1].indices, 0, 1, 2);
    marrow_free(scene);
    scene = make_for(MARROW_PRESET_UNITY);
    assert_floats(scene->vertex_sets->positions, -1, 2, 3);
    assert_floats(scene->vertex_sets->texcoords, 0, 0.75F);
    assert_floats(&scene->nodes->transform.rotation, 0.1F, -0.5F, -0.7F, 0.5F);
    assert_indices(scene->meshes->primitives[0].indices, 0, 2, 1);
    marrow_free(scene);
}

static marrow_vec2 sample_at(const marrow_map *map, float u, float v) {
    const float x = u * map->scale.x, y = v * map->scale.y, c = cosf(map->rotation),
                s = sinf(map->rotation);
    return (marrow_vec2){map->offset.x + x * c + y * s, map->offset.y + y * c - x * s};
}

TEST(a_flipped_origin_samples_the_same_texels) {
    marrow_scene *scene = make_for(MARROW_PRESET_GLTF), *flipped = make_for(MARROW_PRESET_BLENDER);
    assert_floats(flipped->vertex_sets->positions, 1, -3, 2);
    assert_floats(flipped->vertex_sets->tangents, 1, 0, 0, 1);
    assert_floats(flipped->vertex_sets->texcoords, 0, 0.75F, 1, 0.5F, 0.5F, -1);
    assert_floats(flipped->vertex_sets->targets->streams[2].values, 0, -0.25F, 1, -0.5F, 0.5F, -2);
    assert_floats(&flipped->materials->maps[0].offset, 0, 0, 1, 1, 0);
    const marrow_vec2 before = sample_at(&scene->materials->maps[1], 0.3F, 0.9F);
    const marrow_vec2 after = sample_at(&flipped->materials->maps[1], 0.3F, 0.1F);
    assert_floats(&after, before.x, 1 - before.y);
    marrow_free(scene);
    marrow_free(flipped);
}

TEST(the_files_own_are_converted_from_or_kept) {
    const marrow_conventions own = {
        .up = MARROW_AXIS_POSITIVE_Z, .front = MARROW_AXIS_POSITIVE_Y, .meters_per_unit = 2};
    marrow_scene *scene = make_scene(make_everything, &own, NULL);
    const marrow_conventions gltf = marrow_preset_conventions((marrow_preset)7);
    assert_memory_equal(&scene->conventions, &gltf, sizeof gltf);
    assert_int_equal(scene->asset.conventions.right, MARROW_AXIS_POSITIVE_X);
    assert_int_equal(scene->asset.conventions.winding, MARROW_WINDING_CLOCKWISE);
    assert_floats(scene->vertex_sets->positions, 2, 6, 4);
    assert_indices(scene->meshes->primitives->indices, 0, 2, 1);
    marrow_free(scene);
    scene = make_scene(make_everything, &own, &(marrow_options){.keep_conventions = true});
    assert_memory_equal(&scene->conventions, &scene->asset.conventions, sizeof own);
    assert_floats(scene->vertex_sets->positions, 1, 2, 3);
    marrow_free(scene);
}

// Two sets and two meshes on the same arrays. Stores where the positions and the UVs were put.
static void make_shared(marrow_builder *builder, const void *data) {
    float **arrays = *(float **const *)data;
    for (size_t i = 0; i < 2; i++) {
        arrays[i] = marrow_allocate(builder, MARROW_LIFETIME_BULK, 9, sizeof(float));
        if (!arrays[i])
            return;
        memcpy(arrays[i], (const float[9]){1, 2, 3}, 9 * sizeof(float));
    }
    const marrow_stream streams[] = {made_stream(MARROW_ATTRIBUTE_POSITION, arrays[0]),
                                     made_stream(MARROW_ATTRIBUTE_NORMAL, arrays[0]),
                                     made_stream(MARROW_ATTRIBUTE_TEXCOORD, arrays[1])};
    marrow_primitive primitive = made_triangles(builder, 0, NULL, 3);
    for (size_t i = 0; i < 2; i++) {
        primitive.vertex_set = add_made_set(builder, 3, streams, 3);
        add_made_mesh(builder, primitive);
    }
}

TEST(shared_arrays_stay_shared_and_others_stay_put) {
    float *arrays[2], **out = arrays;
    marrow_options options = {
        .conventions = {.meters_per_unit = 0.5F, .winding = MARROW_WINDING_CLOCKWISE}};
    marrow_scene *scene = make_scene(make_shared, &out, &options);
    assert_floats(scene->vertex_sets[1].positions, 2, 4, 6);
    assert_floats(scene->vertex_sets[1].normals, 1, 2, 3);
    assert_indices(scene->meshes[1].primitives->indices, 0, 2, 1);
    assert_ptr_equal(scene->vertex_sets[0].positions, scene->vertex_sets[1].positions);
    assert_ptr_equal(scene->meshes[0].primitives->indices, scene->meshes[1].primitives->indices);
    marrow_free(scene);

    options.conventions = (marrow_conventions){.uv_origin = MARROW_UV_BOTTOM_LEFT};
    marrow_builder *builder = marrow_create_builder(&options);
    make_shared(builder, &out);
    scene = finish_scene(builder);
    assert_ptr_equal(scene->vertex_sets->positions, arrays[0]);
    assert_floats(scene->vertex_sets->texcoords, 1, -1);
    marrow_free(scene);
}

TEST(invalid_conventions_are_argument_errors) {
    const marrow_conventions invalid[] = {{.up = MARROW_AXIS_POSITIVE_Z},
                                          {.right = (marrow_axis)7},
                                          {.meters_per_unit = -1},
                                          {.meters_per_unit = NAN},
                                          {.uv_origin = (marrow_uv_origin)2},
                                          {.winding = (marrow_winding)3}};
    for (size_t i = 0; i < sizeof invalid / sizeof *invalid; i++)
        assert_making_fails(make_everything, NULL, &(marrow_options){.conventions = invalid[i]},
                            MARROW_ERROR_ARGUMENT, "marrow_options.conventions");
    assert_making_fails(make_everything, invalid, NULL, MARROW_ERROR_ARGUMENT,
                        "three different axes");
}

TEST(stated_conventions_take_the_place_of_the_files) {
    const marrow_conventions file = {MARROW_AXIS_POSITIVE_X, MARROW_AXIS_POSITIVE_Z,
                                     MARROW_AXIS_NEGATIVE_Y, 10,
                                     MARROW_UV_TOP_LEFT,     MARROW_WINDING_DEFAULT};
    static const struct {
        marrow_source_conventions stated;
        float position[3]; // of the file's (1, 2, 3)
    } cases[] = {
        {{.meters_per_unit = 2}, {2, 6, -4}},
        {{.up = MARROW_AXIS_POSITIVE_Y}, {10, 20, 30}},
        {{.up = MARROW_AXIS_NEGATIVE_Y}, {10, -20, -30}},
        {{.up = MARROW_AXIS_POSITIVE_Z}, {10, 30, -20}},
        {{.up = MARROW_AXIS_NEGATIVE_Z}, {10, -30, 20}},
        {{.up = MARROW_AXIS_POSITIVE_X}, {-20, 10, 30}},
        {{.up = MARROW_AXIS_NEGATIVE_X}, {20, -10, 30}},
        {{.front = MARROW_AXIS_POSITIVE_X}, {20, 30, 10}},
        {{MARROW_AXIS_POSITIVE_X, MARROW_AXIS_POSITIVE_Y, MARROW_AXIS_NEGATIVE_Z, 1}, {1, 2, -3}}};
    const size_t count = sizeof cases / sizeof *cases;
    for (size_t i = 0; i < count; i++) {
        marrow_scene *scene = make_scene(make_everything, &file,
                                         &(marrow_options){.source_conventions = cases[i].stated});
        assert_floats_near(scene->vertex_sets[0].positions, cases[i].position, 3, 1e-5);
        // Only the last axes are left-handed, and so mirror the triangle.
        const uint32_t *corners = scene->meshes[0].primitives[0].indices;
        assert_int_equal(corners[1] == (corners[0] + 1) % 3, i + 1 < count);
        marrow_free(scene);
    }
    static const marrow_source_conventions invalid[] = {
        {.up = MARROW_AXIS_POSITIVE_X, .front = MARROW_AXIS_NEGATIVE_X},
        {.up = (marrow_axis)7},
        {.right = (marrow_axis)7},
        {.meters_per_unit = -1},
        {.meters_per_unit = NAN}};
    for (size_t i = 0; i < sizeof invalid / sizeof *invalid; i++)
        assert_making_fails(make_everything, NULL,
                            &(marrow_options){.source_conventions = invalid[i]},
                            MARROW_ERROR_ARGUMENT, "source_conventions");
}

TEST(a_unit_that_overflows_is_an_error) {
    float *arrays[2], **out = arrays;
    const marrow_options tiny = {.conventions = {.meters_per_unit = 5e-39F}};
    const marrow_conventions huge = {.meters_per_unit = 1e38F}, small = {.meters_per_unit = 1e-20F};
    assert_making_fails(make_shared, &out, &tiny, MARROW_ERROR_OVERFLOW, "does not fit a float");
    assert_making_fails(make_everything, &huge, NULL, MARROW_ERROR_OVERFLOW,
                        "does not fit a float");
    assert_making_fails(make_everything, &small, NULL, MARROW_ERROR_OVERFLOW,
                        "does not fit a float");
    assert_making_fails(make_everything, &huge, &tiny, MARROW_ERROR_OVERFLOW, "ratio");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unreal_changes_every_length_and_direction),
        cmocka_unit_test(direct3d_and_unity_mirror_and_reverse_triangles),
        cmocka_unit_test(a_flipped_origin_samples_the_same_texels),
        cmocka_unit_test(the_files_own_are_converted_from_or_kept),
        cmocka_unit_test(shared_arrays_stay_shared_and_others_stay_put),
        cmocka_unit_test(invalid_conventions_are_argument_errors),
        cmocka_unit_test(stated_conventions_take_the_place_of_the_files),
        cmocka_unit_test(a_unit_that_overflows_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
