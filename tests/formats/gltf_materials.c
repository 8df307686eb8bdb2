// Materials and their extensions, textures, samplers and images.
#include "gltf_writer.h"

#define TEXTURES "'textures':[{},{},{}],"

static marrow_scene *load_material(const char *members) {
    marrow_scene *scene = load_gltf(format_text(TEXTURES "'materials':[{%s}]", members), NULL);
    assert_no_warnings(scene);
    return scene;
}

TEST(an_empty_material_has_the_defaults) {
    marrow_scene *scene = load_material("");
    const marrow_material *material = scene->materials;
    assert_floats(&material->base_color, 1, 1, 1, 1);
    assert_true(material->metallic == 1 && material->roughness == 1 && material->ior == 1.5F);
    assert_int_equal(material->alpha_mode, MARROW_ALPHA_OPAQUE);
    assert_int_equal(material->features + material->map_count, 0);
    assert_false(material->is_double_sided || material->is_unlit);
    marrow_free(scene);
}

TEST(core_values_and_maps_are_read) {
    marrow_scene *scene = load_material(
        "'name':'brass','alphaMode':'MASK','alphaCutoff':0.25,'doubleSided':true,"
        "'emissiveFactor':[0.5,0.25,1],'emissiveTexture':{'index':2},"
        "'normalTexture':{'index':1,'scale':2,'texCoord':1},"
        "'occlusionTexture':{'index':0,'strength':0.5},'extensions':{'KHR_materials_unlit':{}},"
        "'pbrMetallicRoughness':{'baseColorFactor':[0.1,0.2,0.3,0.4],'metallicFactor':0.6,"
        "'roughnessFactor':0.7,'metallicRoughnessTexture':{'index':1},'baseColorTexture':{'index':"
        "2,"
        "'texCoord':1,'extensions':{'KHR_texture_transform':{'offset':[1,2],'scale':[3,4],"
        "'rotation':0.5,'texCoord':3}}}}");
    const marrow_material *material = scene->materials;
    assert_string_equal(material->name, "brass");
    assert_floats(&material->base_color, 0.1F, 0.2F, 0.3F, 0.4F);
    assert_floats(&material->emissive, 0.5F, 0.25F, 1);
    assert_true(material->metallic == 0.6F && material->roughness == 0.7F);
    assert_true(material->alpha_mode == MARROW_ALPHA_MASK && material->alpha_cutoff == 0.25F);
    assert_true(material->is_double_sided && material->is_unlit);
    assert_int_equal(marrow_find_map(material, MARROW_SLOT_EMISSIVE)->texture, 2);
    assert_int_equal(marrow_find_map(material, MARROW_SLOT_METALLIC_ROUGHNESS)->texture, 1);
    assert_floats(&marrow_find_map(material, MARROW_SLOT_OCCLUSION)->strength, 0.5F);
    const marrow_map *map = marrow_find_map(material, MARROW_SLOT_NORMAL);
    assert_true(map->strength == 2 && map->texcoord_set == 1 && map->scale.x == 1);
    map = marrow_find_map(material, MARROW_SLOT_BASE_COLOR);
    assert_floats(&map->offset, 1, 2);
    assert_floats(&map->scale, 3, 4);
    assert_true(map->rotation == 0.5F && map->texcoord_set == 3);
    marrow_free(scene);
}

