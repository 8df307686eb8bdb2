#ifndef MARROW_API_GEOMETRY_H
#define MARROW_API_GEOMETRY_H

// ---- The model: geometry ------------------------------------------------------------------------

#include "../types.h"

typedef enum marrow_attribute {
    MARROW_ATTRIBUTE_POSITION, // 3 floats
    MARROW_ATTRIBUTE_NORMAL,   // 3, as long as the file has them
    MARROW_ATTRIBUTE_TANGENT,  // 4: bitangent = cross(normal, xyz) * w. Morph deltas have 3.
    MARROW_ATTRIBUTE_TEXCOORD, // 2
    MARROW_ATTRIBUTE_COLOR,    // 4, RGBA
    MARROW_ATTRIBUTE_CUSTOM,   // 1 to 16, told apart by name
    MARROW_ATTRIBUTE_JOINTS,   // these two are never streams: they name a vertex set's
    MARROW_ATTRIBUTE_WEIGHTS   // influences when it is packed
} marrow_attribute;

// One attribute of every vertex, tightly packed.
typedef struct marrow_stream {
    marrow_attribute attribute;
    uint32_t set;        // which TEXCOORD or COLOR, from 0; otherwise 0
    uint32_t components; // floats per vertex
    const char *name;    // of a custom attribute, "_BATCHID"; otherwise ""
    const float *values;
} marrow_stream;

// What one morph adds to a vertex set at weight 1.
typedef struct marrow_morph_target {
    marrow_index morph;           // in marrow_mesh.morphs: whose weight drives it
    const uint32_t *vertices;     // those that move, rising; NULL when there is a delta for each
    size_t delta_count;           // items in `vertices` and in each stream
    const marrow_stream *streams; // deltas, each for a stream that the set has
    size_t stream_count;
} marrow_morph_target;

// Vertices that one or more primitives index: upload each set once.
typedef struct marrow_vertex_set {
    size_t vertex_count;
    const marrow_stream *streams; // every attribute; POSITION is always among them
    size_t stream_count;

    // Shortcuts to the values of streams (set 0), NULL where there is none.
    const float *positions, *normals, *tangents, *texcoords, *colors;

    uint32_t influence_count; // joints and weights per vertex; 0 when not skinned
    const uint16_t *joints;   // places in the skin's `joints`, and so in its palette
    const float *weights;     // not negative; a vertex's sum to 1
    size_t palette_size;      // one more than the highest of `joints`
    float lost_weight;        // the largest that marrow_options.max_influences removed

    const marrow_morph_target *targets;
    size_t target_count;

    marrow_bounds bounds; // of `positions`
} marrow_vertex_set;

typedef enum marrow_topology {
    MARROW_TOPOLOGY_TRIANGLES,
    MARROW_TOPOLOGY_LINES,
    MARROW_TOPOLOGY_POINTS
} marrow_topology;

// The material that a primitive has under one of marrow_scene.variants.
typedef struct marrow_variant_material {
    marrow_index variant;
    marrow_index material;
} marrow_variant_material;

// One draw call: a list of triangles, lines or points.
typedef struct marrow_primitive {
    const char *name; // Ogre's submesh name, Collada's material symbol
    marrow_topology topology;
    marrow_index vertex_set; // never MARROW_NONE
    const uint32_t *indices;
    size_t index_count;
    marrow_index material; // the default; draw with marrow_instance.materials
    const marrow_variant_material *variant_materials;
    size_t variant_material_count;
    marrow_bounds bounds; // of the vertices that it indexes, neither morphed nor skinned
    marrow_extras extras;
} marrow_primitive;

// A blend shape. Its deltas are in the vertex sets, as marrow_morph_target.
typedef struct marrow_morph {
    const char *name;
    float weight; // the default
} marrow_morph;

typedef struct marrow_mesh {
    const char *name;
    const marrow_primitive *primitives;
    size_t primitive_count;
    const marrow_morph *morphs;
    size_t morph_count;
    marrow_bounds bounds; // of its primitives
    marrow_extras extras;
} marrow_mesh;

// NULL when there is none.
MARROW_API const marrow_stream *marrow_find_stream(const marrow_vertex_set *vertices,
                                                   marrow_attribute attribute, uint32_t set);
MARROW_API const marrow_stream *marrow_find_custom_stream(const marrow_vertex_set *vertices,
                                                          const char *name);

#endif // MARROW_API_GEOMETRY_H
