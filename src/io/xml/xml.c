// Feeds a file's bytes to libxml2's SAX2 push parser. If libxml2 refuses them, the file is mended
// and parsed a second time, and the handler's events resume where they stopped.
#include "base/diagnostics.h"
#include "io/xml/events.h"
#include "io/xml/mend.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

enum {
    MRW_XML_PIECE = 1 << 16, // bytes read at a time
    MRW_XML_LIST_LEAD = 320, // bytes of a list that the parser gets; it holds back any under 300
    MRW_XML_LONG_LIST = 768  // bytes of numbers that are worth taking past the parser
};

// What the parser has been given, and has not passed on yet.
static mrw_str mrw_xml_held_back(const mrw_xml_reader *reader) {
    if (reader->is_stopped)
        return mrw_str_of("");
    const xmlParserInput *input = reader->parser->input;
    return mrw_str_make((const char *)input->cur, (size_t)(input->end - input->cur));
}

typedef struct mrw_xml_error_hook {
    xmlStructuredErrorFunc call;
    void *user;
} mrw_xml_error_hook;

// Before 2.13, libxml2 sends conversion errors to the thread's hook, which by default prints them.
// This replaces that hook, and returns the old one.
static mrw_xml_error_hook mrw_xml_swap_hook(mrw_xml_error_hook hook) {
#if LIBXML_VERSION < 21300
    const mrw_xml_error_hook old = {xmlStructuredError, xmlStructuredErrorContext};
    xmlSetStructuredErrorFunc(hook.user, hook.call);
    return old;
#else
    return hook;
#endif
}

static void mrw_xml_ignore_error(void *user, mrw_xml_error *error) {
    (void)user, (void)error;
}

static void mrw_xml_push(mrw_xml_reader *reader, mrw_str bytes) {
    if (reader->is_stopped || (bytes.size == 0 && !reader->is_ending))
        return;
    const mrw_xml_error_hook own = {mrw_xml_on_error, reader}, hosts = mrw_xml_swap_hook(own);
    xmlParseChunk(reader->parser, bytes.data, (int)bytes.size, reader->is_ending);
    mrw_xml_swap_hook(hosts);
}

// How many bytes at the start, in steps of 16, are digits, signs, points, exponents and white
// space.
static size_t mrw_xml_number_list_size(mrw_str text) {
    size_t size = 0;
    for (; size + 16 <= text.size; size += 16) {
        const mrw_b16 bytes = mrw_b16_load(text.data + size);
        const mrw_b16 digits =
            mrw_b16_and_not(mrw_b16_less(bytes, '9' + 1), mrw_b16_less(bytes, '+'));
        uint32_t taken = mrw_b16_mask(mrw_b16_or(digits, mrw_b16_equal(bytes, ' ')));
        if (taken == 0xFFFF)
            continue;
        const mrw_b16 breaks = mrw_b16_or(mrw_b16_equal(bytes, '\n'), mrw_b16_equal(bytes, '\r'));
        const mrw_b16 letters = mrw_b16_or(mrw_b16_equal(bytes, 'e'), mrw_b16_equal(bytes, 'E'));
        taken |= mrw_b16_mask(mrw_b16_or(mrw_b16_or(breaks, letters), mrw_b16_equal(bytes, '\t')));
        if (taken != 0xFFFF)
            break;
    }
    return size;
}

// Whether the parser is in an element's text, and has passed on all that it was given. That cannot
// be seen while it converts from another encoding.
static bool mrw_xml_is_idle(const mrw_xml_reader *reader) {
    const mrw_str encoding = mrw_str_of((const char *)reader->parser->encoding);
    return !reader->is_stopped && reader->depth > 0 && mrw_xml_held_back(reader).size == 0 &&
           (encoding.size == 0 || mrw_str_equal_nocase(encoding, mrw_str_of("utf-8")));
}

// Hands numbers straight to the handler, and counts them as the parser would, for which a CRLF is
// one byte.
static void mrw_xml_bypass(mrw_xml_reader *reader, mrw_str numbers) {
    mrw_xml_on_text(reader, (const xmlChar *)numbers.data, (int)numbers.size);
    for (size_t at = 0; (at += mrw_str_find(mrw_str_skip(numbers, at), '\n')) < numbers.size;
         at++) {
        reader->bypassed_lines++;
        reader->place.text_bytes -= at > 0 && numbers.data[at - 1] == '\r';
    }
}

// Pushes a piece, except for the bulk of each long list of numbers. Those are most of a real
// Collada file, and have nothing in them for an XML parser.
static void mrw_xml_push_around_lists(mrw_xml_reader *reader, mrw_str piece) {
    for (size_t at = 0; at < piece.size;) {
        const size_t size = mrw_xml_number_list_size(mrw_str_skip(piece, at));
        if (size < MRW_XML_LONG_LIST) {
            at += size + MRW_XML_LIST_LEAD;
            continue;
        }
        // Neither cut may divide a CRLF.
        size_t start = at + MRW_XML_LIST_LEAD, end = at + size;
        start -= piece.data[start - 1] == '\r';
        end -= piece.data[end - 1] == '\r';
        mrw_xml_push(reader, mrw_str_head(piece, start));
        piece = mrw_str_skip(piece, start);
        at = end - start;
        if (mrw_xml_is_idle(reader)) {
            mrw_xml_bypass(reader, mrw_str_head(piece, at));
            piece = mrw_str_skip(piece, at);
            at = 0;
        }
    }
    mrw_xml_push(reader, piece);
}

