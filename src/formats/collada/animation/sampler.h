// <sampler>: its keys as a curve.
#ifndef MRW_FORMATS_COLLADA_ANIMATION_SAMPLER_H
#define MRW_FORMATS_COLLADA_ANIMATION_SAMPLER_H

#include "formats/collada/animation/curve.h"

// `width` is how many numbers the channel's target takes.
MRW_API bool mrw_dae_read_curve(mrw_dae_reader *reader, const mrw_dae_element *sampler,
                                size_t width, mrw_dae_curve *curve);

#endif // MRW_FORMATS_COLLADA_ANIMATION_SAMPLER_H
