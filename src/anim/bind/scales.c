// Binding: finds the change of unit, and each correction's scale, from the lengths of the bones.
#include "anim/bind/binding.h"
#include "anim/clip/clips.h"
#include "base/sort.h"

// Lengths within this fraction of each other count as equal.
#define MRW_BIND_SAME_LENGTH 0.005F
// Bones that differ by more than this fraction visibly change the body.
#define MRW_BIND_RESIZED 0.05F
// A measured unit within this fraction of a power of ten is that power.
#define MRW_BIND_ROUND_UNIT 0.001F
// Bodies and poses differ in size by up to this factor. A larger one is taken for a unit.
#define MRW_BIND_BUILD_FACTOR 2.0F
// No two units differ by more than this factor: one of the sizes is zero or broken.
#define MRW_BIND_MAX_RATIO 1e9F

static bool mrw_is_about(float value, float other, float fraction) {
    return fabsf(value - other) <= fraction * other;
}

// Target over source; 1 where that has no meaning.
static float mrw_safe_ratio(float source, float target) {
    const float ratio = source > 0 ? target / source : 0;
    return ratio > 1 / MRW_BIND_MAX_RATIO && ratio < MRW_BIND_MAX_RATIO ? ratio : 1;
}

static float mrw_offset_ratio(const mrw_pair *pair) {
    return mrw_safe_ratio(mrw_vec3_length(pair->source->reference.translation),
                          mrw_vec3_length(pair->target->reference.translation));
}

static float mrw_reference_scale(const mrw_evidence *node) {
    const marrow_mat4 matrix = mrw_mat4_from_transform(&node->reference);
    return mrw_bind_scale_of(&matrix);
}

static float mrw_parent_scale(const marrow_scene *scene, marrow_index node) {
    const marrow_index parent = scene->nodes[node].parent;
    return parent == MARROW_NONE ? 1 : mrw_bind_scale_of(&scene->nodes[parent].world);
}

// Finds a pair's space_ratio. A scale that only one file has may be a unit or part of the pose. It
// is a unit if the offsets of the node's children make up for it.
static float mrw_space_ratio(const mrw_binder *binder, marrow_index node) {
    const mrw_pair *pair = &binder->pairs[node];
    const mrw_link *links = binder->binding->links;
    const bool is_steady =
        pair->source->has_bind_pose || pair->source->deviations[MARROW_PROPERTY_SCALE] <= MRW_STILL;
    if (pair->parent == MARROW_NONE && is_steady)
        return mrw_safe_ratio(mrw_bind_scale_of(&binder->source->nodes[links[node].source].world),
                              mrw_bind_scale_of(&binder->target->nodes[node].world));
    if (pair->parent == MARROW_NONE)
        return mrw_safe_ratio(mrw_parent_scale(binder->source, links[node].source),
                              mrw_parent_scale(binder->target, node));

    const float own =
        mrw_safe_ratio(mrw_reference_scale(pair->source), mrw_reference_scale(pair->target));
    const bool is_unit =
        pair->has_offset && pair->child_ratio > 0
            ? mrw_is_about(own * pair->child_ratio, mrw_offset_ratio(pair), MRW_BIND_SAME_LENGTH)
            : is_steady && (own > MRW_BIND_BUILD_FACTOR || own < 1 / MRW_BIND_BUILD_FACTOR);
    const float between = mrw_safe_ratio(mrw_bind_scale_of(&pair->source->between),
                                         mrw_bind_scale_of(&pair->target->between));
    const float ratio = is_unit ? own : between;
    const float parent = binder->pairs[pair->parent].space_ratio;
    return mrw_is_about(ratio, 1, MRW_BIND_SAME_LENGTH) ? parent
                                                        : mrw_safe_ratio(1, parent * ratio);
}

// How much longer a node's bone is in the target's world than in the source's.
static float mrw_bone_ratio(const mrw_binder *binder, const mrw_pair *pair) {
    return mrw_offset_ratio(pair) * binder->pairs[pair->parent].space_ratio;
}

// Unless the bones agree on `ratio`, the bodies differ, and a nearby power of ten is the unit.
static float mrw_choose_unit(float ratio, bool bones_agree) {
    const float power_of_ten = powf(10, roundf(log10f(ratio)));
    if (bones_agree)
        return mrw_is_about(ratio, power_of_ten, MRW_BIND_ROUND_UNIT) ? power_of_ten : ratio;
    const float factor = MRW_MAX(ratio / power_of_ten, power_of_ten / ratio);
    return factor < MRW_BIND_BUILD_FACTOR ? power_of_ten : ratio;
}

