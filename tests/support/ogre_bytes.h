// Writes binary Ogre files for tests, from a text that lists their chunks and fields.
#ifndef TESTS_OGRE_BYTES_H
#define TESTS_OGRE_BYTES_H

#include "support.h"

// `layout` is words divided by spaces:
//   {5000 ... }           a chunk with this hexadecimal id, whose length is worked out
//   {2000=36 ... }        one that states this length
//   u8 u16 u32 f32 f64    the type of the numbers that follow, which may be negative or 0x...
//   'text'                a line of text, which may hold spaces
// The file starts with the header for `version`, such as "MeshSerializer_v1.8".
marrow_memory_file ogre_file(const char *path, const char *version, bool is_big_endian,
                             const char *layout);

// The same for "m.mesh" of "v1.8" or the like, and for "m.skeleton" of v1.80.
marrow_memory_file ogre_mesh(const char *version, bool is_big_endian, const char *layout);
marrow_memory_file ogre_skeleton(bool is_big_endian, const char *layout);

// A mesh alone, little-endian.
marrow_scene *load_ogre_mesh(const char *version, const char *layout);
void assert_ogre_mesh_fails(const char *version, const char *layout, marrow_status code,
                            const char *words);
void assert_ogre_mesh_warns(const char *version, const char *layout, marrow_warning_code code,
                            const char *words);

#define THREE_POSITIONS " f32 0 0 0 1 0 0 0 1 0 "
#define BOUNDS " {9000 f32 0 0 0 1 1 0 1 } "
#define BONE_CHUNK(id, name, position)                                                             \
    " {2000=36 '" name "' u16 " #id " f32 " position " 0 0 0 1 } "

#endif
