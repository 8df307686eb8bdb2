// The specification's four formulas, and the habits of the exporters that depart from them.
#include "formats/collada/material/transparency.h"

#include "formats/collada/material/texture.h"

// The values of the `opaque` attribute.
typedef enum mrw_dae_opaque {
    MRW_DAE_A_ONE,
    MRW_DAE_RGB_ZERO,
    MRW_DAE_A_ZERO,
    MRW_DAE_RGB_ONE,
    MRW_DAE_OPAQUE_UNSTATED
} mrw_dae_opaque;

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

static bool mrw_dae_is_opencollada_max(mrw_str tool) {
    return mrw_str_contains(tool, "COLLADAMax") ||
           mrw_str_contains(tool, "OpenCOLLADA for 3ds Max");
}

// The mode that the exporter meant for a colour. If it states none, its usual mode counts, unless
// that would make the material invisible.
static mrw_dae_opaque mrw_dae_intended_mode(mrw_str tool, mrw_dae_opaque stated,
                                            const float color[4], float factor) {
    // These write white and an opacity, even when they state the mode of a map that they left out.
    if (mrw_dae_is_opencollada_max(tool))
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

// Changes the mode and factor of a map to what the exporter meant.
static void mrw_dae_correct_map(mrw_str tool, bool is_base_image, mrw_dae_opaque *mode,
                                float *factor) {
    static const float white[4] = {1, 1, 1, 1};
    if (*mode == MRW_DAE_OPAQUE_UNSTATED)
        *mode = mrw_dae_intended_mode(tool, *mode, white, *factor);
    // In 3ds Max white is opaque, and a map takes the place of the material's own opacity. Collada
    // 1.4 has no RGB_ONE, so its exporters write RGB_ZERO.
    if (mrw_dae_is_opencollada_max(tool) || mrw_str_contains(tool, "ColladaMax")) {
        *mode = *mode == MRW_DAE_RGB_ZERO ? MRW_DAE_RGB_ONE : *mode;
        *mode = *mode == MRW_DAE_RGB_ONE && is_base_image ? MRW_DAE_A_ONE : *mode;
        *factor = *factor == 0 ? 1 : *factor;
    }
    // Nobody means the bright parts of the diffuse image to be clear: it stands for its own alpha.
    if (is_base_image && *mode == MRW_DAE_RGB_ZERO) {
        *mode = MRW_DAE_A_ONE;
        *factor = 1;
    }
}

// Whether the last map samples the same image in the same places as the base colour's does.
static bool mrw_dae_repeats_base_map(const mrw_dae_effect *effect) {
    const marrow_map *base = mrw_dae_find_map(effect, MARROW_SLOT_BASE_COLOR);
    const marrow_map *last = &effect->maps.items[effect->maps.count - 1];
    return base && base->texture == last->texture && base->rotation == last->rotation &&
           base->offset.x == last->offset.x && base->offset.y == last->offset.y &&
           base->scale.x == last->scale.x && base->scale.y == last->scale.y &&
           mrw_str_equal(effect->texcoords.items[base - effect->maps.items],
                         effect->texcoords.items[effect->maps.count - 1]);
}

// By the specification, the diffuse texture's alpha plays no part in the opacity.
static void mrw_dae_ignore_base_alpha(mrw_dae_effect *effect) {
    marrow_map *base = mrw_dae_find_map(effect, MARROW_SLOT_BASE_COLOR);
    if (base)
        base->channels = MARROW_MAP_CHANNELS_RGB;
}

static bool mrw_dae_read_opacity_map(mrw_dae_effect *effect, const mrw_dae_element *texture,
                                     bool follows_exporter, mrw_dae_opaque mode, float factor) {
    const bool is_base_image =
        effect->base_image && effect->base_image == mrw_dae_image_of(effect, texture);
    if (follows_exporter)
        mrw_dae_correct_map(effect->tool, is_base_image, &mode, &factor);
    const bool is_opacity = mode == MRW_DAE_A_ONE || mode == MRW_DAE_RGB_ONE;
    effect->material.phong.opacity = is_opacity ? mrw_clamp(factor, 0, 1) : 1;
    marrow_map *map = mrw_dae_add_map(effect, texture,
                                      is_opacity ? MARROW_SLOT_OPACITY : MARROW_SLOT_TRANSPARENCY);
    if (!map)
        return mrw_ok(effect->reader->context);
    if (is_opacity || factor > 0)
        effect->material.alpha_mode = MARROW_ALPHA_BLEND;
    // The model applies the base colour's alpha by itself.
    if (mode == MRW_DAE_A_ONE &&
        (follows_exporter ? is_base_image : mrw_dae_repeats_base_map(effect))) {
        effect->maps.count--;
        effect->texcoords.count--;
        return true;
    }
    map->strength = is_opacity ? 1 : mrw_clamp(factor, 0, 1);
    if (mode == MRW_DAE_RGB_ONE || mode == MRW_DAE_A_ZERO)
        map->channels = is_opacity ? MARROW_MAP_CHANNELS_LUMINANCE : MARROW_MAP_CHANNELS_ALPHA;
    mrw_dae_ignore_base_alpha(effect);
    return true;
}

bool mrw_dae_read_transparency(mrw_dae_effect *effect) {
    static const char *const modes[] = {"A_ONE", "RGB_ZERO", "A_ZERO", "RGB_ONE"};
    const mrw_dae_tree *tree = effect->reader->tree;
    const mrw_dae_element *transparent = mrw_dae_child(effect->shader, MRW_DAE_TRANSPARENT);
    const mrw_dae_element *transparency = mrw_dae_child(effect->shader, MRW_DAE_TRANSPARENCY);
    float color[4] = {1, 1, 1, 1};
    float factor = 1;
    MRW_CHECK(mrw_dae_read_slot(effect, transparent, color, 4));
    MRW_CHECK(mrw_dae_read_slot(effect, transparency, &factor, 1));
    if (!mrw_dae_first(transparent) && !mrw_dae_first(transparency))
        return true;
    const marrow_transparency reading = tree->context->options.collada.transparency;
    const bool follows_exporter = reading == MARROW_TRANSPARENCY_AUTO;
    if (reading == MARROW_TRANSPARENCY_INVERTED)
        factor = 1 - factor;
    size_t stated = follows_exporter ? MRW_DAE_OPAQUE_UNSTATED : MRW_DAE_A_ONE;
    MRW_CHECK(MRW_DAE_READ_WORD(tree, transparent, MRW_DAE_OPAQUE, modes, &stated));
    const mrw_dae_opaque mode = (mrw_dae_opaque)stated;

    marrow_material *material = &effect->material;
    const mrw_dae_element *texture = mrw_dae_texture_in(transparent);
    if (texture) {
        MRW_CHECK(mrw_dae_read_opacity_map(effect, texture, follows_exporter, mode, factor));
    } else if (follows_exporter) {
        material->phong.opacity = mrw_dae_opacity(
            mrw_dae_intended_mode(effect->tool, mode, color, factor), color, factor);
    } else {
        material->phong.opacity = mrw_dae_opacity(mode, color, factor);
        if (material->phong.opacity < 1)
            mrw_dae_ignore_base_alpha(effect);
    }
    if (material->phong.opacity < 1)
        material->alpha_mode = MARROW_ALPHA_BLEND;
    return material->phong.opacity > 0 ||
           mrw_warn(mrw_dae_at(tree, effect->shader), MARROW_WARNING_APPROXIMATED,
                    "material \"%s\" is invisible; see marrow_collada_options.transparency",
                    material->name);
}
