// Materials, with their extensions driven from a table.
#include "formats/gltf/material/materials.h"

#include "base/maths.h"
#include "formats/gltf/document/fields.h"
#include "formats/gltf/material/textures.h"

typedef struct mrw_gltf_factor {
    const char *key;
    size_t offset; // in marrow_material
    size_t count;
} mrw_gltf_factor;

typedef struct mrw_gltf_map_key {
    const char *key;
    marrow_slot slot;
} mrw_gltf_map_key;

// A JSON object of factors and textures. Unused entries have no key.
typedef struct mrw_gltf_material_part {
    const char *name;
    uint32_t feature;
    mrw_gltf_factor factors[4];
    mrw_gltf_map_key maps[3];
} mrw_gltf_material_part;

typedef struct mrw_gltf_material_job {
    marrow_material *material;
    const mrw_gltf_material_part *part;
} mrw_gltf_material_job;

#define MRW_GLTF_FACTOR(key, field)                                                                \
    { key, offsetof(marrow_material, field), sizeof((marrow_material *)0)->field / sizeof(float) }

// clang-format off
#define MRW_GLTF_NO_MAPS {{NULL, MARROW_SLOT_BASE_COLOR}}

static const mrw_gltf_material_part mrw_gltf_material_core = {
    NULL, 0,
    {MRW_GLTF_FACTOR("emissiveFactor", emissive), MRW_GLTF_FACTOR("alphaCutoff", alpha_cutoff)},
    {{"normalTexture", MARROW_SLOT_NORMAL}, {"occlusionTexture", MARROW_SLOT_OCCLUSION},
     {"emissiveTexture", MARROW_SLOT_EMISSIVE}}};

static const mrw_gltf_material_part mrw_gltf_metallic_roughness = {
    "pbrMetallicRoughness", 0,
    {MRW_GLTF_FACTOR("baseColorFactor", base_color), MRW_GLTF_FACTOR("metallicFactor", metallic),
     MRW_GLTF_FACTOR("roughnessFactor", roughness)},
    {{"baseColorTexture", MARROW_SLOT_BASE_COLOR},
     {"metallicRoughnessTexture", MARROW_SLOT_METALLIC_ROUGHNESS}}};

