// Submeshes as primitives, the mesh on its node, and its levels of detail.
#include "formats/ogre/model/mesh.h"

#include "formats/ogre/model/geometry.h"
#include "formats/ogre/model/links.h"
#include "formats/ogre/model/morphs.h"
#include "io/files/input.h"

typedef struct mrw_ogre_lods {
    const marrow_primitive *primitives; // at full detail, one for each submesh
    mrw_map mesh_by_path;
    MRW_ARRAY(marrow_lod_level) levels;
} mrw_ogre_lods;

// Whether an index is drawn, or only tells a geometry shader of the neighbours.
static bool mrw_ogre_is_drawn(marrow_index_mode mode, size_t place, size_t count) {
    if (mode == MARROW_INDICES_LINES)
        return place % 4 == 1 || place % 4 == 2;
    if (mode == MARROW_INDICES_LINE_STRIP)
        return place > 0 && place + 1 < count;
    return place % 2 == 0;
}

static bool mrw_ogre_drop_adjacency(mrw_context *context, mrw_ogre_faces *faces, size_t count) {
    const mrw_indices all = faces->indices;
    mrw_indices drawn = MRW_ZERO;
    MRW_CHECK(MRW_RESERVE(context, &drawn, count));
    for (size_t i = 0; i < count; i++) {
        if (mrw_ogre_is_drawn(faces->mode, i, count))
            drawn.items[drawn.count++] = all.count > 0 ? all.items[i] : (uint32_t)i;
    }
    mrw_free(context, all.items);
    faces->indices = drawn;
    return mrw_warn(context, MARROW_WARNING_SKIPPED, "the adjacency of faces is ignored");
}

// Faces without indices draw the first `unindexed` vertices in order.
static bool mrw_ogre_take_faces(mrw_ogre_model *model, mrw_ogre_faces *faces, size_t unindexed,
                                marrow_primitive *primitive) {
    const size_t count = faces->indices.count > 0 ? faces->indices.count : unindexed;
    if (faces->has_adjacency)
        MRW_CHECK(mrw_ogre_drop_adjacency(model->context, faces, count));
    else if (faces->indices.count == 0)
        return marrow_set_indices(model->builder, faces->mode, NULL, count, primitive);
    const uint32_t *indices =
        (const uint32_t *)mrw_adopt(model->context, MARROW_LIFETIME_BULK, faces->indices.items,
                                    faces->indices.count, sizeof(uint32_t));
    return indices && marrow_set_indices(model->builder, faces->mode, indices, faces->indices.count,
                                         primitive);
}

static bool mrw_ogre_make_primitive(mrw_ogre_model *model, mrw_ogre_submesh *submesh,
                                    marrow_primitive *primitive) {
    mrw_context *context = model->context;
    mrw_ogre_geometry *geometry = submesh->geometry;
    MRW_CHECK(
        mrw_ogre_check_reach(context, submesh->faces.vertices, geometry->vertex_count, "vertex"));
    MRW_CHECK(mrw_ogre_add_geometry(model, geometry));
    primitive->name = submesh->name;
    primitive->vertex_set = geometry->vertex_set;

    context->line = submesh->line;
    MRW_CHECK(mrw_ogre_use_material(&model->materials, submesh, &primitive->material));
    return mrw_ogre_take_faces(model, &submesh->faces, geometry->vertex_count, primitive);
}

// Makes one primitive for each submesh; it has no indices where there is nothing to draw.
static bool mrw_ogre_make_primitives(mrw_ogre_model *model, const mrw_ogre_document *document,
                                     const marrow_primitive **made) {
    mrw_context *context = model->context;
    mrw_ogre_submesh *submeshes = document->submeshes.items;
    const size_t count = document->submeshes.count;
    for (size_t i = 0; i < document->submesh_names.count; i++) {
        const mrw_ogre_submesh_name *name = &document->submesh_names.items[i];
        context->line = name->line;
        if (name->submesh < count)
            submeshes[name->submesh].name = name->name;
        else
            MRW_CHECK(mrw_warn(context, MARROW_WARNING_REFERENCE,
                               "the name \"%s\" is for submesh %u, of %zu", name->name,
                               (unsigned)name->submesh, count));
    }
    marrow_primitive *primitives = MRW_PUSH(context, MARROW_LIFETIME_LOAD, marrow_primitive, count);
    MRW_CHECK(primitives);
    for (size_t i = 0; i < count; i++) {
        primitives[i] = marrow_default_primitive();
        if (submeshes[i].geometry)
            MRW_CHECK(mrw_ogre_make_primitive(model, &submeshes[i], &primitives[i]));
    }
    *made = primitives;
    return true;
}

