// The Ogre front-end: a mesh with its skeleton and materials, or a skeleton alone.
#include "formats/formats.h"
#include "formats/ogre/binary/read.h"
#include "formats/ogre/model/clips.h"
#include "formats/ogre/model/links.h"
#include "formats/ogre/model/mesh.h"
#include "formats/ogre/model/skeleton.h"
#include "io/xml/xml.h"

static marrow_verdict mrw_ogre_probe(void *user, const char *path, const uint8_t *head,
                                     size_t size) {
    (void)user;
    (void)path;
    if (mrw_ogre_is_binary(head, size))
        return MARROW_VERDICT_YES;
    const marrow_verdict verdict = mrw_xml_probe_root(head, size, "mesh");
    return verdict == MARROW_VERDICT_NO ? mrw_xml_probe_root(head, size, "skeleton") : verdict;
}

static bool mrw_ogre_read(void *user, marrow_builder *builder, marrow_input *input) {
    (void)user;
    mrw_ogre_document *document = mrw_ogre_read_document(input, MRW_OGRE_ANY_KIND);
    MRW_CHECK(document);

    mrw_ogre_model model = MRW_ZERO;
    model.builder = builder;
    model.context = mrw_builder_context(builder);
    model.skin = MARROW_NONE;
    if (document->kind == MRW_OGRE_MESH_KIND) {
        model.mesh = document;
        mrw_ogre_init_materials(&model.materials, builder, document->path,
                                mrw_ogre_stem(document->path));
        MRW_CHECK(mrw_ogre_find_skeleton(&model));
    } else {
        model.skeleton = document;
    }
    MRW_CHECK(!model.skeleton || mrw_ogre_add_skeleton(&model));
    MRW_CHECK(!model.mesh || mrw_ogre_add_mesh(&model));
    MRW_CHECK(model.context->options.skip_clips || mrw_ogre_add_clips(&model));
    mrw_ogre_go_to(model.context, document, 0);
    return true;
}

marrow_format mrw_ogre_format(void) {
    const marrow_format format = {"ogre", mrw_ogre_probe, mrw_ogre_read, NULL};
    return format;
}
