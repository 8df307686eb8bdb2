// Collecting warnings, and counting those that repeat.
#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "base/memory/array.h"
#include "base/memory/map.h"

#include <stdarg.h>
#include <stdio.h>

enum {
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
