// Errors and warnings on their way to stderr or to a report. Nothing here allocates, since a lack
// of memory is told this way too.
#include "messages.h"

#include "flags/model_flags.h"

#include <stdarg.h>
#include <string.h>

enum {
    TEXT_SIZE = 4096
};

static const char warning_label[] = "warning: ";

static record_sink *current_sink;
static void *sink_user;

void divert_records(record_sink *sink, void *user) {
    current_sink = sink;
    sink_user = user;
}

void print_record(const record *entry, const char *subject) {
    if (entry->kind > RECORD_WARNING)
        return;
    fprintf(stderr, "marrow: %s", entry->kind == RECORD_WARNING ? warning_label : "");
    if (subject && !strstr(entry->text, subject)) {
        print_text(stderr, subject);
        fputs(": ", stderr);
    }
    print_text(stderr, entry->text);
    if (entry->count > 1)
        fprintf(stderr, " (%zu times)", entry->count);
    fputc('\n', stderr);
    fflush(stderr); // Windows has no line buffering
}

static void report_message(record entry) {
    char advice[LIMIT_ADVICE_SIZE], text[TEXT_SIZE + LIMIT_ADVICE_SIZE];
    snprintf(text, sizeof text, "%s%s", entry.text, advise_on_limit(entry.text, advice));
    entry.text = text;
    if (current_sink)
        current_sink(sink_user, &entry);
    else
        print_record(&entry, NULL);
}

void complain(const char *format, ...) {
    char text[TEXT_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    const size_t label =
        strncmp(text, warning_label, strlen(warning_label)) == 0 ? strlen(warning_label) : 0;
    report_message((record){label ? RECORD_WARNING : RECORD_ERROR, text + label, "", "", "", 0, 1});
}

void report_error(const marrow_error *error) {
    report_message((record){RECORD_ERROR, error->message, marrow_status_name(error->code),
                            error->file, error->path, error->line, 1});
}

void report_warning(const marrow_warning *warning) {
    report_message((record){RECORD_WARNING, warning->message, marrow_warning_name(warning->code),
                            warning->file, warning->path, warning->line, warning->count});
}

void report_input(const char *path, bool was_found) {
    const record entry = {was_found ? RECORD_INPUT : RECORD_MISSING_INPUT, path, "", "", "", 0, 1};
    if (current_sink)
        current_sink(sink_user, &entry);
}
