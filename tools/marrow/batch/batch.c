// Running the tasks: the largest first, a worker for each, and the skeletons after all meshes.
// Workers write temporary files. This process alone puts them in place, since only it knows every
// file that the run has read.
#include "base/depfile.h"
#include "system/files.h"
#include "system/process.h"
#include "tasks.h"

#include <string.h>

// The places in a worker's request.
enum {
    REQUEST_MODEL,
    REQUEST_FOLDER,
    REQUEST_OUTPUT,
    REQUEST_TEMPORARY
};

// ---- One task

static bool do_request(const batch *run, const char *const *request) {
    const char *path = request[REQUEST_MODEL];
    output_file staged = {.path = request[REQUEST_OUTPUT],
                          .temporary_path = (char *)request[REQUEST_TEMPORARY]};
    arguments one = *run->given;
    one.files = (word_list){&path, 1};
    one.model.root = one.model.root ? one.model.root : request[REQUEST_FOLDER];
    one.depfile = NULL;
    one.staged = staged.path ? &staged : NULL;
    return run->command(&one);
}

static bool work(const void *context, const char *const *request, FILE *reply) {
    hide_load_progress();
    divert_records(send_record, reply);
    return do_request(context, request);
}

// Its messages go to its journal.
static bool plan_task_output(task *model) {
    divert_records(keep_record, &model->journal);
    bool is_planned = plan_output(model->output_path, &model->output);
    if (is_planned && !model->output.target) {
        complain("%s: cannot be written: it is not a plain file", model->output_path);
        is_planned = false;
    }
    divert_records(NULL, NULL);
    return is_planned;
}

// Links, or a disk that ignores letter case, can make two names one file.
static bool is_output(batch *run, const char *path) {
    const file_facts facts = inspect_file(path);
    return facts.kind == KIND_REGULAR && has_key(&run->output_files, &facts.id, sizeof facts.id);
}

static void place_task_output(batch *run, task *model) {
    const char *path = model->output_path;
    divert_records(keep_record, &model->journal);
    model->state = TASK_FAILED;
    if (is_output(run, path))
        complain("%s: is another model's output under a second name", path);
    else if (may_write(path) && place_output(&model->output))
        model->state = TASK_DONE;
    divert_records(NULL, NULL);
    discard_output(&model->output);
    const file_id id = inspect_file(path).id;
    if (model->state == TASK_DONE)
        add_key(&run->output_files, &id, sizeof id);
}

static void end_task(batch *run, task *model, worker_state result) {
    record entry;
    size_t end = 0;
    while (next_record(&model->journal, &end, &entry))
        if (entry.kind == RECORD_INPUT)
            note_input(entry.text);
    model->journal.size = end;

    if (result != WORKER_SUCCEEDED) {
        discard_output(&model->output);
        if (result == WORKER_KILLED && is_interrupted())
            return;
        if (result == WORKER_KILLED)
            add_message(model, RECORD_ERROR,
                        format_text("%s: its process crashed or was killed; if memory ran out, "
                                    "try --jobs 1",
                                    model->path));
        model->state = TASK_FAILED;
    } else if (!model->output_path) {
        model->state = TASK_DONE;
    } else if (inspect_file(model->output_path).kind == KIND_MISSING) {
        place_task_output(run, model);
    } else {
        model->state = TASK_STAGED; // a later model may yet turn out to read that file
    }
}

// ---- Many tasks

typedef struct crew {
    worker workers[MOST_WORKERS];
    task *tasks[MOST_WORKERS];
    size_t count;
} crew;

// False if it has to wait for a worker to end. Where there can be no worker at all, and for a
// check of one file, this process does the task.
static bool start_task(batch *run, crew *busy, task *model) {
    if (model->output_path && !model->output.target && !plan_task_output(model)) {
        model->state = TASK_FAILED;
        return true;
    }
    const char *const request[REQUEST_SIZE] = {model->path, model->folder, model->output_path,
                                               model->output.temporary_path};
    if (run->uses_workers && start_worker(&busy->workers[busy->count], work, run, request)) {
        busy->tasks[busy->count++] = model;
        return true;
    }
    if (busy->count > 0)
        return false;
    divert_records(keep_record, &model->journal);
    const bool is_done = do_request(run, request);
    divert_records(NULL, NULL);
    end_task(run, model, is_done ? WORKER_SUCCEEDED : WORKER_FAILED);
    return true;
}

static void collect_workers(batch *run, crew *busy) {
    await_workers(busy->workers, busy->count);
    for (size_t i = busy->count; i-- > 0;) {
        worker_state state = read_worker(&busy->workers[i], &busy->tasks[i]->journal);
        if (state == WORKER_RUNNING && !is_interrupted())
            continue;
        if (state == WORKER_RUNNING) {
            stop_worker(&busy->workers[i]);
            state = WORKER_KILLED;
        }
        end_task(run, busy->tasks[i], state);
        busy->count--;
        busy->workers[i] = busy->workers[busy->count];
        busy->tasks[i] = busy->tasks[busy->count];
    }
}

