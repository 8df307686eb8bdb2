// Cuts skin influences down to the heaviest few.
#ifndef MRW_PASSES_HEAVIEST_H
#define MRW_PASSES_HEAVIEST_H

#include "base/common.h"

// Writes `limit` joints and weights for each vertex, heaviest first and with a sum of 1. Of equal
// weights the earlier stays. Returns the largest weight that was left out.
MRW_API float mrw_keep_heaviest(const marrow_vertex_set *vertices, size_t limit, uint16_t *joints,
                                float *weights);

#endif // MRW_PASSES_HEAVIEST_H
