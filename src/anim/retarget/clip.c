// Retargeting a clip, frame by frame.
#include "anim/clip/clips.h"
#include "anim/retarget/retargeter.h"
#include "base/diagnostics.h"

// The source's own key times become frames, up to this many a second. A denser clip, or one whose
// channels each have their own times, is resampled at 60 a second instead.
#define MRW_MOST_KEYS_A_SECOND 70.0F

// The joints' local transforms in all frames.
typedef struct mrw_retargeted_frames {
    const float *times;
    size_t count;
    float *rotations;     // joint after joint, frame after frame
    float **translations; // for each joint; NULL if it keeps its rest translation
} mrw_retargeted_frames;

// The part of `hand`'s motion relative to `forearm` that is a roll about `axis`, times `share`.
static marrow_quat mrw_shared_roll(marrow_quat forearm, marrow_quat hand, marrow_vec3 axis,
                                   float share) {
    const marrow_quat wrist =
        mrw_quat_align(mrw_quat_mul(mrw_quat_conjugate(forearm), hand), mrw_quat_identity());
    const float roll = 2 * atan2f(mrw_vec3_dot(mrw_vec3(wrist.x, wrist.y, wrist.z), axis), wrist.w);
    return mrw_quat_from_axis_angle(axis, share * roll);
}

static marrow_quat mrw_joint_motion(const mrw_retargeter *retargeter, const mrw_poser *source,
                                    const mrw_driven_joint *joint, const mrw_joint_state *states) {
    if (joint->twist_of != MARROW_NONE) {
        const marrow_quat forearm = states[joint->holder].motion;
        return mrw_quat_mul(forearm, mrw_shared_roll(forearm, states[joint->twist_of].motion,
                                                     joint->bone, joint->twist_share));
    }
    marrow_quat motion = mrw_source_motion(retargeter, source, &joint->sources[0]);
    if (joint->blend > 0)
        motion = mrw_quat_nlerp(motion, mrw_source_motion(retargeter, source, &joint->sources[1]),
                                joint->blend);
    motion = mrw_quat_mul(motion, joint->alignment);
    if (joint->aim == MARROW_NONE)
        return motion;
    const marrow_vec3 line = mrw_vec3_sub(mrw_posed_position(source, joint->aim),
                                          mrw_posed_position(source, joint->sources[0].node));
    return mrw_quat_mul(mrw_quat_between(mrw_quat_rotate(motion, joint->bone),
                                         mrw_retarget_vector(retargeter, line)),
                        motion);
}

// Backs bend at different heights, so the same rotations would put the head elsewhere. This leans
// the joints below the head until the trunk as a whole points as the source's does.
static void mrw_aim_trunk(const mrw_retargeter *retargeter, const mrw_poser *source,
                          mrw_joint_state *states) {
    const mrw_trunk *trunk = &retargeter->trunk;
    const marrow_quat hips = states[trunk->hips].motion;
    const marrow_vec3 theirs =
        mrw_vec3_sub(mrw_posed_position(source, trunk->source_head),
                     mrw_posed_position(source, retargeter->joints[trunk->hips].sources[0].node));
    const marrow_vec3 goal = mrw_quat_rotate(mrw_quat_delta(mrw_quat_mul(hips, trunk->lean), hips),
                                             mrw_retarget_vector(retargeter, theirs));
    const marrow_quat swing = mrw_quat_between(
        mrw_vec3_sub(states[trunk->head].position, states[trunk->hips].position), goal);
    for (size_t i = trunk->hips + 1; i < trunk->head; i++)
        states[i].motion = mrw_quat_mul(swing, states[i].motion);
    mrw_place_joints(retargeter, states);
}

static void mrw_retarget_pose(const mrw_retargeter *retargeter, const mrw_poser *source,
                              mrw_joint_state *states) {
    for (size_t i = 0; i < retargeter->joint_count; i++) {
        const mrw_driven_joint *joint = &retargeter->joints[i];
        const marrow_index node = joint->sources[0].node;
        states[i].motion = mrw_joint_motion(retargeter, source, joint, states);
        states[i].position = joint->offset;
        if (joint->holder != MARROW_NONE || node == MARROW_NONE)
            continue;
        const marrow_vec3 travel =
            mrw_vec3_sub(mrw_posed_position(source, node), mrw_rest_position(source->scene, node));
        states[i].position = mrw_vec3_add(joint->offset, mrw_retarget_vector(retargeter, travel));
    }
    mrw_place_joints(retargeter, states);
    if (retargeter->is_humanoid) {
        mrw_aim_trunk(retargeter, source, states);
        mrw_plant_feet(retargeter, source, states);
    }
}

static void mrw_store_frame(const mrw_retargeter *retargeter, const mrw_joint_state *states,
                            size_t frame, mrw_retargeted_frames *frames) {
    const mrw_joint_state world = {{0, 0, 0, 1}, {0, 0, 0}};
    for (size_t i = 0; i < retargeter->joint_count; i++) {
        const mrw_driven_joint *joint = &retargeter->joints[i];
        const mrw_joint_state *carrier =
            joint->carrier == MARROW_NONE ? &world : &states[joint->carrier];
        const marrow_quat undo = mrw_quat_conjugate(carrier->motion);
        const marrow_quat rotation = mrw_quat_mul(mrw_quat_mul(joint->before, undo),
                                                  mrw_quat_mul(states[i].motion, joint->after));
        mrw_quat_store(mrw_quat_normalize(rotation),
                       frames->rotations + 4 * (i * frames->count + frame));
        if (!frames->translations[i])
            continue;
        const marrow_vec3 offset =
            mrw_quat_rotate(undo, mrw_vec3_sub(states[i].position, carrier->position));
        mrw_vec3_store(mrw_mat4_point(&joint->to_parent, offset),
                       frames->translations[i] + 3 * frame);
    }
}