static const mrw_gltf_material_part mrw_gltf_material_extensions[] = {
    {"KHR_materials_anisotropy", MARROW_FEATURE_ANISOTROPY,
     {MRW_GLTF_FACTOR("anisotropyStrength", anisotropy_strength),
      MRW_GLTF_FACTOR("anisotropyRotation", anisotropy_rotation)},
     {{"anisotropyTexture", MARROW_SLOT_ANISOTROPY}}},
    {"KHR_materials_clearcoat", MARROW_FEATURE_CLEARCOAT,
     {MRW_GLTF_FACTOR("clearcoatFactor", clearcoat),
      MRW_GLTF_FACTOR("clearcoatRoughnessFactor", clearcoat_roughness)},
     {{"clearcoatTexture", MARROW_SLOT_CLEARCOAT},
      {"clearcoatRoughnessTexture", MARROW_SLOT_CLEARCOAT_ROUGHNESS},
      {"clearcoatNormalTexture", MARROW_SLOT_CLEARCOAT_NORMAL}}},
    {"KHR_materials_diffuse_transmission", MARROW_FEATURE_DIFFUSE_TRANSMISSION,
     {MRW_GLTF_FACTOR("diffuseTransmissionFactor", diffuse_transmission),
      MRW_GLTF_FACTOR("diffuseTransmissionColorFactor", diffuse_transmission_color)},
     {{"diffuseTransmissionTexture", MARROW_SLOT_DIFFUSE_TRANSMISSION},
      {"diffuseTransmissionColorTexture", MARROW_SLOT_DIFFUSE_TRANSMISSION_COLOR}}},
    {"KHR_materials_dispersion", MARROW_FEATURE_DISPERSION,
     {MRW_GLTF_FACTOR("dispersion", dispersion)}, MRW_GLTF_NO_MAPS},
    {"KHR_materials_emissive_strength", MARROW_FEATURE_EMISSIVE_STRENGTH,
     {MRW_GLTF_FACTOR("emissiveStrength", emissive_strength)}, MRW_GLTF_NO_MAPS},
    {"KHR_materials_ior", MARROW_FEATURE_IOR, {MRW_GLTF_FACTOR("ior", ior)}, MRW_GLTF_NO_MAPS},
    {"KHR_materials_iridescence", MARROW_FEATURE_IRIDESCENCE,
     {MRW_GLTF_FACTOR("iridescenceFactor", iridescence),
      MRW_GLTF_FACTOR("iridescenceIor", iridescence_ior),
      MRW_GLTF_FACTOR("iridescenceThicknessMinimum", iridescence_thickness_min),
      MRW_GLTF_FACTOR("iridescenceThicknessMaximum", iridescence_thickness_max)},
     {{"iridescenceTexture", MARROW_SLOT_IRIDESCENCE},
      {"iridescenceThicknessTexture", MARROW_SLOT_IRIDESCENCE_THICKNESS}}},
    {"KHR_materials_pbrSpecularGlossiness", MARROW_FEATURE_SPECULAR_GLOSSINESS,
     {MRW_GLTF_FACTOR("diffuseFactor", specular_glossiness.diffuse),
      MRW_GLTF_FACTOR("specularFactor", specular_glossiness.specular),
      MRW_GLTF_FACTOR("glossinessFactor", specular_glossiness.glossiness)},
     {{"diffuseTexture", MARROW_SLOT_LAYER},
      {"specularGlossinessTexture", MARROW_SLOT_SPECULAR_GLOSSINESS}}},
    {"KHR_materials_sheen", MARROW_FEATURE_SHEEN,
     {MRW_GLTF_FACTOR("sheenColorFactor", sheen_color),
      MRW_GLTF_FACTOR("sheenRoughnessFactor", sheen_roughness)},
     {{"sheenColorTexture", MARROW_SLOT_SHEEN_COLOR},
      {"sheenRoughnessTexture", MARROW_SLOT_SHEEN_ROUGHNESS}}},
    {"KHR_materials_specular", MARROW_FEATURE_SPECULAR,
     {MRW_GLTF_FACTOR("specularFactor", specular),
      MRW_GLTF_FACTOR("specularColorFactor", specular_color)},
     {{"specularTexture", MARROW_SLOT_SPECULAR},
      {"specularColorTexture", MARROW_SLOT_SPECULAR_COLOR}}},
    {"KHR_materials_transmission", MARROW_FEATURE_TRANSMISSION,
     {MRW_GLTF_FACTOR("transmissionFactor", transmission)},
     {{"transmissionTexture", MARROW_SLOT_TRANSMISSION}}},
    {"KHR_materials_volume", MARROW_FEATURE_VOLUME,
     {MRW_GLTF_FACTOR("thicknessFactor", thickness),
      MRW_GLTF_FACTOR("attenuationDistance", attenuation_distance),
      MRW_GLTF_FACTOR("attenuationColor", attenuation_color)},
     {{"thicknessTexture", MARROW_SLOT_THICKNESS}}}};
// clang-format on

static bool mrw_gltf_read_material_part(mrw_gltf *gltf, const mrw_json *json, void *target) {
    const mrw_gltf_material_job *job = (const mrw_gltf_material_job *)target;
    const mrw_gltf_material_part *part = job->part;
    job->material->features |= part->feature;
    for (size_t i = 0; i < MRW_COUNT_OF(part->factors) && part->factors[i].key; i++)
        MRW_CHECK(mrw_gltf_get_floats(gltf, json, part->factors[i].key, part->factors[i].count,
                                      (char *)job->material + part->factors[i].offset));
    for (size_t i = 0; i < MRW_COUNT_OF(part->maps) && part->maps[i].key; i++)
        MRW_CHECK(mrw_gltf_read_map(gltf, json, part->maps[i].key, part->maps[i].slot));
    return true;
}

// ---- Specular-glossiness ----

