// What the parts of a run over many models share.
#ifndef BATCH_TASKS_H
#define BATCH_TASKS_H

#include "base/containers.h"
#include "batch.h"

typedef enum task_state {
    TASK_WAITING, // also while it runs, and when an interrupt has stopped it
    TASK_STAGED,  // its output is complete, and will replace a file at the end of the run
    TASK_DONE,
    TASK_FAILED,
    TASK_PART_OF_MESH, // a skeleton that a mesh uses
    TASK_IN_PLACE,     // a GLB file that would be its own output
    TASK_STATE_COUNT
} task_state;

// One model.
typedef struct task {
    char *path;
    const char *folder;   // of the command line, under which it was found; else NULL
    const char *relative; // the end of `path` that follows that folder
    uint64_t size;
    bool is_skeleton; // found in a folder, and so a model only if no mesh uses it
    task_state state;
    char *output_path; // NULL for check
    output_file output;
    bytes journal; // its records
} task;

typedef struct batch {
    const arguments *given;
    model_command *command;
    task *tasks; // in the order of the command line, and within a folder by path
    size_t count;
    bool has_folders, uses_workers;
    table output_names;   // that are taken
    table output_files;   // the identities of those that have been placed
    size_t report_count;  // how many tasks, from the first on, have been reported
    bool shows_progress;  // the terminal's last line is the progress line
    double progress_time; // when that was drawn
} batch;

// ---- find.c

// Fills `tasks`. A folder that cannot be listed, or holds no model, becomes a task that has failed.
void find_models(batch *run);

// The size of the name's ending, such as ".mesh.xml", or 0 if it is not a model's.
size_t measure_model_ending(const char *name);

// ---- names.c

// Gives an `output_path` to each waiting skeleton, or to each other waiting task.
void name_outputs(batch *run, bool are_skeletons);

// ---- journal.c: records as bytes, which can pass through a pipe

record_sink send_record; // to a FILE
record_sink keep_record; // in bytes

// Reads the record at `offset`, and moves that on. False at the end. Its strings are the journal's.
bool next_record(const bytes *journal, size_t *offset, record *entry);

// Adds a message of the run itself to a task's journal, and frees the text.
void add_message(task *model, record_kind kind, char *text);

// ---- report.c

// Prints the messages and the result of tasks, in their order, as far as they have ended. With
// `is_final` it passes over those that have not.
void report_tasks(batch *run, bool is_final);

void show_progress(batch *run);
void clear_progress(batch *run);

// `counts` has the number of tasks in each state.
void print_summary(const batch *run, const size_t *counts);

// ---- json.c

void print_batch_json(const batch *run, const size_t *counts);

#endif
