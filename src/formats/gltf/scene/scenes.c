// What refers to nodes once they are added: skins, instances, levels of detail and scenes.
#include "formats/gltf/scene/scenes.h"

#include "base/maths.h"
#include "formats/gltf/data/accessors.h"
#include "formats/gltf/document/fields.h"
#include "formats/gltf/scene/nodes.h"

static bool mrw_gltf_read_inverse_binds(mrw_gltf *gltf, const mrw_json *json, marrow_skin *skin) {
    const char *key = "inverseBindMatrices";
    marrow_index index = MARROW_NONE;
    MRW_CHECK(mrw_gltf_get_index(gltf, json, key, gltf->accessor_count, &index) &&
              mrw_gltf_need(gltf, MRW_GLTF_ACCESSOR, index));
    if (index == MARROW_NONE)
        return true;
    const marrow_accessor *accessor = &gltf->accessors.items[index];
    if (accessor->type != MARROW_ACCESSOR_MAT4)
        return MRW_GLTF_INVALID(gltf, key, "the accessor must be MAT4");
    const mrw_gltf_form form = {MARROW_LIFETIME_LOAD, 16, false, false};
    const marrow_mat4 *given =
        (const marrow_mat4 *)(const void *)mrw_gltf_floats(gltf, index, form);
    MRW_CHECK(given && mrw_gltf_note_use(gltf, index, MRW_GLTF_USE_OTHER));
    skin->inverse_binds = given;
    if (accessor->count >= skin->joint_count)
        return true;

    marrow_mat4 *filled =
        MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD, marrow_mat4, skin->joint_count);
    MRW_CHECK(filled);
    for (size_t i = 0; i < skin->joint_count; i++)
        filled[i] = i < accessor->count ? given[i] : mrw_mat4_identity();
    skin->inverse_binds = filled;
    return MRW_GLTF_WARN(gltf, key, MARROW_WARNING_COUNT,
                         "%zu matrices for %zu joints; the others get the identity",
                         accessor->count, skin->joint_count);
}

bool mrw_gltf_read_skin(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    marrow_skin skin = marrow_default_skin();
    marrow_index *joints = NULL, root = MARROW_NONE;
    gltf->skins[index] = MARROW_NONE;
    MRW_CHECK(
        mrw_gltf_get_common(gltf, json, &skin.name, &skin.extras) &&
        mrw_gltf_get_indices(gltf, json, "joints", gltf->node_count, &joints, &skin.joint_count) &&
        mrw_gltf_get_link(gltf, json, "skeleton", gltf->node_count, &root) &&
        mrw_gltf_read_inverse_binds(gltf, json, &skin));
    if (skin.joint_count == 0)
        return MRW_GLTF_WARN(gltf, "joints", MARROW_WARNING_INVALID,
                             "skipped a skin that has no joints");
    for (size_t i = 0; i < skin.joint_count; i++)
        joints[i] = gltf->nodes[joints[i]].added;
    skin.joints = joints;
    if (root != MARROW_NONE)
        skin.root = gltf->nodes[root].added;
    gltf->skins[index] = marrow_add_skin(gltf->builder, &skin);
    return gltf->skins[index] != MARROW_NONE;
}

static bool mrw_gltf_add_instance(mrw_gltf *gltf, const mrw_gltf_node *node) {
    marrow_instance instance = marrow_default_instance();
    instance.node = node->added;
    instance.mesh = node->mesh;
    instance.weights = node->weights;
    if (node->skin != MARROW_NONE)
        instance.skin = gltf->skins[node->skin];
    if (node->extensions && node->extensions->instance.copy_count > 0) {
        const marrow_instance *source = &node->extensions->instance;
        instance.copies = source->copies;
        instance.copy_count = source->copy_count;
        instance.copy_streams = source->copy_streams;
        instance.copy_stream_count = source->copy_stream_count;
    }
    return marrow_add_instance(gltf->builder, &instance) != MARROW_NONE;
}

// MSFT_lod: the node is the finest level, and lists the others.
static MRW_RARE bool mrw_gltf_add_lod_group(mrw_gltf *gltf, const mrw_gltf_node *node) {
    const mrw_gltf_node_extensions *source = node->extensions;
    const size_t count = source->lod_count + 1;
    marrow_lod_level *levels =
        MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD, marrow_lod_level, count);
    MRW_CHECK(levels);
    for (size_t i = 0; i < count; i++) {
        levels[i].node = i == 0 ? node->added : gltf->nodes[source->lods[i - 1]].added;
        levels[i].mesh = MARROW_NONE;
        levels[i].threshold = i < source->coverage_count ? source->coverages[i] : 0;
    }
    const marrow_lod_group group = {
        node->name, source->coverage_count > 0 ? MARROW_LOD_COVERAGE : MARROW_LOD_UNSTATED, levels,
        count};
    return marrow_add_lod_group(gltf->builder, &group) != MARROW_NONE;
}

bool mrw_gltf_add_instances(mrw_gltf *gltf) {
    for (size_t i = 0; i < gltf->node_count; i++) {
        const mrw_gltf_node *node = &gltf->nodes[i];
        mrw_enter(gltf->context, "nodes", i);
        MRW_CHECK(node->mesh == MARROW_NONE || mrw_gltf_add_instance(gltf, node));
        if (node->extensions && node->extensions->lod_count > 0)
            MRW_CHECK(mrw_gltf_add_lod_group(gltf, node));
        mrw_leave(gltf->context);
    }
    return true;
}

bool mrw_gltf_read_scene(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    marrow_subscene subscene = MRW_ZERO;
    marrow_index *roots = NULL;
    size_t count = 0;
    MRW_CHECK(mrw_gltf_get_common(gltf, json, &subscene.name, &subscene.extras) &&
              mrw_gltf_get_indices(gltf, json, "nodes", gltf->node_count, &roots, &count));
    for (size_t i = 0; i < count; i++) {
        const mrw_gltf_node *listed = &gltf->nodes[roots[i]];
        mrw_gltf_node *root = &gltf->nodes[listed->root];
        const bool is_new = root->last_scene != index;
        mrw_enter(gltf->context, "nodes", i);
        if (listed != root)
            MRW_CHECK(mrw_warn(gltf->context, MARROW_WARNING_INVALID,
                               "node %zu has a parent; the scene gets the root of its tree",
                               (size_t)roots[i]));
        else if (!is_new)
            MRW_CHECK(mrw_warn(gltf->context, MARROW_WARNING_DUPLICATE,
                               "node %zu is in the scene already", (size_t)roots[i]));
        mrw_leave(gltf->context);
        root->last_scene = index;
        if (is_new)
            roots[subscene.root_count++] = root->added;
    }
    subscene.roots = roots;
    return marrow_add_subscene(gltf->builder, &subscene, index == gltf->default_scene) !=
           MARROW_NONE;
}
