// Polygons into triangles. A convex one becomes a fan; any other is projected into its plane and
// cut there, by ear clipping or by the sweep.
#include "geometry/triangulate/triangulate.h"

#include "base/diagnostics.h"
#include "base/wide.h"
#include "geometry/triangulate/outline.h"

enum {
    // Keeps the numbers of corners, and of the sweep's copies of them, well within 32 bits.
    MRW_POLYGON_MAX_CORNERS = 1 << 26,
    // Ear clipping makes better shapes than the sweep, but its time can grow with the square.
    MRW_POLYGON_SWEEP_CORNERS = 512,
    MRW_POLYGON_WORK_PER_CORNER = 32
};

// A corner is in the plane if the squared sine of its angle to it is below this: float rounding.
#define MRW_POLYGON_FLAT_TOLERANCE 1e-12

// A quad whose halves are more than 8 degrees out of one plane is twisted: its edges pass each
// other without crossing, and either diagonal is a sound cut.
#define MRW_POLYGON_TWIST_COSINE 0.99

// Reversed triangles up to this share of a polygon's squared size come of rounding in the file.
#define MRW_POLYGON_REVERSED_TOLERANCE 1e-5

static mrw_wide mrw_polygon_point(const mrw_polygon *polygon, size_t corner) {
    return mrw_wide_at(polygon->positions, polygon->corners[corner]);
}

static bool mrw_polygon_fan(mrw_context *context, const mrw_polygon *polygon, size_t pivot,
                            mrw_indices *triangles) {
    const size_t size = polygon->ring_sizes[0];
    MRW_CHECK(MRW_RESERVE(context, triangles, 3 * (size - 2)));
    for (size_t i = pivot + 1; i + 1 < pivot + size; i++) {
        triangles->items[triangles->count++] = polygon->corners[pivot];
        triangles->items[triangles->count++] = polygon->corners[i];
        triangles->items[triangles->count++] = polygon->corners[i + 1 < size ? i + 1 : 0];
    }
    return true;
}

// Positive if the diagonal from corner `pivot`, 0 or 1, cuts a quad into halves that face one way.
static double mrw_polygon_quad_agreement(const mrw_polygon *polygon, size_t pivot) {
    const mrw_wide a = mrw_polygon_point(polygon, pivot), b = mrw_polygon_point(polygon, pivot + 1);
    const mrw_wide c = mrw_polygon_point(polygon, pivot + 2);
    const mrw_wide d = mrw_polygon_point(polygon, (pivot + 3) % 4);
    return mrw_wide_dot(mrw_wide_area(a, b, c), mrw_wide_area(a, c, d));
}

static bool mrw_polygon_quad_is_twisted(const mrw_polygon *polygon) {
    const mrw_wide a = mrw_polygon_point(polygon, 0), c = mrw_polygon_point(polygon, 2);
    const mrw_wide first = mrw_wide_normalize(mrw_wide_area(a, mrw_polygon_point(polygon, 1), c));
    const mrw_wide second = mrw_wide_normalize(mrw_wide_area(a, c, mrw_polygon_point(polygon, 3)));
    return fabs(mrw_wide_dot(first, second)) < MRW_POLYGON_TWIST_COSINE;
}

