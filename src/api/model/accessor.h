#ifndef MARROW_API_ACCESSOR_H
#define MARROW_API_ACCESSOR_H

// ---- Buffers, views and accessors ---------------------------------------------------------------
//
// glTF's way to describe typed data. A scene has the file's own with
// marrow_gltf_options.keep_buffers. To read bytes of yours, zero a view and an accessor and fill in
// the view's `data` and `size`, and the accessor's `component`, `type` and `count`.

#include "../status.h"

typedef struct marrow_buffer {
    const char *name;
    const char *uri;     // "" for a data URI or a GLB's own chunk
    const uint8_t *data; // NULL for a fallback buffer that a decoder made needless
    size_t size;
    marrow_extras extras;
} marrow_buffer;

typedef struct marrow_buffer_view {
    const char *name;
    const uint8_t *data; // its own first byte, decompressed; needs no alignment
    size_t size;
    size_t stride;       // from one element to the next; 0: packed
    size_t offset;       // in `buffer`
    marrow_index buffer; // MARROW_NONE for what Draco decoded: such views follow the file's
    uint32_t target;     // 34962 for vertices, 34963 for indices, or 0
    marrow_extras extras;
} marrow_buffer_view;

// Little endian. The values are OpenGL's and glTF's.
typedef enum marrow_accessor_component {
    MARROW_ACCESSOR_INT8 = 5120,
    MARROW_ACCESSOR_UINT8,
    MARROW_ACCESSOR_INT16,
    MARROW_ACCESSOR_UINT16,
    MARROW_ACCESSOR_INT32,
    MARROW_ACCESSOR_UINT32,
    MARROW_ACCESSOR_FLOAT
} marrow_accessor_component;

// In a view, each column of a matrix starts on a multiple of 4 bytes.
typedef enum marrow_accessor_type {
    MARROW_ACCESSOR_SCALAR,
    MARROW_ACCESSOR_VEC2,
    MARROW_ACCESSOR_VEC3,
    MARROW_ACCESSOR_VEC4,
    MARROW_ACCESSOR_MAT2,
    MARROW_ACCESSOR_MAT3,
    MARROW_ACCESSOR_MAT4
} marrow_accessor_type;

// Elements that replace some of an accessor's. Both lists are packed, whatever their view's stride.
typedef struct marrow_accessor_sparse {
    size_t count;
    marrow_index index_view, value_view;
    size_t index_offset, value_offset;
    marrow_accessor_component index_component; // an unsigned one
} marrow_accessor_sparse;

typedef struct marrow_accessor {
    const char *name;
    marrow_index view; // MARROW_NONE: all zeros
    marrow_accessor_component component;
    marrow_accessor_type type;
    bool is_normalized;                   // integers stand for 0 to 1, or -1 to 1
    size_t offset;                        // in the view
    size_t count;                         // elements
    const marrow_accessor_sparse *sparse; // or NULL
    const float *min, *max; // as the file states them, one for each component; or NULL
    marrow_extras extras;
} marrow_accessor;

// The numbers in one element: 1 for a scalar, 16 for a 4 x 4 matrix. 0 for an unknown type.
MARROW_API uint32_t marrow_count_components(marrow_accessor_type type);

// Writes count * marrow_count_components(type) numbers, packed, with sparse elements applied.
// `capacity` is in numbers. Data that does not lie inside `views` is MARROW_ERROR_INVALID.
MARROW_API marrow_status marrow_read_floats(const marrow_accessor *accessor,
                                            const marrow_buffer_view *views, size_t view_count,
                                            float *values, size_t capacity, marrow_error *error);

// The same for the stored integers, never normalised. A value that is negative, has a fraction or
// is too large gives MARROW_ERROR_OVERFLOW, and is written as 0.
MARROW_API marrow_status marrow_read_integers(const marrow_accessor *accessor,
                                              const marrow_buffer_view *views, size_t view_count,
                                              uint32_t *values, size_t capacity,
                                              marrow_error *error);

#endif // MARROW_API_ACCESSOR_H
