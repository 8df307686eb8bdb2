// Meshes.
#ifndef MRW_FORMATS_GLTF_MESH_MESHES_H
#define MRW_FORMATS_GLTF_MESH_MESHES_H

#include "formats/gltf/reader.h"

MRW_API bool mrw_gltf_read_mesh(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// The `weights` of a mesh or a node, cut or filled to `count`. They last as long as the load.
MRW_API bool mrw_gltf_get_weights(mrw_gltf *gltf, const mrw_json *json, size_t count,
                                  const float **weights);

#endif // MRW_FORMATS_GLTF_MESH_MESHES_H
