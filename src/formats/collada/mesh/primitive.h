// One primitive of a <mesh>: its corners and faces.
#ifndef MRW_FORMATS_COLLADA_MESH_PRIMITIVE_H
#define MRW_FORMATS_COLLADA_MESH_PRIMITIVE_H

#include "formats/collada/mesh/inputs.h"

// Zeroed is empty, and it serves primitive after primitive.
typedef struct mrw_dae_primitive {
    const mrw_dae_element *element;
    mrw_dae_inputs inputs; // in the end, one for each stream of `vertices`
    mrw_faces faces;
    mrw_indices joined;     // the corners, when they are in several lists
    mrw_indices list_sizes; // the corners of each <p> or <h>
    MRW_ARRAY(bool) is_hole;

    // The results.
    marrow_vertex_set vertices;       // the positions are the first stream
    const uint32_t *position_indices; // of each vertex, in the file
    marrow_primitive result;          // has no indices if there is nothing to draw
} mrw_dae_primitive;

// `element` is `vertices` itself for a mesh without primitives, which is a cloud of points.
MRW_API bool mrw_dae_read_primitive(mrw_dae_reader *reader, const mrw_dae_element *element,
                                    const mrw_dae_element *vertices, mrw_dae_primitive *primitive);

#endif // MRW_FORMATS_COLLADA_MESH_PRIMITIVE_H
