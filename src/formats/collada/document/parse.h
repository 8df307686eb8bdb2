// Parsing one file.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_PARSE_H
#define MRW_FORMATS_COLLADA_DOCUMENT_PARSE_H

#include "formats/collada/document/document.h"
#include "io/files/input.h"

#ifndef MARROW_NO_COLLADA

// Appends a document to the tree.
MRW_API bool mrw_dae_parse(mrw_dae_tree *tree, marrow_input *input);

#endif // MARROW_NO_COLLADA
#endif // MRW_FORMATS_COLLADA_DOCUMENT_PARSE_H
