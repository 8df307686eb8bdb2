// A mesh gets a vertex set for each primitive, deformed by the controllers above its geometry.
#include "formats/collada/mesh/mesh.h"

#include "formats/collada/mesh/shape.h"
#include "formats/collada/scene/asset.h"
#include "formats/collada/scene/extras.h"

static bool mrw_dae_read_implied_morph(mrw_dae_reader *reader, const mrw_dae_element *geometry) {
    mrw_dae_tree *tree = reader->tree;
    const marrow_index found = mrw_map_get(&reader->meshes->morphs.implied,
                                           mrw_dae_number(tree, geometry), mrw_str_of(NULL));
    if (found == MARROW_NONE)
        return true;
    const mrw_dae_element *controller = &tree->elements.items[found];
    mrw_dae_edit(tree, controller)->is_deformed = true;
    return mrw_work(reader->context, controller->size) &&
           mrw_dae_read_morph(reader, mrw_dae_child(controller, MRW_DAE_MORPH),
                              &reader->meshes->morphs);
}

// Reads the controllers from `shape` down, and replaces it by their geometry, or NULL.
static bool mrw_dae_read_controllers(mrw_dae_reader *reader, const mrw_dae_element **shape) {
    mrw_dae_meshes *meshes = reader->meshes;
    mrw_dae_morphs *morphs = &meshes->morphs;
    meshes->skin.element = NULL;
    meshes->skin.needs_static_joint = false;
    morphs->morphs.count = morphs->targets.count = morphs->runs.count = 0;
    morphs->base_share = 1;
    size_t steps = 0;
    while (*shape && (*shape)->name == MRW_DAE_CONTROLLER) {
        const mrw_dae_element *skin = mrw_dae_child(*shape, MRW_DAE_SKIN);
        const mrw_dae_element *morph = mrw_dae_child(*shape, MRW_DAE_MORPH);
        if (skin && meshes->skin.element)
            MRW_CHECK(mrw_warn(mrw_dae_at(reader->tree, skin), MARROW_WARNING_SKIPPED,
                               "a skin under another skin is skipped"));
        else if (skin)
            MRW_CHECK(mrw_dae_read_skin(reader, skin, &meshes->skin));
        else if (morph)
            MRW_CHECK(mrw_dae_read_morph(reader, morph, morphs));
        *shape = mrw_dae_deformed_shape(reader, *shape, &steps);
    }
    if (*shape && morphs->morphs.count == 0)
        MRW_CHECK(mrw_dae_read_implied_morph(reader, *shape));
    return mrw_ok(reader->context);
}

static bool mrw_dae_add_surface(mrw_dae_reader *reader, const mrw_dae_primitive *primitive,
                                bool is_double_sided) {
    mrw_dae_surface surface = {mrw_str_of(primitive->result.name), NULL, 0, is_double_sided};
    size_t first = 0;
    for (size_t i = primitive->inputs.list.count; i-- > 0;) {
        if (primitive->inputs.list.items[i].role == MRW_DAE_ROLE_TEXCOORD) {
            first = i;
            surface.uv_set_count++;
        }
    }
    // A material only has to choose among UV sets if there are several.
    if (surface.uv_set_count > 1) {
        mrw_dae_uv_set *sets =
            MRW_PUSH(reader->context, MARROW_LIFETIME_LOAD, mrw_dae_uv_set, surface.uv_set_count);
        MRW_CHECK(sets);
        for (size_t i = 0; i < surface.uv_set_count; i++) {
            sets[i].set = primitive->inputs.list.items[first + i].set;
            sets[i].source = primitive->inputs.list.items[first + i].source.element;
        }
        surface.uv_sets = sets;
    }
    return MRW_APPEND(reader->context, &reader->meshes->surfaces, surface);
}

static bool mrw_dae_add_primitive(mrw_dae_reader *reader, const mrw_dae_element *element,
                                  const mrw_dae_element *vertices, bool is_double_sided) {
    mrw_dae_meshes *meshes = reader->meshes;
    mrw_dae_primitive *primitive = &meshes->primitive;
    MRW_CHECK(mrw_dae_read_primitive(reader, element, vertices, primitive));
    if (primitive->result.index_count == 0)
        return true;
    MRW_CHECK(mrw_dae_morph_primitive(reader, &meshes->morphs, primitive));
    MRW_CHECK(!meshes->skin.element || mrw_dae_skin_primitive(reader, &meshes->skin, primitive));
    mrw_dae_at(reader->tree, element);
    primitive->result.vertex_set = marrow_add_vertex_set(reader->builder, &primitive->vertices);
    return primitive->result.vertex_set != MARROW_NONE &&
           MRW_APPEND(reader->context, &meshes->primitives, primitive->result) &&
           mrw_dae_add_surface(reader, primitive, is_double_sided);
}