static float mrw_gltf_brightness(marrow_vec3 color) {
    return sqrtf(mrw_vec3_dot(mrw_vec3_mul(color, color), mrw_vec3(0.299F, 0.587F, 0.114F)));
}

static marrow_vec3 mrw_gltf_saturate(marrow_vec3 color) {
    return mrw_vec3(mrw_clamp(color.x, 0, 1), mrw_clamp(color.y, 0, 1), mrw_clamp(color.z, 0, 1));
}

// Solves for the metalness that reflects as much light, both diffusely and specularly.
static void mrw_gltf_approximate_metallic(marrow_material *material) {
    const marrow_specular_glossiness *source = &material->specular_glossiness;
    const float dielectric = 0.04F; // the specular colour of anything that is no metal
    const marrow_vec3 specular = mrw_gltf_saturate(source->specular);
    const float strongest = MRW_MAX(specular.x, MRW_MAX(specular.y, specular.z));
    const marrow_vec3 diffuse = mrw_vec3_scale(
        mrw_gltf_saturate(mrw_vec3(source->diffuse.x, source->diffuse.y, source->diffuse.z)),
        (1 - strongest) / (1 - dielectric));

    const float b = mrw_gltf_brightness(diffuse) + mrw_gltf_brightness(specular) - 2 * dielectric;
    const float c = dielectric - mrw_gltf_brightness(specular);
    const float root = c < 0 ? (sqrtf(b * b - 4 * dielectric * c) - b) / (2 * dielectric) : 0;
    const float metallic = mrw_clamp(root, 0, 1);

    const float tiny = 1e-4F, shine = dielectric * (1 - metallic);
    const marrow_vec3 as_dielectric = mrw_vec3_scale(diffuse, 1 / MRW_MAX(1 - metallic, tiny));
    const marrow_vec3 as_metal = mrw_vec3_scale(
        mrw_vec3_sub(specular, mrw_vec3(shine, shine, shine)), 1 / MRW_MAX(metallic, tiny));
    const marrow_vec3 color =
        mrw_gltf_saturate(mrw_vec3_lerp(as_dielectric, as_metal, metallic * metallic));
    material->base_color = mrw_vec4(color.x, color.y, color.z, source->diffuse.w);
    material->metallic = metallic;
    material->roughness = mrw_clamp(1 - source->glossiness, 0, 1);
}

// For a material that has specular-glossiness only.
static MRW_RARE void mrw_gltf_approximate_material(mrw_gltf *gltf, marrow_material *material) {
    const marrow_map *diffuse = marrow_find_map(material, MARROW_SLOT_LAYER);
    if (diffuse)
        gltf->maps.items[diffuse - material->maps].slot = MARROW_SLOT_BASE_COLOR;
    if (!marrow_find_map(material, MARROW_SLOT_SPECULAR_GLOSSINESS)) {
        mrw_gltf_approximate_metallic(material);
        return;
    }
    // The factors only scale a texture, so they tell little: take it for a half-glossy dielectric.
    material->base_color = material->specular_glossiness.diffuse;
    material->metallic = 0;
    material->roughness = mrw_clamp(1 - material->specular_glossiness.glossiness / 2, 0, 1);
}

static bool mrw_gltf_sample_alike(const marrow_map *a, const marrow_map *b) {
    return a->texture == b->texture && a->texcoord_set == b->texcoord_set &&
           a->rotation == b->rotation && a->offset.x == b->offset.x && a->offset.y == b->offset.y &&
           a->scale.x == b->scale.x && a->scale.y == b->scale.y;
}

// For a material with both workflows. Its diffuse texture was read as a layer, and stays one unless
// it is the base colour's texture too.
static MRW_RARE void mrw_gltf_settle_diffuse_map(mrw_gltf *gltf, marrow_material *material) {
    const marrow_map *base = marrow_find_map(material, MARROW_SLOT_BASE_COLOR);
    const marrow_map *diffuse = marrow_find_map(material, MARROW_SLOT_LAYER);
    material->has_untextured_diffuse = base && !diffuse;
    if (base && diffuse && mrw_gltf_sample_alike(base, diffuse))
        gltf->maps.items[diffuse - material->maps] = material->maps[--material->map_count];
}

