// Vertex sets.
#ifndef MRW_FORMATS_GLTF_MESH_VERTICES_H
#define MRW_FORMATS_GLTF_MESH_VERTICES_H

#include "formats/gltf/mesh/attributes.h"

// Finds or adds the vertex set of a geometry that has positions.
MRW_API bool mrw_gltf_get_vertex_set(mrw_gltf *gltf, const mrw_gltf_geometry *geometry,
                                     marrow_index *index);

#endif // MRW_FORMATS_GLTF_MESH_VERTICES_H
