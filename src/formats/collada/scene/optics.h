// Cameras and lights.
#ifndef MRW_FORMATS_COLLADA_SCENE_OPTICS_H
#define MRW_FORMATS_COLLADA_SCENE_OPTICS_H

#include "formats/collada/reader.h"

#ifndef MARROW_NO_COLLADA

// These add the element when first asked, and return its index; or MARROW_NONE after a failure.
MRW_API marrow_index mrw_dae_get_camera(mrw_dae_reader *reader, const mrw_dae_element *element);
MRW_API marrow_index mrw_dae_get_light(mrw_dae_reader *reader, const mrw_dae_element *element);

#endif // MARROW_NO_COLLADA
#endif // MRW_FORMATS_COLLADA_SCENE_OPTICS_H
