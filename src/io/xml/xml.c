// Feeding libxml2's SAX2 push parser.
#include "base/diagnostics.h"
#include "io/xml/reader.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

#include <libxml/encoding.h>

enum {
    MRW_XML_LONG_TEXT = 2048, // bytes without markup that are worth taking past the parser
    MRW_XML_TEXT_LEAD = 512   // of those, what it gets: enough that it holds none back
};

static void mrw_xml_push(mrw_xml_reader *reader, mrw_str bytes) {
    if (reader->is_stopped || (bytes.size == 0 && !reader->is_ending))
        return;
#if LIBXML_VERSION < 21300
    // These versions send conversion errors to the thread's handler, which by default prints them.
    const xmlStructuredErrorFunc host_handler = xmlStructuredError;
    void *host_user = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(reader, mrw_xml_on_error);
#endif
    xmlParseChunk(reader->parser, bytes.data, (int)bytes.size, reader->is_ending);
#if LIBXML_VERSION < 21300
    xmlSetStructuredErrorFunc(host_user, host_handler);
#endif
}

// Whether the parser is inside an element, and not in the middle of a tag, a comment or a
// reference.
static bool mrw_xml_is_idle(const mrw_xml_reader *reader) {
    return !reader->is_stopped && reader->depth > 0 && mrw_xml_held_back(reader) == 0;
}

// The parser has not counted what it holds back. The cap keeps an endless comment from being
// counted again for every piece.
static uint32_t mrw_xml_line_of_next_piece(const mrw_xml_reader *reader) {
    const mrw_str held =
        mrw_str_make((const char *)reader->parser->input->cur,
                     MRW_MIN(mrw_xml_held_back(reader), (size_t)MRW_XML_LONGEST_TAG));
    return mrw_xml_line(reader) + (uint32_t)mrw_str_count(held, '\n');
}

// Text without markup has been checked while it was mended, and needs nothing of the parser.
static void mrw_xml_bypass(mrw_xml_reader *reader, mrw_str text) {
    reader->bypassed_lines += (uint32_t)mrw_str_count(text, '\n');
    mrw_xml_on_text(reader, (const xmlChar *)text.data, (int)text.size);
}

// Pushes a piece without what `lift` takes, which is passed on when the parser is past its place.
static void mrw_xml_push_lifted(mrw_xml_reader *reader, mrw_str piece,
                                bool (*lift)(mrw_str *piece, mrw_xml_lifted *result)) {
    mrw_xml_lifted *lifted = &reader->lifted;
    while (!reader->is_stopped && lift(&piece, lifted)) {
        reader->next_text = lifted->texts;
        mrw_xml_push(reader, mrw_str_make(lifted->markup, lifted->size));
        if (!reader->is_stopped)
            mrw_xml_pass_texts(reader, 0);
        reader->next_text = NULL;
    }
    mrw_xml_push(reader, piece);
}

// In a directive, and outside the root, what looks like text is none.
static void mrw_xml_push_markup(mrw_xml_reader *reader, mrw_str piece) {
    if (reader->text.has_directive) {
        mrw_xml_push(reader, piece);
        return;
    }
    while (piece.size > 0 && reader->depth == 0 && !reader->is_stopped) {
        const mrw_str tag = mrw_str_head(piece, mrw_str_find(piece, '>') + 1);
        mrw_xml_push(reader, tag);
        piece = mrw_str_skip(piece, tag.size);
    }
    mrw_xml_push_lifted(reader, piece, mrw_xml_lift_texts);
}

// Pushes a piece, but hands the bulk of each long text in it straight to the handler.
static void mrw_xml_push_around_texts(mrw_xml_reader *reader, mrw_str piece) {
    for (size_t at = 0; at + MRW_XML_LONG_TEXT <= piece.size;) {
        const mrw_str rest = mrw_str_skip(piece, at);
        const mrw_str run = mrw_str_head(rest, mrw_str_find(rest, '<'));
        if (run.size < MRW_XML_LONG_TEXT ||
            (reader->text.has_ampersand && mrw_str_find(run, '&') < run.size)) {
            at += run.size + MRW_XML_LONG_TEXT;
            continue;
        }
        const size_t lead = at == 0 && mrw_xml_is_idle(reader) ? 0 : (size_t)MRW_XML_TEXT_LEAD;
        mrw_xml_push_markup(reader, mrw_str_head(piece, at + lead));
        piece = mrw_str_skip(rest, lead);
        at = run.size - lead;
        if (mrw_xml_is_idle(reader)) {
            mrw_xml_bypass(reader, mrw_str_head(piece, at));
            piece = mrw_str_skip(piece, at);
            at = 0;
        }
    }
    mrw_xml_push_markup(reader, piece);
}

