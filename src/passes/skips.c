// Dropping what the options say to skip, whether or not the front-end read it.
#include "passes/passes.h"

static MRW_RARE void mrw_skip_meshes(marrow_builder *builder) {
    builder->instances.count = builder->meshes.count = builder->vertex_sets.count = 0;
    builder->lod_groups.count = 0;
    for (size_t i = 0; i < builder->clips.count; i++) {
        marrow_clip *clip = &builder->clips.items[i];
        size_t kept = 0;
        for (size_t k = 0; k < clip->channel_count; k++) {
            if (clip->channels[k].property != MARROW_PROPERTY_WEIGHTS)
                MRW_EDIT(marrow_channel, clip->channels)[kept++] = clip->channels[k];
        }
        clip->channel_count = kept;
    }
}

static MRW_RARE void mrw_skip_materials(marrow_builder *builder) {
    builder->materials.count = builder->variants.count = 0;
    builder->textures.count = builder->images.count = 0;
    for (size_t i = 0; i < builder->meshes.count; i++) {
        const marrow_mesh *mesh = &builder->meshes.items[i];
        for (size_t k = 0; k < mesh->primitive_count; k++) {
            marrow_primitive *primitive = MRW_EDIT(marrow_primitive, &mesh->primitives[k]);
            primitive->material = MARROW_NONE;
            primitive->variant_material_count = 0;
            MRW_EDIT(marrow_index, builder->mesh_materials.items[i])[k] = MARROW_NONE;
        }
    }
    for (size_t i = 0; i < builder->instances.count; i++) {
        marrow_instance *instance = &builder->instances.items[i];
        instance->materials = builder->mesh_materials.items[instance->mesh];
    }
}

bool mrw_apply_skips(marrow_builder *builder) {
    const marrow_options *options = &builder->context.options;
    if (options->skip_clips)
        builder->clips.count = 0;
    if (options->skip_meshes)
        mrw_skip_meshes(builder);
    if (options->skip_materials)
        mrw_skip_materials(builder);
    return true;
}
