// What the sweep shares with the step that prepares for it.
#ifndef MRW_GEOMETRY_TRIANGULATE_SWEEP_H
#define MRW_GEOMETRY_TRIANGULATE_SWEEP_H

#include "geometry/triangulate/edge_order.h"
#include "geometry/triangulate/outline.h"

// A part of the inside that the sweep line crosses. Its index is that of its lower edge.
typedef struct mrw_region {
    uint32_t upper_end; // the corner ahead that its upper edge leads to
    uint32_t latest;    // the rightmost corner of its chain
} mrw_region;

typedef struct mrw_swept_corner {
    mrw_corner corner;
    uint32_t above, below; // the regions whose lower and upper edge end here, or 0
    bool is_swept;         // the line has passed it, or it was clipped beforehand
} mrw_swept_corner;

typedef struct mrw_sweep {
    mrw_context *context;
    mrw_swept_corner *corners; // the outline's, then the copies that cuts need
    uint32_t corner_count;
    mrw_edge_order lower_edges;
    mrw_region *regions;
    mrw_indices *triangles;
} mrw_sweep;

MRW_INLINE mrw_corner *mrw_sweep_corner(const mrw_sweep *sweep, uint32_t corner) {
    return &sweep->corners[corner].corner;
}

MRW_INLINE void mrw_sweep_link(mrw_sweep *sweep, uint32_t from, uint32_t to) {
    mrw_sweep_corner(sweep, from)->next = to;
    mrw_sweep_corner(sweep, to)->previous = from;
}

MRW_INLINE double mrw_sweep_orientation(const mrw_sweep *sweep, const mrw_corner *tip) {
    return mrw_orientation(mrw_sweep_corner(sweep, tip->previous)->at, tip->at,
                           mrw_sweep_corner(sweep, tip->next)->at);
}

// Appends a corner's triangle, for which there must be room, and unlinks the corner.
MRW_INLINE void mrw_sweep_clip(mrw_sweep *sweep, const mrw_corner *tip) {
    mrw_indices *triangles = sweep->triangles;
    triangles->items[triangles->count++] = mrw_sweep_corner(sweep, tip->previous)->vertex;
    triangles->items[triangles->count++] = tip->vertex;
    triangles->items[triangles->count++] = mrw_sweep_corner(sweep, tip->next)->vertex;
    mrw_sweep_link(sweep, tip->previous, tip->next);
}

MRW_INLINE bool mrw_sweep_is_degenerate(const mrw_sweep *sweep, const mrw_corner *tip) {
    return mrw_is_degenerate(mrw_sweep_corner(sweep, tip->previous)->at, tip->at,
                             mrw_sweep_corner(sweep, tip->next)->at);
}

// Lists all corners in the order that the line meets them. First it clips degenerate corners and
// separates rings that touch, which may add triangles with no area.
MRW_API bool mrw_sweep_order(mrw_sweep *sweep, mrw_keyed *order);

#endif // MRW_GEOMETRY_TRIANGULATE_SWEEP_H
