// Keeping the warnings about a model with thousands of parts to a screenful.
#include "losses.h"

#include <stdarg.h>
#include <string.h>

enum {
    MOST_OF_A_KIND = 8,
    MESSAGE_SIZE = 1024
};

typedef struct tally {
    size_t count;
    char last[MESSAGE_SIZE];
} tally;

void warn(loss_report *losses, const char *format, ...) {
    char message[MESSAGE_SIZE] = "";
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    if (!add_key(&losses->messages, message, strlen(message)))
        return;
    tally *kind =
        table_item(&losses->kinds, format, strlen(format), &losses->tallies, sizeof *kind);
    memcpy(kind->last, message, sizeof message);
    if (++kind->count < MOST_OF_A_KIND)
        complain("warning: %s", message);
}

void finish_losses(loss_report *losses) {
    const tally *tallies = (const tally *)(void *)losses->tallies.data;
    for (size_t i = 0; i < losses->tallies.size / sizeof *tallies; i++) {
        if (tallies[i].count == MOST_OF_A_KIND)
            complain("warning: %s", tallies[i].last);
        else if (tallies[i].count > MOST_OF_A_KIND)
            complain("warning: %s (and %zu more like it)", tallies[i].last,
                     tallies[i].count - MOST_OF_A_KIND);
    }
    free_table(&losses->messages);
    free_table(&losses->kinds);
    free(losses->tallies.data);
}
