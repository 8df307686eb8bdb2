// A pass as a material: its colours, blending, culling and maps.
#ifndef MRW_FORMATS_OGRE_MATERIAL_PASS_PASS_H
#define MRW_FORMATS_OGRE_MATERIAL_PASS_PASS_H

#include "formats/ogre/material/draft.h"

MRW_API bool mrw_ogre_read_pass(mrw_ogre_draft *draft, const mrw_ogre_block *pass);

#endif // MRW_FORMATS_OGRE_MATERIAL_PASS_PASS_H
