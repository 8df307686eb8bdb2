// Finds where JSON tokens and values end.
#include "io/json/scan.h"
#include "base/diagnostics.h"
#include "base/lanes.h"

#ifndef MARROW_NO_GLTF

bool mrw_json_fail(mrw_json_reader *reader, const char *at, size_t further_lines,
                   const char *what) {
    const mrw_str before = mrw_str_head(reader->text, (size_t)(at - reader->text.data));
    const size_t line = 1 + mrw_str_count(before, '\n') + further_lines;
    reader->context->line = (uint32_t)MRW_MIN(line, UINT32_MAX);

    // What editors and JavaScript allow gets its own words.
    const int next = at < reader->end ? *at : 0;
    if (next == '/')
        what = "JSON has no comments";
    else if ((next == '}' || next == ']') && mrw_str_ends(mrw_str_trim(before), ","))
        what = "a comma must not come before a closing bracket";
    return MRW_FAIL(reader->context, MARROW_ERROR_SYNTAX, "broken JSON: %s", what);
}

// ---- Tokens ----

const char *mrw_json_skip_string(const mrw_json_reader *reader, const char *at) {
    for (const char *from = at;;) {
        const char *quote = (const char *)memchr(from, '"', (size_t)(reader->end - from));
        if (!quote)
            return NULL;
        const char *escapes = quote;
        while (escapes > from && escapes[-1] == '\\')
            escapes--;
        from = quote + 1;
        if ((quote - escapes) % 2 == 0)
            return from;
    }
}

// NULL if no number starts at `at`. As cJSON does, this takes leading zeros and "1." too.
static const char *mrw_json_skip_number(const char *at, const char *end) {
    const char *digits = at + (*at == '-');
    at = mrw_json_skip_digits(digits, end);
    if (at > digits && at < end && *at == '.')
        at = mrw_json_skip_digits(at + 1, end);
    if (at > digits && end - at > 1 && (*at == 'e' || *at == 'E')) {
        digits = at + 1 + (at[1] == '-' || at[1] == '+');
        at = mrw_json_skip_digits(digits, end);
    }
    return at > digits ? at : NULL;
}

static bool mrw_json_is_not_finite(mrw_str word) {
    const mrw_str name = mrw_str_skip(word, mrw_str_starts(word, "-"));
    return mrw_str_equal_nocase(name, mrw_str_of("nan")) ||
           mrw_str_equal_nocase(name, mrw_str_of("inf")) || mrw_str_is(name, "Infinity") ||
           mrw_str_starts(name, "1.#");
}

bool mrw_json_read_word(const char *at, const char *end, mrw_str *word, mrw_json_kind *kind) {
    const char *after_number = mrw_json_skip_number(at, end);
    const char *after = after_number ? after_number : at;
    while (after < end && mrw_json_is_in_word(*after))
        after++;
    *word = mrw_str_make(at, (size_t)(after - at));
    if (after == after_number)
        *kind = MRW_JSON_NUMBER;
    else if (mrw_str_is(*word, "true") || mrw_str_is(*word, "false"))
        *kind = MRW_JSON_BOOL;
    else
        *kind = mrw_json_is_not_finite(*word) ? MRW_JSON_NOT_FINITE : MRW_JSON_NULL;
    return *kind != MRW_JSON_NULL || mrw_str_is(*word, "null");
}

// ---- Containers ----

// The next 16 bytes, with zeros for any past the end.
MRW_INLINE mrw_b16 mrw_json_load_block(const char *at, const char *end) {
    if (end - at >= 16)
        return mrw_b16_load(at);
    char tail[16] = {0};
    return mrw_b16_load(memcpy(tail, at, (size_t)(end - at)));
}

const char *mrw_json_skip_container(mrw_json_reader *reader, const char *at, size_t depth) {
    const char *end = reader->end;
    size_t level = depth, deepest = depth;
    for (uint32_t in_string = 0; at && at < end;) {
        const mrw_b16 block = mrw_json_load_block(at, end);
        const uint32_t quotes = mrw_b16_mask(mrw_b16_equal(block, '"'));
        const bool has_escape = mrw_b16_mask(mrw_b16_equal(block, '\\')) != 0;
        if (in_string && (has_escape || !quotes)) {
            at = mrw_json_skip_string(reader, at);
            in_string = 0;
            continue;
        }
        // The running parity of the quotes marks the bytes that are inside strings. With an escape
        // it holds only up to the first quote.
        const uint32_t size = has_escape && quotes ? mrw_lowest_bit(quotes) + 1 : 16;
        uint32_t inside = quotes ^ in_string;
        inside ^= inside << 1;
        inside ^= inside << 2;
        inside ^= inside << 4;
        inside ^= inside << 8;
        const mrw_b16 square = mrw_b16_or(mrw_b16_equal(block, '['), mrw_b16_equal(block, ']'));
        const mrw_b16 curly = mrw_b16_or(mrw_b16_equal(block, '{'), mrw_b16_equal(block, '}'));
        for (uint32_t bits = mrw_b16_mask(mrw_b16_or(square, curly)) & ~inside & ((1U << size) - 1);
             bits; bits &= bits - 1) {
            const char *bracket = at + mrw_lowest_bit(bits);
            level += *bracket == '[' || *bracket == '{' ? 1 : SIZE_MAX;
            deepest = MRW_MAX(deepest, level);
            if (level == depth)
                return mrw_within_limit(reader->context, MRW_LIMIT_DEPTH, deepest) ? bracket + 1
                                                                                   : NULL;
        }
        in_string = inside >> (size - 1) & 1;
        at += MRW_MIN((size_t)size, (size_t)(end - at));
    }
    mrw_within_limit(reader->context, MRW_LIMIT_DEPTH, deepest);
    return NULL;
}

#endif
