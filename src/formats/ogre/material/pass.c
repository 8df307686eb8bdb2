#include "formats/ogre/material/pass.h"

#include "formats/ogre/material/unit.h"

// Reads "r g b [a]" from the first `count` values. `alpha` may be NULL.
static bool mrw_ogre_read_pass_colour(const mrw_ogre_property *property, size_t count,
                                      marrow_vec3 *colour, float *alpha) {
    float rgba[4] = {0, 0, 0, 1};
    MRW_CHECK((count == 3 || count == 4) && mrw_ogre_numbers(property, 0, count, rgba));
    *colour = mrw_vec3_load(rgba);
    if (alpha)
        *alpha = rgba[3];
    return true;
}

static bool mrw_ogre_tracks_vertices(const mrw_ogre_property *property) {
    return mrw_str_is(property->values[0], "vertexcolour");
}

static bool mrw_ogre_read_ambient(void *target, const mrw_ogre_property *property) {
    marrow_phong *phong = &((mrw_ogre_draft *)target)->material.phong;
    return mrw_ogre_tracks_vertices(property) ||
           mrw_ogre_read_pass_colour(property, property->count, &phong->ambient, NULL);
}

static bool mrw_ogre_read_emissive(void *target, const mrw_ogre_property *property) {
    marrow_phong *phong = &((mrw_ogre_draft *)target)->material.phong;
    return mrw_ogre_tracks_vertices(property) ||
           mrw_ogre_read_pass_colour(property, property->count, &phong->emissive, NULL);
}

static bool mrw_ogre_read_diffuse(void *target, const mrw_ogre_property *property) {
    mrw_ogre_draft *draft = (mrw_ogre_draft *)target;
    marrow_phong *phong = &draft->material.phong;
    draft->tracks_vertex_colours = mrw_ogre_tracks_vertices(property);
    if (!draft->tracks_vertex_colours)
        return mrw_ogre_read_pass_colour(property, property->count, &phong->diffuse,
                                         &phong->opacity);
    phong->diffuse = mrw_vec3(1, 1, 1);
    phong->opacity = 1;
    return true;
}

// The last number is the exponent, unless there are just three.
static bool mrw_ogre_read_specular(void *target, const mrw_ogre_property *property) {
    marrow_phong *phong = &((mrw_ogre_draft *)target)->material.phong;
    float shininess = phong->shininess;
    size_t count = property->count;
    if (count > 1 && count != 3)
        MRW_CHECK(mrw_ogre_numbers(property, --count, 1, &shininess));
    MRW_CHECK(mrw_ogre_tracks_vertices(property) ||
              mrw_ogre_read_pass_colour(property, count, &phong->specular, NULL));
    phong->shininess = shininess;
    return true;
}

static bool mrw_ogre_read_lighting(void *target, const mrw_ogre_property *property) {
    static const char *const words[] = {"on", "true", "yes", "off", "false", "no"};
    const size_t choice = mrw_ogre_choose(property->values[0], words, MRW_COUNT_OF(words));
    MRW_CHECK(choice < MRW_COUNT_OF(words));
    ((mrw_ogre_draft *)target)->material.is_unlit = choice >= 3;
    return true;
}

