// Finds the files of images as exporters name them.
#include "base/diagnostics.h"
#include "io/files/input.h"
#include "io/files/path.h"
#include "io/image/image.h"

typedef struct mrw_image_search {
    mrw_files *files;
    mrw_str reference;
    mrw_chars attempt;
    marrow_input *input; // once it is found
} mrw_image_search;

// Looks for the reference's bare name in a folder, as the file `from` would name that.
static bool mrw_images_try(mrw_image_search *search, const char *from, mrw_str folder) {
    mrw_context *context = search->files->context;
    const mrw_str name = mrw_path_name(search->reference);
    search->attempt.count = 0;
    if (search->input || name.size == 0)
        return true;
    MRW_CHECK(mrw_append_str(context, &search->attempt, folder) &&
              mrw_append_str(context, &search->attempt, name));
    const mrw_str attempt = mrw_str_make(search->attempt.items, search->attempt.count);
    if (from != context->file || !mrw_str_equal(attempt, search->reference))
        mrw_open_reference(search->files, from, attempt, &search->input);
    return mrw_ok(context);
}

// The innermost folder of a path, with its slash.
static mrw_str mrw_images_last_folder(mrw_str path) {
    const mrw_str folder = mrw_path_folder(path);
    const mrw_str above = mrw_path_folder(mrw_str_head(folder, folder.size - (folder.size > 0)));
    return mrw_str_skip(folder, above.size);
}

static bool mrw_images_search_from(mrw_image_search *search, const char *from) {
    // These cost an attempt only where they exist.
    static const char *const listed_folders[] = {"texture/", "tex/", "images/", "maps/"};
    const mrw_str last_folder = mrw_images_last_folder(search->reference);
    if (last_folder.size > 0 && !mrw_path_is_absolute(last_folder))
        MRW_CHECK(mrw_images_try(search, from, last_folder));
    MRW_CHECK(mrw_images_try(search, from, mrw_str_of("")));
    MRW_CHECK(mrw_images_try(search, from, mrw_str_of("textures/")));
    for (size_t i = 0; i < MRW_COUNT_OF(listed_folders) && !search->input; i++) {
        const mrw_str folder = mrw_str_of(listed_folders[i]);
        if (mrw_find_in_folder(search->files, mrw_path_folder(mrw_str_of(from)),
                               mrw_str_head(folder, folder.size - 1)))
            MRW_CHECK(mrw_images_try(search, from, folder));
    }
    if (search->files->context->options.asset_root) {
        MRW_CHECK(mrw_images_try(search, from, mrw_str_of("../textures/")));
        MRW_CHECK(mrw_images_try(search, from, mrw_str_of("../materials/textures/")));
    }
    return mrw_ok(search->files->context);
}

// Sets `input`, or warns of what became of the reference as it was written.
static bool mrw_images_open(mrw_files *files, mrw_str uri, marrow_input **input) {
    mrw_context *context = files->context;
    mrw_image_search search = MRW_ZERO;
    search.files = files;
    search.reference = mrw_reference_path(uri);
    const marrow_status status = mrw_open_reference(files, context->file, uri, &search.input);
    MRW_CHECK(mrw_ok(context) && mrw_images_search_from(&search, context->file));
    // A material script, or a document in an archive, need not lie beside the model.
    const char *model = files->dependencies.count > 0 ? files->dependencies.items[0].path : NULL;
    if (model && !mrw_str_equal(mrw_path_folder(mrw_str_of(model)),
                                mrw_path_folder(mrw_str_of(context->file))))
        MRW_CHECK(mrw_images_search_from(&search, model));
    MRW_RELEASE(context, &search.attempt);
    *input = search.input;
    return search.input || mrw_report_open(context, status, MARROW_NEED_WANTED, "image", uri);
}

static bool mrw_images_take_file(marrow_input *input, marrow_image *image) {
    MRW_CHECK(mrw_peek_input(input, MRW_IMAGE_HEAD_SIZE));
    image->type = mrw_image_type(image, input->head, input->head_size);
    if (input->is_in_archive) {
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
    MRW_CHECK(mrw_images_open(files, uri, &input));
    MRW_CHECK(!input || mrw_images_take_file(input, image));
    marrow_close_input(input);
    return true;
}
