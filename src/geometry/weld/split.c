// Copies the vertices at which corners disagree about a new attribute.
#include "geometry/weld/split.h"

#include "base/diagnostics.h"
#include "base/maths.h"
#include "base/memory/arena.h"
#include "base/sort.h"

enum {
    // Looking no further keeps the tip of a cone linear, at the price of a needless copy or so.
    MRW_SPLIT_COPIES_TRIED = 16
};

bool mrw_split_init(mrw_context *context, size_t vertex_count, size_t components,
                    mrw_split *split) {
    memset(split, 0, sizeof *split);
    split->components = components;
    split->values.items =
        (float *)mrw_alloc_zeroed(context, vertex_count, components * sizeof(float));
    split->chain.items = MRW_ALLOC(context, uint32_t, vertex_count);
    MRW_CHECK(split->values.items && split->chain.items);
    split->values.count = split->values.capacity = vertex_count * components;
    split->chain.count = split->chain.capacity = vertex_count;
    memset(split->chain.items, 0xFF, vertex_count * sizeof(uint32_t));
    return mrw_work(context, split->values.count);
}

void mrw_split_release(mrw_context *context, mrw_split *split) {
    MRW_RELEASE(context, &split->values);
    MRW_RELEASE(context, &split->chain);
    MRW_RELEASE(context, &split->sources);
}

static bool mrw_split_is_zero(const float *value) {
    return value[0] == 0 && value[1] == 0 && value[2] == 0;
}

static bool mrw_split_add_copy(mrw_context *context, mrw_split *split, const float *value,
                               uint32_t *vertex) {
    const uint32_t original = *vertex;
    if (split->chain.count >= MARROW_NONE)
        return MRW_FAIL(context, MARROW_ERROR_OVERFLOW, "a vertex set outgrows 32-bit indices");
    *vertex = (uint32_t)split->chain.count;
    MRW_CHECK(MRW_APPEND(context, &split->chain, split->chain.items[original]));
    MRW_CHECK(MRW_APPEND(context, &split->sources, original));
    MRW_CHECK(MRW_RESERVE(context, &split->values, split->components));
    split->chain.items[original] = *vertex;
    memcpy(split->values.items + split->values.count, value, split->components * sizeof(float));
    split->values.count += split->components;
    return true;
}

bool mrw_split_assign(mrw_context *context, mrw_split *split, const float *value, float tolerance,
                      uint32_t *vertex) {
    const size_t components = split->components;
    float *own = split->values.items + *vertex * components;
    if (mrw_split_is_zero(value))
        return true;
    if (mrw_split_is_zero(own)) {
        memcpy(own, value, components * sizeof(float));
        return true;
    }
    uint32_t best = MARROW_NONE, candidate = *vertex;
    for (size_t tried = 0; tried <= MRW_SPLIT_COPIES_TRIED && candidate != MARROW_NONE; tried++) {
        const float *other = split->values.items + candidate * components;
        float distance = 0;
        for (size_t i = 0; i < components; i++)
            distance += (other[i] - value[i]) * (other[i] - value[i]);
        if (distance <= tolerance) {
            tolerance = distance;
            best = candidate;
        }
        candidate = split->chain.items[candidate];
    }
    if (best == MARROW_NONE)
        return mrw_split_add_copy(context, split, value, vertex);
    *vertex = best;
    return true;
}

void *mrw_split_extend(mrw_context *context, const void *items, size_t count, size_t size,
                       const mrw_indices *sources) {
    char *extended = (char *)mrw_push(context, MARROW_LIFETIME_BULK, count + sources->count, size);
    if (!extended || !mrw_work(context, (count + sources->count) * size / sizeof(float)))
        return NULL;
    memcpy(extended, items, count * size);
    for (size_t i = 0; i < sources->count; i++)
        memcpy(extended + (count + i) * size, extended + sources->items[i] * size, size);
    return extended;
}

static bool mrw_split_list_moved(mrw_context *context, const mrw_split *split,
                                 const marrow_morph_target *target, mrw_indices *moved,
                                 mrw_indices *sources) {
    MRW_ARRAY(mrw_keyed) copies = MRW_ZERO;
    for (size_t i = 0; i < target->delta_count; i++) {
        MRW_CHECK(MRW_APPEND(context, moved, target->vertices[i]));
        for (uint32_t copy = split->chain.items[target->vertices[i]]; copy != MARROW_NONE;
             copy = split->chain.items[copy]) {
            const mrw_keyed item = {copy, (uint32_t)i};
            MRW_CHECK(MRW_APPEND(context, &copies, item));
        }
    }
    MRW_CHECK(mrw_sort_keyed(context, copies.items, copies.count));
    for (size_t i = 0; i < copies.count; i++) {
        MRW_CHECK(MRW_APPEND(context, moved, (uint32_t)copies.items[i].key));
        MRW_CHECK(MRW_APPEND(context, sources, copies.items[i].index));
    }
    MRW_RELEASE(context, &copies);
    return true;
}

uint32_t *mrw_split_extend_sparse(mrw_context *context, const mrw_split *split,
                                  const marrow_morph_target *target, mrw_indices *sources) {
    mrw_indices moved = MRW_ZERO;
    sources->count = 0;
    if (!mrw_split_list_moved(context, split, target, &moved, sources))
        return NULL;
    return (uint32_t *)mrw_adopt(context, MARROW_LIFETIME_BULK, moved.items, moved.count,
                                 sizeof(uint32_t));
}
