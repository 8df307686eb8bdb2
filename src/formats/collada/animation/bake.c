// A node's tracks are sampled through its whole stack of transforms, and a morph's weights one by
// one.
#include "formats/collada/animation/bake.h"

#include "formats/collada/scene/asset.h"

#define MRW_DAE_DEFAULT_TOLERANCE 1e-4F
#define MRW_DAE_LEAST_TOLERANCE 4e-6F // below this, the rounding of floats would add keys for ever

// Shear between two keys is looked for at this share of the way, since symmetry can hide it
// halfway.
#define MRW_DAE_SHEAR_PROBE 0.6

// An angle gets a breakpoint at least every so many degrees, so that no revolution is lost.
#define MRW_DAE_MAX_ANGLE_STEP 90.0

// The steps of work in which the builder checks a channel. Each copy of a node gets its own.
#define MRW_DAE_CHANNEL_COST 800

// The floats of an mrw_dae_pose.
static const mrw_dae_part mrw_dae_pose_parts[MRW_DAE_MAX_PARTS] = {
    {MARROW_PROPERTY_TRANSLATION, 0, 3},
    {MARROW_PROPERTY_ROTATION, 3, 4},
    {MARROW_PROPERTY_SCALE, 7, 3},
    {MARROW_PROPERTY_ROTATION, 10, 4},
};

static float mrw_dae_tolerance(const mrw_dae_reader *reader) {
    const float wanted = reader->context->options.collada.tolerance;
    return wanted > 0 ? MRW_MAX(wanted, MRW_DAE_LEAST_TOLERANCE) : MRW_DAE_DEFAULT_TOLERANCE;
}

// Divides the segment after `key`, inside the window, into steps of at most MRW_DAE_MAX_ANGLE_STEP.
static bool mrw_dae_divide_angle(mrw_context *context, const mrw_dae_curve *curve, size_t key,
                                 size_t component, const mrw_dae_window *window,
                                 mrw_floats *times) {
    const size_t at = key * curve->width + component;
    double degrees = (double)curve->values[at + curve->width] - curve->values[at];
    if (curve->handles) {
        const double first = curve->handles[at].start.value_offset;
        const double last = curve->handles[at].end.value_offset;
        degrees = fabs(first) + fabs(degrees + last - first) + fabs(last);
    }
    const double start = MRW_MAX(curve->times[key], window->start);
    const double end = MRW_MIN(curve->times[key + 1], window->end);
    if (start >= end)
        return true;
    const double share = (end - start) / ((double)curve->times[key + 1] - curve->times[key]);
    const double needed = ceil(fabs(degrees) * share / MRW_DAE_MAX_ANGLE_STEP);
    const uint64_t pieces = needed < UINT32_MAX ? (uint64_t)needed : UINT32_MAX;
    MRW_CHECK(pieces < 2 || (mrw_within_limit(context, MRW_LIMIT_KEYS, times->count + pieces) &&
                             mrw_work(context, 4 * pieces)));
    for (uint64_t i = 1; i < pieces; i++) {
        const float time = (float)(start + (end - start) * (double)i / (double)pieces);
        if (time > times->items[times->count - 1] && time < end)
            MRW_CHECK(MRW_APPEND(context, times, time));
    }
    return true;
}

// Lists a curve's key times in the window, a jump's twice, and the window's ends where they cut it.
// `angle` is the component that holds an angle, or SIZE_MAX.
static bool mrw_dae_list_times(mrw_context *context, const mrw_dae_curve *curve, size_t angle,
                               const mrw_dae_window *window, mrw_floats *times) {
    const size_t first = mrw_dae_keys_before(curve, window->start, false);
    const size_t end = mrw_dae_keys_before(curve, window->end, true);
    times->count = 0;
    if (first > 0 && (first == end || curve->times[first] > window->start))
        MRW_CHECK(MRW_APPEND(context, times, window->start));
    for (size_t key = first; key <= end && key < curve->key_count; key++) {
        if (angle != SIZE_MAX && key > 0 && times->count > 0)
            MRW_CHECK(mrw_dae_divide_angle(context, curve, key - 1, angle, window, times));
        const float time = MRW_MIN(curve->times[key], window->end);
        const size_t repeats = key < end ? 2 : 1;
        if (times->count < repeats || times->items[times->count - repeats] != time)
            MRW_CHECK(MRW_APPEND(context, times, time));
    }
    return mrw_work(context, 64 + 4 * (uint64_t)(end - first));
}

