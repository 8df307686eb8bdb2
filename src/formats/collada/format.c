// The Collada front-end: all documents are parsed into a tree, and then the scene is made of it.
#include "formats/collada/material/material.h"
#include "formats/formats.h"
#include "io/xml/xml.h"
#include "io/zip/zip.h"

#ifndef MARROW_NO_COLLADA

static marrow_verdict mrw_dae_probe(void *user, const char *path, const uint8_t *head,
                                    size_t size) {
    (void)user;
    (void)path;
    return mrw_zip_probe(head, size) ? MARROW_VERDICT_YES
                                     : mrw_xml_probe_root(head, size, "COLLADA");
}

// Adds the main document's cameras and lights that no node holds.
static bool mrw_dae_add_unused_fittings(mrw_dae_reader *reader) {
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

// All that a main document holds is added, but of a linked one perhaps little.
static bool mrw_dae_expect_objects(const mrw_dae_reader *reader) {
    const uint32_t *census = reader->tree->census;
    mrw_expected expected = MRW_ZERO;
    expected.nodes = reader->placements.count;
    if (reader->tree->documents.count > 1)
        return mrw_expect(reader->builder, &expected);
    expected.instances =
        (size_t)census[MRW_DAE_INSTANCE_GEOMETRY] + census[MRW_DAE_INSTANCE_CONTROLLER];
    expected.meshes = census[MRW_DAE_MESH];
    expected.vertex_sets = mrw_dae_count_named(reader->tree, mrw_dae_is_primitive);
    expected.materials = census[MRW_DAE_MATERIAL];
    return mrw_expect(reader->builder, &expected);
}

static bool mrw_dae_build_scene(mrw_dae_reader *reader) {
    MRW_CHECK(mrw_dae_read_asset(reader));
    MRW_CHECK(mrw_dae_place_nodes(reader));
    MRW_CHECK(mrw_dae_prepare_clips(reader));
    MRW_CHECK(mrw_dae_expect_objects(reader));
    MRW_CHECK(mrw_dae_add_nodes(reader));
    MRW_CHECK(mrw_dae_add_unused_fittings(reader));
    MRW_CHECK(mrw_dae_prepare_materials(reader));
    MRW_CHECK(mrw_dae_add_instances(reader));
    MRW_CHECK(mrw_dae_add_unused_materials(reader));
    MRW_CHECK(mrw_dae_add_subscenes(reader));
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
    reader.still_joint = MARROW_NONE;
    mrw_promise_private_streams(builder);
    MRW_CHECK(mrw_dae_read_documents(&tree, input));
    MRW_CHECK(mrw_dae_build_scene(&reader));
    mrw_dae_release_tree(&tree);
    MRW_RELEASE(context, &reader.placements);
    context->file = input->path;
    context->line = 0;
    return true;
}

marrow_format mrw_collada_format(void) {
    const marrow_format format = {"collada", mrw_dae_probe, mrw_dae_read, NULL};
    return format;
}

#endif // MARROW_NO_COLLADA
