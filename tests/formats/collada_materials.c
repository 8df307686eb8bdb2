// Collada's effects, textures, images and transparency, and how instances bind them.
#include "collada_text.h"

#define COLOR(slot, numbers) TAG(slot, TAG(color, numbers))
#define FACTOR(slot, number) TAG(slot, TAG(float, number))
#define MAP(slot, name) TAG(slot, "<texture texture='" name "' texcoord='UV'/>")
#define NEWPARAM(sid, value) "<newparam sid='" sid "'>" value "</newparam>"
#define EFFECT(id, parameters, technique_content)                                                  \
    TAG(library_effects,                                                                           \
        WITH_ID(effect, id, TAG(profile_COMMON, parameters TAG(technique, technique_content))))
#define MATERIAL(id, look) TAG(library_materials, WITH_ID(material, id, USE(effect, look)))
#define SHADED(parameters, technique) EFFECT("e", parameters, technique) MATERIAL("m", "e")
#define PHONG(slots) SHADED("", TAG(phong, slots))
#define IMAGES                                                                                     \
    TAG(library_images, WITH_ID(image, "a", TAG(data, "0A")) WITH_ID(image, "b", TAG(data, "0B")))
#define BOUND(bindings)                                                                            \
    "<instance_geometry url='#g'>" TAG(bind_material,                                              \
                                       TAG(technique_common, bindings)) "</instance_geometry>"
#define BINDING(symbol, material, rules)                                                           \
    "<instance_material symbol='" symbol "' target='#" material "'>" rules "</instance_material>"
#define FACE_OF(symbol, inputs)                                                                    \
    "<triangles material='" symbol "'>" VERTEX inputs TAG(p, "0 1 2") "</triangles>"
#define CLEAR(attributes, numbers, factor)                                                         \
    "<transparent " attributes ">" TAG(color, numbers) "</transparent>" FACTOR(transparency, factor)

#define PROFILED(slots, extras) IMAGES SHADED("", TAG(phong, slots) EXTRA("FCOLLADA", extras))
#define MASKED(mode, image, factor)                                                                \
    IMAGES PHONG(MAP(diffuse, "a") "<transparent opaque='" mode "'><texture texture='" image       \
                                   "' texcoord='UV'/></transparent>" FACTOR(transparency, factor))

static const marrow_texture *texture_in(const marrow_scene *scene, marrow_slot slot) {
    const marrow_map *map = marrow_find_map(scene->materials, slot);
    assert_non_null(map);
    return &scene->textures[map->texture];
}

static const char *image_in(const marrow_scene *scene, marrow_slot slot) {
    return scene->images[texture_in(scene, slot)->image].name;
}

static const marrow_material *material_of(const marrow_scene *scene, size_t instance,
                                          size_t primitive) {
    const marrow_index material = scene->instances[instance].materials[primitive];
    assert_int_not_equal(material, MARROW_NONE);
    return &scene->materials[material];
}

static float opacity_of(const char *tool, const char *slots, marrow_transparency reading) {
    const marrow_options options = {.collada.transparency = reading};
    marrow_scene *scene =
        load_collada_with(format_text(TOOL("%s") PHONG("%s"), tool, slots), &options);
    const float opacity = scene->materials[0].base_color.w;
    assert_int_equal(scene->materials[0].alpha_mode,
                     opacity < 1 ? MARROW_ALPHA_BLEND : MARROW_ALPHA_OPAQUE);
    marrow_free(scene);
    return opacity;
}

#define assert_opacity(tool, slots, expected)                                                      \
    assert_near(opacity_of(tool, slots, MARROW_TRANSPARENCY_AUTO), expected, 1e-5)

TEST(phong_values_are_kept_beside_the_pbr_made_from_them) {
    marrow_scene *scene = load_sound_collada(PHONG(
        COLOR(emission, "0.1 0 0 1") COLOR(ambient, "0 0.2 0 1") COLOR(diffuse, "0.3 0.4 0.5 1")
            COLOR(specular, "0.6 0.6 0.6 1") FACTOR(shininess, "50") FACTOR(reflective, "0.7")
                FACTOR(reflectivity, "0.8") FACTOR(index_of_refraction, "1.3")));
    const marrow_material *material = scene->materials;
    assert_string_equal(material->name, "m");
    assert_floats(&material->phong, 0, 0.2F, 0, 0.3F, 0.4F, 0.5F, 0.6F, 0.6F, 0.6F, 0.1F, 0, 0, 50,
                  1, 0.7F, 0.7F, 0.7F, 0.8F);
    assert_floats(&material->base_color, 0.3F, 0.4F, 0.5F, 1, 0);
    assert_true(material->roughness > 0 && material->roughness < 1);
    assert_near(material->ior, 1.3, 1e-6);
    assert_false(material->phong.is_blinn || material->is_unlit || material->is_double_sided);
    marrow_free(scene);
}

