// Skins, instances and scenes. These need the nodes to be added first.
#ifndef MRW_FORMATS_GLTF_SCENE_SCENES_H
#define MRW_FORMATS_GLTF_SCENE_SCENES_H

#include "formats/gltf/reader.h"

MRW_API bool mrw_gltf_read_skin(mrw_gltf *gltf, const mrw_json *json, marrow_index index);
MRW_API bool mrw_gltf_add_instances(mrw_gltf *gltf); // with levels of detail
MRW_API bool mrw_gltf_read_scene(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

#endif // MRW_FORMATS_GLTF_SCENE_SCENES_H
