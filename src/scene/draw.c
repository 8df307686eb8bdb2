// The flat list of what to draw.
#include "base/maths.h"

enum {
    // Deeper than this, levels within levels stay at their finest.
    MRW_DRAW_MAX_NESTING = 32
};

typedef struct mrw_draw_list {
    const marrow_scene *scene;
    marrow_draw_options options;
    marrow_draw *draws; // NULL while counting
    size_t count;
} mrw_draw_list;

// A subtree that is being walked.
typedef struct mrw_draw_walk {
    size_t root, next;
} mrw_draw_walk;

static const marrow_mat4 *mrw_draw_world(const mrw_draw_list *list, marrow_index node) {
    return list->options.pose ? &list->options.pose->worlds[node] : &list->scene->nodes[node].world;
}

static bool mrw_draw_skin_mirrors(const mrw_draw_list *list, const marrow_draw *draw) {
    const marrow_skin *skin = &list->scene->skins[draw->skin];
    const size_t joint_count = list->scene->vertex_sets[draw->vertex_set].palette_size;
    size_t mirrors = 0;
    for (size_t i = 0; i < joint_count; i++)
        mirrors += (mrw_mat4_determinant(mrw_draw_world(list, skin->joints[i])) < 0) !=
                   (mrw_mat4_determinant(&skin->inverse_binds[i]) < 0);
    return 2 * mirrors > joint_count;
}

static marrow_index mrw_draw_material(const mrw_draw_list *list, const marrow_draw *draw) {
    const marrow_instance *instance = &list->scene->instances[draw->instance];
    const marrow_primitive *primitive =
        &list->scene->meshes[draw->mesh].primitives[draw->primitive];
    for (size_t i = 0; list->options.variant && i < primitive->variant_material_count; i++) {
        const marrow_variant_material *choice = &primitive->variant_materials[i];
        if (&list->scene->variants[choice->variant] == list->options.variant)
            return choice->material;
    }
    return draw->mesh == instance->mesh ? instance->materials[draw->primitive]
                                        : primitive->material;
}

// Completes a draw that has its node, instance, mesh and primitive, and adds it for each copy.
static void mrw_draw_add(mrw_draw_list *list, marrow_draw draw) {
    const marrow_instance *instance = &list->scene->instances[draw.instance];
    draw.vertex_set = list->scene->meshes[draw.mesh].primitives[draw.primitive].vertex_set;
    draw.skin = list->scene->vertex_sets[draw.vertex_set].influence_count > 0 ? instance->skin
                                                                              : MARROW_NONE;
    const bool is_skinned = draw.skin != MARROW_NONE;
    const bool has_copies = instance->copy_count > 0 && !is_skinned && !list->options.keep_copies;
    const size_t count = has_copies ? instance->copy_count : 1;
    if (list->draws) {
        const marrow_mat4 world =
            is_skinned ? mrw_mat4_identity() : *mrw_draw_world(list, draw.node);
        draw.material = mrw_draw_material(list, &draw);
        for (size_t i = 0; i < count; i++) {
            draw.copy = has_copies ? (marrow_index)i : MARROW_NONE;
            draw.world = has_copies ? marrow_compose(&world, &instance->copies[i]) : world;
            draw.is_mirrored = is_skinned ? mrw_draw_skin_mirrors(list, &draw)
                                          : mrw_mat4_determinant(&draw.world) < 0;
            list->draws[list->count + i] = draw;
        }
    }
    list->count += MRW_MIN(count, SIZE_MAX - list->count);
}

// `mesh`, unless it is MARROW_NONE, takes the place of the first instance's.
static void mrw_draw_node(mrw_draw_list *list, size_t index, marrow_index mesh) {
    const marrow_node *node = &list->scene->nodes[index];
    if (node->is_collision != list->options.list_collision)
        return;
    marrow_draw draw = MRW_ZERO;
    draw.node = (marrow_index)index;
    for (marrow_index i = 0; i < node->instance_count; i++) {
        draw.instance = node->first_instance + i;
        draw.mesh =
            i == 0 && mesh != MARROW_NONE ? mesh : list->scene->instances[draw.instance].mesh;
        const size_t primitive_count = list->scene->meshes[draw.mesh].primitive_count;
        for (draw.primitive = 0; draw.primitive < primitive_count; draw.primitive++)
            mrw_draw_add(list, draw);
    }
}

// The group that a node is a level of, not just a part of one; or NULL.
static const marrow_lod_group *mrw_draw_group_of(const marrow_scene *scene, size_t index) {
    const marrow_node *node = &scene->nodes[index];
    const marrow_lod_group *group =
        node->lod_group != MARROW_NONE ? &scene->lod_groups[node->lod_group] : NULL;
    return group && group->levels[node->lod_level].node == index ? group : NULL;
}

