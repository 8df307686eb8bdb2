// Welding: corners that index each attribute separately become vertices under one index.
#ifndef MRW_GEOMETRY_WELD_WELD_H
#define MRW_GEOMETRY_WELD_WELD_H

#include "base/memory/array.h"

// Items of `width` floats each, `stride` floats apart.
typedef struct mrw_items {
    const float *values;
    size_t count, stride, width;
} mrw_items;

// An attribute of the corners: each has an index into `items`, which may be out of range.
typedef struct mrw_corner_attribute {
    mrw_items items;
    uint32_t column; // which of a corner's indices that is; attributes may share one
} mrw_corner_attribute;

// A table with a row of `stride` indices for each corner.
typedef struct mrw_corners {
    const uint32_t *indices;
    size_t count; // rows; less than MARROW_NONE
    size_t stride;
    const mrw_corner_attribute *attributes;
    size_t attribute_count;
    size_t position; // which attribute that is. Its indices are all in range.
    bool
        compares_values; // different indices of equal items count as the same, except for positions
} mrw_corners;

// Zero it once and use it for table after table: a weld then costs nothing for unused positions.
typedef struct mrw_welder {
    mrw_indices first_corners; // the result: for each vertex, the first corner that has it
    mrw_indices newest;        // for each position, the last vertex made of it, or MARROW_NONE
    mrw_indices older;         // for each vertex, the one before it in its chain
} mrw_welder;

// Stores each corner's vertex. Corners that agree in every attribute share one, and vertices are
// numbered in the order of their first corners.
MRW_API bool mrw_weld(mrw_context *context, mrw_welder *welder, const mrw_corners *corners,
                      uint32_t *vertices);

// The index that a vertex of the last weld has in a column.
MRW_INLINE uint32_t mrw_welded_index(const mrw_welder *welder, const mrw_corners *corners,
                                     size_t vertex, size_t column) {
    return corners->indices[welder->first_corners.items[vertex] * corners->stride + column];
}

#endif // MRW_GEOMETRY_WELD_WELD_H
