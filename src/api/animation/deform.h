#ifndef MARROW_API_DEFORM_H
#define MARROW_API_DEFORM_H

// ---- Deforming: palettes, morphing, skinning and bounds -----------------------------------------

#include "pose.h"

// Both write a matrix for each joint of scene->skins[skin], which takes a vertex to world space.
MARROW_API marrow_status marrow_fill_palette(const marrow_scene *scene, marrow_index skin,
                                             const marrow_pose *pose, marrow_mat4 *palette,
                                             size_t capacity);
MARROW_API marrow_status marrow_fill_palette_3x4(const marrow_scene *scene, marrow_index skin,
                                                 const marrow_pose *pose, marrow_mat3x4 *palette,
                                                 size_t capacity);

// Your arrays for deformed vertices, tightly packed. One that is NULL, or that the vertex set has
// no stream for, is left out. Normals and tangents come out of length 1, or 0 if they collapse.
typedef struct marrow_deformed {
    float *positions; // 3 floats a vertex
    float *normals;   // 3
    float *tangents;  // 4
    size_t capacity;  // vertices
} marrow_deformed;

// The three calls below read vertices: after marrow_release_bulk_data they give
// MARROW_ERROR_ARGUMENT.

// Adds the set's morph targets to its vertices. `weights` has one for each morph of the mesh:
// `pose->weights + instance->first_weight`.
MARROW_API marrow_status marrow_morph_vertices(const marrow_vertex_set *vertices,
                                               const float *weights, size_t weight_count,
                                               const marrow_deformed *output);

// Moves each vertex by its joints' matrices; in a set without influences, by palette[0]. Normals
// stay upright under uneven scale, and a mirror flips a tangent's w. `morphed` is NULL, or arrays
// to read in place of the set's own; they may be those of `output`.
MARROW_API marrow_status marrow_skin_vertices(const marrow_vertex_set *vertices,
                                              const marrow_deformed *morphed,
                                              const marrow_mat4 *palette, size_t palette_size,
                                              const marrow_deformed *output);

// The tightest box around what a subscene shows in this pose, morphed and skinned, in world space.
// It visits every vertex.
MARROW_API marrow_status marrow_compute_bounds(const marrow_scene *scene, marrow_index subscene,
                                               const marrow_pose *pose, marrow_bounds *bounds);

#endif // MARROW_API_DEFORM_H
