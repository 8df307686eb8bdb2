#ifndef MARROW_API_MATERIAL_H
#define MARROW_API_MATERIAL_H

// ---- The model: materials, textures and images --------------------------------------------------

#include "../types.h"

typedef enum marrow_image_type {
    MARROW_IMAGE_UNKNOWN,
    MARROW_IMAGE_PNG,
    MARROW_IMAGE_JPEG,
    MARROW_IMAGE_TGA,
    MARROW_IMAGE_BMP,
    MARROW_IMAGE_GIF,
    MARROW_IMAGE_PSD,
    MARROW_IMAGE_HDR,
    MARROW_IMAGE_PNM,
    MARROW_IMAGE_TIFF, // from here on, marrow passes the bytes on and cannot decode them
    MARROW_IMAGE_DDS,
    MARROW_IMAGE_KTX2,
    MARROW_IMAGE_WEBP,
    MARROW_IMAGE_AVIF
} marrow_image_type;

// Decoded RGBA, 8 bits a channel, top row first.
typedef struct marrow_pixels {
    const uint8_t *rgba;
    uint32_t width, height;
} marrow_pixels;

// An image has a `path` or `data`; one that has neither was not found, and has a warning.
typedef struct marrow_image {
    const char *name;
    const char *uri;     // as the file wrote it; "" for a data URI or embedded bytes
    const char *path;    // where it was found, as given to the file callbacks; or ""
    const uint8_t *data; // the encoded bytes, when they are inside the model; or NULL
    size_t data_size;
    marrow_image_type type; // from the content, else from the name
    bool is_srgb;           // a material uses it as a colour
    marrow_pixels pixels;   // with marrow_options.decode_images; otherwise zero
    marrow_extras extras;
} marrow_image;

typedef enum marrow_wrap {
    MARROW_WRAP_REPEAT,
    MARROW_WRAP_CLAMP,
    MARROW_WRAP_MIRROR,
    MARROW_WRAP_BORDER
} marrow_wrap;

typedef enum marrow_filter {
    MARROW_FILTER_DEFAULT, // the file leaves it to the engine
    MARROW_FILTER_NEAREST,
    MARROW_FILTER_LINEAR,
    MARROW_FILTER_NONE // for mip_filter: no mipmaps
} marrow_filter;

typedef struct marrow_sampler {
    const char *name;
    marrow_wrap wrap_u, wrap_v;
    marrow_filter mag_filter, min_filter, mip_filter;
    marrow_extras extras;
} marrow_sampler;

typedef struct marrow_texture {
    const char *name;
    marrow_index image;      // the plain one, else one of those below, else MARROW_NONE
    marrow_index ktx2_image; // the same picture in other encodings, or MARROW_NONE
    marrow_index webp_image;
    marrow_index dds_image;
    marrow_sampler sampler;
    marrow_extras extras;
    marrow_index avif_image; // as ktx2_image
} marrow_texture;

// What a texture is for, and which of its channels count. It multiplies the factor of that name.
typedef enum marrow_slot {
    MARROW_SLOT_BASE_COLOR,         // sRGB and alpha; also Phong's and specular-glossiness' diffuse
    MARROW_SLOT_METALLIC_ROUGHNESS, // roughness G, metallic B
    MARROW_SLOT_NORMAL,
    MARROW_SLOT_OCCLUSION,           // R
    MARROW_SLOT_EMISSIVE,            // sRGB
    MARROW_SLOT_ANISOTROPY,          // direction RG, strength B
    MARROW_SLOT_CLEARCOAT,           // R
    MARROW_SLOT_CLEARCOAT_ROUGHNESS, // G
    MARROW_SLOT_CLEARCOAT_NORMAL,
    MARROW_SLOT_DIFFUSE_TRANSMISSION,       // A
    MARROW_SLOT_DIFFUSE_TRANSMISSION_COLOR, // sRGB
    MARROW_SLOT_IRIDESCENCE,                // R
    MARROW_SLOT_IRIDESCENCE_THICKNESS,      // G
    MARROW_SLOT_SHEEN_COLOR,                // sRGB
    MARROW_SLOT_SHEEN_ROUGHNESS,            // A
    MARROW_SLOT_SPECULAR,                   // A
    MARROW_SLOT_SPECULAR_COLOR,             // sRGB; also Phong's specular
    MARROW_SLOT_TRANSMISSION,               // R
    MARROW_SLOT_THICKNESS,                  // G
    MARROW_SLOT_SPECULAR_GLOSSINESS,        // specular sRGB, glossiness A
    MARROW_SLOT_AMBIENT,                    // sRGB
    MARROW_SLOT_SHININESS,
    MARROW_SLOT_OPACITY,      // A; multiplies the base colour's alpha
    MARROW_SLOT_TRANSPARENCY, // luminance; multiplies that alpha by 1 - strength * luminance
    MARROW_SLOT_HEIGHT,       // a bump map
    MARROW_SLOT_REFLECTION,   // sRGB; an environment map, which needs no UVs
    MARROW_SLOT_LAYER         // sRGB; a further texture with no stated role. May repeat.
} marrow_slot;

