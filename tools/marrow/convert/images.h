// The files of images: reading, decoding and encoding them.
#ifndef CONVERT_IMAGES_H
#define CONVERT_IMAGES_H

#include "converter.h"

// RGBA, 8 bits a channel, top row first. Free `rgba`.
typedef struct picture {
    uint8_t *rgba;
    uint32_t width, height;
} picture;

// ---- images.c. These take the index of one of the scene's images, and warn when they fail.

// Embeds the image as it is, once. MARROW_NONE if it cannot be read or is not of its type.
marrow_index get_image(converter *job, marrow_index image);

// The same as PNG or JPEG, to which it is converted if need be.
marrow_index get_plain_image(converter *job, marrow_index image);

// `consequence` follows the image's name in a warning: "is left out".
bool decode_picture(converter *job, marrow_index image, const char *consequence, picture *result);

// Embeds a picture as PNG, under the name of `image`.
marrow_index add_picture(converter *job, const picture *source, marrow_index image);

// The first of the scene's images that names the same file. MARROW_NONE stays so.
marrow_index first_same_image(converter *job, marrow_index image);

// ---- opacity.c

// A texture that has the map's luminance as its alpha. MARROW_NONE if that is 1 all over, and after
// a warning.
marrow_index bake_luminance(converter *job, const marrow_map *map);

// For a material without a base colour map: changes the factor as bake_opacity would the map.
void imitate_blending_of_factor(marrow_material *material);

// ---- png.c

// Appends a PNG file. False if this build has no encoder, or the picture is too large for it.
bool encode_png(const picture *source, bytes *file);

#endif
