// Skin weights: from a list into a fixed number for each vertex, and summing to 1.
#ifndef MRW_BUILD_INFLUENCES_H
#define MRW_BUILD_INFLUENCES_H

#include "base/context.h"

// Makes each vertex's weights sum to 1. What is negative or not finite counts as 0, and a vertex
// with no weight gives it all to its first joint. Returns how many were off by more than rounding.
MRW_API size_t mrw_normalize_weights(float *weights, size_t vertex_count, size_t per_vertex);

// A row of `width` places for each vertex: heaviest first, and then weights of 0.
typedef struct mrw_influence_rows {
    uint16_t *joints;
    float *weights;
    size_t width;
    size_t used;   // places, in the fullest row
    size_t faults; // weights that were negative or not finite
} mrw_influence_rows;

// No vertex may then be given weight for more than `width` different joints.
MRW_API bool mrw_begin_influences(mrw_context *context, mrw_influence_rows *rows,
                                  size_t vertex_count, size_t width);
MRW_API void mrw_add_influence(mrw_influence_rows *rows, size_t vertex, uint16_t joint,
                               float weight);

// Normalises the rows, and hands them to the vertices. One without any follows `fallback_joint`.
MRW_API bool mrw_finish_influences(mrw_context *context, const mrw_influence_rows *rows,
                                   uint32_t fallback_joint, marrow_vertex_set *vertices);

// Those three for a list: does what marrow_set_influences describes.
MRW_API bool mrw_gather_influences(mrw_context *context, const marrow_influence *influences,
                                   size_t count, uint32_t fallback_joint,
                                   marrow_vertex_set *vertices);

#endif // MRW_BUILD_INFLUENCES_H
