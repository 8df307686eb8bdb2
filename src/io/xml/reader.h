// What the two halves of the XML reader share: one feeds libxml2, and one takes its events.
#ifndef MRW_IO_XML_READER_H
#define MRW_IO_XML_READER_H

#include "io/xml/lift.h"
#include "io/xml/text.h"
#include "io/xml/xml.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

#include <libxml/parser.h>
#include <libxml/xmlerror.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError mrw_xml_error;
#else
typedef xmlError mrw_xml_error;
#endif

// libxml2 takes quadratic time over attributes, namespaces and distinct names, so they are capped.
enum {
    MRW_XML_MOST_ATTRIBUTES = 256,
    MRW_XML_MOST_NAMESPACES = 256,
    MRW_XML_MOST_NAMES = 1 << 15,
    MRW_XML_LONGEST_TAG = 1 << 17,
    MRW_XML_CACHE_SIZE = 512
};

// The parser keeps one copy of each name, so its address tells it.
typedef struct mrw_xml_name_cache {
    const xmlChar *spellings[MRW_XML_CACHE_SIZE];
    int names[MRW_XML_CACHE_SIZE];
} mrw_xml_name_cache;

typedef struct mrw_xml_reader {
    mrw_context *context;
    mrw_xml_handler handler;
    xmlParserCtxtPtr parser;
    mrw_xml_text text;

    mrw_map names; // the handler's, and every other that was met
    mrw_xml_name_cache cache;
    mrw_xml_element element; // the last to start; it stays closed until the parser ends it
    mrw_xml_attribute attributes[MRW_XML_MOST_ATTRIBUTES];
    mrw_chars values; // of the attributes, when the parser's own will not do

    uint64_t depth, most_depth;
    uint64_t namespace_depths[MRW_XML_MOST_NAMESPACES]; // of the declarations in scope
    size_t namespace_count;
    size_t tag_bytes; // of pieces with attributes, which the parser is still holding back
    uint32_t bypassed_lines;
    bool is_root_closed;
    bool is_ending;
    bool is_stopped;

    const mrw_xml_lifted_text *next_text; // of `lifted`; NULL unless its markup is being pushed
    mrw_xml_lifted lifted;                // last, so that it need not be zeroed
} mrw_xml_reader;

// What the parser has been given, and has not passed on yet.
MRW_INLINE size_t mrw_xml_held_back(const mrw_xml_reader *reader) {
    const xmlParserInput *input = reader->parser->input;
    return reader->is_stopped ? 0 : (size_t)(input->end - input->cur);
}

MRW_INLINE uint32_t mrw_xml_line(const mrw_xml_reader *reader) {
    return (uint32_t)reader->parser->input->line + reader->bypassed_lines;
}

// Passes the texts that were lifted from before the last `ahead` bytes of the markup. If the
// handler fails, the context tells.
MRW_INLINE void mrw_xml_pass_texts(mrw_xml_reader *reader, size_t ahead) {
    const mrw_xml_lifted *lifted = &reader->lifted;
    while (reader->next_text->place + ahead < lifted->size) {
        const mrw_xml_lifted_text *text = reader->next_text++;
        reader->bypassed_lines += text->line_breaks;
        if (reader->handler.text && !reader->is_root_closed && mrw_ok(reader->context))
            reader->handler.text(reader->handler.user,
                                 mrw_str_make(lifted->source + text->start, text->size));
    }
}

// The callbacks, whose user is the reader.
MRW_API xmlSAXHandler mrw_xml_events(const mrw_xml_handler *handler);
MRW_API void mrw_xml_on_text(void *user, const xmlChar *text, int size);
MRW_API void mrw_xml_on_error(void *user, mrw_xml_error *error);

MRW_API MRW_RARE bool mrw_xml_fail_cap(mrw_xml_reader *reader, int most, const char *what);

#endif

#endif // MRW_IO_XML_READER_H
