// Memory for the command. Running out of it ends the process, which in a folder run is one file's
// worker. A GLB is opened only once all of it is in memory, so there is nothing to undo.
#ifndef BASE_CONTAINERS_H
#define BASE_CONTAINERS_H

#include "marrow.h"

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// used + count * size. If that is more than a GLB file holds, the process ends.
size_t require_room(size_t used, size_t count, size_t size);

// Zeroed, and never NULL.
void *allocate(size_t count, size_t size);

// The same, with every index MARROW_NONE.
marrow_index *allocate_indices(size_t count);

// Bytes that grow, up to the 4 GiB of a GLB file. Zeroed: empty. Free `data`.
typedef struct bytes {
    uint8_t *data;
    size_t size, capacity;
} bytes;

// Bytes as an array.
#define ITEMS(list, type)                                                                          \
    ((type *)(void *)(list).data) // NOLINT(bugprone-macro-parentheses): a type
#define ITEM_COUNT(list, type) ((list).size / sizeof(type))

// Adds room for `count` items, and returns it. Earlier pointers into the bytes become stale.
void *extend(bytes *list, size_t count, size_t size);
void append(bytes *list, const void *data, size_t size);
void append_text(bytes *list, const char *text);

// A hash map from bytes, which it copies, to an index. Zeroed: empty.
typedef struct table {
    struct table_entry *entries;
    size_t count, capacity;
    bytes keys;
} table;

// The place of the key's value, which starts as MARROW_NONE. It lasts until the next call.
marrow_index *table_slot(table *map, const void *key, size_t size);
void free_table(table *map);

// For a table of places in `items`: the key's item, which is added zeroed if the key is new. It
// lasts until the next call.
void *table_item(table *map, const void *key, size_t size, bytes *items, size_t item_size);

// For a table that is a set. add_key returns whether the key is new.
bool add_key(table *set, const void *key, size_t size);
bool has_key(table *set, const void *key, size_t size);

uint64_t hash_bytes(const void *data, size_t size);

#endif
