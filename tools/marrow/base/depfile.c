// The rules of a depfile.
#include "depfile.h"

#include "messages.h"

#include <string.h>

static bool write_path(FILE *stream, const char *path, const char *after) {
    if (strpbrk(path, "\r\n")) {
        complain("%s: a depfile cannot hold a name with a line break", path);
        return false;
    }
    size_t backslashes = 0; // just before this character
    for (const char *at = path; *at; at++) {
        const bool is_drive = *at == ':' && at == path + 1 && (at[1] == '/' || at[1] == '\\');
        // Backslashes stand for themselves, except before a space, where they are doubled.
        for (size_t i = 0; *at == ' ' && i < backslashes; i++)
            fputc('\\', stream);
        if (strchr(" #:", *at) && !is_drive)
            fputc('\\', stream);
        if (*at == '$')
            fputc('$', stream);
        fputc(*at, stream);
        backslashes = *at == '\\' ? backslashes + 1 : 0;
    }
    fputs(after, stream);
    return true;
}

bool write_rule(FILE *stream, const char *target, word_list inputs) {
    bool is_written = write_path(stream, target, ": ");
    for (size_t i = 0; is_written && i < inputs.count; i++)
        is_written = write_path(stream, inputs.items[i], i + 1 < inputs.count ? " \\\n  " : "");
    fputc('\n', stream);
    for (size_t i = 1; is_written && i < inputs.count; i++)
        write_path(stream, inputs.items[i], ":\n");
    return is_written;
}