// ---- The material ----

static bool mrw_gltf_read_unlit(mrw_gltf *gltf, const mrw_json *json, void *target) {
    (void)gltf;
    (void)json;
    ((marrow_material *)target)->is_unlit = true;
    return true;
}

static bool mrw_gltf_read_material_lods(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_material *material = (marrow_material *)target;
    marrow_index *lods = NULL;
    MRW_CHECK(
        mrw_gltf_require(gltf, json, "ids") &&
        mrw_gltf_get_indices(gltf, json, "ids", gltf->material_count, &lods, &material->lod_count));
    material->lods = lods;
    return true;
}

static bool mrw_gltf_read_material_parts(mrw_gltf *gltf, const mrw_json *json,
                                         marrow_material *material) {
    mrw_gltf_material_job job = {material, &mrw_gltf_metallic_roughness};
    MRW_CHECK(mrw_gltf_read_part(gltf, json, job.part->name, mrw_gltf_read_material_part, &job) ||
              mrw_gltf_forgive(gltf, "it is ignored"));
    job.part = &mrw_gltf_material_core;
    MRW_CHECK(mrw_gltf_read_material_part(gltf, json, &job));
    for (size_t i = 0; i < MRW_COUNT_OF(mrw_gltf_material_extensions); i++) {
        job.part = &mrw_gltf_material_extensions[i];
        MRW_CHECK(mrw_gltf_read_optional_extension(gltf, json, job.part->name,
                                                   mrw_gltf_read_material_part, &job));
    }
    return mrw_gltf_read_optional_extension(gltf, json, "KHR_materials_unlit", mrw_gltf_read_unlit,
                                            material) &&
           mrw_gltf_read_optional_extension(gltf, json, "MSFT_lod", mrw_gltf_read_material_lods,
                                            material);
}

bool mrw_gltf_read_material(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    (void)index;
    static const char *const alpha_modes[] = {"OPAQUE", "MASK", "BLEND", NULL};
    marrow_material material = marrow_default_material();
    uint32_t alpha_mode = MARROW_ALPHA_OPAQUE;
    gltf->maps.count = 0;
    MRW_CHECK(mrw_gltf_get_common(gltf, json, &material.name, &material.extras) &&
              mrw_gltf_get_choice(gltf, json, "alphaMode", alpha_modes, &alpha_mode) &&
              mrw_gltf_get_bool(gltf, json, "doubleSided", &material.is_double_sided) &&
              mrw_gltf_read_material_parts(gltf, json, &material));
    material.alpha_mode = (marrow_alpha_mode)alpha_mode;
    material.maps = gltf->maps.items;
    material.map_count = gltf->maps.count;
    if (material.features & MARROW_FEATURE_SPECULAR_GLOSSINESS) {
        if (mrw_json_first(mrw_json_get(json, mrw_gltf_metallic_roughness.name)))
            mrw_gltf_settle_diffuse_map(gltf, &material);
        else
            mrw_gltf_approximate_material(gltf, &material);
    }
    return marrow_add_material(gltf->builder, &material) != MARROW_NONE;
}

// ---- Variants ----

static MRW_RARE bool mrw_gltf_read_variant(mrw_gltf *gltf, const mrw_json *json, void *unused) {
    (void)unused;
    marrow_variant variant = MRW_ZERO;
    gltf->variant_count++;
    MRW_CHECK(mrw_gltf_require(gltf, json, "name") ||
              mrw_gltf_forgive(gltf, "the variant has no name"));
    return mrw_gltf_get_common(gltf, json, &variant.name, &variant.extras) &&
           (gltf->options->skip_materials ||
            marrow_add_variant(gltf->builder, &variant) != MARROW_NONE);
}

bool mrw_gltf_read_variants(mrw_gltf *gltf, const mrw_json *json, void *unused) {
    return mrw_gltf_require(gltf, json, "variants") &&
           mrw_gltf_read_optional_parts(gltf, json, "variants", mrw_gltf_read_variant, unused);
}
