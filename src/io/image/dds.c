// The header of a DDS file, and its blocks of 4 by 4 pixels.
#include "io/image/dds.h"

#include "base/bytes.h"
#include "base/memory/arena.h"

#include <math.h>

#ifndef MARROW_NO_IMAGES

// Byte offsets in the file.
enum {
    MRW_DDS_HEIGHT = 12,
    MRW_DDS_WIDTH = 16,
    MRW_DDS_FLAGS = 80, // of the pixel format
    MRW_DDS_FOURCC = 84,
    MRW_DDS_BIT_COUNT = 88,
    MRW_DDS_MASKS = 92,       // of red, green, blue and alpha
    MRW_DDS_HEADER_END = 128, // where the DX10 header follows, with the DXGI format first
    MRW_DDS_DX10_END = 148
};

enum {
    MRW_DDS_HAS_ALPHA = 0x1,
    MRW_DDS_IS_ALPHA = 0x2,
    MRW_DDS_HAS_FOURCC = 0x4,
    MRW_DDS_IS_LUMINANCE = 0x20000,
    MRW_DDS_WORK_PER_PIXEL = 2
};

typedef enum mrw_dds_compression {
    MRW_DDS_UNCOMPRESSED,
    MRW_DDS_BC1,
    MRW_DDS_BC2,
    MRW_DDS_BC3,
    MRW_DDS_BC4,
    MRW_DDS_BC5
} mrw_dds_compression;

typedef struct mrw_dds_layout {
    mrw_dds_compression compression;
    size_t unit_size;  // the bytes of a block, or of an uncompressed pixel
    uint32_t masks[4]; // of such a pixel's red, green, blue and alpha
} mrw_dds_layout;

// A format, by its older four letters and by its range of DXGI numbers (typeless, UNORM and sRGB).
static const struct {
    const char *fourccs[2];
    uint32_t first_dxgi, last_dxgi;
    mrw_dds_layout layout;
} mrw_dds_formats[] = {
    {{"DXT1", NULL}, 70, 72, {MRW_DDS_BC1, 8, {0}}},
    {{"DXT2", "DXT3"}, 73, 75, {MRW_DDS_BC2, 16, {0}}},
    {{"DXT4", "DXT5"}, 76, 78, {MRW_DDS_BC3, 16, {0}}},
    {{"ATI1", "BC4U"}, 79, 80, {MRW_DDS_BC4, 8, {0}}},
    {{"ATI2", "BC5U"}, 82, 83, {MRW_DDS_BC5, 16, {0}}},
    {{NULL}, 27, 29, {MRW_DDS_UNCOMPRESSED, 4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}}},
    {{NULL}, 87, 87, {MRW_DDS_UNCOMPRESSED, 4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}},
    {{NULL}, 90, 91, {MRW_DDS_UNCOMPRESSED, 4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}},
    {{NULL}, 88, 88, {MRW_DDS_UNCOMPRESSED, 4, {0xFF0000, 0xFF00, 0xFF, 0}}},
    {{NULL}, 92, 93, {MRW_DDS_UNCOMPRESSED, 4, {0xFF0000, 0xFF00, 0xFF, 0}}}};

// An uncompressed pixel, which is little-endian and has 1 to 4 bytes.
static uint32_t mrw_dds_load_pixel(const uint8_t *at, size_t size) {
    uint32_t pixel = 0;
    while (size-- > 0)
        pixel = pixel << 8 | at[size];
    return pixel;
}

static bool mrw_dds_is_fourcc(const uint8_t *file, const char *fourcc) {
    return fourcc && (mrw_load_le32(file + MRW_DDS_FLAGS) & MRW_DDS_HAS_FOURCC) &&
           memcmp(file + MRW_DDS_FOURCC, fourcc, 4) == 0;
}

