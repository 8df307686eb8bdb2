// The common profile of an effect: its colours, maps and transparency.
#include "formats/collada/material/material.h"

#ifndef MARROW_NO_COLLADA

// In the order of mrw_dae_opacity's keywords.
typedef enum mrw_dae_opaque {
    MRW_DAE_A_ONE,
    MRW_DAE_RGB_ZERO,
    MRW_DAE_A_ZERO,
    MRW_DAE_RGB_ONE,
    MRW_DAE_OPAQUE_UNSTATED
} mrw_dae_opaque;

// The slots that hold a colour or a texture.
static const struct {
    mrw_dae_name name;
    marrow_slot slot;
    size_t offset; // in marrow_phong
} mrw_dae_color_slots[] = {
    {MRW_DAE_DIFFUSE, MARROW_SLOT_BASE_COLOR, offsetof(marrow_phong, diffuse)},
    {MRW_DAE_EMISSION, MARROW_SLOT_EMISSIVE, offsetof(marrow_phong, emissive)},
    {MRW_DAE_AMBIENT, MARROW_SLOT_AMBIENT, offsetof(marrow_phong, ambient)},
    {MRW_DAE_SPECULAR, MARROW_SLOT_SPECULAR_COLOR, offsetof(marrow_phong, specular)},
    {MRW_DAE_REFLECTIVE, MARROW_SLOT_REFLECTION, offsetof(marrow_phong, reflective)},
};

// The child of that name; for MRW_DAE_FLOAT, any that holds numbers.
static const mrw_dae_element *mrw_dae_value_in(const mrw_dae_element *holder, mrw_dae_name name) {
    MRW_DAE_EACH (child, holder) {
        const bool has_numbers = child->name >= MRW_DAE_COLOR && child->name <= MRW_DAE_FLOAT4;
        if (child->name == name || (name == MRW_DAE_FLOAT && has_numbers))
            return child;
    }
    return NULL;
}

const mrw_dae_element *mrw_dae_parameter(const mrw_dae_effect *effect, mrw_str sid,
                                         mrw_dae_name name) {
    const mrw_dae_element *scopes[] = {effect->instance, effect->technique, effect->profile,
                                       effect->effect};
    for (size_t i = 0; sid.size > 0 && i < MRW_COUNT_OF(scopes); i++) {
        MRW_DAE_EACH (parameter, scopes[i]) {
            const mrw_dae_name key =
                parameter->name == MRW_DAE_SETPARAM ? MRW_DAE_REF : MRW_DAE_SID;
            const mrw_dae_element *value = mrw_str_equal(mrw_dae_attribute(parameter, key), sid)
                                               ? mrw_dae_value_in(parameter, name)
                                               : NULL;
            if (value)
                return value;
        }
    }
    return NULL;
}

// Reads a slot's <color> or <float>, or the parameter that it names.
static bool mrw_dae_read_slot(mrw_dae_reader *reader, const mrw_dae_effect *effect,
                              const mrw_dae_element *slot, float *values, size_t count) {
    const mrw_dae_element *param = mrw_dae_child(slot, MRW_DAE_PARAM);
    const mrw_str sid = mrw_dae_attribute(param, MRW_DAE_REF);
    const mrw_dae_element *value = param ? mrw_dae_parameter(effect, sid, MRW_DAE_FLOAT)
                                         : mrw_dae_value_in(slot, MRW_DAE_FLOAT);
    if (!value)
        return !param ||
               mrw_warn(mrw_dae_at(reader->tree, param), MARROW_WARNING_REFERENCE,
                        "<param> refers to \"%.*s\", which is no number or colour", MRW_SHOW(sid));
    MRW_CHECK(mrw_dae_read_floats(reader->tree, value, values, count));
    if (value->name == MRW_DAE_FLOAT && count >= 3)
        values[1] = values[2] = values[0];
    return true;
}

// Adds the map that a slot holds, if it has one. A failure is left in the context.
static marrow_map *mrw_dae_add_map(mrw_dae_reader *reader, const mrw_dae_effect *effect,
                                   const mrw_dae_element *holder, marrow_slot slot,
                                   mrw_dae_material *material) {
    const mrw_dae_element *texture = mrw_dae_child(holder, MRW_DAE_TEXTURE);
    marrow_map *map = &material->maps[material->value.map_count];
    if (!texture || !mrw_dae_read_map(reader, effect, texture, map) || map->texture == MARROW_NONE)
        return NULL;
    map->slot = slot;
    material->texcoords[material->value.map_count++] = mrw_dae_attribute(texture, MRW_DAE_TEXCOORD);
    return map;
}

