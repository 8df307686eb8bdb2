// Tracks of bones as channels.
#ifndef MRW_FORMATS_OGRE_MODEL_BONE_TRACKS_H
#define MRW_FORMATS_OGRE_MODEL_BONE_TRACKS_H

#include "formats/ogre/model/model.h"

// Adds the animations of `skeleton` or of a skeleton that it links to, except for names in use.
MRW_API bool mrw_ogre_add_bone_tracks(mrw_ogre_model *model, const mrw_ogre_document *source,
                                      float scale);

#endif // MRW_FORMATS_OGRE_MODEL_BONE_TRACKS_H
