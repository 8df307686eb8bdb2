// Makes polygons, triangulates them, and measures the triangles.
#include "polygons.h"

#include "base/diagnostics.h"
#include "base/maths.h"
#include "geometry/triangulate/outline.h"
#include "geometry/triangulate/triangulate.h"

#include <stdlib.h>

shape make_shape(size_t capacity) {
    const shape made = {calloc(capacity, 3 * sizeof(float)), calloc(capacity, sizeof(uint32_t)),
                        calloc(capacity, sizeof(uint32_t)), 0, 0};
    return made;
}

void free_shape(shape *polygon) {
    free(polygon->positions);
    free(polygon->corners);
    free(polygon->ring_sizes);
}

void add_corner(shape *polygon, double x, double y) {
    polygon->positions[3 * polygon->count] = (float)x;
    polygon->positions[3 * polygon->count + 1] = (float)y;
    polygon->corners[polygon->count] = (uint32_t)polygon->count;
    polygon->count++;
    polygon->ring_sizes[polygon->ring_count - 1]++;
}

void add_ring(shape *polygon, const double *xy, size_t count) {
    polygon->ring_count++;
    for (size_t i = 0; i < count; i += 2)
        add_corner(polygon, xy[i], xy[i + 1]);
}

void add_box(shape *polygon, double x, double y, double width, double height) {
    RING(polygon, x, y, x + width, y, x + width, y + height, x, y + height);
}

void add_polar(shape *polygon, double radius, double angle) {
    add_corner(polygon, radius * cos(angle), radius * sin(angle));
}

void add_star(shape *polygon, uint64_t *seed, size_t count, double x, double y, float low,
              float high) {
    polygon->ring_count++;
    for (size_t i = 0; i < count; i++) {
        const double angle = 2 * MRW_PI * (double)i / (double)count;
        const double radius = random_between(seed, low, high);
        add_corner(polygon, x + radius * cos(angle), y + radius * sin(angle));
    }
}

static double area_of(const float *positions, size_t a, size_t b, size_t c) {
    const float *p = positions + 3 * a, *q = positions + 3 * b, *r = positions + 3 * c;
    return (((double)q[0] - p[0]) * ((double)r[1] - p[1]) -
            ((double)q[1] - p[1]) * ((double)r[0] - p[0])) /
           2;
}

static double ring_area(const shape *polygon, size_t start, size_t size) {
    double area = 0;
    for (size_t i = 2; i < size; i++)
        area += area_of(polygon->positions, start, start + i - 1, start + i);
    return area;
}

static double expected_area(const shape *polygon) {
    double total = 0;
    for (size_t ring = 0, start = 0; ring < polygon->ring_count; ring++) {
        const double area = fabs(ring_area(polygon, start, polygon->ring_sizes[ring]));
        total += ring == 0 ? area : -area;
        start += polygon->ring_sizes[ring];
    }
    return total;
}

// The way round a ring that has the inside on the left.
static uint32_t ring_step(const shape *polygon, uint32_t start, uint32_t size) {
    return (ring_area(polygon, start, size) >= 0) == (start == 0) ? 1 : size - 1;
}

// A hash of an edge, which the same edge in reverse cancels.
static uint64_t mark_edge(uint64_t from, uint64_t to) {
    uint64_t forwards = from << 32 | to, backwards = to << 32 | from;
    return (uint64_t)random_next(&forwards) - random_next(&backwards);
}

uint64_t expected_border(const shape *polygon) {
    uint64_t sum = 0;
    for (uint32_t ring = 0, start = 0; ring < polygon->ring_count; ring++) {
        const uint32_t size = polygon->ring_sizes[ring], step = ring_step(polygon, start, size);
        for (uint32_t i = 0; i < size; i++)
            sum += mark_edge(start + i, start + (i + step) % size);
        start += size;
    }
    return sum;
}

// Measures the triangles, and finishes the context.
static outcome conclude(mrw_context *context, const shape *polygon, const mrw_indices *triangles) {
    outcome result = {.triangle_count = triangles->count / 3, .status = context->error.code};
    const marrow_warning *warnings = NULL;
    if (context->warnings && mrw_keep_warnings(context, &warnings, &result.warning_count) &&
        result.warning_count > 0)
        result.warning = warnings[0].code;
    for (size_t i = 0; i < triangles->count; i += 3) {
        const uint32_t *t = triangles->items + i;
        assert_true(t[0] < polygon->count && t[1] < polygon->count && t[2] < polygon->count);
        const double area = area_of(polygon->positions, t[0], t[1], t[2]);
        *(area > 0 ? &result.area : &result.reversed_area) += fabs(area);
        result.border += mark_edge(t[0], t[1]) + mark_edge(t[1], t[2]) + mark_edge(t[2], t[0]);
    }
    mrw_context_finish(context, NULL, NULL);
    return result;
}

outcome triangulate(const shape *polygon, const float *placed, const marrow_options *options) {
    const mrw_polygon face = {placed, polygon->corners, polygon->ring_sizes, polygon->ring_count};
    mrw_context context;
    mrw_context_init(&context, options);
    mrw_indices triangles = {0};
    const bool is_done = mrw_triangulate(&context, &face, &triangles);
    assert_true(is_done == mrw_ok(&context));
    return conclude(&context, polygon, &triangles);
}

static mrw_outline make_outline(mrw_context *context, const shape *polygon) {
    mrw_outline outline = {MRW_ALLOC(context, mrw_corner, polygon->count), 0,
                           (uint32_t)polygon->ring_count - 1};
    for (size_t ring = 0; ring < polygon->ring_count; ring++) {
        const uint32_t start = outline.corner_count, size = polygon->ring_sizes[ring];
        const uint32_t step = ring_step(polygon, start, size);
        for (uint32_t i = 0; i < size; i++) {
            const float *at = polygon->positions + 3 * (size_t)(start + i);
            outline.corners[outline.corner_count++] = (mrw_corner){{at[0], at[1]},
                                                                   start + i,
                                                                   start + (i + size - step) % size,
                                                                   start + (i + step) % size};
        }
    }
    return outline;
}

outcome run_sweep(const shape *polygon) {
    mrw_context context;
    mrw_context_init(&context, NULL);
    const mrw_outline outline = make_outline(&context, polygon);
    mrw_indices triangles = {0};
    bool is_done = false;
    assert_true(mrw_sweep_outline(&context, &outline, &triangles, &is_done));
    const outcome result = conclude(&context, polygon, &triangles);
    assert_true(is_done == (result.triangle_count > 0));
    return result;
}

void assert_is_cover(const shape *polygon, outcome result) {
    const double area = expected_area(polygon);
    assert_int_equal(result.status, MARROW_OK);
    assert_int_equal(result.warning_count, 0);
    assert_int_equal(result.triangle_count, polygon->count + 2 * polygon->ring_count - 4);
    assert_int_equal(result.border, expected_border(polygon));
    if (fabs(result.area - area) > 1e-7 * area || result.reversed_area > 1e-7 * area) {
        for (size_t i = 0; i < polygon->count && i < 200; i++)
            print_message("%g,%g ", polygon->positions[3 * i], polygon->positions[3 * i + 1]);
        fail_msg("area %g and %g reversed, not %g", result.area, result.reversed_area, area);
    }
}

void assert_covers(shape *polygon, const float *placed) {
    assert_is_cover(polygon, triangulate(polygon, placed, NULL));
    assert_is_cover(polygon, run_sweep(polygon));
    free_shape(polygon);
}
