// <animation_clip>: which tracks a clip has, and which part of their time.
#ifndef MRW_FORMATS_COLLADA_ANIMATION_CLIPS_H
#define MRW_FORMATS_COLLADA_ANIMATION_CLIPS_H

#include "formats/collada/reader.h"

// Reads the channels, and marks the placements that they animate or split. Comes before the nodes.
MRW_API bool mrw_dae_prepare_clips(mrw_dae_reader *reader);

// Comes after the nodes and their instances, and does not look at the tree's raw data.
MRW_API bool mrw_dae_add_clips(mrw_dae_reader *reader);

#endif // MRW_FORMATS_COLLADA_ANIMATION_CLIPS_H
