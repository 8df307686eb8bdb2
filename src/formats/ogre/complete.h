// What Ogre's rules make of a document after either reader has filled it.
#ifndef MRW_FORMATS_OGRE_COMPLETE_H
#define MRW_FORMATS_OGRE_COMPLETE_H

#include "formats/ogre/document.h"

// Sorts bones by id, keys by time and offsets by vertex, resolves the references to bones, and
// leaves out what occurs twice.
MRW_API bool mrw_ogre_complete_document(mrw_context *context, mrw_ogre_document *document);

#endif // MRW_FORMATS_OGRE_COMPLETE_H
