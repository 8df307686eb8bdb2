// Finding the root element's name without a parser.
#include "base/utf8.h"
#include "io/xml/xml.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

typedef struct mrw_xml_cursor {
    const uint8_t *bytes;
    size_t count; // of characters
    size_t at;
    mrw_encoding encoding;
} mrw_xml_cursor;

// The character that lies `ahead`: 0 past the end, and `?` for all that are not ASCII.
static char mrw_xml_peek(const mrw_xml_cursor *cursor, size_t ahead) {
    const size_t at = cursor->at + ahead;
    if (at >= cursor->count)
        return 0;
    const uint32_t code = cursor->encoding == MRW_ENCODING_BYTES
                              ? cursor->bytes[at]
                              : mrw_utf16_unit(cursor->bytes + 2 * at, cursor->encoding);
    return (char)(code < 0x80 ? code : '?');
}

static bool mrw_xml_take(mrw_xml_cursor *cursor, const char *word) {
    size_t size = 0;
    for (; word[size]; size++)
        MRW_CHECK(mrw_xml_peek(cursor, size) == word[size]);
    cursor->at += size;
    return true;
}

static void mrw_xml_skip_past(mrw_xml_cursor *cursor, const char *word) {
    while (cursor->at < cursor->count && !mrw_xml_take(cursor, word))
        cursor->at++;
}

// Skips to the end of a DOCTYPE or of a declaration inside it, or to where those begin.
static void mrw_xml_skip_declaration(mrw_xml_cursor *cursor) {
    while (cursor->at < cursor->count && !mrw_xml_take(cursor, ">") && !mrw_xml_take(cursor, "[")) {
        if (mrw_xml_take(cursor, "\""))
            mrw_xml_skip_past(cursor, "\"");
        else if (mrw_xml_take(cursor, "'"))
            mrw_xml_skip_past(cursor, "'");
        else
            cursor->at++;
    }
}

static void mrw_xml_skip_prolog(mrw_xml_cursor *cursor) {
    for (;;) {
        if (mrw_is_space(mrw_xml_peek(cursor, 0)))
            cursor->at++;
        else if (mrw_xml_take(cursor, "<!--"))
            mrw_xml_skip_past(cursor, "-->");
        else if (mrw_xml_take(cursor, "<?") || mrw_xml_take(cursor, "]"))
            mrw_xml_skip_past(cursor, ">");
        else if (mrw_xml_take(cursor, "%"))
            mrw_xml_skip_past(cursor, ";");
        else if (mrw_xml_take(cursor, "<!"))
            mrw_xml_skip_declaration(cursor);
        else
            return;
    }
}

static bool mrw_xml_ends_name(char c) {
    return c == 0 || c == '>' || c == '/' || mrw_is_space(c);
}

marrow_verdict mrw_xml_probe_root(const uint8_t *head, size_t size, const char *root) {
    size_t mark_size = 0;
    const mrw_encoding encoding = mrw_detect_encoding(head, size, &mark_size);
    const size_t count = (size - mark_size) / (encoding == MRW_ENCODING_BYTES ? 1 : 2);
    mrw_xml_cursor cursor = {head + mark_size, count, 0, encoding};
    mrw_xml_skip_prolog(&cursor);
    if (!mrw_xml_take(&cursor, "<"))
        return cursor.at < count ? MARROW_VERDICT_NO : MARROW_VERDICT_MORE;
    size_t name_size = 0, prefix_size = 0;
    while (!mrw_xml_ends_name(mrw_xml_peek(&cursor, name_size))) {
        if (mrw_xml_peek(&cursor, name_size++) == ':')
            prefix_size = name_size;
    }
    if (cursor.at + name_size >= count)
        return MARROW_VERDICT_MORE;
    cursor.at += prefix_size;
    return mrw_xml_take(&cursor, root) && mrw_xml_ends_name(mrw_xml_peek(&cursor, 0))
               ? MARROW_VERDICT_YES
               : MARROW_VERDICT_NO;
}

#endif