TEST(the_other_shaders) {
    marrow_scene *scene = load_sound_collada(
        EFFECT("b", "", "<blinn/>") EFFECT("l", "", TAG(lambert, COLOR(diffuse, "1 0 0")))
            EFFECT("c", "", TAG(constant, COLOR(emission, "0 1 0 1"))) MATERIAL("1", "b")
                MATERIAL("2", "l") MATERIAL("3", "c"));
    assert_true(scene->materials[0].phong.is_blinn);
    assert_floats(&scene->materials[1].base_color, 1, 0, 0, 1, 0, 1);
    assert_true(scene->materials[2].is_unlit);
    assert_floats(&scene->materials[2].base_color, 0, 1, 0, 1);
    marrow_free(scene);
}

TEST(a_material_overrides_its_effects_parameters) {
    marrow_scene *scene = load_sound_collada(
        SHADED(NEWPARAM("tint", TAG(float4, "1 0 0 1")),
               TAG(lambert, TAG(diffuse, "<param ref='tint'/>")))
            TAG(library_materials,
                TAG(material, "<instance_effect url='#e'><setparam ref='tint'>" TAG(
                                  float3, "0 0 1") "</setparam></instance_effect>")));
    assert_floats(&scene->materials[0].base_color, 1, 0, 0, 1);
    assert_floats(&scene->materials[1].base_color, 0, 0, 1, 1);
    marrow_free(scene);
}

