// A shape is a <geometry>, or a <controller> that deforms another shape.
#ifndef MRW_FORMATS_COLLADA_MESH_SHAPE_H
#define MRW_FORMATS_COLLADA_MESH_SHAPE_H

#include "formats/collada/reader.h"

// No real chain of controllers is nearly as long, so one that is has a cycle.
#define MRW_DAE_LONGEST_CHAIN 64

// The shape that a reference leads to; or NULL, with a warning.
MRW_API const mrw_dae_element *mrw_dae_find_shape(mrw_dae_reader *reader,
                                                  const mrw_dae_element *from, mrw_str reference);

// The shape that a controller deforms, likewise. `steps` counts the calls along one chain, to
// notice a cycle.
MRW_API const mrw_dae_element *
mrw_dae_deformed_shape(mrw_dae_reader *reader, const mrw_dae_element *controller, size_t *steps);

#endif // MRW_FORMATS_COLLADA_MESH_SHAPE_H
