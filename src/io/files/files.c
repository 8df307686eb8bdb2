// Opening paths: in the archive, the table, the user's callbacks or on the disk.
#include "io/files/files.h"

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "base/utf8.h"
#include "io/files/disk.h"
#include "io/files/input.h"
#include "io/files/path.h"
#include "io/files/roots.h"

// What a call to the file system counts as, for the limit on work.
enum {
    MRW_OPEN_WORK = 2000
};

static bool mrw_index_table(mrw_files *files) {
    mrw_context *context = files->context;
    mrw_chars path = MRW_ZERO;
    for (size_t i = 0; i < context->options.memory_file_count; i++) {
        const marrow_memory_file *file = &context->options.memory_files[i];
        if (!file->path || (!file->data && file->size))
            return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "memory_files[%zu] has a NULL", i);
        MRW_CHECK(mrw_path_join(context, mrw_str_of(NULL), mrw_str_of(file->path), &path));
        const char *kept = mrw_push_str(context, MARROW_LIFETIME_LOAD, mrw_chars_str(&path));
        MRW_CHECK(kept && MRW_APPEND(context, &files->table_paths, kept));
        files->is_table_wider |= !mrw_root_of(files, MRW_MODEL_ROOT, mrw_str_of(kept));
        MRW_CHECK(
            mrw_map_add(context, &files->table_file_by_path, 0, mrw_str_of(kept), (marrow_index)i));
    }
    MRW_RELEASE(context, &path);
    return true;
}

static bool mrw_add_root(mrw_files *files, mrw_str folder) {
    mrw_root root = MRW_ZERO;
    return mrw_path_join(files->context, mrw_str_of(NULL), folder, &root.path) &&
           MRW_APPEND(files->context, &files->roots, root);
}

bool mrw_files_init(mrw_files *files, mrw_context *context, const char *model_path) {
    const marrow_options *options = &context->options;
    memset(files, 0, sizeof *files);
    files->context = context;
    MRW_CHECK(mrw_add_root(files, mrw_path_folder(mrw_str_of(model_path))));
    for (size_t i = 0; i < options->search_folder_count; i++) {
        if (!options->search_folders || !options->search_folders[i])
            return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "search_folders[%zu] is NULL", i);
        MRW_CHECK(mrw_add_root(files, mrw_str_of(options->search_folders[i])));
    }
    MRW_CHECK(!options->asset_root || mrw_add_root(files, mrw_str_of(options->asset_root)));
    if (options->memory_files)
        return mrw_index_table(files);
    files->system = options->file_system;
    if (files->system.open && (!files->system.read || !files->system.close))
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "a file system needs open, read and close");
#ifndef MARROW_NO_STDIO
    files->is_disk = !files->system.open && model_path;
    if (files->is_disk)
        files->system = mrw_disk_file_system(context);
#endif
    return true;
}

void mrw_files_close(mrw_files *files) {
    while (files->open_inputs)
        marrow_close_input(files->open_inputs);
}

void mrw_files_mount(mrw_files *files, const char *archive_path,
                     const marrow_file_system *archive) {
    if (mrw_path_join(files->context, mrw_str_of(NULL), mrw_str_of(archive_path),
                      &files->archive_path))
        files->archive = *archive;
}

bool mrw_is_in_archive(const mrw_files *files, mrw_str path, mrw_str *inner) {
    *inner = mrw_str_skip(path, files->archive_path.count + (files->archive_path.count > 0));
    return files->archive.open && mrw_path_is_inside(path, mrw_chars_str(&files->archive_path));
}

marrow_input *mrw_open_bytes(mrw_files *files, const char *path, const void *bytes, size_t size) {
    marrow_input *input = MRW_ALLOC_ZEROED(files->context, marrow_input, 1);
    const char *kept = mrw_push_str(files->context, MARROW_LIFETIME_LOAD, mrw_str_of(path));
    if (!input || !kept)
        return NULL;
    input->files = files;
    input->path = kept;
    input->head = bytes ? (const uint8_t *)bytes : (const uint8_t *)"";
    input->size = input->head_size = size;
    input->next_open = files->open_inputs;
    files->open_inputs = input;
    return input;
}

