// Pose and morph tracks as channels of weights.
#ifndef MRW_FORMATS_OGRE_MODEL_VERTEX_TRACKS_H
#define MRW_FORMATS_OGRE_MODEL_VERTEX_TRACKS_H

#include "formats/ogre/model/model.h"

MRW_API bool mrw_ogre_add_vertex_tracks(mrw_ogre_model *model);

#endif // MRW_FORMATS_OGRE_MODEL_VERTEX_TRACKS_H
