// Materials, as their effects describe them and as each instance binds them.
#ifndef MRW_FORMATS_COLLADA_MATERIAL_MATERIAL_H
#define MRW_FORMATS_COLLADA_MATERIAL_MATERIAL_H

#include "formats/collada/reader.h"

#ifndef MARROW_NO_COLLADA

enum {
    MRW_DAE_MAX_MAPS = 10
};

// A <material> before it is bound: which UV set a map uses is for each instance to say.
typedef struct mrw_dae_material {
    marrow_material value;
    marrow_map maps[MRW_DAE_MAX_MAPS];
    mrw_str texcoords[MRW_DAE_MAX_MAPS]; // the maps' symbols
} mrw_dae_material;

// The same as it is kept, with only the maps that it has.
typedef struct mrw_dae_unbound {
    marrow_material value;
    const mrw_str *texcoords;
} mrw_dae_unbound;

struct mrw_dae_materials {
    MRW_ARRAY(const mrw_dae_unbound *) unbound; // by the <material>'s memo
    mrw_map variants;                           // of a material, by its UV sets and sides
    mrw_map binding_by_symbol;                  // tagged with the instance
    mrw_map textures;                           // by image and sampler
    MRW_ARRAY(mrw_str) tools;                   // of each document
};

// Where an effect's parameters are looked for, innermost first; some may be NULL.
typedef struct mrw_dae_effect {
    const mrw_dae_element *instance, *technique, *profile, *effect;
    const mrw_dae_element *shader;
} mrw_dae_effect;

// A TEXCOORD input of a primitive.
typedef struct mrw_dae_uv_set {
    uint32_t set; // the file's number
    const mrw_dae_element *source;
} mrw_dae_uv_set;

// What binding needs to know of a primitive.
typedef struct mrw_dae_surface {
    mrw_str symbol;
    const mrw_dae_uv_set *uv_sets; // in the order of its streams
    size_t uv_set_count;
    bool is_double_sided;
} mrw_dae_surface;

// ---- binding.c

MRW_API bool mrw_dae_prepare_materials(mrw_dae_reader *reader);

// Stores a material for each surface. `instance` is the element with the <bind_material>, or for
// a geometry that nothing instances, that geometry.
MRW_API bool mrw_dae_bind_materials(mrw_dae_reader *reader, const mrw_dae_element *instance,
                                    const mrw_dae_surface *surfaces, size_t count,
                                    marrow_index *materials);

// Adds the main document's materials and images that nothing uses.
MRW_API bool mrw_dae_add_unused_materials(mrw_dae_reader *reader);

// ---- effect.c

MRW_API bool mrw_dae_read_material(mrw_dae_reader *reader, const mrw_dae_element *element,
                                   mrw_dae_material *material);

// The value of that name in the <setparam> or <newparam> with this sid; or NULL.
MRW_API const mrw_dae_element *mrw_dae_parameter(const mrw_dae_effect *effect, mrw_str sid,
                                                 mrw_dae_name name);

// ---- texture.c

// Reads a <texture>. The map's texture stays MARROW_NONE if it leads to no image.
MRW_API bool mrw_dae_read_map(mrw_dae_reader *reader, const mrw_dae_effect *effect,
                              const mrw_dae_element *texture, marrow_map *map);

// The <image> that a <texture> leads to, or NULL. Stores the sampler on the way, or NULL.
MRW_API const mrw_dae_element *mrw_dae_texture_image(mrw_dae_reader *reader,
                                                     const mrw_dae_effect *effect,
                                                     const mrw_dae_element *texture,
                                                     const mrw_dae_element **sampler);

// Adds the image unless it has been.
MRW_API bool mrw_dae_add_image(mrw_dae_reader *reader, const mrw_dae_element *element);

#endif // MARROW_NO_COLLADA
#endif // MRW_FORMATS_COLLADA_MATERIAL_MATERIAL_H
