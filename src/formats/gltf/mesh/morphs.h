// Morph targets.
#ifndef MRW_FORMATS_GLTF_MESH_MORPHS_H
#define MRW_FORMATS_GLTF_MESH_MORPHS_H

#include "formats/gltf/mesh/attributes.h"

// Sets the targets of `vertices`, whose streams are set.
MRW_API bool mrw_gltf_read_targets(mrw_gltf *gltf, const mrw_gltf_geometry *geometry,
                                   marrow_vertex_set *vertices);

#endif // MRW_FORMATS_GLTF_MESH_MORPHS_H
