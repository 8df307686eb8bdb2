// A treap: a search tree that is also a heap by a hash of each edge's number, and so stays shallow.
#include "geometry/triangulate/edge_order.h"

#include "geometry/triangulate/outline.h"

enum {
    MRW_WORK_PER_LEVEL = 8 // for the search, and the rotations that add and remove the edge
};

static uint32_t mrw_edge_priority(uint32_t edge) {
    const uint32_t mixed = edge * 0x9E3779B1U;
    return (mixed ^ mixed >> 15) * 0x85EBCA77U;
}

static size_t mrw_edge_side(const mrw_ordered_edge *edges, uint32_t edge) {
    return edges[edges[edge].parent].children[1] == edge;
}

static void mrw_edge_attach(mrw_ordered_edge *edges, uint32_t parent, size_t side, uint32_t child) {
    edges[parent].children[side] = child;
    edges[child].parent = parent;
}

// Rotates an edge into its parent's place.
static void mrw_edge_rotate_up(mrw_ordered_edge *edges, uint32_t edge) {
    const uint32_t sinking = edges[edge].parent;
    const size_t side = mrw_edge_side(edges, edge);
    mrw_edge_attach(edges, edges[sinking].parent, mrw_edge_side(edges, sinking), edge);
    mrw_edge_attach(edges, sinking, side, edges[edge].children[1 - side]);
    mrw_edge_attach(edges, edge, 1 - side, sinking);
}

bool mrw_edge_order_add(mrw_context *context, mrw_edge_order *order, marrow_vec2 from,
                        marrow_vec2 to, uint32_t *added, uint32_t *below) {
    const mrw_ordered_edge edge = {from, to, 0, {0, 0}};
    MRW_CHECK(order->edges.count > 0 || MRW_APPEND(context, &order->edges, edge));
    *added = (uint32_t)order->edges.count;
    MRW_CHECK(MRW_APPEND(context, &order->edges, edge));

    mrw_ordered_edge *edges = order->edges.items;
    uint32_t parent = 0, nearest = 0;
    size_t side = 0, depth = 0;
    for (; edges[parent].children[side] != 0; depth++) {
        parent = edges[parent].children[side];
        const double height = mrw_orientation(edges[parent].from, edges[parent].to, from);
        side =
            (height != 0 ? height : mrw_orientation(edges[parent].from, edges[parent].to, to)) > 0;
        nearest = side ? parent : nearest;
    }
    *below = nearest;
    mrw_edge_attach(edges, parent, side, *added);
    while (edges[*added].parent != 0 &&
           mrw_edge_priority(*added) > mrw_edge_priority(edges[*added].parent))
        mrw_edge_rotate_up(edges, *added);
    return mrw_work(context, depth * MRW_WORK_PER_LEVEL);
}

void mrw_edge_order_remove(mrw_edge_order *order, uint32_t edge) {
    mrw_ordered_edge *edges = order->edges.items;
    const uint32_t *children = edges[edge].children;
    while (children[0] != 0 && children[1] != 0)
        mrw_edge_rotate_up(
            edges, children[mrw_edge_priority(children[1]) > mrw_edge_priority(children[0])]);
    mrw_edge_attach(edges, edges[edge].parent, mrw_edge_side(edges, edge),
                    children[children[0] == 0]);
}
