// Following a reference as it is written, without leaving the roots.
#ifndef MRW_IO_FILES_REFERENCE_H
#define MRW_IO_FILES_REFERENCE_H

#include "io/files/files.h"

// Like mrw_open_path, these report nothing of a file that is missing, unreadable or refused.

// Opens a path from mrw_path_join, if it lies in the roots.
MRW_API marrow_status mrw_open_allowed(mrw_files *files, const char *path, marrow_input **input);

// Opens a reference as seen from a folder. It may be a path or a URI, with backslashes, percent
// escapes, `file:` or the wrong letter case.
MRW_API marrow_status mrw_open_in_folder(mrw_files *files, mrw_str folder, mrw_str reference,
                                         marrow_input **input);

// Whether a reference in the file `from` is a URL, or a path that leaves the roots.
MRW_API bool mrw_leads_outside(mrw_files *files, const char *from, mrw_str reference);

#endif // MRW_IO_FILES_REFERENCE_H
