// Bounds from a box for each joint.
//
// A joint's box holds, in the joint's own space, every vertex that it has any weight for. A skinned
// vertex is a weighted mean of one point from each of its joints' boxes, so it cannot leave the
// bounds of those boxes. A morph grows a box by the range of its deltas, times its weight.
#include "anim/pose/columns.h"
#include "anim/pose/pose.h"
#include "anim/skin/deform.h"
#include "anim/skin/shown.h"
#include "base/diagnostics.h"
#include "base/maths.h"
#include "base/memory/arena.h"
#include "base/memory/array.h"
#include "base/sort.h"

// The bounds grow by this share of their largest coordinate. That covers rounding, and skin weights
// whose sum is not exactly 1.
#define MRW_CULLING_MARGIN 1e-5F

// Points or deltas in the space of a node, as a centre and the distances from it to the sides.
typedef struct mrw_joint_box {
    marrow_index node;
    marrow_index weight; // for deltas, their morph's place in a pose's weights; else MARROW_NONE
    float center[4], half_size[4]; // the fourth of each is 0
} mrw_joint_box;

struct marrow_joint_boxes {
    const mrw_joint_box *boxes; // by node, and a node's deltas before its points
    size_t count;
    size_t node_count, weight_count;
    uint64_t rig;
};

// A box while it is measured. There may be several for one node and weight.
typedef struct mrw_measured_box {
    marrow_index node, weight;
    marrow_bounds bounds;
} mrw_measured_box;

typedef struct mrw_box_maker {
    mrw_context context;
    const marrow_scene *scene;
    MRW_ARRAY(mrw_measured_box) measured;
    uint32_t *latest; // for each node, its last box in `measured`; or MARROW_NONE
} mrw_box_maker;

// The box to grow for a node and weight, or NULL after a failure. It moves at the next call.
static marrow_bounds *mrw_box_to_grow(mrw_box_maker *maker, marrow_index node,
                                      marrow_index weight) {
    uint32_t *latest = &maker->latest[node];
    if (*latest == MARROW_NONE || maker->measured.items[*latest].weight != weight) {
        // Deltas start from 0, for the vertices that the morph leaves alone.
        const marrow_bounds zero = MRW_ZERO;
        const mrw_measured_box box = {node, weight,
                                      weight == MARROW_NONE ? mrw_bounds_empty() : zero};
        *latest = (uint32_t)maker->measured.count;
        if (!MRW_APPEND(&maker->context, &maker->measured, box))
            return NULL;
    }
    return &maker->measured.items[*latest].bounds;
}

// Adds a vertex's position, or with a `weight` its delta, to the boxes of all its joints.
static bool mrw_box_skinned_vertex(mrw_box_maker *maker, const marrow_skin *skin,
                                   const marrow_vertex_set *set, size_t vertex, marrow_index weight,
                                   marrow_vec3 value) {
    for (size_t i = vertex * set->influence_count; i < (vertex + 1) * set->influence_count; i++) {
        if (set->weights[i] == 0)
            continue;
        const marrow_mat4 *inverse_bind = &skin->inverse_binds[set->joints[i]];
        marrow_bounds *box = mrw_box_to_grow(maker, skin->joints[set->joints[i]], weight);
        MRW_CHECK(box);
        mrw_bounds_add_point(box, weight == MARROW_NONE ? mrw_mat4_point(inverse_bind, value)
                                                        : mrw_mat4_direction(inverse_bind, value));
    }
    return true;
}

// Adds unskinned positions, or with a `weight` deltas, to their node's box, once for each copy.
static bool mrw_box_rigid_range(mrw_box_maker *maker, const marrow_instance *instance,
                                marrow_index weight, const marrow_bounds *range) {
    if (mrw_bounds_is_empty(range))
        return true;
    marrow_bounds *box = mrw_box_to_grow(maker, instance->node, weight);
    MRW_CHECK(box);
    for (size_t i = 0; i < MRW_MAX(instance->copy_count, 1); i++) {
        marrow_transform copy =
            instance->copy_count ? instance->copies[i] : mrw_transform_identity();
        if (weight != MARROW_NONE)
            copy.translation = mrw_vec3(0, 0, 0);
        const marrow_mat4 matrix = mrw_mat4_from_transform(&copy);
        mrw_bounds_add_box(box, range, &matrix);
    }
    return true;
}

