// marrow check --json: one object, with one file a line. docs/command.md lists the keys.
#include "tasks.h"

static void print_member(const char *before, const char *key, const char *text) {
    printf("%s\"%s\":", before, key);
    print_json_string(stdout, text);
}

static void print_message(const record *entry) {
    print_member("{", "code", *entry->code ? entry->code : "other");
    print_member(",", "message", entry->text);
    print_member(",", "file", entry->file);
    printf(",\"line\":%lu", (unsigned long)entry->line);
    print_member(",", "path", entry->path);
    printf(",\"count\":%zu}", entry->count);
}

static void print_dependency(const record *entry) {
    print_member("{", "path", entry->text);
    printf(",\"was_found\":%s}", entry->kind == RECORD_INPUT ? "true" : "false");
}

// An array of the task's records with kinds from `first` to `last`. Returns its length.
static size_t print_records(const task *model, const char *key, record_kind first,
                            record_kind last) {
    size_t count = 0;
    record entry;
    printf(",\"%s\":[", key);
    for (size_t at = 0; next_record(&model->journal, &at, &entry);) {
        if (entry.kind < first || entry.kind > last)
            continue;
        fputs(count++ ? "," : "", stdout);
        if (entry.kind < RECORD_INPUT)
            print_message(&entry);
        else
            print_dependency(&entry);
    }
    putchar(']');
    return count;
}

void print_batch_json(const batch *run, const size_t *counts) {
    size_t files = 0, warnings = 0;
    fputs("{\"files\":[", stdout);
    for (const task *model = run->tasks; model < run->tasks + run->count; model++) {
        if (model->state != TASK_DONE && model->state != TASK_FAILED)
            continue;
        print_member(files++ ? ",\n  {" : "\n  {", "path", model->path);
        printf(",\"ok\":%s", model->state == TASK_DONE ? "true" : "false");
        print_records(model, "errors", RECORD_ERROR, RECORD_ERROR);
        warnings += print_records(model, "warnings", RECORD_WARNING, RECORD_WARNING);
        print_records(model, "dependencies", RECORD_INPUT, RECORD_MISSING_INPUT);
        putchar('}');
    }
    printf("],\n\"totals\":{\"ok\":%zu,\"failed\":%zu,\"not_done\":%zu,\"warnings\":%zu}}\n",
           counts[TASK_DONE], counts[TASK_FAILED], counts[TASK_WAITING], warnings);
}
