// Meshes. glTF binds materials to the mesh, so one that is shown with several sets of them is
// written once for each, over the same accessors.
#include "convert/vertices.h"

static bool is_in_part(const converter *job, const marrow_primitive *primitive, mesh_part part) {
    const bool has_influences = job->scene->vertex_sets[primitive->vertex_set].influence_count > 0;
    return primitive->index_count > 0 &&
           (part >= PART_ALL_RIGID || has_influences == (part == PART_SKINNED));
}

static marrow_index get_indices(converter *job, const marrow_primitive *primitive) {
    const uintptr_t key[] = {(uintptr_t)primitive->indices, primitive->index_count};
    marrow_index *written = table_slot(&job->indices, key, sizeof key);
    if (*written != MARROW_NONE)
        return *written;
    const size_t count = primitive->index_count;
    uint16_t *narrow = allocate(count, sizeof *narrow);
    const bool fits = marrow_pack_indices(primitive, 0, MARROW_PACK_UINT16, narrow,
                                          count * sizeof *narrow, NULL) == MARROW_OK;
    const accessor indices = {.values = fits ? (const void *)narrow : primitive->indices,
                              .count = count,
                              .width = 1,
                              .component = fits ? COMPONENT_U16 : COMPONENT_U32,
                              .target = TARGET_INDICES};
    *written = add_accessor(&job->glb, &indices);
    free(narrow);
    return *written;
}

static void write_variant_materials(json *out, const marrow_primitive *primitive) {
    table seen = {0};
    json_object(out, "KHR_materials_variants");
    json_array(out, "mappings");
    for (size_t i = 0; i < primitive->variant_material_count; i++) {
        const marrow_variant_material *choice = &primitive->variant_materials[i];
        marrow_index *material = table_slot(&seen, &choice->variant, sizeof choice->variant);
        if (*material != MARROW_NONE)
            continue;
        *material = choice->material;
        json_object(out, NULL);
        json_size(out, "material", choice->material);
        json_array(out, "variants");
        json_size(out, NULL, choice->variant);
        json_end(out);
        json_end(out);
    }
    json_end(out);
    json_end(out);
    free_table(&seen);
}

static vertex_use use_of(const converter *job, const marrow_primitive *primitive,
                         marrow_index material, mesh_part part) {
    const marrow_scene *scene = job->scene;
    vertex_use use = {.texcoord_sets = count_texcoord_sets(job, material),
                      .has_influences =
                          part != PART_ALL_RIGID &&
                          scene->vertex_sets[primitive->vertex_set].influence_count > 0,
                      .hides_colors = material != MARROW_NONE &&
                                      scene->materials[material].ignores_vertex_colors};
    for (size_t i = 0; i < primitive->variant_material_count; i++) {
        const uint32_t sets = count_texcoord_sets(job, primitive->variant_materials[i].material);
        use.texcoord_sets = sets > use.texcoord_sets ? sets : use.texcoord_sets;
    }
    return use;
}

static void write_primitive(converter *job, json *out, const marrow_mesh *mesh,
                            const marrow_primitive *primitive, marrow_index material,
                            mesh_part part) {
    json_object(out, NULL);
    write_attributes(job, out, primitive->vertex_set, use_of(job, primitive, material, part));
    json_size(out, "indices", get_indices(job, primitive));
    json_index(out, "material", material);
    if (primitive->topology != MARROW_TOPOLOGY_TRIANGLES)
        json_size(out, "mode", primitive->topology == MARROW_TOPOLOGY_LINES ? 1 : 0);
    write_targets(job, out, primitive->vertex_set, mesh->morph_count);
    json_object(out, "extensions");
    write_variant_materials(out, primitive);
    end_extensions(job, out, &primitive->extras);
    json name = {0};
    if (*primitive->name)
        json_string(&name, NULL, primitive->name);
    write_extras(out, &primitive->extras, "name", &name);
    free(name.text.data);
    json_end(out);
}

// Their names go where Blender and three.js look for them.
static void write_morphs_and_extras(json *out, const marrow_mesh *mesh) {
    json names = {0};
    bool has_names = false;
    json_array(&names, NULL);
    json_array(out, "weights");
    for (size_t i = 0; i < mesh->morph_count; i++) {
        json_float(out, NULL, mesh->morphs[i].weight);
        json_string(&names, NULL, mesh->morphs[i].name);
        has_names = has_names || *mesh->morphs[i].name;
    }
    json_end(out);
    json_end(&names);
    write_extras(out, &mesh->extras, "targetNames", has_names ? &names : NULL);
    free(names.text.data);
}

static marrow_index write_mesh(converter *job, const marrow_mesh *mesh,
                               const marrow_index *materials, mesh_part part) {
    json *out = begin_item(&job->glb, LIST_MESHES);
    json_name(out, mesh->name);
    json_array(out, "primitives");
    for (size_t i = 0; i < mesh->primitive_count; i++)
        if (is_in_part(job, &mesh->primitives[i], part))
            write_primitive(job, out, mesh, &mesh->primitives[i], materials[i], part);
    json_end(out);
    json_object(out, "extensions");
    end_extensions(job, out, &mesh->extras);
    write_morphs_and_extras(out, mesh);
    return end_item(&job->glb, LIST_MESHES);
}

marrow_index get_mesh(converter *job, marrow_index mesh, const marrow_index *materials,
                      mesh_part part) {
    const marrow_mesh *source = &job->scene->meshes[mesh];
    marrow_index *key = allocate_indices(source->primitive_count + 2);
    bool has_content = false;
    key[0] = mesh;
    key[1] = part;
    for (size_t i = 0; i < source->primitive_count; i++) {
        key[i + 2] = materials ? materials[i] : source->primitives[i].material;
        has_content = has_content || is_in_part(job, &source->primitives[i], part);
    }
    marrow_index *written =
        table_slot(&job->meshes, key, (source->primitive_count + 2) * sizeof *key);
    if (*written == MARROW_NONE && has_content)
        *written = write_mesh(job, source, key + 2, part);
    job->is_mesh_written[mesh] = job->is_mesh_written[mesh] || has_content;
    free(key);
    return *written;
}

void write_spare_meshes(converter *job) {
    for (marrow_index i = 0; i < job->scene->mesh_count; i++)
        if (!job->is_mesh_written[i] && get_mesh(job, i, NULL, PART_ALL) == MARROW_NONE)
            warn(&job->losses, "mesh \"%s\" is empty, and is left out", job->scene->meshes[i].name);
}
