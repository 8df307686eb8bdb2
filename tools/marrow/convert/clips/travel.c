// --in-place: finding the node that carries each clip's root motion, and taking that out.
#include "edits.h"

#include <math.h>

// A translation or a rotation that changes by less than this is an exporter's rounding.
#define STILL 1e-4F

// The body is a node above at least this share of the joints. A hand or a prop has fewer; the hips
// of a rig with many control joints may have under half.
#define BODY_SHARE (1.0 / 3)

// A joint that ends nearer to its start than this share of the model's size has only shifted.
#define TRAVEL_SHARE 0.1F

// For each node and one more, how many joints come before it. Without joints, all nodes count.
static size_t *count_joints_before(const marrow_scene *scene) {
    bool has_joints = false;
    for (size_t i = 0; i < scene->node_count; i++)
        has_joints = has_joints || scene->nodes[i].is_joint;
    size_t *before = allocate(scene->node_count + 1, sizeof *before);
    for (size_t i = 0; i < scene->node_count; i++)
        before[i + 1] = before[i] + (scene->nodes[i].is_joint || !has_joints);
    return before;
}

// The largest change of a translation's or rotation's components from the clip's start to `time`.
static float measure_change(const marrow_clip *clip, const marrow_channel *channel, float time) {
    float first[4] = {0}, later[4] = {0}, change = 0;
    marrow_sample_channel(channel, clip->start, first, 4);
    marrow_sample_channel(channel, marrow_wrap_time(clip, time, MARROW_PLAY_CLAMPED), later, 4);
    for (size_t i = 0; i < 4; i++)
        change = fmaxf(change, fabsf(later[i] - first[i]));
    return change;
}

static bool is_moving(const marrow_clip *clip, const marrow_channel *channel) {
    for (size_t i = 0; i < channel->key_count; i++)
        if (measure_change(clip, channel, channel->times[i]) > STILL)
            return true;
    return false;
}

// The moving node with the most joints below it, if those are a body; else MARROW_NONE.
static marrow_index find_traveller(const marrow_scene *scene, const size_t *joints_before,
                                   const marrow_clip *clip, bool counts_turns) {
    marrow_index best = MARROW_NONE;
    size_t most = (size_t)ceil(BODY_SHARE * (double)joints_before[scene->node_count]);
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        if (channel->property != MARROW_PROPERTY_TRANSLATION &&
            (channel->property != MARROW_PROPERTY_ROTATION || !counts_turns))
            continue;
        const marrow_index node = channel->node;
        const size_t joints =
            joints_before[node + scene->nodes[node].descendant_count + 1] - joints_before[node];
        if ((joints > most || (joints == most && node < best)) && is_moving(clip, channel)) {
            best = node;
            most = joints;
        }
    }
    return best;
}

static float length_of(float x, float y, float z) {
    return sqrtf(x * x + y * y + z * z);
}

// Whether a channel takes its node far from where it starts. A model without meshes counts as 1 m.
static bool is_travelling(const marrow_scene *scene, const marrow_clip *clip,
                          const marrow_channel *channel) {
    if (channel->property != MARROW_PROPERTY_TRANSLATION)
        return false;
    const marrow_vec3 low = scene->bounds.min, high = scene->bounds.max;
    const float size =
        low.x <= high.x ? length_of(high.x - low.x, high.y - low.y, high.z - low.z) : 1;
    const marrow_index parent = scene->nodes[channel->node].parent;
    const float *above = parent != MARROW_NONE ? scene->nodes[parent].world.m : NULL;
    const float scale = above ? length_of(above[0], above[1], above[2]) : 1;
    return scale * measure_change(clip, channel, INFINITY) > TRAVEL_SHARE * size;
}

static bool node_travels(const marrow_scene *scene, const marrow_clip *clip, marrow_index node) {
    for (size_t i = 0; i < clip->channel_count; i++)
        if (clip->channels[i].node == node && is_travelling(scene, clip, &clip->channels[i]))
            return true;
    return false;
}

// In some rigs the feet hang from the root, beside the hips, and travel by their own keys.
static void warn_of_other_travellers(converter *job, const marrow_clip *clip, marrow_index body) {
    const marrow_node *nodes = job->scene->nodes;
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_index node = clip->channels[i].node;
        if (is_travelling(job->scene, clip, &clip->channels[i]) && nodes[node].is_joint &&
            (node < body || node > body + nodes[body].descendant_count))
            warn(&job->losses, "in clip \"%s\", joint \"%s\" still travels: it is not below \"%s\"",
                 clip->name, nodes[node].name, nodes[body].name);
    }
}

static bool take_out_of_clip(converter *job, const arguments *given, clip_plan *plan,
                             planned_clip *planned, marrow_index node) {
    const marrow_clip whole = planned->clip;
    marrow_error error;
    marrow_root_motion *motion =
        marrow_extract_root_motion(job->scene, &whole, node, &given->edits.travel, NULL, &error);
    // The library refuses a node below one that moves, as when the root turns and the hips sway.
    if (!motion && error.code == MARROW_ERROR_ARGUMENT && !given->edits.travel_node) {
        if (node_travels(job->scene, &whole, node))
            warn(&job->losses, "clip \"%s\" keeps its root motion: %s", whole.name, error.message);
        return true;
    }
    if (!motion) {
        complain("%s: the root motion of clip \"%s\" cannot be taken out: %s",
                 given->files.items[0], whole.name, error.message);
        return false;
    }
    append(&plan->motions, &motion, sizeof motion);
    if (node_travels(job->scene, &whole, node))
        warn_of_other_travellers(job, &whole, node);
    planned->clip.channels = motion->clip.channels;
    planned->clip.channel_count = motion->clip.channel_count;
    planned->has_travel = true;
    marrow_measure_root_motion(motion, whole.start, (double)whole.start + whole.duration,
                               MARROW_PLAY_CLAMPED, &planned->travel);
    return true;
}

bool take_out_travel(converter *job, const arguments *given, clip_plan *plan) {
    const char *name = given->edits.travel_node;
    const size_t count = ITEM_COUNT(plan->clips, planned_clip);
    if (!given->edits.in_place || count == 0)
        return true;
    const marrow_index named = name ? marrow_find_node(job->scene, name) : MARROW_NONE;
    if (name && named == MARROW_NONE) {
        complain("%s: there is no node \"%s\" for --travel-node", given->files.items[0], name);
        return false;
    }
    size_t *joints_before = count_joints_before(job->scene);
    bool is_done = true, has_found = false;
    for (size_t i = 0; i < count && is_done; i++) {
        planned_clip *planned = &ITEMS(plan->clips, planned_clip)[i];
        const marrow_index node = name ? named
                                       : find_traveller(job->scene, joints_before, &planned->clip,
                                                        given->edits.travel.with_turn);
        has_found = has_found || node != MARROW_NONE;
        is_done = node == MARROW_NONE || take_out_of_clip(job, given, plan, planned, node);
    }
    if (!has_found)
        warn(&job->losses, "--in-place found no clip that moves the body; --travel-node names "
                           "the node that travels");
    free(joints_before);
    return is_done;
}
