// marrow info --json: one object, with one array item a line. docs/command.md lists the keys.
#include "cli.h"
#include "info.h"

static void put_string(const char *key, const char *text) {
    printf(",\"%s\":", key);
    print_json_string(stdout, text);
}

static void put_count(const char *key, size_t count) {
    printf(",\"%s\":%zu", key, count);
}

static void put_flag(const char *key, bool is_set) {
    printf(",\"%s\":%s", key, is_set ? "true" : "false");
}

static void put_number(const char *key, float number) {
    printf(",\"%s\":%.7g", key, number);
}

static void print_index(marrow_index index) {
    if (index == MARROW_NONE)
        fputs("null", stdout);
    else
        printf("%u", (unsigned)index);
}

static void put_index(const char *key, marrow_index index) {
    printf(",\"%s\":", key);
    print_index(index);
}

static void put_indices(const char *key, const marrow_index *indices, size_t count) {
    printf(",\"%s\":[", key);
    for (size_t i = 0; i < count; i++) {
        fputs(i ? "," : "", stdout);
        print_index(indices[i]);
    }
    putchar(']');
}

static void put_vec3(const char *key, marrow_vec3 v) {
    printf(",\"%s\":[%.7g,%.7g,%.7g]", key, v.x, v.y, v.z);
}

static void put_vec4(const char *key, float x, float y, float z, float w) {
    printf(",\"%s\":[%.7g,%.7g,%.7g,%.7g]", key, x, y, z, w);
}

// Opens an object with its first member; the put_ calls add the others.
static void open_named(const char *key, const char *name) {
    printf("{\"%s\":", key);
    print_json_string(stdout, name);
}

static void write_node(const marrow_scene *scene, size_t index) {
    const marrow_node *node = &scene->nodes[index];
    const marrow_quat rotation = node->transform.rotation;
    open_named("name", node->name);
    put_index("parent", node->parent);
    put_vec3("translation", node->transform.translation);
    put_vec4("rotation", rotation.x, rotation.y, rotation.z, rotation.w);
    put_vec3("scale", node->transform.scale);
    put_flag("is_joint", node->is_joint);
    put_flag("is_hidden", node->is_hidden);
    put_index("camera", node->camera);
    put_index("light", node->light);
    put_string("extras", node->extras.json);
    fputs(",\"instances\":[", stdout);
    for (size_t i = 0; i < node->instance_count; i++) {
        const marrow_instance *instance = &scene->instances[node->first_instance + i];
        printf("%s{\"mesh\":%u", i ? "," : "", (unsigned)instance->mesh);
        put_index("skin", instance->skin);
        put_indices("materials", instance->materials,
                    scene->meshes[instance->mesh].primitive_count);
        putchar('}');
    }
    putchar(']');
}

static void write_primitive(const marrow_scene *scene, const marrow_primitive *primitive) {
    const marrow_vertex_set *vertices = &scene->vertex_sets[primitive->vertex_set];
    open_named("topology", topology_name(primitive->topology));
    put_count("count", element_count(primitive));
    put_count("vertices", vertices->vertex_count);
    put_count("influences", vertices->influence_count);
    put_index("material", primitive->material);
    fputs(",\"attributes\":[", stdout);
    for (size_t i = 0; i < vertices->stream_count; i++) {
        const marrow_stream *stream = &vertices->streams[i];
        fputs(i ? "," : "", stdout);
        print_json_string(stdout,
                          stream->name[0] ? stream->name : attribute_name(stream->attribute));
    }
    fputs("]}", stdout);
}

static void write_mesh(const marrow_scene *scene, size_t index) {
    const marrow_mesh *mesh = &scene->meshes[index];
    open_named("name", mesh->name);
    fputs(",\"morphs\":[", stdout);
    for (size_t i = 0; i < mesh->morph_count; i++) {
        fputs(i ? "," : "", stdout);
        print_json_string(stdout, mesh->morphs[i].name);
    }
    fputs("],\"primitives\":[", stdout);
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        fputs(i ? "," : "", stdout);
        write_primitive(scene, &mesh->primitives[i]);
    }
    putchar(']');
}

static void write_skin(const marrow_scene *scene, size_t index) {
    open_named("name", scene->skins[index].name);
    put_indices("joints", scene->skins[index].joints, scene->skins[index].joint_count);
}

static void write_clip(const marrow_scene *scene, size_t index) {
    const marrow_clip *clip = &scene->clips[index];
    open_named("name", clip->name);
    put_number("start", clip->start);
    put_number("duration", clip->duration);
    put_count("channels", clip->channel_count);
    put_indices("nodes", clip->nodes, clip->node_count);
    put_flag("is_additive", clip->is_additive);
}

