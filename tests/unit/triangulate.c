// Polygons into triangles: known shapes and random ones.
#include "polygons.h"

#include "base/maths.h"

#define assert_ring_covered(...)                                                                   \
    do {                                                                                           \
        shape face = make_shape(32);                                                               \
        RING(&face, __VA_ARGS__);                                                                  \
        assert_covers(&face, face.positions);                                                      \
    } while (0)

TEST(convex_faces_are_covered) {
    assert_ring_covered(0, 0, 2, 0, 3, 1, 2, 2, 0, 2);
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
    assert_int_equal(triangulate(&polygon, polygon.positions, NULL).triangle_count, 0);
    RING(&polygon, 0, 0, 1, 1);
    assert_int_equal(triangulate(&polygon, polygon.positions, NULL).triangle_count, 0);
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
    const outcome result = triangulate(&polygon, polygon.positions, NULL);
    assert_int_equal(result.triangle_count, 2);
    assert_near(result.area, 16, 0);
    assert_int_equal(result.warning_count, 1);
    assert_int_equal(
        triangulate(&polygon, polygon.positions, &(marrow_options){.strict = true}).status,
        MARROW_ERROR_STRICT);
    free_shape(&polygon);
}

#define assert_ring_warns(...)                                                                     \
    do {                                                                                           \
        shape face = make_shape(32);                                                               \
        RING(&face, __VA_ARGS__);                                                                  \
        const outcome result =                                                                     \
            triangulate(&face, face.positions, &(marrow_options){.strict = true});                 \
        assert_int_equal(result.triangle_count, face.count - 2);                                   \
        assert_int_equal(result.warning, MARROW_WARNING_APPROXIMATED);                             \
        free_shape(&face);                                                                         \
    } while (0)

TEST(edges_that_cross_get_a_warning) {
    assert_ring_warns(0, 0, 2, 2, 2, 0, 0, 2);              // a bow tie whose halves cancel
    assert_ring_warns(0, 0, 4, 2, 4, 1, 0, 3);              // an uneven one
    assert_ring_warns(0, 0, 1, 1, 2, 2, 2, 0, 0, 2);        // with a fifth corner
    assert_ring_warns(0, 0, 6, 0, 6, 3, 3, -1, 0, 3);       // a notch that is too deep
    assert_ring_warns(0, 10, -6, -8, 10, 3, -10, 3, 6, -8); // a pentagram, convex at each corner
}

TEST(a_twisted_quad_is_sound) {
    shape polygon = make_shape(4);
    RING(&polygon, 0, 0, 4, 2, 4, 1, 0, 3);
    polygon.positions[5] = 1;
    const outcome result = triangulate(&polygon, polygon.positions, NULL);
    assert_int_equal(result.triangle_count, 2);
    assert_int_equal(result.warning_count, 0);
    free_shape(&polygon);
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
        assert_covers(&polygon, placed);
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

// Halves of a grid's cells, which share edges with each other and with two sides of the box.
TEST(random_holes_that_share_edges) {
    uint64_t seed = 7;
    for (int round = 0; round < 3000; round++) {
        shape polygon = make_shape(200);
        const int size = 2 + round % 4, margin = round / 4 % 2;
        add_box(&polygon, -margin, margin - 1, size + 2 * margin, size + 2 - 2 * margin);
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                const double cell[] = {x, y, x + 1, y, x + 1, y + 1, x, y + 1, x, y, x + 1, y};
                const size_t kind = random_next(&seed) % 8;
                if (kind < 4)
                    add_ring(&polygon, cell + 2 * kind, 6);
            }
        }
        assert_is_cover(&polygon, triangulate(&polygon, polygon.positions, NULL));
        free_shape(&polygon);
    }
}

