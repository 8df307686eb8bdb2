// One material while it is read, and the maps that it gains.
#ifndef MRW_FORMATS_OGRE_MATERIAL_DRAFT_H
#define MRW_FORMATS_OGRE_MATERIAL_DRAFT_H

#include "formats/ogre/material/materials.h"
#include "formats/ogre/material/properties.h"

typedef struct mrw_ogre_draft {
    mrw_context *context;
    mrw_ogre_materials *materials;
    marrow_material material;
    MRW_ARRAY(marrow_map) maps;
    uint32_t filled_slots; // a bit for each marrow_slot
    MRW_ARRAY(mrw_ogre_alias) aliases;
    mrw_map alias_by_name;
    mrw_ogre_extras extras;
    bool has_cutoff, tracks_vertex_colours, is_metal_roughness;
} mrw_ogre_draft;

// Adds a map whose image is `file`, a terminated name as the context's current file has it. If its
// slot is taken, the map becomes a further layer.
MRW_API bool mrw_ogre_add_map(mrw_ogre_draft *draft, marrow_map map, mrw_str file,
                              const marrow_sampler *sampler);

#endif // MRW_FORMATS_OGRE_MATERIAL_DRAFT_H
