// Where a ring's centre sees all of its edges, each edge has a wedge to itself. The triangle at a
// convex corner lies in two of those, if they make less than half a turn, and so is an ear without
// any search. Cutting it off makes them one wedge.
#include "geometry/triangulate/outline.h"

static marrow_vec2 mrw_star_centre(const mrw_corner *corners, uint32_t count) {
    double x = 0, y = 0;
    for (uint32_t i = 0; i < count; i++) {
        x += corners[i].at.x;
        y += corners[i].at.y;
    }
    const marrow_vec2 centre = {(float)(x / count), (float)(y / count)};
    return centre;
}

// Whether the ring goes round the centre once, and never backwards.
static bool mrw_is_star(const mrw_corner *corners, uint32_t count, marrow_vec2 centre) {
    size_t laps = 0;
    for (uint32_t i = 0; i < count; i++) {
        const marrow_vec2 from = corners[i].at, to = corners[corners[i].next].at;
        MRW_CHECK(mrw_turn(centre, from, to) > 0);
        laps += from.y < centre.y && to.y >= centre.y;
    }
    return laps == 1;
}

bool mrw_trim_star(mrw_context *context, mrw_outline *outline, mrw_indices *triangles) {
    mrw_corner *corners = outline->corners;
    const uint32_t count = outline->corner_count;
    const marrow_vec2 centre = mrw_star_centre(corners, count);
    if (!mrw_is_star(corners, count, centre))
        return true;
    MRW_CHECK(MRW_RESERVE(context, triangles, 3 * (size_t)count));
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const mrw_corner next = corners[i];
        for (; kept >= 2; kept--) {
            const mrw_corner *previous = &corners[kept - 2], *tip = &corners[kept - 1];
            if (mrw_turn(previous->at, tip->at, next.at) <= 0 ||
                mrw_turn(centre, previous->at, next.at) <= 0)
                break;
            triangles->items[triangles->count++] = previous->vertex;
            triangles->items[triangles->count++] = tip->vertex;
            triangles->items[triangles->count++] = next.vertex;
        }
        corners[kept++] = next;
    }
    for (uint32_t i = 0; i < kept; i++) {
        corners[i].previous = (i > 0 ? i : kept) - 1;
        corners[i].next = i + 1 < kept ? i + 1 : 0;
    }
    outline->corner_count = outline->ring_starts[1] = kept;
    return true;
}
