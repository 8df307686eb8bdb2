// Binding: finds the rotation between each node's axes in the two files.
//
// The best evidence is a child's offset in its parent's axes, which is the same in any pose. But it
// cannot show the roll about a single bone, and a leaf has none. The reference poses can, though
// only if both files have the same pose, and a clip file's is often its first frame. Exporters
// usually differ by one rotation for all joints, so that is tried first. The poses are used only if
// it does not fit, or if both come from inverse binds.
#include "anim/bind/binding.h"

// An angle below this many radians is only the rounding of the files' numbers.
#define MRW_BIND_ROUNDING_ANGLE 1e-3F

// The score of a rotation for a whole group. A bone that it fits earns 1, and the rest break ties.
#define MRW_BIND_POSE_SCORE 0.25   // for a reference rotation that it explains
#define MRW_BIND_OFFSET_SCORE 0.01 // for a plain node's offset that fits in direction only
#define MRW_BIND_ANGLE_COST 0.02   // for each radian, so that the smallest rotation wins
#define MRW_BIND_FITTED_COST 3     // a freely fitted rotation fits two bones by construction

// Of some directions that both files have, the first and the one most nearly at right angles to it.
typedef struct mrw_direction_samples {
    marrow_vec3 source[2], target[2];
    size_t count; // 0, 1 if they are all parallel, or 2
    float spread; // the sine of the angle between the two
} mrw_direction_samples;

// All joints, or all other nodes: an exporter may give the two groups different axes.
typedef struct mrw_node_group {
    marrow_quat rotation;   // the one that suits the group best
    size_t bones, outliers; // bones of equal length in both files; those that `rotation` misses
    size_t aligned, skewed; // nodes whose children imply an axis rotation; any other rotation
} mrw_node_group;

typedef struct mrw_rotation_notes {
    mrw_direction_samples children;         // their offsets in this node's axes
    size_t bones, outliers;                 // as in mrw_node_group, among its children
    marrow_quat source_world, target_world; // in the reference poses
    marrow_index root; // its rig root: the highest ancestor reached by pairs of the same group

    // Only for a rig root.
    mrw_direction_samples world_bones; // the bones below it, in world space
    marrow_quat world_rotation;        // takes those from the target's world to the source's
    bool poses_differ;                 // world_rotation does not fit them all
} mrw_rotation_notes;

typedef struct mrw_rotation_finder {
    mrw_binder *binder;
    mrw_rotation_notes *notes; // for each node of the target
    mrw_node_group groups[2];  // by is_joint
} mrw_rotation_finder;

static void mrw_add_direction_sample(mrw_direction_samples *samples, marrow_vec3 source,
                                     marrow_vec3 target) {
    const size_t place = MRW_MIN(samples->count, 1);
    if (place == 1) {
        const float spread = mrw_vec3_length(mrw_vec3_cross(samples->target[0], target));
        if (spread <= MRW_MAX(samples->spread, 2 * MRW_BIND_SAME_ANGLE))
            return;
        samples->spread = spread;
    }
    samples->source[place] = source;
    samples->target[place] = target;
    samples->count = place + 1;
}

static bool mrw_rotation_fits(marrow_quat rotation, marrow_vec3 source, marrow_vec3 target) {
    const marrow_vec3 error = mrw_vec3_sub(mrw_quat_rotate(rotation, target), source);
    return mrw_vec3_length(error) <= MRW_BIND_SAME_ANGLE;
}

// The rotation nearest to `guess` that takes the target's samples to the source's.
static marrow_quat mrw_fit_rotation(const mrw_direction_samples *samples, marrow_quat guess) {
    return samples->count ? mrw_align_directions(samples->target, samples->source, guess) : guess;
}

static marrow_vec3 mrw_bone_direction(const mrw_evidence *node) {
    return mrw_vec3_normalize(node->reference.translation);
}

static bool mrw_is_same_rotation(marrow_quat a, marrow_quat b) {
    return mrw_quat_angle(a, b) <= MRW_BIND_SAME_ANGLE;
}

