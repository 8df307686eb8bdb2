// MADV_POPULATE_WRITE leaves no mark on the mapping. Kernels before 5.14 refuse it.
#include "base/memory/pages.h"

#if defined(__linux__) && !defined(MARROW_NO_STDIO)

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

// -std=c99 hides it, and a header cannot set feature macros for the file that includes it.
#ifndef __cplusplus
int madvise(void *, size_t, int); // NOLINT(readability-*)
#endif

enum {
    MRW_POPULATE_WRITE = 23,
    MRW_LEAST_PREPARED = 1 << 16, // bytes
    // A file may ask for memory that it never fills, so the total is held to its size.
    MRW_PREPARED_ANYWAY = 8 << 20,
    MRW_PREPARED_PER_BYTE = 8
};

static long mrw_count_faults(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_minflt : 0;
}

// mincore would tell too, but common sandboxes end a process that calls it.
static bool mrw_is_new_page(volatile char *page) {
    const long before = mrw_count_faults();
    *page = 0;
    return mrw_count_faults() != before;
}

void mrw_prepare_pages(mrw_context *context, void *bytes, size_t size) {
    if (size < MRW_LEAST_PREPARED || context->options.allocator.allocate)
        return;
    const uint64_t most = MRW_PREPARED_ANYWAY + MRW_PREPARED_PER_BYTE * context->input_size;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    if (size / 4 < page || context->prepared_size + size > most)
        return;
    // Of the pages that lie wholly inside.
    char *first = (char *)bytes + (0 - (uintptr_t)bytes) % page;
    char *last = (char *)bytes + size - ((uintptr_t)bytes + size) % page - page;
    // For pages that malloc has kept, the call would take as long as filling them.
    if (!mrw_is_new_page(last))
        return;
    context->prepared_size += size;
    // Other threads cannot map memory during a call, so each is kept short.
    for (size_t at = 0, end = (size_t)(last - first); at < end; at += MRW_PAGES_STEP) {
        if (madvise(first + at, MRW_MIN(end - at, (size_t)MRW_PAGES_STEP), MRW_POPULATE_WRITE) != 0)
            return;
    }
}

#else

void mrw_prepare_pages(mrw_context *context, void *bytes, size_t size) {
    (void)context, (void)bytes, (void)size;
}

#endif
