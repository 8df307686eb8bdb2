// Dependencies in the syntax that Make and Ninja share.
#ifndef BASE_DEPFILE_H
#define BASE_DEPFILE_H

#include "flags/flags.h"

// Writes "target: inputs", and an empty rule for each input after the first, so that Make goes on
// when one is deleted. Complains and returns false if a path cannot be written in that syntax.
bool write_rule(FILE *stream, const char *target, word_list inputs);

#endif
