// Skins and scenes. glTF wants the joints of a skin under one root, listed once each, and in every
// scene that has a mesh with that skin.
#include "converter.h"

#include <string.h>

// The trees of the scene, and which of them must share a root. Arrays have an item for each node.
typedef struct forest {
    marrow_index *roots;   // of each node's tree
    marrow_index *leaders; // of a root: another of its group, or itself (union-find)
    marrow_index *marks;   // the skin that last listed the node
} forest;

static marrow_index leader_of(const forest *trees, marrow_index node) {
    marrow_index root = trees->roots[node];
    while (trees->leaders[root] != root)
        root = trees->leaders[root] = trees->leaders[trees->leaders[root]];
    return root;
}

static void join_trees(const forest *trees, const marrow_skin *skin) {
    const marrow_index leader = leader_of(trees, skin->joints[0]);
    for (size_t i = 1; i < skin->joint_count; i++)
        trees->leaders[leader_of(trees, skin->joints[i])] = leader;
}

static void add_common_roots(converter *job, const forest *trees) {
    const size_t count = job->scene->node_count;
    marrow_index *added = allocate_indices(count);
    for (marrow_index i = 0; i < count; i++) {
        const marrow_index leader = leader_of(trees, i);
        if (trees->roots[i] == i && leader != i && added[leader] == MARROW_NONE)
            added[leader] = add_node(job, MARROW_NONE, "skeleton");
    }
    for (marrow_index i = 0; i < count; i++)
        if (trees->roots[i] == i && added[leader_of(trees, i)] != MARROW_NONE)
            attach_node(job, i, added[leader_of(trees, i)]);
    free(added);
}

// ---- Skins

static bool is_above_all_joints(const marrow_scene *scene, const marrow_skin *skin) {
    for (size_t i = 0; i < skin->joint_count; i++)
        if (skin->joints[i] < skin->root ||
            skin->joints[i] - skin->root > scene->nodes[skin->root].descendant_count)
            return false;
    return true;
}

static marrow_index add_inverse_binds(converter *job, const marrow_skin *skin) {
    marrow_mat4 *matrices = allocate(skin->joint_count, sizeof *matrices);
    for (size_t i = 0; i < skin->joint_count; i++) {
        float *m = memcpy(matrices[i].m, skin->inverse_binds[i].m, sizeof *matrices);
        m[3] = m[7] = m[11] = 0;
        m[15] = 1;
    }
    const marrow_index added = add_floats(&job->glb, matrices, skin->joint_count, 16, TARGET_NONE);
    free(matrices);
    return added;
}

static void write_skin(converter *job, const forest *trees, const marrow_skin *skin) {
    const marrow_index index = job->glb.counts[LIST_SKINS];
    json *out = begin_item(&job->glb, LIST_SKINS);
    json_name(out, skin->name);
    json_array(out, "joints");
    for (size_t i = 0; i < skin->joint_count; i++) {
        const marrow_index joint = skin->joints[i];
        json_size(out, NULL, trees->marks[joint] == index ? add_node(job, joint, "") : joint);
        trees->marks[joint] = index;
    }
    json_end(out);
    if (skin->inverse_binds)
        json_size(out, "inverseBindMatrices", add_inverse_binds(job, skin));
    if (skin->root != MARROW_NONE && is_above_all_joints(job->scene, skin))
        json_size(out, "skeleton", skin->root);
    write_attachments(job, out, &skin->extras);
    end_item(&job->glb, LIST_SKINS);
}

// ---- Scenes

typedef struct scene_roots {
    marrow_index *list;
    size_t count;
    marrow_index *listed_in; // for each node of the output
    marrow_index scene;
} scene_roots;

static void list_root(const converter *job, scene_roots *roots, marrow_index root) {
    const marrow_index top =
        job->nodes[root].parent != MARROW_NONE ? job->nodes[root].parent : root;
    if (roots->listed_in[top] != roots->scene)
        roots->list[roots->count++] = top;
    roots->listed_in[top] = roots->scene;
}

