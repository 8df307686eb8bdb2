// What a run has to tell: errors and warnings, and the files that it read. They are printed, unless
// a folder run collects them for its report.
#ifndef BASE_MESSAGES_H
#define BASE_MESSAGES_H

#include "marrow.h"
#include "text.h"

// Prints "marrow: ..." on stderr: an error, or a warning if it starts with "warning: ".
void complain(const char *format, ...) PRINTF_LIKE(1);

// The same for those of the library.
void report_error(const marrow_error *error);
void report_warning(const marrow_warning *warning);

typedef enum record_kind {
    RECORD_ERROR,
    RECORD_WARNING,
    RECORD_INPUT,        // a file that was read
    RECORD_MISSING_INPUT // one that was looked for in vain
} record_kind;

// No string is NULL.
typedef struct record {
    record_kind kind;
    const char *text;        // the message, or an input's path
    const char *code;        // the library's name for it, or ""
    const char *file, *path; // these and the rest are as in marrow_warning
    uint32_t line;
    size_t count;
} record;

typedef void record_sink(void *user, const record *entry);

// Hands all later records to `sink`, or with NULL prints them again.
void divert_records(record_sink *sink, void *user);

void report_input(const char *path, bool was_found);

// Prints an error or a warning on stderr, after `subject` unless that is NULL or in its text.
void print_record(const record *entry, const char *subject);

#endif
