// Levels of detail in Ogre's own layout, and the edge lists that go with them.
#ifndef MRW_FORMATS_OGRE_BINARY_LEVELS_H
#define MRW_FORMATS_OGRE_BINARY_LEVELS_H

#include "formats/ogre/binary/cursor.h"

enum {
    MRW_OGRE_EDGE_LISTS_CHUNK = 0xB000
};

// Both start after their chunk's header.
MRW_API bool mrw_ogre_read_level_chunks(mrw_ogre_cursor *cursor);

// Edge lists only serve stencil shadows, and follow from the faces.
MRW_API bool mrw_ogre_skip_edge_lists(mrw_ogre_cursor *cursor);

#endif // MRW_FORMATS_OGRE_BINARY_LEVELS_H
