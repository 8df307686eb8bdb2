// Base64, and the data URIs that hold it.
#ifndef MRW_IO_FILES_BASE64_H
#define MRW_IO_FILES_BASE64_H

#include "base/context.h"

// Decodes groups of four characters of the standard alphabet, up to the first other character, and
// returns how many characters it took. `bytes` has room for size / 4 * 3. The first uses vector
// instructions where it can; the second is the plain C that finishes its work.
MRW_API size_t mrw_base64_decode_groups(const char *text, size_t size, uint8_t *bytes);
MRW_API size_t mrw_base64_decode_groups_plainly(const char *text, size_t size, uint8_t *bytes);

MRW_API bool mrw_is_data_uri(mrw_str uri);

// Decodes a data URI into bulk memory. Base64 may be in either alphabet, lack its padding, and hold
// white space, percent escapes and JSON escapes. `bytes` is NULL if the URI is malformed.
// Returns false when the load must stop.
MRW_API bool mrw_decode_data_uri(mrw_context *context, mrw_str uri, const uint8_t **bytes,
                                 size_t *size);

#endif // MRW_IO_FILES_BASE64_H
