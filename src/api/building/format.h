#ifndef MARROW_API_FORMAT_H
#define MARROW_API_FORMAT_H

// ---- A front-end of your own --------------------------------------------------------------------

#include "builder.h"

// An open file. Whatever is still open when the load ends is closed then.
typedef struct marrow_input marrow_input;

typedef enum marrow_verdict {
    MARROW_VERDICT_NO,
    MARROW_VERDICT_YES,
    MARROW_VERDICT_MORE // ask again with more of the file; at its end this means no
} marrow_verdict;

// Pass it in marrow_options.formats.
struct marrow_format {
    const char *name;
    // `head` is the file's start: at first 4096 bytes, or all of a shorter file.
    marrow_verdict (*probe)(void *user, const char *path, const uint8_t *head, size_t size);
    // Adds the file's content to the builder. Returns false after a failure.
    bool (*read)(void *user, marrow_builder *builder, marrow_input *input);
    void *user;
};

// The options of this load. Never NULL. Honouring the skip_ ones saves time, but is not required.
MARROW_API const marrow_options *marrow_builder_options(const marrow_builder *builder);

// Says how far the front-end is, from 0 to 1. Returns false when the load is cancelled.
MARROW_API bool marrow_report_progress(marrow_builder *builder, float fraction);

MARROW_API const char *marrow_input_path(const marrow_input *input); // lasts as long as the load
MARROW_API size_t marrow_input_size(const marrow_input *input);

// Reads the next bytes, and returns how many: fewer than `capacity` only at the end or on failure.
MARROW_API size_t marrow_read_input(marrow_input *input, void *buffer, size_t capacity);

// All marrow_input_size bytes of an input that has not been read from, with no NUL after them; or
// NULL on failure. Streams and indices may point into bytes of MARROW_LIFETIME_BULK.
MARROW_API const uint8_t *marrow_read_whole_input(marrow_input *input, marrow_lifetime lifetime);

// What it means when a linked file cannot be opened.
typedef enum marrow_need {
    MARROW_NEED_REQUIRED, // the load fails
    MARROW_NEED_WANTED,   // a warning
    MARROW_NEED_OPTIONAL  // nothing: one of several places to look
} marrow_need;

// Opens what the file of the current place refers to, inside the asset root. The reference may be
// a path or a URI, with backslashes, percent escapes, `file:` or the wrong letter case.
// Unless the file is OPTIONAL, one that is not there is looked for by its bare name in the search
// folders and under the root, nearest first. Sets `input`, to NULL unless it returns MARROW_OK.
MARROW_API marrow_status marrow_open_linked(marrow_builder *builder, const char *reference,
                                            marrow_need need, marrow_input **input);
MARROW_API void marrow_close_input(marrow_input *input);

// The sorted names in the folder of the current place's file. They last as long as the load.
// There are none after a failure, or where the file system cannot list.
MARROW_API const char *const *marrow_list_folder(marrow_builder *builder, size_t *count);

// Both read a decimal number at the start of the text, whatever the locale, and return the bytes
// that it took, or 0 if there is none. A float is correctly rounded, to an infinity if it is too
// large. An integer is held within 10^18 of zero.
MARROW_API size_t marrow_parse_float(const char *text, size_t size, float *value);
MARROW_API size_t marrow_parse_integer(const char *text, size_t size, int64_t *value);

#endif // MARROW_API_FORMAT_H
