// PNG files, through stb_image_write where the build finds it.
#include "images.h"

#if defined(__has_include) && !defined(MARROW_NO_IMAGES)
#if __has_include(<stb_image_write.h>)
#define ENCODER_HEADER <stb_image_write.h>
#elif __has_include(<stb/stb_image_write.h>)
#define ENCODER_HEADER <stb/stb_image_write.h>
#endif
#endif

#ifdef ENCODER_HEADER
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include ENCODER_HEADER

// The encoder counts bytes in an int.
#define MOST_PIXELS (1U << 27)

static void take_file(void *file, void *data, int size) {
    append(file, data, (size_t)size);
}

bool encode_png(const picture *source, bytes *file) {
    if ((uint64_t)source->width * source->height > MOST_PIXELS)
        return false;
    const size_t count = (size_t)source->width * source->height;
    size_t opaque = 0;
    while (opaque < count && source->rgba[4 * opaque + 3] == UINT8_MAX)
        opaque++;
    uint8_t *rgb = opaque == count ? allocate(count, 3) : NULL;
    for (size_t i = 0; rgb && i < count; i++)
        memcpy(rgb + 3 * i, source->rgba + 4 * i, 3);
    const bool is_done =
        stbi_write_png_to_func(take_file, file, (int)source->width, (int)source->height,
                               rgb ? 3 : 4, rgb ? rgb : source->rgba, 0);
    free(rgb);
    return is_done;
}
#else
bool encode_png(const picture *source, bytes *file) {
    (void)source;
    (void)file;
    return false;
}
#endif
