// Blending, the alpha test and culling. These readers take an mrw_ogre_draft.
#ifndef MRW_FORMATS_OGRE_MATERIAL_BLENDING_H
#define MRW_FORMATS_OGRE_MATERIAL_BLENDING_H

#include "formats/ogre/material/draft.h"

MRW_API bool mrw_ogre_read_blend(void *target, const mrw_ogre_property *property);
MRW_API bool mrw_ogre_read_blend_operation(void *target, const mrw_ogre_property *property);
MRW_API bool mrw_ogre_read_rejection(void *target, const mrw_ogre_property *property);
MRW_API bool mrw_ogre_read_culling(void *target, const mrw_ogre_property *property);

#endif // MRW_FORMATS_OGRE_MATERIAL_BLENDING_H
