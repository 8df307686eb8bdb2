// Fills a document from a binary .mesh or .skeleton.
#ifndef MRW_FORMATS_OGRE_BINARY_READ_H
#define MRW_FORMATS_OGRE_BINARY_READ_H

#include "formats/ogre/document.h"

enum {
    MRW_OGRE_SIGNATURE_SIZE = 19 // bytes at the start that tell a binary file
};

MRW_API bool mrw_ogre_is_binary(const uint8_t *head, size_t size);

// The document's `kind` is the one expected, and afterwards the one found.
MRW_API bool mrw_ogre_read_binary(marrow_input *input, mrw_ogre_document *document);

#endif // MRW_FORMATS_OGRE_BINARY_READ_H
