// Polygons into triangles: known shapes, random ones, and ones that are very large.
#include "support.h"

#include "base/maths.h"
#include "mesh/outline.h"
#include "mesh/triangulate.h"

#include <stdlib.h>

// Corner i is vertex i.
typedef struct shape {
    float *positions;
    uint32_t *corners, *ring_sizes;
    size_t count, ring_count;
} shape;

typedef struct outcome {
    size_t triangle_count;
    double area, reversed_area; // seen from +Z
    uint64_t work;
    marrow_status status;
    bool is_swept; // the sweep alone manages it too
} outcome;

static shape make_shape(size_t capacity) {
    const shape made = {calloc(capacity, 3 * sizeof(float)), calloc(capacity, sizeof(uint32_t)),
                        calloc(capacity, sizeof(uint32_t)), 0, 0};
    return made;
}

static void free_shape(shape *polygon) {
    free(polygon->positions);
    free(polygon->corners);
    free(polygon->ring_sizes);
}

static void add_corner(shape *polygon, double x, double y) {
    polygon->positions[3 * polygon->count] = (float)x;
    polygon->positions[3 * polygon->count + 1] = (float)y;
    polygon->corners[polygon->count] = (uint32_t)polygon->count;
    polygon->count++;
    polygon->ring_sizes[polygon->ring_count - 1]++;
}

static void add_ring(shape *polygon, const double *xy, size_t count) {
    polygon->ring_count++;
    for (size_t i = 0; i < count; i += 2)
        add_corner(polygon, xy[i], xy[i + 1]);
}

