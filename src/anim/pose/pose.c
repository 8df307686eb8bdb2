// Making and resetting poses.
#include "anim/pose/pose.h"

#include "base/diagnostics.h"
#include "base/memory/arena.h"

void mrw_anim_begin(mrw_context *context, const marrow_allocator *allocator,
                    const marrow_scene *scene) {
    marrow_options options;
    memset(&options, 0, sizeof options);
    if (allocator)
        options.allocator = *allocator;
    mrw_context_init(context, &options);
    if (scene)
        context->input_size = (uint64_t)scene->node_count * 32 + scene->weight_count;
}

// The arrays share one block, as a game holds a pose or two for each of many characters.
static marrow_pose *mrw_pose_allocate(mrw_context *context, const marrow_scene *scene) {
    const size_t nodes = scene->node_count, weights = scene->weight_count;
    const size_t size = sizeof(marrow_pose) +
                        nodes * (sizeof(marrow_mat4) + sizeof(marrow_transform)) +
                        weights * sizeof(float) + (3 * nodes + weights) * sizeof(uint32_t);
    marrow_pose *pose = (marrow_pose *)mrw_object_create(context, size);
    if (!pose)
        return NULL;
    pose->worlds = (marrow_mat4 *)(pose + 1);
    pose->locals = (marrow_transform *)(pose->worlds + nodes);
    pose->weights = (float *)(pose->locals + nodes);
    pose->key_hints = (uint32_t *)(pose->weights + weights);
    pose->node_count = nodes;
    pose->weight_count = weights;
    pose->rig = scene->rig;
    marrow_reset_pose(scene, pose);
    return pose;
}

marrow_pose *marrow_create_pose(const marrow_scene *scene, const marrow_allocator *allocator,
                                marrow_error *error) {
    if (!scene) {
        mrw_report(error, MARROW_ERROR_ARGUMENT, "the scene is NULL");
        return NULL;
    }
    mrw_context context;
    mrw_anim_begin(&context, allocator, scene);
    return (marrow_pose *)mrw_context_finish(&context, mrw_pose_allocate(&context, scene), error);
}

void marrow_free_pose(marrow_pose *pose) {
    mrw_object_free(pose);
}

marrow_status marrow_reset_pose(const marrow_scene *scene, marrow_pose *pose) {
    MRW_TRY(mrw_check_pose(scene, pose));
    for (size_t i = 0; i < scene->node_count; i++) {
        pose->locals[i] = scene->nodes[i].transform;
        pose->worlds[i] = scene->nodes[i].world;
    }
    for (size_t i = 0; i < scene->weight_count; i++)
        pose->weights[i] = scene->weights[i];
    return MARROW_OK;
}
