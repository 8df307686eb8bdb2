// What the sweep shares with the step that prepares for it.
#ifndef MRW_GEOMETRY_TRIANGULATE_SWEEP_H
#define MRW_GEOMETRY_TRIANGULATE_SWEEP_H

#include "geometry/triangulate/edge_order.h"
#include "geometry/triangulate/outline.h"

// It has the number of its lower edge.
typedef struct mrw_region {
    uint32_t upper_end; // the corner ahead that its upper edge leads to
    uint32_t latest;    // the rightmost corner of its chain
} mrw_region;

typedef struct mrw_swept_corner {
    mrw_corner corner;
    uint32_t above, below; // the regions whose lower and upper edge end here, or 0
    bool is_passed;        // by the line, or cut off before it set out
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

MRW_INLINE double mrw_sweep_turn(const mrw_sweep *sweep, const mrw_corner *tip) {
    return mrw_turn(mrw_sweep_corner(sweep, tip->previous)->at, tip->at,
                    mrw_sweep_corner(sweep, tip->next)->at);
}

// The triangles have room for it.
MRW_INLINE void mrw_sweep_cut_off(mrw_sweep *sweep, const mrw_corner *tip) {
    mrw_indices *triangles = sweep->triangles;
    triangles->items[triangles->count++] = mrw_sweep_corner(sweep, tip->previous)->vertex;
    triangles->items[triangles->count++] = tip->vertex;
    triangles->items[triangles->count++] = mrw_sweep_corner(sweep, tip->next)->vertex;
    mrw_sweep_link(sweep, tip->previous, tip->next);
}

MRW_INLINE bool mrw_sweep_folds_back(const mrw_sweep *sweep, const mrw_corner *tip) {
    return mrw_folds_back(mrw_sweep_corner(sweep, tip->previous)->at, tip->at,
                          mrw_sweep_corner(sweep, tip->next)->at);
}

// Lists all corners in the order that the line meets them. First it cuts off what has no area, and
// parts the outline where corners meet, which may add triangles.
MRW_API bool mrw_sweep_order(mrw_sweep *sweep, mrw_keyed *order);

#endif // MRW_GEOMETRY_TRIANGULATE_SWEEP_H
