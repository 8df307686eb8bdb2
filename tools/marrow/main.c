// The command line: which command, with which arguments.
#include "cli.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>

#include <shellapi.h>
#endif

static const char usage[] =
    "usage: marrow info FILE [--json]\n"
    "       marrow check [--all-passes] FILE...\n"
    "       marrow pose FILE [--with FILE] [--clip NAME|INDEX --time SECONDS] -o OUT.obj\n"
    "       marrow convert FILE... [--with FILE]... -o OUT.glb\n"
    "\n"
    "FILE is glTF (.gltf, .glb), Collada (.dae, .zae) or Ogre XML (.mesh.xml, .skeleton.xml).\n"
    "\n"
    "  info     shows nodes, meshes, skins, clips, materials and warnings\n"
    "  check    loads each file, and reports errors and warnings\n"
    "  pose     writes the scene as OBJ: at rest, or at a time of a clip\n"
    "  convert  writes the scene as one GLB file; further FILEs count as --with\n"
    "\n"
    "  --with FILE   takes clips from another file, matching nodes by name\n"
    "  --all-passes  also makes normals and tangents, decodes images, packs and poses\n"
    "  --root DIR    lets a model refer to files anywhere in DIR, not only in its own folder\n"
    "  --strict      fails where a file would be repaired\n"
    "\n"
    "Exit status: 0 done, 1 a file could not be loaded or written, 2 wrong usage.\n";

typedef enum flag {
    FLAG_ROOT,
    FLAG_WITH,
    FLAG_CLIP,
    FLAG_TIME,
    FLAG_OUTPUT, // this and those before it take a value
    FLAG_STRICT,
    FLAG_JSON,
    FLAG_ALL_PASSES,
    FLAG_COUNT
} flag;

static const char *const flag_names[FLAG_COUNT] = {"--root", "--with",   "--clip", "--time",
                                                   "-o",     "--strict", "--json", "--all-passes"};

typedef struct command {
    const char *name;
    exit_status (*run)(const arguments *given);
    const char *flags; // besides --root and --strict, each with a space after it
    bool takes_many_files;
    bool takes_many_with_files;
} command;

static const command commands[] = {
    {"info", run_info, "--json ", false, false},
    {"check", run_check, "--all-passes ", true, false},
    {"pose", run_pose, "--with --clip --time -o ", false, false},
    {"convert", run_convert, "--with -o ", true, true},
};

static bool takes_flag(const command *chosen, flag which) {
    char word[32];
    snprintf(word, sizeof word, "%s ", flag_names[which]);
    return which == FLAG_ROOT || which == FLAG_STRICT || strstr(chosen->flags, word);
}

static bool set_value(flag which, const char *value, arguments *given) {
    switch (which) {
    case FLAG_ROOT: given->root = value; break;
    case FLAG_WITH: given->with_files[given->with_count++] = value; break;
    case FLAG_CLIP: given->clip = value; break;
    case FLAG_OUTPUT: given->output = value; break;
    default:
        if (!value[0] || marrow_parse_float(value, strlen(value), &given->time) != strlen(value) ||
            !isfinite(given->time)) {
            complain("--time takes a number of seconds, not \"%s\"", value);
            return false;
        }
    }
    return true;
}

// Reads the flag at words[*at], and its value, which follows it or an `=`.
static bool read_flag(const command *chosen, char **words, int *at, bool *seen, arguments *given) {
    const char *word = words[*at];
    const size_t length = strcspn(word, "=");
    int which = 0;
    while (which < FLAG_COUNT &&
           (strlen(flag_names[which]) != length || strncmp(word, flag_names[which], length) != 0))
        which++;
    if (which == FLAG_COUNT || !takes_flag(chosen, (flag)which) ||
        (which > FLAG_OUTPUT && word[length])) {
        complain("%s does not take %s", chosen->name, word);
        return false;
    }
    if (seen[which] && !(which == FLAG_WITH && chosen->takes_many_with_files)) {
        complain("%s is given twice", flag_names[which]);
        return false;
    }
    seen[which] = true;
    if (which > FLAG_OUTPUT)
        return true;
    const char *value = word[length] ? word + length + 1 : words[++*at];
    if (!value)
        complain("%s needs a value", word);
    return value && set_value((flag)which, value, given);
}

static bool read_arguments(const command *chosen, char **words, arguments *given) {
    bool seen[FLAG_COUNT] = {false};
    bool has_flags = true;
    for (int at = 0; words[at]; at++) {
        if (has_flags && strcmp(words[at], "--") == 0)
            has_flags = false;
        else if (!has_flags || words[at][0] != '-')
            given->files[given->file_count++] = words[at];
        else if (!read_flag(chosen, words, &at, seen, given))
            return false;
    }
    given->strict = seen[FLAG_STRICT];
    given->json = seen[FLAG_JSON];
    given->all_passes = seen[FLAG_ALL_PASSES];

    const char *problem = NULL;
    if (given->file_count == 0)
        problem = "needs a file";
    else if (given->file_count > 1 && !chosen->takes_many_files)
        problem = "takes one file";
    else if (takes_flag(chosen, FLAG_OUTPUT) && !given->output)
        problem = "needs -o and the file to write";
    else if (seen[FLAG_TIME] && !given->clip)
        problem = "needs --clip to go with --time";
    if (problem)
        complain("%s %s", chosen->name, problem);
    return !problem;
}

static exit_status run_command(const command *chosen, int count, char **words) {
    arguments given = {0};
    given.files = calloc((size_t)count, sizeof *given.files);
    given.with_files = calloc((size_t)count, sizeof *given.with_files);
    exit_status status = STATUS_FAILED;
    if (!given.files || !given.with_files)
        complain("out of memory");
    else
        status = read_arguments(chosen, words + 2, &given) ? chosen->run(&given) : STATUS_USAGE;
    free(given.files);
    free(given.with_files);
    return status;
}

static exit_status run(int count, char **words) {
    for (int i = 1; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0 ||
            strcmp(words[1], "help") == 0) {
            fputs(usage, stdout);
            return STATUS_DONE;
        }
    }
    if (count < 2) {
        fputs(usage, stderr);
        return STATUS_USAGE;
    }
    if (strcmp(words[1], "--version") == 0) {
        printf("marrow %d.%d.%d\n", MARROW_VERSION_MAJOR, MARROW_VERSION_MINOR,
               MARROW_VERSION_PATCH);
        return STATUS_DONE;
    }
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(words[1], commands[i].name) == 0)
            return run_command(&commands[i], count, words);
    }
    complain("there is no command \"%s\"", words[1]);
    return STATUS_USAGE;
}

#ifdef _WIN32
// main's own arguments are in the ANSI code page, which cannot hold every path.
static char **utf8_arguments(int *count) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    static char **words; // they last as long as the program
    words = wide ? calloc((size_t)*count + 1, sizeof *words) : NULL;
    for (int i = 0; words && i < *count; i++) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        words[i] = malloc((size_t)size);
        if (!words[i])
            exit(STATUS_FAILED);
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, words[i], size, NULL, NULL);
    }
    if (!words)
        exit(STATUS_FAILED);
    return words;
}
#endif

int main(int count, char **words) {
#ifdef _WIN32
    words = utf8_arguments(&count);
#endif
    const exit_status status = run(count, words);
    if (status == STATUS_USAGE && count >= 2)
        fputs("Try 'marrow --help'.\n", stderr);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    complain("writing to standard output failed");
    return STATUS_FAILED;
}
