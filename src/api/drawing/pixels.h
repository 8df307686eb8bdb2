#ifndef MARROW_API_PIXELS_H
#define MARROW_API_PIXELS_H

// ---- Decoding images ----------------------------------------------------------------------------

#include "../loading/load.h"

// Decodes PNG, JPEG, TGA, BMP, GIF, PSD, HDR, PNM, and DDS that is uncompressed or BC1 to BC5, from
// an image's `data`, or else the file at its `path`. Of `options`, which may be NULL, it
// uses the allocator, the limits and the source of files: pass those of the load. Returns NULL on
// failure: MARROW_ERROR_UNSUPPORTED for a type that marrow cannot decode, MARROW_ERROR_SYNTAX for
// broken data, MARROW_ERROR_LIMIT past max_pixels. Threads may decode at the same time.
MARROW_API marrow_pixels *marrow_decode_image(const marrow_image *image,
                                              const marrow_options *options, marrow_error *error);
MARROW_API void marrow_free_pixels(marrow_pixels *pixels);

// "image/png" and so on; "application/octet-stream" for an unknown type.
MARROW_API const char *marrow_image_mime_type(marrow_image_type type);

#endif // MARROW_API_PIXELS_H
