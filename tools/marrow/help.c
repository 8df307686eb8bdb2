// Help and the man page, from the tables of arguments.c.
#include "arguments.h"

#include <string.h>

static const char inputs_text[] =
    "FILE is glTF (.gltf, .glb, .vrm), Collada (.dae, .zae, .kmz) or Ogre (.mesh,\n"
    ".skeleton, and either with .xml). DIR stands for every such model under it, and\n"
    "is the root unless --root is given.\n";

static const char status_text[] =
    "0 done, 1 a file could not be loaded or written, 2 wrong usage.\n";

// ---- Help

// `label` is for the first line.
static void print_forms(const command *which, const char *label, FILE *stream) {
    for (size_t i = 0; i < MOST_FORMS && which->forms[i]; i++)
        fprintf(stream, "%-6s marrow %s %s\n", i == 0 ? label : "", which->name, which->forms[i]);
}

static void print_overview(FILE *stream) {
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        print_forms(&commands[i], i == 0 ? "usage:" : "", stream);
    fputs("       marrow --version\n\n", stream);
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        fprintf(stream, "  %-8s %s\n", commands[i].name, commands[i].summary);
    fprintf(stream, "\n%s", inputs_text);
    flag_table common = flags_of(commands);
    common.command = 1U << COMMAND_COUNT; // no command's bit: only the flags of all have it
    print_flags(&common, stream);
    fputs("\n'marrow COMMAND --help' lists all of a command's flags, with examples.\n", stream);
    fprintf(stream, "Exit status: %s", status_text);
}

void print_help(const command *chosen, FILE *stream) {
    if (!chosen) {
        print_overview(stream);
        return;
    }
    print_forms(chosen, "usage:", stream);
    fprintf(stream, "\n%s %s.\n", chosen->name, chosen->summary);
    const flag_table rows = flags_of(chosen);
    print_flags(&rows, stream);
    fputs("\nExamples:\n", stream);
    for (size_t i = 0; i < MOST_EXAMPLES && chosen->examples[i].words; i++)
        fprintf(stream, "  # %s\n  marrow %s %s\n", chosen->examples[i].purpose, chosen->name,
                chosen->examples[i].words);
    fputs("\nOther commands:\n", stream);
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (&commands[i] != chosen)
            print_forms(&commands[i], "", stream);
}

// ---- The man page

// Prints `markup`, then the text with true minus signs and no line that roff takes for a request.
static void print_roff(const char *markup, const char *text) {
    fputs(markup, stdout);
    for (; *text; text++)
        printf("%s%c%s", *text == '-' ? "\\" : "", *text,
               text[0] == '\n' && text[1] == '.' ? "\\&" : "");
}

static void print_manual_flag(const flag *row) {
    print_roff(".TP\n\\fB", row->name);
    if (row->value)
        print_roff("\\fR \\fI", row->value);
    fputs("\\fR", stdout);
    const char *opening = " (";
    for (size_t i = 0; i < COMMAND_COUNT && row->commands != EVERY_COMMAND; i++) {
        if (row->commands & commands[i].bit) {
            print_roff(opening, commands[i].name);
            opening = ", ";
        }
    }
    print_roff(row->commands != EVERY_COMMAND ? ")\n" : "\n", row->help);
    putchar('\n');
}

static void print_manual_examples(const command *which) {
    for (size_t i = 0; i < MOST_EXAMPLES && which->examples[i].words; i++) {
        print_roff(".TP\n", which->examples[i].purpose);
        printf(":\n\\fBmarrow %s", which->name);
        print_roff(" ", which->examples[i].words);
        puts("\\fR");
    }
}

void print_manual(void) {
    puts(".\\\" Made from the command's tables by: marrow --manual > tools/marrow/marrow.1\n"
         ".TH MARROW 1 \"\" marrow\n.nh\n.ad l\n"
         ".SH NAME\nmarrow \\- inspect, check, pose and convert glTF, Collada and Ogre models\n"
         ".SH SYNOPSIS");
    for (const command *which = commands; which < commands + COMMAND_COUNT; which++) {
        for (size_t i = 0; i < MOST_FORMS && which->forms[i]; i++) {
            printf(".B marrow %s", which->name);
            print_roff("\n", which->forms[i]);
            puts("\n.br");
        }
    }
    print_roff(".B marrow\n", "[COMMAND] --help | --version");
    print_roff("\n.SH DESCRIPTION\n", inputs_text);
    for (const command *which = commands; which < commands + COMMAND_COUNT; which++)
        printf(".TP\n.B %s\n%s\n", which->name, which->summary);
    puts(".PP\nErrors and warnings go to standard error. An output is replaced only once the new\n"
         "one is complete, and never if the run has read it.\n.SH OPTIONS");
    const flag_table rows = flags_of(commands);
    for (const flag *row = rows.flags; row < rows.flags + rows.count; row++) {
        if (row->name)
            print_manual_flag(row);
        else
            printf(".SS %s\n", row->help);
    }
    print_roff(".SH EXIT STATUS\n", status_text);
    puts(".SH EXAMPLES");
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        print_manual_examples(&commands[i]);
}
