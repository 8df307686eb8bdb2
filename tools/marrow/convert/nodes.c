// Nodes. One of glTF's has a single mesh, and its camera and light look down -Z; what does not fit
// on a node goes on children of it.
#include "converter.h"
#include "vertices.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

static const marrow_transform identity = {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};

static const struct {
    const char *key, *attribute;
    size_t offset;
    uint32_t width;
} transform_parts[] = {{"translation", "TRANSLATION", offsetof(marrow_transform, translation), 3},
                       {"rotation", "ROTATION", offsetof(marrow_transform, rotation), 4},
                       {"scale", "SCALE", offsetof(marrow_transform, scale), 3}};

void attach_node(converter *job, marrow_index node, marrow_index parent) {
    glb_node *above = &job->nodes[parent];
    if (above->last_child == MARROW_NONE)
        above->first_child = node;
    else
        job->nodes[above->last_child].next_sibling = node;
    above->last_child = node;
    job->nodes[node].parent = parent;
}

marrow_index add_node(converter *job, marrow_index parent, const char *name) {
    glb_node *node = memset(extend(&job->node_bytes, 1, sizeof *node), 0xFF, sizeof *node);
    node->name = name;
    node->transform = identity;
    node->instance = NULL;
    node->lod_group = NULL;
    node->has_animated_visibility = false;
    job->nodes = (glb_node *)(void *)job->node_bytes.data;
    const marrow_index index = (marrow_index)job->node_count++;
    if (parent != MARROW_NONE)
        attach_node(job, index, parent);
    return index;
}

// ---- Planning

static void place_mesh(converter *job, const marrow_instance *instance, mesh_part part) {
    const marrow_index mesh = get_mesh(job, instance->mesh, instance->materials, part);
    if (mesh == MARROW_NONE)
        return;
    marrow_index holder = instance->node;
    if (job->nodes[holder].mesh != MARROW_NONE) {
        holder = add_node(job, instance->node, job->scene->meshes[instance->mesh].name);
        job->nodes[holder].next_holder = job->nodes[instance->node].next_holder;
        job->nodes[instance->node].next_holder = holder;
    }
    job->nodes[holder].mesh = mesh;
    job->nodes[holder].skin = part == PART_SKINNED ? instance->skin : MARROW_NONE;
    job->nodes[holder].instance = instance;
}

// The node itself if it faces the right way, else a child that does.
static glb_node *aimed_node(converter *job, marrow_index node, const char *name,
                            marrow_quat rotation) {
    if (fabsf(rotation.x) + fabsf(rotation.y) + fabsf(rotation.z) < 1e-6F)
        return &job->nodes[node];
    const marrow_index child = add_node(job, node, name);
    job->nodes[child].transform.rotation = rotation;
    return &job->nodes[child];
}

static void place_optics(converter *job, marrow_index index) {
    const marrow_node *node = &job->scene->nodes[index];
    if (node->camera != MARROW_NONE) {
        const marrow_camera *camera = &job->scene->cameras[node->camera];
        aimed_node(job, index, camera->name, aim(camera->forward, camera->up))->camera =
            node->camera;
    }
    if (node->light != MARROW_NONE && job->lights[node->light] != MARROW_NONE) {
        const marrow_light *light = &job->scene->lights[node->light];
        const marrow_quat rotation =
            light->type == MARROW_LIGHT_POINT ? identity.rotation : aim(light->forward, light->up);
        aimed_node(job, index, light->name, rotation)->light = job->lights[node->light];
    }
}

void plan_nodes(converter *job) {
    const marrow_scene *scene = job->scene;
    for (size_t i = 0; i < scene->node_count; i++) {
        add_node(job, scene->nodes[i].parent, scene->nodes[i].name);
        job->nodes[i].transform = scene->nodes[i].transform;
    }
    for (size_t i = 0; i < scene->instance_count; i++) {
        const marrow_instance *instance = &scene->instances[i];
        if (instance->skin != MARROW_NONE)
            place_mesh(job, instance, PART_SKINNED);
        place_mesh(job, instance, instance->skin != MARROW_NONE ? PART_UNSKINNED : PART_ALL_RIGID);
    }
    for (marrow_index i = 0; i < scene->node_count; i++) {
        place_optics(job, i);
        if (scene->nodes[i].is_collision)
            warn(&job->losses, "the collision shape \"%s\" becomes a mesh like any other",
                 scene->nodes[i].name);
    }
}

