// Textures for formats that describe one anew at each use, as Collada and Ogre do.
#ifndef MRW_FORMATS_TEXTURES_H
#define MRW_FORMATS_TEXTURES_H

#include "base/memory/map.h"

// Adds the texture, unless `known` has one with the same image and sampler. Returns its index, or
// MARROW_NONE after a failure. `known` starts zeroed, and keeps a pointer to the sampler's name.
MRW_API marrow_index mrw_share_texture(marrow_builder *builder, mrw_map *known,
                                       const marrow_texture *texture);

// Makes a map without a rotation end with one: its UVs go from U towards V about the middle of the
// image, as they do in Maya and Ogre.
MRW_API void mrw_rotate_map(marrow_map *map, float degrees);

#endif // MRW_FORMATS_TEXTURES_H
