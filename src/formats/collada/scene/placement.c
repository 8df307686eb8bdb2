// The walk keeps its own stack, since instances may nest to any depth.
#include "formats/collada/scene/placement.h"

#include "formats/collada/scene/asset.h"

// Opens a placement under the current one, and makes it current. `is_scope`: it starts a new copy.
static bool mrw_dae_open_placement(mrw_dae_reader *reader, const mrw_dae_element *element,
                                   bool is_scope, marrow_index *current) {
    mrw_context *context = reader->context;
    mrw_dae_placement placement = MRW_ZERO;
    placement.element = element;
    placement.parent = *current;
    placement.earlier_copy = element->made.last_placement;
    placement.end = placement.node = placement.outer = placement.subscene = MARROW_NONE;
    placement.scope = (marrow_index)reader->placements.count;
    const mrw_dae_placement *parent =
        *current == MARROW_NONE ? NULL : &reader->placements.items[*current];
    if (parent) {
        placement.depth = parent->depth + 1;
        placement.frame = parent->frame;
        placement.subscene = parent->subscene;
        placement.scope = is_scope ? placement.scope : parent->scope;
    } else if (element->name == MRW_DAE_VISUAL_SCENE) {
        const mrw_dae_subscene subscene = {element, MRW_ZERO, MARROW_NONE};
        placement.subscene = (marrow_index)reader->subscenes.count;
        MRW_CHECK(MRW_APPEND(context, &reader->subscenes, subscene));
    }
    MRW_CHECK(is_scope ? mrw_dae_instanced_frame(reader, element, parent ? parent->element : NULL,
                                                 &placement.frame)
                       : mrw_dae_override_frame(reader, element, &placement.frame));
    MRW_CHECK(mrw_within_limit(mrw_dae_at(reader->tree, element), MRW_LIMIT_NODES,
                               reader->placements.count - reader->subscenes.count + 1));
    *current = (marrow_index)reader->placements.count;
    mrw_dae_edit(reader->tree, element)->made.last_placement = *current;
    return MRW_APPEND(context, &reader->placements, placement);
}

// The node that a child of a node is or instances; or NULL.
static const mrw_dae_element *mrw_dae_child_node(mrw_dae_reader *reader,
                                                 const mrw_dae_element *child) {
    if (child->name == MRW_DAE_INSTANCE_NODE)
        return mrw_dae_follow(reader->tree, child, MRW_DAE_URL, MRW_DAE_NODE);
    return child->name == MRW_DAE_NODE ? child : NULL;
}

// `openers` is scratch: for each open placement but the first, the child that opened it.
static bool mrw_dae_place_root(mrw_dae_reader *reader, const mrw_dae_element *root,
                               mrw_indices *openers) {
    mrw_dae_tree *tree = reader->tree;
    marrow_index current = MARROW_NONE;
    MRW_CHECK(mrw_dae_open_placement(reader, root, true, &current));
    const mrw_dae_element *child = mrw_dae_first(root);
    while (current != MARROW_NONE) {
        MRW_CHECK(mrw_work(reader->context, 16));
        if (!child) {
            reader->placements.items[current].end = (marrow_index)reader->placements.count;
            current = reader->placements.items[current].parent;
            if (openers->count > 0)
                child = mrw_dae_next(&tree->elements.items[openers->items[--openers->count]]);
            continue;
        }
        const mrw_dae_element *node = mrw_dae_child_node(reader, child);
        if (!node) {
            child = mrw_dae_next(child);
            continue;
        }
        if (node->made.last_placement != MARROW_NONE &&
            reader->placements.items[node->made.last_placement].end == MARROW_NONE)
            return MRW_FAIL(mrw_dae_at(tree, child), MARROW_ERROR_INVALID,
                            "node \"%s\" is instanced inside itself, which makes a cycle",
                            mrw_dae_label(node));
        MRW_CHECK(MRW_APPEND(reader->context, openers, mrw_dae_number(tree, child)));
        MRW_CHECK(mrw_dae_open_placement(reader, node, node != child, &current));
        child = mrw_dae_first(node);
    }
    return mrw_ok(reader->context);
}

