// Converting and mending XML text. A piece that needs nothing is passed on where it lies.
#include "io/xml/text.h"

#include "base/diagnostics.h"
#include "io/xml/text_batch.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

enum {
    MRW_XML_PIECE = 1 << 16,
    MRW_XML_LOOKAHEAD = 16 // longer than any reference, UTF-8 sequence or delimiter
};

static bool mrw_xml_fill_from_utf16(mrw_xml_text *text, size_t room) {
    const size_t wanted = room / 3 * 2 - text->unit_bytes;
    text->unit_bytes += marrow_read_input(text->input, text->units + text->unit_bytes, wanted);
    size_t whole = text->unit_bytes & ~(size_t)1;
    const bool has_more = text->input->position < text->input->size;
    if (has_more && whole && mrw_utf16_unit(text->units + whole - 2, text->encoding) >> 10 == 0x36)
        whole -= 2; // the first half of a pair waits for the second
    text->size += mrw_utf16_to_utf8(text->units, whole, text->encoding, text->bytes + text->size);
    text->unit_bytes -= whole;
    memmove(text->units, text->units + whole, text->unit_bytes);
    return mrw_ok(text->input->files->context);
}

static bool mrw_xml_fill(mrw_xml_text *text) {
    const size_t room = MRW_XML_PIECE - text->size;
    if (room < MRW_XML_PIECE / 2)
        return true;
    if (text->encoding != MRW_ENCODING_BYTES)
        return mrw_xml_fill_from_utf16(text, room);
    text->size += marrow_read_input(text->input, text->bytes + text->size, room);
    return mrw_ok(text->input->files->context);
}

// ---- The declaration

static mrw_str mrw_xml_declared_encoding(mrw_str declaration) {
    mrw_str rest = mrw_str_skip(declaration, mrw_str_search(declaration, "encoding"));
    rest = mrw_str_skip(rest, MRW_MIN(mrw_str_find(rest, '"'), mrw_str_find(rest, '\'')) + 1);
    size_t size = 0;
    while (size < rest.size && (mrw_is_letter(rest.data[size]) || mrw_is_digit(rest.data[size]) ||
                                rest.data[size] == '-' || rest.data[size] == '_'))
        size++;
    return mrw_str_head(rest, size);
}

static bool mrw_xml_is_named(mrw_str encoding, const char *names) {
    for (mrw_str rest = mrw_str_of(names); rest.size;) {
        if (mrw_str_equal_nocase(encoding, mrw_str_next_word(&rest)))
            return true;
    }
    return false;
}

static bool mrw_xml_choose_encoding(mrw_xml_text *text, mrw_str name, bool has_mark) {
    if (has_mark || text->encoding != MRW_ENCODING_BYTES || name.size == 0 ||
        mrw_xml_is_named(name, "utf-8 utf8 ascii us-ascii"))
        return true;
    text->is_latin_1 = mrw_xml_is_named(name, "iso-8859-1 latin1 latin-1 windows-1252 cp1252");
    if (text->is_latin_1)
        return true;
    // The declaration was readable as ASCII, so these cannot be right.
    if (mrw_str_starts_nocase(name, "utf") || mrw_str_starts_nocase(name, "ucs") ||
        mrw_str_starts_nocase(name, "unicode")) {
        return mrw_warn(text->input->files->context, MARROW_WARNING_TEXT,
                        "the file says it is %.*s, but is read as UTF-8", MRW_SHOW(name));
    }
    // Files labelled GB2312 use GBK's further characters freely.
    const mrw_str chosen = mrw_xml_is_named(name, "gb2312 gbk") ? mrw_str_of("GB18030") : name;
    memcpy(text->foreign_encoding, chosen.data,
           MRW_MIN(chosen.size, sizeof text->foreign_encoding - 1));
    return true;
}

// Reads the declaration, which may stand after white space or comments, and blanks it out.
static bool mrw_xml_take_declaration(mrw_xml_text *text, bool has_mark) {
    mrw_str rest = mrw_str_skip_space(mrw_str_make(text->bytes, text->size));
    while (mrw_str_starts(rest, "<!--"))
        rest = mrw_str_skip_space(mrw_str_skip(rest, mrw_str_search(rest, "-->") + 3));
    const size_t size = mrw_str_find(rest, '>') + 1;
    if (!mrw_str_starts_nocase(rest, "<?xml") || size > rest.size || !mrw_is_space(rest.data[5]))
        return true;
    MRW_CHECK(mrw_xml_choose_encoding(text, mrw_xml_declared_encoding(mrw_str_head(rest, size)),
                                      has_mark));
    const size_t start = text->size - rest.size;
    for (size_t i = start; i < start + size; i++)
        text->bytes[i] = text->bytes[i] == '\n' ? '\n' : ' ';
    return start == 0 || mrw_warn(text->input->files->context, MARROW_WARNING_TEXT,
                                  "the XML declaration is not at the start of the file");
}

