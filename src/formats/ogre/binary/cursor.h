// Reads the fields and chunks of a binary Ogre file, in either byte order.
//
// A chunk is an id, a length, its fields and its children. Most files state wrong lengths, so a
// parent takes children for as long as their ids belong to it, as Ogre does.
//
// A read past the end fails the context and gives zeros, and no chunk is found after a failure.
// Callers therefore check the context only before they act on what they have read.
#ifndef MRW_FORMATS_OGRE_BINARY_CURSOR_H
#define MRW_FORMATS_OGRE_BINARY_CURSOR_H

#include "base/bytes.h"
#include "formats/ogre/document.h"

// The layouts of a mesh, oldest first.
typedef enum mrw_ogre_version {
    MRW_OGRE_V1_10,
    MRW_OGRE_V1_20,
    MRW_OGRE_V1_30,
    MRW_OGRE_V1_40,
    MRW_OGRE_V1_41,
    MRW_OGRE_V1_8,
    MRW_OGRE_V1_100,
    MRW_OGRE_NEXT_LEGACY, // ogre-next's variant of v1.100
    MRW_OGRE_NEXT_R0,
    MRW_OGRE_NEXT_R1,
    MRW_OGRE_NEXT_R2
} mrw_ogre_version;

typedef struct mrw_ogre_cursor {
    mrw_context *context;
    mrw_ogre_document *document;
    const uint8_t *bytes;
    size_t size, at;
    bool is_big_endian;
    mrw_ogre_version version;
    uint32_t passes;    // copies of the geometry: ogre-next may add one for shadow maps
    uint64_t chunk_end; // of the chunk entered last, by the length that it states
} mrw_ogre_cursor;

enum {
    MRW_OGRE_CHUNK_HEADER = 6 // bytes
};

MRW_INLINE uint32_t mrw_ogre_load_u16(const uint8_t *at, bool is_big_endian) {
    return is_big_endian ? (uint32_t)at[0] << 8 | at[1] : mrw_load_le16(at);
}

MRW_INLINE uint32_t mrw_ogre_load_u32(const uint8_t *at, bool is_big_endian) {
    return is_big_endian
               ? (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3]
               : mrw_load_le32(at);
}

MRW_INLINE float mrw_ogre_load_float(const uint8_t *at, bool is_big_endian) {
    const uint32_t bits = mrw_ogre_load_u32(at, is_big_endian);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// The next `count` items of `size` bytes. NULL, with an error, if the file is too short for them.
MRW_API const uint8_t *mrw_ogre_take(mrw_ogre_cursor *cursor, uint64_t count, size_t size);

MRW_API uint32_t mrw_ogre_u8(mrw_ogre_cursor *cursor);
MRW_API uint32_t mrw_ogre_u16(mrw_ogre_cursor *cursor);
MRW_API uint32_t mrw_ogre_u32(mrw_ogre_cursor *cursor);

// A value that is not finite becomes 0, with a warning.
MRW_API void mrw_ogre_take_floats(mrw_ogre_cursor *cursor, size_t count, float *values);
MRW_API float mrw_ogre_f32(mrw_ogre_cursor *cursor);

// A line of text, as terminated UTF-8 that lasts as long as the load.
MRW_API mrw_str mrw_ogre_string(mrw_ogre_cursor *cursor);

// Enters the next chunk if it has this id, and makes it the place of errors and warnings.
MRW_API bool mrw_ogre_enter(mrw_ogre_cursor *cursor, uint32_t id);

// The same for a chunk that must come next; `what` names it in the error.
MRW_API bool mrw_ogre_require_chunk(mrw_ogre_cursor *cursor, uint32_t id, const char *what);

// Moves on to where the chunk entered last says that it ends.
MRW_API bool mrw_ogre_skip_chunk(mrw_ogre_cursor *cursor);

// For a chunk that no parent takes. It is skipped with a warning if its length is plausible, and
// an error otherwise. Zeros that pad the file are skipped without a word.
MRW_API bool mrw_ogre_skip_unknown(mrw_ogre_cursor *cursor);

// Warns if the file ends here, before `end`. For chunks whose lengths Ogre gets right, that is the
// only sign of a cut between two children.
MRW_API bool mrw_ogre_check_end(mrw_ogre_cursor *cursor, uint64_t end);

#endif // MRW_FORMATS_OGRE_BINARY_CURSOR_H
