// An animation, which has the same fields in a mesh and in a skeleton.
#ifndef MRW_FORMATS_OGRE_BINARY_ANIMATION_H
#define MRW_FORMATS_OGRE_BINARY_ANIMATION_H

#include "formats/ogre/binary/cursor.h"

// Starts after the chunk's header. The ids are those of its children, and `read_track` starts after
// a track's header. With `skip_clips` the animation is read and not kept.
MRW_API bool
mrw_ogre_read_animation_chunk(mrw_ogre_cursor *cursor, uint32_t base_id, uint32_t track_id,
                              bool (*read_track)(mrw_ogre_cursor *cursor, mrw_ogre_track *track));

#endif // MRW_FORMATS_OGRE_BINARY_ANIMATION_H
