// Polygons into triangles.
#ifndef MRW_GEOMETRY_TRIANGULATE_TRIANGULATE_H
#define MRW_GEOMETRY_TRIANGULATE_TRIANGULATE_H

#include "base/memory/array.h"

// One face: an outer ring of corners, then any holes.
typedef struct mrw_polygon {
    const float *positions;  // three floats a vertex
    const uint32_t *corners; // vertices, ring after ring; all in range
    const uint32_t *ring_sizes;
    size_t ring_count;
} mrw_polygon;

// Appends three vertices a triangle, wound as the outer ring. The polygon may be concave, bent or
// degenerate; a ring of fewer than three corners gives nothing. Every corner is used, even where
// that takes a triangle with no area: n corners and h holes give n - 2 + 2h triangles.
// Edges that cross get a warning, and so do holes that cannot be cut out, which are left out.
MRW_API bool mrw_triangulate(mrw_context *context, const mrw_polygon *polygon,
                             mrw_indices *triangles);

#endif // MRW_GEOMETRY_TRIANGULATE_TRIANGULATE_H
