// The state of one glTF load.
#ifndef MRW_FORMATS_GLTF_READER_H
#define MRW_FORMATS_GLTF_READER_H

#include "build/front_end.h"
#include "io/json/json.h"

typedef struct mrw_gltf_buffer mrw_gltf_buffer;
typedef struct mrw_gltf_decoded mrw_gltf_decoded;
typedef struct mrw_gltf_attribute mrw_gltf_attribute;
typedef struct mrw_gltf_node mrw_gltf_node;

typedef struct mrw_gltf {
    marrow_builder *builder;
    mrw_context *context;
    const marrow_options *options;
    mrw_json_reader json;
    size_t parsed_size; // for progress

    const uint8_t *binary; // a GLB's chunk
    size_t binary_size;

    // Objects keep the file's order, so the file's indices hold for them.
    size_t buffer_count, view_count, accessor_count, image_count, texture_count, material_count,
        variant_count, mesh_count, camera_count, light_count, node_count, skin_count;

    mrw_gltf_buffer *buffers;
    mrw_map buffer_by_uri;
    MRW_ARRAY(marrow_buffer_view) views;         // the file's, then Draco's
    uint8_t *view_uses;                          // for each view, bits of mrw_gltf_use
    MRW_ARRAY(marrow_accessor) accessors;        // likewise
    MRW_ARRAY(const mrw_gltf_decoded *) decoded; // a list for each accessor
    mrw_map draco_accessors;

    MRW_ARRAY(marrow_error) faults; // of the objects that were set aside
    mrw_map fault_by_object;

    MRW_ARRAY(marrow_sampler) samplers;
    MRW_ARRAY(uint32_t) morph_counts; // of each mesh
    mrw_map vertex_set_by_key;
    mrw_gltf_node *nodes;
    marrow_index *skins; // the builder's index for each, or MARROW_NONE
    marrow_index default_scene;

    // Lists that belong to the object being read.
    MRW_ARRAY(marrow_map) maps;
    MRW_ARRAY(marrow_primitive) primitives;
    MRW_ARRAY(mrw_gltf_attribute) attributes;
    MRW_ARRAY(const char *) morph_names; // that accessors give, or NULL
    MRW_ARRAY(marrow_stream) streams;
    MRW_ARRAY(marrow_channel) channels;
    mrw_chars key;
} mrw_gltf;

#endif // MRW_FORMATS_GLTF_READER_H
