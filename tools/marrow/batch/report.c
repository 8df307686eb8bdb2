// What a run over many models prints: a line for each, its progress, and a summary.
#include "system/files.h"
#include "system/process.h"
#include "tasks.h"

#include <ctype.h>
#include <string.h>

#define PROGRESS_INTERVAL 0.1 // seconds between two redraws

enum {
    PROGRESS_WIDTH = 60,
    MOST_FAILURES_LISTED = 20,
    MOST_WARNINGS_LISTED = 5
};

static void print_line(const char *label, const char *text) {
    fputs(label, stdout);
    print_text(stdout, text);
    putchar('\n');
}

static void report_task(batch *run, const task *model) {
    clear_progress(run);
    record entry;
    for (size_t at = 0; next_record(&model->journal, &at, &entry);)
        print_record(&entry, model->folder ? model->path : NULL);
    if (run->given->json)
        return;
    if (model->state == TASK_FAILED)
        print_line("FAILED  ", model->path);
    else if (model->output_path)
        print_line("wrote   ", model->output_path);
    else
        print_line("ok      ", model->path);
    fflush(stdout);
}

void report_tasks(batch *run, bool is_final) {
    for (; run->report_count < run->count; run->report_count++) {
        const task *model = &run->tasks[run->report_count];
        if (model->state == TASK_DONE || model->state == TASK_FAILED)
            report_task(run, model);
        else if (model->state < TASK_DONE && !is_final)
            return;
    }
}

// ---- Progress

void show_progress(batch *run) {
    const double now = seconds_now();
    if (!run->uses_workers || now - run->progress_time < PROGRESS_INTERVAL || !is_terminal(stderr))
        return;
    size_t ended = 0, failed = 0;
    for (size_t i = 0; i < run->count; i++) {
        ended += run->tasks[i].state != TASK_WAITING;
        failed += run->tasks[i].state == TASK_FAILED;
    }
    fprintf(stderr, "\r%s: %zu of %zu files", run->given->output ? "converting" : "checking", ended,
            run->count);
    if (failed > 0)
        fprintf(stderr, ", %zu failed", failed);
    fflush(stderr);
    run->shows_progress = true;
    run->progress_time = now;
}

void clear_progress(batch *run) {
    if (run->shows_progress) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
        fflush(stderr);
    }
    run->shows_progress = false;
}

// ---- The most common warnings

typedef struct warning_kind {
    size_t order;          // of its first appearance
    size_t model_count;    // that have it
    const task *last_seen; // so that a model counts once
    const char *example;
} warning_kind;

// A message less its place: "hero.dae:412: ", or "hero.gltf: nodes[3]: ".
static const char *skip_place(const record *entry) {
    const char *text = entry->text;
    if (!*entry->file || strncmp(text, entry->file, strlen(entry->file)) != 0)
        return text;
    text += strlen(entry->file);
    text += strspn(text, ":0123456789");
    text += *text == ' ';
    const size_t length = strlen(entry->path);
    if (length > 0 && strncmp(text, entry->path, length) == 0 && text[length] == ':')
        text += length + 1 + (text[length + 1] == ' ');
    return text;
}

// Warnings are of one kind if their wording is the same. Appends that: the words outside quotes and
// parentheses, less those that have a digit or are a file's name.
static void append_wording(bytes *wording, const char *text) {
    while (*text) {
        const char *closer = NULL;
        if (*text == '"' || *text == '(')
            closer = strchr(text + 1, *text == '"' ? '"' : ')');
        const size_t length = closer ? (size_t)(closer + 1 - text) : strcspn(text, " ");
        bool is_wording = !closer;
        for (size_t i = 0; i < length; i++)
            if (isdigit((unsigned char)text[i]) || strchr("./\\", text[i]))
                is_wording = false;
        append(wording, text, is_wording ? length : 0);
        text += length + (text[length] == ' ');
    }
}

static void count_warning(table *places, bytes *kinds, const task *model, const record *entry) {
    bytes wording = {0};
    append_wording(&wording, skip_place(entry));
    warning_kind *kind = table_item(places, wording.data, wording.size, kinds, sizeof *kind);
    free(wording.data);
    if (!kind->example)
        *kind = (warning_kind){.order = kinds->size, .example = skip_place(entry)};
    kind->model_count += kind->last_seen != model;
    kind->last_seen = model;
}

static int compare_kinds(const void *first, const void *second) {
    const warning_kind *a = first, *b = second;
    if (a->model_count != b->model_count)
        return a->model_count > b->model_count ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static void print_common_warnings(const batch *run) {
    table places = {0};
    bytes kinds = {0};
    record entry;
    for (const task *model = run->tasks; model < run->tasks + run->count; model++)
        for (size_t at = 0; next_record(&model->journal, &at, &entry);)
            if (entry.kind == RECORD_WARNING && model->state != TASK_WAITING)
                count_warning(&places, &kinds, model, &entry);
    warning_kind *list = ITEMS(kinds, warning_kind);
    const size_t count = kinds.size / sizeof *list;
    if (count > 0) {
        qsort(list, count, sizeof *list, compare_kinds);
        puts("most common warnings, by an example of each:");
    }
    for (size_t i = 0; i < count && i < MOST_WARNINGS_LISTED; i++) {
        printf("%6zu %s", list[i].model_count, list[i].model_count == 1 ? "file " : "files");
        print_line("  ", list[i].example);
    }
    free(kinds.data);
    free_table(&places);
}

// ---- The summary

static void print_failure(const task *model) {
    record entry;
    const char *cause = "";
    for (size_t at = 0; !*cause && next_record(&model->journal, &at, &entry);)
        cause = entry.kind == RECORD_ERROR ? entry.text : "";
    fputs("  ", stdout);
    if (strstr(cause, model->path) == cause) {
        print_line("", cause);
    } else {
        print_text(stdout, model->path);
        print_line(": ", cause);
    }
}

static void print_failures(const batch *run, size_t count) {
    if (count > 0)
        printf("%zu failed:\n", count);
    for (size_t i = 0, listed = 0; i < run->count && listed < MOST_FAILURES_LISTED; i++) {
        if (run->tasks[i].state == TASK_FAILED) {
            print_failure(&run->tasks[i]);
            listed++;
        }
    }
    if (count > MOST_FAILURES_LISTED)
        printf("  and %zu more\n", count - MOST_FAILURES_LISTED);
}

static void print_count(size_t count, const char *one, const char *many) {
    if (count > 0)
        printf("%zu %s\n", count, count == 1 ? one : many);
}

void print_summary(const batch *run, const size_t *counts) {
    const size_t models = counts[TASK_DONE] + counts[TASK_FAILED] + counts[TASK_WAITING];
    printf("%s%zu of %zu files ", run->has_folders ? "\n" : "", counts[TASK_DONE], models);
    if (run->given->output)
        print_line("written to ", run->given->output);
    else
        puts("load");
    print_count(counts[TASK_WAITING], "is not done: the run was interrupted",
                "are not done: the run was interrupted");
    print_count(counts[TASK_PART_OF_MESH], "skeleton is part of a mesh",
                "skeletons are parts of meshes");
    print_count(counts[TASK_IN_PLACE], "GLB file would be its own output, and is left as it is",
                "GLB files would be their own outputs, and are left as they are");
    if (run->has_folders) {
        print_failures(run, counts[TASK_FAILED]);
        print_common_warnings(run);
    }
}
