// Checking the indices between objects, once all are there. Errors name a path in the model.
#include "build/scan.h"
#include "passes/passes.h"

static bool mrw_allow_index(marrow_builder *builder, marrow_index index, size_t count,
                            const char *what) {
    return index == MARROW_NONE || mrw_require_index(builder, index, count, what);
}

static bool mrw_require_all(marrow_builder *builder, const marrow_index *indices,
                            size_t index_count, size_t count, const char *what) {
    for (size_t i = 0; i < index_count; i++)
        MRW_CHECK(mrw_require_index(builder, indices[i], count, what));
    return true;
}

static bool mrw_validate_node(marrow_builder *builder, size_t index) {
    const marrow_node *node = &builder->nodes.items[index];
    return mrw_allow_index(builder, node->parent, builder->nodes.count, "parent") &&
           mrw_allow_index(builder, node->camera, builder->cameras.count, "camera") &&
           mrw_allow_index(builder, node->light, builder->lights.count, "light");
}

static bool mrw_validate_subscene(marrow_builder *builder, size_t index) {
    const marrow_subscene *subscene = &builder->subscenes.items[index];
    return mrw_require_all(builder, subscene->roots, subscene->root_count, builder->nodes.count,
                           "node");
}

static bool mrw_validate_mesh(marrow_builder *builder, size_t index) {
    const marrow_mesh *mesh = &builder->meshes.items[index];
    const size_t material_count = builder->materials.count;
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        const marrow_primitive *primitive = &mesh->primitives[i];
        MRW_CHECK(mrw_allow_index(builder, primitive->material, material_count, "material"));
        for (size_t k = 0; k < primitive->variant_material_count; k++) {
            const marrow_variant_material *choice = &primitive->variant_materials[k];
            MRW_CHECK(
                mrw_require_index(builder, choice->variant, builder->variants.count, "variant"));
            MRW_CHECK(mrw_require_index(builder, choice->material, material_count, "material"));
        }
    }
    return true;
}

static bool mrw_validate_skin(marrow_builder *builder, size_t index) {
    const marrow_skin *skin = &builder->skins.items[index];
    return mrw_require_all(builder, skin->joints, skin->joint_count, builder->nodes.count,
                           "node") &&
           mrw_allow_index(builder, skin->root, builder->nodes.count, "node");
}

// Exporters leave any number in a place that has no weight.
static MRW_RARE bool mrw_clear_idle_joints(marrow_builder *builder, marrow_vertex_set *vertices) {
    const size_t count = vertices->vertex_count * vertices->influence_count;
    uint16_t *joints = MRW_PUSH(&builder->context, MARROW_LIFETIME_BULK, uint16_t, count);
    MRW_CHECK(joints);
    for (size_t i = 0; i < count; i++)
        joints[i] = vertices->weights[i] > 0 ? vertices->joints[i] : (uint16_t)0;
    vertices->joints = joints;
    vertices->palette_size = mrw_palette_size(joints, count);
    return mrw_warn(&builder->context, MARROW_WARNING_REFERENCE,
                    "joints that are out of range but have no weight are set to 0");
}

static bool mrw_validate_palette(marrow_builder *builder, marrow_index mesh_index,
                                 marrow_index skin) {
    if (skin == MARROW_NONE)
        return true;
    const marrow_mesh *mesh = &builder->meshes.items[mesh_index];
    const size_t joint_count = builder->skins.items[skin].joint_count;
    MRW_CHECK(mrw_work(&builder->context, mesh->primitive_count));
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        marrow_vertex_set *vertices = &builder->vertex_sets.items[mesh->primitives[i].vertex_set];
        MRW_CHECK(vertices->palette_size <= joint_count ||
                  mrw_clear_idle_joints(builder, vertices));
        if (vertices->palette_size > joint_count) {
            return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID,
                            "mesh %u (\"%.100s\") uses joint %zu, but skin %u has %zu joints",
                            (unsigned)mesh_index, mesh->name, vertices->palette_size - 1,
                            (unsigned)skin, joint_count);
        }
    }
    return true;
}

static bool mrw_validate_instance(marrow_builder *builder, size_t index) {
    const marrow_instance *instance = &builder->instances.items[index];
    MRW_CHECK(mrw_require_index(builder, instance->node, builder->nodes.count, "node"));
    MRW_CHECK(mrw_allow_index(builder, instance->skin, builder->skins.count, "skin"));
    const marrow_mesh *mesh = &builder->meshes.items[instance->mesh];
    const bool has_own = instance->materials != builder->mesh_materials.items[instance->mesh];
    for (size_t i = 0; has_own && i < mesh->primitive_count; i++)
        MRW_CHECK(
            mrw_allow_index(builder, instance->materials[i], builder->materials.count, "material"));
    marrow_node *node = &builder->nodes.items[instance->node];
    if (node->instance_count++ == 0)
        node->first_instance = (marrow_index)index;
    node->weight_count += mesh->morph_count;
    return mrw_validate_palette(builder, instance->mesh, instance->skin);
}