TEST(every_factor_of_every_extension_lands_in_its_field) {
#define FACTOR(extension, key, field, feature)                                                     \
    {                                                                                              \
        extension, key, offsetof(marrow_material, field),                                          \
            sizeof(((marrow_material *)0)->field) / sizeof(float), MARROW_FEATURE_##feature        \
    }
    static const struct {
        const char *extension, *key;
        size_t offset, count;
        marrow_feature feature;
    } factors[] = {
        FACTOR("anisotropy", "anisotropyStrength", anisotropy_strength, ANISOTROPY),
        FACTOR("anisotropy", "anisotropyRotation", anisotropy_rotation, ANISOTROPY),
        FACTOR("clearcoat", "clearcoatFactor", clearcoat, CLEARCOAT),
        FACTOR("clearcoat", "clearcoatRoughnessFactor", clearcoat_roughness, CLEARCOAT),
        FACTOR("diffuse_transmission", "diffuseTransmissionFactor", diffuse_transmission,
               DIFFUSE_TRANSMISSION),
        FACTOR("diffuse_transmission", "diffuseTransmissionColorFactor", diffuse_transmission_color,
               DIFFUSE_TRANSMISSION),
        FACTOR("dispersion", "dispersion", dispersion, DISPERSION),
        FACTOR("emissive_strength", "emissiveStrength", emissive_strength, EMISSIVE_STRENGTH),
        FACTOR("ior", "ior", ior, IOR),
        FACTOR("iridescence", "iridescenceFactor", iridescence, IRIDESCENCE),
        FACTOR("iridescence", "iridescenceIor", iridescence_ior, IRIDESCENCE),
        FACTOR("iridescence", "iridescenceThicknessMinimum", iridescence_thickness_min,
               IRIDESCENCE),
        FACTOR("iridescence", "iridescenceThicknessMaximum", iridescence_thickness_max,
               IRIDESCENCE),
        FACTOR("pbrSpecularGlossiness", "diffuseFactor", specular_glossiness.diffuse,
               SPECULAR_GLOSSINESS),
        FACTOR("pbrSpecularGlossiness", "specularFactor", specular_glossiness.specular,
               SPECULAR_GLOSSINESS),
        FACTOR("pbrSpecularGlossiness", "glossinessFactor", specular_glossiness.glossiness,
               SPECULAR_GLOSSINESS),
        FACTOR("sheen", "sheenColorFactor", sheen_color, SHEEN),
        FACTOR("sheen", "sheenRoughnessFactor", sheen_roughness, SHEEN),
        FACTOR("specular", "specularFactor", specular, SPECULAR),
        FACTOR("specular", "specularColorFactor", specular_color, SPECULAR),
        FACTOR("transmission", "transmissionFactor", transmission, TRANSMISSION),
        FACTOR("volume", "thicknessFactor", thickness, VOLUME),
        FACTOR("volume", "attenuationDistance", attenuation_distance, VOLUME),
        FACTOR("volume", "attenuationColor", attenuation_color, VOLUME)};
    static const char *const spellings[] = {"", "0.1", "", "[0.1,0.2,0.3]", "[0.1,0.2,0.3,0.4]"};
    static const float values[] = {0.1F, 0.2F, 0.3F, 0.4F};
    for (size_t i = 0; i < sizeof factors / sizeof *factors; i++) {
        marrow_scene *scene = load_material(
            format_text("'extensions':{'KHR_materials_%s':{'%s':%s}}", factors[i].extension,
                        factors[i].key, spellings[factors[i].count]));
        const void *field = (const char *)scene->materials + factors[i].offset;
        assert_floats_near(field, values, factors[i].count, 0);
        assert_int_equal(scene->materials[0].features, factors[i].feature);
        assert_int_equal(scene->materials[0].extras.extension_count, 0);
        marrow_free(scene);
    }
}

TEST(every_texture_of_every_extension_lands_in_its_slot) {
    static const struct {
        const char *extension, *key;
        marrow_slot slot;
    } maps[] = {{"anisotropy", "anisotropy", MARROW_SLOT_ANISOTROPY},
                {"clearcoat", "clearcoat", MARROW_SLOT_CLEARCOAT},
                {"clearcoat", "clearcoatRoughness", MARROW_SLOT_CLEARCOAT_ROUGHNESS},
                {"clearcoat", "clearcoatNormal", MARROW_SLOT_CLEARCOAT_NORMAL},
                {"diffuse_transmission", "diffuseTransmission", MARROW_SLOT_DIFFUSE_TRANSMISSION},
                {"diffuse_transmission", "diffuseTransmissionColor",
                 MARROW_SLOT_DIFFUSE_TRANSMISSION_COLOR},
                {"iridescence", "iridescence", MARROW_SLOT_IRIDESCENCE},
                {"iridescence", "iridescenceThickness", MARROW_SLOT_IRIDESCENCE_THICKNESS},
                {"pbrSpecularGlossiness", "diffuse", MARROW_SLOT_BASE_COLOR},
                {"pbrSpecularGlossiness", "specularGlossiness", MARROW_SLOT_SPECULAR_GLOSSINESS},
                {"sheen", "sheenColor", MARROW_SLOT_SHEEN_COLOR},
                {"sheen", "sheenRoughness", MARROW_SLOT_SHEEN_ROUGHNESS},
                {"specular", "specular", MARROW_SLOT_SPECULAR},
                {"specular", "specularColor", MARROW_SLOT_SPECULAR_COLOR},
                {"transmission", "transmission", MARROW_SLOT_TRANSMISSION},
                {"volume", "thickness", MARROW_SLOT_THICKNESS}};
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        marrow_scene *scene = load_material(
            format_text("'extensions':{'KHR_materials_%s':{'%sTexture':{'index':2,'scale':3}}}",
                        maps[i].extension, maps[i].key));
        const marrow_map *map = scene->materials[0].maps;
        assert_int_equal(scene->materials[0].map_count, 1);
        assert_int_equal(map->slot, maps[i].slot);
        assert_int_equal(map->texture, 2);
        assert_floats(&map->strength, map->slot == MARROW_SLOT_CLEARCOAT_NORMAL ? 3 : 1);
        marrow_free(scene);
    }
}

