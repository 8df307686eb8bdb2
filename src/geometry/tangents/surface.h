// Triangles joined along their edges, as normals and tangents need them.
#ifndef MRW_GEOMETRY_TANGENTS_SURFACE_H
#define MRW_GEOMETRY_TANGENTS_SURFACE_H

#include "base/context.h"

// Corner c is at point corners[c] of triangle c / 3. Its edge leads to the triangle's next corner.
typedef struct mrw_surface {
    const float *points; // `width` floats each, the position first; no -0 among them
    size_t width;
    uint32_t point_count;
    uint32_t *corners;
    uint32_t corner_count;

    // From mrw_connect_surface.
    uint32_t *opposites; // the corner whose edge is this one's the other way, or MARROW_NONE
    uint32_t *fans;      // a forest of corners; each tree is a fan of triangles about one point
} mrw_surface;

// Makes corners at equal points name the first of those, and pairs the edges. Each corner starts as
// a fan of its own.
MRW_API bool mrw_connect_surface(mrw_context *context, mrw_surface *surface);
MRW_API void mrw_release_connections(mrw_context *context, mrw_surface *surface);

// Joins the fans at both ends of a corner's edge to those across it.
MRW_API void mrw_join_fans(mrw_surface *surface, uint32_t corner);

// The corner that stands for a fan: its lowest.
MRW_API uint32_t mrw_find_fan(mrw_surface *surface, uint32_t corner);

MRW_INLINE uint32_t mrw_next_corner(uint32_t corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

MRW_INLINE uint32_t mrw_previous_corner(uint32_t corner) {
    return corner % 3 == 0 ? corner + 2 : corner - 1;
}

MRW_INLINE const float *mrw_corner_point(const mrw_surface *surface, uint32_t corner) {
    return surface->points + surface->corners[corner] * surface->width;
}

// ---- normals.c

// Both write a normal for each corner, along cross(b - a, c - a), or zero where there is no area.
// A point is a position.
MRW_API void mrw_flat_normals(const mrw_surface *surface, float *normals);
MRW_API bool mrw_smooth_normals(mrw_context *context, mrw_surface *surface, float crease_angle,
                                float *normals);

// ---- tangents.c

// Writes four floats for each corner, or zeros where the UVs give no direction. A point is a
// position, a normal of length 1 and a UV whose v runs up the image.
MRW_API bool mrw_mikk_tangents(mrw_context *context, mrw_surface *surface, float *tangents);

#endif // MRW_GEOMETRY_TANGENTS_SURFACE_H
