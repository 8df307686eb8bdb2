// Cameras and lights.
#ifndef MRW_FORMATS_GLTF_SCENE_OPTICS_H
#define MRW_FORMATS_GLTF_SCENE_OPTICS_H

#include "formats/gltf/reader.h"

MRW_API MRW_RARE bool mrw_gltf_read_camera(mrw_gltf *gltf, const mrw_json *json,
                                           marrow_index index);
MRW_API bool mrw_gltf_read_lights(mrw_gltf *gltf, const mrw_json *json, void *unused);

#endif // MRW_FORMATS_GLTF_SCENE_OPTICS_H
