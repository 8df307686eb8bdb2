// The parts of a mesh that are alike in Ogre's layout and in ogre-next's.
#ifndef MRW_FORMATS_OGRE_BINARY_PARTS_H
#define MRW_FORMATS_OGRE_BINARY_PARTS_H

#include "formats/ogre/binary/cursor.h"

// A list of indices as it lies in the file.
typedef struct mrw_ogre_index_list {
    const uint8_t *bytes;
    uint32_t count;
    bool is_wide; // 32 bits each, not 16
} mrw_ogre_index_list;

// Takes the flag for wide indices, and then `count` of them. After a failure the list is empty.
MRW_API mrw_ogre_index_list mrw_ogre_take_indices(mrw_ogre_cursor *cursor, uint32_t count);

// Makes faces of `count` indices of a list, from `first` on.
MRW_API bool mrw_ogre_decode_indices(const mrw_ogre_cursor *cursor, mrw_ogre_index_list list,
                                     uint32_t first, uint32_t count, mrw_ogre_faces *faces);

// Reads the field of a topology chunk.
MRW_API bool mrw_ogre_read_topology(mrw_ogre_cursor *cursor, mrw_ogre_faces *faces);

// Reads a mesh chunk's children to the end of the file. `read_own` is asked first for each: it
// enters and reads a chunk of its layout, or leaves the cursor where it is. `mesh_end` is where the
// mesh chunk says that it ends.
MRW_API bool mrw_ogre_read_mesh_chunks(mrw_ogre_cursor *cursor, uint64_t mesh_end,
                                       bool (*read_own)(mrw_ogre_cursor *cursor));

enum {
    MRW_OGRE_MESH_CHUNK = 0x3000,
    MRW_OGRE_SUBMESH_CHUNK = 0x4000,
    MRW_OGRE_LEVELS_CHUNK = 0x8000
};

#endif // MRW_FORMATS_OGRE_BINARY_PARTS_H
