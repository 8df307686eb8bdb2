// Finds the file of an image that is added to a scene, and tells its type.
#include "base/diagnostics.h"
#include "base/utf8.h"
#include "io/files/input.h"
#include "io/files/links.h"
#include "io/image/image.h"

static bool mrw_images_take_file(marrow_input *input, marrow_image *image) {
    MRW_CHECK(mrw_peek_input(input, MRW_IMAGE_HEAD_SIZE));
    image->type = mrw_image_type(image, input->head, input->head_size);
    // The scene can hold only a path that outlasts the load, and is valid UTF-8.
    if (input->is_in_archive || !mrw_utf8_is_valid(mrw_str_of(input->path))) {
        image->data = marrow_read_whole_input(input, MARROW_LIFETIME_BULK);
        image->data_size = input->size;
        return image->data != NULL;
    }
    image->path = input->path;
    return true;
}

bool mrw_find_image(mrw_files *files, marrow_image *image) {
    const marrow_options *options = &files->context->options;
    const mrw_str uri = mrw_str_of(image->uri);
    image->type = mrw_image_type(image, image->data, image->data ? image->data_size : 0);
    if (image->data || options->skip_images || options->skip_materials)
        return true;
    if (uri.size == 0)
        return mrw_warn(files->context, MARROW_WARNING_MISSING_FILE,
                        "image \"%.*s\" has no data and names no file",
                        MRW_SHOW(mrw_image_label(image)));
    marrow_input *input = NULL;
    const mrw_file_link link = {{uri, MRW_ZERO}, true};
    const marrow_status status = mrw_find_link(files, &link, &input);
    MRW_CHECK(mrw_report_link(files, status, MARROW_NEED_WANTED, "image", uri));
    MRW_CHECK(!input || mrw_images_take_file(input, image));
    marrow_close_input(input);
    return true;
}