static bool mrw_dae_read_colors(mrw_dae_reader *reader, const mrw_dae_effect *effect,
                                mrw_dae_material *material) {
    marrow_material *value = &material->value;
    for (size_t i = 0; i < MRW_COUNT_OF(mrw_dae_color_slots); i++) {
        // All that <constant> shows is its emission, which is an unlit material's base colour.
        const bool is_unlit_base =
            value->is_unlit && mrw_dae_color_slots[i].name == MRW_DAE_DIFFUSE;
        const mrw_dae_element *slot = mrw_dae_child(
            effect->shader, is_unlit_base ? MRW_DAE_EMISSION : mrw_dae_color_slots[i].name);
        char *field = (char *)&value->phong + mrw_dae_color_slots[i].offset;
        float color[3] = {0, 0, 0};
        if (!is_unlit_base)
            memcpy(color, field, sizeof color);
        if (mrw_dae_add_map(reader, effect, slot, mrw_dae_color_slots[i].slot, material))
            color[0] = color[1] = color[2] = 1;
        else
            MRW_CHECK(mrw_dae_read_slot(reader, effect, slot, color, 3));
        memcpy(field, color, sizeof color);
    }
    return mrw_ok(reader->context);
}

static bool mrw_dae_read_factors(mrw_dae_reader *reader, const mrw_dae_effect *effect,
                                 mrw_dae_material *material) {
    marrow_material *value = &material->value;
    const mrw_dae_element *shininess = mrw_dae_child(effect->shader, MRW_DAE_SHININESS);
    mrw_dae_add_map(reader, effect, shininess, MARROW_SLOT_SHININESS, material);
    MRW_CHECK(mrw_dae_read_slot(reader, effect, shininess, &value->phong.shininess, 1));
    MRW_CHECK(mrw_dae_read_slot(reader, effect, mrw_dae_child(effect->shader, MRW_DAE_REFLECTIVITY),
                                &value->phong.reflectivity, 1));
    float ior = 0;
    MRW_CHECK(mrw_dae_read_slot(
        reader, effect, mrw_dae_child(effect->shader, MRW_DAE_INDEX_OF_REFRACTION), &ior, 1));
    // Exporters write 0 or 1 for a material that does not refract.
    if (ior > 1) {
        value->ior = ior;
        value->features |= MARROW_FEATURE_IOR;
    }
    return mrw_ok(reader->context);
}

// Whether the exporter means RGB_ZERO where it states no mode.
static bool mrw_dae_implies_rgb_zero(mrw_str tool) {
    static const char *const tools[] = {
        "FBX COLLADA exporter", "Google SketchUp", "Illusoft", "FCollada",
        "ColladaMax",           "ColladaMaya"};
    for (size_t i = 0; i < MRW_COUNT_OF(tools); i++) {
        if (mrw_str_contains(tool, tools[i]))
            return true;
    }
    return false;
}

static float mrw_dae_opacity(mrw_dae_opaque mode, const float color[4], float factor) {
    const float luminance = 0.212671F * color[0] + 0.715160F * color[1] + 0.072169F * color[2];
    const bool uses_alpha = mode == MRW_DAE_A_ONE || mode == MRW_DAE_A_ZERO;
    const float amount = mrw_clamp((uses_alpha ? color[3] : luminance) * factor, 0, 1);
    const float opacity = mode == MRW_DAE_A_ONE || mode == MRW_DAE_RGB_ONE ? amount : 1 - amount;
    // The weights of the luminance add up to 1 only nearly.
    return roundf(opacity * 1e6F) / 1e6F;
}

// The mode that the exporter meant for a plain colour. Where it states none, that is its habit,
// unless this hides the material.
static mrw_dae_opaque mrw_dae_intended_mode(mrw_str tool, mrw_dae_opaque stated,
                                            const float color[4], float factor) {
    // These write white and an opacity, even when they state the mode of a map that they left out.
    if (mrw_str_contains(tool, "COLLADAMax") || mrw_str_contains(tool, "OpenCOLLADA for 3ds Max"))
        return MRW_DAE_A_ONE;
    // This writes 0 for a solid material, whatever mode it states.
    if (mrw_str_contains(tool, "MeshLab") && factor == 0)
        return MRW_DAE_RGB_ZERO;
    if (stated != MRW_DAE_OPAQUE_UNSTATED)
        return stated;
    const mrw_dae_opaque habit = mrw_dae_implies_rgb_zero(tool) ? MRW_DAE_RGB_ZERO : MRW_DAE_A_ONE;
    if (mrw_dae_opacity(habit, color, factor) > 0)
        return habit;
    return habit == MRW_DAE_A_ONE ? MRW_DAE_RGB_ZERO : MRW_DAE_A_ONE;
}

