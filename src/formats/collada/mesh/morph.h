// <morph>: whole geometries as targets, turned into deltas.
#ifndef MRW_FORMATS_COLLADA_MESH_MORPH_H
#define MRW_FORMATS_COLLADA_MESH_MORPH_H

#include "formats/collada/mesh/primitive.h"

typedef struct mrw_dae_morph_target {
    const mrw_dae_element *vertices; // NULL when it leads nowhere
    bool is_relative;                // it holds deltas already
    float factor;                    // of its deltas
} mrw_dae_morph_target;

// The morphs of one <morph> among those of a mesh.
typedef struct mrw_dae_morph_run {
    const mrw_dae_element *weights; // the <source>
    uint32_t first, count;
} mrw_dae_morph_run;

typedef struct mrw_dae_morphs {
    mrw_map implied; // controllers, tagged with the geometry whose instances mean them

    // Of the mesh that is being built.
    MRW_ARRAY(marrow_morph) morphs;
    MRW_ARRAY(mrw_dae_morph_target) targets;
    MRW_ARRAY(mrw_dae_morph_run) runs;
    mrw_dae_frame base_frame;
    float base_share; // the weight that the morphs read so far leave to their base, at rest

    // Of the primitive that is being built.
    MRW_ARRAY(marrow_morph_target) results;
    MRW_ARRAY(marrow_stream) streams;
    mrw_floats deltas;
} mrw_dae_morphs;

// Blender writes a mesh's shape keys as a <morph> that nothing refers to. This fills `implied`.
MRW_API bool mrw_dae_find_implied_morphs(mrw_dae_reader *reader, mrw_dae_morphs *morphs);

// Appends the targets of a <morph>. Outer controllers come before those that they deform.
MRW_API bool mrw_dae_read_morph(mrw_dae_reader *reader, const mrw_dae_element *element,
                                mrw_dae_morphs *morphs);

// Sets the targets of the primitive's vertices, which last until the next call.
MRW_API bool mrw_dae_morph_primitive(mrw_dae_reader *reader, mrw_dae_morphs *morphs,
                                     mrw_dae_primitive *primitive);

#endif // MRW_FORMATS_COLLADA_MESH_MORPH_H
