// The limits of a context, and its progress.
#include "base/diagnostics.h"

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

// The bases of memory and work are what a tiny file may cost before it is refused: 1 GiB and about
// a second. The other bases are as high as those two allow.
static const mrw_limit_rule mrw_limit_rules[MRW_LIMIT_COUNT] = {
    MRW_LIMIT_RULE(max_bytes_read, "bytes of files", UINT64_C(1) << 32, 0),
    MRW_LIMIT_RULE(max_memory, "bytes of memory", 1U << 30, 64 * 16),
    MRW_LIMIT_RULE(max_work, "steps of work", 1U << 30, 256 * 16),
    MRW_LIMIT_RULE(max_depth, "levels of nesting", 1U << 17, 0),
    MRW_LIMIT_RULE(max_nodes, "nodes", 2000000, 1),
    MRW_LIMIT_RULE(max_keys, "resampled keys", 16000000, 16),
    MRW_LIMIT_RULE(max_pixels, "pixels in an image", 1U << 26, 16 * 16),
    MRW_LIMIT_RULE(max_unzipped_bytes, "unzipped bytes", 1U << 28, 64 * 16),
    MRW_LIMIT_RULE(max_linked_files, "linked files", 50000, 0),
};

enum {
    MRW_WORK_BETWEEN_POLLS = 1 << 22, // a few milliseconds
    // Unpacked bytes count as input up to this multiple of the files' own. Real models pack about
    // that well, and a bomb must not buy itself limits a thousand times as high.
    MRW_MOST_UNPACKED_RATIO = 15
};

void mrw_plan_poll(mrw_context *context) {
    const uint64_t left = mrw_limit_left(context, MRW_LIMIT_WORK);
    context->work_to_poll =
        context->used[MRW_LIMIT_WORK] + MRW_MIN(left, (uint64_t)MRW_WORK_BETWEEN_POLLS);
}

uint64_t mrw_limit_value(const mrw_context *context, mrw_limit limit) {
    const mrw_limit_rule *rule = &mrw_limit_rules[limit];
    uint64_t chosen = 0;
    memcpy(&chosen, (const char *)&context->options.limits + rule->option, sizeof chosen);
    if (chosen)
        return chosen;
    uint64_t input = context->input_size;
    if (limit != MRW_LIMIT_UNZIPPED_BYTES) // or each entry would make room for the next
        input += MRW_MIN(context->unpacked_size, MRW_MOST_UNPACKED_RATIO * input);
    return rule->base + input * rule->per_16_bytes / 16;
}

uint64_t mrw_limit_left(const mrw_context *context, mrw_limit limit) {
    const uint64_t most = mrw_limit_value(context, limit);
    return most - MRW_MIN(most, context->used[limit]);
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

static MRW_RARE bool mrw_work_and_poll(mrw_context *context, uint64_t steps) {
    MRW_CHECK(mrw_spend(context, MRW_LIMIT_WORK, steps));
    mrw_plan_poll(context);
    return mrw_progress(context, context->progress);
}

bool mrw_work(mrw_context *context, uint64_t steps) {
    if (steps >= context->work_to_poll - context->used[MRW_LIMIT_WORK])
        return mrw_work_and_poll(context, steps);
    context->used[MRW_LIMIT_WORK] += steps;
    return true;
}

bool mrw_progress(mrw_context *context, float fraction) {
    const marrow_options *options = &context->options;
    MRW_CHECK(mrw_ok(context));
    if (fraction > context->progress)
        context->progress = MRW_MIN(fraction, 1);
    return !options->progress || options->progress(options->progress_user, context->progress) ||
           MRW_FAIL(context, MARROW_ERROR_CANCELLED, "cancelled");
}