// The correction that makes two local rotations agree, given their parent's correction.
static marrow_quat mrw_correction_between(marrow_quat source, marrow_quat inherited,
                                          marrow_quat target) {
    return mrw_quat_normalize(
        mrw_quat_mul(mrw_quat_conjugate(source), mrw_quat_mul(inherited, target)));
}

// The nearest axis rotation that fits the samples, or `rotation` itself if none does.
static marrow_quat mrw_snap_to_axes(const mrw_direction_samples *samples, marrow_quat rotation) {
    marrow_quat best = rotation;
    float nearest = 0;
    for (size_t i = 0; i < MRW_AXIS_ROTATIONS; i++) {
        const marrow_quat aligned = mrw_axis_rotation(i);
        float nearness = fabsf(mrw_quat_dot(aligned, rotation));
        for (size_t k = 0; k < samples->count; k++)
            nearness =
                mrw_rotation_fits(aligned, samples->source[k], samples->target[k]) ? nearness : 0;
        if (nearness > nearest) {
            nearest = nearness;
            best = aligned;
        }
    }
    return best;
}

static void mrw_take_notes(mrw_rotation_finder *finder, marrow_index node) {
    const mrw_binder *binder = finder->binder;
    const mrw_pair *pair = &binder->pairs[node];
    mrw_rotation_notes *notes = &finder->notes[node];
    notes->root = node;
    if (pair->parent == MARROW_NONE) {
        const marrow_index source = binder->binding->links[node].source;
        notes->source_world = mrw_bind_rotation_of(&binder->source->nodes[source].world);
        notes->target_world = mrw_bind_rotation_of(&binder->target->nodes[node].world);
        return;
    }
    mrw_rotation_notes *parent = &finder->notes[pair->parent];
    notes->source_world = mrw_quat_mul(parent->source_world, pair->source->reference.rotation);
    notes->target_world = mrw_quat_mul(parent->target_world, pair->target->reference.rotation);
    if (pair->is_joint == binder->pairs[pair->parent].is_joint)
        notes->root = parent->root;
    if (!pair->is_same_length)
        return;
    const marrow_vec3 source = mrw_bone_direction(pair->source);
    const marrow_vec3 target = mrw_bone_direction(pair->target);
    mrw_add_direction_sample(&parent->children, source, target);
    mrw_add_direction_sample(&finder->notes[parent->root].world_bones,
                             mrw_quat_rotate(parent->source_world, source),
                             mrw_quat_rotate(parent->target_world, target));
}

// Whether a correction explains a node's reference rotations. Inside a rig a first frame will not
// match by chance. At the rig root it can, by facing another way, so an animated root is ignored.
static bool mrw_explains_pose(const mrw_rotation_finder *finder, marrow_index node,
                              marrow_quat rotation) {
    const mrw_pair *pair = &finder->binder->pairs[node];
    const mrw_rotation_notes *notes = &finder->notes[node];
    if (notes->root != node)
        return mrw_is_same_rotation(
            rotation, mrw_correction_between(pair->source->reference.rotation, rotation,
                                             pair->target->reference.rotation));
    const bool is_trusted =
        pair->source->is_at_bind_pose ||
        pair->source->deviations[MARROW_PROPERTY_ROTATION] < MRW_BIND_SAME_ANGLE;
    return is_trusted &&
           mrw_is_same_rotation(mrw_quat_mul(notes->source_world, rotation), notes->target_world);
}

