// The header of a DDS file, and its blocks of 4 by 4 pixels.
#include "dds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEADER_SIZE = 128,
    DX10_HEADER_SIZE = 148,
    LONGEST_SIDE = 16384,
    HAS_ALPHA = 0x1, // these three are flags of the pixel format
    HAS_CODE = 0x4,
    IS_LUMINANCE = 0x20000
};

typedef enum block_kind {
    BLOCK_NONE,
    BLOCK_BC1,
    BLOCK_BC2,
    BLOCK_BC3,
    BLOCK_BC4,
    BLOCK_BC5
} block_kind;

typedef struct dds_layout {
    block_kind blocks;
    size_t pixel_size; // without blocks: in bytes, with a mask for each of R, G, B and A
    uint32_t masks[4];
    size_t offset;
} dds_layout;

static uint64_t read_number(const uint8_t *data, size_t size) {
    uint64_t number = 0;
    while (size-- > 0)
        number = number << 8 | data[size];
    return number;
}

static uint32_t read_word(const uint8_t *data) {
    return (uint32_t)read_number(data, 4);
}

// DXGI has three numbers in a row for each kind of block, of which BC4's and BC5's last is signed.
static bool read_dx10_layout(uint32_t format, dds_layout *layout) {
    const bool is_rgba = format >= 27 && format <= 29, is_bgra = format == 87 || format == 91;
    *layout = (dds_layout){BLOCK_NONE, 4, {0xFF0000, 0xFF00, 0xFF, 0}, DX10_HEADER_SIZE};
    if (format >= 70 && format <= 83 && format != 81)
        layout->blocks = (block_kind)(BLOCK_BC1 + (format - 70) / 3);
    if (is_rgba) {
        layout->masks[0] = 0xFF;
        layout->masks[2] = 0xFF0000;
    }
    layout->masks[3] = is_rgba || is_bgra ? 0xFF000000 : 0;
    return layout->blocks || is_rgba || is_bgra || format == 88 || format == 93;
}

static bool read_layout(const uint8_t *data, size_t size, dds_layout *layout) {
    static const struct {
        const char *code;
        block_kind blocks;
    } codes[] = {{"DXT1", BLOCK_BC1}, {"DXT2", BLOCK_BC2}, {"DXT3", BLOCK_BC2},
                 {"DXT4", BLOCK_BC3}, {"DXT5", BLOCK_BC3}, {"ATI1", BLOCK_BC4},
                 {"BC4U", BLOCK_BC4}, {"ATI2", BLOCK_BC5}, {"BC5U", BLOCK_BC5}};
    const uint32_t flags = read_word(data + 80), bits = read_word(data + 88);
    *layout = (dds_layout){.pixel_size = bits / 8, .offset = HEADER_SIZE};
    if (flags & HAS_CODE) {
        if (memcmp(data + 84, "DX10", 4) == 0)
            return size >= DX10_HEADER_SIZE && read_dx10_layout(read_word(data + 128), layout);
        for (size_t i = 0; i < sizeof codes / sizeof *codes; i++)
            if (memcmp(data + 84, codes[i].code, 4) == 0)
                layout->blocks = codes[i].blocks;
        return layout->blocks != BLOCK_NONE;
    }
    for (size_t i = 0; i < 3; i++)
        layout->masks[i] = read_word(data + 92 + (flags & IS_LUMINANCE ? 0 : 4 * i));
    layout->masks[3] = flags & HAS_ALPHA ? read_word(data + 104) : 0;
    return bits % 8 == 0 && bits >= 8 && bits <= 32 && layout->masks[0] != 0;
}

static void unpack_pixel(uint32_t pixel, const uint32_t masks[4], uint8_t rgba[4]) {
    for (size_t i = 0; i < 4; i++) {
        const uint64_t mask = masks[i];
        const uint8_t absent = i == 3 ? UINT8_MAX : 0;
        rgba[i] = mask ? (uint8_t)(((pixel & mask) * UINT8_MAX + mask / 2) / mask) : absent;
    }
}

