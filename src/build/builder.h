// The scene while it is being made, as the builder and the passes see it.
#ifndef MRW_BUILD_BUILDER_H
#define MRW_BUILD_BUILDER_H

#include "build/front_end.h"
#include "geometry/weld/weld.h"

// Arrays of structs inside these objects (streams, targets, primitives, channels, maps, levels, an
// instance's copies, a skin's matrices) are the builder's own copies, one for each object: a pass
// may change them through MRW_EDIT. Arrays of numbers (values, indices, influences, keys) may be
// shared, overlap, or be the user's: a pass replaces them, and writes only to the values of
// private streams.
struct marrow_builder {
    mrw_context context;
    mrw_files files;

    MRW_ARRAY(marrow_node) nodes;
    MRW_ARRAY(marrow_subscene) subscenes;
    MRW_ARRAY(marrow_instance) instances;
    MRW_ARRAY(marrow_mesh) meshes;
    MRW_ARRAY(marrow_vertex_set) vertex_sets;
    MRW_ARRAY(marrow_skin) skins;
    MRW_ARRAY(marrow_clip) clips;
    MRW_ARRAY(marrow_material) materials;
    MRW_ARRAY(marrow_variant) variants;
    MRW_ARRAY(marrow_texture) textures;
    MRW_ARRAY(marrow_image) images;
    MRW_ARRAY(marrow_camera) cameras;
    MRW_ARRAY(marrow_light) lights;
    MRW_ARRAY(marrow_lod_group) lod_groups;
    marrow_scene scene; // its fields other than the arrays above

    // A front-end's promise that the values of each stream are its own, and may be written to.
    bool has_private_streams;

    MRW_ARRAY(marrow_transform) shears; // of the helpers that marrow_set_node_matrix asked for
    mrw_map shear_by_node;
    MRW_ARRAY(const marrow_index *) mesh_materials; // what instances share, for each mesh
    mrw_welder welder;                              // kept between calls of marrow_set_faces
};

// `model_path` is as for mrw_files_init. The builder may have failed already when it is returned.
MRW_API marrow_builder *mrw_builder_create(const marrow_options *options, const char *model_path);

// The array itself if the builder owns it for that long, else a copy. NULL only after a failure.
MRW_API const void *mrw_keep_array(marrow_builder *builder, marrow_lifetime lifetime,
                                   const void *items, size_t count, size_t size);

// A copy in the scene's memory, always. Fails if `items` is NULL and `count` is not 0.
MRW_API MRW_APART void *mrw_copy_array(marrow_builder *builder, const void *items, size_t count,
                                       size_t size);

#define MRW_COPY_ARRAY(builder, type, items, count)                                                \
    ((type *)mrw_copy_array(builder, items, count, sizeof(type)))

// As mrw_keep_array, but values that are not finite become 0, with a warning that names `what`.
MRW_API const float *mrw_keep_floats(marrow_builder *builder, marrow_lifetime lifetime,
                                     const float *values, size_t count, size_t components,
                                     const char *what);

// Checks and keeps streams of `count` items, for `lifetime`.
MRW_API bool mrw_keep_streams(marrow_builder *builder, marrow_lifetime lifetime, size_t count,
                              bool are_deltas, const marrow_stream **streams, size_t stream_count);

// Gives a finite rotation length 1, with a warning if it was far from that.
MRW_API bool mrw_keep_rotation(marrow_builder *builder, marrow_quat *rotation);

// How far from 1 the squared length of a rotation may be.
#define MRW_ROTATION_TOLERANCE 1e-6F

// Whether a public call may go on: the builder has not failed, and `argument` is not NULL.
MRW_API MRW_APART bool mrw_accepts(marrow_builder *builder, const void *argument);

// Fails unless index < count. `what` is one of the things counted: "mesh".
MRW_API MRW_APART bool mrw_require_index(marrow_builder *builder, size_t index, size_t count,
                                         const char *what);

#define MRW_REQUIRE_ENUM(builder, value, last)                                                     \
    mrw_require_index(builder, (size_t)(value), (size_t)(last) + 1, "enum value")

// Fails unless `size` bytes of floats are all finite; or a struct's fields from `first` to `last`.
MRW_API MRW_APART bool mrw_require_finite(marrow_builder *builder, const void *floats, size_t size,
                                          const char *what);

#define MRW_REQUIRE_FINITE(builder, object, first, last, what)                                     \
    mrw_require_finite(                                                                            \
        builder, &(object)->first,                                                                 \
        (size_t)((const char *)(&(object)->last + 1) - (const char *)&(object)->first), what)

// Puts a copy of `given` after the end of the array at that offset in the builder. NULL after a
// failure.
MRW_API MRW_APART void *mrw_begin_adding(marrow_builder *builder, size_t array_offset,
                                         const void *given, size_t size);

// The body of a marrow_add_ call: `keep` checks the copy and makes it the scene's own.
#define MRW_RETURN_ADDED(builder, array, type, given, keep)                                        \
    void *copy = mrw_begin_adding(builder, offsetof(marrow_builder, array), given, sizeof(type));  \
    return copy && keep(builder, (type *)copy) ? (marrow_index)(builder)->array.count++            \
                                               : MARROW_NONE

// Points a set's shortcuts at its streams again.
MRW_API void mrw_refresh_shortcuts(marrow_vertex_set *vertices);

#endif // MRW_BUILD_BUILDER_H
