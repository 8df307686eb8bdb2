// Buffers, and ranges of their bytes.
#ifndef MRW_FORMATS_GLTF_DATA_BUFFERS_H
#define MRW_FORMATS_GLTF_DATA_BUFFERS_H

#include "formats/gltf/reader.h"

struct mrw_gltf_buffer {
    marrow_buffer buffer;
    bool is_linked;   // to a file, which is read when first needed
    bool is_fallback; // for readers that cannot decompress
    size_t file_size;
};

MRW_API bool mrw_gltf_read_buffer(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// As mrw_gltf_get_common, into the scene's memory; but only if buffers are kept.
MRW_API bool mrw_gltf_get_kept_common(mrw_gltf *gltf, const mrw_json *json, const char **name,
                                      marrow_extras *extras);

// Reads `buffer`, `byteOffset` and `byteLength`, and checks the range against the buffer's length.
MRW_API bool mrw_gltf_read_range(mrw_gltf *gltf, const mrw_json *json, marrow_buffer_view *view);

// Sets the `data` of such a range, reading the buffer's file if need be.
MRW_API bool mrw_gltf_load_range(mrw_gltf *gltf, marrow_buffer_view *view);

// Which of the two meshopt extensions a buffer or a view has, or NULL.
MRW_API const char *mrw_gltf_meshopt_name(const mrw_json *json);

// Hands buffers, views and accessors to the scene.
MRW_API MRW_RARE bool mrw_gltf_keep_buffers(mrw_gltf *gltf);

#endif // MRW_FORMATS_GLTF_DATA_BUFFERS_H
