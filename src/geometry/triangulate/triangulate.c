// Polygons into triangles: the simple ones at once, and the others by way of their plane.
#include "geometry/triangulate/triangulate.h"

#include "base/diagnostics.h"
#include "base/wide.h"
#include "geometry/triangulate/outline.h"

enum {
    MRW_POLYGON_MAX_CORNERS = 1 << 26,
    MRW_POLYGON_MANY_CORNERS = 512,
    MRW_POLYGON_WORK_PER_CORNER = 32
};

static mrw_wide mrw_polygon_point(const mrw_polygon *polygon, size_t corner) {
    return mrw_wide_at(polygon->positions, polygon->corners[corner]);
}

static bool mrw_polygon_fan(mrw_context *context, const mrw_polygon *polygon, size_t hub,
                            mrw_indices *triangles) {
    const size_t size = polygon->ring_sizes[0];
    MRW_CHECK(MRW_RESERVE(context, triangles, 3 * (size - 2)));
    for (size_t i = hub + 1; i + 1 < hub + size; i++) {
        triangles->items[triangles->count++] = polygon->corners[hub];
        triangles->items[triangles->count++] = polygon->corners[i];
        triangles->items[triangles->count++] = polygon->corners[i + 1 < size ? i + 1 : 0];
    }
    return true;
}

// The corner that a quad's diagonal starts at: the first, unless that folds the halves together.
static size_t mrw_polygon_quad_hub(const mrw_polygon *polygon) {
    const mrw_wide a = mrw_polygon_point(polygon, 0), b = mrw_polygon_point(polygon, 1);
    const mrw_wide c = mrw_polygon_point(polygon, 2), d = mrw_polygon_point(polygon, 3);
    const double agreement = mrw_wide_dot(mrw_wide_area(a, b, c), mrw_wide_area(a, c, d));
    if (agreement > 0)
        return 0;
    return mrw_wide_dot(mrw_wide_area(b, c, d), mrw_wide_area(b, d, a)) > agreement ? 1 : 0;
}

// Newell's normal of a ring.
static mrw_wide mrw_polygon_area(const mrw_polygon *polygon, size_t start, size_t size) {
    const mrw_wide hub = mrw_polygon_point(polygon, start);
    mrw_wide sum = mrw_wide_make(0, 0, 0);
    for (size_t i = start + 1; i + 1 < start + size; i++)
        sum = mrw_wide_add(sum, mrw_wide_area(hub, mrw_polygon_point(polygon, i),
                                              mrw_polygon_point(polygon, i + 1)));
    return sum;
}

static bool mrw_polygon_is_convex(const mrw_polygon *polygon, mrw_wide normal) {
    const size_t size = polygon->ring_sizes[0];
    mrw_wide a = mrw_polygon_point(polygon, size - 2), b = mrw_polygon_point(polygon, size - 1);
    for (size_t i = 0; i < size; i++) {
        const mrw_wide c = mrw_polygon_point(polygon, i);
        if (mrw_wide_dot(mrw_wide_area(a, b, c), normal) <= 0)
            return false;
        a = b;
        b = c;
    }
    return true;
}

static float mrw_polygon_narrow(double value) {
    return fabs(value) <= FLT_MAX ? (float)value : 0;
}

// Moves a point of a bent polygon into the plane, then drops the axis nearest to the normal. That
// leaves the numbers of a flat polygon as they are, so what is in a line stays in a line.
static marrow_vec2 mrw_polygon_project(mrw_wide point, mrw_wide origin, mrw_wide normal) {
    const mrw_wide offset = mrw_wide_sub(point, origin);
    const double height = mrw_wide_dot(offset, normal);
    if (height * height > 1e-12 * mrw_wide_dot(offset, offset))
        point = mrw_wide_sub(point, mrw_wide_scale(normal, height));
    const double p[3] = {point.x, point.y, point.z}, n[3] = {normal.x, normal.y, normal.z};
    size_t axis = fabs(n[0]) > fabs(n[1]) ? 0 : 1;
    axis = fabs(n[axis]) > fabs(n[2]) ? axis : 2;
    const double across = p[(axis + 1) % 3];
    const marrow_vec2 at = {mrw_polygon_narrow(n[axis] < 0 ? -across : across),
                            mrw_polygon_narrow(p[(axis + 2) % 3])};
    return at;
}

