// A primitive's inputs, and the vertex streams that they become.
#ifndef MRW_FORMATS_COLLADA_MESH_INPUTS_H
#define MRW_FORMATS_COLLADA_MESH_INPUTS_H

#include "formats/collada/document/source.h"

// What an input is for.
typedef enum mrw_dae_role {
    MRW_DAE_ROLE_POSITION,
    MRW_DAE_ROLE_NORMAL,
    MRW_DAE_ROLE_TEXTANGENT,
    MRW_DAE_ROLE_TANGENT,
    MRW_DAE_ROLE_TEXBINORMAL,
    MRW_DAE_ROLE_BINORMAL,
    MRW_DAE_ROLE_TEXCOORD,
    MRW_DAE_ROLE_COLOR,
    MRW_DAE_ROLE_OTHER
} mrw_dae_role;

typedef struct mrw_dae_attribute_input {
    const mrw_dae_element *element;
    mrw_dae_role role;
    uint32_t set, offset; // as the file numbers them
    mrw_dae_source source;
} mrw_dae_attribute_input;

// Zeroed is empty, and it serves primitive after primitive.
typedef struct mrw_dae_inputs {
    MRW_ARRAY(mrw_dae_attribute_input) list; // by role and then by set, so the position is first
    size_t stride;                           // indices for each corner
    const mrw_dae_element *empty_input;      // one that is left out because its source has no items

    // What mrw_faces takes, with an item for each input.
    MRW_ARRAY(mrw_corner_attribute) attributes;
    MRW_ARRAY(marrow_stream) streams;
    mrw_indices missing_counts;
} mrw_dae_inputs;

// Reads the inputs of a primitive or, if `element` is `vertices`, of a point cloud. The list is
// empty if the positions are missing.
MRW_API bool mrw_dae_read_inputs(mrw_dae_reader *reader, const mrw_dae_element *element,
                                 const mrw_dae_element *vertices, mrw_dae_inputs *inputs);

// Fills what mrw_faces takes from the list.
MRW_API bool mrw_dae_describe_streams(mrw_context *context, mrw_dae_inputs *inputs);

// After mrw_set_faces: warns of what was repaired, gives tangents their signs, and removes the
// inputs that make no stream from both `inputs` and `vertices`.
MRW_API bool mrw_dae_finish_streams(mrw_dae_reader *reader, const mrw_dae_element *element,
                                    mrw_dae_inputs *inputs, marrow_vertex_set *vertices);

#endif // MRW_FORMATS_COLLADA_MESH_INPUTS_H
