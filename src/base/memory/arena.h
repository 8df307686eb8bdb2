// Memory that is never freed piece by piece: one arena for each marrow_lifetime.
#ifndef MRW_BASE_MEMORY_ARENA_H
#define MRW_BASE_MEMORY_ARENA_H

#include "base/context.h"

// As mrw_alloc: uninitialised, and NULL only after a failure. Aligned to 8.
MRW_API MRW_APART void *mrw_push(mrw_context *context, marrow_lifetime lifetime, size_t count,
                                 size_t size);
MRW_API MRW_APART void *mrw_push_zeroed(mrw_context *context, marrow_lifetime lifetime,
                                        size_t count, size_t size);
MRW_API MRW_APART void *mrw_push_copy(mrw_context *context, marrow_lifetime lifetime,
                                      const void *items, size_t count, size_t size);

// A terminated copy.
MRW_API MRW_APART char *mrw_push_str(mrw_context *context, marrow_lifetime lifetime, mrw_str text);
MRW_API char *mrw_push_format(mrw_context *context, marrow_lifetime lifetime, const char *format,
                              ...) MRW_PRINTF(3, 4);

#define MRW_PUSH(context, lifetime, type, count)                                                   \
    ((type *)mrw_push(context, lifetime, count, sizeof(type)))
#define MRW_PUSH_ZEROED(context, lifetime, type, count)                                            \
    ((type *)mrw_push_zeroed(context, lifetime, count, sizeof(type)))

// Moves a block from mrw_alloc (or an array's items, or NULL) into an arena, cut to `count` items.
// A large one is not copied. Use the result in its place.
MRW_API MRW_APART void *mrw_adopt(mrw_context *context, marrow_lifetime lifetime, void *block,
                                  size_t count, size_t size);

// The same for an arena that the caller keeps, and may free early. Zeroed is empty.
MRW_API void *mrw_arena_push(mrw_context *context, mrw_arena *arena, size_t count, size_t size);
MRW_API void *mrw_arena_adopt(mrw_context *context, mrw_arena *arena, void *block, size_t count,
                              size_t size);
MRW_API void mrw_arena_release(mrw_context *context, mrw_arena *arena);

// Makes the user's bytes count as part of an arena, which will not free them.
MRW_API bool mrw_borrow(mrw_context *context, marrow_lifetime lifetime, const void *bytes,
                        size_t size);

MRW_API MRW_APART bool mrw_arena_owns(const mrw_arena *arena, const void *pointer);

// Sweeping frees the large blocks in which nothing was marked since the last sweep.
MRW_API MRW_APART void mrw_arena_mark(mrw_arena *arena, const void *pointer);
MRW_API void mrw_arena_sweep(mrw_context *context, mrw_arena *arena);

// An object is a struct that a public call returns and another frees: a scene, a pose. It is
// zeroed, and mrw_context_finish gives it the context's scene and bulk arenas.
MRW_API void *mrw_object_create(mrw_context *context, size_t size);
MRW_API void mrw_object_detach(mrw_context *context, void *object);
MRW_API void mrw_object_free_bulk(void *object);
MRW_API void mrw_object_free(void *object);

#endif // MRW_BASE_MEMORY_ARENA_H
