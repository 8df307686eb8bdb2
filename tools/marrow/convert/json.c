// JSON text, with commas placed by what came before.
#include "json.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static void append_quoted(bytes *text, const char *string) {
    append_text(text, "\"");
    for (; *string; string++) {
        char escape[8];
        if ((unsigned char)*string < 0x20) {
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)*string);
            append_text(text, escape);
            continue;
        }
        if (*string == '"' || *string == '\\')
            append_text(text, "\\");
        append(text, string, 1);
    }
    append_text(text, "\"");
}

static bool is_at_opening(const json *out) {
    const bytes *text = &out->text;
    return text->size == 0 || text->data[text->size - 1] == '{' ||
           text->data[text->size - 1] == '[';
}

static void begin_value(json *out, const char *key) {
    if (!is_at_opening(out))
        append_text(&out->text, ",");
    if (key) {
        append_quoted(&out->text, key);
        append_text(&out->text, ":");
    }
}

static void begin_container(json *out, const char *key, const char brackets[2]) {
    out->open[out->depth].start = out->text.size;
    out->open[out->depth].closer = brackets[1];
    out->open[out->depth++].has_key = key != NULL;
    json_raw(out, key, brackets, 1);
}

void json_object(json *out, const char *key) {
    begin_container(out, key, "{}");
}

void json_array(json *out, const char *key) {
    begin_container(out, key, "[]");
}

bool json_end(json *out) {
    const size_t level = --out->depth;
    const bool stays = !out->open[level].has_key || !is_at_opening(out);
    if (stays)
        append(&out->text, &out->open[level].closer, 1);
    else
        out->text.size = out->open[level].start;
    return stays;
}

void json_raw(json *out, const char *key, const void *text, size_t size) {
    if (size == 0)
        return;
    begin_value(out, key);
    append(&out->text, text, size);
}

void json_word(json *out, const char *key, const char *text) {
    json_raw(out, key, text, strlen(text));
}

void json_items(json *out, const char *key, const json *items) {
    json_array(out, key);
    json_raw(out, NULL, items->text.data, items->text.size);
    json_end(out);
}

void json_string(json *out, const char *key, const char *text) {
    begin_value(out, key);
    append_quoted(&out->text, text);
}

void json_size(json *out, const char *key, size_t number) {
    char text[24];
    snprintf(text, sizeof text, "%llu", (unsigned long long)number);
    json_word(out, key, text);
}

// Seven digits keep 0.1 from becoming 0.100000001; nine are always enough.
void json_float(json *out, const char *key, float number) {
    const float finite = fmaxf(fminf(number, FLT_MAX), -FLT_MAX);
    char text[32];
    snprintf(text, sizeof text, "%.7g", (double)finite);
    if ((float)strtod(text, NULL) != finite)
        snprintf(text, sizeof text, "%.9g", (double)finite);
    json_word(out, key, text);
}

void json_floats(json *out, const char *key, const void *floats, size_t count) {
    json_array(out, key);
    for (size_t i = 0; i < count; i++) {
        float number = 0;
        memcpy(&number, (const char *)floats + i * sizeof number, sizeof number);
        json_float(out, NULL, number);
    }
    json_end(out);
}

void json_name(json *out, const char *name) {
    if (*name)
        json_string(out, "name", name);
}

void json_index(json *out, const char *key, marrow_index index) {
    if (index != MARROW_NONE)
        json_size(out, key, index);
}
