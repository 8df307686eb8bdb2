// Very large polygons are covered exactly, within the default limits.
#include "polygons.h"

#include "base/maths.h"

enum {
    LARGE = 100000
};

TEST(a_star_a_comb_and_a_spiral_are_covered) {
    uint64_t seed = 4;
    shape polygon = make_shape(LARGE + 2);
    add_star(&polygon, &seed, LARGE, 0, 0, 50, 100);
    assert_covers(&polygon, polygon.positions);

    polygon = make_shape(LARGE + 2);
    RING(&polygon, 0, -1, LARGE, -1);
    for (int i = LARGE; i > 0; i--) // a comb
        add_corner(&polygon, i, i % 2 ? 0 : 1000);
    assert_covers(&polygon, polygon.positions);

    polygon = make_shape(LARGE + 2);
    polygon.ring_count = 1;
    for (int i = 0; i < LARGE; i++) { // a spiral, out and back
        const double angle = 0.01 * (i < LARGE / 2 ? i : LARGE - 1 - i);
        const double radius = angle + (i < LARGE / 2 ? 13 : 10);
        add_polar(&polygon, radius, angle);
    }
    assert_covers(&polygon, polygon.positions);
}

static shape make_round(size_t count, double (*radius)(double angle)) {
    shape polygon = make_shape(count);
    polygon.ring_count = 1;
    for (size_t i = 0; i < count; i++) {
        const double angle = 2 * MRW_PI * (double)i / (double)count;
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

TEST(large_round_shapes_are_covered) {
    double (*const radii[])(double) = {disc_radius, saw_radius, starfish_radius, square_radius};
    for (size_t i = 0; i < MRW_COUNT_OF(radii); i++) {
        shape polygon = make_round(i < 2 ? LARGE : 600, radii[i]);
        assert_covers(&polygon, polygon.positions);
    }
}

TEST(a_large_ring_with_a_crossing_is_filled_and_warned_of) {
    shape polygon = make_round(LARGE, saw_radius);
    polygon.positions[0] = -150; // one tooth reaches through the far side
    const outcome result = triangulate(&polygon, polygon.positions, NULL);
    assert_int_equal(result.status, MARROW_OK);
    assert_int_equal(result.warning, MARROW_WARNING_APPROXIMATED);
    assert_int_equal(result.border, expected_border(&polygon));
    assert_near(result.area - result.reversed_area, MRW_PI * 100 * 100, 10);
    free_shape(&polygon);
}

TEST(many_holes_are_cut_out) {
    static const int widths[] = {1, 100, 10000};
    for (size_t i = 0; i < 3; i++) {
        const int columns = widths[i], rows = 10000 / columns;
        shape polygon = make_shape(LARGE);
        add_box(&polygon, -1, -1, 2 * columns + 1, 2 * rows + 1);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++)
                add_box(&polygon, 2 * x, 2 * y, 1, 1);
        }
        assert_covers(&polygon, polygon.positions);
    }
}

TEST(large_outlines_that_touch_themselves_are_covered) {
    shape polygon = make_shape(LARGE);
    polygon.ring_count = 1;
    for (int i = 0; i < LARGE / 3; i++) { // the sails of a windmill
        add_corner(&polygon, 0, 0);
        add_corner(&polygon, LARGE, 2 * i);
        add_corner(&polygon, LARGE, 2 * i + 1);
    }
    assert_covers(&polygon, polygon.positions);

    polygon = make_shape(LARGE);
    RING(&polygon, 0, 0, 300, 0, 305, -5, 300, 0, 300, 300, 0, 300); // with a spike
    for (int y = 0; y < 300; y += 2) {
        for (int x = 0; x < 300; x += 2)
            RING(&polygon, x + 1, y, x + 2, y + 1, x + 1, y + 2, x, y + 1);
    }
    assert_covers(&polygon, polygon.positions);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_star_a_comb_and_a_spiral_are_covered),
        cmocka_unit_test(large_round_shapes_are_covered),
        cmocka_unit_test(a_large_ring_with_a_crossing_is_filled_and_warned_of),
        cmocka_unit_test(many_holes_are_cut_out),
        cmocka_unit_test(large_outlines_that_touch_themselves_are_covered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
