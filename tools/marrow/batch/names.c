// The names of outputs. "a.dae" gives "a.glb". If another model would give that too, each keeps its
// own ending: "a.dae.glb". Names that differ only in letter case count as one, as on many disks.
#include "tasks.h"

#include <ctype.h>
#include <string.h>

static marrow_index *slot_of(table *names, const char *name) {
    char *key = format_text("%s", name);
    for (char *at = key; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    marrow_index *slot = table_slot(names, key, strlen(key));
    free(key);
    return slot;
}

// Free the result.
static char *plain_name(const task *model) {
    const size_t stem = strlen(model->relative) - measure_model_ending(model->relative);
    return format_text("%.*s.glb", (int)stem, model->relative);
}

// Gives the task this name unless it is taken, and frees the name.
static bool claim_name(batch *run, task *model, char *name) {
    marrow_index *owner = slot_of(&run->output_names, name);
    const bool is_free = *owner == MARROW_NONE;
    if (is_free) {
        *owner = 0;
        model->output_path = join_path(run->given->output, name);
    }
    free(name);
    return is_free;
}

static void claim_longer_name(batch *run, task *model) {
    bool is_named = claim_name(run, model, format_text("%s.glb", model->relative));
    for (size_t number = 2; !is_named; number++)
        is_named = claim_name(run, model, format_text("%s.%zu.glb", model->relative, number));
    add_message(model, RECORD_WARNING,
                format_text("another model has the same name, so this one's output is \"%s\"",
                            file_name_of(model->output_path)));
}

static bool needs_name(const task *model, bool are_skeletons) {
    return model->state == TASK_WAITING && !model->output_path &&
           model->is_skeleton == are_skeletons;
}

static bool is_own_output(const batch *run, const task *model) {
    char *mirrored = join_path(run->given->output, model->relative);
    const bool is_own = has_ending(model->path, ".glb") && is_same_file(mirrored, model->path);
    free(mirrored);
    return is_own;
}

void name_outputs(batch *run, bool are_skeletons) {
    task *const end = run->tasks + run->count;
    table rivals = {0}; // for each plain name, how many more than one would like it
    for (task *model = run->tasks; model < end; model++) {
        if (needs_name(model, are_skeletons) && is_own_output(run, model))
            model->state = TASK_IN_PLACE;
        if (!needs_name(model, are_skeletons))
            continue;
        char *name = plain_name(model);
        marrow_index *count = slot_of(&rivals, name);
        *count = *count == MARROW_NONE ? 0 : *count + 1;
        free(name);
    }
    for (task *model = run->tasks; model < end; model++) {
        if (!needs_name(model, are_skeletons))
            continue;
        char *name = plain_name(model);
        if (*slot_of(&rivals, name) == 0 || has_ending(model->path, ".glb"))
            claim_name(run, model, name);
        else
            free(name);
    }
    for (task *model = run->tasks; model < end; model++)
        if (needs_name(model, are_skeletons))
            claim_longer_name(run, model);
    free_table(&rivals);
}