static bool mrw_box_target(mrw_box_maker *maker, const marrow_instance *instance,
                           const marrow_vertex_set *set, const marrow_morph_target *target) {
    const float *deltas = mrw_find_deltas(target, MARROW_ATTRIBUTE_POSITION);
    const marrow_index weight = instance->first_weight + target->morph;
    marrow_bounds rigid = mrw_bounds_empty();
    for (size_t i = 0; deltas && i < target->delta_count; i++) {
        const marrow_vec3 delta = mrw_vec3_load(deltas + 3 * i);
        if (!mrw_is_skinned(instance, set))
            mrw_bounds_add_point(&rigid, delta);
        else if (!mrw_vec3_is_zero(delta))
            MRW_CHECK(mrw_box_skinned_vertex(maker, &maker->scene->skins[instance->skin], set,
                                             target->vertices ? target->vertices[i] : i, weight,
                                             delta));
    }
    return mrw_box_rigid_range(maker, instance, weight, &rigid);
}

// Goes by the indices, as a set may hold the vertices of other meshes too.
static bool mrw_box_primitive(mrw_box_maker *maker, const marrow_instance *instance,
                              const marrow_primitive *primitive) {
    const marrow_vertex_set *set = &maker->scene->vertex_sets[primitive->vertex_set];
    if (!mrw_is_skinned(instance, set))
        return mrw_box_rigid_range(maker, instance, MARROW_NONE, &primitive->bounds);
    for (size_t i = 0; i < primitive->index_count; i++) {
        const size_t vertex = primitive->indices[i];
        MRW_CHECK(mrw_box_skinned_vertex(maker, &maker->scene->skins[instance->skin], set, vertex,
                                         MARROW_NONE, mrw_vec3_load(set->positions + 3 * vertex)));
    }
    return true;
}

static bool mrw_box_instance(void *user, const marrow_instance *instance) {
    mrw_box_maker *maker = (mrw_box_maker *)user;
    const marrow_mesh *mesh = &maker->scene->meshes[instance->mesh];
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        const marrow_vertex_set *set = &maker->scene->vertex_sets[mesh->primitives[i].vertex_set];
        const bool is_new_set =
            i == 0 || mesh->primitives[i].vertex_set != mesh->primitives[i - 1].vertex_set;
        MRW_CHECK(mrw_box_primitive(maker, instance, &mesh->primitives[i]));
        for (size_t k = 0; is_new_set && k < set->target_count; k++)
            MRW_CHECK(mrw_box_target(maker, instance, set, &set->targets[k]));
    }
    return true;
}

static uint64_t mrw_measured_box_key(const void *item) {
    const mrw_measured_box *box = (const mrw_measured_box *)item;
    return (uint64_t)box->node << 32 | box->weight;
}

// Sorts the measured boxes, and joins those of one node and weight.
static bool mrw_join_boxes(mrw_box_maker *maker, marrow_joint_boxes *result) {
    mrw_measured_box *measured = maker->measured.items;
    const size_t count = maker->measured.count;
    MRW_CHECK(mrw_sort(&maker->context, measured, count, sizeof *measured, mrw_measured_box_key));
    mrw_joint_box *boxes = MRW_ALLOC_ZEROED(&maker->context, mrw_joint_box, count);
    MRW_CHECK(boxes);
    for (size_t i = 0; i < count; i++) {
        const marrow_bounds *bounds = &measured[i].bounds;
        if (i + 1 < count &&
            mrw_measured_box_key(&measured[i]) == mrw_measured_box_key(&measured[i + 1])) {
            mrw_bounds_add_box(&measured[i + 1].bounds, bounds, NULL);
            continue;
        }
        mrw_joint_box *box = &boxes[result->count++];
        box->node = measured[i].node;
        box->weight = measured[i].weight;
        const marrow_vec3 center = mrw_vec3_lerp(bounds->min, bounds->max, 0.5F);
        mrw_vec3_store(center, box->center);
        mrw_vec3_store(mrw_vec3_sub(bounds->max, center), box->half_size);
    }
    result->boxes = (const mrw_joint_box *)mrw_adopt(&maker->context, MARROW_LIFETIME_SCENE, boxes,
                                                     result->count, sizeof *boxes);
    return result->boxes != NULL;
}

