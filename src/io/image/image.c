// Image files: telling their types, and decoding them.
#include "io/image/image.h"

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "io/files/input.h"
#include "io/image/dds.h"
#include "io/image/stb.h"

enum {
    // At its peak stb_image holds the inflated rows, the pixels, and their conversion to RGBA.
    MRW_IMAGE_BYTES_PER_PIXEL = 12
};

typedef struct mrw_image_kind {
    const char *mime_type;
    const char *signatures[2]; // `_` stands for any byte
    const char *endings[3];
} mrw_image_kind;

// In the order of marrow_image_type.
static const mrw_image_kind mrw_image_kinds[] = {
    {"application/octet-stream", {NULL}, {NULL}},
    {"image/png", {"\x89PNG"}, {".png"}},
    {"image/jpeg", {"\xFF\xD8\xFF"}, {".jpg", ".jpeg"}},
    {"image/x-tga", {NULL}, {".tga"}},
    {"image/bmp", {"BM"}, {".bmp"}},
    {"image/gif", {"GIF8"}, {".gif"}},
    {"image/vnd.adobe.photoshop", {"8BPS"}, {".psd"}},
    {"image/vnd.radiance", {"#?RADIANCE", "#?RGBE"}, {".hdr"}},
    {"image/x-portable-anymap", {"P5", "P6"}, {".pnm", ".ppm", ".pgm"}},
    {"image/tiff", {"II*", "MM_*"}, {".tif", ".tiff"}},
    {"image/vnd-ms.dds", {"DDS "}, {".dds"}},
    {"image/ktx2", {"\xABKTX 20"}, {".ktx2"}},
    {"image/webp", {"RIFF____WEBP"}, {".webp"}},
    {"image/avif", {"____ftypavif", "____ftypavis"}, {".avif"}}};

const char *marrow_image_mime_type(marrow_image_type type) {
    return mrw_image_kinds[(size_t)type < MRW_COUNT_OF(mrw_image_kinds) ? (size_t)type : 0]
        .mime_type;
}

static bool mrw_image_has_signature(const uint8_t *head, size_t size, const char *signature) {
    MRW_CHECK(signature && strlen(signature) <= size);
    for (size_t i = 0; signature[i]; i++)
        MRW_CHECK(signature[i] == '_' || (uint8_t)signature[i] == head[i]);
    return true;
}

// TGA has no signature, but few values are allowed for its palette flag, its kind and its depth.
static bool mrw_image_looks_like_tga(const uint8_t *head, size_t size) {
    MRW_CHECK(size >= MRW_IMAGE_HEAD_SIZE);
    const unsigned kind = head[2] & ~8U, depth = head[16];
    return head[1] <= 1 && kind >= 1 && kind <= 3 &&
           (depth == 8 || depth == 15 || depth == 16 || depth == 24 || depth == 32);
}

static marrow_image_type mrw_image_type_of_content(const uint8_t *head, size_t size) {
    for (size_t i = 0; i < MRW_COUNT_OF(mrw_image_kinds); i++) {
        if (mrw_image_has_signature(head, size, mrw_image_kinds[i].signatures[0]) ||
            mrw_image_has_signature(head, size, mrw_image_kinds[i].signatures[1]))
            return (marrow_image_type)i;
    }
    return mrw_image_looks_like_tga(head, size) ? MARROW_IMAGE_TGA : MARROW_IMAGE_UNKNOWN;
}

const char *mrw_image_undecodable_name(marrow_image_type type) {
    return type == MARROW_IMAGE_DDS
               ? "image/vnd-ms.dds in a format other than BC1 to BC5 or plain pixels"
               : marrow_image_mime_type(type);
}

mrw_str mrw_image_label(const marrow_image *image) {
    const mrw_str path = mrw_str_of(image->path), uri = mrw_str_of(image->uri);
    if (path.size > 0)
        return path;
    if (uri.size > 0)
        return uri;
    return mrw_str_of(image->name && *image->name ? image->name : "(unnamed)");
}

marrow_image_type mrw_image_type(const marrow_image *image, const uint8_t *head, size_t size) {
    const marrow_image_type type = mrw_image_type_of_content(head, size);
    if (type != MARROW_IMAGE_UNKNOWN || image->type != MARROW_IMAGE_UNKNOWN)
        return type != MARROW_IMAGE_UNKNOWN ? type : image->type;
    const mrw_str label = mrw_str_trim(mrw_image_label(image));
    for (size_t i = 0; i < MRW_COUNT_OF(mrw_image_kinds); i++) {
        const char *const *endings = mrw_image_kinds[i].endings;
        for (size_t k = 0; k < MRW_COUNT_OF(mrw_image_kinds[i].endings) && endings[k]; k++) {
            if (mrw_str_ends_nocase(label, endings[k]))
                return (marrow_image_type)i;
        }
    }
    return MARROW_IMAGE_UNKNOWN;
}

