// Reading a mesh or a skeleton from a file.
#ifndef MRW_FORMATS_OGRE_XML_READ_H
#define MRW_FORMATS_OGRE_XML_READ_H

#include "formats/ogre/document.h"

MRW_API bool mrw_ogre_is_binary(const uint8_t *head, size_t size);

// Reads an input to its end. The document lasts as long as the load; NULL after a failure.
MRW_API mrw_ogre_document *mrw_ogre_read_document(marrow_input *input, mrw_ogre_kind expected);

#endif // MRW_FORMATS_OGRE_XML_READ_H
