// The file around the JSON: .gltf or .glb.
#ifndef MRW_FORMATS_GLTF_DOCUMENT_CONTAINER_H
#define MRW_FORMATS_GLTF_DOCUMENT_CONTAINER_H

#include "formats/gltf/reader.h"

MRW_API marrow_verdict mrw_gltf_probe(void *user, const char *path, const uint8_t *head,
                                      size_t size);

// Gives the JSON of a .gltf or .glb file, and sets `binary`.
MRW_API bool mrw_gltf_read_container(mrw_gltf *gltf, marrow_input *input, mrw_str *text);

#endif // MRW_FORMATS_GLTF_DOCUMENT_CONTAINER_H
