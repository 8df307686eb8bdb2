// Putting nodes in depth-first order and instances in the order of their nodes.
#include "base/bytes.h"
#include "base/sort.h"
#include "passes/passes.h"

// The hierarchy as links, by the indices that nodes were added with. Entry `count` stands above
// the roots.
typedef struct mrw_family {
    size_t count;
    marrow_index *first_child, *next_sibling;
    marrow_index *place; // in the new order
    marrow_index *head;  // the node's helper if it has one, else itself
} mrw_family;

static bool mrw_insert_helpers(marrow_builder *builder, size_t added_count, marrow_index *head) {
    for (size_t i = 0; i < added_count; i++) {
        const marrow_index shear = mrw_map_get(&builder->shear_by_node, i, mrw_str_of(NULL));
        head[i] = (marrow_index)i;
        if (shear == MARROW_NONE)
            continue;
        marrow_node helper = marrow_default_node();
        helper.parent = builder->nodes.items[i].parent;
        helper.transform = builder->shears.items[shear];
        helper.is_helper = true;
        head[i] = builder->nodes.items[i].parent = (marrow_index)builder->nodes.count;
        MRW_CHECK(MRW_APPEND(&builder->context, &builder->nodes, helper));
    }
    return true;
}

static void mrw_link_child(const marrow_builder *builder, mrw_family *family, marrow_index child) {
    const size_t parent = MRW_MIN(builder->nodes.items[child].parent, family->count);
    family->next_sibling[child] = family->first_child[parent];
    family->first_child[parent] = child;
}

// Siblings stay in the order in which they were added.
static bool mrw_link_family(marrow_builder *builder, mrw_family *family) {
    const size_t added_count = builder->nodes.count;
    const size_t room = added_count + builder->shears.count + 1;
    marrow_index *links = (marrow_index *)mrw_alloc(&builder->context, room, 4 * sizeof *links);
    MRW_CHECK(links);
    memset(links, 0xFF, room * 4 * sizeof *links);
    family->first_child = links;
    family->next_sibling = links + room;
    family->place = links + 2 * room;
    family->head = links + 3 * room;
    MRW_CHECK(mrw_insert_helpers(builder, added_count, family->head));
    family->count = builder->nodes.count;
    for (size_t i = added_count; i-- > 0;) {
        mrw_link_child(builder, family, (marrow_index)i);
        if (family->head[i] != i)
            mrw_link_child(builder, family, family->head[i]);
    }
    return true;
}

// Nodes that the walk from the roots misses hang from a cycle.
static bool mrw_find_places(marrow_builder *builder, mrw_family *family) {
    const marrow_node *nodes = builder->nodes.items;
    marrow_index placed = 0;
    for (marrow_index at = family->first_child[family->count]; at != MARROW_NONE;) {
        family->place[at] = placed++;
        if (family->first_child[at] != MARROW_NONE) {
            at = family->first_child[at];
            continue;
        }
        while (family->next_sibling[at] == MARROW_NONE && nodes[at].parent != MARROW_NONE)
            at = nodes[at].parent;
        at = family->next_sibling[at];
    }
    if (placed == family->count)
        return true;
    size_t lost = 0;
    while (family->place[lost] != MARROW_NONE)
        lost++;
    for (size_t i = 0; i < family->count; i++)
        lost = nodes[lost].parent;
    mrw_enter(&builder->context, "nodes", lost);
    return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID,
                    "node \"%.100s\" is its own ancestor: the hierarchy has a cycle",
                    nodes[lost].name);
}

static void mrw_renumber(const mrw_family *family, const marrow_index *node) {
    if (*node != MARROW_NONE)
        *MRW_EDIT(marrow_index, node) = family->place[*node];
}

