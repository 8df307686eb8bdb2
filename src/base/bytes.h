// Little-endian numbers in a file, at any alignment and on any host. Where the host is
// little-endian too, compilers make each of these a single load.
#ifndef MRW_BASE_BYTES_H
#define MRW_BASE_BYTES_H

#include "base/common.h"

MRW_INLINE bool mrw_host_is_little_endian(void) {
    const uint16_t one = 1;
    return *(const uint8_t *)&one == 1;
}

MRW_INLINE uint16_t mrw_load_le16(const uint8_t *at) {
    return (uint16_t)(at[0] | at[1] << 8);
}

MRW_INLINE uint32_t mrw_load_le32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

MRW_INLINE uint64_t mrw_load_le64(const uint8_t *at) {
    return mrw_load_le32(at) | (uint64_t)mrw_load_le32(at + 4) << 32;
}

// Copies one number of `size` bytes, of any type, between little-endian and the host's order.
MRW_INLINE void mrw_copy_le(void *to, const void *from, size_t size) {
    if (mrw_host_is_little_endian())
        memcpy(to, from, size);
    for (size_t i = 0; !mrw_host_is_little_endian() && i < size; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[size - 1 - i];
}

#endif // MRW_BASE_BYTES_H
