// Makes polygons, triangulates them, and measures the triangles.
#ifndef TESTS_POLYGONS_H
#define TESTS_POLYGONS_H

#include "support.h"

// Corner i is vertex i.
typedef struct shape {
    float *positions;
    uint32_t *corners, *ring_sizes;
    size_t count, ring_count;
} shape;

typedef struct outcome {
    size_t triangle_count;
    double area, reversed_area; // seen from +Z
    uint64_t border;            // a hash of the sides that no two triangles share
    size_t warning_count;
    marrow_warning_code warning; // the first
    marrow_status status;
} outcome;

shape make_shape(size_t capacity);
void free_shape(shape *polygon);
void add_corner(shape *polygon, double x, double y);
void add_polar(shape *polygon, double radius, double angle);
void add_ring(shape *polygon, const double *xy, size_t count);
#define RING(polygon, ...)                                                                         \
    add_ring(polygon, (const double[]){__VA_ARGS__},                                               \
             sizeof((const double[]){__VA_ARGS__}) / sizeof(double))
void add_box(shape *polygon, double x, double y, double width, double height);
void add_star(shape *polygon, uint64_t *seed, size_t count, double x, double y, float low,
              float high);

// The `border` of triangles that have the polygon's outline and no crack.
uint64_t expected_border(const shape *polygon);

// Triangulates the shape as it lies at `placed`, and measures the triangles where it lies itself.
outcome triangulate(const shape *polygon, const float *placed, const marrow_options *options);

// The sweep, which a small polygon without holes otherwise never gets.
outcome run_sweep(const shape *polygon);

// Triangles with the polygon's outline that all turn its way cover it exactly once.
void assert_is_cover(const shape *polygon, outcome result);

// By mrw_triangulate, and by the sweep alone. Frees the shape.
void assert_covers(shape *polygon, const float *placed);

#endif