// Adds the track's times to the breakpoints. A time that either list has twice stays double.
static bool mrw_dae_merge_times(mrw_context *context, mrw_dae_animation *animation) {
    const mrw_floats old = animation->breakpoints;
    const mrw_floats *extra = &animation->track_times;
    mrw_floats merged = animation->merged_times;
    merged.count = 0;
    MRW_CHECK(mrw_work(context, 2 * (uint64_t)old.count));
    MRW_CHECK(MRW_RESERVE(context, &merged, old.count + extra->count));
    for (size_t i = 0, k = 0; i < old.count || k < extra->count;) {
        const bool takes_old =
            k == extra->count || (i < old.count && old.items[i] <= extra->items[k]);
        const bool takes_extra =
            i == old.count || (k < extra->count && extra->items[k] <= old.items[i]);
        merged.items[merged.count++] = takes_old ? old.items[i] : extra->items[k];
        i += takes_old;
        k += takes_extra;
    }
    animation->breakpoints = merged;
    animation->merged_times = old;
    return true;
}

// Lists the group's tracks as drivers. Of those with the same target the last counts.
static bool mrw_dae_list_drivers(mrw_dae_reader *reader, const mrw_dae_group *group,
                                 bool should_warn) {
    mrw_dae_animation *animation = reader->animation;
    animation->drivers.count = 0;
    for (marrow_index i = group->first; i != MARROW_NONE; i = animation->tracks.items[i].next) {
        const mrw_dae_track *track = &animation->tracks.items[i];
        mrw_dae_driver driver = MRW_ZERO;
        driver.track = track;
        driver.curve = &animation->curves.items[track->curve];
        MRW_CHECK(mrw_work(reader->context, 16 + animation->drivers.count));
        size_t place = 0;
        for (; place < animation->drivers.count; place++) {
            const mrw_dae_track *other = animation->drivers.items[place].track;
            if (other->target == track->target && other->first == track->first &&
                other->count == track->count)
                break;
        }
        if (place == animation->drivers.count) {
            MRW_CHECK(MRW_APPEND(reader->context, &animation->drivers, driver));
            continue;
        }
        animation->drivers.items[place] = driver;
        MRW_CHECK(!should_warn ||
                  mrw_warn(mrw_dae_at(reader->tree, track->channel), MARROW_WARNING_DUPLICATE,
                           "channel \"%.*s\" replaces an earlier one in its clip",
                           MRW_SHOW(mrw_dae_attribute(track->channel, MRW_DAE_TARGET))));
    }
    return true;
}

// Reads a node's stack at rest, connects the drivers to it, and lists their breakpoints.
static bool mrw_dae_connect_stack(mrw_dae_reader *reader, const mrw_dae_element *node,
                                  const mrw_dae_window *window) {
    mrw_dae_animation *animation = reader->animation;
    MRW_CHECK(mrw_dae_read_stack(reader, node, false, &animation->stack));
    animation->breakpoints.count = 0;
    for (size_t i = 0; i < animation->drivers.count; i++) {
        mrw_dae_driver *driver = &animation->drivers.items[i];
        const mrw_dae_track *track = driver->track;
        mrw_context *context = mrw_dae_at(reader->tree, track->channel);
        MRW_CHECK(mrw_work(context, animation->stack.count));
        driver->operation = animation->stack.items;
        while (driver->operation->element != track->target)
            driver->operation++;
        const mrw_dae_frame frame = reader->placements.items[node->made.last_placement].frame;
        driver->changes_frame = !mrw_dae_same_frame(track->frame, frame);
        if (driver->changes_frame)
            driver->change = mrw_dae_frame_change(track->frame, frame);
        const bool has_angle =
            track->target->name == MRW_DAE_ROTATE && track->first + track->count == 4;
        MRW_CHECK(mrw_dae_list_times(context, driver->curve,
                                     has_angle ? track->count - 1 : SIZE_MAX, window,
                                     &animation->track_times));
        MRW_CHECK(mrw_dae_merge_times(context, animation));
    }
    return true;
}

