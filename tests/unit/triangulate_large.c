// Very large polygons: they are covered, and the work stays close to linear.
#include "polygons.h"

#include "base/maths.h"
#include "geometry/triangulate/outline.h"

enum {
    LARGE = 100000
};

static void assert_covers_cheaply(shape *polygon) {
    const size_t count = polygon->count;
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
        add_polar(&polygon, radius, angle);
    }
    assert_covers_cheaply(&polygon);
}

static shape make_round(size_t count, int laps, double (*radius)(double angle)) {
    shape polygon = make_shape(count);
    polygon.ring_count = 1;
    for (size_t i = 0; i < count; i++) {
        const double angle = 2 * MRW_PI * laps * (double)i / (double)count;
        add_polar(&polygon, radius(angle), angle);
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

static void assert_is_swept_cheaply(shape polygon) {
    const outcome result = triangulate(&polygon, polygon.positions, NULL);
    assert_is_cover(&polygon, result);
    assert_in_range(result.work / polygon.count, 1, 150);
    free_shape(&polygon);
}

TEST(large_outlines_that_touch_themselves_are_swept) {
    shape polygon = make_shape(LARGE);
    polygon.ring_count = 1;
    for (int i = 0; i < LARGE / 3; i++) { // the sails of a windmill
        add_corner(&polygon, 0, 0);
        add_corner(&polygon, LARGE, 2 * i);
        add_corner(&polygon, LARGE, 2 * i + 1);
    }
    assert_is_swept_cheaply(polygon);

    polygon = make_shape(LARGE);
    RING(&polygon, 0, 0, 300, 0, 305, -5, 300, 0, 300, 300, 0, 300); // with a spike
    for (int y = 0; y < 300; y += 2) {
        for (int x = 0; x < 300; x += 2)
            RING(&polygon, x + 1, y, x + 2, y + 1, x + 1, y + 2, x, y + 1);
    }
    assert_is_swept_cheaply(polygon);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(large_rings_are_not_quadratic),
        cmocka_unit_test(a_large_ring_that_its_centre_sees_takes_one_pass),
        cmocka_unit_test(a_ring_that_turns_back_or_goes_round_twice_is_no_star),
        cmocka_unit_test(what_the_pass_leaves_is_covered_too),
        cmocka_unit_test(many_holes_are_not_quadratic),
        cmocka_unit_test(large_outlines_that_touch_themselves_are_swept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
