// New memory costs a fault for each page, which can be a third of a large file's first load. Linux
// can map many pages in one call, at half that price.
#ifndef MRW_BASE_MEMORY_PAGES_H
#define MRW_BASE_MEMORY_PAGES_H

#include "base/context.h"

enum {
    MRW_PAGES_STEP = 1 << 18 // bytes to prepare at a time, so that they stay in the cache
};

// A hint that bytes which hold nothing yet will soon be written. It never fails, and does nothing
// on other systems, with the user's allocator, or with MARROW_NO_STDIO.
MRW_API void mrw_prepare_pages(mrw_context *context, void *bytes, size_t size);

#endif // MRW_BASE_MEMORY_PAGES_H
