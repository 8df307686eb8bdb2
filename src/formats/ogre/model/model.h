// The steps that turn Ogre's documents into a scene, and what they share.
#ifndef MRW_FORMATS_OGRE_MODEL_MODEL_H
#define MRW_FORMATS_OGRE_MODEL_MODEL_H

#include "formats/ogre/document.h"
#include "formats/ogre/material/materials.h"

// A clip while it gathers the channels of the animations of its name.
typedef struct mrw_ogre_clip {
    marrow_clip clip;
    MRW_ARRAY(marrow_channel) channels;
} mrw_ogre_clip;

// The bones are the first nodes, so a bone's id is its node and its place in the skin.
typedef struct mrw_ogre_model {
    marrow_builder *builder;
    mrw_context *context;
    mrw_ogre_document *mesh, *skeleton; // either may be NULL
    const char *name;                   // of the mesh
    marrow_index mesh_node;
    marrow_index skin;
    bool is_skinned; // some vertex set has influences
    MRW_ARRAY(marrow_morph) morphs;
    MRW_ARRAY(mrw_ogre_clip) clips;
    mrw_map clip_by_name;
    mrw_ogre_materials materials;
} mrw_ogre_model;

// ---- links.c

// A document's file name without ".mesh.xml".
MRW_API mrw_str mrw_ogre_stem(const char *path);

// Opens the XML form of `name`, a `what` ("skeleton") that the current place links to, or else
// `fallback` if that is not NULL. When there is none it warns, and sets `input` to NULL.
MRW_API bool mrw_ogre_open_link(mrw_ogre_model *model, const char *what, mrw_str name,
                                const char *fallback, marrow_input **input);

// Reads the skeleton of `mesh`, if one is to be found.
MRW_API bool mrw_ogre_find_skeleton(mrw_ogre_model *model);

// ---- skeleton.c

MRW_API bool mrw_ogre_add_skeleton(mrw_ogre_model *model);

// Only a bone whose scale differs between the axes may move otherwise than in Ogre.
MRW_API bool mrw_ogre_is_uneven(marrow_vec3 scale);
MRW_API bool mrw_ogre_warn_of_uneven_scale(mrw_context *context, const mrw_ogre_bone *bone);

// ---- geometry.c

// Gives each submesh the geometry that it draws, and each geometry its bone assignments.
MRW_API bool mrw_ogre_link_geometry(mrw_context *context, mrw_ogre_document *mesh);

// What a pose or a track at `line` moves; NULL, with a warning, if no submesh draws it.
MRW_API bool mrw_ogre_find_geometry(mrw_context *context, const mrw_ogre_document *mesh,
                                    uint32_t line, uint32_t submesh, mrw_ogre_geometry **geometry);

// Adds it unless that has been done, and sets its `vertex_set`.
MRW_API bool mrw_ogre_add_geometry(mrw_ogre_model *model, mrw_ogre_geometry *geometry);

// ---- morphs.c

// Fills `morphs` and the geometries' targets. A morph key becomes a reference to its own morph,
// and a track that moves nothing loses its keys.
MRW_API bool mrw_ogre_make_morphs(mrw_ogre_model *model);

// ---- mesh.c

// Adds the mesh with its node and its levels of detail.
MRW_API bool mrw_ogre_add_mesh(mrw_ogre_model *model);

// ---- clips.c, bone_tracks.c, vertex_tracks.c

MRW_API bool mrw_ogre_add_clips(mrw_ogre_model *model);

// The animation that an additive one is relative to; NULL if there is none.
MRW_API bool mrw_ogre_find_base(mrw_context *context, const mrw_ogre_document *document,
                                const mrw_ogre_animation *animation,
                                const mrw_ogre_animation **base);

// Two neighbouring keys, and how far a time is from the one to the other.
typedef struct mrw_ogre_interval {
    size_t from, to;
    float fraction;
} mrw_ogre_interval;

// There is at least one key; each is `size` bytes, and starts with its time.
MRW_API mrw_ogre_interval mrw_ogre_find_interval(const void *keys, size_t count, size_t size,
                                                 float time);

// The clip of the animation's name, which is added if it is new. Valid until the next call.
MRW_API mrw_ogre_clip *mrw_ogre_open_clip(mrw_ogre_model *model,
                                          const mrw_ogre_animation *animation);

// Adds the animations of `skeleton` or of a skeleton that it links to, except for names in use.
MRW_API bool mrw_ogre_add_bone_tracks(mrw_ogre_model *model, const mrw_ogre_document *source,
                                      float scale);
MRW_API bool mrw_ogre_add_vertex_tracks(mrw_ogre_model *model);

#endif // MRW_FORMATS_OGRE_MODEL_MODEL_H
