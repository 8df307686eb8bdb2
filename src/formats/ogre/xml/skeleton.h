// The rules for a skeleton's bones and links.
#ifndef MRW_FORMATS_OGRE_XML_SKELETON_H
#define MRW_FORMATS_OGRE_XML_SKELETON_H

#include "formats/ogre/xml/parser.h"

MRW_API void mrw_ogre_add_skeleton_rules(mrw_ogre_parser *parser);

// Actions that the keys of a skeleton share with its bones. They fill `transform`.
MRW_API bool mrw_ogre_read_translation(mrw_ogre_parser *parser);
MRW_API bool mrw_ogre_read_angle(mrw_ogre_parser *parser);
MRW_API bool mrw_ogre_read_axis(mrw_ogre_parser *parser);
MRW_API bool mrw_ogre_read_scale(mrw_ogre_parser *parser);

#endif // MRW_FORMATS_OGRE_XML_SKELETON_H
