#ifndef MARROW_API_SCENE_H
#define MARROW_API_SCENE_H

// ---- The model: nodes and the scene -------------------------------------------------------------

#include "../status.h"
#include "accessor.h"
#include "clip.h"
#include "conventions.h"
#include "geometry.h"
#include "material.h"

// Nodes are stored depth first: a parent comes before its children, and the subtree of node i is
// i to i + descendant_count.
typedef struct marrow_node {
    const char *name;
    const char *source_id;     // Collada's id
    marrow_index source_index; // glTF's index, Ogre's bone id; or MARROW_NONE
    marrow_index parent;
    const marrow_index *children;
    size_t child_count;
    size_t descendant_count;

    marrow_transform transform; // at rest, relative to the parent
    marrow_mat4 world;          // at rest

    marrow_index first_instance; // its meshes: a run of marrow_scene.instances
    size_t instance_count;
    marrow_index first_weight; // their morph weights: a run of marrow_scene.weights, and a pose's
    size_t weight_count;
    marrow_index camera;
    marrow_index light;

    marrow_index lod_group; // when it or an ancestor is a level of detail; else MARROW_NONE
    uint32_t lod_level;

    bool is_joint;     // of a skin, or called so by the file
    bool is_helper;    // not in the file: added to hold a shear, a second camera and the like
    bool is_hidden;    // hides the meshes and lights of its whole subtree
    bool is_collision; // its meshes are collision shapes, not for drawing
    marrow_extras extras;
} marrow_node;

// A mesh on a node.
typedef struct marrow_instance {
    marrow_index node; // never MARROW_NONE
    marrow_index mesh; // never MARROW_NONE
    marrow_index skin; // places the vertex sets that have influences; the node places the others
    const marrow_index *materials; // one for each primitive of the mesh, each may be MARROW_NONE
    const float *weights;          // at rest, one for each morph of the mesh
    marrow_index first_weight;     // where those are in marrow_scene.weights, and in a pose's

    // GPU instancing: the mesh is drawn once for each copy, at world * copy. 0: once, at world.
    const marrow_transform *copies;
    size_t copy_count;
    const marrow_stream *copy_streams; // custom attributes with one item for each copy
    size_t copy_stream_count;
} marrow_instance;

// Entry i of a palette is the world matrix of joints[i] times inverse_binds[i].
typedef struct marrow_skin {
    const char *name;
    const marrow_index *joints; // nodes
    const marrow_mat4 *inverse_binds;
    size_t joint_count; // 1 to 65536
    marrow_index root;  // the node that the file calls the skeleton's root, or MARROW_NONE
    marrow_extras extras;
} marrow_skin;

typedef enum marrow_projection {
    MARROW_PROJECTION_PERSPECTIVE,
    MARROW_PROJECTION_ORTHOGRAPHIC
} marrow_projection;

// Of x_fov and y_fov, or x_mag and y_mag, one may be 0: it follows from the viewport.
typedef struct marrow_camera {
    const char *name;
    marrow_projection projection;
    float x_fov, y_fov;      // perspective: the whole angle, in radians
    float x_mag, y_mag;      // orthographic: half the width and height
    float aspect_ratio;      // width over height; 0: the viewport's
    float z_near, z_far;     // z_far 0: infinite
    marrow_vec3 forward, up; // in its node's axes
    marrow_extras extras;
} marrow_camera;

typedef enum marrow_light_type {
    MARROW_LIGHT_POINT,
    MARROW_LIGHT_DIRECTIONAL,
    MARROW_LIGHT_SPOT,
    MARROW_LIGHT_AMBIENT
} marrow_light_type;

typedef struct marrow_light {
    const char *name;
    marrow_light_type type;
    marrow_vec3 color;
    float intensity;                          // in glTF, candela or (directional) lux; default 1
    float range;                              // 0: infinite
    float inner_cone_angle, outer_cone_angle; // radians from the axis; default 0 and pi / 4
    // Collada's: the light at distance d is divided by constant + linear d + quadratic d^2.
    // All 0: the inverse square law.
    float constant_attenuation, linear_attenuation, quadratic_attenuation;
    marrow_vec3 forward, up; // in its node's axes
    marrow_extras extras;
} marrow_light;

