// Repairs exporters' faults in a whole XML document.
#include "io/xml/mend.h"

#include "base/diagnostics.h"
#include "base/utf8.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

#include <libxml/encoding.h>
#include <stdio.h>

enum {
    MRW_XML_LONGEST_REFERENCE = 16 // bytes; "&#x0010FFFF;" has 12
};

typedef struct mrw_xml_mender {
    mrw_context *context;
    mrw_chars *out;
    bool keeps_label; // so libxml2 converts the bytes past ASCII, and they are left alone
} mrw_xml_mender;

static bool mrw_xml_write(mrw_xml_mender *mender, mrw_str text) {
    mender->context->line += (uint32_t)mrw_str_count(text, '\n');
    return mrw_append_str(mender->context, mender->out, text);
}

// Leaves out all of the text but its line breaks.
static bool mrw_xml_blank(mrw_xml_mender *mender, mrw_str text) {
    for (size_t count = mrw_str_count(text, '\n'); count > 0; count--)
        MRW_CHECK(mrw_xml_write(mender, mrw_str_of("\n")));
    return true;
}

static bool mrw_xml_substitute(mrw_xml_mender *mender, const char *text, const char *warning) {
    return mrw_warn(mender->context, MARROW_WARNING_TEXT, "%s", warning) &&
           mrw_xml_write(mender, mrw_str_of(text));
}

static bool mrw_xml_allows_character(uint32_t code) {
    return code >= ' ' ? code < 0xD800 || (code >= 0xE000 && code < 0xFFFE) ||
                             (code >= 0x10000 && code <= 0x10FFFF)
                       : mrw_is_space((char)code);
}

// Whether text starts with one of the five named references, or a number of a character.
static bool mrw_xml_starts_reference(mrw_str rest) {
    const mrw_str start = mrw_str_head(rest, MRW_XML_LONGEST_REFERENCE);
    const size_t end = mrw_str_find(start, ';');
    MRW_CHECK(end < start.size);
    const mrw_str name = mrw_str_skip(mrw_str_head(start, end), 1);
    if (!mrw_str_starts(name, "#")) {
        return mrw_str_is(name, "amp") || mrw_str_is(name, "lt") || mrw_str_is(name, "gt") ||
               mrw_str_is(name, "quot") || mrw_str_is(name, "apos");
    }
    const int base = mrw_str_starts(name, "#x") ? 16 : 10;
    uint32_t code = 0;
    for (size_t i = base == 16 ? 2 : 1; i < name.size; i++) {
        const int digit = mrw_hex_value(name.data[i]);
        MRW_CHECK(digit >= 0 && digit < base && code <= 0x10FFFF);
        code = code * (uint32_t)base + (uint32_t)digit;
    }
    return mrw_xml_allows_character(code);
}

// Takes one character off `rest`.
static bool mrw_xml_mend_character(mrw_xml_mender *mender, mrw_str *rest, bool is_in_cdata) {
    const mrw_str start = *rest;
    uint32_t code = (uint8_t)start.data[0];
    const size_t size = mender->keeps_label ? 1 : mrw_utf8_decode(start, &code);
    *rest = mrw_str_skip(start, MRW_MAX(size, 1));
    if (size == 0) {
        char converted[4] = "";
        mrw_utf8_repair(mrw_str_head(start, 1), converted);
        return mrw_xml_substitute(mender, converted,
                                  "bytes that are not UTF-8 are read as Latin-1");
    }
    if (!mrw_xml_allows_character(code))
        return mrw_xml_substitute(mender, " ",
                                  "a NUL or another control character is read as a space");
    if (code == '&' && !is_in_cdata && !mrw_xml_starts_reference(start))
        return mrw_xml_substitute(mender, "&amp;", "an & that starts no reference is read as text");
    return mrw_xml_write(mender, mrw_str_head(start, size));
}

// How many bytes at the start are ASCII that can be no fault, and can open no comment or CDATA.
static size_t mrw_xml_plain_size(mrw_str text) {
    size_t size = 0;
    while (size < text.size && (int8_t)text.data[size] >= ' ' && text.data[size] != '&' &&
           text.data[size] != '<')
        size++;
    return size;
}

// The text up to and including `ending`, or all of it.
static mrw_str mrw_xml_through(mrw_str text, size_t from, const char *ending) {
    return mrw_str_head(text,
                        from + mrw_str_search(mrw_str_skip(text, from), ending) + strlen(ending));
}

static bool mrw_xml_mend_markup(mrw_xml_mender *mender, mrw_str rest) {
    while (rest.size > 0) {
        mrw_str part = mrw_str_head(rest, mrw_xml_plain_size(rest));
        if (part.size > 0) {
            MRW_CHECK(mrw_xml_write(mender, part));
        } else if (mrw_str_starts(rest, "<!--")) {
            part = mrw_xml_through(rest, 4, "-->");
            MRW_CHECK(mrw_xml_write(mender, mrw_str_of("<!--")) && mrw_xml_blank(mender, part) &&
                      mrw_xml_write(mender, mrw_str_of("-->")));
        } else if (mrw_str_starts(rest, "<![CDATA[")) {
            part = mrw_xml_through(rest, 0, "]]>");
            for (mrw_str cdata = part; cdata.size > 0;)
                MRW_CHECK(mrw_xml_mend_character(mender, &cdata, true));
        } else {
            MRW_CHECK(mrw_xml_mend_character(mender, &rest, false));
        }
        rest = mrw_str_skip(rest, part.size);
    }
    return true;
}