static void mrw_renumber_all(marrow_builder *builder, const mrw_family *family) {
    for (size_t i = 0; i < builder->nodes.count; i++)
        mrw_renumber(family, &builder->nodes.items[i].parent);
    for (size_t i = 0; i < builder->instances.count; i++)
        mrw_renumber(family, &builder->instances.items[i].node);
    for (size_t i = 0; i < builder->subscenes.count; i++) {
        const marrow_subscene *subscene = &builder->subscenes.items[i];
        marrow_index *roots = MRW_EDIT(marrow_index, subscene->roots);
        for (size_t k = 0; k < subscene->root_count; k++)
            roots[k] = family->place[family->head[roots[k]]];
    }
    for (size_t i = 0; i < builder->skins.count; i++) {
        const marrow_skin *skin = &builder->skins.items[i];
        mrw_renumber(family, &skin->root);
        for (size_t k = 0; k < skin->joint_count; k++) {
            builder->nodes.items[skin->joints[k]].is_joint = true;
            mrw_renumber(family, &skin->joints[k]);
        }
    }
    for (size_t i = 0; i < builder->clips.count; i++) {
        for (size_t k = 0; k < builder->clips.items[i].channel_count; k++)
            mrw_renumber(family, &builder->clips.items[i].channels[k].node);
    }
    for (size_t i = 0; i < builder->lod_groups.count; i++) {
        for (size_t k = 0; k < builder->lod_groups.items[i].level_count; k++)
            mrw_renumber(family, &builder->lod_groups.items[i].levels[k].node);
    }
}

// Each swap puts one node in its place.
static void mrw_move_nodes(marrow_node *nodes, mrw_family *family) {
    for (size_t i = 0; i < family->count; i++) {
        while (family->place[i] != i) {
            const marrow_index target = family->place[i];
            const marrow_node displaced = nodes[target];
            nodes[target] = nodes[i];
            nodes[i] = displaced;
            family->place[i] = family->place[target];
            family->place[target] = target;
        }
    }
}

static bool mrw_list_children(marrow_builder *builder) {
    marrow_node *nodes = builder->nodes.items;
    const size_t count = builder->nodes.count;
    marrow_index *next = MRW_PUSH(&builder->context, MARROW_LIFETIME_SCENE, marrow_index, count);
    MRW_CHECK(next);
    for (size_t i = count; i-- > 0;) {
        if (nodes[i].parent != MARROW_NONE)
            nodes[nodes[i].parent].descendant_count += nodes[i].descendant_count + 1;
        nodes[i].children = next;
        const size_t last = i + nodes[i].descendant_count;
        for (size_t child = i + 1; child <= last; child += nodes[child].descendant_count + 1)
            next[nodes[i].child_count++] = (marrow_index)child;
        next += nodes[i].child_count;
    }
    return true;
}

// ---- Subscenes

static bool mrw_add_whole_subscene(marrow_builder *builder) {
    mrw_indices roots = MRW_ZERO;
    for (size_t i = 0; i < builder->nodes.count; i += builder->nodes.items[i].descendant_count + 1)
        MRW_CHECK(MRW_APPEND(&builder->context, &roots, (marrow_index)i));
    marrow_subscene subscene = MRW_ZERO;
    subscene.roots = roots.items;
    subscene.root_count = roots.count;
    return marrow_add_subscene(builder, &subscene, true) != MARROW_NONE;
}

// A listed node that has a parent stands for its root, and a root is listed once.
static bool mrw_settle_roots(marrow_builder *builder, marrow_index *root_of,
                             marrow_index *listed_in) {
    for (size_t i = 0; i < builder->nodes.count; i++) {
        const marrow_index parent = builder->nodes.items[i].parent;
        root_of[i] = parent == MARROW_NONE ? (marrow_index)i : root_of[parent];
        listed_in[i] = MARROW_NONE;
    }
    for (size_t i = 0; i < builder->subscenes.count; i++) {
        marrow_subscene *subscene = &builder->subscenes.items[i];
        marrow_index *roots = MRW_EDIT(marrow_index, subscene->roots);
        size_t kept = 0, faults = 0;
        for (size_t k = 0; k < subscene->root_count; k++) {
            const marrow_index root = root_of[roots[k]];
            faults += root != roots[k] || listed_in[root] == i;
            if (listed_in[root] != i)
                roots[kept++] = root;
            listed_in[root] = (marrow_index)i;
        }
        subscene->root_count = kept;
        MRW_CHECK(mrw_warn_times(&builder->context, MARROW_WARNING_INVALID, faults,
                                 "scene %zu lists a node twice, or one that has a parent", i));
    }
    if (builder->scene.default_subscene == MARROW_NONE)
        builder->scene.default_subscene = 0;
    return builder->subscenes.count || mrw_add_whole_subscene(builder);
}