// False for a format that is not decoded.
static bool mrw_dds_read_layout(const uint8_t *file, mrw_dds_layout *layout) {
    const uint32_t dxgi =
        mrw_dds_is_fourcc(file, "DX10") ? mrw_load_le32(file + MRW_DDS_HEADER_END) : 0;
    for (size_t i = 0; i < MRW_COUNT_OF(mrw_dds_formats); i++) {
        if ((dxgi >= mrw_dds_formats[i].first_dxgi && dxgi <= mrw_dds_formats[i].last_dxgi) ||
            mrw_dds_is_fourcc(file, mrw_dds_formats[i].fourccs[0]) ||
            mrw_dds_is_fourcc(file, mrw_dds_formats[i].fourccs[1])) {
            *layout = mrw_dds_formats[i].layout;
            return true;
        }
    }
    const uint32_t flags = mrw_load_le32(file + MRW_DDS_FLAGS);
    const uint32_t bits = mrw_load_le32(file + MRW_DDS_BIT_COUNT);
    layout->unit_size = bits / 8;
    for (size_t i = 0; i < 3; i++)
        layout->masks[i] =
            mrw_load_le32(file + MRW_DDS_MASKS + (flags & MRW_DDS_IS_LUMINANCE ? 0 : 4 * i));
    if (flags & (MRW_DDS_HAS_ALPHA | MRW_DDS_IS_ALPHA))
        layout->masks[3] = mrw_load_le32(file + MRW_DDS_MASKS + 12);
    return !(flags & MRW_DDS_HAS_FOURCC) && bits % 8 == 0 && bits >= 8 && bits <= 32 &&
           (layout->masks[0] | layout->masks[3]) != 0;
}

static void mrw_dds_unpack(uint32_t pixel, const uint32_t masks[4], uint8_t rgba[4]) {
    for (size_t i = 0; i < 4; i++) {
        const uint64_t mask = masks[i];
        const uint64_t absent = i == 3 ? UINT8_MAX : 0;
        rgba[i] = (uint8_t)(mask ? ((pixel & mask) * UINT8_MAX + mask / 2) / mask : absent);
    }
}

// Two colours of 5, 6 and 5 bits, and for each pixel 2 bits that choose a mix of them. In BC1, the
// order of the colours tells whether the fourth choice is transparent.
static void mrw_dds_decode_colors(const uint8_t *block, bool is_bc1, uint8_t pixels[16][4]) {
    static const uint32_t masks[4] = {0xF800, 0x07E0, 0x001F, 0};
    const uint32_t first = mrw_load_le16(block), second = mrw_load_le16(block + 2);
    const uint32_t choices = mrw_load_le32(block + 4);
    const bool has_transparent = is_bc1 && first <= second;
    uint8_t colors[4][4];
    mrw_dds_unpack(first, masks, colors[0]);
    mrw_dds_unpack(second, masks, colors[1]);
    for (size_t i = 0; i < 4; i++) {
        const int a = colors[0][i], b = colors[1][i];
        colors[2][i] = (uint8_t)(has_transparent ? (a + b) / 2 : (2 * a + b) / 3);
        colors[3][i] = (uint8_t)(has_transparent ? 0 : (a + 2 * b) / 3);
    }
    for (size_t i = 0; i < 16; i++)
        memcpy(pixels[i], colors[choices >> 2 * i & 3], 4);
}

// Two values, and for each pixel 3 bits that choose a mix of them.
static void mrw_dds_decode_channel(const uint8_t *block, size_t channel, uint8_t pixels[16][4]) {
    uint8_t values[8] = {block[0], block[1], 0, 0, 0, 0, 0, UINT8_MAX};
    const int steps = block[0] > block[1] ? 7 : 5;
    const uint64_t choices = mrw_load_le64(block) >> 16;
    for (int i = 1; i < steps; i++)
        values[i + 1] = (uint8_t)(((steps - i) * block[0] + i * block[1]) / steps);
    for (size_t i = 0; i < 16; i++)
        pixels[i][channel] = values[choices >> 3 * i & 7];
}

// BC5 holds the X and Y of unit normals.
static uint8_t mrw_dds_normal_z(const uint8_t *pixel) {
    const float x = (float)pixel[0] / 127.5F - 1, y = (float)pixel[1] / 127.5F - 1;
    return (uint8_t)(sqrtf(fmaxf(1 - x * x - y * y, 0)) * 127.5F + 127.9F);
}

