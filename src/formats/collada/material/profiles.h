// What exporters add to an effect in their own <extra> profiles.
#ifndef MRW_FORMATS_COLLADA_MATERIAL_PROFILES_H
#define MRW_FORMATS_COLLADA_MATERIAL_PROFILES_H

#include "formats/collada/material/effect.h"

// Call it after the common profile is read, whose values it scales and completes.
MRW_API bool mrw_dae_read_profiles(mrw_dae_effect *effect);

#endif // MRW_FORMATS_COLLADA_MATERIAL_PROFILES_H
