// What the passes and texture units of Ogre's scripts become.
#include "ogre_text.h"

#define UNIT(properties) "texture_unit { " properties " }"

static const char *file_in_slot(const marrow_scene *scene, marrow_slot slot) {
    const marrow_map *map = marrow_find_map(scene->materials, slot);
    return map ? scene->images[scene->textures[map->texture].image].uri : "";
}

TEST(colours_are_phong_values) {
    marrow_scene *scene = load_ogre_pass(
        "ambient .1 .2 .3\n diffuse 0,5 0.25f 1 .75\n emissive 0 1 0 1\n"
        "specular 1 0 0 1 12.5\n depth_write on\n depth_write off\n illumination_stage");
    const marrow_material *material = scene->materials;
    assert_string_equal(material->name, "M");
    assert_true(material->features & MARROW_FEATURE_PHONG);
    assert_floats(&material->phong, 0.1F, 0.2F, 0.3F, 0.5F, 0.25F, 1, 1, 0, 0, 0, 1, 0, 12.5F,
                  0.75F);
    assert_int_equal(material->alpha_mode, MARROW_ALPHA_OPAQUE);
    assert_true(material->ignores_vertex_colors);
    assert_string_equal(material->extras.json,
                        "{\"depth_write\":\"off\",\"illumination_stage\":\"\"}");
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(vertex_colours_count_when_tracked_or_unlit) {
    marrow_scene *scene =
        load_ogre_pass("diffuse vertexcolour\n diffuse 1 0 0\n ambient vertexcolour\n"
                       "specular 0 0 1\n specular vertexcolour 8");
    assert_false(scene->materials[0].ignores_vertex_colors);
    assert_floats(&scene->materials[0].base_color, 1, 1, 1, 1);
    assert_near(scene->materials[0].phong.shininess, 8, 0);
    assert_no_warnings(scene);
    marrow_free(scene);

    scene = load_ogre_pass("lighting off\n diffuse 1 0 0 0");
    assert_true(scene->materials[0].is_unlit);
    assert_false(scene->materials[0].ignores_vertex_colors);
    assert_floats(&scene->materials[0].base_color, 1, 1, 1, 1);
    marrow_free(scene);
}

TEST(blending_and_rejection_give_the_alpha_mode) {
    static const struct {
        const char *pass;
        marrow_alpha_mode mode;
        float cutoff;
        size_t warnings;
    } cases[] = {
        {"scene_blend one zero", MARROW_ALPHA_OPAQUE, 0.5F, 0},
        {"scene_blend alpha_blend", MARROW_ALPHA_BLEND, 0.5F, 0},
        {"scene_blend one one_minus_src_alpha", MARROW_ALPHA_PREMULTIPLIED, 0.5F, 0},
        {"scene_blend add", MARROW_ALPHA_ADD, 0.5F, 0},
        {"scene_blend dest_colour zero", MARROW_ALPHA_MULTIPLY, 0.5F, 0},
        {"scene_blend colour_blend", MARROW_ALPHA_ADD, 0.5F, 1},
        {"scene_blend dest_alpha zero", MARROW_ALPHA_BLEND, 0.5F, 1},
        {"separate_scene_blend alpha_blend add", MARROW_ALPHA_BLEND, 0.5F, 0},
        {"separate_scene_blend one one zero one", MARROW_ALPHA_ADD, 0.5F, 0},
        {"scene_blend add\n separate_scene_blend one zero one one", MARROW_ALPHA_OPAQUE, 0.5F, 0},
        {"scene_blend add\n scene_blend_op subtract", MARROW_ALPHA_ADD, 0.5F, 1},
        {"alpha_rejection always_pass 51\n alpha_rejection greater_equal", MARROW_ALPHA_MASK, 0.2F,
         0},
        {"alpha_rejection greater_equal 51", MARROW_ALPHA_MASK, 0.2F, 0},
        {"alpha_rejection greater 0", MARROW_ALPHA_MASK, 0.5F / 255, 0},
        {"alpha_rejection equal 255\n scene_blend alpha_blend", MARROW_ALPHA_BLEND, 1, 0},
        {"alpha_rejection always_pass", MARROW_ALPHA_OPAQUE, 0.5F, 0},
        {"alpha_rejection less 9", MARROW_ALPHA_OPAQUE, 0.5F, 1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_ogre_pass(cases[i].pass);
        assert_int_equal(scene->materials[0].alpha_mode, cases[i].mode);
        assert_near(scene->materials[0].alpha_cutoff, cases[i].cutoff, 1e-6);
        assert_int_equal(scene->warning_count, cases[i].warnings);
        marrow_free(scene);
    }
}

TEST(culling_is_the_hardware_kind) {
    marrow_scene *scene = load_ogre_pass("cull_hardware none");
    assert_true(scene->materials[0].is_double_sided);
    marrow_free(scene);
    scene = load_ogre_pass("cull_hardware anticlockwise\n cull_software none");
    assert_true(scene->materials[0].is_inside_out);
    assert_false(scene->materials[0].is_double_sided);
    marrow_free(scene);
}

TEST(a_malformed_property_costs_only_its_line) {
    static const char *const lines[] = {"diffuse 1 1",
                                        "ambient a b c",
                                        "specular 1 1 1 1e99",
                                        "lighting maybe",
                                        "scene_blend",
                                        "cull_hardware",
                                        "alpha_rejection greater x",
                                        "diffuse $unset",
                                        "scene_blend one two",
                                        "alpha_rejection above 5",
                                        "separate_scene_blend add",
                                        "rtshader_system { lighting_stage toon }",
                                        UNIT("colour_op mix"),
                                        UNIT("env_map round"),
                                        UNIT("content_type x"),
                                        UNIT("colour_op_ex source1 src_manual src_current 1"),
                                        UNIT("transform 1 0 0 1"),
                                        UNIT("scale 1e-39 1"),
                                        UNIT("texture"),
                                        UNIT("scale 0 1"),
                                        UNIT("tex_coord_set -1"),
                                        UNIT("tex_address_mode wrap x"),
                                        UNIT("filtering best"),
                                        UNIT("scroll 1"),
                                        UNIT("rotate")};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        marrow_scene *scene = load_ogre_pass(format_text("\n%s\n emissive 0 0 1", lines[i]));
        assert_warning(scene, MARROW_WARNING_INVALID, "m.material:2: a malformed");
        assert_floats(&scene->materials[0].phong.emissive, 0, 0, 1);
        marrow_free(scene);
    }
}

TEST(units_have_samplers_and_share_images) {
    marrow_scene *scene = load_ogre_pass(
        UNIT("texture a.png 2d -1\n tex_coord_set 1\n tex_address_mode clamp mirror\n filtering "
             "none") UNIT("texture a.png\n tex_address_mode border\n filtering anisotropic point "
                          "linear")
            UNIT("texture a.png\n tex_address_mode clamp mirror wrap\n filtering point point none")
                UNIT("texture a.png\n filtering bilinear\n colour_op modulate"));
    const marrow_map *maps = scene->materials[0].maps;
    const marrow_texture *textures = scene->textures;
    assert_int_equal(scene->image_count, 1);
    assert_string_equal(scene->images[0].path, "a.png");
    assert_int_equal(scene->texture_count, 3);
    assert_int_equal(maps[0].slot, MARROW_SLOT_BASE_COLOR);
    assert_int_equal(maps[0].texcoord_set, 1);
    assert_int_equal(maps[1].slot, MARROW_SLOT_LAYER);
    assert_int_equal(maps[2].texture, maps[0].texture);
    assert_string_equal(maps[3].extras.json, "{\"colour_op\":\"modulate\"}");
    assert_int_equal(textures[0].sampler.wrap_u, MARROW_WRAP_CLAMP);
    assert_int_equal(textures[0].sampler.wrap_v, MARROW_WRAP_MIRROR);
    assert_int_equal(textures[0].sampler.mip_filter, MARROW_FILTER_NONE);
    assert_int_equal(textures[1].sampler.wrap_v, MARROW_WRAP_BORDER);
    assert_int_equal(textures[1].sampler.min_filter, MARROW_FILTER_LINEAR);
    assert_int_equal(textures[1].sampler.mag_filter, MARROW_FILTER_NEAREST);
    assert_int_equal(textures[2].sampler.mag_filter, MARROW_FILTER_LINEAR);
    assert_int_equal(textures[2].sampler.mip_filter, MARROW_FILTER_NEAREST);
    marrow_free(scene);
}

TEST(texture_transforms_act_about_the_middle) {
    marrow_scene *scene =
        load_ogre_pass(UNIT("texture a.png\n scale .5 .25\n scroll .1 0\n rotate 90"));
    const marrow_map *map = scene->materials[0].maps;
    assert_floats(&map->scale, 2, 4);
    assert_near(map->rotation, -1.570796, 1e-5);
    assert_floats(&map->offset, 2.5F, -0.4F);
    marrow_free(scene);
}

TEST(a_unit_is_given_a_role) {
    static const struct {
        const char *pass;
        marrow_slot slot;
        const char *file;
    } cases[] = {
        {UNIT("texture b.png\n env_map spherical") UNIT("texture a.png\n env_map off"),
         MARROW_SLOT_REFLECTION, "b.png"},
        {UNIT("texture b.png cubic") UNIT("texture a.png"), MARROW_SLOT_REFLECTION, "b.png"},
        {"texture_unit NormalMap { texture b.png }" UNIT("texture a.png"), MARROW_SLOT_NORMAL,
         "b.png"},
        {UNIT("texture b.png\n texture_alias mySpecular") UNIT("texture a.png"),
         MARROW_SLOT_SPECULAR_COLOR, "b.png"},
        {UNIT("texture b.png\n rtshader_system { normal_map tangent_space }") UNIT("texture a.png"),
         MARROW_SLOT_NORMAL, "b.png"},
        {UNIT("texture a.png") "rtshader_system { lighting_stage normal_map b.png\n fog on }",
         MARROW_SLOT_NORMAL, "b.png"},
        {UNIT("content_type shadow") UNIT("texture a.png") UNIT("texture my wall.png gamma"),
         MARROW_SLOT_LAYER, "my wall.png"},
        {UNIT("texture a.png") UNIT("anim_texture fire.png 5 2.5"), MARROW_SLOT_LAYER,
         "fire_0.png"},
        {UNIT("texture a.png") UNIT("texture a_Normals.png"), MARROW_SLOT_NORMAL, "a_Normals.png"},
        {UNIT("anim_texture a.png b.png 2"), MARROW_SLOT_LAYER, ""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_ogre_pass(cases[i].pass);
        assert_string_equal(file_in_slot(scene, MARROW_SLOT_BASE_COLOR), "a.png");
        assert_string_equal(file_in_slot(scene, cases[i].slot), cases[i].file);
        marrow_free(scene);
    }
}

TEST(an_added_layer_glows) {
    marrow_scene *scene = load_ogre_pass(
        UNIT("texture a.png") UNIT("texture b.png\n colour_op_ex add src_texture src_current"));
    assert_string_equal(file_in_slot(scene, MARROW_SLOT_EMISSIVE), "b.png");
    assert_floats(&scene->materials[0].emissive, 1, 1, 1);
    marrow_free(scene);
}

TEST(the_shader_generator_can_ask_for_metal_and_roughness) {
    marrow_scene *scene = load_ogre_pass("diffuse 1 0 0\n specular .25 .75 0 0\n rtshader_system { "
                                         "lighting_stage metal_roughness }");
    assert_int_equal(scene->materials[0].features, 0);
    assert_floats(&scene->materials[0].base_color, 1, 0, 0, 1);
    assert_near(scene->materials[0].roughness, 0.25, 0);
    assert_near(scene->materials[0].metallic, 0.75, 0);
    marrow_free(scene);
    scene = load_ogre_pass("rtshader_system { lighting_stage metal_roughness texture b.png }");
    assert_string_equal(file_in_slot(scene, MARROW_SLOT_METALLIC_ROUGHNESS), "b.png");
    assert_near(scene->materials[0].metallic, 1, 0);
    marrow_free(scene);
}

TEST(the_first_pass_of_the_first_ordinary_technique_counts) {
    marrow_scene *scene = load_ogre_script(
        "material M { technique { scheme HDR\n pass { diffuse 1 0 0 } }\n"
        "technique { lod_index 0\n pass { diffuse 0 1 0\n vertex_program_ref Skin { param a 1 } }\n"
        "pass { diffuse 0 0 1 } } technique { pass { } } }");
    assert_floats(&scene->materials[0].phong.diffuse, 0, 1, 0);
    assert_warning(scene, MARROW_WARNING_SKIPPED, "m.material:6: only the first of the 2 passes");
    assert_warning(scene, MARROW_WARNING_SKIPPED, "shader \"Skin\"");
    marrow_free(scene);
    scene = load_ogre_script("material M { technique { scheme A\n pass { diffuse 1 0 0 } }\n"
                             "technique { scheme B\n pass { } } }");
    assert_floats(&scene->materials[0].phong.diffuse, 1, 0, 0);
    marrow_free(scene);
}

TEST(aliases_of_the_material_and_the_submesh_replace_textures) {
    const marrow_memory_file files[] = {
        text_file("m.mesh.xml",
                  MESH(SUBMESH("material='M'", TRIANGLE) SUBMESH("material='M'", TRIANGLE)
                           SUBMESH("material='M'", TRIANGLE
                                   "<textures><texture alias='Skin' name='own.png'/></textures>"),
                       "")),
        text_file(
            "m.material",
            "material Base { technique { pass { texture_unit Skin { texture base.png } } } }\n"
            "material M : Base { set_texture_alias Skin child.png }")};
    marrow_scene *scene = load_files(files, 2, NULL);
    assert_int_equal(scene->material_count, 2);
    assert_int_equal(scene->image_count, 2);
    assert_string_equal(file_in_slot(scene, MARROW_SLOT_BASE_COLOR), "child.png");
    assert_string_equal(scene->images[1].uri, "own.png");
    marrow_free(scene);
}

TEST(a_matrix_places_a_texture_as_the_three_properties_do) {
    marrow_scene *scene = load_ogre_pass(
        UNIT("texture a.png\n scale 9 9\n transform 0 -4 0 2.5  2 0 0 -0.4  0 0 1 0  0 0 0 1"));
    assert_floats(&scene->materials[0].maps[0].offset, 2.5F, -0.4F, 2, 4, -1.570796F);
    assert_no_warnings(scene);
    marrow_free(scene);
    scene = load_ogre_pass(UNIT("texture a.png\n transform 1 1 0 0  0 1 0 0  0 0 1 0  0 0 0 1"));
    assert_warning(scene, MARROW_WARNING_APPROXIMATED, "shear");
    marrow_free(scene);
}

TEST(operations_of_units_change_the_colour_and_opacity) {
    static const struct {
        const char *units;
        float base_color[4];
        bool is_unlit;
        size_t map_count;
    } cases[] = {
        {UNIT("texture a.png\n colour_op replace"), {1, 1, 1, 0.5F}, true, 1},
        {UNIT("texture a.png\n colour_op_ex source2 src_current src_texture"),
         {1, 1, 1, 0.5F},
         true,
         1},
        {UNIT("texture a.png\n colour_op_ex modulate_x2 src_texture src_current"),
         {1, 0.5F, 0, 0.5F},
         false,
         1},
        {UNIT("texture a.png\n colour_op_ex modulate src_texture src_manual 0 1 1"),
         {0, 1, 1, 0.5F},
         true,
         1},
        {UNIT("colour_op_ex source1 src_manual src_current 0 0 1"), {0, 0, 1, 0.5F}, true, 0},
        {UNIT("texture a.png") UNIT("colour_op_ex modulate src_current src_manual 1 0 1"),
         {0.5F, 0, 0, 0.5F},
         false,
         1},
        {"lighting off\n" UNIT("colour_op_ex source1 src_manual src_current 0 0 1"),
         {0, 0, 1, 1},
         true,
         0},
        {UNIT("alpha_op_ex source1 src_manual src_current 0.25"),
         {0.5F, 0.25F, 0, 0.25F},
         false,
         0},
        {UNIT("alpha_op_ex source2 src_manual src_manual 0.1 0.75"),
         {0.5F, 0.25F, 0, 0.75F},
         false,
         0},
        {UNIT("texture a.png\n alpha_op_ex modulate src_current src_manual 0.5"),
         {0.5F, 0.25F, 0, 0.25F},
         false,
         1},
        {UNIT("texture a.png")
             UNIT("texture b.png\n colour_op_ex modulate_x2 src_texture src_current"),
         {0.5F, 0.25F, 0, 0.5F},
         false,
         2},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene =
            load_ogre_pass(format_text("diffuse .5 .25 0 .5\n %s", cases[i].units));
        assert_floats_near(&scene->materials[0].base_color, cases[i].base_color, 4, 1e-6);
        assert_int_equal(scene->materials[0].is_unlit, cases[i].is_unlit);
        assert_int_equal(scene->materials[0].map_count, cases[i].map_count);
        assert_no_warnings(scene);
        marrow_free(scene);
    }
}

TEST(operations_decide_which_texture_gives_the_colour_and_which_the_alpha) {
    marrow_scene *scene =
        load_ogre_pass(UNIT("texture a.png") UNIT("texture b.png\n colour_op replace"));
    assert_string_equal(file_in_slot(scene, MARROW_SLOT_BASE_COLOR), "b.png");
    marrow_free(scene);
    scene = load_ogre_pass(UNIT("texture a.png")
                               UNIT("texture b.png\n colour_op_ex source1 src_current src_current\n"
                                    "alpha_op_ex source1 src_texture src_current"));
    assert_string_equal(file_in_slot(scene, MARROW_SLOT_OPACITY), "b.png");
    assert_int_equal(scene->materials[0].maps[0].channels, MARROW_MAP_CHANNELS_RGB);
    marrow_free(scene);
    scene = load_ogre_pass("fragment_program_ref P { }" UNIT("texture a.png\n colour_op replace"));
    assert_false(scene->materials[0].is_unlit);
    marrow_free(scene);
}

TEST(a_named_sampler_replaces_what_came_before_it) {
    marrow_scene *scene =
        load_ogre_script("abstract sampler Base { filtering none }\n sampler S : Base { "
                         "tex_address_mode clamp\n max_anisotropy 4 }\n"
                         "material M { technique { pass {" UNIT(
                             "texture a.png\n filtering trilinear\n sampler_ref S")
                             UNIT("texture a.png 2d 0\n sampler_ref Gone") "} } }");
    const marrow_sampler *sampler = &scene->textures[0].sampler;
    assert_string_equal(sampler->name, "S");
    assert_int_equal(sampler->wrap_v, MARROW_WRAP_CLAMP);
    assert_int_equal(sampler->mag_filter, MARROW_FILTER_NEAREST);
    assert_string_equal(sampler->extras.json, "{\"max_anisotropy\":\"4\"}");
    assert_int_equal(scene->textures[1].sampler.mip_filter, MARROW_FILTER_NONE);
    assert_warning(scene, MARROW_WARNING_MISSING_FILE, "no script defines the sampler \"Gone\"");
    marrow_free(scene);
}

TEST(a_stage_has_a_uv_set_and_a_sampler_and_replaces_its_parents) {
    static const char *const stages[] = {"normal_map b.png tangent_space 1 S",
                                         "normal_map b.png parallax 1 none 8 -1",
                                         "metal_roughness texture b.png occlusion S 1"};
    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        marrow_scene *scene = load_ogre_script(format_text(
            "sampler S { filtering none }\n abstract pass P { rtshader_system { lighting_stage %s "
            "a.png } }\n"
            "material M { technique { pass : P { rtshader_system { lighting_stage %s } } } }",
            i < 2 ? "normal_map" : "metal_roughness texture", stages[i]));
        assert_int_equal(scene->image_count, 1);
        assert_string_equal(file_in_slot(scene, i < 2 ? MARROW_SLOT_NORMAL : MARROW_SLOT_OCCLUSION),
                            "b.png");
        assert_int_equal(scene->materials[0].maps[0].texcoord_set, 1);
        assert_int_equal(scene->textures[0].sampler.mag_filter, MARROW_FILTER_NEAREST);
        assert_no_warnings(scene);
        marrow_free(scene);
    }
}

TEST(other_stages_give_a_map_or_a_warning) {
    marrow_scene *scene = load_ogre_pass("rtshader_system { image_based_lighting texture b.png\n"
                                         "lighting_stage normal_map a.png object_space\n "
                                         "triplanarTexturing 1 0 1 a.png a.png a.png }");
    assert_string_equal(file_in_slot(scene, MARROW_SLOT_REFLECTION), "b.png");
    assert_string_equal(file_in_slot(scene, MARROW_SLOT_NORMAL), "");
    assert_warning(scene, MARROW_WARNING_APPROXIMATED, "object space");
    assert_warning(scene, MARROW_WARNING_SKIPPED, "triplanarTexturing");
    marrow_free(scene);
}

TEST(an_hlms_of_pbs_has_its_colours_and_maps) {
    marrow_scene *scene =
        load_ogre_script("abstract hlms Base pbs { roughness 0.25\n diffuse_map b.png\n "
                         "fresnel_coeff 0.04\n cull_mode none }\n"
                         "hlms M pbs : Base { diffuse 1 0.5 0\n diffuse_map a.png\n normal_map "
                         "b.png\n uv_normal_map 1\n"
                         "roughness_map b.png\n emissive_map b.png\n detail_map1 a.png\n "
                         "detail_offset_scale1 0 0 4 4\n"
                         "detail_normal_map0 b.png\n transparency 0.75\n depth_write off }");
    const marrow_material *material = scene->materials;
    assert_floats(&material->base_color, 1, 0.5F, 0, 0.75F, 0, 0.25F, 1, 1, 1);
    assert_near(material->ior, 1.5, 1e-5);
    assert_true(material->alpha_mode == MARROW_ALPHA_BLEND && material->is_double_sided);
    assert_string_equal(file_in_slot(scene, MARROW_SLOT_BASE_COLOR), "a.png");
    assert_string_equal(file_in_slot(scene, MARROW_SLOT_METALLIC_ROUGHNESS), "b.png");
    assert_int_equal(marrow_find_map(material, MARROW_SLOT_NORMAL)->texcoord_set, 1);
    assert_floats(&marrow_find_map(material, MARROW_SLOT_LAYER)->scale, 4, 4);
    assert_string_equal(material->extras.json, "{\"depth_write\":\"off\"}");
    assert_warning(scene, MARROW_WARNING_SKIPPED, "the `detail_normal_map0` of material \"M\"");
    marrow_free(scene);
}

TEST(an_hlms_may_be_unlit_or_of_another_kind) {
    marrow_scene *scene = load_ogre_script(
        "hlms M unlit { diffuse 0 1 0 0.5\n diffuse_map a.png 1\n alpha_test less 0.25 }");
    assert_true(scene->materials[0].is_unlit &&
                scene->materials[0].alpha_mode == MARROW_ALPHA_MASK);
    assert_floats(&scene->materials[0].base_color, 0, 1, 0, 0.5F);
    assert_near(scene->materials[0].alpha_cutoff, 0.25, 0);
    assert_int_equal(scene->materials[0].maps[0].texcoord_set, 1);
    assert_no_warnings(scene);
    marrow_free(scene);
    scene = load_ogre_script("hlms M terra { }");
    assert_warning(scene, MARROW_WARNING_APPROXIMATED, "hlms of the kind \"terra\"");
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_are_phong_values),
        cmocka_unit_test(vertex_colours_count_when_tracked_or_unlit),
        cmocka_unit_test(blending_and_rejection_give_the_alpha_mode),
        cmocka_unit_test(culling_is_the_hardware_kind),
        cmocka_unit_test(a_malformed_property_costs_only_its_line),
        cmocka_unit_test(units_have_samplers_and_share_images),
        cmocka_unit_test(texture_transforms_act_about_the_middle),
        cmocka_unit_test(a_unit_is_given_a_role),
        cmocka_unit_test(an_added_layer_glows),
        cmocka_unit_test(the_shader_generator_can_ask_for_metal_and_roughness),
        cmocka_unit_test(the_first_pass_of_the_first_ordinary_technique_counts),
        cmocka_unit_test(aliases_of_the_material_and_the_submesh_replace_textures),
        cmocka_unit_test(a_matrix_places_a_texture_as_the_three_properties_do),
        cmocka_unit_test(operations_of_units_change_the_colour_and_opacity),
        cmocka_unit_test(operations_decide_which_texture_gives_the_colour_and_which_the_alpha),
        cmocka_unit_test(a_named_sampler_replaces_what_came_before_it),
        cmocka_unit_test(a_stage_has_a_uv_set_and_a_sampler_and_replaces_its_parents),
        cmocka_unit_test(other_stages_give_a_map_or_a_warning),
        cmocka_unit_test(an_hlms_of_pbs_has_its_colours_and_maps),
        cmocka_unit_test(an_hlms_may_be_unlit_or_of_another_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
