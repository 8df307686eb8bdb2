// marrow info: the totals, and the names of things.
#include "info.h"
#include "cli.h"

#include <stdlib.h>

size_t element_count(const marrow_primitive *primitive) {
    static const size_t corners[] = {3, 2, 1};
    return primitive->index_count / corners[primitive->topology];
}

const char *topology_name(marrow_topology topology) {
    static const char *const names[] = {"triangles", "lines", "points"};
    return names[topology];
}

const char *attribute_name(marrow_attribute attribute) {
    static const char *const names[] = {"position", "normal", "tangent",
                                        "texcoord", "color",  "custom"};
    return names[attribute];
}

const char *slot_name(marrow_slot slot) {
    static const char *const names[MARROW_SLOT_LAYER + 1] = {"base_color",
                                                             "metallic_roughness",
                                                             "normal",
                                                             "occlusion",
                                                             "emissive",
                                                             "anisotropy",
                                                             "clearcoat",
                                                             "clearcoat_roughness",
                                                             "clearcoat_normal",
                                                             "diffuse_transmission",
                                                             "diffuse_transmission_color",
                                                             "iridescence",
                                                             "iridescence_thickness",
                                                             "sheen_color",
                                                             "sheen_roughness",
                                                             "specular",
                                                             "specular_color",
                                                             "transmission",
                                                             "thickness",
                                                             "specular_glossiness",
                                                             "ambient",
                                                             "shininess",
                                                             "opacity",
                                                             "transparency",
                                                             "height",
                                                             "reflection",
                                                             "layer"};
    return names[slot];
}

const char *alpha_mode_name(marrow_alpha_mode mode) {
    static const char *const names[] = {"opaque",        "mask", "blend",
                                        "premultiplied", "add",  "multiply"};
    return names[mode];
}

const char *light_type_name(marrow_light_type type) {
    static const char *const names[] = {"point", "directional", "spot", "ambient"};
    return names[type];
}

const char *projection_name(marrow_projection projection) {
    return projection == MARROW_PROJECTION_PERSPECTIVE ? "perspective" : "orthographic";
}

const char *image_label(const marrow_scene *scene, marrow_index image) {
    if (image == MARROW_NONE)
        return "";
    const marrow_image *found = &scene->images[image];
    if (found->path[0])
        return found->path;
    return found->uri[0] ? found->uri : found->name;
}

static void add_mesh(const marrow_scene *scene, const marrow_mesh *mesh, bool *is_set_counted,
                     scene_totals *totals) {
    size_t *const elements[] = {&totals->triangles, &totals->lines, &totals->points};
    totals->primitives += mesh->primitive_count;
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        const marrow_primitive *primitive = &mesh->primitives[i];
        *elements[primitive->topology] += element_count(primitive);
        if (!is_set_counted[primitive->vertex_set])
            totals->vertices += scene->vertex_sets[primitive->vertex_set].vertex_count;
        is_set_counted[primitive->vertex_set] = true;
    }
}

static bool sum_up(const marrow_scene *scene, scene_totals *totals) {
    bool *is_only_a_level = calloc(scene->mesh_count + scene->vertex_set_count + 1, sizeof(bool));
    if (!is_only_a_level)
        return false;
    for (size_t i = 0; i < scene->lod_group_count; i++) {
        for (size_t k = 0; k < scene->lod_groups[i].level_count; k++) {
            if (scene->lod_groups[i].levels[k].mesh != MARROW_NONE)
                is_only_a_level[scene->lod_groups[i].levels[k].mesh] = true;
        }
    }
    for (size_t i = 0; i < scene->instance_count; i++)
        is_only_a_level[scene->instances[i].mesh] = false;
    for (size_t i = 0; i < scene->mesh_count; i++) {
        if (!is_only_a_level[i])
            add_mesh(scene, &scene->meshes[i], is_only_a_level + scene->mesh_count, totals);
    }
    for (size_t i = 0; i < scene->node_count; i++)
        totals->joints += scene->nodes[i].is_joint;
    free(is_only_a_level);
    return true;
}

exit_status run_info(const arguments *given) {
    const marrow_options options = load_options(given);
    marrow_scene *scene = load_reporting(given->files.items[0], &options);
    if (!scene)
        return STATUS_FAILED;
    scene_totals totals = {0};
    const bool is_summed = sum_up(scene, &totals);
    if (!is_summed)
        complain("out of memory");
    humanoid_report humanoid;
    const bool is_ready = is_summed && report_humanoid(scene, given->model.map, &humanoid);
    if (is_ready && given->json)
        print_info_json(scene, &totals, &humanoid);
    else if (is_ready)
        print_info_text(scene, given->files.items[0], &totals, &humanoid);
    marrow_free(scene);
    return is_ready ? STATUS_DONE : STATUS_FAILED;
}
