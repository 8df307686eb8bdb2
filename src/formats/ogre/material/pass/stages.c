// A later stage replaces an earlier one of its kind, so maps are added only when all are read.
#include "formats/ogre/material/pass/stages.h"

#include "base/maths.h"
#include "formats/ogre/material/pass/sampler.h"

typedef struct mrw_ogre_stages {
    mrw_ogre_library *library;
    mrw_ogre_map normal, metal_roughness, environment;
    bool is_metal_roughness;
    bool has_occlusion; // in the red channel of `metal_roughness`
} mrw_ogre_stages;

// The model's normal maps are in tangent space, so one in object space is only a layer.
static bool mrw_ogre_read_normal_space(mrw_context *context, mrw_str space, marrow_slot *slot) {
    const marrow_index choice =
        mrw_ogre_choose(space, "object_space tangent_space parallax parallax_occlusion");
    MRW_CHECK(choice != MARROW_NONE || space.size == 0);
    *slot = choice == 0 ? MARROW_SLOT_LAYER : MARROW_SLOT_NORMAL;
    return choice != 0 || mrw_warn(context, MARROW_WARNING_APPROXIMATED,
                                   "a normal map in object space is kept only as a layer");
}

// Reads the UV set, sampler and `occlusion` that may follow a stage's file, in any order.
static bool mrw_ogre_read_stage_options(mrw_ogre_stages *stages, const mrw_ogre_property *property,
                                        size_t place, mrw_ogre_map *map) {
    for (; place < property->count; place++) {
        mrw_ogre_property filtering = MRW_ZERO;
        filtering.name = mrw_str_of("filtering");
        filtering.values[filtering.count++] = property->values[place];
        // Before samplers had names, a filter stood here, followed by its anisotropy and bias.
        if (mrw_ogre_read_sampler_property(&map->sampler, &filtering))
            break;
        if (mrw_str_is(property->values[place], "occlusion"))
            stages->has_occlusion = true;
        else if (!mrw_ogre_uv_set(property, place, &map->map.texcoord_set))
            MRW_CHECK(
                mrw_ogre_use_sampler(stages->library, property->values[place], &map->sampler));
    }
    return true;
}

// `normal_map FILE [SPACE] [options]`, `metal_roughness [texture FILE [options]]`, or another
// lighting model.
static bool mrw_ogre_read_lighting_stage(void *target, const mrw_ogre_property *property) {
    mrw_ogre_stages *stages = (mrw_ogre_stages *)target;
    mrw_context *context = stages->library->context;
    size_t place = 1;
    if (mrw_str_is(property->values[0], "normal_map")) {
        stages->normal = mrw_ogre_empty_map(MARROW_SLOT_NORMAL);
        return mrw_ogre_set_file(context, property, &place, &stages->normal) &&
               (place == property->count ||
                (mrw_ogre_read_normal_space(context, property->values[place],
                                            &stages->normal.map.slot) &&
                 mrw_ogre_read_stage_options(stages, property, place + 1, &stages->normal)));
    }
    MRW_CHECK(mrw_ogre_choose(property->values[0], "metal_roughness ffp per_pixel gbuffer") !=
              MARROW_NONE);
    stages->is_metal_roughness = mrw_str_is(property->values[0], "metal_roughness");
    stages->metal_roughness = mrw_ogre_empty_map(MARROW_SLOT_METALLIC_ROUGHNESS);
    stages->has_occlusion = false;
    if (!stages->is_metal_roughness || property->count == 1)
        return true;
    return mrw_str_is(property->values[place++], "texture") &&
           mrw_ogre_set_file(context, property, &place, &stages->metal_roughness) &&
           mrw_ogre_read_stage_options(stages, property, place, &stages->metal_roughness);
}

static bool mrw_ogre_read_environment_stage(void *target, const mrw_ogre_property *property) {
    mrw_ogre_stages *stages = (mrw_ogre_stages *)target;
    size_t place = 1;
    return mrw_str_is(property->values[0], "texture") &&
           mrw_ogre_set_file(stages->library->context, property, &place, &stages->environment);
}

static bool mrw_ogre_skip_triplanar_stage(void *target, const mrw_ogre_property *property) {
    return mrw_warn(((mrw_ogre_stages *)target)->library->context, MARROW_WARNING_SKIPPED,
                    "the textures of `%.*s` are left out", MRW_SHOW(property->name));
}

// With this lighting, `specular` holds the roughness and the metalness, unless a map does.
static void mrw_ogre_make_metal_roughness(mrw_ogre_draft *draft) {
    marrow_material *material = &draft->material;
    const marrow_phong phong = material->phong;
    material->features = 0;
    material->phong = marrow_default_material().phong;
    material->base_color =
        mrw_vec4(phong.diffuse.x, phong.diffuse.y, phong.diffuse.z, phong.opacity);
    material->emissive = phong.emissive;
    if (!mrw_ogre_find_map(draft, MARROW_SLOT_METALLIC_ROUGHNESS)) {
        material->roughness = mrw_clamp(phong.specular.x, 0, 1);
        material->metallic = mrw_clamp(phong.specular.y, 0, 1);
    }
}

bool mrw_ogre_read_pass_stages(mrw_ogre_draft *draft, const mrw_ogre_block *pass) {
    // Applications add stages of their own, so any name is allowed.
    static const mrw_ogre_property_reader readers[] = {
        {"lighting_stage", mrw_ogre_read_lighting_stage},
        {"image_based_lighting", mrw_ogre_read_environment_stage},
        {"triplanarTexturing", mrw_ogre_skip_triplanar_stage},
        {"*", NULL}};
    mrw_ogre_stages stages = MRW_ZERO;
    stages.library = &draft->materials->library;
    stages.environment = mrw_ogre_empty_map(MARROW_SLOT_REFLECTION);
    MRW_OGRE_EACH_BLOCK (block, pass, "rtshader_system")
        MRW_CHECK(
            mrw_ogre_read_properties(stages.library, block, readers, &stages, &draft->extras));
    MRW_CHECK(mrw_ogre_add_map(draft, &stages.normal) &&
              mrw_ogre_add_map(draft, &stages.metal_roughness) &&
              mrw_ogre_add_map(draft, &stages.environment));
    if (stages.is_metal_roughness)
        mrw_ogre_make_metal_roughness(draft);
    stages.metal_roughness.map.slot = MARROW_SLOT_OCCLUSION;
    return !stages.has_occlusion || mrw_ogre_add_map(draft, &stages.metal_roughness);
}

typedef struct mrw_ogre_unit_stages {
    mrw_context *context;
    marrow_slot *slot;
} mrw_ogre_unit_stages;

static bool mrw_ogre_read_normal_stage(void *target, const mrw_ogre_property *property) {
    const mrw_ogre_unit_stages *stages = (const mrw_ogre_unit_stages *)target;
    return mrw_ogre_read_normal_space(stages->context, property->values[0], stages->slot);
}

bool mrw_ogre_read_unit_stages(mrw_ogre_draft *draft, const mrw_ogre_block *unit, marrow_map *map) {
    static const mrw_ogre_property_reader readers[] = {{"normal_map", mrw_ogre_read_normal_stage},
                                                       {"*", NULL}};
    mrw_ogre_unit_stages stages = {draft->context, &map->slot};
    MRW_OGRE_EACH_BLOCK (block, unit, "rtshader_system")
        MRW_CHECK(
            mrw_ogre_read_properties(&draft->materials->library, block, readers, &stages, NULL));
    return true;
}
