// Walks a document's elements, and runs the rule for each.
#include "formats/ogre/xml/read.h"
#include "formats/ogre/xml/animations.h"
#include "formats/ogre/xml/mesh.h"
#include "formats/ogre/xml/skeleton.h"
#include "formats/ogre/xml/vertices.h"

// The root decides which rules hold.
MRW_RARE static bool mrw_ogre_start_root(mrw_ogre_parser *parser) {
    mrw_ogre_document *document = parser->document;
    const int name = parser->element->name;
    if (name == MRW_OGRE_XML_MESH && document->kind != MRW_OGRE_SKELETON_KIND) {
        document->kind = MRW_OGRE_MESH_KIND;
        mrw_ogre_add_mesh_rules(parser);
        mrw_ogre_add_vertex_rules(parser);
    } else if (name == MRW_OGRE_XML_SKELETON && document->kind != MRW_OGRE_MESH_KIND) {
        document->kind = MRW_OGRE_SKELETON_KIND;
        mrw_ogre_add_skeleton_rules(parser);
    } else {
        return MRW_FAIL(parser->context, MARROW_ERROR_INVALID, "the root is <%s>, not <%s>",
                        parser->element->spelling,
                        document->kind == MRW_OGRE_SKELETON_KIND ? "skeleton" : "mesh");
    }
    mrw_ogre_add_animation_rules(parser);
    return true;
}

static bool mrw_ogre_start_element(void *user, const mrw_xml_element *element) {
    mrw_ogre_parser *parser = (mrw_ogre_parser *)user;
    if (parser->skipped_depth > 0) {
        parser->skipped_depth += !element->is_closed;
        return true;
    }
    parser->element = element;
    if (parser->depth == 0)
        MRW_CHECK(mrw_ogre_start_root(parser));

    const bool is_known = element->name >= 0 && element->name < MRW_OGRE_XML_DOCUMENT;
    const mrw_ogre_rule *rule = is_known ? parser->rules[parser->parent][element->name] : NULL;
    if (!rule) {
        parser->skipped_depth = !element->is_closed;
        return mrw_warn(parser->context, MARROW_WARNING_SKIPPED, "<%s> in <%s> is ignored",
                        element->spelling, mrw_ogre_spelling(parser->parent));
    }
    MRW_CHECK(!rule->start || rule->start(parser));
    if (parser->skipped_depth > 0) {
        parser->skipped_depth = !element->is_closed;
        return true;
    }
    if (element->is_closed)
        return !rule->end || rule->end(parser);
    parser->open[parser->depth++] = rule;
    parser->parent = rule->name;
    return true;
}

static bool mrw_ogre_end_element(void *user, int name) {
    mrw_ogre_parser *parser = (mrw_ogre_parser *)user;
    (void)name;
    if (parser->skipped_depth > 0) {
        parser->skipped_depth--;
        return true;
    }
    const mrw_ogre_rule *rule = parser->open[--parser->depth];
    parser->parent = rule->parent;
    return !rule->end || rule->end(parser);
}

// A chunk id in either byte order, then "[MeshSerializer_v1.8]" or "[Serializer_v1.10]".
bool mrw_ogre_is_binary(const uint8_t *head, size_t size) {
    const mrw_str version = mrw_str_skip(mrw_str_make((const char *)head, size), 2);
    return mrw_str_starts(version, "[MeshSerializer_v") || mrw_str_starts(version, "[Serializer_v");
}

static bool mrw_ogre_parse(marrow_input *input, mrw_ogre_document *document) {
    mrw_context *context = input->files->context;
    mrw_ogre_go_to(context, document, 0);
    MRW_CHECK(mrw_peek_input(input, 32));
    if (mrw_ogre_is_binary(input->head, input->head_size))
        return MRW_FAIL(context, MARROW_ERROR_UNSUPPORTED,
                        "this is a binary Ogre file; convert it to XML with `OgreXMLConverter %s`",
                        document->path);

    mrw_ogre_parser *parser = MRW_ALLOC_ZEROED(context, mrw_ogre_parser, 1);
    MRW_CHECK(parser);
    parser->context = context;
    parser->document = document;
    parser->unclaimed = input->size;
    parser->parent = MRW_OGRE_XML_DOCUMENT;
    const mrw_xml_handler handler = {mrw_ogre_all_spellings(),
                                     MRW_OGRE_XML_NAME_COUNT,
                                     mrw_ogre_start_element,
                                     mrw_ogre_end_element,
                                     NULL,
                                     parser};
    MRW_CHECK(mrw_xml_read(input, &handler));
    MRW_RELEASE(context, &parser->description);
    mrw_free(context, parser);
    return true;
}

mrw_ogre_document *mrw_ogre_read_document(marrow_input *input, mrw_ogre_kind expected) {
    mrw_ogre_document *document =
        MRW_PUSH_ZEROED(input->files->context, MARROW_LIFETIME_LOAD, mrw_ogre_document, 1);
    if (!document)
        return NULL;
    document->path = input->path;
    document->kind = expected;
    return mrw_ogre_parse(input, document) ? document : NULL;
}
