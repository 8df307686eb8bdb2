// The colours, factors and maps of an effect's common profile.
#include "formats/collada/material/material.h"

#include "formats/collada/material/profiles.h"
#include "formats/collada/material/texture.h"
#include "formats/collada/material/transparency.h"
#include "formats/collada/scene/extras.h"
#include "formats/loose_text.h"

// Work for each element of an effect: every slot may search all of its parameters.
#define MRW_DAE_EFFECT_STEPS 256U

// Blinn's eccentricity of 0.001 is already a mirror, and a smaller one would overflow.
#define MRW_DAE_LEAST_ECCENTRICITY 1e-3F

// A slot holds a colour or a texture. The model multiplies the two, so a texture makes it white.
static bool mrw_dae_read_color(mrw_dae_effect *effect, const mrw_dae_element *holder,
                               marrow_slot slot, marrow_vec3 *color) {
    float values[3] = {color->x, color->y, color->z};
    const bool has_map = mrw_dae_add_map(effect, mrw_dae_texture_in(holder), slot) != NULL;
    MRW_CHECK(has_map || mrw_dae_read_slot(effect, holder, values, 3));
    *color = has_map ? mrw_vec3(1, 1, 1) : mrw_vec3_load(values);
    return mrw_ok(effect->reader->context);
}

// By the specification <constant> shows its emission. Exporters leave that black, and put the
// colour elsewhere. Returns that slot, or NULL.
static const mrw_dae_element *mrw_dae_constant_color_slot(const mrw_dae_effect *effect) {
    const mrw_dae_element *slot = mrw_dae_effect_extra(effect, "constant_diffuse");
    if (!slot)
        slot = mrw_dae_child(effect->shader, MRW_DAE_DIFFUSE);
    if (!slot && mrw_mentions(effect->tool, "three.js"))
        slot = mrw_dae_child(effect->shader, MRW_DAE_REFLECTIVE);
    if (!slot && mrw_mentions(effect->tool, "SketchUp")) // the colour of its edges
        slot = mrw_dae_child(effect->shader, MRW_DAE_TRANSPARENT);
    return slot;
}

static bool mrw_dae_read_base_color(mrw_dae_effect *effect) {
    marrow_vec3 *color = &effect->material.phong.diffuse;
    const mrw_dae_element *holder = mrw_dae_child(effect->shader, MRW_DAE_DIFFUSE);
    if (effect->shader->name == MRW_DAE_CONSTANT) {
        const mrw_dae_element *emission = mrw_dae_child(effect->shader, MRW_DAE_EMISSION);
        float glow[3] = {0, 0, 0};
        MRW_CHECK(mrw_dae_read_slot(effect, emission, glow, 3));
        *color = mrw_vec3_load(glow);
        holder = mrw_dae_constant_color_slot(effect);
        if (mrw_dae_texture_in(emission))
            holder = emission;
        else if (!mrw_dae_texture_in(holder) && mrw_vec3_length(*color) > 0)
            holder = NULL;
    }
    MRW_CHECK(mrw_dae_read_color(effect, holder, MARROW_SLOT_BASE_COLOR, color));
    effect->base_image = mrw_dae_image_of(effect, mrw_dae_texture_in(holder));
    // FCollada writes the layers of a layered texture one after another.
    MRW_DAE_EACH_NAMED (layer, holder, MRW_DAE_TEXTURE) {
        if (layer != mrw_dae_texture_in(holder))
            mrw_dae_add_map(effect, layer, MARROW_SLOT_LAYER);
    }
    return mrw_ok(effect->reader->context);
}

static bool mrw_dae_read_colors(mrw_dae_effect *effect) {
    static const mrw_dae_name names[] = {MRW_DAE_EMISSION, MRW_DAE_AMBIENT, MRW_DAE_SPECULAR,
                                         MRW_DAE_REFLECTIVE};
    static const marrow_slot slots[] = {MARROW_SLOT_EMISSIVE, MARROW_SLOT_AMBIENT,
                                        MARROW_SLOT_SPECULAR_COLOR, MARROW_SLOT_REFLECTION};
    marrow_phong *phong = &effect->material.phong;
    marrow_vec3 *const colors[] = {&phong->emissive, &phong->ambient, &phong->specular,
                                   &phong->reflective};
    MRW_CHECK(mrw_dae_read_base_color(effect));
    for (size_t i = 0; i < MRW_COUNT_OF(names); i++)
        MRW_CHECK(mrw_dae_read_color(effect, mrw_dae_child(effect->shader, names[i]), slots[i],
                                     colors[i]));
    return true;
}