static bool mrw_make_boxes(mrw_box_maker *maker, marrow_index subscene,
                           marrow_joint_boxes *result) {
    const marrow_scene *scene = maker->scene;
    if (!scene || subscene >= scene->subscene_count)
        return MRW_FAIL(&maker->context, MARROW_ERROR_ARGUMENT, "there is no such subscene");
    if (!scene->has_bulk_data)
        return MRW_FAIL(&maker->context, MARROW_ERROR_ARGUMENT,
                        "the vertices are gone: make the boxes before marrow_release_bulk_data");
    result->node_count = scene->node_count;
    result->weight_count = scene->weight_count;
    result->rig = scene->rig;
    maker->latest = MRW_ALLOC(&maker->context, uint32_t, scene->node_count);
    MRW_CHECK(maker->latest);
    for (size_t i = 0; i < scene->node_count; i++)
        maker->latest[i] = MARROW_NONE;
    return mrw_visit_shown_instances(scene, subscene, mrw_box_instance, maker) &&
           mrw_join_boxes(maker, result);
}

marrow_joint_boxes *marrow_create_joint_boxes(const marrow_scene *scene, marrow_index subscene,
                                              const marrow_allocator *allocator,
                                              marrow_error *error) {
    mrw_box_maker maker = MRW_ZERO;
    mrw_anim_begin(&maker.context, allocator, scene);
    maker.scene = scene;
    marrow_joint_boxes *boxes =
        (marrow_joint_boxes *)mrw_object_create(&maker.context, sizeof *boxes);
    if (boxes)
        mrw_make_boxes(&maker, subscene, boxes);
    return (marrow_joint_boxes *)mrw_context_finish(&maker.context, boxes, error);
}

void marrow_free_joint_boxes(marrow_joint_boxes *boxes) {
    mrw_object_free(boxes);
}

// Grows `low` and `high` around a box as a world matrix places it (Arvo's method).
static void mrw_place_box(mrw_f4 center, mrw_f4 half_size, const marrow_mat4 *world, mrw_f4 *low,
                          mrw_f4 *high) {
    float local_center[4], local_half_size[4];
    mrw_f4_store(center, local_center);
    mrw_f4_store(half_size, local_half_size);
    const mrw_columns axes = mrw_columns_load(world);
    const mrw_columns lengths = {mrw_f4_abs(axes.x), mrw_f4_abs(axes.y), mrw_f4_abs(axes.z),
                                 axes.origin};
    const mrw_f4 middle = mrw_columns_point(&axes, local_center);
    const mrw_f4 reach = mrw_columns_direction(&lengths, local_half_size);
    *low = mrw_f4_min(mrw_f4_sub(middle, reach), *low);
    *high = mrw_f4_max(mrw_f4_add(middle, reach), *high);
}

marrow_status marrow_compute_culling_bounds(const marrow_joint_boxes *boxes,
                                            const marrow_pose *pose, marrow_bounds *bounds) {
    if (!boxes || !pose || !bounds)
        return MARROW_ERROR_ARGUMENT;
    if (pose->rig != boxes->rig || pose->node_count != boxes->node_count ||
        pose->weight_count != boxes->weight_count)
        return MARROW_ERROR_WRONG_RIG;

    mrw_f4 low = mrw_f4_splat(FLT_MAX), high = mrw_f4_splat(-FLT_MAX);
    mrw_f4 center = mrw_f4_splat(0), half_size = center; // sums over one node's boxes
    for (size_t i = 0; i < boxes->count; i++) {
        const mrw_joint_box *box = &boxes->boxes[i];
        const mrw_f4 weight =
            mrw_f4_splat(box->weight == MARROW_NONE ? 1 : pose->weights[box->weight]);
        center = mrw_f4_mul_add(mrw_f4_load(box->center), weight, center);
        half_size = mrw_f4_mul_add(mrw_f4_load(box->half_size), mrw_f4_abs(weight), half_size);
        if (i + 1 < boxes->count && box[1].node == box->node)
            continue;
        mrw_place_box(center, half_size, &pose->worlds[box->node], &low, &high);
        center = half_size = mrw_f4_splat(0);
    }
    const mrw_f4 margin = mrw_f4_mul(mrw_f4_max(mrw_f4_abs(low), mrw_f4_abs(high)),
                                     mrw_f4_splat(boxes->count ? MRW_CULLING_MARGIN : 0));
    mrw_store_three(mrw_f4_sub(low, margin), &bounds->min.x);
    mrw_store_three(mrw_f4_add(high, margin), &bounds->max.x);
    return MARROW_OK;
}
