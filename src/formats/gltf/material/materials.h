// Materials, and their variants.
#ifndef MRW_FORMATS_GLTF_MATERIAL_MATERIALS_H
#define MRW_FORMATS_GLTF_MATERIAL_MATERIALS_H

#include "formats/gltf/reader.h"

MRW_API bool mrw_gltf_read_material(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// Reads the root's KHR_materials_variants.
MRW_API bool mrw_gltf_read_variants(mrw_gltf *gltf, const mrw_json *json, void *unused);

#endif // MRW_FORMATS_GLTF_MATERIAL_MATERIALS_H
