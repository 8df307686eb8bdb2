// Takes the line breaks and indentation before tags out of XML whose text nobody reads. libxml2
// spends a seventh of its time on them in a file that has a tag on each line.
#ifndef MRW_IO_XML_INDENT_H
#define MRW_IO_XML_INDENT_H

#include "base/str.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

enum {
    MRW_XML_BITE = 16384 // bytes at a time, so that a place fits 16 bits
};

typedef struct mrw_xml_unindented {
    size_t size;
    char text[MRW_XML_BITE];       // ends with a `<`
    uint16_t breaks[MRW_XML_BITE]; // the place of each `<` that lost a line break, and UINT16_MAX
} mrw_xml_unindented;

// Moves lines from the front of `piece` to `result`; false if it found none. A line loses its break
// only between `>` and `<`, where that can be no part of a name or a value.
MRW_API bool mrw_xml_unindent(mrw_str *piece, mrw_xml_unindented *result);

#endif

#endif // MRW_IO_XML_INDENT_H