static bool mrw_validate_clip(marrow_builder *builder, size_t index) {
    const marrow_clip *clip = &builder->clips.items[index];
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        if (channel->property == MARROW_PROPERTY_POINTER)
            continue;
        MRW_CHECK(mrw_require_index(builder, channel->node, builder->nodes.count, "node"));
        const marrow_node *node = &builder->nodes.items[channel->node];
        if (channel->property == MARROW_PROPERTY_WEIGHTS &&
            (uint64_t)channel->first_weight + channel->components > node->weight_count) {
            return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID,
                            "a channel reaches past the %zu morph weights of node \"%.100s\"",
                            node->weight_count, node->name);
        }
    }
    return true;
}

static bool mrw_validate_material(marrow_builder *builder, size_t index) {
    const marrow_material *material = &builder->materials.items[index];
    for (size_t i = 0; i < material->map_count; i++)
        MRW_CHECK(mrw_require_index(builder, material->maps[i].texture, builder->textures.count,
                                    "texture"));
    return mrw_require_all(builder, material->lods, material->lod_count, builder->materials.count,
                           "material");
}

static bool mrw_validate_texture(marrow_builder *builder, size_t index) {
    const marrow_texture *texture = &builder->textures.items[index];
    const marrow_index images[] = {texture->image, texture->ktx2_image, texture->webp_image,
                                   texture->dds_image, texture->avif_image};
    for (size_t i = 0; i < MRW_COUNT_OF(images); i++)
        MRW_CHECK(mrw_allow_index(builder, images[i], builder->images.count, "image"));
    return true;
}

static bool mrw_validate_level(marrow_builder *builder, const marrow_lod_level *level) {
    if (level->mesh == MARROW_NONE)
        return mrw_allow_index(builder, level->node, builder->nodes.count, "node");
    MRW_CHECK(mrw_require_index(builder, level->node, builder->nodes.count, "node"));
    MRW_CHECK(mrw_require_index(builder, level->mesh, builder->meshes.count, "mesh"));
    const marrow_node *node = &builder->nodes.items[level->node];
    const marrow_instance *instance =
        node->instance_count ? &builder->instances.items[node->first_instance] : NULL;
    const size_t morph_count = builder->meshes.items[level->mesh].morph_count;
    if (!instance ||
        (morph_count && morph_count != builder->meshes.items[instance->mesh].morph_count)) {
        return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID,
                        "a level's mesh needs an instance on its node, with the same morphs");
    }
    return mrw_validate_palette(builder, level->mesh, instance->skin);
}

static MRW_RARE bool mrw_validate_lod_group(marrow_builder *builder, size_t index) {
    const marrow_lod_group *group = &builder->lod_groups.items[index];
    for (size_t i = 0; i < group->level_count; i++)
        MRW_CHECK(mrw_validate_level(builder, &group->levels[i]));
    return true;
}

// Instances count themselves on their nodes, and so come before clips and levels.
bool mrw_validate_links(marrow_builder *builder) {
    const struct {
        const char *name;
        size_t count;
        bool (*validate)(marrow_builder *builder, size_t index);
    } arrays[] = {{"nodes", builder->nodes.count, mrw_validate_node},
                  {"subscenes", builder->subscenes.count, mrw_validate_subscene},
                  {"meshes", builder->meshes.count, mrw_validate_mesh},
                  {"skins", builder->skins.count, mrw_validate_skin},
                  {"instances", builder->instances.count, mrw_validate_instance},
                  {"clips", builder->clips.count, mrw_validate_clip},
                  {"materials", builder->materials.count, mrw_validate_material},
                  {"textures", builder->textures.count, mrw_validate_texture},
                  {"lod_groups", builder->lod_groups.count, mrw_validate_lod_group}};
    for (size_t kind = 0; kind < MRW_COUNT_OF(arrays); kind++) {
        for (size_t i = 0; i < arrays[kind].count; i++) {
            mrw_enter(&builder->context, arrays[kind].name, i);
            MRW_CHECK(arrays[kind].validate(builder, i));
            mrw_leave(&builder->context);
        }
    }
    return true;
}
