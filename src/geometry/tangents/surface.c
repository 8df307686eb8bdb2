// Triangles joined along their edges, as normals and tangents need them.
#include "geometry/tangents/surface.h"

#include "base/memory/map.h"
#include "base/memory/memory.h"

static bool mrw_surface_merge_points(mrw_context *context, mrw_surface *surface) {
    uint32_t *firsts = MRW_ALLOC(context, uint32_t, surface->point_count);
    MRW_CHECK(firsts);
    mrw_map first_by_value = MRW_ZERO;
    for (uint32_t i = 0; i < surface->point_count; i++) {
        const char *bytes = (const char *)(surface->points + i * surface->width);
        marrow_index *first = mrw_map_slot(context, &first_by_value, 0,
                                           mrw_str_make(bytes, surface->width * sizeof(float)));
        MRW_CHECK(first);
        *first = MRW_MIN(*first, i);
        firsts[i] = *first;
    }
    for (uint32_t i = 0; i < surface->corner_count; i++)
        surface->corners[i] = firsts[surface->corners[i]];
    mrw_map_release(context, &first_by_value);
    mrw_free(context, firsts);
    return true;
}

static uint32_t mrw_edge_end(const mrw_surface *surface, uint32_t edge, bool is_higher) {
    const uint32_t from = surface->corners[edge], to = surface->corners[mrw_next_corner(edge)];
    return (from > to) == is_higher ? from : to;
}

// One pass of a counting sort.
static void mrw_sort_edges(const mrw_surface *surface, bool by_higher, const uint32_t *edges,
                           uint32_t count, uint32_t *starts, uint32_t *sorted) {
    memset(starts, 0, ((size_t)surface->point_count + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++)
        starts[mrw_edge_end(surface, edges[i], by_higher) + 1]++;
    for (uint32_t i = 0; i < surface->point_count; i++)
        starts[i + 1] += starts[i];
    for (uint32_t i = 0; i < count; i++)
        sorted[starts[mrw_edge_end(surface, edges[i], by_higher)]++] = edges[i];
}

// The first of these edges from `start` on that is still unpaired and leaves `point`; or `count`.
static uint32_t mrw_find_free_edge(const mrw_surface *surface, const uint32_t *edges,
                                   uint32_t count, uint32_t start, uint32_t point) {
    while (start < count && (surface->corners[edges[start]] != point ||
                             surface->opposites[edges[start]] != MARROW_NONE))
        start++;
    return start;
}

// Pairs the edges between two points in their order, but never a triangle with its own back.
static void mrw_pair_edges(mrw_surface *surface, const uint32_t *edges, uint32_t count) {
    const uint32_t *corners = surface->corners;
    const uint32_t end = corners[mrw_next_corner(edges[0])];
    uint32_t first_free = 0, second_free = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (corners[edges[i]] == end)
            continue;
        first_free = mrw_find_free_edge(surface, edges, count, first_free, end);
        if (first_free == count)
            return;
        uint32_t partner = first_free;
        if (corners[mrw_previous_corner(edges[partner])] ==
            corners[mrw_previous_corner(edges[i])]) {
            second_free =
                mrw_find_free_edge(surface, edges, count, MRW_MAX(second_free, partner + 1), end);
            partner = second_free;
        }
        if (partner < count) {
            surface->opposites[edges[i]] = edges[partner];
            surface->opposites[edges[partner]] = edges[i];
        }
    }
}

static bool mrw_surface_pair(mrw_context *context, mrw_surface *surface) {
    uint32_t *starts = MRW_ALLOC(context, uint32_t, (size_t)surface->point_count + 1);
    MRW_CHECK(starts);
    // Both arrays serve the sort before they get their own content.
    uint32_t *edges = surface->fans, count = 0;
    for (uint32_t i = 0; i < surface->corner_count; i++) {
        const uint32_t *triangle = surface->corners + (i - i % 3);
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0])
            edges[count++] = i;
    }
    mrw_sort_edges(surface, true, edges, count, starts, surface->opposites);
    mrw_sort_edges(surface, false, surface->opposites, count, starts, edges);
    mrw_free(context, starts);

    memset(surface->opposites, 0xFF, surface->corner_count * sizeof(uint32_t));
    for (uint32_t start = 0, end = 0; start < count; start = end) {
        const uint32_t low = mrw_edge_end(surface, edges[start], false);
        const uint32_t high = mrw_edge_end(surface, edges[start], true);
        while (end < count && mrw_edge_end(surface, edges[end], true) == high &&
               mrw_edge_end(surface, edges[end], false) == low)
            end++;
        mrw_pair_edges(surface, edges + start, end - start);
    }
    return true;
}

bool mrw_connect_surface(mrw_context *context, mrw_surface *surface) {
    MRW_CHECK(mrw_surface_merge_points(context, surface));
    surface->opposites = MRW_ALLOC(context, uint32_t, surface->corner_count);
    surface->fans = MRW_ALLOC(context, uint32_t, surface->corner_count);
    MRW_CHECK(surface->opposites && surface->fans && mrw_surface_pair(context, surface));
    for (uint32_t i = 0; i < surface->corner_count; i++)
        surface->fans[i] = i;
    return true;
}

void mrw_release_connections(mrw_context *context, mrw_surface *surface) {
    mrw_free(context, surface->opposites);
    mrw_free(context, surface->fans);
}

uint32_t mrw_find_fan(mrw_surface *surface, uint32_t corner) {
    uint32_t *fans = surface->fans;
    while (fans[corner] != corner) {
        fans[corner] = fans[fans[corner]];
        corner = fans[corner];
    }
    return corner;
}

static void mrw_join_corners(mrw_surface *surface, uint32_t one, uint32_t other) {
    const uint32_t a = mrw_find_fan(surface, one), b = mrw_find_fan(surface, other);
    surface->fans[MRW_MAX(a, b)] = MRW_MIN(a, b);
}

void mrw_join_fans(mrw_surface *surface, uint32_t corner) {
    const uint32_t opposite = surface->opposites[corner];
    mrw_join_corners(surface, corner, mrw_next_corner(opposite));
    mrw_join_corners(surface, mrw_next_corner(corner), opposite);
}
