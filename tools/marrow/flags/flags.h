// A program's flags as one table, from which both parsing and help follow. The command and the
// viewer share this code.
#ifndef FLAGS_FLAGS_H
#define FLAGS_FLAGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

// Stores a flag's value in `field`. Returns NULL, or for a wrong value what the flag takes:
// "a number of seconds".
typedef const char *flag_reader(const char *text, void *field);

// A row of the table. One without a `name` is a heading for the help, in `help`.
typedef struct flag {
    const char *name;  // "--root"
    const char *value; // what the help calls its value, "DIR"; NULL for a switch
    flag_reader *read;
    size_t offset;     // of its field in the program's struct of arguments
    unsigned commands; // a bit for each command that takes it
    unsigned repeats;  // and for each that takes it more than once
    const char *help;  // starts in lower case, and has no full stop at its end
} flag;

// For a program without commands, and for a flag of all commands.
#define EVERY_COMMAND (~0U)

// The rows of a table that apply to one command.
typedef struct flag_table {
    const flag *flags;
    size_t count;
    const char *command_name; // for messages
    unsigned command;         // its bit
} flag_table;

// Words of the command line. Zeroed: empty. Free `items`.
typedef struct word_list {
    const char **items;
    size_t count;
} word_list;

enum {
    FLAG_PROBLEM_SIZE = 512
};

// Reads `words`, which end with NULL: flags into `arguments`, and all else into `files`. A value
// follows its flag or an `=`, and `--` ends the flags. On wrong usage it fills `problem` and
// returns false.
bool read_flags(const flag_table *table, char *const *words, void *arguments, word_list *files,
                char problem[FLAG_PROBLEM_SIZE]);

// Lists the command's flags under their headings, each heading after an empty line.
void print_flags(const flag_table *table, FILE *stream);

// Readers for common fields.
flag_reader read_switch; // bool
flag_reader read_text;   // const char *
flag_reader read_word;   // word_list, to which it adds

// Whether the first `size` bytes of the text are one finite number, whatever the locale.
bool parse_number(const char *text, size_t size, float *number);

// Whether they are `word`.
bool is_word(const char *text, size_t size, const char *word);

#endif
