// Vertex sets as accessors. Each is written once, however many primitives use it.
#ifndef CONVERT_VERTICES_H
#define CONVERT_VERTICES_H

#include "converter.h"

// glTF numbers UV and colour sets without gaps, so a set's number has to be within reason.
#define MOST_SETS 64U

typedef struct vertex_accessors {
    marrow_index *streams;        // for each stream; NULL until the set is written
    marrow_index first_influence; // JOINTS_0, then WEIGHTS_0, JOINTS_1 and so on
    uint32_t influence_sets;      // 0 until they are written
    marrow_index zero_uvs, white; // fill the gaps among sets; MARROW_NONE until needed
    marrow_index no_motion;       // deltas of 0; likewise
    json *targets;                // for each of the set's morph targets, the object
    json still_target;            // the object for a morph that leaves the set alone
    float *face_normals;          // where some normals are 0: the sum of the faces at each vertex
    float *normal_scales;         // what made each normal of length 1
} vertex_accessors;

// How a primitive uses its vertices.
typedef struct vertex_use {
    uint32_t texcoord_sets; // that its materials need
    bool has_influences;
    bool hides_colors; // keeps them, under a name that shaders ignore
} vertex_use;

// ---- mesh/vertices.c

void prepare_vertex_sets(converter *job);
void free_vertex_sets(converter *job);

// Writes "attributes".
void write_attributes(converter *job, json *out, marrow_index set, vertex_use use);

// Warns if not.
bool can_write_stream(converter *job, const marrow_stream *stream);

// Writes a member with the attribute's name, after an underscore if it `is_hidden`.
void write_attribute(json *out, const marrow_stream *stream, bool is_hidden, marrow_index index);

// ---- mesh/directions.c: normals and tangents, which glTF wants of length 1. Free the results.

// Fills face_normals for the sets that need them.
void sum_face_normals(converter *job);
float *unit_normals(converter *job, marrow_index set);
float *unit_tangents(converter *job, marrow_index set);

// ---- mesh/influences.c

void add_influences(converter *job, marrow_index set);

// ---- mesh/morphs.c

// Writes "targets", after write_attributes.
void write_targets(converter *job, json *out, marrow_index set, size_t morph_count);

#endif
