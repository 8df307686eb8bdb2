#ifndef MARROW_API_STATUS_H
#define MARROW_API_STATUS_H

// ---- Errors and warnings ------------------------------------------------------------------------

#include "types.h"

typedef enum marrow_status {
    MARROW_OK,
    MARROW_ERROR_NOT_FOUND,      // no such file
    MARROW_ERROR_IO,             // a file exists but could not be read
    MARROW_ERROR_REFUSED,        // a URL, a device, or a file outside the asset root
    MARROW_ERROR_UNKNOWN_FORMAT, // no front-end knows the content
    MARROW_ERROR_SYNTAX,         // broken or truncated JSON, XML, number or container
    MARROW_ERROR_INVALID,        // well formed, but wrong: an index out of range, a cycle
    MARROW_ERROR_UNSUPPORTED,    // needs a version, extension or decoder that is not here
    MARROW_ERROR_STRICT,         // would have been repaired without marrow_options.strict
    MARROW_ERROR_LIMIT,          // past one of marrow_limits
    MARROW_ERROR_OUT_OF_MEMORY,
    MARROW_ERROR_CANCELLED, // by the progress callback
    MARROW_ERROR_ARGUMENT,  // the call itself is wrong: NULL, an index out of range
    MARROW_ERROR_TOO_SMALL, // the caller's buffer; nothing was written
    MARROW_ERROR_WRONG_RIG, // a clip, pose or skin belongs to another rig
    MARROW_ERROR_OVERFLOW   // a value does not fit the type asked for
} marrow_status;

// Filled by every call that takes one, on success too. The pointer may always be NULL.
// Its texts are valid UTF-8 without control characters, and are cut to fit.
typedef struct marrow_error {
    marrow_status code;
    char message[1024]; // for a person, place included: "hero.dae:412: <p> index 9000 is ..."
    char file[512];     // or ""
    uint32_t line;      // from 1, or 0
    char path[128];     // in JSON or in the model, "accessors[3].byteOffset"; or ""
} marrow_error;

typedef enum marrow_warning_code {
    // Faults in the file that were repaired. marrow_options.strict turns these into errors.
    MARROW_WARNING_TEXT,      // wrong encoding, stray bytes, a bare `&`
    MARROW_WARNING_NUMBER,    // a decimal comma, or a value that is not finite
    MARROW_WARNING_COUNT,     // a stated count differs from the data
    MARROW_WARNING_REFERENCE, // a name or index that leads nowhere
    MARROW_WARNING_DUPLICATE, // an id, name or target that occurs twice
    MARROW_WARNING_WEIGHTS,   // skin weights that are negative or do not sum to 1
    MARROW_WARNING_INVALID,   // any other broken rule of the format

    // What the scene lacks though the file may be sound. These never become errors.
    MARROW_WARNING_MISSING_FILE = 100, // an image, skeleton or material script
    MARROW_WARNING_REFUSED_FILE,       // see marrow_options.asset_root
    MARROW_WARNING_BROKEN_IMAGE,
    MARROW_WARNING_SKIPPED,      // content that the model has no place for
    MARROW_WARNING_APPROXIMATED, // content that the model holds only nearly
    MARROW_WARNING_GUESSED_FILE  // a file of another name stands in for a missing one
} marrow_warning_code;

// After the first few warnings of one kind, the last of them counts the rest.
typedef struct marrow_warning {
    marrow_warning_code code;
    const char *message; // these four are as in marrow_error, for the first occurrence
    const char *file;
    uint32_t line;
    const char *path;
    size_t count; // occurrences
} marrow_warning;

// Short lower-case names, "not_found" and "missing_file". Never NULL.
MARROW_API const char *marrow_status_name(marrow_status status);
MARROW_API const char *marrow_warning_name(marrow_warning_code code);

#endif // MARROW_API_STATUS_H
