// Zip archives, as a folder of files: stored and deflated entries, zip64 too, but no encryption.
#ifndef MRW_IO_ZIP_ZIP_H
#define MRW_IO_ZIP_ZIP_H

#include "io/files/input.h"

#ifndef MARROW_NO_COLLADA

MRW_API bool mrw_zip_probe(const uint8_t *head, size_t size);

// Reads an input that has not been read from, and mounts it under its own path. `names` are its
// files, in the archive's order and with `/` throughout; they last as long as the load.
// An entry is unpacked and checked when it is opened, and a broken one fails the load then.
MRW_API bool mrw_zip_mount(marrow_input *input, const char *const **names, size_t *count);

#endif

#endif // MRW_IO_ZIP_ZIP_H