bool mrw_xml_text_open(mrw_xml_text *text, marrow_input *input) {
    mrw_context *context = input->files->context;
    memset(text, 0, sizeof *text);
    text->input = input;
    MRW_CHECK(mrw_peek_input(input, 4));
    size_t mark_size = 0;
    text->encoding = mrw_detect_encoding(input->head, input->head_size, &mark_size);
    text->bytes = MRW_ALLOC(context, char, MRW_XML_PIECE);
    if (text->encoding != MRW_ENCODING_BYTES)
        text->units = MRW_ALLOC(context, uint8_t, MRW_XML_PIECE);
    MRW_CHECK(mrw_ok(context));
    marrow_read_input(input, text->bytes, mark_size);
    return mrw_xml_fill(text) && mrw_xml_take_declaration(text, mark_size > 0);
}

void mrw_xml_text_close(mrw_xml_text *text) {
    mrw_context *context = text->input->files->context;
    mrw_free(context, text->bytes);
    mrw_free(context, text->units);
    mrw_free(context, text->mended.items);
}

// ---- Mending

// Control characters other than white space, bytes past ASCII, and what may start a reference, a
// comment, CDATA or a processing instruction.
static bool mrw_xml_needs_a_look(char c) {
    return ((int8_t)c < ' ' && !mrw_is_space(c)) || c == '&' || c == '!' || c == '?';
}

static mrw_b16 mrw_xml_lanes_to_look_at(const char *bytes) {
    const mrw_b16 lanes = mrw_b16_load(bytes);
    const mrw_b16 spaces =
        mrw_b16_or(mrw_b16_or(mrw_b16_equal(lanes, '\n'), mrw_b16_equal(lanes, '\t')),
                   mrw_b16_equal(lanes, '\r'));
    const mrw_b16 marks =
        mrw_b16_or(mrw_b16_or(mrw_b16_equal(lanes, '&'), mrw_b16_equal(lanes, '!')),
                   mrw_b16_equal(lanes, '?'));
    return mrw_b16_or(mrw_b16_and_not(mrw_b16_less(lanes, ' '), spaces), marks);
}

static size_t mrw_xml_skip_plain(const char *bytes, size_t at, size_t end) {
    if (at < end)
        at += MRW_TRY_BATCH(mrw_batch_skip_plain_text(bytes + at, end - at));
    while (at + 32 <= end && !mrw_b16_mask(mrw_b16_or(mrw_xml_lanes_to_look_at(bytes + at),
                                                      mrw_xml_lanes_to_look_at(bytes + at + 16))))
        at += 32;
    while (at < end && !mrw_xml_needs_a_look(bytes[at]))
        at++;
    return at;
}

static bool mrw_xml_allows_character(uint32_t code) {
    return code >= ' ' ? code < 0xD800 || (code >= 0xE000 && code < 0xFFFE) ||
                             (code >= 0x10000 && code <= 0x10FFFF)
                       : mrw_is_space((char)code);
}

