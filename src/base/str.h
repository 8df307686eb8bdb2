// Text that is a pointer and a length, and ASCII tests that ignore the locale.
#ifndef MRW_BASE_STR_H
#define MRW_BASE_STR_H

#include "base/common.h"

typedef struct mrw_str {
    const char *data; // not terminated; may be NULL when empty
    size_t size;
} mrw_str;

// The arguments for "%.*s", cut to a length that suits a message.
#define MRW_SHOW(str) (int)MRW_MIN((str).size, 120), ((str).data ? (str).data : "")

MRW_INLINE mrw_str mrw_str_make(const char *data, size_t size) {
    const mrw_str str = {data, size};
    return str;
}

// NULL gives the empty text.
MRW_INLINE mrw_str mrw_str_of(const char *text) {
    return mrw_str_make(text, text ? strlen(text) : 0);
}

MRW_INLINE bool mrw_str_equal(mrw_str a, mrw_str b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

MRW_INLINE bool mrw_str_is(mrw_str str, const char *text) {
    return mrw_str_equal(str, mrw_str_of(text));
}

// The first `size` bytes, and what follows them. Both stop at the end of the text.
MRW_INLINE mrw_str mrw_str_head(mrw_str str, size_t size) {
    return mrw_str_make(str.data, MRW_MIN(size, str.size));
}

MRW_INLINE mrw_str mrw_str_skip(mrw_str str, size_t size) {
    const size_t skipped = MRW_MIN(size, str.size);
    return skipped ? mrw_str_make(str.data + skipped, str.size - skipped) : str;
}

MRW_INLINE bool mrw_is_space(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

MRW_INLINE bool mrw_is_digit(char c) {
    return c >= '0' && c <= '9';
}

MRW_INLINE char mrw_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

MRW_INLINE bool mrw_is_letter(char c) {
    return mrw_lower(c) >= 'a' && mrw_lower(c) <= 'z';
}

// 0 to 15, or -1.
MRW_API int mrw_hex_value(char c);

MRW_API bool mrw_str_starts(mrw_str str, const char *prefix);
MRW_API bool mrw_str_ends(mrw_str str, const char *suffix);
MRW_API bool mrw_str_contains(mrw_str str, const char *part);
MRW_API bool mrw_str_equal_nocase(mrw_str a, mrw_str b);
MRW_API bool mrw_str_starts_nocase(mrw_str str, const char *prefix);
MRW_API bool mrw_str_ends_nocase(mrw_str str, const char *suffix);

// The place of the first `part`, or of the first or last `c`; str.size when there is none.
MRW_API size_t mrw_str_search(mrw_str str, const char *part);
MRW_API size_t mrw_str_find(mrw_str str, char c);
MRW_API size_t mrw_str_find_last(mrw_str str, char c);

MRW_API size_t mrw_str_count(mrw_str str, char c);

MRW_API mrw_str mrw_str_skip_space(mrw_str str);
MRW_API mrw_str mrw_str_trim(mrw_str str);

// Takes the next word, as white space divides them, off `rest`. Empty at the end.
MRW_API mrw_str mrw_str_next_word(mrw_str *rest);

#endif // MRW_BASE_STR_H
