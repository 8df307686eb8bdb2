// Animations.
#ifndef MRW_FORMATS_GLTF_SCENE_ANIMATIONS_H
#define MRW_FORMATS_GLTF_SCENE_ANIMATIONS_H

#include "formats/gltf/reader.h"

MRW_API bool mrw_gltf_read_animation(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

#endif // MRW_FORMATS_GLTF_SCENE_ANIMATIONS_H
