// Expands the shorthand of gltf_writer.h.
#include "gltf_writer.h"

#include "base/bytes.h"
#include "base/number/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char type_letters[] = "bBsSiIf";

typedef struct document {
    uint8_t bytes[8192];
    size_t size;
    const char *views, *accessors;
    size_t view_count, accessor_count;
} document;

static const char *keep(char *text) {
    const char *kept = format_text("%s", text);
    free(text);
    return kept;
}

const char *with_double_quotes(const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    for (size_t i = 0; i < size; i++)
        copy[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    return keep(copy);
}

const char *to_base64(const void *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = calloc(size / 3 * 4 + 5, 1);
    for (size_t i = 0, length = 0; i < size; i += 3) {
        uint32_t bits = 0;
        for (size_t k = 0; k < 3; k++)
            bits = bits << 8 | (i + k < size ? ((const uint8_t *)bytes)[i + k] : 0U);
        for (size_t k = 0; k < 4; k++)
            text[length++] = (char)(i + k <= size ? digits[bits >> (18 - 6 * k) & 63] : '=');
    }
    return keep(text);
}

const uint8_t *little_endian(const void *numbers, size_t total_size, size_t number_size) {
    uint8_t *bytes = MRW_EDIT(uint8_t, repeat_text(" ", total_size));
    for (size_t at = 0; at < total_size; at += number_size)
        mrw_copy_le(bytes + at, (const uint8_t *)numbers + at, number_size);
    return bytes;
}

static void add_number(document *out, char type, float value) {
    static const size_t sizes[] = {1, 1, 2, 2, 4, 4, 4};
    const size_t size = sizes[strchr(type_letters, type) - type_letters];
    const int64_t integer = type == 'f' ? 0 : (int64_t)value;
    assert_true(out->size + size + 3 <= sizeof out->bytes);
    memcpy(out->bytes + out->size,
           type == 'f' ? little_endian(&value, 4, 4) : little_endian(&integer, 8, 8), size);
    out->size += size;
}

// Takes "(numbers)" off the text, and returns how many there are.
static size_t add_view(document *out, char type, const char **text) {
    const char *end = strchr(*text, ')');
    const size_t offset = out->size;
    size_t count = 0;
    for (const char *at = *text + 1; (at += strspn(at, " ")) < end; count++) {
        float value = NAN;
        at = strncmp(at, "nan", 3) == 0 ? at + 3 : mrw_scan_float(at, end, &value);
        assert_non_null(at);
        add_number(out, type, value);
    }
    out->views = format_text("%s,{'buffer':0,'byteOffset':%zu,'byteLength':%zu}", out->views,
                             offset, out->size - offset);
    out->view_count++;
    out->size = (out->size + 3) / 4 * 4;
    *text = end + 1;
    return count;
}

static const char *take_plain_accessor(document *out, const char **text) {
    static const char *const shapes[] = {"MAT4", "SCALAR", "VEC2", "VEC3", "VEC4"};
    const char type = *(*text)++;
    const bool is_normalized = **text == 'n';
    char *numbers = NULL;
    const size_t width = strtoul(*text + is_normalized, &numbers, 10);
    *text = numbers;
    const size_t count = add_view(out, type, text) / width;
    return format_text("{'bufferView':%zu,'componentType':%d,'type':'%s','count':%zu%s}",
                       out->view_count - 1, 5120 + (int)(strchr(type_letters, type) - type_letters),
                       shapes[width % 16], count, is_normalized ? ",'normalized':true" : "");
}

static const char *take_braces(const char **text) {
    const char *start = *text;
    int depth = 0;
    do {
        depth += (**text == '{') - (**text == '}');
        ++*text;
    } while (depth > 0);
    return format_text("%.*s", (int)(*text - start), start);
}

// Replaces each shorthand that starts with `sign` by its index.
static const char *expand(document *out, const char *text, char sign) {
    const char *done = "";
    for (const char *at = NULL; (at = strchr(text, sign)) != NULL;) {
        done = format_text("%s%.*s%zu", done, (int)(at - text), text,
                           sign == '$' ? out->view_count : out->accessor_count++);
        text = at + (sign == '$' ? 2 : 1);
        if (sign == '$')
            add_view(out, at[1], &text);
        else
            out->accessors =
                format_text("%s,%s", out->accessors,
                            *text == '{' ? take_braces(&text) : take_plain_accessor(out, &text));
    }
    return format_text("%s%s", done, text);
}

const char *write_gltf(const char *body) {
    static document out;
    out = (document){.views = "", .accessors = ""};
    const char *text = expand(&out, expand(&out, body, '$'), '@');
    if (out.accessor_count > 0)
        text = format_text("%s,'accessors':[%s]", text, out.accessors + 1);
    if (out.view_count > 0)
        text = format_text("%s,'bufferViews':[%s],'buffers':[{'byteLength':%zu,"
                           "'uri':'data:application/octet-stream;base64,%s'}]",
                           text, out.views + 1, out.size, to_base64(out.bytes, out.size));
    return with_double_quotes(format_text("{'asset':{'version':'2.0'},%s}", text));
}

marrow_scene *load_gltf(const char *body, const marrow_options *options) {
    return load_text("model.gltf", write_gltf(body), options);
}

void assert_gltf_fails(const char *body, const marrow_options *options, marrow_status code,
                       const char *path, const char *words) {
    const marrow_memory_file file = text_file("model.gltf", write_gltf(body));
    marrow_error error;
    if (try_load_files(&file, 1, options, &error))
        fail_msg("loaded: %s", body);
    assert_error(&error, code, words);
    assert_string_equal(error.path, path);
}

marrow_scene *load_repaired_gltf(const char *body, marrow_warning_code code, const char *words) {
    const marrow_options strict = {.strict = true};
    assert_text_fails("model.gltf", write_gltf(body), &strict, MARROW_ERROR_STRICT, "");
    marrow_scene *scene = load_gltf(body, NULL);
    assert_warning(scene, code, words);
    return scene;
}

marrow_scene *load_faulty_gltf(const char *body, const char *path, const char *words) {
    const marrow_memory_file file = text_file("model.gltf", write_gltf(body));
    assert_null(try_load_files(&file, 1, &(marrow_options){.strict = true}, NULL));
    marrow_scene *scene = load_gltf(body, NULL);
    for (size_t i = 0; i < scene->warning_count; i++)
        if (strcmp(scene->warnings[i].path, path) == 0 && strstr(scene->warnings[i].message, words))
            return scene;
    fail_msg("no warning at %s with \"%s\"; the first is: %s", path, words,
             scene->warning_count ? scene->warnings[0].message : "none");
    return scene;
}
