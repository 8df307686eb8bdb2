// Finding the file that another links to, wherever in the roots it is. Every kind of link comes
// here: images, buffers, documents, skeletons and scripts.
#ifndef MRW_IO_FILES_SEARCH_H
#define MRW_IO_FILES_SEARCH_H

#include "io/files/files.h"

// A link in the context's file.
typedef struct mrw_file_link {
    mrw_str references[2]; // any second one names another form of the file, and is tried alongside
    bool is_image;
} mrw_file_link;

// Tries the link as written, then by bare name, nearest folder first; and an image then under
// another extension, which gets a warning. If all fails, it returns what became of the link as
// written, and reports nothing. `input` is NULL unless it returns MARROW_OK.
MRW_API marrow_status mrw_find_link(mrw_files *files, const mrw_file_link *link,
                                    marrow_input **input);

#endif // MRW_IO_FILES_SEARCH_H
