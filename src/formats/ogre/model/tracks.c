// What the tracks of bones and of vertices have in common.
#include "formats/ogre/model/tracks.h"

mrw_ogre_clip *mrw_ogre_open_clip(mrw_ogre_model *model, const mrw_ogre_animation *animation) {
    marrow_index *slot = mrw_map_slot(model->context, &model->clip_by_name, 0, animation->name);
    if (!slot)
        return NULL;
    if (*slot == MARROW_NONE) {
        mrw_ogre_clip added = MRW_ZERO;
        added.clip.name = animation->name.data;
        added.clip.duration = animation->length;
        added.clip.is_cumulative = model->skeleton && model->skeleton->is_cumulative;
        *slot = (marrow_index)model->clips.count;
        if (!MRW_APPEND(model->context, &model->clips, added))
            return NULL;
    }
    mrw_ogre_clip *clip = &model->clips.items[*slot];
    clip->clip.duration = MRW_MAX(clip->clip.duration, animation->length);
    clip->clip.is_additive = clip->clip.is_additive || animation->is_additive;
    for (size_t i = 0; i < animation->tracks.count; i++) {
        const mrw_ogre_track *track = &animation->tracks.items[i];
        clip->has_tracks = true;
        clip->has_keys = clip->has_keys || track->bone_keys.count + track->vertex_keys.count > 0;
    }
    return clip;
}

bool mrw_ogre_find_base(mrw_context *context, const mrw_ogre_document *document,
                        const mrw_ogre_animation *animation, const mrw_ogre_animation **base) {
    *base = NULL;
    if (!animation->is_additive)
        return true;
    const mrw_str name = animation->base_name.size > 0 ? animation->base_name : animation->name;
    const marrow_index index = mrw_map_get(&document->animation_by_name, 0, name);
    context->line = animation->line;
    if (index == MARROW_NONE)
        return mrw_warn(context, MARROW_WARNING_REFERENCE,
                        "the base key is in the unknown animation \"%.*s\"", MRW_SHOW(name));
    *base = &document->animations.items[index];
    return true;
}

static float mrw_ogre_key_time(const void *keys, size_t index, size_t size) {
    return *(const float *)(const void *)((const char *)keys + index * size);
}

mrw_ogre_interval mrw_ogre_find_interval(const void *keys, size_t count, size_t size, float time) {
    size_t low = 0, high = count - 1;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (mrw_ogre_key_time(keys, middle, size) < time)
            low = middle + 1;
        else
            high = middle;
    }
    mrw_ogre_interval interval = {low, low, 0};
    const float later = mrw_ogre_key_time(keys, low, size);
    if (low > 0 && time < later) {
        const double earlier = mrw_ogre_key_time(keys, low - 1, size);
        interval.from = low - 1;
        interval.fraction = (float)((time - earlier) / (later - earlier));
    }
    return interval;
}
