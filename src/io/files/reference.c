// Following a reference as it is written, without leaving the roots.
#include "io/files/reference.h"

#include "io/files/path.h"
#include "io/files/roots.h"

enum {
    MRW_LONGEST_REFERENCE = 4096
};

// The working text of one attempt.
typedef struct mrw_attempt {
    mrw_files *files;
    mrw_chars decoded, path, respelled;
} mrw_attempt;

marrow_status mrw_open_allowed(mrw_files *files, const char *path, marrow_input **input) {
    *input = NULL;
    return mrw_is_allowed(files, MRW_MODEL_ROOT, path) ? mrw_open_path(files, path, input)
                                                       : MARROW_ERROR_REFUSED;
}

// Spells each name of the path below its root as its folder lists it. False if one is not there.
static bool mrw_respell(mrw_attempt *attempt) {
    mrw_files *files = attempt->files;
    const mrw_str path = mrw_chars_str(&attempt->path);
    const mrw_root *root = mrw_root_of(files, MRW_MODEL_ROOT, path);
    mrw_chars *out = &attempt->respelled;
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

static marrow_status mrw_try_reference(mrw_attempt *attempt, mrw_str folder, mrw_str reference,
                                       marrow_input **input) {
    if (!mrw_path_join(attempt->files->context, folder, reference, &attempt->path))
        return MARROW_ERROR_OUT_OF_MEMORY;
    const marrow_status status = mrw_open_allowed(attempt->files, attempt->path.items, input);
    if (status != MARROW_ERROR_NOT_FOUND || !mrw_respell(attempt))
        return status;
    return mrw_open_allowed(attempt->files, attempt->respelled.items, input);
}

marrow_status mrw_open_in_folder(mrw_files *files, mrw_str folder, mrw_str reference,
                                 marrow_input **input) {
    mrw_context *context = files->context;
    const mrw_str path = mrw_reference_path(reference);
    *input = NULL;
    if (!mrw_ok(context) || !mrw_work(context, 500 + 20 * MRW_MIN(path.size, 1000)))
        return context->error.code;
    if (mrw_is_url(reference))
        return MARROW_ERROR_REFUSED;
    if (path.size == 0 || path.size > MRW_LONGEST_REFERENCE || mrw_str_find(path, '\0') < path.size)
        return MARROW_ERROR_NOT_FOUND;

    mrw_attempt attempt = MRW_ZERO;
    attempt.files = files;
    marrow_status status = MARROW_OK;
    if (mrw_percent_decode(context, path, &attempt.decoded))
        status = mrw_try_reference(&attempt, folder, mrw_chars_str(&attempt.decoded), input);
    if (status == MARROW_ERROR_NOT_FOUND && attempt.decoded.count != path.size)
        status = mrw_try_reference(&attempt, folder, path, input);

    mrw_free(context, attempt.decoded.items);
    mrw_free(context, attempt.path.items);
    mrw_free(context, attempt.respelled.items);
    if (mrw_ok(context))
        return status;
    *input = NULL;
    return context->error.code;
}

marrow_status mrw_open_reference(mrw_files *files, const char *from, mrw_str reference,
                                 marrow_input **input) {
    return mrw_open_in_folder(files, mrw_path_folder(mrw_str_of(from)), reference, input);
}

bool mrw_leads_outside(mrw_files *files, const char *from, mrw_str reference) {
    mrw_context *context = files->context;
    mrw_chars decoded = MRW_ZERO, path = MRW_ZERO;
    const bool is_outside = mrw_is_url(reference) ||
                            (mrw_percent_decode(context, mrw_reference_path(reference), &decoded) &&
                             mrw_path_join(context, mrw_path_folder(mrw_str_of(from)),
                                           mrw_chars_str(&decoded), &path) &&
                             !mrw_is_allowed(files, MRW_MODEL_ROOT, path.items));
    mrw_free(context, decoded.items);
    mrw_free(context, path.items);
    return is_outside;
}
