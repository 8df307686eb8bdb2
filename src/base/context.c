// A context's life, and its place.
#include "base/context.h"

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "base/memory/memory.h"

void mrw_context_init(mrw_context *context, const marrow_options *options) {
    memset(context, 0, sizeof *context);
    if (options)
        context->options = *options;
    context->file = "";
    mrw_plan_poll(context);
    const marrow_allocator *allocator = &context->options.allocator;
    if (!allocator->allocate != !allocator->release)
        mrw_set_error(context, MARROW_ERROR_ARGUMENT, "an allocator needs allocate and release");
}

void *mrw_context_finish(mrw_context *context, void *object, marrow_error *error) {
    void *result = mrw_ok(context) ? object : NULL;
    if (result)
        mrw_object_detach(context, result);
    mrw_free_blocks(context);
    if (error)
        *error = context->error;
    return result;
}

void mrw_enter(mrw_context *context, const char *name, size_t index) {
    if (context->step_count < MRW_MAX_STEPS) {
        context->steps[context->step_count].name = name;
        context->steps[context->step_count].index = index;
    }
    context->step_count++;
}
