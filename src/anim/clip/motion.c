// Root motion: taking a joint's travel out of a clip, and measuring it.
#include "anim/clip/clips.h"
#include "anim/clip/timing.h"
#include "anim/pose/pose.h"
#include "base/diagnostics.h"
#include "base/maths.h"
#include "base/memory/arena.h"

// A rotation whose twist is smaller than this has turned the joint upside down, where it has no
// heading. The last one then holds.
#define MRW_LEAST_HEADING 0.05F

// The travelling joint's surroundings.
typedef struct mrw_ground {
    marrow_index node;
    marrow_transform start;         // its local transform when the clip starts
    marrow_mat4 to_scene, to_local; // from and to its parent's space
    marrow_vec3 up;                 // in the scene's space
    marrow_root_motion_options options;
} mrw_ground;

static bool mrw_survey_ground(mrw_clip_maker *maker, mrw_ground *ground) {
    const marrow_node *nodes = maker->scene->nodes;
    ground->start = mrw_local_at(maker, ground->node, maker->clip->start);
    ground->up = mrw_up_direction(maker->scene);
    ground->to_scene = mrw_mat4_identity();
    for (marrow_index i = nodes[ground->node].parent; i != MARROW_NONE; i = nodes[i].parent) {
        const marrow_transform local = mrw_local_at(maker, i, maker->clip->start);
        if (mrw_node_deviation(maker, i, local) > 10 * MRW_STILL)
            return MRW_FAIL(&maker->context, MARROW_ERROR_ARGUMENT,
                            "the clip also moves \"%.*s\", which is above \"%.*s\"",
                            MRW_SHOW(mrw_str_of(nodes[i].name)),
                            MRW_SHOW(mrw_str_of(nodes[ground->node].name)));
        const marrow_mat4 matrix = mrw_mat4_from_transform(&local);
        ground->to_scene = mrw_mat4_mul(&matrix, &ground->to_scene);
    }
    if (!mrw_mat4_invert(&ground->to_scene, &ground->to_local))
        return MRW_FAIL(&maker->context, MARROW_ERROR_ARGUMENT, "a scale of 0 flattens the node");
    return true;
}

// Gives a channel of the travel the times of the one that was made last, and values to be set.
static float *mrw_add_travel(mrw_clip_maker *maker, marrow_channel *travel) {
    const marrow_channel *twin = &maker->channels.items[maker->channels.count - 1];
    *travel = mrw_linear_channel(twin->node, twin->property, twin->times, twin->key_count);
    travel->interpolation = twin->interpolation;
    float *values = (float *)mrw_push(&maker->context, MARROW_LIFETIME_SCENE,
                                      mrw_item_count(travel), travel->components * sizeof(float));
    travel->values = values;
    return values;
}

// The part of a movement in the parent's space that counts as travel, in the scene's space.
static marrow_vec3 mrw_travel_of(const mrw_ground *ground, marrow_vec3 movement) {
    const marrow_vec3 travel = mrw_mat4_direction(&ground->to_scene, movement);
    return ground->options.with_height ? travel : mrw_vec3_reject(travel, ground->up);
}

// The split is linear, so it is exact for every interpolation.
static bool mrw_split_shift(mrw_clip_maker *maker, const mrw_ground *ground,
                            const marrow_channel *source, marrow_channel *shift) {
    float *kept = mrw_clip_copy(maker, source);
    float *taken = kept ? mrw_add_travel(maker, shift) : NULL;
    MRW_CHECK(taken);
    for (size_t i = 0; i < mrw_item_count(source); i++) {
        const marrow_vec3 value = mrw_vec3_load(kept + 3 * i);
        const marrow_vec3 local =
            mrw_is_tangent(source, i) ? value : mrw_vec3_sub(value, ground->start.translation);
        const marrow_vec3 travel = mrw_travel_of(ground, local);
        mrw_vec3_store(travel, taken + 3 * i);
        mrw_vec3_store(mrw_vec3_sub(value, mrw_mat4_direction(&ground->to_local, travel)),
                       kept + 3 * i);
    }
    return true;
}

// Adds a linear channel like `source` with dense keys over the whole clip, and values to be set.
static float *mrw_add_resampled(mrw_clip_maker *maker, const marrow_channel *source) {
    mrw_floats key_times = MRW_ZERO;
    size_t count = 0;
    if (!mrw_collect_times(maker, source, &key_times))
        return NULL;
    const float *times = mrw_make_dense_times(maker, &key_times, &count);
    const marrow_channel shape = mrw_linear_channel(source->node, source->property, times, count);
    return times ? mrw_clip_add(maker, &shape) : NULL;
}

