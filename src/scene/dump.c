// A scene as text: the walk through the model.
#include "scene/dump_fields.h"

// Opens an object and writes its fields. Its arrays may follow, and then mrw_dump_close.
#define MRW_DUMP_OPEN(dump, type, index, name, object, defaults)                                   \
    (mrw_dump_open(dump, #type, index, name),                                                      \
     mrw_dump_fields(dump, object, defaults, mrw_dump_##type##_fields,                             \
                     MRW_COUNT_OF(mrw_dump_##type##_fields)))

// Writes the whole of an object that has no arrays.
#define MRW_DUMP_WHOLE(dump, type, index, name, object, defaults)                                  \
    (MRW_DUMP_OPEN(dump, type, index, name, object, defaults), mrw_dump_close(dump))

static void mrw_dump_indices(mrw_dump *dump, const char *name, const uint32_t *indices,
                             size_t count) {
    mrw_dump_integers(dump, name, indices, count, sizeof *indices);
}

static void mrw_dump_names(mrw_dump *dump, const char *kind, const char *const *names,
                           size_t count) {
    for (size_t i = 0; i < count; i++) {
        mrw_dump_open(dump, kind, SIZE_MAX, names[i]);
        mrw_dump_close(dump);
    }
}

static void mrw_dump_streams(mrw_dump *dump, const marrow_stream *streams, size_t count,
                             size_t item_count) {
    for (size_t i = 0; i < count; i++) {
        MRW_DUMP_OPEN(dump, stream, i, streams[i].name, &streams[i], NULL);
        mrw_dump_floats(dump, "values", streams[i].values, item_count, streams[i].components);
        mrw_dump_close(dump);
    }
}

static void mrw_dump_heading(mrw_dump *dump, const marrow_scene *scene) {
    const marrow_asset *asset = &scene->asset;
    MRW_DUMP_OPEN(dump, scene, SIZE_MAX, NULL, scene, NULL);
    if (scene->bounds.min.x <= scene->bounds.max.x)
        mrw_dump_floats(dump, "bounds", &scene->bounds, 1, 6);
    MRW_DUMP_WHOLE(dump, conventions, SIZE_MAX, NULL, &scene->conventions, NULL);
    mrw_dump_close(dump);

    MRW_DUMP_OPEN(dump, asset, SIZE_MAX, NULL, asset, NULL);
    mrw_dump_names(dump, "extension_used", asset->extensions_used, asset->extension_used_count);
    mrw_dump_names(dump, "extension_required", asset->extensions_required,
                   asset->extension_required_count);
    MRW_DUMP_WHOLE(dump, conventions, SIZE_MAX, NULL, &asset->conventions, NULL);
    mrw_dump_close(dump);
}

static void mrw_dump_nodes(mrw_dump *dump, const marrow_scene *scene) {
    for (size_t i = 0; i < scene->subscene_count; i++) {
        const marrow_subscene *subscene = &scene->subscenes[i];
        MRW_DUMP_OPEN(dump, subscene, i, subscene->name, subscene, NULL);
        mrw_dump_indices(dump, "roots", subscene->roots, subscene->root_count);
        mrw_dump_close(dump);
    }
    const marrow_node node = marrow_default_node();
    for (size_t i = 0; i < scene->node_count; i++)
        MRW_DUMP_WHOLE(dump, node, i, scene->nodes[i].name, &scene->nodes[i], &node);
}

static void mrw_dump_instances(mrw_dump *dump, const marrow_scene *scene) {
    const marrow_instance defaults = marrow_default_instance();
    for (size_t i = 0; i < scene->instance_count; i++) {
        const marrow_instance *instance = &scene->instances[i];
        const marrow_mesh *mesh = &scene->meshes[instance->mesh];
        MRW_DUMP_OPEN(dump, instance, i, NULL, instance, &defaults);
        mrw_dump_indices(dump, "materials", instance->materials, mesh->primitive_count);
        mrw_dump_floats(dump, "weights", instance->weights, mesh->morph_count, 1);
        mrw_dump_floats(dump, "copies", instance->copies, instance->copy_count,
                        sizeof(marrow_transform) / sizeof(float));
        mrw_dump_streams(dump, instance->copy_streams, instance->copy_stream_count,
                         instance->copy_count);
        mrw_dump_close(dump);
    }
}

static void mrw_dump_mesh(mrw_dump *dump, const marrow_mesh *mesh, size_t index) {
    const marrow_primitive defaults = marrow_default_primitive();
    MRW_DUMP_OPEN(dump, mesh, index, mesh->name, mesh, NULL);
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        const marrow_primitive *primitive = &mesh->primitives[i];
        MRW_DUMP_OPEN(dump, primitive, i, primitive->name, primitive, &defaults);
        mrw_dump_indices(dump, "indices", primitive->indices, primitive->index_count);
        for (size_t k = 0; k < primitive->variant_material_count; k++)
            MRW_DUMP_WHOLE(dump, variant_material, k, NULL, &primitive->variant_materials[k], NULL);
        mrw_dump_close(dump);
    }
    for (size_t i = 0; i < mesh->morph_count; i++)
        MRW_DUMP_WHOLE(dump, morph, i, mesh->morphs[i].name, &mesh->morphs[i], NULL);
    mrw_dump_close(dump);
}

static void mrw_dump_vertex_set(mrw_dump *dump, const marrow_vertex_set *set, size_t index) {
    MRW_DUMP_OPEN(dump, vertex_set, index, NULL, set, NULL);
    mrw_dump_integers(dump, "joints", set->joints, set->vertex_count * set->influence_count,
                      sizeof *set->joints);
    mrw_dump_floats(dump, "weights", set->weights, set->vertex_count, set->influence_count);
    mrw_dump_streams(dump, set->streams, set->stream_count, set->vertex_count);
    for (size_t i = 0; i < set->target_count; i++) {
        const marrow_morph_target *target = &set->targets[i];
        MRW_DUMP_OPEN(dump, morph_target, i, NULL, target, NULL);
        mrw_dump_indices(dump, "vertices", target->vertices, target->delta_count);
        mrw_dump_streams(dump, target->streams, target->stream_count, target->delta_count);
        mrw_dump_close(dump);
    }
    mrw_dump_close(dump);
}

static void mrw_dump_skin(mrw_dump *dump, const marrow_skin *skin, size_t index) {
    const marrow_skin defaults = marrow_default_skin();
    MRW_DUMP_OPEN(dump, skin, index, skin->name, skin, &defaults);
    mrw_dump_indices(dump, "joints", skin->joints, skin->joint_count);
    mrw_dump_floats(dump, "inverse_binds", skin->inverse_binds, skin->joint_count, 16);
    mrw_dump_close(dump);
}

static void mrw_dump_clip(mrw_dump *dump, const marrow_clip *clip, size_t index) {
    MRW_DUMP_OPEN(dump, clip, index, clip->name, clip, NULL);
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        const size_t per_key = channel->interpolation == MARROW_INTERPOLATION_CUBIC ? 3 : 1;
        MRW_DUMP_OPEN(dump, channel, i, NULL, channel, NULL);
        mrw_dump_floats(dump, "times", channel->times, channel->key_count, 1);
        mrw_dump_floats(dump, "values", channel->values, channel->key_count * per_key,
                        channel->components);
        mrw_dump_close(dump);
    }
    mrw_dump_close(dump);
}

static void mrw_dump_materials(mrw_dump *dump, const marrow_scene *scene) {
    const marrow_material defaults = marrow_default_material();
    const marrow_map map = marrow_default_map();
    for (size_t i = 0; i < scene->material_count; i++) {
        const marrow_material *material = &scene->materials[i];
        MRW_DUMP_OPEN(dump, material, i, material->name, material, &defaults);
        mrw_dump_indices(dump, "lods", material->lods, material->lod_count);
        for (size_t k = 0; k < material->map_count; k++)
            MRW_DUMP_WHOLE(dump, map, k, NULL, &material->maps[k], &map);
        mrw_dump_close(dump);
    }
    for (size_t i = 0; i < scene->variant_count; i++)
        MRW_DUMP_WHOLE(dump, variant, i, scene->variants[i].name, &scene->variants[i], NULL);
}

static void mrw_dump_textures(mrw_dump *dump, const marrow_scene *scene) {
    const marrow_texture texture = marrow_default_texture();
    for (size_t i = 0; i < scene->texture_count; i++)
        MRW_DUMP_WHOLE(dump, texture, i, scene->textures[i].name, &scene->textures[i], &texture);
    for (size_t i = 0; i < scene->image_count; i++) {
        const marrow_image *image = &scene->images[i];
        const size_t pixel_count = (size_t)image->pixels.width * image->pixels.height;
        MRW_DUMP_OPEN(dump, image, i, image->name, image, NULL);
        mrw_dump_integers(dump, "data", image->data, image->data_size, 1);
        mrw_dump_integers(dump, "pixels.rgba", image->pixels.rgba, 4 * pixel_count, 1);
        mrw_dump_close(dump);
    }
}

static void mrw_dump_optics(mrw_dump *dump, const marrow_scene *scene) {
    const marrow_camera camera = marrow_default_camera();
    for (size_t i = 0; i < scene->camera_count; i++)
        MRW_DUMP_WHOLE(dump, camera, i, scene->cameras[i].name, &scene->cameras[i], &camera);
    const marrow_light light = marrow_default_light();
    for (size_t i = 0; i < scene->light_count; i++)
        MRW_DUMP_WHOLE(dump, light, i, scene->lights[i].name, &scene->lights[i], &light);
}

static void mrw_dump_lod_group(mrw_dump *dump, const marrow_lod_group *group, size_t index) {
    MRW_DUMP_OPEN(dump, lod_group, index, group->name, group, NULL);
    for (size_t i = 0; i < group->level_count; i++)
        MRW_DUMP_WHOLE(dump, lod_level, i, NULL, &group->levels[i], NULL);
    mrw_dump_close(dump);
}

static void mrw_dump_buffers(mrw_dump *dump, const marrow_scene *scene) {
    for (size_t i = 0; i < scene->buffer_count; i++)
        MRW_DUMP_WHOLE(dump, buffer, i, scene->buffers[i].name, &scene->buffers[i], NULL);
    for (size_t i = 0; i < scene->buffer_view_count; i++) {
        const marrow_buffer_view *view = &scene->buffer_views[i];
        MRW_DUMP_OPEN(dump, buffer_view, i, view->name, view, NULL);
        mrw_dump_integers(dump, "data", view->data, view->size, 1);
        mrw_dump_close(dump);
    }
    for (size_t i = 0; i < scene->accessor_count; i++) {
        const marrow_accessor *accessor = &scene->accessors[i];
        MRW_DUMP_OPEN(dump, accessor, i, accessor->name, accessor, NULL);
        mrw_dump_floats(dump, "min", accessor->min, 1, marrow_count_components(accessor->type));
        mrw_dump_floats(dump, "max", accessor->max, 1, marrow_count_components(accessor->type));
        if (accessor->sparse)
            MRW_DUMP_WHOLE(dump, accessor_sparse, SIZE_MAX, NULL, accessor->sparse, NULL);
        mrw_dump_close(dump);
    }
}

static void mrw_dump_model(mrw_dump *dump, const marrow_scene *scene) {
    mrw_dump_heading(dump, scene);
    mrw_dump_nodes(dump, scene);
    mrw_dump_instances(dump, scene);
    for (size_t i = 0; i < scene->mesh_count; i++)
        mrw_dump_mesh(dump, &scene->meshes[i], i);
    for (size_t i = 0; i < scene->vertex_set_count; i++)
        mrw_dump_vertex_set(dump, &scene->vertex_sets[i], i);
    for (size_t i = 0; i < scene->skin_count; i++)
        mrw_dump_skin(dump, &scene->skins[i], i);
    for (size_t i = 0; i < scene->clip_count; i++)
        mrw_dump_clip(dump, &scene->clips[i], i);
    mrw_dump_materials(dump, scene);
    mrw_dump_textures(dump, scene);
    mrw_dump_optics(dump, scene);
    for (size_t i = 0; i < scene->lod_group_count; i++)
        mrw_dump_lod_group(dump, &scene->lod_groups[i], i);
    mrw_dump_buffers(dump, scene);
    // A warning's message names folders, and its wording is no part of the API.
    for (size_t i = 0; i < scene->warning_count; i++) {
        const marrow_warning *warning = &scene->warnings[i];
        MRW_DUMP_WHOLE(dump, warning, i, marrow_warning_name(warning->code), warning, NULL);
    }
}

size_t marrow_dump_scene(const marrow_scene *scene, char *text, size_t capacity) {
    mrw_dump dump = {text, text ? capacity : 0, 0, 0};
    if (scene)
        mrw_dump_model(&dump, scene);
    if (text && capacity > 0)
        text[MRW_MIN(dump.size, capacity - 1)] = '\0';
    return dump.size;
}
