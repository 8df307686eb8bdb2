// The state of one Collada load, which its steps share.
#ifndef MRW_FORMATS_COLLADA_READER_H
#define MRW_FORMATS_COLLADA_READER_H

#include "base/maths.h"
#include "build/front_end.h"
#include "formats/collada/document/references.h"
#include "formats/collada/document/values.h"

// The unit and up axis that an <asset> sets for its subtree.
typedef struct mrw_dae_frame {
    float meters;
    marrow_axis up;
} mrw_dae_frame;

// A visual scene, or one copy of a <node>: <instance_node> makes more. They lie in depth-first
// order.
typedef struct mrw_dae_placement {
    const mrw_dae_element *element;
    marrow_index parent;
    marrow_index end;   // the placement after its subtree; MARROW_NONE while that is being placed
    marrow_index scope; // the root of the copy that it is part of, which may be itself
    marrow_index earlier_copy; // of the same element, or MARROW_NONE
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
    marrow_index static_joint; // a root that never moves, once a skin needs one
} mrw_dae_subscene;

// A run of a node's morph weights that one <source> gives.
typedef struct mrw_dae_weight_run {
    marrow_index node;
    uint32_t first, count;
    marrow_index earlier; // the run of the same source before it, or MARROW_NONE
} mrw_dae_weight_run;

typedef MRW_ARRAY(mrw_str) mrw_dae_names;

typedef struct mrw_dae_meshes mrw_dae_meshes;
typedef struct mrw_dae_materials mrw_dae_materials;
typedef struct mrw_dae_animation mrw_dae_animation;

typedef struct mrw_dae_reader {
    marrow_builder *builder;
    mrw_context *context;
    mrw_dae_tree *tree;
    mrw_dae_frame frame; // of the main document, and so of the scene

    MRW_ARRAY(mrw_dae_frame) document_frames;
    MRW_ARRAY(const float *) packed_sources; // copies, for accessors that skip numbers
    mrw_map spaced_labels; // ids, sids and names with a space, once `has_spaced_labels`
    bool has_spaced_labels;
    MRW_ARRAY(mrw_dae_placement) placements;
    MRW_ARRAY(mrw_dae_subscene) subscenes;
    mrw_str fragment; // the id that an archive's manifest gives, if any
    const mrw_dae_element *default_scene;
    MRW_ARRAY(mrw_dae_weight_run) weight_runs;
    marrow_index static_joint; // for skins outside all visual scenes
    mrw_chars json;            // scratch for user properties
    mrw_dae_names names;       // scratch for the words of a source

    mrw_dae_meshes *meshes;
    mrw_dae_materials *materials;
    mrw_dae_animation *animation;
} mrw_dae_reader;

#endif // MRW_FORMATS_COLLADA_READER_H