static bool mrw_dae_read_shininess(mrw_dae_effect *effect) {
    marrow_phong *phong = &effect->material.phong;
    const mrw_dae_element *holder = mrw_dae_child(effect->shader, MRW_DAE_SHININESS);
    // three.js puts its specular map here.
    const bool is_specular = mrw_mentions(effect->tool, "three.js") &&
                             !mrw_dae_find_map(effect, MARROW_SLOT_SPECULAR_COLOR);
    mrw_dae_add_map(effect, mrw_dae_texture_in(holder),
                    is_specular ? MARROW_SLOT_SPECULAR_COLOR : MARROW_SLOT_SHININESS);
    MRW_CHECK(mrw_dae_read_slot(effect, holder, &phong->shininess, 1));
    // Below 1, <blinn> means Torrance-Sparrow's model, and this is the width of its microfacets'
    // distribution. An exponent n gives the width sqrt(2 / (n + 2)).
    if (phong->is_blinn && phong->shininess > 0 && phong->shininess < 1) {
        const float width = MRW_MAX(phong->shininess, MRW_DAE_LEAST_ECCENTRICITY);
        phong->shininess = 2 / (width * width) - 2;
    }
    return true;
}

static bool mrw_dae_read_factors(mrw_dae_effect *effect) {
    marrow_material *material = &effect->material;
    // 3ds Max states an index of refraction for every material; its default is the model's.
    float ior = 0;
    mrw_dae_extra_float(effect->reader, mrw_dae_effect_extra(effect, "extended_shader"),
                        "index_of_refraction", &ior);
    ior = ior == material->ior ? 0 : ior;
    MRW_CHECK(mrw_dae_read_slot(effect, mrw_dae_child(effect->shader, MRW_DAE_INDEX_OF_REFRACTION),
                                &ior, 1));
    // Exporters write 0 or 1 for a material that does not refract.
    if (ior > 1) {
        material->ior = ior;
        material->features |= MARROW_FEATURE_IOR;
    }
    return mrw_dae_read_shininess(effect) &&
           mrw_dae_read_slot(effect, mrw_dae_child(effect->shader, MRW_DAE_REFLECTIVITY),
                             &material->phong.reflectivity, 1);
}

// Those with a texture are either read as extras, or reported with their texture.
static bool mrw_dae_warn_of_unknown_slots(const mrw_dae_effect *effect) {
    MRW_DAE_EACH_NAMED (slot, effect->shader, MRW_DAE_FOREIGN)
        MRW_CHECK(mrw_dae_texture_in(slot) ||
                  mrw_warn(mrw_dae_at(effect->reader->tree, slot), MARROW_WARNING_INVALID,
                           "<%.*s> is no slot of <%s>",
                           MRW_SHOW(mrw_dae_attribute(slot, MRW_DAE_FOREIGN)),
                           mrw_dae_spelling(effect->shader->name)));
    return true;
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
                        "effect \"%s\" has no %s", mrw_dae_label(effect->element),
                        effect->profile ? "<constant>, <lambert>, <phong> or <blinn>"
                                        : "common profile");
    effect->material.is_unlit = effect->shader->name == MRW_DAE_CONSTANT;
    effect->material.phong.is_blinn = effect->shader->name == MRW_DAE_BLINN;
    return mrw_dae_read_colors(effect) && mrw_dae_read_factors(effect) &&
           mrw_dae_read_transparency(effect) && mrw_dae_read_profiles(effect) &&
           mrw_dae_warn_of_unknown_slots(effect) && mrw_dae_warn_of_unused_textures(effect);
}
