// Occurrences are sorted by label and position, so that those in a subtree are one run.
#include "formats/collada/document/search.h"

bool mrw_dae_add_occurrence(mrw_context *context, mrw_dae_search *search, uint64_t tag,
                            mrw_str text, size_t position, size_t depth) {
    MRW_CHECK(mrw_work(context, text.size));
    marrow_index *label = mrw_map_slot(context, &search->labels, tag, text);
    MRW_CHECK(label);
    if (*label == MARROW_NONE) {
        *label = (marrow_index)search->ends.count;
        MRW_CHECK(MRW_APPEND(context, &search->ends, 0));
    }
    search->ends.items[*label]++;
    const mrw_dae_occurrence occurrence = {*label, (uint32_t)position, (uint32_t)depth};
    return MRW_APPEND(context, &search->occurrences, occurrence);
}

// A counting sort.
bool mrw_dae_finish_search(mrw_context *context, mrw_dae_search *search) {
    const size_t count = search->occurrences.count;
    mrw_dae_occurrence *sorted = MRW_ALLOC(context, mrw_dae_occurrence, count);
    MRW_CHECK(sorted);
    uint32_t start = 0;
    for (size_t i = 0; i < search->ends.count; i++) {
        const uint32_t size = search->ends.items[i];
        search->ends.items[i] = start;
        start += size;
    }
    for (size_t i = 0; i < count; i++) {
        const mrw_dae_occurrence *occurrence = &search->occurrences.items[i];
        sorted[search->ends.items[occurrence->label]++] = *occurrence;
    }
    mrw_free(context, search->occurrences.items);
    search->occurrences.items = sorted;
    search->occurrences.capacity = count;
    search->is_finished = true;
    return true;
}

void mrw_dae_release_search(mrw_context *context, mrw_dae_search *search) {
    mrw_map_release(context, &search->labels);
    MRW_RELEASE(context, &search->ends);
    MRW_RELEASE(context, &search->occurrences);
    search->is_finished = false;
}

mrw_dae_matches mrw_dae_match(const mrw_dae_search *search, uint64_t tag, mrw_str text) {
    mrw_dae_matches matches = MRW_ZERO;
    const marrow_index label = mrw_map_get(&search->labels, tag, text);
    if (label != MARROW_NONE) {
        const uint32_t start = label > 0 ? search->ends.items[label - 1] : 0;
        matches.items = search->occurrences.items + start;
        matches.count = search->ends.items[label] - start;
    }
    return matches;
}

uint32_t mrw_dae_shallowest(mrw_context *context, mrw_dae_matches matches, size_t begin,
                            size_t end) {
    size_t first = 0;
    for (size_t last = matches.count; first < last;) {
        const size_t middle = first + (last - first) / 2;
        if (matches.items[middle].position < begin)
            first = middle + 1;
        else
            last = middle;
    }
    const mrw_dae_occurrence *best = NULL;
    size_t at = first;
    for (; at < matches.count && matches.items[at].position < end; at++) {
        if (!best || matches.items[at].depth < best->depth)
            best = &matches.items[at];
    }
    return mrw_work(context, 16 + at - first) && best ? best->position : MARROW_NONE;
}