TEST(what_an_effect_lacks_leaves_it_white) {
    static const struct {
        const char *content;
        marrow_warning_code code;
        const char *words;
    } cases[] = {
        {MATERIAL("m", "gone"), MARROW_WARNING_REFERENCE, "which is no <effect>"},
        {TAG(library_effects, WITH_ID(effect, "e", "<profile_CG/>")) MATERIAL("m", "e"),
         MARROW_WARNING_SKIPPED, "has no common profile"},
        {PHONG(TAG(diffuse, "<param ref='gone'/>")), MARROW_WARNING_REFERENCE,
         "no number or colour"},
        {PHONG(MAP(diffuse, "gone")), MARROW_WARNING_REFERENCE, "leads to no <image>"},
        {SHADED("", ""), MARROW_WARNING_SKIPPED, "has no <constant>, <lambert>"},
        {PHONG("\n" COLOR(diffuse, "red")), MARROW_WARNING_NUMBER, "m.dae:2: <color> \"red\""},
        {PHONG(COLOR(diffuse, "0.5 0.5")), MARROW_WARNING_NUMBER, "no usable colour"},
        {PHONG(COLOR(diffuse, "0 0 1e38")), MARROW_WARNING_NUMBER, "no usable colour"},
        {PHONG(TAG(diffuse, TAG(colour, "1 0 0"))), MARROW_WARNING_INVALID, "<diffuse> has no"},
        {PHONG(COLOR(difuse, "1 0 0")), MARROW_WARNING_INVALID, "<difuse> is no slot of <phong>"},
        {PHONG(CLEAR("opaque='A_TWO'", "1 1 1 1", "1")), MARROW_WARNING_INVALID, "A_TWO"},
        {SHADED("", "<phong/>" EXTRA("X", TAG(double_sided, "maybe"))), MARROW_WARNING_NUMBER,
         "no truth value"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_warned_collada(cases[i].content, cases[i].code, cases[i].words);
        assert_floats(&scene->materials[0].base_color, 1, 1, 1, 1);
        assert_int_equal(scene->materials[0].map_count, 0);
        marrow_free(scene);
    }
}

TEST(every_chain_leads_to_its_image) {
    static const char *const chains[] = {
        NEWPARAM("f", TAG(surface, TAG(init_from, "b")))
            NEWPARAM("s", TAG(sampler2D, TAG(source, "f"))),
        NEWPARAM("s", TAG(sampler2D, USE(image, "b"))),
        NEWPARAM("s", TAG(sampler2D, TAG(source, "b"))),
        NEWPARAM("s", TAG(surface, TAG(init_from, "#b"))),
        "<image id='s' name='b'>" TAG(data, "0B") "</image>",
    };
    for (size_t i = 0; i < sizeof chains / sizeof *chains; i++) {
        marrow_scene *scene = load_sound_collada(
            format_text(IMAGES SHADED("%s", TAG(phong, MAP(diffuse, "s"))), chains[i]));
        assert_string_equal(image_in(scene, MARROW_SLOT_BASE_COLOR), "b");
        marrow_free(scene);
    }
    marrow_scene *scene = load_sound_collada(
        IMAGES EFFECT("e", NEWPARAM("s", TAG(sampler2D, USE(image, "a"))),
                      TAG(phong, MAP(diffuse, "s")))
            TAG(library_materials,
                TAG(material, "<instance_effect url='#e'><setparam ref='s'><sampler_image "
                              "url='#b'/></setparam></instance_effect>")));
    assert_string_equal(image_in(scene, MARROW_SLOT_BASE_COLOR), "b");
    marrow_free(scene);
}

TEST(each_slot_has_its_map_and_equal_textures_are_one) {
    marrow_scene *scene = load_sound_collada(IMAGES PHONG(MAP(emission, "a") MAP(ambient, "b") MAP(
        diffuse, "a") MAP(specular, "b") MAP(shininess, "a") MAP(reflective, "b")));
    assert_int_equal(scene->materials[0].map_count, 6);
    assert_int_equal(scene->texture_count, 2);
    assert_string_equal(image_in(scene, MARROW_SLOT_EMISSIVE), "a");
    assert_string_equal(image_in(scene, MARROW_SLOT_SPECULAR_COLOR), "b");
    assert_floats(&scene->materials[0].emissive, 1, 1, 1);
    marrow_free(scene);
}

TEST(samplers_have_wraps_and_filters) {
    marrow_scene *scene = load_sound_collada(IMAGES SHADED(
        NEWPARAM("s", TAG(sampler2D,
                          USE(image, "a") TAG(wrap_s, "MIRROR") TAG(wrap_t, "CLAMP")
                              TAG(minfilter, "LINEAR_MIPMAP_NEAREST") TAG(magfilter, "NEAREST")))
            NEWPARAM("t", TAG(sampler2D, USE(image, "a") TAG(wrap_s, "BORDER")
                                             TAG(minfilter, "LINEAR") TAG(mipfilter, "NONE"))),
        TAG(phong, MAP(diffuse, "s") MAP(specular, "t"))));
    const marrow_sampler *first = &texture_in(scene, MARROW_SLOT_BASE_COLOR)->sampler;
    assert_true(first->wrap_u == MARROW_WRAP_MIRROR && first->wrap_v == MARROW_WRAP_CLAMP);
    assert_true(first->min_filter == MARROW_FILTER_LINEAR &&
                first->mag_filter == MARROW_FILTER_NEAREST);
    assert_int_equal(first->mip_filter, MARROW_FILTER_NEAREST);
    const marrow_sampler *second = &texture_in(scene, MARROW_SLOT_SPECULAR_COLOR)->sampler;
    assert_true(second->wrap_u == MARROW_WRAP_BORDER && second->wrap_v == MARROW_WRAP_REPEAT);
    assert_int_equal(second->mip_filter, MARROW_FILTER_NONE);
    marrow_free(scene);
}

TEST(mayas_placement_of_a_texture_follows_the_flipped_v) {
    marrow_scene *scene = load_sound_collada(
        IMAGES PHONG(TAG(diffuse, "<texture texture='a'>" EXTRA(
                                      "MAYA", TAG(wrapU, "0") TAG(mirrorV, "TRUE") TAG(repeatU, "2")
                                                  TAG(repeatV, "3") TAG(offsetU, "0.5")
                                                      TAG(offsetV, "0.25")) "</texture>")));
    assert_floats(&scene->materials[0].maps[0].offset, 0.5F, -2.25F, 2, 3, 0);
    assert_int_equal(scene->textures[0].sampler.wrap_u, MARROW_WRAP_CLAMP);
    assert_int_equal(scene->textures[0].sampler.wrap_v, MARROW_WRAP_MIRROR);
    marrow_free(scene);
}

TEST(bump_and_double_sided_come_from_extras) {
    marrow_scene *scene = load_sound_collada(IMAGES SHADED(
        "",
        "<phong/>" EXTRA("FCOLLADA",
                         TAG(bump, "<texture texture='a'>" EXTRA(
                                       "MAX3D", TAG(amount, TAG(float, "0.5"))) "</texture>")
                             MAP(displacement, "b")) EXTRA("GOOGLEEARTH", TAG(double_sided, "1"))));
    assert_string_equal(image_in(scene, MARROW_SLOT_NORMAL), "a");
    assert_string_equal(image_in(scene, MARROW_SLOT_HEIGHT), "b");
    assert_near(scene->materials[0].maps[0].strength, 0.5, 0);
    assert_true(scene->materials[0].is_double_sided);
    marrow_free(scene);
    scene = load_sound_collada(IMAGES SHADED(
        "", "<phong/>" EXTRA("OpenCOLLADA3dsMax",
                             "<bump bumptype='HEIGHTFIELD'><texture texture='a'/></bump>")));
    assert_string_equal(image_in(scene, MARROW_SLOT_HEIGHT), "a");
    marrow_free(scene);
}

TEST(images_are_embedded_or_found_by_any_spelling) {
    const marrow_memory_file files[] = {
        text_file(
            "m.dae",
            COLLADA(TAG(
                library_images,
                TAG(image, TAG(data, "89 50\n4e47")) TAG(image, TAG(init_from, TAG(hex, "FF00")))
                    TAG(image, TAG(init_from, TAG(ref, "tex/a%20b.png")))
                        TAG(image, TAG(init_from, "<![CDATA[ .\\tex\\a b.png ]]>")) TAG(
                            image, TAG(create_2d, TAG(init_from, TAG(ref, "file://tex/a b.png"))))
                            TAG(image, TAG(init_from, "file:///C:/art/c.png"))))),
        text_file("tex/a b.png", ""), text_file("c.png", "")};
    marrow_scene *scene = load_files(files, 3, NULL);
    assert_int_equal(scene->images[0].data_size, 4);
    assert_memory_equal(scene->images[0].data, "\x89PNG", 4);
    assert_memory_equal(scene->images[1].data, "\xFF", 2);
    for (size_t i = 2; i < 5; i++)
        assert_string_equal(scene->images[i].path, "tex/a b.png");
    assert_string_equal(scene->images[5].path, "c.png");
    marrow_free(scene);
    marrow_free(load_warned_collada(TAG(library_images, TAG(image, TAG(data, "0G"))),
                                    MARROW_WARNING_BROKEN_IMAGE, "not hexadecimal"));
}

TEST(the_four_modes_of_transparency) {
    assert_opacity("", "", 1);
    assert_opacity("", FACTOR(transparency, "0.25"), 0.25);
    assert_opacity("", CLEAR("opaque='A_ONE'", "0 0 0 0.5", "0.5"), 0.25);
    assert_opacity("", CLEAR("opaque='A_ZERO'", "0 0 0 0.5", "0.5"), 0.75);
    assert_opacity("", CLEAR("opaque='RGB_ZERO'", "0 1 0 1", "0.5"), 0.64242);
    assert_opacity("", CLEAR("opaque='RGB_ONE'", "0 1 0 1", "0.5"), 0.35758);
    assert_opacity("", CLEAR("opaque='RGB_ONE'", "1 1 1 1", "1"), 1);
}

TEST(transparency_is_read_as_its_exporter_meant_it) {
    assert_opacity("Google SketchUp 6.0", CLEAR("", "1 1 1 1", "0.25"), 0.75);
    assert_opacity("Google SketchUp 8.0", CLEAR("opaque='A_ONE'", "1 1 1 0.25", "1"), 0.25);
    assert_opacity("FBX COLLADA exporter", CLEAR("", "1 1 1 1", "0"), 1);
    assert_opacity("FBX COLLADA exporter", CLEAR("", "1 1 1 1", "1"), 1);
    assert_opacity("OpenCOLLADA for 3ds Max", CLEAR("opaque='RGB_ZERO'", "1 1 1 1", "1"), 1);
    assert_opacity("VCGLib | MeshLab", CLEAR("opaque='A_ONE'", "1 1 1 1", "0"), 1);
    assert_opacity("Unheard of", CLEAR("", "1 1 1 1", "0"), 1);
    const char *slots = CLEAR("", "1 1 1 1", "0.25");
    assert_near(opacity_of("Google SketchUp 6.0", slots, MARROW_TRANSPARENCY_AS_WRITTEN), 0.25, 0);
    assert_near(opacity_of("", slots, MARROW_TRANSPARENCY_INVERTED), 0.75, 0);
    marrow_free(load_warned_collada(PHONG(CLEAR("opaque='A_ONE'", "1 1 1 1", "0")),
                                    MARROW_WARNING_APPROXIMATED, "material \"m\" is invisible"));
}

TEST(a_transparency_map_keeps_its_mode_and_factor) {
    static const struct {
        const char *tool, *mode;
        float factor;
        marrow_slot slot;
        marrow_map_channels channels;
        float opacity, strength;
    } cases[] = {
        {"", "A_ONE", 0.5F, MARROW_SLOT_OPACITY, MARROW_MAP_CHANNELS_DEFAULT, 0.5F, 1},
        {"", "RGB_ONE", 0.5F, MARROW_SLOT_OPACITY, MARROW_MAP_CHANNELS_LUMINANCE, 0.5F, 1},
        {"", "A_ZERO", 0.5F, MARROW_SLOT_TRANSPARENCY, MARROW_MAP_CHANNELS_ALPHA, 1, 0.5F},
        {"", "RGB_ZERO", 0.5F, MARROW_SLOT_TRANSPARENCY, MARROW_MAP_CHANNELS_DEFAULT, 1, 0.5F},
        {"OpenCOLLADA for 3ds Max", "RGB_ZERO", 0.5F, MARROW_SLOT_OPACITY,
         MARROW_MAP_CHANNELS_LUMINANCE, 0.5F, 1},
        {"COLLADAMax NextGen", "A_ONE", 0, MARROW_SLOT_OPACITY, MARROW_MAP_CHANNELS_DEFAULT, 1, 1},
        {"Feeling ColladaMax v3.05B", "RGB_ZERO", 1, MARROW_SLOT_OPACITY,
         MARROW_MAP_CHANNELS_LUMINANCE, 1, 1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene =
            load_sound_collada(format_text(TOOL("%s") MASKED("%s", "b", "%g"), cases[i].tool,
                                           cases[i].mode, (double)cases[i].factor));
        const marrow_material *material = scene->materials;
        assert_string_equal(image_in(scene, cases[i].slot), "b");
        assert_int_equal(material->alpha_mode, MARROW_ALPHA_BLEND);
        assert_int_equal(material->maps[0].channels, MARROW_MAP_CHANNELS_RGB);
        assert_int_equal(material->maps[1].channels, cases[i].channels);
        assert_near(material->maps[1].strength, cases[i].strength, 0);
        assert_near(material->base_color.w, cases[i].opacity, 0);
        marrow_free(scene);
    }
}

TEST(the_diffuse_image_stands_for_its_own_alpha) {
    static const char *const documents[] = {MASKED("A_ONE", "a", "1"), MASKED("RGB_ZERO", "a", "1"),
                                            TOOL("OpenCOLLADA for 3ds Max")
                                                MASKED("RGB_ZERO", "a", "1")};
    for (size_t i = 0; i < sizeof documents / sizeof *documents; i++) {
        marrow_scene *scene = load_sound_collada(documents[i]);
        assert_int_equal(scene->materials[0].map_count, 1);
        assert_int_equal(scene->materials[0].maps[0].channels, MARROW_MAP_CHANNELS_DEFAULT);
        assert_int_equal(scene->materials[0].alpha_mode, MARROW_ALPHA_BLEND);
        assert_near(scene->materials[0].base_color.w, 1, 0);
        marrow_free(scene);
    }
}

TEST(transparency_as_written_follows_no_exporter) {
    const marrow_options options = {.collada.transparency = MARROW_TRANSPARENCY_AS_WRITTEN};
    marrow_scene *scene =
        load_collada_with(TOOL("OpenCOLLADA for 3ds Max") MASKED("RGB_ZERO", "a", "1"), &options);
    assert_string_equal(image_in(scene, MARROW_SLOT_TRANSPARENCY), "a");
    assert_int_equal(scene->materials[0].maps[0].channels, MARROW_MAP_CHANNELS_RGB);
    marrow_free(scene);
    scene = load_collada_with(MASKED("A_ONE", "a", "1"), &options);
    assert_int_equal(scene->materials[0].map_count, 1);
    marrow_free(scene);
    scene =
        load_collada_with(IMAGES PHONG(MAP(diffuse, "a") FACTOR(transparency, "0.5")), &options);
    assert_int_equal(scene->materials[0].maps[0].channels, MARROW_MAP_CHANNELS_RGB);
    marrow_free(scene);
}

TEST(each_instance_binds_its_own_materials) {
    marrow_scene *scene = load_sound_collada(
        PHONG("") MATERIAL("other", "e") GEOMETRY("g", CORNERS FACE_OF("x", "") FACE_OF("m", ""))
            SCENE(NODE("n", BOUND(BINDING("m", "other", "") BINDING("x", "m", ""))
                                BOUND(BINDING("x", "other", "")) USE(geometry, "g"))));
    assert_int_equal(scene->mesh_count, 1);
    assert_string_equal(scene->meshes[0].primitives[0].name, "x");
    assert_string_equal(material_of(scene, 0, 0)->name, "m");
    assert_string_equal(material_of(scene, 0, 1)->name, "other");
    assert_string_equal(material_of(scene, 1, 0)->name, "other");
    assert_string_equal(material_of(scene, 1, 1)->name, "m");
    assert_int_equal(scene->instances[2].materials[0], MARROW_NONE);
    marrow_free(scene);
}

TEST(a_symbol_that_an_instance_leaves_unbound_has_a_warning) {
    marrow_scene *scene =
        load_warned_collada(PHONG("") GEOMETRY("g", CORNERS FACE_OF("x", "") FACE_OF("y", ""))
                                SCENE(NODE("n", BOUND(BINDING("x", "m", "")))),
                            MARROW_WARNING_REFERENCE, "the symbol \"y\"");
    assert_int_equal(scene->instances[0].materials[1], MARROW_NONE);
    marrow_free(scene);
}

TEST(an_instance_picks_the_uv_set) {
    marrow_scene *scene = load_sound_collada(
        IMAGES PHONG(MAP(diffuse, "a")) GEOMETRY(
            "g", CORNERS FLOATS("low", 2, "0 0 0 0 0 0") FLOATS("high", 2, "1 1 1 1 1 1") FACE_OF(
                     "x", INPUT_SET(0, TEXCOORD, "low", 1) INPUT_SET(0, TEXCOORD, "high", 4)))
            SCENE(NODE(
                "n",
                BOUND(BINDING(
                    "x", "m",
                    "<bind_vertex_input semantic='UV' input_semantic='TEXCOORD' input_set='4'/>"))
                    BOUND(BINDING("x", "m", "<bind semantic='UV' target='#high'/>"))
                        BOUND(BINDING("x", "m", "")))));
    assert_int_equal(material_of(scene, 0, 0)->maps[0].texcoord_set, 1);
    assert_ptr_equal(material_of(scene, 1, 0), material_of(scene, 0, 0));
    assert_int_equal(material_of(scene, 2, 0)->maps[0].texcoord_set, 0);
    marrow_free(scene);
}

TEST(a_double_sided_geometry_gets_a_material_of_its_own) {
    marrow_scene *scene = load_sound_collada(
        PHONG("") GEOMETRY("g", CORNERS FACE_OF("m", ""))
            TAG(library_geometries,
                WITH_ID(geometry, "leaf",
                        TAG(mesh, CORNERS FACE_OF("m", "")) EXTRA("MAYA", TAG(double_sided, "1"))))
                SCENE(NODE("n", USE(geometry, "g") USE(geometry, "leaf"))));
    assert_false(material_of(scene, 0, 0)->is_double_sided);
    assert_true(material_of(scene, 1, 0)->is_double_sided);
    marrow_free(scene);
}

TEST(blinns_shininess_below_1_is_an_eccentricity) {
    static const struct {
        const char *shader, *shininess;
        float exponent;
    } cases[] = {
        {"blinn", "0.25", 30}, {"blinn", "0", 0}, {"blinn", "1", 1}, {"phong", "0.25", 0.25F}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_sound_collada(
            format_text(SHADED("", "<%s>" COLOR(specular, "1 1 1") FACTOR(shininess, "%s") "</%s>"),
                        cases[i].shader, cases[i].shininess, cases[i].shader));
        assert_near(scene->materials[0].phong.shininess, cases[i].exponent, 1e-4);
        if (i == 0)
            assert_near(scene->materials[0].roughness, 0.5, 1e-5);
        marrow_free(scene);
    }
}

TEST(a_constant_has_its_colour_wherever_the_exporter_put_it) {
    static const char *const documents[] = {
        SHADED("", TAG(constant, COLOR(emission, "0 0.5 1 1") COLOR(diffuse, "1 0 0 1"))),
        SHADED("", TAG(constant, COLOR(emission, "0 0 0 1") COLOR(diffuse, "0 0.5 1 1"))),
        SHADED("", "<constant/>" EXTRA("SceneKit", COLOR(constant_diffuse, "0 0.5 1 1"))),
        TOOL("three.js Collada Exporter") SHADED("", TAG(constant, COLOR(reflective, "0 0.5 1 1"))),
        TOOL("SketchUp 15") SHADED("", TAG(constant, CLEAR("opaque='A_ONE'", "0 0.5 1 1", "1"))),
        SHADED("", TAG(phong, COLOR(diffuse, "0 0.5 1 1")) EXTRA("GODOT", TAG(unshaded, "1")))};
    for (size_t i = 0; i < sizeof documents / sizeof *documents; i++) {
        marrow_scene *scene = load_sound_collada(documents[i]);
        assert_true(scene->materials[0].is_unlit);
        assert_floats(&scene->materials[0].base_color, 0, 0.5F, 1, 1);
        marrow_free(scene);
    }
}

TEST(maps_of_the_exporters_profiles_get_their_slots) {
    static const struct {
        const char *content;
        marrow_slot slot;
    } cases[] = {
        {IMAGES SHADED("", TAG(constant, MAP(diffuse, "b"))), MARROW_SLOT_BASE_COLOR},
        {IMAGES SHADED("", "<constant/>" EXTRA("SceneKit", MAP(constant_diffuse, "b"))),
         MARROW_SLOT_BASE_COLOR},
        {IMAGES PHONG(TAG(diffuse, "<texture texture='a'/><texture texture='b'/>")),
         MARROW_SLOT_LAYER},
        {IMAGES PHONG(MAP(normal, "b")), MARROW_SLOT_NORMAL},
        {IMAGES SHADED("", "<phong/>" TAG(extra, MAP(bump, "b"))), MARROW_SLOT_NORMAL},
        {TOOL("COLLADA Mixamo exporter") PROFILED("", MAP(displacement, "b")), MARROW_SLOT_NORMAL},
        {PROFILED("<bump/>", TAG(bump, "<texture texture='b'>" EXTRA(
                                           "MAX3D", TAG(bumpInterp, "0")) "</texture>")),
         MARROW_SLOT_HEIGHT},
        {PROFILED("", MAP(specularLevel, "b")), MARROW_SLOT_SPECULAR},
        {PROFILED("", MAP(spec_level, "b")), MARROW_SLOT_SPECULAR},
        {PROFILED("", MAP(gloss, "b")), MARROW_SLOT_SHININESS},
        {PROFILED("", MAP(emission_level, "b")), MARROW_SLOT_EMISSIVE},
        {PROFILED(MAP(diffuse, "b"), FACTOR(emission_level, "1")), MARROW_SLOT_EMISSIVE},
        {TOOL("THREE.js Collada Exporter") IMAGES PHONG(MAP(shininess, "b")),
         MARROW_SLOT_SPECULAR_COLOR},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_sound_collada(cases[i].content);
        assert_string_equal(image_in(scene, cases[i].slot), "b");
        marrow_free(scene);
    }
}

TEST(a_height_map_that_is_named_as_a_normal_map_is_one) {
    static const char *const names[] = {"wall_N.tga", "wall_nrm.png", "Normals.png",
                                        "normal/wall_noise.png"};
    for (size_t i = 0; i < 4; i++) {
        marrow_scene *scene = load_collada(format_text(
            TAG(library_images, WITH_ID(image, "a", TAG(init_from, "%s"))) SHADED(
                "", "<phong/>" EXTRA("OpenCOLLADA3dsMax",
                                     "<bump bumptype='HEIGHTFIELD'><texture texture='a'/></bump>")),
            names[i]));
        assert_int_equal(scene->materials[0].maps[0].slot,
                         i < 3 ? MARROW_SLOT_NORMAL : MARROW_SLOT_HEIGHT);
        marrow_free(scene);
    }
}

TEST(levels_and_intensities_scale_the_colours) {
    marrow_scene *scene =
        load_sound_collada(PROFILED(COLOR(diffuse, "1 0.5 0") COLOR(specular, "1 1 1"),
                                    FACTOR(spec_level, "0.25") TAG(emission_level, "0.5")
                                        TAG(extended_shader, TAG(index_of_refraction, "1.25"))));
    assert_floats(&scene->materials[0].phong.specular, 0.25F, 0.25F, 0.25F, 0.5F, 0.25F, 0);
    assert_near(scene->materials[0].ior, 1.25, 0);
    marrow_free(scene);
    scene = load_sound_collada(
        PROFILED(COLOR(emission, "1 0.5 0"), TAG(intensities, FACTOR(emission, "0.5"))));
    assert_floats(&scene->materials[0].emissive, 0.5F, 0.25F, 0);
    marrow_free(scene);
}

TEST(an_extra_needs_no_profile) {
    marrow_scene *scene = load_sound_collada(
        SHADED("", "<phong/>" TAG(extra, TAG(technique, TAG(double_sided, "1")))));
    assert_true(scene->materials[0].is_double_sided);
    marrow_free(scene);
}

TEST(maya_rotates_about_the_middle_and_has_a_frame_that_is_lost) {
    marrow_scene *scene = load_warned_collada(
        IMAGES PHONG(
            TAG(diffuse, "<texture texture='a'>" EXTRA(
                             "MAYA", TAG(rotateUV, "90") TAG(coverageU, "0.5")) "</texture>")),
        MARROW_WARNING_APPROXIMATED, "<coverageU>");
    assert_floats(&scene->materials[0].maps[0].offset, 0, 1, 1, 1, 1.570796F);
    marrow_free(scene);
}

TEST(mixamo_places_a_texture_too) {
    marrow_scene *scene = load_sound_collada(
        IMAGES PHONG(TAG(diffuse, "<texture texture='a'>" EXTRA(
                                      "ADOBE", TAG(offsets, TAG(offsetu, "0.5") TAG(scaleu, "2")
                                                                TAG(scalev, "1"))) "</texture>")));
    assert_floats(&scene->materials[0].maps[0].offset, 0.5F, 0, 2, 1);
    marrow_free(scene);
}

TEST(a_texture_that_is_left_out_has_a_warning) {
    static const char *const cases[][2] = {
        {PROFILED("", MAP(filter_color, "a")), "a texture in <filter_color> of material \"m\""},
        {PROFILED(MAP(reflectivity, "a"), ""), "<reflectivity>"},
        {PROFILED(MAP(lightmap, "a"), ""), "<lightmap>"},
        {PROFILED(TAG(specular, "<texture texture='a'/><texture texture='b'/>"), ""), "<specular>"},
        {PROFILED(MAP(normal, "a"), MAP(bump, "b")), "<bump>"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        marrow_free(load_warned_collada(cases[i][0], MARROW_WARNING_SKIPPED, cases[i][1]));
}

TEST(an_unknown_word_of_a_sampler_has_a_warning) {
    static const char *const words[] = {TAG(wrap_s, "TILE"), TAG(minfilter, "LINEARISH")};
    for (size_t i = 0; i < 2; i++) {
        marrow_scene *scene = load_warned_collada(
            format_text(IMAGES SHADED(NEWPARAM("s", TAG(sampler2D, USE(image, "a") "%s")),
                                      TAG(phong, MAP(diffuse, "s"))),
                        words[i]),
            MARROW_WARNING_INVALID, i ? "LINEARISH" : "TILE");
        assert_int_equal(scene->textures[0].sampler.wrap_u, MARROW_WRAP_REPEAT);
        assert_int_equal(scene->textures[0].sampler.min_filter, MARROW_FILTER_DEFAULT);
        marrow_free(scene);
    }
}

TEST(an_image_may_be_a_data_uri_or_lie_under_xml_base) {
    const marrow_memory_file files[] = {
        text_file("m.dae", "<COLLADA xml:base='art/2/'>" TAG(
                               library_images,
                               TAG(image, TAG(init_from, "data:image/png;base64,iVBO\n Rw=="))
                                   TAG(image, TAG(init_from, TAG(ref, "data:,%FF")))
                                       TAG(image, TAG(init_from, "a.png"))) "</COLLADA>"),
        text_file("a.png", ""), text_file("art/2/a.png", "")};
    marrow_scene *scene = load_files(files, 3, NULL);
    assert_no_warnings(scene);
    assert_int_equal(scene->images[0].data_size, 4);
    assert_memory_equal(scene->images[0].data, "\x89PNG", 4);
    assert_string_equal(scene->images[0].uri, "");
    assert_memory_equal(scene->images[1].data, "\xFF", 1);
    assert_string_equal(scene->images[2].path, "art/2/a.png");
    marrow_free(scene);
    marrow_free(
        load_warned_collada(TAG(library_images, TAG(image, TAG(init_from, "data:;base64,*"))),
                            MARROW_WARNING_BROKEN_IMAGE, "data URI"));
}

TEST(without_a_binding_the_symbol_numbers_the_uv_set) {
    static const struct {
        const char *tool, *symbol;
        int first_set;
        uint32_t place;
    } cases[] = {{"", "CHANNEL1", 0, 1},
                 {"", "CHANNEL1", 1, 0},
                 {"", "TEX2", 1, 1},
                 {"", "UVSET1", 5, 1},
                 {"", "CHANNEL9", 0, 0},
                 {"", "map1", 0, 0},
                 {"OpenCOLLADA for 3ds Max", "CHANNEL1", 0, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_sound_collada(format_text(
            TOOL("%s") IMAGES PHONG(TAG(diffuse, "<texture texture='a' texcoord='%s'/>")) GEOMETRY(
                "g", CORNERS FLOATS("uv", 2, "0 0 0 0 0 0") FACE_OF(
                         "m", "<input semantic='TEXCOORD' source='#uv' offset='0' set='%d'/>"
                              "<input semantic='TEXCOORD' source='#uv' offset='0' set='%d'/>"))
                SCENE(NODE("n", USE(geometry, "g"))),
            cases[i].tool, cases[i].symbol, cases[i].first_set, cases[i].first_set + 1));
        assert_int_equal(material_of(scene, 0, 0)->maps[0].texcoord_set, cases[i].place);
        marrow_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(phong_values_are_kept_beside_the_pbr_made_from_them),
        cmocka_unit_test(the_other_shaders),
        cmocka_unit_test(a_material_overrides_its_effects_parameters),
        cmocka_unit_test(what_an_effect_lacks_leaves_it_white),
        cmocka_unit_test(every_chain_leads_to_its_image),
        cmocka_unit_test(each_slot_has_its_map_and_equal_textures_are_one),
        cmocka_unit_test(samplers_have_wraps_and_filters),
        cmocka_unit_test(mayas_placement_of_a_texture_follows_the_flipped_v),
        cmocka_unit_test(bump_and_double_sided_come_from_extras),
        cmocka_unit_test(images_are_embedded_or_found_by_any_spelling),
        cmocka_unit_test(the_four_modes_of_transparency),
        cmocka_unit_test(transparency_is_read_as_its_exporter_meant_it),
        cmocka_unit_test(a_transparency_map_keeps_its_mode_and_factor),
        cmocka_unit_test(the_diffuse_image_stands_for_its_own_alpha),
        cmocka_unit_test(transparency_as_written_follows_no_exporter),
        cmocka_unit_test(each_instance_binds_its_own_materials),
        cmocka_unit_test(a_symbol_that_an_instance_leaves_unbound_has_a_warning),
        cmocka_unit_test(an_instance_picks_the_uv_set),
        cmocka_unit_test(a_double_sided_geometry_gets_a_material_of_its_own),
        cmocka_unit_test(blinns_shininess_below_1_is_an_eccentricity),
        cmocka_unit_test(a_constant_has_its_colour_wherever_the_exporter_put_it),
        cmocka_unit_test(maps_of_the_exporters_profiles_get_their_slots),
        cmocka_unit_test(a_height_map_that_is_named_as_a_normal_map_is_one),
        cmocka_unit_test(levels_and_intensities_scale_the_colours),
        cmocka_unit_test(an_extra_needs_no_profile),
        cmocka_unit_test(maya_rotates_about_the_middle_and_has_a_frame_that_is_lost),
        cmocka_unit_test(mixamo_places_a_texture_too),
        cmocka_unit_test(a_texture_that_is_left_out_has_a_warning),
        cmocka_unit_test(an_unknown_word_of_a_sampler_has_a_warning),
        cmocka_unit_test(an_image_may_be_a_data_uri_or_lie_under_xml_base),
        cmocka_unit_test(without_a_binding_the_symbol_numbers_the_uv_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
