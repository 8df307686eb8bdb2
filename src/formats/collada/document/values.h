// Reading an element's text and attributes. Every call takes NULL for one that is absent.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_VALUES_H
#define MRW_FORMATS_COLLADA_DOCUMENT_VALUES_H

#include "formats/collada/document/document.h"

// Of an element that holds text.
MRW_API mrw_str mrw_dae_text(const mrw_dae_element *element);

// Its name, else its id, else its sid.
MRW_API const char *mrw_dae_label(const mrw_dae_element *element);

// The <input> child with that semantic.
MRW_API const mrw_dae_element *mrw_dae_input(const mrw_dae_element *parent, const char *semantic);

// These leave their results as they are where the element, the attribute or a number is missing.
// So does an attribute that is no number, with a warning.
MRW_API bool mrw_dae_read_index(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                mrw_dae_name attribute, uint32_t *value);
MRW_API bool mrw_dae_read_float(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                mrw_dae_name attribute, float *value);
MRW_API bool mrw_dae_read_floats(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                 float *values, size_t count);

// The offset of an <input> that needs one, which is not NULL. If it has none, its place among the
// inputs, with a warning. One that is no number is an error.
MRW_API bool mrw_dae_read_offset(const mrw_dae_tree *tree, const mrw_dae_element *input,
                                 uint32_t *offset);

// Stores which of the keywords an attribute is, or with MRW_DAE_CONTENT the element's text. Leaves
// `choice` as it is if there is no word, and also, with a warning, if it is none of them.
MRW_API bool mrw_dae_read_word(const mrw_dae_tree *tree, const mrw_dae_element *element,
                               mrw_dae_name attribute, const char *const *keywords, size_t count,
                               size_t *choice);
#define MRW_DAE_READ_WORD(tree, element, attribute, keywords, choice)                              \
    mrw_dae_read_word(tree, element, attribute, keywords, MRW_COUNT_OF(keywords), choice)

// Warns if the element's `count` attribute says otherwise.
MRW_API bool mrw_dae_check_count(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                 size_t count);

// The place of a word in a table, whatever its letter case; or `count`. It warns of nothing: for a
// word that the format defines, use mrw_dae_read_word.
MRW_API size_t mrw_dae_keyword(mrw_str word, const char *const *keywords, size_t count);
#define MRW_DAE_KEYWORD(word, keywords) mrw_dae_keyword(word, keywords, MRW_COUNT_OF(keywords))

#endif // MRW_FORMATS_COLLADA_DOCUMENT_VALUES_H
