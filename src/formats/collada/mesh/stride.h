// Primitives whose corners have more or fewer indices than their inputs say.
#ifndef MRW_FORMATS_COLLADA_MESH_STRIDE_H
#define MRW_FORMATS_COLLADA_MESH_STRIDE_H

#include "formats/collada/mesh/inputs.h"

// If the primitive's <p> fits its stated count better with another stride, changes the inputs to
// that, with a warning. Inputs that are then without indices are removed.
MRW_API bool mrw_dae_settle_stride(mrw_dae_reader *reader, const mrw_dae_element *element,
                                   mrw_dae_inputs *inputs);

#endif // MRW_FORMATS_COLLADA_MESH_STRIDE_H
