// Matrices, their decomposition, and the scans over large arrays.
#include "base/decompose.h"
#include "build/scan.h"
#include "support.h"

static marrow_vec3 random_vec3(uint64_t *seed, float low, float high) {
    marrow_vec3 v;
    v.x = random_between(seed, low, high);
    v.y = random_between(seed, low, high);
    v.z = random_between(seed, low, high);
    return v;
}

// Its scales may be negative or zero.
static marrow_mat4 random_placement(uint64_t *seed) {
    marrow_transform transform;
    transform.translation = random_vec3(seed, -9, 9);
    transform.rotation = random_rotation(seed);
    transform.scale = random_vec3(seed, -3, 3);
    const uint32_t zeros = random_next(seed) % 32;
    if (zeros < 8)
        transform.scale =
            mrw_vec3_mul(transform.scale, mrw_vec3((float)(zeros & 1), (float)(zeros >> 1 & 1),
                                                   (float)(zeros >> 2)));
    return mrw_mat4_from_transform(&transform);
}

TEST(a_matrix_without_shear_is_its_decomposition) {
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        const marrow_mat4 matrix = random_placement(&seed);
        marrow_transform parts;
        assert_true(mrw_decompose(&matrix, &parts) <= MRW_SHEAR_TOLERANCE);
        assert_near(mrw_quat_dot(parts.rotation, parts.rotation), 1, 1e-6);
        assert_floats_near(mrw_mat4_from_transform(&parts).m, matrix.m, 16, 1e-5);
    }
}

TEST(any_matrix_is_exactly_two_transforms) {
    uint64_t seed = 2;
    for (int i = 0; i < 20000; i++) {
        const marrow_mat4 a = random_placement(&seed), b = random_placement(&seed);
        const marrow_mat4 matrix = mrw_mat4_mul(&a, &b);
        marrow_transform outer, inner = mrw_transform_identity();
        mrw_decompose_sheared(&matrix, &outer, &inner.rotation);
        const marrow_mat4 above = mrw_mat4_from_transform(&outer);
        const marrow_mat4 below = mrw_mat4_from_transform(&inner);
        assert_floats_near(mrw_mat4_mul(&above, &below).m, matrix.m, 16, 3e-5);
    }
}

TEST(a_mirror_keeps_its_axis) {
    for (size_t axis = 0; axis < 3; axis++) {
        marrow_mat4 matrix = mrw_mat4_identity();
        matrix.m[5 * axis] = -2;
        marrow_transform parts;
        mrw_decompose(&matrix, &parts);
        assert_floats(&parts.rotation, 0, 0, 0, 1);
        assert_floats(&parts.scale, matrix.m[0], matrix.m[5], matrix.m[10]);
    }
}

TEST(shear_is_measured_and_the_nearest_rotation_kept) {
    const marrow_mat4 stretched = {{1, 0.1F, 0, 0, 0.1F, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1}};
    marrow_transform parts;
    assert_near(mrw_decompose(&stretched, &parts), 0.2 / 1.01, 1e-6);
    assert_floats(&parts.rotation, 0, 0, 0, 1);
    assert_floats(&parts.scale, 1, 1, -1);
}

TEST(an_inverse_undoes_its_matrix) {
    uint64_t seed = 3;
    for (int i = 0; i < 1000; i++) {
        const marrow_mat4 matrix = random_placement(&seed);
        marrow_mat4 inverse;
        if (fabs(mrw_mat4_determinant(&matrix)) < 0.5)
            continue;
        assert_true(mrw_mat4_invert(&matrix, &inverse));
        assert_floats_near(mrw_mat4_mul(&inverse, &matrix).m, mrw_mat4_identity().m, 16, 1e-4);
        const marrow_mat4 for_normals = mrw_mat4_for_normals(&matrix);
        const marrow_mat4 transposed = mrw_mat4_transpose(&inverse);
        const marrow_vec3 normal = random_vec3(&seed, 1, 2);
        const marrow_vec3 got = mrw_vec3_normalize(mrw_mat4_direction(&for_normals, normal));
        const marrow_vec3 wanted = mrw_vec3_normalize(mrw_mat4_direction(&transposed, normal));
        assert_floats_near(&got, &wanted, 3, 1e-5);
    }
    marrow_mat4 flat = mrw_mat4_identity();
    flat.m[5] = 0;
    assert_false(mrw_mat4_invert(&flat, &flat));
    assert_floats_near(flat.m, mrw_mat4_identity().m, 16, 0);
}

