// From a builder to a scene: the passes, then one owner for all that stays.
#include "passes/passes.h"
#include "scene/bulk.h"

static bool mrw_run_passes(marrow_builder *builder) {
    static bool (*const passes[])(marrow_builder *) = {
        mrw_apply_skips,         mrw_validate_links,   mrw_arrange_nodes,     mrw_limit_influences,
        mrw_convert_conventions, mrw_generate_normals, mrw_generate_tangents, mrw_find_lods,
        mrw_finish_images,       mrw_place_nodes};
    const size_t count = MRW_COUNT_OF(passes);
    for (size_t i = 0; i < count; i++) {
        const float share = (float)i / (float)count * (1 - MRW_READING_SHARE);
        MRW_CHECK(mrw_progress(&builder->context, MRW_READING_SHARE + share) && passes[i](builder));
    }
    return true;
}

static bool mrw_keep_dependencies(marrow_builder *builder) {
    marrow_scene *scene = &builder->scene;
    scene->dependency_count = builder->files.dependencies.count;
    marrow_dependency *dependencies = MRW_COPY_ARRAY(
        builder, marrow_dependency, builder->files.dependencies.items, scene->dependency_count);
    scene->dependencies = dependencies;
    MRW_CHECK(dependencies);
    for (size_t i = 0; i < scene->dependency_count; i++)
        MRW_CHECK(mrw_keep_string(builder, &dependencies[i].path));
    return true;
}

#define MRW_PUBLISH(builder, type, array, counter)                                                 \
    ((builder)->scene.counter = (builder)->array.count,                                            \
     (builder)->scene.array =                                                                      \
         (const type *)mrw_adopt(&(builder)->context, MARROW_LIFETIME_SCENE,                       \
                                 (builder)->array.items, (builder)->array.count, sizeof(type)))

static marrow_scene *mrw_publish(marrow_builder *builder) {
    mrw_context *context = &builder->context;
    MRW_PUBLISH(builder, marrow_node, nodes, node_count);
    MRW_PUBLISH(builder, marrow_subscene, subscenes, subscene_count);
    MRW_PUBLISH(builder, marrow_instance, instances, instance_count);
    MRW_PUBLISH(builder, marrow_mesh, meshes, mesh_count);
    MRW_PUBLISH(builder, marrow_vertex_set, vertex_sets, vertex_set_count);
    MRW_PUBLISH(builder, marrow_skin, skins, skin_count);
    MRW_PUBLISH(builder, marrow_clip, clips, clip_count);
    MRW_PUBLISH(builder, marrow_material, materials, material_count);
    MRW_PUBLISH(builder, marrow_variant, variants, variant_count);
    MRW_PUBLISH(builder, marrow_texture, textures, texture_count);
    MRW_PUBLISH(builder, marrow_image, images, image_count);
    MRW_PUBLISH(builder, marrow_camera, cameras, camera_count);
    MRW_PUBLISH(builder, marrow_light, lights, light_count);
    MRW_PUBLISH(builder, marrow_lod_group, lod_groups, lod_group_count);
    marrow_scene *scene = (marrow_scene *)mrw_object_create(context, sizeof *scene);
    if (!scene || !mrw_keep_dependencies(builder) ||
        !mrw_keep_warnings(context, &builder->scene.warnings, &builder->scene.warning_count))
        return NULL;
    *scene = builder->scene;
    scene->has_bulk_data = true;
    mrw_sweep_bulk_data(context, scene);
    return mrw_progress(context, 1) ? scene : NULL;
}

marrow_scene *marrow_finish_builder(marrow_builder *builder, marrow_error *error) {
    if (!builder) {
        mrw_report(error, MARROW_ERROR_OUT_OF_MEMORY, "out of memory");
        return NULL;
    }
    const marrow_allocator allocator = builder->context.options.allocator;
    marrow_set_place(builder, NULL, 0, NULL);
    marrow_scene *scene = mrw_run_passes(builder) ? mrw_publish(builder) : NULL;
    mrw_files_close(&builder->files);
    scene = (marrow_scene *)mrw_context_finish(&builder->context, scene, error);
    mrw_allocator_release(&allocator, builder, sizeof *builder);
    return scene;
}

void marrow_free(marrow_scene *scene) {
    mrw_object_free(scene);
}
