// What binding and retargeting share: rotations that align directions, and distances at rest.
#ifndef MRW_ANIM_BIND_ALIGN_H
#define MRW_ANIM_BIND_ALIGN_H

#include "base/maths.h"

// The number of rotations that map coordinate axes onto coordinate axes.
enum {
    MRW_AXIS_ROTATIONS = 24
};

// The first is the identity.
MRW_API marrow_quat mrw_axis_rotation(size_t index);
MRW_API marrow_quat mrw_nearest_axis_rotation(marrow_quat rotation);

// The rotation that takes from[0] onto to[0], and from[1] as near to to[1] as a roll about that can
// (the TRIAD method). Where the directions leave it open, it is the nearest to `guess`.
MRW_API marrow_quat mrw_align_directions(const marrow_vec3 from[2], const marrow_vec3 to[2],
                                         marrow_quat guess);

// a * inverse(b): the rotation that takes b to a, in the space that both are in.
MRW_INLINE marrow_quat mrw_quat_delta(marrow_quat a, marrow_quat b) {
    return mrw_quat_mul(a, mrw_quat_conjugate(b));
}

MRW_INLINE marrow_vec3 mrw_rest_position(const marrow_scene *scene, marrow_index node) {
    return mrw_mat4_column(&scene->nodes[node].world, 3);
}

MRW_INLINE float mrw_vec3_distance(marrow_vec3 a, marrow_vec3 b) {
    return mrw_vec3_length(mrw_vec3_sub(a, b));
}

MRW_INLINE float mrw_rest_distance(const marrow_scene *scene, marrow_index a, marrow_index b) {
    return mrw_vec3_distance(mrw_rest_position(scene, a), mrw_rest_position(scene, b));
}

#endif // MRW_ANIM_BIND_ALIGN_H
