// The public accessor decoder, on a user's own bytes.
#include "gltf_writer.h"

#define VIEW(array) ((marrow_buffer_view){.data = FILE_BYTES(array), .size = sizeof(array)})

static float floats[2048];
static uint32_t integers[16];

static marrow_status read_floats(marrow_accessor accessor, marrow_buffer_view view) {
    return marrow_read_floats(&accessor, &view, 1, floats, 2048, NULL);
}

static marrow_status read_scalars(marrow_accessor_component component, marrow_buffer_view view,
                                  size_t count) {
    const marrow_accessor accessor = {.component = component, .count = count};
    assert_int_equal(read_floats(accessor, view), MARROW_OK);
    return marrow_read_integers(&accessor, &view, 1, integers, 16, NULL);
}

TEST(every_component_type_reads_as_floats_and_integers) {
    const int8_t i8[] = {7, -8};
    assert_int_equal(read_scalars(MARROW_ACCESSOR_INT8, VIEW(i8), 2), MARROW_ERROR_OVERFLOW);
    assert_floats(floats, 7, -8);
    assert_indices(integers, 7, 0);
    const uint8_t u8[] = {1, 255};
    assert_int_equal(read_scalars(MARROW_ACCESSOR_UINT8, VIEW(u8), 2), MARROW_OK);
    assert_floats(floats, 1, 255);
    assert_indices(integers, 1, 255);
    const int16_t i16[] = {300, -300};
    assert_int_equal(read_scalars(MARROW_ACCESSOR_INT16, VIEW(i16), 2), MARROW_ERROR_OVERFLOW);
    assert_floats(floats, 300, -300);
    const uint16_t u16[] = {65535};
    assert_int_equal(read_scalars(MARROW_ACCESSOR_UINT16, VIEW(u16), 1), MARROW_OK);
    assert_indices(integers, 65535);
    const int32_t i32[] = {70000, -70000};
    assert_int_equal(read_scalars(MARROW_ACCESSOR_INT32, VIEW(i32), 2), MARROW_ERROR_OVERFLOW);
    assert_floats(floats, 70000, -70000);
    const uint32_t u32[] = {5, 4000000001};
    assert_int_equal(read_scalars(MARROW_ACCESSOR_UINT32, VIEW(u32), 2), MARROW_OK);
    assert_floats(floats, 5, 4e9F);
    assert_indices(integers, 5, 4000000001);
    const float f32[] = {3, 0.5F, 1e20F};
    assert_int_equal(read_scalars(MARROW_ACCESSOR_FLOAT, VIEW(f32), 1), MARROW_OK);
    assert_int_equal(read_scalars(MARROW_ACCESSOR_FLOAT, VIEW(f32), 3), MARROW_ERROR_OVERFLOW);
    assert_indices(integers, 3, 0, 0);
}

TEST(normalised_integers_reach_exactly_one) {
    const uint8_t bytes[] = {0x7F, 0x80, 0xFF, 0x7F, 0x00, 0x80, 0xFF, 0xFF};
    marrow_accessor accessor = {.type = MARROW_ACCESSOR_VEC4, .count = 1, .is_normalized = true};
    accessor.component = MARROW_ACCESSOR_INT8;
    read_floats(accessor, VIEW(bytes));
    assert_floats(floats, 1, -1, -1 / 127.0F, 1);
    accessor.component = MARROW_ACCESSOR_UINT8;
    read_floats(accessor, VIEW(bytes));
    assert_floats(floats, 127 / 255.0F, 128 / 255.0F, 1);
    accessor.component = MARROW_ACCESSOR_INT16;
    read_floats(accessor, VIEW(bytes));
    assert_true(floats[1] == 1 && floats[2] == -1);
    accessor.component = MARROW_ACCESSOR_UINT16;
    read_floats(accessor, VIEW(bytes));
    assert_true(floats[3] == 1);
}

TEST(matrix_columns_are_padded) {
    const uint8_t bytes[] = {1, 2, 3, 99, 4, 5, 6, 99, 7, 8, 9, 99};
    marrow_accessor accessor = {
        .component = MARROW_ACCESSOR_UINT8, .type = MARROW_ACCESSOR_MAT3, .count = 1};
    assert_int_equal(read_floats(accessor, VIEW(bytes)), MARROW_OK);
    assert_floats(floats, 1, 2, 3, 4, 5, 6, 7, 8, 9);
    accessor.type = MARROW_ACCESSOR_MAT2;
    assert_int_equal(read_floats(accessor, VIEW(bytes)), MARROW_OK);
    assert_floats(floats, 1, 2, 4, 5);
    const int16_t shorts[] = {1, 2, 3, 99, 4, 5, 6, 99, 7, 8, -9, 99};
    accessor.type = MARROW_ACCESSOR_MAT3;
    accessor.component = MARROW_ACCESSOR_INT16;
    assert_int_equal(read_floats(accessor, VIEW(shorts)), MARROW_OK);
    assert_floats(floats, 1, 2, 3, 4, 5, 6, 7, 8, -9);
}

