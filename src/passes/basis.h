// The change from one set of conventions to another, and what it does to each kind of value.
#ifndef MRW_PASSES_BASIS_H
#define MRW_PASSES_BASIS_H

#include "base/maths.h"

// Axis i of the result is axis source[i] of the original, times sign[i].
typedef struct mrw_basis {
    size_t source[3];
    float sign[3];
    float unit; // what lengths are multiplied by
    bool moves_axes, mirrors, flips_v, reverses_winding;
} mrw_basis;

typedef enum mrw_quantity {
    MRW_QUANTITY_POSITION,  // 3 floats; translations and their differences too
    MRW_QUANTITY_DIRECTION, // 3
    MRW_QUANTITY_SCALE,     // 3
    MRW_QUANTITY_ROTATION,  // 4
    MRW_QUANTITY_TANGENT,   // 4
    MRW_QUANTITY_UV,        // 2
    MRW_QUANTITY_UV_DELTA,  // 2
    MRW_QUANTITY_TRIANGLE   // 3 indices
} mrw_quantity;

// Replaces defaults by what they stand for. Returns what is wrong with the conventions, or NULL.
MRW_API const char *mrw_resolve_conventions(marrow_conventions *conventions);

// These three take resolved conventions.

MRW_API marrow_vec3 mrw_axis_vector(marrow_axis axis);

// Whether cross(b - a, c - a) points out of the back of a triangle, not the front.
MRW_API bool mrw_winds_backwards(const marrow_conventions *conventions);

// `unit` is infinite or 0 when the ratio does not fit a float.
MRW_API mrw_basis mrw_basis_between(const marrow_conventions *from, const marrow_conventions *to);

MRW_API size_t mrw_quantity_components(mrw_quantity quantity);
MRW_API bool mrw_basis_affects(const mrw_basis *basis, mrw_quantity quantity);

// Converts `count` items. `to` may be `from`. Lengths may overflow: check them afterwards.
MRW_API void mrw_basis_apply(const mrw_basis *basis, mrw_quantity quantity, const void *from,
                             size_t count, void *to);

// These work in place. A matrix M becomes C M inverse(C), where C is the change.
MRW_API void mrw_basis_apply_transform(const mrw_basis *basis, marrow_transform *transform);
MRW_API void mrw_basis_apply_matrix(const mrw_basis *basis, marrow_mat4 *matrix);
MRW_API void mrw_basis_apply_bounds(const mrw_basis *basis, marrow_bounds *bounds);

// Makes a texture transform take and give UVs whose v runs the other way.
MRW_API void mrw_flip_map(marrow_map *map);

#endif // MRW_PASSES_BASIS_H
