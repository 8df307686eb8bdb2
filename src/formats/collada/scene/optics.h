// Cameras and lights.
#ifndef MRW_FORMATS_COLLADA_SCENE_OPTICS_H
#define MRW_FORMATS_COLLADA_SCENE_OPTICS_H

#include "formats/collada/reader.h"

// These add the element when first asked, and return its index; or MARROW_NONE after a failure.
MRW_API marrow_index mrw_dae_get_camera(mrw_dae_reader *reader, const mrw_dae_element *element);
MRW_API marrow_index mrw_dae_get_light(mrw_dae_reader *reader, const mrw_dae_element *element);

#endif // MRW_FORMATS_COLLADA_SCENE_OPTICS_H