// A texture in <transparent>. The diffuse image there stands for its own alpha, whatever the mode.
static bool mrw_dae_read_opacity_map(mrw_dae_reader *reader, const mrw_dae_effect *effect,
                                     const mrw_dae_element *transparent, mrw_dae_opaque mode,
                                     mrw_dae_material *material) {
    const mrw_dae_element *base = mrw_dae_child(
        effect->shader, material->value.is_unlit ? MRW_DAE_EMISSION : MRW_DAE_DIFFUSE);
    const mrw_dae_element *sampler = NULL;
    const mrw_dae_element *image = mrw_dae_texture_image(
        reader, effect, mrw_dae_child(transparent, MRW_DAE_TEXTURE), &sampler);
    if (image)
        material->value.alpha_mode = MARROW_ALPHA_BLEND;
    if (image && image == mrw_dae_texture_image(reader, effect,
                                                mrw_dae_child(base, MRW_DAE_TEXTURE), &sampler))
        return true;
    const bool uses_alpha = mode != MRW_DAE_RGB_ZERO && mode != MRW_DAE_RGB_ONE;
    mrw_dae_add_map(reader, effect, transparent,
                    uses_alpha ? MARROW_SLOT_OPACITY : MARROW_SLOT_TRANSPARENCY, material);
    if (mode != MRW_DAE_A_ZERO && mode != MRW_DAE_RGB_ONE)
        return mrw_ok(reader->context);
    return mrw_warn(mrw_dae_at(reader->tree, transparent), MARROW_WARNING_APPROXIMATED,
                    "the transparency map of material \"%s\" has to be inverted",
                    material->value.name);
}

static bool mrw_dae_read_transparency(mrw_dae_reader *reader, const mrw_dae_effect *effect,
                                      mrw_dae_material *material) {
    static const char *const modes[] = {"A_ONE", "RGB_ZERO", "A_ZERO", "RGB_ONE"};
    const mrw_dae_element *transparent = mrw_dae_child(effect->shader, MRW_DAE_TRANSPARENT);
    const mrw_dae_element *transparency = mrw_dae_child(effect->shader, MRW_DAE_TRANSPARENCY);
    if (!mrw_dae_first(transparent) && !mrw_dae_first(transparency))
        return true;
    float color[4] = {1, 1, 1, 1};
    float factor = 1;
    MRW_CHECK(mrw_dae_read_slot(reader, effect, transparent, color, 4));
    MRW_CHECK(mrw_dae_read_slot(reader, effect, transparency, &factor, 1));
    const marrow_transparency reading = reader->context->options.collada.transparency;
    if (reading == MARROW_TRANSPARENCY_INVERTED)
        factor = 1 - factor;
    mrw_dae_opaque mode =
        (mrw_dae_opaque)MRW_DAE_KEYWORD(mrw_dae_attribute(transparent, MRW_DAE_OPAQUE), modes);
    const bool has_map = mrw_dae_child(transparent, MRW_DAE_TEXTURE) != NULL;
    const mrw_str tool = reader->materials->tools.items[effect->effect->document];
    if (reading == MARROW_TRANSPARENCY_AUTO && (!has_map || mode == MRW_DAE_OPAQUE_UNSTATED))
        mode = mrw_dae_intended_mode(tool, mode, color, factor);
    else if (mode == MRW_DAE_OPAQUE_UNSTATED)
        mode = MRW_DAE_A_ONE;

    marrow_material *value = &material->value;
    if (has_map) {
        const bool scales_opacity = mode == MRW_DAE_A_ONE || mode == MRW_DAE_RGB_ONE;
        value->phong.opacity = scales_opacity ? mrw_clamp(factor, 0, 1) : 1;
        MRW_CHECK(mrw_dae_read_opacity_map(reader, effect, transparent, mode, material));
    } else {
        value->phong.opacity = mrw_dae_opacity(mode, color, factor);
    }
    if (value->phong.opacity < 1)
        value->alpha_mode = MARROW_ALPHA_BLEND;
    return value->phong.opacity > 0 ||
           mrw_warn(mrw_dae_at(reader->tree, effect->shader), MARROW_WARNING_APPROXIMATED,
                    "material \"%s\" is invisible; see marrow_collada_options.transparency",
                    value->name);
}

