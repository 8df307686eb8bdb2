// The `rtshader_system` blocks of Ogre's shader generator.
#ifndef MRW_FORMATS_OGRE_MATERIAL_PASS_STAGES_H
#define MRW_FORMATS_OGRE_MATERIAL_PASS_STAGES_H

#include "formats/ogre/material/draft.h"

// Adds the maps that a pass's stages name, and turns the material into a metallic-roughness one if
// they ask for that. Call it after the units.
MRW_API bool mrw_ogre_read_pass_stages(mrw_ogre_draft *draft, const mrw_ogre_block *pass);

// Sets the slot of a unit's map, if a stage of that unit gives it a role.
MRW_API bool mrw_ogre_read_unit_stages(mrw_ogre_draft *draft, const mrw_ogre_block *unit,
                                       marrow_map *map);

#endif // MRW_FORMATS_OGRE_MATERIAL_PASS_STAGES_H
