// Skin weights that sum to 1.
#ifndef MRW_BUILD_INFLUENCES_H
#define MRW_BUILD_INFLUENCES_H

#include "base/common.h"

// Makes each vertex's weights sum to 1. What is negative or not finite counts as 0, and a vertex
// with no weight gives it all to its first joint. Returns how many were off by more than rounding.
MRW_API size_t mrw_normalize_weights(float *weights, size_t vertex_count, size_t per_vertex);

#endif // MRW_BUILD_INFLUENCES_H