// Adds a mesh of those primitives that have indices. With none, `index` is MARROW_NONE.
static bool mrw_ogre_add_drawn(mrw_ogre_model *model, const mrw_ogre_document *document,
                               const marrow_primitive *primitives, const char *name,
                               marrow_index *index) {
    MRW_ARRAY(marrow_primitive) drawn = MRW_ZERO;
    MRW_CHECK(name && mrw_work(model->context, 32 * (uint64_t)document->submeshes.count));
    for (size_t i = 0; i < document->submeshes.count; i++) {
        if (primitives[i].index_count > 0)
            MRW_CHECK(MRW_APPEND(model->context, &drawn, primitives[i]));
    }
    marrow_mesh mesh = MRW_ZERO;
    mesh.name = name;
    mesh.primitives = drawn.items;
    mesh.primitive_count = drawn.count;
    if (document == model->mesh) {
        mesh.morphs = model->morphs.items;
        mesh.morph_count = model->morphs.count;
    }
    *index = drawn.count > 0 ? marrow_add_mesh(model->builder, &mesh) : MARROW_NONE;
    MRW_RELEASE(model->context, &drawn);
    return mrw_ok(model->context);
}

// NULL after a failure.
static const char *mrw_ogre_mesh_name(mrw_context *context, const mrw_ogre_document *document) {
    const mrw_str stem = mrw_ogre_stem(document->path);
    return stem.size > 0 ? mrw_push_str(context, MARROW_LIFETIME_LOAD, stem) : "mesh";
}

static size_t mrw_ogre_list_vertex_count(const mrw_ogre_document *mesh,
                                         const mrw_ogre_face_list *list) {
    const mrw_ogre_geometry *geometry =
        list->geometry ? list->geometry : mesh->submeshes.items[list->submesh].geometry;
    return geometry ? geometry->vertex_count : 0;
}

// Warns if it is not.
static bool mrw_ogre_is_level_sound(mrw_ogre_model *model, const mrw_ogre_level *level) {
    const char *part = "level of detail";
    for (size_t i = 0; i < level->face_lists.count; i++) {
        const mrw_ogre_face_list *list = &level->face_lists.items[i];
        model->context->line = list->line;
        MRW_CHECK(mrw_ogre_is_in_range(model->context, list->submesh, model->mesh->submeshes.count,
                                       "submesh", part));
        MRW_CHECK(mrw_ogre_is_in_reach(model->context, list->faces.vertices,
                                       mrw_ogre_list_vertex_count(model->mesh, list), "vertex",
                                       part));
    }
    return true;
}

// A submesh for which the level has no list stays at full detail.
static bool mrw_ogre_add_generated_level(mrw_ogre_model *model, const mrw_ogre_lods *lods,
                                         const mrw_ogre_level *level, marrow_index *mesh) {
    mrw_context *context = model->context;
    const size_t count = model->mesh->submeshes.count;
    marrow_primitive *primitives = MRW_ALLOC(context, marrow_primitive, count);
    MRW_CHECK(primitives);
    memcpy(primitives, lods->primitives, count * sizeof *primitives);
    for (size_t i = 0; i < level->face_lists.count; i++) {
        mrw_ogre_face_list *list = &level->face_lists.items[i];
        marrow_primitive *primitive = &primitives[list->submesh];
        const size_t vertex_count = mrw_ogre_list_vertex_count(model->mesh, list);
        if (list->geometry && vertex_count > 0) {
            MRW_CHECK(mrw_ogre_add_geometry(model, list->geometry));
            primitive->vertex_set = list->geometry->vertex_set;
        }
        context->line = list->line;
        MRW_CHECK(mrw_ogre_take_faces(model, &list->faces,
                                      list->draws_all_vertices ? vertex_count : 0, primitive));
    }
    const char *name = mrw_push_format(context, MARROW_LIFETIME_LOAD, "%s.lod%zu", model->name,
                                       lods->levels.count);
    MRW_CHECK(mrw_ogre_add_drawn(model, model->mesh, primitives, name, mesh));
    mrw_free(context, primitives);
    return true;
}

// The level is bent by the model's own skeleton, and its own links are not followed.
static bool mrw_ogre_add_manual_level(mrw_ogre_model *model, mrw_ogre_lods *lods,
                                      marrow_input *input, marrow_index *mesh) {
    mrw_context *context = model->context;
    const mrw_str path = mrw_str_of(input->path);
    *mesh = mrw_map_get(&lods->mesh_by_path, 0, path);
    if (*mesh != MARROW_NONE)
        return true;
    mrw_ogre_document *document = mrw_ogre_read_document(input, MRW_OGRE_MESH_KIND);
    const marrow_primitive *primitives = NULL;
    MRW_CHECK(document);
    if (document->poses.count + document->animations.count + document->levels.count > 0)
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_SKIPPED,
                           "the poses, animations and levels of a level of detail are ignored"));
    return mrw_ogre_link_geometry(context, document) &&
           mrw_ogre_make_primitives(model, document, &primitives) &&
           mrw_ogre_add_drawn(model, document, primitives, mrw_ogre_mesh_name(context, document),
                              mesh) &&
           mrw_map_add(context, &lods->mesh_by_path, 0, path, *mesh);
}