static bool mrw_ogre_read_blend(void *target, const mrw_ogre_property *property) {
    static const struct {
        const char *source, *destination;
        marrow_alpha_mode mode;
        bool is_exact;
    } blends[] = {
        {"replace", "", MARROW_ALPHA_OPAQUE, true},
        {"one", "zero", MARROW_ALPHA_OPAQUE, true},
        {"alpha_blend", "", MARROW_ALPHA_BLEND, true},
        {"src_alpha", "one_minus_src_alpha", MARROW_ALPHA_BLEND, true},
        {"one", "one_minus_src_alpha", MARROW_ALPHA_PREMULTIPLIED, true},
        {"add", "", MARROW_ALPHA_ADD, true},
        {"one", "one", MARROW_ALPHA_ADD, true},
        {"modulate", "", MARROW_ALPHA_MULTIPLY, true},
        {"dest_colour", "zero", MARROW_ALPHA_MULTIPLY, true},
        {"zero", "src_colour", MARROW_ALPHA_MULTIPLY, true},
        {"colour_blend", "", MARROW_ALPHA_ADD, false},
        {"src_colour", "one_minus_src_colour", MARROW_ALPHA_ADD, false},
        {"src_alpha", "one", MARROW_ALPHA_ADD, false},
    };
    mrw_ogre_draft *draft = (mrw_ogre_draft *)target;
    const mrw_str source = property->values[0], destination = property->values[1];
    size_t i = 0;
    while (i < MRW_COUNT_OF(blends) && !(mrw_str_is(source, blends[i].source) &&
                                         mrw_str_is(destination, blends[i].destination)))
        i++;
    const bool is_known = i < MRW_COUNT_OF(blends);
    MRW_CHECK(is_known || property->count == 2);
    draft->material.alpha_mode = is_known ? blends[i].mode : MARROW_ALPHA_BLEND;
    return (is_known && blends[i].is_exact) ||
           mrw_warn(draft->context, MARROW_WARNING_APPROXIMATED,
                    "`scene_blend %.*s%s%.*s` has no exact alpha mode", MRW_SHOW(source),
                    destination.size > 0 ? " " : "", MRW_SHOW(destination));
}

static bool mrw_ogre_read_rejection(void *target, const mrw_ogre_property *property) {
    mrw_ogre_draft *draft = (mrw_ogre_draft *)target;
    const mrw_str function = property->values[0];
    float level = 0;
    MRW_CHECK(property->count == 1 || mrw_ogre_numbers(property, 1, 1, &level));
    const bool is_strict =
        mrw_str_is(function, "greater") || (mrw_str_is(function, "not_equal") && level == 0);
    draft->has_cutoff = is_strict || mrw_str_is(function, "greater_equal") ||
                        (mrw_str_is(function, "equal") && level == 255);
    if (draft->has_cutoff)
        draft->material.alpha_cutoff = (mrw_clamp(level, 0, 255) + (is_strict ? 0.5F : 0.0F)) / 255;
    return draft->has_cutoff || mrw_str_is(function, "always_pass") ||
           mrw_warn(draft->context, MARROW_WARNING_SKIPPED,
                    "`alpha_rejection %.*s` is ignored: it is no lower bound", MRW_SHOW(function));
}

static bool mrw_ogre_read_culling(void *target, const mrw_ogre_property *property) {
    static const char *const modes[] = {"clockwise", "anticlockwise", "none"};
    marrow_material *material = &((mrw_ogre_draft *)target)->material;
    const size_t mode = mrw_ogre_choose(property->values[0], modes, MRW_COUNT_OF(modes));
    MRW_CHECK(mode < MRW_COUNT_OF(modes));
    material->is_inside_out = mode == 1;
    material->is_double_sided = mode == 2;
    return true;
}

static bool mrw_ogre_visit_pass(void *user, const mrw_ogre_property *property) {
    static const mrw_ogre_property_reader readers[] = {
        {"ambient", mrw_ogre_read_ambient},           {"diffuse", mrw_ogre_read_diffuse},
        {"specular", mrw_ogre_read_specular},         {"emissive", mrw_ogre_read_emissive},
        {"lighting", mrw_ogre_read_lighting},         {"scene_blend", mrw_ogre_read_blend},
        {"alpha_rejection", mrw_ogre_read_rejection}, {"cull_hardware", mrw_ogre_read_culling},
    };
    mrw_ogre_draft *draft = (mrw_ogre_draft *)user;
    if (mrw_str_ends(property->name, "_program_ref"))
        return mrw_warn(draft->context, MARROW_WARNING_SKIPPED, "the shader \"%.*s\" is ignored",
                        MRW_SHOW(property->values[0]));
    return mrw_ogre_read_property(draft->context, property, readers, MRW_COUNT_OF(readers), draft,
                                  &draft->extras);
}

