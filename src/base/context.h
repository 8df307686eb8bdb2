// The state of one load, or of any other call that allocates: memory, limits, place and error.
#ifndef MRW_BASE_CONTEXT_H
#define MRW_BASE_CONTEXT_H

#include "base/str.h"

typedef struct mrw_block mrw_block;
typedef struct mrw_span mrw_span;
typedef struct mrw_warnings mrw_warnings;

// Memory that is handed out in pieces and freed as a whole.
typedef struct mrw_arena {
    mrw_span *spans; // sorted by address
    size_t span_count, span_capacity;
    char *next;
    size_t room;
    size_t chunk_size; // of the chunk that `next` is in
} mrw_arena;

enum {
    MRW_LIFETIME_COUNT = 3,
    MRW_MAX_STEPS = 12
};

// One step of a JSON path: `.name`, `[index]`, or both.
typedef struct mrw_step {
    const char *name;
    size_t index;
} mrw_step;

#define MRW_NO_INDEX SIZE_MAX

typedef enum mrw_limit {
    MRW_LIMIT_BYTES_READ,
    MRW_LIMIT_MEMORY,
    MRW_LIMIT_WORK,
    MRW_LIMIT_DEPTH,
    MRW_LIMIT_NODES,
    MRW_LIMIT_KEYS,
    MRW_LIMIT_PIXELS,
    MRW_LIMIT_UNZIPPED_BYTES,
    MRW_LIMIT_LINKED_FILES,
    MRW_LIMIT_COUNT
} mrw_limit;

typedef struct mrw_context {
    marrow_options options;

    // The place that errors and warnings name. Set `file` and `line` directly.
    const char *file;
    uint32_t line;
    const char *path; // comes before the steps; may be NULL
    mrw_step steps[MRW_MAX_STEPS];
    size_t step_count;

    marrow_error error;
    mrw_warnings *warnings;

    mrw_block *blocks;
    mrw_arena arenas[MRW_LIFETIME_COUNT];

    uint64_t used[MRW_LIMIT_COUNT];
    uint64_t input_size;    // what the default limits grow with
    uint64_t unpacked_size; // see mrw_count_unpacked
    uint64_t work_to_poll;  // when the limit and the progress callback are next consulted
    float progress;
} mrw_context;

// `options` may be NULL. A context must not move afterwards.
MRW_API void mrw_context_init(mrw_context *context, const marrow_options *options);

// Frees all memory, and copies the outcome to `error`, which may be NULL. If nothing failed, the
// scene and bulk arenas pass to `object` (from mrw_object_create, or NULL), which is returned.
MRW_API void *mrw_context_finish(mrw_context *context, void *object, marrow_error *error);

MRW_INLINE bool mrw_ok(const mrw_context *context) {
    return context->error.code == MARROW_OK;
}

// Extends the place's path; it is only put into words when something is reported. `name` may be
// NULL and `index` MRW_NO_INDEX. After a failure there is no need to leave.
MRW_API MRW_APART void mrw_enter(mrw_context *context, const char *name, size_t index);

MRW_INLINE void mrw_leave(mrw_context *context) {
    context->step_count--;
}

// The limit in force now, and what is left of it.
MRW_API uint64_t mrw_limit_value(const mrw_context *context, mrw_limit limit);
MRW_API uint64_t mrw_limit_left(const mrw_context *context, mrw_limit limit);

// Lets the default limits grow with bytes that came out of compressed input.
MRW_INLINE void mrw_count_unpacked(mrw_context *context, uint64_t size) {
    context->unpacked_size += size;
}

// Fails, naming the limit, if `amount` is past it.
MRW_API bool mrw_within_limit(mrw_context *context, mrw_limit limit, uint64_t amount);

// The same for a running total, to which it adds `amount`.
MRW_API bool mrw_spend(mrw_context *context, mrw_limit limit, uint64_t amount);

// Sets work_to_poll. Until then work needs no check, as its limit never falls.
MRW_API void mrw_plan_poll(mrw_context *context);

// Announces work, in steps of about a nanosecond. Call it wherever a file can cause much more work
// than it has bytes, and in long loops: it is also where a cancel is noticed.
MRW_API MRW_APART bool mrw_work(mrw_context *context, uint64_t steps);

// `fraction` is of the whole load; one lower than before is reported as no change.
MRW_API bool mrw_progress(mrw_context *context, float fraction);

// The share of a load's progress that belongs to the front-end.
#define MRW_READING_SHARE 0.9F

#endif // MRW_BASE_CONTEXT_H
