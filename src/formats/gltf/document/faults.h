// Reporting faults at their JSON path, and confining them to the part that has them.
//
// A load may go on after an error (see mrw_gltf_forgive), so whatever enters a member leaves it
// again, after a failure too.
#ifndef MRW_FORMATS_GLTF_DOCUMENT_FAULTS_H
#define MRW_FORMATS_GLTF_DOCUMENT_FAULTS_H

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
    mrw_gltf_leave(gltf, MRW_FAIL(mrw_gltf_point_at(gltf, key), MARROW_ERROR_INVALID, __VA_ARGS__))
#define MRW_GLTF_WARN(gltf, key, ...)                                                              \
    mrw_gltf_leave(gltf, mrw_warn(mrw_gltf_point_at(gltf, key), __VA_ARGS__))

// For an optional part that has just failed: `read(...) || mrw_gltf_forgive(gltf, loss)`. Turns a
// MARROW_ERROR_INVALID into a warning that ends with `loss`. Any other error stays.
MRW_API MRW_RARE bool mrw_gltf_forgive(mrw_gltf *gltf, const char *loss);

// Objects whose faults matter only to those that use them.
typedef enum mrw_gltf_kind {
    MRW_GLTF_VIEW,
    MRW_GLTF_ACCESSOR,
    MRW_GLTF_CAMERA,
    MRW_GLTF_LIGHT
} mrw_gltf_kind;

// Forgives the error of such an object, and remembers it.
MRW_API MRW_RARE bool mrw_gltf_set_aside(mrw_gltf *gltf, mrw_gltf_kind kind, marrow_index index);
MRW_API bool mrw_gltf_is_set_aside(const mrw_gltf *gltf, mrw_gltf_kind kind, marrow_index index);

// Fails with the object's own error if it was set aside. `index` may be MARROW_NONE.
MRW_API MRW_APART bool mrw_gltf_need(mrw_gltf *gltf, mrw_gltf_kind kind, marrow_index index);

#endif // MRW_FORMATS_GLTF_DOCUMENT_FAULTS_H
