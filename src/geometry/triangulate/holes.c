// Joins holes to the outer ring, from right to left: each by a bridge from its rightmost corner to
// a corner that it can see (Eberly's method).
#include "base/diagnostics.h"
#include "base/maths.h"
#include "base/sort.h"
#include "geometry/triangulate/box_tree.h"

enum {
    MRW_HOLES_WORK_PER_STEP = 4
};

// What is kept for each corner. A bridge doubles the corners at both of its ends.
typedef struct mrw_hole_links {
    uint32_t edge_end;   // the next corner, before there were bridges
    uint32_t bridge_end; // or MARROW_NONE
    uint32_t copy;       // another corner in the same place, or MARROW_NONE
} mrw_hole_links;

typedef struct mrw_holes {
    mrw_outline *outline;
    mrw_hole_links *links;
    mrw_box_tree points, edges; // of the rings joined so far
    marrow_vec2 tip[3];         // of the hole in hand: its rightmost corner, and the neighbours
} mrw_holes;

// Where a ray to the right first meets an edge.
typedef struct mrw_hole_hit {
    double x;
    uint32_t low, high; // the edge's ends
    bool is_exit;       // the inside is on the ray's side of it
} mrw_hole_hit;

static double mrw_holes_distance(marrow_vec2 a, marrow_vec2 b) {
    return fabs((double)a.x - b.x) + fabs((double)a.y - b.y);
}

static void mrw_holes_add_ring(mrw_holes *holes, uint32_t ring) {
    const mrw_outline *outline = holes->outline;
    for (uint32_t i = outline->ring_starts[ring]; i < outline->ring_starts[ring + 1]; i++) {
        mrw_box_tree_add(&holes->points, i, outline->corners[i].at);
        mrw_box_tree_add(&holes->edges, i, outline->corners[i].at);
        mrw_box_tree_add(&holes->edges, i, outline->corners[holes->links[i].edge_end].at);
    }
}

static void mrw_holes_try_edge(const mrw_corner *corners, marrow_vec2 origin, uint32_t from,
                               uint32_t to, mrw_hole_hit *hit) {
    const bool rises = corners[from].at.y < corners[to].at.y;
    mrw_hole_hit found = {0, rises ? from : to, rises ? to : from, rises};
    const marrow_vec2 low = corners[found.low].at, high = corners[found.high].at;
    if (low.y == high.y || origin.y < low.y || origin.y > high.y || mrw_turn(low, high, origin) < 0)
        return;
    const double share = ((double)origin.y - low.y) / ((double)high.y - low.y);
    found.x = origin.y == high.y ? high.x : low.x + share * ((double)high.x - low.x);
    if (found.x < hit->x || (found.x == hit->x && rises))
        *hit = found;
}

static mrw_hole_hit mrw_holes_cast_ray(mrw_holes *holes, marrow_vec2 origin) {
    const mrw_corner *corners = holes->outline->corners;
    const marrow_vec2 end = {FLT_MAX, origin.y};
    mrw_hole_hit hit = {FLT_MAX, 0, 0, false};
    mrw_box_search search = mrw_box_search_begin(origin, end, origin);
    for (uint32_t i; (i = mrw_box_tree_next(&holes->edges, &search)) != MARROW_NONE;) {
        const mrw_hole_links *links = &holes->links[i];
        mrw_holes_try_edge(corners, origin, i, links->edge_end, &hit);
        if (links->bridge_end != MARROW_NONE) {
            mrw_holes_try_edge(corners, origin, i, links->bridge_end, &hit);
            mrw_holes_try_edge(corners, origin, links->bridge_end, i, &hit);
        }
        search.triangle[1].x = (float)MRW_MIN(hit.x, FLT_MAX);
    }
    return hit;
}

