// The lines of a dump: numbers, texts, summaries of arrays, and structs as tables describe them.
#ifndef MRW_SCENE_DUMP_TEXT_H
#define MRW_SCENE_DUMP_TEXT_H

#include "base/str.h"

typedef struct mrw_dump {
    char *text;
    size_t capacity;
    size_t size;  // of the whole text, whether it fits or not
    size_t depth; // of indentation
} mrw_dump;

typedef enum mrw_dump_kind {
    MRW_DUMP_TEXT,
    MRW_DUMP_FILE,   // a path, written without its folder
    MRW_DUMP_NUMBER, // any unsigned integer
    MRW_DUMP_INDEX,
    MRW_DUMP_FLOATS, // a float, or a struct of nothing else
    MRW_DUMP_CHOICE, // a bool, or an enum that counts from 0
    MRW_DUMP_EXTRAS
} mrw_dump_kind;

typedef struct mrw_dump_field {
    const char *name;
    size_t offset, size;
    mrw_dump_kind kind;
    const char *choices; // the names of its values, with spaces between
    bool is_always_written;
} mrw_dump_field;

// Writes "kind index "name"" and indents what follows, until mrw_dump_close. `index` may be
// SIZE_MAX, and `name` NULL.
MRW_API void mrw_dump_open(mrw_dump *dump, const char *kind, size_t index, const char *name);
MRW_API void mrw_dump_close(mrw_dump *dump);

// Leaves out the fields that would read the same in `defaults`, which may be NULL for zeros.
MRW_API void mrw_dump_fields(mrw_dump *dump, const void *object, const void *defaults,
                             const mrw_dump_field *fields, size_t count);

// Each of these writes an array on one line, summed up if it is long; and nothing for an empty
// one or NULL. Floats come as `count` items of `components` each. Integers are 1, 2 or 4 bytes.
MRW_API void mrw_dump_floats(mrw_dump *dump, const char *name, const void *values, size_t count,
                             size_t components);
MRW_API void mrw_dump_integers(mrw_dump *dump, const char *name, const void *values, size_t count,
                               size_t size);

#endif // MRW_SCENE_DUMP_TEXT_H
