// Image files: telling their types, and decoding them.
#ifndef MRW_IO_IMAGE_IMAGE_H
#define MRW_IO_IMAGE_IMAGE_H

#include "io/files/files.h"

// The bytes at a file's start that tell its type.
enum {
    MRW_IMAGE_HEAD_SIZE = 18
};

// By the content, else as the image states it, else by the ending of its path or URI.
MRW_API marrow_image_type mrw_image_type(const marrow_image *image, const uint8_t *head,
                                         size_t size);

// Sets an image's `type`. If it has no data, finds the file that `uri` names from the context's
// file, and sets `path`, which lasts as long as the load; or `data`, for a file in an archive
// or one whose path is not UTF-8.
MRW_API bool mrw_find_image(mrw_files *files, marrow_image *image);

// Decodes an image's data, or its file, into bulk memory. A fault of the image's own is returned
// and not reported: a status of opening, UNSUPPORTED or SYNTAX. Any other has failed the context.
MRW_API marrow_status mrw_decode_image(mrw_files *files, const marrow_image *image,
                                       marrow_pixels *pixels);

// What to call the type of an image whose decoding gave MARROW_ERROR_UNSUPPORTED.
MRW_API const char *mrw_image_undecodable_name(marrow_image_type type);

// What to call an image in a message.
MRW_API mrw_str mrw_image_label(const marrow_image *image);

#endif // MRW_IO_IMAGE_IMAGE_H
