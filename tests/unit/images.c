// Finding images, telling their types and decoding them; and inflating.
#include "made_scenes.h"

#include "io/image/stb.h"

#include <string.h>

// One pixel wide: red above blue.
static const uint8_t png[] = {137, 80, 78,  71,  13,  10, 26,  10, 0,  0,  0,   13,  73,  72,
                              68,  82, 0,   0,   0,   1,  0,   0,  0,  2,  8,   2,   0,   0,
                              0,   22, 227, 33,  112, 0,  0,   0,  13, 73, 68,  65,  84,  120,
                              156, 99, 248, 207, 0,   2,  255, 1,  8,  0,  1,   255, 217, 144,
                              187, 53, 0,   0,   0,   0,  73,  69, 78, 68, 174, 66,  96,  130};
static const uint8_t tga[] = {0, 0, 2, 0, 0,  0, 0,   0, 0, 0, 0, 0,
                              1, 0, 2, 0, 24, 0, 255, 0, 0, 0, 0, 255};
static const uint8_t red_above_blue[] = {255, 0, 0, 255, 0, 0, 255, 255};

static const marrow_memory_file files[] = {{"models/beside.png", png, sizeof png},
                                           {"models/my skin.png", png, sizeof png},
                                           {"models/Textures/Wood.PNG", png, sizeof png},
                                           {"models/art/hat.jpg", tga, sizeof tga},
                                           {"models/hat.jpg", png, sizeof png},
                                           {"models/Images/eye.png", png, sizeof png},
                                           {"textures/shared.png", png, sizeof png},
                                           {"models/cut.png", png, 40},
                                           {"models/rock.tif", "II*", 4}};

static void make_named(marrow_builder *builder, const void *data) {
    marrow_add_image(builder, &(marrow_image){.name = "image", .uri = data});
}

static marrow_scene *load_made(scene_maker *make, const void *data, const marrow_options *options) {
    marrow_error error;
    marrow_scene *scene =
        try_make_scene(make, data, files, sizeof files / sizeof *files, options, &error);
    if (!scene)
        fail_msg("%s", error.message);
    return scene;
}

