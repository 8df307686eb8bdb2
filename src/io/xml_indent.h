// Takes the line breaks and indentation before tags out of XML whose text nobody reads. libxml2
// spends a seventh of its time on them in a file that has a tag on each line.
#ifndef MRW_IO_XML_INDENT_H
#define MRW_IO_XML_INDENT_H

#include "base/array.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

typedef struct mrw_xml_unindented {
    mrw_chars text;     // empty, or ending with a `<`
    mrw_indices breaks; // the place of each `<` that lost a line break, and then UINT32_MAX
} mrw_xml_unindented;

// Moves the front of `piece`, up to the last tag that starts a line, to `result`. A line loses its
// break only between `>` and `<`, where that can be no part of a name or a value.
MRW_API bool mrw_xml_unindent(mrw_context *context, mrw_str *piece, mrw_xml_unindented *result);

#endif

#endif // MRW_IO_XML_INDENT_H
