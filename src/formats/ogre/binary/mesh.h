// A mesh in Ogre's own layout: v1.10 to v1.100, and ogre-next's legacy variant.
#ifndef MRW_FORMATS_OGRE_BINARY_MESH_H
#define MRW_FORMATS_OGRE_BINARY_MESH_H

#include "formats/ogre/binary/cursor.h"

MRW_API bool mrw_ogre_read_binary_mesh(mrw_ogre_cursor *cursor);

#endif // MRW_FORMATS_OGRE_BINARY_MESH_H
