// A run over many models: those that are named, and those under the folders that are named.
#ifndef BATCH_BATCH_H
#define BATCH_BATCH_H

#include "cli.h"

// Does the command for the one model in `given->files`. Complains and returns false if it fails.
typedef bool model_command(const arguments *given);

// Runs it for each model, several at a time, and reports. With `given->output`, that is the folder
// which mirrors the input, and the command writes `staged`.
exit_status run_batch(const arguments *given, model_command *command);

#endif
