// Finds where texts start 64 bytes at a time, and copies what lies between them.
#include "io/xml/lift.h"

#include "base/lanes.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

enum {
    MRW_XML_BLOCK = 64 // bytes that are searched or copied at once
};

// A bit for each of 16 bytes that follows a `>` and is no `<`; or only for each line break.
static inline uint32_t mrw_xml_text_starts(const char *bytes, bool takes_all) {
    const mrw_b16 own = mrw_b16_load(bytes);
    return mrw_b16_mask(takes_all ? mrw_b16_and_not(mrw_b16_equal(mrw_b16_load(bytes - 1), '>'),
                                                    mrw_b16_equal(own, '<'))
                                  : mrw_b16_equal(own, '\n'));
}

// Lists those that have two bytes before them and a block after them, and returns how many there
// are. `starts` has room for one more.
static inline size_t mrw_xml_find_texts(mrw_str source, bool takes_all, uint16_t *starts) {
    size_t count = 0;
    for (size_t at = 2; at + 2 * (size_t)MRW_XML_BLOCK <= source.size; at += MRW_XML_BLOCK) {
        uint64_t bits = 0;
        for (size_t i = 0; i < MRW_XML_BLOCK; i += 16)
            bits |= (uint64_t)mrw_xml_text_starts(source.data + at + i, takes_all) << i;
        // Storing too many costs less than a branch that is guessed wrong.
        do {
            for (size_t i = 0; i < 2; i++, bits &= bits - 1) {
                starts[count] = (uint16_t)(at + mrw_lowest_bit(bits | UINT64_C(1) << 63));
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

// Passes over what the parser would hand on unchanged, but stops at a `>`, which may end a tag
// after all. It reads 16 bytes from places before `limit`.
static inline const char *mrw_xml_skip_text(const char *at, const char *limit,
                                            size_t *line_breaks) {
    for (; at < limit; at += 16) {
        const mrw_b16 bytes = mrw_b16_load(at);
        const uint32_t stops = mrw_b16_mask(
            mrw_b16_or(mrw_b16_or(mrw_b16_equal(bytes, '<'), mrw_b16_equal(bytes, '>')),
                       mrw_b16_or(mrw_b16_equal(bytes, '&'), mrw_b16_equal(bytes, '\r'))));
        uint32_t breaks = mrw_b16_mask(mrw_b16_equal(bytes, '\n')) & ~stops & (stops - 1);
        for (; breaks; breaks &= breaks - 1)
            ++*line_breaks;
        if (stops)
            return at + mrw_lowest_bit(stops);
    }
    return at;
}

// A block more may be read and written.
static inline void mrw_xml_copy_markup(const char *from, size_t size, char *out) {
    memcpy(out, from, MRW_XML_BLOCK); // a fixed size needs no call
    for (size_t at = MRW_XML_BLOCK; at < size; at += MRW_XML_BLOCK)
        memcpy(out + at, from + at, MRW_XML_BLOCK);
}

// Takes the space out of a copy that ends in " />", and returns its new size.
static inline size_t mrw_xml_tighten(const char *from, size_t size, char *copy) {
    if (size < 3 || memcmp(from + size - 3, " />", 3) != 0)
        return size;
    copy[size - 3] = '/';
    copy[size - 2] = '>';
    return size - 1;
}

static inline bool mrw_xml_lift(mrw_str *piece, bool takes_all, mrw_xml_lifted *result) {
    const mrw_str source = mrw_str_head(*piece, MRW_XML_BITE);
    const size_t found = mrw_xml_find_texts(source, takes_all, result->starts);
    const char *from = source.data;
    mrw_xml_lifted_text *text = result->texts;
    size_t size = 0;
    for (size_t i = 0; i < found; i++) {
        const char *start = source.data + result->starts[i], *end = start, *tag = NULL;
        size_t line_breaks = !takes_all;
        if (takes_all) {
            start += start[0] == '\r' && start[1] == '\n';
            tag = mrw_xml_skip_text(start, source.data + source.size - 32, &line_breaks);
        } else {
            end -= start[-1] == '\r';
            tag = mrw_xml_skip_indentation(start + 1);
        }
        // What stands before a comment may lie outside the root, where the parser must see it.
        if (end[-1] != '>' || tag[0] != '<' || (takes_all && tag[1] == '!'))
            continue;
        const size_t copied = (size_t)(end - from);
        mrw_xml_copy_markup(from, copied, result->markup + size);
        size += takes_all ? copied : mrw_xml_tighten(from, copied, result->markup + size);
        text->place = (uint16_t)size;
        text->line_breaks = (uint16_t)line_breaks;
        if (takes_all) {
            text->start = (uint16_t)(start - source.data);
            text->size = (uint16_t)(tag - start);
        }
        text++;
        from = tag;
    }
    MRW_CHECK(text != result->texts);
    text->place = UINT16_MAX;
    result->markup[size] = '<';
    result->size = size + 1;
    result->source = source.data;
    *piece = mrw_str_skip(*piece, (size_t)(from - source.data) + 1);
    return true;
}

bool mrw_xml_lift_indentation(mrw_str *piece, mrw_xml_lifted *result) {
    return mrw_xml_lift(piece, false, result);
}

bool mrw_xml_lift_texts(mrw_str *piece, mrw_xml_lifted *result) {
    return mrw_xml_lift(piece, true, result);
}

#endif
