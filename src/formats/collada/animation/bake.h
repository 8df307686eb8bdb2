// Turning a group's selected tracks into the model's channels.
#ifndef MRW_FORMATS_COLLADA_ANIMATION_BAKE_H
#define MRW_FORMATS_COLLADA_ANIMATION_BAKE_H

#include "formats/collada/animation/animation.h"

// Marks a node's placements as animated, and as split if it shears.
MRW_API bool mrw_dae_mark_animated(mrw_dae_reader *reader, const mrw_dae_group *group,
                                   const mrw_dae_window *window);

// Appends to mrw_dae_animation.channels.
MRW_API bool mrw_dae_bake_group(mrw_dae_reader *reader, const mrw_dae_group *group,
                                const mrw_dae_window *window);

#endif // MRW_FORMATS_COLLADA_ANIMATION_BAKE_H
