// What the command needs of the file system. Paths are UTF-8, and failures set errno.
#ifndef SYSTEM_FILES_H
#define SYSTEM_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum file_kind {
    KIND_MISSING, // also a link that leads nowhere
    KIND_REGULAR,
    KIND_FOLDER,
    KIND_SPECIAL // a device or a pipe
} file_kind;

// The same for every path that leads to one file.
typedef struct file_id {
    uint64_t device, number;
} file_id;

// Of the file at the end of any links.
typedef struct file_facts {
    file_kind kind;
    bool is_link;
    file_id id;
    uint64_t size;
} file_facts;

file_facts inspect_file(const char *path);

// fopen, for bytes.
FILE *open_file(const char *path, bool is_written);

// Creates a file that does not exist yet, with the permissions of `successor_of` if that does.
FILE *create_file(const char *path, const char *successor_of);

// The path that a new file has to take to replace `path`: where it leads, if it is a link. Free
// it. NULL for what must be written through instead, such as a device or a pipe.
char *find_replaceable(const char *path);

bool replace_file(const char *from, const char *to);
void remove_file(const char *path);
bool make_folder(const char *path);

// Calls `found` with each name in the folder but "." and "..".
bool list_folder(const char *path, void (*found)(void *user, const char *name), void *user);

bool is_separator(char character);
bool is_terminal(FILE *stream);

// Standard output, which from now on leaves line ends as they are.
FILE *binary_stdout(void);

#endif