// The largest first, so that no core is left with a long task at the end.
static int compare_sizes(const void *first, const void *second) {
    const task *a = *(task *const *)first, *b = *(task *const *)second;
    if (a->size != b->size)
        return a->size > b->size ? -1 : 1;
    return (a > b) - (a < b);
}

// Runs the waiting skeletons, or all other waiting tasks.
static void run_tasks(batch *run, bool are_skeletons) {
    if (run->given->output)
        name_outputs(run, are_skeletons);
    task **queue = allocate(run->count, sizeof(task *));
    size_t count = 0;
    for (task *model = run->tasks; model < run->tasks + run->count; model++) {
        if (model->is_skeleton == are_skeletons)
            note_input(model->path);
        if (model->is_skeleton == are_skeletons && model->state == TASK_WAITING)
            queue[count++] = model;
    }
    size_t jobs = run->given->jobs ? run->given->jobs : count_cores();
    jobs = jobs < MOST_WORKERS ? jobs : MOST_WORKERS;
    if (jobs > 1)
        qsort(queue, count, sizeof(task *), compare_sizes);

    crew busy = {.count = 0};
    for (size_t next = 0; busy.count > 0 || (next < count && !is_interrupted());) {
        if (next < count && busy.count < jobs && !is_interrupted() &&
            start_task(run, &busy, queue[next]))
            next++;
        else
            collect_workers(run, &busy);
        report_tasks(run, false);
        show_progress(run);
    }
    free(queue);
}

// A project often has a skeleton both as XML and as binary, of which a mesh reads one.
static bool is_used_skeleton(const char *path) {
    const int binary_length = (int)(strlen(path) - (has_ending(path, ".xml") ? 4 : 0));
    char *twin = format_text("%.*s%s", binary_length, path, path[binary_length] ? "" : ".xml");
    const bool is_used = is_input(path) || is_input(twin);
    free(twin);
    return is_used;
}

static void run_all_tasks(batch *run) {
    task *const end = run->tasks + run->count;
    run_tasks(run, false);
    for (task *model = run->tasks; model < end; model++)
        if (model->is_skeleton && model->state == TASK_WAITING && is_used_skeleton(model->path))
            model->state = TASK_PART_OF_MESH;
    run_tasks(run, true);
    for (task *model = run->tasks; model < end; model++) {
        if (model->state == TASK_STAGED && is_interrupted())
            model->state = TASK_WAITING;
        else if (model->state == TASK_STAGED)
            place_task_output(run, model);
        discard_output(&model->output);
    }
    clear_progress(run);
    report_tasks(run, true);
}

// ---- The run

static bool write_task_rule(FILE *stream, const task *model) {
    word_list inputs = {0};
    table listed = {0};
    record entry;
    for (size_t at = 0; next_record(&model->journal, &at, &entry);)
        if (entry.kind == RECORD_INPUT && add_key(&listed, entry.text, strlen(entry.text)) &&
            is_input(entry.text))
            read_word(entry.text, &inputs);
    const bool is_written = write_rule(stream, model->output_path, inputs);
    free(inputs.items);
    free_table(&listed);
    return is_written;
}

static bool write_depfile(batch *run) {
    const char *path = run->given->depfile;
    if (is_output(run, path)) {
        complain("%s: is a model's output, and cannot be the depfile too", path);
        return false;
    }
    output_file output;
    if (!open_output(path, &output))
        return false;
    bool is_complete = true;
    for (size_t i = 0; is_complete && i < run->count; i++)
        if (run->tasks[i].state == TASK_DONE)
            is_complete = write_task_rule(output.stream, &run->tasks[i]);
    return close_output(&output, is_complete);
}

static void free_batch(batch *run) {
    for (size_t i = 0; i < run->count; i++) {
        free(run->tasks[i].path);
        free(run->tasks[i].output_path);
        free(run->tasks[i].journal.data);
    }
    free(run->tasks);
    free_table(&run->output_names);
    free_table(&run->output_files);
}

exit_status run_batch(const arguments *given, model_command *command) {
    batch run = {.given = given, .command = command};
    serve_as_worker(work, &run);
    find_models(&run);
    run.uses_workers = run.has_folders || run.count > 1;
    if (run.uses_workers)
        hold_interrupts();
    run_all_tasks(&run);

    size_t counts[TASK_STATE_COUNT] = {0};
    for (size_t i = 0; i < run.count; i++)
        counts[run.tasks[i].state]++;
    const bool has_rules = !given->depfile || is_interrupted() || write_depfile(&run);
    if (given->json)
        print_batch_json(&run, counts);
    else if (run.uses_workers)
        print_summary(&run, counts);
    fflush(NULL);
    free_batch(&run);
    if (run.uses_workers)
        release_interrupts();
    return counts[TASK_FAILED] == 0 && has_rules ? STATUS_DONE : STATUS_FAILED;
}
