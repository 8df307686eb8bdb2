// Putting errors and warnings into words, with their place.
#include "base/diagnostics.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

// Appends what fits of a text, as valid UTF-8 with control characters escaped.
static void mrw_append_printable(char *out, size_t capacity, const char *text) {
    size_t size = strlen(out);
    for (mrw_str rest = mrw_str_of(text); rest.size;) {
        const uint32_t code = mrw_utf8_next(&rest);
        char bytes[16];
        const size_t count = mrw_is_control(code)
                                 ? (size_t)snprintf(bytes, sizeof bytes, "\\x%02x", (unsigned)code)
                                 : mrw_utf8_encode(code, bytes);
        if (size + count >= capacity)
            break;
        memcpy(out + size, bytes, count);
        size += count;
    }
    out[size] = '\0';
}

static void mrw_describe_path(const mrw_context *context, char *path, size_t capacity) {
    mrw_append_printable(path, capacity, context->path);
    for (size_t i = 0; i < MRW_MIN(context->step_count, (size_t)MRW_MAX_STEPS); i++) {
        const mrw_step *step = &context->steps[i];
        char index[32] = "";
        if (step->index != MRW_NO_INDEX)
            snprintf(index, sizeof index, "[%zu]", step->index);
        mrw_append_printable(path, capacity, step->name && path[0] ? "." : "");
        mrw_append_printable(path, capacity, step->name);
        mrw_append_printable(path, capacity, index);
    }
}

void mrw_describe(const mrw_context *context, marrow_status code, const char *text,
                  marrow_error *error) {
    memset(error, 0, sizeof *error);
    error->code = code;
    if (context)
        mrw_append_printable(error->file, sizeof error->file, context->file);
    if (context && context->line >= MRW_BYTE_PLACE) {
        snprintf(error->path, sizeof error->path, "byte %u",
                 (unsigned)(context->line - MRW_BYTE_PLACE));
    } else if (context) {
        error->line = context->line;
        mrw_describe_path(context, error->path, sizeof error->path);
    }
    char line[32] = "";
    if (error->line)
        snprintf(line, sizeof line, error->file[0] ? ":%u" : "line %u", (unsigned)error->line);
    snprintf(error->message, sizeof error->message, "%s%s%s%s%s", error->file, line,
             error->file[0] || line[0] ? ": " : "", error->path, error->path[0] ? ": " : "");
    mrw_append_printable(error->message, sizeof error->message, text);
}

void mrw_set_error(mrw_context *context, marrow_status code, const char *format, ...) {
    if (!mrw_ok(context))
        return;
    char text[MRW_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    mrw_describe(context, code, text, &context->error);
}

marrow_status mrw_report(marrow_error *error, marrow_status code, const char *format, ...) {
    if (!error)
        return code;
    char text[MRW_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    mrw_describe(NULL, code, text, error);
    return code;
}

marrow_status mrw_report_ok(marrow_error *error) {
    if (error)
        memset(error, 0, sizeof *error);
    return MARROW_OK;
}

const char *marrow_status_name(marrow_status status) {
    static const char *const names[] = {
        "ok",       "not_found",   "io",        "refused", "unknown_format", "syntax",
        "invalid",  "unsupported", "strict",    "limit",   "out_of_memory",  "cancelled",
        "argument", "too_small",   "wrong_rig", "overflow"};
    return (size_t)status < MRW_COUNT_OF(names) ? names[status] : "unknown";
}

const char *marrow_warning_name(marrow_warning_code code) {
    static const char *const repairs[] = {"text",      "number",  "count",  "reference",
                                          "duplicate", "weights", "invalid"};
    static const char *const lacks[] = {"missing_file", "refused_file", "broken_image",
                                        "skipped",      "approximated", "guessed_file"};
    const size_t lack = (size_t)code - (size_t)MARROW_WARNING_MISSING_FILE;
    if (lack < MRW_COUNT_OF(lacks))
        return lacks[lack];
    return (size_t)code < MRW_COUNT_OF(repairs) ? repairs[code] : "unknown";
}

uint32_t marrow_abi_version(void) {
    return MARROW_ABI_VERSION;
}