// The nearest corner before or after one that is not in the same place.
static marrow_vec2 mrw_holes_neighbour(mrw_holes *holes, uint32_t corner, bool is_after) {
    const mrw_corner *corners = holes->outline->corners;
    uint32_t other = corner;
    do {
        other = is_after ? corners[other].next : corners[other].previous;
        holes->points.work += MRW_HOLES_WORK_PER_STEP;
    } while (other != corner && mrw_same_point(corners[other].at, corners[corner].at));
    return corners[other].at;
}

// Where the hole's corner is on the line, the side that the hole opens to decides.
static bool mrw_holes_is_left(const mrw_holes *holes, marrow_vec2 from, marrow_vec2 to) {
    double turn = 0;
    for (size_t i = 0; i < 3 && turn == 0; i++)
        turn = mrw_turn(from, to, holes->tip[i]);
    return turn >= 0;
}

// The copy of a corner that has the hole on its inner side, or MARROW_NONE.
static uint32_t mrw_holes_facing_copy(mrw_holes *holes, uint32_t corner) {
    for (; corner != MARROW_NONE; corner = holes->links[corner].copy) {
        const marrow_vec2 a = mrw_holes_neighbour(holes, corner, false);
        const marrow_vec2 b = holes->outline->corners[corner].at;
        const marrow_vec2 c = mrw_holes_neighbour(holes, corner, true);
        const bool left_of_first = mrw_holes_is_left(holes, a, b);
        const bool left_of_second = mrw_holes_is_left(holes, b, c);
        // A corner that turns right back has no inner side to speak of.
        if (mrw_turn(a, b, c) >= 0 ? left_of_first && left_of_second
                                   : left_of_first || left_of_second)
            break;
    }
    return corner;
}

// The nearer end of the edge that was hit, of those that no waiting hole can hide.
static uint32_t mrw_holes_choose_end(const mrw_corner *corners, marrow_vec2 origin,
                                     const mrw_hole_hit *hit) {
    const marrow_vec2 low = corners[hit->low].at, high = corners[hit->high].at;
    if (low.y == origin.y || mrw_point_rank(high) < mrw_point_rank(origin))
        return hit->low;
    if (high.y == origin.y || mrw_point_rank(low) < mrw_point_rank(origin))
        return hit->high;
    return mrw_holes_distance(origin, low) < mrw_holes_distance(origin, high) ? hit->low
                                                                              : hit->high;
}

// That end may be hidden by corners between it and the ray. The one nearest to the ray is not.
static uint32_t mrw_holes_find_visible(mrw_holes *holes, marrow_vec2 origin,
                                       const mrw_hole_hit *hit) {
    const mrw_corner *corners = holes->outline->corners;
    const marrow_vec2 low = corners[hit->low].at, high = corners[hit->high].at;
    uint32_t best = mrw_holes_choose_end(corners, origin, hit);
    const marrow_vec2 end = corners[best].at, beyond = {MRW_MAX(low.x, high.x), origin.y};
    const double side = end.y > origin.y ? 1 : -1;
    mrw_box_search search = side > 0 ? mrw_box_search_begin(origin, beyond, end)
                                     : mrw_box_search_begin(origin, end, beyond);
    bool is_facing = false;
    for (uint32_t i; (i = mrw_box_tree_next(&holes->points, &search)) != MARROW_NONE;) {
        const marrow_vec2 at = corners[i].at, best_at = corners[best].at;
        const double gain = side * mrw_turn(origin, at, best_at);
        const bool is_nearer = mrw_holes_distance(origin, at) < mrw_holes_distance(origin, best_at);
        const bool is_better = !is_facing || gain > 0 || (gain == 0 && is_nearer);
        if (is_better && mrw_turn(low, high, at) >= 0 &&
            mrw_holes_facing_copy(holes, i) != MARROW_NONE) {
            best = i;
            is_facing = true;
        }
    }
    return best;
}

static uint32_t mrw_holes_copy_corner(mrw_holes *holes, uint32_t corner) {
    const uint32_t copy = holes->outline->corner_count++;
    holes->outline->corners[copy] = holes->outline->corners[corner];
    holes->links[copy] = holes->links[corner];
    holes->links[corner].copy = copy;
    return copy;
}

