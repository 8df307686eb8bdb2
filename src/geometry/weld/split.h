// Gives a vertex set a new attribute whose values belong to corners, by copying the vertices at
// which corners disagree. The copies follow the set's own vertices, whose indices thus stay valid.
#ifndef MRW_GEOMETRY_WELD_SPLIT_H
#define MRW_GEOMETRY_WELD_SPLIT_H

#include "base/memory/array.h"

typedef struct mrw_split {
    size_t components;
    mrw_floats values; // for each vertex; zero until a corner gives it one
    mrw_indices chain; // for each vertex: an original's newest copy, a copy's elder; or MARROW_NONE
    mrw_indices sources; // for each copy, its original
} mrw_split;

MRW_API bool mrw_split_init(mrw_context *context, size_t vertex_count, size_t components,
                            mrw_split *split);
MRW_API void mrw_split_release(mrw_context *context, mrw_split *split);

// Changes `vertex` to one that has `value`, to within a squared distance of `tolerance`. A zero
// value is content with any.
MRW_API bool mrw_split_assign(mrw_context *context, mrw_split *split, const float *value,
                              float tolerance, uint32_t *vertex);

// Returns the items followed by those of the copies, as bulk data; or NULL after a failure.
// `sources` has each copy's place among the items.
MRW_API void *mrw_split_extend(mrw_context *context, const void *items, size_t count, size_t size,
                               const mrw_indices *sources);

// The same for the vertices of a sparse target. Sets the `sources` that its deltas need.
MRW_API uint32_t *mrw_split_extend_sparse(mrw_context *context, const mrw_split *split,
                                          const marrow_morph_target *target, mrw_indices *sources);

#endif // MRW_GEOMETRY_WELD_SPLIT_H