// ---- Instances and clips

static uint64_t mrw_instance_node(const void *instance) {
    return ((const marrow_instance *)instance)->node;
}

static bool mrw_sort_instances(marrow_builder *builder) {
    size_t first = 0;
    for (size_t i = 0; i < builder->nodes.count; i++) {
        marrow_node *node = &builder->nodes.items[i];
        node->first_instance = (marrow_index)first;
        first += node->instance_count;
    }
    return mrw_sort(&builder->context, builder->instances.items, builder->instances.count,
                    sizeof(marrow_instance), mrw_instance_node);
}

static bool mrw_gather_weights(marrow_builder *builder) {
    uint64_t total = 0;
    for (size_t i = 0; i < builder->nodes.count; i++) {
        builder->nodes.items[i].first_weight = (marrow_index)total;
        total += builder->nodes.items[i].weight_count;
    }
    float *weights = MRW_PUSH(&builder->context, MARROW_LIFETIME_SCENE, float,
                              total < MARROW_NONE ? (size_t)total : SIZE_MAX);
    MRW_CHECK(weights);
    size_t at = 0;
    for (size_t i = 0; i < builder->instances.count; i++) {
        marrow_instance *instance = &builder->instances.items[i];
        const marrow_mesh *mesh = &builder->meshes.items[instance->mesh];
        instance->first_weight = (marrow_index)at;
        for (size_t k = 0; k < mesh->morph_count; k++)
            weights[at++] = instance->weights ? instance->weights[k] : mesh->morphs[k].weight;
        instance->weights = weights + instance->first_weight;
    }
    builder->scene.weights = weights;
    builder->scene.weight_count = at;
    return true;
}

static uint64_t mrw_hash_rig(const marrow_builder *builder) {
    uint64_t hash = 0;
    for (size_t i = 0; i < builder->nodes.count; i++) {
        const marrow_node *node = &builder->nodes.items[i];
        const uint64_t shape = (uint64_t)node->weight_count << 32 | node->parent;
        uint8_t bytes[sizeof shape];
        mrw_copy_le(bytes, &shape, sizeof shape);
        hash = mrw_hash(mrw_hash(hash, bytes, sizeof bytes), node->name, strlen(node->name));
    }
    return hash;
}

static uint64_t mrw_index_key(const void *index) {
    return *(const marrow_index *)index;
}

static bool mrw_list_moved_nodes(marrow_builder *builder, marrow_clip *clip) {
    marrow_index *nodes =
        MRW_PUSH(&builder->context, MARROW_LIFETIME_SCENE, marrow_index, clip->channel_count);
    MRW_CHECK(nodes);
    for (size_t i = 0; i < clip->channel_count; i++)
        nodes[i] = clip->channels[i].node;
    MRW_CHECK(
        mrw_sort(&builder->context, nodes, clip->channel_count, sizeof *nodes, mrw_index_key));
    clip->nodes = nodes;
    clip->node_count = 0;
    for (size_t i = 0; i < clip->channel_count && nodes[i] != MARROW_NONE; i++) {
        if (i == 0 || nodes[i] != nodes[clip->node_count - 1])
            nodes[clip->node_count++] = nodes[i];
    }
    clip->rig = builder->scene.rig;
    return true;
}

bool mrw_arrange_nodes(marrow_builder *builder) {
    mrw_family family = MRW_ZERO;
    MRW_CHECK(mrw_link_family(builder, &family) && mrw_find_places(builder, &family));
    mrw_renumber_all(builder, &family);
    mrw_move_nodes(builder->nodes.items, &family);
    MRW_CHECK(mrw_list_children(builder));
    MRW_CHECK(mrw_settle_roots(builder, family.place, family.head));
    mrw_free(&builder->context, family.first_child);

    MRW_CHECK(mrw_sort_instances(builder) && mrw_gather_weights(builder));
    builder->scene.rig = mrw_hash_rig(builder);
    for (size_t i = 0; i < builder->clips.count; i++)
        MRW_CHECK(mrw_list_moved_nodes(builder, &builder->clips.items[i]));
    return true;
}
