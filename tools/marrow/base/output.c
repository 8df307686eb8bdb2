// Writing a file beside its target and renaming it, so that a failed run changes nothing.
#define _XOPEN_SOURCE 700

#include "cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>

enum {
    LONGEST_PATH = 32768
};

static const wchar_t *widen(const char *path, wchar_t *wide) {
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH) ? wide : L"";
}

static char *follow_links(const char *path) {
    (void)path;
    return NULL;
}

static bool is_special(const char *path) {
    return _stricmp(path, "NUL") == 0;
}

static FILE *create_file(const char *path, bool must_be_new) {
    static wchar_t wide[LONGEST_PATH];
    (void)must_be_new;
    return _wfopen(widen(path, wide), L"wb");
}

FILE *open_input(const char *path) {
    static wchar_t wide[LONGEST_PATH];
    return _wfopen(widen(path, wide), L"rb");
}

bool is_same_file(const char *a, const char *b) {
    static wchar_t wide[LONGEST_PATH], full[2][LONGEST_PATH];
    return _wfullpath(full[0], widen(a, wide), LONGEST_PATH) &&
           _wfullpath(full[1], widen(b, wide), LONGEST_PATH) && _wcsicmp(full[0], full[1]) == 0;
}

static bool replace_file(const char *from, const char *to) {
    static wchar_t wide[2][LONGEST_PATH];
    errno = EACCES;
    return MoveFileExW(widen(from, wide[0]), widen(to, wide[1]), MOVEFILE_REPLACE_EXISTING);
}

static void remove_file(const char *path) {
    static wchar_t wide[LONGEST_PATH];
    DeleteFileW(widen(path, wide));
}

static unsigned long process_number(void) {
    return GetCurrentProcessId();
}
#else
#include <sys/stat.h>
#include <unistd.h>

// The file that a link leads to, to be freed; NULL for any other path. /dev/stdout and its like
// stand for an open stream, which replacing its file would cut off.
static char *follow_links(const char *path) {
    struct stat facts;
    if (strncmp(path, "/dev/", 5) == 0 || strncmp(path, "/proc/", 6) == 0)
        return NULL;
    return lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode) ? realpath(path, NULL) : NULL;
}

// A device, a pipe or a link that leads to no file is written through, not replaced.
static bool is_special(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0 && !S_ISREG(facts.st_mode);
}

static FILE *create_file(const char *path, bool must_be_new) {
    return fopen(path, must_be_new ? "wbx" : "wb");
}

FILE *open_input(const char *path) {
    return fopen(path, "rb");
}

bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool replace_file(const char *from, const char *to) {
    return rename(from, to) == 0;
}

static void remove_file(const char *path) {
    remove(path);
}

static unsigned long process_number(void) {
    return (unsigned long)getpid();
}
#endif

bool open_output(const char *path, output_file *output) {
    *output = (output_file){.path = path, .linked_path = follow_links(path)};
    path = output->linked_path ? output->linked_path : path;
    if (is_special(path)) {
        output->stream = create_file(path, false);
    } else {
        const size_t capacity = strlen(path) + 32;
        output->temporary_path = malloc(capacity);
        if (output->temporary_path) {
            snprintf(output->temporary_path, capacity, "%s.%lu.tmp", path, process_number());
            output->stream = create_file(output->temporary_path, true);
        }
    }
    if (output->stream)
        return true;
    complain("%s: cannot be written: %s", path, strerror(errno));
    free(output->temporary_path);
    free(output->linked_path);
    return false;
}

bool close_output(output_file *output, bool is_complete) {
    const bool has_failed = ferror(output->stream) != 0;
    bool is_placed = fclose(output->stream) == 0 && !has_failed && is_complete;
    if (is_placed && output->temporary_path)
        is_placed = replace_file(output->temporary_path,
                                 output->linked_path ? output->linked_path : output->path);
    if (is_complete && !is_placed)
        complain("%s: cannot be written: %s", output->path, strerror(errno));
    if (!is_placed && output->temporary_path)
        remove_file(output->temporary_path);
    free(output->temporary_path);
    free(output->linked_path);
    return is_placed;
}
