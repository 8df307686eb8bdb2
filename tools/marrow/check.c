// marrow check: loads files, and says which of them load.
#include "all_passes.h"
#include "batch/batch.h"

static bool check_model(const arguments *given) {
    const char *path = given->files.items[0];
    if (given->all_passes)
        return check_all_passes(path, given);
    const marrow_options options = load_options(given);
    marrow_scene *scene = load_reporting(path, &options);
    const bool is_loaded = scene != NULL;
    marrow_free(scene);
    return is_loaded;
}

exit_status run_check(const arguments *given) {
    return run_batch(given, check_model);
}
