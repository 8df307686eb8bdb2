// From a <texture> through its sampler to an image, in the ways of both Collada 1.4 and 1.5.
#ifndef MRW_FORMATS_COLLADA_MATERIAL_TEXTURE_H
#define MRW_FORMATS_COLLADA_MATERIAL_TEXTURE_H

#include "formats/collada/material/effect.h"

// Adds a map to the effect for the <texture> in `holder`, and returns it, valid until the next
// call. NULL if there is no <texture>, with a warning if it leads to no image, and after a failure.
MRW_API marrow_map *mrw_dae_add_map(mrw_dae_effect *effect, const mrw_dae_element *holder,
                                    marrow_slot slot);

// The <image> that the <texture> in `holder` leads to, or NULL.
MRW_API const mrw_dae_element *mrw_dae_image_in(const mrw_dae_effect *effect,
                                                const mrw_dae_element *holder);

// Adds an <image> to the scene, unless that has been done.
MRW_API bool mrw_dae_add_image(mrw_dae_reader *reader, const mrw_dae_element *element);

#endif // MRW_FORMATS_COLLADA_MATERIAL_TEXTURE_H
