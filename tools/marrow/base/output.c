// Output files: their temporary names, and the checks before they replace anything.
#include "output.h"

#include "inputs.h"
#include "messages.h"
#include "system/files.h"
#include "system/process.h"

#include <errno.h>
#include <string.h>

static bool is_stdout(const char *path) {
    return strcmp(path, "-") == 0;
}

static bool fail_to_write(const char *path, int cause) {
    complain("%s: cannot be written: %s", is_stdout(path) ? "standard output" : path,
             strerror(cause));
    return false;
}

bool may_write(const char *path) {
    if (is_stdout(path) || !is_input(path))
        return true;
    complain("%s: is an input of this run, and is not written over; choose another output", path);
    return false;
}

// In the target's folder, so that a rename can place it, and short whatever the target's name.
static char *name_temporary(const char *target) {
    static unsigned long number;
    for (;;) {
        char *path = format_text("%.*s.marrow-%lu-%lu.tmp", (int)(file_name_of(target) - target),
                                 target, process_number(), number++);
        if (inspect_file(path).kind == KIND_MISSING)
            return path;
        free(path);
    }
}

bool plan_output(const char *path, output_file *output) {
    *output = (output_file){.path = path};
    if (!may_write(path))
        return false;
    output->target = is_stdout(path) ? NULL : find_replaceable(path);
    output->temporary_path = output->target ? name_temporary(output->target) : NULL;
    return true;
}

// Leaves the reason in errno if one cannot be made.
static bool make_folders_above(const char *path) {
    char *folder = format_text("%s", path);
    int cause = 0;
    for (char *end = folder + 1; *end; end++) {
        if (!is_separator(*end))
            continue;
        *end = '\0';
        // The first failure is the cause, unless a folder below it is there after all.
        if (make_folder(folder) || errno == EEXIST)
            cause = 0;
        else if (cause == 0)
            cause = errno;
        *end = '/';
    }
    free(folder);
    errno = cause;
    return cause == 0;
}

bool begin_stream(output_file *output, bool makes_folders) {
    if (makes_folders && !make_folders_above(output->path))
        output->stream = NULL;
    else if (output->temporary_path)
        output->stream = create_file(output->temporary_path, output->path);
    else
        output->stream = is_stdout(output->path) ? binary_stdout() : open_file(output->path, true);
    return output->stream || fail_to_write(output->path, errno);
}

bool end_stream(output_file *output) {
    int cause = 0;
    if (ferror(output->stream))
        cause = errno ? errno : EIO; // as the write that failed left it
    if ((output->stream == stdout ? fflush(stdout) : fclose(output->stream)) != 0)
        cause = errno;
    if (output->stream == stdout)
        clearerr(stdout); // it has been told
    output->stream = NULL;
    return cause == 0 || fail_to_write(output->path, cause);
}

static void free_paths(output_file *output) {
    free(output->temporary_path);
    free(output->target);
    output->temporary_path = output->target = NULL;
}

void discard_output(output_file *output) {
    if (output->temporary_path)
        remove_file(output->temporary_path);
    free_paths(output);
}

bool place_output(output_file *output) {
    if (output->temporary_path && !replace_file(output->temporary_path, output->target)) {
        fail_to_write(output->path, errno);
        discard_output(output);
        return false;
    }
    free_paths(output);
    return true;
}

bool open_output(const char *path, output_file *output) {
    if (!plan_output(path, output))
        return false;
    if (!output->temporary_path)
        return begin_stream(output, false);
    hold_interrupts();
    if (begin_stream(output, false))
        return true;
    free_paths(output);
    release_interrupts();
    return false;
}

bool close_output(output_file *output, bool is_complete) {
    const bool holds_interrupts = output->temporary_path != NULL;
    const bool is_placed =
        end_stream(output) && is_complete && !is_interrupted() && place_output(output);
    discard_output(output);
    if (holds_interrupts)
        release_interrupts();
    return is_placed;
}
