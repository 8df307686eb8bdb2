// What a mesh or skeleton file says, in Ogre's own terms, before any of it is linked or converted.
// The XML reader and the binary one both fill it. Each `line` is the place of its object in the
// file, as the context takes it: in a binary file, from mrw_byte_place.
#ifndef MRW_OGRE_DOCUMENT_H
#define MRW_OGRE_DOCUMENT_H

#include "base/maths.h"
#include "build/front_end.h"

// The highest of many indices. What they index may come later in the file, so only this one is
// checked, afterwards.
typedef struct mrw_ogre_reach {
    uint64_t needed; // the highest plus one; 0 when there are none
    uint32_t line;
} mrw_ogre_reach;

enum {
    MRW_OGRE_MAX_TEXCOORD_SETS = 8
};

typedef enum mrw_ogre_semantic {
    MRW_OGRE_POSITIONS,
    MRW_OGRE_NORMALS,
    MRW_OGRE_TANGENTS,
    MRW_OGRE_BINORMALS,
    MRW_OGRE_DIFFUSE_COLOURS,
    MRW_OGRE_SPECULAR_COLOURS,
    MRW_OGRE_TEXCOORDS, // the first set
    MRW_OGRE_SEMANTIC_COUNT = MRW_OGRE_TEXCOORDS + MRW_OGRE_MAX_TEXCOORD_SETS
} mrw_ogre_semantic;

typedef struct mrw_ogre_stream {
    mrw_floats values;
    uint32_t components; // 0 when no buffer has it

    // Used while XML is read.
    uint32_t required; // components that each vertex must state
    bool is_colour;    // written as "r g b a" in one attribute
    size_t given;      // the vertices that state a value
} mrw_ogre_stream;

typedef struct mrw_ogre_assignments {
    MRW_ARRAY(marrow_influence) influences;
    mrw_ogre_reach vertices, bones;
} mrw_ogre_assignments;

typedef struct mrw_ogre_geometry {
    uint32_t line;
    size_t vertex_count;
    mrw_ogre_stream streams[MRW_OGRE_SEMANTIC_COUNT]; // of `vertex_count` items each
    uint32_t texcoord_sets;                           // announced so far, while XML is read
    mrw_ogre_assignments *assignments; // NULL until linked, unless the vertices hold them

    // Filled while the scene is built.
    bool is_used;
    MRW_ARRAY(marrow_morph_target) targets;
    marrow_index first_key_morph; // the keys of its morph tracks are a run of the mesh's morphs
    uint32_t key_morph_count, keys_made;
    const char *morphed_in; // the name of the last clip to have a morph track for it
    marrow_index vertex_set;
} mrw_ogre_geometry;

typedef struct mrw_ogre_faces {
    marrow_index_mode mode;
    bool has_adjacency; // some indices only tell a geometry shader of the neighbours
    mrw_indices indices;
    mrw_ogre_reach vertices;
} mrw_ogre_faces;

// Stands in for the texture of the material's unit that has this alias.
typedef struct mrw_ogre_alias {
    mrw_str alias, texture;
} mrw_ogre_alias;

typedef struct mrw_ogre_submesh {
    uint32_t line;
    const char *name;
    mrw_str material;
    MRW_ARRAY(mrw_ogre_alias) aliases;
    bool shares_vertices;
    mrw_ogre_geometry *geometry; // its own; once linked, the one that it draws. May be NULL.
    mrw_ogre_assignments assignments;
    mrw_ogre_faces faces;
} mrw_ogre_submesh;

typedef struct mrw_ogre_submesh_name {
    uint32_t line, submesh;
    const char *name;
} mrw_ogre_submesh_name;

typedef struct mrw_ogre_face_list {
    uint32_t line, submesh;
    mrw_ogre_faces faces;
    mrw_ogre_geometry *geometry; // NULL: the submesh's
    bool draws_all_vertices;     // in order, having no indices
} mrw_ogre_face_list;

typedef struct mrw_ogre_level {
    uint32_t line;
    float threshold;
    mrw_str mesh_name; // of a manual level; NULL `data` for a generated one
    MRW_ARRAY(mrw_ogre_face_list) face_lists;
} mrw_ogre_level;

// Stands for the shared geometry where a pose or a track names a submesh.
#define MRW_OGRE_SHARED MARROW_NONE

typedef struct mrw_ogre_offset {
    uint32_t vertex;
    marrow_vec3 position, normal;
} mrw_ogre_offset;

typedef struct mrw_ogre_pose {
    uint32_t line, submesh;
    const char *name;
    MRW_ARRAY(mrw_ogre_offset) offsets; // by rising vertex
    mrw_ogre_reach vertices;
} mrw_ogre_pose;

typedef struct mrw_ogre_bone_key {
    float time;
    marrow_transform offset; // from the binding pose
} mrw_ogre_bone_key;

typedef struct mrw_ogre_pose_ref {
    uint32_t pose;
    float influence;
} mrw_ogre_pose_ref;

