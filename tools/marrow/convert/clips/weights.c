// Animated morph weights. glTF has all of a mesh's weights in every key, but in Ogre's vertex
// animation and in many Collada files each is 0 except around keys of its own. Only the others are
// read, so that neither time nor size grows with keys times morphs.
#include "keys.h"

#include <math.h>
#include <string.h>

typedef struct weight_entry {
    uint32_t index; // in the accessor
    float value;
} weight_entry;

typedef struct weight_reader {
    const key_plan *plan;
    size_t width;  // the mesh's morphs
    bytes entries; // those that are not 0
} weight_reader;

// The first planned key that is not before the time.
static size_t find_planned_key(const key_plan *plan, float time) {
    size_t low = 0, high = plan->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (ITEMS(plan->keys, planned_key)[middle].time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_zero_key(const marrow_channel *channel, size_t key) {
    const size_t parts = channel->interpolation == MARROW_INTERPOLATION_CUBIC ? 3 : 1;
    const size_t stride = parts * channel->components;
    for (size_t i = key * stride; i < (key + 1) * stride; i++)
        if (channel->values[i] != 0)
            return false;
    return true;
}

// `place` is that of the run among the mesh's weights, and `values` is as read_key leaves it.
static void add_entries(weight_reader *reader, const weight_run *run, size_t place, size_t key,
                        const float *values) {
    const size_t parts = reader->plan->parts;
    for (size_t part = 0; part < parts; part++) {
        for (size_t i = 0; i < run->count; i++) {
            const weight_entry entry = {
                (uint32_t)((key * parts + part) * reader->width + place + i),
                values[part * run->channel->components + run->first + i]};
            append(&reader->entries, &entry, entry.value != 0 ? sizeof entry : 0);
        }
    }
}

// A key of the channel counts from the key before it to the key after it.
static void read_run(weight_reader *reader, const weight_run *run, size_t place) {
    const marrow_channel *channel = run->channel;
    const key_plan *plan = reader->plan;
    float *values = allocate(channel->components, 3 * sizeof *values);
    size_t next = 0;
    for (size_t i = 0; i < channel->key_count; i++) {
        if (is_zero_key(channel, i))
            continue;
        const size_t first = i > 0 ? find_planned_key(plan, channel->times[i - 1]) : 0;
        const float until = i + 1 < channel->key_count ? channel->times[i + 1] : INFINITY;
        next = first > next ? first : next;
        for (; next < plan->count && ITEMS(plan->keys, planned_key)[next].time <= until; next++) {
            read_key(plan, next, channel, values);
            add_entries(reader, run, place, next, values);
        }
    }
    free(values);
}

static int compare_entries(const void *first, const void *second) {
    const weight_entry *a = first, *b = second;
    return (a->index > b->index) - (a->index < b->index);
}

static marrow_index write_entries(glb_file *glb, weight_reader *reader, size_t total) {
    if (reader->entries.size == 0)
        append(&reader->entries, &(weight_entry){0, 0}, sizeof(weight_entry)); // glTF wants one
    weight_entry *entries = ITEMS(reader->entries, weight_entry);
    const size_t nonzero = ITEM_COUNT(reader->entries, weight_entry);
    const bool is_sparse = is_worth_sparse(total, nonzero, sizeof(float));
    float *values = allocate(is_sparse ? nonzero : total, sizeof *values);
    uint32_t *indices = is_sparse ? allocate(nonzero, sizeof *indices) : NULL;
    if (is_sparse)
        qsort(entries, nonzero, sizeof *entries, compare_entries);
    for (size_t i = 0; i < nonzero; i++) {
        values[is_sparse ? i : entries[i].index] = entries[i].value;
        if (is_sparse)
            indices[i] = entries[i].index;
    }
    const marrow_index added = add_accessor(glb, &(accessor){.values = values,
                                                             .count = total,
                                                             .width = 1,
                                                             .component = COMPONENT_FLOAT,
                                                             .role = role_of_values(reader->plan),
                                                             .sparse_indices = indices,
                                                             .sparse_count = nonzero});
    free(values);
    free(indices);
    return added;
}

marrow_index add_weights(glb_file *glb, const key_plan *plan, const weight_run *runs,
                         size_t run_count, const float *rest) {
    weight_reader reader = {.plan = plan};
    for (size_t i = 0; i < run_count; i++)
        reader.width += runs[i].count;
    const size_t total = require_room(0, plan->count * plan->parts, reader.width);
    for (size_t i = 0, place = 0; i < run_count; place += runs[i++].count) {
        const marrow_channel at_rest = {.property = MARROW_PROPERTY_WEIGHTS,
                                        .components = (uint32_t)runs[i].count,
                                        .key_count = 1,
                                        .times = (const float[]){0},
                                        .values = rest + place};
        const weight_run resting = {&at_rest, 0, runs[i].count};
        read_run(&reader, runs[i].channel ? &runs[i] : &resting, place);
    }
    const marrow_index added = write_entries(glb, &reader, total);
    free(reader.entries.data);
    return added;
}
