// The files of images: reading, decoding and encoding them.
#ifndef CONVERT_IMAGES_H
#define CONVERT_IMAGES_H

#include "converter.h"
#include "dds.h"

// ---- images.c. These take the index of one of the scene's images, and warn when they fail.

// Embeds the image as it is, once. MARROW_NONE if it cannot be read or is not of its type.
marrow_index get_image(converter *job, marrow_index image);

// The same as PNG or JPEG, to which it is converted if need be.
marrow_index get_plain_image(converter *job, marrow_index image);

bool decode_picture(converter *job, marrow_index image, picture *result);

// Embeds a picture as PNG, under the name of `image`.
marrow_index add_picture(converter *job, const picture *source, marrow_index image);

// ---- png.c

// Appends a PNG file. False if this build has no encoder, or the picture is too large for it.
bool encode_png(const picture *source, bytes *file);

#endif
