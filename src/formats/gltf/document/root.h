// The members of the document's root.
#ifndef MRW_FORMATS_GLTF_DOCUMENT_ROOT_H
#define MRW_FORMATS_GLTF_DOCUMENT_ROOT_H

#include "formats/gltf/reader.h"

// Parse a member of the root; `json` is NULL if there is none. The second insists on an object.
MRW_API bool mrw_gltf_parse_root(mrw_gltf *gltf, const char *key, const mrw_json **json);
MRW_API bool mrw_gltf_parse_root_object(mrw_gltf *gltf, const char *key, const mrw_json **json);

// The length of one of the root's arrays; 0 if it is absent.
MRW_API size_t mrw_gltf_count_items(const mrw_gltf *gltf, const char *key);

// Reads item `index` of such an array. It is an object, and lasts until the call returns.
typedef bool (*mrw_gltf_item_reader)(mrw_gltf *gltf, const mrw_json *json, marrow_index index);

MRW_API bool mrw_gltf_read_items(mrw_gltf *gltf, const char *key, mrw_gltf_item_reader read);

// For an array that the model can do without. An item that is no object is read as NULL, with a
// warning.
MRW_API bool mrw_gltf_read_optional_items(mrw_gltf *gltf, const char *key,
                                          mrw_gltf_item_reader read);

#endif // MRW_FORMATS_GLTF_DOCUMENT_ROOT_H
