// Printing text that comes from a file, so that it stays text.
#include "cli.h"

#include <stdarg.h>

// The bytes of the control character that starts the text, whose code it stores; or 0.
static size_t control_at(const char *text, unsigned *code) {
    const unsigned char first = (unsigned char)text[0], second = (unsigned char)text[1];
    *code = first == 0xC2 ? second : first;
    if (first == 0xC2 && second >= 0x80 && second < 0xA0)
        return 2;
    return first < 0x20 || first == 0x7F;
}

void print_text(FILE *stream, const char *text) {
    while (*text) {
        unsigned code = 0;
        const size_t size = control_at(text, &code);
        if (size)
            fprintf(stream, "\\x%02x", code);
        else
            fputc(*text, stream);
        text += size ? size : 1;
    }
}

void print_json_string(FILE *stream, const char *text) {
    fputc('"', stream);
    while (*text) {
        unsigned code = 0;
        const size_t size = control_at(text, &code);
        if (size)
            fprintf(stream, "\\u%04x", code);
        else if (*text == '"' || *text == '\\')
            fprintf(stream, "\\%c", *text);
        else
            fputc(*text, stream);
        text += size ? size : 1;
    }
    fputc('"', stream);
}

void complain(const char *format, ...) {
    char text[4096];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    fputs("marrow: ", stderr);
    print_text(stderr, text);
    fputc('\n', stderr);
}
