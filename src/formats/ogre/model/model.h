// Ogre's documents on their way into a scene.
#ifndef MRW_FORMATS_OGRE_MODEL_MODEL_H
#define MRW_FORMATS_OGRE_MODEL_MODEL_H

#include "formats/ogre/material/materials.h"
#include "formats/ogre/read.h"

// A clip while it gathers the channels of the animations of its name.
typedef struct mrw_ogre_clip {
    marrow_clip clip;
    MRW_ARRAY(marrow_channel) channels;
    bool has_tracks, has_keys;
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

#endif // MRW_FORMATS_OGRE_MODEL_MODEL_H
