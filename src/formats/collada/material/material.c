// The colours, factors and maps of an effect's common profile.
#include "formats/collada/material/material.h"

#include "formats/collada/material/texture.h"
#include "formats/collada/material/transparency.h"
#include "formats/collada/scene/extras.h"

// Work for each element of an effect: every slot may search all of its parameters.
#define MRW_DAE_EFFECT_STEPS 256U

// A slot holds a colour or a texture. The model multiplies the two, so a texture makes it white.
static bool mrw_dae_read_color(mrw_dae_effect *effect, mrw_dae_name name, marrow_slot slot,
                               marrow_vec3 *color) {
    const mrw_dae_element *holder = mrw_dae_child(effect->shader, name);
    float values[3] = {color->x, color->y, color->z};
    const bool has_map = mrw_dae_add_map(effect, holder, slot) != NULL;
    MRW_CHECK(has_map || mrw_dae_read_slot(effect, holder, values, 3));
    *color = has_map ? mrw_vec3(1, 1, 1) : mrw_vec3_load(values);
    return mrw_ok(effect->reader->context);
}

static bool mrw_dae_read_colors(mrw_dae_effect *effect) {
    marrow_phong *phong = &effect->material.phong;
    // <constant> shows only its emission, which is an unlit material's base colour.
    const mrw_dae_name base = effect->material.is_unlit ? MRW_DAE_EMISSION : MRW_DAE_DIFFUSE;
    if (effect->material.is_unlit)
        phong->diffuse = mrw_vec3(0, 0, 0);
    return mrw_dae_read_color(effect, base, MARROW_SLOT_BASE_COLOR, &phong->diffuse) &&
           mrw_dae_read_color(effect, MRW_DAE_EMISSION, MARROW_SLOT_EMISSIVE, &phong->emissive) &&
           mrw_dae_read_color(effect, MRW_DAE_AMBIENT, MARROW_SLOT_AMBIENT, &phong->ambient) &&
           mrw_dae_read_color(effect, MRW_DAE_SPECULAR, MARROW_SLOT_SPECULAR_COLOR,
                              &phong->specular) &&
           mrw_dae_read_color(effect, MRW_DAE_REFLECTIVE, MARROW_SLOT_REFLECTION,
                              &phong->reflective);
}

static bool mrw_dae_read_factor(mrw_dae_effect *effect, mrw_dae_name name, float *value) {
    return mrw_dae_read_slot(effect, mrw_dae_child(effect->shader, name), value, 1);
}

static bool mrw_dae_read_factors(mrw_dae_effect *effect) {
    marrow_material *material = &effect->material;
    float ior = 0;
    mrw_dae_add_map(effect, mrw_dae_child(effect->shader, MRW_DAE_SHININESS),
                    MARROW_SLOT_SHININESS);
    MRW_CHECK(mrw_dae_read_factor(effect, MRW_DAE_SHININESS, &material->phong.shininess));
    MRW_CHECK(mrw_dae_read_factor(effect, MRW_DAE_REFLECTIVITY, &material->phong.reflectivity));
    MRW_CHECK(mrw_dae_read_factor(effect, MRW_DAE_INDEX_OF_REFRACTION, &ior));
    // Exporters write 0 or 1 for a material that does not refract.
    if (ior > 1) {
        material->ior = ior;
        material->features |= MARROW_FEATURE_IOR;
    }
    return mrw_ok(effect->reader->context);
}

// Exporters put their extras at any level of an effect.
static bool mrw_dae_read_effect_extras(mrw_dae_effect *effect) {
    const mrw_dae_reader *reader = effect->reader;
    const mrw_dae_element *owners[] = {effect->shader, effect->technique, effect->profile,
                                       effect->element};
    const mrw_dae_element *bump = mrw_dae_child(effect->shader, MRW_DAE_BUMP);
    for (size_t i = 0; i < MRW_COUNT_OF(owners); i++) {
        if (!effect->material.is_double_sided)
            mrw_dae_extra_flag(reader, owners[i], "double_sided",
                               &effect->material.is_double_sided);
        bump = bump ? bump : mrw_dae_extra(reader, owners[i], "bump");
    }
    const bool is_height = mrw_str_is(mrw_dae_attribute(bump, MRW_DAE_BUMPTYPE), "HEIGHTFIELD");
    marrow_map *map =
        mrw_dae_add_map(effect, bump, is_height ? MARROW_SLOT_HEIGHT : MARROW_SLOT_NORMAL);
    if (map)
        mrw_dae_extra_float(reader, mrw_dae_child(bump, MRW_DAE_TEXTURE), "amount", &map->strength);
    if (!map || !is_height)
        mrw_dae_add_map(effect, mrw_dae_extra(reader, effect->technique, "displacement"),
                        MARROW_SLOT_HEIGHT);
    return mrw_ok(reader->context);
}

bool mrw_dae_read_material(mrw_dae_effect *effect, const mrw_dae_element *material,
                           const mrw_str *tools) {
    static const mrw_dae_name shaders[] = {MRW_DAE_PHONG, MRW_DAE_BLINN, MRW_DAE_LAMBERT,
                                           MRW_DAE_CONSTANT};
    mrw_dae_tree *tree = effect->reader->tree;
    effect->material = marrow_default_material();
    effect->material.name = mrw_dae_label(material);
    effect->material.features = MARROW_FEATURE_PHONG;
    effect->instance = mrw_dae_child(material, MRW_DAE_INSTANCE_EFFECT);
    effect->element = mrw_dae_follow(tree, effect->instance, MRW_DAE_URL, MRW_DAE_EFFECT);
    if (!effect->element)
        return mrw_ok(tree->context);
    MRW_CHECK(mrw_work(tree->context, MRW_DAE_EFFECT_STEPS * (uint64_t)effect->element->size));
    effect->tool = tools[effect->element->document];
    effect->profile = mrw_dae_child(effect->element, MRW_DAE_PROFILE_COMMON);
    effect->technique = mrw_dae_child(effect->profile, MRW_DAE_TECHNIQUE);
    for (size_t i = 0; !effect->shader && i < MRW_COUNT_OF(shaders); i++)
        effect->shader = mrw_dae_child(effect->technique, shaders[i]);
    if (!effect->shader)
        return mrw_warn(mrw_dae_at(tree, effect->element), MARROW_WARNING_SKIPPED,
                        "effect \"%s\" has no common profile", mrw_dae_label(effect->element));
    effect->material.is_unlit = effect->shader->name == MRW_DAE_CONSTANT;
    effect->material.phong.is_blinn = effect->shader->name == MRW_DAE_BLINN;
    return mrw_dae_read_colors(effect) && mrw_dae_read_factors(effect) &&
           mrw_dae_read_transparency(effect) && mrw_dae_read_effect_extras(effect);
}
