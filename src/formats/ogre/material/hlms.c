#include "formats/ogre/material/hlms.h"

#include "base/maths.h"
#include "formats/ogre/material/blending.h"

// The most light that a surface reflects head on. At 1 its index of refraction would be infinite.
#define MRW_OGRE_GREATEST_REFLECTANCE 0.99F

// A roughness map is grey, so it serves as a metallic-roughness map with a metallic factor of 0.
static const struct {
    const char *name;
    marrow_slot slot;
} mrw_ogre_hlms_maps[] = {
    {"diffuse_map", MARROW_SLOT_BASE_COLOR},      {"normal_map", MARROW_SLOT_NORMAL},
    {"specular_map", MARROW_SLOT_SPECULAR_COLOR}, {"roughness_map", MARROW_SLOT_METALLIC_ROUGHNESS},
    {"emissive_map", MARROW_SLOT_EMISSIVE},       {"reflection_map", MARROW_SLOT_REFLECTION},
    {"detail_map0", MARROW_SLOT_LAYER},           {"detail_map1", MARROW_SLOT_LAYER},
    {"detail_map2", MARROW_SLOT_LAYER},           {"detail_map3", MARROW_SLOT_LAYER},
    {"diffuse_map1", MARROW_SLOT_LAYER},          {"diffuse_map2", MARROW_SLOT_LAYER},
    {"diffuse_map3", MARROW_SLOT_LAYER}};

typedef struct mrw_ogre_hlms {
    mrw_ogre_draft *draft;
    mrw_ogre_map maps[MRW_COUNT_OF(mrw_ogre_hlms_maps)];
    bool has_transparency;    // it has one of the properties that make it blend
    bool is_transparency_off; // by `transparency_mode none`
    bool uses_texture_alpha;
} mrw_ogre_hlms;

// `NAME_map FILE`, and `uv_NAME_map SET`. An unlit material has the set after the file.
static bool mrw_ogre_read_hlms_map(void *target, const mrw_ogre_property *property) {
    mrw_ogre_hlms *hlms = (mrw_ogre_hlms *)target;
    const bool is_set = mrw_str_starts(property->name, "uv_");
    const mrw_str name = mrw_str_skip(property->name, is_set ? strlen("uv_") : 0);
    for (size_t i = 0; i < MRW_COUNT_OF(hlms->maps); i++) {
        size_t place = 0;
        if (!mrw_str_is(name, mrw_ogre_hlms_maps[i].name))
            continue;
        MRW_CHECK(is_set ||
                  mrw_ogre_set_file(hlms->draft->context, property, &place, &hlms->maps[i]));
        return mrw_ogre_uv_set(property, place, &hlms->maps[i].map.texcoord_set) || !is_set;
    }
    return is_set || mrw_warn(hlms->draft->context, MARROW_WARNING_SKIPPED,
                              "the `%.*s` of material \"%s\" is left out", MRW_SHOW(name),
                              hlms->draft->material.name);
}

// `detail_offset_scaleN U V WIDTH HEIGHT`
static bool mrw_ogre_read_detail_placement(void *target, const mrw_ogre_property *property) {
    mrw_ogre_hlms *hlms = (mrw_ogre_hlms *)target;
    float values[4];
    MRW_CHECK(mrw_ogre_numbers(property, 0, 4, values));
    const mrw_str number = mrw_str_skip(property->name, strlen("detail_offset_scale"));
    for (size_t i = 0; i < MRW_COUNT_OF(hlms->maps); i++) {
        const mrw_str name = mrw_str_of(mrw_ogre_hlms_maps[i].name);
        if (mrw_str_starts(name, "detail_map") &&
            mrw_str_equal(mrw_str_skip(name, strlen("detail_map")), number)) {
            memcpy(&hlms->maps[i].map.offset, values, sizeof(marrow_vec2));
            memcpy(&hlms->maps[i].map.scale, values + 2, sizeof(marrow_vec2));
        }
    }
    return true;
}

static bool mrw_ogre_read_hlms_colour(void *target, const mrw_ogre_property *property) {
    marrow_material *material = &((mrw_ogre_hlms *)target)->draft->material;
    marrow_vec3 colour = {1, 1, 1};
    float alpha = 1;
    // An unlit material may say `diffuse` alone, to have a colour that the program sets.
    MRW_CHECK((material->is_unlit && property->count == 0) ||
              mrw_ogre_rgba(property, property->count, &colour, &alpha));
    if (mrw_str_is(property->name, "diffuse")) {
        material->base_color = mrw_vec4(colour.x, colour.y, colour.z,
                                        material->is_unlit ? alpha : material->base_color.w);
    } else if (mrw_str_is(property->name, "emissive")) {
        material->emissive = colour;
    } else {
        material->specular_color = colour;
        material->features |= MARROW_FEATURE_SPECULAR;
    }
    return true;
}

// Of the three numbers that `fresnel` and `fresnel_coeff` may have, red's counts.
static bool mrw_ogre_read_hlms_factor(void *target, const mrw_ogre_property *property) {
    marrow_material *material = &((mrw_ogre_hlms *)target)->draft->material;
    float value = 0;
    MRW_CHECK(mrw_ogre_numbers(property, 0, 1, &value) && value >= 0);
    if (mrw_str_is(property->name, "roughness")) {
        material->roughness = MRW_MIN(value, 1);
        return true;
    }
    const float root = sqrtf(MRW_MIN(value, MRW_OGRE_GREATEST_REFLECTANCE));
    material->ior = mrw_str_is(property->name, "fresnel") ? value : (1 + root) / (1 - root);
    material->features |= MARROW_FEATURE_IOR;
    return true;
}