// Places those children of the main document's libraries that nothing has instanced yet.
static bool mrw_dae_place_library(mrw_dae_reader *reader, mrw_dae_name library_name,
                                  mrw_dae_name name, mrw_indices *openers) {
    MRW_DAE_EACH_NAMED (library, mrw_dae_root(reader->tree, 0), library_name) {
        MRW_DAE_EACH_NAMED (element, library, name) {
            if (element->made.last_placement == MARROW_NONE)
                MRW_CHECK(mrw_dae_place_root(reader, element, openers));
        }
    }
    return true;
}

const mrw_dae_element *mrw_dae_skeleton_root(mrw_dae_reader *reader,
                                             const mrw_dae_element *skeleton) {
    const mrw_str uri = mrw_dae_text(skeleton);
    const mrw_dae_element *node = mrw_dae_find(reader->tree, skeleton, uri, MRW_DAE_NODE);
    return node ? node : mrw_dae_find(reader->tree, skeleton, uri, MRW_DAE_VISUAL_SCENE);
}

// A skeleton that stays in a library still has to be posed: it becomes a root outside all scenes.
static bool mrw_dae_place_skeletons(mrw_dae_reader *reader, const mrw_dae_element *node,
                                    mrw_indices *openers) {
    MRW_DAE_EACH_NAMED (instance, node, MRW_DAE_INSTANCE_CONTROLLER) {
        MRW_DAE_EACH_NAMED (skeleton, instance, MRW_DAE_SKELETON) {
            const mrw_dae_element *root = mrw_dae_skeleton_root(reader, skeleton);
            if (!root || root->made.last_placement != MARROW_NONE)
                continue;
            while (mrw_dae_parent(root)->name == MRW_DAE_NODE)
                root = mrw_dae_parent(root);
            MRW_CHECK(mrw_dae_place_root(reader, root, openers));
        }
    }
    return mrw_ok(reader->context);
}

// The visual scene that an archive's manifest names, or else that of <scene>; or NULL. A manifest
// may also name some other element, which is loaded with the rest.
static const mrw_dae_element *mrw_dae_find_default_scene(mrw_dae_reader *reader) {
    mrw_dae_tree *tree = reader->tree;
    const mrw_dae_element *root = mrw_dae_root(tree, 0);
    bool is_missing = reader->fragment.size > 0;
    for (size_t i = 0; reader->fragment.size > 0 && i < root->size; i++) {
        if (!mrw_str_equal(mrw_dae_attribute(root + i, MRW_DAE_ID), reader->fragment))
            continue;
        if (root[i].name == MRW_DAE_VISUAL_SCENE)
            return root + i;
        is_missing = false;
    }
    if (is_missing)
        mrw_warn(mrw_dae_at(tree, root), MARROW_WARNING_REFERENCE,
                 "the manifest refers to \"%.*s\", which is no element's id",
                 MRW_SHOW(reader->fragment));
    const mrw_dae_element *instance =
        mrw_dae_child(mrw_dae_child(root, MRW_DAE_SCENE), MRW_DAE_INSTANCE_VISUAL_SCENE);
    return mrw_dae_follow(tree, instance, MRW_DAE_URL, MRW_DAE_VISUAL_SCENE);
}

bool mrw_dae_place_nodes(mrw_dae_reader *reader) {
    mrw_indices openers = MRW_ZERO;
    reader->default_scene = mrw_dae_find_default_scene(reader);
    MRW_CHECK(mrw_dae_place_library(reader, MRW_DAE_LIBRARY_VISUAL_SCENES, MRW_DAE_VISUAL_SCENE,
                                    &openers));
    if (reader->default_scene && reader->default_scene->made.last_placement == MARROW_NONE)
        MRW_CHECK(mrw_dae_place_root(reader, reader->default_scene, &openers));
    if (reader->subscenes.count == 0)
        MRW_CHECK(mrw_dae_place_library(reader, MRW_DAE_LIBRARY_NODES, MRW_DAE_NODE, &openers));
    for (size_t i = 0; i < reader->placements.count; i++) {
        const mrw_dae_placement *placement = &reader->placements.items[i];
        if (placement->earlier_copy == MARROW_NONE)
            MRW_CHECK(mrw_dae_place_skeletons(reader, placement->element, &openers));
    }
    MRW_RELEASE(reader->context, &openers);
    return mrw_ok(reader->context);
}
