// libxml2's SAX2 events, checked and passed on to the handler.
#include "io/xml/events.h"

#include "base/diagnostics.h"

#include <stdio.h>

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

MRW_RARE static void mrw_xml_stop(mrw_xml_reader *reader) {
    reader->is_stopped = true;
    xmlStopParser(reader->parser);
}

static inline void mrw_xml_note_line(mrw_xml_reader *reader) {
    reader->context->line = (uint32_t)reader->parser->input->line + reader->bypassed_lines;
}

// Counts a tag, and says whether the handler has yet to see it.
static inline bool mrw_xml_is_new_tag(mrw_xml_reader *reader) {
    reader->place.text_bytes = 0;
    return ++reader->place.tags > reader->resume.tags;
}

bool mrw_xml_fail_cap(mrw_xml_reader *reader, int most, const char *what) {
    return MRW_FAIL(reader->context, MARROW_ERROR_LIMIT, "more than %d %s", most, what);
}

MRW_RARE static int mrw_xml_look_up(mrw_xml_reader *reader, const xmlChar *spelling) {
    const mrw_str text = mrw_str_of((const char *)spelling);
    const marrow_index *found = mrw_map_slot(reader->context, &reader->names, 0, text);
    if (reader->names.count > MRW_XML_MOST_NAMES)
        mrw_xml_fail_cap(reader, MRW_XML_MOST_NAMES, "different names of elements and attributes");
    return found && *found != MARROW_NONE ? (int)*found : MRW_XML_UNKNOWN;
}

static inline int mrw_xml_name(mrw_xml_reader *reader, const xmlChar *spelling) {
    const size_t place = (uintptr_t)spelling % MRW_XML_CACHE_SIZE;
    if (reader->cache.spellings[place] != spelling) {
        reader->cache.spellings[place] = spelling;
        reader->cache.names[place] = mrw_xml_look_up(reader, spelling);
    }
    return reader->cache.names[place];
}

// Gives the values their padding. Where entities are not substituted, libxml2 also hands on an
// attribute's `&` as "&#38;".
MRW_RARE static bool mrw_xml_copy_values(mrw_xml_reader *reader, size_t count) {
    size_t total = MRW_XML_VALUE_PADDING;
    for (size_t i = 0; i < count; i++)
        total += reader->attributes[i].value.size + 1;
    MRW_CHECK(MRW_RESERVE(reader->context, &reader->values, total));
    char *out = (char *)memset(reader->values.items, 0, total);
    for (size_t i = 0; i < count; i++, out++) {
        mrw_str rest = reader->attributes[i].value;
        const char *start = out;
        for (; rest.size; rest = mrw_str_skip(rest, mrw_str_starts(rest, "&#38;") ? 5 : 1))
            *out++ = rest.data[0];
        reader->attributes[i].value = mrw_str_make(start, (size_t)(out - start));
    }
    return true;
}

// The parser leaves a value in its buffer unless it had to rewrite it.
static inline bool mrw_xml_take_attributes(mrw_xml_reader *reader, const xmlChar **from) {
    const size_t count = reader->element.attribute_count;
    if (count == 0)
        return true;
    if (count > MRW_XML_MOST_ATTRIBUTES)
        return mrw_xml_fail_cap(reader, MRW_XML_MOST_ATTRIBUTES, "attributes on one element");
    const xmlParserInput *input = reader->parser->input;
    const uintptr_t buffer = (uintptr_t)input->base;
    uintptr_t reach = 0;
    // Five pointers each: name, prefix, namespace, and the start and end of the value.
    for (mrw_xml_attribute *to = reader->attributes; to < reader->attributes + count;
         to++, from += 5) {
        to->name = mrw_xml_name(reader, from[0]);
        to->value = mrw_str_make((const char *)from[3], (size_t)(from[4] - from[3]));
        reach = MRW_MAX(reach, (uintptr_t)from[4] - buffer);
    }
    const uintptr_t size = (uintptr_t)input->end - buffer;
    return (reach < size && size - reach >= MRW_XML_VALUE_PADDING) ||
           mrw_xml_copy_values(reader, count);
}

MRW_RARE static bool mrw_xml_add_namespaces(mrw_xml_reader *reader, size_t count) {
    if (reader->namespace_count + count > MRW_XML_MOST_NAMESPACES)
        return mrw_xml_fail_cap(reader, MRW_XML_MOST_NAMESPACES, "namespaces in scope");
    for (size_t i = 0; i < count; i++)
        reader->namespace_depths[reader->namespace_count++] = reader->depth;
    return true;
}

// The parser stands before the end of the tag. Most tags close their element, which then needs no
// second event, unless the root or a namespace ends with it.
static inline bool mrw_xml_enter(mrw_xml_reader *reader, size_t namespaces) {
    if (reader->depth >= reader->most_depth)
        return mrw_within_limit(reader->context, MRW_LIMIT_DEPTH, reader->depth + 1);
    const xmlChar *rest = reader->parser->input->cur;
    if (rest[0] == '/' && rest[1] == '>' && namespaces == 0 && reader->depth > 0) {
        reader->element.is_closed = true;
        return true;
    }
    reader->depth++;
    return namespaces == 0 || mrw_xml_add_namespaces(reader, namespaces);
}

