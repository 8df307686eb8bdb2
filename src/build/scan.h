// Single passes over large arrays, four numbers at a time.
#ifndef MRW_BUILD_SCAN_H
#define MRW_BUILD_SCAN_H

#include "base/maths.h"

MRW_API bool mrw_all_finite(const float *values, size_t count);

// The lowest and highest of each component.
typedef struct mrw_range {
    float low[4], high[4];
} mrw_range;

// Of `count` items of `width` finite floats, 1 to 4. Further components mean nothing.
MRW_API mrw_range mrw_find_range(const float *values, size_t count, size_t width);

// Around `count` positions of three floats.
MRW_API marrow_bounds mrw_position_bounds(const float *positions, size_t count);

// Stores the bounds of the positions that are indexed. Returns the place of the first index that is
// out of range, or index_count.
MRW_API size_t mrw_indexed_bounds(const float *positions, size_t vertex_count,
                                  const uint32_t *indices, size_t index_count,
                                  marrow_bounds *bounds);

// One more than the highest joint; 0 for none.
MRW_API size_t mrw_palette_size(const uint16_t *joints, size_t count);

// Whether each vertex's weights are not negative and sum to 1, within MRW_WEIGHT_TOLERANCE.
MRW_API bool mrw_weights_are_normal(const float *weights, size_t vertex_count, size_t per_vertex);

#define MRW_WEIGHT_TOLERANCE 2e-6F

#endif // MRW_BUILD_SCAN_H
