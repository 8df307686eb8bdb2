// Triangulation in one sweep from left to right (Hertel and Mehlhorn's method). The sweep line cuts
// the polygon's inside into regions, each between a lower and an upper edge. Behind the line a
// region is bounded by a chain of reflex corners. Each corner that the line reaches clips as many
// ears off that chain as it can see.
//
// Edges that cross or overlap can mislead the sweep, so it checks itself: it never clips a
// clockwise triangle, and if it has still used up the whole outline, the cover is exact.
#include "geometry/triangulate/sweep.h"

// A corner that lies on another's edge leaves an ear with no area.
static bool mrw_sweep_is_ear(const mrw_sweep *sweep, const mrw_corner *tip) {
    const double area = mrw_sweep_orientation(sweep, tip);
    return area > 0 ||
           (area == 0 && tip->previous != tip->next && mrw_sweep_is_degenerate(sweep, tip));
}

// Clips the ears that follow a corner, or precede it, up to the end of the swept chain.
static void mrw_sweep_clip_chain(mrw_sweep *sweep, uint32_t corner, bool is_forwards) {
    const mrw_corner *pivot = mrw_sweep_corner(sweep, corner);
    for (;;) {
        const mrw_corner *tip =
            mrw_sweep_corner(sweep, is_forwards ? pivot->next : pivot->previous);
        if (!sweep->corners[is_forwards ? tip->next : tip->previous].is_swept ||
            !mrw_sweep_is_ear(sweep, tip))
            return;
        mrw_sweep_clip(sweep, tip);
    }
}

static void mrw_sweep_set_region(mrw_sweep *sweep, uint32_t region, uint32_t upper_end,
                                 uint32_t latest) {
    sweep->regions[region].upper_end = upper_end;
    sweep->regions[region].latest = latest;
    sweep->corners[upper_end].below = region;
}

static uint32_t mrw_sweep_copy(mrw_sweep *sweep, uint32_t corner) {
    sweep->corners[sweep->corner_count] = sweep->corners[corner];
    return sweep->corner_count++;
}

// Splits a region in two by a diagonal from its latest corner to a corner that lies inside it.
static void mrw_sweep_split(mrw_sweep *sweep, uint32_t corner, uint32_t lower, uint32_t upper) {
    const mrw_region whole = sweep->regions[lower];
    const uint32_t copy = mrw_sweep_copy(sweep, corner);
    const uint32_t latest_copy = mrw_sweep_copy(sweep, whole.latest);
    mrw_sweep_link(sweep, mrw_sweep_corner(sweep, whole.latest)->previous, latest_copy);
    mrw_sweep_link(sweep, latest_copy, copy);
    mrw_sweep_link(sweep, copy, mrw_sweep_corner(sweep, corner)->next);
    mrw_sweep_link(sweep, corner, whole.latest);
    mrw_sweep_set_region(sweep, upper, whole.upper_end, copy);
    mrw_sweep_set_region(sweep, lower, mrw_sweep_corner(sweep, corner)->previous, corner);
    mrw_sweep_clip_chain(sweep, corner, true);
    mrw_sweep_clip_chain(sweep, copy, false);
}

// Both edges of the corner lead to the right: it starts a region, or splits one.
static bool mrw_sweep_open(mrw_sweep *sweep, uint32_t corner) {
    const mrw_corner *here = mrw_sweep_corner(sweep, corner);
    uint32_t region = 0, below = 0;
    MRW_CHECK(mrw_edge_order_add(sweep->context, &sweep->lower_edges, here->at,
                                 mrw_sweep_corner(sweep, here->next)->at, &region, &below));
    sweep->corners[here->next].above = region;
    if (mrw_sweep_orientation(sweep, here) > 0)
        mrw_sweep_set_region(sweep, region, here->previous, corner);
    else if (below != 0)
        mrw_sweep_split(sweep, corner, below, region);
    else
        return false;
    return true;
}

// Both edges of the corner come from the left: it ends a region, or merges two.
static bool mrw_sweep_close(mrw_sweep *sweep, uint32_t corner) {
    const mrw_swept_corner *here = &sweep->corners[corner];
    mrw_edge_order_remove(&sweep->lower_edges, here->above);
    mrw_sweep_clip_chain(sweep, corner, false);
    mrw_sweep_clip_chain(sweep, corner, true);
    if (here->above == here->below)
        return here->corner.previous == here->corner.next;
    mrw_sweep_set_region(sweep, here->below, sweep->regions[here->above].upper_end, corner);
    return true;
}

// Moves the line past a corner. False after a failure, or if the outline has misled the sweep.
static bool mrw_sweep_visit(mrw_sweep *sweep, uint32_t corner) {
    mrw_swept_corner *here = &sweep->corners[corner];
    here->is_swept = true;
    if ((here->above != 0) == (here->below != 0))
        return here->above != 0 ? mrw_sweep_close(sweep, corner) : mrw_sweep_open(sweep, corner);
    if (here->above != 0) {
        mrw_ordered_edge *edge = &sweep->lower_edges.edges.items[here->above];
        edge->from = here->corner.at;
        edge->to = mrw_sweep_corner(sweep, here->corner.next)->at;
        sweep->corners[here->corner.next].above = here->above;
        sweep->regions[here->above].latest = corner;
    } else {
        mrw_sweep_set_region(sweep, here->below, here->corner.previous, corner);
    }
    mrw_sweep_clip_chain(sweep, corner, here->below != 0);
    return true;
}

bool mrw_sweep_outline(mrw_context *context, const mrw_outline *outline, mrw_indices *triangles,
                       bool *is_done) {
    const size_t count = outline->corner_count, first = triangles->count;
    // At most every second corner opens a region, and may need two copies for that.
    const size_t room = 2 * count;
    mrw_sweep sweep = MRW_ZERO;
    sweep.context = context;
    sweep.triangles = triangles;
    sweep.corners = MRW_ALLOC(context, mrw_swept_corner, room);
    sweep.corner_count = outline->corner_count;
    sweep.regions = MRW_ALLOC(context, mrw_region, count / 2 + 1);
    mrw_keyed *order = MRW_ALLOC(context, mrw_keyed, count);
    MRW_CHECK(sweep.corners && sweep.regions && order);
    for (size_t i = 0; i < count; i++) {
        const mrw_swept_corner corner = {outline->corners[i], 0, 0, false};
        sweep.corners[i] = corner;
    }

    bool is_sound = mrw_sweep_order(&sweep, order) && MRW_RESERVE(context, triangles, 3 * room);
    for (size_t i = 0; i < count && is_sound; i++)
        is_sound =
            sweep.corners[order[i].index].is_swept || mrw_sweep_visit(&sweep, order[i].index);
    *is_done =
        is_sound && triangles->count - first == 3 * (count - 2 + 2 * (size_t)outline->hole_count);
    if (!*is_done)
        triangles->count = first;
    mrw_free(context, sweep.regions);
    MRW_RELEASE(context, &sweep.lower_edges.edges);
    mrw_free(context, order);
    mrw_free(context, sweep.corners);
    return mrw_ok(context);
}