static void mrw_holes_link(mrw_corner *corners, uint32_t from, uint32_t to) {
    corners[from].next = to;
    corners[to].previous = from;
}

static void mrw_holes_add_bridge(mrw_holes *holes, uint32_t inner, uint32_t target) {
    mrw_corner *corners = holes->outline->corners;
    const uint32_t facing = mrw_holes_facing_copy(holes, target);
    const uint32_t outer = facing == MARROW_NONE ? target : facing;
    const uint32_t inner_copy = mrw_holes_copy_corner(holes, inner);
    const uint32_t outer_copy = mrw_holes_copy_corner(holes, outer);
    mrw_holes_link(corners, corners[inner].previous, inner_copy);
    mrw_holes_link(corners, inner_copy, outer_copy);
    mrw_holes_link(corners, outer_copy, corners[outer].next);
    mrw_holes_link(corners, outer, inner);
    holes->links[inner].bridge_end = target;
    mrw_box_tree_add(&holes->edges, inner, corners[target].at);
}

static uint32_t mrw_holes_rightmost(const mrw_outline *outline, uint32_t ring) {
    uint32_t best = outline->ring_starts[ring];
    for (uint32_t i = best + 1; i < outline->ring_starts[ring + 1]; i++) {
        if (mrw_point_rank(outline->corners[i].at) > mrw_point_rank(outline->corners[best].at))
            best = i;
    }
    return best;
}

static bool mrw_holes_join(mrw_context *context, mrw_holes *holes, uint32_t ring) {
    const uint32_t inner = mrw_holes_rightmost(holes->outline, ring);
    const marrow_vec2 origin = holes->outline->corners[inner].at;
    holes->tip[0] = origin;
    holes->tip[1] = mrw_holes_neighbour(holes, inner, false);
    holes->tip[2] = mrw_holes_neighbour(holes, inner, true);
    const mrw_hole_hit hit = mrw_holes_cast_ray(holes, origin);
    MRW_CHECK(mrw_box_tree_charge(context, &holes->edges));
    if (!hit.is_exit)
        return mrw_warn(context, MARROW_WARNING_INVALID,
                        "a hole is not inside its polygon, and is left out");
    mrw_holes_add_bridge(holes, inner, mrw_holes_find_visible(holes, origin, &hit));
    mrw_holes_add_ring(holes, ring);
    return mrw_box_tree_charge(context, &holes->points);
}

bool mrw_bridge_holes(mrw_context *context, mrw_outline *outline) {
    const uint32_t hole_count = outline->ring_count - 1;
    mrw_holes holes = MRW_ZERO;
    holes.outline = outline;
    holes.links =
        MRW_ALLOC(context, mrw_hole_links, outline->corner_count + 2 * (size_t)hole_count);
    mrw_keyed *order = MRW_ALLOC(context, mrw_keyed, hole_count);
    MRW_CHECK(holes.links && order);
    MRW_CHECK(mrw_box_tree_init(context, outline, &holes.points));
    MRW_CHECK(mrw_box_tree_init(context, outline, &holes.edges));
    for (uint32_t i = 0; i < outline->corner_count; i++) {
        const mrw_hole_links links = {outline->corners[i].next, MARROW_NONE, MARROW_NONE};
        holes.links[i] = links;
    }
    for (uint32_t i = 0; i < hole_count; i++) {
        order[i].key = ~mrw_point_rank(outline->corners[mrw_holes_rightmost(outline, i + 1)].at);
        order[i].index = i + 1;
    }
    MRW_CHECK(mrw_sort_keyed(context, order, hole_count));

    mrw_holes_add_ring(&holes, 0);
    for (uint32_t i = 0; i < hole_count; i++)
        MRW_CHECK(mrw_holes_join(context, &holes, order[i].index));
    mrw_box_tree_release(context, &holes.edges);
    mrw_box_tree_release(context, &holes.points);
    mrw_free(context, order);
    mrw_free(context, holes.links);
    return true;
}
