// The folders that references may reach into.
#ifndef MRW_IO_FILES_ROOTS_H
#define MRW_IO_FILES_ROOTS_H

#include "io/files/files.h"

// Places in mrw_files.roots. The search folders come after the model's, and the asset root last.
enum {
    MRW_MODEL_ROOT,
    MRW_FIRST_NAMED_ROOT
};

// The first root from `first` on that holds the path by its text, or NULL.
MRW_API const mrw_root *mrw_root_of(const mrw_files *files, size_t first, mrw_str path);

// Whether a path from mrw_path_join lies in one of the roots from `first` on. On the disk it must
// do so through symbolic links too.
MRW_API bool mrw_is_allowed(mrw_files *files, size_t first, const char *path);

// The asset root, or else the model's folder.
MRW_API mrw_root *mrw_widest_root(const mrw_files *files);

// False if the root is the top of its file system already.
MRW_API bool mrw_can_widen_root(mrw_files *files);

#endif // MRW_IO_FILES_ROOTS_H
