// Turning placements into the builder's nodes and subscenes.
#ifndef MRW_FORMATS_COLLADA_SCENE_NODES_H
#define MRW_FORMATS_COLLADA_SCENE_NODES_H

#include "formats/collada/reader.h"

MRW_API bool mrw_dae_add_nodes(mrw_dae_reader *reader);
MRW_API bool mrw_dae_add_subscenes(mrw_dae_reader *reader);

// Adds a helper under `parent` that converts from the frame `inner` to the frame `outer`.
MRW_API marrow_index mrw_dae_add_helper(mrw_dae_reader *reader, marrow_node *helper,
                                        marrow_index parent, mrw_dae_frame inner,
                                        mrw_dae_frame outer);

#endif // MRW_FORMATS_COLLADA_SCENE_NODES_H
