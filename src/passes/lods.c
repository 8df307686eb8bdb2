// Finds the levels of detail and collision shapes that names imply, and tells each node its level.
#include "base/sort.h"
#include "passes/detail_names.h"
#include "passes/passes.h"

enum {
    // "_LOD3" is a rank, counted from the finest level. "_LOD300" is a size in pixels.
    MRW_LOD_HIGHEST_RANK = 16
};

// A node whose name makes it a level.
typedef struct mrw_lod_candidate {
    marrow_index node;
    marrow_index parent; // helpers aside
    mrw_detail_name name;
    bool is_size; // rather than a suffix
} mrw_lod_candidate;

// What is known of an object's candidates under one parent, or of those that will be one group.
typedef struct mrw_lod_tally {
    uint32_t lowest, highest;
    size_t count;
    bool has_number, has_size;
} mrw_lod_tally;

typedef struct mrw_lod_finder {
    marrow_builder *builder;
    mrw_context *context;
    bool counts_sizes;
    uint32_t blank_size; // of Torque's level with nothing in it, or MARROW_NONE
    MRW_ARRAY(mrw_lod_candidate) candidates;
    MRW_ARRAY(mrw_lod_tally) tallies;
    MRW_ARRAY(mrw_keyed) members; // candidates, under the tally of their group
    mrw_map siblings, groups;     // tallies, by object
    mrw_map repeats;              // how often an object's number has occurred
} mrw_lod_finder;

static mrw_str mrw_lod_name(const marrow_node *node) {
    return mrw_str_of(node->name[0] ? node->name : node->source_id);
}

static marrow_index mrw_lod_parent(const marrow_node *nodes, const marrow_node *node) {
    const bool has_helper = node->parent != MARROW_NONE && nodes[node->parent].is_helper;
    return has_helper ? nodes[node->parent].parent : node->parent;
}

// Torque's markers are start01 under base01, and empty nodes such as detail100 and nulldetail1.
static void mrw_lod_find_markers(mrw_lod_finder *finder) {
    const marrow_node *nodes = finder->builder->nodes.items;
    for (size_t i = 0; i < finder->builder->nodes.count; i++) {
        const mrw_str name = mrw_lod_name(&nodes[i]);
        if (nodes[i].instance_count > 0 || nodes[i].is_joint)
            continue;
        if (mrw_is_marker(name, "start")) {
            const marrow_index parent = mrw_lod_parent(nodes, &nodes[i]);
            finder->counts_sizes |=
                parent != MARROW_NONE && mrw_is_marker(mrw_lod_name(&nodes[parent]), "base");
        }
        const bool is_blank = mrw_is_marker(name, "nulldetail");
        if (nodes[i].child_count > 0 || !(is_blank || mrw_is_marker(name, "detail")))
            continue;
        const mrw_detail_name detail = mrw_read_detail_size(name);
        finder->counts_sizes |= detail.has_number;
        if (is_blank && detail.has_number)
            finder->blank_size = MRW_MIN(finder->blank_size, detail.number);
    }
}

// Exporters put a mesh with a pivot on a child that has no name of its own.
static bool mrw_lod_is_pivot(const marrow_node *node) {
    const mrw_str name = mrw_lod_name(node);
    return node->parent != MARROW_NONE && (name.size == 0 || mrw_str_ends(name, "PIVOT"));
}

static bool mrw_lod_has_own_mesh(const marrow_node *nodes, const marrow_node *node) {
    bool has_mesh = node->instance_count > 0;
    for (size_t i = 0; i < node->child_count && !has_mesh; i++) {
        const marrow_node *child = &nodes[node->children[i]];
        has_mesh = child->instance_count > 0 && mrw_lod_is_pivot(child);
    }
    return has_mesh && !mrw_lod_is_pivot(node);
}

static void mrw_lod_mark_collision(marrow_node *nodes, marrow_node *node) {
    node->is_collision = true;
    for (size_t i = 0; i < node->child_count; i++)
        nodes[node->children[i]].is_collision |= mrw_lod_is_pivot(&nodes[node->children[i]]);
}