TEST(slerp_turns_evenly_the_short_way) {
    const marrow_vec3 axis = {0, 2, 0};
    const marrow_quat from = mrw_quat_from_axis_angle(axis, 0.5);
    const marrow_quat to = mrw_quat_scale(mrw_quat_from_axis_angle(axis, 2.5), -1);
    assert_near(mrw_quat_angle(mrw_quat_slerp(from, to, 0.25F), mrw_quat_identity()), 1, 1e-6);
    assert_near(mrw_quat_angle(mrw_quat_slerp(from, from, 0.25F), from), 0, 1e-6);
    assert_near(mrw_quat_from_axis_angle(mrw_vec3(0, 0, 0), 1).w, 1, 0);
}

enum {
    SCANNED = 75
};

TEST(scans_find_one_fault_at_any_place) {
    for (size_t place = 0; place < (size_t)4 * SCANNED; place++) {
        float weights[4 * SCANNED];
        uint16_t joints[4 * SCANNED] = {0};
        for (size_t i = 0; i < MRW_COUNT_OF(weights); i++)
            weights[i] = 0.25F;
        assert_true(mrw_weights_are_normal(weights, SCANNED, 4));
        weights[place] = place % 2 ? 0.2501F : 0.2499F;
        assert_false(mrw_weights_are_normal(weights, SCANNED, 4));
        weights[place] = -0.25F;
        weights[place ^ 1] = 0.75F;
        assert_false(mrw_weights_are_normal(weights, SCANNED, 4));
        assert_true(mrw_all_finite(weights, MRW_COUNT_OF(weights)));
        weights[place] = place % 2 ? NAN : -INFINITY;
        assert_false(mrw_all_finite(weights, MRW_COUNT_OF(weights)));
        joints[place] = 40000;
        assert_int_equal(mrw_palette_size(joints, MRW_COUNT_OF(joints)), 40001);
    }
}

TEST(bounds_are_those_of_each_point_in_turn) {
    uint64_t seed = 4;
    for (uint32_t count = 1; count < SCANNED; count++) {
        float positions[3 * SCANNED];
        uint32_t indices[SCANNED];
        marrow_bounds all = mrw_bounds_empty(), indexed = all, got;
        for (size_t i = 0; i < count; i++) {
            mrw_vec3_store(random_vec3(&seed, -5, 5), positions + 3 * i);
            mrw_bounds_add_point(&all, mrw_vec3_load(positions + 3 * i));
        }
        for (size_t i = 0; i < count; i++) {
            indices[i] = random_next(&seed) % count;
            mrw_bounds_add_point(&indexed, mrw_vec3_load(positions + 3 * (size_t)indices[i]));
        }
        got = mrw_position_bounds(positions, count);
        assert_floats_near(&got, &all, 6, 0);
        assert_int_equal(mrw_indexed_bounds(positions, count, indices, count, &got), count);
        assert_floats_near(&got, &indexed, 6, 0);
        indices[count / 3] = count;
        assert_int_equal(mrw_indexed_bounds(positions, count, indices, count, &got), count / 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matrix_without_shear_is_its_decomposition),
        cmocka_unit_test(any_matrix_is_exactly_two_transforms),
        cmocka_unit_test(a_mirror_keeps_its_axis),
        cmocka_unit_test(shear_is_measured_and_the_nearest_rotation_kept),
        cmocka_unit_test(an_inverse_undoes_its_matrix),
        cmocka_unit_test(slerp_turns_evenly_the_short_way),
        cmocka_unit_test(scans_find_one_fault_at_any_place),
        cmocka_unit_test(bounds_are_those_of_each_point_in_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