// Joints' offsets count most, and also count when they only roughly agree, as between two bodies.
static double mrw_score_rotation(const mrw_rotation_finder *finder, bool is_joint,
                                 marrow_quat rotation) {
    const mrw_binder *binder = finder->binder;
    double score = -MRW_BIND_ANGLE_COST * mrw_quat_angle(rotation, mrw_quat_identity());
    for (size_t i = 0; i < binder->linked_count; i++) {
        const marrow_index node = binder->linked[i];
        const mrw_pair *pair = &binder->pairs[node];
        if (pair->is_joint == is_joint && mrw_explains_pose(finder, node, rotation))
            score += MRW_BIND_POSE_SCORE;
        if (!pair->has_offset || binder->pairs[pair->parent].is_joint != is_joint)
            continue;
        const marrow_vec3 source = mrw_bone_direction(pair->source);
        const marrow_vec3 target = mrw_bone_direction(pair->target);
        // Plain nodes get nothing for a rough fit: they may simply have been moved.
        if (is_joint)
            score += mrw_vec3_dot(mrw_quat_rotate(rotation, target), source);
        if (mrw_rotation_fits(rotation, source, target))
            score += is_joint || pair->is_same_length ? 1 : MRW_BIND_OFFSET_SCORE;
    }
    return score;
}

static marrow_quat mrw_find_common_rotation(const mrw_rotation_finder *finder, bool is_joint) {
    const mrw_binder *binder = finder->binder;
    marrow_quat best = mrw_quat_identity();
    double best_score = -DBL_MAX;
    for (size_t i = 0; i < MRW_AXIS_ROTATIONS; i++) {
        const double score = mrw_score_rotation(finder, is_joint, mrw_axis_rotation(i));
        if (score > best_score) {
            best_score = score;
            best = mrw_axis_rotation(i);
        }
    }
    // The best axis rotation is kept unless a freely fitted one is clearly better.
    mrw_direction_samples all = MRW_ZERO;
    for (size_t i = 0; i < binder->linked_count; i++) {
        const mrw_pair *pair = &binder->pairs[binder->linked[i]];
        if (pair->is_same_length && binder->pairs[pair->parent].is_joint == is_joint)
            mrw_add_direction_sample(&all, mrw_bone_direction(pair->source),
                                     mrw_bone_direction(pair->target));
    }
    const marrow_quat fitted = mrw_fit_rotation(&all, best);
    const double gain = mrw_score_rotation(finder, is_joint, fitted) - best_score;
    return binder->is_one_rig && gain > MRW_BIND_FITTED_COST ? fitted : best;
}

static void mrw_count_outliers(mrw_rotation_finder *finder, marrow_index node) {
    const mrw_binder *binder = finder->binder;
    const mrw_pair *pair = &binder->pairs[node];
    const mrw_direction_samples *children = &finder->notes[node].children;
    if (children->count == 2) {
        const marrow_quat rotation = mrw_fit_rotation(children, mrw_quat_identity());
        const bool is_aligned = mrw_is_same_rotation(rotation, mrw_nearest_axis_rotation(rotation));
        finder->groups[pair->is_joint].aligned += is_aligned;
        finder->groups[pair->is_joint].skewed += !is_aligned;
    }
    if (!pair->is_same_length)
        return;
    mrw_node_group *group = &finder->groups[binder->pairs[pair->parent].is_joint];
    const bool is_outlier = !mrw_rotation_fits(group->rotation, mrw_bone_direction(pair->source),
                                               mrw_bone_direction(pair->target));
    group->bones++;
    group->outliers += is_outlier;
    finder->notes[pair->parent].bones++;
    finder->notes[pair->parent].outliers += is_outlier;
}

// The reference poses below a rig root are the same if one rotation aligns all their bones.
static void mrw_compare_poses(mrw_rotation_finder *finder, marrow_index node) {
    const mrw_pair *pair = &finder->binder->pairs[node];
    mrw_rotation_notes *notes = &finder->notes[node];
    if (notes->root == node) {
        const mrw_node_group *group = &finder->groups[pair->is_joint];
        const marrow_quat by_group =
            mrw_quat_mul(mrw_quat_mul(notes->source_world, group->rotation),
                         mrw_quat_conjugate(notes->target_world));
        notes->world_rotation =
            mrw_fit_rotation(&notes->world_bones, group->outliers ? mrw_quat_identity() : by_group);
    }
    if (!pair->is_same_length)
        return;
    const mrw_rotation_notes *parent = &finder->notes[pair->parent];
    mrw_rotation_notes *root = &finder->notes[parent->root];
    if (!mrw_rotation_fits(root->world_rotation,
                           mrw_quat_rotate(parent->source_world, mrw_bone_direction(pair->source)),
                           mrw_quat_rotate(parent->target_world, mrw_bone_direction(pair->target))))
        root->poses_differ = true;
}

