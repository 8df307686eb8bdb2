// Arrays that grow. Zeroed is empty; `items` is a block from mrw_alloc, and moves as it grows.
#ifndef MRW_BASE_MEMORY_ARRAY_H
#define MRW_BASE_MEMORY_ARRAY_H

#include "base/memory/memory.h"

#define MRW_ARRAY(type)                                                                            \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count, capacity;                                                                    \
    }

typedef MRW_ARRAY(char) mrw_chars;
typedef MRW_ARRAY(float) mrw_floats;
typedef MRW_ARRAY(uint32_t) mrw_indices;

// `items` is the address of an array's pointer.
MRW_API MRW_RARE bool mrw_array_grow(mrw_context *context, void *items, size_t *capacity,
                                     size_t count, size_t extra, size_t size);

// These three take the array's address, and are false after a failure.
#define MRW_RESERVE(context, array, extra)                                                         \
    ((array)->capacity - (array)->count >= (extra) ||                                              \
     mrw_array_grow(context, &(array)->items, &(array)->capacity, (array)->count, extra,           \
                    sizeof *(array)->items))

#define MRW_APPEND(context, array, value)                                                          \
    (MRW_RESERVE(context, array, 1) &&                                                             \
     ((array)->items[(array)->count] = (value), (array)->count++, true))

#define MRW_RELEASE(context, array)                                                                \
    (mrw_free(context, (void *)(array)->items), (void)memset(array, 0, sizeof *(array)))

MRW_INLINE mrw_str mrw_chars_str(const mrw_chars *chars) {
    return mrw_str_make(chars->items, chars->count);
}

// Appends text, and keeps a NUL after it that `count` leaves out.
MRW_API bool mrw_append_str(mrw_context *context, mrw_chars *chars, mrw_str text);

// Appends text as a quoted JSON string.
MRW_API bool mrw_append_json_string(mrw_context *context, mrw_chars *chars, mrw_str text);

#endif // MRW_BASE_MEMORY_ARRAY_H