static void mrw_dae_drive_stack(mrw_dae_animation *animation, double time, bool is_arriving) {
    for (size_t i = 0; i < animation->drivers.count; i++) {
        mrw_dae_driver *driver = &animation->drivers.items[i];
        const mrw_dae_track *track = driver->track;
        mrw_dae_move_playhead(driver->curve, time, is_arriving, &driver->playhead);
        double foreign[16];
        mrw_dae_evaluate(driver->curve, &driver->playhead, track->count == 16, 0, track->count,
                         driver->changes_frame ? foreign
                                               : driver->operation->values + track->first);
        for (size_t k = 0; driver->changes_frame && k < track->count; k++)
            mrw_dae_set_converted(driver->operation, track->first + k, foreign[k], &driver->change);
    }
}

// Of one sample, for mrw_work.
static uint64_t mrw_dae_stack_cost(const mrw_dae_animation *animation) {
    uint64_t cost = 100 + 40 * (uint64_t)animation->stack.count;
    for (size_t i = 0; i < animation->drivers.count; i++)
        cost += 24 + 16 * (uint64_t)animation->drivers.items[i].track->count;
    return cost;
}

// Whether the stack may shear at some time: with a matrix, a skew, or a rotation after a scale.
static bool mrw_dae_can_shear(const mrw_dae_stack *stack) {
    bool is_scaled = false;
    for (size_t i = 0; i < stack->count; i++) {
        const int name = stack->items[i].element->name;
        if (name == MRW_DAE_MATRIX || name == MRW_DAE_SKEW ||
            (is_scaled && (name == MRW_DAE_ROTATE || name == MRW_DAE_LOOKAT)))
            return true;
        is_scaled = is_scaled || name == MRW_DAE_SCALE;
    }
    return false;
}

bool mrw_dae_mark_animated(mrw_dae_reader *reader, const mrw_dae_group *group,
                           const mrw_dae_window *window) {
    mrw_dae_animation *animation = reader->animation;
    if (group->owner->name != MRW_DAE_NODE)
        return true;
    mrw_dae_placement *latest = &reader->placements.items[group->owner->made.last_placement];
    MRW_CHECK(mrw_dae_list_drivers(reader, group, false));
    MRW_CHECK(mrw_dae_connect_stack(reader, group->owner, window));
    const mrw_floats *times = &animation->breakpoints;
    const size_t count = mrw_dae_can_shear(&animation->stack) ? times->count : 0;
    MRW_CHECK(mrw_work(reader->context, count * mrw_dae_stack_cost(animation)));
    bool shears = latest->is_split || mrw_dae_shears(&animation->stack);
    for (size_t i = 0; !shears && i < count; i++) {
        mrw_dae_drive_stack(animation, times->items[i],
                            i + 1 < count && times->items[i + 1] == times->items[i]);
        shears = mrw_dae_shears(&animation->stack);
        // A lone matrix needs no look between its keys: it shears there only if they do.
        if (!shears && i > 0 && animation->stack.count > 1) {
            mrw_dae_drive_stack(animation,
                                (1 - MRW_DAE_SHEAR_PROBE) * times->items[i - 1] +
                                    MRW_DAE_SHEAR_PROBE * times->items[i],
                                true);
            shears = mrw_dae_shears(&animation->stack);
        }
    }
    for (marrow_index i = group->owner->made.last_placement; i != MARROW_NONE;
         i = reader->placements.items[i].earlier_copy) {
        MRW_CHECK(mrw_work(reader->context, 4));
        reader->placements.items[i].is_animated = true;
        reader->placements.items[i].is_split = shears;
    }
    return true;
}

