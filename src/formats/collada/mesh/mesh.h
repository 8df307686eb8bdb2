// The mesh of a geometry or controller.
#ifndef MRW_FORMATS_COLLADA_MESH_MESH_H
#define MRW_FORMATS_COLLADA_MESH_MESH_H

#include "formats/collada/material/binding.h"
#include "formats/collada/mesh/morph.h"
#include "formats/collada/mesh/skin.h"

// What instances need to know of a mesh.
typedef struct mrw_dae_mesh {
    marrow_index index; // in the builder; MARROW_NONE when there is nothing to draw
    const mrw_dae_element *geometry;
    const mrw_dae_element *skin; // or NULL
    bool needs_static_joint;
    size_t first_surface, surface_count; // in mrw_dae_meshes.surfaces
    size_t first_run, run_count;         // in mrw_dae_meshes.runs
    uint32_t morph_count;
} mrw_dae_mesh;

struct mrw_dae_meshes {
    MRW_ARRAY(mrw_dae_mesh) meshes;
    MRW_ARRAY(mrw_dae_surface) surfaces;
    MRW_ARRAY(mrw_dae_morph_run) runs;

    // Of the mesh that is being built.
    mrw_dae_primitive primitive;
    mrw_dae_skin skin;
    mrw_dae_morphs morphs;
    MRW_ARRAY(marrow_primitive) primitives;
    mrw_indices materials;
};

// Adds the shape's mesh when first asked, with that instance's materials and frame. The result
// lasts until the next call, and is NULL after a failure.
MRW_API const mrw_dae_mesh *mrw_dae_get_mesh(mrw_dae_reader *reader, const mrw_dae_element *shape,
                                             const mrw_dae_element *instance, mrw_dae_frame frame);

#endif // MRW_FORMATS_COLLADA_MESH_MESH_H