// Exporters put their extras at any level of an effect.
static bool mrw_dae_read_effect_extras(mrw_dae_reader *reader, const mrw_dae_effect *effect,
                                       mrw_dae_material *material) {
    const mrw_dae_element *owners[] = {effect->shader, effect->technique, effect->profile,
                                       effect->effect};
    const mrw_dae_element *bump = mrw_dae_child(effect->shader, MRW_DAE_BUMP);
    for (size_t i = 0; i < MRW_COUNT_OF(owners); i++) {
        bool is_double_sided = false;
        mrw_dae_extra_flag(reader, owners[i], "double_sided", &is_double_sided);
        material->value.is_double_sided = material->value.is_double_sided || is_double_sided;
        bump = bump ? bump : mrw_dae_extra(reader, owners[i], "bump");
    }
    const bool is_height = mrw_str_is(mrw_dae_attribute(bump, MRW_DAE_BUMPTYPE), "HEIGHTFIELD");
    marrow_map *map = mrw_dae_add_map(
        reader, effect, bump, is_height ? MARROW_SLOT_HEIGHT : MARROW_SLOT_NORMAL, material);
    if (map)
        mrw_dae_extra_float(reader, mrw_dae_child(bump, MRW_DAE_TEXTURE), "amount", &map->strength);
    if (!marrow_find_map(&material->value, MARROW_SLOT_HEIGHT))
        mrw_dae_add_map(reader, effect, mrw_dae_extra(reader, effect->technique, "displacement"),
                        MARROW_SLOT_HEIGHT, material);
    return mrw_ok(reader->context);
}

static mrw_dae_effect mrw_dae_find_effect(mrw_dae_reader *reader, const mrw_dae_element *material) {
    static const mrw_dae_name shaders[] = {MRW_DAE_PHONG, MRW_DAE_BLINN, MRW_DAE_LAMBERT,
                                           MRW_DAE_CONSTANT};
    mrw_dae_effect effect = MRW_ZERO;
    effect.instance = mrw_dae_child(material, MRW_DAE_INSTANCE_EFFECT);
    effect.effect = mrw_dae_follow(reader->tree, effect.instance, MRW_DAE_URL, MRW_DAE_EFFECT);
    effect.profile = mrw_dae_child(effect.effect, MRW_DAE_PROFILE_COMMON);
    effect.technique = mrw_dae_child(effect.profile, MRW_DAE_TECHNIQUE);
    for (size_t i = 0; !effect.shader && i < MRW_COUNT_OF(shaders); i++)
        effect.shader = mrw_dae_child(effect.technique, shaders[i]);
    return effect;
}

bool mrw_dae_read_material(mrw_dae_reader *reader, const mrw_dae_element *element,
                           mrw_dae_material *material) {
    marrow_material *value = &material->value;
    *value = marrow_default_material();
    value->name = mrw_dae_label(element);
    value->features = MARROW_FEATURE_PHONG;
    value->maps = material->maps;
    const mrw_dae_effect effect = mrw_dae_find_effect(reader, element);
    if (!effect.effect)
        return mrw_ok(reader->context);
    // Many materials may share an effect, and each of its slots searches its parameters.
    MRW_CHECK(mrw_work(reader->context, 256 * (uint64_t)effect.effect->size));
    if (!effect.shader)
        return mrw_warn(mrw_dae_at(reader->tree, effect.effect), MARROW_WARNING_SKIPPED,
                        "effect \"%s\" has no common profile", mrw_dae_label(effect.effect));
    value->is_unlit = effect.shader->name == MRW_DAE_CONSTANT;
    value->phong.is_blinn = effect.shader->name == MRW_DAE_BLINN;
    return mrw_dae_read_colors(reader, &effect, material) &&
           mrw_dae_read_factors(reader, &effect, material) &&
           mrw_dae_read_transparency(reader, &effect, material) &&
           mrw_dae_read_effect_extras(reader, &effect, material);
}

#endif // MARROW_NO_COLLADA
