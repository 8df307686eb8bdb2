// Finds line breaks 64 bytes at a time, and copies what lies between the indentations.
#include "io/xml_indent.h"

#include "base/simd.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

enum {
    MRW_XML_BLOCK = 64 // bytes that are searched at once, and the most indentation that is taken
};

// Lists the line breaks that have two bytes before them and a block after them, and returns how
// many there are. `places` has room for one more.
static size_t mrw_xml_find_breaks(mrw_str text, uint16_t *places) {
    size_t count = 0;
    for (size_t at = 2; at + 2 * (size_t)MRW_XML_BLOCK <= text.size; at += MRW_XML_BLOCK) {
        uint64_t bits = 0;
        for (size_t i = 0; i < MRW_XML_BLOCK; i += 16)
            bits |= (uint64_t)mrw_b16_mask(mrw_b16_equal(mrw_b16_load(text.data + at + i), '\n'))
                    << i;
        // Storing too many costs less than a branch that is guessed wrong.
        do {
            for (size_t i = 0; i < 2; i++, bits &= bits - 1) {
                places[count] = (uint16_t)(at + mrw_lowest_bit(bits | UINT64_C(1) << 63));
                count += bits != 0;
            }
        } while (bits);
    }
    return count;
}

static inline const char *mrw_xml_skip_indentation(const char *line) {
    for (size_t i = 0; i < MRW_XML_BLOCK; i += 16) {
        const mrw_b16 bytes = mrw_b16_load(line + i);
        const uint32_t blanks =
            mrw_b16_mask(mrw_b16_or(mrw_b16_equal(bytes, ' '), mrw_b16_equal(bytes, '\t')));
        if (blanks != 0xFFFF)
            return line + i + mrw_lowest_bit(~blanks);
    }
    return line;
}

// Copies a line without the space of a closing " />", and returns its new size. A whole block may
// be read and written.
static inline size_t mrw_xml_copy_line(const char *start, const char *end, char *out) {
    const size_t size = (size_t)(end - start);
    memcpy(out, start, MRW_XML_BLOCK); // a fixed size needs no call
    if (size > MRW_XML_BLOCK)
        memcpy(out, start, size);
    if (size < 3 || memcmp(start + size - 3, " />", 3) != 0)
        return size;
    out[size - 3] = '/';
    out[size - 2] = '>';
    return size - 1;
}

bool mrw_xml_unindent(mrw_str *piece, mrw_xml_unindented *result) {
    const mrw_str source = mrw_str_head(*piece, MRW_XML_BITE);
    char *const text = result->text;
    uint16_t *const breaks = result->breaks;
    const size_t found = mrw_xml_find_breaks(source, breaks);
    const char *from = source.data;
    size_t size = 0, count = 0;
    for (size_t i = 0; i < found; i++) {
        const char *line_break = source.data + breaks[i];
        const char *end = line_break - (line_break[-1] == '\r');
        const char *tag = mrw_xml_skip_indentation(line_break + 1);
        if (end[-1] == '>' && *tag == '<') {
            size += mrw_xml_copy_line(from, end, text + size);
            breaks[count++] = (uint16_t)size;
            from = tag;
        }
    }
    MRW_CHECK(count > 0);
    text[size] = '<';
    breaks[count] = UINT16_MAX;
    result->size = size + 1;
    *piece = mrw_str_skip(*piece, (size_t)(from - source.data) + 1);
    return true;
}

#endif