// For files with no pose in common. The children's offsets decide as far as they can, and what they
// leave open follows the group, the parent or the nearest axis rotation.
static marrow_quat mrw_guess_rotation(const mrw_rotation_finder *finder, marrow_index node) {
    const mrw_binder *binder = finder->binder;
    const mrw_pair *pair = &binder->pairs[node];
    const mrw_node_group *group = &finder->groups[pair->is_joint];
    const mrw_rotation_notes *notes = &finder->notes[node];
    const bool is_root = pair->parent == MARROW_NONE;
    const marrow_quat inherited =
        is_root ? mrw_quat_identity() : binder->binding->links[pair->parent].rotation;
    const marrow_quat by_pose =
        is_root ? mrw_correction_between(notes->source_world, inherited, notes->target_world)
                : mrw_correction_between(pair->source->reference.rotation, inherited,
                                         pair->target->reference.rotation);
    if (2 * group->outliers < group->bones && 2 * notes->outliers <= notes->bones) {
        const bool is_like_parent =
            notes->bones == 0 && !is_root &&
            mrw_quat_angle(inherited, by_pose) < mrw_quat_angle(group->rotation, by_pose);
        return is_like_parent ? inherited : group->rotation;
    }
    const marrow_quat rotation = mrw_fit_rotation(&notes->children, by_pose);
    if (group->aligned == 0 || group->skewed > 0)
        return rotation;
    const marrow_quat aligned = mrw_snap_to_axes(&notes->children, rotation);
    return notes->bones > 0 || is_root || mrw_is_same_rotation(aligned, rotation) ? aligned
                                                                                  : inherited;
}

static marrow_quat mrw_choose_rotation(const mrw_rotation_finder *finder, marrow_index node) {
    const mrw_pair *pair = &finder->binder->pairs[node];
    const mrw_node_group *group = &finder->groups[pair->is_joint];
    const mrw_rotation_notes *notes = &finder->notes[node], *root = &finder->notes[notes->root];
    if (!finder->binder->is_one_rig)
        return group->rotation;
    if (root->poses_differ)
        return mrw_guess_rotation(finder, node);
    const bool has_bind_pose =
        pair->source->has_bind_pose && pair->target->has_bind_pose && pair->is_same_length;
    if (group->outliers == 0 && !has_bind_pose)
        return group->rotation;
    const marrow_quat rotation =
        mrw_correction_between(notes->source_world, root->world_rotation, notes->target_world);
    const float tolerance = group->outliers ? MRW_BIND_ROUNDING_ANGLE : MRW_BIND_SAME_ANGLE;
    return mrw_quat_angle(rotation, group->rotation) <= tolerance ? group->rotation : rotation;
}

bool mrw_bind_find_rotations(mrw_binder *binder) {
    mrw_rotation_finder finder = MRW_ZERO;
    finder.binder = binder;
    finder.notes =
        MRW_ALLOC_ZEROED(binder->context, mrw_rotation_notes, binder->target->node_count);
    MRW_CHECK(finder.notes);
    const marrow_index *linked = binder->linked;
    for (size_t i = 0; i < binder->linked_count; i++)
        mrw_take_notes(&finder, linked[i]);
    finder.groups[0].rotation = mrw_find_common_rotation(&finder, false);
    finder.groups[1].rotation = mrw_find_common_rotation(&finder, true);
    for (size_t i = 0; i < binder->linked_count; i++)
        mrw_count_outliers(&finder, linked[i]);
    for (size_t i = 0; i < binder->linked_count; i++)
        mrw_compare_poses(&finder, linked[i]);
    for (size_t i = 0; i < binder->linked_count; i++)
        binder->binding->links[linked[i]].rotation = mrw_choose_rotation(&finder, linked[i]);
    return true;
}