// Newell's normal of a ring, whose length is twice the ring's area.
static mrw_wide mrw_polygon_area(const mrw_polygon *polygon, size_t start, size_t size) {
    const mrw_wide pivot = mrw_polygon_point(polygon, start);
    mrw_wide sum = mrw_wide_make(0, 0, 0);
    for (size_t i = start + 1; i + 1 < start + size; i++)
        sum = mrw_wide_add(sum, mrw_wide_area(pivot, mrw_polygon_point(polygon, i),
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
// leaves the numbers of a flat polygon as they are, so collinear points stay collinear.
static marrow_vec2 mrw_polygon_project(mrw_wide point, mrw_wide origin, mrw_wide normal) {
    const mrw_wide offset = mrw_wide_sub(point, origin);
    const double height = mrw_wide_dot(offset, normal);
    if (height * height > MRW_POLYGON_FLAT_TOLERANCE * mrw_wide_dot(offset, offset))
        point = mrw_wide_sub(point, mrw_wide_scale(normal, height));
    const double p[3] = {point.x, point.y, point.z}, n[3] = {normal.x, normal.y, normal.z};
    size_t axis = fabs(n[0]) > fabs(n[1]) ? 0 : 1;
    axis = fabs(n[axis]) > fabs(n[2]) ? axis : 2;
    const double across = p[(axis + 1) % 3];
    const marrow_vec2 at = {mrw_polygon_narrow(n[axis] < 0 ? -across : across),
                            mrw_polygon_narrow(p[(axis + 2) % 3])};
    return at;
}

// The outer ring runs counter-clockwise and holes clockwise, whichever way the file has them.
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
    outline->hole_count += start > 0;
}

// Holes need the sweep. An outline that it gives up on falls back to ear clipping, without them.
static bool mrw_polygon_cut(mrw_context *context, const mrw_outline *outline, uint32_t outer_size,
                            mrw_indices *triangles) {
    bool is_done = false;
    if (outline->corner_count >= MRW_POLYGON_SWEEP_CORNERS || outline->hole_count > 0)
        MRW_CHECK(mrw_sweep_outline(context, outline, triangles, &is_done));
    if (is_done)
        return true;
    MRW_CHECK(outline->hole_count == 0 ||
              mrw_warn(context, MARROW_WARNING_INVALID,
                       "a polygon's holes are left out: its edges cross or overlap, or a hole is "
                       "not inside it"));
    return mrw_clip_ears(context, outline->corners, outer_size, triangles);
}

static bool mrw_polygon_cut_in_plane(mrw_context *context, const mrw_polygon *polygon,
                                     mrw_wide normal, mrw_indices *triangles) {
    uint64_t count = 0;
    for (size_t i = 0; i < polygon->ring_count; i++)
        count += polygon->ring_sizes[i];
    if (count > MRW_POLYGON_MAX_CORNERS)
        return MRW_FAIL(context, MARROW_ERROR_UNSUPPORTED, "a polygon has more than 2^26 corners");
    MRW_CHECK(mrw_work(context, count * MRW_POLYGON_WORK_PER_CORNER));
    mrw_outline outline = {MRW_ALLOC(context, mrw_corner, (size_t)count), 0, 0};
    MRW_CHECK(outline.corners);
    for (size_t i = 0, start = 0; i < polygon->ring_count; start += polygon->ring_sizes[i++]) {
        if (polygon->ring_sizes[i] >= 3)
            mrw_polygon_add_ring(polygon, start, polygon->ring_sizes[i], normal, &outline);
    }
    MRW_CHECK(mrw_polygon_cut(context, &outline, polygon->ring_sizes[0], triangles));
    mrw_free(context, outline.corners);
    return true;
}

// Triangles that share a polygon's outline and all face one way cover it exactly. This warns if
// those from `first` on do not. Where the lobes of an outline cancel, its `normal` is zero.
static bool mrw_polygon_check_facing(mrw_context *context, const mrw_polygon *polygon,
                                     mrw_wide normal, const mrw_indices *triangles, size_t first) {
    const mrw_wide origin = mrw_polygon_point(polygon, 0);
    double reversed_area = 0, squared_size = 0;
    for (size_t i = first; i < triangles->count; i += 3) {
        const mrw_wide tip = mrw_wide_at(polygon->positions, triangles->items[i + 1]);
        const mrw_wide area =
            mrw_wide_area(mrw_wide_at(polygon->positions, triangles->items[i]), tip,
                          mrw_wide_at(polygon->positions, triangles->items[i + 2]));
        const mrw_wide reach = mrw_wide_sub(tip, origin);
        if (mrw_wide_dot(normal, normal) == 0)
            normal = mrw_wide_normalize(area);
        reversed_area -= MRW_MIN(mrw_wide_dot(area, normal), 0);
        squared_size = MRW_MAX(squared_size, mrw_wide_dot(reach, reach));
    }
    return reversed_area <= MRW_POLYGON_REVERSED_TOLERANCE * squared_size ||
           mrw_warn(context, MARROW_WARNING_APPROXIMATED,
                    "a polygon's edges cross, so some of its triangles overlap or face backwards");
}

bool mrw_triangulate(mrw_context *context, const mrw_polygon *polygon, mrw_indices *triangles) {
    const size_t size = polygon->ring_count > 0 ? polygon->ring_sizes[0] : 0;
    const size_t first = triangles->count;
    const bool has_holes = polygon->ring_count > 1;
    if (size < 3)
        return true;
    if (!has_holes && (size == 3 || (size == 4 && mrw_polygon_quad_agreement(polygon, 0) > 0)))
        return mrw_polygon_fan(context, polygon, 0, triangles);

    const mrw_wide normal = mrw_wide_normalize(mrw_polygon_area(polygon, 0, size));
    const bool has_area = mrw_wide_dot(normal, normal) > 0;
    if (size == 4 && !has_holes) {
        const bool is_second_better =
            mrw_polygon_quad_agreement(polygon, 1) > mrw_polygon_quad_agreement(polygon, 0);
        MRW_CHECK(mrw_polygon_fan(context, polygon, is_second_better ? 1 : 0, triangles));
        if (mrw_polygon_quad_is_twisted(polygon))
            return true;
    } else if (!has_area || (!has_holes && mrw_polygon_is_convex(polygon, normal))) {
        MRW_CHECK(mrw_polygon_fan(context, polygon, 0, triangles));
    } else {
        MRW_CHECK(mrw_polygon_cut_in_plane(context, polygon, normal, triangles));
    }
    return mrw_polygon_check_facing(context, polygon, normal, triangles, first);
}
