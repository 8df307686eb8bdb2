// A mesh in ogre-next's own layout: v2.1 R0 to R2.
#ifndef MRW_FORMATS_OGRE_BINARY_NEXT_H
#define MRW_FORMATS_OGRE_BINARY_NEXT_H

#include "formats/ogre/binary/cursor.h"

MRW_API bool mrw_ogre_read_next_mesh(mrw_ogre_cursor *cursor);

#endif // MRW_FORMATS_OGRE_BINARY_NEXT_H