// The unit is the median ratio of the bones. Three quarters of them must agree for the files to
// hold one rig. `ratios` has room for each node of the target.
static bool mrw_find_unit(mrw_binder *binder, float *ratios) {
    size_t bones = 0, agreeing = 0;
    for (size_t i = 0; i < binder->linked_count; i++)
        if (binder->pairs[binder->linked[i]].has_offset)
            ratios[bones++] = mrw_bone_ratio(binder, &binder->pairs[binder->linked[i]]);
    binder->unit = 1;
    if (bones == 0)
        return true;
    MRW_CHECK(mrw_sort_by_float(binder->context, ratios, bones, sizeof *ratios));
    const float median = ratios[bones / 2];
    for (size_t i = 0; i < bones; i++)
        agreeing += mrw_is_about(ratios[i], median, MRW_BIND_SAME_LENGTH);
    binder->unit = mrw_choose_unit(median, agreeing >= 2 && 4 * agreeing >= 3 * bones);

    agreeing = 0;
    for (size_t i = 0; i < binder->linked_count; i++) {
        mrw_pair *pair = &binder->pairs[binder->linked[i]];
        pair->is_same_length = pair->has_offset && mrw_is_about(mrw_bone_ratio(binder, pair),
                                                                binder->unit, MRW_BIND_SAME_LENGTH);
        if (!pair->is_same_length)
            continue;
        agreeing++;
        const float length = mrw_vec3_length(pair->target->reference.translation) *
                             mrw_bind_scale_of(&binder->target->nodes[pair->parent].world);
        binder->longest_bone = MRW_MAX(length, binder->longest_bone);
    }
    binder->is_one_rig = 4 * agreeing >= 3 * bones;
    return true;
}

// Whether half of a scene's joints have a match; or of all its nodes, if it marks no joints.
static bool mrw_is_mostly_matched(const marrow_scene *scene, const marrow_index *matches) {
    size_t counts[2] = {0, 0}, matched[2] = {0, 0}; // by is_joint
    for (size_t i = 0; i < scene->node_count; i++) {
        counts[scene->nodes[i].is_joint]++;
        matched[scene->nodes[i].is_joint] += matches[i] != MARROW_NONE;
    }
    const bool has_joints = counts[1] > 0;
    return 2 * matched[has_joints] >= counts[has_joints];
}

// Whether the rest pose gives a node's bone a length that its bind pose does not, as in a skin
// without inverse binds, where all joints are bound at the origin.
static bool mrw_has_only_rest_length(const marrow_scene *scene, marrow_index node,
                                     const mrw_evidence *evidence) {
    return mrw_vec3_length(evidence->reference.translation) <
           MRW_BIND_SAME_LENGTH * mrw_vec3_length(scene->nodes[node].transform.translation);
}

static bool mrw_is_resized(const mrw_binder *binder, marrow_index node) {
    const mrw_pair *pair = &binder->pairs[node];
    const mrw_link *link = &binder->binding->links[node];
    if (pair->parent == MARROW_NONE || !pair->is_joint || !binder->pairs[pair->parent].is_joint)
        return false;
    if (pair->has_offset)
        return !mrw_is_about(mrw_bone_ratio(binder, pair), binder->unit, MRW_BIND_RESIZED);
    if (pair->source->deviations[MARROW_PROPERTY_TRANSLATION] > MRW_BIND_STEADY ||
        !(mrw_has_only_rest_length(binder->source, link->source, pair->source) ||
          mrw_has_only_rest_length(binder->target, node, pair->target)))
        return false;
    return !mrw_is_about(mrw_rest_distance(binder->target, node, pair->parent),
                         binder->unit *
                             mrw_rest_distance(binder->source, link->source, link->source_parent),
                         MRW_BIND_RESIZED);
}

static void mrw_judge_fit(const mrw_binder *binder) {
    marrow_binding *api = &binder->binding->api;
    for (size_t i = 0; i < binder->linked_count; i++)
        api->resized_count += mrw_is_resized(binder, binder->linked[i]);
    if (!mrw_is_mostly_matched(api->source, api->target_nodes) &&
        !mrw_is_mostly_matched(api->target, api->source_nodes))
        api->fit = MARROW_FIT_FEW_MATCHES;
    else if (api->resized_count > 0)
        api->fit = MARROW_FIT_OTHER_LENGTHS;
}

bool mrw_bind_find_scales(mrw_binder *binder) {
    float *ratios = MRW_ALLOC(binder->context, float, binder->target->node_count);
    MRW_CHECK(ratios);
    for (size_t i = 0; i < binder->linked_count; i++) {
        const mrw_pair *pair = &binder->pairs[binder->linked[i]];
        if (pair->has_offset)
            binder->pairs[pair->parent].child_ratio = mrw_offset_ratio(pair);
    }
    for (size_t i = 0; i < binder->linked_count; i++)
        binder->pairs[binder->linked[i]].space_ratio = mrw_space_ratio(binder, binder->linked[i]);
    MRW_CHECK(mrw_find_unit(binder, ratios));
    mrw_judge_fit(binder);
    for (size_t i = 0; i < binder->linked_count; i++) {
        const float scale = binder->pairs[binder->linked[i]].space_ratio / binder->unit;
        binder->binding->links[binder->linked[i]].scale =
            mrw_is_about(scale, 1, MRW_STILL) ? 1 : scale;
    }
    return true;
}
