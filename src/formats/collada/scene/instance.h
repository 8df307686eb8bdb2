// <instance_geometry> and <instance_controller>: meshes on nodes.
#ifndef MRW_FORMATS_COLLADA_SCENE_INSTANCE_H
#define MRW_FORMATS_COLLADA_SCENE_INSTANCE_H

#include "formats/collada/reader.h"

// Adds the meshes on all nodes, and then the main document's other geometries.
MRW_API bool mrw_dae_add_instances(mrw_dae_reader *reader);

#endif // MRW_FORMATS_COLLADA_SCENE_INSTANCE_H
