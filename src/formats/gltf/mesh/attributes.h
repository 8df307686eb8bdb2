// A primitive's attributes.
#ifndef MRW_FORMATS_GLTF_MESH_ATTRIBUTES_H
#define MRW_FORMATS_GLTF_MESH_ATTRIBUTES_H

#include "formats/gltf/data/accessors.h"

// An accessor under the name of an attribute.
struct mrw_gltf_attribute {
    marrow_attribute kind;
    uint32_t set;
    const char *key; // as the file has it
    marrow_index accessor;
    marrow_index target; // the morph target that it belongs to, or MARROW_NONE
};

// A primitive's accessors, whether they are the file's or come out of Draco.
typedef struct mrw_gltf_geometry {
    mrw_gltf_attribute *attributes; // by target, the vertices' own first; then by kind, set and key
    size_t attribute_count;
    size_t own_count; // those that are in no target
    marrow_index indices;
    marrow_index_mode mode;
} mrw_gltf_geometry;

// Appends the members of an object of attributes to `attributes`, sorted.
MRW_API bool mrw_gltf_read_attributes(mrw_gltf *gltf, const mrw_json *json, marrow_index target);
MRW_API const mrw_gltf_attribute *mrw_gltf_find_attribute(const mrw_gltf_geometry *geometry,
                                                          marrow_attribute kind, uint32_t set);

// Checks the attribute's accessor against `count` vertices, and describes its stream but for the
// values, which are wanted in `form`.
MRW_API bool mrw_gltf_plan_stream(mrw_gltf *gltf, const mrw_gltf_attribute *attribute, size_t count,
                                  marrow_stream *stream, mrw_gltf_form *form);

#endif // MRW_FORMATS_GLTF_MESH_ATTRIBUTES_H
