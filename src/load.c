// Loading: open the model, find the front-end that knows it, read, finish.
#include "build/builder.h"
#include "formats/formats.h"
#include "io/files/input.h"

enum {
    MRW_FIRST_HEAD = 4096,  // what a probe is shown at first
    MRW_FIRST_READ = 16384, // takes a small model in one call
    MRW_MOST_BUILT_IN = 3
};

// Other files that people try, known by their start; and ours that a switch has left out.
static const struct {
    const char *start;
    const char *advice;
} mrw_foreign_files[] = {
    {"Kaydara FBX", "this is an FBX file"},
    {"; FBX", "this is an FBX file"},
    {"BLENDER", "this is a Blender file; export it as glTF"},
    {"version https://git-lfs", "this is a Git LFS pointer; fetch the file with `git lfs pull`"},
    {"\x1F\x8B", "this file is compressed with gzip; unpack it"},
};

static bool mrw_fail_unknown(marrow_builder *builder, const marrow_input *input,
                             const marrow_format *built_in, size_t built_in_count) {
    mrw_context *context = &builder->context;
    const mrw_str head = mrw_str_make((const char *)input->head, input->head_size);
    mrw_chars names = MRW_ZERO;
    const char *advice = "the content is of no known format";
    for (size_t i = 0; i < MRW_COUNT_OF(mrw_foreign_files); i++) {
        if (mrw_str_starts(head, mrw_foreign_files[i].start))
            advice = mrw_foreign_files[i].advice;
    }
    for (size_t i = 0; i < built_in_count; i++) {
        MRW_CHECK(mrw_append_str(context, &names, mrw_str_of(i ? ", " : "")));
        MRW_CHECK(mrw_append_str(context, &names, mrw_str_of(built_in[i].name)));
    }
    return MRW_FAIL(context, MARROW_ERROR_UNKNOWN_FORMAT, "%s (built-in formats: %s)", advice,
                    names.count ? names.items : "none");
}

static size_t mrw_list_built_in(marrow_format formats[MRW_MOST_BUILT_IN]) {
    size_t count = 0;
    (void)formats;
#ifndef MARROW_NO_GLTF
    formats[count++] = mrw_gltf_format();
#endif
#ifndef MARROW_NO_COLLADA
    formats[count++] = mrw_collada_format();
#endif
#ifndef MARROW_NO_OGRE
    formats[count++] = mrw_ogre_format();
#endif
    return count;
}

// Shows the front-ends more and more of the file, for as long as one of them asks.
static bool mrw_choose_format(marrow_builder *builder, marrow_input *input, marrow_format *chosen) {
    const marrow_options *options = &builder->context.options;
    marrow_format built_in[MRW_MOST_BUILT_IN] = MRW_ZERO;
    const size_t built_in_count = mrw_list_built_in(built_in);
    const size_t own_count = options->formats ? options->format_count : 0;
    size_t size = MRW_MIN(input->size, (size_t)MRW_FIRST_HEAD);
    for (;; size = size < input->size / 4 ? 4 * size : input->size) {
        bool wants_more = false;
        MRW_CHECK(mrw_peek_input(input, MRW_MAX(size, (size_t)MRW_FIRST_READ)) &&
                  mrw_progress(&builder->context, 0));
        for (size_t i = 0; i < own_count + built_in_count; i++) {
            *chosen = i < own_count ? options->formats[i] : built_in[i - own_count];
            MRW_CHECK((chosen->probe && chosen->read) ||
                      MRW_FAIL(&builder->context, MARROW_ERROR_ARGUMENT,
                               "a format needs probe and read"));
            const marrow_verdict verdict =
                chosen->probe(chosen->user, input->path, input->head, size);
            if (verdict == MARROW_VERDICT_YES)
                return true;
            wants_more = wants_more || verdict == MARROW_VERDICT_MORE;
        }
        if (wants_more && size == input->size)
            return MRW_FAIL(&builder->context, MARROW_ERROR_SYNTAX,
                            "the file ends before any model begins");
        if (!wants_more) {
            mrw_fail_unknown(builder, input, built_in, built_in_count);
            return false;
        }
    }
}

static bool mrw_read_model(marrow_builder *builder, marrow_input *input) {
    mrw_context *context = &builder->context;
    const char *path = input->path;
    input->is_model = true;
    if (input->size == 0)
        return MRW_FAIL(context, MARROW_ERROR_UNKNOWN_FORMAT, "the file is empty");
    marrow_format format = MRW_ZERO;
    MRW_CHECK(mrw_within_limit(context, MRW_LIMIT_BYTES_READ, input->size));
    MRW_CHECK(mrw_choose_format(builder, input, &format));
    builder->scene.asset.format = format.name;
    MRW_CHECK(mrw_keep_string(builder, &builder->scene.asset.format));
    const bool is_read = format.read(format.user, builder, input);
    marrow_set_place(builder, path, 0, NULL);
    return is_read || MRW_FAIL(context, MARROW_ERROR_INVALID, "the %s front-end failed",
                               builder->scene.asset.format);
}

static bool mrw_read_file(marrow_builder *builder, const char *path) {
    if (!path)
        return marrow_fail(builder, MARROW_ERROR_ARGUMENT, "the path is NULL");
    if (!builder->files.system.open && !builder->context.options.memory_files) {
        return marrow_fail(builder, MARROW_ERROR_UNSUPPORTED,
                           "built with MARROW_NO_STDIO: give memory_files or a file_system");
    }
    marrow_input *input = NULL;
    const marrow_status status = mrw_open_path(&builder->files, path, &input);
    if (status == MARROW_ERROR_NOT_FOUND)
        return marrow_fail(builder, status, "no such file");
    if (status == MARROW_ERROR_REFUSED)
        return marrow_fail(builder, status, "not a regular file");
    if (status != MARROW_OK)
        return marrow_fail(builder, status, "cannot be opened as a file");
    return mrw_read_model(builder, input);
}

static bool mrw_read_memory(marrow_builder *builder, const void *data, size_t size) {
    if (!data && size)
        return marrow_fail(builder, MARROW_ERROR_ARGUMENT, "the data is NULL");
    builder->context.input_size = size;
    marrow_input *input = mrw_open_bytes(&builder->files, builder->context.file, data, size);
    return input && mrw_read_model(builder, input);
}

marrow_scene *marrow_load_file(const char *path, const marrow_options *options,
                               marrow_error *error) {
    marrow_builder *builder = mrw_builder_create(options, path);
    if (builder && mrw_ok(&builder->context))
        mrw_read_file(builder, path);
    return marrow_finish_builder(builder, error);
}

marrow_scene *marrow_load_memory(const void *data, size_t size, const char *path,
                                 const marrow_options *options, marrow_error *error) {
    marrow_builder *builder = mrw_builder_create(options, path);
    if (builder && mrw_ok(&builder->context))
        mrw_read_memory(builder, data, size);
    return marrow_finish_builder(builder, error);
}
