// The materials of ogre-next: `hlms NAME pbs` and `hlms NAME unlit`.
#ifndef MRW_FORMATS_OGRE_MATERIAL_HLMS_H
#define MRW_FORMATS_OGRE_MATERIAL_HLMS_H

#include "formats/ogre/material/draft.h"

MRW_API bool mrw_ogre_read_hlms(mrw_ogre_draft *draft, const mrw_ogre_block *block);

#endif // MRW_FORMATS_OGRE_MATERIAL_HLMS_H
