// Poses of a scene with each node's world rotation as a quaternion.
#include "anim/humanoid/poser.h"

#include "base/memory/memory.h"

// One or two negative scales are a rotation of 180 degrees about the axis whose sign differs.
marrow_quat mrw_unmirrored_rotation(const marrow_transform *transform) {
    const bool x = transform->scale.x < 0, y = transform->scale.y < 0, z = transform->scale.z < 0;
    if (x == y && y == z)
        return transform->rotation;
    return mrw_quat_mul(transform->rotation,
                        mrw_quat((float)(y == z), (float)(x == z), (float)(x == y), 0));
}

void mrw_poser_sample(mrw_poser *poser, const marrow_clip *clip, float time) {
    const marrow_scene *scene = poser->scene;
    if (clip)
        marrow_sample_clip(scene, clip, time, MARROW_PLAY_CLAMPED, &poser->pose);
    marrow_compute_world(scene, NULL, &poser->pose);
    for (size_t i = 0; i < scene->node_count; i++) {
        const marrow_index parent = scene->nodes[i].parent;
        const marrow_quat local = mrw_unmirrored_rotation(&poser->pose.locals[i]);
        poser->rotations[i] =
            parent == MARROW_NONE ? local : mrw_quat_mul(poser->rotations[parent], local);
    }
}

bool mrw_poser_init(mrw_context *context, const marrow_scene *scene, mrw_poser *poser) {
    const size_t nodes = scene->node_count, weights = scene->weight_count;
    memset(poser, 0, sizeof *poser);
    marrow_pose *pose = &poser->pose;
    pose->locals = MRW_ALLOC(context, marrow_transform, nodes);
    pose->worlds = MRW_ALLOC(context, marrow_mat4, nodes);
    pose->weights = MRW_ALLOC(context, float, weights);
    pose->key_hints = MRW_ALLOC_ZEROED(context, uint32_t, 3 * nodes + weights);
    pose->node_count = nodes;
    pose->weight_count = weights;
    pose->rig = scene->rig;
    poser->scene = scene;
    poser->rotations = MRW_ALLOC(context, marrow_quat, nodes);
    return mrw_ok(context) && mrw_poser_survey(context, poser, 0);
}

size_t mrw_survey_size(const marrow_scene *scene) {
    return 1 + MRW_SURVEY_FRAMES * MRW_MIN(scene->clip_count, (size_t)MRW_SURVEY_CLIPS);
}

bool mrw_poser_survey(mrw_context *context, mrw_poser *poser, size_t index) {
    const marrow_scene *scene = poser->scene;
    marrow_reset_pose(scene, &poser->pose);
    if (index == 0) {
        mrw_poser_sample(poser, NULL, 0);
        return true;
    }
    const size_t surveyed = MRW_MIN(scene->clip_count, (size_t)MRW_SURVEY_CLIPS);
    const marrow_clip *clip =
        &scene->clips[(index - 1) / MRW_SURVEY_FRAMES * scene->clip_count / surveyed];
    const float phase = (float)((index - 1) % MRW_SURVEY_FRAMES) / MRW_SURVEY_FRAMES;
    mrw_poser_sample(poser, clip, clip->start + phase * clip->duration);
    return mrw_work(context, mrw_pose_work(scene, clip));
}
