// `marrow check --all-passes`: a model's whole way to the GPU.
#ifndef ALL_PASSES_H
#define ALL_PASSES_H

#include "cli.h"

// Loads a file with every optional pass, under each preset; then packs, poses and lists its draws.
// Prints the warnings once. Complains and returns false when a step fails.
bool check_all_passes(const char *path, const arguments *given);

#endif