// The outer ring turns left, and holes turn right, whichever way the file has them.
static void mrw_polygon_add_ring(const mrw_polygon *polygon, size_t start, uint32_t size,
                                 mrw_wide normal, mrw_outline *outline) {
    const bool is_reversed =
        start > 0 && mrw_wide_dot(mrw_polygon_area(polygon, start, size), normal) > 0;
    const uint32_t first = outline->corner_count;
    for (uint32_t i = 0; i < size; i++) {
        const size_t source = start + (is_reversed ? size - 1 - i : i);
        mrw_corner *corner = &outline->corners[first + i];
        corner->at = mrw_polygon_project(mrw_polygon_point(polygon, source),
                                         mrw_polygon_point(polygon, 0), normal);
        corner->vertex = polygon->corners[source];
        corner->previous = first + (i > 0 ? i : size) - 1;
        corner->next = first + (i + 1 < size ? i + 1 : 0);
    }
    outline->corner_count += size;
    outline->ring_starts[++outline->ring_count] = outline->corner_count;
}

// Ears make better shapes and always give a result. But their time grows faster than the others',
// and the bridges that they need to holes can go astray where holes share an edge.
static bool mrw_polygon_cut_up(mrw_context *context, mrw_outline *outline, mrw_indices *triangles) {
    bool is_done = false;
    if (outline->corner_count >= MRW_POLYGON_MANY_CORNERS && outline->ring_count == 1)
        MRW_CHECK(mrw_trim_star(context, outline, triangles));
    if (outline->corner_count >= MRW_POLYGON_MANY_CORNERS || outline->ring_count > 1)
        MRW_CHECK(mrw_sweep_outline(context, outline, triangles, &is_done));
    return is_done || ((outline->ring_count == 1 || mrw_bridge_holes(context, outline)) &&
                       mrw_clip_ears(context, outline, triangles));
}

static bool mrw_polygon_clip(mrw_context *context, const mrw_polygon *polygon, mrw_wide normal,
                             mrw_indices *triangles) {
    uint64_t room = 0;
    for (size_t i = 0; i < polygon->ring_count; i++)
        room += (uint64_t)polygon->ring_sizes[i] + 2;
    if (room > MRW_POLYGON_MAX_CORNERS)
        return MRW_FAIL(context, MARROW_ERROR_UNSUPPORTED, "a polygon has more than 2^26 corners");
    MRW_CHECK(mrw_work(context, room * MRW_POLYGON_WORK_PER_CORNER));
    mrw_outline outline = MRW_ZERO;
    outline.corners = MRW_ALLOC(context, mrw_corner, (size_t)room);
    outline.ring_starts = MRW_ALLOC_ZEROED(context, uint32_t, polygon->ring_count + 1);
    MRW_CHECK(outline.corners && outline.ring_starts);
    for (size_t i = 0, start = 0; i < polygon->ring_count; start += polygon->ring_sizes[i++]) {
        if (polygon->ring_sizes[i] >= 3)
            mrw_polygon_add_ring(polygon, start, polygon->ring_sizes[i], normal, &outline);
    }
    MRW_CHECK(mrw_polygon_cut_up(context, &outline, triangles));
    mrw_free(context, outline.ring_starts);
    mrw_free(context, outline.corners);
    return true;
}

bool mrw_triangulate(mrw_context *context, const mrw_polygon *polygon, mrw_indices *triangles) {
    const size_t size = polygon->ring_count > 0 ? polygon->ring_sizes[0] : 0;
    const bool has_holes = polygon->ring_count > 1;
    if (size < 3)
        return true;
    if (size <= 4 && !has_holes)
        return mrw_polygon_fan(context, polygon, size == 4 ? mrw_polygon_quad_hub(polygon) : 0,
                               triangles);
    const mrw_wide normal = mrw_wide_normalize(mrw_polygon_area(polygon, 0, size));
    const bool has_area = mrw_wide_dot(normal, normal) > 0;
    if (!has_area || (!has_holes && mrw_polygon_is_convex(polygon, normal)))
        return mrw_polygon_fan(context, polygon, 0, triangles);
    return mrw_polygon_clip(context, polygon, normal, triangles);
}
