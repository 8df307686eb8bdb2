// What every rule may ask of the parser.
#include "formats/ogre/xml/parser.h"

#define MRW_OGRE_SPELLING(id, text) text,

static const char *const mrw_ogre_spellings[MRW_OGRE_XML_NAME_COUNT] = {
    MRW_OGRE_ELEMENTS(MRW_OGRE_SPELLING) "#document", MRW_OGRE_ATTRIBUTES(MRW_OGRE_SPELLING)};

const char *const *mrw_ogre_all_spellings(void) {
    return mrw_ogre_spellings;
}

const char *mrw_ogre_spelling(mrw_ogre_name name) {
    return mrw_ogre_spellings[name];
}

void mrw_ogre_add_rules(mrw_ogre_parser *parser, const mrw_ogre_rule *rules, size_t count) {
    for (size_t i = 0; i < count; i++)
        parser->rules[rules[i].parent][rules[i].name] = &rules[i];
}

bool mrw_ogre_skip(mrw_ogre_parser *parser) {
    parser->skipped_depth = 1;
    return true;
}

bool mrw_ogre_skip_repeated(mrw_ogre_parser *parser) {
    return mrw_ogre_skip(parser) && mrw_warn(parser->context, MARROW_WARNING_DUPLICATE,
                                             "a second <%s> is ignored", parser->element->spelling);
}
