// Binding: finds the change of unit, and each node's size, from the lengths of the bones.
#include "anim/bind/binding.h"
#include "anim/clip/clips.h"
#include "base/maths.h"
#include "base/sort.h"

// Lengths within this share of each other are the same.
#define MRW_BIND_SAME_LENGTH 0.005F

static bool mrw_is_about(float value, float other, float share) {
    return fabsf(value - other) <= share * other;
}

// Target over source; 1 where that has no meaning.
static float mrw_size_ratio(float source, float target) {
    const float ratio = source > 0 ? target / source : 0;
    return ratio > 1e-9F && ratio < 1e9F ? ratio : 1;
}

static float mrw_offset_ratio(const mrw_pair *pair) {
    return mrw_size_ratio(mrw_vec3_length(pair->source->reference.translation),
                          mrw_vec3_length(pair->target->reference.translation));
}

static float mrw_reference_size(const mrw_evidence *node) {
    const marrow_mat4 matrix = mrw_mat4_from_transform(&node->reference);
    return mrw_bind_size_of(&matrix);
}

static float mrw_parent_size(const marrow_scene *scene, marrow_index node) {
    const marrow_index parent = scene->nodes[node].parent;
    return parent == MARROW_NONE ? 1 : mrw_bind_size_of(&scene->nodes[parent].world);
}

// How much larger a node's space is in the target's world than in the source's. A scale that only
// one file has may be a unit or may be the pose: it is a unit if the bones below it make up for it.
// `below` is the ratio of one of those, or 0.
static float mrw_space_ratio(const mrw_binder *binder, marrow_index node, float below) {
    const mrw_pair *pair = &binder->pairs[node];
    const mrw_link *links = binder->binding->links;
    const bool is_steady =
        pair->source->is_bound || pair->source->strays[MARROW_PROPERTY_SCALE] <= MRW_STILL;
    if (pair->parent == MARROW_NONE && is_steady)
        return mrw_size_ratio(mrw_bind_size_of(&binder->source->nodes[links[node].source].world),
                              mrw_bind_size_of(&binder->target->nodes[node].world));
    if (pair->parent == MARROW_NONE)
        return mrw_size_ratio(mrw_parent_size(binder->source, links[node].source),
                              mrw_parent_size(binder->target, node));

    const float own =
        mrw_size_ratio(mrw_reference_size(pair->source), mrw_reference_size(pair->target));
    const bool is_unit =
        pair->has_offset && below > 0
            ? mrw_is_about(own * below, mrw_offset_ratio(pair), MRW_BIND_SAME_LENGTH)
            : is_steady && (own > 2 || own < 0.5F);
    const float between = mrw_size_ratio(mrw_bind_size_of(&pair->source->above),
                                         mrw_bind_size_of(&pair->target->above));
    const float ratio = is_unit ? own : between;
    const float parent = links[pair->parent].size;
    return mrw_is_about(ratio, 1, MRW_BIND_SAME_LENGTH) ? parent
                                                        : mrw_size_ratio(1, parent * ratio);
}

// How much longer a node's bone is in the target's world, while `size` holds the space ratios.
static float mrw_bone_ratio(const mrw_binder *binder, const mrw_pair *pair) {
    return mrw_offset_ratio(pair) * binder->binding->links[pair->parent].size;
}

// Between rigs of different build, only a ratio too large to be the build is taken for a unit.
static float mrw_choose_unit(float ratio, bool is_sure) {
    const float power_of_ten = powf(10, roundf(log10f(ratio)));
    if (is_sure)
        return mrw_is_about(ratio, power_of_ten, 0.001F) ? power_of_ten : ratio;
    return ratio > power_of_ten / 2 && ratio < power_of_ten * 2 ? power_of_ten : ratio;
}

// `scratch` has room for each node of the target.
static bool mrw_find_unit(mrw_binder *binder, float *scratch) {
    size_t bones = 0, agreeing = 0;
    for (size_t i = 0; i < binder->linked_count; i++)
        if (binder->pairs[binder->linked[i]].has_offset)
            scratch[bones++] = mrw_bone_ratio(binder, &binder->pairs[binder->linked[i]]);
    binder->unit = 1;
    if (bones == 0)
        return true;
    MRW_CHECK(mrw_sort_by_float(binder->context, scratch, bones, sizeof *scratch));
    const float median = scratch[bones / 2];
    for (size_t i = 0; i < bones; i++)
        agreeing += mrw_is_about(scratch[i], median, MRW_BIND_SAME_LENGTH);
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
                             mrw_bind_size_of(&binder->target->nodes[pair->parent].world);
        binder->bone_length = MRW_MAX(length, binder->bone_length);
    }
    binder->is_one_rig = 4 * agreeing >= 3 * bones;
    return true;
}

bool mrw_bind_find_sizes(mrw_binder *binder) {
    float *below = MRW_ALLOC_ZEROED(binder->context, float, binder->target->node_count);
    MRW_CHECK(below);
    mrw_link *links = binder->binding->links;
    for (size_t i = 0; i < binder->linked_count; i++) {
        const mrw_pair *pair = &binder->pairs[binder->linked[i]];
        if (pair->has_offset)
            below[pair->parent] = mrw_offset_ratio(pair);
    }
    for (size_t i = 0; i < binder->linked_count; i++) {
        const marrow_index node = binder->linked[i];
        links[node].size = mrw_space_ratio(binder, node, below[node]);
    }
    MRW_CHECK(mrw_find_unit(binder, below));
    for (size_t i = 0; i < binder->linked_count; i++) {
        mrw_link *link = &links[binder->linked[i]];
        link->size /= binder->unit;
        if (mrw_is_about(link->size, 1, MRW_STILL))
            link->size = 1;
    }
    mrw_free(binder->context, below);
    return true;
}
