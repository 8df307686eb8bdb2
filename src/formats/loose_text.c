#include "formats/loose_text.h"

#include "base/maths.h"
#include "base/number/number.h"

bool mrw_parse_loose_float(mrw_str word, float *number) {
    char text[64];
    float value = 0;
    MRW_CHECK(word.size > 0 && word.size <= sizeof text);
    for (size_t i = 0; i < word.size; i++)
        text[i] = (char)(word.data[i] == ',' ? '.' : word.data[i]);
    MRW_CHECK(mrw_scan_float(text, text + word.size, &value) == text + word.size &&
              mrw_is_finite(value));
    *number = value;
    return true;
}

// After a mismatch, the last star takes one more character.
bool mrw_matches_pattern(mrw_str pattern, mrw_str text) {
    size_t p = 0, n = 0, after_star = 0, resume = 0;
    while (n < text.size) {
        if (p < pattern.size && pattern.data[p] == '*') {
            after_star = ++p;
            resume = n;
        } else if (p < pattern.size && pattern.data[p] == text.data[n]) {
            p++;
            n++;
        } else if (after_star > 0) {
            p = after_star;
            n = ++resume;
        } else {
            return false;
        }
    }
    while (p < pattern.size && pattern.data[p] == '*')
        p++;
    return p == pattern.size;
}

bool mrw_mentions(mrw_str name, const char *part) {
    for (; name.size > 0; name = mrw_str_skip(name, 1)) {
        if (mrw_str_starts_nocase(name, part))
            return true;
    }
    return false;
}
