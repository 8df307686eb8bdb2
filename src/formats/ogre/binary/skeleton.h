// A skeleton. Its layout is the same in all versions that are read.
#ifndef MRW_FORMATS_OGRE_BINARY_SKELETON_H
#define MRW_FORMATS_OGRE_BINARY_SKELETON_H

#include "formats/ogre/binary/cursor.h"

MRW_API bool mrw_ogre_read_binary_skeleton(mrw_ogre_cursor *cursor);

#endif // MRW_FORMATS_OGRE_BINARY_SKELETON_H
