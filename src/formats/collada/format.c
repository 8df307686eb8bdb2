// The Collada front-end: all documents are parsed into a tree, and then the scene is made of it.
#include "formats/collada/animation/clips.h"
#include "formats/collada/document/archive.h"
#include "formats/collada/material/binding.h"
#include "formats/collada/scene/asset.h"
#include "formats/collada/scene/instance.h"
#include "formats/collada/scene/nodes.h"
#include "formats/collada/scene/optics.h"
#include "formats/collada/scene/placement.h"
#include "formats/formats.h"
#include "io/xml/xml.h"
#include "io/zip/zip.h"

static marrow_verdict mrw_dae_probe(void *user, const char *path, const uint8_t *head,
                                    size_t size) {
    (void)user;
    (void)path;
    return mrw_zip_probe(head, size) ? MARROW_VERDICT_YES
                                     : mrw_xml_probe_root(head, size, "COLLADA");
}

// Adds the main document's cameras and lights that no node holds.
static bool mrw_dae_add_unused_optics(mrw_dae_reader *reader) {
    MRW_DAE_EACH (library, mrw_dae_root(reader->tree, 0)) {
        if (library->name != MRW_DAE_LIBRARY_CAMERAS && library->name != MRW_DAE_LIBRARY_LIGHTS)
            continue;
        MRW_DAE_EACH_NAMED (camera, library, MRW_DAE_CAMERA)
            MRW_CHECK(mrw_dae_get_camera(reader, camera) != MARROW_NONE);
        MRW_DAE_EACH_NAMED (light, library, MRW_DAE_LIGHT)
            MRW_CHECK(mrw_dae_get_light(reader, light) != MARROW_NONE);
    }
    return true;
}

static bool mrw_dae_build_scene(mrw_dae_reader *reader) {
    MRW_CHECK(mrw_dae_read_asset(reader));
    MRW_CHECK(mrw_dae_place_nodes(reader));
    MRW_CHECK(mrw_dae_prepare_clips(reader));
    MRW_CHECK(mrw_dae_add_nodes(reader));
    MRW_CHECK(mrw_dae_add_unused_optics(reader));
    MRW_CHECK(mrw_dae_prepare_materials(reader));
    MRW_CHECK(mrw_dae_add_instances(reader));
    MRW_CHECK(mrw_dae_add_unused_materials(reader));
    MRW_CHECK(mrw_dae_add_subscenes(reader));
    mrw_arena_release(reader->context, &reader->tree->raw_data);
    return reader->context->options.skip_clips || mrw_dae_add_clips(reader);
}

static bool mrw_dae_read(void *user, marrow_builder *builder, marrow_input *input) {
    (void)user;
    mrw_context *context = mrw_builder_context(builder);
    MRW_CHECK(mrw_peek_input(input, 64));
    if (mrw_zip_probe(input->head, input->head_size))
        MRW_CHECK(mrw_dae_open_archive(input, &input));

    mrw_dae_tree tree = MRW_ZERO;
    tree.context = context;
    mrw_dae_reader reader = MRW_ZERO;
    reader.builder = builder;
    reader.context = context;
    reader.tree = &tree;
    reader.fragment = input->fragment;
    reader.static_joint = MARROW_NONE;
    mrw_promise_private_streams(builder);
    MRW_CHECK(mrw_dae_read_documents(&tree, input));
    MRW_CHECK(mrw_dae_build_scene(&reader));
    mrw_arena_release(context, &tree.other_data);
    MRW_RELEASE(context, &tree.elements);
    mrw_map_release(context, &tree.element_by_id);
    MRW_RELEASE(context, &reader.placements);
    context->file = input->path;
    context->line = 0;
    return true;
}

marrow_format mrw_collada_format(void) {
    const marrow_format format = {"collada", mrw_dae_probe, mrw_dae_read, NULL};
    return format;
}
