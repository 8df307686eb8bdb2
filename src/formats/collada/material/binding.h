// <bind_material>: which material each primitive of an instance gets, and which UV set each map.
#ifndef MRW_FORMATS_COLLADA_MATERIAL_BINDING_H
#define MRW_FORMATS_COLLADA_MATERIAL_BINDING_H

#include "formats/collada/reader.h"

// A TEXCOORD input of a primitive.
typedef struct mrw_dae_uv_set {
    uint32_t set; // the file's number
    const mrw_dae_element *source;
} mrw_dae_uv_set;

// What binding needs to know of a primitive.
typedef struct mrw_dae_surface {
    mrw_str symbol;                // its `material` attribute
    const mrw_dae_uv_set *uv_sets; // in the order of its streams
    size_t uv_set_count;
    bool is_double_sided;
} mrw_dae_surface;

MRW_API bool mrw_dae_prepare_materials(mrw_dae_reader *reader);

// Stores a material, or MARROW_NONE, for each surface. `instance` is the element with the
// <bind_material>; for a geometry that nothing instances, it is that geometry.
MRW_API bool mrw_dae_bind_materials(mrw_dae_reader *reader, const mrw_dae_element *instance,
                                    const mrw_dae_surface *surfaces, size_t count,
                                    marrow_index *materials);

// Adds the main document's materials and images that nothing uses.
MRW_API bool mrw_dae_add_unused_materials(mrw_dae_reader *reader);

#endif // MRW_FORMATS_COLLADA_MATERIAL_BINDING_H
