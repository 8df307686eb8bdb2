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

// Follows links.
MRW_API bool mrw_disk_is_folder(mrw_context *context, const char *path);

// Whether the path's last name is a symbolic link, or on Windows any reparse point.
MRW_API bool mrw_disk_is_link(mrw_context *context, const char *path);

#else

// There is no disk.
#define mrw_disk_real_path(context, path, real) ((void)(context), (void)(path), (void)(real), false)
#define mrw_disk_is_folder(context, path) ((void)(context), (void)(path), false)
#define mrw_disk_is_link mrw_disk_is_folder

#endif

#endif // MRW_IO_FILES_DISK_H
