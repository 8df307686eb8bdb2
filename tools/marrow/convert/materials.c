// Materials, with their extensions driven from a table.
#include "images.h"
#include "vertices.h"

#include <float.h>
#include <math.h>
#include <stddef.h>
#include <string.h>

typedef struct factor {
    const char *key;
    size_t offset, count; // in marrow_material
    float least, greatest;
} factor;

typedef struct map_key {
    const char *key;
    marrow_slot slot;
} map_key;

// A JSON object of factors and textures. Unused entries have no key.
typedef struct material_part {
    const char *name;
    uint32_t feature;
    factor factors[4];
    map_key maps[3];
} material_part;

#define FACTOR(key, field, least, greatest)                                                        \
    {                                                                                              \
        key, offsetof(marrow_material, field), sizeof((marrow_material *)0)->field / 4, least,     \
            greatest                                                                               \
    }
#define SHARE(key, field) FACTOR(key, field, 0, 1)
#define AMOUNT(key, field) FACTOR(key, field, 0, FLT_MAX)

// clang-format off
static const material_part core = {
    NULL, 0, {SHARE("emissiveFactor", emissive)},
    {{"normalTexture", MARROW_SLOT_NORMAL}, {"occlusionTexture", MARROW_SLOT_OCCLUSION},
     {"emissiveTexture", MARROW_SLOT_EMISSIVE}}};

static const material_part metallic_roughness = {
    "pbrMetallicRoughness", 0,
    {SHARE("baseColorFactor", base_color), SHARE("metallicFactor", metallic),
     SHARE("roughnessFactor", roughness)},
    {{"baseColorTexture", MARROW_SLOT_BASE_COLOR},
     {"metallicRoughnessTexture", MARROW_SLOT_METALLIC_ROUGHNESS}}};

static const material_part extensions[] = {
    {"KHR_materials_anisotropy", MARROW_FEATURE_ANISOTROPY,
     {SHARE("anisotropyStrength", anisotropy_strength),
      FACTOR("anisotropyRotation", anisotropy_rotation, -FLT_MAX, FLT_MAX)},
     {{"anisotropyTexture", MARROW_SLOT_ANISOTROPY}}},
    {"KHR_materials_clearcoat", MARROW_FEATURE_CLEARCOAT,
     {SHARE("clearcoatFactor", clearcoat), SHARE("clearcoatRoughnessFactor", clearcoat_roughness)},
     {{"clearcoatTexture", MARROW_SLOT_CLEARCOAT},
      {"clearcoatRoughnessTexture", MARROW_SLOT_CLEARCOAT_ROUGHNESS},
      {"clearcoatNormalTexture", MARROW_SLOT_CLEARCOAT_NORMAL}}},
    {"KHR_materials_diffuse_transmission", MARROW_FEATURE_DIFFUSE_TRANSMISSION,
     {SHARE("diffuseTransmissionFactor", diffuse_transmission),
      SHARE("diffuseTransmissionColorFactor", diffuse_transmission_color)},
     {{"diffuseTransmissionTexture", MARROW_SLOT_DIFFUSE_TRANSMISSION},
      {"diffuseTransmissionColorTexture", MARROW_SLOT_DIFFUSE_TRANSMISSION_COLOR}}},
    {"KHR_materials_dispersion", MARROW_FEATURE_DISPERSION,
     {AMOUNT("dispersion", dispersion)}, {{0}}},
    {"KHR_materials_emissive_strength", MARROW_FEATURE_EMISSIVE_STRENGTH,
     {AMOUNT("emissiveStrength", emissive_strength)}, {{0}}},
    {"KHR_materials_ior", MARROW_FEATURE_IOR, {AMOUNT("ior", ior)}, {{0}}},
    {"KHR_materials_iridescence", MARROW_FEATURE_IRIDESCENCE,
     {SHARE("iridescenceFactor", iridescence),
      FACTOR("iridescenceIor", iridescence_ior, 1, FLT_MAX),
      AMOUNT("iridescenceThicknessMinimum", iridescence_thickness_min),
      AMOUNT("iridescenceThicknessMaximum", iridescence_thickness_max)},
     {{"iridescenceTexture", MARROW_SLOT_IRIDESCENCE},
      {"iridescenceThicknessTexture", MARROW_SLOT_IRIDESCENCE_THICKNESS}}},
    {"KHR_materials_pbrSpecularGlossiness", MARROW_FEATURE_SPECULAR_GLOSSINESS,
     {SHARE("diffuseFactor", specular_glossiness.diffuse),
      SHARE("specularFactor", specular_glossiness.specular),
      SHARE("glossinessFactor", specular_glossiness.glossiness)},
     {{"diffuseTexture", MARROW_SLOT_LAYER}, // where it differs from the base colour's
      {"specularGlossinessTexture", MARROW_SLOT_SPECULAR_GLOSSINESS}}},
    {"KHR_materials_sheen", MARROW_FEATURE_SHEEN,
     {SHARE("sheenColorFactor", sheen_color), SHARE("sheenRoughnessFactor", sheen_roughness)},
     {{"sheenColorTexture", MARROW_SLOT_SHEEN_COLOR},
      {"sheenRoughnessTexture", MARROW_SLOT_SHEEN_ROUGHNESS}}},
    {"KHR_materials_specular", MARROW_FEATURE_SPECULAR,
     {SHARE("specularFactor", specular), AMOUNT("specularColorFactor", specular_color)},
     {{"specularTexture", MARROW_SLOT_SPECULAR},
      {"specularColorTexture", MARROW_SLOT_SPECULAR_COLOR}}},
    {"KHR_materials_transmission", MARROW_FEATURE_TRANSMISSION,
     {SHARE("transmissionFactor", transmission)},
     {{"transmissionTexture", MARROW_SLOT_TRANSMISSION}}},
    {"KHR_materials_volume", MARROW_FEATURE_VOLUME,
     {AMOUNT("thicknessFactor", thickness), SHARE("attenuationColor", attenuation_color)},
     {{"thicknessTexture", MARROW_SLOT_THICKNESS}}}};
