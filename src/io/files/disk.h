// The default file callbacks: the only calls to the file system.
#ifndef MRW_IO_FILES_DISK_H
#define MRW_IO_FILES_DISK_H

#include "base/memory/array.h"

#ifndef MARROW_NO_STDIO

// Opens regular files only.
MRW_API marrow_file_system mrw_disk_file_system(mrw_context *context);

// Replaces the content of `real` with the absolute path that `path` leads to through any links.
// Returns false if there is none, or after a failure.
MRW_API bool mrw_disk_real_path(mrw_context *context, const char *path, mrw_chars *real);

#endif

#endif // MRW_IO_FILES_DISK_H
