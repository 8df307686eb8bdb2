// A placement becomes one node, with helpers for a change of frame, a shear, or further cameras and
// lights.
#include "formats/collada/scene/nodes.h"

#include "formats/collada/scene/asset.h"
#include "formats/collada/scene/extras.h"
#include "formats/collada/scene/optics.h"
#include "formats/collada/scene/transform.h"

marrow_index mrw_dae_add_helper(mrw_dae_reader *reader, marrow_node *helper, marrow_index parent,
                                mrw_dae_frame inner, mrw_dae_frame outer) {
    const marrow_mat4 change = mrw_dae_frame_change(inner, outer);
    helper->parent = parent;
    helper->is_helper = true;
    const marrow_index node = marrow_add_node(reader->builder, helper);
    return marrow_set_node_matrix(reader->builder, node, &change) ? node : MARROW_NONE;
}

// Takes a node that was just added for the placement, and makes it the parent of the next.
static bool mrw_dae_descend_to(mrw_dae_reader *reader, const mrw_dae_placement *placement,
                               marrow_index node, marrow_index *parent) {
    const bool is_root = *parent == MARROW_NONE && placement->subscene != MARROW_NONE;
    *parent = node;
    return node != MARROW_NONE &&
           (!is_root ||
            MRW_APPEND(reader->context, &reader->subscenes.items[placement->subscene].roots, node));
}

// The camera or light that a child of a node instances; or NULL.
static const mrw_dae_element *mrw_dae_camera_or_light(mrw_dae_reader *reader,
                                                      const mrw_dae_element *child) {
    if (child->name == MRW_DAE_INSTANCE_CAMERA)
        return mrw_dae_follow(reader->tree, child, MRW_DAE_URL, MRW_DAE_CAMERA);
    if (child->name == MRW_DAE_INSTANCE_LIGHT)
        return mrw_dae_follow(reader->tree, child, MRW_DAE_URL, MRW_DAE_LIGHT);
    return NULL;
}

// A camera or light that needs a helper node.
typedef struct mrw_dae_optic {
    marrow_index camera, light;
    marrow_axis up;
} mrw_dae_optic;

// Adds `node`, with its first camera and light. The others go on helpers, as does one with another
// up axis: as the conformance suite has it, that axis of the node is then its up.
static bool mrw_dae_add_with_optics(mrw_dae_reader *reader, const mrw_dae_placement *placement,
                                    marrow_node *node, marrow_index *index) {
    MRW_ARRAY(mrw_dae_optic) others = MRW_ZERO;
    MRW_DAE_EACH (child, placement->element) {
        const mrw_dae_element *element = mrw_dae_camera_or_light(reader, child);
        if (!element)
            continue;
        mrw_dae_frame frame = placement->frame;
        MRW_CHECK(mrw_dae_instanced_frame(reader, element, child, &frame));
        const bool is_camera = element->name == MRW_DAE_CAMERA;
        const mrw_dae_optic optic = {is_camera ? mrw_dae_get_camera(reader, element) : MARROW_NONE,
                                     is_camera ? MARROW_NONE : mrw_dae_get_light(reader, element),
                                     frame.up};
        marrow_index *slot = is_camera ? &node->camera : &node->light;
        if (*slot == MARROW_NONE && optic.up == placement->frame.up)
            *slot = is_camera ? optic.camera : optic.light;
        else
            MRW_CHECK(MRW_APPEND(reader->context, &others, optic));
    }
    mrw_dae_at(reader->tree, placement->element);
    *index = marrow_add_node(reader->builder, node);
    for (size_t i = 0; i < others.count; i++) {
        const mrw_dae_frame own = {placement->frame.meters, others.items[i].up};
        marrow_node helper = marrow_default_node();
        helper.camera = others.items[i].camera;
        helper.light = others.items[i].light;
        mrw_dae_add_helper(reader, &helper, *index, placement->frame, own);
    }
    MRW_RELEASE(reader->context, &others);
    return mrw_ok(reader->context);
}