static bool mrw_choose_frames(mrw_clip_maker *maker, mrw_retargeted_frames *frames) {
    const marrow_clip *clip = maker->clip;
    const double most = MRW_MOST_KEYS_A_SECOND * (clip->duration + 1.0);
    const marrow_channel *last = NULL;
    mrw_floats times = MRW_ZERO;
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        if (channel->property > MARROW_PROPERTY_SCALE ||
            (double)(times.count + channel->key_count) > most)
            continue;
        const bool is_repeat =
            last && last->key_count == channel->key_count &&
            last->interpolation == channel->interpolation &&
            memcmp(last->times, channel->times, channel->key_count * sizeof(float)) == 0;
        MRW_CHECK(is_repeat || mrw_collect_times(maker, channel, &times));
        last = channel;
    }
    frames->times = mrw_make_dense_times(maker, &times, &frames->count);
    return frames->times != NULL;
}

static bool mrw_allocate_frames(mrw_clip_maker *maker, const mrw_retargeter *retargeter,
                                mrw_retargeted_frames *frames) {
    mrw_context *context = &maker->context;
    MRW_CHECK(mrw_within_limit(context, MRW_LIMIT_KEYS,
                               mrw_product(frames->count, retargeter->joint_count)));
    frames->rotations =
        (float *)mrw_alloc(context, frames->count, retargeter->joint_count * sizeof(marrow_quat));
    frames->translations = MRW_ALLOC_ZEROED(context, float *, retargeter->joint_count);
    for (size_t i = 0; i < retargeter->joint_count && mrw_ok(context); i++) {
        const mrw_driven_joint *joint = &retargeter->joints[i];
        if (joint->holder == MARROW_NONE || joint->holder != joint->carrier)
            frames->translations[i] =
                (float *)mrw_alloc(context, frames->count, sizeof(marrow_vec3));
    }
    return mrw_ok(context);
}

// Adds a channel with `count` of the frames' keys; or with one, if they are all the same.
static bool mrw_add_frames(mrw_clip_maker *maker, marrow_index node, marrow_property property,
                           const float *times, size_t count, const float *values) {
    marrow_channel channel = mrw_linear_channel(node, property, times, count);
    const marrow_transform first = {mrw_vec3_load(values),
                                    property == MARROW_PROPERTY_ROTATION ? mrw_quat_load(values)
                                                                         : mrw_quat_identity(),
                                    {1, 1, 1}};
    channel.values = values;
    if (mrw_channel_deviation(&channel, first) < MRW_STILL) {
        // The last time, so that a file of this clip still ends where the clip does.
        channel.times += count - 1;
        channel.key_count = 1;
    }
    float *copy = mrw_clip_add(maker, &channel);
    MRW_CHECK(copy);
    memcpy(copy, values, channel.key_count * channel.components * sizeof *copy);
    return true;
}

static bool mrw_retarget_frames(mrw_clip_maker *maker, const mrw_retargeter *retargeter) {
    mrw_context *context = &maker->context;
    mrw_retargeted_frames frames = MRW_ZERO;
    mrw_poser source;
    mrw_joint_state *states = MRW_ALLOC(context, mrw_joint_state, retargeter->joint_count);
    MRW_CHECK(states && mrw_poser_init(context, maker->scene, &source));
    MRW_CHECK(mrw_choose_frames(maker, &frames) && mrw_allocate_frames(maker, retargeter, &frames));
    const uint64_t work =
        mrw_pose_work(maker->scene, maker->clip) + 150 * (uint64_t)retargeter->joint_count;
    MRW_CHECK(mrw_work(context, mrw_product(frames.count, work)));
    for (size_t frame = 0; frame < frames.count; frame++) {
        mrw_poser_sample(&source, maker->clip, frames.times[frame]);
        mrw_retarget_pose(retargeter, &source, states);
        mrw_store_frame(retargeter, states, frame, &frames);
    }
    for (size_t i = 0; i < retargeter->joint_count; i++) {
        const marrow_index node = retargeter->joints[i].node;
        float *rotations = frames.rotations + 4 * i * frames.count;
        mrw_align_rotations(retargeter->api.target->nodes[node].transform.rotation, rotations,
                            frames.count);
        MRW_CHECK(!frames.translations[i] ||
                  mrw_add_frames(maker, node, MARROW_PROPERTY_TRANSLATION, frames.times,
                                 frames.count, frames.translations[i]));
        MRW_CHECK(mrw_add_frames(maker, node, MARROW_PROPERTY_ROTATION, frames.times, frames.count,
                                 rotations));
    }
    for (size_t i = 0; i < retargeter->held_count; i++) {
        float rotation[4];
        mrw_quat_store(retargeter->held_nodes[i].rotation, rotation);
        MRW_CHECK(mrw_add_frames(maker, retargeter->held_nodes[i].node, MARROW_PROPERTY_ROTATION,
                                 frames.times, 1, rotation));
    }
    return true;
}

marrow_clip *marrow_retarget_clip(const marrow_retargeter *retargeter, const marrow_clip *clip,
                                  const marrow_allocator *allocator, marrow_error *error) {
    const mrw_retargeter *whole = (const mrw_retargeter *)retargeter;
    mrw_clip_maker maker;
    if (mrw_clip_begin(&maker, whole ? retargeter->source : NULL, clip, allocator) && whole) {
        mrw_clip_limit_keys(&maker, whole->max_keys);
        mrw_retarget_frames(&maker, whole);
    }
    marrow_clip *result = mrw_clip_finish(&maker, whole ? retargeter->target : NULL, error);
    if (result)
        result->is_additive = result->is_cumulative = false;
    return result;
}
