#ifndef MARROW_API_GLTF_H
#define MARROW_API_GLTF_H

// ---- Options for glTF ---------------------------------------------------------------------------
//
// Compressed geometry is decoded by callbacks. marrow_decoders.h has ready-made ones.

#include "../model/accessor.h"

typedef enum marrow_meshopt_mode {
    MARROW_MESHOPT_ATTRIBUTES,
    MARROW_MESHOPT_TRIANGLES,
    MARROW_MESHOPT_INDICES
} marrow_meshopt_mode;

typedef enum marrow_meshopt_filter {
    MARROW_MESHOPT_UNFILTERED,
    MARROW_MESHOPT_OCTAHEDRAL,
    MARROW_MESHOPT_QUATERNION,
    MARROW_MESHOPT_EXPONENTIAL,
    MARROW_MESHOPT_COLOR
} marrow_meshopt_filter;

// A compressed buffer view. marrow has checked that `count` and `stride` suit the mode and filter.
typedef struct marrow_meshopt_view {
    const uint8_t *data;
    size_t size;
    size_t count, stride;
    marrow_meshopt_mode mode;
    marrow_meshopt_filter filter;
} marrow_meshopt_view;

// For EXT_meshopt_compression and KHR_meshopt_compression.
typedef struct marrow_meshopt_decoder {
    // Writes count * stride bytes, little-endian. Returns MARROW_ERROR_UNSUPPORTED for a codec or
    // filter that is newer than the decoder, and MARROW_ERROR_INVALID for damaged data.
    marrow_status (*decode)(void *user, const marrow_meshopt_view *view, void *bytes);
    void *user;
} marrow_meshopt_decoder;

// A decoded Draco mesh.
typedef struct marrow_draco_mesh {
    void *handle; // the decoder's own
    size_t vertex_count;
    size_t index_count; // 0 for a point cloud
} marrow_draco_mesh;

// For KHR_draco_mesh_compression. Set all four calls, or none.
typedef struct marrow_draco_decoder {
    // Fills `mesh`; or returns MARROW_ERROR_INVALID, MARROW_ERROR_OUT_OF_MEMORY, or, for data that
    // claims more than `max_count` vertices or triangles, MARROW_ERROR_LIMIT.
    marrow_status (*open)(void *user, const uint8_t *data, size_t size, size_t max_count,
                          marrow_draco_mesh *mesh);
    void (*read_indices)(void *user, const marrow_draco_mesh *mesh, uint32_t *indices);
    // Writes `components` (1 to 4) numbers for each vertex, packed. False if there is no attribute
    // with this unique id, or its values do not fit.
    bool (*read_attribute)(void *user, const marrow_draco_mesh *mesh, uint32_t id,
                           marrow_accessor_component component, uint32_t components, void *values);
    void (*close)(void *user, const marrow_draco_mesh *mesh);
    void *user;
} marrow_draco_decoder;

typedef struct marrow_gltf_options {
    bool keep_buffers; // fill marrow_scene.buffers, buffer_views and accessors

    // Extensions that you interpret yourself, so that a file may require them.
    const char *const *own_extensions;
    size_t own_extension_count;

    // Without its decoder, compressed data gives way to the file's fallback, or fails the load.
    marrow_meshopt_decoder meshopt;
    marrow_draco_decoder draco;
} marrow_gltf_options;

#endif // MARROW_API_GLTF_H