// The shader generator's `lighting_stage normal_map FILE` and `metal_roughness [texture FILE]`.
static bool mrw_ogre_visit_stage(void *user, const mrw_ogre_property *property) {
    mrw_ogre_draft *draft = (mrw_ogre_draft *)user;
    const bool is_normal_map = mrw_str_is(property->values[0], "normal_map");
    if (!mrw_str_is(property->name, "lighting_stage") ||
        !(is_normal_map || mrw_str_is(property->values[0], "metal_roughness")))
        return mrw_ogre_read_property(draft->context, property, NULL, 0, NULL, &draft->extras);
    const marrow_sampler sampler = MRW_ZERO;
    marrow_map map = marrow_default_map();
    map.slot = is_normal_map ? MARROW_SLOT_NORMAL : MARROW_SLOT_METALLIC_ROUGHNESS;
    mrw_str file = MRW_ZERO;
    draft->is_metal_roughness = draft->is_metal_roughness || !is_normal_map;
    return mrw_ogre_file_value(draft->context, property, is_normal_map ? 1 : 2, &file) &&
           (file.size == 0 || mrw_ogre_add_map(draft, map, file, &sampler));
}

static bool mrw_ogre_read_stages(mrw_ogre_draft *draft, const mrw_ogre_block *block) {
    return mrw_ogre_enter_block(&draft->materials->library, block, mrw_ogre_visit_stage, draft);
}

static bool mrw_ogre_read_children(mrw_ogre_draft *draft, const mrw_ogre_block *pass,
                                   const char *keyword,
                                   bool (*read)(mrw_ogre_draft *, const mrw_ogre_block *)) {
    mrw_ogre_library *library = &draft->materials->library;
    const size_t variable_count = library->variables.count;
    mrw_ogre_blocks children = MRW_ZERO;
    MRW_CHECK(mrw_ogre_find_children(library, pass, keyword, &children));
    for (size_t i = 0; i < children.count; i++) {
        MRW_CHECK(read(draft, &children.items[i]));
        library->variables.count = variable_count;
    }
    mrw_ogre_release_blocks(draft->context, &children);
    return true;
}

// With that lighting stage, `specular` holds the roughness and the metalness.
static void mrw_ogre_make_metal_roughness(mrw_ogre_draft *draft) {
    marrow_material *material = &draft->material;
    const marrow_phong phong = material->phong;
    material->features = 0;
    material->phong = marrow_default_material().phong;
    material->base_color =
        mrw_vec4(phong.diffuse.x, phong.diffuse.y, phong.diffuse.z, phong.opacity);
    material->emissive = phong.emissive;
    if (!(draft->filled_slots & 1U << MARROW_SLOT_METALLIC_ROUGHNESS)) {
        material->roughness = mrw_clamp(phong.specular.x, 0, 1);
        material->metallic = mrw_clamp(phong.specular.y, 0, 1);
    }
}

// Sets what depends on more than one property.
static void mrw_ogre_finish_pass(mrw_ogre_draft *draft) {
    marrow_material *material = &draft->material;
    marrow_phong *phong = &material->phong;
    material->ignores_vertex_colors = !material->is_unlit && !draft->tracks_vertex_colours;
    if (draft->has_cutoff && material->alpha_mode == MARROW_ALPHA_OPAQUE)
        material->alpha_mode = MARROW_ALPHA_MASK;
    if (material->is_unlit) {
        phong->diffuse = mrw_vec3(1, 1, 1);
        phong->specular = phong->emissive = mrw_vec3(0, 0, 0);
        phong->opacity = 1;
    }
    // In the model a map multiplies its factor, but Ogre adds the texture as it is.
    if (draft->filled_slots & 1U << MARROW_SLOT_EMISSIVE && mrw_vec3_length(phong->emissive) == 0)
        phong->emissive = mrw_vec3(1, 1, 1);
    if (draft->is_metal_roughness)
        mrw_ogre_make_metal_roughness(draft);
}

bool mrw_ogre_read_pass(mrw_ogre_draft *draft, const mrw_ogre_block *pass) {
    MRW_CHECK(mrw_ogre_enter_block(&draft->materials->library, pass, mrw_ogre_visit_pass, draft));
    MRW_CHECK(mrw_ogre_read_children(draft, pass, "texture_unit", mrw_ogre_read_unit));
    MRW_CHECK(mrw_ogre_read_children(draft, pass, "rtshader_system", mrw_ogre_read_stages));
    mrw_ogre_finish_pass(draft);
    return true;
}
