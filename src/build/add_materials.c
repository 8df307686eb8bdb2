// Adding materials, textures and images.
#include "base/maths.h"
#include "build/builder.h"
#include "io/image/image.h"

// A Blinn-Phong exponent n has the highlight of a microfacet width sqrt(2 / (n + 2)), which is the
// square of glTF's roughness. Phong's own exponent is worth four times as much.
static void mrw_derive_from_phong(marrow_material *material) {
    const marrow_phong *phong = &material->phong;
    const marrow_vec3 diffuse = phong->diffuse, specular = phong->specular;
    const bool shines = specular.x > 0 || specular.y > 0 || specular.z > 0 ||
                        marrow_find_map(material, MARROW_SLOT_SPECULAR_COLOR);
    const float exponent = mrw_clamp(phong->shininess, 0, 1e6F) * (phong->is_blinn ? 1.0F : 4.0F);
    material->base_color = mrw_vec4(mrw_clamp(diffuse.x, 0, 1), mrw_clamp(diffuse.y, 0, 1),
                                    mrw_clamp(diffuse.z, 0, 1), mrw_clamp(phong->opacity, 0, 1));
    material->metallic = 0;
    material->roughness = shines ? sqrtf(sqrtf(2 / (exponent + 2))) : 1;
    material->emissive = phong->emissive;
}

static bool mrw_keep_maps(marrow_builder *builder, marrow_material *material) {
    marrow_map *maps = MRW_COPY_ARRAY(builder, marrow_map, material->maps, material->map_count);
    material->maps = maps;
    MRW_CHECK(maps);
    for (size_t i = 0; i < material->map_count; i++) {
        MRW_CHECK(MRW_REQUIRE_ENUM(builder, maps[i].slot, MARROW_SLOT_LAYER));
        MRW_CHECK(MRW_REQUIRE_ENUM(builder, maps[i].channels, MARROW_MAP_CHANNELS_RGB));
        MRW_CHECK(MRW_REQUIRE_FINITE(builder, &maps[i], strength, rotation, "a material's map"));
        MRW_CHECK(mrw_keep_extras(builder, &maps[i].extras));
    }
    return true;
}

static bool mrw_keep_material(marrow_builder *builder, marrow_material *material) {
    const char *what = "a material";
    MRW_CHECK(MRW_REQUIRE_FINITE(builder, material, base_color, emissive_strength, what));
    MRW_CHECK(MRW_REQUIRE_FINITE(builder, material, alpha_cutoff, alpha_cutoff, what));
    MRW_CHECK(MRW_REQUIRE_FINITE(builder, &material->phong, ambient, reflectivity, what));
    MRW_CHECK(MRW_REQUIRE_FINITE(builder, material, specular_glossiness, attenuation_color, what));
    MRW_CHECK(MRW_REQUIRE_ENUM(builder, material->alpha_mode, MARROW_ALPHA_MULTIPLY));
    MRW_CHECK(mrw_keep_maps(builder, material));
    if (material->features & (uint32_t)MARROW_FEATURE_PHONG)
        mrw_derive_from_phong(material);
    material->lods = MRW_COPY_ARRAY(builder, marrow_index, material->lods, material->lod_count);
    return material->lods && mrw_keep_string(builder, &material->name) &&
           mrw_keep_extras(builder, &material->extras);
}

marrow_index marrow_add_material(marrow_builder *builder, const marrow_material *material) {
    MRW_RETURN_ADDED(builder, materials, marrow_material, material, mrw_keep_material);
}

static bool mrw_keep_variant(marrow_builder *builder, marrow_variant *variant) {
    return mrw_keep_string(builder, &variant->name) && mrw_keep_extras(builder, &variant->extras);
}

marrow_index marrow_add_variant(marrow_builder *builder, const marrow_variant *variant) {
    MRW_RETURN_ADDED(builder, variants, marrow_variant, variant, mrw_keep_variant);
}

static bool mrw_keep_sampler(marrow_builder *builder, marrow_sampler *sampler) {
    return MRW_REQUIRE_ENUM(builder, sampler->wrap_u, MARROW_WRAP_BORDER) &&
           MRW_REQUIRE_ENUM(builder, sampler->wrap_v, MARROW_WRAP_BORDER) &&
           MRW_REQUIRE_ENUM(builder, sampler->mag_filter, MARROW_FILTER_NONE) &&
           MRW_REQUIRE_ENUM(builder, sampler->min_filter, MARROW_FILTER_NONE) &&
           MRW_REQUIRE_ENUM(builder, sampler->mip_filter, MARROW_FILTER_NONE) &&
           mrw_keep_string(builder, &sampler->name) && mrw_keep_extras(builder, &sampler->extras);
}

static bool mrw_keep_texture(marrow_builder *builder, marrow_texture *texture) {
    const marrow_index others[] = {texture->webp_image, texture->ktx2_image, texture->dds_image,
                                   texture->avif_image};
    for (size_t i = 0; i < MRW_COUNT_OF(others) && texture->image == MARROW_NONE; i++)
        texture->image = others[i];
    return mrw_keep_string(builder, &texture->name) &&
           mrw_keep_sampler(builder, &texture->sampler) &&
           mrw_keep_extras(builder, &texture->extras);
}

marrow_index marrow_add_texture(marrow_builder *builder, const marrow_texture *texture) {
    MRW_RETURN_ADDED(builder, textures, marrow_texture, texture, mrw_keep_texture);
}

static bool mrw_keep_image(marrow_builder *builder, marrow_image *image) {
    const marrow_options *options = &builder->context.options;
    const marrow_pixels no_pixels = MRW_ZERO;
    image->path = "";
    image->is_srgb = false;
    image->pixels = no_pixels;
    if (!image->data || options->skip_images || options->skip_materials) {
        image->data = NULL;
        image->data_size = 0;
    } else {
        image->data = (const uint8_t *)mrw_keep_array(builder, MARROW_LIFETIME_BULK, image->data,
                                                      image->data_size, 1);
        MRW_CHECK(image->data);
    }
    return MRW_REQUIRE_ENUM(builder, image->type, MARROW_IMAGE_AVIF) &&
           mrw_keep_string(builder, &image->name) && mrw_keep_string(builder, &image->uri) &&
           mrw_keep_extras(builder, &image->extras) && mrw_find_image(&builder->files, image) &&
           mrw_keep_string(builder, &image->path);
}

marrow_index marrow_add_image(marrow_builder *builder, const marrow_image *image) {
    MRW_RETURN_ADDED(builder, images, marrow_image, image, mrw_keep_image);
}