static void mrw_dae_sample_pose(void *user, double time, bool is_arriving, const float *previous,
                                float *value) {
    mrw_dae_animation *animation = (mrw_dae_animation *)user;
    const mrw_dae_signal *signal = animation->fit.signal;
    mrw_dae_pose pose;
    pose.inner = mrw_quat_identity();
    memcpy(&pose, previous, signal->width * sizeof(float));
    mrw_dae_drive_stack(animation, time, is_arriving);
    pose = mrw_dae_stack_pose(&animation->stack, signal->part_count == MRW_DAE_MAX_PARTS, &pose);
    memcpy(value, &pose, signal->width * sizeof(float));
}

// The largest length in the stack at any breakpoint, which says how exact a translation can be.
static float mrw_dae_longest_offset(mrw_dae_animation *animation) {
    double longest = 0;
    for (size_t key = 0; key < animation->breakpoints.count; key++) {
        mrw_dae_drive_stack(animation, animation->breakpoints.items[key], true);
        for (size_t i = 0; i < animation->stack.count; i++) {
            const mrw_dae_operation *operation = &animation->stack.items[i];
            const int name = operation->element->name;
            const bool has_lengths =
                name == MRW_DAE_TRANSLATE || name == MRW_DAE_MATRIX || name == MRW_DAE_LOOKAT;
            for (size_t k = 0; has_lengths && k < 3; k++)
                longest = MRW_MAX(longest,
                                  fabs(operation->values[name == MRW_DAE_MATRIX ? 4 * k + 3 : k]));
        }
    }
    return (float)longest;
}

// A bit for each part of a pose that the file has channels for.
static unsigned mrw_dae_driven_parts(const mrw_dae_animation *animation) {
    static const unsigned parts[] = {
        MRW_DAE_TRANSLATION_BIT,                                            // <translate>
        MRW_DAE_ROTATION_BIT,                                               // <rotate>
        MRW_DAE_SCALE_BIT,                                                  // <scale>
        MRW_DAE_TRANSLATION_BIT | MRW_DAE_ROTATION_BIT | MRW_DAE_SCALE_BIT, // <matrix>
        MRW_DAE_TRANSLATION_BIT | MRW_DAE_ROTATION_BIT,                     // <lookat>
        MRW_DAE_ROTATION_BIT | MRW_DAE_SCALE_BIT,                           // <skew>
    };
    unsigned driven = 0;
    for (size_t i = 0; i < animation->drivers.count; i++)
        driven |= parts[animation->drivers.items[i].track->target->name - MRW_DAE_TRANSLATE];
    return driven;
}

// Whether the pose is sure to be linear between breakpoints, which saves testing each segment:
// under straight keys for a lone matrix, or for one angle that moves nothing but the node's
// rotation.
static bool mrw_dae_is_linear(mrw_dae_animation *animation) {
    const mrw_dae_driver *moving = NULL;
    const mrw_dae_stack *stack = &animation->stack;
    if (stack->count == 1 && animation->drivers.count == 1 &&
        animation->drivers.items[0].track->count == 16)
        return !animation->drivers.items[0].curve->handles;
    for (size_t i = 0; i < animation->drivers.count; i++) {
        const mrw_dae_driver *driver = &animation->drivers.items[i];
        if (!mrw_dae_is_constant(driver->curve)) {
            MRW_CHECK(!moving);
            moving = driver;
        }
    }
    MRW_CHECK(moving && moving->track->target->name == MRW_DAE_ROTATE &&
              moving->track->first == 3 && !moving->curve->handles && !mrw_dae_can_shear(stack));
    // An offset after the rotation would travel on an arc. Maya writes its pivots even when they
    // are 0.
    mrw_dae_drive_stack(animation, 0, true);
    for (const mrw_dae_operation *later = moving->operation; later < stack->items + stack->count;
         later++)
        MRW_CHECK(later->element->name == MRW_DAE_ROTATE || later->element->name == MRW_DAE_SCALE ||
                  (later->element->name == MRW_DAE_TRANSLATE && later->values[0] == 0 &&
                   later->values[1] == 0 && later->values[2] == 0));
    return true;
}

