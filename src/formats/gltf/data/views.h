// Buffer views, plain or compressed.
#ifndef MRW_FORMATS_GLTF_DATA_VIEWS_H
#define MRW_FORMATS_GLTF_DATA_VIEWS_H

#include "formats/gltf/reader.h"

MRW_API bool mrw_gltf_read_view(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

#endif // MRW_FORMATS_GLTF_DATA_VIEWS_H
