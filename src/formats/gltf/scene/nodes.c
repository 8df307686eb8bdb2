// Nodes, their trees, and what their extensions add.
#include "formats/gltf/scene/nodes.h"

#include "base/maths.h"
#include "formats/gltf/document/fields.h"
#include "formats/gltf/mesh/attributes.h"
#include "formats/gltf/mesh/meshes.h"

uint32_t mrw_gltf_count_weights(const mrw_gltf *gltf, const mrw_gltf_node *node) {
    return node->mesh < gltf->morph_counts.count ? gltf->morph_counts.items[node->mesh] : 0;
}

// ---- EXT_mesh_gpu_instancing ----

static bool mrw_gltf_read_copy_attribute(mrw_gltf *gltf, const mrw_gltf_attribute *attribute,
                                         marrow_instance *instance) {
    static const struct {
        const char *key;
        size_t offset;
        uint32_t width;
    } parts[] = {{"TRANSLATION", offsetof(marrow_transform, translation), 3},
                 {"ROTATION", offsetof(marrow_transform, rotation), 4},
                 {"SCALE", offsetof(marrow_transform, scale), 3}};
    const marrow_accessor *accessor = &gltf->accessors.items[attribute->accessor];
    mrw_gltf_form form = {MARROW_LIFETIME_LOAD, marrow_count_components(accessor->type), false,
                          false};
    if (accessor->count != instance->copy_count)
        return MRW_GLTF_INVALID(gltf, attribute->key, "has %zu elements, and another has %zu",
                                accessor->count, instance->copy_count);
    for (size_t i = 0; i < MRW_COUNT_OF(parts); i++) {
        if (strcmp(attribute->key, parts[i].key) != 0)
            continue;
        if (form.width != parts[i].width)
            return MRW_GLTF_INVALID(gltf, attribute->key, "the accessor has the wrong type");
        const float *values = mrw_gltf_floats(gltf, attribute->accessor, form);
        for (size_t k = 0; values && k < instance->copy_count; k++)
            memcpy(MRW_EDIT(char, &instance->copies[k]) + parts[i].offset, values + k * form.width,
                   form.width * sizeof(float));
        return values != NULL;
    }
    form.lifetime = MARROW_LIFETIME_SCENE;
    const marrow_stream stream = {
        MARROW_ATTRIBUTE_CUSTOM, 0, form.width,
        mrw_push_str(gltf->context, MARROW_LIFETIME_LOAD, mrw_str_of(attribute->key)),
        mrw_gltf_floats(gltf, attribute->accessor, form)};
    MRW_EDIT(marrow_stream, instance->copy_streams)[instance->copy_stream_count++] = stream;
    return stream.name && stream.values;
}

static bool mrw_gltf_read_copy_attributes(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_instance *instance = (marrow_instance *)target;
    gltf->attributes.count = 0;
    MRW_CHECK(mrw_gltf_read_attributes(gltf, json, MARROW_NONE));
    const size_t count = gltf->attributes.count;
    if (count == 0)
        return true;
    instance->copy_count = gltf->accessors.items[gltf->attributes.items[0].accessor].count;
    marrow_transform *copies =
        MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD, marrow_transform, instance->copy_count);
    instance->copies = copies;
    instance->copy_streams = MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD, marrow_stream, count);
    MRW_CHECK(copies && instance->copy_streams &&
              mrw_work(gltf->context, (uint64_t)instance->copy_count * 64));
    for (size_t i = 0; i < instance->copy_count; i++)
        copies[i] = mrw_transform_identity();
    for (size_t i = 0; i < count; i++)
        MRW_CHECK(mrw_gltf_read_copy_attribute(gltf, &gltf->attributes.items[i], instance));
    return true;
}

static bool mrw_gltf_read_copies(mrw_gltf *gltf, const mrw_json *json, void *instance) {
    MRW_CHECK(mrw_gltf_require(gltf, json, "attributes") ||
              mrw_gltf_forgive(gltf, "the node has no copies"));
    return gltf->options->skip_meshes ||
           mrw_gltf_read_part(gltf, json, "attributes", mrw_gltf_read_copy_attributes, instance);
}

// ---- Other extensions ----

