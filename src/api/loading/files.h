#ifndef MARROW_API_FILES_H
#define MARROW_API_FILES_H

// ---- Files --------------------------------------------------------------------------------------

#include "../status.h"

// Your own source of files, such as an engine's archives. Paths are UTF-8, and those that marrow
// derives use `/`. Several files may be open at once.
typedef struct marrow_file_system {
    // Sets a handle of your choice and the file's size, or returns MARROW_ERROR_NOT_FOUND,
    // MARROW_ERROR_IO or MARROW_ERROR_REFUSED.
    marrow_status (*open)(void *user, const char *path, void **file, uint64_t *size);
    // Reads the next `size` bytes, all of them. marrow never asks for more than the file has left.
    bool (*read)(void *user, void *file, void *buffer, size_t size);
    void (*close)(void *user, void *file);
    // Calls `found` with the bare name of each file and folder in `folder` ("" is the current one).
    // A search also passes those names that have no extension, to learn whether they are folders.
    // May be NULL; marrow then tries a few likely paths, in the letter case that the model has.
    void (*list)(void *user, const char *folder, void (*found)(void *listing, const char *name),
                 void *listing);
    void *user;
} marrow_file_system;

// An entry in a table of files that are held in memory.
typedef struct marrow_memory_file {
    const char *path; // "hero.bin", "textures/skin.png"
    const void *data;
    size_t size;
} marrow_memory_file;

#endif // MARROW_API_FILES_H
