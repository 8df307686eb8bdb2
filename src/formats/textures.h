// Textures for formats that describe one anew at each use, as Collada and Ogre do.
#ifndef MRW_FORMATS_TEXTURES_H
#define MRW_FORMATS_TEXTURES_H

#include "base/memory/map.h"

// Adds the texture, unless `known` has one with the same image and sampler. Returns its index, or
// MARROW_NONE after a failure. `known` starts zeroed.
MRW_API marrow_index mrw_share_texture(marrow_builder *builder, mrw_map *known,
                                       const marrow_texture *texture);

#endif // MRW_FORMATS_TEXTURES_H