static void mrw_xml_push_piece(mrw_xml_reader *reader, mrw_str piece) {
    if (reader->text.has_cdata || reader->text.foreign_encoding[0])
        mrw_xml_push(reader, piece);
    else if (reader->handler.text)
        mrw_xml_push_around_texts(reader, piece);
    else
        mrw_xml_push_lifted(reader, piece, mrw_xml_lift_indentation);
}

static bool mrw_xml_create_parser(mrw_xml_reader *reader) {
    xmlSAXHandler events = mrw_xml_events(&reader->handler);
    xmlInitParser();
    reader->parser = xmlCreatePushParserCtxt(&events, reader, NULL, 0, NULL);
    if (!reader->parser)
        return MRW_FAIL(reader->context, MARROW_ERROR_OUT_OF_MEMORY, "out of memory");
    // This also overrides the host's defaults for entities and DTDs. With no entity ever defined,
    // HUGE only lifts the parser's limits on depth and text, and we have our own.
    xmlCtxtUseOptions(reader->parser, XML_PARSE_NONET | XML_PARSE_HUGE);
    return true;
}

static bool mrw_xml_declare_encoding(mrw_xml_reader *reader) {
    char *name = reader->text.foreign_encoding;
    if (!name[0])
        return true;
    xmlCharEncodingHandlerPtr converter = xmlFindCharEncodingHandler(name);
    if (!converter) {
        MRW_CHECK(mrw_warn(reader->context, MARROW_WARNING_TEXT,
                           "the encoding %s is not known, and is read as UTF-8", name));
        name[0] = '\0';
        return true;
    }
    xmlCharEncCloseFunc(converter);
    mrw_xml_push(reader, mrw_str_of("<?xml version=\"1.0\" encoding=\""));
    mrw_xml_push(reader, mrw_str_of(name));
    mrw_xml_push(reader, mrw_str_of("\"?>"));
    return true;
}

static bool mrw_xml_parse(mrw_xml_reader *reader) {
    mrw_context *context = reader->context;
    MRW_CHECK(mrw_xml_declare_encoding(reader));
    while (!reader->text.is_finished && !reader->is_stopped) {
        mrw_str piece;
        reader->text.line = mrw_xml_line_of_next_piece(reader);
        MRW_CHECK(mrw_xml_text_next(&reader->text, &piece));
        mrw_xml_push_piece(reader, piece);
        if (mrw_xml_held_back(reader) > 0 && reader->text.section == MRW_XML_MARKUP &&
            mrw_str_find(piece, '=') < piece.size)
            reader->tag_bytes += piece.size;
        reader->tag_bytes = MRW_MIN(reader->tag_bytes, mrw_xml_held_back(reader));
        if (reader->tag_bytes > MRW_XML_LONGEST_TAG)
            return mrw_xml_fail_cap(reader, MRW_XML_LONGEST_TAG, "bytes in one tag");
    }
    reader->is_ending = true;
    mrw_xml_push(reader, mrw_str_of(""));
    return mrw_ok(context) &&
           (reader->is_root_closed ||
            MRW_FAIL(context, MARROW_ERROR_SYNTAX, "the XML is cut short: its root never closes"));
}

bool mrw_xml_read(marrow_input *input, const mrw_xml_handler *handler) {
    mrw_context *context = input->files->context;
    context->file = input->path;
    context->line = 0;
    mrw_xml_reader *reader = MRW_ALLOC(context, mrw_xml_reader, 1);
    MRW_CHECK(reader);
    memset(reader, 0, offsetof(mrw_xml_reader, lifted));
    reader->context = context;
    reader->handler = *handler;
    reader->element.attributes = reader->attributes;
    reader->most_depth = mrw_limit_value(context, MRW_LIMIT_DEPTH);
    for (size_t i = 0; i < handler->name_count; i++) {
        MRW_CHECK(mrw_map_add(context, &reader->names, 0, mrw_str_of(handler->names[i]),
                              (marrow_index)i));
    }
    MRW_CHECK(mrw_xml_text_open(&reader->text, input) && mrw_xml_create_parser(reader));

    const bool is_read = mrw_xml_parse(reader);
    // An entity's declaration makes libxml2 start a document of its own.
    xmlFreeDoc(reader->parser->myDoc);
    xmlFreeParserCtxt(reader->parser);
    mrw_xml_text_close(&reader->text);
    mrw_map_release(context, &reader->names);
    mrw_free(context, reader->values.items);
    mrw_free(context, reader);
    context->line = 0;
    return is_read;
}

#endif
