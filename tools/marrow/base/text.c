// Strings: formatting, paths, UTF-8 and escapes.
#include "text.h"

#include "containers.h"
#include "system/files.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

char *format_text(const char *format, ...) {
    va_list values;
    va_start(values, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, values) + 1;
    va_end(values);
    char *text = allocate(size, 1);
    va_start(values, format);
    vsnprintf(text, size, format, values);
    va_end(values);
    return text;
}

char *join_path(const char *folder, const char *name) {
    return format_text("%s%s%s", folder, *file_name_of(folder) ? "/" : "", name);
}

void free_strings(word_list strings) {
    for (size_t i = 0; i < strings.count; i++)
        free((char *)strings.items[i]);
    free(strings.items);
}

const char *file_name_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1]))
        name--;
    return name;
}

bool has_ending(const char *text, const char *ending) {
    if (strlen(text) < strlen(ending))
        return false;
    text += strlen(text) - strlen(ending);
    while (*text && tolower((unsigned char)*text) == *ending) {
        text++;
        ending++;
    }
    return !*text;
}

// ---- Characters

typedef struct character {
    unsigned code; // of a stray byte, that byte
    size_t size;
    bool is_stray; // starts no valid UTF-8 sequence
} character;

static character read_character(const char *text) {
    static const unsigned least_codes[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *at = (const unsigned char *)text;
    const character single = {*at, 1, *at >= 0x80};
    if (*at < 0xC0 || *at >= 0xF8)
        return single;
    const size_t size = 2U + (*at >= 0xE0) + (*at >= 0xF0);
    unsigned code = *at & 0x7FU >> size;
    for (size_t i = 1; i < size; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return single;
        code = code << 6 | (at[i] & 0x3FU);
    }
    const bool is_surrogate = code >= 0xD800 && code < 0xE000;
    return code < least_codes[size] || code > 0x10FFFF || is_surrogate
               ? single
               : (character){code, size, false};
}

static bool needs_escape(character next) {
    return next.is_stray || next.code < 0x20 || (next.code >= 0x7F && next.code < 0xA0);
}

char *make_utf8(const char *text) {
    // Windows-1252 is Latin-1, except from 0x80 to 0x9F.
    static const char *const upper_marks[32] = {
        "€",  NULL, "‚", "ƒ", "„", "…", "†", "‡", "ˆ", "‰", "Š", "‹", "Œ", NULL, "Ž", NULL,
        NULL, "‘",  "’", "“", "”", "•", "–", "—", "˜", "™", "š", "›", "œ", NULL, "ž", "Ÿ"};
    bytes valid = {0};
    for (character next; *text; text += next.size) {
        next = read_character(text);
        const uint8_t pair[] = {(uint8_t)(0xC0 | next.code >> 6), (uint8_t)(next.code & 0xBF)};
        if (!next.is_stray)
            append(&valid, text, next.size);
        else if (next.code < 0xA0 && upper_marks[next.code - 0x80])
            append_text(&valid, upper_marks[next.code - 0x80]);
        else
            append(&valid, pair, sizeof pair);
    }
    append(&valid, "", 1);
    return (char *)valid.data;
}

void print_text(FILE *stream, const char *text) {
    for (character next; *text; text += next.size) {
        next = read_character(text);
        if (needs_escape(next))
            fprintf(stream, "\\x%02x", next.code);
        else
            fwrite(text, 1, next.size, stream);
    }
}

void print_json_string(FILE *stream, const char *text) {
    char *valid = make_utf8(text);
    text = valid;
    fputc('"', stream);
    for (character next; *text; text += next.size) {
        next = read_character(text);
        if (needs_escape(next))
            fprintf(stream, "\\u%04x", next.code);
        else if (*text == '"' || *text == '\\')
            fprintf(stream, "\\%c", *text);
        else
            fwrite(text, 1, next.size, stream);
    }
    fputc('"', stream);
    free(valid);
}
