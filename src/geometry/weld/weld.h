// Corners that index each attribute separately, into vertices under one index.
#ifndef MRW_GEOMETRY_WELD_WELD_H
#define MRW_GEOMETRY_WELD_WELD_H

#include "base/memory/array.h"

// Items of `width` floats each, `stride` floats apart.
typedef struct mrw_items {
    const float *values;
    size_t count, stride, width;
} mrw_items;

// The items that a column's indices pick from.
typedef struct mrw_column_items {
    size_t column; // a place in mrw_corners.columns
    mrw_items items;
} mrw_column_items;

// A table with a row of indices for each corner.
typedef struct mrw_corners {
    const uint32_t *indices;
    size_t count; // rows; less than MARROW_NONE
    size_t stride;
    const uint32_t *columns; // those that tell vertices apart, the position's first
    size_t column_count;
    size_t position_count;
} mrw_corners;

// Zero it once and use it for table after table: a weld then costs nothing for unused positions.
typedef struct mrw_welder {
    // For the caller to set: none, or all that the columns after the first pick from. Corners of
    // one position are then one vertex when their items are equal, whatever their indices.
    const mrw_column_items *picked;
    size_t picked_count;

    size_t vertex_count; // of the last weld
    size_t column_count;
    mrw_indices sources; // for each vertex, its index in each of the columns

    mrw_indices newest; // for each position, the last vertex made of it
    mrw_indices older;  // for each vertex, the one before it in its chain
} mrw_welder;

// Stores each corner's vertex. Vertices are numbered in the order of their first corners. `welded`
// is the number of corners done: fewer than all when the next one's position is out of range.
MRW_API bool mrw_weld(mrw_context *context, mrw_welder *welder, const mrw_corners *corners,
                      uint32_t *vertices, size_t *welded);
MRW_API void mrw_release_welder(mrw_context *context, mrw_welder *welder);

// A vertex's index in the column at this place of mrw_corners.columns.
MRW_INLINE uint32_t mrw_welded_source(const mrw_welder *welder, size_t vertex, size_t column) {
    return welder->sources.items[vertex * welder->column_count + column];
}

// Writes `components` floats for each vertex: the item that its index in `column` picks. What the
// item lacks is taken from `fallback`. Returns how many indices were out of range.
MRW_API size_t mrw_gather(const mrw_welder *welder, size_t column, const mrw_items *items,
                          const float *fallback, size_t components, float *out);

// Polygons as rings of welded vertices, one after the other.
typedef struct mrw_rings {
    const float *positions;
    const uint32_t *vertices;
    const uint32_t *sizes;
    const bool *is_hole; // in the last ring before it that is none; may be NULL
    size_t count;
} mrw_rings;

MRW_API bool mrw_triangulate_rings(mrw_context *context, const mrw_rings *rings,
                                   mrw_indices *triangles);

// Gives each vertex whose index in `column` is `item_count` or more the normal of its triangles.
// Such a vertex's normal must be zero before.
MRW_API void mrw_fill_missing_normals(const mrw_welder *welder, size_t column, size_t item_count,
                                      const marrow_primitive *primitive, const float *positions,
                                      float *normals);

#endif // MRW_GEOMETRY_WELD_WELD_H
