#include "formats/textures.h"

#include "base/maths.h"
#include "build/front_end.h"

marrow_index mrw_share_texture(marrow_builder *builder, mrw_map *known,
                               const marrow_texture *texture) {
    const marrow_sampler *sampler = &texture->sampler;
    const uint64_t key = (uint64_t)texture->image << 32 | (uint64_t)sampler->wrap_u << 16 |
                         (uint64_t)sampler->wrap_v << 12 | (uint64_t)sampler->min_filter << 8 |
                         (uint64_t)sampler->mag_filter << 4 | (uint64_t)sampler->mip_filter;
    marrow_index *index =
        mrw_map_slot(mrw_builder_context(builder), known, key, mrw_str_of(sampler->name));
    if (index && *index == MARROW_NONE)
        *index = marrow_add_texture(builder, texture);
    return index ? *index : MARROW_NONE;
}

void mrw_rotate_map(marrow_map *map, float degrees) {
    if (degrees == 0)
        return;
    const float radians = degrees * (float)(MRW_PI / 180);
    const float u = map->offset.x - 0.5F, v = map->offset.y - 0.5F;
    map->offset.x = 0.5F + u * cosf(radians) - v * sinf(radians);
    map->offset.y = 0.5F + u * sinf(radians) + v * cosf(radians);
    map->rotation = -radians;
}