#define GLOSSY(members) "'extensions':{'KHR_materials_pbrSpecularGlossiness':{" members "}}"

// Compares base colour, metallic and roughness.
static void assert_approximated(const char *members, const float *expected) {
    marrow_scene *scene = load_material(members);
    assert_floats_near(&scene->materials[0].base_color, expected, 4, 1e-3);
    assert_near(scene->materials[0].metallic, expected[4], 1e-3);
    assert_near(scene->materials[0].roughness, expected[5], 1e-6);
    marrow_free(scene);
}

TEST(specular_glossiness_gives_metallic_roughness_when_the_file_has_none) {
    assert_approximated(
        GLOSSY("'diffuseFactor':[0.8,0.2,0.1,0.5],'specularFactor':[0.04,0.04,0.04],"
               "'glossinessFactor':0.75"),
        (const float[]){0.8F, 0.2F, 0.1F, 0.5F, 0, 0.25F});
    assert_approximated(GLOSSY("'diffuseFactor':[0,0,0,1],'specularFactor':[1,0.8,0.3]"),
                        (const float[]){1, 0.8F, 0.3F, 1, 1, 0});
    assert_approximated(GLOSSY("'specularGlossinessTexture':{'index':0}"),
                        (const float[]){1, 1, 1, 1, 0, 0.5F});
    assert_approximated(GLOSSY("") ",'pbrMetallicRoughness':{'metallicFactor':0.5}",
                        (const float[]){1, 1, 1, 1, 0.5F, 1});
}

TEST(a_diffuse_texture_yields_to_the_base_colour) {
    for (size_t index = 0; index < 2; index++) {
        marrow_scene *scene = load_material(
            format_text(GLOSSY("'diffuseTexture':{'index':%zu}") ",'pbrMetallicRoughness':"
                                                                 "{'baseColorTexture':{'index':0}}",
                        index));
        assert_int_equal(scene->materials[0].map_count, 1 + index);
        assert_int_equal(marrow_find_map(scene->materials, MARROW_SLOT_BASE_COLOR)->texture, 0);
        assert_int_equal(marrow_find_map(scene->materials, MARROW_SLOT_LAYER) != NULL, index);
        marrow_free(scene);
    }
}

#define VARIANTS                                                                                   \
    "'extensions':{'KHR_materials_variants':{'variants':[{'name':'red'},{'name':'blue'},{}]}},"    \
    "'materials':[{'extensions':{'MSFT_lod':{'ids':[2,1]}}},{},{}]," PRIMITIVE(                    \
        "'attributes':{" TRIANGLE "},'material':0,'extensions':{'KHR_materials_variants':"         \
        "{'mappings':[{'material':2,'variants':[0,2]},{'material':1,'variants':[1]}]}}")

TEST(variants_and_levels_of_detail_choose_materials) {
    marrow_scene *scene = load_gltf(VARIANTS, NULL);
    const marrow_primitive *primitive = scene->meshes[0].primitives;
    assert_string_equal(scene->variants[1].name, "blue");
    assert_int_equal(primitive->material, 0);
    assert_int_equal(primitive->variant_material_count, 3);
    assert_indices(primitive->variant_materials, 0, 2, 2, 2, 1, 1);
    assert_int_equal(scene->materials[0].lod_count, 2);
    assert_indices(scene->materials[0].lods, 2, 1);
    marrow_free(scene);

    scene = load_gltf(VARIANTS, &(marrow_options){.skip_materials = true});
    assert_int_equal(scene->material_count + scene->variant_count, 0);
    assert_int_equal(scene->meshes[0].primitives[0].material, MARROW_NONE);
    marrow_free(scene);
}

