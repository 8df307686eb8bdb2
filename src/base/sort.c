// A merge sort, from the bottom up. Unlike qsort it is stable, and its memory is the context's.
#include "base/sort.h"

#include "base/memory/memory.h"

// Merges two neighbouring runs, from `left` to `middle` and on to `end`.
static void mrw_merge_runs(const char *left, const char *middle, const char *end, size_t size,
                           mrw_sort_key key, char *merged) {
    for (const char *right = middle; left < middle || right < end; merged += size) {
        const bool takes_left = right == end || (left < middle && key(left) <= key(right));
        const char **taken = takes_left ? &left : &right;
        memcpy(merged, *taken, size);
        *taken += size;
    }
}

bool mrw_sort(mrw_context *context, void *items, size_t count, size_t size, mrw_sort_key key) {
    char *bytes = (char *)items;
    size_t ordered = 1;
    while (ordered < count && key(bytes + (ordered - 1) * size) <= key(bytes + ordered * size))
        ordered++;
    if (ordered >= count)
        return true;

    char *merged = (char *)mrw_alloc(context, count, size);
    MRW_CHECK(merged);
    for (size_t run = 1; run < count; run *= 2) {
        MRW_CHECK(mrw_work(context, count));
        for (size_t first = 0; first < count; first += 2 * run)
            mrw_merge_runs(bytes + first * size, bytes + MRW_MIN(first + run, count) * size,
                           bytes + MRW_MIN(first + 2 * run, count) * size, size, key,
                           merged + first * size);
        memcpy(bytes, merged, count * size);
    }
    mrw_free(context, merged);
    return true;
}

static uint64_t mrw_stored_key(const void *item) {
    return ((const mrw_keyed *)item)->key;
}

bool mrw_sort_keyed(mrw_context *context, mrw_keyed *items, size_t count) {
    return mrw_sort(context, items, count, sizeof *items, mrw_stored_key);
}

static uint64_t mrw_leading_float_key(const void *item) {
    return mrw_float_key(*(const float *)item);
}

bool mrw_sort_by_float(mrw_context *context, void *items, size_t count, size_t size) {
    return mrw_sort(context, items, count, size, mrw_leading_float_key);
}
