// Orders an outline's corners for the sweep, which needs each to be a wedge of the inside that no
// other overlaps. Where rings touch, their corners are not; so there the edges are paired anew.
#include "geometry/triangulate/sweep.h"

#include <math.h>

typedef MRW_ARRAY(mrw_keyed) mrw_spokes;

// Cuts off repeated points and spikes with no width, for as long as there is one at this place.
static bool mrw_sweep_drop_folds(mrw_sweep *sweep, uint32_t corner) {
    while (!sweep->corners[corner].is_passed) {
        mrw_swept_corner *tip = &sweep->corners[corner];
        if (!mrw_sweep_folds_back(sweep, &tip->corner)) {
            tip = &sweep->corners[tip->corner.next];
            if (!mrw_sweep_folds_back(sweep, &tip->corner))
                break;
        }
        tip->is_passed = true;
        corner = tip->corner.previous;
        if (corner == tip->corner.next) {
            sweep->corners[corner].is_passed = true;
        } else {
            MRW_CHECK(MRW_RESERVE(sweep->context, sweep->triangles, 3));
            mrw_sweep_cut_off(sweep, &tip->corner);
        }
    }
    return true;
}

// Grows with the angle from one point to another, and is even.
static uint64_t mrw_direction_key(marrow_vec2 from, marrow_vec2 to) {
    const double x = (double)to.x - from.x, y = (double)to.y - from.y;
    const double slope = y / (fabs(x) + fabs(y));
    return (uint64_t)((x < 0 ? 3 - slope : 1 + slope) * (double)(UINT64_C(1) << 52)) * 2;
}

// Lists the edges at a point anticlockwise. One that arrives has an even key and its corner here;
// one that leaves has an odd key and its corner at the far end.
static bool mrw_sweep_list_spokes(const mrw_sweep *sweep, const mrw_keyed *meeting, size_t count,
                                  mrw_spokes *spokes) {
    spokes->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (sweep->corners[meeting[i].index].is_passed)
            continue;
        const mrw_corner *hub = mrw_sweep_corner(sweep, meeting[i].index);
        const mrw_keyed arriving = {
            mrw_direction_key(hub->at, mrw_sweep_corner(sweep, hub->previous)->at),
            meeting[i].index};
        const mrw_keyed leaving = {
            mrw_direction_key(hub->at, mrw_sweep_corner(sweep, hub->next)->at) + 1, hub->next};
        MRW_CHECK(MRW_APPEND(sweep->context, spokes, arriving) &&
                  MRW_APPEND(sweep->context, spokes, leaving));
    }
    return spokes->count == 0 || mrw_sort_keyed(sweep->context, spokes->items, spokes->count);
}

// Has a corner lead to `next`, by a trade with the corner in the same place that does now. Two
// triangles with no area keep the old edges, so the mesh has no crack.
static bool mrw_sweep_trade(mrw_sweep *sweep, uint32_t corner, uint32_t next) {
    const uint32_t other = mrw_sweep_corner(sweep, next)->previous;
    const uint32_t old_next = mrw_sweep_corner(sweep, corner)->next;
    if (other == corner)
        return true;
    const uint32_t seam[6] = {corner, old_next, other, other, next, corner};
    for (size_t i = 0; i < 6; i++)
        MRW_CHECK(
            MRW_APPEND(sweep->context, sweep->triangles, mrw_sweep_corner(sweep, seam[i])->vertex));
    mrw_sweep_link(sweep, corner, next);
    mrw_sweep_link(sweep, other, old_next);
    return true;
}

// A wedge opens at an edge that leaves and closes at one that arrives, so they pair as brackets do.
static bool mrw_sweep_pair_spokes(mrw_sweep *sweep, mrw_keyed *spokes, size_t count) {
    size_t waiting = 0;
    for (size_t i = 0; i < count; i++) {
        if (spokes[i].key % 2 == 0 && waiting > 0 && spokes[waiting - 1].key % 2 == 1)
            MRW_CHECK(mrw_sweep_trade(sweep, spokes[i].index, spokes[--waiting].index));
        else
            spokes[waiting++] = spokes[i];
    }
    // Those left over pair across the list's ends.
    for (size_t i = 0; i < waiting / 2; i++)
        MRW_CHECK(mrw_sweep_trade(sweep, spokes[i].index, spokes[waiting - 1 - i].index));
    return true;
}

// Whether a region of its own starts at a corner.
static bool mrw_sweep_is_start(const mrw_sweep *sweep, uint32_t corner) {
    const mrw_corner *tip = mrw_sweep_corner(sweep, corner);
    const uint64_t rank = mrw_point_rank(tip->at);
    return mrw_point_rank(mrw_sweep_corner(sweep, tip->previous)->at) > rank &&
           mrw_point_rank(mrw_sweep_corner(sweep, tip->next)->at) > rank &&
           mrw_sweep_turn(sweep, tip) > 0;
}

// Of corners that are all in one place.
static bool mrw_sweep_part(mrw_sweep *sweep, mrw_keyed *meeting, size_t count, mrw_spokes *spokes) {
    MRW_CHECK(mrw_sweep_list_spokes(sweep, meeting, count, spokes));
    MRW_CHECK(mrw_sweep_pair_spokes(sweep, spokes->items, spokes->count));
    for (size_t i = 0; i < count; i++)
        MRW_CHECK(mrw_sweep_drop_folds(sweep, meeting[i].index));
    // New regions come last, when the edges that they must be placed among all lead onwards.
    for (size_t i = 0, early = 0; i < count; i++) {
        const mrw_keyed corner = meeting[i];
        if (!mrw_sweep_is_start(sweep, corner.index)) {
            meeting[i] = meeting[early];
            meeting[early++] = corner;
        }
    }
    return true;
}

bool mrw_sweep_order(mrw_sweep *sweep, mrw_keyed *order) {
    const uint32_t count = sweep->corner_count;
    for (uint32_t i = 0; i < count; i++) {
        MRW_CHECK(mrw_sweep_drop_folds(sweep, i));
        order[i].key = mrw_point_rank(mrw_sweep_corner(sweep, i)->at);
        order[i].index = i;
    }
    MRW_CHECK(mrw_sort_keyed(sweep->context, order, count));
    mrw_spokes spokes = MRW_ZERO;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && order[end].key == order[first].key)
            end++;
        MRW_CHECK(end - first == 1 || mrw_sweep_part(sweep, order + first, end - first, &spokes));
    }
    MRW_RELEASE(sweep->context, &spokes);
    return true;
}
