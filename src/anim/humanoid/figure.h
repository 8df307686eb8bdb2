// A humanoid, measured in its neutral pose: standing straight, whatever its arms do.
#ifndef MRW_ANIM_HUMANOID_FIGURE_H
#define MRW_ANIM_HUMANOID_FIGURE_H

#include "anim/humanoid/parts.h"
#include "anim/humanoid/poser.h"

// All directions, positions and rotations are in the scene's world space.
typedef struct mrw_figure {
    const marrow_scene *scene;
    marrow_humanoid *humanoid;
    mrw_poser poser; // scratch
    marrow_vec3 left, up, front;
    float handedness; // 1 if left x up = front, or -1

    marrow_quat *rest;       // for each node: its rotation at rest
    marrow_quat *to_neutral; // for each node: the rotation from there to the neutral pose

    // Where each part is in the neutral pose. A missing hand or foot is where the limb would end.
    marrow_vec3 points[MARROW_BODY_PART_COUNT];
    float leg_length;   // thigh plus shin
    float ankle_height; // above the soles
    marrow_vec3 home;   // the point on the ground that the character stands on
} mrw_figure;

// Sets up any creature, as at rest and facing the scene's front.
MRW_API bool mrw_figure_init(mrw_context *context, const marrow_scene *scene,
                             marrow_humanoid *humanoid, mrw_figure *figure);

// Then measures a checked humanoid, and fills its `facing` and `neutral` where they are zero.
MRW_API bool mrw_measure_figure(mrw_context *context, mrw_figure *figure, const char *who);

// Finds the parts of an initialised figure's humanoid, and measures it.
MRW_API bool mrw_find_figure(mrw_context *context, mrw_figure *figure, const char *who);

// Sets `front`, and `left` to go with it.
MRW_API void mrw_face_figure(mrw_figure *figure, marrow_vec3 front);

// Sets `to_neutral` so that the rest pose is the neutral one.
MRW_API void mrw_take_rest_pose(mrw_figure *figure);

// These two set `to_neutral`, and may store a likely ankle height. The first leaves the figure in
// the axes of its mesh, which may not be upright. The second stands it up, facing `front`.
MRW_API bool mrw_take_bind_pose(mrw_context *context, mrw_figure *figure, float *ankle_height);
MRW_API bool mrw_derive_neutral_pose(mrw_context *context, mrw_figure *figure, float *ankle_height);

// Sets `points` from `to_neutral`, with the hips where they are at rest.
MRW_API void mrw_place_parts(mrw_figure *figure);

// The vector from one node to another in the neutral pose. If `is_rigid`, or if `from` is not its
// ancestor, `to` keeps the place on `from` that it has at rest.
MRW_API marrow_vec3 mrw_neutral_offset(const mrw_figure *figure, marrow_index from, marrow_index to,
                                       bool is_rigid);

MRW_INLINE bool mrw_has_part(const mrw_figure *figure, int part) {
    return figure->humanoid->nodes[part] != MARROW_NONE;
}

// The vector from one part to another in the neutral pose.
MRW_INLINE marrow_vec3 mrw_neutral_line(const mrw_figure *figure, int from, int to) {
    return mrw_vec3_sub(figure->points[to], figure->points[from]);
}

// The point between a left part and its twin in the neutral pose.
MRW_INLINE marrow_vec3 mrw_neutral_middle(const mrw_figure *figure, int part) {
    return mrw_vec3_lerp(figure->points[part], figure->points[mrw_sided(part, MRW_RIGHT)], 0.5F);
}

// The direction from one part to another in the poser's pose; zero if either is missing.
MRW_API marrow_vec3 mrw_posed_direction(const mrw_figure *figure, int from, int to);

#endif // MRW_ANIM_HUMANOID_FIGURE_H
