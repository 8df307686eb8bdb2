// Reading the flags that say how to load a model.
#include "model_flags.h"

#include "marrow_decoders.h"

#include <ctype.h>
#include <string.h>

#define LIMIT(name)                                                                                \
    { #name, offsetof(marrow_limits, max_##name) }

static const struct {
    const char *name; // the field's, less "max_"
    size_t offset;
} limits[] = {LIMIT(bytes_read), LIMIT(memory),         LIMIT(work),
              LIMIT(depth),      LIMIT(nodes),          LIMIT(keys),
              LIMIT(pixels),     LIMIT(unzipped_bytes), LIMIT(linked_files)};

const char *read_axis(const char *text, void *field) {
    const bool is_negative = *text == '-';
    text += is_negative || *text == '+';
    const int letter = tolower((unsigned char)*text);
    if (letter < 'x' || letter > 'z' || text[1])
        return "x, y, z, -x, -y or -z";
    *(marrow_axis *)field =
        (marrow_axis)(MARROW_AXIS_POSITIVE_X + 2 * (letter - 'x') + is_negative);
    return NULL;
}

const char *read_unit(const char *text, void *field) {
    float *meters = field;
    return parse_number(text, strlen(text), meters) && *meters > 0 ? NULL
                                                                   : "a number of metres above 0";
}

// "none", or a whole number with an optional binary prefix. Returns 0 for anything else.
static uint64_t parse_amount(const char *text) {
    static const char prefixes[] = "KMG";
    if (strcmp(text, "none") == 0)
        return UINT64_MAX;
    int64_t number = 0;
    const char *end = text + marrow_parse_integer(text, strlen(text), &number);
    const char *prefix = *end ? strchr(prefixes, toupper((unsigned char)*end)) : NULL;
    if (number <= 0 || end[prefix ? 1 : 0])
        return 0;
    const int shift = prefix ? 10 * (int)(prefix - prefixes + 1) : 0;
    return (uint64_t)number > UINT64_MAX >> shift ? UINT64_MAX : (uint64_t)number << shift;
}

const char *read_limit(const char *text, void *field) {
    text += strncmp(text, "max_", 4) == 0 ? 4 : 0;
    const size_t length = strcspn(text, "=");
    const uint64_t amount = text[length] ? parse_amount(text + length + 1) : 0;
    if (amount == 0)
        return "NAME=N, with N a whole number above 0, or NAME=none";
    const char *wanted = "one of the names " LIMIT_NAMES;
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        if (is_word(text, length, limits[i].name) || is_word(text, length, "all")) {
            memcpy((char *)field + limits[i].offset, &amount, sizeof amount);
            wanted = NULL;
        }
    }
    return wanted;
}

const char *advise_on_limit(const char *message, char advice[LIMIT_ADVICE_SIZE]) {
    static const char marker[] = "limits.max_";
    const char *name = strstr(message, marker);
    advice[0] = '\0';
    if (name) {
        name += strlen(marker);
        const int length = (int)strspn(name, "abcdefghijklmnopqrstuvwxyz_");
        snprintf(advice, LIMIT_ADVICE_SIZE, "; raise it with --limit %.*s=N or --limit %.*s=none",
                 length, name, length, name);
    }
    return advice;
}

marrow_options model_options(const model_flags *given) {
    marrow_options options = {
        .asset_root = given->root, .strict = given->strict, .limits = given->limits};
    options.source_conventions.up = given->up;
    options.source_conventions.meters_per_unit = given->unit;
    options.search_folders = given->search.items;
    options.search_folder_count = given->search.count;
    marrow_use_decoders(&options);
    return options;
}
