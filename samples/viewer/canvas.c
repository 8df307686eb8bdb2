// What the viewer draws on, and its way to the window or to a file.
#include "canvas.h"

#include "allocate.h"

#ifndef __clang_analyzer__ // its code is not ours to check
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

#define SAMPLES 4

static GLuint attach(const canvas *target, GLenum attachment, GLenum format, GLsizei samples) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static void create_buffers(canvas *target) {
    glGenFramebuffers(1, &target->resolved);
    glBindFramebuffer(GL_FRAMEBUFFER, target->resolved);
    target->renderbuffers[0] = attach(target, GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8, 0);

    glGenFramebuffers(1, &target->multisampled);
    glBindFramebuffer(GL_FRAMEBUFFER, target->multisampled);
    target->renderbuffers[1] = attach(target, GL_COLOR_ATTACHMENT0, GL_SRGB8_ALPHA8, SAMPLES);
    target->renderbuffers[2] = attach(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, SAMPLES);
}

bool canvas_begin(canvas *target, int width, int height) {
    if (target->width != width || target->height != height) {
        canvas_free(target);
        *target = (canvas){.width = width, .height = height};
        create_buffers(target);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->multisampled);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return FAIL("OpenGL cannot draw %d by %d pixels", width, height);
    glEnable(GL_FRAMEBUFFER_SRGB);
    glViewport(0, 0, width, height);
    glDepthMask(GL_TRUE);
    glClearColor(0.6F, 0.68F, 0.76F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    return true;
}

static void copy(const canvas *target, GLuint from, GLuint to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, target->width, target->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void canvas_show_in_window(const canvas *target) {
    copy(target, target->multisampled, target->resolved);
    glDisable(GL_FRAMEBUFFER_SRGB); // the pixels are sRGB already
    copy(target, target->resolved, 0);
}

bool canvas_save_png(const canvas *target, const char *path) {
    uint8_t *rgb = allocate((size_t)target->width * (size_t)target->height, 3);
    copy(target, target->multisampled, target->resolved);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->resolved);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, target->width, target->height, GL_RGB, GL_UNSIGNED_BYTE, rgb);
    stbi_flip_vertically_on_write(true);
    bool is_written = stbi_write_png(path, target->width, target->height, 3, rgb, 0);
    free(rgb);
    return is_written || FAIL("%s: cannot be written", path);
}

void canvas_free(canvas *target) {
    glDeleteFramebuffers(1, &target->multisampled);
    glDeleteFramebuffers(1, &target->resolved);
    glDeleteRenderbuffers(3, target->renderbuffers);
    *target = (canvas){0};
}
