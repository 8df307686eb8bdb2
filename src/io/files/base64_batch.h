// The vector loop of base64 decoding.
#ifndef MRW_IO_FILES_BASE64_BATCH_H
#define MRW_IO_FILES_BASE64_BATCH_H

#include "base/lanes.h"

// Takes groups of four characters that have `values`, and writes up to size / 4 * 3 bytes. Alone
// among the batches it has NEON too, and can be called on any machine.
MRW_API size_t mrw_batch_decode_base64(const char *text, size_t size, const uint8_t values[128],
                                       uint8_t *bytes);

#endif // MRW_IO_FILES_BASE64_BATCH_H
