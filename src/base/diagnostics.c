// Putting errors and warnings into words, with their place.
#include "base/diagnostics.h"

#include "base/memory/arena.h"
#include "base/memory/array.h"
#include "base/memory/map.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    MRW_TEXT_SIZE = 768,
    MRW_WARNINGS_OF_A_KIND = 8
};

typedef struct mrw_warning_kind {
    size_t count;
    size_t warnings[MRW_WARNINGS_OF_A_KIND];
    uint64_t text_hashes[MRW_WARNINGS_OF_A_KIND];
} mrw_warning_kind;

struct mrw_warnings {
    MRW_ARRAY(marrow_warning) list;
    MRW_ARRAY(mrw_warning_kind) kinds;
    mrw_map kind_by_format;
};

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

// "file:line: path: text", less the parts that are not known. `context` may be NULL.
static void mrw_describe(const mrw_context *context, marrow_status code, const char *text,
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

static mrw_warning_kind *mrw_find_warning_kind(mrw_context *context, marrow_warning_code code,
                                               const char *format) {
    if (!context->warnings)
        context->warnings = MRW_ALLOC_ZEROED(context, mrw_warnings, 1);
    mrw_warnings *warnings = context->warnings;
    if (!warnings)
        return NULL;
    const uint64_t tag = (uint64_t)(uintptr_t)format << 8 | (uint64_t)code;
    marrow_index *slot = mrw_map_slot(context, &warnings->kind_by_format, tag, mrw_str_of(NULL));
    const mrw_warning_kind fresh = MRW_ZERO;
    if (slot && *slot == MARROW_NONE && MRW_APPEND(context, &warnings->kinds, fresh))
        *slot = (marrow_index)warnings->kinds.count - 1;
    return slot && *slot != MARROW_NONE ? &warnings->kinds.items[*slot] : NULL;
}

static bool mrw_add_warning(mrw_context *context, mrw_warning_kind *kind, marrow_warning_code code,
                            size_t count, const char *text) {
    if (context->options.strict && code < MARROW_WARNING_MISSING_FILE)
        return MRW_FAIL(context, MARROW_ERROR_STRICT, "%s (strict: not repaired)", text);
    const uint64_t hash = mrw_hash(0, text, strlen(text));
    for (size_t i = 0; i < kind->count; i++) {
        if (kind->text_hashes[i] == hash || i + 1 == MRW_WARNINGS_OF_A_KIND) {
            context->warnings->list.items[kind->warnings[i]].count += count;
            return true;
        }
    }
    marrow_error words;
    mrw_describe(context, MARROW_OK, text, &words);
    const marrow_lifetime lifetime = MARROW_LIFETIME_SCENE;
    const marrow_warning warning = {code,
                                    mrw_push_str(context, lifetime, mrw_str_of(words.message)),
                                    mrw_push_str(context, lifetime, mrw_str_of(words.file)),
                                    words.line,
                                    mrw_push_str(context, lifetime, mrw_str_of(words.path)),
                                    count};
    MRW_CHECK(mrw_ok(context) && MRW_APPEND(context, &context->warnings->list, warning));
    kind->warnings[kind->count] = context->warnings->list.count - 1;
    kind->text_hashes[kind->count++] = hash;
    return true;
}

static MRW_PRINTF(4, 0) bool mrw_warn_with(mrw_context *context, marrow_warning_code code,
                                           size_t count, const char *format, va_list arguments) {
    MRW_CHECK(mrw_ok(context));
    mrw_warning_kind *kind = mrw_find_warning_kind(context, code, format);
    MRW_CHECK(kind);
    // A file may repeat a fault millions of times: once its kind is full, only count.
    char text[MRW_TEXT_SIZE];
    text[0] = '\0';
    if (kind->count < MRW_WARNINGS_OF_A_KIND)
        vsnprintf(text, sizeof text, format, arguments);
    return mrw_add_warning(context, kind, code, count, text);
}

bool mrw_warn(mrw_context *context, marrow_warning_code code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const bool goes_on = mrw_warn_with(context, code, 1, format, arguments);
    va_end(arguments);
    return goes_on;
}

bool mrw_warn_times(mrw_context *context, marrow_warning_code code, size_t count,
                    const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const bool goes_on = count == 0 || mrw_warn_with(context, code, count, format, arguments);
    va_end(arguments);
    return goes_on;
}

bool mrw_keep_warnings(mrw_context *context, const marrow_warning **warnings, size_t *count) {
    if (!context->warnings)
        return true;
    *count = context->warnings->list.count;
    *warnings = (const marrow_warning *)mrw_push_copy(
        context, MARROW_LIFETIME_SCENE, context->warnings->list.items, *count, sizeof **warnings);
    return *warnings != NULL;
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
    static const char *const lacks[] = {"missing_file", "refused_file", "broken_image", "skipped",
                                        "approximated"};
    const size_t lack = (size_t)code - (size_t)MARROW_WARNING_MISSING_FILE;
    if (lack < MRW_COUNT_OF(lacks))
        return lacks[lack];
    return (size_t)code < MRW_COUNT_OF(repairs) ? repairs[code] : "unknown";
}

uint32_t marrow_abi_version(void) {
    return MARROW_ABI_VERSION;
}
