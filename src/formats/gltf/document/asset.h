// A file's version, and the extensions that it uses and requires.
#ifndef MRW_FORMATS_GLTF_DOCUMENT_ASSET_H
#define MRW_FORMATS_GLTF_DOCUMENT_ASSET_H

#include "formats/gltf/reader.h"

// Refuses what this reader cannot load, and declares the asset.
MRW_API bool mrw_gltf_read_asset(mrw_gltf *gltf);

#endif // MRW_FORMATS_GLTF_DOCUMENT_ASSET_H
