// marrow info, for a person.
#include "cli.h"
#include "info.h"

// Deeper nodes are not indented further, or a long chain would fill the screen with spaces.
enum {
    DEEPEST_INDENT = 40
};

static void print_name(const char *name) {
    print_text(stdout, name[0] ? name : "(unnamed)");
}

static void print_item(size_t index, const char *name) {
    printf("  %zu ", index);
    print_name(name);
}

static void print_count(const char *before, size_t count, const char *one, const char *many) {
    printf("%s%zu %s", before, count, count == 1 ? one : many);
}

static void print_heading(const char *heading, size_t count) {
    if (count)
        printf("\n%s\n", heading);
}

static void print_summary(const marrow_scene *scene, const char *path, const scene_totals *totals) {
    const marrow_asset *asset = &scene->asset;
    print_text(stdout, path);
    printf(": %s%s", asset->format, asset->version[0] ? " " : "");
    print_text(stdout, asset->version);
    fputs(asset->generator[0] ? ", from " : "", stdout);
    print_text(stdout, asset->generator);
    print_count("\n", scene->node_count, "node", "nodes");
    print_count(", ", scene->mesh_count, "mesh", "meshes");
    print_count(", ", totals->primitives, "primitive", "primitives");
    print_count(", ", totals->vertices, "vertex", "vertices");
    print_count(", ", totals->triangles, "triangle", "triangles");
    if (totals->lines)
        print_count(", ", totals->lines, "line", "lines");
    if (totals->points)
        print_count(", ", totals->points, "point", "points");
    print_count("\n", scene->skin_count, "skin", "skins");
    print_count(", ", totals->joints, "joint", "joints");
    print_count(", ", scene->clip_count, "clip", "clips");
    print_count(", ", scene->material_count, "material", "materials");
    print_count(", ", scene->image_count, "image", "images");
    print_count(", ", scene->warning_count, "warning", "warnings");
    const marrow_vec3 low = scene->bounds.min, high = scene->bounds.max;
    if (low.x <= high.x)
        printf("\nsize %.4g x %.4g x %.4g", high.x - low.x, high.y - low.y, high.z - low.z);
    putchar('\n');
}

static void print_node(const marrow_scene *scene, const marrow_node *node) {
    print_name(node->name);
    printf("%s%s%s%s", node->is_joint ? "  joint" : "", node->is_helper ? "  helper" : "",
           node->is_hidden ? "  hidden" : "", node->is_collision ? "  collision" : "");
    for (size_t i = 0; i < node->instance_count; i++) {
        const marrow_instance *instance = &scene->instances[node->first_instance + i];
        printf("  mesh %u", (unsigned)instance->mesh);
        if (instance->skin != MARROW_NONE)
            printf(" with skin %u", (unsigned)instance->skin);
        if (instance->copy_count)
            printf(" x %zu", instance->copy_count);
    }
    if (node->camera != MARROW_NONE)
        printf("  %s camera", projection_name(scene->cameras[node->camera].projection));
    if (node->light != MARROW_NONE)
        printf("  %s light", light_type_name(scene->lights[node->light].type));
    putchar('\n');
}

static void print_nodes(const marrow_scene *scene) {
    print_heading("nodes", scene->node_count);
    size_t depth = 0;
    for (size_t i = 0; i < scene->node_count; i++) {
        const marrow_node *node = &scene->nodes[i];
        for (size_t above = i - 1; i > 0 && above != (size_t)node->parent;
             above = scene->nodes[above].parent)
            depth--;
        depth++;
        printf("%*s", 2 * (int)(depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT), "");
        print_node(scene, node);
    }
}

static void print_primitive(const marrow_scene *scene, const marrow_primitive *primitive) {
    const marrow_vertex_set *vertices = &scene->vertex_sets[primitive->vertex_set];
    printf("      %zu %s over %zu vertices (", element_count(primitive),
           topology_name(primitive->topology), vertices->vertex_count);
    for (size_t i = 0; i < vertices->stream_count; i++) {
        const marrow_stream *stream = &vertices->streams[i];
        fputs(i ? ", " : "", stdout);
        print_text(stdout, stream->name[0] ? stream->name : attribute_name(stream->attribute));
        if (stream->set)
            printf(" %u", (unsigned)stream->set);
    }
    if (vertices->influence_count)
        print_count(", ", vertices->influence_count, "influence", "influences");
    putchar(')');
    if (primitive->material != MARROW_NONE)
        printf(", material %u", (unsigned)primitive->material);
    putchar('\n');
}

static void print_meshes(const marrow_scene *scene) {
    print_heading("meshes", scene->mesh_count);
    for (size_t i = 0; i < scene->mesh_count; i++) {
        const marrow_mesh *mesh = &scene->meshes[i];
        print_item(i, mesh->name);
        if (mesh->morph_count)
            print_count(": ", mesh->morph_count, "morph", "morphs");
        putchar('\n');
        for (size_t k = 0; k < mesh->primitive_count; k++)
            print_primitive(scene, &mesh->primitives[k]);
    }
    print_heading("levels of detail", scene->lod_group_count);
    for (size_t i = 0; i < scene->lod_group_count; i++) {
        print_item(i, scene->lod_groups[i].name);
        print_count(": ", scene->lod_groups[i].level_count, "level\n", "levels\n");
    }
}

static void print_animation(const marrow_scene *scene) {
    print_heading("skins", scene->skin_count);
    for (size_t i = 0; i < scene->skin_count; i++) {
        print_item(i, scene->skins[i].name);
        print_count(": ", scene->skins[i].joint_count, "joint\n", "joints\n");
    }
    print_heading("clips", scene->clip_count);
    for (size_t i = 0; i < scene->clip_count; i++) {
        const marrow_clip *clip = &scene->clips[i];
        print_item(i, clip->name);
        printf(": %.4g s", clip->duration);
        if (clip->start != 0)
            printf(" from %.4g", clip->start);
        print_count(", ", clip->channel_count, "channel", "channels");
        print_count(" on ", clip->node_count, "node", "nodes");
        puts(clip->is_additive ? ", additive" : "");
    }
}

static void print_materials(const marrow_scene *scene) {
    print_heading("materials", scene->material_count);
    for (size_t i = 0; i < scene->material_count; i++) {
        const marrow_material *material = &scene->materials[i];
        const marrow_vec4 color = material->base_color;
        print_item(i, material->name);
        printf(": colour %.3g %.3g %.3g %.3g, %s%s%s\n", color.x, color.y, color.z, color.w,
               alpha_mode_name(material->alpha_mode),
               material->is_double_sided ? ", double-sided" : "",
               material->is_unlit ? ", unlit" : "");
        for (size_t k = 0; k < material->map_count; k++) {
            const marrow_index image = scene->textures[material->maps[k].texture].image;
            const bool is_embedded = image != MARROW_NONE && scene->images[image].data;
            const bool is_on_disk = image != MARROW_NONE && scene->images[image].path[0];
            printf("      %s: ", slot_name(material->maps[k].slot));
            print_name(image_label(scene, image));
            printf("%s%s\n", is_embedded ? " (embedded)" : "",
                   is_embedded || is_on_disk ? "" : " (missing)");
        }
    }
}

void print_info_text(const marrow_scene *scene, const char *path, const scene_totals *totals,
                     const humanoid_report *humanoid) {
    print_summary(scene, path, totals);
    print_nodes(scene);
    print_meshes(scene);
    print_animation(scene);
    print_materials(scene);
    print_humanoid_text(scene, humanoid);
}
