// Typed members of JSON objects, with errors and warnings that name their path.
//
// `object` may be NULL. A member that is absent or null leaves the output as it is. A value that
// the file's structure depends on is an error when it is wrong; any other gets a warning and is
// ignored.
#ifndef MRW_FORMATS_GLTF_DOCUMENT_FIELDS_H
#define MRW_FORMATS_GLTF_DOCUMENT_FIELDS_H

#include "formats/gltf/reader.h"

MRW_INLINE void mrw_gltf_enter(mrw_gltf *gltf, const char *key) {
    mrw_enter(gltf->context, key, MRW_NO_INDEX);
}

// Passes `outcome` on, so that a step inside a member can be `return mrw_gltf_leave(gltf, step)`.
MRW_INLINE bool mrw_gltf_leave(mrw_gltf *gltf, bool outcome) {
    mrw_leave(gltf->context);
    return outcome;
}

// As mrw_gltf_enter, for a report. Returns the context.
MRW_API MRW_RARE mrw_context *mrw_gltf_point_at(mrw_gltf *gltf, const char *key);

// An error or a warning about a member of the current object. `key` may be NULL.
#define MRW_GLTF_INVALID(gltf, key, ...)                                                           \
    MRW_FAIL(mrw_gltf_point_at(gltf, key), MARROW_ERROR_INVALID, __VA_ARGS__)
#define MRW_GLTF_WARN(gltf, key, ...)                                                              \
    mrw_gltf_leave(gltf, mrw_warn(mrw_gltf_point_at(gltf, key), __VA_ARGS__))

// Fails unless the member is there.
MRW_API bool mrw_gltf_require(mrw_gltf *gltf, const mrw_json *object, const char *key);

// These give NULL for a value that is absent. An empty array passes for an empty object.
MRW_API bool mrw_gltf_as_object(mrw_gltf *gltf, const mrw_json *json);
MRW_API bool mrw_gltf_get_object(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                 const mrw_json **value);
MRW_API bool mrw_gltf_get_array(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                const mrw_json **value);

MRW_API bool mrw_gltf_get_size(mrw_gltf *gltf, const mrw_json *object, const char *key,
                               size_t *value);
MRW_API bool mrw_gltf_require_size(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                   size_t *value);

// An index among `count` objects. Unless it is required, it is MARROW_NONE when absent, and when it
// is -1, as some exporters write. `key` is the value's place, and may be NULL.
MRW_API bool mrw_gltf_to_index(mrw_gltf *gltf, const mrw_json *json, const char *key, size_t count,
                               marrow_index *value);
MRW_API bool mrw_gltf_get_index(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                size_t count, marrow_index *value);
MRW_API bool mrw_gltf_require_index(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                    size_t count, marrow_index *value);

// An array of indices, as a list that lasts as long as the load.
MRW_API bool mrw_gltf_get_indices(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                  size_t count, marrow_index **values, size_t *value_count);

MRW_API bool mrw_gltf_get_bool(mrw_gltf *gltf, const mrw_json *object, const char *key,
                               bool *value);

// The text lasts as long as `object`.
MRW_API bool mrw_gltf_get_string(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                 const char **value);

// The place of a string among `names`, which end with NULL; MARROW_NONE for any other value.
MRW_API marrow_index mrw_gltf_choose(const mrw_json *json, const char *const *names);

// The place of the member among `names`. One that is not there is a warning.
MRW_API bool mrw_gltf_get_choice(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                 const char *const *names, uint32_t *value);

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

// Whether the model has a place for the extension's content.
MRW_API bool mrw_gltf_is_interpreted(const char *extension);

// Copies `extras`, and the extensions that are not interpreted, as text that lasts for the load.
MRW_API bool mrw_gltf_get_extras(mrw_gltf *gltf, const mrw_json *object, marrow_extras *extras);
MRW_API bool mrw_gltf_copy_extensions(mrw_gltf *gltf, const mrw_json *extensions,
                                      marrow_extras *extras);

// Warns if there are any of those.
MRW_API bool mrw_gltf_skip_extras(mrw_gltf *gltf, const mrw_json *object);

// The name and the extras, which most objects have.
MRW_API bool mrw_gltf_get_common(mrw_gltf *gltf, const mrw_json *object, const char **name,
                                 marrow_extras *extras);

#endif // MRW_FORMATS_GLTF_DOCUMENT_FIELDS_H
