// The model's colour is a factor times a map, so products are exact. Other operations leave the
// texture as a layer, with the operation in its extras.
#include "formats/ogre/material/pass/combiner.h"

#include "base/maths.h"

mrw_ogre_layer_op mrw_ogre_default_layer_op(void) {
    const mrw_ogre_layer_op operation = {MRW_OGRE_MULTIPLY, true, true, false, {1, 1, 1}};
    return operation;
}

static marrow_vec3 mrw_ogre_tint(marrow_vec3 colour, marrow_vec3 tint) {
    // Colours are cut to this before they are multiplied, so that no product overflows.
    const float brightest = 1e6F;
    return mrw_vec3(mrw_clamp(colour.x, 0, brightest) * mrw_clamp(tint.x, 0, brightest),
                    mrw_clamp(colour.y, 0, brightest) * mrw_clamp(tint.y, 0, brightest),
                    mrw_clamp(colour.z, 0, brightest) * mrw_clamp(tint.z, 0, brightest));
}

static bool mrw_ogre_read_simple_operation(mrw_str word, mrw_ogre_layer_op *operation) {
    static const mrw_ogre_layer_op_kind kinds[] = {MRW_OGRE_MULTIPLY, MRW_OGRE_MULTIPLY,
                                                   MRW_OGRE_ADD, MRW_OGRE_OTHER_OPERATION};
    const marrow_index choice = mrw_ogre_choose(word, "replace modulate add alpha_blend");
    MRW_CHECK(choice != MARROW_NONE);
    *operation = mrw_ogre_default_layer_op();
    operation->kind = kinds[choice];
    operation->uses_current = choice > 0;
    return true;
}

// `OPERATION SOURCE1 SOURCE2 [blend factor] [constant 1] [constant 2]`
bool mrw_ogre_read_layer_op(const mrw_ogre_property *property, mrw_ogre_layer_op *operation) {
    enum {
        SOURCE1,
        SOURCE2,
        MODULATE,
        MODULATE_X2,
        MODULATE_X4,
        ADD,
        BLEND_MANUAL
    };
    enum {
        TEXTURE,
        MANUAL
    };
    if (mrw_str_is(property->name, "colour_op"))
        return mrw_ogre_read_simple_operation(property->values[0], operation);
    const marrow_index name = mrw_ogre_choose(
        property->values[0],
        "source1 source2 modulate modulate_x2 modulate_x4 add blend_manual add_signed add_smooth "
        "subtract blend_diffuse_alpha blend_texture_alpha blend_current_alpha dotproduct "
        "blend_diffuse_colour");
    MRW_CHECK(name != MARROW_NONE);
    const float gain =
        name == MODULATE_X2 || name == MODULATE_X4 ? 2.0F * (float)(name - MODULATE) : 1;
    mrw_ogre_layer_op result = {MRW_OGRE_MULTIPLY, false, false, false, {gain, gain, gain}};
    if (name >= ADD)
        result.kind = name == ADD ? MRW_OGRE_ADD : MRW_OGRE_OTHER_OPERATION;
    const size_t width = mrw_str_is(property->name, "alpha_op_ex") ? 1 : 3;
    size_t place = name == BLEND_MANUAL ? 4 : 3;
    for (marrow_index i = SOURCE1; i <= SOURCE2; i++) {
        const marrow_index source = mrw_ogre_choose(
            property->values[1 + i], "src_texture src_manual src_current src_diffuse src_specular");
        float constant[3] = {1, 1, 1};
        MRW_CHECK(source != MARROW_NONE);
        MRW_CHECK(source != MANUAL || mrw_ogre_numbers(property, place, width, constant));
        place += source == MANUAL ? width : 0;
        if (name <= SOURCE2 && name != i)
            continue;
        if (width == 1)
            constant[1] = constant[2] = constant[0];
        result.uses_texture = result.uses_texture || source == TEXTURE;
        result.uses_constant = result.uses_constant || source == MANUAL;
        result.uses_current = result.uses_current || source > MANUAL;
        result.constant = mrw_ogre_tint(result.constant, mrw_vec3_load(constant));
    }
    *operation = result;
    return true;
}

