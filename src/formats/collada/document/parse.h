// Parsing one file.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_PARSE_H
#define MRW_FORMATS_COLLADA_DOCUMENT_PARSE_H

#include "formats/collada/document/document.h"
#include "io/files/input.h"

// Appends a document to the tree.
MRW_API bool mrw_dae_parse(mrw_dae_tree *tree, marrow_input *input);

#endif // MRW_FORMATS_COLLADA_DOCUMENT_PARSE_H
