// Checks accessors against their views, and decodes them to floats or integers.
#include "base/bytes.h"
#include "base/diagnostics.h"
#include "build/unpack.h"

#include <stdio.h>

// Where the numbers of an element lie.
typedef struct mrw_element_layout {
    uint32_t rows, columns;
    size_t column_size, size; // in bytes, with padding
} mrw_element_layout;

// The same number of each of `count` elements, or all numbers of packed ones.
typedef struct mrw_number_run {
    const uint8_t *bytes;
    size_t count;
    size_t stride;     // in bytes
    size_t out_stride; // in numbers
} mrw_number_run;

typedef struct mrw_unpacking {
    const marrow_accessor *accessor;
    mrw_element_layout layout;
    uint32_t width;
    float *floats; // one of these two
    uint32_t *integers;
    bool overflowed;
} mrw_unpacking;

size_t mrw_component_size(marrow_accessor_component component) {
    static const uint8_t sizes[] = {1, 1, 2, 2, 4, 4, 4};
    const size_t place = (size_t)component - (size_t)MARROW_ACCESSOR_INT8;
    return place < MRW_COUNT_OF(sizes) ? sizes[place] : 0;
}

static mrw_element_layout mrw_layout_of(const marrow_accessor *accessor) {
    const bool is_matrix = accessor->type >= MARROW_ACCESSOR_MAT2;
    mrw_element_layout layout;
    layout.columns = is_matrix ? (uint32_t)(accessor->type - MARROW_ACCESSOR_MAT2) + 2 : 1;
    layout.rows = is_matrix ? layout.columns : marrow_count_components(accessor->type);
    layout.column_size = layout.rows * mrw_component_size(accessor->component);
    if (is_matrix)
        layout.column_size = (layout.column_size + 3) & ~(size_t)3;
    layout.size = layout.column_size * layout.columns;
    return layout;
}

uint32_t mrw_sparse_index(const marrow_accessor_sparse *sparse, const marrow_buffer_view *views,
                          size_t entry) {
    const size_t size = mrw_component_size(sparse->index_component);
    const uint8_t *bytes = views[sparse->index_view].data + sparse->index_offset + entry * size;
    if (size == 1)
        return *bytes;
    return size == 2 ? mrw_load_le16(bytes) : mrw_load_le32(bytes);
}

// ---- Checking ----

#define MRW_ACCESSOR_FAULT(fault, name, ...)                                                       \
    ((fault)->field = (name), snprintf((fault)->message, sizeof(fault)->message, __VA_ARGS__),     \
     false)

static bool mrw_elements_fit(const marrow_buffer_view *view, size_t offset, size_t count,
                             size_t stride, size_t size) {
    if (count == 0)
        return offset <= view->size;
    if (!view->data || offset > view->size || size > view->size - offset)
        return false;
    return mrw_product(count - 1, stride) <= view->size - offset - size;
}

static bool mrw_check_sparse(const marrow_accessor *accessor, const marrow_buffer_view *views,
                             size_t view_count, mrw_accessor_fault *fault) {
    const marrow_accessor_sparse *sparse = accessor->sparse;
    const marrow_accessor_component type = sparse->index_component;
    if (type != MARROW_ACCESSOR_UINT8 && type != MARROW_ACCESSOR_UINT16 &&
        type != MARROW_ACCESSOR_UINT32)
        return MRW_ACCESSOR_FAULT(fault, "sparse.indices.componentType",
                                  "sparse indices must be unsigned integers");

    const size_t index_size = mrw_component_size(type), size = mrw_layout_of(accessor).size;
    if (sparse->index_view >= view_count ||
        !mrw_elements_fit(&views[sparse->index_view], sparse->index_offset, sparse->count,
                          index_size, index_size))
        return MRW_ACCESSOR_FAULT(fault, "sparse.indices", "%zu indices do not fit in their view",
                                  sparse->count);
    if (sparse->value_view >= view_count ||
        !mrw_elements_fit(&views[sparse->value_view], sparse->value_offset, sparse->count, size,
                          size))
        return MRW_ACCESSOR_FAULT(fault, "sparse.values", "%zu values do not fit in their view",
                                  sparse->count);

    for (size_t i = 0; i < sparse->count; i++) {
        const size_t index = mrw_sparse_index(sparse, views, i);
        if (index >= accessor->count)
            return MRW_ACCESSOR_FAULT(fault, "sparse.indices",
                                      "index %zu is outside the accessor (%zu elements)", index,
                                      accessor->count);
    }
    return true;
}

