// A polygon in the plane, as the steps of triangulation share it.
#ifndef MRW_GEOMETRY_TRIANGULATE_OUTLINE_H
#define MRW_GEOMETRY_TRIANGULATE_OUTLINE_H

#include "base/memory/array.h"
#include "base/sort.h"

typedef struct mrw_corner {
    marrow_vec2 at;
    uint32_t vertex;
    uint32_t previous, next; // the inside is on the left
} mrw_corner;

typedef struct mrw_outline {
    mrw_corner *corners; // ring after ring, the outer one first, with room for two more a hole
    uint32_t corner_count;
    uint32_t *ring_starts; // one for each ring, and then the end of the last
    uint32_t ring_count;
} mrw_outline;

// Twice the area of a triangle: positive when it turns left. In doubles, so that points in a line
// give exactly 0.
MRW_INLINE double mrw_turn(marrow_vec2 a, marrow_vec2 b, marrow_vec2 c) {
    const double left = ((double)b.x - a.x) * ((double)c.y - a.y);
    const double right = ((double)b.y - a.y) * ((double)c.x - a.x);
    return left == right ? 0 : left - right;
}

// Whether `b` repeats a neighbour, or is the tip of a spike with no width.
MRW_INLINE bool mrw_folds_back(marrow_vec2 a, marrow_vec2 b, marrow_vec2 c) {
    return mrw_turn(a, b, c) == 0 &&
           ((double)b.x - a.x) * ((double)c.x - b.x) + ((double)b.y - a.y) * ((double)c.y - b.y) <=
               0;
}

MRW_INLINE bool mrw_same_point(marrow_vec2 a, marrow_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

// Orders points from left to right, and upwards where that ties.
MRW_INLINE uint64_t mrw_point_rank(marrow_vec2 at) {
    return (uint64_t)mrw_float_key(at.x) << 32 | mrw_float_key(at.y);
}

// For a lone ring that its centre sees all of, as a disc or a star: cuts off triangles in one pass,
// which mostly leaves only a few corners. Any other ring stays as it is.
MRW_API bool mrw_trim_star(mrw_context *context, mrw_outline *outline, mrw_indices *triangles);

// Appends the triangles of all the rings in O(n log n), whatever their shape. They may touch.
// Where edges cross, and rarely where they overlap, it gives up, and then appends none.
MRW_API bool mrw_sweep_outline(mrw_context *context, const mrw_outline *outline,
                               mrw_indices *triangles, bool *is_done);

// Makes each hole part of the outer ring, by a bridge there and back.
MRW_API bool mrw_bridge_holes(mrw_context *context, mrw_outline *outline);

// Takes the outer ring apart, and appends two triangles fewer than it has corners.
MRW_API bool mrw_clip_ears(mrw_context *context, mrw_outline *outline, mrw_indices *triangles);

#endif // MRW_GEOMETRY_TRIANGULATE_OUTLINE_H
