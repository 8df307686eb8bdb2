// Every kind of interpolation is converted to straight or Bezier segments.
#include "formats/collada/animation/sampler.h"

#include "formats/collada/document/source.h"
#include "formats/collada/scene/extras.h"

// In the order of mrw_dae_segment_kind's keywords.
typedef enum mrw_dae_interpolation {
    MRW_DAE_LINEAR,
    MRW_DAE_BEZIER,
    MRW_DAE_STEP,
    MRW_DAE_HERMITE,
    MRW_DAE_CARDINAL,
    MRW_DAE_BSPLINE,
    MRW_DAE_UNKNOWN_INTERPOLATION, // this and the next are read as linear
    MRW_DAE_LACKS_TANGENTS
} mrw_dae_interpolation;

typedef struct mrw_dae_keys {
    size_t count, width;
    mrw_items times, values, in_tangents, out_tangents;
    bool has_tangents;
    const mrw_dae_names *kinds; // of interpolation; the last applies to all later keys
} mrw_dae_keys;

// One component of a segment.
typedef struct mrw_dae_span {
    float from, to;
    mrw_dae_handles handles;
} mrw_dae_span;

static float mrw_dae_item(const mrw_items *items, size_t item, size_t component) {
    return items->values[item * items->stride + component];
}

static mrw_dae_interpolation mrw_dae_segment_kind(const mrw_dae_keys *keys, size_t key) {
    static const char *const keywords[] = {"LINEAR",  "BEZIER",   "STEP",
                                           "HERMITE", "CARDINAL", "BSPLINE"};
    if (keys->kinds->count == 0)
        return MRW_DAE_LINEAR;
    const mrw_str word = keys->kinds->items[MRW_MIN(key, keys->kinds->count - 1)];
    if (mrw_str_is(word, "LINEAR"))
        return MRW_DAE_LINEAR;
    const mrw_dae_interpolation kind = (mrw_dae_interpolation)MRW_DAE_KEYWORD(word, keywords);
    if (kind == MRW_DAE_CARDINAL && keys->has_tangents)
        return MRW_DAE_HERMITE;
    return (kind == MRW_DAE_BEZIER || kind == MRW_DAE_HERMITE) && !keys->has_tangents
               ? MRW_DAE_LACKS_TANGENTS
               : kind;
}

// The handle at the start of the segment after `key`, or at its end. A tangent of one number is an
// offset at a third of the segment; one of two has a time, and for BEZIER is the point itself.
static mrw_dae_handle mrw_dae_tangent_handle(const mrw_dae_keys *keys, mrw_dae_interpolation kind,
                                             size_t key, size_t component, bool is_end) {
    const mrw_items *tangents = is_end ? &keys->in_tangents : &keys->out_tangents;
    const size_t own = key + is_end;
    const float sign = is_end ? -1.0F : 1.0F;
    const float factor = kind == MRW_DAE_BEZIER ? sign : sign / 3;
    mrw_dae_handle handle = {1.0F / 3, 0};
    if (tangents->width < 2 * keys->width) {
        handle.value_offset = factor * mrw_dae_item(tangents, own, component);
        return handle;
    }
    float time = mrw_dae_item(tangents, own, 2 * component);
    float value = mrw_dae_item(tangents, own, 2 * component + 1);
    if (kind == MRW_DAE_BEZIER) {
        time -= mrw_dae_item(&keys->times, own, 0);
        value -= mrw_dae_item(&keys->values, own, component);
    } else {
        time *= factor;
        value *= factor;
    }
    const float duration =
        mrw_dae_item(&keys->times, key + 1, 0) - mrw_dae_item(&keys->times, key, 0);
    const float time_offset = duration > 0 ? sign * time / duration : 0;
    // A handle that passes the other key is shortened, keeping its slope.
    handle.time_offset = mrw_clamp(time_offset, 0, 1);
    handle.value_offset = time_offset > 1 ? value / time_offset : value;
    return handle;
}

