// DDS files, in which many games ship their textures.
#ifndef MRW_IO_IMAGE_DDS_H
#define MRW_IO_IMAGE_DDS_H

#include "base/context.h"

#ifndef MARROW_NO_IMAGES

// Decodes the top level of the first face into bulk memory: BC1 to BC5 (DXT1 to DXT5, ATI1, ATI2),
// or uncompressed pixels of up to 32 bits. Returns MARROW_ERROR_UNSUPPORTED for any other kind and
// MARROW_ERROR_SYNTAX for a broken file, and reports neither. Any other status has failed the
// context.
MRW_API marrow_status mrw_dds_decode(mrw_context *context, const uint8_t *bytes, size_t size,
                                     marrow_pixels *pixels);

#endif

#endif // MRW_IO_IMAGE_DDS_H
