#include "formats/ogre/material/draft.h"

#include "formats/textures.h"
#include "io/files/path.h"

mrw_ogre_map mrw_ogre_empty_map(marrow_slot slot) {
    mrw_ogre_map map;
    memset(&map, 0, sizeof map);
    map.map = marrow_default_map();
    map.map.slot = slot;
    return map;
}

bool mrw_ogre_set_file(mrw_context *context, const mrw_ogre_property *property, size_t *place,
                       mrw_ogre_map *map) {
    MRW_CHECK(mrw_ogre_take_file(context, property, place, &map->file));
    map->source = property->statement;
    return true;
}

bool mrw_ogre_add_map(mrw_ogre_draft *draft, const mrw_ogre_map *source) {
    if (source->file.size == 0)
        return true;
    mrw_ogre_materials *materials = draft->materials;
    mrw_context *context = mrw_ogre_at_statement(draft->context, source->source);
    const mrw_str folder = mrw_path_folder(mrw_str_of(context->file));
    marrow_index *known = mrw_map_slot(context, &materials->image_by_name,
                                       mrw_hash(0, folder.data, folder.size), source->file);
    MRW_CHECK(known);
    if (*known == MARROW_NONE) {
        marrow_image image = MRW_ZERO;
        image.name = image.uri = source->file.data;
        *known = marrow_add_image(materials->builder, &image);
    }
    marrow_texture texture = marrow_default_texture();
    texture.image = *known;
    texture.sampler = source->sampler;
    marrow_map map = source->map;
    map.texture = mrw_share_texture(materials->builder, &materials->texture_by_image, &texture);
    if (map.slot == MARROW_SLOT_LAYER || mrw_ogre_find_map(draft, map.slot)) {
        map.slot = MARROW_SLOT_LAYER;
        map.channels = MARROW_MAP_CHANNELS_DEFAULT;
    } else {
        draft->map_by_slot[map.slot] = (marrow_index)draft->maps.count + 1;
    }
    return map.texture != MARROW_NONE && MRW_APPEND(context, &draft->maps, map);
}