// Opens `name` in a file system, for an input that is called `path`.
static marrow_status mrw_open_in(mrw_files *files, const marrow_file_system *system,
                                 const char *name, const char *path, marrow_input **input) {
    void *handle = NULL;
    uint64_t size = 0;
    const marrow_status status =
        system->open ? system->open(system->user, name, &handle, &size) : MARROW_ERROR_NOT_FOUND;
    if (status == MARROW_ERROR_NOT_FOUND || status == MARROW_ERROR_REFUSED)
        return status;
    if (status != MARROW_OK)
        return MARROW_ERROR_IO;
    if (size > SIZE_MAX / 2)
        mrw_set_error(files->context, MARROW_ERROR_LIMIT, "\"%s\" is too large to address", path);
    *input = mrw_open_bytes(files, path, NULL, 0);
    if (!*input) {
        system->close(system->user, handle);
        return MARROW_ERROR_IO;
    }
    (*input)->system = system;
    (*input)->handle = handle;
    (*input)->size = (size_t)size;
    return MARROW_OK;
}

static marrow_status mrw_open_in_table(mrw_files *files, mrw_str plain, const char *path,
                                       marrow_input **input) {
    const marrow_index found = mrw_map_get(&files->table_file_by_path, 0, plain);
    if (found == MARROW_NONE)
        return MARROW_ERROR_NOT_FOUND;
    const marrow_memory_file *file = &files->context->options.memory_files[found];
    *input = mrw_open_bytes(files, path, file->data, file->size);
    return MARROW_OK;
}

// A file counts towards the limits once, however often it is opened.
static bool mrw_record_dependency(mrw_files *files, const char *path, const marrow_input *input) {
    mrw_context *context = files->context;
    if (mrw_map_get(&files->dependency_by_path, 0, mrw_str_of(path)) != MARROW_NONE)
        return true;
    const bool is_linked = context->input_size > 0;
    // Where a model lies is no fault of its own, so a path that is not UTF-8 is repaired in
    // silence.
    const char *key = mrw_push_str(context, MARROW_LIFETIME_LOAD, mrw_str_of(path));
    char *repaired = (char *)mrw_push_zeroed(context, MARROW_LIFETIME_LOAD, strlen(path) + 1, 3);
    MRW_CHECK(key && repaired);
    mrw_utf8_repair(mrw_str_of(path), repaired);
    const marrow_dependency dependency = {repaired, input != NULL};
    MRW_CHECK(MRW_APPEND(context, &files->dependencies, dependency));
    MRW_CHECK(mrw_map_add(context, &files->dependency_by_path, 0, mrw_str_of(key), 0));
    context->input_size += input ? input->size : 0;
    return !input || !is_linked || mrw_spend(context, MRW_LIMIT_LINKED_FILES, 1);
}

marrow_status mrw_open_path(mrw_files *files, const char *path, marrow_input **input) {
    mrw_context *context = files->context;
    mrw_chars plain = MRW_ZERO;
    mrw_str inner;
    *input = NULL;
    if (!mrw_work(context, MRW_OPEN_WORK + strlen(path)) ||
        !mrw_path_join(context, mrw_str_of(NULL), mrw_str_of(path), &plain))
        return context->error.code;

    marrow_status status = MARROW_OK;
    if (mrw_is_in_archive(files, mrw_chars_str(&plain), &inner)) {
        status = mrw_open_in(files, &files->archive, inner.data, path, input);
        if (*input)
            (*input)->is_in_archive = true;
    } else {
        status = context->options.memory_files
                     ? mrw_open_in_table(files, mrw_chars_str(&plain), path, input)
                     : mrw_open_in(files, &files->system, path, path, input);
        mrw_record_dependency(files, path, *input);
    }
    MRW_RELEASE(context, &plain);
    if (mrw_ok(context))
        return status;
    *input = NULL;
    return context->error.code;
}

bool mrw_report_cause(mrw_context *context, marrow_status status, marrow_need need,
                      const char *what, mrw_str name, const char *cause) {
    if (status == MARROW_OK || need == MARROW_NEED_OPTIONAL || !mrw_ok(context))
        return mrw_ok(context);
    if (need == MARROW_NEED_REQUIRED)
        return MRW_FAIL(context, status, "%s \"%.*s\" %s", what, MRW_SHOW(name), cause);
    return mrw_warn(context,
                    status == MARROW_ERROR_REFUSED ? MARROW_WARNING_REFUSED_FILE
                                                   : MARROW_WARNING_MISSING_FILE,
                    "%s \"%.*s\" %s", what, MRW_SHOW(name), cause);
}

bool mrw_report_open(mrw_context *context, marrow_status status, marrow_need need, const char *what,
                     mrw_str name) {
    const char *cause = status == MARROW_ERROR_NOT_FOUND ? "was not found" : "cannot be read";
    if (status == MARROW_ERROR_REFUSED)
        cause = "is refused: only regular files within the root are read";
    return mrw_report_cause(context, status, need, what, name, cause);
}