// The value of a declaration's `encoding`; empty if it has none.
static mrw_str mrw_xml_label(mrw_str declaration) {
    mrw_str rest = mrw_str_skip(declaration, mrw_str_search(declaration, "encoding"));
    rest = mrw_str_skip(rest, MRW_MIN(mrw_str_find(rest, '"'), mrw_str_find(rest, '\'')) + 1);
    return mrw_str_head(rest, MRW_MIN(mrw_str_find(rest, '"'), mrw_str_find(rest, '\'')));
}

// Whether a label that was readable as ASCII can be right for text that is not UTF-8.
static bool mrw_xml_is_legacy_encoding(mrw_str label) {
    char name[40];
    snprintf(name, sizeof name, "%.*s", MRW_SHOW(label));
    if (label.size == 0 || mrw_str_starts_nocase(label, "utf") ||
        mrw_str_starts_nocase(label, "ucs") || mrw_str_starts_nocase(label, "unicode") ||
        mrw_str_ends_nocase(label, "ascii"))
        return false;
    xmlCharEncodingHandlerPtr converter = xmlFindCharEncodingHandler(name);
    if (converter)
        xmlCharEncCloseFunc(converter);
    return converter != NULL;
}

// Keeps the declaration only if the text needs its label; without one, libxml2 reads UTF-8.
static bool mrw_xml_mend_declaration(mrw_xml_mender *mender, mrw_str declaration, bool is_utf8,
                                     bool has_mark) {
    const mrw_str label = mrw_xml_label(declaration);
    const bool is_legacy = mrw_xml_is_legacy_encoding(label);
    mender->keeps_label = is_legacy && !is_utf8;
    if (mender->keeps_label) {
        // Files labelled GB2312 use the further characters of its successors freely.
        const size_t start = (size_t)(label.data - declaration.data);
        const bool is_chinese = mrw_str_starts_nocase(label, "gb");
        return mrw_xml_write(mender, mrw_str_head(declaration, start)) &&
               mrw_xml_write(mender, is_chinese ? mrw_str_of("GB18030") : label) &&
               mrw_xml_write(mender, mrw_str_skip(declaration, start + label.size));
    }
    const bool is_wrong = label.size > 0 && !is_legacy && !has_mark && !mrw_str_ends(label, "8") &&
                          !mrw_str_ends_nocase(label, "ascii");
    return mrw_warn_times(mender->context, MARROW_WARNING_TEXT, is_wrong,
                          "the file says it is %.*s, but is read as UTF-8", MRW_SHOW(label)) &&
           mrw_xml_blank(mender, declaration);
}

// A file system can only read on, so the file is opened a second time.
static bool mrw_xml_read_again(marrow_input *input, mrw_str *text) {
    marrow_input *again = NULL;
    if (!input->system)
        again = mrw_open_bytes(input->files, input->path, input->head, input->size);
    else if (mrw_open_path(input->files, input->path, &again) != MARROW_OK)
        return MRW_FAIL(input->files->context, MARROW_ERROR_IO, "reading the file again failed");
    MRW_CHECK(again && mrw_read_text(again, text));
    marrow_close_input(again);
    return true;
}

bool mrw_xml_mend(marrow_input *input, mrw_chars *mended) {
    mrw_xml_mender mender = {input->files->context, mended, false};
    mrw_str text;
    MRW_CHECK(mrw_xml_read_again(input, &text) && MRW_RESERVE(mender.context, mended, text.size));
    mender.context->line = 1;

    mrw_str rest = mrw_str_skip_space(text);
    while (mrw_str_starts(rest, "<!--"))
        rest = mrw_str_skip_space(mrw_str_skip(rest, mrw_xml_through(rest, 4, "-->").size));
    if (!mrw_str_starts_nocase(rest, "<?xml") || rest.size == 5 || !mrw_is_space(rest.data[5]))
        return mrw_xml_mend_markup(&mender, text);

    const mrw_str before = mrw_str_head(text, text.size - rest.size);
    const mrw_str declaration = mrw_xml_through(rest, 0, ">");
    const bool has_mark = text.size != input->size; // which overrules any label
    return mrw_warn_times(mender.context, MARROW_WARNING_TEXT, before.size > 0,
                          "the XML declaration is not at the start of the file") &&
           mrw_xml_mend_declaration(&mender, declaration, mrw_utf8_is_valid(text), has_mark) &&
           mrw_xml_blank(&mender, before) &&
           mrw_xml_mend_markup(&mender, mrw_str_skip(rest, declaration.size));
}

#endif
