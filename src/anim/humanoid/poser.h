// Poses of a scene with each node's world rotation as a quaternion.
#ifndef MRW_ANIM_HUMANOID_POSER_H
#define MRW_ANIM_HUMANOID_POSER_H

#include "anim/bind/align.h"
#include "base/context.h"

// A mirror is a rotation times -1, and that sign cancels between two poses. So `rotations` leaves
// it out, and the rotation from one pose to another is right for mirrored nodes too.
typedef struct mrw_poser {
    const marrow_scene *scene;
    marrow_pose pose;
    marrow_quat *rotations; // for each node, in world space
} mrw_poser;

// Starts at rest. Its memory lasts as long as the context.
MRW_API bool mrw_poser_init(mrw_context *context, const marrow_scene *scene, mrw_poser *poser);

// The work of one pose, for mrw_work. `clip` may be NULL.
MRW_INLINE uint64_t mrw_pose_work(const marrow_scene *scene, const marrow_clip *clip) {
    return 20 * ((uint64_t)scene->node_count + (clip ? clip->channel_count : 0));
}

// Samples a clip over the pose as it is, and updates the world matrices and rotations.
MRW_API void mrw_poser_sample(mrw_poser *poser, const marrow_clip *clip, float time);

// A survey is a fixed selection of poses that shows how a rig moves: the rest pose, and then
// MRW_SURVEY_FRAMES evenly spaced frames from each of a few of the scene's clips.
enum {
    MRW_SURVEY_FRAMES = 16,
    MRW_SURVEY_CLIPS = 12
};
MRW_API size_t mrw_survey_size(const marrow_scene *scene);

// What to add to a context's input size, so that its limits allow for a few surveys of the scene.
MRW_INLINE uint64_t mrw_survey_input(const marrow_scene *scene) {
    return 512 * (uint64_t)scene->node_count + scene->weight_count;
}

MRW_API bool mrw_poser_survey(mrw_context *context, mrw_poser *poser, size_t index);

// The rotation of a transform, without the sign of a mirror.
MRW_API marrow_quat mrw_unmirrored_rotation(const marrow_transform *transform);

MRW_INLINE marrow_vec3 mrw_posed_position(const mrw_poser *poser, marrow_index node) {
    return mrw_mat4_column(&poser->pose.worlds[node], 3);
}

// a + b * factor.
MRW_INLINE marrow_vec3 mrw_vec3_add_scaled(marrow_vec3 a, marrow_vec3 b, float factor) {
    return mrw_vec3_add(a, mrw_vec3_scale(b, factor));
}

#endif // MRW_ANIM_HUMANOID_POSER_H
