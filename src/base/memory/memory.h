// Single blocks from the user's allocator. The context frees those that are left when it finishes.
#ifndef MRW_BASE_MEMORY_MEMORY_H
#define MRW_BASE_MEMORY_MEMORY_H

#include "base/context.h"

// These fail the context and return NULL when count * size overflows, is past the limit or is not
// to be had. A count of 0 gives a valid block.
MRW_API MRW_APART void *mrw_alloc(mrw_context *context, size_t count, size_t size);
MRW_API MRW_APART void *mrw_alloc_zeroed(mrw_context *context, size_t count, size_t size);
MRW_API void *mrw_realloc(mrw_context *context, void *block, size_t count, size_t size);
MRW_API MRW_APART void mrw_free(mrw_context *context, void *block);

#define MRW_ALLOC(context, type, count) ((type *)mrw_alloc(context, count, sizeof(type)))
#define MRW_ALLOC_ZEROED(context, type, count)                                                     \
    ((type *)mrw_alloc_zeroed(context, count, sizeof(type)))

// A block that is detached outlives its context, and is freed with the allocator alone.
MRW_API void mrw_detach_block(mrw_context *context, void *block);
MRW_API MRW_APART void mrw_free_detached(const marrow_allocator *allocator, void *block);

MRW_API void mrw_free_blocks(mrw_context *context);

// The allocator itself, with its defaults: for the memory that holds a context.
MRW_API void *mrw_allocator_allocate(const marrow_allocator *allocator, size_t size);
MRW_API void mrw_allocator_release(const marrow_allocator *allocator, void *memory, size_t size);

#endif // MRW_BASE_MEMORY_MEMORY_H