static void write_material(const marrow_scene *scene, size_t index) {
    static const char *const channel_names[] = {"default", "alpha", "luminance", "rgb"};
    const marrow_material *material = &scene->materials[index];
    const marrow_vec4 color = material->base_color;
    open_named("name", material->name);
    put_vec4("base_color", color.x, color.y, color.z, color.w);
    put_number("metallic", material->metallic);
    put_number("roughness", material->roughness);
    put_vec3("emissive", material->emissive);
    put_string("alpha_mode", alpha_mode_name(material->alpha_mode));
    put_flag("is_double_sided", material->is_double_sided);
    put_flag("is_unlit", material->is_unlit);
    fputs(",\"maps\":[", stdout);
    for (size_t i = 0; i < material->map_count; i++) {
        fputs(i ? "," : "", stdout);
        open_named("slot", slot_name(material->maps[i].slot));
        put_index("image", scene->textures[material->maps[i].texture].image);
        put_count("texcoord_set", material->maps[i].texcoord_set);
        put_string("channels", channel_names[material->maps[i].channels]);
        put_number("strength", material->maps[i].strength);
        putchar('}');
    }
    putchar(']');
}

static void write_image(const marrow_scene *scene, size_t index) {
    const marrow_image *image = &scene->images[index];
    open_named("name", image->name);
    put_string("uri", image->uri);
    put_string("path", image->path);
    put_count("embedded_bytes", image->data_size);
}

static void write_camera(const marrow_scene *scene, size_t index) {
    open_named("name", scene->cameras[index].name);
    put_string("projection", projection_name(scene->cameras[index].projection));
}

static void write_light(const marrow_scene *scene, size_t index) {
    open_named("name", scene->lights[index].name);
    put_string("type", light_type_name(scene->lights[index].type));
    put_vec3("color", scene->lights[index].color);
    put_number("intensity", scene->lights[index].intensity);
}

static void write_lod_group(const marrow_scene *scene, size_t index) {
    const marrow_lod_group *group = &scene->lod_groups[index];
    open_named("name", group->name);
    fputs(",\"levels\":[", stdout);
    for (size_t i = 0; i < group->level_count; i++) {
        printf("%s{\"threshold\":%.7g", i ? "," : "", group->levels[i].threshold);
        put_index("node", group->levels[i].node);
        put_index("mesh", group->levels[i].mesh);
        putchar('}');
    }
    putchar(']');
}

static void write_warning(const marrow_scene *scene, size_t index) {
    const marrow_warning *warning = &scene->warnings[index];
    open_named("code", marrow_warning_name(warning->code));
    put_string("message", warning->message);
    put_count("count", warning->count);
}

static void write_dependency(const marrow_scene *scene, size_t index) {
    open_named("path", scene->dependencies[index].path);
    put_flag("was_found", scene->dependencies[index].was_found);
}

static void put_array(const marrow_scene *scene, const char *key, size_t count,
                      void (*write_item)(const marrow_scene *scene, size_t index)) {
    printf(",\n\"%s\":[", key);
    for (size_t i = 0; i < count; i++) {
        fputs(i ? ",\n  " : "\n  ", stdout);
        write_item(scene, i);
        putchar('}');
    }
    putchar(']');
}

void print_info_json(const marrow_scene *scene, const scene_totals *totals,
                     const humanoid_report *humanoid) {
    open_named("format", scene->asset.format);
    put_string("version", scene->asset.version);
    put_string("generator", scene->asset.generator);
    put_string("copyright", scene->asset.copyright);
    printf(",\n\"totals\":{\"primitives\":%zu", totals->primitives);
    put_count("vertices", totals->vertices);
    put_count("triangles", totals->triangles);
    put_count("lines", totals->lines);
    put_count("points", totals->points);
    put_count("joints", totals->joints);
    const marrow_vec3 low = scene->bounds.min, high = scene->bounds.max;
    fputs("},\n\"bounds\":", stdout);
    if (low.x <= high.x) {
        printf("{\"min\":[%.7g,%.7g,%.7g]", low.x, low.y, low.z);
        put_vec3("max", high);
    }
    fputs(low.x <= high.x ? "}" : "null", stdout);
    put_array(scene, "nodes", scene->node_count, write_node);
    put_array(scene, "meshes", scene->mesh_count, write_mesh);
    put_array(scene, "skins", scene->skin_count, write_skin);
    put_array(scene, "clips", scene->clip_count, write_clip);
    put_array(scene, "materials", scene->material_count, write_material);
    put_array(scene, "images", scene->image_count, write_image);
    put_array(scene, "cameras", scene->camera_count, write_camera);
    put_array(scene, "lights", scene->light_count, write_light);
    put_array(scene, "lod_groups", scene->lod_group_count, write_lod_group);
    fputs(",\n\"humanoid\":", stdout);
    print_humanoid_json(humanoid);
    put_array(scene, "warnings", scene->warning_count, write_warning);
    put_array(scene, "dependencies", scene->dependency_count, write_dependency);
    puts("}");
}
