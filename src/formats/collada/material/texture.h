// From a <texture> through its sampler to an image, in the ways of both Collada 1.4 and 1.5.
#ifndef MRW_FORMATS_COLLADA_MATERIAL_TEXTURE_H
#define MRW_FORMATS_COLLADA_MATERIAL_TEXTURE_H

#include "formats/collada/material/effect.h"

// The first <texture> in a slot such as <diffuse>, or NULL.
MRW_INLINE const mrw_dae_element *mrw_dae_texture_in(const mrw_dae_element *slot) {
    return mrw_dae_child(slot, MRW_DAE_TEXTURE);
}

// Adds a map to the effect for a <texture>, and returns it, valid until the next call. NULL for a
// NULL texture, with a warning if it leads to no image, and after a failure.
MRW_API marrow_map *mrw_dae_add_map(mrw_dae_effect *effect, const mrw_dae_element *texture,
                                    marrow_slot slot);

// The <image> that a <texture> leads to, or NULL.
MRW_API const mrw_dae_element *mrw_dae_image_of(const mrw_dae_effect *effect,
                                                const mrw_dae_element *texture);

// The file that an <image> names, as it is written. Empty for a NULL image.
MRW_API mrw_str mrw_dae_image_uri(const mrw_dae_element *image);

// Warns of each <texture> in the effect for which no map was added.
MRW_API bool mrw_dae_warn_of_unused_textures(const mrw_dae_effect *effect);

// Adds an <image> to the scene, unless that has been done.
MRW_API bool mrw_dae_add_image(mrw_dae_reader *reader, const mrw_dae_element *element);

#endif // MRW_FORMATS_COLLADA_MATERIAL_TEXTURE_H
