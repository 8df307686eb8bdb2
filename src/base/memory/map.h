// A hash map from a number and a text, together, to an index. Zeroed is empty.
#ifndef MRW_BASE_MEMORY_MAP_H
#define MRW_BASE_MEMORY_MAP_H

#include "base/context.h"

typedef struct mrw_map_entry mrw_map_entry;

typedef struct mrw_map {
    mrw_map_entry *entries;
    size_t count, capacity;
    uint32_t *slots;
    uint64_t seed;
} mrw_map;

// The key's value, or MARROW_NONE. `tag` may be a kind, an owner, or with an empty text the whole
// key.
MRW_API marrow_index mrw_map_get(const mrw_map *map, uint64_t tag, mrw_str text);

// The place of the key's value, which is MARROW_NONE for a new key; or NULL after a failure. It is
// valid until the next call. The map keeps `text` itself, not a copy.
MRW_API marrow_index *mrw_map_slot(mrw_context *context, mrw_map *map, uint64_t tag, mrw_str text);

// Sets the value unless the key has one: the first wins.
MRW_API MRW_APART bool mrw_map_add(mrw_context *context, mrw_map *map, uint64_t tag, mrw_str text,
                                   marrow_index value);

// Makes room for `extra` more keys at once.
MRW_API bool mrw_map_reserve(mrw_context *context, mrw_map *map, size_t extra);

MRW_API MRW_APART void mrw_map_release(mrw_context *context, mrw_map *map);

// The same on every machine: stored clips depend on that.
MRW_API uint64_t mrw_hash(uint64_t seed, const void *bytes, size_t size);

#endif // MRW_BASE_MEMORY_MAP_H
