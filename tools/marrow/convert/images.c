// Images. glTF holds PNG and JPEG, and a few other types through extensions.
#include "images.h"

#include "flags/model_flags.h"

#include <errno.h>
#include <string.h>

typedef enum image_form {
    FORM_OWN,
    FORM_PNG
} image_form;

static const char *label_of(const marrow_image *image) {
    if (*image->uri)
        return image->uri;
    return *image->name ? image->name : "(unnamed)";
}

void note_image(converter *job, marrow_index image) {
    if (image != MARROW_NONE)
        job->is_image_noted[image] = true;
}

void warn_of_unused_images(converter *job) {
    for (size_t i = 0; i < job->scene->image_count; i++)
        if (!job->is_image_noted[i])
            warn(&job->losses, "image \"%s\" is left out: no material uses it",
                 label_of(&job->scene->images[i]));
}

// Free `file`, whatever the result.
static bool read_image(converter *job, marrow_index index, bytes *file) {
    const marrow_image *image = &job->scene->images[index];
    const char *problem = "it was not found";
    note_image(job, index);
    if (image->data) {
        append(file, image->data, image->data_size);
        problem = NULL;
    } else if (*image->path) {
        FILE *stream = open_input(image->path);
        uint8_t block[1 << 14];
        while (stream && !feof(stream) && !ferror(stream))
            append(file, block, fread(block, 1, sizeof block, stream));
        problem = !stream || ferror(stream) ? strerror(errno) : NULL;
        if (stream)
            fclose(stream);
    }
    if (!problem && file->size == 0)
        problem = "it is empty";
    if (problem)
        warn(&job->losses, "image \"%s\" is left out: %s", label_of(image), problem);
    return !problem;
}

static marrow_pixels *decode_bytes(const bytes *file, marrow_limits limits, marrow_error *error) {
    const marrow_image image = {
        .name = "", .uri = "", .path = "", .data = file->data, .data_size = file->size};
    return marrow_decode_image(&image, &(marrow_options){.limits = limits}, error);
}

// A type may come from the name alone. With room for one pixel, the decoder reads only the header.
static bool is_intact(const bytes *file) {
    marrow_error error;
    marrow_free_pixels(decode_bytes(file, (marrow_limits){.max_pixels = 1}, &error));
    return error.code != MARROW_ERROR_SYNTAX;
}

static marrow_index add_image(converter *job, const marrow_image *source, marrow_image_type type,
                              const bytes *file) {
    const char *name = source->name;
    for (const char *at = source->uri; !*source->name && *at; at++)
        if (at == source->uri || at[-1] == '/' || at[-1] == '\\')
            name = at;
    json *out = begin_item(&job->glb, LIST_IMAGES);
    json_name(out, name);
    json_size(out, "bufferView", add_view(&job->glb, file->data, file->size, TARGET_NONE));
    json_string(out, "mimeType", marrow_image_mime_type(type));
    write_attachments(job, out, &source->extras);
    return end_item(&job->glb, LIST_IMAGES);
}

bool decode_picture(converter *job, marrow_index image, const char *consequence, picture *result) {
    const marrow_image *source = &job->scene->images[image];
    bytes file = {0};
    *result = (picture){0};
    if (read_image(job, image, &file)) {
        marrow_error error;
        char advice[LIMIT_ADVICE_SIZE];
        marrow_pixels *pixels = decode_bytes(&file, *job->limits, &error);
        if (pixels) {
            const size_t count = (size_t)pixels->width * pixels->height;
            *result = (picture){memcpy(allocate(count, 4), pixels->rgba, 4 * count), pixels->width,
                                pixels->height};
        } else if (error.code == MARROW_ERROR_UNSUPPORTED) {
            warn(&job->losses, "image \"%s\" %s: this %s cannot be decoded", label_of(source),
                 consequence, marrow_image_mime_type(source->type));
        } else {
            warn(&job->losses, "image \"%s\" %s: %s%s", label_of(source), consequence,
                 error.code == MARROW_ERROR_SYNTAX ? "it is broken" : error.message,
                 advise_on_limit(error.message, advice));
        }
        marrow_free_pixels(pixels);
    }
    free(file.data);
    return result->rgba != NULL;
}

marrow_index add_picture(converter *job, const picture *source, marrow_index image) {
    bytes file = {0};
    marrow_index added = MARROW_NONE;
    if (encode_png(source, &file))
        added = add_image(job, &job->scene->images[image], MARROW_IMAGE_PNG, &file);
    else
        warn(&job->losses, "image \"%s\" is left out: this build cannot write it as PNG",
             label_of(&job->scene->images[image]));
    free(file.data);
    return added;
}

static marrow_index embed(converter *job, marrow_index image, image_form form) {
    const marrow_image *source = &job->scene->images[image];
    marrow_index added = MARROW_NONE;
    bytes file = {0};
    picture decoded = {0};
    if (form == FORM_PNG && decode_picture(job, image, "is left out", &decoded)) {
        added = add_picture(job, &decoded, image);
        if (source->type == MARROW_IMAGE_HDR)
            warn(&job->losses, "image \"%s\" is cut to 8 bits", label_of(source));
    } else if (form == FORM_OWN && read_image(job, image, &file)) {
        if (is_intact(&file))
            added = add_image(job, source, source->type, &file);
        else
            warn(&job->losses, "image \"%s\" is left out: %s", label_of(source), "it is broken");
    }
    free(decoded.rgba);
    free(file.data);
    return added;
}

// Texts are the keys of files in `job->images`. Its other keys hold zero bytes.
marrow_index first_same_image(converter *job, marrow_index image) {
    const char *path = image == MARROW_NONE ? "" : job->scene->images[image].path;
    note_image(job, image);
    marrow_index *first = *path ? table_slot(&job->images, path, strlen(path)) : &image;
    if (*first == MARROW_NONE)
        *first = image;
    return *first;
}

static marrow_index embed_once(converter *job, marrow_index image, image_form form) {
    const marrow_index key[] = {form, first_same_image(job, image)};
    const size_t known = job->images.count;
    marrow_index *written = table_slot(&job->images, key, sizeof key);
    if (job->images.count > known)
        *written = embed(job, image, form);
    return *written;
}

marrow_index get_image(converter *job, marrow_index image) {
    return embed_once(job, image, FORM_OWN);
}

marrow_index get_plain_image(converter *job, marrow_index image) {
    const marrow_image_type type = job->scene->images[image].type;
    return embed_once(job, image,
                      type == MARROW_IMAGE_PNG || type == MARROW_IMAGE_JPEG ? FORM_OWN : FORM_PNG);
}
