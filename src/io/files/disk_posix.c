// The default file callbacks on POSIX systems.
#include "io/files/disk.h"

#if !defined(MARROW_NO_STDIO) && !defined(_WIN32)

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// -std=c99 or a host's _POSIX_C_SOURCE hides these, and a header cannot set feature macros for the
// file that includes it.
#if !defined(_DEFAULT_SOURCE) && !defined(__cplusplus)
char *realpath(const char *, char *);           // NOLINT(readability-*)
ssize_t readlink(const char *, char *, size_t); // NOLINT(readability-*)
#endif

#ifdef O_CLOEXEC
#define MRW_OPEN_FLAGS (O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)
#else
#define MRW_OPEN_FLAGS (O_RDONLY | O_NONBLOCK | O_NOCTTY)
#endif

enum {
    MRW_LONGEST_PATH = 4096,
    MRW_LARGEST_READ = 1 << 30
};

static marrow_status mrw_disk_open(void *user, const char *path, void **file, uint64_t *size) {
    (void)user;
    // Opening a device can act on it, so look first; and again afterwards, in case it was swapped.
    struct stat facts;
    if (stat(path, &facts) != 0) {
        const bool is_absent = errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG;
        return is_absent ? MARROW_ERROR_NOT_FOUND : MARROW_ERROR_IO;
    }
    if (!S_ISREG(facts.st_mode))
        return S_ISDIR(facts.st_mode) ? MARROW_ERROR_IO : MARROW_ERROR_REFUSED;
    const int descriptor = open(path, MRW_OPEN_FLAGS);
    if (descriptor < 0)
        return MARROW_ERROR_IO;
    if (fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        close(descriptor);
        return MARROW_ERROR_REFUSED;
    }
    *file = (void *)(intptr_t)descriptor; // NOLINT(performance-no-int-to-ptr)
    *size = (uint64_t)facts.st_size;
    return MARROW_OK;
}

static bool mrw_disk_read(void *user, void *file, void *buffer, size_t size) {
    (void)user;
    for (size_t done = 0; done < size;) {
        const ssize_t count = read((int)(intptr_t)file, (char *)buffer + done,
                                   MRW_MIN(size - done, (size_t)MRW_LARGEST_READ));
        MRW_CHECK(count > 0 || (count < 0 && errno == EINTR));
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static void mrw_disk_close(void *user, void *file) {
    (void)user;
    close((int)(intptr_t)file);
}

static void mrw_disk_list(void *user, const char *folder,
                          void (*found)(void *listing, const char *name), void *listing) {
    (void)user;
    DIR *entries = opendir(folder[0] ? folder : ".");
    if (!entries)
        return;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries))
        found(listing, entry->d_name);
    closedir(entries);
}

marrow_file_system mrw_disk_file_system(mrw_context *context) {
    const marrow_file_system system = {mrw_disk_open, mrw_disk_read, mrw_disk_close, mrw_disk_list,
                                       context};
    return system;
}

bool mrw_disk_is_folder(mrw_context *context, const char *path) {
    struct stat facts;
    (void)context;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

bool mrw_disk_is_link(mrw_context *context, const char *path) {
    char target[1];
    (void)context;
    return readlink(path, target, sizeof target) >= 0;
}

bool mrw_disk_real_path(mrw_context *context, const char *path, mrw_chars *real) {
    real->count = 0;
    MRW_CHECK(MRW_RESERVE(context, real, (size_t)MRW_LONGEST_PATH));
    MRW_CHECK(realpath(path[0] ? path : ".", real->items));
    real->count = strlen(real->items);
    return true;
}

#endif
