// The accessor decoder in steps, for a front-end that checks once and reads often.
#ifndef MRW_BUILD_UNPACK_H
#define MRW_BUILD_UNPACK_H

#include "base/common.h"

// What is wrong with an accessor.
typedef struct mrw_accessor_fault {
    const char *field; // as glTF names it: "byteOffset"
    char message[160];
} mrw_accessor_fault;

// Whether the accessor is sound and lies inside its views. The calls below need one that is.
MRW_API bool mrw_check_accessor(const marrow_accessor *accessor, const marrow_buffer_view *views,
                                size_t view_count, mrw_accessor_fault *fault);

MRW_API size_t mrw_component_size(marrow_accessor_component component);

// The place of the element that sparse entry `entry` replaces.
MRW_API uint32_t mrw_sparse_index(const marrow_accessor_sparse *sparse,
                                  const marrow_buffer_view *views, size_t entry);

// The accessor's bytes, if they are its numbers packed, aligned and in the host's byte order;
// otherwise NULL.
MRW_API const void *mrw_packed_bytes(const marrow_accessor *accessor,
                                     const marrow_buffer_view *views);

// Writes `width` floats for each element: its first numbers, then `filler` for those it lacks.
MRW_API void mrw_unpack_floats(const marrow_accessor *accessor, const marrow_buffer_view *views,
                               uint32_t width, float filler, float *values);

// Likewise, with zeros to fill. False if a number is no uint32_t; that one is written as 0.
MRW_API bool mrw_unpack_integers(const marrow_accessor *accessor, const marrow_buffer_view *views,
                                 uint32_t width, uint32_t *values);

#endif // MRW_BUILD_UNPACK_H