// clang-format on

typedef struct material_writer {
    converter *job;
    json *out;
    marrow_material material; // within what glTF can say
    char pointer[96];         // to the part that is being written
} material_writer;

static void write_number(material_writer *writer, const char *pointer, const char *key,
                         float number) {
    note_property(writer->job, pointer, key);
    json_float(writer->out, key, number);
}

// ---- Maps

static void write_transform(material_writer *writer, const marrow_map *map, const char *pointer) {
    static const char *const properties[] = {"extensions/KHR_texture_transform/offset",
                                             "extensions/KHR_texture_transform/rotation",
                                             "extensions/KHR_texture_transform/scale"};
    bool is_animated = false;
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        is_animated = note_property(writer->job, pointer, properties[i]) || is_animated;
    if (!is_animated && map->offset.x == 0 && map->offset.y == 0 && map->rotation == 0 &&
        map->scale.x == 1 && map->scale.y == 1)
        return;
    json_object(writer->out, use_extension(&writer->job->glb, "KHR_texture_transform"));
    json_floats(writer->out, "offset", &map->offset, 2);
    json_float(writer->out, "rotation", map->rotation);
    json_floats(writer->out, "scale", &map->scale, 2);
    json_end(writer->out);
}

// Sets `map` to the way in which the texture is sampled. MARROW_NONE if there is none.
static marrow_index find_texture(converter *job, const marrow_material *material, marrow_slot slot,
                                 marrow_map *map) {
    const marrow_map *found = marrow_find_map(material, slot);
    if (!found && slot == MARROW_SLOT_LAYER && !material->has_untextured_diffuse)
        found = marrow_find_map(material, MARROW_SLOT_BASE_COLOR);
    *map = found ? *found : marrow_default_map();
    if (slot == MARROW_SLOT_SPECULAR && map->channels == MARROW_MAP_CHANNELS_LUMINANCE)
        return bake_luminance(job, map);
    const marrow_index baked =
        slot == MARROW_SLOT_BASE_COLOR ? bake_opacity(job, material, map) : MARROW_NONE;
    return baked == MARROW_NONE && found ? get_texture(job, found->texture) : baked;
}

static void write_map(material_writer *writer, const map_key *key) {
    converter *job = writer->job;
    marrow_map map;
    const marrow_index texture = find_texture(job, &writer->material, key->slot, &map);
    if (texture == MARROW_NONE)
        return;

    json *out = writer->out;
    char pointer[160];
    snprintf(pointer, sizeof pointer, "%s/%s", writer->pointer, key->key);
    json_object(out, key->key);
    json_size(out, "index", texture);
    if (map.texcoord_set > 0 && map.texcoord_set < MOST_SETS)
        json_size(out, "texCoord", map.texcoord_set);
    if (key->slot == MARROW_SLOT_NORMAL || key->slot == MARROW_SLOT_CLEARCOAT_NORMAL)
        write_number(writer, pointer, "scale", map.strength);
    if (key->slot == MARROW_SLOT_OCCLUSION)
        write_number(writer, pointer, "strength", clamp(map.strength, 0, 1));
    json_object(out, "extensions");
    write_transform(writer, &map, pointer);
    end_extensions(job, out, &map.extras);
    write_extras(out, &map.extras, NULL, NULL);
    json_end(out);
}

