// Poses, and the keys of morph tracks, as morph targets.
#ifndef MRW_FORMATS_OGRE_MODEL_MORPHS_H
#define MRW_FORMATS_OGRE_MODEL_MORPHS_H

#include "formats/ogre/model/model.h"

// Fills `morphs` and the geometries' targets. A morph key becomes a reference to its own morph,
// and a track that moves nothing loses its keys.
MRW_API bool mrw_ogre_make_morphs(mrw_ogre_model *model);

#endif // MRW_FORMATS_OGRE_MODEL_MORPHS_H
