// Instances of one geometry or controller share its mesh, each with its own materials and skin.
#include "formats/collada/scene/instance.h"

#include "formats/collada/mesh/joints.h"
#include "formats/collada/mesh/shape.h"
#include "formats/collada/scene/asset.h"
#include "formats/collada/scene/nodes.h"

// Records which of the node's weights each <source> of morph weights gives, for channels to find.
static bool mrw_dae_note_weights(mrw_dae_reader *reader, const mrw_dae_mesh *mesh,
                                 marrow_index node, uint32_t first_weight) {
    for (size_t i = 0; i < mesh->run_count; i++) {
        const mrw_dae_morph_run *morphs = &reader->meshes->runs.items[mesh->first_run + i];
        const mrw_dae_weight_run run = {node, first_weight + morphs->first, morphs->count,
                                        morphs->weights->made.last_weight_run};
        mrw_dae_edit(reader->tree, morphs->weights)->made.last_weight_run =
            (marrow_index)reader->weight_runs.count;
        MRW_CHECK(MRW_APPEND(reader->context, &reader->weight_runs, run));
    }
    return true;
}

// The geometry or controller that a child of a node instances; or NULL.
static const mrw_dae_element *mrw_dae_instanced_shape(mrw_dae_reader *reader,
                                                      const mrw_dae_element *child) {
    if (child->name != MRW_DAE_INSTANCE_GEOMETRY && child->name != MRW_DAE_INSTANCE_CONTROLLER)
        return NULL;
    const mrw_str url = mrw_dae_attribute(child, MRW_DAE_URL);
    const mrw_dae_element *controller =
        child->name == MRW_DAE_INSTANCE_CONTROLLER
            ? mrw_dae_find(reader->tree, child, url, MRW_DAE_CONTROLLER)
            : NULL;
    return controller ? controller : mrw_dae_find_shape(reader, child, url);
}

// `weight_count` counts the morph weights that the placement's node has so far.
static bool mrw_dae_add_instance(mrw_dae_reader *reader, mrw_dae_joints *joints, marrow_index place,
                                 const mrw_dae_element *element, const mrw_dae_element *shape,
                                 uint32_t *weight_count) {
    mrw_dae_meshes *meshes = reader->meshes;
    const mrw_dae_placement *placement = &reader->placements.items[place];
    const bool is_first = shape->made.mesh == MARROW_NONE;
    const mrw_dae_mesh *mesh = mrw_dae_get_mesh(reader, shape, element, placement->frame);
    if (!mesh || mesh->index == MARROW_NONE)
        return mesh != NULL;
    marrow_instance instance = marrow_default_instance();
    instance.node = placement->node;
    instance.mesh = mesh->index;
    if (!is_first) {
        MRW_CHECK(mrw_dae_bind_materials(reader, element,
                                         meshes->surfaces.items + mesh->first_surface,
                                         mesh->surface_count, meshes->materials.items));
        instance.materials = meshes->materials.items;
    }
    mrw_dae_frame frame = placement->frame;
    MRW_CHECK(mesh->skin ? mrw_dae_get_skin(reader, joints, mesh, element, place, &instance.skin)
                         : mrw_dae_instanced_frame(reader, mesh->geometry, element, &frame));
    if (!mrw_dae_same_frame(frame, placement->frame)) {
        marrow_node helper = marrow_default_node();
        instance.node =
            mrw_dae_add_helper(reader, &helper, placement->node, frame, placement->frame);
    }
    const bool is_on_node = instance.node == placement->node;
    MRW_CHECK(mrw_dae_note_weights(reader, mesh, instance.node, is_on_node ? *weight_count : 0));
    *weight_count += is_on_node ? mesh->morph_count : 0;
    return mrw_work(mrw_dae_at(reader->tree, element), 256 + element->size + mesh->morph_count) &&
           marrow_add_instance(reader->builder, &instance) != MARROW_NONE;
}

static bool mrw_dae_add_unused_geometries(mrw_dae_reader *reader) {
    MRW_DAE_EACH_NAMED (library, mrw_dae_root(reader->tree, 0), MRW_DAE_LIBRARY_GEOMETRIES) {
        MRW_DAE_EACH_NAMED (geometry, library, MRW_DAE_GEOMETRY)
            MRW_CHECK(geometry->is_deformed ||
                      mrw_dae_get_mesh(reader, geometry, geometry, reader->frame));
    }
    return true;
}

static bool mrw_dae_report_unused_controllers(mrw_dae_reader *reader) {
    MRW_DAE_EACH_NAMED (library, mrw_dae_root(reader->tree, 0), MRW_DAE_LIBRARY_CONTROLLERS) {
        MRW_DAE_EACH_NAMED (controller, library, MRW_DAE_CONTROLLER)
            MRW_CHECK(controller->is_deformed || controller->made.mesh != MARROW_NONE ||
                      mrw_warn(mrw_dae_at(reader->tree, controller), MARROW_WARNING_SKIPPED,
                               "controller \"%s\" is skipped: no node instances it",
                               mrw_dae_label(controller)));
    }
    return true;
}

static void mrw_dae_release_meshes(mrw_context *context, mrw_dae_meshes *meshes) {
    MRW_RELEASE(context, &meshes->primitive.joined);
    MRW_RELEASE(context, &meshes->skin.influences);
    MRW_RELEASE(context, &meshes->morphs.deltas);
    MRW_RELEASE(context, &meshes->meshes);
    MRW_RELEASE(context, &meshes->surfaces);
}

bool mrw_dae_add_instances(mrw_dae_reader *reader) {
    reader->meshes = MRW_PUSH_ZEROED(reader->context, MARROW_LIFETIME_LOAD, mrw_dae_meshes, 1);
    MRW_CHECK(reader->meshes && mrw_dae_find_implied_morphs(reader, &reader->meshes->morphs));
    mrw_dae_joints joints = MRW_ZERO;
    for (marrow_index i = 0; i < reader->placements.count; i++) {
        const mrw_dae_element *node = reader->placements.items[i].element;
        uint32_t weight_count = 0;
        MRW_DAE_EACH (child, node->name == MRW_DAE_NODE ? node : NULL) {
            const mrw_dae_element *shape = mrw_dae_instanced_shape(reader, child);
            MRW_CHECK(!shape ||
                      mrw_dae_add_instance(reader, &joints, i, child, shape, &weight_count));
        }
    }
    MRW_CHECK(mrw_dae_add_unused_geometries(reader) && mrw_dae_report_unused_controllers(reader));
    mrw_dae_release_meshes(reader->context, reader->meshes);
    mrw_dae_release_search(reader->context, &joints.placements);
    return mrw_ok(reader->context);
}
