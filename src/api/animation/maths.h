#ifndef MARROW_API_MATHS_H
#define MARROW_API_MATHS_H

// ---- The maths that posing needs ----------------------------------------------------------------
//
// Matrices are affine. As in marrow_compose, a NULL matrix is the identity.

#include "../status.h"

// The transform that changes nothing. A zeroed one is not it: its scale is 0.
MARROW_API marrow_transform marrow_identity_transform(void);

// A rotation about an axis of any length: about +Z, it takes +X towards +Y. A zero axis gives none.
MARROW_API marrow_quat marrow_axis_angle(marrow_vec3 axis, float radians);

// The product a * b, which rotates by b and then by a.
MARROW_API marrow_quat marrow_multiply_quats(marrow_quat a, marrow_quat b);

// From a at 0 to b at 1, the short way and at an even speed.
MARROW_API marrow_quat marrow_slerp(marrow_quat a, marrow_quat b, float fraction);

MARROW_API marrow_vec3 marrow_transform_point(const marrow_mat4 *matrix, marrow_vec3 point);

// Gives MARROW_ERROR_ARGUMENT for a matrix that has no inverse. The two may be one matrix.
MARROW_API marrow_status marrow_invert_matrix(const marrow_mat4 *matrix, marrow_mat4 *inverse);

// The reverse of marrow_compose. A mirror becomes a negative scale.x, and shear is lost.
MARROW_API marrow_transform marrow_decompose(const marrow_mat4 *matrix);

#endif // MARROW_API_MATHS_H
