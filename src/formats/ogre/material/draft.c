#include "formats/ogre/material/draft.h"

#include "formats/textures.h"
#include "io/files/path.h"

bool mrw_ogre_add_map(mrw_ogre_draft *draft, marrow_map map, mrw_str file,
                      const marrow_sampler *sampler) {
    mrw_ogre_materials *materials = draft->materials;
    const mrw_str folder = mrw_path_folder(mrw_str_of(draft->context->file));
    marrow_index *known = mrw_map_slot(draft->context, &materials->image_by_name,
                                       mrw_hash(0, folder.data, folder.size), file);
    MRW_CHECK(known);
    if (*known == MARROW_NONE) {
        marrow_image image = MRW_ZERO;
        image.name = image.uri = file.data;
        *known = marrow_add_image(materials->builder, &image);
    }
    marrow_texture texture = marrow_default_texture();
    texture.image = *known;
    texture.sampler = *sampler;
    map.texture = mrw_share_texture(materials->builder, &materials->texture_by_image, &texture);
    if (draft->filled_slots & 1U << map.slot)
        map.slot = MARROW_SLOT_LAYER;
    draft->filled_slots |= 1U << map.slot;
    return map.texture != MARROW_NONE && MRW_APPEND(draft->context, &draft->maps, map);
}