static mrw_dae_span mrw_dae_read_span(const mrw_dae_keys *keys, mrw_dae_interpolation kind,
                                      size_t key, size_t component) {
    const float from = mrw_dae_item(&keys->values, key, component);
    const float to = mrw_dae_item(&keys->values, key + 1, component);
    mrw_dae_span span = {from, to, {{1.0F / 3, (to - from) / 3}, {1.0F / 3, (from - to) / 3}}};
    if (kind == MRW_DAE_STEP) {
        span.to = from;
        span.handles.start.value_offset = span.handles.end.value_offset = 0;
    } else if (kind == MRW_DAE_BEZIER || kind == MRW_DAE_HERMITE) {
        span.handles.start = mrw_dae_tangent_handle(keys, kind, key, component, false);
        span.handles.end = mrw_dae_tangent_handle(keys, kind, key, component, true);
    } else if (kind == MRW_DAE_CARDINAL || kind == MRW_DAE_BSPLINE) {
        // Past the ends, the neighbours are the mirror images of those inside.
        const float earlier =
            key > 0 ? mrw_dae_item(&keys->values, key - 1, component) : 2 * from - to;
        const float later =
            key + 2 < keys->count ? mrw_dae_item(&keys->values, key + 2, component) : 2 * to - from;
        span.handles.start.value_offset = (to - earlier) / 6;
        span.handles.end.value_offset = (from - later) / 6;
        if (kind == MRW_DAE_BSPLINE) {
            span.from = key > 0 ? (earlier + 4 * from + to) / 6 : from;
            span.to = key + 2 < keys->count ? (from + 4 * to + later) / 6 : to;
        }
    }
    return span;
}

// Takes back the last key if the one before it is the same.
static void mrw_dae_drop_repeated_key(mrw_dae_draft *draft) {
    const size_t count = draft->times.count;
    const float *last = draft->values.items + draft->values.count - draft->width;
    if (count < 2 || draft->times.items[count - 1] != draft->times.items[count - 2])
        return;
    for (size_t i = 0; i < draft->width; i++) {
        if (last[i] != (last - draft->width)[i])
            return;
    }
    draft->times.count--;
    draft->values.count -= draft->width;
    draft->handles.count -= draft->has_handles ? draft->width : 0;
}

static bool mrw_dae_draft_segment(mrw_context *context, const mrw_dae_keys *keys, size_t key,
                                  mrw_dae_draft *draft) {
    const mrw_dae_interpolation kind = mrw_dae_segment_kind(keys, key);
    const bool is_last = key + 1 == keys->count;
    float *values = mrw_dae_draft_key(context, draft, mrw_dae_item(&keys->times, key, 0));
    MRW_CHECK(values);
    for (size_t i = 0; i < keys->width; i++)
        values[i] = !is_last && kind == MRW_DAE_BSPLINE ? mrw_dae_read_span(keys, kind, key, i).from
                                                        : mrw_dae_item(&keys->values, key, i);
    mrw_dae_drop_repeated_key(draft);
    if (is_last)
        return true;
    values = mrw_dae_draft_key(context, draft, mrw_dae_item(&keys->times, key + 1, 0));
    MRW_CHECK(values);
    for (size_t i = 0; i < keys->width; i++) {
        const mrw_dae_span span = mrw_dae_read_span(keys, kind, key, i);
        values[i] = span.to;
        if (draft->has_handles)
            mrw_dae_draft_handles(draft)[i] = span.handles;
    }
    return true;
}

// Linear keys that are in order and packed are used where they lie; others are copied.
static bool mrw_dae_make_curve(mrw_context *context, const mrw_dae_keys *keys,
                               mrw_dae_curve *curve) {
    mrw_dae_draft draft = MRW_ZERO;
    draft.width = curve->width = keys->width;
    bool has_steps = false;
    size_t falling = 0;
    size_t unknown = 0;
    bool lacks_tangents = false;
    MRW_CHECK(mrw_work(context, 16 * (uint64_t)keys->count));
    for (size_t i = 0; i + 1 < keys->count; i++) {
        const mrw_dae_interpolation kind = mrw_dae_segment_kind(keys, i);
        has_steps = has_steps || kind == MRW_DAE_STEP;
        unknown += kind == MRW_DAE_UNKNOWN_INTERPOLATION;
        lacks_tangents = lacks_tangents || kind == MRW_DAE_LACKS_TANGENTS;
        falling += mrw_dae_item(&keys->times, i + 1, 0) < mrw_dae_item(&keys->times, i, 0);
        draft.has_handles = draft.has_handles || (kind != MRW_DAE_LINEAR && kind != MRW_DAE_STEP &&
                                                  kind < MRW_DAE_UNKNOWN_INTERPOLATION);
    }
    MRW_CHECK(mrw_warn_times(context, MARROW_WARNING_INVALID, unknown,
                             "an interpolation is unknown, and is read as LINEAR"));
    // Blender marks the matrices that it samples as BEZIER, and means no more than LINEAR.
    MRW_CHECK(!lacks_tangents || keys->width == 16 ||
              mrw_warn(context, MARROW_WARNING_INVALID,
                       "<sampler> lacks the tangents of its curve, and is read as LINEAR"));
    MRW_CHECK(mrw_warn_times(context, MARROW_WARNING_INVALID, falling,
                             "a key is earlier than the one before it, and is moved to that"));
    if (!has_steps && !draft.has_handles && falling == 0 && keys->times.stride == 1 &&
        keys->values.stride == keys->width) {
        curve->key_count = keys->count;
        curve->times = keys->times.values;
        curve->values = keys->values.values;
        return true;
    }
    for (size_t i = 0; i < keys->count; i++)
        MRW_CHECK(mrw_dae_draft_segment(context, keys, i, &draft));
    return mrw_dae_finish_draft(context, &draft, curve);
}

