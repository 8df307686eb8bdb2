#ifndef MARROW_API_BUILDER_H
#define MARROW_API_BUILDER_H

// ---- Building a scene ---------------------------------------------------------------------------
//
// Front-ends and tests make scenes with the model's own structs. Start each from its
// marrow_default_ value, or from zero where it has none, and add it.
//
// - The builder copies what it is given, except arrays that it owns already (marrow_allocate).
//   A NULL string is "". It ignores fields that follow from others, such as bounds and `children`.
// - Each marrow_add_ call returns the object's index, counting from 0, for other objects to use.
//   They may come in any order, except that a vertex set precedes its meshes, and a mesh its
//   instances. Nodes and instances are reordered at the end.
// - The first failure sticks. Later calls do nothing and return MARROW_NONE, NULL or false, so it
//   is enough to check where you need a result.

#include "../loading/load.h"

typedef struct marrow_builder marrow_builder;

// For a scene made in code. Always pair the two: finishing validates the scene, runs the passes
// that the options ask for, and frees the builder. A NULL builder acts as one out of memory.
// What `options` points to must last until then.
MARROW_API marrow_builder *marrow_create_builder(const marrow_options *options);
MARROW_API marrow_scene *marrow_finish_builder(marrow_builder *builder, marrow_error *error);

MARROW_API marrow_node marrow_default_node(void);
MARROW_API marrow_instance marrow_default_instance(void);
MARROW_API marrow_primitive marrow_default_primitive(void);
MARROW_API marrow_skin marrow_default_skin(void);
MARROW_API marrow_material marrow_default_material(void);
MARROW_API marrow_map marrow_default_map(void);
MARROW_API marrow_texture marrow_default_texture(void);
MARROW_API marrow_camera marrow_default_camera(void); // faces -Z, with +Y up
MARROW_API marrow_light marrow_default_light(void);   // likewise

MARROW_API marrow_index marrow_add_node(marrow_builder *builder, const marrow_node *node);

// With none added, all roots make up one. The first is the default, unless another says it is.
MARROW_API marrow_index marrow_add_subscene(marrow_builder *builder,
                                            const marrow_subscene *subscene, bool is_default);

// Takes `streams`, not the shortcuts. Weights are normalised, and targets made sparse if that pays.
MARROW_API marrow_index marrow_add_vertex_set(marrow_builder *builder,
                                              const marrow_vertex_set *vertices);
MARROW_API marrow_index marrow_add_mesh(marrow_builder *builder, const marrow_mesh *mesh);

// NULL `materials` and `weights` mean the mesh's own. A node's weights are those of its instances,
// in the order in which they were added.
MARROW_API marrow_index marrow_add_instance(marrow_builder *builder,
                                            const marrow_instance *instance);

// NULL `inverse_binds` are identities.
MARROW_API marrow_index marrow_add_skin(marrow_builder *builder, const marrow_skin *skin);

// A negative `duration` means up to the last key. A clip whose channels all lack keys is left out,
// with a warning, and the next takes its index.
MARROW_API marrow_index marrow_add_clip(marrow_builder *builder, const marrow_clip *clip);

// With MARROW_FEATURE_PHONG, `phong` decides the base colour, metallic, roughness and emissive.
MARROW_API marrow_index marrow_add_material(marrow_builder *builder,
                                            const marrow_material *material);
MARROW_API marrow_index marrow_add_variant(marrow_builder *builder, const marrow_variant *variant);
MARROW_API marrow_index marrow_add_texture(marrow_builder *builder, const marrow_texture *texture);

// Give `data`, or a `uri`, which is looked for from the file of the current place.
MARROW_API marrow_index marrow_add_image(marrow_builder *builder, const marrow_image *image);
MARROW_API marrow_index marrow_add_camera(marrow_builder *builder, const marrow_camera *camera);
MARROW_API marrow_index marrow_add_light(marrow_builder *builder, const marrow_light *light);
MARROW_API marrow_index marrow_add_lod_group(marrow_builder *builder,
                                             const marrow_lod_group *group);

// Declares, among other things, the conventions of all that is added: they are converted from.
MARROW_API bool marrow_set_asset(marrow_builder *builder, const marrow_asset *asset);
MARROW_API bool marrow_set_extras(marrow_builder *builder, const marrow_extras *extras);

// Sets a node's transform from an affine matrix. If it shears, the finished scene has a helper
// above the node, and the two together are exact.
MARROW_API bool marrow_set_node_matrix(marrow_builder *builder, marrow_index node,
                                       const marrow_mat4 *matrix);

// How a run of indices is read. The values are OpenGL's and glTF's.
typedef enum marrow_index_mode {
    MARROW_INDICES_POINTS,
    MARROW_INDICES_LINES,
    MARROW_INDICES_LINE_LOOP,
    MARROW_INDICES_LINE_STRIP,
    MARROW_INDICES_TRIANGLES,
    MARROW_INDICES_TRIANGLE_STRIP,
    MARROW_INDICES_TRIANGLE_FAN
} marrow_index_mode;

// Sets a primitive's topology and indices, turning strips, loops and fans into lists. NULL
// `indices` are 0 to count - 1. Triangles that only join strips are left out.
MARROW_API bool marrow_set_indices(marrow_builder *builder, marrow_index_mode mode,
                                   const uint32_t *indices, size_t count,
                                   marrow_primitive *primitive);

typedef struct marrow_influence {
    uint32_t vertex;
    uint32_t joint; // a place in the skin's joints
    float weight;
} marrow_influence;

// Sets the influences of a vertex set, whose vertex_count is set, from a list in any order. Those
// of one vertex and joint add up, weights are divided by their sum, and the heaviest comes first.
// A vertex without any follows `fallback_joint`.
MARROW_API bool marrow_set_influences(marrow_builder *builder, const marrow_influence *influences,
                                      size_t count, uint32_t fallback_joint,
                                      marrow_vertex_set *vertices);

typedef enum marrow_lifetime {
    MARROW_LIFETIME_LOAD,  // until the builder finishes
    MARROW_LIFETIME_SCENE, // until marrow_free: keys, joints of skins, inverse binds
    MARROW_LIFETIME_BULK   // until marrow_release_bulk_data: vertices, indices, images
} marrow_lifetime;

// Uninitialised memory, aligned to 8, that you never free. An array of the lifetime that its use
// needs is added without a copy, and may be shared; do not change it afterwards.
MARROW_API void *marrow_allocate(marrow_builder *builder, marrow_lifetime lifetime, size_t count,
                                 size_t size);

// The place that later errors and warnings name. A NULL `file` stays as it is; `path` may be NULL.
// The strings must last while they are current.
MARROW_API void marrow_set_place(marrow_builder *builder, const char *file, uint32_t line,
                                 const char *path);

// Returns false, so that a front-end can `return marrow_fail(...)`.
MARROW_API bool marrow_fail(marrow_builder *builder, marrow_status code, const char *message);

// Returns false when the load must stop, as under `strict`.
MARROW_API bool marrow_warn(marrow_builder *builder, marrow_warning_code code, const char *message);

#endif // MARROW_API_BUILDER_H