static bool mrw_lod_find_candidates(mrw_lod_finder *finder) {
    marrow_node *nodes = finder->builder->nodes.items;
    const marrow_instance *instances = finder->builder->instances.items;
    const size_t instance_count = finder->builder->instances.count;
    size_t next = 0; // the first instance on this node or a later one
    for (size_t i = 0; i < finder->builder->nodes.count; i++) {
        while (next < instance_count && instances[next].node < i)
            next++;
        if (next == instance_count || instances[next].node > i + nodes[i].descendant_count ||
            nodes[i].is_helper || nodes[i].lod_group != MARROW_NONE)
            continue;
        const mrw_str name = mrw_lod_name(&nodes[i]);
        mrw_lod_candidate candidate = MRW_ZERO;
        candidate.node = (marrow_index)i;
        candidate.parent = mrw_lod_parent(nodes, &nodes[i]);
        candidate.is_size = !mrw_read_lod_suffix(name, &candidate.name);
        if (candidate.is_size) {
            if (!finder->counts_sizes || !mrw_lod_has_own_mesh(nodes, &nodes[i]))
                continue;
            candidate.name = mrw_read_detail_size(name);
            if (candidate.name.is_negative || mrw_is_marker(name, "bounds")) {
                mrw_lod_mark_collision(nodes, &nodes[i]);
                continue;
            }
        }
        MRW_CHECK(MRW_APPEND(finder->context, &finder->candidates, candidate));
    }
    return true;
}

// Counts a candidate under a key. Returns the tally's index, or MARROW_NONE after a failure.
static marrow_index mrw_lod_count(mrw_lod_finder *finder, mrw_map *map, uint64_t tag,
                                  const mrw_lod_candidate *candidate) {
    const mrw_lod_tally fresh = {UINT32_MAX, 0, 0, false, false};
    marrow_index *slot = mrw_map_slot(finder->context, map, tag, candidate->name.object);
    if (!slot || (*slot == MARROW_NONE && !MRW_APPEND(finder->context, &finder->tallies, fresh)))
        return MARROW_NONE;
    if (*slot == MARROW_NONE)
        *slot = (marrow_index)(finder->tallies.count - 1);
    mrw_lod_tally *tally = &finder->tallies.items[*slot];
    tally->lowest = MRW_MIN(tally->lowest, candidate->name.number);
    tally->highest = MRW_MAX(tally->highest, candidate->name.number);
    tally->count++;
    tally->has_number |= candidate->name.has_number;
    tally->has_size |= candidate->is_size || candidate->name.number > MRW_LOD_HIGHEST_RANK;
    return *slot;
}

// The n-th time that an object has some number, that level belongs to the object's n-th group.
static bool mrw_lod_add_member(mrw_lod_finder *finder, marrow_index scope, size_t index) {
    const mrw_lod_candidate *candidate = &finder->candidates.items[index];
    const uint64_t tag = (uint64_t)scope << 32;
    marrow_index *repeats = mrw_map_slot(finder->context, &finder->repeats,
                                         tag | candidate->name.number, candidate->name.object);
    MRW_CHECK(repeats);
    *repeats = *repeats == MARROW_NONE ? 0 : *repeats + 1;
    const marrow_index group = mrw_lod_count(finder, &finder->groups, tag | *repeats, candidate);
    const mrw_keyed member = {(uint64_t)group << 32 | candidate->name.number, (uint32_t)index};
    return group != MARROW_NONE && MRW_APPEND(finder->context, &finder->members, member);
}

// Siblings make a group among themselves. A level with no such sibling looks for its fellows in the
// whole scene, unless it is a part of another level.
static bool mrw_lod_form_groups(mrw_lod_finder *finder) {
    const mrw_lod_candidate *candidates = finder->candidates.items;
    for (size_t i = 0; i < finder->candidates.count; i++)
        MRW_CHECK(mrw_lod_count(finder, &finder->siblings, candidates[i].parent, &candidates[i]) !=
                  MARROW_NONE);
    size_t level_end = 0;
    for (size_t i = 0; i < finder->candidates.count; i++) {
        const mrw_lod_candidate *candidate = &candidates[i];
        const marrow_index tally =
            mrw_map_get(&finder->siblings, candidate->parent, candidate->name.object);
        const bool has_siblings =
            finder->tallies.items[tally].lowest < finder->tallies.items[tally].highest;
        if (!has_siblings && candidate->node < level_end)
            continue;
        MRW_CHECK(mrw_lod_add_member(finder, has_siblings ? tally : MARROW_NONE, i));
        const size_t end =
            candidate->node + finder->builder->nodes.items[candidate->node].descendant_count + 1;
        if (candidate->name.has_number)
            level_end = MRW_MAX(level_end, end);
    }
    return mrw_sort_keyed(finder->context, finder->members.items, finder->members.count);
}