static bool mrw_xml_push_piece(mrw_xml_reader *reader, mrw_str piece) {
    if (reader->handler.text && !reader->is_mended)
        mrw_xml_push_around_lists(reader, piece);
    else
        mrw_xml_push(reader, piece);

    // The parser holds back a tag or a comment until it ends, and searches it again for each piece.
    // After a bare `&` it would wait for a `;` to the end of the file.
    const mrw_str held = mrw_xml_held_back(reader);
    if (held.size > MRW_XML_PIECE && held.data[0] == '&' && !reader->is_mended)
        reader->is_stopped = true;
    if (mrw_str_starts(held, "<") && !mrw_str_starts(held, "<!") &&
        mrw_str_find(piece, '=') < piece.size)
        reader->tag_bytes += piece.size;
    reader->tag_bytes = MRW_MIN(reader->tag_bytes, held.size);
    if (reader->tag_bytes > MRW_XML_LONGEST_TAG)
        return mrw_xml_fail_cap(reader, MRW_XML_LONGEST_TAG, "bytes in one tag");
    return mrw_ok(reader->context) && mrw_work(reader->context, held.size);
}

static bool mrw_xml_push_input(mrw_xml_reader *reader, marrow_input *input) {
    char *buffer = MRW_ALLOC(reader->context, char, MRW_XML_PIECE);
    MRW_CHECK(buffer);
    while (input->position < input->size && !reader->is_stopped) {
        const size_t size = marrow_read_input(input, buffer, MRW_XML_PIECE);
        MRW_CHECK(mrw_xml_push_piece(reader, mrw_str_make(buffer, size)));
    }
    mrw_free(reader->context, buffer);
    return true;
}

static bool mrw_xml_push_mended(mrw_xml_reader *reader, marrow_input *input) {
    mrw_chars mended = MRW_ZERO;
    const mrw_xml_error_hook silent = {mrw_xml_ignore_error, NULL};
    const mrw_xml_error_hook hosts = mrw_xml_swap_hook(silent);
    const bool is_mended = mrw_xml_mend(input, &mended); // which asks if an encoding is known
    mrw_xml_swap_hook(hosts);
    MRW_CHECK(is_mended);
    for (mrw_str rest = mrw_chars_str(&mended); rest.size > 0 && !reader->is_stopped;
         rest = mrw_str_skip(rest, MRW_XML_PIECE)) {
        MRW_CHECK(mrw_work(reader->context, MRW_XML_PIECE) &&
                  mrw_xml_push_piece(reader, mrw_str_head(rest, MRW_XML_PIECE)));
    }
    MRW_RELEASE(reader->context, &mended);
    return true;
}

// Runs a new parser over the document. That was well-formed if the root is closed afterwards.
static bool mrw_xml_parse(mrw_xml_reader *reader, marrow_input *input,
                          const mrw_xml_handler *handler) {
    mrw_context *context = input->files->context;
    reader->context = context;
    reader->handler = *handler;
    reader->element.attributes = reader->attributes;
    reader->most_depth = mrw_limit_value(context, MRW_LIMIT_DEPTH);
    for (size_t i = 0; i < handler->name_count; i++) {
        MRW_CHECK(mrw_map_add(context, &reader->names, 0, mrw_str_of(handler->names[i]),
                              (marrow_index)i));
    }
    xmlSAXHandler events = mrw_xml_events(handler);
    xmlInitParser();
    reader->parser = xmlCreatePushParserCtxt(&events, reader, NULL, 0, NULL);
    if (!reader->parser)
        return MRW_FAIL(context, MARROW_ERROR_OUT_OF_MEMORY, "out of memory");
    // This also overrides the host's defaults for entities and DTDs. With no entity ever defined,
    // HUGE only lifts the parser's limits on depth and text, and we have our own.
    xmlCtxtUseOptions(reader->parser, XML_PARSE_NONET | XML_PARSE_HUGE);

    if (reader->is_mended ? mrw_xml_push_mended(reader, input)
                          : mrw_xml_push_input(reader, input)) {
        reader->is_ending = true;
        mrw_xml_push(reader, mrw_str_of(""));
    }
    // An entity's declaration makes libxml2 start a document of its own.
    xmlFreeDoc(reader->parser->myDoc);
    xmlFreeParserCtxt(reader->parser);
    mrw_map_release(context, &reader->names);
    mrw_free(context, reader->values.items);
    return mrw_ok(context);
}

bool mrw_xml_read(marrow_input *input, const mrw_xml_handler *handler) {
    mrw_context *context = input->files->context;
    context->file = input->path;
    context->line = 0;
    mrw_xml_reader *reader = MRW_ALLOC_ZEROED(context, mrw_xml_reader, 1);
    MRW_CHECK(reader && mrw_xml_parse(reader, input, handler));
    if (!reader->is_root_closed) {
        const mrw_xml_place reached = reader->place;
        memset(reader, 0, sizeof *reader);
        reader->is_mended = true;
        reader->resume = reached;
        MRW_CHECK(mrw_xml_parse(reader, input, handler));
    }
    if (!reader->is_root_closed)
        return MRW_FAIL(context, MARROW_ERROR_SYNTAX,
                        "the XML is cut short: its root never closes");
    mrw_free(context, reader);
    context->line = 0;
    return true;
}

#endif
