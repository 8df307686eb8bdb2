// The text of an XML file, piece by piece, mended so that a strict parser takes it.
#ifndef MRW_IO_XML_TEXT_H
#define MRW_IO_XML_TEXT_H

//
// Out comes UTF-8 without a declaration, with the file's lines; unless the file declares a
// `foreign_encoding`, whose bytes are left for the parser to convert.
#include "base/utf8.h"
#include "io/files/input.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

typedef enum mrw_xml_section {
    MRW_XML_MARKUP,
    MRW_XML_COMMENT,
    MRW_XML_CDATA
} mrw_xml_section;

typedef struct mrw_xml_text {
    marrow_input *input;
    mrw_encoding encoding;
    char foreign_encoding[40]; // "" for none
    bool is_latin_1;           // so bytes that are not UTF-8 need no warning
    bool has_ampersand;        // anywhere so far
    bool has_directive;        // likewise: a processing instruction or a DOCTYPE
    bool has_cdata;            // in the last piece
    mrw_xml_section section;
    bool is_finished;

    char *bytes; // read and not yet mended
    size_t size;
    size_t mended_size; // of those, how many the last piece covered
    char before;        // the byte that preceded them
    uint8_t *units;     // UTF-16 that was read and not yet converted
    size_t unit_bytes;
    mrw_chars mended;
    uint32_t line;      // where the piece starts; the parser knows, and keeps this current
    size_t line_offset; // how far into the piece `line` has been counted
} mrw_xml_text;

// Reads the file's start and its declaration.
MRW_API bool mrw_xml_text_open(mrw_xml_text *text, marrow_input *input);

// The next piece, valid until the next call. Sets is_finished with the last one.
MRW_API bool mrw_xml_text_next(mrw_xml_text *text, mrw_str *piece);

MRW_API void mrw_xml_text_close(mrw_xml_text *text);

#endif

#endif // MRW_IO_XML_TEXT_H
