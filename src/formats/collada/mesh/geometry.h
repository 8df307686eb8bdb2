// Meshes: a geometry's primitives, with the controllers that deform it.
#ifndef MRW_FORMATS_COLLADA_MESH_GEOMETRY_H
#define MRW_FORMATS_COLLADA_MESH_GEOMETRY_H

#include "formats/collada/material/material.h"

#ifndef MARROW_NO_COLLADA

// What an input is for. A primitive's inputs are sorted by this, and then by set.
typedef enum mrw_dae_role {
    MRW_DAE_ROLE_POSITION,
    MRW_DAE_ROLE_NORMAL,
    MRW_DAE_ROLE_TEXTANGENT,
    MRW_DAE_ROLE_TANGENT,
    MRW_DAE_ROLE_TEXBINORMAL,
    MRW_DAE_ROLE_BINORMAL,
    MRW_DAE_ROLE_TEXCOORD,
    MRW_DAE_ROLE_COLOR,
    MRW_DAE_ROLE_OTHER
} mrw_dae_role;

typedef struct mrw_dae_attribute_input {
    const mrw_dae_element *element;
    mrw_dae_role role;
    uint32_t set;
    uint32_t offset;
    size_t column; // of the weld
    mrw_dae_source source;
} mrw_dae_attribute_input;

// The primitive that is being built. Its arrays serve one after the other.
typedef struct mrw_dae_primitive {
    const mrw_dae_element *element;
    bool is_last_use; // of its geometry, so that its lists may go once they are welded
    MRW_ARRAY(mrw_dae_attribute_input) inputs; // the position first
    const mrw_dae_element *empty_input; // one that is left out because its source has no items
    mrw_indices columns;
    MRW_ARRAY(mrw_column_items) picked;
    mrw_corners corners;

    mrw_indices joined;     // the corners, when they are in several lists
    mrw_indices ring_sizes; // of polygons, strips and fans
    MRW_ARRAY(bool) is_hole;
    mrw_indices corner_vertices;
    mrw_welder welder;

    MRW_ARRAY(marrow_stream) streams; // the positions first
    MRW_ARRAY(const mrw_dae_attribute_input *) stream_inputs;
    marrow_primitive result;
} mrw_dae_primitive;

// A <skin>, as far as vertices need it.
typedef struct mrw_dae_skin {
    const mrw_dae_element *element; // NULL when the mesh has none
    marrow_mat4 bind_shape;
    size_t joint_count;
    mrw_indices
        joint_places;   // for each joint that the weights name; MARROW_NONE: the skin lacks it
    mrw_indices starts; // of each position's influences, and their end
    const uint32_t *pairs;
    size_t stride, joint_offset, weight_offset;
    mrw_items weights;
    bool needs_still_joint; // which comes after the others
} mrw_dae_skin;

typedef struct mrw_dae_morph_target {
    const mrw_dae_element *vertices; // NULL when it leads nowhere
    bool is_relative;
    float factor; // of its deltas
} mrw_dae_morph_target;

// The morphs of one <morph> among those of a mesh.
typedef struct mrw_dae_morph_run {
    const mrw_dae_element *weights; // the <source>
    uint32_t first, count;
} mrw_dae_morph_run;

typedef struct mrw_dae_morphs {
    MRW_ARRAY(marrow_morph) morphs;
    MRW_ARRAY(mrw_dae_morph_target) targets;
    MRW_ARRAY(mrw_dae_morph_run) runs;
    float base_share; // what the morphs read so far leave of their base, at rest

    MRW_ARRAY(marrow_morph_target) results; // of the primitive that is being built
    MRW_ARRAY(marrow_stream) streams;
    mrw_floats deltas;
} mrw_dae_morphs;

// What instances need to know of a mesh. The memo of a geometry or controller is one of these.
typedef struct mrw_dae_mesh {
    marrow_index index; // MARROW_NONE when there is nothing to draw
    mrw_dae_frame frame;
    const mrw_dae_element *skin;
    bool needs_still_joint;
    size_t first_surface, surface_count;
    size_t first_run, run_count;
    uint32_t morph_count;
} mrw_dae_mesh;

// The memo of a geometry or controller that so far has only been part of another's mesh.
#define MRW_DAE_ONLY_DEFORMED (MARROW_NONE - 1)