static marrow_status mrw_image_decode_bytes(mrw_context *context, const uint8_t *bytes, size_t size,
                                            marrow_pixels *pixels) {
    const marrow_image_type type = mrw_image_type_of_content(bytes, size);
    if (type == MARROW_IMAGE_UNKNOWN)
        return MARROW_ERROR_SYNTAX;
#ifndef MARROW_NO_IMAGES
    if (type == MARROW_IMAGE_DDS)
        return mrw_dds_decode(context, bytes, size, pixels);
#endif
    if (type >= MARROW_IMAGE_TIFF)
        return MARROW_ERROR_UNSUPPORTED;
    if (!mrw_stb_decode(context, bytes, size, pixels))
        return context->error.code;
    return pixels->rgba ? MARROW_OK : MARROW_ERROR_SYNTAX;
}

marrow_status mrw_decode_image(mrw_files *files, const marrow_image *image, marrow_pixels *pixels) {
    mrw_context *context = files->context;
    if (image->data)
        return mrw_image_decode_bytes(context, image->data, image->data_size, pixels);
    marrow_input *input = NULL;
    marrow_status status = mrw_open_path(files, image->path, &input);
    if (status != MARROW_OK)
        return status;
    // Peeking, unlike reading, gives the memory back when the file is closed.
    const bool is_read = mrw_spend(context, MRW_LIMIT_BYTES_READ, input->size) &&
                         mrw_work(context, input->size) && mrw_peek_input(input, input->size);
    status = is_read ? mrw_image_decode_bytes(context, input->head, input->size, pixels)
                     : context->error.code;
    marrow_close_input(input);
    return status;
}

static bool mrw_image_decode_alone(mrw_files *files, const marrow_image *image,
                                   marrow_pixels *pixels) {
    mrw_context *context = files->context;
    const mrw_str label = mrw_image_label(image);
    if (!image->data && mrw_str_of(image->path).size == 0)
        return MRW_FAIL(context, MARROW_ERROR_NOT_FOUND, "image \"%.*s\" has no data and no path",
                        MRW_SHOW(label));
    const marrow_status status = mrw_decode_image(files, image, pixels);
    if (status == MARROW_ERROR_SYNTAX)
        return MRW_FAIL(context, status, "image \"%.*s\" is broken", MRW_SHOW(label));
    if (status == MARROW_ERROR_UNSUPPORTED)
        return MRW_FAIL(context, status, "image \"%.*s\" is %s, which marrow cannot decode",
                        MRW_SHOW(label),
                        mrw_image_undecodable_name(mrw_image_type(
                            image, image->data, image->data ? image->data_size : 0)));
    return mrw_report_open(context, status, MARROW_NEED_REQUIRED, "image", label);
}

marrow_pixels *marrow_decode_image(const marrow_image *image, const marrow_options *options,
                                   marrow_error *error) {
    if (!image) {
        mrw_report(error, MARROW_ERROR_ARGUMENT, "the image is NULL");
        return NULL;
    }
    mrw_context context;
    mrw_context_init(&context, options);
    // The default limits leave room for any image within a chosen max_pixels, however small its
    // file.
    const uint64_t most_pixels = MRW_MIN(mrw_limit_value(&context, MRW_LIMIT_PIXELS), UINT32_MAX);
    marrow_limits *limits = &context.options.limits;
    context.input_size = image->data_size;
    if (limits->max_memory == 0 && limits->max_pixels != 0)
        limits->max_memory = MRW_MAX(mrw_limit_value(&context, MRW_LIMIT_MEMORY),
                                     most_pixels * MRW_IMAGE_BYTES_PER_PIXEL);
    if (limits->max_work == 0)
        limits->max_work = UINT64_MAX;

    mrw_files files;
    marrow_pixels *pixels = (marrow_pixels *)mrw_object_create(&context, sizeof *pixels);
    if (mrw_files_init(&files, &context, image->path) && pixels)
        mrw_image_decode_alone(&files, image, pixels);
    mrw_files_close(&files);
    return (marrow_pixels *)mrw_context_finish(&context, pixels, error);
}

void marrow_free_pixels(marrow_pixels *pixels) {
    mrw_object_free(pixels);
}