TEST(samplers_are_read) {
    marrow_scene *scene = load_repaired_gltf(
        "'textures':[{'sampler':1},{'sampler':0},{'sampler':2},{}],'samplers':["
        "{'name':'s','wrapS':33071,'wrapT':33648,'magFilter':9728,'minFilter':9985},"
        "{'magFilter':9729,'minFilter':9986},{'minFilter':9729,'wrapS':0}]",
        MARROW_WARNING_INVALID, "ignored 0");
    const marrow_sampler *sampler = &scene->textures[1].sampler;
    assert_string_equal(sampler->name, "s");
    assert_true(sampler->wrap_u == MARROW_WRAP_CLAMP && sampler->wrap_v == MARROW_WRAP_MIRROR);
    static const marrow_filter expected[][3] = {
        {MARROW_FILTER_LINEAR, MARROW_FILTER_NEAREST, MARROW_FILTER_LINEAR},
        {MARROW_FILTER_NEAREST, MARROW_FILTER_LINEAR, MARROW_FILTER_NEAREST},
        {MARROW_FILTER_DEFAULT, MARROW_FILTER_LINEAR, MARROW_FILTER_NONE},
        {MARROW_FILTER_DEFAULT, MARROW_FILTER_DEFAULT, MARROW_FILTER_DEFAULT}};
    for (size_t i = 0; i < 4; i++) {
        sampler = &scene->textures[i].sampler;
        assert_int_equal(sampler->mag_filter, expected[i][0]);
        assert_int_equal(sampler->min_filter, expected[i][1]);
        assert_int_equal(sampler->mip_filter, expected[i][2]);
    }
    marrow_free(scene);
}

TEST(images_come_from_files_data_uris_and_views) {
    const marrow_memory_file files[] = {
        text_file(
            "a.gltf",
            write_gltf(
                "'images':[{'name':'skin','uri':'my%20skin.png'},"
                "{'uri':'data:image\\/webp;base64,UklGRgAAAABXRUJQ'},"
                "{'bufferView':$B(171 75 84 88 32 50 48 187 13 10 26 10),'mimeType':'image/png'},"
                "{'bufferView':$B(1 2 3),'mimeType':'image/vnd-ms.dds'}],'textures':["
                "{'source':0,'extensions':{'EXT_texture_webp':{'source':1}}},"
                "{'extensions':{'KHR_texture_basisu':{'source':2},"
                "'MSFT_texture_dds':{'source':3}}}]")),
        text_file("my skin.png", "\x89PNG\r\n\x1A\n")};
    marrow_scene *scene = load_files(files, 2, NULL);
    assert_no_warnings(scene);
    assert_string_equal(scene->images[0].path, "my skin.png");
    assert_int_equal(scene->images[1].type, MARROW_IMAGE_WEBP);
    assert_memory_equal(scene->images[1].data, "RIFF\0\0\0\0WEBP", 12);
    assert_string_equal(scene->images[1].uri, "");
    assert_int_equal(scene->images[2].type, MARROW_IMAGE_KTX2);
    assert_int_equal(scene->images[2].data_size, 12);
    assert_int_equal(scene->images[3].type, MARROW_IMAGE_DDS);
    assert_indices(&scene->textures[0].image, 0, MARROW_NONE, 1, MARROW_NONE);
    assert_indices(&scene->textures[1].image, 2, 2, MARROW_NONE, 3);
    marrow_free(scene);

    scene = load_files(files, 1, &(marrow_options){.skip_images = true});
    assert_no_warnings(scene);
    assert_string_equal(scene->images[0].name, "skin");
    assert_true(!scene->images[1].data && !scene->images[2].data);
    marrow_free(scene);
}

TEST(faulty_materials_and_images_only_warn) {
    marrow_scene *scene = load_repaired_gltf(
        "'images':[{},{'uri':'data:;base64,*'},{'uri':'gone.png'}],'materials':[{'alphaMode':'X',"
        "'normalTexture':{'index':-1},'emissiveTexture':{},"
        "'pbrMetallicRoughness':{'baseColorFactor':[0.5,0.5,0.5],'extensions':{'ACME_x':{}}}}]",
        MARROW_WARNING_INVALID, "emissiveTexture.index: is missing");
    assert_warning(scene, MARROW_WARNING_BROKEN_IMAGE, "neither");
    assert_warning(scene, MARROW_WARNING_BROKEN_IMAGE, "base64");
    assert_warning(scene, MARROW_WARNING_MISSING_FILE, "gone.png");
    assert_warning(scene, MARROW_WARNING_SKIPPED, "pbrMetallicRoughness.extensions");
    assert_floats(&scene->materials[0].base_color, 0.5F, 0.5F, 0.5F, 1);
    assert_int_equal(scene->materials[0].map_count, 0);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_material_has_the_defaults),
        cmocka_unit_test(core_values_and_maps_are_read),
        cmocka_unit_test(every_factor_of_every_extension_lands_in_its_field),
        cmocka_unit_test(every_texture_of_every_extension_lands_in_its_slot),
        cmocka_unit_test(specular_glossiness_gives_metallic_roughness_when_the_file_has_none),
        cmocka_unit_test(a_diffuse_texture_yields_to_the_base_colour),
        cmocka_unit_test(variants_and_levels_of_detail_choose_materials),
        cmocka_unit_test(samplers_are_read),
        cmocka_unit_test(images_come_from_files_data_uris_and_views),
        cmocka_unit_test(faulty_materials_and_images_only_warn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