static bool mrw_ogre_add_level(mrw_ogre_model *model, mrw_ogre_lods *lods,
                               const mrw_ogre_level *source) {
    marrow_lod_level level = {model->mesh_node, MARROW_NONE, source->threshold};
    mrw_ogre_go_to(model->context, model->mesh, source->line);
    if (source->mesh_name.data) {
        marrow_input *input = NULL;
        MRW_CHECK(mrw_ogre_open_link(model, "level of detail", source->mesh_name, NULL, &input));
        if (!input)
            return true;
        MRW_CHECK(mrw_ogre_add_manual_level(model, lods, input, &level.mesh));
        marrow_close_input(input);
    } else if (mrw_ogre_is_level_sound(model, source)) {
        MRW_CHECK(mrw_ogre_add_generated_level(model, lods, source, &level.mesh));
    } else {
        return mrw_ok(model->context);
    }
    if (level.mesh == MARROW_NONE)
        level.node = MARROW_NONE;
    return MRW_APPEND(model->context, &lods->levels, level);
}

// Ogre states where each level starts. By coverage, the model states where it ends.
static void mrw_ogre_convert_thresholds(marrow_lod_metric metric, marrow_lod_level *levels,
                                        size_t count) {
    if (metric == MARROW_LOD_PIXEL_COUNT)
        levels[0].threshold = FLT_MAX;
    for (size_t i = 0; i < count; i++) {
        if (metric == MARROW_LOD_COVERAGE)
            levels[i].threshold = i + 1 < count ? levels[i + 1].threshold : 0;
        else if (metric == MARROW_LOD_UNSTATED)
            levels[i].threshold = 0;
    }
}

static bool mrw_ogre_add_levels(mrw_ogre_model *model, const marrow_primitive *primitives,
                                marrow_index mesh) {
    const mrw_ogre_document *document = model->mesh;
    const marrow_lod_level finest = {model->mesh_node, mesh, 0};
    mrw_ogre_lods lods = MRW_ZERO;
    lods.primitives = primitives;
    MRW_CHECK(MRW_APPEND(model->context, &lods.levels, finest));
    MRW_CHECK(mrw_map_add(model->context, &lods.mesh_by_path, 0, mrw_str_of(document->path), mesh));
    for (size_t i = 0; i < document->levels.count; i++)
        MRW_CHECK(mrw_ogre_add_level(model, &lods, &document->levels.items[i]));
    if (lods.levels.count == 1)
        return true;
    mrw_ogre_convert_thresholds(document->lod_metric, lods.levels.items, lods.levels.count);
    const marrow_lod_group group = {model->name, document->lod_metric, lods.levels.items,
                                    lods.levels.count};
    return marrow_add_lod_group(model->builder, &group) != MARROW_NONE;
}

// Clips are bound to nodes by name, so the node must not share a bone's.
static bool mrw_ogre_add_mesh_node(mrw_ogre_model *model) {
    marrow_node node = marrow_default_node();
    node.name = model->name;
    for (size_t tries = 1; model->skeleton && mrw_map_get(&model->skeleton->bone_by_name, 0,
                                                          mrw_str_of(node.name)) != MARROW_NONE;
         tries++) {
        node.name =
            mrw_push_format(model->context, MARROW_LIFETIME_LOAD, "%s.%zu", model->name, tries);
        MRW_CHECK(node.name);
    }
    model->mesh_node = marrow_add_node(model->builder, &node);
    return model->mesh_node != MARROW_NONE;
}

bool mrw_ogre_add_mesh(mrw_ogre_model *model) {
    mrw_context *context = model->context;
    model->name = mrw_ogre_mesh_name(context, model->mesh);
    MRW_CHECK(model->name && mrw_ogre_add_mesh_node(model));

    const marrow_primitive *primitives = NULL;
    marrow_instance instance = marrow_default_instance();
    MRW_CHECK(mrw_ogre_link_geometry(context, model->mesh));
    MRW_CHECK(mrw_ogre_make_morphs(model));
    MRW_CHECK(mrw_ogre_make_primitives(model, model->mesh, &primitives));
    MRW_CHECK(mrw_ogre_add_drawn(model, model->mesh, primitives, model->name, &instance.mesh));
    if (instance.mesh == MARROW_NONE) {
        model->morphs.count = 0;
        return true;
    }
    MRW_CHECK(mrw_ogre_add_levels(model, primitives, instance.mesh));
    instance.node = model->mesh_node;
    instance.skin = model->is_skinned ? model->skin : MARROW_NONE;
    return marrow_add_instance(model->builder, &instance) != MARROW_NONE;
}
