// How the tree holds lists of numbers.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_LISTS_H
#define MRW_FORMATS_COLLADA_DOCUMENT_LISTS_H

#include "base/number/list.h"
#include "formats/collada/document/document.h"

#ifndef MARROW_NO_COLLADA

// How many numbers to make room for in the tree's last element: what the file says, if it is long
// enough for that.
MRW_API size_t mrw_dae_expected_numbers(const mrw_dae_element *list, size_t file_size);

// Ends a list, and makes it the element's content.
MRW_API bool mrw_dae_keep_numbers(mrw_dae_tree *tree, mrw_number_list *list,
                                  mrw_dae_element *element);

// Appends the first `count` indices of a list, whatever their size.
MRW_API bool mrw_dae_append_list(mrw_context *context, const mrw_dae_element *list, size_t count,
                                 mrw_indices *indices);

// Leaves a list of indices empty. Only a long one has a block of its own to free, which its memo
// names.
MRW_API void mrw_dae_release_list(mrw_dae_tree *tree, const mrw_dae_element *list);

#endif // MARROW_NO_COLLADA
#endif // MRW_FORMATS_COLLADA_DOCUMENT_LISTS_H
