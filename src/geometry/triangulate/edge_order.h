// The edges that cross a sweep line, from the bottom to the top.
#ifndef MRW_GEOMETRY_TRIANGULATE_EDGE_ORDER_H
#define MRW_GEOMETRY_TRIANGULATE_EDGE_ORDER_H

#include "base/memory/array.h"

typedef struct mrw_ordered_edge {
    marrow_vec2 from, to; // left to right; they may change if the order stays
    uint32_t parent, children[2];
} mrw_ordered_edge;

// A treap. Edges are numbered from 1 as they are added, and 0 is none. Zeroed is empty.
typedef struct mrw_edge_order {
    MRW_ARRAY(mrw_ordered_edge) edges; // the first holds the root, as its lower child
} mrw_edge_order;

// Adds an edge where it starts, and gives the one right below it.
MRW_API bool mrw_edge_order_add(mrw_context *context, mrw_edge_order *order, marrow_vec2 from,
                                marrow_vec2 to, uint32_t *added, uint32_t *below);

MRW_API void mrw_edge_order_remove(mrw_edge_order *order, uint32_t edge);

#endif // MRW_GEOMETRY_TRIANGULATE_EDGE_ORDER_H
