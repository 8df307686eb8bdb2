// Expanding the visual scenes: each <instance_node> becomes a copy of the subtree that it names.
#ifndef MRW_FORMATS_COLLADA_SCENE_PLACEMENT_H
#define MRW_FORMATS_COLLADA_SCENE_PLACEMENT_H

#include "formats/collada/reader.h"

// Fills the reader's placements and subscenes.
MRW_API bool mrw_dae_place_nodes(mrw_dae_reader *reader);

// The node or visual scene that a <skeleton> names, or NULL.
MRW_API const mrw_dae_element *mrw_dae_skeleton_root(mrw_dae_reader *reader,
                                                     const mrw_dae_element *skeleton);

#endif // MRW_FORMATS_COLLADA_SCENE_PLACEMENT_H
