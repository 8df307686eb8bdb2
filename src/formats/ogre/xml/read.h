// Fills a document from a .mesh.xml or .skeleton.xml.
#ifndef MRW_FORMATS_OGRE_XML_READ_H
#define MRW_FORMATS_OGRE_XML_READ_H

#include "formats/ogre/document.h"

// The document's `kind` is the one expected, and afterwards the one found.
MRW_API bool mrw_ogre_read_xml(marrow_input *input, mrw_ogre_document *document);

#endif // MRW_FORMATS_OGRE_XML_READ_H
