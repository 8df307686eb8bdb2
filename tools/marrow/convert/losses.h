// Warnings of what a conversion leaves out or changes.
#ifndef CONVERT_LOSSES_H
#define CONVERT_LOSSES_H

#include "base/containers.h"
#include "base/messages.h"

// Zeroed: none so far.
typedef struct loss_report {
    table messages; // those that have come up
    table kinds;    // the place in `tallies` for each format
    bytes tallies;
} loss_report;

// Prints a warning, once. After a few with the same `format`, the rest are only counted.
void warn(loss_report *losses, const char *format, ...) PRINTF_LIKE(2);

// Prints those counts, and frees the report.
void finish_losses(loss_report *losses);

#endif
