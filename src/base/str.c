// Searching, comparing and splitting text.
#include "base/str.h"

int mrw_hex_value(char c) {
    const char lower = mrw_lower(c);
    if (mrw_is_digit(c))
        return c - '0';
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

static mrw_str mrw_str_tail(mrw_str str, size_t size) {
    return mrw_str_skip(str, str.size - MRW_MIN(size, str.size));
}

bool mrw_str_starts(mrw_str str, const char *prefix) {
    return mrw_str_is(mrw_str_head(str, strlen(prefix)), prefix);
}

bool mrw_str_ends(mrw_str str, const char *suffix) {
    return mrw_str_is(mrw_str_tail(str, strlen(suffix)), suffix);
}

size_t mrw_str_search(mrw_str str, const char *part) {
    const mrw_str wanted = mrw_str_of(part);
    for (size_t i = 0; i + wanted.size <= str.size; i++) {
        if (mrw_str_equal(mrw_str_head(mrw_str_skip(str, i), wanted.size), wanted))
            return i;
    }
    return str.size;
}

bool mrw_str_contains(mrw_str str, const char *part) {
    return mrw_str_search(str, part) < str.size;
}

bool mrw_str_equal_nocase(mrw_str a, mrw_str b) {
    if (a.size != b.size)
        return false;
    for (size_t i = 0; i < a.size; i++) {
        if (mrw_lower(a.data[i]) != mrw_lower(b.data[i]))
            return false;
    }
    return true;
}

bool mrw_str_starts_nocase(mrw_str str, const char *prefix) {
    return mrw_str_equal_nocase(mrw_str_head(str, strlen(prefix)), mrw_str_of(prefix));
}

bool mrw_str_ends_nocase(mrw_str str, const char *suffix) {
    return mrw_str_equal_nocase(mrw_str_tail(str, strlen(suffix)), mrw_str_of(suffix));
}

size_t mrw_str_find(mrw_str str, char c) {
    const char *found = str.size ? (const char *)memchr(str.data, c, str.size) : NULL;
    return found ? (size_t)(found - str.data) : str.size;
}

size_t mrw_str_find_last(mrw_str str, char c) {
    for (size_t i = str.size; i-- > 0;) {
        if (str.data[i] == c)
            return i;
    }
    return str.size;
}

size_t mrw_str_count(mrw_str str, char c) {
    size_t count = 0;
    for (; (str = mrw_str_skip(str, mrw_str_find(str, c))).size > 0; str = mrw_str_skip(str, 1))
        count++;
    return count;
}

mrw_str mrw_str_skip_space(mrw_str str) {
    size_t size = 0;
    while (size < str.size && mrw_is_space(str.data[size]))
        size++;
    return mrw_str_skip(str, size);
}

mrw_str mrw_str_trim(mrw_str str) {
    while (str.size && mrw_is_space(str.data[str.size - 1]))
        str.size--;
    return mrw_str_skip_space(str);
}

mrw_str mrw_str_next_word(mrw_str *rest) {
    const mrw_str start = mrw_str_skip_space(*rest);
    size_t size = 0;
    while (size < start.size && !mrw_is_space(start.data[size]))
        size++;
    *rest = mrw_str_skip(start, size);
    return mrw_str_head(start, size);
}
