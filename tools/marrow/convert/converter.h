// What the parts of `marrow convert` share. Nodes, materials, cameras and skins keep the indices
// that they have in the scene; what has to be added comes after them.
#ifndef CONVERT_CONVERTER_H
#define CONVERT_CONVERTER_H

#include "cli.h"
#include "glb.h"
#include "losses.h"

// A node of the output.
typedef struct glb_node {
    const char *name;
    marrow_transform transform;
    marrow_index parent, first_child, last_child, next_sibling;
    marrow_index mesh, skin, camera, light;
    const marrow_instance *instance;   // that `mesh` is made from
    marrow_index next_holder;          // from a node of the scene on: all that hold its meshes
    const marrow_lod_group *lod_group; // whose finest level it is
    marrow_index first_level;          // of the nodes that were added for the group's meshes
    bool has_animated_visibility;
} glb_node;

typedef struct converter {
    const marrow_scene *scene;
    const marrow_limits *limits; // for decoding images
    glb_file glb;
    loss_report losses;

    glb_node *nodes; // in `node_bytes`
    size_t node_count;
    bytes node_bytes;
    marrow_index *lights; // for each of the scene's; MARROW_NONE if it is left out

    // What has been written, so that it is written once.
    struct vertex_accessors *vertex_sets;
    table meshes, indices, textures, samplers, images;
    table key_sources; // places in `key_samplers`
    bytes key_samplers;
    table pointers;                // that clips have, and whether their targets are written
    marrow_index *nodes_by_source; // from glTF's indices, for pointers
    bool *is_mesh_written, *is_image_noted; // for each of the scene's
} converter;

static inline float clamp(float value, float least, float greatest) {
    if (value < least)
        return least;
    return value > greatest ? greatest : value;
}

// ---- extras.c

// Whether an extension that the model holds as JSON is written as it is.
bool is_carried_over(const char *extension);

// Adds the extensions that can be carried over to the open "extensions" object, and ends that.
void end_extensions(converter *job, json *out, const marrow_extras *extras);

// Writes "extras", with `value` as a further member unless it is NULL or `key` is taken.
void write_extras(json *out, const marrow_extras *extras, const char *key, const json *value);

// Both, for an object that has nothing to add.
void write_attachments(converter *job, json *out, const marrow_extras *extras);

// ---- nodes.c

// Makes a node for each of the scene's, adds those that glTF needs, and writes their meshes.
void plan_nodes(converter *job);

// A last child of `parent`, or with MARROW_NONE a root. Pointers to nodes become stale.
marrow_index add_node(converter *job, marrow_index parent, const char *name);
void attach_node(converter *job, marrow_index node, marrow_index parent);
void write_nodes(converter *job);

// ---- lods.c

void plan_lods(converter *job);

// Into the node's open "extensions".
void write_lod_extension(converter *job, json *out, const glb_node *node);

// ---- skins.c

// Gives the joints of each skin a common root, which changes the roots of subscenes.
void write_skins_and_scenes(converter *job);

// ---- optics.c

void write_cameras(converter *job);
void number_lights(converter *job);

// Into the top-level "extensions".
void write_lights(converter *job, json *out);

// The rotation that takes -Z to `forward` and +Y to `up`.
marrow_quat aim(marrow_vec3 forward, marrow_vec3 up);

// ---- mesh/meshes.c

// glTF skins all of a node's primitives or none.
typedef enum mesh_part {
    PART_SKINNED,   // the primitives that have influences
    PART_UNSKINNED, // the others
    PART_ALL_RIGID, // all, less their influences
    PART_ALL
} mesh_part;

// `materials` has one for each primitive, or is NULL for their own. MARROW_NONE if there is nothing
// to draw.
marrow_index get_mesh(converter *job, marrow_index mesh, const marrow_index *materials,
                      mesh_part part);

// Those that no node has.
void write_spare_meshes(converter *job);

// ---- materials.c

void write_materials(converter *job);

// Into the top-level "extensions".
void write_variants(converter *job, json *out);

// How many UV sets a primitive with this material, or MARROW_NONE, must have.
uint32_t count_texcoord_sets(const converter *job, marrow_index material);

// ---- textures.c

// MARROW_NONE, after a warning, if the image is missing or cannot be embedded.
marrow_index get_texture(converter *job, marrow_index texture);

// A texture with the sampler of the scene's `texture`, and an image of the output.
marrow_index add_texture(converter *job, marrow_index texture, marrow_index image);

// ---- images.c

// Marks an image, or MARROW_NONE, as written or warned of. The others are unused.
void note_image(converter *job, marrow_index image);
void warn_of_unused_images(converter *job);

// ---- opacity.c

// The base colour texture with the material's opacity in its alpha, which is where glTF has it.
// Sets `map` to the way it is sampled. MARROW_NONE if the plain one has to do.
marrow_index bake_opacity(converter *job, const marrow_material *material, marrow_map *map);

// ---- clips/pointers.c

typedef enum pointer_kind {
    POINTER_LOST, // what it leads to is not in the output
    POINTER_NUMBERS,
    POINTER_FLAG
} pointer_kind;

void prepare_pointers(converter *job);

// Records that a material has this property: "/materials/0" and "emissiveFactor". True if a clip
// moves it.
bool note_property(converter *job, const char *object, const char *key);

// Puts the channel's pointer, as the output has it, in `text`.
pointer_kind translate_pointer(converter *job, const marrow_channel *channel, bytes *text);

#endif
