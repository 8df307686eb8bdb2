// <transparent> and <transparency>, on whose meaning exporters disagree.
#ifndef MRW_FORMATS_COLLADA_MATERIAL_TRANSPARENCY_H
#define MRW_FORMATS_COLLADA_MATERIAL_TRANSPARENCY_H

#include "formats/collada/material/effect.h"

// Sets the material's opacity and alpha mode, and adds its opacity map if it has one.
MRW_API bool mrw_dae_read_transparency(mrw_dae_effect *effect);

#endif // MRW_FORMATS_COLLADA_MATERIAL_TRANSPARENCY_H
