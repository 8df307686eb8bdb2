#ifndef MARROW_API_PACK_H
#define MARROW_API_PACK_H

// ---- Packing vertices and indices ---------------------------------------------------------------

#include "../model/geometry.h"
#include "../status.h"

// How one component is stored, in the machine's byte order.
typedef enum marrow_pack_type {
    MARROW_PACK_FLOAT,
    MARROW_PACK_HALF,
    MARROW_PACK_UNORM8, // 0 to 1
    MARROW_PACK_SNORM8, // -1 to 1
    MARROW_PACK_UNORM16,
    MARROW_PACK_SNORM16,
    MARROW_PACK_UINT8, // whole numbers
    MARROW_PACK_UINT16,
    MARROW_PACK_UINT32
} marrow_pack_type;

// One member of your vertex struct.
typedef struct marrow_vertex_field {
    marrow_attribute attribute;
    marrow_pack_type type;
    uint32_t components; // 1 to 16; further ones of the stream are left out
    size_t offset;       // in bytes; needs no alignment
    uint32_t set;        // which TEXCOORD or COLOR
    const char *name;    // which CUSTOM attribute
    // `components` values for those that the vertices lack. NULL: a position's w is 1, a normal is
    // +Z, a tangent +X with w 1, a colour white, and the rest 0. Not for joints and weights.
    const float *fallback;
} marrow_vertex_field;

// Fields of JOINTS take a vertex's influences one after another, and so do those of WEIGHTS, 64 at
// most. All WEIGHTS fields have one type. A vertex without influences has joint 0 at weight 1.
typedef struct marrow_vertex_layout {
    const marrow_vertex_field *fields; // they must not overlap
    size_t field_count;
    size_t stride; // the size of your struct
} marrow_vertex_layout;

// Both calls take `capacity` in bytes, never allocate, and need the scene's bulk data. A value that
// does not fit its type is MARROW_ERROR_OVERFLOW, after which the buffer is partly written.

// Writes vertex_count structs, and leaves the bytes between fields alone. Normals and tangents are
// made of length 1 for a normalised type. Quantised weights sum to exactly 1. A vertex with more
// influences than the layout has room for is an overflow: see marrow_options.max_influences.
MARROW_API marrow_status marrow_pack_vertices(const marrow_vertex_set *vertices,
                                              const marrow_vertex_layout *layout, void *buffer,
                                              size_t capacity, marrow_error *error);

// Writes index_count indices, each plus `first_vertex`, as MARROW_PACK_UINT16 or
// MARROW_PACK_UINT32. The type's highest value does not fit, as graphics interfaces reserve it to
// restart a strip.
MARROW_API marrow_status marrow_pack_indices(const marrow_primitive *primitive,
                                             uint32_t first_vertex, marrow_pack_type type,
                                             void *buffer, size_t capacity, marrow_error *error);

#endif // MARROW_API_PACK_H
