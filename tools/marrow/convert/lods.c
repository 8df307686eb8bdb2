// Levels of detail, as MSFT_lod: the finest level's node lists the others, which no scene has.
#include "converter.h"

// Whether a subscene has the node, for each of them.
static bool *find_shown_nodes(const marrow_scene *scene) {
    bool *is_shown = allocate(scene->node_count, sizeof *is_shown);
    for (size_t i = 0; i < scene->subscene_count; i++)
        for (size_t k = 0; k < scene->subscenes[i].root_count; k++)
            is_shown[scene->subscenes[i].roots[k]] = true;
    for (size_t i = 0; i < scene->node_count; i++)
        if (scene->nodes[i].parent != MARROW_NONE)
            is_shown[i] = is_shown[scene->nodes[i].parent];
    return is_shown;
}

// Gives each coarser mesh a node that can stand in for the finest one's.
static void add_level_nodes(converter *job, const marrow_lod_group *group) {
    const marrow_index owner = group->levels[0].node;
    const glb_node finest = job->nodes[owner];
    const marrow_index first = (marrow_index)job->node_count;
    if (!finest.instance || finest.first_child != MARROW_NONE) {
        warn(&job->losses, "the coarser levels of \"%s\" are written as meshes that no node has",
             finest.name);
        return;
    }
    for (size_t i = 1; i < group->level_count; i++) {
        const marrow_mesh *source = &job->scene->meshes[group->levels[i].mesh];
        const marrow_index index = add_node(job, MARROW_NONE, source->name);
        glb_node *level = &job->nodes[index];
        level->transform = finest.transform;
        level->mesh = get_mesh(job, group->levels[i].mesh, NULL,
                               finest.skin != MARROW_NONE ? PART_SKINNED : PART_ALL_RIGID);
        if (level->mesh == MARROW_NONE)
            continue;
        level->skin = finest.skin;
        if (source->morph_count > 0) {
            level->instance = finest.instance;
            level->next_holder = job->nodes[owner].next_holder;
            job->nodes[owner].next_holder = index;
        }
    }
    job->nodes[owner].lod_group = group;
    job->nodes[owner].first_level = first;
    if (group->metric != MARROW_LOD_UNSTATED)
        warn(&job->losses, "the thresholds between the levels of \"%s\" are left out", finest.name);
}

void plan_lods(converter *job) {
    const marrow_scene *scene = job->scene;
    bool *is_shown = find_shown_nodes(scene);
    for (size_t i = 0; i < scene->lod_group_count; i++) {
        const marrow_lod_group *group = &scene->lod_groups[i];
        size_t meshes = 0, spare_nodes = 0;
        for (size_t k = 1; k < group->level_count; k++) {
            const marrow_lod_level *level = &group->levels[k];
            meshes += level->mesh != MARROW_NONE;
            spare_nodes += level->node != MARROW_NONE &&
                           (!is_shown[level->node] || group->metric == MARROW_LOD_COVERAGE);
        }
        if (group->level_count < 2 || group->levels[0].node == MARROW_NONE)
            continue;
        if (meshes == group->level_count - 1)
            add_level_nodes(job, group);
        else if (spare_nodes == group->level_count - 1)
            job->nodes[group->levels[0].node].lod_group = group;
        else
            warn(&job->losses, "only their names tell the levels of detail of \"%s\" apart",
                 group->name);
    }
    free(is_shown);
}

// A glTF file's screen coverages are in the node's extras, and stay there.
void write_lod_extension(converter *job, json *out, const glb_node *node) {
    json_object(out, use_extension(&job->glb, "MSFT_lod"));
    json_array(out, "ids");
    for (size_t i = 1; i < node->lod_group->level_count; i++)
        json_size(out, NULL,
                  node->first_level != MARROW_NONE ? node->first_level + i - 1
                                                   : node->lod_group->levels[i].node);
    json_end(out);
    json_end(out);
}
