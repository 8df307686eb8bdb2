// Lifts plain texts out from between the tags, so that the parser gets only the markup. They have
// been checked while they were mended, and libxml2 would spend an eighth of its time on them.
#ifndef MRW_IO_XML_LIFT_H
#define MRW_IO_XML_LIFT_H

#include "base/str.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

enum {
    MRW_XML_BITE = 16384 // bytes at a time, so that a place fits 16 bits
};

typedef struct mrw_xml_lifted_text {
    uint16_t place;       // in the markup, of the `<` that followed it
    uint16_t start, size; // in the source; not set for indentation
    uint16_t line_breaks;
} mrw_xml_lifted_text;

typedef struct mrw_xml_lifted {
    const char *source;
    size_t size;
    char markup[MRW_XML_BITE];                   // ends with a `<`
    mrw_xml_lifted_text texts[MRW_XML_BITE / 3]; // and then one whose place is UINT16_MAX
    uint16_t starts[MRW_XML_BITE];               // scratch
} mrw_xml_lifted;

// Both move markup and texts from the front of `piece` to `result`, and are false if they found no
// text. The piece must have no CDATA.

// Takes a line break and the blanks after it, between `>` and `<`. It is for XML whose text nobody
// reads, and may change that.
MRW_API bool mrw_xml_lift_indentation(mrw_str *piece, mrw_xml_lifted *result);

// Takes other text too, so the piece must be inside an element and have no processing instruction.
MRW_API bool mrw_xml_lift_texts(mrw_str *piece, mrw_xml_lifted *result);

#endif

#endif // MRW_IO_XML_LIFT_H
