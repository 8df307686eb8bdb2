// What stb_image does for us: inflating, and decoding images.
#include "io/image/stb.h"

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "io/image/stb_copy.h"

#include <limits.h>

#ifdef MARROW_NO_IMAGES

// NOLINTBEGIN(readability-non-const-parameter)
bool mrw_inflate(mrw_context *context, const uint8_t *packed, size_t packed_size, uint8_t *bytes,
                 size_t size) {
    (void)packed, (void)packed_size, (void)bytes, (void)size;
    return MRW_FAIL(context, MARROW_ERROR_UNSUPPORTED,
                    "inflating needs stb_image, which MARROW_NO_IMAGES left out");
}
// NOLINTEND(readability-non-const-parameter)

bool mrw_stb_decode(mrw_context *context, const uint8_t *bytes, size_t size,
                    marrow_pixels *pixels) {
    (void)bytes, (void)size, (void)pixels;
    return MRW_FAIL(context, MARROW_ERROR_UNSUPPORTED,
                    "decoding images needs stb_image, which MARROW_NO_IMAGES left out");
}

#else

enum {
    // stb_image 2.27 reads ahead, and refuses a sound stream that ends with its last code.
    MRW_INFLATE_PADDING = 8,
    MRW_WORK_PER_PIXEL = 2
};

bool mrw_inflate(mrw_context *context, const uint8_t *packed, size_t packed_size, uint8_t *bytes,
                 size_t size) {
    if (packed_size > INT_MAX - MRW_INFLATE_PADDING || size > INT_MAX)
        return MRW_FAIL(context, MARROW_ERROR_UNSUPPORTED, "cannot inflate 2 GiB or more");
    MRW_CHECK(mrw_work(context, size));
    const size_t padded_size = packed_size + MRW_INFLATE_PADDING;
    char *padded = MRW_ALLOC(context, char, padded_size);
    MRW_CHECK(padded);
    if (packed_size > 0)
        memcpy(padded, packed, packed_size);
    memset(padded + packed_size, 0xFF, MRW_INFLATE_PADDING);
    const int inflated =
        mrw_stbi_zlib_decode_noheader_buffer((char *)bytes, (int)size, padded, (int)padded_size);
    mrw_free(context, padded);
    return inflated == (int)size ||
           MRW_FAIL(context, MARROW_ERROR_SYNTAX,
                    "the deflated data is broken, or does not hold the %zu bytes stated", size);
}

static bool mrw_stb_load(mrw_context *context, const uint8_t *bytes, int size,
                         marrow_pixels *pixels) {
    int width = 0, height = 0, channels = 0;
    if (!mrw_stbi_info_from_memory(bytes, size, &width, &height, &channels))
        return mrw_ok(context);
    // A bitmap that is stored top row first states a negative height.
    const int64_t area = (int64_t)width * height;
    const uint64_t pixel_count = (uint64_t)(area < 0 ? -area : area);
    if (pixel_count == 0)
        return true;
    MRW_CHECK(mrw_within_limit(context, MRW_LIMIT_PIXELS, pixel_count));
    MRW_CHECK(mrw_work(context, pixel_count * MRW_WORK_PER_PIXEL));
    uint8_t *rgba = mrw_stbi_load_from_memory(bytes, size, &width, &height, &channels, 4);
    if (rgba) {
        pixels->width = (uint32_t)width;
        pixels->height = (uint32_t)height;
        pixels->rgba = (const uint8_t *)mrw_adopt(context, MARROW_LIFETIME_BULK, rgba,
                                                  (size_t)width * (size_t)height, 4);
    }
    return mrw_ok(context);
}

bool mrw_stb_decode(mrw_context *context, const uint8_t *bytes, size_t size,
                    marrow_pixels *pixels) {
    memset(pixels, 0, sizeof *pixels);
    if (size > INT_MAX)
        return true;
    mrw_context *outer = mrw_stb_context;
    mrw_stb_context = context;
    const bool is_ok = mrw_stb_load(context, bytes, (int)size, pixels);
    mrw_stb_context = outer;
    return is_ok;
}

#endif
