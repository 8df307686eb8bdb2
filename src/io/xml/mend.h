// Repairs the faults that exporters are known to make in XML: a wrong encoding label, space before
// the declaration, a bare `&`, control characters and `--` in a comment. Only a file that libxml2
// has refused comes here.
#ifndef MRW_IO_XML_MEND_H
#define MRW_IO_XML_MEND_H

#include "io/files/input.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

// Reads the input again from its start, and appends the repaired document to `mended`, with a
// warning for each kind of repair. Every element stays on its line.
MRW_API bool mrw_xml_mend(marrow_input *input, mrw_chars *mended);

#endif

#endif // MRW_IO_XML_MEND_H
