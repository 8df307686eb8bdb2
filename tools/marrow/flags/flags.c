// Parsing a command line by a table of flags, and printing that table as help.
#include "flags.h"

#include "marrow.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    HELP_COLUMN = 28, // where the descriptions start
    HELP_WIDTH = 79
};

const char *read_switch(const char *text, void *field) {
    (void)text;
    *(bool *)field = true;
    return NULL;
}

const char *read_text(const char *text, void *field) {
    *(const char **)field = text;
    return NULL;
}

const char *read_word(const char *text, void *field) {
    word_list *list = field;
    const char **items = realloc(list->items, (list->count + 1) * sizeof *items);
    if (!items) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    items[list->count++] = text;
    list->items = items;
    return NULL;
}

bool parse_number(const char *text, size_t size, float *number) {
    return size > 0 && marrow_parse_float(text, size, number) == size && isfinite(*number);
}

bool is_word(const char *text, size_t size, const char *word) {
    return strlen(word) == size && strncmp(text, word, size) == 0;
}

// ---- Parsing

// The row for a word such as "--root" or "--root=DIR", or NULL.
static const flag *find_flag(const flag_table *table, const char *word) {
    const size_t length = strcspn(word, "=");
    for (const flag *row = table->flags; row < table->flags + table->count; row++)
        if (row->name && (row->commands & table->command) && is_word(word, length, row->name) &&
            (row->value || !word[length]))
            return row;
    return NULL;
}

// Whether a flag comes again in `words`, which start after its value.
static bool is_repeated(const flag_table *table, const flag *row, char *const *words) {
    for (; *words && strcmp(*words, "--") != 0; words++) {
        const flag *other = find_flag(table, *words);
        if (other == row)
            return true;
        if (other && other->value && !strchr(*words, '=') && words[1])
            words++;
    }
    return false;
}

// Reads the flag at words[0]. Returns how many words it took, or 0 after filling `problem`.
static size_t read_flag(const flag_table *table, char *const *words, void *arguments,
                        char *problem) {
    const flag *row = find_flag(table, words[0]);
    if (!row) {
        snprintf(problem, FLAG_PROBLEM_SIZE, "%s does not take %s", table->command_name, words[0]);
        return 0;
    }
    const char *equals = strchr(words[0], '=');
    const size_t taken = row->value && !equals ? 2 : 1;
    const char *value = equals ? equals + 1 : words[taken - 1];
    if (!value) {
        snprintf(problem, FLAG_PROBLEM_SIZE, "%s needs a value", row->name);
        return 0;
    }
    if (!(row->repeats & table->command) && is_repeated(table, row, words + taken)) {
        snprintf(problem, FLAG_PROBLEM_SIZE, "%s is given twice", row->name);
        return 0;
    }
    const char *wanted = row->read(value, (char *)arguments + row->offset);
    if (wanted)
        snprintf(problem, FLAG_PROBLEM_SIZE, "%s takes %s, not \"%s\"", row->name, wanted, value);
    return wanted ? 0 : taken;
}

bool read_flags(const flag_table *table, char *const *words, void *arguments, word_list *files,
                char problem[FLAG_PROBLEM_SIZE]) {
    bool has_flags = true;
    for (size_t taken = 0; *words; words += taken) {
        taken = 1;
        if (has_flags && strcmp(*words, "--") == 0)
            has_flags = false;
        else if (!has_flags || **words != '-')
            read_word(*words, files);
        else
            taken = read_flag(table, words, arguments, problem);
        if (taken == 0)
            return false;
    }
    return true;
}

// ---- Help

// Prints words from HELP_COLUMN to HELP_WIDTH, on a line that has reached `column`.
static void print_wrapped(FILE *stream, const char *text, int column) {
    for (bool is_first = true; *text; is_first = false) {
        const int length = (int)strcspn(text, " ");
        if (is_first ? column + 2 > HELP_COLUMN : column + 1 + length > HELP_WIDTH) {
            fputc('\n', stream);
            column = 0;
        }
        const int gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        column += fprintf(stream, "%*s%.*s", gap, "", length, text);
        text += length + (text[length] == ' ');
    }
    fputc('\n', stream);
}

void print_flags(const flag_table *table, FILE *stream) {
    const char *heading = NULL;
    for (const flag *row = table->flags; row < table->flags + table->count; row++) {
        if (!row->name)
            heading = row->help;
        if (!row->name || !(row->commands & table->command))
            continue;
        if (heading)
            fprintf(stream, "\n%s:\n", heading);
        heading = NULL;
        print_wrapped(stream, row->help,
                      fprintf(stream, "  %s %s", row->name, row->value ? row->value : ""));
    }
}