static bool mrw_check_dense(const marrow_accessor *accessor, const marrow_buffer_view *view,
                            mrw_accessor_fault *fault) {
    const size_t size = mrw_layout_of(accessor).size;
    const size_t stride = view->stride ? view->stride : size;
    if (stride < size)
        return MRW_ACCESSOR_FAULT(fault, "bufferView",
                                  "the view's stride of %zu is less than an element's %zu bytes",
                                  stride, size);
    if (mrw_elements_fit(view, accessor->offset, accessor->count, stride, size))
        return true;
    const bool count_fits = mrw_elements_fit(view, 0, accessor->count, stride, size);
    return MRW_ACCESSOR_FAULT(fault, count_fits ? "byteOffset" : "count",
                              "%zu elements of %zu bytes from offset %zu do not fit in the view "
                              "(%zu bytes)",
                              accessor->count, size, accessor->offset, view->size);
}

bool mrw_check_accessor(const marrow_accessor *accessor, const marrow_buffer_view *views,
                        size_t view_count, mrw_accessor_fault *fault) {
    if (mrw_component_size(accessor->component) == 0)
        return MRW_ACCESSOR_FAULT(fault, "componentType", "unknown component type");
    if (marrow_count_components(accessor->type) == 0)
        return MRW_ACCESSOR_FAULT(fault, "type", "unknown element type");
    if (accessor->view != MARROW_NONE) {
        if (accessor->view >= view_count)
            return MRW_ACCESSOR_FAULT(fault, "bufferView", "there is no view %zu",
                                      (size_t)accessor->view);
        MRW_CHECK(mrw_check_dense(accessor, &views[accessor->view], fault));
    }
    return !accessor->sparse || mrw_check_sparse(accessor, views, view_count, fault);
}

// ---- Decoding ----

// Stores an expression of each `number` in a run.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define MRW_CONVERT_RUN(type, run, out, expression)                                                \
    for (size_t i = 0; i < run.count; i++) {                                                       \
        type number;                                                                               \
        mrw_copy_le(&number, run.bytes + i * run.stride, sizeof number);                           \
        out[i * run.out_stride] = expression;                                                      \
    }
// NOLINTEND(bugprone-macro-parentheses)

static float mrw_scale_signed(float number, float divisor, float lowest) {
    const float value = number / divisor;
    return MRW_MAX(value, lowest);
}

static void mrw_run_to_floats(const marrow_accessor *accessor, mrw_number_run run, float *out) {
    static const float highest[] = {127, 255, 32767, 65535, 2147483648.0F, 4294967296.0F, 1};
    const bool is_normalized = accessor->is_normalized;
    const float divisor = is_normalized ? highest[accessor->component - MARROW_ACCESSOR_INT8] : 1;
    const float lowest = is_normalized ? -1 : -2147483648.0F;
    switch (accessor->component) {
    case MARROW_ACCESSOR_INT8:
        MRW_CONVERT_RUN(int8_t, run, out, mrw_scale_signed(number, divisor, lowest));
        break;
    case MARROW_ACCESSOR_INT16:
        MRW_CONVERT_RUN(int16_t, run, out, mrw_scale_signed(number, divisor, lowest));
        break;
    case MARROW_ACCESSOR_INT32:
        MRW_CONVERT_RUN(int32_t, run, out, mrw_scale_signed((float)number, divisor, lowest));
        break;
    case MARROW_ACCESSOR_UINT8: MRW_CONVERT_RUN(uint8_t, run, out, number / divisor); break;
    case MARROW_ACCESSOR_UINT16: MRW_CONVERT_RUN(uint16_t, run, out, number / divisor); break;
    case MARROW_ACCESSOR_UINT32:
        MRW_CONVERT_RUN(uint32_t, run, out, (float)number / divisor);
        break;
    case MARROW_ACCESSOR_FLOAT: MRW_CONVERT_RUN(float, run, out, number); break;
    }
}

