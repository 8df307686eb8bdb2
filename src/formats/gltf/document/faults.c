// Confines a fault to the part of the model that has it.
#include "formats/gltf/document/faults.h"

enum {
    MRW_GLTF_FAULT_STEPS = 4000 // of work, to put a fault into words twice
};

mrw_context *mrw_gltf_point_at(mrw_gltf *gltf, const char *key) {
    mrw_gltf_enter(gltf, key);
    return gltf->context;
}

bool mrw_gltf_forgive(mrw_gltf *gltf, const char *loss) {
    mrw_context *context = gltf->context;
    MRW_CHECK(context->error.code == MARROW_ERROR_INVALID);
    const marrow_error fault = context->error;
    mrw_report_ok(&context->error);

    // The message is "file: path: text". The warning gets the same place and text.
    const size_t depth = context->step_count;
    const char *text = fault.message;
    text += fault.file[0] ? strlen(fault.file) + 2 : 0;
    text += fault.path[0] ? strlen(fault.path) + 2 : 0;
    context->path = fault.path;
    context->step_count = 0;
    const bool goes_on = mrw_work(context, MRW_GLTF_FAULT_STEPS) &&
                         mrw_warn(context, MARROW_WARNING_INVALID, "%s; %s", text, loss);
    context->path = NULL;
    context->step_count = depth;
    return goes_on;
}

static uint64_t mrw_gltf_fault_tag(mrw_gltf_kind kind, marrow_index index) {
    return (uint64_t)kind << 32 | index;
}

bool mrw_gltf_set_aside(mrw_gltf *gltf, mrw_gltf_kind kind, marrow_index index) {
    static const char *const losses[] = {"the view is left empty", "the accessor is left empty",
                                         "no node gets the camera", "no node gets the light"};
    mrw_context *context = gltf->context;
    const marrow_error fault = context->error;
    return mrw_gltf_forgive(gltf, losses[kind]) &&
           mrw_map_add(context, &gltf->fault_by_object, mrw_gltf_fault_tag(kind, index),
                       mrw_str_of(NULL), (marrow_index)gltf->faults.count) &&
           MRW_APPEND(context, &gltf->faults, fault);
}

static marrow_index mrw_gltf_find_fault(const mrw_gltf *gltf, mrw_gltf_kind kind,
                                        marrow_index index) {
    return gltf->faults.count == 0 ? MARROW_NONE
                                   : mrw_map_get(&gltf->fault_by_object,
                                                 mrw_gltf_fault_tag(kind, index), mrw_str_of(NULL));
}

bool mrw_gltf_is_set_aside(const mrw_gltf *gltf, mrw_gltf_kind kind, marrow_index index) {
    return mrw_gltf_find_fault(gltf, kind, index) != MARROW_NONE;
}

bool mrw_gltf_need(mrw_gltf *gltf, mrw_gltf_kind kind, marrow_index index) {
    const marrow_index fault = mrw_gltf_find_fault(gltf, kind, index);
    if (fault != MARROW_NONE)
        gltf->context->error = gltf->faults.items[fault];
    return fault == MARROW_NONE;
}