static bool mrw_gltf_read_node_light(mrw_gltf *gltf, const mrw_json *json, void *light) {
    return mrw_gltf_require_index(gltf, json, "light", gltf->light_count, (marrow_index *)light);
}

static bool mrw_gltf_read_visibility(mrw_gltf *gltf, const mrw_json *json, void *is_visible) {
    return mrw_gltf_get_bool(gltf, json, "visible", (bool *)is_visible);
}

static bool mrw_gltf_read_node_lods(mrw_gltf *gltf, const mrw_json *json, void *target) {
    mrw_gltf_node_extensions *extensions = (mrw_gltf_node_extensions *)target;
    marrow_index *lods = NULL;
    MRW_CHECK(
        mrw_gltf_require(gltf, json, "ids") &&
        mrw_gltf_get_indices(gltf, json, "ids", gltf->node_count, &lods, &extensions->lod_count));
    extensions->lods = lods;
    return true;
}

static MRW_RARE bool mrw_gltf_read_node_extensions(mrw_gltf *gltf, const mrw_json *json,
                                                   mrw_gltf_node *node) {
    mrw_gltf_node_extensions *extensions =
        MRW_PUSH_ZEROED(gltf->context, MARROW_LIFETIME_LOAD, mrw_gltf_node_extensions, 1);
    bool is_visible = true;
    MRW_CHECK(extensions &&
              mrw_gltf_read_optional_extension(gltf, json, "KHR_lights_punctual",
                                               mrw_gltf_read_node_light, &node->light) &&
              mrw_gltf_read_optional_extension(gltf, json, "KHR_node_visibility",
                                               mrw_gltf_read_visibility, &is_visible) &&
              mrw_gltf_read_extension(gltf, json, "EXT_mesh_gpu_instancing", mrw_gltf_read_copies,
                                      &extensions->instance) &&
              mrw_gltf_read_optional_extension(gltf, json, "MSFT_lod", mrw_gltf_read_node_lods,
                                               extensions));
    node->is_hidden = !is_visible;
    node->extensions = extensions;
    mrw_gltf_enter(gltf, "extras");
    return mrw_gltf_leave(
        gltf, mrw_gltf_get_float_list(gltf, mrw_json_get(json, "extras"), "MSFT_screencoverage",
                                      &extensions->coverages, &extensions->coverage_count));
}

// ---- Nodes ----

static bool mrw_gltf_read_transform(mrw_gltf *gltf, const mrw_json *json, mrw_gltf_node *node) {
    marrow_transform *transform = &node->transform;
    *transform = mrw_transform_identity();
    MRW_CHECK(mrw_gltf_get_floats(gltf, json, "translation", 3, &transform->translation) &&
              mrw_gltf_get_floats(gltf, json, "rotation", 4, &transform->rotation) &&
              mrw_gltf_get_floats(gltf, json, "scale", 3, &transform->scale));
    if (!mrw_json_get(json, "matrix"))
        return true;

    const marrow_mat4 identity = mrw_mat4_identity();
    marrow_mat4 matrix = identity;
    MRW_CHECK(mrw_gltf_get_floats(gltf, json, "matrix", 16, &matrix));
    if (mrw_json_get(json, "translation") || mrw_json_get(json, "rotation") ||
        mrw_json_get(json, "scale"))
        MRW_CHECK(MRW_GLTF_WARN(gltf, "matrix", MARROW_WARNING_INVALID,
                                "a node must not have both a matrix and its parts"));
    // An identity beside the parts is only a default that was written out.
    bool is_identity = true;
    for (size_t i = 0; i < MRW_COUNT_OF(matrix.m); i++)
        is_identity = is_identity && matrix.m[i] == identity.m[i];
    if (!is_identity)
        node->matrix = (const marrow_mat4 *)mrw_push_copy(gltf->context, MARROW_LIFETIME_LOAD,
                                                          &matrix, 1, sizeof matrix);
    return is_identity || node->matrix;
}

