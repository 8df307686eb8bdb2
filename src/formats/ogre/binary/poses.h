// A mesh's poses, and its animations by poses and morphs.
#ifndef MRW_FORMATS_OGRE_BINARY_POSES_H
#define MRW_FORMATS_OGRE_BINARY_POSES_H

#include "formats/ogre/binary/cursor.h"

enum {
    MRW_OGRE_POSES_CHUNK = 0xC000,
    MRW_OGRE_VERTEX_ANIMATIONS_CHUNK = 0xD000
};

// Both start after their chunk's header.
MRW_API bool mrw_ogre_read_pose_chunks(mrw_ogre_cursor *cursor);
MRW_API bool mrw_ogre_read_vertex_animations(mrw_ogre_cursor *cursor);

#endif // MRW_FORMATS_OGRE_BINARY_POSES_H
