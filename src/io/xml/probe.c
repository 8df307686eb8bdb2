// Finds the root element's name without a parser. Only ASCII matters for that, so NULs are passed
// over, which covers UTF-16.
#include "io/xml/xml.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

// Takes the next character off `rest`; 0 at the end.
static char mrw_xml_next(mrw_str *rest) {
    char c = 0;
    for (; c == 0 && rest->size > 0; *rest = mrw_str_skip(*rest, 1))
        c = rest->data[0];
    return c;
}

static char mrw_xml_peek(mrw_str rest) {
    return mrw_xml_next(&rest);
}

static bool mrw_xml_take(mrw_str *rest, const char *word) {
    mrw_str after = *rest;
    for (; *word; word++)
        MRW_CHECK(mrw_xml_next(&after) == *word);
    *rest = after;
    return true;
}

static void mrw_xml_skip_past(mrw_str *rest, const char *word) {
    while (rest->size > 0 && !mrw_xml_take(rest, word))
        mrw_xml_next(rest);
}

// Skips to the end of a DOCTYPE or of a declaration inside it, or to where those begin.
static void mrw_xml_skip_declaration(mrw_str *rest) {
    for (char c = mrw_xml_next(rest); c != 0 && c != '>' && c != '['; c = mrw_xml_next(rest)) {
        if (c == '"' || c == '\'')
            mrw_xml_skip_past(rest, c == '"' ? "\"" : "'");
    }
}

static void mrw_xml_skip_prolog(mrw_str *rest) {
    for (;;) {
        if (mrw_is_space(mrw_xml_peek(*rest)))
            mrw_xml_next(rest);
        else if (mrw_xml_take(rest, "<!--"))
            mrw_xml_skip_past(rest, "-->");
        else if (mrw_xml_take(rest, "<?") || mrw_xml_take(rest, "]"))
            mrw_xml_skip_past(rest, ">");
        else if (mrw_xml_take(rest, "%"))
            mrw_xml_skip_past(rest, ";");
        else if (mrw_xml_take(rest, "<!"))
            mrw_xml_skip_declaration(rest);
        else
            return;
    }
}

static bool mrw_xml_ends_name(char c) {
    return c == 0 || c == '>' || c == '/' || mrw_is_space(c);
}

marrow_verdict mrw_xml_probe_root(const uint8_t *head, size_t size, const char *root) {
    mrw_str rest = mrw_str_make((const char *)head, size);
    for (size_t i = 0; i < MRW_MIN(size, 3) && head[i] >= 0x80; i++)
        mrw_xml_next(&rest); // a byte order mark
    mrw_xml_skip_prolog(&rest);
    if (!mrw_xml_take(&rest, "<"))
        return rest.size > 1 ? MARROW_VERDICT_NO : MARROW_VERDICT_MORE;
    mrw_str name = rest;
    while (!mrw_xml_ends_name(mrw_xml_peek(rest))) {
        if (mrw_xml_next(&rest) == ':')
            name = rest;
    }
    if (mrw_xml_peek(rest) == 0)
        return MARROW_VERDICT_MORE;
    return mrw_xml_take(&name, root) && mrw_xml_ends_name(mrw_xml_peek(name)) ? MARROW_VERDICT_YES
                                                                              : MARROW_VERDICT_NO;
}

#endif
