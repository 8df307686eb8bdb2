// Open addressing with linear probing. Slots are small, and point into an array of entries.
#include "base/memory/map.h"

#include "base/bytes.h"
#include "base/memory/memory.h"

struct mrw_map_entry {
    mrw_str text;
    uint64_t tag;
    uint32_t hash;
    marrow_index value;
};

static uint64_t mrw_hash_mix(uint64_t hash) {
    hash = (hash ^ hash >> 32) * UINT64_C(0x9E3779B97F4A7C15);
    return (hash ^ hash >> 29) * UINT64_C(0xD6E8FEB86659FD93);
}

uint64_t mrw_hash(uint64_t seed, const void *bytes, size_t size) {
    const uint8_t *at = (const uint8_t *)bytes;
    uint64_t hash = seed + size * UINT64_C(0x9E3779B97F4A7C15);
    uint64_t word = 0;
    for (; size >= sizeof word; at += sizeof word, size -= sizeof word) {
        hash = mrw_hash_mix(hash ^ mrw_load_le64(at));
    }
    for (word = 0; size > 0; size--)
        word = word << 8 | at[size - 1];
    hash = mrw_hash_mix(hash ^ word);
    return hash ^ hash >> 32;
}

static uint32_t mrw_map_hash(const mrw_map *map, uint64_t tag, mrw_str text) {
    const uint64_t hash = mrw_hash_mix(map->seed ^ tag);
    return (uint32_t)(text.size ? mrw_hash(hash, text.data, text.size) : hash >> 32);
}

// There are twice as many slots as entries. Each is 0, or an entry's place plus 1.
static uint32_t *mrw_map_probe(const mrw_map *map, uint32_t hash, uint64_t tag, mrw_str text) {
    const size_t mask = 2 * map->capacity - 1;
    size_t place = hash & mask;
    for (; map->slots[place]; place = (place + 1) & mask) {
        const mrw_map_entry *entry = &map->entries[map->slots[place] - 1];
        if (entry->hash == hash && entry->tag == tag && mrw_str_equal(entry->text, text))
            break;
    }
    return &map->slots[place];
}

bool mrw_map_reserve(mrw_context *context, mrw_map *map, size_t extra) {
    if (map->capacity - map->count >= extra)
        return true;
    size_t capacity = MRW_MAX(map->capacity, 16);
    while (capacity - map->count < extra && capacity <= SIZE_MAX / 2)
        capacity *= 2;
    void *entries = mrw_realloc(context, map->entries, capacity, sizeof(mrw_map_entry));
    MRW_CHECK(entries);
    map->entries = (mrw_map_entry *)entries;
    uint32_t *slots = MRW_ALLOC_ZEROED(context, uint32_t, 2 * capacity);
    MRW_CHECK(slots);
    // An address differs from run to run, so a file cannot choose names that collide.
    if (!map->capacity)
        map->seed = (uintptr_t)entries;
    mrw_free(context, map->slots);
    map->slots = slots;
    map->capacity = capacity;
    const size_t mask = 2 * capacity - 1;
    for (size_t i = 0; i < map->count; i++) {
        size_t place = map->entries[i].hash & mask;
        while (slots[place])
            place = (place + 1) & mask;
        slots[place] = (uint32_t)i + 1;
    }
    return true;
}

marrow_index mrw_map_get(const mrw_map *map, uint64_t tag, mrw_str text) {
    if (!map->count)
        return MARROW_NONE;
    const uint32_t slot = *mrw_map_probe(map, mrw_map_hash(map, tag, text), tag, text);
    return slot ? map->entries[slot - 1].value : MARROW_NONE;
}

marrow_index *mrw_map_slot(mrw_context *context, mrw_map *map, uint64_t tag, mrw_str text) {
    if (map->count == map->capacity && !mrw_map_reserve(context, map, 1))
        return NULL;
    const uint32_t hash = mrw_map_hash(map, tag, text);
    uint32_t *slot = mrw_map_probe(map, hash, tag, text);
    if (!*slot) {
        const mrw_map_entry entry = {text, tag, hash, MARROW_NONE};
        map->entries[map->count++] = entry;
        *slot = (uint32_t)map->count;
    }
    return &map->entries[*slot - 1].value;
}

bool mrw_map_add(mrw_context *context, mrw_map *map, uint64_t tag, mrw_str text,
                 marrow_index value) {
    marrow_index *slot = mrw_map_slot(context, map, tag, text);
    MRW_CHECK(slot);
    if (*slot == MARROW_NONE)
        *slot = value;
    return true;
}

void mrw_map_release(mrw_context *context, mrw_map *map) {
    mrw_free(context, map->entries);
    mrw_free(context, map->slots);
    memset(map, 0, sizeof *map);
}