static bool mrw_dae_fit_breakpoints(mrw_dae_reader *reader, const mrw_dae_signal *signal,
                                    const mrw_floats *breakpoints, const mrw_dae_element *channel) {
    mrw_context *context = mrw_dae_at(reader->tree, channel);
    MRW_CHECK(mrw_dae_fit_signal(context, signal, breakpoints, &reader->animation->fit));
    return !reader->animation->fit.exceeds_tolerance ||
           mrw_warn(context, MARROW_WARNING_APPROXIMATED,
                    "channel \"%.*s\" changes too abruptly to be held within the tolerance",
                    MRW_SHOW(mrw_dae_attribute(channel, MRW_DAE_TARGET)));
}

static bool mrw_dae_bake_node(mrw_dae_reader *reader, const mrw_dae_element *node,
                              const mrw_dae_window *window) {
    mrw_dae_animation *animation = reader->animation;
    const mrw_dae_placement *latest = &reader->placements.items[node->made.last_placement];
    MRW_CHECK(mrw_dae_connect_stack(reader, node, window));
    const mrw_dae_driver *driver = &animation->drivers.items[0];
    const mrw_dae_pose rest = mrw_dae_stack_pose(&animation->stack, latest->is_split, NULL);
    mrw_dae_signal signal = MRW_ZERO;
    memcpy(signal.rest, &rest, sizeof rest);
    signal.sample = mrw_dae_sample_pose;
    signal.user = animation;
    signal.cost = mrw_dae_stack_cost(animation) * (latest->is_split ? 3 : 1);
    signal.parts = mrw_dae_pose_parts;
    signal.part_count = latest->is_split ? MRW_DAE_MAX_PARTS : MRW_DAE_MAX_PARTS - 1;
    signal.width = latest->is_split ? MRW_DAE_MAX_WIDTH : MRW_DAE_MAX_WIDTH - 4;
    signal.is_linear = !latest->is_split && mrw_dae_is_linear(animation);
    signal.tolerance = mrw_dae_tolerance(reader);
    MRW_CHECK(signal.is_linear ||
              mrw_work(reader->context, animation->breakpoints.count * signal.cost));
    const float longest = signal.is_linear ? 0 : mrw_dae_longest_offset(animation);
    signal.translation_tolerance =
        MRW_MAX(signal.tolerance * MRW_MIN(longest, 1 / latest->frame.meters),
                MRW_DAE_LEAST_TOLERANCE * longest);
    MRW_CHECK(
        mrw_dae_fit_breakpoints(reader, &signal, &animation->breakpoints, driver->track->channel));

    unsigned driven = mrw_dae_driven_parts(animation);
    if (latest->is_split && (driven & MRW_DAE_AXES_BITS))
        driven |= MRW_DAE_AXES_BITS;
    for (size_t part = 0; part < signal.part_count; part++) {
        if (!(driven >> part & 1) && mrw_dae_stays_at_rest(&animation->fit, part))
            continue;
        marrow_channel channel;
        MRW_CHECK(
            mrw_dae_make_channel(reader->context, &animation->fit, part, window->shift, &channel));
        for (marrow_index i = node->made.last_placement; i != MARROW_NONE;
             i = reader->placements.items[i].earlier_copy) {
            const mrw_dae_placement *copy = &reader->placements.items[i];
            channel.node = part == MRW_DAE_MAX_PARTS - 1 ? copy->node : copy->outer;
            MRW_CHECK(mrw_work(reader->context, MRW_DAE_CHANNEL_COST) &&
                      MRW_APPEND(reader->context, &animation->channels, channel));
        }
    }
    return true;
}