#define RING(polygon, ...)                                                                         \
    add_ring(polygon, (const double[]){__VA_ARGS__},                                               \
             sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static void add_box(shape *polygon, double x, double y, double width, double height) {
    RING(polygon, x, y, x + width, y, x + width, y + height, x, y + height);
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

// Measures the triangles, and finishes the context.
static outcome conclude(mrw_context *context, const shape *polygon, const mrw_indices *triangles) {
    outcome result = {.triangle_count = triangles->count / 3,
                      .work = context->used[MRW_LIMIT_WORK],
                      .status = context->error.code};
    for (size_t i = 0; i < triangles->count; i += 3) {
        const uint32_t *t = triangles->items + i;
        assert_true(t[0] < polygon->count && t[1] < polygon->count && t[2] < polygon->count);
        const double area = area_of(polygon->positions, t[0], t[1], t[2]);
        *(area > 0 ? &result.area : &result.reversed_area) += fabs(area);
    }
    mrw_context_finish(context, NULL, NULL);
    return result;
}

// Triangulates the shape as it lies at `placed`, and measures the triangles where it lies itself.
static outcome run(const shape *polygon, const float *placed, const marrow_options *options) {
    const mrw_polygon face = {placed, polygon->corners, polygon->ring_sizes, polygon->ring_count};
    mrw_context context;
    mrw_context_init(&context, options);
    mrw_indices triangles = {0};
    const bool is_done = mrw_triangulate(&context, &face, &triangles);
    assert_true(is_done == mrw_ok(&context));
    return conclude(&context, polygon, &triangles);
}

// The sweep, which otherwise only large polygons get.
static outcome run_sweep(const shape *polygon) {
    mrw_context context;
    mrw_context_init(&context, NULL);
    mrw_outline outline = {MRW_ALLOC(&context, mrw_corner, polygon->count), 0, NULL, 0};
    for (; outline.ring_count < polygon->ring_count; outline.ring_count++) {
        const uint32_t start = outline.corner_count, size = polygon->ring_sizes[outline.ring_count];
        const uint32_t step = (ring_area(polygon, start, size) > 0) == (start == 0) ? 1 : size - 1;
        for (uint32_t i = 0; i < size; i++) {
            const float *at = polygon->positions + 3 * (size_t)(start + i);
            outline.corners[outline.corner_count++] = (mrw_corner){{at[0], at[1]},
                                                                   start + i,
                                                                   start + (i + size - step) % size,
                                                                   start + (i + step) % size};
        }
    }
    mrw_indices triangles = {0};
    bool is_done = false;
    assert_true(mrw_sweep_outline(&context, &outline, &triangles, &is_done));
    outcome result = conclude(&context, polygon, &triangles);
    assert_true(is_done == (result.triangle_count > 0));
    result.is_swept = is_done;
    return result;
}

// Triangles with the polygon's outline that all turn its way cover it exactly once.
static void assert_is_cover(const shape *polygon, outcome result) {
    const double area = expected_area(polygon);
    assert_int_equal(result.status, MARROW_OK);
    assert_int_equal(result.triangle_count, polygon->count + 2 * polygon->ring_count - 4);
    if (fabs(result.area - area) > 1e-7 * area || result.reversed_area > 1e-7 * area) {
        for (size_t i = 0; i < polygon->count && i < 200; i++)
            print_message("%g,%g ", polygon->positions[3 * i], polygon->positions[3 * i + 1]);
        fail_msg("area %g and %g reversed, not %g", result.area, result.reversed_area, area);
    }
}

static outcome assert_covers(shape *polygon, const float *placed) {
    outcome result = run(polygon, placed, NULL);
    assert_is_cover(polygon, result);
    const outcome swept = run_sweep(polygon);
    result.is_swept = swept.is_swept;
    if (swept.is_swept)
        assert_is_cover(polygon, swept);
    free_shape(polygon);
    return result;
}

#define assert_ring_covered(...)                                                                   \
    do {                                                                                           \
        shape face = make_shape(32);                                                               \
        RING(&face, __VA_ARGS__);                                                                  \
        assert_covers(&face, face.positions);                                                      \
    } while (0)

TEST(simple_faces_are_fans_and_cost_no_work) {
    shape polygon = make_shape(8);
    RING(&polygon, 0, 0, 2, 0, 3, 1, 2, 2, 0, 2);
    assert_int_equal(assert_covers(&polygon, polygon.positions).work, 0);
    assert_ring_covered(0, 0, 1, 0, 0, 1);
    assert_ring_covered(0, 0, 1, 0, 1, 1, 0, 1);
}

TEST(a_quad_is_cut_at_its_dent) {
    assert_ring_covered(1, 1, 4, 0, 4, 4, 0, 4);
    assert_ring_covered(0, 0, 2, 3, 4, 0, 2, 4);
    assert_ring_covered(0, 0, 4, 0, 1, 1, 0, 4);
    assert_ring_covered(0, 0, 4, 0, 4, 4, 3, 1);
}

TEST(repeated_collinear_and_touching_corners) {
    assert_ring_covered(0, 0, 0, 0, 2, 0, 2, 0, 2, 0, 1, 1, 2, 2, 0, 2, 0, 0);
    assert_ring_covered(0, 0, 1, 0, 2, 0, 3, 0, 3, 1, 3, 2, 2, 2, 1, 2, 0, 2, 0, 1);
    assert_ring_covered(0, 0, 2, 0, 2, 1, 5, 1, 2, 1, 2, 2, 0, 2);       // a spike
    assert_ring_covered(0, 0, 4, 0, 4, 2, 1, 2, 4, 2, 4, 4, 0, 4);       // a slit
    assert_ring_covered(0, 0, 3, 1, 3, 2, 0, 0, 2, 3, 1, 3);             // two lobes
    assert_ring_covered(0, 0, 2, 0, 1, 2, 3, 2, 2, 0, 4, 0, 4, 4, 0, 4); // a loop inwards
    assert_ring_covered(0, 0, 6, 0, 6, 3, 4, 3, 3, 0, 2, 3, 0, 3);       // a corner on an edge
}

TEST(faces_with_no_area_keep_their_count) {
    shape polygon = make_shape(16);
    assert_int_equal(run(&polygon, polygon.positions, NULL).triangle_count, 0);
    RING(&polygon, 0, 0, 1, 1);
    assert_int_equal(run(&polygon, polygon.positions, NULL).triangle_count, 0);
    for (int i = 2; i < 6; i++)
        add_corner(&polygon, i, i);
    assert_covers(&polygon, polygon.positions);
}

TEST(holes_in_either_direction_and_touching) {
    shape polygon = make_shape(64);
    add_box(&polygon, 0, 0, 10, 10);
    add_box(&polygon, 1, 1, 2, 2);
    RING(&polygon, 3, 3, 3, 5, 5, 5, 5, 3);
    RING(&polygon, 10, 10, 7, 9, 9, 7);
    RING(&polygon, 10, 2, 8, 3, 8, 1);
    assert_covers(&polygon, polygon.positions);
}

TEST(holes_that_are_outside_or_too_short_are_left_out) {
    shape polygon = make_shape(64);
    add_box(&polygon, 0, 0, 4, 4);
    add_box(&polygon, 6, 1, 1, 1);
    RING(&polygon, 1, 1, 2, 2);
    add_box(&polygon, -3, 1, 1, 1);
    const outcome result = run(&polygon, polygon.positions, NULL);
    assert_int_equal(result.triangle_count, 2);
    assert_near(result.area, 16, 0);
    assert_int_equal(run(&polygon, polygon.positions, &(marrow_options){.strict = true}).status,
                     MARROW_ERROR_STRICT);
    free_shape(&polygon);
}

static void add_star(shape *polygon, uint64_t *seed, size_t count, double x, double y, float low,
                     float high) {
    polygon->ring_count++;
    for (size_t i = 0; i < count; i++) {
        const double angle = 2 * MRW_PI * (double)i / (double)count;
        const double radius = random_between(seed, low, high);
        add_corner(polygon, x + radius * cos(angle), y + radius * sin(angle));
    }
}

TEST(random_stars_with_holes_at_any_angle_and_size) {
    uint64_t seed = 1;
    for (int round = 0; round < 1000; round++) {
        shape polygon = make_shape(200);
        add_star(&polygon, &seed, 12 + random_next(&seed) % 40, 0, 0, 6, 20);
        for (int y = -2; y <= 2; y += 2) {
            for (int x = -2; x <= 2; x += 2) {
                if (random_next(&seed) % 3 == 0)
                    add_star(&polygon, &seed, 3 + random_next(&seed) % 8, x, y, 0.2F, 0.95F);
            }
        }
        float placed[3 * 200];
        const marrow_quat turn = random_rotation(&seed);
        const float size = powf(10, random_between(&seed, -25, 25));
        for (size_t i = 0; i < polygon.count; i++) {
            const marrow_vec3 at = mrw_quat_rotate(turn, mrw_vec3_load(polygon.positions + 3 * i));
            mrw_vec3_store(mrw_vec3_scale(at, size), placed + 3 * i);
        }
        assert_true(assert_covers(&polygon, placed).is_swept);
    }
}

// On a grid nearly everything is in line with something, and holes touch each other and the edge.
TEST(random_holes_on_a_grid) {
    uint64_t seed = 2;
    for (int round = 0; round < 3000; round++) {
        shape polygon = make_shape(200);
        const int margin = round % 2;
        add_box(&polygon, -margin, -margin, 8 + 2 * margin, 8 + 2 * margin);
        for (int y = 0; y < 8; y += 2) {
            for (int x = 0; x < 8; x += 2) {
                const uint32_t kind = random_next(&seed) % 8;
                if (kind == 0)
                    RING(&polygon, x + 1, y, x + 2, y + 1, x + 1, y + 2, x, y + 1);
                else if (kind == 1)
                    add_box(&polygon, x + 0.5, y + 0.5, 1, 1);
                else if (kind == 2)
                    RING(&polygon, x, y, x + 2, y + 1, x + 1, y + 1.5);
            }
        }
        assert_covers(&polygon, polygon.positions);
    }
}

// Columns of random heights and holes, with every edge along an axis and some corners repeated.
TEST(the_sweep_takes_corners_in_a_line_and_repeated_ones) {
    uint64_t seed = 5;
    for (int round = 0; round < 1000; round++) {
        shape polygon = make_shape(200);
        RING(&polygon, 0, 0, 5, 0, 12, 0);
        for (int x = 12; x > 0; x--) {
            const double height = 3 + random_next(&seed) % 3;
            add_corner(&polygon, x, height);
            add_corner(&polygon, x - 1, height);
        }
        add_corner(&polygon, 0, 0);
        for (int x = 1; x < 11; x += 2 + (int)(random_next(&seed) % 3))
            add_box(&polygon, x, 1, 1, 1);
        for (size_t i = 0; i < polygon.count && round % 2; i++) {
            float *at = polygon.positions + 3 * i;
            mrw_vec3_store(mrw_vec3(-at[1], at[0], 0), at);
        }
        assert_true(assert_covers(&polygon, polygon.positions).is_swept);
    }
}

TEST(a_bent_face_is_seen_along_its_normal) {
    shape polygon = make_shape(16);
    RING(&polygon, -3, -1, -1, -1, 0, -0.1, 1, -1, 3, -1, 3, 1, 1, 1, 0, 0.1, -1, 1, -3, 1);
    float placed[3 * 10];
    const marrow_quat turn = mrw_quat_from_axis_angle(mrw_vec3(0, 1, 0), 0.7);
    for (size_t i = 0; i < polygon.count; i++) {
        marrow_vec3 at = mrw_vec3_load(polygon.positions + 3 * i);
        at.z = at.x * at.x;
        mrw_vec3_store(mrw_quat_rotate(turn, at), placed + 3 * i);
    }
    assert_covers(&polygon, placed);
}

TEST(scribbles_end_with_valid_indices) {
    uint64_t seed = 3;
    static const double values[] = {0, 1, 2, 3, 4, 1e-40, 3e38, -3e38, NAN, INFINITY};
    for (int round = 0; round < 3000; round++) {
        shape polygon = make_shape(64);
        const uint32_t choices = round % 4 ? 5 : 10;
        for (uint32_t rings = 1 + random_next(&seed) % 4; rings > 0; rings--) {
            polygon.ring_count++;
            for (uint32_t i = 3 + random_next(&seed) % 10; i > 0; i--) {
                const double x = values[random_next(&seed) % choices];
                add_corner(&polygon, x, values[random_next(&seed) % choices]);
            }
        }
        assert_in_range(run(&polygon, polygon.positions, NULL).triangle_count,
                        polygon.ring_sizes[0] - 2, polygon.count + 2 * polygon.ring_count - 4);
        if (choices == 5)
            assert_near(run_sweep(&polygon).reversed_area, 0, 0);
        free_shape(&polygon);
    }
}

enum {
    LARGE = 100000
};

// Looking at every corner for each ear would be 200,000 steps a corner. The outer ring is given an
// outward spike with no width, at which the sweep gives up, and is then tried without it.
static void assert_covers_cheaply(shape *polygon) {
    shape spiked = make_shape(polygon->count + 2);
    for (size_t ring = 0, i = 0; ring < polygon->ring_count; ring++) {
        spiked.ring_count++;
        for (const size_t end = i + polygon->ring_sizes[ring]; i < end; i++) {
            const float *at = polygon->positions + 3 * i;
            if (i == 0) {
                add_corner(&spiked, at[0], at[1]);
                add_corner(&spiked, at[0] + (at[0] > 0 ? 0x1p-10 : -0x1p-10), at[1]);
            }
            add_corner(&spiked, at[0], at[1]);
        }
    }
    const size_t count = polygon->count;
    const outcome by_ears = assert_covers(&spiked, spiked.positions);
    assert_false(by_ears.is_swept);
    assert_in_range(by_ears.work / count, 1, 4000);
    assert_in_range(assert_covers(polygon, polygon->positions).work / count, 1, 150);
}

TEST(large_rings_are_not_quadratic) {
    uint64_t seed = 4;
    shape polygon = make_shape(LARGE + 2);
    add_star(&polygon, &seed, LARGE, 0, 0, 50, 100);
    assert_covers_cheaply(&polygon);

    polygon = make_shape(LARGE + 2);
    RING(&polygon, 0, -1, LARGE, -1);
    for (int i = LARGE; i > 0; i--) // a comb
        add_corner(&polygon, i, i % 2 ? 0 : 1000);
    assert_covers_cheaply(&polygon);

    polygon = make_shape(LARGE + 2);
    polygon.ring_count = 1;
    for (int i = 0; i < LARGE; i++) { // a spiral, out and back
        const double angle = 0.01 * (i < LARGE / 2 ? i : LARGE - 1 - i);
        const double radius = angle + (i < LARGE / 2 ? 13 : 10);
        add_corner(&polygon, radius * cos(angle), radius * sin(angle));
    }
    assert_covers_cheaply(&polygon);
}

static shape make_round(size_t count, int laps, double (*radius)(double angle)) {
    shape polygon = make_shape(count);
    polygon.ring_count = 1;
    for (size_t i = 0; i < count; i++) {
        const double angle = 2 * MRW_PI * laps * (double)i / (double)count;
        add_corner(&polygon, radius(angle) * cos(angle), radius(angle) * sin(angle));
    }
    return polygon;
}

static double disc_radius(double angle) {
    (void)angle;
    return 100;
}

static double saw_radius(double angle) {
    return 100 + cos(angle * LARGE / 2);
}

static double starfish_radius(double angle) {
    return 1 / (0.1 + fabs(sin(1.5 * angle)));
}

static double square_radius(double angle) {
    return 1 / fmax(fabs(cos(angle)), fabs(sin(angle)));
}

// Any polygon is charged 32 steps a corner. Ordering the corners would add to that.
TEST(a_large_ring_that_its_centre_sees_takes_one_pass) {
    shape polygon = make_round(LARGE, 1, disc_radius);
    assert_int_equal(assert_covers(&polygon, polygon.positions).work / LARGE, 32);
    polygon = make_round(LARGE, 1, saw_radius);
    assert_int_equal(assert_covers(&polygon, polygon.positions).work / LARGE, 32);
}

// How many triangles the pass takes from six corners on a circle.
static size_t trimmed(const float degrees[6]) {
    mrw_corner corners[6];
    for (uint32_t i = 0; i < 6; i++) {
        const float angle = degrees[i] * (float)MRW_PI / 180;
        corners[i] = (mrw_corner){{cosf(angle), sinf(angle)}, i, (i + 5) % 6, (i + 1) % 6};
    }
    mrw_outline outline = {corners, 6, (uint32_t[]){0, 6}, 1};
    mrw_context context;
    mrw_context_init(&context, NULL);
    mrw_indices triangles = {0};
    assert_true(mrw_trim_star(&context, &outline, &triangles));
    mrw_context_finish(&context, NULL, NULL);
    return triangles.count / 3;
}

TEST(a_ring_that_turns_back_or_goes_round_twice_is_no_star) {
    assert_int_equal(trimmed((const float[]){30, 90, 150, 210, 270, 330}), 2);
    assert_int_equal(trimmed((const float[]){30, 90, 150, 270, 210, 330}), 0);
    assert_int_equal(trimmed((const float[]){30, 90, 180, 330, 480, 630}), 0);
}

TEST(what_the_pass_leaves_is_covered_too) {
    for (size_t count = 512; count < 600; count++) {
        shape polygon = make_round(count, 1, count % 2 ? starfish_radius : square_radius);
        assert_covers(&polygon, polygon.positions);
    }
}

TEST(many_holes_are_not_quadratic) {
    static const int widths[] = {1, 100, 10000};
    for (size_t i = 0; i < 3; i++) {
        const int columns = widths[i], rows = 10000 / columns;
        shape polygon = make_shape(LARGE);
        add_box(&polygon, -1, -1, 2 * columns + 1, 2 * rows + 1);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++)
                add_box(&polygon, 2 * x, 2 * y, 1, 1);
        }
        assert_covers_cheaply(&polygon);
    }
}

