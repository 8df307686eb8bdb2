// Reads a mesh or a skeleton, from XML or from a binary file.
#ifndef MRW_FORMATS_OGRE_READ_H
#define MRW_FORMATS_OGRE_READ_H

#include "formats/ogre/document.h"

// The document is complete, and lasts as long as the load; NULL after a failure.
MRW_API mrw_ogre_document *mrw_ogre_read_document(marrow_input *input, mrw_ogre_kind expected);

#endif // MRW_FORMATS_OGRE_READ_H
