// Binding: finds the placement, which puts the source's world in the target's.
#include "anim/bind/binding.h"
#include "anim/pose/pose.h"

// A placement's error is how far it puts the rig root from its rest pose in the target: a distance
// in rig heights, plus an angle in radians. The thresholds are in those units.
#define MRW_BIND_ROUNDING 1e-4F       // a smaller gain is only the rounding of the files' numbers
#define MRW_BIND_EXACT_ERROR 0.02F    // below this, two bind poses coincide
#define MRW_BIND_CLEAR_GAIN 0.1F      // what a rotated world must gain over the simpler placements
#define MRW_BIND_NEAR_DISTANCE 0.35F  // a first frame may move the root this far, as in a crouch
#define MRW_BIND_FAR_DISTANCE 0.7F    // half of what a rig on its side is off by
#define MRW_BIND_FAR_ANGLE 0.7F       // 40 degrees: a first frame may lean the root this far
#define MRW_BIND_UPRIGHT_COSINE 0.99F // the up axis is kept if it tilts less than 8 degrees

// A link with no linked ancestor, on which placements are tried.
typedef struct mrw_rig_root {
    const marrow_mat4 *source_world, *target_world;
    marrow_quat rotation; // of its correction
    float height;         // above its parent, or the longest bone if that is more
} mrw_rig_root;

typedef struct mrw_placement {
    marrow_mat4 matrix;
    float distance, angle, error; // the error is the sum of the other two
} mrw_placement;

static mrw_placement mrw_try_placement(const mrw_rig_root *root, marrow_mat4 matrix) {
    const marrow_mat4 placed = mrw_mat4_mul(&matrix, root->source_world);
    const marrow_vec3 offset =
        mrw_vec3_sub(mrw_mat4_column(&placed, 3), mrw_mat4_column(root->target_world, 3));
    const float distance = mrw_vec3_length(offset) / root->height;
    const float angle = mrw_quat_angle(mrw_quat_mul(mrw_bind_rotation_of(&placed), root->rotation),
                                       mrw_bind_rotation_of(root->target_world));
    const mrw_placement placement = {matrix, distance, angle, distance + angle};
    return placement;
}

static bool mrw_keeps_upright(const mrw_binder *binder, const marrow_mat4 *matrix) {
    const marrow_vec3 up = mrw_up_direction(binder->target);
    return mrw_vec3_dot(mrw_vec3_normalize(mrw_mat4_direction(matrix, up)), up) >
           MRW_BIND_UPRIGHT_COSINE;
}

// The placement that keeps the rig root's local transform, apart from the unit.
static marrow_mat4 mrw_place_by_parents(const mrw_binder *binder, const mrw_pair *pair) {
    const marrow_mat4 *source = &pair->source->between, *target = &pair->target->between;
    const float scale = binder->unit * mrw_bind_scale_of(source) / mrw_bind_scale_of(target);
    const marrow_mat4 resize = mrw_bind_matrix(mrw_quat_identity(), scale);
    marrow_mat4 undo;
    mrw_mat4_invert(source, &undo);
    const marrow_mat4 local = mrw_mat4_mul(&resize, &undo);
    return mrw_mat4_mul(target, &local);
}

// Tries three placements: the same world apart from the unit, which is usual; the rig moved by its
// parents; and the whole world rotated. A clip file's rest pose is often its first frame, which can
// look like a rotated world. So a rotation is accepted only if two bind poses show it exactly, or
// if it stands up a rig that lies on its side, which a first frame rarely does about the origin.
static marrow_mat4 mrw_place_rig(const mrw_binder *binder, marrow_index node) {
    const mrw_pair *pair = &binder->pairs[node];
    const mrw_link *link = &binder->binding->links[node];
    const marrow_mat4 same_world = mrw_bind_matrix(mrw_quat_identity(), binder->unit);
    if (!link->has_same_parent)
        return same_world;
    mrw_rig_root root = {&binder->source->nodes[link->source].world,
                         &binder->target->nodes[node].world, link->rotation, 0};
    const float height = mrw_vec3_length(mrw_vec3_sub(mrw_mat4_column(root.target_world, 3),
                                                      mrw_mat4_column(&pair->target->between, 3)));
    root.height = MRW_MAX(MRW_MAX(height, binder->longest_bone), 1e-6F);

    mrw_placement best = mrw_try_placement(&root, same_world);
    const mrw_placement by_parents = mrw_try_placement(&root, mrw_place_by_parents(binder, pair));
    if (by_parents.error < best.error - MRW_BIND_ROUNDING &&
        (by_parents.distance < MRW_BIND_NEAR_DISTANCE ||
         mrw_keeps_upright(binder, &by_parents.matrix)))
        best = by_parents;

    const bool is_far_off =
        best.distance > MRW_BIND_FAR_DISTANCE && best.angle > MRW_BIND_FAR_ANGLE;
    const bool is_at_bind_pose = pair->source->is_at_bind_pose && pair->target->is_at_bind_pose;
    for (size_t i = 1; i < MRW_AXIS_ROTATIONS && pair->is_joint; i++) {
        const mrw_placement rotated =
            mrw_try_placement(&root, mrw_bind_matrix(mrw_axis_rotation(i), binder->unit));
        const bool is_exact = is_at_bind_pose && rotated.error < MRW_BIND_EXACT_ERROR;
        const bool stands_it_up = is_far_off && rotated.distance < MRW_BIND_NEAR_DISTANCE &&
                                  rotated.angle < MRW_BIND_FAR_ANGLE &&
                                  !mrw_keeps_upright(binder, &rotated.matrix);
        if ((is_exact || stands_it_up) && rotated.error < best.error - MRW_BIND_CLEAR_GAIN)
            best = rotated;
    }
    return best.matrix;
}

// Siblings share one to_target matrix, which the one with the most descendants decides.
static marrow_index *mrw_leader_of(const mrw_binder *binder, marrow_index *leaders,
                                   marrow_index node) {
    const marrow_index parent = binder->target->nodes[node].parent;
    return &leaders[parent == MARROW_NONE ? binder->target->node_count : parent];
}

bool mrw_bind_place_links(mrw_binder *binder) {
    const marrow_node *nodes = binder->target->nodes;
    mrw_link *links = binder->binding->links;
    marrow_index *leaders =
        mrw_push_none(binder->context, MARROW_LIFETIME_LOAD, binder->target->node_count + 1);
    MRW_CHECK(leaders);
    for (size_t i = 0; i < binder->linked_count; i++) {
        const marrow_index node = binder->linked[i];
        marrow_index *leader = mrw_leader_of(binder, leaders, node);
        if (*leader == MARROW_NONE ||
            nodes[node].descendant_count > nodes[*leader].descendant_count)
            *leader = node;
    }
    for (size_t i = 0; i < binder->linked_count; i++) {
        const marrow_index node = binder->linked[i], parent = binder->pairs[node].target->parent;
        if (*mrw_leader_of(binder, leaders, node) != node)
            continue;
        const marrow_mat4 space = parent == MARROW_NONE
                                      ? mrw_place_rig(binder, node)
                                      : mrw_bind_matrix(mrw_quat_conjugate(links[parent].rotation),
                                                        1 / links[parent].scale);
        marrow_mat4 undo;
        mrw_mat4_invert(&binder->pairs[node].target->between, &undo);
        links[node].to_target = mrw_mat4_mul(&undo, &space);
    }
    for (size_t i = 0; i < binder->linked_count; i++)
        links[binder->linked[i]].to_target =
            links[*mrw_leader_of(binder, leaders, binder->linked[i])].to_target;
    return true;
}
