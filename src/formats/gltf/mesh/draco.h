// Primitives that are compressed with Draco.
#ifndef MRW_FORMATS_GLTF_MESH_DRACO_H
#define MRW_FORMATS_GLTF_MESH_DRACO_H

#include "formats/gltf/mesh/attributes.h"

// Replaces the accessors of a geometry by decoded ones, if the primitive is compressed.
MRW_API bool mrw_gltf_decompress_primitive(mrw_gltf *gltf, const mrw_json *json,
                                           mrw_gltf_geometry *geometry);

#endif // MRW_FORMATS_GLTF_MESH_DRACO_H