static uint32_t mrw_to_unsigned(double number, bool *overflowed) {
    if (number >= 0 && number <= UINT32_MAX && (double)(uint32_t)number == number)
        return (uint32_t)number;
    *overflowed = true;
    return 0;
}

// Most indices are packed 16-bit numbers. Blocks of a fixed size get vectorised.
static void mrw_widen_run(mrw_number_run run, uint32_t *out) {
    uint16_t block[16];
    const bool is_packed = run.stride == 2 && run.out_stride == 1 && mrw_host_is_little_endian();
    for (; is_packed && run.count >= 16; run.count -= 16) {
        memcpy(block, run.bytes, sizeof block);
        for (size_t i = 0; i < 16; i++)
            out[i] = block[i];
        run.bytes += sizeof block;
        out += 16;
    }
    MRW_CONVERT_RUN(uint16_t, run, out, number);
}

static void mrw_run_to_integers(marrow_accessor_component component, mrw_number_run run,
                                uint32_t *out, bool *overflowed) {
    switch (component) {
    case MARROW_ACCESSOR_UINT8: MRW_CONVERT_RUN(uint8_t, run, out, number); break;
    case MARROW_ACCESSOR_UINT16: mrw_widen_run(run, out); break;
    case MARROW_ACCESSOR_UINT32: MRW_CONVERT_RUN(uint32_t, run, out, number); break;
    case MARROW_ACCESSOR_INT8:
        MRW_CONVERT_RUN(int8_t, run, out, mrw_to_unsigned(number, overflowed));
        break;
    case MARROW_ACCESSOR_INT16:
        MRW_CONVERT_RUN(int16_t, run, out, mrw_to_unsigned(number, overflowed));
        break;
    case MARROW_ACCESSOR_INT32:
        MRW_CONVERT_RUN(int32_t, run, out, mrw_to_unsigned(number, overflowed));
        break;
    case MARROW_ACCESSOR_FLOAT:
        MRW_CONVERT_RUN(float, run, out, mrw_to_unsigned(number, overflowed));
        break;
    }
}

static void mrw_unpack_run(mrw_unpacking *job, mrw_number_run run, size_t place) {
    if (job->floats)
        mrw_run_to_floats(job->accessor, run, job->floats + place);
    else
        mrw_run_to_integers(job->accessor->component, run, job->integers + place, &job->overflowed);
}

// Decodes `count` elements to the places from `first` on.
static void mrw_unpack_elements(mrw_unpacking *job, const uint8_t *bytes, size_t stride,
                                size_t first, size_t count) {
    const mrw_element_layout layout = job->layout;
    const size_t size = mrw_component_size(job->accessor->component);
    const uint32_t components = layout.rows * layout.columns;
    if (job->width == components && stride == components * size) {
        const mrw_number_run run = {bytes, count * components, size, 1};
        mrw_unpack_run(job, run, first * components);
        return;
    }
    for (uint32_t i = 0; i < MRW_MIN(components, job->width); i++) {
        const size_t offset = i / layout.rows * layout.column_size + i % layout.rows * size;
        const mrw_number_run run = {bytes + offset, count, stride, job->width};
        mrw_unpack_run(job, run, first * job->width + i);
    }
}

// Writes what the views hold, and leaves all other numbers as they are.
static void mrw_unpack(mrw_unpacking *job, const marrow_buffer_view *views) {
    const size_t batch = 256; // elements that stay in the cache while each component takes its turn
    const marrow_accessor *accessor = job->accessor;
    const size_t size = job->layout.size;
    if (accessor->view != MARROW_NONE) {
        const marrow_buffer_view *view = &views[accessor->view];
        const size_t stride = view->stride ? view->stride : size;
        for (size_t i = 0; i < accessor->count; i += batch)
            mrw_unpack_elements(job, view->data + accessor->offset + i * stride, stride, i,
                                MRW_MIN(batch, accessor->count - i));
    }
    const marrow_accessor_sparse *sparse = accessor->sparse;
    for (size_t i = 0; sparse && i < sparse->count; i++)
        mrw_unpack_elements(job, views[sparse->value_view].data + sparse->value_offset + i * size,
                            size, mrw_sparse_index(sparse, views, i), 1);
}