// Each sail has a hole, which the sweep finds only if it has the sails in their right order.
TEST(sails_that_meet_in_a_point_at_any_angle) {
    uint64_t seed = 8;
    for (int round = 0; round < 1000; round++) {
        shape polygon = make_shape(64);
        const int count = 2 + round % 7;
        const double start = random_between(&seed, 0, 7), step = 2 * MRW_PI / count;
        polygon.ring_count++;
        for (int i = 0; i < count; i++) {
            add_corner(&polygon, 0, 0);
            add_polar(&polygon, 10, start + step * i);
            add_polar(&polygon, 10, start + step * (i + 0.6));
        }
        for (int i = 0; i < count; i++) {
            polygon.ring_count++;
            add_polar(&polygon, 2, start + step * (i + 0.3));
            add_polar(&polygon, 4, start + step * (i + 0.2));
            add_polar(&polygon, 4, start + step * (i + 0.4));
        }
        assert_is_cover(&polygon, run_sweep(&polygon));
        free_shape(&polygon);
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
        assert_covers(&polygon, polygon.positions);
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

TEST(scribbles_get_valid_indices_and_face_one_way_or_warn) {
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
        const outcome result = triangulate(&polygon, polygon.positions, NULL);
        assert_in_range(result.triangle_count, polygon.ring_sizes[0] - 2,
                        polygon.count + 2 * polygon.ring_count - 4);
        assert_true(choices > 5 || result.warning_count > 0 || result.area == 0 ||
                    result.reversed_area == 0);
        const outcome swept = choices == 5 ? run_sweep(&polygon) : (outcome){0};
        assert_near(swept.reversed_area, 0, 0);
        assert_true(swept.triangle_count == 0 || swept.border == expected_border(&polygon));
        free_shape(&polygon);
    }
}

static void assert_can_be_stopped(shape polygon) {
    const marrow_options limited = {.limits.max_work = polygon.count};
    assert_int_equal(triangulate(&polygon, polygon.positions, &limited).status, MARROW_ERROR_LIMIT);
    marrow_status status = MARROW_ERROR_OUT_OF_MEMORY;
    for (size_t fail_at = 1; status == MARROW_ERROR_OUT_OF_MEMORY; fail_at++) {
        counting_heap heap = {.fail_at = fail_at};
        const marrow_options failing = {.allocator = counting_allocator(&heap)};
        status = triangulate(&polygon, polygon.positions, &failing).status;
        assert_int_equal(heap.held, 0);
    }
    assert_int_equal(status, MARROW_OK);
    free_shape(&polygon);
}

TEST(limits_and_failed_allocations_stop_it) {
    shape polygon;
    for (int x = 2; x <= 6; x += 4) { // the second hole touches the first, or is outside
        polygon = make_shape(16);
        add_box(&polygon, 0, 0, 4, 4);
        add_box(&polygon, 1, 1, 1, 1);
        add_box(&polygon, x, 1, 1, 1);
        assert_can_be_stopped(polygon);
    }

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
        cmocka_unit_test(convex_faces_are_covered),
        cmocka_unit_test(a_quad_is_cut_at_its_dent),
        cmocka_unit_test(repeated_collinear_and_touching_corners),
        cmocka_unit_test(faces_with_no_area_keep_their_count),
        cmocka_unit_test(holes_in_either_direction_and_touching),
        cmocka_unit_test(holes_that_are_outside_or_too_short_are_left_out),
        cmocka_unit_test(edges_that_cross_get_a_warning),
        cmocka_unit_test(a_twisted_quad_is_sound),
        cmocka_unit_test(random_stars_with_holes_at_any_angle_and_size),
        cmocka_unit_test(random_holes_on_a_grid),
        cmocka_unit_test(random_holes_that_share_edges),
        cmocka_unit_test(sails_that_meet_in_a_point_at_any_angle),
        cmocka_unit_test(the_sweep_takes_corners_in_a_line_and_repeated_ones),
        cmocka_unit_test(a_bent_face_is_seen_along_its_normal),
        cmocka_unit_test(scribbles_get_valid_indices_and_face_one_way_or_warn),
        cmocka_unit_test(limits_and_failed_allocations_stop_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
