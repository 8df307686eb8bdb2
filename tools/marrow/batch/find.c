// Finding the models under a folder.
#include "system/files.h"
#include "tasks.h"

#include <errno.h>
#include <string.h>

// A breadth-first walk. It follows no link to a folder, as that may loop or lead far away.
typedef struct walk {
    const char *top;    // as the command line has it
    const char *output; // the output folder, which is left out; or NULL
    word_list folders;  // all that have been found, which is also the queue
    word_list links;    // to folders
    table visited;      // the folders' identities
    const char *current;
    bytes *tasks;
} walk;

size_t measure_model_ending(const char *name) {
    static const char *const endings[] = {".gltf",     ".glb",         ".vrm",  ".dae",
                                          ".zae",      ".kmz",         ".mesh", ".mesh.xml",
                                          ".skeleton", ".skeleton.xml"};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (has_ending(name, endings[i]))
            return strlen(endings[i]);
    return 0;
}

// The stores of version control, and the "._" files that macOS leaves beside each real one.
static bool is_bookkeeping(const char *name) {
    return strncmp(name, "._", 2) == 0 || strcmp(name, ".git") == 0 || strcmp(name, ".hg") == 0 ||
           strcmp(name, ".svn") == 0;
}

// Takes over `path`. `folder` may be NULL.
static task *add_task(bytes *tasks, char *path, const char *folder, uint64_t size) {
    task *added = extend(tasks, 1, sizeof *added);
    *added = (task){.path = path, .folder = folder, .relative = path, .size = size};
    if (folder) {
        added->relative += strlen(folder);
        added->relative += is_separator(*added->relative);
        added->is_skeleton = has_ending(path, ".skeleton") || has_ending(path, ".skeleton.xml");
    }
    return added;
}

static void fail_folder(const walk *search, const char *folder, const char *problem) {
    task *added = add_task(search->tasks, format_text("%s", folder), search->top, 0);
    added->state = TASK_FAILED;
    add_message(added, RECORD_ERROR, format_text("%s: %s", folder, problem));
}

static void visit(void *user, const char *name) {
    walk *search = user;
    if (is_bookkeeping(name))
        return;
    char *path = join_path(search->current, name);
    const file_facts facts = inspect_file(path);
    if (facts.kind != KIND_FOLDER && measure_model_ending(name) > 0)
        add_task(search->tasks, path, search->top, facts.size);
    else if (facts.kind != KIND_FOLDER || (search->output && is_same_file(path, search->output)))
        free(path);
    else
        read_word(path, facts.is_link ? &search->links : &search->folders);
}

static int compare_paths(const void *first, const void *second) {
    return strcmp(((const task *)first)->path, ((const task *)second)->path);
}

static void walk_folder(const char *top, const char *output, bytes *tasks) {
    walk search = {.top = top, .output = output, .tasks = tasks};
    const size_t start = tasks->size;
    read_word(format_text("%s", top), &search.folders);
    for (size_t i = 0; i < search.folders.count; i++) {
        search.current = search.folders.items[i];
        const file_id id = inspect_file(search.current).id;
        add_key(&search.visited, &id, sizeof id);
        if (!list_folder(search.current, visit, &search))
            fail_folder(&search, search.current, strerror(errno));
    }
    for (size_t i = 0; i < search.links.count; i++) {
        const file_id id = inspect_file(search.links.items[i]).id;
        if (!has_key(&search.visited, &id, sizeof id))
            complain("warning: %s is a link to a folder, and is not followed",
                     search.links.items[i]);
    }
    if (tasks->size == start)
        fail_folder(&search, top, "there is no glTF, Collada or Ogre model in this folder");
    qsort(tasks->data + start, (tasks->size - start) / sizeof(task), sizeof(task), compare_paths);
    free_strings(search.folders);
    free_strings(search.links);
    free_table(&search.visited);
}

void find_models(batch *run) {
    bytes tasks = {0};
    for (size_t i = 0; i < run->given->files.count; i++) {
        const char *path = run->given->files.items[i];
        const file_facts facts = inspect_file(path);
        if (facts.kind == KIND_FOLDER)
            walk_folder(path, run->given->output, &tasks);
        else
            add_task(&tasks, format_text("%s", path), NULL, facts.size);
        run->has_folders = run->has_folders || facts.kind == KIND_FOLDER;
    }
    run->tasks = ITEMS(tasks, task);
    run->count = ITEM_COUNT(tasks, task);
}
