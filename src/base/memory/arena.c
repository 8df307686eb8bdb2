// Arenas: small pieces share chunks, and a large one has a block to itself.
#include "base/memory/arena.h"

#include "base/memory/memory.h"

#include <stdarg.h>
#include <stdio.h>

// Test builds give an arena's first pieces a block each. A sanitizer then sees their ends, and
// an allocator that fails reaches every caller.
#ifndef MRW_EXACT_PIECES
#define MRW_EXACT_PIECES 0
#endif

enum {
    MRW_FIRST_CHUNK = 1 << 10,
    MRW_LARGEST_CHUNK = 1 << 20,
    MRW_LARGE_PIECE = 1 << 15
};

typedef enum mrw_span_kind {
    MRW_SPAN_CHUNK,
    MRW_SPAN_PIECE,
    MRW_SPAN_BORROWED
} mrw_span_kind;

struct mrw_span {
    void *block; // NULL when borrowed
    uintptr_t begin;
    size_t size;
    mrw_span_kind kind;
    bool is_marked;
};

// The first span that begins after the address.
static size_t mrw_span_after(const mrw_arena *arena, uintptr_t address) {
    size_t low = 0;
    for (size_t high = arena->span_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (arena->spans[middle].begin <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool mrw_add_span(mrw_context *context, mrw_arena *arena, mrw_span span) {
    if (arena->span_count == arena->span_capacity) {
        const size_t capacity = 2 * arena->span_capacity + 4;
        void *spans = mrw_realloc(context, arena->spans, capacity, sizeof span);
        MRW_CHECK(spans);
        arena->spans = (mrw_span *)spans;
        arena->span_capacity = capacity;
    }
    const size_t place = mrw_span_after(arena, span.begin);
    memmove(arena->spans + place + 1, arena->spans + place,
            (arena->span_count++ - place) * sizeof span);
    arena->spans[place] = span;
    return true;
}

// Returns the block, or NULL if it is NULL or cannot be added.
static void *mrw_add_block(mrw_context *context, mrw_arena *arena, void *block, size_t size,
                           mrw_span_kind kind) {
    const mrw_span span = {block, (uintptr_t)block, size, kind, false};
    return block && mrw_add_span(context, arena, span) ? block : NULL;
}

static bool mrw_needs_own_block(const mrw_arena *arena, uint64_t size) {
    return size >= MRW_LARGE_PIECE || arena->span_count + 1 <= MRW_EXACT_PIECES;
}

void *mrw_arena_push(mrw_context *context, mrw_arena *arena, size_t count, size_t size) {
    if (mrw_needs_own_block(arena, mrw_product(count, size))) {
        return mrw_add_block(context, arena, mrw_alloc(context, count, size), count * size,
                             MRW_SPAN_PIECE);
    }
    const size_t aligned = (count * size + 7) & ~(size_t)7;
    if (aligned >= arena->room) {
        const size_t doubled = MRW_MIN(2 * arena->chunk_size, (size_t)MRW_LARGEST_CHUNK);
        const size_t chunk_size = MRW_MAX(doubled, aligned + MRW_FIRST_CHUNK);
        void *chunk = mrw_alloc(context, chunk_size, 1);
        if (!mrw_add_block(context, arena, chunk, chunk_size, MRW_SPAN_CHUNK))
            return NULL;
        arena->next = (char *)chunk;
        arena->room = arena->chunk_size = chunk_size;
    }
    void *piece = arena->next;
    arena->next += aligned;
    arena->room -= aligned;
    return piece;
}

void *mrw_push(mrw_context *context, marrow_lifetime lifetime, size_t count, size_t size) {
    return mrw_arena_push(context, &context->arenas[lifetime], count, size);
}

void *mrw_push_zeroed(mrw_context *context, marrow_lifetime lifetime, size_t count, size_t size) {
    void *piece = mrw_push(context, lifetime, count, size);
    return piece ? memset(piece, 0, count * size) : NULL;
}

void *mrw_push_copy(mrw_context *context, marrow_lifetime lifetime, const void *items, size_t count,
                    size_t size) {
    void *piece = mrw_push(context, lifetime, count, size);
    return piece && items ? memcpy(piece, items, count * size) : piece;
}

char *mrw_push_str(mrw_context *context, marrow_lifetime lifetime, mrw_str text) {
    char *copy = MRW_PUSH(context, lifetime, char, text.size + 1);
    if (!copy)
        return NULL;
    if (text.size)
        memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    return copy;
}

char *mrw_push_format(mrw_context *context, marrow_lifetime lifetime, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    const size_t size = (size_t)MRW_MAX(length, 0) + 1;
    char *text = MRW_PUSH_ZEROED(context, lifetime, char, size);
    va_start(arguments, format);
    if (text)
        vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void *mrw_arena_adopt(mrw_context *context, mrw_arena *arena, void *block, size_t count,
                      size_t size) {
    if (count * size >= MRW_LARGE_PIECE) {
        return mrw_add_block(context, arena, mrw_realloc(context, block, count, size), count * size,
                             MRW_SPAN_PIECE);
    }
    void *copy = mrw_arena_push(context, arena, count, size);
    if (copy && block) {
        memcpy(copy, block, count * size);
        mrw_free(context, block);
    }
    return copy;
}

void *mrw_adopt(mrw_context *context, marrow_lifetime lifetime, void *block, size_t count,
                size_t size) {
    return mrw_arena_adopt(context, &context->arenas[lifetime], block, count, size);
}

void mrw_arena_release(mrw_context *context, mrw_arena *arena) {
    for (size_t i = 0; i < arena->span_count; i++)
        mrw_free(context, arena->spans[i].block);
    mrw_free(context, arena->spans);
    memset(arena, 0, sizeof *arena);
}

bool mrw_borrow(mrw_context *context, marrow_lifetime lifetime, const void *bytes, size_t size) {
    const mrw_span span = {NULL, (uintptr_t)bytes, size, MRW_SPAN_BORROWED, false};
    return mrw_add_span(context, &context->arenas[lifetime], span);
}

// The span that holds the pointer, or NULL.
static mrw_span *mrw_span_holding(const mrw_arena *arena, const void *pointer) {
    const uintptr_t address = (uintptr_t)pointer;
    const size_t after = mrw_span_after(arena, address);
    mrw_span *span = after > 0 ? &arena->spans[after - 1] : NULL;
    return span && address - span->begin < MRW_MAX(span->size, 1) ? span : NULL;
}

bool mrw_arena_owns(const mrw_arena *arena, const void *pointer) {
    return mrw_span_holding(arena, pointer) != NULL;
}

void mrw_arena_mark(mrw_arena *arena, const void *pointer) {
    mrw_span *span = mrw_span_holding(arena, pointer);
    if (span)
        span->is_marked = true;
}

void mrw_arena_sweep(mrw_context *context, mrw_arena *arena) {
    size_t kept = 0;
    for (size_t i = 0; i < arena->span_count; i++) {
        mrw_span span = arena->spans[i];
        if (span.kind == MRW_SPAN_PIECE && !span.is_marked) {
            mrw_free(context, span.block);
            continue;
        }
        span.is_marked = false;
        arena->spans[kept++] = span;
    }
    arena->span_count = kept;
}

// ---- Objects

// Lies in front of an object, in the same block.
typedef union mrw_owner {
    struct {
        marrow_allocator allocator;
        mrw_arena scene, bulk;
    } of;
    uint64_t alignment;
} mrw_owner;

static mrw_owner *mrw_owner_of(void *object) {
    return (mrw_owner *)object - 1;
}

void *mrw_object_create(mrw_context *context, size_t size) {
    mrw_owner *owner = (mrw_owner *)mrw_alloc_zeroed(context, 1, sizeof(mrw_owner) + size);
    return owner ? owner + 1 : NULL;
}

static mrw_arena mrw_arena_detach(mrw_context *context, marrow_lifetime lifetime) {
    const mrw_arena arena = context->arenas[lifetime];
    for (size_t i = 0; i < arena.span_count; i++) {
        if (arena.spans[i].block)
            mrw_detach_block(context, arena.spans[i].block);
    }
    if (arena.spans)
        mrw_detach_block(context, arena.spans);
    return arena;
}

static void mrw_arena_free(const marrow_allocator *allocator, mrw_arena *arena) {
    for (size_t i = 0; i < arena->span_count; i++) {
        if (arena->spans[i].block)
            mrw_free_detached(allocator, arena->spans[i].block);
    }
    if (arena->spans)
        mrw_free_detached(allocator, arena->spans);
    memset(arena, 0, sizeof *arena);
}

void mrw_object_detach(mrw_context *context, void *object) {
    mrw_owner *owner = mrw_owner_of(object);
    owner->of.allocator = context->options.allocator;
    owner->of.scene = mrw_arena_detach(context, MARROW_LIFETIME_SCENE);
    owner->of.bulk = mrw_arena_detach(context, MARROW_LIFETIME_BULK);
    mrw_detach_block(context, owner);
}

void mrw_object_free_bulk(void *object) {
    mrw_owner *owner = mrw_owner_of(object);
    mrw_arena_free(&owner->of.allocator, &owner->of.bulk);
}

void mrw_object_free(void *object) {
    if (!object)
        return;
    mrw_owner *owner = mrw_owner_of(object);
    const marrow_allocator allocator = owner->of.allocator;
    mrw_arena_free(&allocator, &owner->of.bulk);
    mrw_arena_free(&allocator, &owner->of.scene);
    mrw_free_detached(&allocator, owner);
}
