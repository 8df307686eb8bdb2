// Following a file's reference to another, without leaving the folders that are allowed.
#include "io/files/disk.h"
#include "io/files/files.h"
#include "io/files/path.h"

enum {
    MRW_LONGEST_REFERENCE = 4096
};

// The working text of one search.
typedef struct mrw_search {
    mrw_files *files;
    mrw_chars decoded, path, respelled, real, spare;
} mrw_search;

// The root that holds the path by its text, or NULL.
static const mrw_root *mrw_root_of(const mrw_files *files, mrw_str path) {
    for (size_t i = 0; i < files->root_count; i++) {
        if (mrw_path_is_inside(path, mrw_chars_str(&files->roots[i].path)))
            return &files->roots[i];
    }
    return NULL;
}

#ifndef MARROW_NO_STDIO

static bool mrw_is_in_real_root(mrw_files *files, const mrw_chars *path) {
    for (size_t i = 0; i < files->root_count; i++) {
        mrw_root *root = &files->roots[i];
        if ((root->real_path.count ||
             mrw_disk_real_path(files->context, root->path.items, &root->real_path)) &&
            mrw_path_is_inside(mrw_chars_str(path), mrw_chars_str(&root->real_path)))
            return true;
    }
    return false;
}

static bool mrw_disk_allows(mrw_search *search, const mrw_chars *path) {
    mrw_files *files = search->files;
    // The path may be relative and the root absolute, or the other way round.
    if (!mrw_root_of(files, mrw_chars_str(path))) {
        MRW_CHECK(mrw_disk_real_path(files->context, "", &search->real));
        MRW_CHECK(mrw_path_join(files->context, mrw_chars_str(&search->real), mrw_chars_str(path),
                                &search->spare));
        MRW_CHECK(mrw_is_in_real_root(files, &search->spare));
    }
    // A path that leads nowhere is left for the opening to report.
    return !mrw_disk_real_path(files->context, path->items, &search->real) ||
           mrw_is_in_real_root(files, &search->real);
}

#endif

static marrow_status mrw_open_allowed(mrw_search *search, const mrw_chars *path,
                                      marrow_input **input) {
    mrw_files *files = search->files;
    bool is_allowed = mrw_root_of(files, mrw_chars_str(path)) != NULL;
#ifndef MARROW_NO_STDIO
    if (files->is_disk)
        is_allowed = mrw_disk_allows(search, path);
#endif
    return is_allowed ? mrw_open_path(files, path->items, input) : MARROW_ERROR_REFUSED;
}

// Spells each name of the path below its root as its folder lists it. False if one is not there.
static bool mrw_respell(mrw_search *search) {
    mrw_files *files = search->files;
    const mrw_str path = mrw_chars_str(&search->path);
    const mrw_root *root = mrw_root_of(files, path);
    mrw_chars *out = &search->respelled;
    out->count = 0;
    MRW_CHECK(mrw_append_str(files->context, out, path));
    const bool starts_at_root = root && mrw_str_starts(path, root->path.items);
    for (size_t at = starts_at_root ? root->path.count : 0; at < path.size;) {
        const mrw_str rest = mrw_str_skip(path, at);
        const mrw_str name = mrw_str_head(rest, mrw_str_find(rest, '/'));
        const char *listed = mrw_find_in_folder(files, mrw_str_make(out->items, at), name);
        if (listed)
            memcpy(out->items + at, listed, name.size);
        else
            MRW_CHECK(at == 0 || name.size == 0 || mrw_str_is(name, ".."));
        at += name.size + 1;
    }
    return !mrw_str_equal(mrw_chars_str(out), path);
}

static marrow_status mrw_try_reference(mrw_search *search, mrw_str folder, mrw_str reference,
                                       marrow_input **input) {
    if (!mrw_path_join(search->files->context, folder, reference, &search->path))
        return MARROW_ERROR_OUT_OF_MEMORY;
    const marrow_status status = mrw_open_allowed(search, &search->path, input);
    if (status != MARROW_ERROR_NOT_FOUND || !mrw_respell(search))
        return status;
    return mrw_open_allowed(search, &search->respelled, input);
}

marrow_status mrw_open_reference(mrw_files *files, const char *from, mrw_str reference,
                                 marrow_input **input) {
    mrw_context *context = files->context;
    const mrw_str folder = mrw_path_folder(mrw_str_of(from));
    const mrw_str path = mrw_reference_path(reference);
    *input = NULL;
    if (!mrw_ok(context) || !mrw_work(context, 500 + 20 * MRW_MIN(path.size, 1000)))
        return context->error.code;
    if (mrw_is_url(reference))
        return MARROW_ERROR_REFUSED;
    if (path.size == 0 || path.size > MRW_LONGEST_REFERENCE || mrw_str_find(path, '\0') < path.size)
        return MARROW_ERROR_NOT_FOUND;

    mrw_search search = MRW_ZERO;
    search.files = files;
    marrow_status status = MARROW_OK;
    if (mrw_percent_decode(context, path, &search.decoded))
        status = mrw_try_reference(&search, folder, mrw_chars_str(&search.decoded), input);
    if (status == MARROW_ERROR_NOT_FOUND && search.decoded.count != path.size)
        status = mrw_try_reference(&search, folder, path, input);

    mrw_chars *const texts[] = {&search.decoded, &search.path, &search.respelled, &search.real,
                                &search.spare};
    for (size_t i = 0; i < MRW_COUNT_OF(texts); i++)
        mrw_free(context, texts[i]->items);
    if (mrw_ok(context))
        return status;
    *input = NULL;
    return context->error.code;
}
