// Paths and URIs as text. Nothing here touches a file.
#ifndef MRW_IO_FILES_PATH_H
#define MRW_IO_FILES_PATH_H

#include "base/memory/array.h"

// What precedes the last slash or backslash, with it; and what follows it.
MRW_API mrw_str mrw_path_folder(mrw_str path);
MRW_API mrw_str mrw_path_name(mrw_str path);

// The folder without its last slash, unless that is all that it has: "a/b" of "a/b/c", "/" of "/c".
MRW_API mrw_str mrw_path_parent(mrw_str path);

// The end of the name from its last dot on; empty if it has none.
MRW_API mrw_str mrw_path_extension(mrw_str path);

// Starts with a slash, a backslash or a drive letter.
MRW_API bool mrw_path_is_absolute(mrw_str path);

// Has a scheme other than `file:`.
MRW_API bool mrw_is_url(mrw_str reference);

// Takes white space and `file:` off a reference.
MRW_API mrw_str mrw_reference_path(mrw_str reference);

// These replace the content of `out`, and terminate it.

// Decodes valid escapes other than %00, and leaves the rest.
MRW_API bool mrw_percent_decode(mrw_context *context, mrw_str text, mrw_chars *out);

// `path` as seen from `folder`, with `/` throughout, no `.`, and `..` only at the start.
MRW_API bool mrw_path_join(mrw_context *context, mrw_str folder, mrw_str path, mrw_chars *out);

// Whether a path lies in a folder or below it, by their text. Both come from mrw_path_join.
MRW_API bool mrw_path_is_inside(mrw_str path, mrw_str folder);

// Takes the first name off a path from mrw_path_join.
MRW_API mrw_str mrw_path_take_name(mrw_str *path);

// The way from one folder to another, in levels. Both come from mrw_path_join.
typedef struct mrw_path_route {
    size_t up, down;
} mrw_path_route;

MRW_API mrw_path_route mrw_path_route_between(mrw_str from, mrw_str to);

// How many names at their ends two folders have in common, in any letter case.
MRW_API size_t mrw_path_shared_tail(mrw_str a, mrw_str b);

#endif // MRW_IO_FILES_PATH_H
