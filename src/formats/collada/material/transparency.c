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

// The mode that the exporter meant. If it states none, its usual mode counts, unless that would
// make the material invisible.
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
static bool mrw_dae_read_opacity_map(mrw_dae_effect *effect, const mrw_dae_element *transparent,
                                     mrw_dae_opaque mode) {
    const mrw_dae_element *base = mrw_dae_child(
        effect->shader, effect->material.is_unlit ? MRW_DAE_EMISSION : MRW_DAE_DIFFUSE);
    const mrw_dae_element *image = mrw_dae_image_in(effect, transparent);
    if (image)
        effect->material.alpha_mode = MARROW_ALPHA_BLEND;
    if (image && image == mrw_dae_image_in(effect, base))
        return true;
    const bool uses_alpha = mode != MRW_DAE_RGB_ZERO && mode != MRW_DAE_RGB_ONE;
    mrw_dae_add_map(effect, transparent,
                    uses_alpha ? MARROW_SLOT_OPACITY : MARROW_SLOT_TRANSPARENCY);
    if (mode != MRW_DAE_A_ZERO && mode != MRW_DAE_RGB_ONE)
        return mrw_ok(effect->reader->context);
    return mrw_warn(mrw_dae_at(effect->reader->tree, transparent), MARROW_WARNING_APPROXIMATED,
                    "the transparency map of material \"%s\" has to be inverted",
                    effect->material.name);
}

bool mrw_dae_read_transparency(mrw_dae_effect *effect) {
    static const char *const modes[] = {"A_ONE", "RGB_ZERO", "A_ZERO", "RGB_ONE"};
    const mrw_dae_element *transparent = mrw_dae_child(effect->shader, MRW_DAE_TRANSPARENT);
    const mrw_dae_element *transparency = mrw_dae_child(effect->shader, MRW_DAE_TRANSPARENCY);
    if (!mrw_dae_first(transparent) && !mrw_dae_first(transparency))
        return true;
    float color[4] = {1, 1, 1, 1};
    float factor = 1;
    MRW_CHECK(mrw_dae_read_slot(effect, transparent, color, 4));
    MRW_CHECK(mrw_dae_read_slot(effect, transparency, &factor, 1));
    const marrow_transparency reading = effect->reader->context->options.collada.transparency;
    if (reading == MARROW_TRANSPARENCY_INVERTED)
        factor = 1 - factor;
    mrw_dae_opaque mode =
        (mrw_dae_opaque)MRW_DAE_KEYWORD(mrw_dae_attribute(transparent, MRW_DAE_OPAQUE), modes);
    const bool has_map = mrw_dae_child(transparent, MRW_DAE_TEXTURE) != NULL;
    if (reading == MARROW_TRANSPARENCY_AUTO && (!has_map || mode == MRW_DAE_OPAQUE_UNSTATED))
        mode = mrw_dae_intended_mode(effect->tool, mode, color, factor);
    else if (mode == MRW_DAE_OPAQUE_UNSTATED)
        mode = MRW_DAE_A_ONE;

    marrow_material *material = &effect->material;
    if (has_map) {
        const bool scales_opacity = mode == MRW_DAE_A_ONE || mode == MRW_DAE_RGB_ONE;
        material->phong.opacity = scales_opacity ? mrw_clamp(factor, 0, 1) : 1;
        MRW_CHECK(mrw_dae_read_opacity_map(effect, transparent, mode));
    } else {
        material->phong.opacity = mrw_dae_opacity(mode, color, factor);
    }
    if (material->phong.opacity < 1)
        material->alpha_mode = MARROW_ALPHA_BLEND;
    return material->phong.opacity > 0 ||
           mrw_warn(mrw_dae_at(effect->reader->tree, effect->shader), MARROW_WARNING_APPROXIMATED,
                    "material \"%s\" is invisible; see marrow_collada_options.transparency",
                    material->name);
}
