// What the calls on poses and clips begin with.
#ifndef MRW_ANIM_POSE_POSE_H
#define MRW_ANIM_POSE_POSE_H

#include "base/context.h"

// Leaves the calling function with any status but MARROW_OK.
#define MRW_TRY(call)                                                                              \
    do {                                                                                           \
        const marrow_status mrw_outcome = (call);                                                  \
        if (mrw_outcome != MARROW_OK)                                                              \
            return mrw_outcome;                                                                    \
    } while (0)

MRW_INLINE marrow_status mrw_check_pose(const marrow_scene *scene, const marrow_pose *pose) {
    if (!scene || !pose)
        return MARROW_ERROR_ARGUMENT;
    const bool fits = pose->rig == scene->rig && pose->node_count == scene->node_count &&
                      pose->weight_count == scene->weight_count;
    return fits ? MARROW_OK : MARROW_ERROR_WRONG_RIG;
}

MRW_INLINE marrow_vec3 mrw_up_direction(const marrow_scene *scene) {
    static const marrow_vec3 by_axis[] = {{0, 1, 0},  {1, 0, 0}, {-1, 0, 0}, {0, 1, 0},
                                          {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    return by_axis[scene->conventions.up];
}

// Starts the context of a call that takes only an allocator, which may be NULL. The limits grow
// with the size of `scene`, which may be NULL too.
MRW_API void mrw_anim_begin(mrw_context *context, const marrow_allocator *allocator,
                            const marrow_scene *scene);

#endif // MRW_ANIM_POSE_POSE_H
