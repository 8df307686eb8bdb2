// Gathers the animations of the skeleton, of those that it links to, and of the mesh into clips.
#ifndef MRW_FORMATS_OGRE_MODEL_CLIPS_H
#define MRW_FORMATS_OGRE_MODEL_CLIPS_H

#include "formats/ogre/model/model.h"

MRW_API bool mrw_ogre_add_clips(mrw_ogre_model *model);

#endif // MRW_FORMATS_OGRE_MODEL_CLIPS_H
