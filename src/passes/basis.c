// The change from one set of conventions to another, and what it does to each kind of value.
#include "passes/basis.h"

#include "base/lanes.h"

marrow_conventions marrow_preset_conventions(marrow_preset preset) {
    static const marrow_conventions presets[] = {
        {MARROW_AXIS_POSITIVE_X, MARROW_AXIS_POSITIVE_Y, MARROW_AXIS_POSITIVE_Z, 1,
         MARROW_UV_TOP_LEFT, MARROW_WINDING_COUNTER_CLOCKWISE},
        {MARROW_AXIS_POSITIVE_X, MARROW_AXIS_POSITIVE_Y, MARROW_AXIS_NEGATIVE_Z, 1,
         MARROW_UV_TOP_LEFT, MARROW_WINDING_CLOCKWISE},
        {MARROW_AXIS_NEGATIVE_X, MARROW_AXIS_POSITIVE_Y, MARROW_AXIS_POSITIVE_Z, 1,
         MARROW_UV_BOTTOM_LEFT, MARROW_WINDING_CLOCKWISE},
        {MARROW_AXIS_NEGATIVE_Y, MARROW_AXIS_POSITIVE_Z, MARROW_AXIS_POSITIVE_X, 0.01F,
         MARROW_UV_TOP_LEFT, MARROW_WINDING_COUNTER_CLOCKWISE},
        {MARROW_AXIS_POSITIVE_X, MARROW_AXIS_POSITIVE_Z, MARROW_AXIS_NEGATIVE_Y, 1,
         MARROW_UV_BOTTOM_LEFT, MARROW_WINDING_COUNTER_CLOCKWISE}};
    return presets[(size_t)preset < MRW_COUNT_OF(presets) ? (size_t)preset : 0];
}

static size_t mrw_axis_index(marrow_axis axis) {
    return ((size_t)axis - 1) / 2;
}

static float mrw_axis_sign(marrow_axis axis) {
    return (size_t)axis % 2 ? 1.0F : -1.0F;
}

marrow_vec3 mrw_axis_vector(marrow_axis axis) {
    float vector[3] = MRW_ZERO;
    vector[mrw_axis_index(axis)] = mrw_axis_sign(axis);
    return mrw_vec3_load(vector);
}

static marrow_winding mrw_natural_winding(const marrow_conventions *c) {
    const bool is_cyclic = mrw_axis_index(c->up) == (mrw_axis_index(c->right) + 1) % 3;
    const float sign = mrw_axis_sign(c->right) * mrw_axis_sign(c->up) * mrw_axis_sign(c->front);
    return is_cyclic == (sign > 0) ? MARROW_WINDING_COUNTER_CLOCKWISE : MARROW_WINDING_CLOCKWISE;
}

const char *mrw_resolve_conventions(marrow_conventions *conventions) {
    marrow_axis *axes[3] = {&conventions->right, &conventions->up, &conventions->front};
    unsigned seen = 0;
    for (size_t i = 0; i < 3; i++) {
        if (*axes[i] == MARROW_AXIS_DEFAULT)
            *axes[i] = (marrow_axis)(MARROW_AXIS_POSITIVE_X + 2 * i);
        if ((size_t)*axes[i] <= MARROW_AXIS_NEGATIVE_Z)
            seen |= 1U << mrw_axis_index(*axes[i]);
    }
    if (seen != 7)
        return "right, up and front must be three different axes";
    if (!mrw_is_finite(conventions->meters_per_unit) || conventions->meters_per_unit < 0)
        return "meters_per_unit must be finite and not negative";
    if ((size_t)conventions->uv_origin > MARROW_UV_BOTTOM_LEFT ||
        (size_t)conventions->winding > MARROW_WINDING_CLOCKWISE)
        return "uv_origin or winding is unknown";
    if (conventions->meters_per_unit == 0)
        conventions->meters_per_unit = 1;
    if (conventions->winding == MARROW_WINDING_DEFAULT)
        conventions->winding = mrw_natural_winding(conventions);
    return NULL;
}

bool mrw_winds_backwards(const marrow_conventions *conventions) {
    return conventions->winding != mrw_natural_winding(conventions);
}

mrw_basis mrw_basis_between(const marrow_conventions *from, const marrow_conventions *to) {
    const marrow_axis old_axes[3] = {from->right, from->up, from->front};
    const marrow_axis new_axes[3] = {to->right, to->up, to->front};
    mrw_basis basis = MRW_ZERO;
    for (size_t i = 0; i < 3; i++) {
        const size_t axis = mrw_axis_index(new_axes[i]);
        basis.source[axis] = mrw_axis_index(old_axes[i]);
        basis.sign[axis] = mrw_axis_sign(old_axes[i]) * mrw_axis_sign(new_axes[i]);
        basis.moves_axes = basis.moves_axes || old_axes[i] != new_axes[i];
    }
    basis.unit = from->meters_per_unit / to->meters_per_unit;
    basis.mirrors = mrw_natural_winding(from) != mrw_natural_winding(to);
    basis.flips_v = from->uv_origin != to->uv_origin;
    basis.reverses_winding = from->winding != to->winding;
    return basis;
}

size_t mrw_quantity_components(mrw_quantity quantity) {
    static const uint8_t components[] = {3, 3, 3, 4, 4, 2, 2, 3};
    return components[quantity];
}

