// A polygon projected into its plane, and the two methods that cut one into triangles.
#ifndef MRW_GEOMETRY_TRIANGULATE_OUTLINE_H
#define MRW_GEOMETRY_TRIANGULATE_OUTLINE_H

#include "base/memory/array.h"
#include "base/sort.h"

typedef struct mrw_corner {
    marrow_vec2 at;
    uint32_t vertex;         // what the triangles refer to
    uint32_t previous, next; // corners of its ring, which runs with the inside on its left
} mrw_corner;

typedef struct mrw_outline {
    mrw_corner *corners; // ring after ring, the outer one first
    uint32_t corner_count;
    uint32_t hole_count;
} mrw_outline;

// Twice the signed area of a triangle: positive when it is counter-clockwise. The products are
// compared before they are subtracted, so collinear points give 0 even with fused multiply-add.
MRW_INLINE double mrw_orientation(marrow_vec2 a, marrow_vec2 b, marrow_vec2 c) {
    const double left = ((double)b.x - a.x) * ((double)c.y - a.y);
    const double right = ((double)b.y - a.y) * ((double)c.x - a.x);
    return left == right ? 0 : left - right;
}

// Whether `b` repeats a neighbour, or is the tip of a spike with no width.
MRW_INLINE bool mrw_is_degenerate(marrow_vec2 a, marrow_vec2 b, marrow_vec2 c) {
    const double progress =
        ((double)b.x - a.x) * ((double)c.x - b.x) + ((double)b.y - a.y) * ((double)c.y - b.y);
    return mrw_orientation(a, b, c) == 0 && progress <= 0;
}

// A sort key that orders points from left to right, and upwards where that ties.
MRW_INLINE uint64_t mrw_point_key(marrow_vec2 at) {
    return (uint64_t)mrw_float_key(at.x) << 32 | mrw_float_key(at.y);
}

// Appends the triangles of an outline with any holes, in O(n log n). Rings may touch. If edges
// cross, and in a few cases where they overlap, it appends nothing and clears `is_done`.
MRW_API bool mrw_sweep_outline(mrw_context *context, const mrw_outline *outline,
                               mrw_indices *triangles, bool *is_done);

// Appends count - 2 triangles for one ring of any shape, and leaves its corners unlinked.
MRW_API bool mrw_clip_ears(mrw_context *context, mrw_corner *corners, uint32_t count,
                           mrw_indices *triangles);

#endif // MRW_GEOMETRY_TRIANGULATE_OUTLINE_H
