// The program's start: which command to run, or which help to print.
#include "arguments.h"
#include "system/process.h"

#include <errno.h>
#include <string.h>

// NULL if there is none of that name, or `name` is NULL.
static const command *find_command(const char *name) {
    for (size_t i = 0; name && i < COMMAND_COUNT; i++)
        if (strcmp(name, commands[i].name) == 0)
            return &commands[i];
    return NULL;
}

static bool has_flag(char *const *words, const char *name) {
    for (; *words && strcmp(*words, "--") != 0; words++)
        if (strcmp(*words, name) == 0)
            return true;
    return false;
}

static exit_status run_command(const command *chosen, char *const *words) {
    arguments given;
    const exit_status status =
        read_arguments(chosen, words, &given) ? chosen->run(&given) : STATUS_USAGE;
    if (status == STATUS_USAGE)
        fprintf(stderr, "Try 'marrow %s --help'.\n", chosen->name);
    free_arguments(&given);
    return status;
}

// `words` follow the program's name.
static exit_status run(char *const *words) {
    const command *chosen = find_command(words[0]);
    if (!words[0]) {
        print_help(NULL, stderr);
        return STATUS_USAGE;
    }
    if (strcmp(words[0], "help") == 0) {
        print_help(find_command(words[1]), stdout);
    } else if (has_flag(words, "--help") || has_flag(words, "-h")) {
        print_help(chosen, stdout);
    } else if (has_flag(words, "--version")) {
        printf("marrow %d.%d.%d\n", MARROW_VERSION_MAJOR, MARROW_VERSION_MINOR,
               MARROW_VERSION_PATCH);
    } else if (strcmp(words[0], "--manual") == 0) {
        print_manual();
    } else if (chosen) {
        return run_command(chosen, words + 1);
    } else {
        complain("there is no command \"%s\"", words[0]);
        fputs("Try 'marrow --help'.\n", stderr);
        return STATUS_USAGE;
    }
    return STATUS_DONE;
}

int main(int count, char **words) {
    static char message_buffer[BUFSIZ]; // so that a message is one write, not one for each byte
    setvbuf(stderr, message_buffer, _IOLBF, sizeof message_buffer);
    words = start_process(words);
    const exit_status status = run(words + (count > 0));
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    complain("writing to standard output failed: %s", strerror(errno));
    return STATUS_FAILED;
}
