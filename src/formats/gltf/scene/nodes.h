// Nodes.
#ifndef MRW_FORMATS_GLTF_SCENE_NODES_H
#define MRW_FORMATS_GLTF_SCENE_NODES_H

#include "formats/gltf/reader.h"

// What EXT_mesh_gpu_instancing and MSFT_lod add to a node.
typedef struct mrw_gltf_node_extensions {
    marrow_instance instance; // only its copies are set
    const marrow_index *lods;
    size_t lod_count;
    const float *coverages;
    size_t coverage_count;
} mrw_gltf_node_extensions;

// A node between its reading and its adding. Indices are the file's.
struct mrw_gltf_node {
    const char *name;
    marrow_transform transform;
    const marrow_mat4 *matrix;
    const float *weights;
    const mrw_gltf_node_extensions *extensions;
    marrow_extras extras;
    marrow_index mesh, skin, camera, light;
    marrow_index parent, first_child, next_sibling;
    marrow_index root;
    marrow_index last_scene;                      // that listed it
    uint32_t last_clips[MARROW_PROPERTY_POINTER]; // that moved each property, counted from 1
    marrow_index added;                           // the builder's index
    bool is_hidden;
};

MRW_API bool mrw_gltf_read_node(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// Adds the nodes that were read to the builder, parents first.
MRW_API bool mrw_gltf_add_nodes(mrw_gltf *gltf);

// The morphs of the mesh on a node.
MRW_API uint32_t mrw_gltf_count_weights(const mrw_gltf *gltf, const mrw_gltf_node *node);

#endif // MRW_FORMATS_GLTF_SCENE_NODES_H
