// Memory for the converter. Running out of it ends the program: the output is opened only once all
// of it is in memory, so there is nothing to undo.
#ifndef CONVERT_CONTAINERS_H
#define CONVERT_CONTAINERS_H

#include "cli.h"

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// Zeroed, and never NULL.
void *allocate(size_t count, size_t size);

// The same, with every index MARROW_NONE.
marrow_index *allocate_indices(size_t count);

// Bytes that grow, up to the 4 GiB of a GLB file. Zeroed: empty. Free `data`.
typedef struct bytes {
    uint8_t *data;
    size_t size, capacity;
} bytes;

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

#endif