TEST(the_last_element_needs_no_whole_stride) {
    static uint16_t shorts[3 * 700];
    for (size_t i = 0; i < sizeof shorts / sizeof *shorts; i++)
        shorts[i] = (uint16_t)i;
    marrow_buffer_view view = VIEW(shorts);
    view.stride = 6;
    const marrow_accessor accessor = {.component = MARROW_ACCESSOR_UINT16,
                                      .type = MARROW_ACCESSOR_VEC2,
                                      .count = 700,
                                      .offset = 2};
    assert_int_equal(read_floats(accessor, view), MARROW_OK);
    for (size_t i = 0; i < 700; i++)
        assert_floats(floats + 2 * i, (float)(3 * i + 1), (float)(3 * i + 2));
    view.size--;
    assert_int_equal(read_floats(accessor, view), MARROW_ERROR_INVALID);
}

TEST(sparse_elements_replace_data_or_zeros) {
    const uint8_t base[] = {1, 2, 3, 4}, places[] = {1, 3}, values[] = {20, 40};
    const marrow_buffer_view views[] = {VIEW(base), VIEW(places), VIEW(values)};
    marrow_accessor_sparse sparse = {
        .count = 2, .index_view = 1, .value_view = 2, .index_component = MARROW_ACCESSOR_UINT8};
    marrow_accessor accessor = {.component = MARROW_ACCESSOR_UINT8, .count = 4, .sparse = &sparse};
    marrow_error error;
    assert_int_equal(marrow_read_floats(&accessor, views, 3, floats, 4, &error), MARROW_OK);
    assert_floats(floats, 1, 20, 3, 40);
    accessor.view = MARROW_NONE;
    assert_int_equal(marrow_read_integers(&accessor, views, 3, integers, 4, &error), MARROW_OK);
    assert_indices(integers, 0, 20, 0, 40);

    accessor.count = 3;
    marrow_read_floats(&accessor, views, 3, floats, 4, &error);
    assert_error(&error, MARROW_ERROR_INVALID, "index 3 is outside");
    sparse.value_offset = 1;
    marrow_read_floats(&accessor, views, 3, floats, 4, &error);
    assert_error(&error, MARROW_ERROR_INVALID, "sparse.values");
    sparse.index_view = 3;
    marrow_read_floats(&accessor, views, 3, floats, 4, &error);
    assert_error(&error, MARROW_ERROR_INVALID, "2 indices do not fit");
    sparse.index_component = MARROW_ACCESSOR_FLOAT;
    marrow_read_floats(&accessor, views, 3, floats, 4, &error);
    assert_error(&error, MARROW_ERROR_INVALID, "unsigned");
}

TEST(wrong_calls_are_refused) {
    const float data[] = {1, 2};
    marrow_buffer_view view = VIEW(data);
    const marrow_accessor good = {.component = MARROW_ACCESSOR_FLOAT, .count = 2};
    assert_int_equal(marrow_read_floats(NULL, &view, 1, floats, 2, NULL), MARROW_ERROR_ARGUMENT);
    assert_int_equal(marrow_read_floats(&good, &view, 1, floats, 1, NULL), MARROW_ERROR_TOO_SMALL);
    assert_int_equal(marrow_read_floats(&good, NULL, 0, floats, 2, NULL), MARROW_ERROR_INVALID);

    const marrow_accessor faults[] = {
        {.count = 1},
        {.component = MARROW_ACCESSOR_FLOAT, .type = (marrow_accessor_type)7},
        {.component = MARROW_ACCESSOR_FLOAT, .count = SIZE_MAX / 4 + 2},
        {.component = MARROW_ACCESSOR_FLOAT, .count = 1, .offset = SIZE_MAX - 1}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        assert_int_equal(read_floats(faults[i], view), MARROW_ERROR_INVALID);
    view.stride = 2;
    assert_int_equal(read_floats(good, view), MARROW_ERROR_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_component_type_reads_as_floats_and_integers),
        cmocka_unit_test(normalised_integers_reach_exactly_one),
        cmocka_unit_test(matrix_columns_are_padded),
        cmocka_unit_test(the_last_element_needs_no_whole_stride),
        cmocka_unit_test(sparse_elements_replace_data_or_zeros),
        cmocka_unit_test(wrong_calls_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