// ---- Writing

static bool are_equal(const float *a, const float *b, size_t count) {
    while (count > 0 && a[count - 1] == b[count - 1])
        count--;
    return count == 0;
}

static void write_transform(json *out, const marrow_transform *transform) {
    for (size_t i = 0; i < COUNT_OF(transform_parts); i++) {
        const size_t width = transform_parts[i].width, offset = transform_parts[i].offset;
        float values[4] = {0}, defaults[4] = {0};
        memcpy(values, (const char *)transform + offset, width * sizeof(float));
        memcpy(defaults, (const char *)&identity + offset, width * sizeof(float));
        for (size_t k = 0; width == 4 && k < width; k++)
            values[k] = clamp(values[k], -1, 1);
        if (!are_equal(values, defaults, width))
            json_floats(out, transform_parts[i].key, values, width);
    }
}

static void write_weights(const converter *job, json *out, const marrow_instance *instance) {
    const marrow_mesh *mesh = &job->scene->meshes[instance->mesh];
    size_t same = 0;
    while (same < mesh->morph_count && instance->weights[same] == mesh->morphs[same].weight)
        same++;
    if (same < mesh->morph_count)
        json_floats(out, "weights", instance->weights, mesh->morph_count);
}

static void write_copies(converter *job, json *out, const glb_node *node) {
    const marrow_instance *instance = node->instance;
    const size_t count = instance->copy_count;
    if (node->skin != MARROW_NONE) {
        warn(&job->losses, "the GPU copies of the skinned node \"%s\" are left out", node->name);
        return;
    }
    json_object(out, use_extension(&job->glb, "EXT_mesh_gpu_instancing"));
    json_object(out, "attributes");
    float *values = allocate(count, 4 * sizeof(float));
    for (size_t i = 0; i < COUNT_OF(transform_parts); i++) {
        const uint32_t width = transform_parts[i].width;
        for (size_t k = 0; k < count; k++)
            memcpy(values + k * width,
                   (const char *)&instance->copies[k] + transform_parts[i].offset,
                   width * sizeof(float));
        json_size(out, transform_parts[i].attribute,
                  add_floats(&job->glb, values, count, width, TARGET_NONE));
    }
    free(values);
    for (size_t i = 0; i < instance->copy_stream_count; i++) {
        const marrow_stream *stream = &instance->copy_streams[i];
        if (can_write_stream(job, stream))
            write_attribute(
                out, stream, false,
                add_floats(&job->glb, stream->values, count, stream->components, TARGET_NONE));
    }
    json_end(out);
    json_end(out);
}

// `source` is NULL for a node that was added.
static void write_node_extensions(converter *job, json *out, const glb_node *node,
                                  const marrow_node *source) {
    if (node->light != MARROW_NONE) {
        json_object(out, use_extension(&job->glb, "KHR_lights_punctual"));
        json_size(out, "light", node->light);
        json_end(out);
    }
    if (node->instance && node->instance->copy_count > 0)
        write_copies(job, out, node);
    if (node->lod_group)
        write_lod_extension(job, out, node);
    if (source && (source->is_hidden || node->has_animated_visibility)) {
        json_object(out, use_extension(&job->glb, "KHR_node_visibility"));
        json_word(out, "visible", source->is_hidden ? "false" : "true");
        json_end(out);
    }
}

void write_nodes(converter *job) {
    static const marrow_extras no_extras = {"", NULL, 0};
    for (size_t i = 0; i < job->node_count; i++) {
        const glb_node *node = &job->nodes[i];
        const marrow_node *source = i < job->scene->node_count ? &job->scene->nodes[i] : NULL;
        json *out = begin_item(&job->glb, LIST_NODES);
        json_name(out, node->name);
        write_transform(out, &node->transform);
        json_array(out, "children");
        for (marrow_index k = node->first_child; k != MARROW_NONE; k = job->nodes[k].next_sibling)
            json_size(out, NULL, k);
        json_end(out);
        json_index(out, "mesh", node->mesh);
        json_index(out, "skin", node->skin);
        json_index(out, "camera", node->camera);
        if (node->instance)
            write_weights(job, out, node->instance);
        json_object(out, "extensions");
        write_node_extensions(job, out, node, source);
        end_extensions(job, out, source ? &source->extras : &no_extras);
        write_extras(out, source ? &source->extras : &no_extras, NULL, NULL);
        end_item(&job->glb, LIST_NODES);
    }
}