typedef struct mrw_dae_weight {
    const mrw_dae_curve *curve;
    size_t component;
    mrw_dae_playhead playhead;
} mrw_dae_weight;

static void mrw_dae_sample_weight(void *user, double time, bool is_arriving, const float *previous,
                                  float *value) {
    mrw_dae_weight *weight = (mrw_dae_weight *)user;
    double exact = 0;
    (void)previous;
    mrw_dae_move_playhead(weight->curve, time, is_arriving, &weight->playhead);
    mrw_dae_evaluate(weight->curve, &weight->playhead, false, weight->component, 1, &exact);
    *value = (float)exact;
}

static bool mrw_dae_bake_weight(mrw_dae_reader *reader, const mrw_dae_driver *driver,
                                uint32_t component, const mrw_dae_window *window) {
    static const mrw_dae_part part = {MARROW_PROPERTY_WEIGHTS, 0, 1};
    mrw_dae_animation *animation = reader->animation;
    const mrw_dae_track *track = driver->track;
    mrw_dae_weight weight = {driver->curve, component, {0, 0}};
    mrw_dae_signal signal = MRW_ZERO;
    signal.sample = mrw_dae_sample_weight;
    signal.user = &weight;
    signal.cost = 64;
    signal.parts = &part;
    signal.part_count = signal.width = 1;
    signal.is_linear = !driver->curve->handles;
    signal.tolerance = mrw_dae_tolerance(reader);
    marrow_channel channel;
    MRW_CHECK(mrw_dae_fit_breakpoints(reader, &signal, &animation->track_times, track->channel));
    MRW_CHECK(mrw_dae_make_channel(reader->context, &animation->fit, 0, window->shift, &channel));
    for (marrow_index i = track->target->made.last_weight_run; i != MARROW_NONE;
         i = reader->weight_runs.items[i].earlier) {
        const mrw_dae_weight_run *run = &reader->weight_runs.items[i];
        channel.node = run->node;
        channel.first_weight = run->first + track->first + component;
        MRW_CHECK(mrw_work(reader->context, MRW_DAE_CHANNEL_COST));
        MRW_CHECK(track->first + component >= run->count ||
                  MRW_APPEND(reader->context, &animation->channels, channel));
    }
    return true;
}

static bool mrw_dae_bake_weights(mrw_dae_reader *reader, const mrw_dae_driver *driver,
                                 const mrw_dae_window *window) {
    const mrw_dae_track *track = driver->track;
    const marrow_index run = track->target->made.last_weight_run;
    mrw_context *context = mrw_dae_at(reader->tree, track->channel);
    if (run == MARROW_NONE || track->first >= reader->weight_runs.items[run].count)
        return mrw_warn(context, MARROW_WARNING_SKIPPED,
                        "channel \"%.*s\" is skipped: the scene has no such morph",
                        MRW_SHOW(mrw_dae_attribute(track->channel, MRW_DAE_TARGET)));
    MRW_CHECK(mrw_dae_list_times(context, driver->curve, SIZE_MAX, window,
                                 &reader->animation->track_times));
    for (uint32_t i = 0; i < track->count; i++)
        MRW_CHECK(mrw_dae_bake_weight(reader, driver, i, window));
    return true;
}

bool mrw_dae_bake_group(mrw_dae_reader *reader, const mrw_dae_group *group,
                        const mrw_dae_window *window) {
    mrw_dae_animation *animation = reader->animation;
    MRW_CHECK(mrw_dae_list_drivers(reader, group, true));
    if (group->owner->name == MRW_DAE_NODE)
        return mrw_dae_bake_node(reader, group->owner, window);
    for (size_t i = 0; i < animation->drivers.count; i++)
        MRW_CHECK(mrw_dae_bake_weights(reader, &animation->drivers.items[i], window));
    return true;
}
