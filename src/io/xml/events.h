// Takes libxml2's SAX2 events, checks them and passes them to the handler.
#ifndef MRW_IO_XML_EVENTS_H
#define MRW_IO_XML_EVENTS_H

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

// A place among a document's events: after so many tags, and so many bytes of the text that
// follows.
typedef struct mrw_xml_place {
    size_t tags, text_bytes;
} mrw_xml_place;

// One run of libxml2 over a document.
typedef struct mrw_xml_reader {
    mrw_context *context;
    mrw_xml_handler handler;
    xmlParserCtxtPtr parser;

    bool is_mended;       // this is the second run, over the repaired document
    mrw_xml_place place;  // how far this run has come
    mrw_xml_place resume; // how far the first one came: the handler has had those events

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
} mrw_xml_reader;

// The callbacks, whose user is the reader. An error in the first run only stops it.
MRW_API xmlSAXHandler mrw_xml_events(const mrw_xml_handler *handler);
MRW_API void mrw_xml_on_text(void *user, const xmlChar *text, int size);
MRW_API void mrw_xml_on_error(void *user, mrw_xml_error *error);

MRW_API MRW_RARE bool mrw_xml_fail_cap(mrw_xml_reader *reader, int most, const char *what);

#endif

#endif // MRW_IO_XML_EVENTS_H