// The level to draw in place of a node that is one, or NULL. The chosen level is drawn where the
// walk meets the finest, as the others need not be in the subscene.
static const marrow_lod_level *mrw_draw_choose(const mrw_draw_list *list, const marrow_node *node,
                                               bool may_nest) {
    const marrow_lod_group *group = &list->scene->lod_groups[node->lod_group];
    const uint32_t *choices = list->options.lod_levels;
    const uint32_t choice = choices ? choices[node->lod_group] : list->options.lod_level;
    for (size_t i = node->lod_level; i-- > 0;) {
        if (group->levels[i].node != MARROW_NONE)
            return NULL;
    }
    if (choice == MARROW_NONE)
        return NULL;
    const marrow_lod_level *level = &group->levels[MRW_MIN(choice, group->level_count - 1)];
    if (level->node == MARROW_NONE)
        return NULL;
    // A node that is another group's level too is left to that group.
    const bool is_ours = list->scene->nodes[level->node].lod_group == node->lod_group;
    return may_nest && is_ours ? level : &group->levels[node->lod_level];
}

static void mrw_draw_tree(mrw_draw_list *list, marrow_index root) {
    const marrow_node *nodes = list->scene->nodes;
    mrw_draw_walk walks[MRW_DRAW_MAX_NESTING];
    size_t depth = 1;
    walks[0].root = walks[0].next = root;
    while (depth > 0) {
        mrw_draw_walk *walk = &walks[depth - 1];
        const size_t index = walk->next++;
        if (index > walk->root + nodes[walk->root].descendant_count) {
            depth--;
            continue;
        }
        const marrow_node *node = &nodes[index];
        marrow_lod_level own = {(marrow_index)index, MARROW_NONE, 0};
        const marrow_lod_level *level =
            mrw_draw_group_of(list->scene, index)
                ? mrw_draw_choose(list, node, depth < MRW_DRAW_MAX_NESTING)
                : &own;
        const bool is_shown = level && !node->is_hidden && !nodes[level->node].is_hidden;
        if (!is_shown || level->node != index)
            walk->next += node->descendant_count;
        if (is_shown)
            mrw_draw_node(list, level->node, level->mesh);
        if (is_shown && level->node != index) {
            walks[depth].root = level->node;
            walks[depth++].next = (size_t)level->node + 1;
        }
    }
}

static size_t mrw_draw_subscene(mrw_draw_list *list, marrow_draw *draws) {
    list->draws = draws;
    list->count = 0;
    for (size_t i = 0; i < list->options.subscene->root_count; i++)
        mrw_draw_tree(list, list->options.subscene->roots[i]);
    return list->count;
}

static bool mrw_draw_is_among(const void *item, const void *items, size_t count, size_t size) {
    return !item || (uintptr_t)item - (uintptr_t)items < count * size;
}

marrow_status marrow_list_draws(const marrow_scene *scene, const marrow_draw_options *options,
                                marrow_draw *draws, size_t capacity, size_t *count) {
    mrw_draw_list list = MRW_ZERO;
    list.scene = scene;
    if (options)
        list.options = *options;
    if (!scene || !count ||
        !mrw_draw_is_among(list.options.subscene, scene->subscenes, scene->subscene_count,
                           sizeof(marrow_subscene)) ||
        !mrw_draw_is_among(list.options.variant, scene->variants, scene->variant_count,
                           sizeof(marrow_variant)))
        return MARROW_ERROR_ARGUMENT;
    const marrow_pose *pose = list.options.pose;
    if (pose && (pose->rig != scene->rig || pose->node_count != scene->node_count))
        return MARROW_ERROR_WRONG_RIG;
    if (!list.options.subscene)
        list.options.subscene = &scene->subscenes[scene->default_subscene];
    *count = mrw_draw_subscene(&list, NULL);
    if (draws && *count > capacity)
        return MARROW_ERROR_TOO_SMALL;
    if (draws)
        mrw_draw_subscene(&list, draws);
    return MARROW_OK;
}

uint32_t marrow_choose_lod(const marrow_lod_group *group, float measure) {
    if (!group || group->metric == MARROW_LOD_UNSTATED)
        return 0;
    uint32_t level = 0;
    if (group->metric == MARROW_LOD_COVERAGE || group->metric == MARROW_LOD_PIXEL_SIZE) {
        while (level < group->level_count && measure < group->levels[level].threshold)
            level++;
        return level < group->level_count ? level : MARROW_NONE;
    }
    for (; level + 1 < group->level_count; level++) {
        const float next = group->levels[level + 1].threshold;
        if (!(group->metric == MARROW_LOD_DISTANCE ? measure >= next : measure < next))
            break;
    }
    return level;
}
