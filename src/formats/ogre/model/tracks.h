// What the tracks of bones and of vertices have in common.
#ifndef MRW_FORMATS_OGRE_MODEL_TRACKS_H
#define MRW_FORMATS_OGRE_MODEL_TRACKS_H

#include "formats/ogre/model/model.h"

// The animation that an additive one is relative to; NULL if there is none.
MRW_API bool mrw_ogre_find_base(mrw_context *context, const mrw_ogre_document *document,
                                const mrw_ogre_animation *animation,
                                const mrw_ogre_animation **base);

// Two neighbouring keys, and how far a time is from the one to the other.
typedef struct mrw_ogre_interval {
    size_t from, to;
    float fraction;
} mrw_ogre_interval;

// There is at least one key; each is `size` bytes, and starts with its time.
MRW_API mrw_ogre_interval mrw_ogre_find_interval(const void *keys, size_t count, size_t size,
                                                 float time);

// The clip of the animation's name, which is added if it is new. Valid until the next call.
MRW_API mrw_ogre_clip *mrw_ogre_open_clip(mrw_ogre_model *model,
                                          const mrw_ogre_animation *animation);

#endif // MRW_FORMATS_OGRE_MODEL_TRACKS_H
