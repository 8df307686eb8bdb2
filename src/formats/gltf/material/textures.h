// Images, samplers and textures.
#ifndef MRW_FORMATS_GLTF_MATERIAL_TEXTURES_H
#define MRW_FORMATS_GLTF_MATERIAL_TEXTURES_H

#include "formats/gltf/reader.h"

MRW_API bool mrw_gltf_read_image(mrw_gltf *gltf, const mrw_json *json, marrow_index index);
MRW_API bool mrw_gltf_read_sampler(mrw_gltf *gltf, const mrw_json *json, marrow_index index);
MRW_API bool mrw_gltf_read_texture(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// Appends to `maps` the use of a texture that `object` has under `key`, if any.
MRW_API bool mrw_gltf_read_map(mrw_gltf *gltf, const mrw_json *object, const char *key,
                               marrow_slot slot);

#endif // MRW_FORMATS_GLTF_MATERIAL_TEXTURES_H
