// The one sort: stable, by rising keys. Items that are in order already cost one pass.
#ifndef MRW_BASE_SORT_H
#define MRW_BASE_SORT_H

#include "base/context.h"

typedef uint64_t (*mrw_sort_key)(const void *item);

MRW_API bool mrw_sort(mrw_context *context, void *items, size_t count, size_t size,
                      mrw_sort_key key);

// For floats, or structs whose first field is one.
MRW_API bool mrw_sort_by_float(mrw_context *context, void *items, size_t count, size_t size);

// An index with a key that was worked out beforehand.
typedef struct mrw_keyed {
    uint64_t key;
    uint32_t index;
} mrw_keyed;

MRW_API bool mrw_sort_keyed(mrw_context *context, mrw_keyed *items, size_t count);

// Keys that rise with the floats that they are made from. Both zeros give the same.
MRW_INLINE uint32_t mrw_float_key(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits >> 31 ? 0U - bits : bits | 0x80000000U;
}

#endif // MRW_BASE_SORT_H
