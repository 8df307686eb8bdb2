// DDS files, in which many Ogre and Torque models have their textures. The viewer uses this too.
#ifndef CONVERT_DDS_H
#define CONVERT_DDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// RGBA, 8 bits a channel, top row first. Free `rgba`.
typedef struct picture {
    uint8_t *rgba;
    uint32_t width, height;
} picture;

// Decodes the top level: BC1 to BC5 (DXT1 to DXT5, ATI1, ATI2), or uncompressed of up to 32 bits.
// False for any other kind, for a broken file and when out of memory.
bool decode_dds(const uint8_t *data, size_t size, picture *result);

#endif
