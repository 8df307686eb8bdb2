// Typed members of JSON objects, with errors and warnings that name their path.
//
// `object` may be NULL, and null counts as absent. The `get` and `read` calls are for members that
// glTF lets a file leave out: an absent one leaves the output as it is. A member that glTF requires
// goes through a `require` call, which fails without it. A wrong value is an error if the file's
// structure depends on it; any other is ignored with a warning. No call passes over one in silence.
#ifndef MRW_FORMATS_GLTF_DOCUMENT_FIELDS_H
#define MRW_FORMATS_GLTF_DOCUMENT_FIELDS_H

#include "formats/gltf/document/faults.h"

// Fails unless the member is there.
MRW_API MRW_APART bool mrw_gltf_require(mrw_gltf *gltf, const mrw_json *object, const char *key);

// These give NULL for a value that is absent. An empty array passes for an empty object.
MRW_API MRW_APART bool mrw_gltf_as_object(mrw_gltf *gltf, const mrw_json *json);
MRW_API bool mrw_gltf_get_object(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                 const mrw_json **value);
MRW_API bool mrw_gltf_get_array(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                const mrw_json **value);

MRW_API MRW_APART bool mrw_gltf_get_size(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                         size_t *value);
MRW_API MRW_APART bool mrw_gltf_require_size(mrw_gltf *gltf, const mrw_json *object,
                                             const char *key, size_t *value);

// An index among `count` objects. Unless it is required, it is MARROW_NONE when absent, and when it
// is -1, as some exporters write. `key` is the value's place, and may be NULL.
MRW_API bool mrw_gltf_to_index(mrw_gltf *gltf, const mrw_json *json, const char *key, size_t count,
                               marrow_index *value);
MRW_API MRW_APART bool mrw_gltf_get_index(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                          size_t count, marrow_index *value);
MRW_API MRW_APART bool mrw_gltf_require_index(mrw_gltf *gltf, const mrw_json *object,
                                              const char *key, size_t count, marrow_index *value);

// As mrw_gltf_get_index, for a link that the model can do without: a wrong one is a warning.
MRW_API MRW_APART bool mrw_gltf_get_link(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                         size_t count, marrow_index *value);

// An array of indices, as a list that lasts as long as the load.
MRW_API bool mrw_gltf_get_indices(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                  size_t count, marrow_index **values, size_t *value_count);

MRW_API bool mrw_gltf_get_bool(mrw_gltf *gltf, const mrw_json *object, const char *key,
                               bool *value);

// The text lasts as long as `object`.
MRW_API bool mrw_gltf_get_string(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                 const char **value);

// The place of a word among `names`, which end with NULL. An unknown word is an error for the
// first, and is ignored with a warning by the second.
MRW_API bool mrw_gltf_require_choice(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                     const char *const *names, uint32_t *value);
MRW_API bool mrw_gltf_get_choice(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                 const char *const *names, uint32_t *value);

// The place of an OpenGL constant among `constants`, which end with 0; as mrw_gltf_get_choice.
MRW_API bool mrw_gltf_get_constant(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                   const int32_t *constants, uint32_t *value);

// A number from `low` to `high`.
MRW_API bool mrw_gltf_require_float(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                    float low, float high, float *value);
MRW_API bool mrw_gltf_get_float(mrw_gltf *gltf, const mrw_json *object, const char *key, float low,
                                float high, float *value);

// With a `count` of 1, a number; otherwise an array of so many. `values` may be a struct of floats.
MRW_API bool mrw_gltf_get_floats(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                 size_t count, void *values);

// An array of any length, as a list that lasts as long as the load.
MRW_API bool mrw_gltf_get_float_list(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                     const float **values, size_t *count);

// Reads an object inside another into `target`.
typedef bool (*mrw_gltf_part_reader)(mrw_gltf *gltf, const mrw_json *json, void *target);

// These call `read` at the part's path, if it is there: for a member, for an extension, or for each
// item of an array. The first two are for parts that have no extras in the model, and warn of any.
MRW_API bool mrw_gltf_read_part(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                mrw_gltf_part_reader read, void *target);
MRW_API bool mrw_gltf_read_extension(mrw_gltf *gltf, const mrw_json *object, const char *name,
                                     mrw_gltf_part_reader read, void *target);
MRW_API bool mrw_gltf_read_parts(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                 mrw_gltf_part_reader read, void *target);

// The same where the model can do without: a fault costs that part or item, and gives a warning.
// So that items keep their indices, `read` gets NULL for one that is no object.
MRW_API bool mrw_gltf_read_optional_extension(mrw_gltf *gltf, const mrw_json *object,
                                              const char *name, mrw_gltf_part_reader read,
                                              void *target);
MRW_API bool mrw_gltf_read_optional_parts(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                          mrw_gltf_part_reader read, void *target);

// Whether the model has a place for the extension's content.
MRW_API bool mrw_gltf_is_interpreted(const char *extension);

// Copies `extras`, and the extensions that are not interpreted, as text that lasts for the load.
MRW_API MRW_APART bool mrw_gltf_get_extras(mrw_gltf *gltf, const mrw_json *object,
                                           marrow_extras *extras);
MRW_API bool mrw_gltf_copy_extensions(mrw_gltf *gltf, const mrw_json *extensions,
                                      marrow_extras *extras);

// Warns if there are any of those.
MRW_API MRW_APART bool mrw_gltf_skip_extras(mrw_gltf *gltf, const mrw_json *object);

// The name and the extras, which most objects have.
MRW_API MRW_APART bool mrw_gltf_get_common(mrw_gltf *gltf, const mrw_json *object,
                                           const char **name, marrow_extras *extras);

#endif // MRW_FORMATS_GLTF_DOCUMENT_FIELDS_H
