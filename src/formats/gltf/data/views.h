// Buffer views, plain or compressed.
#ifndef MRW_FORMATS_GLTF_DATA_VIEWS_H
#define MRW_FORMATS_GLTF_DATA_VIEWS_H

#include "formats/gltf/reader.h"

// OpenGL's constants for a view's `target`.
enum {
    MRW_GLTF_ARRAY_BUFFER = 34962,
    MRW_GLTF_ELEMENT_ARRAY_BUFFER = 34963
};

MRW_API bool mrw_gltf_read_view(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

#endif // MRW_FORMATS_GLTF_DATA_VIEWS_H