// `members` are in the order of their numbers.
static bool mrw_lod_add_group(mrw_lod_finder *finder, const mrw_keyed *members,
                              const mrw_lod_tally *tally) {
    const bool has_blank = tally->has_size && finder->blank_size < tally->lowest;
    marrow_lod_group group = MRW_ZERO;
    group.name = mrw_push_str(finder->context, MARROW_LIFETIME_SCENE,
                              finder->candidates.items[members->index].name.object);
    group.metric = tally->has_size ? MARROW_LOD_PIXEL_SIZE : MARROW_LOD_UNSTATED;
    group.level_count = tally->count + has_blank;
    marrow_lod_level *levels =
        MRW_PUSH(finder->context, MARROW_LIFETIME_SCENE, marrow_lod_level, group.level_count);
    MRW_CHECK(group.name && levels);
    group.levels = levels;
    for (size_t i = 0; i < tally->count; i++) {
        const mrw_keyed *member = &members[tally->has_size ? tally->count - 1 - i : i];
        const mrw_lod_candidate *candidate = &finder->candidates.items[member->index];
        const marrow_lod_level level = {candidate->node, MARROW_NONE,
                                        tally->has_size ? (float)candidate->name.number : 0};
        levels[i] = level;
    }
    if (has_blank) {
        const marrow_lod_level blank = {MARROW_NONE, MARROW_NONE, (float)finder->blank_size};
        levels[tally->count] = blank;
    }
    return MRW_APPEND(finder->context, &finder->builder->lod_groups, group);
}

static MRW_RARE bool mrw_lod_add_named_groups(mrw_lod_finder *finder) {
    MRW_CHECK(mrw_lod_form_groups(finder));
    for (size_t i = 0; i < finder->members.count;) {
        const mrw_lod_tally *tally = &finder->tallies.items[finder->members.items[i].key >> 32];
        MRW_CHECK(!tally->has_number ||
                  mrw_lod_add_group(finder, &finder->members.items[i], tally));
        i += tally->count;
    }
    MRW_RELEASE(finder->context, &finder->candidates);
    MRW_RELEASE(finder->context, &finder->tallies);
    MRW_RELEASE(finder->context, &finder->members);
    mrw_map_release(finder->context, &finder->siblings);
    mrw_map_release(finder->context, &finder->groups);
    mrw_map_release(finder->context, &finder->repeats);
    return true;
}

// A node that several levels name belongs to the first of them.
static void mrw_lod_assign_nodes(marrow_builder *builder) {
    marrow_node *nodes = builder->nodes.items;
    for (size_t i = 0; i < builder->nodes.count; i++) {
        nodes[i].lod_group = MARROW_NONE;
        nodes[i].lod_level = 0;
    }
    for (size_t i = 0; i < builder->lod_groups.count; i++) {
        const marrow_lod_group *group = &builder->lod_groups.items[i];
        for (size_t level = 0; level < group->level_count; level++) {
            const marrow_index node = group->levels[level].node;
            if (node != MARROW_NONE && nodes[node].lod_group == MARROW_NONE) {
                nodes[node].lod_group = (marrow_index)i;
                nodes[node].lod_level = (uint32_t)level;
            }
        }
    }
    for (size_t i = 0; builder->lod_groups.count > 0 && i < builder->nodes.count; i++) {
        if (nodes[i].lod_group == MARROW_NONE && nodes[i].parent != MARROW_NONE) {
            nodes[i].lod_group = nodes[nodes[i].parent].lod_group;
            nodes[i].lod_level = nodes[nodes[i].parent].lod_level;
        }
    }
}

bool mrw_find_lods(marrow_builder *builder) {
    const marrow_detail_sizes choice = builder->context.options.detail_sizes;
    mrw_lod_finder finder = MRW_ZERO;
    finder.builder = builder;
    finder.context = &builder->context;
    finder.counts_sizes = choice == MARROW_DETAIL_SIZES_ALWAYS;
    finder.blank_size = MARROW_NONE;
    mrw_lod_assign_nodes(builder);
    if (choice != MARROW_DETAIL_SIZES_NEVER)
        mrw_lod_find_markers(&finder);
    MRW_CHECK(mrw_lod_find_candidates(&finder));
    if (finder.candidates.count > 0) {
        MRW_CHECK(mrw_lod_add_named_groups(&finder));
        mrw_lod_assign_nodes(builder);
    }
    return true;
}
