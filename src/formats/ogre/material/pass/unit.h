// A `texture_unit` as a map.
#ifndef MRW_FORMATS_OGRE_MATERIAL_PASS_UNIT_H
#define MRW_FORMATS_OGRE_MATERIAL_PASS_UNIT_H

#include "formats/ogre/material/draft.h"

MRW_API bool mrw_ogre_read_unit(mrw_ogre_draft *draft, const mrw_ogre_block *block);

#endif // MRW_FORMATS_OGRE_MATERIAL_PASS_UNIT_H
