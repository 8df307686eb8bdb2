// Exporters borrow each other's elements, so these are found by their spelling in any profile.
#include "formats/collada/material/profiles.h"

#include "formats/collada/material/texture.h"
#include "formats/collada/scene/extras.h"
#include "formats/loose_text.h"
#include "io/files/path.h"

// Whether a texture's file is named as normal maps are: "wall_normal.png", "wall_nrm.png",
// "wall_N.tga".
static bool mrw_dae_is_named_as_normal_map(const mrw_dae_effect *effect,
                                           const mrw_dae_element *texture) {
    const size_t longest_path = 1024; // more is embedded data
    const mrw_str uri = mrw_dae_image_uri(mrw_dae_image_of(effect, texture));
    const mrw_str name = uri.size <= longest_path ? mrw_path_name(uri) : mrw_str_of("");
    return mrw_mentions(name, "normal") || mrw_mentions(name, "nrm") || mrw_mentions(name, "_n.");
}

// Adds a map of the surface's relief, unless there is one of its kind. Exporters that know only of
// heights put normal maps in the same place, and then only the file's name tells.
static void mrw_dae_add_relief(mrw_dae_effect *effect, const mrw_dae_element *texture,
                               bool is_height) {
    const marrow_slot slot = is_height && !mrw_dae_is_named_as_normal_map(effect, texture)
                                 ? MARROW_SLOT_HEIGHT
                                 : MARROW_SLOT_NORMAL;
    marrow_map *map =
        mrw_dae_find_map(effect, slot) ? NULL : mrw_dae_add_map(effect, texture, slot);
    if (map)
        mrw_dae_extra_float(effect->reader, texture, "amount", &map->strength);
}

static void mrw_dae_read_relief(mrw_dae_effect *effect) {
    const mrw_dae_element *bump = mrw_dae_child(effect->shader, MRW_DAE_BUMP);
    if (!mrw_dae_texture_in(bump))
        bump = mrw_dae_effect_extra(effect, "bump");
    mrw_dae_add_relief(effect, mrw_dae_texture_in(mrw_dae_effect_extra(effect, "normal")), false);
    MRW_DAE_EACH_NAMED (texture, bump, MRW_DAE_TEXTURE) {
        float interpretation = 1; // Maya's: 0 for heights
        mrw_dae_extra_float(effect->reader, texture, "bumpInterp", &interpretation);
        mrw_dae_add_relief(
            effect, texture,
            interpretation == 0 ||
                mrw_str_is(mrw_dae_attribute(bump, MRW_DAE_BUMPTYPE), "HEIGHTFIELD"));
    }
    mrw_dae_add_relief(effect, mrw_dae_texture_in(mrw_dae_effect_extra(effect, "displacement")),
                       !mrw_mentions(effect->tool, "Mixamo"));
}

// Multiplies a colour by the number in an exporter's slot, which may be NULL.
static bool mrw_dae_scale_color(const mrw_dae_effect *effect, const mrw_dae_element *slot,
                                marrow_vec3 *color) {
    float level = 1;
    MRW_CHECK(mrw_dae_read_slot(effect, slot, &level, 1));
    const float peak = fmaxf(fmaxf(fabsf(color->x), fabsf(color->y)), fmaxf(fabsf(color->z), 1));
    *color = mrw_vec3_scale(*color, mrw_clamp(level, 0, MRW_DAE_GREATEST_VALUE / peak));
    return true;
}

// 3ds Max's specular level, as a number or as a map, and its map of glossiness.
static bool mrw_dae_read_specular_level(mrw_dae_effect *effect) {
    marrow_vec3 *specular = &effect->material.phong.specular;
    const mrw_dae_element *level = mrw_dae_effect_extra(effect, "spec_level");
    if (!level)
        level = mrw_dae_effect_extra(effect, "specularLevel");
    if (!mrw_dae_find_map(effect, MARROW_SLOT_SHININESS))
        mrw_dae_add_map(effect, mrw_dae_texture_in(mrw_dae_effect_extra(effect, "gloss")),
                        MARROW_SLOT_SHININESS);
    marrow_map *map = mrw_dae_add_map(effect, mrw_dae_texture_in(level), MARROW_SLOT_SPECULAR);
    if (!map)
        return mrw_dae_scale_color(effect, level, specular);
    map->channels = MARROW_MAP_CHANNELS_LUMINANCE;
    // The map replaces the level, which is 0 by default and may have blackened the colour.
    if (mrw_vec3_length(*specular) == 0)
        *specular = mrw_vec3(1, 1, 1);
    return true;
}

// 3ds Max's self-illumination. Without an <emission>, it is the diffuse colour that glows.
static bool mrw_dae_read_emission_level(mrw_dae_effect *effect) {
    marrow_phong *phong = &effect->material.phong;
    const mrw_dae_element *level = mrw_dae_effect_extra(effect, "emission_level");
    const mrw_dae_element *texture = mrw_dae_texture_in(level);
    if (level && !mrw_dae_child(effect->shader, MRW_DAE_EMISSION)) {
        float amount = texture ? 1 : 0;
        MRW_CHECK(mrw_dae_read_slot(effect, level, &amount, 1));
        if (amount <= 0)
            return true;
        phong->emissive = phong->diffuse;
        if (!texture)
            texture = mrw_dae_texture_in(mrw_dae_child(effect->shader, MRW_DAE_DIFFUSE));
    }
    if (!mrw_dae_find_map(effect, MARROW_SLOT_EMISSIVE) &&
        mrw_dae_add_map(effect, texture, MARROW_SLOT_EMISSIVE) &&
        mrw_vec3_length(phong->emissive) == 0)
        phong->emissive = mrw_vec3(1, 1, 1);
    return mrw_dae_scale_color(effect, level, &phong->emissive);
}

// SceneKit has a factor for each slot.
static bool mrw_dae_read_intensities(mrw_dae_effect *effect) {
    static const char *const names[] = {"diffuse", "emission", "ambient", "specular", "reflective"};
    marrow_phong *phong = &effect->material.phong;
    marrow_vec3 *const colors[] = {&phong->diffuse, &phong->emissive, &phong->ambient,
                                   &phong->specular, &phong->reflective};
    const mrw_dae_element *intensities = mrw_dae_effect_extra(effect, "intensities");
    for (size_t i = 0; i < MRW_COUNT_OF(names); i++)
        MRW_CHECK(
            mrw_dae_scale_color(effect, mrw_dae_foreign_child(intensities, names[i]), colors[i]));
    return true;
}

bool mrw_dae_read_profiles(mrw_dae_effect *effect) {
    marrow_material *material = &effect->material;
    material->is_double_sided = mrw_dae_effect_flag(effect, "double_sided");
    material->is_unlit = material->is_unlit || mrw_dae_effect_flag(effect, "unshaded");
    mrw_dae_read_relief(effect);
    return mrw_dae_read_specular_level(effect) && mrw_dae_read_emission_level(effect) &&
           mrw_dae_read_intensities(effect) && mrw_ok(effect->reader->context);
}
