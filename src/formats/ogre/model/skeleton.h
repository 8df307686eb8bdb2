// Bones as nodes, and one skin whose inverse bind matrices undo their binding pose.
#ifndef MRW_FORMATS_OGRE_MODEL_SKELETON_H
#define MRW_FORMATS_OGRE_MODEL_SKELETON_H

#include "formats/ogre/model/model.h"

MRW_API bool mrw_ogre_add_skeleton(mrw_ogre_model *model);

// Only a bone whose scale differs between the axes may move otherwise than in Ogre.
MRW_API bool mrw_ogre_is_uneven(marrow_vec3 scale);
MRW_API bool mrw_ogre_warn_of_uneven_scale(mrw_context *context, const mrw_ogre_bone *bone);

#endif // MRW_FORMATS_OGRE_MODEL_SKELETON_H