// The travel goes at an even speed from where the joint starts to where it ends. What stays in the
// clip is resampled, since it moves even where the source steps or holds still.
static bool mrw_split_straight_shift(mrw_clip_maker *maker, const mrw_ground *ground,
                                     const marrow_channel *source, marrow_channel *shift) {
    float *kept = mrw_add_resampled(maker, source);
    float *taken = kept ? mrw_add_travel(maker, shift) : NULL;
    MRW_CHECK(taken);
    const float end = shift->times[shift->key_count - 1];
    const marrow_vec3 last = mrw_local_at(maker, ground->node, end).translation;
    const marrow_vec3 whole = mrw_travel_of(ground, mrw_vec3_sub(last, ground->start.translation));
    for (size_t i = 0; i < shift->key_count; i++) {
        const float time = shift->times[i];
        const marrow_vec3 value = mrw_local_at(maker, ground->node, time).translation;
        const marrow_vec3 travel =
            mrw_vec3_scale(whole, (float)marrow_time_to_phase(maker->clip, time));
        mrw_vec3_store(travel, taken + 3 * i);
        mrw_vec3_store(mrw_vec3_sub(value, mrw_mat4_direction(&ground->to_local, travel)),
                       kept + 3 * i);
    }
    return true;
}

// The turn is the twist about the up axis, by swing-twist decomposition. That is not linear, so the
// rotation is resampled.
static bool mrw_split_turn(mrw_clip_maker *maker, const mrw_ground *ground,
                           const marrow_channel *source, marrow_channel *turn) {
    float *kept = mrw_add_resampled(maker, source);
    float *taken = kept ? mrw_add_travel(maker, turn) : NULL;
    MRW_CHECK(taken);
    const float *times = turn->times;
    const size_t count = turn->key_count;

    const marrow_vec3 axis = mrw_vec3_normalize(mrw_mat4_direction(&ground->to_local, ground->up));
    const double sense = mrw_mat4_determinant(&ground->to_scene) < 0 ? -1 : 1;
    double angle = 0;
    for (size_t i = 0; i < count; i++) {
        const marrow_quat rotation = mrw_local_at(maker, ground->node, times[i]).rotation;
        const marrow_quat change =
            mrw_quat_mul(rotation, mrw_quat_conjugate(ground->start.rotation));
        const float along = mrw_vec3_dot(mrw_vec3(change.x, change.y, change.z), axis);
        if (fabsf(along) + fabsf(change.w) > MRW_LEAST_HEADING)
            angle = 2.0 * atan2f(along, change.w);
        mrw_quat_store(mrw_quat_from_axis_angle(ground->up, sense * angle), taken + 4 * i);
        mrw_quat_store(mrw_quat_mul(mrw_quat_from_axis_angle(axis, -angle), rotation),
                       kept + 4 * i);
    }
    mrw_align_rotations(mrw_quat_identity(), taken, count);
    mrw_align_rotations(ground->start.rotation, kept, count);
    return true;
}

static marrow_channel mrw_no_travel(marrow_index node, marrow_property property) {
    static const float identity[] = {0, 0, 0, 1};
    marrow_channel channel = mrw_linear_channel(node, property, identity, 1);
    channel.values = identity;
    return channel;
}

static bool mrw_split_clip(mrw_clip_maker *maker, mrw_ground *ground, marrow_root_motion *motion) {
    if (ground->node >= maker->scene->node_count)
        return MRW_FAIL(&maker->context, MARROW_ERROR_ARGUMENT, "there is no such node");
    MRW_CHECK(mrw_survey_ground(maker, ground));
    motion->shift = mrw_no_travel(ground->node, MARROW_PROPERTY_TRANSLATION);
    motion->turn = mrw_no_travel(ground->node, MARROW_PROPERTY_ROTATION);
    motion->pivot = mrw_mat4_point(&ground->to_scene, ground->start.translation);

    const marrow_channel *const *tracks = mrw_node_tracks(maker, ground->node);
    for (size_t i = 0; i < maker->clip->channel_count; i++) {
        const marrow_channel *channel = &maker->clip->channels[i];
        if (channel == tracks[MARROW_PROPERTY_TRANSLATION] && ground->options.is_straight)
            MRW_CHECK(mrw_split_straight_shift(maker, ground, channel, &motion->shift));
        else if (channel == tracks[MARROW_PROPERTY_TRANSLATION])
            MRW_CHECK(mrw_split_shift(maker, ground, channel, &motion->shift));
        else if (channel == tracks[MARROW_PROPERTY_ROTATION] && ground->options.with_turn)
            MRW_CHECK(mrw_split_turn(maker, ground, channel, &motion->turn));
        else
            MRW_CHECK(mrw_clip_copy(maker, channel));
    }
    return mrw_clip_end(maker, maker->scene, &motion->clip);
}

