// Finding the clip that a flag names.
#ifndef CLI_CHOOSE_CLIP_H
#define CLI_CHOOSE_CLIP_H

#include "marrow.h"

// By name, else by index. NULL if there is no such clip.
const marrow_clip *find_clip(const marrow_clip *clips, size_t count, const char *wanted);

// The same, but it complains and lists the clips, as those of the file at `path`.
const marrow_clip *choose_clip(const marrow_clip *clips, size_t count, const char *wanted,
                               const char *path);

#endif
