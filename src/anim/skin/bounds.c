// The box around a posed scene.
#include "anim/pose/pose.h"
#include "anim/skin/deform.h"
#include "anim/skin/shown.h"
#include "base/maths.h"

enum {
    MRW_RECENT_VERTICES = 512
};

// The place of a vertex's delta in a target, or delta_count.
static size_t mrw_find_delta(const marrow_morph_target *target, uint32_t vertex) {
    if (!target->vertices)
        return vertex;
    size_t low = 0, high = target->delta_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (target->vertices[middle] < vertex)
            low = middle + 1;
        else
            high = middle;
    }
    return low < target->delta_count && target->vertices[low] == vertex ? low : target->delta_count;
}

static marrow_vec3 mrw_morphed_position(const marrow_vertex_set *set, uint32_t vertex,
                                        const marrow_instance *instance, const marrow_pose *pose) {
    marrow_vec3 position = mrw_vec3_load(set->positions + 3 * (size_t)vertex);
    for (size_t i = 0; i < set->target_count; i++) {
        const marrow_morph_target *target = &set->targets[i];
        const float weight = pose->weights[instance->first_weight + target->morph];
        const float *deltas =
            weight != 0 ? mrw_find_deltas(target, MARROW_ATTRIBUTE_POSITION) : NULL;
        const size_t place = deltas ? mrw_find_delta(target, vertex) : target->delta_count;
        if (place < target->delta_count)
            position =
                mrw_vec3_add(position, mrw_vec3_scale(mrw_vec3_load(deltas + 3 * place), weight));
    }
    return position;
}

static marrow_vec3 mrw_skinned_position(const marrow_vertex_set *set, uint32_t vertex,
                                        marrow_vec3 position, const marrow_skin *skin,
                                        const marrow_pose *pose) {
    marrow_vec3 sum = mrw_vec3(0, 0, 0);
    const size_t first = (size_t)vertex * set->influence_count;
    for (size_t i = first; i < first + set->influence_count; i++) {
        if (set->weights[i] == 0)
            continue;
        const uint16_t joint = set->joints[i];
        const marrow_vec3 local = mrw_mat4_point(&skin->inverse_binds[joint], position);
        const marrow_vec3 world = mrw_mat4_point(&pose->worlds[skin->joints[joint]], local);
        sum = mrw_vec3_add(sum, mrw_vec3_scale(world, set->weights[i]));
    }
    return sum;
}

// Goes by the indices, as a set may hold the vertices of other meshes too. A vertex that was seen
// lately is passed over. `place` is NULL for a skinned primitive.
static void mrw_bound_primitive(const marrow_scene *scene, const marrow_instance *instance,
                                const marrow_primitive *primitive, const marrow_mat4 *place,
                                const marrow_pose *pose, marrow_bounds *bounds) {
    const marrow_vertex_set *set = &scene->vertex_sets[primitive->vertex_set];
    uint32_t recent[MRW_RECENT_VERTICES];
    memset(recent, 0xFF, sizeof recent);
    for (size_t i = 0; i < primitive->index_count; i++) {
        const uint32_t vertex = primitive->indices[i];
        if (recent[vertex % MRW_RECENT_VERTICES] == vertex)
            continue;
        recent[vertex % MRW_RECENT_VERTICES] = vertex;
        const marrow_vec3 position = mrw_morphed_position(set, vertex, instance, pose);
        mrw_bounds_add_point(bounds,
                             place ? mrw_mat4_point(place, position)
                                   : mrw_skinned_position(set, vertex, position,
                                                          &scene->skins[instance->skin], pose));
    }
}

typedef struct mrw_bounds_job {
    const marrow_scene *scene;
    const marrow_pose *pose;
    marrow_bounds *bounds;
} mrw_bounds_job;

static bool mrw_bound_instance(void *user, const marrow_instance *instance) {
    const mrw_bounds_job *job = (const mrw_bounds_job *)user;
    const marrow_scene *scene = job->scene;
    const marrow_pose *pose = job->pose;
    const marrow_mesh *mesh = &scene->meshes[instance->mesh];
    const marrow_mat4 *world = &pose->worlds[instance->node];
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        const marrow_primitive *primitive = &mesh->primitives[i];
        const bool is_skinned =
            mrw_is_skinned(instance, &scene->vertex_sets[primitive->vertex_set]);
        if (is_skinned || instance->copy_count == 0) {
            mrw_bound_primitive(scene, instance, primitive, is_skinned ? NULL : world, pose,
                                job->bounds);
            continue;
        }
        for (size_t copy = 0; copy < instance->copy_count; copy++) {
            const marrow_mat4 place = marrow_compose(world, &instance->copies[copy]);
            mrw_bound_primitive(scene, instance, primitive, &place, pose, job->bounds);
        }
    }
    return true;
}

marrow_status marrow_compute_bounds(const marrow_scene *scene, marrow_index subscene,
                                    const marrow_pose *pose, marrow_bounds *bounds) {
    MRW_TRY(mrw_check_pose(scene, pose));
    if (!bounds || subscene >= scene->subscene_count || !scene->has_bulk_data)
        return MARROW_ERROR_ARGUMENT;
    *bounds = mrw_bounds_empty();
    mrw_bounds_job job = {scene, pose, bounds};
    mrw_visit_shown_instances(scene, subscene, mrw_bound_instance, &job);
    return MARROW_OK;
}