static void assert_can_be_stopped(shape polygon) {
    const uint64_t work = run(&polygon, polygon.positions, NULL).work;
    marrow_options options = {0};
    for (options.limits.max_work = 1; options.limits.max_work < work;
         options.limits.max_work += work / 97 + 1)
        assert_int_equal(run(&polygon, polygon.positions, &options).status, MARROW_ERROR_LIMIT);
    marrow_status status = MARROW_ERROR_OUT_OF_MEMORY;
    for (size_t fail_at = 1; status == MARROW_ERROR_OUT_OF_MEMORY; fail_at++) {
        counting_heap heap = {.fail_at = fail_at};
        const marrow_options failing = {.allocator = counting_allocator(&heap)};
        status = run(&polygon, polygon.positions, &failing).status;
        assert_int_equal(heap.held, 0);
    }
    assert_int_equal(status, MARROW_OK);
    free_shape(&polygon);
}

TEST(limits_and_failed_allocations_stop_it) {
    shape polygon = make_shape(16);
    add_box(&polygon, 0, 0, 4, 4);
    add_box(&polygon, 1, 1, 1, 1);
    assert_can_be_stopped(polygon);

    uint64_t seed = 6;
    for (int holes = 0; holes < 2; holes++) {
        polygon = make_shape(1004);
        add_star(&polygon, &seed, 1000, 0, 0, 50, 100);
        if (holes > 0)
            add_box(&polygon, 1, 1, 1, 1);
        assert_can_be_stopped(polygon);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simple_faces_are_fans_and_cost_no_work),
        cmocka_unit_test(a_quad_is_cut_at_its_dent),
        cmocka_unit_test(repeated_collinear_and_touching_corners),
        cmocka_unit_test(faces_with_no_area_keep_their_count),
        cmocka_unit_test(holes_in_either_direction_and_touching),
        cmocka_unit_test(holes_that_are_outside_or_too_short_are_left_out),
        cmocka_unit_test(random_stars_with_holes_at_any_angle_and_size),
        cmocka_unit_test(random_holes_on_a_grid),
        cmocka_unit_test(the_sweep_takes_corners_in_a_line_and_repeated_ones),
        cmocka_unit_test(a_bent_face_is_seen_along_its_normal),
        cmocka_unit_test(scribbles_end_with_valid_indices),
        cmocka_unit_test(large_rings_are_not_quadratic),
        cmocka_unit_test(a_large_ring_that_its_centre_sees_takes_one_pass),
        cmocka_unit_test(a_ring_that_turns_back_or_goes_round_twice_is_no_star),
        cmocka_unit_test(what_the_pass_leaves_is_covered_too),
        cmocka_unit_test(many_holes_are_not_quadratic),
        cmocka_unit_test(limits_and_failed_allocations_stop_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