static bool mrw_ogre_read_hlms_transparency(void *target, const mrw_ogre_property *property) {
    mrw_ogre_hlms *hlms = (mrw_ogre_hlms *)target;
    if (mrw_str_is(property->name, "transparency")) {
        float opacity = 1;
        MRW_CHECK(mrw_ogre_numbers(property, 0, 1, &opacity));
        hlms->draft->material.base_color.w = mrw_clamp(opacity, 0, 1);
    } else if (mrw_str_is(property->name, "transparency_mode")) {
        const marrow_index mode =
            mrw_ogre_choose(property->values[0], "none transparent fade refractive");
        MRW_CHECK(mode != MARROW_NONE);
        hlms->is_transparency_off = mode == 0;
    } else {
        MRW_CHECK(mrw_ogre_switch(property->values[0], &hlms->uses_texture_alpha));
    }
    hlms->has_transparency = true;
    return true;
}

// `alpha_test [FUNCTION] [THRESHOLD]`
static bool mrw_ogre_read_hlms_alpha_test(void *target, const mrw_ogre_property *property) {
    mrw_ogre_draft *draft = ((mrw_ogre_hlms *)target)->draft;
    draft->has_cutoff = mrw_ogre_choose(property->values[0], "always_pass disabled") == MARROW_NONE;
    for (size_t i = 0; i < property->count; i++)
        mrw_ogre_numbers(property, i, 1, &draft->material.alpha_cutoff);
    return true;
}

static bool mrw_ogre_read_hlms_state(void *target, const mrw_ogre_property *property) {
    mrw_ogre_draft *draft = ((mrw_ogre_hlms *)target)->draft;
    return mrw_str_is(property->name, "cull_mode") ? mrw_ogre_read_culling(draft, property)
                                                   : mrw_ogre_read_blend(draft, property);
}

bool mrw_ogre_read_hlms(mrw_ogre_draft *draft, const mrw_ogre_block *block) {
    // Each kind of hlms has parameters of its own, so any name is allowed.
    static const mrw_ogre_property_reader readers[] = {
        {"*_map*", mrw_ogre_read_hlms_map},
        {"detail_offset_scale*", mrw_ogre_read_detail_placement},
        {"diffuse emissive specular", mrw_ogre_read_hlms_colour},
        {"roughness fresnel fresnel_coeff", mrw_ogre_read_hlms_factor},
        {"transparency transparency_mode alpha_from_textures", mrw_ogre_read_hlms_transparency},
        {"alpha_test", mrw_ogre_read_hlms_alpha_test},
        {"cull_mode scene_blend separate_scene_blend", mrw_ogre_read_hlms_state},
        {"*", NULL}};
    const mrw_str kind = mrw_ogre_word(block->head, 2);
    marrow_material *material = &draft->material;
    const char *name = material->name;
    *material = marrow_default_material();
    material->name = name;
    material->metallic = 0;
    material->is_unlit = mrw_str_starts_nocase(kind, "unlit");
    material->ignores_vertex_colors = !material->is_unlit;
    if (!material->is_unlit && !mrw_str_starts_nocase(kind, "pbs"))
        MRW_CHECK(mrw_warn(
            mrw_ogre_at_statement(draft->context, block->head), MARROW_WARNING_APPROXIMATED,
            "material \"%s\" is an ogre-next hlms of the kind \"%.*s\", and is read as pbs", name,
            MRW_SHOW(kind)));

    mrw_ogre_hlms hlms = MRW_ZERO;
    hlms.draft = draft;
    hlms.uses_texture_alpha = true;
    for (size_t i = 0; i < MRW_COUNT_OF(hlms.maps); i++) {
        hlms.maps[i] = mrw_ogre_empty_map(mrw_ogre_hlms_maps[i].slot);
        // A script cannot choose a sampler, and only detail maps repeat.
        if (!mrw_str_starts(mrw_str_of(mrw_ogre_hlms_maps[i].name), "detail"))
            hlms.maps[i].sampler.wrap_u = hlms.maps[i].sampler.wrap_v = MARROW_WRAP_CLAMP;
    }
    MRW_CHECK(mrw_ogre_read_properties(&draft->materials->library, block, readers, &hlms,
                                       &draft->extras));
    if (!hlms.uses_texture_alpha)
        hlms.maps[0].map.channels = MARROW_MAP_CHANNELS_RGB;
    for (size_t i = 0; i < MRW_COUNT_OF(hlms.maps); i++)
        MRW_CHECK(mrw_ogre_add_map(draft, &hlms.maps[i]));
    if (hlms.has_transparency && !hlms.is_transparency_off)
        material->alpha_mode = MARROW_ALPHA_BLEND;
    if (mrw_ogre_find_map(draft, MARROW_SLOT_SPECULAR_COLOR))
        material->features |= MARROW_FEATURE_SPECULAR;
    if (mrw_ogre_find_map(draft, MARROW_SLOT_EMISSIVE) && mrw_vec3_length(material->emissive) == 0)
        material->emissive = mrw_vec3(1, 1, 1);
    if (material->is_unlit)
        material->features = 0;
    return true;
}
