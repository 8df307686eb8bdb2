// Submeshes as primitives, the mesh on its node, and its levels of detail.
#ifndef MRW_FORMATS_OGRE_MODEL_MESH_H
#define MRW_FORMATS_OGRE_MODEL_MESH_H

#include "formats/ogre/model/model.h"

// Adds the mesh with its node and its levels of detail.
MRW_API bool mrw_ogre_add_mesh(mrw_ogre_model *model);

#endif // MRW_FORMATS_OGRE_MODEL_MESH_H
