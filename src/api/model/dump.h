#ifndef MARROW_API_DUMP_H
#define MARROW_API_DUMP_H

// ---- A scene as text ----------------------------------------------------------------------------

#include "scene.h"

// Describes the whole scene for a golden file: one fact a line, numbers rounded to four decimals,
// large arrays summed up, and no folder names. Like snprintf, it writes at most `capacity` bytes,
// NUL included, and returns the length of the whole text.
MARROW_API size_t marrow_dump_scene(const marrow_scene *scene, char *text, size_t capacity);

#endif // MARROW_API_DUMP_H