static bool mrw_gltf_read_children(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    marrow_index *children = NULL;
    size_t count = 0;
    MRW_CHECK(mrw_gltf_get_indices(gltf, json, "children", gltf->node_count, &children, &count));
    marrow_index *link = &gltf->nodes[index].first_child;
    for (size_t i = 0; i < count; i++) {
        mrw_gltf_node *child = &gltf->nodes[children[i]];
        if (child->parent == MARROW_NONE) {
            child->parent = index;
            *link = children[i];
            link = &child->next_sibling;
            continue;
        }
        mrw_enter(gltf->context, "children", i);
        if (child->parent != index)
            return MRW_GLTF_INVALID(gltf, NULL, "node %zu already has node %zu as its parent",
                                    (size_t)children[i], (size_t)child->parent);
        MRW_CHECK(mrw_gltf_leave(gltf, mrw_warn(gltf->context, MARROW_WARNING_DUPLICATE,
                                                "node %zu is listed twice", (size_t)children[i])));
    }
    return true;
}

bool mrw_gltf_read_node(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    mrw_gltf_node *node = &gltf->nodes[index];
    node->light = MARROW_NONE;
    MRW_CHECK(mrw_gltf_get_common(gltf, json, &node->name, &node->extras));
    node->name = mrw_push_str(gltf->context, MARROW_LIFETIME_LOAD, mrw_str_of(node->name));
    MRW_CHECK(node->name && mrw_gltf_read_transform(gltf, json, node) &&
              mrw_gltf_read_children(gltf, json, index) &&
              mrw_gltf_get_index(gltf, json, "mesh", gltf->mesh_count, &node->mesh) &&
              mrw_gltf_get_index(gltf, json, "skin", gltf->skin_count, &node->skin) &&
              mrw_gltf_get_link(gltf, json, "camera", gltf->camera_count, &node->camera));
    const uint32_t weight_count = mrw_gltf_count_weights(gltf, node);
    return (weight_count == 0 || mrw_gltf_get_weights(gltf, json, weight_count, &node->weights)) &&
           (!mrw_json_get(json, "extensions") || mrw_gltf_read_node_extensions(gltf, json, node));
}

static bool mrw_gltf_add_node(mrw_gltf *gltf, marrow_index index, marrow_index root) {
    mrw_gltf_node *source = &gltf->nodes[index];
    marrow_node node = marrow_default_node();
    node.name = source->name;
    node.source_index = index;
    node.parent = index == root ? MARROW_NONE : gltf->nodes[source->parent].added;
    node.transform = source->transform;
    if (!mrw_gltf_is_set_aside(gltf, MRW_GLTF_CAMERA, source->camera))
        node.camera = source->camera;
    if (!mrw_gltf_is_set_aside(gltf, MRW_GLTF_LIGHT, source->light))
        node.light = source->light;
    node.is_hidden = source->is_hidden;
    node.extras = source->extras;
    source->root = root;
    mrw_enter(gltf->context, "nodes", index);
    source->added = marrow_add_node(gltf->builder, &node);
    MRW_CHECK(source->added != MARROW_NONE);
    return mrw_gltf_leave(gltf,
                          !source->matrix ||
                              marrow_set_node_matrix(gltf->builder, source->added, source->matrix));
}

// Depth first, so that children keep the order in which their parent lists them.
static bool mrw_gltf_add_tree(mrw_gltf *gltf, marrow_index root) {
    const mrw_gltf_node *nodes = gltf->nodes;
    for (marrow_index at = root; at != MARROW_NONE;) {
        MRW_CHECK(mrw_gltf_add_node(gltf, at, root));
        if (nodes[at].first_child != MARROW_NONE) {
            at = nodes[at].first_child;
            continue;
        }
        while (at != root && nodes[at].next_sibling == MARROW_NONE)
            at = nodes[at].parent;
        at = nodes[at].next_sibling;
    }
    return true;
}

bool mrw_gltf_add_nodes(mrw_gltf *gltf) {
    for (marrow_index i = 0; i < gltf->node_count; i++)
        MRW_CHECK(gltf->nodes[i].parent != MARROW_NONE || mrw_gltf_add_tree(gltf, i));

    for (marrow_index i = 0; i < gltf->node_count; i++) {
        if (gltf->nodes[i].added != MARROW_NONE)
            continue;
        // No root reaches it, so climbing long enough ends inside a cycle.
        marrow_index at = i;
        for (size_t step = 0; step < gltf->node_count; step++)
            at = gltf->nodes[at].parent;
        mrw_enter(gltf->context, "nodes", at);
        return MRW_GLTF_INVALID(gltf, "children", "the nodes form a cycle");
    }
    return true;
}
