// The state of one Collada load, and the steps that turn its tree into a scene.
#ifndef MRW_FORMATS_COLLADA_READER_H
#define MRW_FORMATS_COLLADA_READER_H

#include "base/maths.h"
#include "build/front_end.h"
#include "formats/collada/document/document.h"
#include "formats/collada/document/search.h"
#include "geometry/weld/weld.h"

#ifndef MARROW_NO_COLLADA

// The unit and up axis that an <asset> sets for its subtree.
typedef struct mrw_dae_frame {
    float meters;
    marrow_axis up;
} mrw_dae_frame;

// A visual scene, or one copy of a <node>: <instance_node> makes more. They lie depth first, and an
// element's memo is its last copy.
typedef struct mrw_dae_placement {
    const mrw_dae_element *element;
    marrow_index parent;
    marrow_index end;          // of its subtree
    marrow_index scope;        // the nearest that was instanced or is a root: itself or above it
    marrow_index earlier_copy; // of the same element
    uint32_t depth;
    mrw_dae_frame frame;
    bool is_animated;
    bool is_split;            // it shears while animated, so that `outer` is a helper above `node`
    marrow_index node, outer; // in the builder
    marrow_index subscene;    // or MARROW_NONE
} mrw_dae_placement;

typedef struct mrw_dae_subscene {
    const mrw_dae_element *element;
    mrw_indices roots;
    marrow_index still_joint; // a root that never moves, once a skin needs one
} mrw_dae_subscene;

// A run of a node's morph weights that a <source> gives. The source's memo is the last such run.
typedef struct mrw_dae_weight_run {
    marrow_index node;
    uint32_t first, count;
    marrow_index earlier;
} mrw_dae_weight_run;

typedef struct mrw_dae_meshes mrw_dae_meshes;
typedef struct mrw_dae_materials mrw_dae_materials;
typedef struct mrw_dae_animation mrw_dae_animation;

typedef struct mrw_dae_reader {
    marrow_builder *builder;
    mrw_context *context;
    mrw_dae_tree *tree;
    mrw_dae_frame frame; // of the main document, and so of the scene

    MRW_ARRAY(mrw_dae_frame) document_frames;
    MRW_ARRAY(const float *) packed_sources; // for accessors that skip numbers, by their memo
    MRW_ARRAY(mrw_dae_placement) placements;
    MRW_ARRAY(mrw_dae_subscene) subscenes;
    const mrw_dae_element *default_scene;
    MRW_ARRAY(mrw_dae_weight_run) weight_runs;
    mrw_dae_search joints; // placements by sid, id, name and element
    mrw_map skin_by_joints;
    marrow_index still_joint; // for skins outside all visual scenes
    mrw_chars json;

    mrw_dae_meshes *meshes;
    mrw_dae_materials *materials;
    mrw_dae_animation *animation;
} mrw_dae_reader;

// ---- archive.c

// Mounts a .zae, and opens its main document.
MRW_API bool mrw_dae_open_archive(marrow_input *archive, marrow_input **document);

// ---- asset.c

MRW_API bool mrw_dae_read_asset(mrw_dae_reader *reader);

// Changes `frame` as the element's own <asset> says, if it has one.
MRW_API bool mrw_dae_override_frame(mrw_dae_reader *reader, const mrw_dae_element *element,
                                    mrw_dae_frame *frame);

// The frame that an element has where it stands in its document.
MRW_API bool mrw_dae_find_frame(mrw_dae_reader *reader, const mrw_dae_element *element,
                                mrw_dae_frame *frame);

MRW_INLINE bool mrw_dae_same_frame(mrw_dae_frame a, mrw_dae_frame b) {
    return a.meters == b.meters && a.up == b.up;
}

MRW_API marrow_mat4 mrw_dae_frame_change(mrw_dae_frame from, mrw_dae_frame to);

