#include "formats/textures.h"

#include "build/front_end.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

marrow_index mrw_share_texture(marrow_builder *builder, mrw_map *known,
                               const marrow_texture *texture) {
    const marrow_sampler *sampler = &texture->sampler;
    const uint64_t key = (uint64_t)texture->image << 32 | (uint64_t)sampler->wrap_u << 16 |
                         (uint64_t)sampler->wrap_v << 12 | (uint64_t)sampler->min_filter << 8 |
                         (uint64_t)sampler->mag_filter << 4 | (uint64_t)sampler->mip_filter;
    marrow_index *index = mrw_map_slot(mrw_builder_context(builder), known, key, mrw_str_of(NULL));
    if (index && *index == MARROW_NONE)
        *index = marrow_add_texture(builder, texture);
    return index ? *index : MARROW_NONE;
}

#endif