static void mrw_dds_decode_block(const uint8_t *block, mrw_dds_compression kind,
                                 uint8_t pixels[16][4]) {
    memset(pixels, UINT8_MAX, 16 * sizeof *pixels);
    if (kind <= MRW_DDS_BC3)
        mrw_dds_decode_colors(kind == MRW_DDS_BC1 ? block : block + 8, kind == MRW_DDS_BC1, pixels);
    if (kind >= MRW_DDS_BC3)
        mrw_dds_decode_channel(block, kind == MRW_DDS_BC3 ? 3 : 0, pixels);
    if (kind == MRW_DDS_BC5)
        mrw_dds_decode_channel(block + 8, 1, pixels);
    for (size_t i = 0; i < 16; i++) {
        if (kind == MRW_DDS_BC2)
            pixels[i][3] = (uint8_t)((block[i / 2] >> i % 2 * 4 & 15) * 17);
        else if (kind == MRW_DDS_BC4)
            pixels[i][1] = pixels[i][2] = pixels[i][0];
        else if (kind == MRW_DDS_BC5)
            pixels[i][2] = mrw_dds_normal_z(pixels[i]);
    }
}

static void mrw_dds_decode_blocks(const uint8_t *block, const mrw_dds_layout *layout, size_t width,
                                  size_t height, uint8_t *rgba) {
    for (size_t top = 0; top < height; top += 4) {
        for (size_t left = 0; left < width; left += 4, block += layout->unit_size) {
            uint8_t pixels[16][4];
            mrw_dds_decode_block(block, layout->compression, pixels);
            for (size_t i = 0; i < 16; i++) {
                const size_t x = left + i % 4, y = top + i / 4;
                if (x < width && y < height)
                    memcpy(rgba + 4 * (y * width + x), pixels[i], 4);
            }
        }
    }
}

marrow_status mrw_dds_decode(mrw_context *context, const uint8_t *bytes, size_t size,
                             marrow_pixels *pixels) {
    if (size < MRW_DDS_HEADER_END)
        return MARROW_ERROR_SYNTAX;
    const size_t start = mrw_dds_is_fourcc(bytes, "DX10") ? MRW_DDS_DX10_END : MRW_DDS_HEADER_END;
    mrw_dds_layout layout = MRW_ZERO;
    if (size < start)
        return MARROW_ERROR_SYNTAX;
    if (!mrw_dds_read_layout(bytes, &layout))
        return MARROW_ERROR_UNSUPPORTED;

    const bool has_blocks = layout.compression != MRW_DDS_UNCOMPRESSED;
    const uint64_t width = mrw_load_le32(bytes + MRW_DDS_WIDTH),
                   height = mrw_load_le32(bytes + MRW_DDS_HEIGHT);
    const uint64_t count = width * height;
    const uint64_t units = has_blocks ? (width + 3) / 4 * ((height + 3) / 4) : count;
    if (count == 0 || units > (size - start) / layout.unit_size)
        return MARROW_ERROR_SYNTAX;
    if (!mrw_within_limit(context, MRW_LIMIT_PIXELS, count) ||
        !mrw_work(context, count * MRW_DDS_WORK_PER_PIXEL))
        return context->error.code;
    uint8_t *rgba =
        (uint8_t *)mrw_push(context, MARROW_LIFETIME_BULK, (size_t)MRW_MIN(count, SIZE_MAX), 4);
    if (!rgba)
        return context->error.code;

    if (has_blocks)
        mrw_dds_decode_blocks(bytes + start, &layout, (size_t)width, (size_t)height, rgba);
    for (size_t i = 0; !has_blocks && i < count; i++)
        mrw_dds_unpack(mrw_dds_load_pixel(bytes + start + i * layout.unit_size, layout.unit_size),
                       layout.masks, rgba + 4 * i);
    pixels->rgba = rgba;
    pixels->width = (uint32_t)width;
    pixels->height = (uint32_t)height;
    return MARROW_OK;
}

#endif
