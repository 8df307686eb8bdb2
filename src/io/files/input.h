// An open file. The calls that read one are public: see api/format.h.
#ifndef MRW_IO_FILES_INPUT_H
#define MRW_IO_FILES_INPUT_H

#include "io/files/files.h"

struct marrow_input {
    mrw_files *files;
    marrow_input *next_open;
    const char *path;
    size_t size;
    size_t position;    // of the reader
    bool is_model;      // the file that the load began with
    bool is_in_archive; // so its path means nothing after the load
    mrw_str fragment;   // of an archive's main document: the part that the manifest names, if any

    const marrow_file_system *system; // NULL for bytes in memory
    void *handle;
    const uint8_t *head; // the bytes that are in memory, from the file's start
    size_t head_size;
    uint8_t *head_block; // `head`, when it is ours to free
};

// Makes the file's first `size` bytes (or all) available as `head`, before it is read from.
MRW_API bool mrw_peek_input(marrow_input *input, size_t size);

// Reads a whole text file as UTF-8, from UTF-16 too, without a byte order mark or trailing NULs.
// The text lasts as long as the load, is not terminated, and may hold invalid bytes.
MRW_API bool mrw_read_text(marrow_input *input, mrw_str *text);

#endif // MRW_IO_FILES_INPUT_H
