// Walks a document's elements, and runs the rule for each.
#include "formats/ogre/xml/read.h"
#include "formats/ogre/xml/animations.h"
#include "formats/ogre/xml/mesh.h"
#include "formats/ogre/xml/skeleton.h"
#include "formats/ogre/xml/vertices.h"

// A set of elements is a mask of these.
#define MRW_OGRE_CHILD(name) (UINT64_C(1) << MRW_OGRE_XML_##name)

static uint64_t mrw_ogre_required_children(mrw_ogre_name parent) {
    switch (parent) {
    case MRW_OGRE_XML_MESH: return MRW_OGRE_CHILD(SUBMESHES);
    case MRW_OGRE_XML_LODGENERATED: return MRW_OGRE_CHILD(LODFACELIST);
    case MRW_OGRE_XML_SKELETON: return MRW_OGRE_CHILD(BONES);
    case MRW_OGRE_XML_BONE: return MRW_OGRE_CHILD(POSITION) | MRW_OGRE_CHILD(ROTATION);
    case MRW_OGRE_XML_ROTATION:
    case MRW_OGRE_XML_ROTATE: return MRW_OGRE_CHILD(AXIS);
    case MRW_OGRE_XML_ANIMATION: return MRW_OGRE_CHILD(TRACKS);
    case MRW_OGRE_XML_TRACK: return MRW_OGRE_CHILD(KEYFRAMES);
    default: return 0;
    }
}

// Those of which a second would overwrite the first.
static uint64_t mrw_ogre_single_children(mrw_ogre_name parent) {
    return MRW_OGRE_CHILD(ROTATION) | MRW_OGRE_CHILD(ROTATE) | MRW_OGRE_CHILD(AXIS) |
           MRW_OGRE_CHILD(TRANSLATE) | MRW_OGRE_CHILD(SCALE) | MRW_OGRE_CHILD(BASEINFO) |
           (parent == MRW_OGRE_XML_BONE ? MRW_OGRE_CHILD(POSITION) : 0);
}

static bool mrw_ogre_close_element(mrw_ogre_parser *parser, const mrw_ogre_rule *rule,
                                   uint64_t children) {
    for (uint64_t absent = mrw_ogre_required_children(rule->name) & ~children; absent;
         absent &= absent - 1) {
        MRW_CHECK(mrw_warn(parser->context, MARROW_WARNING_INVALID, "<%s> has no <%s>",
                           mrw_ogre_spelling(rule->name),
                           mrw_ogre_spelling((mrw_ogre_name)mrw_lowest_bit(absent))));
    }
    return !rule->end || rule->end(parser);
}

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
    const uint64_t child = UINT64_C(1) << rule->name;
    uint64_t *siblings = &parser->children[parser->depth];
    if (*siblings & child & mrw_ogre_single_children(parser->parent))
        MRW_CHECK(mrw_ogre_skip_repeated(parser));
    else
        MRW_CHECK(!rule->start || rule->start(parser));
    *siblings |= child;
    if (parser->skipped_depth > 0) {
        parser->skipped_depth = !element->is_closed;
        return true;
    }
    if (element->is_closed)
        return mrw_ogre_close_element(parser, rule, 0);
    parser->open[parser->depth++] = rule;
    parser->children[parser->depth] = 0;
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
    return mrw_ogre_close_element(parser, rule, parser->children[parser->depth + 1]);
}

bool mrw_ogre_read_xml(marrow_input *input, mrw_ogre_document *document) {
    mrw_context *context = input->files->context;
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
