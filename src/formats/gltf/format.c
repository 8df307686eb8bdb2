// The glTF front-end: reads the members of the root, each after those that it refers to.
#include "formats/formats.h"
#include "formats/gltf/data/accessors.h"
#include "formats/gltf/data/buffers.h"
#include "formats/gltf/data/views.h"
#include "formats/gltf/document/asset.h"
#include "formats/gltf/document/container.h"
#include "formats/gltf/document/fields.h"
#include "formats/gltf/document/root.h"
#include "formats/gltf/material/materials.h"
#include "formats/gltf/material/textures.h"
#include "formats/gltf/mesh/meshes.h"
#include "formats/gltf/scene/animations.h"
#include "formats/gltf/scene/nodes.h"
#include "formats/gltf/scene/optics.h"
#include "formats/gltf/scene/scenes.h"

static bool mrw_gltf_expect_objects(const mrw_gltf *gltf) {
    mrw_expected expected = MRW_ZERO;
    expected.nodes = gltf->node_count;
    expected.meshes = gltf->options->skip_meshes ? 0 : gltf->mesh_count;
    expected.instances = expected.vertex_sets = expected.meshes;
    expected.materials = gltf->options->skip_materials ? 0 : gltf->material_count;
    return mrw_expect(gltf->builder, &expected);
}

static bool mrw_gltf_count_objects(mrw_gltf *gltf) {
    mrw_context *context = gltf->context;
    gltf->buffer_count = mrw_gltf_count_items(gltf, "buffers");
    gltf->view_count = mrw_gltf_count_items(gltf, "bufferViews");
    gltf->accessor_count = mrw_gltf_count_items(gltf, "accessors");
    gltf->image_count = mrw_gltf_count_items(gltf, "images");
    gltf->texture_count = mrw_gltf_count_items(gltf, "textures");
    gltf->material_count = mrw_gltf_count_items(gltf, "materials");
    gltf->mesh_count = mrw_gltf_count_items(gltf, "meshes");
    gltf->camera_count = mrw_gltf_count_items(gltf, "cameras");
    gltf->node_count = mrw_gltf_count_items(gltf, "nodes");
    gltf->skin_count = mrw_gltf_count_items(gltf, "skins");
    MRW_CHECK(mrw_within_limit(context, MRW_LIMIT_NODES, gltf->node_count));

    gltf->buffers = MRW_ALLOC_ZEROED(context, mrw_gltf_buffer, gltf->buffer_count);
    gltf->view_uses = MRW_ALLOC_ZEROED(context, uint8_t, gltf->view_count);
    gltf->nodes = MRW_ALLOC_ZEROED(context, mrw_gltf_node, gltf->node_count);
    gltf->skins = MRW_ALLOC(context, marrow_index, gltf->skin_count);
    MRW_CHECK(gltf->buffers && gltf->view_uses && gltf->nodes && gltf->skins);
    for (size_t i = 0; i < gltf->node_count; i++) {
        mrw_gltf_node *node = &gltf->nodes[i];
        node->parent = node->first_child = node->next_sibling = MARROW_NONE;
        node->added = node->last_scene = MARROW_NONE;
    }
    return mrw_gltf_expect_objects(gltf) && MRW_RESERVE(context, &gltf->views, gltf->view_count) &&
           MRW_RESERVE(context, &gltf->accessors, gltf->accessor_count);
}

static bool mrw_gltf_read_root_extensions(mrw_gltf *gltf) {
    marrow_extras extras = MRW_ZERO;
    const mrw_json *json = NULL;
    MRW_CHECK(mrw_gltf_parse_root_object(gltf, "extensions", &json));
    mrw_gltf_enter(gltf, "extensions");
    MRW_CHECK(mrw_gltf_read_part(gltf, json, "KHR_lights_punctual", mrw_gltf_read_lights, NULL) ||
              mrw_gltf_forgive(gltf, "there are no lights"));
    MRW_CHECK(
        mrw_gltf_read_part(gltf, json, "KHR_materials_variants", mrw_gltf_read_variants, NULL) ||
        mrw_gltf_forgive(gltf, "there are no variants"));
    MRW_CHECK(mrw_gltf_copy_extensions(gltf, json, &extras));
    mrw_leave(gltf->context);

    MRW_CHECK(mrw_gltf_parse_root(gltf, "extras", &json));
    if (json)
        extras.json = mrw_json_copy_source(&gltf->json, json);
    return marrow_set_extras(gltf->builder, &extras);
}