// The first component from which on the views leave numbers unwritten.
static uint32_t mrw_first_unwritten(const marrow_accessor *accessor) {
    return accessor->view == MARROW_NONE ? 0 : marrow_count_components(accessor->type);
}

void mrw_unpack_floats(const marrow_accessor *accessor, const marrow_buffer_view *views,
                       uint32_t width, float filler, float *values) {
    const uint32_t components = marrow_count_components(accessor->type);
    const bool is_as_wanted = accessor->component == MARROW_ACCESSOR_FLOAT && width == components;
    const void *packed = is_as_wanted ? mrw_packed_bytes(accessor, views) : NULL;
    if (packed) {
        memcpy(values, packed, accessor->count * width * sizeof *values);
        return;
    }
    const uint32_t unwritten = mrw_first_unwritten(accessor);
    for (size_t i = 0; unwritten < width && i < accessor->count; i++)
        for (uint32_t k = unwritten; k < width; k++)
            values[i * width + k] = k < components ? 0 : filler;

    mrw_unpacking job = {accessor, mrw_layout_of(accessor), width, values, NULL, false};
    mrw_unpack(&job, views);
}

bool mrw_unpack_integers(const marrow_accessor *accessor, const marrow_buffer_view *views,
                         uint32_t width, uint32_t *values) {
    if (mrw_first_unwritten(accessor) < width)
        memset(values, 0, accessor->count * width * sizeof *values);

    mrw_unpacking job = {accessor, mrw_layout_of(accessor), width, NULL, values, false};
    mrw_unpack(&job, views);
    return !job.overflowed;
}

const void *mrw_packed_bytes(const marrow_accessor *accessor, const marrow_buffer_view *views) {
    if (accessor->view == MARROW_NONE || accessor->sparse || accessor->count == 0 ||
        !mrw_host_is_little_endian())
        return NULL;
    const marrow_buffer_view *view = &views[accessor->view];
    const uint8_t *bytes = view->data + accessor->offset;
    const size_t component_size = mrw_component_size(accessor->component);
    const size_t size = component_size * marrow_count_components(accessor->type);
    const size_t stride = view->stride ? view->stride : mrw_layout_of(accessor).size;
    return stride == size && ((uintptr_t)bytes & (component_size - 1)) == 0 ? bytes : NULL;
}

// ---- The public calls ----

static marrow_status mrw_check_read(const marrow_accessor *accessor,
                                    const marrow_buffer_view *views, size_t view_count,
                                    const void *values, size_t capacity, marrow_error *error) {
    if (!accessor || (!views && view_count > 0) || (!values && capacity > 0))
        return mrw_report(error, MARROW_ERROR_ARGUMENT, "the accessor, views or values are NULL");
    mrw_accessor_fault fault;
    if (!mrw_check_accessor(accessor, views, view_count, &fault))
        return mrw_report(error, MARROW_ERROR_INVALID, "%s: %s", fault.field, fault.message);
    const size_t components = marrow_count_components(accessor->type);
    if (accessor->count > capacity / MRW_MAX(components, 1))
        return mrw_report(error, MARROW_ERROR_TOO_SMALL,
                          "%zu elements of %zu numbers do not fit in room for %zu", accessor->count,
                          components, capacity);
    return mrw_report_ok(error);
}

marrow_status marrow_read_floats(const marrow_accessor *accessor, const marrow_buffer_view *views,
                                 size_t view_count, float *values, size_t capacity,
                                 marrow_error *error) {
    const marrow_status status =
        mrw_check_read(accessor, views, view_count, values, capacity, error);
    if (status == MARROW_OK && capacity > 0)
        mrw_unpack_floats(accessor, views, marrow_count_components(accessor->type), 0, values);
    return status;
}

marrow_status marrow_read_integers(const marrow_accessor *accessor, const marrow_buffer_view *views,
                                   size_t view_count, uint32_t *values, size_t capacity,
                                   marrow_error *error) {
    const marrow_status status =
        mrw_check_read(accessor, views, view_count, values, capacity, error);
    if (status == MARROW_OK && capacity > 0 &&
        !mrw_unpack_integers(accessor, views, marrow_count_components(accessor->type), values))
        return mrw_report(error, MARROW_ERROR_OVERFLOW,
                          "a value is negative, has a fraction or is too large");
    return status;
}
