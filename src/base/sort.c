// A stable sort of indices by 64-bit keys: a merge sort, from the bottom up.
#include "base/sort.h"

#include "base/memory/memory.h"

static void mrw_merge_runs(const mrw_keyed *from, size_t start, size_t middle, size_t end,
                           mrw_keyed *to) {
    size_t left = start, right = middle;
    for (size_t i = start; i < end; i++) {
        const bool takes_left =
            right == end || (left < middle && from[left].key <= from[right].key);
        to[i] = from[takes_left ? left++ : right++];
    }
}

bool mrw_sort_keyed(mrw_context *context, mrw_keyed *items, size_t count) {
    mrw_keyed *spare = MRW_ALLOC(context, mrw_keyed, count);
    MRW_CHECK(spare);
    mrw_keyed *from = items, *to = spare;
    for (size_t run = 1; run < count; run *= 2) {
        MRW_CHECK(mrw_work(context, count));
        for (size_t start = 0; start < count; start += 2 * run)
            mrw_merge_runs(from, start, MRW_MIN(start + run, count),
                           MRW_MIN(start + 2 * run, count), to);
        mrw_keyed *merged = to;
        to = from;
        from = merged;
    }
    if (from != items)
        memcpy(items, from, count * sizeof *items);
    mrw_free(context, spare);
    return true;
}
