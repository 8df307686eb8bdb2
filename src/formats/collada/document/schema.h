// What the format requires of each element. No reader can forget these checks: they are tables
// that every element is held against, before anything is made of it.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_SCHEMA_H
#define MRW_FORMATS_COLLADA_DOCUMENT_SCHEMA_H

#include "formats/collada/document/document.h"

// Warns of each attribute, child and <input> that an element needs and lacks.
MRW_API bool mrw_dae_check_elements(const mrw_dae_tree *tree);

// For a child that the tree will not keep: warns unless the format allows it in that parent.
MRW_API bool mrw_dae_check_unknown(mrw_context *context, int parent, const char *spelling);

#endif // MRW_FORMATS_COLLADA_DOCUMENT_SCHEMA_H
