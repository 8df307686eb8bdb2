// The public calls by which a front-end reports, and reaches other files.
#include "build/builder.h"
#include "io/files/links.h"
#include "io/files/path.h"

const marrow_options *marrow_builder_options(const marrow_builder *builder) {
    static const marrow_options defaults = MRW_ZERO;
    return builder ? &builder->context.options : &defaults;
}

void marrow_set_place(marrow_builder *builder, const char *file, uint32_t line, const char *path) {
    if (!builder)
        return;
    if (file)
        builder->context.file = file;
    builder->context.line = line;
    builder->context.path = path;
    builder->context.step_count = 0;
}

bool marrow_fail(marrow_builder *builder, marrow_status code, const char *message) {
    return mrw_accepts(builder, message) &&
           MRW_FAIL(&builder->context, code == MARROW_OK ? MARROW_ERROR_INVALID : code, "%s",
                    message);
}

bool marrow_warn(marrow_builder *builder, marrow_warning_code code, const char *message) {
    return mrw_accepts(builder, message) && mrw_warn(&builder->context, code, "%s", message);
}

bool marrow_report_progress(marrow_builder *builder, float fraction) {
    return builder && mrw_progress(&builder->context, MRW_MIN(fraction, 1) * MRW_READING_SHARE);
}

marrow_status marrow_open_linked(marrow_builder *builder, const char *reference, marrow_need need,
                                 marrow_input **input) {
    if (input)
        *input = NULL;
    if (!mrw_accepts(builder, reference) || !mrw_accepts(builder, input))
        return builder ? builder->context.error.code : MARROW_ERROR_OUT_OF_MEMORY;
    return mrw_open_link(&builder->files, "linked file", mrw_str_of(reference), need, input);
}

const char *const *marrow_list_folder(marrow_builder *builder, size_t *count) {
    mrw_listing listing = MRW_ZERO;
    if (mrw_accepts(builder, count)) {
        mrw_list_folder(&builder->files, mrw_path_folder(mrw_str_of(builder->context.file)),
                        &listing);
    }
    if (count)
        *count = listing.count;
    return listing.names;
}
