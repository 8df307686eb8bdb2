// Collada in a zip archive.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_ARCHIVE_H
#define MRW_FORMATS_COLLADA_DOCUMENT_ARCHIVE_H

#include "io/files/input.h"

// Mounts the archive, and opens its main document.
MRW_API bool mrw_dae_open_archive(marrow_input *archive, marrow_input **document);

#endif // MRW_FORMATS_COLLADA_DOCUMENT_ARCHIVE_H
