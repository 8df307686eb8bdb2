// What stb_image does for us: inflating, and decoding images.
#ifndef MRW_IO_IMAGE_STB_H
#define MRW_IO_IMAGE_STB_H

#include "base/context.h"

// Inflates raw deflate data, which must give exactly `size` bytes.
MRW_API bool mrw_inflate(mrw_context *context, const uint8_t *packed, size_t packed_size,
                         uint8_t *bytes, size_t size);

// Decodes an image into bulk memory. Broken data is no failure: it leaves `pixels` zero.
MRW_API bool mrw_stb_decode(mrw_context *context, const uint8_t *bytes, size_t size,
                            marrow_pixels *pixels);

#endif // MRW_IO_IMAGE_STB_H