TEST(files_are_found_as_exporters_name_them) {
    static const char *const cases[][2] = {
        {"beside.png", "models/beside.png"},
        {".\\\\BESIDE.png", "models/beside.png"},
        {"file://my%20skin.png", "models/my skin.png"},
        {"file:///C:/Users/artist/my%20skin.png", "models/my skin.png"},
        {"/home/artist/beside.png", "models/beside.png"},
        {"D:\\beside.png", "models/beside.png"},
        {"../../export/wood.png", "models/Textures/Wood.PNG"},
        {"wood.png", "models/Textures/Wood.PNG"},
        {"C:\\game\\art\\hat.jpg", "models/art/hat.jpg"},
        {"eye.png", "models/Images/eye.png"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_made(make_named, cases[i][0], NULL);
        assert_no_warnings(scene);
        assert_string_equal(scene->images->path, cases[i][1]);
        assert_string_equal(scene->images->uri, cases[i][0]);
        assert_null(scene->images->pixels.rgba);
        marrow_free(scene);
    }
}

static void make_from_script(marrow_builder *builder, const void *data) {
    marrow_set_place(builder, "models/scripts/all.material", 3, NULL);
    make_named(builder, data);
}

TEST(the_models_folder_and_a_wider_root_are_searched) {
    marrow_scene *scene = load_made(make_from_script, "beside.png", NULL);
    assert_string_equal(scene->images->path, "models/beside.png");
    marrow_free(scene);
    scene = load_made(make_named, "shared.png", &(marrow_options){.asset_root = "."});
    assert_string_equal(scene->images->path, "textures/shared.png");
    marrow_free(scene);
}

TEST(an_image_that_is_not_to_be_had_is_a_warning) {
    static const struct {
        const char *uri;
        marrow_warning_code code;
        const char *words;
    } cases[] = {{"gone.png", MARROW_WARNING_MISSING_FILE, "gone.png"},
                 {"art/", MARROW_WARNING_MISSING_FILE, "art/"},
                 {"", MARROW_WARNING_MISSING_FILE, "names no file"},
                 {"../textures/shared.png", MARROW_WARNING_REFUSED_FILE, "asset_root"},
                 {"cut.png", MARROW_WARNING_BROKEN_IMAGE, "cut.png"},
                 {"rock.tif", MARROW_WARNING_SKIPPED, "image/tiff"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_made(make_named, cases[i].uri,
                                        &(marrow_options){.decode_images = true, .strict = true});
        assert_warning(scene, cases[i].code, cases[i].words);
        assert_int_equal(scene->warning_count, 1);
        assert_null(scene->images->pixels.rgba);
        marrow_free(scene);
    }
}

TEST(skipped_images_touch_no_file) {
    marrow_scene *scene = load_made(make_named, "beside.png",
                                    &(marrow_options){.skip_images = true, .decode_images = true});
    assert_string_equal(scene->images->path, "");
    assert_int_equal(scene->images->type, MARROW_IMAGE_PNG);
    assert_int_equal(scene->dependency_count, 1);
    assert_no_warnings(scene);
    marrow_free(scene);
    scene = load_made(make_named, "gone.png", &(marrow_options){.skip_materials = true});
    assert_no_warnings(scene);
    marrow_free(scene);
}

static void make_embedded(marrow_builder *builder, const void *data) {
    marrow_add_image(builder, &(marrow_image){.data = data, .data_size = strlen(data)});
}

TEST(the_content_tells_the_type_before_the_name_does) {
    static const char *const cases[][2] = {
        {"\xFF\xD8\xFF\xE0", "image/jpeg"},
        {"BM..", "image/bmp"},
        {"GIF89a", "image/gif"},
        {"8BPS", "image/vnd.adobe.photoshop"},
        {"#?RGBE", "image/vnd.radiance"},
        {"P6 1 1", "image/x-portable-anymap"},
        {"II*", "image/tiff"},
        {"\xABKTX 20", "image/ktx2"},
        {"RIFF1234WEBP", "image/webp"},
        {"sizeftypavif", "image/avif"},
        {"sizeftypavis", "image/avif"},
        {"RIFF1234WAVE and some more", "application/octet-stream"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = make_scene(make_embedded, cases[i][0], NULL);
        assert_string_equal(marrow_image_mime_type(scene->images->type), cases[i][1]);
        marrow_free(scene);
    }
    marrow_scene *scene = load_made(make_named, "art/hat.jpg", NULL);
    assert_int_equal(scene->images->type, MARROW_IMAGE_TGA);
    marrow_free(scene);
    scene = load_made(make_named, "gone.JPEG", NULL);
    assert_int_equal(scene->images->type, MARROW_IMAGE_JPEG);
    marrow_free(scene);
}

// A colour in two encodings, and a normal map; then the colour's file once more.
static void make_material(marrow_builder *builder, const void *data) {
    (void)data;
    marrow_texture textures[2] = {marrow_default_texture(), marrow_default_texture()};
    marrow_map maps[2] = {marrow_default_map(), marrow_default_map()};
    make_named(builder, "beside.png");
    make_named(builder, "art/hat.jpg");
    marrow_add_image(builder, &(marrow_image){.data = png, .data_size = sizeof png});
    make_named(builder, "Beside.png");
    textures[0].image = 0, textures[0].webp_image = 1, textures[1].image = 2;
    maps[1].slot = MARROW_SLOT_NORMAL;
    for (size_t i = 0; i < 2; i++)
        maps[i].texture = marrow_add_texture(builder, &textures[i]);
    marrow_material material = marrow_default_material();
    material.maps = maps, material.map_count = 2;
    marrow_add_material(builder, &material);
}

static void assert_red_above_blue(const marrow_pixels *pixels) {
    assert_non_null(pixels);
    assert_true(pixels->width == 1 && pixels->height == 2);
    assert_memory_equal(pixels->rgba, red_above_blue, sizeof red_above_blue);
}

TEST(decoding_at_load_and_colour_space) {
    marrow_options options = {.decode_images = true};
    marrow_scene *scene = load_made(make_material, NULL, &options);
    for (size_t i = 0; i < 4; i++) {
        assert_red_above_blue(&scene->images[i].pixels);
        assert_int_equal(scene->images[i].is_srgb, i < 2);
    }
    assert_ptr_equal(scene->images[0].pixels.rgba, scene->images[3].pixels.rgba);
    marrow_free(scene);
    options.limits.max_pixels = 1;
    assert_making_fails(make_material, NULL, &options, MARROW_ERROR_LIMIT, "max_pixels");
}

TEST(decoding_on_demand_uses_the_callers_files_and_memory) {
    const marrow_image images[] = {{.path = "models/art/hat.jpg"},
                                   {.data = png, .data_size = sizeof png}};
    for (size_t i = 0; i < 2; i++) {
        marrow_error error = {.code = MARROW_ERROR_OUT_OF_MEMORY};
        for (size_t fail_at = 1; error.code == MARROW_ERROR_OUT_OF_MEMORY; fail_at++) {
            counting_heap heap = {.fail_at = fail_at};
            const marrow_options options = {.allocator = counting_allocator(&heap),
                                            .memory_files = files,
                                            .memory_file_count = 4};
            marrow_pixels *pixels = marrow_decode_image(&images[i], &options, &error);
            if (error.code != MARROW_ERROR_OUT_OF_MEMORY)
                assert_red_above_blue(pixels);
            marrow_free_pixels(pixels);
            assert_int_equal(heap.held, 0);
        }
    }
    marrow_pixels *pixels =
        marrow_decode_image(&(marrow_image){.path = SAMPLE_MODELS "/character.png"}, NULL, NULL);
    assert_true(pixels && pixels->width > 1);
    marrow_free_pixels(pixels);
}

static void assert_decoding_fails(const marrow_image *image, marrow_status code,
                                  const char *words) {
    marrow_error error;
    assert_null(marrow_decode_image(image, NULL, &error));
    assert_error(&error, code, words);
}

TEST(decoding_on_demand_says_why_it_fails) {
    uint8_t changed[sizeof tga];
    memcpy(changed, tga, sizeof tga);
    changed[13] = changed[15] = 0x7F;
    assert_decoding_fails(&(marrow_image){.data = changed, .data_size = sizeof tga},
                          MARROW_ERROR_LIMIT, "max_pixels");
    assert_decoding_fails(&(marrow_image){.data = png + 1, .data_size = 30}, MARROW_ERROR_SYNTAX,
                          "broken");
    assert_decoding_fails(&(marrow_image){.data = (const uint8_t *)"II*", .data_size = 4},
                          MARROW_ERROR_UNSUPPORTED,
                          "\"(unnamed)\" is image/tiff, which marrow cannot decode");
    assert_decoding_fails(&(marrow_image){.path = SAMPLE_MODELS "/gone.png"},
                          MARROW_ERROR_NOT_FOUND, "gone.png");
    assert_decoding_fails(&(marrow_image){.name = "lost"}, MARROW_ERROR_NOT_FOUND, "lost");
    assert_decoding_fails(NULL, MARROW_ERROR_ARGUMENT, "NULL");
    for (size_t size = 0; size < sizeof png - 12; size++)
        assert_decoding_fails(&(marrow_image){.data = png, .data_size = size}, MARROW_ERROR_SYNTAX,
                              "broken");
}

TEST(ten_thousand_missing_images_stay_within_the_limits) {
    marrow_builder *builder =
        marrow_create_builder(&(marrow_options){.memory_files = files, .memory_file_count = 1});
    for (int i = 0; i < 10000; i++)
        make_named(builder, format_text("C:/Users/artist/project/maps/picture%d.png", i));
    marrow_scene *scene = finish_scene(builder);
    assert_int_equal(scene->images[9999].type, MARROW_IMAGE_PNG);
    marrow_free(scene);
}

static marrow_status inflate_to(size_t packed_size, uint8_t *bytes, size_t size) {
    static const uint8_t packed[] = {75, 76, 74, 78, 132, 33, 0};
    mrw_context context;
    marrow_error error;
    mrw_context_init(&context, NULL);
    mrw_inflate(&context, packed, MRW_MIN(packed_size, sizeof packed), bytes, size);
    mrw_context_finish(&context, NULL, &error);
    return error.code;
}

TEST(inflating_gives_exactly_the_size_stated) {
    uint8_t bytes[16];
    assert_int_equal(inflate_to(99, bytes, 12), MARROW_OK);
    assert_memory_equal(bytes, "abcabcabcabc", 12);
    assert_int_equal(inflate_to(99, bytes, 11), MARROW_ERROR_SYNTAX);
    assert_int_equal(inflate_to(99, bytes, 13), MARROW_ERROR_SYNTAX);
    assert_int_equal(inflate_to(4, bytes, 12), MARROW_ERROR_SYNTAX);
    assert_int_equal(inflate_to(99, bytes, (size_t)1 << 31), MARROW_ERROR_UNSUPPORTED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_are_found_as_exporters_name_them),
        cmocka_unit_test(the_models_folder_and_a_wider_root_are_searched),
        cmocka_unit_test(an_image_that_is_not_to_be_had_is_a_warning),
        cmocka_unit_test(skipped_images_touch_no_file),
        cmocka_unit_test(the_content_tells_the_type_before_the_name_does),
        cmocka_unit_test(decoding_at_load_and_colour_space),
        cmocka_unit_test(decoding_on_demand_uses_the_callers_files_and_memory),
        cmocka_unit_test(decoding_on_demand_says_why_it_fails),
        cmocka_unit_test(ten_thousand_missing_images_stay_within_the_limits),
        cmocka_unit_test(inflating_gives_exactly_the_size_stated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
