// Blocks from the user's allocator, on a list so that one clean-up frees them all.
#include "base/memory/memory.h"

#include "base/diagnostics.h"

#include <stdlib.h>

struct mrw_block {
    mrw_block *previous, *next;
    size_t size; // with this header
    size_t padding;
};

static mrw_block *mrw_block_of(void *items) {
    return (mrw_block *)items - 1;
}

void *mrw_allocator_allocate(const marrow_allocator *allocator, size_t size) {
    return allocator->allocate ? allocator->allocate(allocator->user, size) : malloc(size);
}

void mrw_allocator_release(const marrow_allocator *allocator, void *memory, size_t size) {
    if (allocator->release)
        allocator->release(allocator->user, memory, size);
    else
        free(memory);
}

static void *mrw_allocator_resize(const marrow_allocator *allocator, void *memory, size_t old_size,
                                  size_t size) {
    if (!allocator->allocate)
        return realloc(memory, size);
    if (allocator->reallocate)
        return allocator->reallocate(allocator->user, memory, old_size, size);
    void *moved = allocator->allocate(allocator->user, size);
    if (moved) {
        memcpy(moved, memory, MRW_MIN(old_size, size));
        mrw_allocator_release(allocator, memory, old_size);
    }
    return moved;
}

// Points the block's neighbours at it.
static void mrw_link_block(mrw_context *context, mrw_block *block) {
    *(block->previous ? &block->previous->next : &context->blocks) = block;
    if (block->next)
        block->next->previous = block;
}

void *mrw_realloc(mrw_context *context, void *block, size_t count, size_t size) {
    const marrow_allocator *allocator = &context->options.allocator;
    mrw_block *old = block ? mrw_block_of(block) : NULL;
    const size_t old_size = old ? old->size : 0;
    const uint64_t others = context->used[MRW_LIMIT_MEMORY] - old_size;
    const uint64_t wanted = MRW_MIN(mrw_product(count, size), UINT64_MAX / 2) + sizeof(mrw_block);
    if (!mrw_ok(context) || !mrw_within_limit(context, MRW_LIMIT_MEMORY, others + wanted))
        return NULL;

    mrw_block *made = NULL;
    if (wanted <= SIZE_MAX / 2) {
        made = (mrw_block *)(old ? mrw_allocator_resize(allocator, old, old_size, (size_t)wanted)
                                 : mrw_allocator_allocate(allocator, (size_t)wanted));
    }
    if (!made) {
        mrw_set_error(context, MARROW_ERROR_OUT_OF_MEMORY, "out of memory");
        return NULL;
    }
    if (!old) {
        made->previous = NULL;
        made->next = context->blocks;
    }
    made->size = (size_t)wanted;
    mrw_link_block(context, made);
    context->used[MRW_LIMIT_MEMORY] = others + wanted;
    return made + 1;
}

void *mrw_alloc(mrw_context *context, size_t count, size_t size) {
    return mrw_realloc(context, NULL, count, size);
}

void *mrw_alloc_zeroed(mrw_context *context, size_t count, size_t size) {
    void *block = mrw_alloc(context, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

void mrw_detach_block(mrw_context *context, void *block) {
    const mrw_block *header = mrw_block_of(block);
    *(header->previous ? &header->previous->next : &context->blocks) = header->next;
    if (header->next)
        header->next->previous = header->previous;
    context->used[MRW_LIMIT_MEMORY] -= header->size;
}

void mrw_free_detached(const marrow_allocator *allocator, void *block) {
    mrw_allocator_release(allocator, mrw_block_of(block), mrw_block_of(block)->size);
}

void mrw_free(mrw_context *context, void *block) {
    if (!block)
        return;
    mrw_detach_block(context, block);
    mrw_free_detached(&context->options.allocator, block);
}

void mrw_free_blocks(mrw_context *context) {
    for (mrw_block *block = context->blocks, *next = NULL; block; block = next) {
        next = block->next;
        mrw_allocator_release(&context->options.allocator, block, block->size);
    }
    context->blocks = NULL;
}