bool mrw_basis_affects(const mrw_basis *basis, mrw_quantity quantity) {
    switch (quantity) {
    case MRW_QUANTITY_POSITION: return basis->moves_axes || basis->unit != 1;
    case MRW_QUANTITY_SCALE: return basis->source[0] != 0 || basis->source[1] != 1;
    case MRW_QUANTITY_UV:
    case MRW_QUANTITY_UV_DELTA: return basis->flips_v;
    case MRW_QUANTITY_TRIANGLE: return basis->reverses_winding;
    default: return basis->moves_axes;
    }
}

static void mrw_basis_flip_v(const float *from, size_t count, float top, float *to) {
    const float factors[4] = {1, -1, 1, -1}, offsets[4] = {0, top, 0, top};
    const mrw_f4 factor = mrw_f4_load(factors), offset = mrw_f4_load(offsets);
    size_t i = 0;
    for (; i + 4 <= 2 * count; i += 4)
        mrw_f4_store(mrw_f4_mul_add(mrw_f4_load(from + i), factor, offset), to + i);
    if (i < 2 * count) {
        to[i] = from[i];
        to[i + 1] = top - from[i + 1];
    }
}

static void mrw_basis_reverse(const uint32_t *from, size_t count, uint32_t *to) {
    for (size_t i = 0; i < 3 * count; i += 3) {
        const uint32_t second = from[i + 1];
        to[i] = from[i];
        to[i + 1] = from[i + 2];
        to[i + 2] = second;
    }
}

// A mirror turns the axis of a rotation round, and the sign of a bitangent.
static void mrw_basis_permute(const mrw_basis *basis, mrw_quantity quantity, const float *from,
                              size_t count, float *to) {
    const float handedness = basis->mirrors ? -1.0F : 1.0F;
    const float size = quantity == MRW_QUANTITY_POSITION ? basis->unit : 1;
    const float factor = quantity == MRW_QUANTITY_ROTATION ? handedness : size;
    const float w_factor = quantity == MRW_QUANTITY_TANGENT ? handedness : 1;
    const marrow_vec3 factors = quantity == MRW_QUANTITY_SCALE
                                    ? mrw_vec3(1, 1, 1)
                                    : mrw_vec3_scale(mrw_vec3_load(basis->sign), factor);
    const size_t x = basis->source[0], y = basis->source[1], z = basis->source[2];
    const size_t components = mrw_quantity_components(quantity);
    for (size_t i = 0; i < count; i++, from += components, to += components) {
        const marrow_vec3 moved = mrw_vec3_mul(mrw_vec3(from[x], from[y], from[z]), factors);
        mrw_vec3_store(mrw_vec3_add(moved, mrw_vec3(0, 0, 0)), to); // the sum turns -0 into 0
        if (components == 4)
            to[3] = from[3] * w_factor;
    }
}

void mrw_basis_apply(const mrw_basis *basis, mrw_quantity quantity, const void *from, size_t count,
                     void *to) {
    if (quantity == MRW_QUANTITY_TRIANGLE)
        mrw_basis_reverse((const uint32_t *)from, count, (uint32_t *)to);
    else if (quantity == MRW_QUANTITY_UV || quantity == MRW_QUANTITY_UV_DELTA)
        mrw_basis_flip_v((const float *)from, count, quantity == MRW_QUANTITY_UV ? 1.0F : 0.0F,
                         (float *)to);
    else
        mrw_basis_permute(basis, quantity, (const float *)from, count, (float *)to);
}

void mrw_basis_apply_transform(const mrw_basis *basis, marrow_transform *transform) {
    marrow_transform *t = transform;
    mrw_basis_apply(basis, MRW_QUANTITY_POSITION, &t->translation, 1, &t->translation);
    mrw_basis_apply(basis, MRW_QUANTITY_ROTATION, &t->rotation, 1, &t->rotation);
    mrw_basis_apply(basis, MRW_QUANTITY_SCALE, &t->scale, 1, &t->scale);
}

void mrw_basis_apply_matrix(const mrw_basis *basis, marrow_mat4 *matrix) {
    const marrow_mat4 old = *matrix;
    for (size_t column = 0; column < 3; column++) {
        const float *source = old.m + 4 * basis->source[column];
        const float sign = basis->sign[column];
        for (size_t row = 0; row < 3; row++)
            matrix->m[4 * column + row] = source[basis->source[row]] * basis->sign[row] * sign + 0;
        matrix->m[4 * column + 3] = source[3] * sign / basis->unit + 0;
    }
    mrw_basis_apply(basis, MRW_QUANTITY_POSITION, old.m + 12, 1, matrix->m + 12);
}

void mrw_basis_apply_bounds(const mrw_basis *basis, marrow_bounds *bounds) {
    if (mrw_bounds_is_empty(bounds))
        return;
    marrow_vec3 ends[2] = {bounds->min, bounds->max};
    *bounds = mrw_bounds_empty();
    for (size_t i = 0; i < 2; i++) {
        mrw_basis_apply(basis, MRW_QUANTITY_POSITION, &ends[i], 1, &ends[i]);
        mrw_bounds_add_point(bounds, ends[i]);
    }
}

void mrw_flip_map(marrow_map *map) {
    map->offset.x += sinf(map->rotation) * map->scale.y;
    map->offset.y = 1 - cosf(map->rotation) * map->scale.y - map->offset.y;
    map->rotation = 0 - map->rotation;
}