static bool mrw_dae_add_primitives(mrw_dae_reader *reader, const mrw_dae_element *geometry) {
    const mrw_dae_element *mesh = mrw_dae_child(geometry, MRW_DAE_MESH);
    const mrw_dae_element *vertices = mrw_dae_child(mesh, MRW_DAE_VERTICES);
    MRW_CHECK(mrw_work(reader->context, 16 * (uint64_t)geometry->size));
    bool is_double_sided = false;
    mrw_dae_extra_flag(reader, geometry, "double_sided", &is_double_sided);
    bool is_cloud = vertices != NULL;
    MRW_DAE_EACH (element, mesh) {
        if (mrw_dae_is_primitive(element->name)) {
            MRW_CHECK(mrw_dae_add_primitive(reader, element, vertices, is_double_sided));
            is_cloud = false;
        }
    }
    return !is_cloud || mrw_dae_add_primitive(reader, vertices, vertices, is_double_sided);
}

// Finds the geometry's frame from its instance's. A skinned mesh is moved into the frame of its
// skin.
static bool mrw_dae_settle_frame(mrw_dae_reader *reader, const mrw_dae_element *geometry,
                                 const mrw_dae_element *instance, mrw_dae_frame frame) {
    mrw_dae_skin *skin = &reader->meshes->skin;
    mrw_dae_frame *own = &reader->meshes->morphs.base_frame;
    MRW_CHECK(!skin->element || mrw_dae_instanced_frame(reader, skin->element, instance, &frame));
    *own = frame;
    MRW_CHECK(
        mrw_dae_instanced_frame(reader, geometry, skin->element ? skin->element : instance, own));
    if (skin->element && !mrw_dae_same_frame(*own, frame)) {
        const marrow_mat4 change = mrw_dae_frame_change(*own, frame);
        skin->bind_shape = mrw_mat4_mul(&skin->bind_shape, &change);
    }
    return true;
}

static bool mrw_dae_add_mesh(mrw_dae_reader *reader, const mrw_dae_element *geometry,
                             const mrw_dae_element *instance, mrw_dae_frame frame,
                             mrw_dae_mesh *mesh) {
    mrw_dae_meshes *meshes = reader->meshes;
    meshes->primitives.count = 0;
    mesh->first_surface = meshes->surfaces.count;
    MRW_CHECK(mrw_dae_settle_frame(reader, geometry, instance, frame));
    MRW_CHECK(mrw_dae_add_primitives(reader, geometry));
    mesh->surface_count = meshes->primitives.count;
    if (mesh->surface_count == 0)
        return true;
    mesh->geometry = geometry;
    mesh->skin = meshes->skin.element;
    mesh->needs_static_joint = meshes->skin.needs_static_joint;
    mesh->morph_count = (uint32_t)meshes->morphs.morphs.count;
    mesh->first_run = meshes->runs.count;
    mesh->run_count = meshes->morphs.runs.count;
    for (size_t i = 0; i < mesh->run_count; i++)
        MRW_CHECK(MRW_APPEND(reader->context, &meshes->runs, meshes->morphs.runs.items[i]));

    MRW_CHECK(MRW_RESERVE(reader->context, &meshes->materials, mesh->surface_count));
    MRW_CHECK(mrw_dae_bind_materials(reader, instance, meshes->surfaces.items + mesh->first_surface,
                                     mesh->surface_count, meshes->materials.items));
    for (size_t i = 0; i < mesh->surface_count; i++)
        meshes->primitives.items[i].material = meshes->materials.items[i];
    marrow_mesh result = MRW_ZERO;
    result.name = mrw_dae_label(geometry);
    result.primitives = meshes->primitives.items;
    result.primitive_count = meshes->primitives.count;
    result.morphs = meshes->morphs.morphs.items;
    result.morph_count = meshes->morphs.morphs.count;
    MRW_CHECK(mrw_dae_read_properties(reader, geometry, &result.extras));
    mrw_dae_at(reader->tree, geometry);
    mesh->index = marrow_add_mesh(reader->builder, &result);
    return mesh->index != MARROW_NONE;
}

const mrw_dae_mesh *mrw_dae_get_mesh(mrw_dae_reader *reader, const mrw_dae_element *shape,
                                     const mrw_dae_element *instance, mrw_dae_frame frame) {
    mrw_dae_meshes *meshes = reader->meshes;
    if (shape->made.mesh == MARROW_NONE) {
        mrw_dae_mesh mesh = MRW_ZERO;
        mesh.index = MARROW_NONE;
        const mrw_dae_element *geometry = shape;
        if (!mrw_dae_read_controllers(reader, &geometry) ||
            (geometry && !mrw_dae_add_mesh(reader, geometry, instance, frame, &mesh)) ||
            !MRW_APPEND(reader->context, &meshes->meshes, mesh))
            return NULL;
        mrw_dae_edit(reader->tree, shape)->made.mesh = (marrow_index)(meshes->meshes.count - 1);
    }
    return &meshes->meshes.items[shape->made.mesh];
}
