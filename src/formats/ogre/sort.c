// A stable merge sort, for keys, offsets and bones that a file lists out of order.
#include "formats/ogre/xml/parser.h"

#ifndef MARROW_NO_OGRE

typedef double (*mrw_ogre_rank)(const void *item);

// Merges two neighbouring runs, from `left` to `middle` and on to `end`.
static void mrw_ogre_merge(const char *left, const char *middle, const char *end, size_t size,
                           mrw_ogre_rank rank, char *out) {
    for (const char *right = middle; left < middle || right < end; out += size) {
        const bool takes_left = right == end || (left < middle && rank(left) <= rank(right));
        const char **taken = takes_left ? &left : &right;
        memcpy(out, *taken, size);
        *taken += size;
    }
}

bool mrw_ogre_sort(mrw_context *context, void *items, size_t count, size_t size,
                   mrw_ogre_rank rank) {
    char *bytes = (char *)items;
    size_t ordered = 1;
    while (ordered < count && rank(bytes + (ordered - 1) * size) <= rank(bytes + ordered * size))
        ordered++;
    if (ordered >= count)
        return true;

    char *merged = (char *)mrw_alloc(context, count, size);
    MRW_CHECK(merged);
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t first = 0; first < count; first += 2 * run)
            mrw_ogre_merge(bytes + first * size, bytes + MRW_MIN(first + run, count) * size,
                           bytes + MRW_MIN(first + 2 * run, count) * size, size, rank,
                           merged + first * size);
        memcpy(bytes, merged, count * size);
    }
    mrw_free(context, merged);
    return true;
}

#endif
