// Finds the shallowest element with some label in a subtree, without walking the subtree.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_SEARCH_H
#define MRW_FORMATS_COLLADA_DOCUMENT_SEARCH_H

#include "base/memory/array.h"
#include "base/memory/map.h"

typedef struct mrw_dae_occurrence {
    uint32_t label;
    uint32_t position; // in a depth-first order
    uint32_t depth;
} mrw_dae_occurrence;

// Zeroed is empty. Add all occurrences by rising position, then finish, then search.
typedef struct mrw_dae_search {
    mrw_map labels;
    mrw_indices ends; // of each label's run of occurrences
    MRW_ARRAY(mrw_dae_occurrence) occurrences;
    bool is_finished;
} mrw_dae_search;

// A label is a tag and a text together.
MRW_API bool mrw_dae_add_occurrence(mrw_context *context, mrw_dae_search *search, uint64_t tag,
                                    mrw_str text, size_t position, size_t depth);
MRW_API bool mrw_dae_finish_search(mrw_context *context, mrw_dae_search *search);
MRW_API void mrw_dae_release_search(mrw_context *context, mrw_dae_search *search);

// The occurrences of one label.
typedef struct mrw_dae_matches {
    const mrw_dae_occurrence *items;
    size_t count;
} mrw_dae_matches;

MRW_API mrw_dae_matches mrw_dae_match(const mrw_dae_search *search, uint64_t tag, mrw_str text);

// The position, from `begin` and before `end`, that a breadth-first search would come to first.
// MARROW_NONE when there is none, and after a failure.
MRW_API uint32_t mrw_dae_shallowest(mrw_context *context, mrw_dae_matches matches, size_t begin,
                                    size_t end);

#endif // MRW_FORMATS_COLLADA_DOCUMENT_SEARCH_H
