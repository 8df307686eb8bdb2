// The record of the files that were read, by path and by identity.
#include "inputs.h"

#include "containers.h"
#include "messages.h"
#include "system/files.h"

#include <errno.h>
#include <string.h>

static table known_paths, known_files;
static word_list inputs; // lasts as long as the program

typedef struct name_search {
    const char *wanted;
    char *found;
} name_search;

static void compare_name(void *user, const char *name) {
    name_search *search = user;
    char *valid = make_utf8(name);
    if (!search->found && strcmp(valid, search->wanted) == 0)
        search->found = format_text("%s", name);
    free(valid);
}

// The library's strings are valid UTF-8, so a path with other bytes comes back from it changed.
// Returns it as the disk has it. Free the result.
static char *restore_path(const char *path) { // NOLINT(misc-no-recursion): once for each folder
    const char *name = file_name_of(path);
    bool is_ascii = true;
    for (const char *at = path; *at; at++)
        is_ascii = is_ascii && (unsigned char)*at < 0x80;
    if (is_ascii || inspect_file(path).kind != KIND_MISSING)
        return format_text("%s", path);
    char *folder = format_text("%.*s", (int)(name - path - (name > path + 1)), path);
    char *restored_folder = restore_path(folder);
    name_search search = {name, NULL};
    list_folder(*folder ? restored_folder : ".", compare_name, &search);
    char *restored = join_path(restored_folder, search.found ? search.found : name);
    free(search.found);
    free(restored_folder);
    free(folder);
    return restored;
}

void note_input(const char *path) {
    char *restored = restore_path(path);
    report_input(restored, true);
    const file_facts facts = inspect_file(restored);
    if (facts.kind == KIND_REGULAR && add_key(&known_paths, restored, strlen(restored))) {
        add_key(&known_files, &facts.id, sizeof facts.id);
        read_word(restored, &inputs);
    } else {
        free(restored);
    }
}

void note_dependencies(const marrow_scene *scene) {
    for (size_t i = 0; i < scene->dependency_count; i++) {
        if (scene->dependencies[i].was_found)
            note_input(scene->dependencies[i].path);
        else
            report_input(scene->dependencies[i].path, false);
    }
}

FILE *open_input(const char *path) {
    note_input(path);
    char *restored = restore_path(path);
    FILE *stream = open_file(restored, false);
    const int cause = errno;
    free(restored);
    errno = cause;
    return stream;
}

bool is_input(const char *path) {
    const file_facts facts = inspect_file(path);
    return facts.kind == KIND_REGULAR && has_key(&known_files, &facts.id, sizeof facts.id);
}

word_list list_inputs(void) {
    return inputs;
}

bool is_same_file(const char *a, const char *b) {
    const file_facts first = inspect_file(a), second = inspect_file(b);
    return first.kind != KIND_MISSING && first.kind == second.kind &&
           first.id.device == second.id.device && first.id.number == second.id.number;
}