typedef struct mrw_ogre_vertex_key {
    float time;
    uint32_t line;
    MRW_ARRAY(mrw_ogre_pose_ref) refs;
    mrw_floats positions, normals;
} mrw_ogre_vertex_key;

// XML names a bone, and a binary file gives its id.
typedef struct mrw_ogre_bone_ref {
    mrw_str name;    // NULL `data` in a binary file
    marrow_index id; // in a complete document, that of the name; MARROW_NONE if no bone has it
} mrw_ogre_bone_ref;

// A skeleton's tracks have bone keys and a mesh's vertex keys, both sorted by time.
typedef struct mrw_ogre_track {
    uint32_t line;
    mrw_ogre_bone_ref bone;
    MRW_ARRAY(mrw_ogre_bone_key) bone_keys;
    uint32_t submesh;
    mrw_ogre_geometry *geometry; // that of `submesh`, once linked
    bool is_morph;
    MRW_ARRAY(mrw_ogre_vertex_key) vertex_keys;
} mrw_ogre_track;

typedef struct mrw_ogre_animation {
    uint32_t line;
    mrw_str name;
    float length;
    bool is_additive;
    mrw_str base_name;
    float base_time;
    MRW_ARRAY(mrw_ogre_track) tracks;
} mrw_ogre_animation;

typedef struct mrw_ogre_bone {
    uint32_t line, id;
    mrw_str name;
    marrow_transform transform;
    marrow_index parent;
    uint32_t parent_line;
} mrw_ogre_bone;

typedef struct mrw_ogre_parenthood {
    uint32_t line;
    mrw_ogre_bone_ref bone, parent;
} mrw_ogre_parenthood;

typedef struct mrw_ogre_link {
    uint32_t line;
    mrw_str name;
    float scale;
} mrw_ogre_link;

typedef enum mrw_ogre_kind {
    MRW_OGRE_ANY_KIND,
    MRW_OGRE_MESH_KIND,
    MRW_OGRE_SKELETON_KIND
} mrw_ogre_kind;

// Every text in it is terminated, and lasts as long as the load.
typedef struct mrw_ogre_document {
    const char *path;
    mrw_ogre_kind kind;
    bool is_binary;
    MRW_ARRAY(mrw_ogre_animation) animations; // with distinct names
    mrw_map animation_by_name;

    // Of a mesh.
    mrw_ogre_geometry *shared_geometry;
    mrw_ogre_assignments shared_assignments;
    MRW_ARRAY(mrw_ogre_submesh) submeshes;
    MRW_ARRAY(mrw_ogre_submesh_name) submesh_names;
    mrw_ogre_link skeleton_link;
    marrow_lod_metric lod_metric;
    MRW_ARRAY(mrw_ogre_level) levels;
    MRW_ARRAY(mrw_ogre_pose) poses;

    // Of a skeleton.
    bool is_cumulative;
    MRW_ARRAY(mrw_ogre_bone) bones; // by id
    mrw_map bone_by_name;
    MRW_ARRAY(mrw_ogre_parenthood) hierarchy;
    MRW_ARRAY(mrw_ogre_link) animation_links;
} mrw_ogre_document;

// Makes a line of the document the place of errors and warnings.
MRW_INLINE void mrw_ogre_go_to(mrw_context *context, const mrw_ogre_document *document,
                               uint32_t line) {
    context->file = document->path;
    context->line = line;
}

// Both start at the context's place, and are NULL after a failure. A submesh is valid until the
// next.
MRW_API mrw_ogre_geometry *mrw_ogre_new_geometry(mrw_context *context);
MRW_API mrw_ogre_submesh *mrw_ogre_add_submesh(mrw_context *context, mrw_ogre_document *mesh);

// Sets the metric of the levels of detail from the name of their strategy, which may be empty.
MRW_API bool mrw_ogre_set_strategy(mrw_context *context, mrw_ogre_document *mesh, mrw_str name);

MRW_INLINE void mrw_ogre_extend_reach(mrw_ogre_reach *reach, uint32_t index, uint32_t line) {
    if (index >= reach->needed) {
        reach->needed = (uint64_t)index + 1;
        reach->line = line;
    }
}

// Fails unless all the indices are below `count`. `what` is "vertex", "bone" or the like.
MRW_API bool mrw_ogre_check_reach(mrw_context *context, mrw_ogre_reach reach, size_t count,
                                  const char *what);

// The same for an optional part, "pose" or the like, which a fault only costs: it warns that the
// part is left out. Ask the context whether the load goes on.
MRW_API bool mrw_ogre_is_in_reach(mrw_context *context, mrw_ogre_reach reach, size_t count,
                                  const char *what, const char *part);
MRW_API bool mrw_ogre_is_in_range(mrw_context *context, uint32_t index, size_t count,
                                  const char *what, const char *part);

#endif // MRW_OGRE_DOCUMENT_H