// The <authoring_tool> of an element's document.
MRW_API mrw_str mrw_dae_authoring_tool(const mrw_dae_tree *tree, size_t document);

// ---- source.c

typedef struct mrw_dae_source {
    const mrw_dae_element *element; // NULL when the input leads nowhere
    mrw_items items;                // all that the array has room for
    size_t count;                   // of those, what the accessor states
} mrw_dae_source;

typedef MRW_ARRAY(mrw_str) mrw_dae_names;

// Both take an <input>, or NULL; without a source the result is empty.
MRW_API bool mrw_dae_read_source(mrw_dae_reader *reader, const mrw_dae_element *input,
                                 mrw_dae_source *source);
MRW_API bool mrw_dae_read_names(mrw_dae_reader *reader, const mrw_dae_element *input,
                                mrw_dae_names *names, bool *are_ids);

// A source as items of `width` numbers. Packed numbers are regrouped, whatever their stride says.
MRW_API mrw_items mrw_dae_reshape(const mrw_dae_source *source, size_t width);

// From the 16 numbers of a file, row by row; the bottom row is ignored.
MRW_INLINE marrow_mat4 mrw_dae_matrix(const float *rows) {
    const marrow_mat4 matrix = {{rows[0], rows[4], rows[8], 0, rows[1], rows[5], rows[9], 0,
                                 rows[2], rows[6], rows[10], 0, rows[3], rows[7], rows[11], 1}};
    return matrix;
}

// ---- extras.c

// The element so spelt in a <technique> of the owner's, or of one of its <extra>s; or NULL.
MRW_API const mrw_dae_element *mrw_dae_extra(const mrw_dae_reader *reader,
                                             const mrw_dae_element *owner, const char *spelling);

// These leave `value` as it is unless the owner has that extra, with a value of the right kind.
MRW_API void mrw_dae_extra_float(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                                 const char *spelling, float *value);
MRW_API void mrw_dae_extra_flag(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                                const char *spelling, bool *value);

// The owner's user properties as a JSON object, which lasts until the next call.
MRW_API bool mrw_dae_read_properties(mrw_dae_reader *reader, const mrw_dae_element *owner,
                                     marrow_extras *extras);

// ---- placement.c, nodes.c and instance.c

// Expands the visual scenes into placements.
MRW_API bool mrw_dae_place_nodes(mrw_dae_reader *reader);

// The node or visual scene that a <skeleton> names, or NULL.
MRW_API const mrw_dae_element *mrw_dae_skeleton_root(mrw_dae_reader *reader,
                                                     const mrw_dae_element *skeleton);

MRW_API bool mrw_dae_add_nodes(mrw_dae_reader *reader);
MRW_API bool mrw_dae_add_subscenes(mrw_dae_reader *reader);

// Adds a helper under `parent` that holds what has the frame `inner` in the frame `outer`.
MRW_API marrow_index mrw_dae_add_helper(mrw_dae_reader *reader, marrow_node *helper,
                                        marrow_index parent, mrw_dae_frame inner,
                                        mrw_dae_frame outer);

// Adds the meshes on all nodes, and then the main document's other geometries.
MRW_API bool mrw_dae_add_instances(mrw_dae_reader *reader);

// ---- optics.c. These add the element when first asked, and return MARROW_NONE after a failure.

MRW_API marrow_index mrw_dae_get_camera(mrw_dae_reader *reader, const mrw_dae_element *element);
MRW_API marrow_index mrw_dae_get_light(mrw_dae_reader *reader, const mrw_dae_element *element);

// ---- clips.c

// Reads the channels, and marks the placements that they animate or split.
MRW_API bool mrw_dae_prepare_clips(mrw_dae_reader *reader);

// The last step: it makes room for the keys by freeing what only meshes and skins needed.
MRW_API bool mrw_dae_add_clips(mrw_dae_reader *reader);

#endif // MARROW_NO_COLLADA
#endif // MRW_FORMATS_COLLADA_READER_H