static void warn_of_other_maps(converter *job, const marrow_material *material) {
    static const char *const names[] = {[MARROW_SLOT_AMBIENT] = "ambient",
                                        [MARROW_SLOT_SHININESS] = "shininess",
                                        [MARROW_SLOT_HEIGHT] = "height",
                                        [MARROW_SLOT_REFLECTION] = "reflection",
                                        [MARROW_SLOT_LAYER] = "further"};
    for (size_t i = 0; i < material->map_count; i++) {
        const marrow_slot slot = material->maps[i].slot;
        const bool is_diffuse =
            slot == MARROW_SLOT_LAYER && (material->features & MARROW_FEATURE_SPECULAR_GLOSSINESS);
        const bool is_first = marrow_find_map(material, slot) == &material->maps[i];
        if ((names[slot] && !is_diffuse) || !is_first) {
            warn(&job->losses, "the %s map of material \"%s\" is left out",
                 names[slot] ? names[slot] : "second", material->name);
            note_image(job, job->scene->textures[material->maps[i].texture].image);
        }
    }
}

uint32_t count_texcoord_sets(const converter *job, marrow_index material) {
    const marrow_material *source =
        material != MARROW_NONE ? &job->scene->materials[material] : NULL;
    uint32_t count = 0;
    for (size_t i = 0; source && i < source->map_count; i++) {
        const uint32_t set =
            source->maps[i].texcoord_set < MOST_SETS ? source->maps[i].texcoord_set : 0;
        count = set >= count ? set + 1 : count;
    }
    return count;
}

// ---- Factors

static void write_factor(material_writer *writer, const factor *which) {
    float values[4] = {0};
    memcpy(values, (const char *)&writer->material + which->offset, which->count * sizeof(float));
    for (size_t i = 0; i < which->count; i++) {
        if (values[i] < which->least || values[i] > which->greatest)
            warn(&writer->job->losses, "the %s of material \"%s\" is cut to glTF's range",
                 which->key, writer->material.name);
        values[i] = clamp(values[i], which->least, which->greatest);
    }
    note_property(writer->job, writer->pointer, which->key);
    if (which->count == 1)
        json_float(writer->out, which->key, values[0]);
    else
        json_floats(writer->out, which->key, values, which->count);
}

static void write_part(material_writer *writer, const material_part *part) {
    snprintf(writer->pointer, sizeof writer->pointer, "/materials/%u%s%s%s",
             (unsigned)writer->job->glb.counts[LIST_MATERIALS], part->feature ? "/extensions" : "",
             part->name ? "/" : "", part->name ? part->name : "");
    if (part->name)
        json_object(writer->out, part->name);
    for (size_t i = 0; i < COUNT_OF(part->factors) && part->factors[i].key; i++)
        write_factor(writer, &part->factors[i]);
    if (part->feature == MARROW_FEATURE_VOLUME && writer->material.attenuation_distance > 0)
        write_number(writer, writer->pointer, "attenuationDistance",
                     writer->material.attenuation_distance);
    for (size_t i = 0; i < COUNT_OF(part->maps) && part->maps[i].key; i++)
        write_map(writer, &part->maps[i]);
    if (part->name)
        json_end(writer->out);
}

// glTF allows none of the other extensions beside KHR_materials_unlit, and only the emissive
// strength beside specular-glossiness. Those that a glTF file `stated` itself are passed on.
static void drop_excluded_features(converter *job, marrow_material *material, uint32_t stated) {
    uint32_t allowed = UINT32_MAX;
    if (material->features & MARROW_FEATURE_SPECULAR_GLOSSINESS)
        allowed = MARROW_FEATURE_SPECULAR_GLOSSINESS | MARROW_FEATURE_EMISSIVE_STRENGTH;
    if (material->is_unlit)
        allowed = 0;
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        const material_part *part = &extensions[i];
        if (!(material->features & part->feature & ~(allowed | stated)))
            continue;
        material->features &= ~part->feature;
        warn(&job->losses, "%s of material \"%s\" is left out: glTF forbids it beside %s",
             part->name, material->name,
             material->is_unlit ? "KHR_materials_unlit" : "specular-glossiness");
        for (size_t k = 0; k < COUNT_OF(part->maps) && part->maps[k].key; k++) {
            const marrow_map *map = marrow_find_map(material, part->maps[k].slot);
            note_image(job, map ? job->scene->textures[map->texture].image : MARROW_NONE);
        }
    }
}

