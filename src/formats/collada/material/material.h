// From a <material> to the model's values.
#ifndef MRW_FORMATS_COLLADA_MATERIAL_MATERIAL_H
#define MRW_FORMATS_COLLADA_MATERIAL_MATERIAL_H

#include "formats/collada/material/effect.h"

// Finds the material's effect, and fills in the rest of `effect`, whose `reader` and `textures` are
// set. `tools` has the <authoring_tool> of each document.
MRW_API bool mrw_dae_read_material(mrw_dae_effect *effect, const mrw_dae_element *material,
                                   const mrw_str *tools);

#endif // MRW_FORMATS_COLLADA_MATERIAL_MATERIAL_H