// A unit that does not use the current colour discards the lighting and the earlier textures.
static void mrw_ogre_restart_colour(mrw_ogre_draft *draft) {
    marrow_material *material = &draft->material;
    marrow_map *hidden = mrw_ogre_find_map(draft, MARROW_SLOT_BASE_COLOR);
    if (hidden) {
        hidden->slot = MARROW_SLOT_LAYER;
        hidden->channels = MARROW_MAP_CHANNELS_DEFAULT;
    }
    draft->map_by_slot[MARROW_SLOT_BASE_COLOR] = 0;
    material->is_unlit = material->ignores_vertex_colors = true;
    material->phong.diffuse = mrw_vec3(1, 1, 1);
    material->phong.specular = material->phong.emissive = mrw_vec3(0, 0, 0);
}

static void mrw_ogre_apply_colour(mrw_ogre_draft *draft, const mrw_ogre_layer_op *colour) {
    marrow_phong *phong = &draft->material.phong;
    if (colour->kind == MRW_OGRE_ADD && colour->uses_current && colour->uses_constant)
        phong->emissive = mrw_vec3_add(phong->emissive, colour->constant);
    if (colour->kind != MRW_OGRE_MULTIPLY)
        return;
    if (!colour->uses_current)
        mrw_ogre_restart_colour(draft);
    // The gain of a further layer, such as a light map, is no part of the base colour.
    if (colour->uses_constant || !colour->uses_texture ||
        !mrw_ogre_find_map(draft, MARROW_SLOT_BASE_COLOR))
        phong->diffuse = mrw_ogre_tint(phong->diffuse, colour->constant);
}

static void mrw_ogre_apply_alpha(mrw_ogre_draft *draft, const mrw_ogre_layer_op *alpha) {
    float *opacity = &draft->material.phong.opacity;
    marrow_map *base = mrw_ogre_find_map(draft, MARROW_SLOT_BASE_COLOR);
    if (alpha->kind != MRW_OGRE_MULTIPLY)
        return;
    if (!alpha->uses_current && base)
        base->channels = MARROW_MAP_CHANNELS_RGB;
    *opacity = mrw_clamp((alpha->uses_current ? *opacity : 1) * alpha->constant.x, 0, 1);
}

bool mrw_ogre_combine(mrw_ogre_draft *draft, const mrw_ogre_layer_op *colour,
                      const mrw_ogre_layer_op *alpha, mrw_ogre_map *image) {
    const bool has_file = image->file.size > 0;
    const bool is_constant = colour->uses_constant || alpha->uses_constant;
    if (!has_file && (!is_constant || draft->has_fragment_shader))
        return mrw_warn(draft->context, MARROW_WARNING_SKIPPED,
                        "a texture unit without an image file is ignored");
    if (draft->has_fragment_shader || (has_file && image->map.slot != MARROW_SLOT_BASE_COLOR))
        return mrw_ogre_add_map(draft, image);
    if ((colour->uses_constant && colour->kind == MRW_OGRE_OTHER_OPERATION) ||
        (alpha->uses_constant && alpha->kind != MRW_OGRE_MULTIPLY))
        MRW_CHECK(mrw_warn(draft->context, MARROW_WARNING_APPROXIMATED,
                           "a texture unit's operation with `src_manual` is left out"));
    mrw_ogre_apply_colour(draft, colour);
    mrw_ogre_apply_alpha(draft, alpha);
    if (!colour->uses_texture)
        image->map.slot = alpha->uses_texture ? MARROW_SLOT_OPACITY : MARROW_SLOT_LAYER;
    else if (!alpha->uses_texture)
        image->map.channels = MARROW_MAP_CHANNELS_RGB;
    return mrw_ogre_add_map(draft, image);
}