struct mrw_dae_meshes {
    MRW_ARRAY(mrw_dae_mesh) meshes;
    MRW_ARRAY(mrw_dae_surface) surfaces;
    MRW_ARRAY(mrw_dae_morph_run) runs;
    mrw_map implied_morphs; // controllers, tagged with the geometry whose instances mean them

    mrw_map shared_shapes; // for each that something refers to, whether something else does too

    mrw_dae_primitive primitive;
    mrw_dae_skin skin;
    mrw_dae_morphs morphs;
    MRW_ARRAY(marrow_primitive) primitives;
    mrw_indices materials;
    mrw_dae_names names;
    mrw_indices skeletons, joints;
    MRW_ARRAY(marrow_mat4) inverse_binds;
};

// ---- inputs.c

// Reads the inputs of a primitive, or with `element` the <vertices> itself those of a point cloud.
// There are none if the positions are missing.
MRW_API bool mrw_dae_read_inputs(mrw_dae_reader *reader, const mrw_dae_element *element,
                                 const mrw_dae_element *vertices, mrw_dae_primitive *primitive);

// Makes the streams of the welded vertices.
MRW_API bool mrw_dae_gather_positions(mrw_dae_reader *reader, mrw_dae_primitive *primitive);
MRW_API bool mrw_dae_gather_attributes(mrw_dae_reader *reader, mrw_dae_primitive *primitive);

// ---- primitive.c

// Makes the streams and indices. A primitive with nothing to draw ends with no indices.
MRW_API bool mrw_dae_read_primitive(mrw_dae_reader *reader, const mrw_dae_element *element,
                                    const mrw_dae_element *vertices, mrw_dae_primitive *primitive);

// ---- mesh.c

// Fills mrw_dae_meshes.shared_shapes, if there are controllers. Only through those can a geometry
// become more than one mesh.
MRW_API bool mrw_dae_find_shared_shapes(mrw_dae_reader *reader);

// The mesh of a geometry or controller, added when first asked with that instance's materials. It
// lasts until the next call, and is NULL after a failure.
MRW_API const mrw_dae_mesh *mrw_dae_get_mesh(mrw_dae_reader *reader, const mrw_dae_element *shape,
                                             const mrw_dae_element *instance);

// The geometry or controller that a reference leads to; or NULL, with a warning.
MRW_API const mrw_dae_element *mrw_dae_find_shape(mrw_dae_reader *reader,
                                                  const mrw_dae_element *from, mrw_str reference);

// The shape that a controller deforms, likewise. `steps` counts the calls along one chain, to
// notice a cycle.
MRW_API const mrw_dae_element *
mrw_dae_deformed_shape(mrw_dae_reader *reader, const mrw_dae_element *controller, size_t *steps);

// ---- skin.c and joints.c

MRW_API bool mrw_dae_read_skin(mrw_dae_reader *reader, const mrw_dae_element *element,
                               mrw_dae_skin *skin);

// Sets the influences, and moves the primitive and its morph targets by the bind shape matrix.
MRW_API bool mrw_dae_skin_primitive(mrw_dae_reader *reader, mrw_dae_skin *skin,
                                    mrw_dae_primitive *primitive, marrow_vertex_set *vertices);

// The <input> that names a skin's joints, or NULL.
MRW_API const mrw_dae_element *mrw_dae_joint_input(const mrw_dae_element *skin);

// Finds the joints that an <instance_controller> on that placement means.
MRW_API bool mrw_dae_get_skin(mrw_dae_reader *reader, const mrw_dae_mesh *mesh,
                              const mrw_dae_element *instance, marrow_index placement,
                              marrow_index *skin);

// ---- morph.c

// Blender writes a mesh's shape keys as a <morph> that nothing refers to. This fills
// mrw_dae_meshes.implied_morphs with those.
MRW_API bool mrw_dae_find_implied_morphs(mrw_dae_reader *reader);

// Appends the targets of a <morph>. Outer controllers come before those that they deform.
MRW_API bool mrw_dae_read_morph(mrw_dae_reader *reader, const mrw_dae_element *element,
                                mrw_dae_morphs *morphs);

// Sets the targets, which last until the next call.
MRW_API bool mrw_dae_morph_primitive(mrw_dae_reader *reader, mrw_dae_morphs *morphs,
                                     const mrw_dae_primitive *primitive,
                                     marrow_vertex_set *vertices);

#endif // MARROW_NO_COLLADA
#endif // MRW_FORMATS_COLLADA_MESH_GEOMETRY_H