// Version 1.5 has an attribute; before it Maya put an extra in the source of the times.
static bool mrw_dae_read_behavior(mrw_dae_reader *reader, const mrw_dae_element *sampler,
                                  mrw_dae_name attribute, const mrw_dae_element *extra,
                                  mrw_dae_behavior *behavior) {
    static const char *const keywords[] = {"CONSTANT", "UNDEFINED",      "GRADIENT", "LINEAR",
                                           "CYCLE",    "CYCLE_RELATIVE", "OSCILLATE"};
    static const mrw_dae_behavior behaviors[] = {
        MRW_DAE_HOLD,  MRW_DAE_HOLD,           MRW_DAE_GO_STRAIGHT, MRW_DAE_GO_STRAIGHT,
        MRW_DAE_CYCLE, MRW_DAE_CYCLE_RELATIVE, MRW_DAE_OSCILLATE};
    size_t choice = 0;
    MRW_CHECK(MRW_DAE_READ_WORD(reader->tree, extra, MRW_DAE_CONTENT, keywords, &choice) &&
              MRW_DAE_READ_WORD(reader->tree, sampler, attribute, keywords, &choice));
    *behavior = behaviors[choice];
    return true;
}

static bool mrw_dae_read_tangents(mrw_dae_reader *reader, const mrw_dae_element *sampler,
                                  mrw_dae_keys *keys) {
    mrw_dae_source in;
    mrw_dae_source out;
    MRW_CHECK(mrw_dae_read_source(reader, mrw_dae_input(sampler, "IN_TANGENT"), &in));
    MRW_CHECK(mrw_dae_read_source(reader, mrw_dae_input(sampler, "OUT_TANGENT"), &out));
    keys->in_tangents = in.items;
    keys->out_tangents = out.items;
    keys->has_tangents = in.items.count >= keys->count && in.items.width >= keys->width &&
                         out.items.count >= keys->count && out.items.width >= keys->width;
    return true;
}

bool mrw_dae_read_curve(mrw_dae_reader *reader, const mrw_dae_element *sampler, size_t width,
                        mrw_dae_curve *curve) {
    mrw_dae_source times;
    mrw_dae_source values;
    memset(curve, 0, sizeof *curve);
    MRW_CHECK(mrw_dae_read_source(reader, mrw_dae_input(sampler, "INPUT"), &times));
    MRW_CHECK(mrw_dae_read_source(reader, mrw_dae_input(sampler, "OUTPUT"), &values));
    MRW_CHECK(mrw_dae_read_names(reader, mrw_dae_input(sampler, "INTERPOLATION"), NULL));
    mrw_dae_keys keys = MRW_ZERO;
    keys.times = times.items;
    keys.values = values.items;
    keys.kinds = &reader->names;
    // An accessor may leave out the stride of its values.
    if (values.items.width == 1 && width > 1 && values.items.count / width == times.count)
        keys.values = mrw_dae_reshape(&values, width);
    keys.width = keys.values.width;
    curve->output = values.element;
    keys.count = MRW_MIN(times.count, keys.values.count);
    MRW_CHECK(keys.count == times.count ||
              mrw_warn(mrw_dae_at(reader->tree, sampler), MARROW_WARNING_COUNT,
                       "<sampler> has %zu times but %zu values", times.count, keys.count));
    if (keys.count == 0)
        return true;
    MRW_CHECK(mrw_dae_read_tangents(reader, sampler, &keys));
    MRW_CHECK(mrw_dae_make_curve(mrw_dae_at(reader->tree, sampler), &keys, curve));
    curve->first_time = curve->times[0];
    curve->last_time = curve->times[curve->key_count - 1];
    return mrw_dae_read_behavior(reader, sampler, MRW_DAE_PRE_BEHAVIOR,
                                 mrw_dae_extra(reader, times.element, "pre_infinity"),
                                 &curve->before) &&
           mrw_dae_read_behavior(reader, sampler, MRW_DAE_POST_BEHAVIOR,
                                 mrw_dae_extra(reader, times.element, "post_infinity"),
                                 &curve->after);
}