// Lists the trees with the joints of the meshes in one tree, and returns how many meshes it has.
static size_t list_skeletons(const converter *job, const forest *trees, scene_roots *roots,
                             marrow_index root) {
    const marrow_scene *scene = job->scene;
    const marrow_node *last = &scene->nodes[root + scene->nodes[root].descendant_count];
    const size_t first = scene->nodes[root].first_instance;
    const size_t end = last->first_instance + last->instance_count;
    for (size_t i = first; i < end; i++)
        if (scene->instances[i].skin != MARROW_NONE)
            list_root(job, roots, trees->roots[scene->skins[scene->instances[i].skin].joints[0]]);
    return end - first;
}

static void write_scene(converter *job, const forest *trees, scene_roots *roots) {
    const marrow_subscene *subscene = &job->scene->subscenes[roots->scene];
    size_t own_meshes = 0, meshes = 0;
    roots->count = 0;
    for (size_t i = 0; i < subscene->root_count; i++)
        list_root(job, roots, subscene->roots[i]);
    for (size_t i = 0; i < subscene->root_count; i++)
        own_meshes += list_skeletons(job, trees, roots, subscene->roots[i]);
    for (size_t i = 0; i < roots->count; i++) {
        const marrow_index top = roots->list[i];
        if (top < job->scene->node_count) {
            meshes += list_skeletons(job, trees, roots, top);
            continue;
        }
        for (marrow_index k = job->nodes[top].first_child; k != MARROW_NONE;
             k = job->nodes[k].next_sibling)
            meshes += list_skeletons(job, trees, roots, k);
    }
    if (meshes > own_meshes)
        warn(&job->losses, "scene \"%s\" gains meshes along with the joints that it lacks",
             subscene->name);

    json *out = begin_item(&job->glb, LIST_SCENES);
    json_name(out, subscene->name);
    json_array(out, "nodes");
    for (size_t i = 0; i < roots->count; i++)
        json_size(out, NULL, roots->list[i]);
    json_end(out);
    write_attachments(job, out, &subscene->extras);
    end_item(&job->glb, LIST_SCENES);
}

// Only a skin makes nodes joints in glTF, so a skeleton without a mesh is given one.
static marrow_skin skin_of_bare_joints(const marrow_scene *scene, marrow_index *joints) {
    marrow_skin skin = {.name = "", .joints = joints, .root = MARROW_NONE, .extras.json = ""};
    for (marrow_index i = 0; i < scene->node_count; i++)
        if (scene->nodes[i].is_joint)
            joints[skin.joint_count++] = i;
    return skin;
}

void write_skins_and_scenes(converter *job) {
    const marrow_scene *scene = job->scene;
    const size_t count = scene->node_count;
    const forest trees = {allocate_indices(count), allocate_indices(count),
                          allocate_indices(count)};
    for (marrow_index i = 0; i < count; i++) {
        const marrow_index parent = scene->nodes[i].parent;
        trees.roots[i] = parent == MARROW_NONE ? i : trees.roots[parent];
        trees.leaders[i] = i;
    }
    marrow_index *joints = allocate_indices(count);
    const marrow_skin bare = skin_of_bare_joints(scene, joints);
    const bool is_bare = scene->skin_count == 0 && bare.joint_count > 0;
    for (size_t i = 0; i < (is_bare ? 1 : scene->skin_count); i++) {
        join_trees(&trees, is_bare ? &bare : &scene->skins[i]);
        write_skin(job, &trees, is_bare ? &bare : &scene->skins[i]);
    }
    add_common_roots(job, &trees);

    scene_roots roots = {allocate_indices(count), 0, allocate_indices(job->node_count), 0};
    for (; roots.scene < scene->subscene_count; roots.scene++)
        write_scene(job, &trees, &roots);
    free(roots.list);
    free(roots.listed_in);
    free(joints);
    free(trees.roots);
    free(trees.leaders);
    free(trees.marks);
}
