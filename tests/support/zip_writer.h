// Writes zip archives for tests.
#ifndef TESTS_ZIP_WRITER_H
#define TESTS_ZIP_WRITER_H

#include "marrow.h"

typedef struct zip_archive {
    uint8_t *bytes; // free it
    size_t size;
    size_t directory; // where the central directory starts
} zip_archive;

// Deflating shortens only runs of one byte, by about 150 to 1.
zip_archive write_zip(const marrow_memory_file *files, size_t count, bool deflate);

// The same archive as zip64, with every size and offset in its wide form. Frees the old one.
zip_archive widen_zip(zip_archive zip);

#endif
