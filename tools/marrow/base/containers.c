// Growing arrays and a hash map.
#include "containers.h"

#include "messages.h"

#include <string.h>

typedef struct table_entry {
    uint64_t hash; // 0: the entry is free
    size_t key_offset, key_size;
    marrow_index value;
} table_entry;

static void *require_memory(void *block) {
    if (block)
        return block;
    complain("out of memory");
    exit(EXIT_FAILURE);
}

size_t require_room(size_t used, size_t count, size_t size) {
    if (size == 0 || count <= (UINT32_MAX - used) / size)
        return used + count * size;
    complain("the model is too large for a GLB file, which holds 4 GiB");
    exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size) {
    const size_t total = require_room(0, count, size);
    return require_memory(calloc(total ? total : 1, 1));
}

marrow_index *allocate_indices(size_t count) {
    return memset(allocate(count, sizeof(marrow_index)), 0xFF, count * sizeof(marrow_index));
}

void *extend(bytes *list, size_t count, size_t size) {
    const size_t start = list->size;
    list->size = require_room(start, count, size);
    if (list->size > list->capacity || !list->data) {
        list->capacity = list->size < SIZE_MAX / 2 ? list->size + list->size / 2 + 64 : list->size;
        list->data = require_memory(realloc(list->data, list->capacity));
    }
    return list->data + start;
}

void append(bytes *list, const void *data, size_t size) {
    if (size > 0)
        memcpy(extend(list, size, 1), data, size);
}

void append_text(bytes *list, const char *text) {
    append(list, text, strlen(text));
}

// Multiplies in eight bytes at a time, since whole buffers are hashed. After each step the upper
// half is folded into the lower, from which a table takes the place.
uint64_t hash_bytes(const void *data, size_t size) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    uint64_t hash = size;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        if (size - at >= sizeof word)
            memcpy(&word, (const uint8_t *)data + at, sizeof word);
        else
            memcpy(&word, (const uint8_t *)data + at, size - at);
        hash = (hash ^ word) * golden_ratio;
        hash ^= hash >> 32;
    }
    hash *= golden_ratio;
    return hash ^ hash >> 32;
}

static void grow_table(table *map) {
    const size_t capacity = map->capacity ? 2 * map->capacity : 16;
    table_entry *entries = allocate(capacity, sizeof *entries);
    for (size_t i = 0; i < map->capacity; i++) {
        if (!map->entries[i].hash)
            continue;
        size_t place = (size_t)map->entries[i].hash & (capacity - 1);
        while (entries[place].hash)
            place = (place + 1) & (capacity - 1);
        entries[place] = map->entries[i];
    }
    free(map->entries);
    map->entries = entries;
    map->capacity = capacity;
}

marrow_index *table_slot(table *map, const void *key, size_t size) {
    if (2 * map->count >= map->capacity)
        grow_table(map);
    const uint64_t hash = hash_bytes(key, size) | (uint64_t)1 << 63;
    size_t place = (size_t)hash & (map->capacity - 1);
    for (; map->entries[place].hash; place = (place + 1) & (map->capacity - 1)) {
        table_entry *entry = &map->entries[place];
        if (entry->hash == hash && entry->key_size == size &&
            (size == 0 || memcmp(map->keys.data + entry->key_offset, key, size) == 0))
            return &entry->value;
    }
    map->entries[place] = (table_entry){hash, map->keys.size, size, MARROW_NONE};
    map->count++;
    append(&map->keys, key, size);
    return &map->entries[place].value;
}

void free_table(table *map) {
    free(map->entries);
    free(map->keys.data);
}

void *table_item(table *map, const void *key, size_t size, bytes *items, size_t item_size) {
    marrow_index *place = table_slot(map, key, size);
    if (*place != MARROW_NONE)
        return items->data + *place * item_size;
    *place = (marrow_index)(items->size / item_size);
    return memset(extend(items, 1, item_size), 0, item_size);
}

bool add_key(table *set, const void *key, size_t size) {
    marrow_index *mark = table_slot(set, key, size);
    const bool is_new = *mark == MARROW_NONE;
    *mark = 0;
    return is_new;
}

bool has_key(table *set, const void *key, size_t size) {
    return *table_slot(set, key, size) != MARROW_NONE;
}
