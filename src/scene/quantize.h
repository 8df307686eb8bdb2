// Floats into the types that a GPU reads.
#ifndef MRW_SCENE_QUANTIZE_H
#define MRW_SCENE_QUANTIZE_H

#include "base/common.h"

typedef struct mrw_pack_format {
    const char *name;
    size_t size;
    double one;             // what 1 is stored as; 0 for the floating types
    double lowest, highest; // as stored
} mrw_pack_format;

// NULL for an unknown type.
MRW_API const mrw_pack_format *mrw_pack_format_of(marrow_pack_type type);

// Rounds to the nearest, and stores with no alignment. Returns how many values it stored: fewer
// than `count` when the next is out of range, or is no whole number for a type that needs one.
MRW_API size_t mrw_quantize(marrow_pack_type type, const float *values, size_t count, uint8_t *out);

// Moves weights to values that the type holds exactly and that sum to 1. Zeros stay.
MRW_API void mrw_snap_weights(marrow_pack_type type, float *weights, size_t count);

#endif // MRW_SCENE_QUANTIZE_H