typedef enum marrow_lod_metric {
    MARROW_LOD_UNSTATED,   // thresholds are 0
    MARROW_LOD_DISTANCE,   // a level is used from this distance on
    MARROW_LOD_COVERAGE,   // down to this share of the screen, 0 to 1
    MARROW_LOD_PIXEL_SIZE, // down to this height on screen
    MARROW_LOD_PIXEL_COUNT // once the object covers fewer pixels than this
} marrow_lod_metric;

// A level is the subtree of `node`; or, when it has a `mesh`, that mesh in place of the one in the
// node's first instance, with the same skin and morph weights.
typedef struct marrow_lod_level {
    marrow_index node; // MARROW_NONE: nothing is drawn at this level
    marrow_index mesh;
    float threshold;
} marrow_lod_level;

// One object at several levels of detail, finest first. Draw one of them.
typedef struct marrow_lod_group {
    const char *name;
    marrow_lod_metric metric;
    const marrow_lod_level *levels;
    size_t level_count;
} marrow_lod_group;

// Root nodes that are shown together: a glTF scene, a Collada visual scene.
typedef struct marrow_subscene {
    const char *name;
    const marrow_index *roots;
    size_t root_count;
    marrow_extras extras;
} marrow_subscene;

// What the file says of itself.
typedef struct marrow_asset {
    const char *format; // the front-end's name: "gltf", "collada", "ogre"; "" when built in code
    const char *version;
    const char *generator;
    const char *copyright;
    marrow_conventions conventions; // the file's own
    const char *const *extensions_used;
    size_t extension_used_count;
    const char *const *extensions_required;
    size_t extension_required_count;
    marrow_extras extras;
} marrow_asset;

// A path that a load depended on. One that was not found matters too: it may appear.
typedef struct marrow_dependency {
    const char *path;
    bool was_found;
} marrow_dependency;

// Everything that was loaded. It is read-only, so threads may share it, and safe to walk with no
// checks: every index is in range or MARROW_NONE, nodes form trees, numbers are finite, and
// strings are valid UTF-8 and never NULL.
typedef struct marrow_scene {
    const marrow_node *nodes;
    size_t node_count;
    const marrow_subscene *subscenes;
    size_t subscene_count;         // at least 1
    marrow_index default_subscene; // never MARROW_NONE
    const marrow_instance *instances;
    size_t instance_count;
    const marrow_mesh *meshes;
    size_t mesh_count;
    const marrow_vertex_set *vertex_sets;
    size_t vertex_set_count;
    const marrow_skin *skins;
    size_t skin_count;
    const float *weights; // the morph weights of all instances, at rest
    size_t weight_count;
    const marrow_clip *clips;
    size_t clip_count;
    const marrow_material *materials;
    size_t material_count;
    const marrow_variant *variants;
    size_t variant_count;
    const marrow_texture *textures;
    size_t texture_count;
    const marrow_image *images;
    size_t image_count;
    const marrow_camera *cameras;
    size_t camera_count;
    const marrow_light *lights;
    size_t light_count;
    const marrow_lod_group *lod_groups;
    size_t lod_group_count;

    // With marrow_gltf_options.keep_buffers: the file's own, in its order and its conventions.
    const marrow_buffer *buffers;
    size_t buffer_count;
    const marrow_buffer_view *buffer_views;
    size_t buffer_view_count;
    const marrow_accessor *accessors;
    size_t accessor_count;

    marrow_asset asset;
    marrow_conventions conventions; // those that the scene is in
    marrow_bounds bounds; // around the default subscene at rest, less morphs and collision shapes
    uint64_t rig; // a hash of the nodes' names, parents and weight counts: the same on a reload
    bool has_bulk_data; // until marrow_release_bulk_data
    marrow_extras extras;

    const marrow_warning *warnings;
    size_t warning_count;
    const marrow_dependency *dependencies; // every path that was read or tried, the model's first
    size_t dependency_count;
} marrow_scene;

// The first of that name, or MARROW_NONE. These search the whole array: keep the result.
MARROW_API marrow_index marrow_find_node(const marrow_scene *scene, const char *name);
MARROW_API marrow_index marrow_find_clip(const marrow_scene *scene, const char *name);

#endif // MARROW_API_SCENE_H
