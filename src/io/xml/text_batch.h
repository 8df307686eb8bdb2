// The vector loop that passes over text which needs no repair.
#ifndef MRW_IO_XML_TEXT_BATCH_H
#define MRW_IO_XML_TEXT_BATCH_H

#include "base/lanes.h"

#ifdef MRW_AVX2

// Takes ASCII, but not & ! ? or control characters other than white space.
MRW_BATCH size_t mrw_batch_skip_plain_text(const char *text, size_t size);

#endif

#endif // MRW_IO_XML_TEXT_BATCH_H