static void mrw_xml_on_start(void *user, const xmlChar *spelling, const xmlChar *prefix,
                             const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                             int attribute_count, int default_count, const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespaces, (void)default_count;
    mrw_xml_reader *reader = (mrw_xml_reader *)user;
    if (reader->is_stopped)
        return;
    mrw_xml_note_line(reader);
    reader->element.spelling = (const char *)spelling;
    reader->element.name = mrw_xml_name(reader, spelling);
    reader->element.attribute_count = (size_t)attribute_count;
    if (!mrw_xml_enter(reader, (size_t)namespace_count) ||
        !mrw_xml_take_attributes(reader, attributes) || !mrw_ok(reader->context) ||
        (mrw_xml_is_new_tag(reader) &&
         !reader->handler.start(reader->handler.user, &reader->element)))
        mrw_xml_stop(reader);
}

MRW_APART static void mrw_xml_leave(mrw_xml_reader *reader, const xmlChar *spelling) {
    mrw_xml_note_line(reader);
    while (reader->namespace_count &&
           reader->namespace_depths[reader->namespace_count - 1] == reader->depth)
        reader->namespace_count--;
    reader->is_root_closed = --reader->depth == 0;
    if (!mrw_ok(reader->context) ||
        (mrw_xml_is_new_tag(reader) &&
         !reader->handler.end(reader->handler.user, mrw_xml_name(reader, spelling))))
        mrw_xml_stop(reader);
}

static void mrw_xml_on_end(void *user, const xmlChar *spelling, const xmlChar *prefix,
                           const xmlChar *uri) {
    (void)prefix, (void)uri;
    mrw_xml_reader *reader = (mrw_xml_reader *)user;
    if (reader->element.is_closed)
        reader->element.is_closed = false;
    else if (!reader->is_stopped)
        mrw_xml_leave(reader, spelling);
}

void mrw_xml_on_text(void *user, const xmlChar *text, int size) {
    mrw_xml_reader *reader = (mrw_xml_reader *)user;
    mrw_str piece = mrw_str_make((const char *)text, (size_t)size);
    if (reader->is_stopped || reader->place.tags < reader->resume.tags)
        return;
    if (reader->place.tags == reader->resume.tags &&
        reader->place.text_bytes < reader->resume.text_bytes)
        piece = mrw_str_skip(piece, reader->resume.text_bytes - reader->place.text_bytes);
    reader->place.text_bytes += (size_t)size;
    mrw_xml_note_line(reader);
    if (!reader->handler.text(reader->handler.user, piece))
        mrw_xml_stop(reader);
}

static void mrw_xml_refuse_definition(void *user, const xmlChar *name) {
    mrw_xml_reader *reader = (mrw_xml_reader *)user;
    mrw_xml_note_line(reader);
    mrw_set_error(reader->context, MARROW_ERROR_REFUSED,
                  "the DOCTYPE defines \"%.100s\"; entities and defaults are never expanded",
                  (const char *)name);
    mrw_xml_stop(reader);
}

static void mrw_xml_on_entity(void *user, const xmlChar *name, int type, const xmlChar *public_id,
                              const xmlChar *system_id,
                              xmlChar *content) { // NOLINT(readability-non-const-parameter)
    (void)type, (void)public_id, (void)system_id, (void)content;
    mrw_xml_refuse_definition(user, name);
}

static void mrw_xml_on_attribute_list(void *user, const xmlChar *element, const xmlChar *name,
                                      int type, int presence, const xmlChar *default_value,
                                      xmlEnumerationPtr choices) {
    (void)element, (void)type, (void)presence;
    xmlFreeEnumeration(choices);
    if (default_value)
        mrw_xml_refuse_definition(user, name);
}

// Some messages say where a tag opened. That is left out: the parser has not seen all lines.
static void mrw_xml_fail_syntax(mrw_context *context, mrw_xml_error *error) {
    const mrw_str all = mrw_str_of(error->message);
    const mrw_str words = mrw_str_trim(mrw_str_head(all, mrw_str_find(all, '\n')));
    char place[24];
    snprintf(place, sizeof place, " line %d", error->int1);
    const mrw_str before = mrw_str_head(words, mrw_str_search(words, place));
    const mrw_str after = mrw_str_skip(words, before.size + strlen(place));
    mrw_set_error(context, MARROW_ERROR_SYNTAX, "malformed XML: %.*s%.*s", MRW_SHOW(before),
                  MRW_SHOW(after));
}

void mrw_xml_on_error(void *user, mrw_xml_error *error) {
    mrw_xml_reader *reader = (mrw_xml_reader *)user;
    mrw_context *context = reader->context;
    // After a DOCTYPE that names a DTD, an unknown entity is not fatal, but would vanish.
    if (reader->is_stopped ||
        (error->level != XML_ERR_FATAL && error->code != XML_WAR_UNDECLARED_ENTITY))
        return;
    if (error->line > 0)
        context->line = (uint32_t)error->line + reader->bypassed_lines;
    reader->is_stopped = true;
    if (error->code == XML_ERR_NO_MEMORY)
        mrw_set_error(context, MARROW_ERROR_OUT_OF_MEMORY, "out of memory");
    else if (reader->is_root_closed)
        mrw_warn(context, MARROW_WARNING_TEXT, "what follows the root element is ignored");
    else if (reader->is_mended && !reader->is_ending)
        mrw_xml_fail_syntax(context, error);
}

xmlSAXHandler mrw_xml_events(const mrw_xml_handler *handler) {
    xmlSAXHandler events;
    memset(&events, 0, sizeof events);
    events.initialized = XML_SAX2_MAGIC;
    events.startElementNs = mrw_xml_on_start;
    events.endElementNs = mrw_xml_on_end;
    events.characters = events.ignorableWhitespace = handler->text ? mrw_xml_on_text : NULL;
    events.entityDecl = mrw_xml_on_entity;
    events.attributeDecl = mrw_xml_on_attribute_list;
    events.serror = mrw_xml_on_error;
    return events;
}

#endif
