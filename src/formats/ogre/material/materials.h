// The materials of a mesh's submeshes.
#ifndef MRW_FORMATS_OGRE_MATERIAL_MATERIALS_H
#define MRW_FORMATS_OGRE_MATERIAL_MATERIALS_H

#include "formats/ogre/document.h"
#include "formats/ogre/material/library.h"

typedef struct mrw_ogre_materials {
    marrow_builder *builder;
    mrw_ogre_library library;
    mrw_map material_by_name; // tagged with a hash of the submesh's aliases
    mrw_map image_by_name;    // tagged with the folder of the script
    mrw_map texture_by_image; // for mrw_share_texture
} mrw_ogre_materials;

MRW_API void mrw_ogre_init_materials(mrw_ogre_materials *materials, marrow_builder *builder,
                                     const char *mesh_path, mrw_str mesh_stem);

// Finds or adds the submesh's material. The context's file and line stay as they are.
MRW_API bool mrw_ogre_use_material(mrw_ogre_materials *materials, const mrw_ogre_submesh *submesh,
                                   marrow_index *material);

#endif // MRW_FORMATS_OGRE_MATERIAL_MATERIALS_H