static bool mrw_gltf_read_data(mrw_gltf *gltf) {
    return mrw_gltf_read_items(gltf, "buffers", mrw_gltf_read_buffer) &&
           mrw_gltf_read_items(gltf, "bufferViews", mrw_gltf_read_view) &&
           mrw_gltf_read_items(gltf, "accessors", mrw_gltf_read_accessor);
}

static bool mrw_gltf_read_materials(mrw_gltf *gltf) {
    return mrw_gltf_read_optional_items(gltf, "images", mrw_gltf_read_image) &&
           mrw_gltf_read_optional_items(gltf, "samplers", mrw_gltf_read_sampler) &&
           mrw_gltf_read_optional_items(gltf, "textures", mrw_gltf_read_texture) &&
           mrw_gltf_read_optional_items(gltf, "materials", mrw_gltf_read_material);
}

static bool mrw_gltf_read_scenes(mrw_gltf *gltf) {
    const size_t count = mrw_gltf_count_items(gltf, "scenes");
    const mrw_json *json = NULL;
    MRW_CHECK(mrw_gltf_parse_root(gltf, "scene", &json));
    if (json && count == 0)
        MRW_CHECK(MRW_GLTF_WARN(gltf, "scene", MARROW_WARNING_REFERENCE,
                                "there is a default scene, but no scenes"));
    else
        MRW_CHECK(mrw_gltf_to_index(gltf, json, "scene", count, &gltf->default_scene) ||
                  mrw_gltf_forgive(gltf, "the first scene is the default"));
    return mrw_gltf_read_items(gltf, "scenes", mrw_gltf_read_scene);
}

// What means nothing to glTF must still be JSON.
static bool mrw_gltf_check_unknown_members(mrw_gltf *gltf) {
    static const char *const known[] = {
        "accessors",  "animations", "asset",          "bufferViews",        "buffers", "cameras",
        "extensions", "extras",     "images",         "materials",          "meshes",  "nodes",
        "samplers",   "scene",      "extensionsUsed", "extensionsRequired", "scenes",  "skins",
        "textures"};
    for (size_t i = 0; i < gltf->json.members.count; i++) {
        mrw_json_member member = gltf->json.members.items[i];
        bool is_known = false;
        for (size_t k = 0; k < MRW_COUNT_OF(known); k++)
            is_known =
                is_known || (member.key[0] == known[k][0] && strcmp(member.key, known[k]) == 0);
        MRW_CHECK(is_known || mrw_json_parse(&gltf->json, &member.source));
    }
    return true;
}

static bool mrw_gltf_read_document(mrw_gltf *gltf) {
    const marrow_options *options = gltf->options;
    return mrw_gltf_read_asset(gltf) && mrw_gltf_check_unknown_members(gltf) &&
           mrw_gltf_count_objects(gltf) && mrw_gltf_read_root_extensions(gltf) &&
           mrw_gltf_read_data(gltf) && (options->skip_materials || mrw_gltf_read_materials(gltf)) &&
           (options->skip_meshes || mrw_gltf_read_items(gltf, "meshes", mrw_gltf_read_mesh)) &&
           mrw_gltf_read_optional_items(gltf, "cameras", mrw_gltf_read_camera) &&
           mrw_gltf_read_items(gltf, "nodes", mrw_gltf_read_node) && mrw_gltf_add_nodes(gltf) &&
           mrw_gltf_read_items(gltf, "skins", mrw_gltf_read_skin) &&
           (options->skip_meshes || mrw_gltf_add_instances(gltf)) && mrw_gltf_read_scenes(gltf) &&
           (options->skip_clips ||
            mrw_gltf_read_optional_items(gltf, "animations", mrw_gltf_read_animation)) &&
           (!options->gltf.keep_buffers || mrw_gltf_keep_buffers(gltf));
}

static bool mrw_gltf_read(void *user, marrow_builder *builder, marrow_input *input) {
    (void)user;
    mrw_gltf gltf = MRW_ZERO;
    gltf.builder = builder;
    gltf.context = mrw_builder_context(builder);
    gltf.options = marrow_builder_options(builder);

    mrw_str text = MRW_ZERO;
    const bool is_read = mrw_gltf_read_container(&gltf, input, &text) &&
                         mrw_json_open(&gltf.json, gltf.context, text) &&
                         mrw_gltf_read_document(&gltf);

    // The large tables go now, to make room for the passes. The context frees the rest.
    mrw_json_close(&gltf.json);
    MRW_RELEASE(gltf.context, &gltf.views);
    MRW_RELEASE(gltf.context, &gltf.accessors);
    mrw_free(gltf.context, gltf.nodes);
    return is_read;
}

marrow_format mrw_gltf_format(void) {
    const marrow_format format = {"gltf", mrw_gltf_probe, mrw_gltf_read, NULL};
    return format;
}