// Two colours of 5, 6 and 5 bits, and for each pixel 2 bits that choose a mix of them.
static void decode_colors(const uint8_t *block, bool may_be_clear, uint8_t pixels[16][4]) {
    static const uint32_t masks[4] = {0xF800, 0x07E0, 0x001F, 0};
    const uint32_t first = read_word(block) & 0xFFFF, second = read_word(block) >> 16;
    const bool has_clear = may_be_clear && first <= second;
    uint8_t colors[4][4];
    unpack_pixel(first, masks, colors[0]);
    unpack_pixel(second, masks, colors[1]);
    for (size_t i = 0; i < 4; i++) {
        const int a = colors[0][i], b = colors[1][i];
        colors[2][i] = (uint8_t)(has_clear ? (a + b) / 2 : (2 * a + b) / 3);
        colors[3][i] = (uint8_t)(has_clear ? 0 : (a + 2 * b) / 3);
    }
    for (size_t i = 0; i < 16; i++)
        memcpy(pixels[i], colors[read_word(block + 4) >> 2 * i & 3], 4);
}

// Two values, and for each pixel 3 bits that choose a mix of them.
static void decode_channel(const uint8_t *block, size_t channel, uint8_t pixels[16][4]) {
    uint8_t values[8] = {block[0], block[1], [6] = 0, [7] = UINT8_MAX};
    const int steps = block[0] > block[1] ? 7 : 5;
    for (int i = 1; i < steps; i++)
        values[i + 1] = (uint8_t)(((steps - i) * block[0] + i * block[1]) / steps);
    for (size_t i = 0; i < 16; i++)
        pixels[i][channel] = values[read_number(block + 2, 6) >> 3 * i & 7];
}

// BC5 holds the X and Y of normals.
static uint8_t normal_z(const uint8_t *pixel) {
    const float x = (float)pixel[0] / 127.5F - 1, y = (float)pixel[1] / 127.5F - 1;
    return (uint8_t)(sqrtf(fmaxf(1 - x * x - y * y, 0)) * 127.5F + 127.9F);
}

static void decode_block(const uint8_t *block, block_kind kind, uint8_t pixels[16][4]) {
    memset(pixels, UINT8_MAX, 16 * sizeof *pixels);
    if (kind <= BLOCK_BC3)
        decode_colors(kind == BLOCK_BC1 ? block : block + 8, kind == BLOCK_BC1, pixels);
    if (kind >= BLOCK_BC3)
        decode_channel(block, kind == BLOCK_BC3 ? 3 : 0, pixels);
    if (kind == BLOCK_BC5)
        decode_channel(block + 8, 1, pixels);
    for (size_t i = 0; i < 16; i++) {
        if (kind == BLOCK_BC2)
            pixels[i][3] = (uint8_t)((block[i / 2] >> i % 2 * 4 & 15) * 17);
        else if (kind == BLOCK_BC4)
            pixels[i][1] = pixels[i][2] = pixels[i][0];
        else if (kind == BLOCK_BC5)
            pixels[i][2] = normal_z(pixels[i]);
    }
}

static void decode_blocks(const uint8_t *block, block_kind kind, size_t block_size,
                          const picture *result) {
    for (size_t top = 0; top < result->height; top += 4) {
        for (size_t left = 0; left < result->width; left += 4, block += block_size) {
            uint8_t pixels[16][4];
            decode_block(block, kind, pixels);
            for (size_t i = 0; i < 16; i++) {
                const size_t x = left + i % 4, y = top + i / 4;
                if (x < result->width && y < result->height)
                    memcpy(result->rgba + 4 * (y * result->width + x), pixels[i], 4);
            }
        }
    }
}

bool decode_dds(const uint8_t *data, size_t size, picture *result) {
    dds_layout layout;
    if (size < HEADER_SIZE || memcmp(data, "DDS ", 4) != 0 || !read_layout(data, size, &layout))
        return false;
    const size_t height = read_word(data + 12), width = read_word(data + 16);
    if (width == 0 || height == 0 || width > LONGEST_SIDE || height > LONGEST_SIDE)
        return false;
    const size_t block_size = layout.blocks == BLOCK_BC1 || layout.blocks == BLOCK_BC4 ? 8 : 16;
    const size_t needed = layout.blocks ? (width + 3) / 4 * ((height + 3) / 4) * block_size
                                        : width * height * layout.pixel_size;
    if (needed > size - layout.offset)
        return false;
    data += layout.offset;
    *result = (picture){calloc(width * height, 4), (uint32_t)width, (uint32_t)height};
    if (!result->rgba)
        return false;
    if (layout.blocks)
        decode_blocks(data, layout.blocks, block_size, result);
    for (size_t i = 0; !layout.blocks && i < width * height; i++)
        unpack_pixel((uint32_t)read_number(data + i * layout.pixel_size, layout.pixel_size),
                     layout.masks, result->rgba + 4 * i);
    return true;
}
