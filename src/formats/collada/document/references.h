// Ids and URIs, and the other documents that they lead into.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_REFERENCES_H
#define MRW_FORMATS_COLLADA_DOCUMENT_REFERENCES_H

#include "formats/collada/document/document.h"
#include "io/files/input.h"

// Reads a document, and all that it refers to.
MRW_API bool mrw_dae_read_documents(mrw_dae_tree *tree, marrow_input *input);

// The element of that name which a URI or a bare id in `from` leads to. MRW_DAE_FLOAT_ARRAY stands
// for any array. NULL when there is none, and after a failure.
MRW_API const mrw_dae_element *mrw_dae_find(mrw_dae_tree *tree, const mrw_dae_element *from,
                                            mrw_str reference, mrw_dae_name name);

// The same for the URI in an attribute, with a warning when it leads nowhere.
MRW_API const mrw_dae_element *mrw_dae_follow(mrw_dae_tree *tree, const mrw_dae_element *from,
                                              mrw_dae_name attribute, mrw_dae_name name);

// The URI of a file in `element`, with its document's xml:base in front; terminated if `uri` is. An
// absolute base is ignored, since it names the folder on the author's machine.
MRW_API mrw_str mrw_dae_resolve(mrw_dae_tree *tree, const mrw_dae_element *element, mrw_str uri);

#endif // MRW_FORMATS_COLLADA_DOCUMENT_REFERENCES_H
