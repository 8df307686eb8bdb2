// The commands and their flags, as tables. Parsing, help and the man page all follow from them.
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli.h"

enum {
    COMMAND_COUNT = 4,
    MOST_FORMS = 2,
    MOST_EXAMPLES = 6
};

typedef struct command {
    const char *name;
    unsigned bit; // in flag.commands
    exit_status (*run)(const arguments *given);
    const char *forms[MOST_FORMS]; // what follows its name
    const char *summary;           // continues a sentence that starts with its name
    struct {
        const char *purpose, *words;
    } examples[MOST_EXAMPLES];
} command;

extern const command commands[COMMAND_COUNT];

flag_table flags_of(const command *chosen);

// `words` follow the command's name. Complains and returns false if the usage is wrong. Free the
// arguments either way.
bool read_arguments(const command *chosen, char *const *words, arguments *given);
void free_arguments(arguments *given);

// ---- help.c

// Of one command, or with NULL of the whole program.
void print_help(const command *chosen, FILE *stream);

// The man page, as roff.
void print_manual(void);

#endif
