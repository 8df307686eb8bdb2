// marrow check: loads files, and says which of them load.
#include "all_passes.h"
#include "cli.h"

static bool check_file(const char *path, const arguments *given) {
    if (given->all_passes)
        return check_all_passes(path, given);
    const marrow_options options = load_options(given);
    marrow_scene *scene = load_reporting(path, &options);
    const bool is_loaded = scene != NULL;
    marrow_free(scene);
    return is_loaded;
}

exit_status run_check(const arguments *given) {
    size_t failures = 0;
    for (size_t i = 0; i < given->file_count; i++) {
        const bool is_sound = check_file(given->files[i], given);
        failures += !is_sound;
        fputs(is_sound ? "ok      " : "FAILED  ", stdout);
        print_text(stdout, given->files[i]);
        putchar('\n');
        fflush(stdout);
    }
    if (given->file_count > 1)
        printf("%zu of %zu files load\n", given->file_count - failures, given->file_count);
    return failures ? STATUS_FAILED : STATUS_DONE;
}