marrow_root_motion *marrow_extract_root_motion(const marrow_scene *scene, const marrow_clip *clip,
                                               marrow_index node,
                                               const marrow_root_motion_options *options,
                                               const marrow_allocator *allocator,
                                               marrow_error *error) {
    mrw_ground ground = MRW_ZERO;
    ground.node = node;
    if (options)
        ground.options = *options;
    mrw_clip_maker maker;
    marrow_root_motion *motion = NULL;
    if (mrw_clip_begin(&maker, scene, clip, allocator))
        motion = (marrow_root_motion *)mrw_object_create(&maker.context, sizeof *motion);
    if (motion)
        mrw_split_clip(&maker, &ground, motion);
    return (marrow_root_motion *)mrw_context_finish(&maker.context, motion, error);
}

void marrow_free_root_motion(marrow_root_motion *motion) {
    mrw_object_free(motion);
}

// Travel never scales, so it chains and inverts as a transform.
static marrow_transform mrw_chain_travel(marrow_transform first, marrow_transform next) {
    first.translation =
        mrw_vec3_add(first.translation, mrw_quat_rotate(first.rotation, next.translation));
    first.rotation = mrw_quat_normalize(mrw_quat_mul(first.rotation, next.rotation));
    return first;
}

static marrow_transform mrw_invert_travel(marrow_transform travel) {
    travel.rotation = mrw_quat_conjugate(travel.rotation);
    travel.translation = mrw_vec3_scale(mrw_quat_rotate(travel.rotation, travel.translation), -1);
    return travel;
}

static marrow_transform mrw_travel_at(const marrow_root_motion *motion, float time) {
    // GCC cannot tell that `shift` is no rotation, and warns unless it has room for one.
    float shift[4] = MRW_ZERO, turn[4] = MRW_ZERO;
    marrow_sample_channel(&motion->shift, time, shift, 3);
    marrow_sample_channel(&motion->turn, time, turn, 4);
    marrow_transform travel = mrw_transform_identity();
    travel.rotation = mrw_quat_load(turn);
    const marrow_vec3 swept = mrw_quat_rotate(travel.rotation, motion->pivot);
    travel.translation = mrw_vec3_add(mrw_vec3_load(shift), mrw_vec3_sub(motion->pivot, swept));
    return travel;
}

// By repeated squaring.
static marrow_transform mrw_travel_laps(const marrow_root_motion *motion, double laps) {
    marrow_transform total = mrw_transform_identity();
    if (laps == 0)
        return total;
    const float end = marrow_wrap_time(&motion->clip, DBL_MAX, MARROW_PLAY_CLAMPED);
    marrow_transform power = mrw_travel_at(motion, end);
    for (uint64_t left = (uint64_t)MRW_MIN(fabs(laps), 1e15); left > 0; left /= 2) {
        if (left % 2)
            total = mrw_chain_travel(total, power);
        power = mrw_chain_travel(power, power);
    }
    return laps < 0 ? mrw_invert_travel(total) : total;
}

marrow_status marrow_measure_root_motion(const marrow_root_motion *motion, double from, double to,
                                         marrow_playback playback, marrow_transform *movement) {
    if (!motion || !movement)
        return MARROW_ERROR_ARGUMENT;
    const marrow_clip *clip = &motion->clip;
    const float first = marrow_wrap_time(clip, from, playback);
    const float last = marrow_wrap_time(clip, to, playback);
    const double laps = playback == MARROW_PLAY_LOOPED
                            ? mrw_count_laps(clip, to, last) - mrw_count_laps(clip, from, first)
                            : 0;
    const marrow_transform back = mrw_invert_travel(mrw_travel_at(motion, first));
    *movement = mrw_chain_travel(mrw_chain_travel(back, mrw_travel_laps(motion, laps)),
                                 mrw_travel_at(motion, last));
    return MARROW_OK;
}
