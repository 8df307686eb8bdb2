// Prepares an outline for the sweep, which needs the interior angles of corners not to overlap.
// They do overlap where rings touch, so the edges that meet in such a point (its spokes) are linked
// again, each to its neighbour around the point.
#include "geometry/triangulate/sweep.h"

#include <math.h>

typedef MRW_ARRAY(mrw_keyed) mrw_spokes;

// Cuts off repeated points and spikes with no width, for as long as there is one at this place.
static bool mrw_sweep_clip_degenerates(mrw_sweep *sweep, uint32_t corner) {
    while (!sweep->corners[corner].is_swept) {
        mrw_swept_corner *tip = &sweep->corners[corner];
        if (!mrw_sweep_is_degenerate(sweep, &tip->corner)) {
            tip = &sweep->corners[tip->corner.next];
            if (!mrw_sweep_is_degenerate(sweep, &tip->corner))
                break;
        }
        tip->is_swept = true;
        corner = tip->corner.previous;
        if (corner == tip->corner.next) {
            sweep->corners[corner].is_swept = true;
        } else {
            MRW_CHECK(MRW_RESERVE(sweep->context, sweep->triangles, 3));
            mrw_sweep_clip(sweep, &tip->corner);
        }
    }
    return true;
}

// A sort key that grows with the angle of the direction between two points. It is even, which
// leaves the lowest bit for the caller.
static uint64_t mrw_direction_key(marrow_vec2 from, marrow_vec2 to) {
    const double x = (double)to.x - from.x, y = (double)to.y - from.y;
    const double slope = y / (fabs(x) + fabs(y));
    return (uint64_t)((x < 0 ? 3 - slope : 1 + slope) * (double)(UINT64_C(1) << 52)) * 2;
}

// Lists the edges at a point counter-clockwise. One that arrives has an even key and its corner
// here; one that leaves has an odd key and its corner at the far end.
static bool mrw_sweep_list_spokes(const mrw_sweep *sweep, const mrw_keyed *meeting, size_t count,
                                  mrw_spokes *spokes) {
    spokes->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (sweep->corners[meeting[i].index].is_swept)
            continue;
        const mrw_corner *pivot = mrw_sweep_corner(sweep, meeting[i].index);
        const mrw_keyed arriving = {
            mrw_direction_key(pivot->at, mrw_sweep_corner(sweep, pivot->previous)->at),
            meeting[i].index};
        const mrw_keyed leaving = {
            mrw_direction_key(pivot->at, mrw_sweep_corner(sweep, pivot->next)->at) + 1,
            pivot->next};
        MRW_CHECK(MRW_APPEND(sweep->context, spokes, arriving) &&
                  MRW_APPEND(sweep->context, spokes, leaving));
    }
    return spokes->count == 0 || mrw_sort_keyed(sweep->context, spokes->items, spokes->count);
}

// Links a corner to `next`, by swapping successors with the corner at the same point that has it
// now. Two triangles with no area keep the old edges, so the mesh has no crack.
static bool mrw_sweep_relink(mrw_sweep *sweep, uint32_t corner, uint32_t next) {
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

// An interior angle opens at an edge that leaves and closes at one that arrives, so the spokes pair
// up as brackets do.
static bool mrw_sweep_pair_spokes(mrw_sweep *sweep, mrw_keyed *spokes, size_t count) {
    size_t waiting = 0;
    for (size_t i = 0; i < count; i++) {
        if (spokes[i].key % 2 == 0 && waiting > 0 && spokes[waiting - 1].key % 2 == 1)
            MRW_CHECK(mrw_sweep_relink(sweep, spokes[i].index, spokes[--waiting].index));
        else
            spokes[waiting++] = spokes[i];
    }
    // Those left over pair across the list's ends.
    for (size_t i = 0; i < waiting / 2; i++)
        MRW_CHECK(mrw_sweep_relink(sweep, spokes[i].index, spokes[waiting - 1 - i].index));
    return true;
}

// Whether a region of its own starts at a corner.
static bool mrw_sweep_is_start(const mrw_sweep *sweep, uint32_t corner) {
    const mrw_corner *tip = mrw_sweep_corner(sweep, corner);
    const uint64_t rank = mrw_point_key(tip->at);
    return mrw_point_key(mrw_sweep_corner(sweep, tip->previous)->at) > rank &&
           mrw_point_key(mrw_sweep_corner(sweep, tip->next)->at) > rank &&
           mrw_sweep_orientation(sweep, tip) > 0;
}

// Relinks corners that lie at one point, and orders them for the sweep.
static bool mrw_sweep_separate(mrw_sweep *sweep, mrw_keyed *meeting, size_t count,
                               mrw_spokes *spokes) {
    MRW_CHECK(mrw_sweep_list_spokes(sweep, meeting, count, spokes));
    MRW_CHECK(mrw_sweep_pair_spokes(sweep, spokes->items, spokes->count));
    for (size_t i = 0; i < count; i++)
        MRW_CHECK(mrw_sweep_clip_degenerates(sweep, meeting[i].index));
    // Corners that start a region come last, so that the edges which end here are gone by then.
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
        MRW_CHECK(mrw_sweep_clip_degenerates(sweep, i));
        order[i].key = mrw_point_key(mrw_sweep_corner(sweep, i)->at);
        order[i].index = i;
    }
    MRW_CHECK(mrw_sort_keyed(sweep->context, order, count));
    mrw_spokes spokes = MRW_ZERO;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && order[end].key == order[first].key)
            end++;
        MRW_CHECK(end - first == 1 ||
                  mrw_sweep_separate(sweep, order + first, end - first, &spokes));
    }
    MRW_RELEASE(sweep->context, &spokes);
    return true;
}