// Says in glTF's terms what the older formats say otherwise.
static marrow_material restate(converter *job, marrow_material material) {
    const uint32_t stated = material.features & MARROW_FEATURE_PHONG ? 0 : material.features;
    marrow_vec3 *emissive = &material.emissive;
    const float peak = fmaxf(fmaxf(emissive->x, emissive->y), emissive->z);
    if (peak > 1) {
        *emissive = (marrow_vec3){emissive->x / peak, emissive->y / peak, emissive->z / peak};
        material.emissive_strength *= peak;
        material.features |= MARROW_FEATURE_EMISSIVE_STRENGTH;
    }
    if (marrow_find_map(&material, MARROW_SLOT_SPECULAR_COLOR) ||
        marrow_find_map(&material, MARROW_SLOT_SPECULAR))
        material.features |= MARROW_FEATURE_SPECULAR;
    if (material.ior > 0 && material.ior < 1) {
        warn(&job->losses, "the ior of material \"%s\" is raised to 1", material.name);
        material.ior = 1;
    }
    if (material.features & MARROW_FEATURE_PHONG)
        warn(&job->losses, "Phong materials become metallic-roughness ones, without their ambient, "
                           "specular and reflective colours");
    if (material.is_inside_out && !material.is_double_sided)
        warn(&job->losses, "material \"%s\" shows only back faces, and now shows both sides",
             material.name);
    if (material.alpha_mode > MARROW_ALPHA_BLEND)
        warn(&job->losses, "the blending of material \"%s\" is imitated with alpha", material.name);
    if (material.alpha_mode > MARROW_ALPHA_BLEND &&
        !marrow_find_map(&material, MARROW_SLOT_BASE_COLOR))
        imitate_blending_of_factor(&material);
    drop_excluded_features(job, &material, stated);
    return material;
}

static void write_extensions(material_writer *writer) {
    const marrow_material *material = &writer->material;
    glb_file *glb = &writer->job->glb;
    json *out = writer->out;
    json_object(out, "extensions");
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        if (material->features & extensions[i].feature) {
            use_extension(glb, extensions[i].name);
            write_part(writer, &extensions[i]);
        }
    }
    if (material->is_unlit)
        json_word(out, use_extension(glb, "KHR_materials_unlit"), "{}");
    if (material->lod_count > 0) {
        json_object(out, use_extension(glb, "MSFT_lod"));
        json_array(out, "ids");
        for (size_t i = 0; i < material->lod_count; i++)
            json_size(out, NULL, material->lods[i]);
        json_end(out);
        json_end(out);
    }
    end_extensions(writer->job, out, &material->extras);
}

// The factor beside an emissive map is usually white. Alone, it would make the whole surface glow.
static void darken_without_emissive_map(material_writer *writer) {
    const marrow_map *map = marrow_find_map(&writer->material, MARROW_SLOT_EMISSIVE);
    if (map && get_texture(writer->job, map->texture) == MARROW_NONE)
        writer->material.emissive = (marrow_vec3){0, 0, 0};
}

void write_materials(converter *job) {
    for (size_t i = 0; i < job->scene->material_count; i++) {
        json *out = begin_item(&job->glb, LIST_MATERIALS);
        material_writer writer = {job, out, restate(job, job->scene->materials[i]), ""};
        const marrow_material *material = &writer.material;
        json_name(out, material->name);
        write_part(&writer, &metallic_roughness);
        darken_without_emissive_map(&writer);
        write_part(&writer, &core);
        if (material->alpha_mode != MARROW_ALPHA_OPAQUE)
            json_string(out, "alphaMode",
                        material->alpha_mode == MARROW_ALPHA_MASK ? "MASK" : "BLEND");
        if (material->alpha_mode == MARROW_ALPHA_MASK)
            write_number(&writer, writer.pointer, "alphaCutoff", fmaxf(material->alpha_cutoff, 0));
        if (material->is_double_sided || material->is_inside_out)
            json_word(out, "doubleSided", "true");
        write_extensions(&writer);
        write_extras(out, &material->extras, NULL, NULL);
        warn_of_other_maps(job, material);
        end_item(&job->glb, LIST_MATERIALS);
    }
}

void write_variants(converter *job, json *out) {
    if (job->scene->variant_count == 0)
        return;
    json_object(out, use_extension(&job->glb, "KHR_materials_variants"));
    json_array(out, "variants");
    for (size_t i = 0; i < job->scene->variant_count; i++) {
        json_object(out, NULL);
        json_string(out, "name", job->scene->variants[i].name);
        write_attachments(job, out, &job->scene->variants[i].extras);
        json_end(out);
    }
    json_end(out);
    json_end(out);
}
