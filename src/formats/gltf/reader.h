// The state of a glTF load, and the steps that its files share.
#ifndef MRW_FORMATS_GLTF_READER_H
#define MRW_FORMATS_GLTF_READER_H

#include "build/front_end.h"
#include "io/json/json.h"

typedef struct mrw_gltf_buffer {
    marrow_buffer buffer;
    bool is_linked;   // to a file, which is read when first needed
    bool is_fallback; // for readers that cannot decompress
    size_t file_size;
} mrw_gltf_buffer;

// Bits: what a view has been read as.
typedef enum mrw_gltf_use {
    MRW_GLTF_USE_VERTICES = 1,
    MRW_GLTF_USE_INDICES = 2,
    MRW_GLTF_USE_OTHER = 4
} mrw_gltf_use;

// An accessor under the name of an attribute.
typedef struct mrw_gltf_attribute {
    marrow_attribute kind;
    uint32_t set;
    const char *key; // as the file has it
    marrow_index accessor;
    marrow_index target; // the morph target that it belongs to, or MARROW_NONE
} mrw_gltf_attribute;

// A primitive's accessors, whether they are the file's or come out of Draco.
typedef struct mrw_gltf_geometry {
    mrw_gltf_attribute *attributes; // by target, the vertices' own first; then by kind, set and key
    size_t attribute_count;
    size_t own_count; // those that are in no target
    marrow_index indices;
    marrow_index_mode mode;
} mrw_gltf_geometry;

// What EXT_mesh_gpu_instancing and MSFT_lod add to a node.
typedef struct mrw_gltf_node_extensions {
    marrow_instance instance; // only its copies are set
    const marrow_index *lods;
    size_t lod_count;
    const float *coverages;
    size_t coverage_count;
} mrw_gltf_node_extensions;

// A node between its reading and its adding. Indices are the file's.
typedef struct mrw_gltf_node {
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
} mrw_gltf_node;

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
    MRW_ARRAY(marrow_buffer_view) views; // the file's, then Draco's
    uint8_t *view_uses;
    MRW_ARRAY(marrow_accessor) accessors; // likewise
    MRW_ARRAY(const void *) decoded;
    mrw_map decoded_by_form;
    mrw_map draco_accessors;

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
    MRW_ARRAY(marrow_stream) streams;
    MRW_ARRAY(marrow_channel) channels;
    mrw_chars key;
} mrw_gltf;