static bool mrw_dae_describe_node(mrw_dae_reader *reader, const mrw_dae_element *element,
                                  marrow_node *node) {
    static const char *const types[] = {"NODE", "JOINT"};
    size_t type = 0;
    MRW_CHECK(MRW_DAE_READ_WORD(reader->tree, element, MRW_DAE_TYPE, types, &type));
    node->name = mrw_dae_label(element);
    node->source_id = mrw_dae_attribute(element, MRW_DAE_ID).data;
    node->is_joint = type == 1;
    bool is_visible = true;
    mrw_dae_extra_flag(reader, element, "visibility", &is_visible);
    node->is_hidden = !is_visible;
    return mrw_dae_read_properties(reader, element, &node->extras) &&
           mrw_work(reader->context, 4 * (uint64_t)reader->json.count);
}

// Adds a helper if the placement's unit or axes are not those around it.
static bool mrw_dae_enter_frame(mrw_dae_reader *reader, const mrw_dae_placement *placement,
                                marrow_index *parent) {
    const mrw_dae_placement *above =
        placement->parent == MARROW_NONE ? NULL : &reader->placements.items[placement->parent];
    *parent = above ? above->node : MARROW_NONE;
    const mrw_dae_frame outer = above ? above->frame : reader->frame;
    if (mrw_dae_same_frame(placement->frame, outer))
        return true;
    marrow_node helper = marrow_default_node();
    mrw_dae_at(reader->tree, placement->element);
    return mrw_dae_descend_to(reader, placement,
                              mrw_dae_add_helper(reader, &helper, *parent, placement->frame, outer),
                              parent);
}

static bool mrw_dae_add_node(mrw_dae_reader *reader, mrw_dae_placement *placement,
                             mrw_dae_stack *stack) {
    MRW_CHECK(mrw_dae_enter_frame(reader, placement, &placement->node));
    if (placement->element->name == MRW_DAE_VISUAL_SCENE)
        return true;
    const bool is_first_copy = placement->earlier_copy == MARROW_NONE;
    MRW_CHECK(mrw_dae_read_stack(reader, placement->element, is_first_copy, stack));
    marrow_node node = marrow_default_node();
    marrow_mat4 matrix;
    bool needs_matrix = false;
    if (placement->is_animated) {
        const mrw_dae_pose rest = mrw_dae_stack_pose(stack, placement->is_split, NULL);
        node.transform = rest.outer;
        if (placement->is_split) {
            node.parent = placement->node;
            node.is_helper = true;
            mrw_dae_at(reader->tree, placement->element);
            placement->outer = marrow_add_node(reader->builder, &node);
            MRW_CHECK(mrw_dae_descend_to(reader, placement, placement->outer, &placement->node));
            node = marrow_default_node();
            node.transform.rotation = rest.inner;
        }
    } else {
        needs_matrix = !mrw_dae_compose(stack, &node.transform, &matrix);
        // Decomposing a shear is slow, and a small file can ask for millions of copies.
        MRW_CHECK(!needs_matrix || is_first_copy ||
                  mrw_work(reader->context, mrw_dae_shears(stack) ? 4000 : 100));
    }
    node.parent = placement->node;
    marrow_index index = MARROW_NONE;
    MRW_CHECK(mrw_dae_describe_node(reader, placement->element, &node));
    MRW_CHECK(mrw_dae_add_with_optics(reader, placement, &node, &index));
    MRW_CHECK(mrw_dae_descend_to(reader, placement, index, &placement->node));
    if (!placement->is_split)
        placement->outer = index;
    return !needs_matrix || marrow_set_node_matrix(reader->builder, index, &matrix);
}

bool mrw_dae_add_nodes(mrw_dae_reader *reader) {
    mrw_dae_stack stack = MRW_ZERO;
    for (size_t i = 0; i < reader->placements.count; i++)
        MRW_CHECK(mrw_dae_add_node(reader, &reader->placements.items[i], &stack));
    MRW_RELEASE(reader->context, &stack);
    return true;
}

bool mrw_dae_add_subscenes(mrw_dae_reader *reader) {
    for (size_t i = 0; i < reader->subscenes.count; i++) {
        mrw_dae_subscene *source = &reader->subscenes.items[i];
        marrow_subscene subscene = MRW_ZERO;
        subscene.name = mrw_dae_label(source->element);
        subscene.roots = source->roots.items;
        subscene.root_count = source->roots.count;
        MRW_CHECK(mrw_dae_read_properties(reader, source->element, &subscene.extras));
        mrw_dae_at(reader->tree, source->element);
        marrow_add_subscene(reader->builder, &subscene, source->element == reader->default_scene);
        MRW_RELEASE(reader->context, &source->roots);
    }
    return mrw_ok(reader->context);
}
