#ifndef MARROW_API_COLLADA_H
#define MARROW_API_COLLADA_H

// ---- Options for Collada ------------------------------------------------------------------------

#include "../types.h"

// How a material's <transparency> is read. Several exporters have it the wrong way round.
typedef enum marrow_transparency {
    MARROW_TRANSPARENCY_AUTO,       // as the exporter that the file names meant it
    MARROW_TRANSPARENCY_AS_WRITTEN, // as the specification says
    MARROW_TRANSPARENCY_INVERTED    // likewise, with 1 minus the file's value
} marrow_transparency;

typedef struct marrow_collada_options {
    // How far a resampled channel may be from the file's curves: radians of a rotation, a share of
    // a scale or morph weight, and metres of a translation (for one that moves less than a metre,
    // that share of its range). 0: 0.0001
    float tolerance;
    marrow_transparency transparency;
} marrow_collada_options;

#endif // MARROW_API_COLLADA_H
