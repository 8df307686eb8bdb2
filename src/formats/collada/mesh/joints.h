// The nodes that a skin's names mean for one instance, and the skin that they make.
#ifndef MRW_FORMATS_COLLADA_MESH_JOINTS_H
#define MRW_FORMATS_COLLADA_MESH_JOINTS_H

#include "formats/collada/document/search.h"
#include "formats/collada/mesh/mesh.h"

// Zeroed is empty.
typedef struct mrw_dae_joints {
    mrw_dae_search placements; // by sid, id, name and element
    mrw_map skin_by_nodes;

    // Of the instance that is being added.
    mrw_indices skeletons; // placements
    mrw_indices nodes;
    MRW_ARRAY(marrow_mat4) inverse_binds;
} mrw_dae_joints;

// Stores the skin of an <instance_controller> on that placement, which is added if it is new.
MRW_API bool mrw_dae_get_skin(mrw_dae_reader *reader, mrw_dae_joints *joints,
                              const mrw_dae_mesh *mesh, const mrw_dae_element *instance,
                              marrow_index placement, marrow_index *skin);

#endif // MRW_FORMATS_COLLADA_MESH_JOINTS_H