// Reads item `index` of one of the root's arrays. It is an object.
typedef bool (*mrw_gltf_item_reader)(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// ---- container.c

MRW_API marrow_verdict mrw_gltf_probe(void *user, const char *path, const uint8_t *head,
                                      size_t size);

// Gives the JSON of a .gltf or .glb file, and sets `binary`.
MRW_API bool mrw_gltf_read_container(mrw_gltf *gltf, marrow_input *input, mrw_str *text);

// ---- document.c

// Parse a member of the root; `json` is NULL if there is none. The second insists on an object.
MRW_API bool mrw_gltf_parse_root(mrw_gltf *gltf, const char *key, const mrw_json **json);
MRW_API bool mrw_gltf_parse_root_object(mrw_gltf *gltf, const char *key, const mrw_json **json);

// ---- asset.c

// Refuses what this reader cannot load, and declares the asset.
MRW_API bool mrw_gltf_read_asset(mrw_gltf *gltf);

// Whether the model has a place for the extension's content.
MRW_API bool mrw_gltf_is_interpreted(const char *extension);

// ---- buffers.c and meshopt.c

MRW_API bool mrw_gltf_read_buffer(mrw_gltf *gltf, const mrw_json *json, marrow_index index);
MRW_API bool mrw_gltf_read_view(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// As mrw_gltf_get_common, into the scene's memory; but only if buffers are kept.
MRW_API bool mrw_gltf_get_kept_common(mrw_gltf *gltf, const mrw_json *json, const char **name,
                                      marrow_extras *extras);

// Reads `buffer`, `byteOffset` and `byteLength`, and checks the range against the buffer's length.
MRW_API bool mrw_gltf_read_range(mrw_gltf *gltf, const mrw_json *json, marrow_buffer_view *view);

// Sets the `data` of such a range, reading the buffer's file if need be.
MRW_API bool mrw_gltf_load_range(mrw_gltf *gltf, marrow_buffer_view *view);
MRW_API bool mrw_gltf_buffer_has_data(const mrw_gltf *gltf, marrow_index buffer);

MRW_API bool mrw_gltf_is_fallback_buffer(const mrw_json *json);

// Sets the `data` of a compressed view; leaves it NULL for a plain one, or to use the fallback.
MRW_API bool mrw_gltf_decompress_view(mrw_gltf *gltf, const mrw_json *json,
                                      marrow_buffer_view *view);

// Hands buffers, views and accessors to the scene.
MRW_API bool mrw_gltf_keep_buffers(mrw_gltf *gltf);

// ---- accessors.c

MRW_API bool mrw_gltf_read_accessor(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

MRW_API bool mrw_gltf_sparse_rises(const mrw_gltf *gltf, const marrow_accessor_sparse *sparse);

// Warns of a view that is used against the rules.
MRW_API bool mrw_gltf_note_use(mrw_gltf *gltf, marrow_index accessor, mrw_gltf_use use);

// How an accessor's numbers are wanted.
typedef struct mrw_gltf_form {
    marrow_lifetime lifetime;
    uint32_t width;     // floats for each element
    bool fills_one;     // what an element lacks is 1, not 0
    bool is_normalized; // whatever the accessor says
} mrw_gltf_form;

// These decode an accessor once, if they cannot point into its buffer. NULL after a failure.
MRW_API const float *mrw_gltf_floats(mrw_gltf *gltf, marrow_index accessor, mrw_gltf_form form);
MRW_API const uint32_t *mrw_gltf_integers(mrw_gltf *gltf, marrow_index accessor);
MRW_API const float *mrw_gltf_times(mrw_gltf *gltf, marrow_index accessor); // never falling

// ---- textures.c and materials.c

MRW_API bool mrw_gltf_read_image(mrw_gltf *gltf, const mrw_json *json, marrow_index index);
MRW_API bool mrw_gltf_read_sampler(mrw_gltf *gltf, const mrw_json *json, marrow_index index);
MRW_API bool mrw_gltf_read_texture(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// Appends to `maps` the use of a texture that `object` has under `key`, if any.
MRW_API bool mrw_gltf_read_map(mrw_gltf *gltf, const mrw_json *object, const char *key,
                               marrow_slot slot);
MRW_API bool mrw_gltf_read_material(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// ---- meshes.c, attributes.c, vertices.c, morphs.c and draco.c

MRW_API bool mrw_gltf_read_mesh(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// The `weights` of a mesh or a node, cut or filled to `count`. They last as long as the load.
MRW_API bool mrw_gltf_get_weights(mrw_gltf *gltf, const mrw_json *json, size_t count,
                                  const float **weights);

// Appends the members of an object of attributes to `attributes`, sorted.
MRW_API bool mrw_gltf_read_attributes(mrw_gltf *gltf, const mrw_json *json, marrow_index target);
MRW_API const mrw_gltf_attribute *mrw_gltf_find_attribute(const mrw_gltf_geometry *geometry,
                                                          marrow_attribute kind, uint32_t set);

// Checks the attribute's accessor against `count` vertices, and describes its stream but for the
// values, which are wanted in `form`.
MRW_API bool mrw_gltf_plan_stream(mrw_gltf *gltf, const mrw_gltf_attribute *attribute, size_t count,
                                  marrow_stream *stream, mrw_gltf_form *form);

// Finds or adds the vertex set of a geometry that has positions.
MRW_API bool mrw_gltf_get_vertex_set(mrw_gltf *gltf, const mrw_gltf_geometry *geometry,
                                     marrow_index *index);

// Sets the targets of `vertices`, whose streams are set.
MRW_API bool mrw_gltf_read_targets(mrw_gltf *gltf, const mrw_gltf_geometry *geometry,
                                   marrow_vertex_set *vertices);

// Replaces the accessors of a geometry by decoded ones, if the primitive is compressed.
MRW_API bool mrw_gltf_decompress_primitive(mrw_gltf *gltf, const mrw_json *json,
                                           mrw_gltf_geometry *geometry);

// ---- optics.c, nodes.c, scenes.c and animations.c

MRW_API bool mrw_gltf_read_camera(mrw_gltf *gltf, const mrw_json *json, marrow_index index);
MRW_API bool mrw_gltf_read_lights(mrw_gltf *gltf, const mrw_json *json, void *unused);

MRW_API bool mrw_gltf_read_node(mrw_gltf *gltf, const mrw_json *json, marrow_index index);
MRW_API bool mrw_gltf_add_nodes(mrw_gltf *gltf);
MRW_API bool mrw_gltf_read_skin(mrw_gltf *gltf, const mrw_json *json, marrow_index index);
MRW_API bool mrw_gltf_add_instances(mrw_gltf *gltf); // with levels of detail
MRW_API bool mrw_gltf_read_scene(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

// The morphs of the mesh on a node.
MRW_API uint32_t mrw_gltf_count_weights(const mrw_gltf *gltf, const mrw_gltf_node *node);

MRW_API bool mrw_gltf_read_animation(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

#endif // MRW_FORMATS_GLTF_READER_H
