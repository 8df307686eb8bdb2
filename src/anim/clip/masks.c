// Masks for layers: of a subtree, and of what a clip moves.
#include "anim/clip/clips.h"
#include "base/maths.h"

marrow_status marrow_fill_mask(const marrow_scene *scene, marrow_index node, float value,
                               float *mask, size_t capacity) {
    if (!scene || !mask || (node != MARROW_NONE && node >= scene->node_count))
        return MARROW_ERROR_ARGUMENT;
    if (capacity < scene->node_count)
        return MARROW_ERROR_TOO_SMALL;
    const bool is_all = node == MARROW_NONE;
    const size_t end = is_all ? scene->node_count : node + scene->nodes[node].descendant_count + 1;
    for (size_t i = is_all ? 0 : node; i < end; i++)
        mask[i] = value;
    return MARROW_OK;
}

static bool mrw_channel_leaves_rest(const marrow_scene *scene, const marrow_channel *channel) {
    const marrow_node *node = &scene->nodes[channel->node];
    if (channel->property != MARROW_PROPERTY_WEIGHTS)
        return mrw_channel_deviation(channel, node->transform) > MRW_STILL;
    if ((uint64_t)channel->first_weight + channel->components > node->weight_count)
        return false;
    const float *rest = scene->weights + node->first_weight + channel->first_weight;
    const size_t width = channel->components;
    for (size_t i = 0; i < mrw_item_count(channel) * width; i++) {
        const float held = mrw_is_tangent(channel, i / width) ? 0 : rest[i % width];
        if (fabsf(channel->values[i] - held) > MRW_STILL)
            return true;
    }
    return false;
}

marrow_status marrow_fill_clip_mask(const marrow_scene *scene, const marrow_clip *clip, float value,
                                    float *mask, size_t capacity) {
    if (!scene || !clip || !mask)
        return MARROW_ERROR_ARGUMENT;
    if (clip->rig != scene->rig)
        return MARROW_ERROR_WRONG_RIG;
    if (capacity < scene->node_count)
        return MARROW_ERROR_TOO_SMALL;
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        if (channel->node < scene->node_count && mrw_channel_leaves_rest(scene, channel))
            mask[channel->node] = value;
    }
    // The info of a compressed clip has no channels, and lists just these nodes.
    for (size_t i = 0; i < clip->node_count && clip->channel_count == 0; i++)
        if (clip->nodes[i] < scene->node_count)
            mask[clip->nodes[i]] = value;
    return MARROW_OK;
}