// Collada and Ogre can take a value from other channels than its slot names.
typedef enum marrow_map_channels {
    MARROW_MAP_CHANNELS_DEFAULT,   // those of the slot
    MARROW_MAP_CHANNELS_ALPHA,     // a transparency map: A in place of the luminance
    MARROW_MAP_CHANNELS_LUMINANCE, // an opacity or specular map: the luminance in place of A
    MARROW_MAP_CHANNELS_RGB        // a base colour map whose A is not an opacity, and counts as 1
} marrow_map_channels;

// A material's use of a texture. With uv' = uv * scale, it is sampled at
// offset + (u' cos(rotation) + v' sin(rotation), v' cos(rotation) - u' sin(rotation)).
typedef struct marrow_map {
    marrow_slot slot;
    marrow_index texture; // never MARROW_NONE
    uint32_t texcoord_set;
    float strength; // of a normal, occlusion, height or transparency map; default 1
    marrow_vec2 offset;
    marrow_vec2 scale; // default 1, 1
    float rotation;    // radians
    marrow_extras extras;
    marrow_map_channels channels;
} marrow_map;

typedef enum marrow_alpha_mode {
    MARROW_ALPHA_OPAQUE,
    MARROW_ALPHA_MASK, // drawn where alpha >= alpha_cutoff
    MARROW_ALPHA_BLEND,
    MARROW_ALPHA_PREMULTIPLIED, // source + destination * (1 - alpha)
    MARROW_ALPHA_ADD,           // source + destination
    MARROW_ALPHA_MULTIPLY       // source * destination
} marrow_alpha_mode;

// Bits of marrow_material.features: the groups of values that the file states.
typedef enum marrow_feature {
    MARROW_FEATURE_PHONG = 1 << 0,
    MARROW_FEATURE_SPECULAR_GLOSSINESS = 1 << 1,
    MARROW_FEATURE_ANISOTROPY = 1 << 2,
    MARROW_FEATURE_CLEARCOAT = 1 << 3,
    MARROW_FEATURE_DIFFUSE_TRANSMISSION = 1 << 4,
    MARROW_FEATURE_DISPERSION = 1 << 5,
    MARROW_FEATURE_EMISSIVE_STRENGTH = 1 << 6,
    MARROW_FEATURE_IOR = 1 << 7,
    MARROW_FEATURE_IRIDESCENCE = 1 << 8,
    MARROW_FEATURE_SHEEN = 1 << 9,
    MARROW_FEATURE_SPECULAR = 1 << 10,
    MARROW_FEATURE_TRANSMISSION = 1 << 11,
    MARROW_FEATURE_VOLUME = 1 << 12
} marrow_feature;

// Collada's and Ogre's own values.
typedef struct marrow_phong {
    marrow_vec3 ambient;
    marrow_vec3 diffuse; // default white
    marrow_vec3 specular;
    marrow_vec3 emissive;
    float shininess; // the exponent
    float opacity;   // default 1
    marrow_vec3 reflective;
    float reflectivity;
    bool is_blinn;
} marrow_phong;

typedef struct marrow_specular_glossiness {
    marrow_vec4 diffuse;  // default white
    marrow_vec3 specular; // default white
    float glossiness;     // default 1
} marrow_specular_glossiness;

// glTF's metallic-roughness material, whatever the file had. Values default to 0 unless stated.
typedef struct marrow_material {
    const char *name;
    marrow_vec4 base_color; // default white
    float metallic;         // default 1
    float roughness;        // default 1
    marrow_vec3 emissive;
    float emissive_strength; // default 1
    marrow_alpha_mode alpha_mode;
    float alpha_cutoff; // default 0.5
    bool is_double_sided;
    bool is_inside_out; // the back faces are drawn, and the front ones are not
    bool is_unlit;
    bool ignores_vertex_colors; // otherwise COLOR 0 multiplies the base colour
    const marrow_map *maps;
    size_t map_count;

    uint32_t features; // marrow_feature bits; the values below hold their defaults without them
    marrow_phong phong;
    marrow_specular_glossiness specular_glossiness;
    float anisotropy_strength, anisotropy_rotation;
    float clearcoat, clearcoat_roughness;
    float diffuse_transmission;
    marrow_vec3 diffuse_transmission_color; // default white
    float dispersion;
    float ior; // default 1.5
    float iridescence;
    float iridescence_ior;                                      // default 1.3
    float iridescence_thickness_min, iridescence_thickness_max; // nanometres; default 100 and 400
    marrow_vec3 sheen_color;
    float sheen_roughness;
    float specular;             // default 1
    marrow_vec3 specular_color; // default white
    float transmission;
    float thickness;
    float attenuation_distance;    // 0: infinite
    marrow_vec3 attenuation_color; // default white

    const marrow_index *lods; // cheaper materials to use from further away, finest first
    size_t lod_count;
    marrow_extras extras;
    // Specular-glossiness takes its diffuse texture from MARROW_SLOT_LAYER, else from the base
    // colour's slot. This says that it has none, although the base colour has one.
    bool has_untextured_diffuse;
} marrow_material;

// A named choice of materials, such as a product's colours.
typedef struct marrow_variant {
    const char *name;
    marrow_extras extras;
} marrow_variant;

// The material's first map in that slot, or NULL.
MARROW_API const marrow_map *marrow_find_map(const marrow_material *material, marrow_slot slot);

#endif // MARROW_API_MATERIAL_H
