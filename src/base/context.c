// A context's life, its limits and its progress.
#include "base/context.h"

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "base/memory/memory.h"

// A default limit is base + input * per_16_bytes / 16.
typedef struct mrw_limit_rule {
    const char *name;
    const char *unit;
    size_t option; // its offset in marrow_limits
    uint64_t base;
    uint32_t per_16_bytes;
} mrw_limit_rule;

#define MRW_LIMIT_RULE(name, unit, base, per_16_bytes)                                             \
    { #name, unit, offsetof(marrow_limits, name), base, per_16_bytes }

static const mrw_limit_rule mrw_limit_rules[MRW_LIMIT_COUNT] = {
    MRW_LIMIT_RULE(max_bytes_read, "bytes of files", UINT64_C(1) << 32, 0),
    MRW_LIMIT_RULE(max_memory, "bytes of memory", 1U << 28, 64 * 16),
    MRW_LIMIT_RULE(max_work, "steps of work", 1U << 28, 256 * 16),
    MRW_LIMIT_RULE(max_depth, "levels of nesting", 1U << 17, 0),
    MRW_LIMIT_RULE(max_nodes, "nodes", 250000, 1),
    MRW_LIMIT_RULE(max_keys, "resampled keys", 2000000, 16),
    MRW_LIMIT_RULE(max_pixels, "pixels in an image", 1U << 26, 0),
    MRW_LIMIT_RULE(max_unzipped_bytes, "unzipped bytes", 1U << 25, 64 * 16),
    MRW_LIMIT_RULE(max_linked_files, "linked files", 50000, 0),
};

// A few milliseconds.
enum {
    MRW_WORK_BETWEEN_POLLS = 1 << 22
};

// Until then work needs no check, as its limit never falls.
static void mrw_plan_poll(mrw_context *context) {
    const uint64_t used = context->used[MRW_LIMIT_WORK];
    const uint64_t spare = mrw_limit_value(context, MRW_LIMIT_WORK) - used;
    context->work_to_poll = used + MRW_MIN(spare, (uint64_t)MRW_WORK_BETWEEN_POLLS);
}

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

uint64_t mrw_limit_value(const mrw_context *context, mrw_limit limit) {
    const mrw_limit_rule *rule = &mrw_limit_rules[limit];
    uint64_t chosen = 0;
    memcpy(&chosen, (const char *)&context->options.limits + rule->option, sizeof chosen);
    return chosen ? chosen : rule->base + context->input_size * rule->per_16_bytes / 16;
}

bool mrw_within_limit(mrw_context *context, mrw_limit limit, uint64_t amount) {
    const uint64_t most = mrw_limit_value(context, limit);
    return amount <= most ||
           MRW_FAIL(context, MARROW_ERROR_LIMIT, "needs more than %llu %s (limits.%s)",
                    (unsigned long long)most, mrw_limit_rules[limit].unit,
                    mrw_limit_rules[limit].name);
}

bool mrw_spend(mrw_context *context, mrw_limit limit, uint64_t amount) {
    const uint64_t total = context->used[limit] + MRW_MIN(amount, ~context->used[limit]);
    MRW_CHECK(mrw_within_limit(context, limit, total));
    context->used[limit] = total;
    return true;
}

bool mrw_work_and_poll(mrw_context *context, uint64_t steps) {
    MRW_CHECK(mrw_spend(context, MRW_LIMIT_WORK, steps));
    mrw_plan_poll(context);
    return mrw_progress(context, context->progress);
}

bool mrw_progress(mrw_context *context, float fraction) {
    const marrow_options *options = &context->options;
    MRW_CHECK(mrw_ok(context));
    if (fraction > context->progress)
        context->progress = MRW_MIN(fraction, 1);
    return !options->progress || options->progress(options->progress_user, context->progress) ||
           MRW_FAIL(context, MARROW_ERROR_CANCELLED, "cancelled");
}
