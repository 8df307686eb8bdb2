// The file system, by POSIX.
#define _XOPEN_SOURCE 700
#define _FILE_OFFSET_BITS 64

#include "files.h"

#ifndef _WIN32
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

file_facts inspect_file(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return (file_facts){.kind = KIND_MISSING};
    file_facts facts = {.is_link = S_ISLNK(status.st_mode)};
    if (facts.is_link && stat(path, &status) != 0)
        return facts;
    facts.kind = S_ISDIR(status.st_mode) ? KIND_FOLDER : KIND_SPECIAL;
    if (S_ISREG(status.st_mode))
        facts.kind = KIND_REGULAR;
    facts.id = (file_id){(uint64_t)status.st_dev, (uint64_t)status.st_ino};
    facts.size = (uint64_t)status.st_size;
    return facts;
}

FILE *open_file(const char *path, bool is_written) {
    return fopen(path, is_written ? "wb" : "rb");
}

FILE *create_file(const char *path, const char *successor_of) {
    struct stat old;
    const bool has_old = stat(successor_of, &old) == 0;
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, has_old ? 0600 : 0666);
    if (file < 0)
        return NULL;
    if (has_old) {
        // Only root may give a file away, and only a member may set its group. The rights of a
        // group that cannot be kept must not pass to ours.
        const bool has_group =
            fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, (uid_t)-1, old.st_gid) == 0;
        const mode_t others_as_group = (old.st_mode & 0707) | (old.st_mode & 07) << 3;
        fchmod(file, has_group ? old.st_mode & 0777 : others_as_group);
    }
    FILE *stream = fdopen(file, "wb");
    if (!stream) {
        close(file);
        remove(path);
    }
    return stream;
}

char *find_replaceable(const char *path) {
    const file_facts facts = inspect_file(path);
    if (!facts.is_link)
        return facts.kind == KIND_MISSING || facts.kind == KIND_REGULAR ? strdup(path) : NULL;
    // /dev/stdout and its like stand for an open stream, which replacing its file would cut off.
    const bool is_stream = strncmp(path, "/dev/", 5) == 0 || strncmp(path, "/proc/", 6) == 0;
    return facts.kind == KIND_REGULAR && !is_stream ? realpath(path, NULL) : NULL;
}

bool replace_file(const char *from, const char *to) {
    return rename(from, to) == 0;
}

void remove_file(const char *path) {
    unlink(path);
}

bool make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool list_folder(const char *path, void (*found)(void *user, const char *name), void *user) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry)
            break;
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            found(user, entry->d_name);
    }
    const int cause = errno;
    closedir(folder);
    errno = cause;
    return cause == 0;
}

bool is_separator(char character) {
    return character == '/';
}

bool is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

FILE *binary_stdout(void) {
    return stdout;
}
#endif
