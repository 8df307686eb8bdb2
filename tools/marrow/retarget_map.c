// Reading a --map file.
#include "retarget_map.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LINE = 4096
};

typedef enum map_section {
    SECTION_MODEL,
    SECTION_CLIPS,
    SECTION_PAIRS,
    SECTION_COUNT
} map_section;

static const char *const section_words[] = {"[model]", "[clips]", "[pairs]"};
static const char *const neutral_words[] = {"automatic", "rest", "bind", "derived"};
static const char *const facing_words[] = {"+x", "-x", "+y", "-y", "+z", "-z"};
static const marrow_vec3 facings[] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                      {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

typedef struct map_reader {
    const char *path;
    uint32_t line;
    marrow_error *error;
    const marrow_scene *scenes[2]; // by section; that of the clips may be NULL
    bool has_humanoid[2];          // its section is there
    marrow_humanoid humanoids[2];
    bool is_given[2][MARROW_BODY_PART_COUNT];
    marrow_node_pair *pairs; // room for one for each node of the model
    size_t pair_count;
} map_reader;

#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
static bool
reject_line(const map_reader *reader, const char *format, ...) {
    char text[512];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    *reader->error = (marrow_error){.code = MARROW_ERROR_SYNTAX, .line = reader->line};
    snprintf(reader->error->message, sizeof reader->error->message, "%.400s:%lu: %s", reader->path,
             (unsigned long)reader->line, text);
    return false;
}

// Whatever the case, and with a space or a hyphen inside the word for an underscore.
static bool is_word(const char *text, const char *word) {
    for (; *word; text++, word++)
        if (tolower((unsigned char)*text) != *word &&
            !(*word == '_' && (*text == ' ' || *text == '-')))
            return false;
    return *text == '\0';
}

// `count` if it is none of them.
static size_t find_word(const char *text, const char *const *words, size_t count) {
    size_t index = 0;
    while (index < count && !is_word(text, words[index]))
        index++;
    return index;
}

// MARROW_BODY_PART_COUNT if it names none.
static int find_part(const char *name) {
    int part = 0;
    while (part < MARROW_BODY_PART_COUNT &&
           !is_word(name, marrow_body_part_name((marrow_body_part)part)))
        part++;
    return part;
}

static char *trim(char *text) {
    text += strspn(text, " \t");
    size_t size = strlen(text);
    while (size > 0 && strchr(" \t\r\n", text[size - 1]))
        text[--size] = '\0';
    return text;
}

// A node by its name, which may be in double quotes, or as "#12" by its index.
static bool read_node(const map_reader *reader, map_section section, char *text,
                      marrow_index *node) {
    const marrow_scene *scene = reader->scenes[section];
    const size_t size = strlen(text);
    const bool is_index = size > 1 && text[0] == '#' && strspn(text + 1, "0123456789") == size - 1;
    if (size > 1 && text[0] == '"' && text[size - 1] == '"') {
        text[size - 1] = '\0';
        text++;
    }
    const unsigned long long index =
        is_index ? strtoull(text + 1, NULL, 10) : marrow_find_node(scene, text);
    *node = (marrow_index)index;
    return (*text && index < scene->node_count) ||
           reject_line(reader, "the %s no node \"%.200s\"",
                       section == SECTION_MODEL ? "model has" : "clips have", text);
}

static bool read_pair(map_reader *reader, char *source, char *target) {
    marrow_node_pair pair;
    if (find_part(source) < MARROW_BODY_PART_COUNT &&
        marrow_find_node(reader->scenes[SECTION_CLIPS], source) == MARROW_NONE)
        return reject_line(reader, "a correction of %s belongs under [model] or [clips]", source);
    if (!read_node(reader, SECTION_CLIPS, source, &pair.source) ||
        !read_node(reader, SECTION_MODEL, target, &pair.target))
        return false;
    for (size_t i = 0; i < reader->pair_count; i++)
        if (reader->pairs[i].target == pair.target)
            return reject_line(reader, "the model's node %.200s is paired twice", target);
    reader->pairs[reader->pair_count++] = pair;
    return true;
}

static bool read_part(map_reader *reader, map_section section, const char *name, char *value) {
    const int part = find_part(name);
    if (part == MARROW_BODY_PART_COUNT)
        return reject_line(
            reader, "\"%.200s\" is no part of a humanoid, such as hips or left_upper_arm", name);
    if (reader->is_given[section][part])
        return reject_line(reader, "%s is given twice", name);
    marrow_index node = MARROW_NONE;
    if (*value && !read_node(reader, section, value, &node))
        return false;
    // The map overrules any other part that this node was found to be.
    marrow_index *nodes = reader->humanoids[section].nodes;
    for (int other = 0; other < MARROW_BODY_PART_COUNT; other++) {
        if (nodes[other] == node && node != MARROW_NONE && reader->is_given[section][other])
            return reject_line(reader, "that node is already the %s",
                               marrow_body_part_name((marrow_body_part)other));
        nodes[other] = nodes[other] == node ? MARROW_NONE : nodes[other];
    }
    nodes[part] = node;
    reader->is_given[section][part] = true;
    return true;
}

static bool read_correction(map_reader *reader, map_section section, const char *name,
                            char *value) {
    marrow_humanoid *humanoid = &reader->humanoids[section];
    if (is_word(name, "facing")) {
        const size_t index = find_word(value, facing_words, COUNT_OF(facing_words));
        if (index == COUNT_OF(facing_words))
            return reject_line(reader, "the facing is an axis with its sign, such as +z or -x");
        humanoid->facing = facings[index];
    } else if (is_word(name, "neutral")) {
        const size_t index = find_word(value, neutral_words, COUNT_OF(neutral_words));
        if (index == COUNT_OF(neutral_words))
            return reject_line(reader, "the neutral pose is rest, bind, derived or automatic");
        humanoid->neutral = (marrow_neutral_pose)index;
    } else {
        return read_part(reader, section, name, value);
    }
    return true;
}

// Corrections start from the parts that can be found. What follows from those is worked out anew.
static void begin_humanoid(map_reader *reader, map_section section) {
    marrow_humanoid *humanoid = &reader->humanoids[section];
    if (reader->has_humanoid[section] || !reader->scenes[section])
        return;
    reader->has_humanoid[section] = true;
    marrow_find_humanoid(reader->scenes[section], humanoid, NULL, NULL);
    humanoid->facing = (marrow_vec3){0, 0, 0};
    humanoid->neutral = MARROW_NEUTRAL_AUTOMATIC;
    humanoid->doubts[0] = '\0';
}

static bool read_line(map_reader *reader, char *line, map_section *section) {
    const bool is_index = line[0] == '#' && isdigit((unsigned char)line[1]) && strchr(line, '=');
    if (line[0] == '\0' || (line[0] == '#' && !is_index))
        return true;
    const char *quote = line[0] == '"' ? strchr(line + 1, '"') : NULL;
    char *equals = strchr(quote ? quote : line, '=');
    if (!equals) {
        *section = (map_section)find_word(line, section_words, SECTION_COUNT);
        if (*section == SECTION_COUNT)
            return reject_line(reader, "expected NAME = NAME, [model], [clips] or [pairs]");
        if (*section != SECTION_PAIRS)
            begin_humanoid(reader, *section);
        return true;
    }
    *equals = '\0';
    if (*section != SECTION_MODEL && !reader->scenes[SECTION_CLIPS])
        return true;
    return *section == SECTION_PAIRS
               ? read_pair(reader, trim(line), trim(equals + 1))
               : read_correction(reader, *section, trim(line), trim(equals + 1));
}

// The caller frees `pairs`, after a failure too.
static bool read_map(map_reader *reader, FILE *map) {
    reader->pairs = calloc(reader->scenes[SECTION_MODEL]->node_count + 1, sizeof *reader->pairs);
    if (!reader->pairs)
        return reject_line(reader, "out of memory");
    map_section section = SECTION_PAIRS;
    char line[LONGEST_LINE];
    while (fgets(line, sizeof line, map)) {
        reader->line++;
        if (!strchr(line, '\n') && !feof(map))
            return reject_line(reader, "the line is too long, or the file is not UTF-8 text");
        const bool has_bom = strncmp(line, "\xEF\xBB\xBF", 3) == 0;
        if (!read_line(reader, trim(has_bom ? line + 3 : line), &section))
            return false;
    }
    return !ferror(map) || reject_line(reader, "cannot be read");
}

static const marrow_humanoid *given_humanoid(const map_reader *reader, map_section section) {
    return reader->has_humanoid[section] ? &reader->humanoids[section] : NULL;
}

marrow_retargeter *create_mapped_retargeter(const marrow_scene *clips, const marrow_scene *model,
                                            FILE *map, const char *map_path, uint64_t max_keys,
                                            marrow_error *error) {
    map_reader reader = {.path = map_path, .error = error, .scenes = {model, clips}};
    marrow_retargeter *retargeter = NULL;
    if (!map || read_map(&reader, map)) {
        const marrow_retarget_options options = {
            .source_humanoid = given_humanoid(&reader, SECTION_CLIPS),
            .target_humanoid = given_humanoid(&reader, SECTION_MODEL),
            .pairs = reader.pairs,
            .pair_count = reader.pair_count,
            .max_keys = max_keys};
        retargeter = marrow_create_retargeter(clips, model, &options, NULL, error);
    }
    free(reader.pairs);
    return retargeter;
}

marrow_status find_mapped_humanoid(const marrow_scene *model, FILE *map, const char *map_path,
                                   marrow_humanoid *humanoid, marrow_error *error) {
    map_reader reader = {.path = map_path, .error = error, .scenes = {model, NULL}};
    const bool is_read = !map || read_map(&reader, map);
    free(reader.pairs);
    if (!is_read)
        return error->code;
    if (!map)
        return marrow_find_humanoid(model, humanoid, NULL, error);
    if (!reader.has_humanoid[SECTION_MODEL]) {
        reject_line(&reader, "the map has no [model] section, so it corrects nothing here");
        return error->code;
    }
    // A retargeter from the model to itself checks the parts, and works out what follows from them.
    *humanoid = reader.humanoids[SECTION_MODEL];
    const marrow_retarget_options options = {.source_humanoid = humanoid,
                                             .target_humanoid = humanoid};
    marrow_retargeter *retargeter = marrow_create_retargeter(model, model, &options, NULL, error);
    if (retargeter)
        *humanoid = retargeter->target_humanoid;
    marrow_free_retargeter(retargeter);
    return error->code;
}

const char *facing_word(marrow_vec3 facing) {
    for (size_t i = 0; i < COUNT_OF(facings); i++)
        if (facing.x == facings[i].x && facing.y == facings[i].y && facing.z == facings[i].z)
            return facing_words[i];
    return "";
}

const char *neutral_pose_word(marrow_neutral_pose neutral) {
    return neutral_words[neutral];
}
