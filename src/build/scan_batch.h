// The vector loops of the scans.
#ifndef MRW_BUILD_SCAN_BATCH_H
#define MRW_BUILD_SCAN_BATCH_H

#include "base/lanes.h"

#ifdef MRW_AVX2

// Takes finite values only.
MRW_BATCH size_t mrw_batch_skip_finite(const float *values, size_t count);

// Takes indices below `end`, and stores the range of their positions. Reads four floats of each.
MRW_BATCH size_t mrw_batch_indexed_range(const float *positions, uint32_t end,
                                         const uint32_t *indices, size_t count, mrw_f4 *lowest,
                                         mrw_f4 *highest);

#endif

#endif // MRW_BUILD_SCAN_BATCH_H
