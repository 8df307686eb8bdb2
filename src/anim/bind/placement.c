// Binding: finds G, which places the source's world in the target's, and completes the links.
#include "anim/bind/binding.h"
#include "anim/pose/pose.h"
#include "base/maths.h"
#include "base/memory/memory.h"

// A link with no linked node above it, and what a choice of G is measured against.
typedef struct mrw_rig_top {
    const marrow_mat4 *source_world, *target_world;
    marrow_quat turn;
    float reach; // the length that a miss is a share of
} mrw_rig_top;

typedef struct mrw_placement {
    marrow_mat4 matrix;
    float distance, angle; // by which it misses the target's rest pose
} mrw_placement;

static mrw_placement mrw_try_placement(const mrw_rig_top *top, marrow_mat4 matrix) {
    const marrow_mat4 placed = mrw_mat4_mul(&matrix, top->source_world);
    const marrow_vec3 miss =
        mrw_vec3_sub(mrw_mat4_column(&placed, 3), mrw_mat4_column(top->target_world, 3));
    const mrw_placement placement = {
        matrix, mrw_vec3_length(miss) / top->reach,
        mrw_quat_angle(mrw_quat_mul(mrw_bind_rotation_of(&placed), top->turn),
                       mrw_bind_rotation_of(top->target_world))};
    return placement;
}

static float mrw_placement_miss(const mrw_placement *placement) {
    return placement->distance + placement->angle;
}

static bool mrw_keeps_upright(const mrw_binder *binder, const marrow_mat4 *matrix) {
    const marrow_vec3 up = mrw_up_direction(binder->target);
    return mrw_vec3_dot(mrw_vec3_normalize(mrw_mat4_direction(matrix, up)), up) > 0.99F;
}

// G where the nodes above the rig only put it somewhere, so that its local transforms carry over.
static marrow_mat4 mrw_place_by_parents(const mrw_binder *binder, const mrw_pair *pair) {
    const marrow_mat4 *source = &pair->source->above, *target = &pair->target->above;
    const float size = binder->unit * mrw_bind_size_of(source) / mrw_bind_size_of(target);
    const marrow_mat4 resize = mrw_bind_matrix(mrw_quat_identity(), size);
    marrow_mat4 undo;
    mrw_mat4_invert(source, &undo);
    const marrow_mat4 local = mrw_mat4_mul(&resize, &undo);
    return mrw_mat4_mul(target, &local);
}

// Two files usually share their world, but for the unit. Otherwise the rig was put elsewhere by its
// parents, or a file is on its side or faces another way. A first frame may look like either, but
// hardly by tipping over about the origin; and a bind pose is no first frame.
static marrow_mat4 mrw_place_rig(const mrw_binder *binder, marrow_index node) {
    const mrw_pair *pair = &binder->pairs[node];
    const mrw_link *link = &binder->binding->links[node];
    const marrow_mat4 same_world = mrw_bind_matrix(mrw_quat_identity(), binder->unit);
    if (!link->is_regular)
        return same_world;
    mrw_rig_top top = {&binder->source->nodes[link->source].world,
                       &binder->target->nodes[node].world, link->turn, 0};
    const float height = mrw_vec3_length(mrw_vec3_sub(mrw_mat4_column(top.target_world, 3),
                                                      mrw_mat4_column(&pair->target->above, 3)));
    top.reach = MRW_MAX(MRW_MAX(height, binder->bone_length), 1e-6F);

    mrw_placement best = mrw_try_placement(&top, same_world);
    const mrw_placement carried = mrw_try_placement(&top, mrw_place_by_parents(binder, pair));
    if (mrw_placement_miss(&carried) < mrw_placement_miss(&best) - 1e-4F &&
        (carried.distance < 0.35F || mrw_keeps_upright(binder, &carried.matrix)))
        best = carried;

    const bool is_far_off = best.distance > 0.7F && best.angle > 0.7F;
    const bool is_at_bind_pose = pair->source->is_at_bind_pose && pair->target->is_at_bind_pose;
    for (size_t i = 1; i < MRW_SQUARE_TURNS && pair->is_joint; i++) {
        const mrw_placement turned =
            mrw_try_placement(&top, mrw_bind_matrix(binder->square_turns[i], binder->unit));
        const bool is_shown = is_at_bind_pose && mrw_placement_miss(&turned) < 0.02F;
        const bool is_likely = is_far_off && turned.distance < 0.35F && turned.angle < 0.7F &&
                               !mrw_keeps_upright(binder, &turned.matrix);
        if ((is_shown || is_likely) &&
            mrw_placement_miss(&turned) < mrw_placement_miss(&best) - 0.1F)
            best = turned;
    }
    return best.matrix;
}

// Tops under one parent move as one, so the largest decides for them all.
static marrow_index *mrw_leader_of(const mrw_binder *binder, marrow_index *leaders,
                                   marrow_index node) {
    const marrow_index parent = binder->target->nodes[node].parent;
    return &leaders[parent == MARROW_NONE ? binder->target->node_count : parent];
}

static void mrw_set_outer(const mrw_binder *binder, marrow_index node, const marrow_mat4 *space) {
    marrow_mat4 undo;
    mrw_mat4_invert(&binder->pairs[node].target->above, &undo);
    binder->binding->links[node].outer = mrw_mat4_mul(&undo, space);
}

bool mrw_bind_place_links(mrw_binder *binder) {
    const marrow_node *nodes = binder->target->nodes;
    mrw_link *links = binder->binding->links;
    marrow_index *leaders =
        MRW_ALLOC(binder->context, marrow_index, binder->target->node_count + 1);
    MRW_CHECK(leaders);
    memset(leaders, 0xFF, (binder->target->node_count + 1) * sizeof *leaders);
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
        const marrow_mat4 space =
            parent == MARROW_NONE
                ? mrw_place_rig(binder, node)
                : mrw_bind_matrix(mrw_quat_conjugate(links[parent].turn), 1 / links[parent].size);
        mrw_set_outer(binder, node, &space);
    }
    for (size_t i = 0; i < binder->linked_count; i++)
        links[binder->linked[i]].outer =
            links[*mrw_leader_of(binder, leaders, binder->linked[i])].outer;
    mrw_free(binder->context, leaders);
    return true;
}