// Whether text starts with one of the five named references, or a number of a character.
static bool mrw_xml_starts_reference(mrw_str rest) {
    const mrw_str near_text = mrw_str_head(rest, MRW_XML_LOOKAHEAD);
    const size_t end = mrw_str_find(near_text, ';');
    MRW_CHECK(end < near_text.size);
    const mrw_str name = mrw_str_skip(mrw_str_head(near_text, end), 1);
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

// What becomes of some bytes.
typedef struct mrw_xml_edit {
    size_t size;
    const char *replacement; // NULL: they stay
    const char *warning;
    char character[8];
} mrw_xml_edit;

static void mrw_xml_edit_character(const mrw_xml_text *text, mrw_str rest, mrw_xml_edit *edit) {
    const uint8_t byte = (uint8_t)rest.data[0];
    uint32_t code = byte;
    if (byte >= 0x80 && text->foreign_encoding[0])
        return;
    const size_t size = mrw_utf8_decode(rest, &code);
    edit->size = MRW_MAX(size, 1);
    if (size == 0) {
        mrw_utf8_encode(mrw_windows_1252(byte), edit->character);
        edit->replacement = edit->character;
        edit->warning = text->is_latin_1 ? NULL : "bytes that are not UTF-8 are read as Latin-1";
    } else if (!mrw_xml_allows_character(code)) {
        edit->replacement = " ";
        edit->warning = "a NUL or another control character is read as a space";
    }
}

// A comment keeps only its line ends, so that neither `--` nor its length can offend.
static void mrw_xml_edit_comment(mrw_xml_text *text, mrw_str rest, mrw_xml_edit *edit) {
    if (mrw_str_starts(rest, "-->")) {
        text->section = MRW_XML_MARKUP;
        edit->size = 3;
    } else if (rest.data[0] != '\n') {
        edit->replacement = "";
    }
}

static void mrw_xml_choose_edit(mrw_xml_text *text, size_t at, mrw_xml_edit *edit) {
    const mrw_str rest = mrw_str_make(text->bytes + at, text->size - at);
    const bool opens =
        text->section == MRW_XML_MARKUP && (at ? rest.data[-1] : text->before) == '<';
    if (text->section == MRW_XML_COMMENT) {
        mrw_xml_edit_comment(text, rest, edit);
    } else if (text->section == MRW_XML_CDATA && mrw_str_starts(rest, "]]>")) {
        text->section = MRW_XML_MARKUP;
    } else if (opens && mrw_str_starts(rest, "!--")) {
        text->section = MRW_XML_COMMENT;
        edit->size = 3;
    } else if (opens && mrw_str_starts(rest, "![CDATA[")) {
        text->section = MRW_XML_CDATA;
        text->has_cdata = true;
    } else if (opens && (rest.data[0] == '?' || rest.data[0] == '!')) {
        text->has_directive = true;
    } else if (text->section == MRW_XML_MARKUP && rest.data[0] == '&') {
        text->has_ampersand = true;
        if (!mrw_xml_starts_reference(rest)) {
            edit->replacement = "&amp;";
            edit->warning = "an & that starts no reference is read as text";
        }
    } else {
        mrw_xml_edit_character(text, rest, edit);
    }
}

static bool mrw_xml_warn_at(mrw_xml_text *text, size_t at, const char *warning) {
    mrw_context *context = text->input->files->context;
    for (; text->line_offset < at; text->line_offset++)
        text->line += text->bytes[text->line_offset] == '\n';
    context->line = text->line;
    return mrw_warn(context, MARROW_WARNING_TEXT, "%s", warning);
}

bool mrw_xml_text_next(mrw_xml_text *text, mrw_str *piece) {
    mrw_context *context = text->input->files->context;
    if (text->mended_size)
        text->before = text->bytes[text->mended_size - 1];
    text->size -= text->mended_size;
    memmove(text->bytes, text->bytes + text->mended_size, text->size);
    MRW_CHECK(mrw_xml_fill(text));
    text->is_finished = text->input->position == text->input->size;
    const size_t end = text->size - (text->is_finished ? 0 : (size_t)MRW_XML_LOOKAHEAD);

    size_t at = 0, copied = 0;
    text->has_cdata = text->section == MRW_XML_CDATA;
    text->mended.count = text->line_offset = 0;
    while ((at = text->section == MRW_XML_MARKUP ? mrw_xml_skip_plain(text->bytes, at, end) : at) <
           end) {
        mrw_xml_edit edit = {1, NULL, NULL, ""};
        mrw_xml_choose_edit(text, at, &edit);
        if (edit.replacement) {
            const mrw_str unchanged = mrw_str_make(text->bytes + copied, at - copied);
            MRW_CHECK(!edit.warning || mrw_xml_warn_at(text, at, edit.warning));
            MRW_CHECK(mrw_append_str(context, &text->mended, unchanged));
            MRW_CHECK(mrw_append_str(context, &text->mended, mrw_str_of(edit.replacement)));
            copied = at + edit.size;
        }
        at += edit.size;
    }
    text->mended_size = at;
    *piece = mrw_str_make(text->bytes + copied, at - copied);
    if (copied == 0)
        return true;
    MRW_CHECK(mrw_append_str(context, &text->mended, *piece));
    *piece = mrw_chars_str(&text->mended);
    return true;
}

#endif
