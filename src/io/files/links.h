// Opening a link, and telling the user where it was looked for if that fails.
#ifndef MRW_IO_FILES_LINKS_H
#define MRW_IO_FILES_LINKS_H

#include "io/files/search.h"

// Opens a `what` ("document") that the context's file links to, as marrow_open_linked describes.
MRW_API marrow_status mrw_open_link(mrw_files *files, const char *what, mrw_str reference,
                                    marrow_need need, marrow_input **input);

// Turns the status of mrw_find_link into an error or a warning, as `need` says. Returns false when
// the load must stop.
MRW_API bool mrw_report_link(mrw_files *files, marrow_status status, marrow_need need,
                             const char *what, mrw_str reference);

// Ends a sentence on a search that failed: where it looked, and what may help. For example,
// `in or below "meshes"; a wider asset_root (--root) may reach it`. Valid until the next call.
MRW_API const char *mrw_describe_search(mrw_files *files);

#endif // MRW_IO_FILES_LINKS_H
