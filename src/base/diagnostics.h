// Errors and warnings. Messages are lower case, have no full stop, and get the place put in front.
#ifndef MRW_BASE_DIAGNOSTICS_H
#define MRW_BASE_DIAGNOSTICS_H

#include "base/context.h"

enum {
    MRW_TEXT_SIZE = 768 // of a message without its place
};

// Fills `error` with "file:line: path: text", less the parts that are not known. `context` may be
// NULL.
MRW_API void mrw_describe(const mrw_context *context, marrow_status code, const char *text,
                          marrow_error *error);

// A binary file has no lines. As the context's `line`, mrw_byte_place makes the place "byte N".
#define MRW_BYTE_PLACE 0x80000000U

MRW_INLINE uint32_t mrw_byte_place(size_t offset) {
    return MRW_BYTE_PLACE | (uint32_t)MRW_MIN(offset, (size_t)MRW_BYTE_PLACE - 1);
}

MRW_API MRW_RARE void mrw_set_error(mrw_context *context, marrow_status code, const char *format,
                                    ...) MRW_PRINTF(3, 4);

// Records the error, unless there is one already, and is false: `return MRW_FAIL(...)`.
#define MRW_FAIL(...) (mrw_set_error(__VA_ARGS__), false)

// Warnings that share a format string are of one kind. Returns false when the load must stop.
MRW_API MRW_RARE bool mrw_warn(mrw_context *context, marrow_warning_code code, const char *format,
                               ...) MRW_PRINTF(3, 4);

// The same, for a fault that occurred `count` times. A count of 0 does nothing, so this one
// is called from hot code and must not be marked as rare.
MRW_API bool mrw_warn_times(mrw_context *context, marrow_warning_code code, size_t count,
                            const char *format, ...) MRW_PRINTF(4, 5);

// Moves the warnings so far into the scene's memory.
MRW_API bool mrw_keep_warnings(mrw_context *context, const marrow_warning **warnings,
                               size_t *count);

// Fills the error of a call that needs no context, and returns `code`. `error` may be NULL.
MRW_API marrow_status mrw_report(marrow_error *error, marrow_status code, const char *format, ...)
    MRW_PRINTF(3, 4);

// Marks such an error as success, and returns MARROW_OK.
MRW_API marrow_status mrw_report_ok(marrow_error *error);

#endif // MRW_BASE_DIAGNOSTICS_H
