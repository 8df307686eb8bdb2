// What a <skin> does to vertices: their influences, and the bind shape matrix.
#ifndef MRW_FORMATS_COLLADA_MESH_SKIN_H
#define MRW_FORMATS_COLLADA_MESH_SKIN_H

#include "formats/collada/mesh/primitive.h"

// Zeroed is empty, and it serves skin after skin.
typedef struct mrw_dae_skin {
    const mrw_dae_element *element; // NULL when the mesh has none
    marrow_mat4 bind_shape;
    size_t joint_count;
    mrw_indices joint_places; // of the joints that <v> numbers, in the skin; or MARROW_NONE
    mrw_indices starts;       // the first pair of each position, and the end of the last
    const uint32_t *pairs;    // <v>: a joint and a weight index in every `stride` numbers
    size_t stride, joint_offset, weight_offset;
    mrw_items weights;
    bool needs_static_joint; // some vertex follows an added joint, after the others, that never
                             // moves
    MRW_ARRAY(marrow_influence) influences; // of the primitive that is being built
} mrw_dae_skin;

MRW_API bool mrw_dae_read_skin(mrw_dae_reader *reader, const mrw_dae_element *element,
                               mrw_dae_skin *skin);

// Sets the influences, and moves the primitive and its morph targets by the bind shape matrix.
MRW_API bool mrw_dae_skin_primitive(mrw_dae_reader *reader, mrw_dae_skin *skin,
                                    mrw_dae_primitive *primitive);

// The <input> that names a skin's joints, or NULL.
MRW_API const mrw_dae_element *mrw_dae_joint_input(const mrw_dae_element *skin);

#endif // MRW_FORMATS_COLLADA_MESH_SKIN_H
