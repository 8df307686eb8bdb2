// The rules for the animations of a mesh or a skeleton.
#ifndef MRW_FORMATS_OGRE_XML_ANIMATIONS_H
#define MRW_FORMATS_OGRE_XML_ANIMATIONS_H

#include "formats/ogre/xml/parser.h"

MRW_API void mrw_ogre_add_animation_rules(mrw_ogre_parser *parser);

#endif // MRW_FORMATS_OGRE_XML_ANIMATIONS_H
