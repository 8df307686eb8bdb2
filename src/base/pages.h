// Memory that a process has never used costs a fault for each page. Linux maps many pages in one
// call at half that price, which is up to a third of a large file's first load.
#ifndef MRW_BASE_PAGES_H
#define MRW_BASE_PAGES_H

#include "base/context.h"

enum {
    MRW_PAGES_STEP = 1 << 18 // bytes to prepare at a time, so that they stay in the cache
};

// A hint that bytes which hold nothing yet will soon be written. It never fails, and does nothing
// on other systems, with the user's allocator, or with MARROW_NO_STDIO.
MRW_API void mrw_prepare_pages(mrw_context *context, void *bytes, size_t size);

#endif // MRW_BASE_PAGES_H
