// A scene's images and samplers on the GPU.
#include "textures.h"

#include "arguments.h"

static GLuint upload_pixels(const marrow_pixels *pixels, bool is_srgb) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, is_srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, (GLsizei)pixels->width,
                 (GLsizei)pixels->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels->rgba);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

// One image is decoded at a time, which holds less memory than marrow_options.decode_images.
GLuint upload_image(const marrow_image *image, const marrow_options *options) {
    if (!image->data && !*image->path)
        return 0; // the load has warned of it
    GLuint texture = 0;
    marrow_error error;
    marrow_pixels *pixels = marrow_decode_image(image, options, &error);
    if (pixels)
        texture = upload_pixels(pixels, image->is_srgb);
    else
        complain("warning: %s", error.message);
    marrow_free_pixels(pixels);
    return texture;
}

static GLint min_filter_of(const marrow_sampler *sampler) {
    bool is_nearest = sampler->min_filter == MARROW_FILTER_NEAREST;
    if (sampler->mip_filter == MARROW_FILTER_NONE)
        return is_nearest ? GL_NEAREST : GL_LINEAR;
    if (sampler->mip_filter == MARROW_FILTER_NEAREST)
        return is_nearest ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST;
    return is_nearest ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR;
}

GLuint create_sampler(const marrow_sampler *sampler) {
    static const GLint wraps[] = {
        [MARROW_WRAP_REPEAT] = GL_REPEAT,
        [MARROW_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
        [MARROW_WRAP_MIRROR] = GL_MIRRORED_REPEAT,
        [MARROW_WRAP_BORDER] = GL_CLAMP_TO_BORDER,
    };
    GLuint created = 0;
    glGenSamplers(1, &created);
    glSamplerParameteri(created, GL_TEXTURE_WRAP_S, wraps[sampler->wrap_u]);
    glSamplerParameteri(created, GL_TEXTURE_WRAP_T, wraps[sampler->wrap_v]);
    glSamplerParameteri(created, GL_TEXTURE_MIN_FILTER, min_filter_of(sampler));
    glSamplerParameteri(created, GL_TEXTURE_MAG_FILTER,
                        sampler->mag_filter == MARROW_FILTER_NEAREST ? GL_NEAREST : GL_LINEAR);
    return created;
}
