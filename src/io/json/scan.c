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
    const int next = at < mrw_json_end(reader) ? *at : 0;
    if (next == '/')
        what = "JSON has no comments";
    else if ((next == '}' || next == ']') && mrw_str_ends(mrw_str_trim(before), ","))
        what = "a comma must not come before a closing bracket";
    return MRW_FAIL(reader->context, MARROW_ERROR_SYNTAX, "broken JSON: %s", what);
}

// ---- Tokens ----

const char *mrw_json_skip_string(const mrw_json_reader *reader, const char *at) {
    const char *end = mrw_json_end(reader);
    for (const char *from = at;;) {
        const char *quote = (const char *)memchr(from, '"', (size_t)(end - from));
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

const char *mrw_json_skip_word(const char *at, const char *end) {
    while (at < end && mrw_json_is_in_word(*at))
        at++;
    return at;
}

static bool mrw_json_is_not_finite(mrw_str word) {
    const mrw_str name = mrw_str_skip(word, word.data[0] == '-');
    return mrw_str_equal_nocase(name, mrw_str_of("nan")) ||
           mrw_str_equal_nocase(name, mrw_str_of("inf")) || mrw_str_is(name, "Infinity") ||
           mrw_str_starts(name, "1.#");
}

bool mrw_json_classify_literal(mrw_str word, mrw_json_kind *kind) {
    MRW_CHECK(word.size > 0);
    if (mrw_str_is(word, "true") || mrw_str_is(word, "false"))
        *kind = MRW_JSON_BOOL;
    else if (mrw_str_is(word, "null"))
        *kind = MRW_JSON_NULL;
    else if (mrw_json_is_not_finite(word))
        *kind = MRW_JSON_NOT_FINITE;
    else
        return false;
    return true;
}

// ---- Containers ----

typedef struct mrw_json_nesting {
    size_t depth, deepest;
    bool in_string;
} mrw_json_nesting;

static void mrw_json_count_bracket(mrw_json_nesting *nesting, char bracket) {
    nesting->depth += bracket == '[' || bracket == '{' ? 1 : SIZE_MAX;
    nesting->deepest = MRW_MAX(nesting->deepest, nesting->depth);
}

// Passes 16 bytes without a backslash, or fewer if the outermost container ends in them.
static const char *mrw_json_pass_block(mrw_json_nesting *nesting, const char *at, mrw_b16 block,
                                       uint32_t quotes) {
    // The running parity of the quotes marks the bytes that are inside strings.
    uint32_t inside = quotes ^ (uint32_t)nesting->in_string;
    for (unsigned shift = 1; shift < 16; shift *= 2)
        inside ^= inside << shift;
    const mrw_b16 square = mrw_b16_or(mrw_b16_equal(block, '['), mrw_b16_equal(block, ']'));
    const mrw_b16 curly = mrw_b16_or(mrw_b16_equal(block, '{'), mrw_b16_equal(block, '}'));
    for (uint32_t bits = mrw_b16_mask(mrw_b16_or(square, curly)) & ~inside; bits;
         bits &= bits - 1) {
        const char *bracket = at + mrw_lowest_bit(bits);
        mrw_json_count_bracket(nesting, *bracket);
        if (nesting->depth == 0)
            return bracket + 1;
    }
    nesting->in_string = (inside >> 15 & 1) != 0;
    return at + 16;
}

// Passes a block, or the rest of a string, or one byte.
static const char *mrw_json_pass(mrw_json_reader *reader, mrw_json_nesting *nesting,
                                 const char *at) {
    if (mrw_json_end(reader) - at >= 16) {
        const mrw_b16 block = mrw_b16_load(at);
        const uint32_t quotes = mrw_b16_mask(mrw_b16_equal(block, '"'));
        if (!mrw_b16_mask(mrw_b16_equal(block, '\\')) && (quotes || !nesting->in_string))
            return mrw_json_pass_block(nesting, at, block, quotes);
    }
    if (nesting->in_string) {
        nesting->in_string = false;
        return mrw_json_skip_string(reader, at);
    }
    nesting->in_string = *at == '"';
    if (*at == '[' || *at == ']' || *at == '{' || *at == '}')
        mrw_json_count_bracket(nesting, *at);
    return at + 1;
}

const char *mrw_json_skip_container(mrw_json_reader *reader, const char *at, size_t depth) {
    mrw_json_nesting nesting = {1, 1, false};
    for (at++; at && nesting.depth > 0;)
        at = at < mrw_json_end(reader) ? mrw_json_pass(reader, &nesting, at) : NULL;
    return mrw_within_limit(reader->context, MRW_LIMIT_DEPTH, depth + nesting.deepest) ? at : NULL;
}

#endif
