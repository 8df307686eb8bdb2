// Resolving each <channel> to the numbers that it drives.
#ifndef MRW_FORMATS_COLLADA_ANIMATION_TRACKS_H
#define MRW_FORMATS_COLLADA_ANIMATION_TRACKS_H

#include "formats/collada/animation/animation.h"

// Makes a track of each channel in the documents, or warns why not.
MRW_API bool mrw_dae_read_tracks(mrw_dae_reader *reader);

#endif // MRW_FORMATS_COLLADA_ANIMATION_TRACKS_H
